"""What the results of a match say. A pair of games from one opening counts as one trial."""

import math
import statistics
from dataclasses import dataclass, field

_RISK = 0.05  # Of accepting the wrong hypothesis, either way.
_BOUND = math.log((1 - _RISK) / _RISK)
_FEWEST_PAIRS = 20  # Before this the variance is too uncertain to stop on.


def elo(score: float) -> float:
    return -400 * math.log10(1 / min(max(score, 0.001), 0.999) - 1)


def expected(elo_difference: float) -> float:
    return 1 / (1 + 10 ** (-elo_difference / 400))


@dataclass
class Score:
    pairs: list[tuple[float, float]] = field(default_factory=list)  # The first player's points.

    @property
    def mean(self) -> float:
        return statistics.fmean(sum(pair) / 2 for pair in self.pairs)

    @property
    def variance(self) -> float:
        """Of the mean."""
        squares = math.fsum((sum(pair) / 2) ** 2 for pair in self.pairs) / len(self.pairs)
        return max(squares - self.mean**2, 1e-6) / len(self.pairs)

    def log_likelihood_ratio(self, elo0: float, elo1: float) -> float:
        """The evidence for a lead of `elo1` over one of `elo0`, by the normal approximation."""
        low, high = expected(elo0), expected(elo1)
        return (high - low) * (2 * self.mean - low - high) / (2 * self.variance)

    def verdict(self, elo0: float, elo1: float) -> bool | None:
        """The sequential probability ratio test: True for `elo1`, False for `elo0`, or not yet."""
        ratio = self.log_likelihood_ratio(elo0, elo1)
        return ratio > 0 if abs(ratio) >= _BOUND and len(self.pairs) >= _FEWEST_PAIRS else None

    def __str__(self) -> str:
        games = [points for pair in self.pairs for points in pair]
        mean, margin = self.mean, 1.96 * math.sqrt(self.variance)
        return (
            f"+{games.count(1)} ={games.count(0.5)} -{games.count(0)}: {mean:.1%},"
            f" Elo {elo(mean):+.0f} (95%: {elo(mean - margin):+.0f} to {elo(mean + margin):+.0f})"
        )
