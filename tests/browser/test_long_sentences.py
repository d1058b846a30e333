"""Every sentence that can stand beside the playing board, at its longest, on a small phone."""

from itertools import product
from xml.etree import ElementTree

from lasca import Color, Move, Outcome, Termination
from lasca.engine.levels import ALL_LEVELS
from lasca.match import odds
from lasca.text import board as words
from lasca.text.language import _
from lasca.ui.new_game.dialog import NewGameDialog
from lasca.ui.new_game.start import start_by_link
from lasca.ui.notices import Offer
from lasca.ui.play.view import is_wordy
from lasca.ui.widgets.controls import Button
from lasca.ui.widgets.status import Status, status_card
from tests.browser.longest import LONG_NAME, in_every_language, labels, longest, notices, sentences
from tests.support import setup
from tests.ui.fakes import Player

# A sentence from one of these can take the place of the usual one, beside whatever buttons it had.
REMARKS = (
    *("rules/refusal", "text/board", "text/review_gains", "text/review_tactics", "text/tips"),
    *("ui/board/entry", "ui/board/moves", "ui/play/offers", "ui/play/screen"),
)
BUTTONS = [
    (),
    *((label,) for label in ("Back to the game", "Learn to play", "New game", "Take it back")),
    ("Accept", "Decline"),
]
SIX_PLIES = "c3-d4 e5xc3 b2xd4 c5-b4 a3xc5 d6xb4"
TOO_LONG = " ".join(["This one shows that the check can fail."] * 12)

# The text of each card that does not fit when it is put in the place of the real one.
OVERFLOWING = """(cards) => cards.flatMap(([classes, card]) => {
    document.querySelector(".play").className = classes
    document.querySelector(".tools").hidden = classes.includes("over")
    document.querySelector(".status").outerHTML = card
    const status = document.querySelector(".status"), main = document.querySelector("main")
    for (const animation of status.getAnimations()) animation.finish()
    const overflows = (box) =>
        box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1
    const boxes = [main, status, ...status.querySelectorAll(".button")]
    return boxes.some(overflows) ? [status.innerText.trim().replaceAll(/\\n+/g, " | ")] : []
})"""
# The text of each notice that reaches a square of the board.
COVERING = """(notices) => notices.flatMap((notice) => {
    const box = document.querySelector("#app .notices")
    box.innerHTML = notice
    const square = document.querySelector("[data-square=a7] .ground").getBoundingClientRect()
    return box.getBoundingClientRect().bottom > square.top + 1 ? [box.innerText.trim()] : []
})"""


def card(status):
    return f"board-screen play {'wordy' * is_wordy(status)}", status_card(status)


def markup(element):
    return ElementTree.tostring(element, encoding="unicode", method="html")


def shown(player):
    screen = player.page.find("main/div")
    status = next(each for each in screen.iter() if each.get("class", "").startswith("status"))
    return screen.get("class"), markup(status)


def remarks():
    eventful = setup(a3="w", b4="bww", d6="bw", g7="b").columns, Move.parse("a3xc5xe7")
    details = [*sentences(*REMARKS), words.account(*eventful, longest("{player}"))]
    yield from cards(_("You must capture"), details, [[*map(_, row)] for row in BUTTONS])


def online():
    trouble = sentences("ui/online/connection_words")
    three = [_("Try again"), _("Copy link"), _("Open reply")]
    yield from cards(_("You must capture"), trouble, [three[:1], three])
    modules = "ui/online/commentary", "ui/online/seat_words"
    widest = max(labels(*modules), key=len)
    yield from cards(widest, sentences(*modules), [[], [widest], three[1:]])


def cards(headline, details, rows):
    for detail, row in product(details, rows):
        buttons = tuple(Button(label, "") for label in row)
        yield card(Status(headline, detail, buttons, "warning"))


def named(player):
    player.screen.match.game.tags |= {"White": LONG_NAME, "Black": LONG_NAME[1:]}
    return player


def by_link(color):
    player = Player()
    start_by_link(player.context, color)
    return named(player)


def turns():
    """The playing screen at each kind of turn, as players reach it."""
    level = str(max(ALL_LEVELS, key=lambda level: len(_(level.name))).number)
    yield (player := Player())
    NewGameDialog(player.context, opening="lot").on_start()
    yield player
    for seats in (("here", level), ("here", "here"), (level, level), ("away", "here")):
        for moves in ("", "c3-d4", "c3-d4 e5xc3"):
            yield (player := named(Player.seated(*seats, moves=moves)))
            for color in Color if "here" in seats else ():
                player.screen.match.decline_draw()
                player.screen.match.offer_draw(color)
                yield player
            player.app.act("back")
            yield player
    yield (player := by_link(Color.BLACK))
    player.app.act("send")
    yield player
    (player := by_link(Color.WHITE)).play("c3-d4")
    yield player


def endings():
    games = [
        ("here", "away", None),
        ("here", "here", None),
        ("here", "1", odds.start(Color.WHITE, 1)),
    ]
    games += [("here", str(level.number), None) for level in ALL_LEVELS]
    games += [("here", "1", setup(c3="w", g7="b"))]
    for white, black, start in games:
        player = named(Player.seated(white, black, start, "c3-d4" if start else SIX_PLIES))
        player.screen.match.saved.exchange.pop("ending_sent", None)
        for termination in Termination:
            is_draw = termination.name in ("REPETITION", "NO_PROGRESS", "AGREEMENT")
            for winner in [None] if is_draw else Color:
                player.screen.match.game.declared = Outcome(termination, winner)
                yield player


def test_every_status_fits_a_short_and_a_tall_phone_in_every_language(phone):
    def every_card():
        return [*remarks(), *online(), *map(shown, turns()), *map(shown, endings())]

    phone.seat("here", "here", moves="c3-d4")
    tried = [*dict.fromkeys(in_every_language(every_card)), card(Status("", TOO_LONG))]
    for width, height in ((360, 640), (390, 800)):
        phone.page.set_viewport_size({"width": width, "height": height})
        *misfits, check = phone.page.evaluate(OVERFLOWING, tried)
        assert (misfits, check) == ([], TOO_LONG), "\n".join(misfits)


def test_no_notice_reaches_a_square_in_any_language(phone):
    player, every_notice = Player(), [*notices(), ([TOO_LONG], None)]

    def drawn():
        for text, label in every_notice:
            player.context.tell(longest(*text), label and Offer(longest(*label), print))
            yield markup(player.page.find(".//*[@class='notice']"))

    assert len(every_notice) > 30
    phone.open().page.keyboard.press("m")
    phone.page.locator("#app .notice").wait_for()
    assert set(phone.page.evaluate(COVERING, in_every_language(drawn))) == {TOO_LONG}
