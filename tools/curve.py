"""Fit SCALE in lasca/engine/chances.py to the results of the engine against itself."""

import argparse
from itertools import islice

import numpy as np
from tqdm import tqdm

from lasca import Color, Move
from lasca.engine.chances import DECIDED
from lasca.rules.node import Node
from tools.match.games import openings, play, points
from tools.native.player import NativeEngine


class Diarist(NativeEngine):
    """Notes every score, as White sees it."""

    def new_game(self, seed: int) -> None:
        super().new_game(seed)
        self.scores: list[int] = []

    def choose(self, node: Node) -> Move:
        move, score = super().choose(node), int(self.machine["score"])
        if abs(score) < DECIDED:
            self.scores.append(score if node.position.turn is Color.WHITE else -score)
        return move


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.curve", description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--nodes", type=int, default=2000)
    args = parser.parse_args()

    engine, seen = Diarist(args.nodes), []
    for opening in tqdm(islice(openings(0), args.games), total=args.games, disable=None):
        result = points(play(opening, engine, engine, 0), Color.WHITE)
        seen += [(score, result) for score in engine.scores]
    scores, results = np.array(seen).T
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
