"""Training the network for the size of proofs.

Each round plays lines from the given starts, and fits the network to the latest samples. A new
network first copies the judgement of the one that plays, which saves it learning the game.
"""

import time
from collections.abc import Sequence
from ctypes import c_float, c_int64, c_uint64, c_void_p

import numpy as np
from numpy.typing import NDArray

from lasca.engine.network import shipped
from tools.solve import prover, weights
from tools.solve.compiled import WORK
from tools.solve.tree import Claim
from tools.solve.tuning import BROAD

SAMPLE = np.dtype([("columns", "u8", 25), ("turn", "u8"), ("size", "f8")])
_MOST_A_LINE, _BATCH, _GRAPH_BITS = 480, 8192, 14
LATEST = WORK / "latest.bin"
_ROUND = 60_000  # New samples.
_REMEMBERED = 6_000_000
_FRESHNESS = 0.06  # The share of each round in the average.

Samples = NDArray[np.void]


class Trainer:
    """Plays lines and learns from them.

    `parameters` is a running average of those that are fitted, which evens out their noise.
    """

    def __init__(self, parameters: weights.Parameters, starts: Sequence[Claim], seed: int) -> None:
        self.parameters, self._fitted, self.played = parameters, parameters.copy(), 0
        self._starts = [prover.packed(start.position, start.winner) for start in starts]
        self._samples = np.zeros(_REMEMBERED, SAMPLE)
        self._chance = np.random.default_rng(seed)
        prover.library().use_seed(c_uint64(seed))

    def play(self, count: int, nodes: int) -> Samples:
        """New samples, from lines with a search of so many nodes at each choice."""
        prover.prepare(self.parameters, BROAD)
        prover.library().start(_GRAPH_BITS)
        samples, taken = np.zeros(count + _MOST_A_LINE, SAMPLE), 0
        while taken < count:
            start = self._starts[self._chance.integers(len(self._starts))]
            free = c_void_p(samples[taken:].ctypes.data)
            taken += prover.library().play_line(start, c_int64(nodes), free)
        return samples[:count]

    def learn(self, samples: Samples, passes: float, rate: float) -> float:
        """Remember the samples, and fit to all that are remembered. Gives the typical error."""
        self._samples[np.arange(self.played, self.played + len(samples)) % _REMEMBERED] = samples
        self.played += len(samples)
        places = c_void_p(self._fitted.ctypes.data), c_void_p(self._samples.ctypes.data)
        count = c_int64(min(self.played, _REMEMBERED))
        batches = range(max(1, round(passes * len(samples) / _BATCH)))
        errors = [prover.library().fit(*places, count, c_float(rate)) for _ in batches]
        self.parameters += _FRESHNESS * (self._fitted - self.parameters)
        return float(np.sqrt(np.mean(errors)))


def label_as_the_engine_would(samples: Samples) -> None:
    """Replace each size by a rough one, from the score of the network that plays."""
    network = shipped()
    scores = np.array(
        [
            network.evaluate(sum(map(dict.__getitem__, network.rows, columns), network.bias), turn)
            * (1 - 2 * turn)
            for columns, turn in zip(
                samples["columns"].tolist(), samples["turn"].tolist(), strict=True
            )
        ]
    )
    ahead, behind = scores.clip(0, None), (-scores).clip(0, 2000)
    samples["size"] = 44 * np.exp(-ahead / 2200) + behind / 125


def imitate(trainer: Trainer, rounds: int = 45) -> None:
    """Teach a new network the judgement of the one that plays."""
    for number in range(rounds):
        samples = trainer.play(_ROUND, nodes=0)
        label_as_the_engine_would(samples)
        error = trainer.learn(samples, 4, 0.004 * min(1, (number + 1) / 4))
        if number % 10 == 0:
            print(f"Imitating: {trainer.played:,} samples, error {error:.3f}", flush=True)


def improve(trainer: Trainer, minutes: float, nodes: int, rate: float) -> None:
    """Train for so much processor time, with a rate that falls to a twentieth.

    The network so far is saved in `LATEST` every few minutes, for a later run to start from.
    """
    began, number = time.process_time(), 0
    while (done := (time.process_time() - began) / 60 / minutes) < 1:
        # The first rounds are small in rate, since few samples are remembered yet.
        now = rate * max(0.05, 1 - done) * min(1, trainer.played / _REMEMBERED + 0.05)
        error = trainer.learn(samples := trainer.play(_ROUND, nodes), 3, now)
        if (number := number + 1) % 50 == 0:
            print(
                f"{done:.0%}: {trainer.played:,} samples, error {error:.3f},"
                f" mean size {samples['size'].mean():.1f}",
                flush=True,
            )
            weights.write(trainer.parameters, LATEST)
