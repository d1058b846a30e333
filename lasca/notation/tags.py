"""A game's tags, and those that only restate its start and its outcome."""

import re

from lasca import Color, Game, Outcome, Termination
from lasca.message import Message
from lasca.notation import comments, dates, endings
from lasca.notation.endings import ENDING
from lasca.notation.errors import about
from lasca.notation.tokens import HALF, SCORE
from lasca.rules import fen

# The tags that every game has, with what stands in them when nothing is known.
ROSTER = {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?", "White": "?", "Black": "?"}
STRUCTURAL = ("Result", "Variant", "SetUp", "FEN", "FirstMove", "Termination")
WINNERS = {"1-0": Color.WHITE, "0-1": Color.BLACK, "1/2-1/2": None}

_KNOWN = {name.lower(): name for name in (*ROSTER, *STRUCTURAL, "GameType")}
_SCORES = {"10": "1-0", "20": "1-0", "01": "0-1", "02": "0-1", "11": "1/2-1/2"}
_DECLARED = (Termination.RESIGNATION, Termination.TIME, Termination.AGREEMENT, Termination.UNSTATED)


def write(game: Game) -> list[str]:
    """The game's tags, one a line."""
    own = {checked(str(name)): str(text) for name, text in game.tags.items()}
    outcome, start = game.outcome, game.start.fen()
    tags = {name: own.get(name, unknown) for name, unknown in ROSTER.items()}
    tags |= {"Result": outcome.result if outcome else "*", "Variant": "Lasca"}
    if start != fen.START:
        tags["FEN"] = start
    if (first := game.root.ply // 2 + 1) > 1:
        tags["FirstMove"] = str(first)
    if outcome:
        tags["Termination"] = outcome.termination.value
    tags |= {name: text for name, text in own.items() if name not in STRUCTURAL}
    return [line(name, text) for name, text in tags.items()]


def line(name: str, text: str) -> str:
    return f'[{name} "{_escaped(text)}"]'


def read(token: str) -> tuple[str, str]:
    """The name and the text of a tag token."""
    name, quoted_text = re.split(r"\b", token[1:-1].strip(), maxsplit=2)[1:]
    text = quoted_text.strip()[1:-1]
    return _capitalized(name), re.sub(r'\\(?:u([0-9a-f]{4})|(["\\]))', _unescaped, text)


def put(game: Game, name: str, text: str) -> None:
    """Set a tag. A date goes into PDN's form, and a time of day after it into a tag of its own."""
    if name == "Date" and (date := dates.normal(text)) != text:
        if time := dates.time_in(text):
            game.tags.setdefault("Time", time)
        text = date
    game.tags[name] = text


def is_placeholder(name: str, text: str) -> bool:
    return name in ROSTER and text in ("?", ROSTER[name])


def read_result(text: str) -> str | None:
    """The result as `1-0`, `0-1` or `1/2-1/2`, from any way of writing it in lower case."""
    if re.match(HALF, text) or endings.is_draw(text):
        return "1/2-1/2"
    if forfeit := re.fullmatch(r"(\+) ?[:/]? ?[-–]|[-–] ?[:/]? ?\+", text):
        return "1-0" if forfeit[1] else "0-1"
    found = re.match(r"(\d)\W+(\d)(?![\d½]|[.,]\d)", text)
    return _SCORES.get(found[1] + found[2]) if found else None


def is_plain_result(text: str) -> bool:
    """Whether a result says no more than who won and why. `0-0` and `6-4` say more."""
    return bool(re.fullmatch(rf"(?:(?!0\W+0){SCORE}|{ENDING}|{HALF})?[^\w+]*", text))


def declare(game: Game, result: str, reason: Termination | None) -> None:
    """Record a result, unless the last position already shows it."""
    winner, shown = WINNERS[result], game.end.outcome
    if shown and shown.winner is winner and reason not in _DECLARED:
        return
    # Only a draw is agreed, and only a loss comes of resigning or of the clock.
    fits = (Termination.RESIGNATION, Termination.TIME) if winner else (Termination.AGREEMENT,)
    game.declared = Outcome(reason if reason and reason in fits else Termination.UNSTATED, winner)


def checked(name: str) -> str:
    """The name as PDN spells it. It raises a LascaError if PDN allows no such name."""
    if not re.fullmatch("[A-Za-z][A-Za-z0-9_]*", name):
        raise about(Message("{text} cannot name a tag. Use only A to Z, digits and _."), name)
    return _capitalized(name)


def _escaped(text: str) -> str:
    return comments.escape(rf"{comments.UNSAFE}|\n", re.sub(r'["\\]', r"\\\g<0>", text))


def _unescaped(found: re.Match[str]) -> str:
    return found[2] or chr(int(found[1], 16))


def _capitalized(name: str) -> str:
    return _KNOWN.get(name.lower(), name[0].upper() + name[1:])
