"""Measuring the search on a set of claims, and tuning its numbers by SPSA."""

import math
import random
from collections.abc import Sequence
from statistics import fmean

from tools.solve import prover, weights
from tools.solve.tree import Claim
from tools.solve.tuning import TUNING, Tuning

_FAILURE = 3  # A search that fails counts as this many times its nodes.
# How far each number is moved to either side in a trial.
_STRIDES = Tuning(20, 30, 4, 60, 10, 12, 25000, 20, 30, 50, 80, 16, 35, 45)
_LEAST = Tuning(40, 40, 1, 20, 4, 0, 500, 10, -100, 0, -300, 0, 0, 10)


def cost(claim: Claim, nodes: int) -> tuple[int, bool]:
    """The nodes that one search takes, and whether it ends with a proof."""
    bits = max(16, math.ceil(math.log2(nodes / 5)))
    report = prover.Attempt(claim.position, claim.winner, bits).advance(nodes)
    return report.nodes, report.cost == prover.WON


def mean_logarithm(costs: Sequence[tuple[int, bool]]) -> float:
    return fmean(math.log10(nodes if won else _FAILURE * nodes) for nodes, won in costs)


def tune(
    claims: Sequence[Claim], parameters: weights.Parameters, nodes: int, rounds: int
) -> Tuning:
    """Move the numbers at random both ways, and a little towards the way that took fewer nodes."""
    chance, values = random.Random(1), [float(value) for value in TUNING]

    def moved(by: Sequence[float]) -> Tuning:
        return Tuning(*(max(at, round(a + b)) for a, b, at in zip(values, by, _LEAST, strict=True)))

    for number in range(rounds):
        sample, trial = chance.sample(claims, 2), [chance.choice((-a, a)) for a in _STRIDES]
        results = []
        for sign in (1, -1):
            prover.prepare(parameters, moved([sign * stride for stride in trial]))
            results.append(mean_logarithm([cost(claim, nodes) for claim in sample]))
        share = (results[1] - results[0]) * 0.35 * (1 - number / rounds)
        values = [
            max(at, value + share * stride)
            for value, stride, at in zip(values, trial, _LEAST, strict=True)
        ]
        if number % 20 == 0:
            print(number, moved([0] * len(values)), flush=True)
    return moved([0] * len(values))
