"""The positions that a player should know in one opening with one side, taken from the book."""

from collections.abc import Mapping

from lasca.coach.review.verdict import LOSSES
from lasca.engine.book import book_key, shipped_book
from lasca.engine.chances import DECIDED, winning_chances
from lasca.engine.symmetry import distinct_moves
from lasca.rules.board import Color
from lasca.rules.move import Move
from lasca.rules.position import Position

FIRST_MOVES = {"hague": "c3-b4", "berlin": "c3-d4", "wing": "a3-b4"}  # By the opening's id.
PLIES = 20  # A line ends here, or where the book does.
_REPLY_MARGIN = 500  # A reply is within this score of the best. It is wide, to include errors.
_MOST_REPLIES = 3


def sound_moves(position: Position) -> list[Move]:
    """The moves that a review would not even call an inaccuracy, best first."""
    scored = shipped_book().moves(position)
    best = scored[0][1] if scored else 0
    return [
        move
        for move, score in scored
        if winning_chances(best) - winning_chances(score) < min(LOSSES.values())
        if score >= -DECIDED or best < -DECIDED
    ]


def replies(position: Position) -> dict[Move, int]:
    """The opponent's likely moves, each with a weight that is greater the better the move is."""
    distinct = distinct_moves(position)
    scored = [each for each in shipped_book().moves(position) if each[0] in distinct]
    weights = {move: score - scored[0][1] + _REPLY_MARGIN for move, score in scored[:_MOST_REPLIES]}
    return {move: weight for move, weight in weights.items() if weight > 0}


class Repertoire:
    """The player's choices against every likely reply.

    Of several sound moves it follows the one that the player last chose. `preferred` maps a
    position's `book_key` to the `book_key` after that move.
    """

    def __init__(self, side: Color, preferred: Mapping[int, int]) -> None:
        self._side, self._preferred = side, preferred
        self._choices: dict[tuple[Position, int], frozenset[int]] = {}

    def own_moves(self, position: Position) -> list[Move]:
        """The sound moves, with the player's own first."""
        moves, preferred = sound_moves(position), self._preferred.get(book_key(position))
        if preferred is None:
            return moves
        return sorted(moves, key=lambda move: book_key(position.play(move)) != preferred)

    def choices(self, position: Position, ply: int) -> frozenset[int]:
        """The `book_key` of each position from here on that gives the player a choice."""
        if ply >= PLIES:
            return frozenset()
        if (position, ply) not in self._choices:
            is_own = position.turn is self._side
            moves = self.own_moves(position)[:1] if is_own else list(replies(position))
            found = {key for move in moves for key in self.choices(position.play(move), ply + 1)}
            if is_own and moves and len(position.legal_moves()) > 1:
                found.add(book_key(position))
            self._choices[position, ply] = frozenset(found)
        return self._choices[position, ply]
