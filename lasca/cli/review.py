"""Grade every move of a game, and say why."""

import argparse
import json
import sys
from typing import Any

from lasca import Game
from lasca.cli.arguments import whole_number
from lasca.cli.game_file import add_encoding, games_in
from lasca.cli.output import tell, write_utf_8
from lasca.coach.review.judge import NODES
from lasca.notation import pdn
from lasca.review import LEAST_NODES, Claim, Review, ReviewedMove, review

_BAR = 30


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a file of games, or - for standard input")
    parser.add_argument(
        "--json", action="store_true", help="a line of JSON a game, in place of PDN"
    )
    add_encoding(parser)
    parser.add_argument(
        "--nodes",
        type=whole_number(LEAST_NODES, 10**9),
        default=NODES,
        metavar="N",
        help=f"the effort for each move (default: {NODES}, as on the page)",
    )


def run(args: argparse.Namespace) -> int:
    write_utf_8()
    status, separator = 0, ""
    for reading in games_in(args):
        if reading.error:
            tell(args, reading.error)
            status = 1
        elif game := reading.game:
            reviewed = _reviewed(game, args.nodes)
            if args.json:
                print(json.dumps(_as_json(reviewed)), flush=True)
            else:
                print(separator + pdn.write(reviewed.annotated()), end="", flush=True)
                separator = "\n"
    return status


def _reviewed(game: Game, nodes: int) -> Review:
    if not sys.stderr.isatty():
        return review(game, nodes=nodes)
    try:
        return review(game, nodes=nodes, progress=_show_progress)
    finally:
        print("\r\x1b[K", end="", file=sys.stderr, flush=True)


def _show_progress(done: int, total: int) -> None:
    bar = "#" * (_BAR * done // total)
    print(f"\r[{bar:{_BAR}}] {done}/{total}", end="", file=sys.stderr, flush=True)


def _as_json(reviewed: Review) -> dict[str, Any]:
    return {
        "moves": list(map(_entry, reviewed.moves)),
        "accuracy": {
            side.name.lower(): figure and round(figure, 1)
            for side, figure in reviewed.accuracy.items()
        },
        "turning_points": reviewed.turning_points,
        "deciding_move": reviewed.deciding_move,
        "opening": reviewed.opening,
        "summary": reviewed.summary,
    }


def _entry(move: ReviewedMove) -> dict[str, Any]:
    return {
        "move": str(move.move),
        "grade": move.grade,
        "best": str(move.best),
        "chances": round(move.chances, 3),
        "loss": round(move.loss, 3),
        "credit": move.credit,
        "why": move.why,
        "line": list(map(str, move.line)),
        "other_line": list(map(str, move.other_line)),
        "claim": move.claim and _claim(move.claim),
    }


def _claim(claim: Claim) -> dict[str, Any]:
    side = claim.side.name.lower()
    return {"side": side, "after": claim.after, "men": claim.men, "plies": claim.plies}
