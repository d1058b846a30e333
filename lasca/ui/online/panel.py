"""What an online game adds to the playing screen."""

from dataclasses import replace
from functools import partial

from lasca.match.match import Match
from lasca.match.saved import given_name
from lasca.message import Message
from lasca.online import seating
from lasca.online.connections import Connection
from lasca.online.exchange import Exchange
from lasca.online.friend import online_game
from lasca.online.game import OnlineGame
from lasca.online.links import Carried
from lasca.online.seating import SeatRequest
from lasca.online.ticket import Purpose, Role, Ticket
from lasca.online.view import Wish
from lasca.render.markup import Content, classes, tag
from lasca.rules.board import Color
from lasca.text.language import _, say
from lasca.text.strangers import PHRASES
from lasca.ui.context import Context
from lasca.ui.dialog import Dialog
from lasca.ui.online import commentary, connection_words, rounds, sending
from lasca.ui.online.form import when_network_is_loaded
from lasca.ui.online.sending import LinkDialog
from lasca.ui.widgets.controls import Button
from lasca.ui.widgets.friend_panel import FriendPanel
from lasca.ui.widgets.menu import Menu, MenuItem, Question
from lasca.ui.widgets.status import Status


def panel_for(context: Context, match: Match) -> FriendPanel:
    online = online_game(match)
    return OnlinePanel(context, online) if online else FriendPanel()


