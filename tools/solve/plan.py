"""Choosing the next job in the top tree."""

import math
from collections.abc import Collection, Iterator

from tools.solve.tree import Claim, State, Tree, branches

# Forecasts err, so the loser's moves add up faster than they should, as they do within a job.
_SPREAD = 1.5


class Plan:
    """The tree's forecasts as they stand now, backed up through its split positions."""

    def __init__(self, tree: Tree) -> None:
        self._rows, self.won = tree.rows, tree.wins()
        self._forecasts: dict[Claim, float] = {}

    def forecast(self, claim: Claim) -> float:
        """The logarithm of the nodes still needed. It is 0 for a claim that no job has seen."""
        if claim in self.won:
            return -math.inf
        if (row := self._rows.get(claim)) is None or row.state is not State.SPLIT:
            return row.forecast if row else 0
        if claim not in self._forecasts:
            self._forecasts[claim] = math.inf  # A line that comes back here proves nothing.
            after = [self.forecast(each) for each in self._unproved_branches(claim)]
            if claim.is_winners_turn:
                self._forecasts[claim] = min(after, default=math.inf)
            elif after:
                total = sum(math.exp(each / _SPREAD) for each in after)
                self._forecasts[claim] = _SPREAD * math.log(total)
        return self._forecasts[claim]

    def leaves(self, claim: Claim, line: Collection[Claim] = ()) -> Iterator[Claim]:
        """The unsplit claims that the likeliest proof still needs, the most telling first."""
        if claim in line or not math.isfinite(self.forecast(claim)):
            return
        if (row := self._rows.get(claim)) is None or row.state is not State.SPLIT:
            yield claim
            return
        after = sorted(self._unproved_branches(claim), key=self.forecast)
        unseen = [each for each in after if each not in self._rows]
        for each in unseen or (after[:1] if claim.is_winners_turn else reversed(after)):
            yield from self.leaves(each, {*line, claim})

    def _unproved_branches(self, claim: Claim) -> list[Claim]:
        distinct = dict.fromkeys(after for after, _ in branches(claim))
        return [after for after in distinct if after not in self.won]
