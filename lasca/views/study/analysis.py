"""The analysis board."""

from itertools import islice

from lasca.app.study.analysis import AnalysisBoard
from lasca.render.markup import Markup, tag
from lasca.rules.board import Color
from lasca.views import panel
from lasca.views.controls import icon_button
from lasca.views.study import moves, parts
from lasca.views.study.parts import tool


def render(screen: AnalysisBoard) -> Markup:
    node, status = screen.node, screen.status()
    edits = [
        icon_button("promote", "raise", "Promote this variation", screen.in_variation),
        icon_button("delete", "bin", "Delete from this move on", node.parent is not None),
    ]
    return panel.board_screen(
        screen.board,
        parts.players(screen, lambda color: _clock(screen, color)),
        parts.reading_area(
            tag(
                "div",
                panel.status(status, screen.app.settings),
                tag("div", edits, class_="edits", hidden=bool(status.buttons)),
                class_="status-row",
            ),
        ),
        moves.history(screen),
        tag(
            "div",
            tool("comment", "remark", "Comment"),
            tool("flip", "flip", "Flip"),
            tool("review", "graph", "Review", bool(screen.game.root.children), spare=True),
            tool("play_computer", "run", "Play on", bool(node.position.legal_moves()), spare=True),
            tool("menu", "dots", "More"),
            class_="tools",
        ),
        class_="study analysis",
    )


def _clock(screen: AnalysisBoard, color: Color) -> str:
    """The time that was left after the side's last move."""
    for node in islice(screen.node.back_to_start(), 2):
        if node.clock is not None and node.position.turn is not color:
            return moves.clock(node.clock)
    return ""
