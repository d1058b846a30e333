"""Share: links, files and printing, for a whole game or the position shown."""

from collections.abc import Callable, Sequence
from functools import partial

from lasca.match.saved import SavedGame, given_name
from lasca.match.seats import AWAY, Seats
from lasca.message import Message
from lasca.notation import link, pdn
from lasca.publish import heading, html
from lasca.render.board import picture
from lasca.render.markup import Content, Markup, tag
from lasca.rules.drawing import Arrow, Ring
from lasca.rules.errors import LascaError
from lasca.rules.game import Game
from lasca.rules.node import Node
from lasca.storage.exports import exported, published, unnamed_side
from lasca.storage.revisions import GAME_ID
from lasca.text.language import _, say
from lasca.ui import second_tap
from lasca.ui.context import Context
from lasca.ui.dialog import Dialog
from lasca.ui.games.details import detail_field, people
from lasca.ui.games.details_writer import DetailsWriter
from lasca.ui.homework.making import MakingDialog
from lasca.ui.share.printing import printed_game
from lasca.ui.widgets.controls import Button, button, choice, dialog, name_field
from lasca.ui.widgets.copy import CopyDialog
from lasca.ui.widgets.file_names import file_name

# Each text that can be copied: its name, and the news that it has been.
_TEXTS = {
    "game": (Message("Game link"), Message("Game link copied.")),
    "position": (Message("Position link"), Message("Position link copied.")),
    "PDN": (Message("PDN"), Message("PDN copied.")),
    "FEN": (Message("FEN"), Message("FEN copied.")),
}


