"""Play each level against the one below, and the first against a random mover, from the start."""

import argparse
from itertools import starmap

from tqdm import tqdm

from lasca.arena.games import games, points
from lasca.arena.players import RandomMover
from lasca.arena.score import Score
from lasca.cli.arguments import whole_number
from lasca.engine.levels import LEVELS
from lasca.rules.move import Move
from tools.native.player import NativeLevel


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.ladder", description=__doc__)
    parser.add_argument("levels", nargs="*", type=whole_number(1, len(LEVELS)), help="default: all")
    parser.add_argument("--pairs", type=whole_number(1, 10**6), default=100)
    parser.add_argument("--seed", type=int, default=0, help="the levels were tuned on seed 1")
    args = parser.parse_args()
    for number in args.levels or range(1, len(LEVELS) + 1):
        level = LEVELS[number - 1]
        below = NativeLevel(LEVELS[number - 2]) if number > 1 else RandomMover()
        no_moves: list[list[Move]] = [[]] * args.pairs
        starts = tqdm(no_moves, desc=level.name, unit="pair", leave=False, disable=None)
        results = starmap(points, games(NativeLevel(level), below, starts, args.seed))
        score = Score(list(zip(results, results, strict=True)))
        print(f"{number} {level.name}: {score}", flush=True)


if __name__ == "__main__":
    main()
