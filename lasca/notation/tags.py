"""A game's tags, and those that only restate its start and its outcome."""

import re

from lasca.notation import escapes
from lasca.rules import fen
from lasca.rules.board import Color
from lasca.rules.errors import LascaError, quoted
from lasca.rules.game import Game
from lasca.rules.outcome import Outcome, Termination

# The tags that every game has, with what stands in them when nothing is known.
ROSTER = {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?", "White": "?", "Black": "?"}
STRUCTURAL = ("Result", "Variant", "SetUp", "FEN", "Termination")
WINNERS = {"1-0": Color.WHITE, "0-1": Color.BLACK, "1/2-1/2": None}

_KNOWN = {name.lower(): name for name in (*ROSTER, *STRUCTURAL)}
_SCORES = {"10": "1-0", "20": "1-0", "01": "0-1", "02": "0-1", "11": "1/2-1/2"}
_BY_THE_RULES = (
    Termination.CAPTURED,
    Termination.BLOCKED,
    Termination.REPETITION,
    Termination.NO_PROGRESS,
)


def write(game: Game) -> list[str]:
    own = {_name(name): text for name, text in game.tags.items()}
    outcome, start = game.outcome, game.start.fen()
    tags = {name: own.get(name, unknown) for name, unknown in ROSTER.items()}
    tags |= {"Result": outcome.result if outcome else "*", "Variant": "Lasca"}
    if start != fen.START:
        tags["FEN"] = start
    if outcome:
        tags["Termination"] = outcome.termination.value
    tags |= {name: text for name, text in own.items() if name not in STRUCTURAL}
    return [f'[{name} "{escapes.write_tag(text)}"]' for name, text in tags.items()]


def read(token: str) -> tuple[str, str]:
    """The name and the text of a tag token."""
    name, quoted_text = re.split(r"\b", token[1:-1].strip(), maxsplit=2)[1:]
    return _name(name), escapes.read_tag(quoted_text.strip()[1:-1])


def name_in(token: str) -> str:
    """The name of a tag token in lower case, whether or not PDN allows it."""
    return str(re.findall(r"\w+", token)[0]).lower()


def is_placeholder(name: str, text: str) -> bool:
    return name in ROSTER and text in ("?", ROSTER[name])


def read_result(text: str) -> str | None:
    """`1-0`, `0-1` or `1/2-1/2`, from any way of writing a score."""
    if re.search("1/2|½|0[.,]5|draw", text.lower()):
        return "1/2-1/2"
    return _SCORES.get(re.sub(r"\W", "", text))


def declare(game: Game, result: str, reason: Termination | None) -> None:
    """Record a result, unless the last position already shows it."""
    winner, shown = WINNERS[result], game.end.outcome
    if shown and shown.winner is winner and reason in (None, *_BY_THE_RULES):
        return
    if reason is None or reason in _BY_THE_RULES or not is_possible(Outcome(reason, winner)):
        reason = Termination.UNSTATED
    game.declared = Outcome(reason, winner)


def is_possible(declared: Outcome) -> bool:
    if declared.winner:
        return declared.termination is not Termination.AGREEMENT
    return declared.termination not in (Termination.RESIGNATION, Termination.TIME)


def _name(name: str) -> str:
    if not re.fullmatch("[A-Za-z][A-Za-z0-9_]*", name):
        raise LascaError(f"{quoted(name)} cannot name a tag: use A to Z, then digits or _ too.")
    return _KNOWN.get(name.lower(), name[0].upper() + name[1:])
