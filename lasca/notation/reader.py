"""Games from any text or file, with no format to choose."""

from collections.abc import Iterator
from dataclasses import dataclass
from os import PathLike
from typing import IO

from lasca import Game, LascaError
from lasca.message import Message, OneOf
from lasca.notation import dates, game_rows, stackworks, web_page
from lasca.notation.decoding import decode
from lasca.notation.errors import MAX_BYTES, RecordError, refused
from lasca.notation.scores import Found
from lasca.rules.errors import quoted

_TWO_DATES = Message(
    "Game {game}: The date {text} could be {dates}, so it was kept as it is written."
)


@dataclass(frozen=True, slots=True)
class Reading:
    """A game, a refusal or, with neither, only a report of progress through a long game."""

    done: float  # The share of the text read so far, from 0 to 1.
    game: Game | None = None
    error: RecordError | None = None
    encoding: str = ""  # The codec that turned the file's bytes into text.
    doubts: tuple[Message, ...] = ()  # Where the game's text could as well mean something else.

    @property
    def is_unicode(self) -> bool:
        """Whether the letters are beyond doubt, as they are not in an older code page."""
        return self.encoding in ("", "ascii") or self.encoding.lower().startswith("utf")


def read_games(
    source: str | bytes | PathLike[str] | IO[str] | IO[bytes], encoding: str | None = None
) -> Iterator[Reading]:
    """Each game or refusal in turn, with progress reports between. Bad text never raises."""
    if isinstance(source, PathLike):
        with open(source, "rb") as file:  # noqa: PTH123
            return read_games(file, encoding)
    # A file is read at once, so that it may be closed. One byte over the limit refuses it.
    return _readings(source.read(MAX_BYTES + 1) if hasattr(source, "read") else source, encoding)


def _readings(source: str | bytes, encoding: str | None) -> Iterator[Reading]:
    try:
        text, used = decode(source, encoding)
    except LascaError as error:
        yield Reading(1, error=refused(error))
        return
    count = 0
    for done, read, doubts in _found_in(text):
        count += bool(read)
        if isinstance(read, Game):
            yield Reading(done, read, None, used, (*doubts, *_doubts_on_date(read, count)))
        else:
            yield Reading(done, None, read, used)
    if not count:
        yield Reading(1, None, refused(Message("There is no game or position in this text.")), used)


def _found_in(text: str) -> Iterator[Found]:
    if stackworks.is_json(text):
        return stackworks.read(text)
    return game_rows.read(web_page.as_pdn(text) if web_page.is_exported(text) else text)


def _doubts_on_date(game: Game, number: int) -> Iterator[Message]:
    text = game.tags.get("Date", "")
    if len(found := dates.readings(text)) > 1:
        days = OneOf(date.replace(".", "-") for date in found)
        yield Message(_TWO_DATES.english, game=number, text=quoted(text), dates=days)
