"""A friend who plays online, as one side of a match."""

from collections.abc import Callable

from lasca.match.match import Match
from lasca.match.player import Player
from lasca.online.game import OnlineGame
from lasca.online.news import News, standing_news
from lasca.online.view import Wish


class OnlineFriend(Player):
    """The player at the other end. In a game that is only watched, one stands for both sides."""

    starts_own_clock = True

    def __init__(self, online: OnlineGame, tell: Callable[[OnlineGame, News], object]) -> None:
        self.online, self._tell = online, tell
        self._known: list[News] | None = None  # What stood at the start is not news.

    @property
    def has_joined(self) -> bool:
        return bool(self.online.exchange.roster.guest)

    @property
    def holds_up(self) -> bool:
        return self.online.holds_up

    @property
    def allows_undo(self) -> bool:
        """Whether the player may ask for a takeback, which they can do once after each step."""
        online, side = self.online, self.online.side
        if not side or online.match.game.outcome or not online.has_begun or online.holds_up:
            return False
        return not online.has_said(side, Wish.TAKEBACK)

    def grants_undo(self) -> bool:
        self.online.say(Wish.TAKEBACK)
        return False

    def take_note(self) -> None:
        self.online.take_note()

    def follow(self) -> None:
        self.online.follow()
        match, known = self.online.match, self._known
        self._known = standing_news(self.online)
        news = [] if known is None else [each for each in self._known if each not in known]
        if news and not match.watchers:
            self._tell(self.online, news[0])

    def stop(self) -> None:
        self.online.stop()


def online_game(match: Match) -> OnlineGame | None:
    friends = (player for player in match.players.values() if isinstance(player, OnlineFriend))
    return next((friend.online for friend in friends), None)
