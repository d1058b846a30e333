"""What is said beside an online game fits a small phone."""

from gettext import NullTranslations

from lasca.text import language
from lasca.ui.widgets.status import Status
from tests.browser.longest import in_every_language
from tests.browser.test_long_sentences import OVERFLOWING, TOO_LONG, card, shown
from tests.online import scenes


def test_every_online_status_fits_in_every_language(phone):
    cards = []
    for _name, device in scenes.beside_the_board():
        cards += in_every_language(lambda device=device: [shown(device)])
        language.use_catalogue(NullTranslations())
    phone.seat("here", "here", moves="c3-d4")
    for width, height in ((360, 640), (390, 800), (640, 360)):
        phone.page.set_viewport_size({"width": width, "height": height})
        *misfits, check = phone.page.evaluate(OVERFLOWING, [*cards, card(Status("", TOO_LONG))])
        assert (misfits, check) == ([], TOO_LONG), "\n".join(misfits)
