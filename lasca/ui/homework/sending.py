"""How a set travels: as a link or a file, on paper, and back as a result."""

import re
from contextlib import suppress

from lasca.coach.homework import NUMBER_TAG, read_set, write_set
from lasca.message import Message
from lasca.notation import link
from lasca.notation.decoding import decode
from lasca.notation.errors import LinkTooLongError
from lasca.publish.sheets import Problem, sheets
from lasca.render.markup import Markup
from lasca.rules.errors import LascaError
from lasca.storage.homework import ExerciseSet, ExerciseSets, Help
from lasca.text.language import _, ngettext
from lasca.ui.context import Context

HOME = "/exercises"
OUTCOMES = {
    Help.NONE: Message("Solved"),
    Help.HINT: Message("Solved with help"),
    Help.SECOND_TRY: Message("Solved after a mistake"),
    Help.SOLUTION: Message("Not solved"),
}

_VERSION = "X1"
_LINK = re.compile(rf"#{HOME}/(X[0-9A-Za-z]*)")
_NUMBERED = re.compile(rf'\[\s*{NUMBER_TAG}\s+"\d+"\s*\]')


def title_of(exercises: ExerciseSet) -> str:
    return exercises.title.strip() or _("Lasca exercises")


def as_pdn(exercises: ExerciseSet) -> str:
    return write_set(exercises.title.strip(), exercises.assignments)


def as_link(context: Context, exercises: ExerciseSet) -> str:
    """The set's link, or an empty string if the set is too long for one."""
    with suppress(LinkTooLongError):
        return f"{context.host.address}#{HOME}/{link.write_text(_VERSION, as_pdn(exercises))}"
    return ""


def on_paper(exercises: ExerciseSet) -> Markup:
    problems = [
        Problem(each.position, each.task or _("Find the best move."), each.answers.right)
        for each in exercises.assignments
    ]
    return sheets(problems, title_of(exercises))


def result(exercises: ExerciseSet, name: str) -> str:
    """A few lines that tell the author how a finished set went."""
    helps = {number: exercises.effort(number).help for number in exercises.numbers}
    score = ngettext(
        "{solved} of {count} solved at the first try.",
        "{solved} of {count} solved at the first try.",
        len(helps),
        solved=list(helps.values()).count(Help.NONE),
    )
    lines = [" – ".join(filter(None, [name.strip(), title_of(exercises)])), score]
    lines += [
        _("Exercise {number}: {outcome}", number=number, outcome=OUTCOMES[level])
        for number, level in helps.items()
        if level is not Help.NONE
    ]
    return "\n".join(lines)


def is_link(argument: str) -> bool:
    return argument.startswith(_VERSION[0])


def receive_link(context: Context, fragment: str) -> str:
    """Keep the set in a link, and return the route at which its solver goes on."""
    return _receive(context, link.read_text(_VERSION, fragment))


def take_sets(
    context: Context, sources: list[tuple[str, str | bytes]]
) -> list[tuple[str, str | bytes]]:
    """Keep the sets among imported files and texts, and return the others, which are games.

    If there are no others, the last set opens. A set must not be imported as games, because those
    would show the answers.
    """
    others, route = [], ""
    for source in sources:
        try:
            if found := _receive_if_set(context, source[1]):
                route = found
            else:
                others.append(source)
        except LascaError as error:
            context.tell(error)
    if route and others:
        context.tell(Message("The exercises are under Puzzles, in My exercises."))
    elif route:
        context.go(route)
    return others


def _receive_if_set(context: Context, content: str | bytes) -> str | None:
    if isinstance(content, bytes):
        # Most files are plainly no set, and a large one should not be decoded twice.
        if NUMBER_TAG.encode() not in content.replace(b"\0", b""):
            return None
        content = decode(content, None)[0]
    if _NUMBERED.search(content):
        return _receive(context, content)
    # A link inside a game's tags or comments, or inside a backup, is only text and is not opened.
    found = None if "[" in content or "{" in content else _LINK.search(content)
    return receive_link(context, found[1]) if found else None


def _receive(context: Context, text: str) -> str:
    sets, arrived = (
        ExerciseSets(context.store),
        ExerciseSet.received(*read_set(text), context.host.now()),
    )
    sets.join(arrived)
    return next_route(sets.get(arrived.id) or arrived)


def next_route(exercises: ExerciseSet, after: int = 0) -> str:
    """The next unfinished exercise, or else the set's own page."""
    later = [number for number in exercises.unfinished if number > after]
    return f"{HOME}/{exercises.id}" + (f"/{later[0]}" if later else "")
