"""A game as the fragment of a URL. docs/notation.md gives the format, which must never change."""

import re
import zlib
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from lasca import Color, Game, LascaError, Move, Outcome, Position, Termination
from lasca.message import Message
from lasca.notation import pdn
from lasca.notation.errors import (
    TOO_MANY_PLIES,
    DamagedLinkError,
    LimitError,
    LinkTooLongError,
    NewerLinkError,
    RecordError,
)
from lasca.rules.board import SQUARES, Square, offset
from lasca.rules.node import MAX_PLIES

MAX_NAME = 40
MESSAGE_LENGTH = 2_000  # Discord takes no more, and Telegram 4,096.

# Letters and digits only: chat apps take - and _ for emphasis or for the end of an address.
_ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_CHECK_LENGTH = 6
_MAX_LENGTH = 32_000  # The time to read a link grows with the square of its length.
_MAX_UNPACKED = 1_000_000
_COLORS = (Color.WHITE, Color.BLACK)
_MEN = ("", "w", "b", "W", "B")
_OUTCOMES = (
    None,
    *(Outcome(Termination.RESIGNATION, winner) for winner in _COLORS),
    Outcome(Termination.AGREEMENT),
    *(Outcome(Termination.UNSTATED, winner) for winner in (*_COLORS, None)),
    *(Outcome(Termination.TIME, winner) for winner in _COLORS),
)
_DAMAGED = Message("This link was cut off or altered on its way. Ask for it to be sent again.")
_NEWER = Message("This link is from a newer version of Lasca. Update to open it.")
_NEWER_OR_DAMAGED = Message("This link is from a newer version of Lasca, or was altered.")
_TOO_LONG = Message("This game is too long for a link. Send it as a file.")
_PAST_LIMIT = Message("This link holds more than Lasca can open. Ask for the game as a file.")

# A value, and how many values it could have had.
_Field = tuple[int, int]


class Envelope(NamedTuple):
    """The id, sender, names and draw offer that a link carries in a game by link."""

    game_id: str  # Twelve hexadecimal digits.
    sender: Color
    offers_draw: bool = False
    white: str = ""  # A link keeps the first MAX_NAME characters of a name.
    black: str = ""


def looks_like_link(fragment: str) -> bool:
    """Whether the fragment is a link, or what is left of one, and not the name of a place."""
    return bool(re.match(r"L([0-9]|\Z)|(L.|\w[0-9]|[0-9])[0-9A-Za-z]{7}", fragment.lstrip("#")))


def write(game: Game, envelope: Envelope | None = None) -> str:
    """The start, the main line and the declared outcome, as a fragment without its `#`."""
    if len(game.moves) > MAX_PLIES:
        raise LinkTooLongError(TOO_MANY_PLIES)
    number = 1  # A reader knows that it has taken every field when only this 1 is left.
    for value, radix in reversed([*_envelope_fields(envelope), *_game_fields(game)]):
        number = number * radix + value
    return _seal("L1", number)


def write_whole(game: Game) -> str:
    """A fragment with all that PDN would hold. A game of only moves gets the short kind."""
    bare = write(game)
    text = pdn.write_short(game)
    if text == pdn.write_short(read(bare)[0]):
        return bare
    whole = write_text("L2", text)
    _read_pdn(text)  # A link that could not be opened is never written.
    return whole


def write_text(version: str, text: str) -> str:
    """Any text, compressed, as a fragment that begins with the version, such as "L2"."""
    packed = zlib.compress(text.encode(), level=9, wbits=-15)
    if len(packed) > _MAX_LENGTH or len(text.encode()) > _MAX_UNPACKED:
        raise LinkTooLongError(_TOO_LONG)
    return _seal(version, int.from_bytes(b"\1" + packed))


def read_text(version: str, fragment: str) -> str:
    """The text that `write_text` wrote with this version."""
    try:
        return _unpacked(_unseal(fragment, newest=version)[1])
    except (UnicodeError, zlib.error) as error:
        raise DamagedLinkError(_DAMAGED) from error


def fits_message(address: str) -> bool:
    """Whether the common messengers pass a link of this length on whole."""
    return len(address) <= MESSAGE_LENGTH


def read(fragment: str) -> tuple[Game, Envelope | None]:
    """The game in a link, and its envelope if it is a move in a game by link."""
    version, number = _unseal(fragment, newest="L2")
    try:
        if version == "L2":
            return _read_pdn(_unpacked(number)), None
        fields = _Fields(number)
        envelope = _read_envelope(fields)
        return _read_game(fields), envelope
    except LinkTooLongError:
        raise
    except (ValueError, zlib.error) as error:
        raise DamagedLinkError(_DAMAGED) from error