class OnlinePanel(FriendPanel):
    def __init__(self, context: Context, online: OnlineGame) -> None:
        self._context, self._online = context, online
        self._was_inviting, self._next_round = online.must_invite, online.exchange.next_round
        self._request = online.seat_request
        self._link_dialog: Dialog | None = None
        self._invitation = sending.address(context, online.exchange.ticket)

    def status(self, usual: Status) -> Status:
        if side := self._online.side:
            return commentary.for_player(self._context, self._online, side, usual)
        return commentary.for_onlooker(self._context, self._online, usual)

    def menu(self) -> list[MenuItem]:
        online = self._online
        has_guest = bool(online.exchange.roster.guest)
        if not online.side:
            return [
                MenuItem("show_watching", "solution", _("Let others watch"), has_guest),
                MenuItem("say_who", "people", _("I am a player"), not online.exchange.next_round),
            ]
        is_seated = online.exchange.is_seated and not online.exchange.is_cancelled
        return [
            MenuItem("show_phrases", "remark", _("Say something"), is_seated and has_guest),
            MenuItem("call_off", "close", _("Cancel the invitation"), online.must_invite),
            MenuItem("call_off", "close", _("Call off the game"), online.may_call_off),
            MenuItem("show_links", "link", _("Links"), is_seated),
        ]

    def _links(self) -> list[MenuItem]:
        is_inviting, is_public = self._online.must_invite, self._online.exchange.ticket.is_public
        return [
            MenuItem("show_invitation", "people", _("The invitation"), is_inviting),
            # Until the seat is taken, whoever can read the game could also take it.
            MenuItem("show_watching", "solution", _("Let others watch"), not is_inviting),
            MenuItem("send_move", "link", _("Send my move as a link"), not is_public),
            MenuItem("go", "clipboard", _("Open reply"), not is_public, "/join"),
        ]

    def _phrases(self) -> list[MenuItem]:
        is_muted = self._online.exchange.is_muted
        mute = _("Show my opponent’s messages") if is_muted else _("Mute my opponent")
        return [
            *(MenuItem("say_phrase", "remark", say(PHRASES[x]), value=x) for x in PHRASES),
            MenuItem("mute_opponent", "close", mute),
        ]

    def badge(self, color: Color) -> Content:
        online, own = self._online, self._online.side
        if not own:
            return None
        phrase = PHRASES.get(online.phrase_of(color))
        if phrase and online.channel.outbox.is_delivered:  # Trouble matters more than a phrase.
            return tag("small", say(phrase), class_="presence phrase", role="status")
        if color is own:
            state = online.channel.connection
            is_up = state in (Connection.UP, Connection.BUSY)
            is_down = not is_up and state is not Connection.STARTING
            class_ = classes("presence", "connection", up=is_up, down=is_down)
            return tag("small", connection_words.connection(online), class_=class_)
        is_own = online.exchange.role is Role.INVITER and not online.exchange.ticket.is_public
        invitation = self._invitation if is_own else None
        text = connection_words.delivery(online, own)
        return tag("small", text, class_="presence delivery", data_invitation=invitation)

    def follow(self) -> None:
        online, context = self._online, self._context
        has_joined = self._was_inviting and bool(online.exchange.roster.guest)
        is_asked = online.seat_request not in (None, self._request)
        if has_joined:
            context.sound("promotion")  # This is the brightest of the app's sounds.
        if (has_joined or is_asked) and context.dialog is self._link_dialog:
            context.dialog = None  # The link has done its work, and its dialog hides the news.
        if online.exchange.next_round != self._next_round:
            # The screen changes a moment later, because the match is still being changed.
            context.host.later(0, self._follow_to_rematch)
        self._was_inviting, self._next_round = online.must_invite, online.exchange.next_round
        self._request = online.seat_request

    # Links.

    def on_show_links(self) -> None:
        self._context.dialog = Menu(self._links, Message("Links"))

    def on_send_invitation(self) -> None:
        sending.send(self._context, self._invitation)

    def on_show_invitation(self) -> None:
        text = Message("The first person to join plays against you. Anyone after that watches.")
        self._show_link(Message("The invitation"), text, self._online.exchange.ticket)

    def on_show_watching(self) -> None:
        text = Message("Whoever has this link sees the names and the moves, and cannot move.")
        ticket, roster = self._online.exchange.ticket, self._online.exchange.roster
        guest = roster.guest if roster.is_guest_named else ""
        ticket = replace(ticket, purpose=Purpose.WATCH, guest=guest)
        self._show_link(Message("Let others watch"), text, ticket)

    def on_send_move(self) -> None:
        if letter := self._online.channel.outbox.news:
            carried = Carried(self._online.exchange.ticket.first_id, letter.event)
            sending.send(self._context, sending.address(self._context, carried))
        else:
            self._tell(Message("The link is not ready yet. Try again in a moment."))

    def on_try_again(self) -> None:
        self._online.channel.try_again()

    def _show_link(self, title: Message, text: Message, ticket: Ticket) -> None:
        self._context.dialog = self._link_dialog = LinkDialog(self._context, title, text, ticket)

    def _tell(self, text: Message) -> None:
        watchers = self._online.match.watchers
        self._context.tell(text, briefly=True, as_long_as=lambda: bool(watchers))

    # Seats.

    def on_say_who(self) -> None:
        exchange, saved = self._online.exchange, self._online.match.saved
        answers = []
        for role in Role if exchange.roster.guest else [Role.INVITER]:
            side = exchange.ticket.side_of(role)
            name = given_name(saved.tags, side)
            label = Message("{name} ({side})", name=name, side=side) if name else partial(say, side)
            answers.append(Button(label, "ask_for_seat", role))
        text = Message("Your other device, or your friend, has to let this one in.")
        self._context.dialog = Question(Message("Which player are you?"), text, *answers)

    def on_ask_for_seat(self, role: str) -> None:
        context, online = self._context, self._online

        def ask() -> None:
            if online.match.watchers and not online.exchange.is_seated:
                key = context.host.network.new_key_pair()
                online.change(partial(seating.ask, key=key, role=Role(role)))
                context.go(rounds.route_to(context, online), replace=True)

        when_network_is_loaded(context, ask)

    def on_only_watch(self) -> None:
        if not self._online.exchange.is_seated:
            self._online.change(seating.stop_asking)

    def on_let_in(self, key: str) -> None:
        if (request := self._online.seat_request) and request.key == key:
            self._online.change(partial(seating.let_in, request=request))

    def on_keep_out(self, key: str) -> None:
        letters = self._online.channel.inbox.letters
        self._online.change(partial(seating.decline, key=key, letters=letters))

    def on_own_key(self, key: str) -> None:
        if role := self._online.exchange.role:
            self._online.change(partial(seating.let_in, request=SeatRequest(key, role)))

    def on_disown_key(self, key: str) -> None:
        self._online.change(partial(seating.disown, key=key))

    def on_judge_steps(self, answer: str) -> None:
        self._online.judge_unconfirmed_steps(are_own=answer == "own")

    # Phrases.

    def on_show_phrases(self) -> None:
        self._context.dialog = Menu(self._phrases, Message("Say something"))

    def on_say_phrase(self, phrase: str) -> None:
        if not self._online.say_phrase(phrase):
            self._tell(Message("You have said enough for now."))

    def on_mute_opponent(self) -> None:
        def switch(exchange: Exchange) -> None:
            exchange.is_muted = not exchange.is_muted

        self._online.change(switch)

    # Offers and endings.

    def on_call_off(self) -> None:
        if self._online.must_invite or self._online.may_call_off:
            self._online.say(Wish.CANCEL)

    def on_end_game(self) -> None:
        if self._online.side and self._online.is_abandoned:
            self._online.match.win_on_time(self._online.side)

    def on_confirm_offer(self, color: str) -> None:
        if self._online.has_said(Color(color), Wish.DRAW):
            self._tell(Message("You can offer a draw again after the next move."))
        else:
            self._online.match.offer_draw(Color(color))

    def on_grant_takeback(self) -> None:
        self._online.grant_takeback()

    def on_refuse_takeback(self) -> None:
        self._online.say(Wish.NO_TAKEBACK)

    def on_rematch(self) -> None:
        self._online.say(Wish.REMATCH)

    def on_open_rematch(self) -> None:
        context, rematch = self._context, rounds.latest(self._context, self._online)
        if rematch is self._online:
            self._tell(Message("That game is not saved on this device."))
        else:
            context.go(rounds.route_to(context, rematch))

    def _follow_to_rematch(self) -> None:
        if self._online.match.watchers:  # The player has not turned to another screen meanwhile.
            self.on_open_rematch()
