"""Fit SCALE in lasca/engine/chances.py: the engine's scores against the results of games."""

import argparse

import numpy as np
from tqdm import trange

from lasca.arena.games import play, points
from lasca.cli.arguments import whole_number
from lasca.engine.chances import DECIDED
from lasca.engine.levels import LEVELS
from tools.native.player import NativeEngine, NativeLevel


def scores_and_results(level: int, games: int) -> np.ndarray:
    """The search's scores and the games' results, both for the side to move.

    They are taken wherever that side had a choice and no forced end was in sight.
    """
    white, black = NativeLevel(LEVELS[level - 1]), NativeLevel(LEVELS[level - 1])
    judge, seen = NativeEngine(2000), []
    for seed in trange(games, unit="game", disable=None):
        game = play([], white, black, seed)
        for node in game.end.line():
            if len(node.position.legal_moves()) > 1:
                judge.choose(node)
                seen.append((judge.machine["score"], points(game, node.position.turn)))
    return np.array([pair for pair in seen if abs(pair[0]) < DECIDED]).T


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.curve", description=__doc__)
    parser.add_argument("--games", type=whole_number(10, 10**6), default=500)
    parser.add_argument(
        "--level", type=whole_number(1, len(LEVELS)), default=6, help="of both players"
    )
    args = parser.parse_args()

    scores, results = scores_and_results(args.level, args.games)
    scale = min(
        range(50, 1000, 5), key=lambda s: np.mean((1 / (1 + np.exp(-scores / s)) - results) ** 2)
    )
    print(f"SCALE = {scale}, from {len(scores)} positions")
    for centre in (50, 100, 200, 400, 800):
        near = np.abs(np.abs(scores) - centre) < centre / 4
        scored = np.mean(np.where(scores > 0, results, 1 - results)[near])
        fitted = 1 / (1 + np.exp(-centre / scale))
        print(f"a lead of {centre}: fitted {fitted:.0%}, scored {scored:.0%}")


if __name__ == "__main__":
    main()
