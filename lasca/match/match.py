"""A game in progress. Every change to one goes through here, and is saved at once."""

from collections.abc import Callable
from typing import Protocol

from lasca.host import Host, Timer
from lasca.match.clock import Clock
from lasca.match.player import Player
from lasca.match.saved import DRAW_OFFER, UNAIDED, SavedGame, Undone
from lasca.match.seats import Seats
from lasca.rules.board import Color
from lasca.rules.game import Game
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.rules.outcome import Outcome, Termination


class Keeper(Protocol):
    """What a match needs from the tab that holds it and stores it."""

    def save(self, saved: SavedGame) -> None: ...
    def keep_copy(self, game: Game) -> None: ...
    def catch_up(self, match: "Match") -> bool:
        """Reload or close the match if it was changed elsewhere, and say whether it was."""


class Match:
    def __init__(self, saved: SavedGame, seats: Seats, host: Host, keeper: Keeper) -> None:
        self.host, self._keeper = host, keeper
        self.players: dict[Color, Player] = {}
        self.watchers: list[Callable[[], None]] = []  # Called after every change.
        # How long a board will take to show the last move. No automatic move comes sooner.
        self.seconds_to_show: Callable[[], float] = lambda: 0
        self._flag_timer: Timer | None = None
        self.load(saved, seats)

    def load(self, saved: SavedGame, seats: Seats) -> None:
        self.saved, self.seats = saved, seats
        self.clock = Clock.of(saved, self.host.now)

    def start(self, players: dict[Color, Player]) -> None:
        """Carry on from where the game stands. A clock that was stopped waits for `take_up`."""
        self.players = players
        self.announce()

    def take_up(self) -> None:
        """Start a clock that was put aside, since the player has come back to the game."""
        if self.clock and not self.clock.running and not self.game.outcome:
            self._run_clock()
            if self.clock.running:
                self.changed()

    def stop(self) -> None:
        """Cancel all timers and jobs. A player's clock keeps running, as when the page is shut."""
        for player in self.players.values():
            player.stop()
        self._stop_watching_clock()

    def put_aside(self) -> None:
        """Stop, with the clock standing still until the game is taken up again."""
        if self.clock and not self.game.outcome and not self._runs_out_of_time():
            self.clock.stop()
            self.save()
        self.stop()

    # How it stands.

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def turn(self) -> Color:
        return self.game.position.turn

    @property
    def moves_here(self) -> bool:
        """Whether someone at this device is to move."""
        return self.players[self.turn].is_here and not (self.game.outcome or self.is_held_up)

    @property
    def is_held_up(self) -> bool:
        """Whether this device must wait for news of an online game before anything is done."""
        return any(player.holds_up for player in self.players.values())

    @property
    def sides_here(self) -> list[Color]:
        return [color for color in Color if self.players[color].is_here]

    @property
    def draw_offer(self) -> Color | None:
        """The side whose offer stands."""
        offered = self.game.tags.get(DRAW_OFFER)
        return next((color for color in Color if offered == str(color)), None)

    @property
    def has_both_players(self) -> bool:
        """Whether there is someone to resign to. An invitation may not have been accepted yet."""
        return all(player.has_joined for player in self.players.values())

    @property
    def can_undo(self) -> bool:
        if not all(player.allows_undo for player in self.players.values()):
            return False
        if declared := self.game.declared:
            return declared.termination is not Termination.TIME
        return any(map(self._is_stopping_place, self.game.end.line()[:-1]))

    @property
    def can_redo(self) -> bool:
        return bool(self.saved.undone) and not self.game.outcome and not self.saved.is_by_link

    # What players do.

    def play(self, move: Move) -> None:
        if not self._may_act():
            return
        undone = self.saved.undone
        repeats = bool(undone) and undone[-1].move == move
        self._add(move, self.clock.after_move() if self.clock else None)
        undone[:] = undone[:-1] if repeats else []
        self.changed()

    def undo(self) -> None:
        """Take back a resignation or an agreed draw or, failing that, a whole turn."""
        if self._runs_out_of_time() or not self.can_undo:
            return
        if not all(player.grants_undo() for player in self.players.values()):
            return
        self.game.tags.pop(UNAIDED, None)
        self.saved.paused = not self.sides_here
        if self.game.declared:
            self.game.declared = None
        else:
            earlier = self.game.end.line()[:-1]
            self.take_back_to(next(filter(self._is_stopping_place, reversed(earlier))))
        self.changed()

    def redo(self) -> None:
        if self._runs_out_of_time() or not self.can_redo:
            return
        while self.can_redo:
            if self.clock:
                self.clock.charge_undone()
            move, left, spent_after = self.saved.undone.pop()
            if self.clock:
                most = self.clock.after_move()
                left = most if left is None else min(left, most)
            self._add(move, left, spent_after)
            if self._is_stopping_place(self.game.end):
                break
        self.changed()

    def resign(self, color: Color) -> None:
        self._declare(Outcome(Termination.RESIGNATION, color.opponent))

    def offer_draw(self, color: Color) -> None:
        """Offer a draw or, if the other side has offered one, agree to it."""
        if self.draw_offer is color.opponent:
            self.accept_draw()
        elif self._may_act() and self.has_both_players and not self.game.outcome:
            self.game.tags[DRAW_OFFER] = str(color)
            self.changed()

    def accept_draw(self) -> None:
        if self.draw_offer:
            self._declare(Outcome(Termination.AGREEMENT))

    def decline_draw(self) -> None:
        if self.game.tags.pop(DRAW_OFFER, None):
            self.changed()

    def pause(self, paused: bool) -> None:
        self.saved.paused = paused
        self.changed()

    def note_hint(self) -> None:
        self.catch_up()
        if self.game.tags.pop(UNAIDED, ""):
            self.save()

    def flip(self) -> None:
        self.catch_up()
        self.saved.flipped = not self.saved.flipped
        self.save()

    # For the players' own use.

    def take_back_to(self, node: Node) -> None:
        """Shorten the main line. A copy of the game keeps any notes on the moves that go."""
        taken_back = self.game.end.line()[node.depth + 1 :]
        if any(map(_has_notes, taken_back)):
            self._keeper.keep_copy(self.game)
        for last in reversed(taken_back):
            spent = round(self.clock.spent, 3) if self.clock else 0
            self.saved.undone.append(Undone(self.game.undo(), last.clock, spent))
            if self.clock:
                self.clock.new_turn()
        if self.saved.declined_at == node.ply:
            self.game.tags[DRAW_OFFER] = str(self.turn.opponent)
        if (self.saved.declined_at or 0) >= node.ply:
            self.saved.declined_at = None

    def take_line_of(self, other: Game, spent: float) -> None:
        """Make the main line, its times and its end those of another record of this game.

        Notes on the moves that stay are kept. `spent` is what the last turn of an ended game used.
        """
        game, end = self.game, self.game.end
        line, wanted = end.line(), other.end.line()
        pairs = enumerate(zip(line, wanted, strict=False))
        same = next((at for at, (a, b) in pairs if a.move != b.move), min(len(line), len(wanted)))
        self.take_back_to(line[same - 1])
        self.saved.undone.clear()
        for move in other.moves[same - 1 :]:
            game.end.play(move)
        for ours, theirs in zip(game.end.line(), wanted, strict=True):
            ours.clock = theirs.clock
        game.declared = other.declared
        if self.clock and (game.end is not end or game.outcome):
            self.clock.new_turn(spent)

    def set_draw_offer(self, color: Color | None) -> None:
        self._set_tag(DRAW_OFFER, str(color) if color and not self.game.outcome else "")

    def set_name(self, color: Color, name: str) -> None:
        self._set_tag(str(color), name)

    def face_seats(self, seats: Seats) -> None:
        self.saved.flipped = seats.flipped

    def win_on_time(self, winner: Color) -> None:
        """End the game against a distant player who has stayed away beyond their time."""
        self._declare(Outcome(Termination.TIME, winner))

    def changed(self) -> None:
        """Save the match and announce it. Call it after any method above that does not do so."""
        if self.game.outcome:
            self.game.tags.pop(DRAW_OFFER, None)
        self._run_clock()
        for player in self.players.values():
            player.take_note()
        self.save()
        self.announce()

    def announce(self) -> None:
        """Have the screens and the players look at the match again."""
        for watcher in list(self.watchers):
            watcher()
        for player in self.players.values():
            player.follow()
        self.watch_clock()

    def save(self) -> None:
        self._keeper.save(self.saved)

    def catch_up(self) -> bool:
        """Reload the match if another tab has changed it, and say whether one had.

        Call it before any automatic step, so that only a person's move can make two tabs disagree.
        """
        return self._keeper.catch_up(self)

    def watch_clock(self) -> None:
        """Arrange for the flag to fall when the running clock reaches zero."""
        self._stop_watching_clock()
        if self.clock and self.clock.flag_at and not self._runs_out_of_time():
            self._flag_timer = self.host.later(self.clock.left(self.turn) + 0.005, self._call_time)

    def _add(self, move: Move, left: float | None, spent_after: float = 0) -> None:
        mover, ply = self.turn, self.game.end.ply
        self.game.play(move)
        self.game.end.clock = left
        if self.clock:
            self.clock.new_turn(spent_after)
        if self.draw_offer is mover.opponent:
            del self.game.tags[DRAW_OFFER]
            self.saved.declined_at = ply

    def _declare(self, outcome: Outcome) -> None:
        if self._may_act() and self.has_both_players and not self.game.outcome:
            self.game.declared = outcome
            self.changed()

    def _set_tag(self, name: str, text: str) -> None:
        if text:
            self.game.tags[name] = text
        else:
            self.game.tags.pop(name, None)

    def _is_stopping_place(self, node: Node) -> bool:
        return self.players[node.position.turn].waits_at(node)

    def _run_clock(self) -> None:
        if self.clock and self.game.outcome:
            self.clock.stop()
        elif self.clock and not self.players[self.turn].starts_own_clock:
            self.clock.start()

    def _may_act(self) -> bool:
        return not (self._runs_out_of_time() or self.is_held_up)

    def _runs_out_of_time(self) -> bool:
        """End the game if the time is up. A timer can be late, so every action asks first."""
        clock = self.clock
        if not clock or self.game.outcome or clock.left(self.turn) or clock.is_estimate:
            return False
        if not self.is_held_up:
            self.game.declared = Outcome(Termination.TIME, self.turn.opponent)
            self.changed()
        return True

    def _call_time(self) -> None:
        if not self.catch_up():
            self.watch_clock()

    def _stop_watching_clock(self) -> None:
        if self._flag_timer:
            self._flag_timer.cancel()


def _has_notes(node: Node) -> bool:
    alternatives = node.parent.children[1:] if node.parent else []
    drawings = node.arrows or node.rings
    return bool(node.comment or node.lead_in or node.marks or drawings or alternatives)
