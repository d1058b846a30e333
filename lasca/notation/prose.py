"""Telling headings and other prose from lines of moves, mistyped ones included."""

import re
from itertools import islice, pairwise

from lasca import Game, LascaError, Position
from lasca.notation import comments, dates, headings, moves, tags
from lasca.notation.headings import RESULT
from lasca.notation.moves import FILE, SEPARATOR
from lasca.notation.tags import ROSTER
from lasca.notation.tokens import SCORE, Token, tokens
from lasca.rules.board import SQUARES, offset

START = Position()
LINE_TO_JUDGE_BY = 2_000
TOKENS_TO_JUDGE_BY = 60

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
_REMNANT = re.compile(rf"(?=.*(?:{FILE}[1-7]|[１-７])).{{3,12}}", re.IGNORECASE)
_OF_MOVES = ("White", "Black", "number", "moves")
_RESULT = re.compile(
    rf"\W*?(?:(?:{RESULT})\W*?[:=,;|\t](.+)|(?:(?:{RESULT})\W+?)?({SCORE})\W*)", re.IGNORECASE
)
_PADDING = ' \t,;|"#*=_-\ufeff'


def length(line: str, position: Position, in_game: bool) -> int:
    """How much of the line is prose: none, all, or what stands before a game on it."""
    found = _significant(line)
    words = [token for token in found if _is_word(token, in_game)]
    played = [token for token in found if _is_move(token)]
    kinds = [token.kind for token in found]
    if kinds == ["move"] and not (played or in_game):
        return len(line)  # A time such as 19:30 only looks like a move.
    if kinds == ["remark"] and not _ALGEBRAIC_MOVE.search(line):
        return len(line)
    if not words:
        is_date = _DATE.search(line) and "move" not in kinds and not played
        is_year = _YEAR.fullmatch(line) and not legal_run(found, position)
        return len(line) if is_date or is_year else 0
    is_numbered = found[0].number is not None
    first, second, *_ = [*found[is_numbered:], None, None]
    if first in played and (is_numbered or second in played):
        return 0
    if first in words and (opening := _opening(found, words[-1], position)):
        return opening.start
    return 0 if played and len(played) + is_numbered > len(words) else len(line)


def has_moves(text: str) -> bool:
    return any(map(_is_move, tokens(text)))


def holds_game(text: str) -> bool:
    """Whether the text begins as a score does, with a move, and not with a word or a date."""
    found = [token for token in _significant(text) if token.kind not in ("comment", "number")]
    return bool(found) and (
        _is_move(found[0])
        and bool(legal_run(found[:1], START) or _ALGEBRAIC_MOVE.match(found[0].text))
    )


def may_hide_move(line: str) -> bool:
    if len(line) > LINE_TO_JUDGE_BY or _ALGEBRAIC_MOVE.search(line):
        return True
    found = _significant(line)
    remnants = (token.kind == "word" and _REMNANT.fullmatch(token.text) for token in found)
    return [token.kind for token in found] == ["move"] or any(map(_is_move, found)) or any(remnants)


def number_in(line: str) -> int | None:
    """The number that the line begins with, which may be a move's."""
    return next((token.number for token in _significant(line)), None)


def result_in(line: str) -> str:
    """What a line such as `Result: 1-0` or `1-0` gives as the result."""
    found = len(line) < 200 and not _ALGEBRAIC_MOVE.search(line) and _RESULT.fullmatch(line)
    return ((found[1] or found[2]).strip(_PADDING) or "*") if found else ""


def field_in(line: str) -> tuple[str, str] | None:
    """The tag that a line such as `White: Ada` sets, or a line that is only a day's date."""
    if (found := dates.readings(line)) and "?" not in found[0]:
        return "Date", line
    parts = re.fullmatch(r"([^:=,;\t]+)[:=,;\t](.+)|(\w+)\s(\d{1,3})", line)
    name, text = (part.strip(_PADDING) for part in parts.groups() if part) if parts else ("", "")
    is_field = (name := headings.meaning(name)) in (["Round"] if parts and parts[3] else ROSTER)
    return (name, text) if is_field and text else None


