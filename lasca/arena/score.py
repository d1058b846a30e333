"""What the results of a match say. A pair of games from one opening counts as one trial."""

import math
import statistics
from dataclasses import dataclass, field


def elo(share: float) -> float:
    """The lead in rating that goes with a share of the points."""
    if not 0 < share < 1:
        return math.inf if share else -math.inf
    return 400 * math.log10(share / (1 - share))


@dataclass
class Score:
    pairs: list[tuple[float, float]] = field(default_factory=list)  # The first player's points.

    @property
    def shares(self) -> list[float]:
        return [sum(pair) / 2 for pair in self.pairs]

    @property
    def mean(self) -> float:
        return statistics.fmean(self.shares)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of the mean, after Agresti and Coull.

        A won and a lost pair are added, so that a short or one-sided match does not look certain.
        """
        shares = [*self.shares, 0, 1]
        centre = statistics.fmean(shares)
        spread = statistics.fmean(share**2 for share in shares) - centre**2
        margin = 1.96 * math.sqrt(spread / len(shares))
        return max(0, centre - margin), min(1, centre + margin)

    def __str__(self) -> str:
        games = [points for pair in self.pairs for points in pair]
        mean, (low, high) = self.mean, self.interval
        return (
            f"+{games.count(1)} ={games.count(0.5)} -{games.count(0)}:"
            f" {mean:.1%} (95%: {low:.1%} to {high:.1%}),"
            f" Elo {elo(mean):+.0f} ({elo(low):+.0f} to {elo(high):+.0f})"
        )
