"""Telling titles and other prose from lines of moves, mistyped ones included."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice, pairwise

from lasca.notation import moves
from lasca.notation.moves import SEPARATOR
from lasca.notation.tags import ROSTER
from lasca.notation.tokens import Token, tokens
from lasca.rules.board import SQUARES, offset
from lasca.rules.errors import LascaError
from lasca.rules.game import Game
from lasca.rules.position import Position

_TOKENS_TO_JUDGE_BY = 60
_DATE = re.compile(
    r"(?<![\w.:/-])(?:\d{4}[./-]\d\d?(?:[./-]\d\d?)?|\d\d?(?:[./-]|\. )\d\d?(?:[./-]|\. )\d{4}"
    r"|\d\d?([./])\d\d?\1\d\d|\d\d?-\d\d?-(?:2[6-9]|[3-9]\d))(?![\w-])(?:,? \d\d?:\d\d(?::\d\d)?)?"
)
_YEAR = re.compile(r"\W*(?:1[89]|20)\d\d(?:[/-]\d{2,4})?\W*")
_ALGEBRAIC_MOVE = re.compile(rf"(?<![^\W\d])[a-g]\d ?{SEPARATOR}? ?[a-g]\d\b", re.IGNORECASE)
# What is left of a move after a slip of the finger.
_SLIP = re.compile(
    rf"\w?[a-g]\d(?:{SEPARATOR}|[a-z]|\W?\w?\d)\S{{0,12}}|\S{{0,3}}{SEPARATOR}[a-g]\d\S{{0,12}}"
    rf"|\d\d?{SEPARATOR}\w{{0,2}}|\w\w?{SEPARATOR}\d\d?"
    r"|\d\d?-[a-z]{3}|[a-z]{3}-\d\d?",  # A spreadsheet turns 9-13 into Sep-13.
    re.IGNORECASE,
)
_REMNANT = re.compile(r"(?=.*(?:[a-gA-Gасе][1-7]|[１-７])).{3,12}")
_TABLE_HEADING = re.compile(r"(?:\W|\b(?:white|black|moves?|no|nr|number|turn|ply)\b)*+|sep=.?")
_PADDING = ' \t,;|"#*=_-\ufeff'


@dataclass(frozen=True, slots=True)
class Prose:
    text: str
    number: int | None  # The number that it begins with, which may be a move's.
    has_move: bool
    heads_game: bool = False  # A game begins after it, on the same line.


def find(line: str, position: Position, in_game: bool) -> Prose | None:
    """The prose with which a line begins: all of it, or what stands before a game on it."""
    undated = _DATE.sub(lambda date: " " * len(date[0]), line)
    found = list(islice(_significant(undated), _TOKENS_TO_JUDGE_BY))
    words = [token for token in found if _is_word(token, in_game)]
    played = [token for token in found if _is_move(token)]
    number = number_of(found[0]) if found else None
    kinds = [token.kind for token in found]
    if kinds == ["move"] and not (played or in_game):
        return Prose(line, None, True)  # Such as 19:30.
    if kinds == ["remark"] and not _ALGEBRAIC_MOVE.search(line):
        return Prose(line, None, False)
    if not words:
        is_date = undated != line and all(token.kind != "move" for token in found) and not played
        is_year = _YEAR.fullmatch(line) and not legal_run(found, position)
        return Prose(line, number, False) if is_date or is_year else None
    first, second, *_ = [*found[number is not None :], None, None]
    if first in played and (number is not None or second in played):
        return None
    if first in words and (opening := _opening(found, words[-1], position)):
        return Prose(line[: opening.start], number, False, heads_game=True)
    if len(played) + (number is not None) > len(words) and played:
        return None
    remnants = [word for word in words if _REMNANT.fullmatch(word.text)]
    return Prose(line, number, bool(played or remnants or _ALGEBRAIC_MOVE.search(line)))


def has_moves(text: str) -> bool:
    return any(map(_is_move, tokens(text)))


def number_of(token: Token) -> int | None:
    """The move number that the token is, or may be."""
    if token.kind == "number" or (token.kind == "digits" and len(token.text) <= 4):
        return int(re.findall("[0-9]+", token.text)[0])
    return None


def opens_game(run: list[Token], otherwise: Position | None, least: int) -> bool:
    """Whether so many moves are legal from the start, and fewer in the other position.

    With no other position to try, all must be legal.
    """
    length = legal_run(run, _start())
    if length < least:
        return False
    return length > legal_run(run, otherwise) if otherwise else length == len(run)


def entitle(game: Game, titles: list[str]) -> None:
    """Keep the lines above a game: `White: Ada` as that tag, one as the event, others as notes."""
    notes = []
    for title in tidied(titles):
        name, colon, text = title.partition(":")
        if not (colon and name.capitalize() in ROSTER and text.strip(_PADDING)):
            name, text = "Event", title
        if name.capitalize() in game.tags:
            notes.append(title)
        else:
            game.tags[name.capitalize()] = text.strip(_PADDING)
    game.root.comment = "\n".join(filter(None, [*notes, game.root.comment]))


def tidied(lines: list[str]) -> list[str]:
    """The lines without empty cells, rules and the headings of tables."""
    trimmed = (line.strip().strip(_PADDING).rstrip(":") for line in lines)
    return [line for line in trimmed if not _TABLE_HEADING.fullmatch(line.lower())]


@cache
def _start() -> Position:
    return Position()


def _significant(line: str) -> Iterator[Token]:
    return (token for token in tokens(line) if token.kind not in ("filler", "dots", "mark", "open"))


def _is_word(token: Token, in_game: bool) -> bool:
    if token.kind in ("ending", "remark"):
        return not in_game
    has_letters = re.search(r"[^\W\d_]{2}|[^\x00-\u052f\W]", token.text)
    return token.kind == "word" and bool(has_letters) and not _SLIP.fullmatch(token.text)


def _is_move(token: Token) -> bool:
    """Whether it could be a move on some board, which `3-4` in `Round 3-4` could not."""
    if token.kind != "move":
        return token.kind == "word" and bool(_SLIP.fullmatch(token.text))
    if not token.text[0].isdigit():
        return True
    numbers = [int(number) for number in re.findall("[0-9]+", token.text)]
    if not all(1 <= number <= len(SQUARES) for number in numbers):
        return False
    hops = [offset(SQUARES[at - 1], SQUARES[to - 1]) for at, to in pairwise(numbers)]
    return all(abs(files) == abs(ranks) or files % 4 == ranks % 4 == 0 for files, ranks in hops)


def _opening(found: list[Token], last_word: Token, position: Position) -> Token | None:
    """The first token of a game that shares its line with a title: `Game 2: 1. c3-d4 e5xc3`."""
    played = [token for token in found if _is_move(token)]
    # `Hague opening (c3-b4 a5xc3)` only names its moves.
    if len(played) < 2 or played[0].start < last_word.start or found[-1].kind == "close":
        return None
    before = found[found.index(played[0]) - 1]
    if before.text in ("1.", "1)"):
        return before
    if before.text.endswith(":"):
        is_game = position == _start() or opens_game(played[:4], position, least=1)
    else:
        is_game = legal_run(played[:2], _start()) == 2
    return played[0] if is_game else None


def legal_run(run: list[Token], position: Position) -> int:
    """How many of the moves can be played, one after another."""
    for count, token in enumerate(run):
        try:
            position = position.play(moves.read(token.text, position))
        except LascaError:
            return count
    return len(run)
