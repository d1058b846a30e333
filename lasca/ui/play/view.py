"""The playing screen's markup."""

from functools import lru_cache

from lasca.engine.levels import Level
from lasca.match import odds
from lasca.match.clock import Clock
from lasca.match.match import Match
from lasca.render.markup import Content, Markup, classes, tag
from lasca.rules.board import MEN_A_SIDE, Color, free_men
from lasca.rules.move import Move
from lasca.storage import ladder
from lasca.text import game as words
from lasca.text import language, moves
from lasca.text.language import _, ngettext, say
from lasca.ui.board.panel import board_screen
from lasca.ui.play.screen import PlayScreen
from lasca.ui.widgets import faces, rungs
from lasca.ui.widgets.controls import action, icon_button, tool
from lasca.ui.widgets.status import Status, status_card, with_unbroken_steps

# How many letters fit beside no button, one and two, in the usual card on a small phone.
_ROOM = {0: 140, 1: 80, 2: 40}


def render(screen: PlayScreen) -> Markup:
    match, far, status = screen.match, far_side(screen), screen.status()
    is_over = bool(match.game.outcome) and not screen.is_looking_back
    level = match.seats.opposing_level
    row = None
    if is_over and level and screen.start.is_fair:
        row = rungs.row(ladder.read(screen.context.store, screen.context.library), level.number)
    more = icon_button("menu", "dots", _("More")) if is_over else None
    return board_screen(
        screen.board,
        bar(screen, far),
        tag("div", bar(screen, far.opponent), class_="below"),
        status_card(status, row, more),
        tag(
            "div",
            _moves(screen),
            class_="moves",
            role="group",
            aria_label=_("Moves"),
            data_key=is_over,
        ),
        tag("div", None if is_over else _tools(screen), class_="tools", hidden=is_over),
        class_="play",
        state=classes(
            over=is_over,
            wordy=is_wordy(status) and not is_over,
            untouched=screen.is_untouched,
            distant=match.seats.kind in ("link", "online"),
        ),
    )


def is_wordy(status: Status) -> bool:
    """Whether the status needs a larger card than the usual one."""
    return len(status.detail) > _ROOM.get(len(status.buttons), -1)


def _tools(screen: PlayScreen) -> Content:
    """The buttons under the board. Until the first move, they offer other games instead."""
    match, coach = screen.match, screen.coach
    hint = tool("hint", "hint", _("Hint"), coach.can_hint) if coach.offers_hints else None
    more = tool("menu", "dots", _("More"))
    if screen.is_untouched:
        return [
            tool("new_game", "new", _("New game"), data_hook="new-game"),
            tool("go", "people", _("Play a friend"), value="/invite"),
            tool("go", "search", _("Play someone"), value="/lobby"),
            hint,
            more,
        ]
    undo = tool("undo", "undo", _("Undo"), match.can_undo, data_once=True)
    is_onlooker = match.saved.is_online and not match.sides_here
    return [hint, None if is_onlooker else undo, screen.navigator.tools(), more]


def far_side(screen: PlayScreen) -> Color:
    return Color.WHITE if screen.board.flipped else Color.BLACK


def bar(screen: PlayScreen, color: Color, with_clock: bool = True) -> Markup:
    """A player's face, name, men in play and clock."""
    match, level = screen.match, screen.match.seats.level(color)
    free = free_men(screen.board.columns(), color)
    men = [tag("i", class_=classes(taken=n >= free)) for n in range(MEN_A_SIDE)]
    # Two at one phone sit opposite each other, unless the board turns for them.
    sit_opposite = len(match.sides_here) == 2 and screen.context.settings["turn_board"] == "off"
    return tag(
        "div",
        tag(
            "span",
            faces.face(level.number) if level else faces.man(color),
            role="img",
            aria_label=say(color),
        ),
        tag(
            "div",
            tag(
                "p",
                tag("b", match.saved.name(color)),
                tag("small", _strength(match, level)) if level else None,
                screen.friend.badge(color),
            ),
            tag(
                "p",
                tag("span", men, class_="men", aria_hidden="true"),
                tag("small", ngettext("{count} in play", "{count} in play", free)),
            ),
        ),
        _clock(match.clock, color) if match.clock and with_clock else None,
        class_=classes(
            "bar",
            color.name.lower(),
            to_move=color is match.turn and not (match.game.outcome or match.saved.is_cancelled),
            opposite=sit_opposite and color is far_side(screen),
        ),
    )


def _strength(match: Match, level: Level) -> str:
    own = match.seats.own_color
    if own and odds.of(match.game.start, own):
        return _("handicap")
    return _("level {number}", number=level.number)


def _clock(clock: Clock, color: Color) -> Markup:
    return tag(
        "span",
        words.clock(clock.left(color)),
        class_=classes("clock", low=clock.is_low(color)),
        role="timer",
        aria_label=_("White’s clock") if color is Color.WHITE else _("Black’s clock"),
    )


def _moves(screen: PlayScreen) -> Content:
    if not screen.match.saved.stamp:  # A first visit.
        what = _("Lasca is checkers in which captured men are stacked, and can be freed.")
        return tag("p", what, class_="placeholder")
    opening = " ".join(moves.line(0, screen.start.opening))
    played = [
        _move(node.move, node.ply, node.depth, node is screen.board.node, language.in_use())
        for node in screen.match.game.end.line()
        if node.move
    ]
    return [
        tag("p", with_unbroken_steps(opening), class_="drawn-opening note") if opening else None,
        played or tag("p", _("The moves will appear here."), class_="placeholder"),
    ]


@lru_cache(maxsize=1024)
def _move(move: Move, ply: int, depth: int, shown: bool, wording: object) -> Markup:
    """A move's button. `wording` is there so that the cache tells languages apart."""
    white = ply % 2
    number = tag("span", f"{(ply + 1) // 2}.", class_="number") if white or depth == 1 else ""
    cell = action(
        "go_to",
        say(move),
        value=depth,
        class_="move white" if white else "move black",
        aria_current=shown and "step",
        tabindex=None if shown else -1,
    )
    return Markup(number + cell)
