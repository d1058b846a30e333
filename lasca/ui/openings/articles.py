"""The guide's facts in words. Every percentage and move in a sentence comes from those facts."""

from typing import NamedTuple

from lasca.engine.book import shipped_book
from lasca.message import AllOf
from lasca.text import moves
from lasca.text.language import _, ngettext, say
from lasca.ui.openings.theory import Choice, Theory, Trap


class Article(NamedTuple):
    title: str
    text: str
    choices: list[Choice]  # The lines to play through. The diagram is drawn after the first move.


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
                " only three to know. After each one, Black must capture a man."
            ),
            [_first_move(first) for first in firsts],
        ),
        Chapter(
            _("Black’s best defences"),
            _("These are Black’s first real choices, when White plays the best moves."),
            [_defence(first, choices) for first, choices in defences if choices],
        ),
        Chapter(
            _("The most common traps"),
            ngettext(
                "Each of these moves is proved to lose. We have no games of people to count, so the"
                " computer’s levels {levels} played {count} game. They made these mistakes most.",
                "Each of these moves is proved to lose. We have no games of people to count, so the"
                " computer’s levels {levels} played {count} games. They made these mistakes most.",
                sample.games,
                levels=AllOf(sample.levels),
            ),
            [_trap(trap, sample.games) for trap in theory.traps],
        ),
    ]


def certainty() -> list[str]:
    """What is proved in the guide, and what is only estimated."""
    return [
        _(
            "“Loses by force” is proved: a program has checked a winning answer to every defence,"
            " up to the end of the game."
        ),
        ngettext(
            "A percentage is the computer’s estimate, from a book of {count} position that it has"
            " searched. A deeper search can change a percentage, and even a best move.",
            "A percentage is the computer’s estimate, from a book of {count} positions that it has"
            " searched. A deeper search can change a percentage, and even a best move.",
            len(shipped_book()),
        ),
    ]


def _first_move(choice: Choice) -> Article:
    entry, percent = choice.entry, moves.percent(choice.entry.chances)
    if entry.winner:
        text = _("{side} wins by force.", side=entry.winner)
    elif entry is choice.best:
        text = _(
            "This is the best first move. White’s winning chances are {percent}%.", percent=percent
        )
    else:
        text = _(
            "White’s winning chances are {percent}%. After {best} they are {more}%.",
            percent=percent,
            best=choice.best.move,
            more=moves.percent(choice.best.chances),
        )
    mirror = _("Its mirror image is {move}.", move=entry.mirror)
    depth = ngettext(
        "The book follows its main line for {count} move.",
        "The book follows its main line for {count} moves.",
        (entry.depth + 1) // 2,
    )
    return Article(_named(choice), f"{text} {mirror} {depth}", [choice])


def _defence(first: Choice, choices: list[Choice]) -> Article:
    best = choices[0].entry
    text = _(
        "After {line}, the best move is {move}. Black’s winning chances are {percent}%.",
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
    cost = _(
        "After {line}, this move loses by force. With {best}, the winning chances are {percent}%.",
        line=_way_to(choice),
        best=choice.best.move,
        percent=moves.percent(choice.best.chances),
    )
    if choice.best.proved:
        cost = _(
            "After {line}, this move loses by force, but {best} wins by force.",
            line=_way_to(choice),
            best=choice.best.move,
        )
    how_often = ngettext(
        "It was played in {count} of the {games} games.",
        "It was played in {count} of the {games} games.",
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
