"""Asks what to do with a link that disagrees with the saved game, before anything changes."""

from lasca.match.by_link import Fit
from lasca.match.match import Match
from lasca.notation.link import Envelope
from lasca.render.markup import Markup, tag
from lasca.rules.game import Game
from lasca.text.language import _
from lasca.ui.by_link.panel import friend_in, reseat
from lasca.ui.context import Context
from lasca.ui.dialog import Dialog
from lasca.ui.widgets.controls import Button, button, dialog


class ConflictDialog(Dialog):
    is_menu = True

    def __init__(
        self, context: Context, match: Match, arrived: Game, envelope: Envelope, fit: Fit
    ) -> None:
        self._context, self._match = context, match
        self._arrived, self._envelope, self._fit = arrived, envelope, fit
        self._loses_nothing = fit is Fit.RUNS_AHEAD and self._is_from_own_side

    def on_follow_link(self) -> None:
        if not self._loses_nothing:
            self._context.library.keep_copy(self._match.game)
        friend_in(self._match).receive(self._arrived, self._envelope)

    def on_follow_as_friends(self) -> None:
        reseat(self._context, self._match, self._envelope.sender.opponent)
        self.on_follow_link()

    def render(self) -> Markup:
        if self._is_from_own_side:
            return dialog(
                _("Whose link is this?"),
                tag("p", _("It was sent by the side that you play in this browser.")),
                self._warning() if self._fit is Fit.REWRITES else None,
                button(Button(_("My friend’s: change my side"), "follow_as_friends"), main=True),
                button(Button(_("Mine, from another browser"), "follow_link")),
                button(Button(_("Keep my game"), "close_dialog")),
            )
        return dialog(
            _("This link differs from your game"),
            self._warning(),
            tag(
                "p",
                _("If you follow the link, a copy of your game stays in My games."),
                class_="note",
            ),
            footer=[
                button(Button(_("Keep my game"), "close_dialog"), main=True),
                button(Button(_("Follow the link"), "follow_link")),
            ],
        )

    @property
    def _is_from_own_side(self) -> bool:
        return self._envelope.sender is self._match.seats.own_color

    def _warning(self) -> Markup:
        if self._fit is Fit.RUNS_AHEAD:
            return tag("p", _("This link has moves for your side that were not made here."))
        if self._fit is Fit.FALSE_ENDING:
            text = _(
                "This link says that you resigned or agreed a draw, which you did not do here."
            )
            return tag("p", text)
        sentences = [_("This link changes moves that were already played.")]
        for ours, theirs in zip(
            self._match.game.end.line(), self._arrived.end.line(), strict=False
        ):
            if ours.move != theirs.move:
                sentences.append(
                    _(
                        "At move {number} it has {theirs}, and you have {ours}.",
                        number=(ours.ply + 1) // 2,
                        theirs=theirs.move,
                        ours=ours.move,
                    )
                )
                break
        return tag("p", " ".join(sentences))
