"""One game in a list: a picture, the players, and how it stands."""

from functools import lru_cache
from typing import NamedTuple

from lasca.message import Message, isolated
from lasca.render.board import thumbnail
from lasca.render.markup import Content, Markup, classes, tag
from lasca.rules.errors import LascaError
from lasca.rules.outcome import Termination
from lasca.rules.position import Position
from lasca.storage.game_entry import Standing, Summary
from lasca.storage.game_heading import heading
from lasca.text import game as words
from lasca.text.language import _, ngettext, say

STANDINGS = {
    Standing.WON: Message("Won"),
    Standing.LOST: Message("Lost"),
    Standing.DRAWN: Message("Drawn"),
    Standing.WHITE_WON: Message("White won"),
    Standing.BLACK_WON: Message("Black won"),
    Standing.OWN_MOVE: Message("Your move"),
    Standing.THEIR_MOVE: Message("Their move"),
    Standing.UNFINISHED: Message("Unfinished"),
    Standing.ANALYSIS: Message("Analysis"),
}
_ENDINGS = {
    Termination.CAPTURED: Message("All men captured"),
    Termination.BLOCKED: Message("No move left"),
    Termination.RESIGNATION: Message("By resignation"),
    Termination.TIME: Message("On time"),
    Termination.AGREEMENT: Message("By agreement"),
    Termination.REPETITION: Message("By repetition"),
    Termination.NO_PROGRESS: Message("By the fifty-move rule"),
}


class RowWords(NamedTuple):
    """The words of a game's row, line by line."""

    heading: str
    state: list[str]
    facts: list[str]
    occasion: list[str]

    @classmethod
    def of(cls, game: Summary) -> "RowWords":
        seats, event, round_ = game.seats, game.tags.get("Event", ""), game.tags.get("Round")
        level, title = seats and seats.opposing_level, heading(game)
        kinds = {"link": _("By link"), "online": _("Online") if game.own_color else _("Watched")}
        standing = _("Send your link") if game.is_unsent else say(STANDINGS[game.standing])
        facts = [
            words.date(game.tags.get("Date", "")),
            ngettext("{count} move", "{count} moves", (game.plies + 1) // 2),
            _("level {number}", number=level.number) if level else "",
            kinds.get(seats.kind, "") if seats else "",
        ]
        occasion = [
            "" if event == title else event,
            _("Round {round}", round=round_) if round_ else "",
        ]
        return cls(title, ["" if standing == title else standing, _ending(game)], facts, occasion)


def searched(game: Summary) -> list[str]:
    """The texts that a search looks through: all that the row says, and the date in figures."""
    row = RowWords.of(game)
    return [row.heading, *row.state, *row.facts, *row.occasion, game.tags.get("Date", "")]


def content(game: Summary, pattern: str, *more_facts: str) -> Content:
    row, is_live = RowWords.of(game), game.is_unsent or game.standing is Standing.OWN_MOVE
    return [
        _thumbnail(game.fen, pattern, game.seats is not None and game.seats.flipped),
        tag(
            "span",
            tag("b", row.heading),
            tag("span", _joined(*row.state), class_=classes("standing", live=is_live)),
            tag("small", _unbroken(*row.facts, *more_facts)),
            tag("small", _joined(*row.occasion)) if any(row.occasion) else None,
        ),
    ]


def _joined(*facts: str) -> str:
    return " · ".join(isolated(fact) for fact in facts if fact)


def _unbroken(*facts: str) -> Content:
    """The facts in a row, which may wrap between two of them but not inside one."""
    spans = [tag("span", fact, class_="unbroken") for fact in facts if fact]
    return [[" · " if at else None, span] for at, span in enumerate(spans)]


def _ending(game: Summary) -> str:
    termination = game.termination or (game.result != "*" and _termination(game.pdn))
    return say(_ENDINGS[termination]) if termination and termination in _ENDINGS else ""


def _termination(text: str) -> Termination | None:
    """How the game ended, from its PDN. Older entries say so nowhere else."""
    return next((each for each in Termination if f'\n[Termination "{each.value}"]' in text), None)


@lru_cache(maxsize=64)
def _thumbnail(fen: str, pattern: str, flipped: bool) -> Markup:
    try:
        return thumbnail(Position.from_fen(fen).columns, pattern, flipped)
    except LascaError:
        return thumbnail({}, pattern, flipped)
