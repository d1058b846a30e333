"""A tab's online games: they share its connections, and one leads to its rematch."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from lasca.host import Host
from lasca.match.match import Match
from lasca.match.saved import SavedGame
from lasca.message import Message
from lasca.online.exchange import Exchange, begin, change_seat
from lasca.online.friend import OnlineFriend, online_game
from lasca.online.game import OnlineGame
from lasca.online.relay import Relay
from lasca.rules.board import Color


class Holder(Protocol):
    on_news: Callable[[Match, Message], object]

    def add_online(self, saved: SavedGame) -> Match: ...
    def release(self, match: Match) -> None: ...
    def reseat(self, match: Match) -> None: ...


class OnlineGames:
    def __init__(self, host: Host, holder: Holder) -> None:
        self._host, self._holder = host, holder
        self.relays = [Relay(host, address) for address in host.network.relays]
        for relay in self.relays:
            host.network.on_waking(relay.wake)

    @staticmethod
    def can_open(saved: SavedGame) -> bool:
        return Exchange.of(saved) is not None

    def friend(self, match: Match) -> OnlineFriend:
        """For a match that is starting, or starting again."""
        exchange = Exchange.of(match.saved)
        assert exchange
        if online := online_game(match):
            online.take_up(exchange)
        else:
            online = OnlineGame(match, exchange, self)
        return OnlineFriend(online, self._holder.on_news)

    def release(self, match: Match) -> None:
        self._holder.release(match)

    def begin_rematch(self, last: OnlineGame) -> None:
        was, tags = last.exchange.ticket, last.match.game.tags
        ticket = replace(was, round=last.exchange.next_round)
        names = {was.keys_of(side): tags.get(str(side), "") for side in Color}
        own_name = names[ticket.keys_of(ticket.side)] if ticket.side else ""
        saved = begin(ticket, own_name, self._host.now(), is_new=not last.exchange.made_at)
        for side in Color:
            if name := names[ticket.keys_of(side)]:
                saved.game.tags[str(side)] = name
        match = self._holder.add_online(saved)
        if online := online_game(match):
            if ticket.side and not online.side:  # It was being watched here.
                change_seat(match.saved, online.exchange, ticket, own_name, self._host.now())
                self._holder.reseat(match)
            for letter in last.channel.take_letters():  # Some may have come by link.
                online.channel.receive(letter.event)
