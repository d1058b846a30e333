"""What can be wrong with a move or a position. Every message is fit to show to a player."""

from lasca.message import Message, Quotation


class LascaError(ValueError):
    """The base of every error that bad input can cause. Its argument is a `Message` or text."""


class MalformedFenError(LascaError):
    """The text is not a position."""


class ImpossiblePositionError(LascaError):
    """No game of Lasca can hold this position."""


class MalformedMoveError(LascaError):
    """The text is not a move."""


class IllegalMoveError(LascaError):
    """The rules do not allow this move here."""


class AmbiguousMoveError(LascaError):
    """More than one legal move fits the text."""


class GameOverError(IllegalMoveError):
    """The game has already ended."""


def not_a_square(text: str) -> Message:
    return Message("{text} is not a playing square.", text=text)


def quoted(text: str, limit: int = 40) -> str:
    """A user's text as it may stand in a one-line message."""
    short = text if len(text) <= limit else text[:limit] + "…"
    shown = "".join(each if each.isprintable() else repr(each)[1:-1] for each in short)
    return Quotation(f'"{shown}"' if "'" in shown else f"'{shown}'")
