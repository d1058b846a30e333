"""Grade every move of a game, and say why."""

import argparse
import io
import json
import sys
from itertools import pairwise
from typing import Any

from lasca import Color, Game
from lasca.cli.arguments import read_file, whole_number
from lasca.coach.review.annotate import annotated
from lasca.coach.review.explain import explain
from lasca.coach.review.judge import NODES, Judge
from lasca.coach.review.verdict import Review, accuracy, moves_of, turning_points
from lasca.notation import pdn
from lasca.notation.reader import read_games
from lasca.rules.node import Node

_BAR = 30


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a file of games, or - for standard input")
    parser.add_argument(
        "--json", action="store_true", help="a line of JSON a game, in place of PDN"
    )
    parser.add_argument(
        "--nodes",
        type=whole_number(100, 10**9),
        default=NODES,
        metavar="N",
        help=f"the effort for each move (default: {NODES}, as on the page)",
    )


def run(args: argparse.Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # Whatever the locale.
    status, separator = 0, ""
    for reading in read_games(read_file(args.file)):
        if reading.error:
            print(f"lasca review: {reading.error}", file=sys.stderr)
            status = 1
        elif game := reading.game:
            review = _review(game, args.nodes)
            if args.json:
                print(json.dumps(_as_json(game, review)), flush=True)
            else:
                print(separator + pdn.write(annotated(game, review)), end="", flush=True)
                separator = "\n"
    return status


def _review(game: Game, nodes: int) -> Review:
    review, plies, on_terminal = {}, len(game.moves), sys.stderr.isatty()
    try:
        for node, verdict in filter(None, Judge(nodes).review(game.end)):
            review[node] = verdict
            if on_terminal:
                bar = "#" * (_BAR * len(review) // plies)
                print(
                    f"\r[{bar:{_BAR}}] {len(review)}/{plies}", end="", file=sys.stderr, flush=True
                )
    finally:
        if on_terminal:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
    return review


def _as_json(game: Game, review: Review) -> dict[str, Any]:
    line, figures = game.end.line(), {c: accuracy(moves_of(review, c)) for c in Color}
    return {
        "moves": [_entry(before, after, review) for before, after in pairwise(line)],
        "accuracy": {str(c).lower(): f if f is None else round(f, 1) for c, f in figures.items()},
        "turning_points": [line.index(node) - 1 for node in turning_points(review)],
    }


def _entry(before: Node, after: Node, review: Review) -> dict[str, Any]:
    verdict = review[after]
    explanation = explain(before, verdict)
    return {
        "move": str(after.move),
        "grade": verdict.grade,
        "best": str(verdict.best.moves[0]),
        "chances": round(verdict.played.chances, 3),
        "loss": round(verdict.loss, 3),
        "credit": verdict.credit,
        "why": explanation and str(explanation),
        "line": [str(move) for move in explanation.line] if explanation else [],
        "other_line": [str(move) for move in explanation.other_line] if explanation else [],
    }
