"""The search's adjustable numbers, found by `python -m tools.solve tune`.

Costs are logarithms, in which 64 is a factor of e.
"""

from typing import NamedTuple

NAT = 64


class Tuning(NamedTuple):
    # Two equal moves of the loser cost 0.69 times their spread more than one. An honest sum has a
    # spread of 64. More than that makes the winner look at other moves as a line grows.
    step_spread: int = 77
    capture_spread: int = 126
    ply_cost: int = 1  # Added for each move of the winner, so that short lines come first.
    repeat_cost: int = 100  # Added for a move back to a position in the line being searched.
    margin: int = 5  # How far the winner's move may fall behind the next before it is left.

    patience: int = 11  # What each doubling of its work adds to a move of the winner.
    first_work: int = 100_000  # The work at which that doubling starts.
    stint: int = 27  # A move is chosen afresh once its work has grown by this many 256ths.
    doubt: int = 9  # What each doubling of its work takes from the urgency of a loser's move.
    echo: int = 130  # Taken from the cost of a move that has beaten another move of the loser.

    # A position is remote by as much as its proof's size exceeds the work so far.
    near: int = 115  # That much does not count.
    curiosity: int = 81  # Like `patience`, from the first nodes on, for each 256 of remoteness.
    wariness: int = 106  # Added to `doubt` for each 256 of remoteness.
    short_stint: int = 255  # The `stint` of a remote position, where `first_work` plays no part.


TUNING = Tuning()
# This search proves little, but it spreads its work evenly, and so it judges a size better.
BROAD = Tuning(128, 128, 6, 175, 12, 150, 28, 100, 250, 100, near=6400)
