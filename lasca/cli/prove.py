"""Prove that a side wins by force, or check a proof."""

import argparse
import json
from collections.abc import Mapping
from pathlib import Path

from lasca.cli.arguments import add_position, whole_number
from lasca.engine.api import Engine
from lasca.proof.checker import check
from lasca.proof.proof import Proof, ProofError
from lasca.rules.board import Color
from lasca.rules.errors import LascaError
from lasca.rules.position import Position

_NODES = 1_000_000


def configure(parser: argparse.ArgumentParser) -> None:
    add_position(parser)
    parser.set_defaults(position=None)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    files = parser.add_mutually_exclusive_group()
    files.add_argument("--save", type=Path, metavar="FILE", help="write the proof, if one is found")
    files.add_argument("--check", type=Path, metavar="FILE", help="check a proof, and search none")
    limits = parser.add_argument_group(
        "limits", f"The search ends at the first (default: {_NODES:,} nodes)."
    )
    limits.add_argument("--nodes", type=whole_number(1, 10**12), metavar="N")
    limits.add_argument("--seconds", type=whole_number(1, 10**6), metavar="S")


def run(args: argparse.Namespace) -> None:
    facts, sentence = _check(args) if args.check else _prove(args)
    print(json.dumps(facts) if args.json else sentence)


def _prove(args: argparse.Namespace) -> tuple[Mapping[str, object], str]:
    if args.save and not args.save.parent.is_dir():  # Fail before a long search, not after.
        raise LascaError(f"There is no folder {str(args.save.parent)!r} to save the proof in.")
    nodes = args.nodes or (None if args.seconds else _NODES)
    found = Engine().prove(args.position or Position(), nodes=nodes, seconds=args.seconds)
    move = found.move and str(found.move)
    facts = {"winner": _name(found.winner), "move": move, "nodes": found.nodes}
    if not found.proof:
        unsaved = " No file was written." if args.save else ""
        return facts, f"No win was proved in {found.nodes:,} nodes.{unsaved}"
    if args.save:
        with args.save.open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(found.proof.lines())
    beginning = f", beginning with {move}" if move else ""
    return facts, f"{found.winner} wins by force{beginning} ({found.nodes:,} nodes)."


def _check(args: argparse.Namespace) -> tuple[Mapping[str, object], str]:
    if args.nodes or args.seconds:
        raise LascaError("--nodes and --seconds limit a search, and --check makes none.")
    try:
        with args.check.open(encoding="utf-8-sig") as file:
            proof = Proof.read(file)
    except UnicodeDecodeError:
        raise ProofError(f"{str(args.check)!r} is not UTF-8 text, as a proof must be.") from None
    if args.position not in (None, proof.start):
        raise ProofError(f"The proof is of another position: {proof.start.fen()}")
    extent = check(proof)
    facts = {"winner": _name(proof.winner), "fen": proof.start.fen(), **extent._asdict()}
    return facts, (
        f"The proof holds: {proof.winner} wins by force from {proof.start.fen()}\n"
        f"Positions: {extent.positions:,}. Plies in the longest line: {extent.longest_line},"
        f" and in the longest quiet run: {extent.longest_quiet_run}."
    )


def _name(winner: Color | None) -> str | None:
    return winner.name.lower() if winner else None