class ShareDialog(Dialog):
    def __init__(
        self,
        context: Context,
        game: Game,
        node: Node,
        flipped: bool,
        turning_points: Sequence[int] = (),
        keep: Callable[[], str] | None = None,
    ) -> None:
        """Share a game. Its printout has a diagram at each turning point, counted in plies.

        `keep` puts the game in the library, so that the names typed here stay with it. Only
        the analysis board gives it, and only there can the game become an exercise.
        """
        self._context, self._host, self._settings = context, context.host, context.settings
        self._game, self._node, self._flipped = game, node, flipped
        self._turning_points = turning_points
        self._subject = "game" if game.root.children else "position"
        self._asks_name = bool(unnamed_side(game)) and not self._settings["name"]
        saved = SavedGame(game.tags.get(GAME_ID, ""), game)
        self._writer = DetailsWriter(context, saved, keep)
        self._names = self._names_to_ask(saved if keep else context.library.open(saved.id))
        self._exercise_source = saved if keep and game.root.children else None
        self._link = self._game_link()
        self._news: Message | None = None
        self._saved_at: dict[str, float] = {}  # When a file with each suffix was last saved.

    def _names_to_ask(self, saved: SavedGame | None) -> dict[str, str]:
        """The names to ask for: both, if one is missing and neither side is the player's alone."""
        if not saved or saved.own_color or saved.is_online or self._asks_name:
            return {}
        names = {str(color): given_name(saved.tags, color) for color in people(saved)}
        return {} if all(names.values()) else names

    def on_choose(self, subject: str = "", name: str | None = None, **names: str) -> None:
        self._subject = subject or self._subject
        if name is not None:
            self._settings.change(name=name)
        for side, text in names.items():
            self._names[side] = text
            self._writer.write_tag(side, text.strip())
            self._game.tags[side] = text.strip()
        self._link, self._news = self._game_link(), None

    def close(self) -> None:
        self._writer.finish()

    def on_copy(self, what: str) -> None:
        self._news = None
        if text := self._text(what):
            self._host.copy(text, partial(self._copied, what, text))

    def on_send(self, what: str) -> None:
        self._news = None
        if text := self._text(what):
            self._host.share(text, lambda sent: None if sent else self._show(what, text))

    def on_save(self, suffix: str) -> None:
        if self._host.now() - self._saved_at.get(suffix, 0) < second_tap.SECONDS:
            return
        game, node, pattern = self._published(), self._node, self._settings["board"]
        if suffix == "pdn":
            text = self._text("PDN")
        elif suffix == "html":
            text = html.document([game], self._flipped, pattern)
        else:
            title, drawings = heading.title(game), list[Arrow | Ring]([*node.arrows, *node.rings])
            text = picture(node.position, node.move, title, pattern, self._flipped, drawings)
        name = file_name(game.tags, suffix)
        self._host.download(name, text)
        self._saved_at[suffix] = self._host.now()
        self._news = Message("Saving {file}", file=name)

    def on_make_exercise(self) -> None:
        if self._exercise_source:
            self._context.close_dialog()
            self._context.dialog = MakingDialog(self._context, self._exercise_source, self._node)

    def printed(self) -> Content:
        return printed_game(self._settings, self._game, self._flipped, self._turning_points)

    def render(self) -> Markup:
        not_for_friend = _("This link only shows the game. Your friend’s link is beside the board.")
        subjects = [("game", _("The whole game")), ("position", _("This position"))]
        exercise = Button(_("Share as exercise"), "make_exercise")
        return dialog(
            _("Share"),
            choice("subject", _("What to share"), subjects, self._subject),
            tag("p", not_for_friend, class_="note") if self._friend_needs_other_link() else None,
            self._whole_game() if self._subject == "game" else self._position(),
            button(exercise) if self._exercise_source else None,
            footer=tag("p", say(self._news) if self._news else "", role="status"),
            class_="share",
        )

    def _friend_needs_other_link(self) -> bool:
        game = self._game
        if game.outcome:
            return False
        for match in self._context.matches.held:
            if match.game is game and match.saved.is_online:
                from lasca.online.friend import online_game

                return bool((online := online_game(match)) and online.must_invite)
        return AWAY in (Seats.from_tags(game.tags) or ())

    def _whole_game(self) -> Content:
        warning = None
        if not self._link:
            warning = _("This game is too long for a link. Send the PDN file instead.")
        elif not link.fits_message(self._link):
            warning = _("This link is too long for some chat apps. Send the PDN file instead.")
        name = name_field("name", _("Your name"), self._settings["name"])
        names = [detail_field(side, text) for side, text in self._names.items()]
        return [
            name if self._asks_name else None,
            tag("div", names, class_="options") if names else None,
            warning and tag("p", warning, class_="too-long"),
            _buttons(
                *(self._link_buttons("game") if self._link else ()),
                button(Button(_("Copy PDN"), "copy", "PDN")),
                button(Button(_("Save PDN"), "save", "pdn"), main=bool(warning)),
                button(Button(_("Save as web page"), "save", "html")),
                button(Button(_("Print"), "print")),
            ),
        ]

    def _position(self) -> Markup:
        return _buttons(
            *self._link_buttons("position"),
            button(Button(_("Copy FEN"), "copy", "FEN")),
            button(Button(_("Save as PNG"), "save", "png")),
            button(Button(_("Save as SVG"), "save", "svg")),
        )

    def _link_buttons(self, what: str) -> list[Markup]:
        send = [button(Button(_("Send link"), "send", what))] if self._host.can_share else []
        return [*send, button(Button(_("Copy link"), "copy", what))]

    def _published(self) -> Game:
        return published(self._game, self._settings["name"])

    def _game_link(self) -> str:
        """The link to the whole game, or an empty string if the game is too long for one."""
        try:
            return f"{self._host.address}#{link.write_whole(self._published())}"
        except LascaError:
            return ""

    def _text(self, what: str) -> str:
        match what:
            case "PDN":
                stored = self._context.library.summary(self._game.tags.get(GAME_ID, ""))
                revisions = stored.revisions if stored else None
                return pdn.write(exported(self._game, self._settings["name"], revisions))
            case "FEN":
                return self._node.position.fen()
            case "position":
                return f"{self._host.address}#{link.write(Game(self._node.position))}"
        self._link = self._game_link()  # The game may have gone on behind the dialog.
        return self._link

    def _copied(self, what: str, text: str, succeeded: bool) -> None:
        if succeeded:
            self._news = _TEXTS[what][1]
        else:
            self._show(what, text)

    def _show(self, what: str, text: str) -> None:
        if self._context.dialog is self:
            self._context.dialog = CopyDialog(_TEXTS[what][0], text)


def _buttons(*buttons: Markup) -> Markup:
    return tag("div", buttons, class_="options pairs")
