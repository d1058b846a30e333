"""The games in progress that this tab holds, whichever screen is open."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from lasca.host import Host
from lasca.match.by_link import LinkFriend
from lasca.match.computer import ComputerPlayer
from lasca.match.match import Match
from lasca.match.person import Person
from lasca.match.player import Player
from lasca.match.saved import SavedGame
from lasca.match.seats import HERE, ONLINE, Seats
from lasca.message import Message
from lasca.rules.board import Color
from lasca.rules.game import Game
from lasca.storage import ladder, live_games, open_contests, results
from lasca.storage.library import Library
from lasca.storage.settings import Settings
from lasca.storage.store import Store
from lasca.worker.client import JobSlot, WorkerClient

if TYPE_CHECKING:
    from lasca.online.relay import Relay
    from lasca.tab.online_games import OnlineGames

# An online game that has been idle for this long connects only when the player opens it.
_SECONDS_UNTIL_ABANDONED = 60 * 24 * 3600


class Matches:
    def __init__(
        self,
        host: Host,
        store: Store,
        library: Library,
        settings: Settings,
        worker: WorkerClient,
        save: Callable[[SavedGame], object],
    ) -> None:
        self._host, self._store, self._library = host, store, library
        self._settings, self._worker, self._save = settings, worker, save
        self.held: list[Match] = []
        self._current: Match | None = None
        # Called with news of an online game that no screen shows, and a test of whether the news
        # is still true.
        self.on_news: Callable[[Match, Message, Callable[[], bool]], object] = lambda *news: None
        # Called when a game has changed that no screen shows.
        self.on_unseen_change: Callable[[], object] = lambda: None

    def resume(self) -> None:
        """Take up the games that were in progress when the page was last open."""
        self._current = self.open(self._library.current_id or "")
        if self._current:
            self._library.keep_for_tab(self._current.saved.id)
        if live_games.ids(self._store):
            self._host.parts.load("rest", self._resume_online)

    def must_wait(self, game_id: str) -> bool:
        """Whether the game is an online one, whose code has yet to download."""
        if any(match.saved.id == game_id for match in self.held):
            return False
        saved = self._library.open(game_id)
        return saved is not None and saved.is_online and not self._host.parts.has("rest")

    def take_up_restored(self) -> None:
        """Take up the games that have come back from a backup or from among the deleted."""
        self.catch_up_all()
        if self._current and not self._current.saved.stamp:  # A first visitor's untouched game.
            self._current.stop()
            self.held.remove(self._current)
            self._current = None
        for summary in self._library.summaries():
            if (
                (seats := summary.seats)
                and ONLINE in seats
                and HERE in seats
                and summary.result == "*"
            ):
                live_games.note(self._store, summary.id, is_live=True)
        self.resume()

    def current(self) -> Match:
        """The match that the page opens on. A first visitor's game is saved once it changes."""
        self.catch_up_all()
        if not self._current:
            self.resume()
        if not self._current:
            seats = Seats.facing(self._settings["level"], Color.WHITE)
            self._current = self._hold(SavedGame.begin(seats, self._host.now()), seats)
        self._current.take_up()
        return self._current

    @property
    def awaiting(self) -> list[Match]:
        """The online games in which it is the player's turn."""
        return [match for match in self.held if match.saved.is_online and match.moves_here]

    @property
    def relays(self) -> "list[Relay]":
        """The relays that all online features share. The part "rest" must have downloaded."""
        return self._online.relays

    def is_current(self, match: Match) -> bool:
        return match is self._current

    def is_held(self, match: Match) -> bool:
        """Whether this tab still holds the match. Deleting the game releases it."""
        return match in self.held

    def open(self, game_id: str) -> Match | None:
        """The match of a saved game, or None unless it is saved here and has seats."""
        self.catch_up_all()
        if match := next((match for match in self.held if match.saved.id == game_id), None):
            match.take_up()
            return match
        saved = self._library.open(game_id)
        return (
            self._hold(saved, saved.seats)
            if saved and saved.seats and self._can_hold(saved)
            else None
        )

    def add(self, saved: SavedGame) -> Match:
        """Save and hold a new game, without displacing the current one."""
        assert saved.seats
        self._save(saved)
        return self._hold(saved, saved.seats)

    def add_online(self, saved: SavedGame) -> Match:
        """Hold an online game. An imported copy gives up the id, since the friend relies on it."""
        if (match := self.open(saved.id)) and match.saved.is_online:
            return match
        self._library.make_way(saved.id)
        self.catch_up_all()
        return self.add(saved)

    def make_current(self, match: Match) -> None:
        self.catch_up_all()
        last, self._current = self._current, match
        self._library.make_current(match.saved.id)
        if last and last is not match:
            self.release(last)
            if last.saved.is_blank:
                self._library.discard(last.saved.id)

    def release(self, match: Match) -> None:
        """Put aside a match that no screen shows any more, unless it is current or live."""
        self.catch_up(match)
        if self.is_held(match) and not self.is_current(match) and not match.saved.is_live:
            (match.stop if match.saved.is_online else match.put_aside)()
            self.held.remove(match)

    def reseat(self, match: Match) -> None:
        """Start a match afresh after its seats have changed."""
        match.stop()
        self.save(match.saved)
        self._restart(match, match.saved)

    def catch_up_all(self) -> None:
        for match in list(self.held):
            self.catch_up(match)

    def settings_changed(self) -> None:
        for match in self.held:
            for color in match.sides_here:
                match.players[color].follow()

    def wake(self) -> None:
        """Start the matches again, since the page has come back after `stop`."""
        for match in list(self.held):
            if not self.catch_up(match):
                for player in match.players.values():
                    player.follow()
                match.watch_clock()

    def stop(self) -> None:
        """Stop every match, since the page is closing."""
        for match in list(self.held):
            match.stop()

    # What a match asks of its keeper.

    def save(self, saved: SavedGame) -> None:
        stored_as = saved.stamp and saved.id
        self._save(saved)
        if stored_as != saved.id and self._current and self._current.saved is saved:
            self._library.make_current(saved.id)
        if saved.is_online:
            live_games.note(self._store, saved.id, saved.is_live)
        elif saved.is_contest:
            open_contests.note(self._store, saved, self._host.now())
        if not any(match.watchers for match in self.held if match.saved is saved):
            self._host.later(0, self.on_unseen_change)
        results.note(self._store, saved)
        if saved.game.outcome and (summary := self._library.summary(saved.id)):
            ladder.count(self._store, self._library, [summary])

    def keep_copy(self, game: Game) -> None:
        self._library.keep_copy(game)

    def catch_up(self, match: Match) -> bool:
        if not self.is_held(match):
            return True
        if not self._library.is_behind(match.saved):
            return False
        self.held.remove(match)  # While it is not held, stopping it saves nothing.
        match.stop()
        saved = self._library.open(match.saved.id)
        if saved and saved.seats and self._can_hold(saved):
            self.held.append(match)
            self._restart(match, saved)
        else:
            self._current = None if self.is_current(match) else self._current
            for watcher in list(match.watchers):
                watcher()
        return True

    @cached_property
    def _online(self) -> "OnlineGames":
        """The code for online games, which is imported only for those who play them."""
        from lasca.tab.online_games import OnlineGames, TabCalls

        calls = TabCalls(self.add_online, self.reseat, self.release, self.on_news)
        return OnlineGames(self._host, calls)

    def _resume_online(self, has_code: bool) -> None:
        if not has_code:
            return
        self._current = self._current or self.open(self._library.current_id or "")
        for game_id in live_games.ids(self._store):
            summary = self._library.summary(game_id)
            is_recent = summary and self._host.now() - summary.updated < _SECONDS_UNTIL_ABANDONED
            if not (is_recent and self.open(game_id)):
                live_games.note(self._store, game_id, is_live=False)

    def _can_hold(self, saved: SavedGame) -> bool:
        return not saved.is_online or (
            self._host.parts.has("rest") and self._online.can_open(saved)
        )

    def _hold(self, saved: SavedGame, seats: Seats) -> Match:
        match = Match(saved, seats, self._host, self)
        self.held.append(match)
        self._restart(match, saved)
        match.take_up()
        if saved.is_online:
            live_games.note(self._store, saved.id, saved.is_live)
        return match

    def _restart(self, match: Match, saved: SavedGame) -> None:
        match.load(saved, saved.seats or match.seats)
        friend = self._online.friend(match) if saved.is_online else None
        players = {
            color: friend
            if friend and match.seats.of(color) == ONLINE
            else self._player(match, color)
            for color in Color
        }
        match.start(players)

    def _player(self, match: Match, color: Color) -> Player:
        if level := match.seats.level(color):
            return ComputerPlayer(match, color, level, JobSlot(self._worker))
        if match.seats.of(color) == HERE:
            return Person(match, color, lambda: self._settings["only_move"] == "on")
        return LinkFriend(match, color)
