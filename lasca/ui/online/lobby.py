"""`/lobby`: the open challenges of strangers, and the player's own."""

from lasca.message import Message
from lasca.online.challenge import CHALLENGE, Challenge
from lasca.render.markup import Content, Markup, tag
from lasca.rules.board import Color
from lasca.storage import ladder
from lasca.tab.lobby_state import OwnChallenge
from lasca.text import strangers
from lasca.text.language import _
from lasca.ui.context import Context
from lasca.ui.new_game import fields
from lasca.ui.new_game.dialog import NewGameDialog
from lasca.ui.online.connection_words import try_again, why_not_connected
from lasca.ui.online.form import card, when_network_is_loaded
from lasca.ui.screen import Screen
from lasca.ui.widgets import faces
from lasca.ui.widgets.controls import Button, action, button

ROUTE = "/lobby"


def open_screen(context: Context, argument: str) -> Screen | str:
    return ROUTE if argument else LobbyScreen(context).drawn_by(_render)


class LobbyScreen(Screen):
    section = "/"
    title = Message("Play someone")

    def __init__(self, context: Context) -> None:
        self.context, self.lobby = context, context.lobby
        self.lobby.is_on_screen = True
        self.chosen = {name: context.settings[name] for name in ("minutes", "increment")}
        self.chosen["clock"] = "off"

    @property
    def keeps_device_awake(self) -> bool:
        return bool((own := self.lobby.own_challenge) and own.challenge.seconds)

    @property
    def _level(self) -> int:
        return max(ladder.read(self.context.store, self.context.library).beaten, default=0)

    def leave(self) -> None:
        self.lobby.leave()

    def on_choose(self, **choices: str) -> None:
        self.chosen |= choices

    def on_look(self) -> None:
        self.lobby.look()

    def on_challenge(self) -> None:
        time_control = fields.time_control(self.chosen.__getitem__)
        when_network_is_loaded(
            self.context, lambda: self.lobby.post_challenge(time_control, self._level)
        )

    def on_withdraw(self) -> None:
        self.lobby.withdraw()

    def on_accept(self, challenger: str) -> None:
        self.context.notices.dismiss()
        self.lobby.accept(challenger, self._level)

    def on_try_again(self) -> None:
        self.lobby.postbox.try_again()

    def on_play_computer(self) -> None:
        self.context.dialog = NewGameDialog(self.context, opponent="computer")


def _render(screen: LobbyScreen) -> Markup:
    if not screen.context.host.network.relays:
        text = _("This site has no game servers, so it cannot find you an opponent.")
        friend = button(Button(_("Play a friend"), "go", "/invite"), main=True)
        return card(_("Play someone"), tag("p", text), friend, screen=ROUTE)
    own = screen.lobby.own_challenge
    note = _(
        "Challenges go through public game servers, which see your internet address. "
        "Other players see a made-up name and the level that you have beaten."
    )
    return card(
        _("Play someone"),
        tag("p", note, class_="note"),
        tag("div", _others(screen), class_="stack", aria_live="polite"),
        tag("div", _own(screen, own) if own else _form(screen), class_="other-way"),
        screen=ROUTE,
    )


def _others(screen: LobbyScreen) -> Content:
    lobby = screen.lobby
    if accepting := lobby.accepting:
        return tag("p", _("Starting your game with {player}…", player=_name(accepting.challenge)))
    if not lobby.is_looking:
        return button(Button(_("Look for challenges"), "look", hook="look"), main=True)
    if why := why_not_connected(lobby.postbox):
        return tag("p", why), list(map(button, try_again(screen.context)))
    if lobby.postbox.read_at is None or not (lobby.others_challenges or lobby.is_read):
        return tag("p", _("Looking…"))
    if not (challenges := lobby.others_challenges):
        empty = _("Nobody else is waiting for a game.")
        if lobby.own_challenge:
            return tag("p", empty)
        advice = _("Post a challenge, and play the computer meanwhile.")
        return tag("p", empty, " ", advice), button(Button(_("Play the computer"), "play_computer"))
    may_accept = lobby.may_accept
    full = _("You have several games that have not started. You can accept more when they do.")
    rows = [_row(each, may_accept) for each in challenges]
    return None if may_accept else tag("p", full), tag("ul", rows, class_="challenges")


def _row(challenge: Challenge, may_accept: bool) -> Markup:
    name, side = _name(challenge), Color.WHITE if challenge.is_white else Color.BLACK
    about = [_clock(challenge)]
    if challenge.level:
        about.append(_("says they beat level {number}", number=challenge.level))
    accept = action(
        "accept",
        _("Accept"),
        value=challenge.key,
        class_="button main",
        data_hook="accept",
        aria_label=_("Accept the challenge from {player}", player=name),
    )
    return tag(
        "li",
        faces.man(side),
        tag("div", tag("b", name), tag("p", " · ".join(about), class_="note")),
        accept if may_accept else None,
        data_key=challenge.key,
    )


def _own(screen: LobbyScreen, own: OwnChallenge) -> Content:
    postbox, challenge = screen.lobby.postbox, own.challenge
    if not postbox.copies(own.key, CHALLENGE):
        state = why_not_connected(postbox) or _("Posting your challenge…")
    elif challenge.seconds:
        state = _("Your challenge stands while this page is open, for up to 15 minutes.")
    else:
        state = _("Your challenge waits for up to a week. You can close this page.")
    return [
        tag("b", _("You are {player}", player=_name(challenge)), " · ", _clock(challenge)),
        tag("p", state, role="status"),
        button(Button(_("Play the computer meanwhile"), "play_computer")),
        button(Button(_("Withdraw the challenge"), "withdraw")),
    ]


def _form(screen: LobbyScreen) -> Content:
    lobby = screen.lobby
    is_only_way = lobby.is_looking and lobby.is_read and not lobby.others_challenges
    unsent = _("Your challenge is not withdrawn yet. The game servers must be told first.")
    return [
        tag("p", unsent, role="status") if lobby.is_withdrawing else None,
        tag("div", fields.clock(screen.chosen.__getitem__), class_="settings"),
        button(Button(_("Post a challenge"), "challenge", hook="challenge"), main=is_only_way),
    ]


def _name(challenge: Challenge) -> str:
    return strangers.in_words(strangers.made_up_name(challenge.key))


def _clock(challenge: Challenge) -> str:
    if not challenge.seconds:
        return _("No clock")
    minutes, seconds = challenge.seconds // 60, challenge.increment
    return _("{minutes} min + {seconds} s", minutes=minutes, seconds=seconds)