def entitle(game: Game, lines: list[str]) -> None:
    """Keep the lines above a game: fields as tags, another as the event, and the rest as notes."""
    notes = []
    for line in sorted(
        comments.take_commands(lines, game.root), key=lambda line: not field_in(line)
    ):
        name, text = field_in(line) or ("Event", line)
        if name in game.tags:
            notes.append(line)
        else:
            tags.put(game, name, text)
    game.root.comment = "\n".join(filter(None, [*notes, game.root.comment]))


def tidied(lines: list[str]) -> list[str]:
    """The lines without results, empty cells, rules and the headings of tables."""
    trimmed = (line.strip().strip(_PADDING).rstrip(":") for line in lines if not result_in(line))
    return [line for line in trimmed if not _heads_moves(line)]


def _heads_moves(line: str) -> bool:
    """Whether the line has no words but those above a table of moves."""
    words = (word[0] for word in re.finditer(r"\w+", line))
    return bool(re.fullmatch("sep(=.)?", line)) or all(
        headings.meaning(word) in _OF_MOVES for word in words
    )


def legal_run(run: list[Token], position: Position) -> int:
    """How many of the moves can be played, one after another."""
    for count, token in enumerate(run):
        try:
            position = position.play(moves.read(token.text, position))
        except LascaError:
            return count
    return len(run)


def are_games(paragraphs: list[list[Token]], position: Position) -> bool:
    """Whether all the moves are legal from the position, if any paragraph may begin a new game."""
    standing = {position}
    for count, paragraph in enumerate(paragraphs):
        if count and standing and len(paragraph) > 1:
            standing.add(START)
        for token in paragraph:
            standing = {
                each.play(moves.read(token.text, each))
                for each in standing
                if legal_run([token], each)
            }
    return bool(standing)


def _significant(line: str) -> list[Token]:
    undated = tokens(_DATE.sub(lambda date: " " * len(date[0]), line))
    found = (token for token in undated if token.kind not in ("filler", "mark", "open"))
    return list(islice(found, TOKENS_TO_JUDGE_BY))


def _is_word(token: Token, in_game: bool) -> bool:
    if token.kind in ("ending", "remark"):
        return not in_game
    has_letters = re.search(r"[^\W\d_]{2}|[^\x00-\u052f\W]", token.text)
    return token.kind == "word" and bool(has_letters) and not _SLIP.fullmatch(token.text)


def _is_move(token: Token) -> bool:
    """Whether the token could be a move on some board, which `3-4` in `Round 3-4` could not."""
    if token.kind != "move":
        return token.kind == "word" and bool(_SLIP.fullmatch(token.text))
    numbers = [int(number) for number in re.findall("[0-9]+", token.text)]
    if not token.text[0].isdigit() or not all(1 <= number <= len(SQUARES) for number in numbers):
        return not token.text[0].isdigit()
    hops = [offset(SQUARES[at - 1], SQUARES[to - 1]) for at, to in pairwise(numbers)]
    return all(abs(files) == abs(ranks) or files % 4 == ranks % 4 == 0 for files, ranks in hops)


def _opening(found: list[Token], last_word: Token, position: Position) -> Token | None:
    """The first token of a game that shares its line with a title: `Game 2: 1. c3-d4 e5xc3`."""
    played = [token for token in found if _is_move(token)]
    # `Hague opening (c3-b4 a5xc3)` only names its moves.
    if len(played) < 2 or played[0].start < last_word.start or found[-1].kind == "close":
        return None
    before, anew = found[found.index(played[0]) - 1], legal_run(played[:4], START)
    if before.text in ("1.", "1)"):
        return before
    if before.text.endswith(":"):
        return played[0] if position == START or anew > legal_run(played[:4], position) else None
    return played[0] if anew >= 2 else None
