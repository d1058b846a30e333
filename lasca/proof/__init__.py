"""Proofs that a side wins by force, and their checker. They share no code with any search."""
