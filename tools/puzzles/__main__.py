"""Add to the puzzles, rate them again, or check them again."""

import argparse
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from lasca.coach.puzzles.collection import DATA, puzzles
from lasca.coach.puzzles.puzzle import ADVANTAGE, WIN, Puzzle
from tools.puzzles import verify


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    making = commands.add_parser("make", help="add puzzles from new games, and rate them all")
    making.add_argument("folder", type=Path, help="keeps the work, so that a run can be resumed")
    making.add_argument("--games", type=int, default=2000)
    making.add_argument("--seed", type=int, required=True, help="the first game's; each adds one")
    commands.add_parser("rate", help="estimate every difficulty again")
    commands.add_parser("verify", help="prove every win again, from the rules alone")
    commands.add_parser("recheck", help="search every advantage again, with today's network")
    args, shipped = parser.parse_args(), list(puzzles().values())
    if args.command == "make" and args.folder.is_file():
        parser.error(f"{args.folder} is a file, and the work needs a folder")
    wins, advantages = ([one for one in shipped if one.goal == goal] for goal in (WIN, ADVANTAGE))
    if args.command == "verify":
        _check(shipped, verify.flaws, "puzzles are well formed")
        _check(wins, verify.faults, "wins proved")
        return

    # These need Numba, which verifying does not.
    from tools.puzzles import choose, compose, make
    from tools.puzzles.rate import Rater
    from tools.puzzles.scorer import Scorer

    if args.command == "recheck":
        doubts = partial(compose.doubts, scorer=Scorer(make.CONFIRMING_NODES))
        _check(advantages, doubts, "advantages hold")
    elif args.command == "rate":
        rater = Rater()
        _write([replace(puzzle, rating=rater.rating(puzzle)) for puzzle in shipped])
    else:
        maker, seeds = make.Maker(args.folder), range(args.seed, args.seed + args.games)
        found = [one for seed in seeds for one in maker.candidates(seed)]
        found += [one for seed in seeds[: make.ATTACK_GAMES] for one in maker.attacks(seed)]
        _write(choose.chosen(list(map(maker.rated, shipped)), found, maker.puzzle))


def _check(checked: list[Puzzle], faults: Callable[[Puzzle], Iterable[str]], claim: str) -> None:
    if found := [f"{puzzle.id}: {fault}" for puzzle in checked for fault in faults(puzzle)]:
        raise SystemExit("\n".join(found))
    print(f"{len(checked)} {claim}")


def _write(collection: list[Puzzle]) -> None:
    collection.sort(key=lambda puzzle: (puzzle.rating, puzzle.id))
    DATA.write_text("".join(f"{puzzle.row()}\n" for puzzle in collection), encoding="utf-8")
    print(f"{len(collection)} puzzles written")


if __name__ == "__main__":
    main()
