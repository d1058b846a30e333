"""The guide's facts in words. A sentence has no figure or move that is not filled in from them."""

from typing import NamedTuple

from lasca.engine.book import shipped_book
from lasca.message import AllOf
from lasca.rules.board import Color
from lasca.text import moves
from lasca.text.language import _, ngettext, say
from lasca.ui.openings.theory import TRAP_LEFT, TRAP_LOSS, Choice, Theory, Trap


class Article(NamedTuple):
    title: str
    text: str
    choices: list[Choice]  # Each can be played through. The diagram is after the first.


class Chapter(NamedTuple):
    title: str
    text: str
    articles: list[Article]


def chapters(theory: Theory) -> list[Chapter]:
    firsts, sample = theory.first_moves, theory.sample
    defences = zip(firsts, theory.defences, strict=True)
    return [
        Chapter(
            _("The three first moves"),
            _(
                "White has six first moves, and each is the mirror image of another, so there are"
                " just three to know. Each offers a man, and Black must take him."
            ),
            [_first_move(first) for first in firsts],
        ),
        Chapter(
            _("Black’s best defences"),
            _("These are Black’s first real choices, when White follows the book."),
            [_defence(first, choices) for first, choices in defences if choices],
        ),
        Chapter(
            _("The commonest traps"),
            ngettext(
                "We have no games of people to count, so the computer’s levels {levels}, which see"
                " only a short way, played {count} opening. These are the moves that they played"
                " most, of those that give away {loss}% or more and leave {left}% or less.",
                "We have no games of people to count, so the computer’s levels {levels}, which see"
                " only a short way, played {count} openings. These are the moves that they played"
                " most, of those that give away {loss}% or more and leave {left}% or less.",
                sample.games,
                levels=AllOf(sample.levels),
                loss=moves.percent(TRAP_LOSS),
                left=moves.percent(TRAP_LEFT),
            ),
            [_trap(trap, sample.games) for trap in theory.traps],
        ),
    ]


def certainty(guide: list[Chapter]) -> list[str]:
    """What is proved in the guide, and what is only estimated."""
    choices = [each for part in guide for article in part.articles for each in article.choices]
    proved = _("No percentage on this page is proved.")
    if any(choice.entry.proved or choice.best.proved for choice in choices):
        proved = _("A percentage is proved only if it is 0% or 100%, which is a forced win.")
    return [
        _("What a trap is said to allow or to miss is proved from the rules."),
        proved,
        ngettext(
            "What is not proved is the engine’s estimate, from a book of {count} position that"
            " it has searched. A deeper search can change a figure, and even a best move.",
            "What is not proved is the engine’s estimate, from a book of {count} positions that"
            " it has searched. A deeper search can change a figure, and even a best move.",
            len(shipped_book()),
        ),
    ]


def _first_move(choice: Choice) -> Article:
    entry, percent = choice.entry, moves.percent(choice.entry.chances)
    if entry is choice.best:
        text = _("The book’s first choice. It gives White {percent}%.", percent=percent)
    else:
        text = _(
            "It gives White {percent}%, where {best} gives {more}%.",
            percent=percent,
            best=choice.best.move,
            more=moves.percent(choice.best.chances),
        )
    mirror = _("On the other wing it is {move}.", move=entry.mirror)
    depth = ngettext(
        "The book follows its main line for {count} move.",
        "The book follows its main line for {count} moves.",
        (entry.depth + 1) // 2,
    )
    return Article(_named(choice), f"{text} {mirror} {depth}", [choice])


def _defence(first: Choice, choices: list[Choice]) -> Article:
    best = choices[0].entry
    text = _(
        "After {line}, the book’s choice is {move}, which gives Black {percent}%.",
        line=_way_to(choices[0]),
        move=best.move,
        percent=moves.percent(best.chances),
    )
    title = _("Against {move}", move=_numbered(first))
    if best.opening and best.opening != first.entry.opening:
        title = _("Against {move}: {opening}", move=_numbered(first), opening=best.opening.label)
    return Article(title, text, choices)


def _trap(trap: Trap, games: int) -> Article:
    choice = trap.choice
    places = {
        "line": _way_to(choice),
        "percent": moves.percent(choice.entry.chances),
        "best": choice.best.move,
        "more": moves.percent(choice.best.chances),
    }
    if choice.node.position.turn is Color.WHITE:
        cost = _(
            "After {line}, this leaves White {percent}%, where {best} keeps {more}%.", **places
        )
    else:
        cost = _(
            "After {line}, this leaves Black {percent}%, where {best} keeps {more}%.", **places
        )
    how_often = ngettext(
        "It was played in {count} of those {games} openings.",
        "It was played in {count} of those {games} openings.",
        trap.games,
        games=games,
    )
    right = Choice(choice.node, choice.best, choice.best)
    return Article(f"{_numbered(choice)}?", f"{cost} {how_often}", [choice, right])


def _named(choice: Choice) -> str:
    if opening := choice.entry.opening:
        return _("{move}: {opening}", move=_numbered(choice), opening=opening.label)
    return _numbered(choice)


def _numbered(choice: Choice) -> str:
    return say(moves.numbered(choice.after))


def _way_to(choice: Choice) -> str:
    return " ".join(moves.line(0, choice.node.moves()))
