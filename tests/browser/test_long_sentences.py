"""The tour meets only a few of the sentences that can stand under the board. These are the rest."""

from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from lasca import Color, Move
from lasca.coach.firsts import First, Topic
from lasca.coach.lessons.course import LESSONS
from lasca.rules.refusal import Cause, Refusal
from lasca.site import languages, wheel
from lasca.text import language
from lasca.text.language import _, say
from lasca.text.tips import tip

# Those of the headlines and details that have to be scrolled to, when put in the place of the real.
OVERFLOWING = """(statuses) => statuses.filter(([headline, detail]) => {
    const status = document.getElementById("status")
    status.firstElementChild.textContent = headline
    status.lastElementChild.textContent = detail
    const boxes = [status.parentElement, document.querySelector("main")]
    return boxes.some((box) => box.scrollHeight > box.clientHeight + 1)
})"""
TOO_LONG = ["This one shows that the check can fail", "word " * 100]


def in_every_language(statuses):
    compiled = languages.catalogues(wheel.contents()).values()
    found = []
    for catalogue in (*(GNUTranslations(BytesIO(each)) for each in compiled), NullTranslations()):
        language.use_catalogue(catalogue)
        found += statuses()
    return found


def lessons():
    for step in (step for lesson in LESSONS.values() for step in lesson.steps):
        yield say(step.praise), say(step.moral)
        for turn in step.turns:
            yield from ((say(turn.ask), say(text)) for text in (turn.say, turn.hint) if text)
        for text in filter(None, (*step.wrong.values(), *(turn.otherwise for turn in step.turns))):
            yield _("Not quite"), say(text)


def tips_and_refusals():
    moves = [Move.parse("c3xe5xg7"), Move.parse("e3xc5")]
    texts = [tip(First(topic, "c3", is_own)) for topic in Topic for is_own in (True, False)]
    texts += [say(Refusal(c, side, "c3", "d5", moves=moves)) for c in Cause for side in Color]
    return [(_("You must capture"), text) for text in texts]


def overflowing(tab, statuses):
    return tab.page.evaluate(OVERFLOWING, [*in_every_language(statuses), TOO_LONG])


def test_every_lesson_tip_and_refusal_fits_a_small_phone_in_every_language(phone):
    phone.seat("here", "here", moves="c3-d4")
    assert overflowing(phone, tips_and_refusals) == [TOO_LONG]
    phone.go("/lesson")
    assert overflowing(phone, lessons) == [TOO_LONG]
