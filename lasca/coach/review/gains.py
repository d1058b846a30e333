"""Where in a line a side wins men."""

from lasca.coach.review.stretch import SOLDIER, Stretch, of
from lasca.rules.board import Color

NEAR = 12  # Plies. Captures that lie farther off are summed up, not told one by one.
_PLIES_TO_A_POINT = 3  # A gain that is this much farther off must be one point greater.


def near(line: list[Stretch]) -> list[Stretch]:
    return [stretch for stretch in line if len(stretch.moves) <= NEAR] or line[:1]


def lasting_gain(line: list[Stretch], color: Color) -> Stretch | None:
    """The most telling stretch in which the side wins men that it does not give back."""
    told = near(line)
    gains = [stretch.gain(color) for stretch in told + line[-1:]]
    lasting = [
        stretch
        for at, stretch in enumerate(told)
        if min(gains[at:]) > 0 and _is_won_by_captures(stretch, color)
    ]
    return max(lasting, key=lambda stretch: weight(stretch, color), default=None)


def weight(stretch: Stretch, color: Color) -> float:
    """How telling a gain is: the greater and the nearer, the more."""
    return min(stretch.gain(color), 4 * SOLDIER) - len(stretch.moves) / _PLIES_TO_A_POINT


def _is_won_by_captures(stretch: Stretch, color: Color) -> bool:
    """Whether the gain shows in the men taken and freed, which is all that a sentence tells."""
    if stretch.wins_rank(color):
        return stretch.gain(color, 1, 1) >= 0
    took, gave = of(color.opponent, stretch.taken), of(color, stretch.taken)
    more = len(took) + len(of(color, stretch.freed)) > len(gave)
    return more and stretch.gain(color, 1, 1) > 0
