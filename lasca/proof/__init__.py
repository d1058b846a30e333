"""Proofs that a side wins by force, and their checker. They share no code with any search."""

from lasca.proof.checker import Extent, check
from lasca.proof.proof import Proof, ProofError

__all__ = ["Extent", "Proof", "ProofError", "check"]
