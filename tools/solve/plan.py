"""Choosing the next job in the top tree."""

import math

from tools.solve.tree import Claim, State, Tree, branches

# Forecasts err, so the loser's moves add up faster than they should, as they do within a job.
_SPREAD = 1.2
# A guess errs by about this much, and a look at it is cheap, so it gets the benefit of the doubt.
_DOUBT = 1.5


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

    def leaves(self, claim: Claim) -> list[Claim]:
        """The unsplit claims that the likeliest proof still needs, the hardest first."""
        found, pending = dict[Claim, None](), [claim]
        for each in pending:
            if each in found or not math.isfinite(self.forecast(each)):
                continue
            found[each] = None
            if self.state(each) is State.SPLIT:
                after = self._unproved_branches(each)
                pending += [min(after, key=self._at_best)] if each.is_winners_turn else after
        leaves = (each for each in found if self.state(each) is not State.SPLIT)
        return sorted(leaves, key=self._at_worst, reverse=True)

    def state(self, claim: Claim) -> State:
        return row.state if (row := self._rows.get(claim)) else State.GUESSED

    def _at_best(self, claim: Claim) -> float:
        return self.forecast(claim) - _DOUBT * (self.state(claim) is State.GUESSED)

    def _at_worst(self, claim: Claim) -> float:
        return self.forecast(claim) + _DOUBT * (self.state(claim) is State.GUESSED)

    def _unproved_branches(self, claim: Claim) -> list[Claim]:
        distinct = dict.fromkeys(after for after, _ in branches(claim))
        return [after for after in distinct if after not in self.won]
