"""The analysis board's two menus. Neither repeats a button that is on the screen."""

from lasca.text.language import _
from lasca.ui.analysis.edited_game import EditedGame, branches
from lasca.ui.widgets.menu import MenuItem


def edits(edited: EditedGame) -> list[MenuItem]:
    """The changes that can be made to the game. A wide screen has them as a row of buttons."""
    node = edited.node
    return [
        MenuItem("comment", "remark", _("Comment")),
        MenuItem("draw", "pencil", _("Draw arrows")),
        MenuItem("promote", "raise", _("Move this variation up"), bool(branches(node))),
        MenuItem("delete", "bin", _("Delete from this move on"), node.parent is not None),
        MenuItem("details", "people", _("Edit the details")),
        MenuItem("undo", "undo", _("Undo"), bool(edited.earlier)),
        MenuItem("redo", "redo", _("Redo"), bool(edited.later)),
    ]


def more(edited: EditedGame, has_review: bool, may_help: bool) -> list[MenuItem]:
    """The items behind More. Those that would show the computer's choice need `may_help`."""
    can_play = may_help and bool(edited.node.position.legal_moves())
    can_review = may_help and bool(edited.game.root.children)
    return [
        MenuItem("flip", "flip", _("Flip the board")),
        MenuItem("threat", "threat", _("Show the threat"), may_help and not edited.node.outcome),
        MenuItem(
            "review",
            "graph",
            _("Review the game"),
            can_review and not shows_review_button(edited, has_review),
        ),
        MenuItem("play_computer", "run", _("Play the computer from here"), can_play),
        MenuItem("self_play", "gauge", _("Computer plays itself"), can_play),
        MenuItem("share", "share", _("Share")),
        MenuItem("new_analysis", "new", _("New analysis"), not edited.is_blank),
    ]


def shows_review_button(edited: EditedGame, has_review: bool) -> bool:
    """Whether Review stands above the board. For a game that is not saved, Save stands there."""
    is_finished = bool(edited.game.outcome and edited.game.root.children)
    return bool(edited.saved.id) and (has_review or is_finished)
