"""Test the book's judgement of a line, by playing out its most stubborn defences.

The side that the book favours plays the book's best moves. Where a defence leaves the book
unproved, the engine plays both sides to the end. If the line is a win, a stronger engine should win
it more often.
"""

import argparse
import sys
from collections import Counter

from lasca import Color, LascaError, Move
from lasca.arena.games import play, points
from lasca.cli.arguments import whole_number
from lasca.engine.book import shipped_book
from tools.native.player import NativeEngine
from tools.solve.route import Route, position_after

_RESULTS = {1: "won", 0.5: "drawn", 0: "lost"}


def favourite(line: str) -> Color:
    """The side that the book puts ahead after a line. In a level position, the one that moved."""
    position = position_after(line)
    if not (scored := shipped_book().moves(position)):
        raise LascaError("The book does not go on after those moves.")
    return position.turn if scored[0][1] > 0 else position.turn.opponent


def result(line: str, side: Color, white: NativeEngine, black: NativeEngine) -> str:
    """How a game that begins with a line ends, for one side."""
    return _RESULTS[points(play([*map(Move.parse, line.split())], white, black, 0), side)]


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.playouts", description=__doc__)
    parser.add_argument("moves", nargs="*")
    parser.add_argument("--nodes", type=whole_number(1, 10**9), default=200_000, help="for a move")
    parser.add_argument("--games", type=whole_number(1, 10**4), default=20, help="at most")
    args = parser.parse_args()

    side, tally = favourite(line := " ".join(args.moves)), Counter[str]()
    white, black = NativeEngine(args.nodes), NativeEngine(args.nodes)
    for end in Route.after(line, side).ends[: args.games]:
        tally[ending := result(end.line, side, white, black)] += 1
        print(f"{ending:5} {end.score:+5} {end.line}", flush=True)
    print(f"{side}:", ", ".join(f"{tally[ending]} {ending}" for ending in _RESULTS.values()))


if __name__ == "__main__":
    try:
        main()
    except LascaError as error:
        sys.exit(str(error))
