"""What can be wrong with a record or a link, and how large one may be."""

from lasca import Game, LascaError, Node
from lasca.message import Message
from lasca.rules.errors import quoted

MAX_BYTES = 20 * 1024 * 1024  # Above the export of a full browser, at three bytes a character.
MAX_NESTING = 100
MAX_MOVES = 100_000  # In one game with all its variations, which must fit in a phone's memory.

TOO_MANY_PLIES = Message("A game can be no longer than 2,500 moves for each side.")
TOO_MANY_MOVES = Message("A game and its variations can have at most 100,000 moves.")
TOO_DEEP = Message("Variations inside variations can go at most 100 deep.")


class RecordError(LascaError):
    """A game that cannot be read to its end."""

    cause = ""  # In English, without the game's number and the move.
    number = 0  # From 1, or 0 when the whole text is refused.
    move = ""  # "move 2, Black", or "" when the fault is not in the moves.
    game: Game | None = None  # The part that could be read.


class DamagedLinkError(LascaError):
    """The link was cut off or altered."""


class NewerLinkError(LascaError):
    """The link is whole, but in a later version of the format."""


class LinkTooLongError(LascaError):
    """The game is past a limit on what a link may hold."""


class LimitError(LascaError):
    """The game has too many moves, or its variations go too deep."""


def about(sentence: Message, text: str, **places: object) -> LascaError:
    """An error whose place `{text}` quotes the user's text."""
    return LascaError(Message(sentence.english, text=quoted(text), **places))


def quoting(error: LascaError, text: str) -> LascaError:
    """The error, with the move as it was written unless it quotes that already."""
    if not text or quoted(text) in str(error):
        return error
    return about(Message("{cause} The move is written as {text}."), text, cause=error.args[0])


def refused(
    cause: object, number: int = 0, game: Game | None = None, after: Node | None = None
) -> RecordError:
    """A message or an error, placed in a game and at the move that follows a node."""
    cause = cause.args[0] if isinstance(cause, LascaError) else cause
    move, message = "", cause
    if after:
        turn, side = after.ply // 2 + 1, after.position.turn
        places = {"game": number, "move": turn, "side": side, "cause": cause}
        move = f"move {turn}, {side}"
        message = Message("Game {game}, move {move}, {side}: {cause}", **places)
        if game and after is not game.end:
            move += ", in a variation"
            message = Message("Game {game}, move {move}, {side}, in a variation: {cause}", **places)
    elif number:
        message = Message("Game {game}: {cause}", game=number, cause=cause)
    error = RecordError(message)
    error.cause, error.number, error.move, error.game = str(cause), number, move, game
    return error
