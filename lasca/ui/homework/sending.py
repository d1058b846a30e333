"""How a set is sent: as a link or a file, on paper, and back as a result."""

from contextlib import suppress

from lasca.coach.homework import write_set
from lasca.message import Message
from lasca.notation import link
from lasca.notation.errors import LinkTooLongError
from lasca.publish.sheets import Problem, sheets
from lasca.render.markup import Markup
from lasca.storage.homework import ExerciseSet, Help
from lasca.text.language import _, ngettext
from lasca.ui.context import Context
from lasca.ui.homework.links import HOME, VERSION

OUTCOMES = {
    Help.NONE: Message("Solved"),
    Help.HINT: Message("Solved with help"),
    Help.SECOND_TRY: Message("Solved after a mistake"),
    Help.SOLUTION: Message("Not solved"),
}


def title_of(exercises: ExerciseSet) -> str:
    return exercises.title.strip() or _("Lasca exercises")


def as_pdn(exercises: ExerciseSet) -> str:
    return write_set(exercises.title.strip(), exercises.assignments)


def as_link(context: Context, exercises: ExerciseSet) -> str:
    """The set's link, or an empty string if the set is too long for one."""
    with suppress(LinkTooLongError):
        return f"{context.host.address}#{HOME}/{link.write_text(VERSION, as_pdn(exercises))}"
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
