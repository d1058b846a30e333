"""The dialog that comments on a move. It saves as the player types, so closing loses nothing."""

from functools import lru_cache

from lasca.host import Timer
from lasca.message import Message
from lasca.render.markup import Markup, join, tag
from lasca.rules.node import Node
from lasca.storage import typed_comment
from lasca.storage.grafting import rewritten
from lasca.storage.typed_comment import TypedComment
from lasca.text import moves
from lasca.text.language import _, in_use, say
from lasca.ui.analysis.edited_game import EditedGame
from lasca.ui.context import Context
from lasca.ui.dialog import Dialog
from lasca.ui.study.forms import submit, text_area
from lasca.ui.widgets.controls import choice, dialog

# A game so large that saving it holds up the typing is saved only when the typing pauses.
_SLOW_SECONDS, _PAUSE_SECONDS = 0.1, 0.7
_MARKS = {
    0: Message("No mark"),
    3: Message("!! Brilliant"),
    1: Message("! Good"),
    5: Message("!? Interesting"),
    6: Message("?! Doubtful"),
    2: Message("? Mistake"),
    4: Message("?? Blunder"),
}


def _as_it_stands(game_id: str, node: Node) -> TypedComment:
    mark = next((mark for mark in node.marks if mark in moves.MOVE_MARKS), 0)
    return TypedComment(game_id, tuple(node.moves()), node.comment, node.lead_in, mark)


def _marks_with(node: Node, mark: int) -> tuple[int, ...]:
    """The node's marks, with `mark` in place of the one that judges the move."""
    if mark == _as_it_stands("", node).mark:
        return node.marks
    others = [other for other in node.marks if other not in moves.MOVE_MARKS]
    return (mark, *others) if mark else tuple(others)


def open_dialog(context: Context, edited: EditedGame) -> None:
    context.dialog = CommentDialog(context, edited, _as_it_stands(edited.saved.id, edited.node))


def resume(context: Context, edited: EditedGame) -> None:
    """Open the dialog again if it was open on this game when the page was reloaded."""
    typed = typed_comment.load(context.tab_store)
    if typed and typed.game_id == edited.saved.id:
        context.dialog = CommentDialog(context, edited, typed)


class CommentDialog(Dialog):
    def __init__(self, context: Context, edited: EditedGame, typed: TypedComment) -> None:
        self._context, self._edited, self._typed = context, edited, typed
        # `_saved` is what this dialog last wrote. Any other text is another tab's, and stays.
        is_as_stored = typed == _as_it_stands(typed.game_id, edited.node)
        self._saved = typed if is_as_stored else typed._replace(comment="", lead_in="", mark=0)
        self._has_saved = self._is_slow = False
        self._pause: Timer | None = None
        self._first_ply = edited.game.root.ply
        self._first = typed

    def on_type(self, comment: str | None = None, lead_in: str | None = None) -> None:
        typed = self._typed
        self._note(
            typed._replace(
                comment=typed.comment if comment is None else _tidy(comment),
                lead_in=typed.lead_in if lead_in is None else _tidy(lead_in),
            )
        )

    def on_choose(self, mark: str) -> None:
        self._note(self._typed._replace(mark=int(mark)))

    def on_save_comment(self, comment: str, lead_in: str | None = None, mark: str = "") -> None:
        self._is_slow = False
        self.on_type(comment, lead_in)
        self._context.close_dialog()

    def close(self) -> None:
        self._save()
        typed_comment.drop(self._context.tab_store)
        # The refresh waits, because the dialog also closes while its screen is being left.
        self._context.host.later(0, self._context.router.refresh)

    def render(self) -> Markup:
        typed, title = self._typed, _("Comment on the start")
        if typed.moves:
            move = moves.line(self._first_ply + len(typed.moves) - 1, typed.moves[-1:])[0]
            title = _("Comment on {move}", move=move)
        marks = [(str(mark), say(label)) for mark, label in _MARKS.items()]
        form = tag(
            "form",
            _fields(self._first, in_use()),
            choice("mark", _("Mark"), marks, str(typed.mark), "marks") if typed.moves else None,
            submit(_("Save")),
            class_="stack",
            data_submit="save_comment",
        )
        return dialog(title, form)

    def _note(self, typed: TypedComment) -> None:
        self._typed = typed
        if self._pause:
            self._pause.cancel()
        if self._is_slow:
            self._keep_for_reload()
            self._pause = self._context.host.later(_PAUSE_SECONDS, self._save_and_show)
        else:
            self._save_and_show()

    def _save_and_show(self) -> None:
        began = self._context.host.now()
        self._save()
        self._keep_for_reload()
        self._context.router.refresh()
        self._is_slow = self._context.host.now() - began > _SLOW_SECONDS

    def _keep_for_reload(self) -> None:
        typed = self._typed._replace(game_id=self._edited.saved.id)
        typed_comment.keep(self._context.tab_store, typed)

    def _save(self) -> None:
        edited, typed, seen = self._edited, self._typed, self._saved
        if self._pause:
            self._pause.cancel()
        if self._has_saved and tuple(edited.node.moves()) != typed.moves:
            seen = typed._replace(comment="", lead_in="", mark=0)  # Another tab deleted the move.
        if typed == seen:
            return
        edited.go_to(typed.moves)
        node = edited.node
        edited.annotate(
            rewritten(node.comment, seen.comment, typed.comment),
            rewritten(node.lead_in, seen.lead_in, typed.lead_in),
            node.marks if typed.mark == seen.mark else _marks_with(node, typed.mark),
            is_same_step=self._has_saved,
        )
        self._saved, self._has_saved = typed, True


@lru_cache(maxsize=1)
def _fields(first: TypedComment, _language: object) -> Markup:
    """The text areas as they open. The page keeps what is typed, so they are set out only once."""
    before = text_area(
        "lead_in", _("Before the move"), first.lead_in, 2, dir="auto", data_input="type"
    )
    after = text_area(
        "comment", _("Comment"), first.comment, 4, dir="auto", data_input="type", autofocus=True
    )
    return join([before if first.lead_in else None, after])


def _tidy(text: str) -> str:
    return text.replace("\r\n", "\n").strip()