def _unpacked(number: int) -> str:
    packed = number.to_bytes((number.bit_length() + 7) // 8)[1:]
    unpacked = zlib.decompressobj(wbits=-15).decompress(packed, _MAX_UNPACKED + 1)
    if len(unpacked) > _MAX_UNPACKED:
        raise LinkTooLongError(_PAST_LIMIT)
    return unpacked.decode()


def _read_pdn(text: str) -> Game:
    try:
        return pdn.read(text, limited=True)
    except RecordError as error:
        if isinstance(limit := error.__cause__, LimitError):
            raise LinkTooLongError(*limit.args) from error
        raise


def _envelope_fields(envelope: Envelope | None) -> Iterator[_Field]:
    yield envelope is not None, 2
    if envelope:
        if not re.fullmatch("[0-9a-f]{12}", envelope.game_id):
            raise LascaError(Message("A game's id is twelve hexadecimal digits."))
        yield int(envelope.game_id, 16), 2**48
        yield _COLORS.index(envelope.sender), 2
        yield envelope.offers_draw, 2
        for name in (envelope.white, envelope.black):
            encoded = name[:MAX_NAME].encode(errors="replace")
            yield from ((byte, 256) for byte in (len(encoded), *encoded))


def _game_fields(game: Game) -> Iterator[_Field]:
    declared = game.declared
    if declared and declared not in _OUTCOMES:
        declared = Outcome(Termination.UNSTATED, declared.winner)
    yield _OUTCOMES.index(declared), len(_OUTCOMES)
    is_set_up = game.start != Position()
    yield is_set_up, 2
    if is_set_up:
        yield _COLORS.index(game.start.turn), 2
        for square in SQUARES:
            for man in (*game.start.columns.get(square, ""), ""):
                yield _MEN.index(man), len(_MEN)
    for move in game.moves:
        yield SQUARES.index(move.origin), len(SQUARES)
        yield from ((direction, 4) for direction in _directions(move))


class _Fields:
    """The fields of a link, as the digits of one number, least significant first."""

    def __init__(self, number: int) -> None:
        self._number = number

    def remain(self) -> bool:
        return self._number > 1

    def take(self, radix: int) -> int:
        self._number, value = divmod(self._number, radix)
        if not self._number:
            raise DamagedLinkError(_DAMAGED)
        return value


def _read_envelope(fields: _Fields) -> Envelope | None:
    if not fields.take(2):
        return None
    game_id, sender, offers_draw = fields.take(2**48), _COLORS[fields.take(2)], fields.take(2)
    white, black = (
        bytes(fields.take(256) for _ in range(fields.take(256))).decode()[:MAX_NAME]
        for _ in _COLORS
    )
    return Envelope(f"{game_id:012x}", sender, bool(offers_draw), white, black)


def _read_game(fields: _Fields) -> Game:
    declared = _OUTCOMES[fields.take(len(_OUTCOMES))]
    game = Game(_read_position(fields) if fields.take(2) else None)
    game.declared, node = declared, game.root
    while fields.remain():
        if node.depth >= MAX_PLIES:
            raise LinkTooLongError(TOO_MANY_PLIES)
        node = node.play(_read_move(fields, node.position))
    return game


def _read_position(fields: _Fields) -> Position:
    turn = _COLORS[fields.take(2)]
    columns: dict[Square, str] = {}
    for square in SQUARES:
        while man := _MEN[fields.take(len(_MEN))]:
            columns[square] = columns.get(square, "") + man
    return Position(columns, turn)


def _read_move(fields: _Fields, position: Position) -> Move:
    origin = SQUARES[fields.take(len(SQUARES))]
    routes = {_directions(move): move for move in position.legal_moves() if move.origin == origin}
    # No legal move begins another, so the first route to be complete is the move.
    directions: tuple[int, ...] = ()
    while directions not in routes:
        if not any(route[: len(directions)] == directions for route in routes):
            raise DamagedLinkError(_DAMAGED)
        directions += (fields.take(4),)
    return routes[directions]


def _directions(move: Move) -> tuple[int, ...]:
    """For each step or jump, 1 if it goes to White's right plus 2 if it goes up the board."""
    offsets = (offset(at, landing) for at, landing in pairwise(move.path))
    return tuple((files > 0) + 2 * (ranks > 0) for files, ranks in offsets)


def _seal(version: str, number: int) -> str:
    text = version + _spell(number)
    if len(text) > _MAX_LENGTH:
        raise LinkTooLongError(_TOO_LONG)
    return text + _checksum(text)


def _unseal(fragment: str, newest: str) -> tuple[str, int]:
    """The version and the number in a link that is whole, and no newer than this version."""
    # Mail wraps long lines, and the full stop of a sentence is easily copied too.
    whole = "".join(fragment.split()).lstrip("#").rstrip(".,;:!?)]>\"'")
    text, checksum = whole[:-_CHECK_LENGTH], whole[-_CHECK_LENGTH:]
    version = f"{newest[0]}[1-9]"
    is_whole = re.fullmatch(f"{version}[0-9A-Za-z]+", text) and _checksum(text) == checksum
    if re.match(version, whole) and whole[:2] > newest:
        raise NewerLinkError(_NEWER) if is_whole else DamagedLinkError(_NEWER_OR_DAMAGED)
    if not is_whole:
        raise DamagedLinkError(_DAMAGED)
    if len(text) > _MAX_LENGTH:
        raise LinkTooLongError(_PAST_LIMIT)
    number = 0
    for character in text[2:]:
        number = number * len(_ALPHABET) + _ALPHABET.index(character)
    return text[:2], number


def _spell(number: int) -> str:
    characters = []
    while number:
        number, digit = divmod(number, len(_ALPHABET))
        characters.append(_ALPHABET[digit])
    return "".join(reversed(characters))


def _checksum(text: str) -> str:
    return _spell(zlib.crc32(text.encode())).zfill(_CHECK_LENGTH)
