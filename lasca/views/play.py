"""The playing screen."""

from functools import lru_cache

from lasca.app.clock import Clock
from lasca.app.play.table import Table
from lasca.app.play.timekeeper import reading
from lasca.render import words
from lasca.render.markup import Markup, classes, tag
from lasca.rules.board import Color
from lasca.rules.move import Move
from lasca.views import panel
from lasca.views.controls import action, tool


def render(table: Table) -> Markup:
    node = table.board.node
    return panel.board_screen(
        table.board,
        players(table),
        panel.status(table.status(), table.app.settings),
        tag(
            "div",
            tag("div", _moves(table), class_="moves", role="group", aria_label="Moves"),
            panel.steps(node.parent is not None, table.is_looking_back),
            class_="history",
        ),
        tag(
            "div",
            tool("new_game", "new", "New"),
            tool("undo", "undo", "Undo", table.can_undo),
            tool("redo", "redo", "Redo", table.can_redo),
            tool("hint", "hint", "Hint", table.can_hint),
            tool("flip", "flip", "Flip"),
            tool("offer_draw", "draw", "Draw", table.can_concede),
            tool("resign", "resign", "Resign", table.can_concede),
            tool("share", "share", "Share"),
            class_="tools",
        ),
        class_="play",
    )


def players(table: Table, clocks: bool = True) -> list[Markup]:
    return [_player(table, color, table.clock if clocks else None) for color in Color]


def _player(table: Table, color: Color, clock: Clock | None) -> Markup:
    level = table.seats.level(color)
    to_move = color is table.turn and not table.game.outcome
    return tag(
        "div",
        tag("span", class_=f"man {color.name.lower()}", role="img", aria_label=str(color)),
        tag("b", table.record.name(color)),
        tag("small", f"level {level.number}") if level else None,
        _clock(clock, color) if clock else None,
        class_=classes(
            "player", to_move=to_move, timed=clock, short=len(table.record.name(color)) < 6
        ),
    )


def _clock(clock: Clock, color: Color) -> Markup:
    state = classes("clock", low=clock.is_low(color))
    return tag(
        "span",
        reading(clock.left(color)),
        class_=state,
        role="timer",
        aria_label=f"{color}’s clock",
    )


def _moves(table: Table) -> list[Markup]:
    line, numbers = table.game.end.line(), table.app.settings["notation"] == "numbers"
    return [
        _move(node.move, node.ply, index, node is table.board.node, numbers)
        for index, node in enumerate(line)
        if node.move
    ] or [tag("p", "The moves will appear here.", class_="placeholder")]


@lru_cache(maxsize=1024)
def _move(move: Move, ply: int, index: int, shown: bool, numbers: bool) -> Markup:
    white = ply % 2
    number = tag("span", f"{(ply + 1) // 2}.", class_="number") if white or index == 1 else ""
    cell = action(
        "go_to",
        words.notated(str(move), numbers),
        value=index,
        class_="move white" if white else "move black",
        aria_current=shown and "step",
        tabindex=None if shown else -1,
    )
    return Markup(number + cell)
