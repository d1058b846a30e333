"""What is said above and below a published game."""

from lasca.message import isolated
from lasca.render.markup import Markup, tag
from lasca.rules.board import Color
from lasca.rules.game import Game
from lasca.rules.outcome import Termination
from lasca.text import game as words
from lasca.text.language import _


def title(game: Game) -> str:
    white, black = _tag(game, "White"), _tag(game, "Black")
    if white or black:
        return _("{white} – {black}", white=white or Color.WHITE, black=black or Color.BLACK)
    return _tag(game, "Event") or _("A game of Lasca")


def heading(game: Game) -> Markup:
    name, event = title(game), _tag(game, "Event")
    number, annotator = _tag(game, "Round"), _tag(game, "Annotator")
    details = [
        "" if event == name else event,
        number and _("Round {number}", number=number),
        _tag(game, "Site"),
        words.date(_tag(game, "Date")),
        annotator and _("Notes by {name}", name=annotator),
    ]
    line = " · ".join(map(isolated, filter(None, details)))
    return tag("header", tag("h1", name), tag("p", line) if line else None)


def ending(game: Game) -> Markup | None:
    if not (outcome := game.outcome):
        note = _tag(game, "ResultNote")  # A result such as 6-4, which names no winner.
        return tag("p", tag("b", note), class_="ending") if note else None
    is_stated = outcome.termination is not Termination.UNSTATED
    return tag(
        "p",
        tag("b", outcome.result.replace("1/2", "½").replace("-", "–")),
        " ",
        words.reason(outcome) if is_stated else words.result(outcome),
        class_="ending",
    )


def _tag(game: Game, name: str) -> str:
    """A tag's text, unless that is PDN's way of saying that nothing is known."""
    text = game.tags.get(name, "")
    return text if text.strip("?.- ") else ""
