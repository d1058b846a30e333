"""The computer as one side of a match."""

from zlib import crc32

from lasca.engine.levels import Level
from lasca.host import Timer
from lasca.match.match import Match
from lasca.match.player import Player
from lasca.rules.board import Color
from lasca.rules.move import Move
from lasca.rules.node import MAX_PLIES, Node
from lasca.worker.client import JobSlot
from lasca.worker.play import ChooseMove, WeighDraw

# However quick the engine is, the board rests this long so that each move can be followed.
PAUSE_SECONDS = 0.45
THINKING_TIME = "ThinkingTime"  # The tag: the champion's seconds a move, where there is no clock.


class ComputerPlayer(Player):
    """Plays one side of a match at a level.

    Its clock runs only while it thinks, and not while its worker starts or the page is shut.
    """

    starts_own_clock = True

    def __init__(self, match: Match, color: Color, level: Level, engine: JobSlot) -> None:
        self._match, self._color, self._level, self._engine = match, color, level, engine
        self._pause: Timer | None = None
        self._reply: Move | None = None
        self._is_thinking = False

    def waits_at(self, node: Node) -> bool:
        return not self._match.sides_here

    def follow(self) -> None:
        self._drop_work()
        match = self._match
        if match.game.outcome or match.saved.paused:
            return
        if match.clock and match.turn is self._color:
            match.saved.turn_began = None  # Its clock starts again only when it starts thinking.
        if match.draw_offer is self._color.opponent:
            job = WeighDraw(self._color.value, self._level.number)
            self._engine.ask(job, match.game.end, self._answer_offer)
        elif match.turn is self._color and match.game.end.depth < MAX_PLIES:
            self._pause = match.host.later(match.seconds_to_show() + PAUSE_SECONDS, self._end_pause)
            self._think()

    def stop(self) -> None:
        was_on_the_clock = self._is_thinking and self._match.clock
        self._drop_work()
        if was_on_the_clock and not self._match.catch_up():
            self._match.save()

    def _drop_work(self) -> None:
        self._engine.cancel()
        self._stop_clock()
        if self._pause:
            self._pause.cancel()
        self._pause = self._reply = None

    def _think(self) -> None:
        match, clock = self._match, self._match.clock
        moves = match.game.position.legal_moves()
        if len(moves) == 1:  # A forced move need not wait for the worker to start.
            self._reply = moves[0]
            return
        thinking = match.game.tags.get(THINKING_TIME, "")[:4]
        job = ChooseMove(
            self._level.number,
            crc32(match.saved.id.encode()),
            clock.left(self._color) if clock else None,
            clock.increment if clock else 0,
            int(thinking) if thinking.isdecimal() and self._level.uses_clock else 0,
        )
        self._engine.ask(job, match.game.end, self._hear, lambda _: self._start_clock())

    def _start_clock(self) -> None:
        self._is_thinking = True
        if self._match.clock:
            self._match.clock.start()
            self._match.watch_clock()

    def _stop_clock(self) -> None:
        match = self._match
        if self._is_thinking and match.clock and match.turn is self._color:
            match.clock.stop()
        self._is_thinking = False

    def _hear(self, move: str) -> None:
        self._stop_clock()
        self._reply = Move.parse(move)
        self._reply_when_due()

    def _end_pause(self) -> None:
        self._pause = None
        self._reply_when_due()

    def _reply_when_due(self) -> None:
        if (reply := self._reply) and not self._pause and not self._match.catch_up():
            self._match.play(reply)

    def _answer_offer(self, accepts: bool) -> None:
        if not self._match.catch_up():
            (self._match.accept_draw if accepts else self._match.decline_draw)()
