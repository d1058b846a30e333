"""Add to the puzzles, rate them again, or prove their wins again."""

import argparse
from pathlib import Path

from lasca.coach.puzzles.collection import DATA, puzzles
from lasca.coach.puzzles.puzzle import WIN, Puzzle
from tools.puzzles.verify import faults


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    making = commands.add_parser("make", help="add puzzles from new games, and rate them all")
    making.add_argument("folder", type=Path, help="keeps the work, so that a run can be resumed")
    making.add_argument("--games", type=int, default=4000)
    making.add_argument("--seed", type=int, default=0, help="the first game's; each adds one")
    commands.add_parser("rate", help="estimate every difficulty again")
    commands.add_parser("verify", help="prove every win again, from the rules alone")
    args, shipped = parser.parse_args(), list(puzzles().values())
    if args.command == "verify":
        verify([puzzle for puzzle in shipped if puzzle.goal == WIN])
        return

    # These need Numba, which verifying does not.
    from tools.puzzles.make import make
    from tools.puzzles.rate import rated

    if args.command == "make":
        shipped = make(args.folder, range(args.seed, args.seed + args.games), shipped)
    DATA.write_text("".join(f"{puzzle.row()}\n" for puzzle in rated(shipped)), encoding="utf-8")
    print(f"{len(shipped)} puzzles written")


def verify(wins: list[Puzzle]) -> None:
    if found := [f"{puzzle.id}: {fault}" for puzzle in wins for fault in faults(puzzle)]:
        raise SystemExit("\n".join(found))
    print(f"{len(wins)} wins proved")


if __name__ == "__main__":
    main()
