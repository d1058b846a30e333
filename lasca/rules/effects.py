"""What a move does to the men."""

from dataclasses import dataclass
from itertools import pairwise

from lasca.rules.board import Board, Column, Square, free_men, jumped_square, owner, promotes
from lasca.rules.move import Move
from lasca.rules.movement import follow, legal_paths


@dataclass(frozen=True)
class Effects:
    taken: Column  # The commanders that it captures, in order.
    freed: dict[Square, int]  # Where the mover's own men come on top again, and how many.
    promotes: bool
    jumps_forgone: set[Square]  # Where the new officer could have jumped, had the move not ended.

    @classmethod
    def of(cls, before: Board, move: Move) -> "Effects":
        after, mover = follow(before, move.path), owner(before[move.origin])
        jumped = [over for hop in pairwise(move.path) if (over := jumped_square(*hop))]
        promoted = promotes(before[move.origin], move.target)
        onward = legal_paths(after, mover) if promoted and jumped else []
        return cls(
            "".join(before[square][0] for square in jumped),
            {
                square: free_men({square: after[square]}, mover)
                for square in jumped
                if square in after and owner(after[square]) is mover
            },
            promoted,
            {
                landing
                for origin, landing, *_ in onward
                if origin == move.target and jumped_square(origin, landing) not in (None, *jumped)
            },
        )
