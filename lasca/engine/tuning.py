"""The search's adjustable numbers, found by `python -m tools.tune`. Test any change in a match.

Depth is counted in sixteenths of an ordinary step. A move's first score is what the network says
once the captures that follow it are over. An offer is a step that lets the other side capture.
"""

from typing import NamedTuple

STEP_COST = 16  # The depth that a step uses up if it offers nothing and is one of four.


class Tuning(NamedTuple):
    deepening: int = 21  # The depth that each iteration adds.
    window: int = 32  # How far from the last iteration's score the next is first looked for.
    depth_slack: int = 6  # A remembered search may be this much too shallow.

    # The depth that a move uses up.
    capture_cost: int = 11
    offer_cost: int = 10
    only_step_cost: int = 22
    crowd_cost: int = 7  # Added to any step for four more to choose from, up to eight.

    # What is added to a first score to put the moves in order.
    offer_bonus: int = 60
    history_bonus: int = 320  # The most, for a move that has lately always refuted.

    # A move whose first score is less than its margin above alpha is searched less deeply, by its
    # slope for each 128 that it falls short.
    step_margin: int = 15
    step_slope: int = 28
    offer_margin: int = -45
    offer_slope: int = 9
    capture_margin: int = 15
    capture_slope: int = 18
    most_reduction: int = 75
    first_share: int = 11  # The first move gets this many sixteenths of its reduction.
    late_reduction: int = 9  # From the third move on, a plain step is reduced by this much more.

    # Likewise, a whole position is searched less deeply if it looks far better than beta.
    lead_margin: int = 95
    lead_slope: int = 12
    most_lead_reduction: int = 50


TUNING = Tuning()
