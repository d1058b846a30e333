"""Tune the search's numbers by SPSA, starting from those in lasca/engine/tuning.py.

Each pair of games is between two engines whose numbers are all nudged in opposite directions, and
the numbers then move a little towards the winner's. Confirm the outcome with `tools.match`.
"""

import argparse
import random
from collections.abc import Callable
from itertools import islice

from tqdm import trange

from lasca.arena.games import pairs
from lasca.cli.arguments import whole_number
from lasca.engine.tuning import TUNING, Tuning
from tools.match import openings
from tools.native.player import NativeEngine

_RATE = 0.02  # The numbers move by this share of a nudge for each point of a pair's margin.


def tune(margin: Callable[[Tuning, Tuning], float], rounds: int, seed: int) -> Tuning:
    """Tune the search's settings by playing nudged ones against each other.

    `margin` plays a pair of games, and gives the first engine's points less one.
    """
    chance, values = random.Random(seed), list[float](TUNING)
    sizes = [max(3, abs(value) / 3) for value in values]

    def moved(nudges: list[float], share: float) -> list[float]:
        return [value + share * nudge for value, nudge in zip(values, nudges, strict=True)]

    for played in trange(rounds, unit="pair", disable=None):
        nudges = [chance.choice((-size, size)) for size in sizes]
        lead = margin(*(Tuning(*map(round, moved(nudges, sign))) for sign in (1, -1)))
        values = moved(nudges, lead * _RATE * (1.15 - played / rounds))
    return Tuning(*map(round, values))


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.tune", description=__doc__)
    parser.add_argument("--pairs", type=whole_number(1, 10**6), default=10_000)
    parser.add_argument("--nodes", type=whole_number(100, 10**6), default=2500, help="for a move")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    engines, starts = (NativeEngine(args.nodes), NativeEngine(args.nodes)), openings(args.seed)

    def margin(*tunings: Tuning) -> float:
        for engine, tuning in zip(engines, tunings, strict=True):
            for name, value in tuning._asdict().items():
                engine.machine[name] = value
        return sum(next(pairs(*engines, islice(starts, 1)))) - 1

    print(tune(margin, args.pairs, args.seed))


if __name__ == "__main__":
    main()
