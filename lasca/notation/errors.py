"""What can be wrong with a record or a link, and how large one may be."""

from lasca.rules.errors import LascaError
from lasca.rules.game import Game

MAX_BYTES = 5 * 1024 * 1024
MAX_PLIES = 5_000
MAX_NESTING = 100
MAX_MOVES = 100_000  # In one game with all its variations, which must fit in a phone's memory.


class RecordError(LascaError):
    """A game that cannot be read to its end. `game` is the part that could be, if any."""

    def __init__(self, cause: str, number: int = 0, move: str = "", game: Game | None = None):
        place = ", ".join(filter(None, [f"Game {number}" if number else "", move]))
        super().__init__(f"{place}: {cause}" if place else cause)
        self.cause = cause
        self.number = number  # From 1, or 0 when the whole text is refused.
        self.move = move  # "move 2, Black", or "" when the fault is not in the moves.
        self.game = game


class DamagedLinkError(LascaError):
    """The link was cut off or altered."""


class NewerLinkError(LascaError):
    """The link is whole, but in a later version of the format."""


def check_length(plies: int) -> None:
    if plies > MAX_PLIES:
        raise LascaError(f"The game is over {MAX_PLIES:,} plies long, which is the limit.")
