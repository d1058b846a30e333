"""Connects a tab's online games to its relays, and begins their rematches."""

from collections.abc import Callable
from typing import NamedTuple

from lasca.host import Host
from lasca.match.match import Match
from lasca.match.saved import SavedGame, short_name
from lasca.message import Message
from lasca.online import rematch
from lasca.online.exchange import Exchange
from lasca.online.friend import OnlineFriend, online_game
from lasca.online.game import OnlineGame
from lasca.online.news import News, standing_news
from lasca.online.relay import Relay


class TabCalls(NamedTuple):
    """What `Matches` does for its online games."""

    add_online: Callable[[SavedGame], Match]
    reseat: Callable[[Match], None]
    release: Callable[[Match], None]
    tell: Callable[[Match, Message, Callable[[], bool]], object]


class OnlineGames:
    def __init__(self, host: Host, tab: TabCalls) -> None:
        self._host, self._tab = host, tab
        self._rematches_begun: set[str] = set()  # The ids of the games whose rematch has begun.
        self.relays = [Relay(host, address) for address in host.network.relays]
        for relay in self.relays:
            host.network.on_waking(relay.wake)

    @staticmethod
    def can_open(saved: SavedGame) -> bool:
        return Exchange.of(saved) is not None

    def friend(self, match: Match) -> OnlineFriend:
        """Make the distant player for a match that is starting, or starting again."""
        exchange = Exchange.of(match.saved)
        assert exchange
        if exchange.next_round:
            self._rematches_begun.add(match.saved.id)
        if online := online_game(match):
            online.take_up(exchange)
        else:
            online = OnlineGame(match, exchange, self.relays, self._after_hearing)
        return OnlineFriend(online, self._tell)

    def _tell(self, online: OnlineGame, news: News) -> None:
        self._tab.tell(online.match, _in_words(news, online), lambda: news in standing_news(online))

    def _after_hearing(self, online: OnlineGame) -> None:
        match, exchange = online.match, online.exchange
        if exchange.next_round and match.saved.id not in self._rematches_begun:
            self._rematches_begun.add(match.saved.id)
            self._begin_rematch(online)
        if exchange.seats != match.seats:
            self._tab.reseat(match)
            match.take_up()
        elif not match.watchers and not exchange.is_live:
            self._tab.release(match)

    def _begin_rematch(self, last: OnlineGame) -> None:
        was = last.exchange
        match = self._tab.add_online(
            rematch.saved_game(was, last.match.game.tags, self._host.now())
        )
        online = online_game(match)
        if not (online and online.exchange.ticket.is_same_invitation(was.ticket)):
            return

        def bring_seat(exchange: Exchange) -> None:
            exchange.role, exchange.key, exchange.has_asked = was.role, was.key, was.has_asked

        if was.side and not online.side:  # The rematch was already being watched here.
            online.change(bring_seat)
        for letter in last.channel.inbox.letters:  # Some may have come by link.
            online.channel.carry_in(letter.event)


def _in_words(news: News, online: OnlineGame) -> Message:
    def player() -> str:
        assert online.side
        return short_name(online.match.saved.name(online.side.opponent))

    return {
        News.REMATCH: Message("{player} offers a rematch.", player=player),
        News.END: Message("Your game against {player} has ended.", player=player),
        News.CALLED_OFF: Message("{player} has called off your game.", player=player),
        News.UNKNOWN_DEVICE: Message("Another device was let into your online game. Is it yours?"),
        News.SEAT_REQUEST: Message("Someone asks to be let back into your online game."),
        News.TAKEBACK: Message("{player} asks to undo their move.", player=player),
        News.DRAW: Message("{player} offers you a draw.", player=player),
        News.NEW_DEVICE: Message("A new device has been let into your online game."),
        News.MOVE: Message("It is your move against {player}.", player=player),
    }[news]
