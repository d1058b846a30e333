"""All that can be done with the game on the analysis board."""

from lasca.render.markup import Markup, tag
from lasca.text import game as words
from lasca.text.language import _
from lasca.ui.analysis.edited_game import EditedGame, branches
from lasca.ui.dialog import Dialog
from lasca.ui.study.move_list import shortened
from lasca.ui.widgets.controls import action, dialog
from lasca.ui.widgets.icons import icon
from lasca.ui.widgets.menu import MenuItem

_LONGEST_FACT = 60


def edits(edited: EditedGame) -> list[MenuItem]:
    """What is done at the move on the board. A wide screen has these beside it too."""
    node = edited.node
    return [
        MenuItem("comment", "remark", _("Comment")),
        MenuItem("draw", "pencil", _("Draw arrows")),
        MenuItem("threat", "threat", _("Threat"), not node.outcome),
        MenuItem("flip", "flip", _("Flip the board")),
        MenuItem("promote", "raise", _("Promote this variation"), bool(branches(node))),
        MenuItem("delete", "bin", _("Delete from this move on"), node.parent is not None),
        MenuItem("undo", "undo", _("Undo"), bool(edited.earlier)),
        MenuItem("redo", "redo", _("Redo"), bool(edited.later)),
    ]


class AnalysisMenu(Dialog):
    """It has two columns, since one would be taller than a phone."""

    is_menu = True

    def __init__(self, edited: EditedGame, has_review: bool) -> None:
        self._edited, self._has_review = edited, has_review

    def render(self) -> Markup:
        edited, tags = self._edited, self._edited.game.tags
        review = _("See the review") if self._has_review else _("Review the game")
        can_play = bool(edited.node.position.legal_moves())
        ways_on = [
            MenuItem(
                "keep", "keep", _("Keep in My games"), not (edited.saved.id or edited.is_blank)
            ),
            MenuItem("review", "graph", review, bool(edited.game.root.children)),
            MenuItem("play_computer", "run", _("Play the computer from here"), can_play),
            MenuItem("edit", "carry", _("Edit this position")),
            MenuItem("share", "share", _("Share")),
            MenuItem("details", "pencil", _("Edit the details")),
            MenuItem("paste", "clipboard", _("Paste a game or position")),
            MenuItem("new_analysis", "new", _("New analysis")),
        ]
        facts = [tags.get("Event"), tags.get("Site"), words.date(tags.get("Date", ""))]
        known = " · ".join(shortened(fact, _LONGEST_FACT) for fact in facts if fact)
        return dialog(
            _("More"),
            tag("p", known, class_="note") if known else None,
            _group(edits(edited)),
            _group(ways_on),
            class_="sheet analysis-menu",
        )


def _group(items: list[MenuItem]) -> Markup:
    buttons = [
        action(
            item.action,
            icon(item.picture),
            tag("span", item.label),
            enabled=item.enabled,
            class_="menu-item",
        )
        for item in items
    ]
    return tag("div", buttons, class_="menu")
