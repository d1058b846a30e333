"""The search's adjustable numbers, found by `python -m tools.solve tune`.

Costs are logarithms, in which 64 is a factor of e.
"""

from typing import NamedTuple

NAT = 64


class Tuning(NamedTuple):
    # Two equal moves of the loser cost 0.69 times their spread more than one. An honest sum has a
    # spread of 64. More than that makes the winner look at other moves as a line grows.
    step_spread: int = 110
    capture_spread: int = 168
    ply_cost: int = 6  # Added for each move of the winner, so that short lines come first.
    repeat_cost: int = 175  # Added for a move back to a position in the line being searched.
    margin: int = 12  # How far the winner's move may fall behind the next before it is left.

    patience: int = 16  # What each doubling of its work adds to a move of the winner.
    first_work: int = 60_000  # The work at which that doubling starts.
    stint: int = 30  # A move is chosen afresh once its work has grown by this many 256ths.
    doubt: int = 70  # What each doubling of its work takes from the urgency of a loser's move.
    echo: int = 100  # Taken from the cost of a move that has beaten another move of the loser.


TUNING = Tuning()
