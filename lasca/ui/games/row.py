"""One game in a list: a picture, the players, and how it stands."""

from functools import lru_cache

from lasca.message import Message
from lasca.render.board import thumbnail
from lasca.render.markup import Content, Markup, classes, tag
from lasca.rules.errors import LascaError
from lasca.rules.outcome import Termination
from lasca.rules.position import Position
from lasca.storage.game_entry import Standing, Summary
from lasca.storage.game_search import names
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


def heading(game: Summary) -> str:
    if game.standing is Standing.ANALYSIS and "Event" in game.tags:
        return game.tags["Event"]
    return " – ".join(names(game))


def content(game: Summary, pattern: str, *more_facts: str) -> Content:
    seats, event, round_ = game.seats, game.tags.get("Event", ""), game.tags.get("Round")
    kinds = {"link": _("By link"), "online": _("Online")}
    facts = [
        words.date(game.tags.get("Date", "")),
        ngettext("{count} move", "{count} moves", (game.plies + 1) // 2),
        _("level {number}", number=seats.opposing_level.number)
        if seats and seats.opposing_level
        else "",
        kinds.get(seats.kind, "") if seats else "",
    ]
    occasion = [
        "" if event == heading(game) else event,
        round_ and _("Round {round}", round=round_),
    ]
    standing = _("Send your link") if game.is_unsent else say(STANDINGS[game.standing])
    if standing == heading(game):  # An analysis that has no name of its own.
        standing = ""
    is_live = game.is_unsent or game.standing is Standing.OWN_MOVE
    return [
        _thumbnail(game.fen, pattern, seats is not None and seats.flipped),
        tag(
            "span",
            tag("b", heading(game)),
            tag("span", _joined(standing, _ending(game)), class_=classes("standing", live=is_live)),
            tag("small", _unbroken(*facts, *more_facts)),
            tag("small", _joined(*occasion)) if any(occasion) else None,
        ),
    ]


def _joined(*facts: str | None) -> str:
    return " · ".join(filter(None, facts))


def _unbroken(*facts: str) -> Content:
    """A line may end between two facts, but not inside one."""
    spans = [tag("span", fact, class_="unbroken") for fact in facts if fact]
    return [[" · " if at else None, span] for at, span in enumerate(spans)]


def _ending(game: Summary) -> str:
    termination = game.termination or (game.result != "*" and _termination(game.pdn))
    return say(_ENDINGS[termination]) if termination and termination in _ENDINGS else ""


def _termination(text: str) -> Termination | None:
    """Some entries have it only in their PDN."""
    return next((each for each in Termination if f'\n[Termination "{each.value}"]' in text), None)


@lru_cache(maxsize=64)
def _thumbnail(fen: str, pattern: str, flipped: bool) -> Markup:
    try:
        return thumbnail(Position.from_fen(fen).columns, pattern, flipped)
    except LascaError:
        return thumbnail({}, pattern, flipped)
