"""The engine's line protocol, after UCI. docs/protocol.md describes it.

One thread reads commands and never waits for a search. Another runs the searches, in turn.
"""

import math
import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import takewhile
from queue import SimpleQueue

from lasca import __version__
from lasca.engine.analysis import MAX_DEPTH, UNLIMITED, Analysis, Limit
from lasca.engine.analyst import Analyst
from lasca.engine.book import shipped_book
from lasca.engine.clock import seconds_for_move
from lasca.engine.levels import ALL_LEVELS, LEVELS
from lasca.engine.opponent import Computer, finish
from lasca.rules.errors import LascaError, quoted
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.rules.position import Position

# The default, least and greatest value of each option that is a number.
_SPINS = {
    "Level": (0, 0, len(ALL_LEVELS)),
    "MultiPV": (1, 1, 64),
    "Seed": (0, 0, 2**31 - 1),
}
_HUGE = 10**15
# The least value of each limit. A clock may have run below zero.
_LIMITS = {"nodes": 1, "depth": 1, "mate": 1, "movetime": 0, "movestogo": 0}
_LIMITS |= dict.fromkeys(("wtime", "btime", "winc", "binc"), -_HUGE)
_GO_WORDS = (*_LIMITS, "infinite", "ponder", "searchmoves")
_read_move = lru_cache(1024)(Move.parse)


class ProtocolError(LascaError):
    """The line is not a command."""


def serve(lines: Iterable[str], write: Callable[[str], None]) -> None:
    """Obey lines until `quit` or their end."""
    session = _EngineRun(write)
    threading.Thread(target=session.listen, args=(lines,), daemon=True).start()
    session.answer()


@dataclass
class _Go:
    """One `go`, with the position and the options that held when it was sent."""

    node: Node
    limit: Limit
    game: int  # Searches of one game share what they learn.
    moves: list[Move] | None = None
    level: int = 0
    lines: int = 1  # How many to report. With 0 it finds a quick move and leaves the table alone.
    seed: int = 0
    use_book: bool = False
    infinite: bool = False
    ponders: bool = False
    deadline: float = math.inf
    may_answer: threading.Event = field(default_factory=threading.Event)

    def stop(self, after: float = 0) -> None:
        self.deadline = min(self.deadline, time.monotonic() + after)
        self.may_answer.set()

    def is_stopped(self) -> bool:
        return time.monotonic() >= self.deadline


class _EngineRun:
    """The options, the position and the searches of one run of the engine."""

    def __init__(self, write: Callable[[str], None]) -> None:
        self._write, self._writing = write, threading.Lock()
        self._spins = {name: default for name, (default, _, _) in _SPINS.items()}
        self._use_book = False
        self._node, self._game = Node(Position()), 0
        self._queue: SimpleQueue[_Go | Exception | None] = SimpleQueue()
        self._unanswered: list[_Go] = []

    def listen(self, lines: Iterable[str]) -> None:
        try:
            for line in lines:
                if line.split() == ["quit"]:
                    self._stop()
                    break
                try:
                    self._obey(line.split())
                except LascaError as error:
                    self._say(f"info string error: {error}")
            self._end_waiting()
            self._queue.put(None)
        except Exception as error:  # A write can fail. The caller's thread raises the error.
            self._stop()
            self._queue.put(error)

    def answer(self) -> None:
        analyst, computer, game = Analyst(), Computer(), 0
        while search := self._queue.get():
            if isinstance(search, Exception):
                raise search
            if search.game != game:
                analyst, computer, game = Analyst(), Computer(), search.game
            move = self._choose(search, analyst, computer)
            search.may_answer.wait()
            del self._unanswered[0]
            self._say(f"bestmove {move or 'none'}")

    def _say(self, line: str) -> None:
        with self._writing:
            self._write(line)

    def _obey(self, words: list[str]) -> None:
        match words:
            case []:
                pass
            case ["uci"]:
                self._introduce()
            case ["isready"]:
                self._say("readyok")
            case ["stop"]:
                self._stop()
            case ["ponderhit"]:
                for search in self._unanswered[-1:]:
                    if search.ponders and not search.infinite:
                        search.stop(after=search.limit.seconds)
            case ["ucinewgame"]:
                self._end_waiting()
                self._node, self._game = Node(Position()), self._game + 1
            case ["setoption", "name", name, "value", value]:
                self._set_option(name, value)
            case ["setoption", *_]:
                raise ProtocolError("Write: setoption name NAME value VALUE")
            case ["position", *rest]:
                self._node = _read_position(rest, self._node)
            case ["go", *rest]:
                self._go(rest)
            case _:
                raise ProtocolError(f"{quoted(' '.join(words))} is not a command.")

    def _stop(self) -> None:
        for search in self._unanswered.copy():
            search.stop()

    def _end_waiting(self) -> None:
        """Stop a search that waits for a `stop` or `ponderhit` which is not coming."""
        for search in self._unanswered[-1:]:
            if not search.may_answer.is_set():
                search.stop()

    def _introduce(self) -> None:
        self._say(f"id name Lasca {__version__}")
        for name, (default, least, most) in _SPINS.items():
            self._say(f"option name {name} type spin default {default} min {least} max {most}")
        self._say("option name Book type check default false")
        self._say("uciok")

    def _set_option(self, given: str, value: str) -> None:
        name = "MultiPV" if given.lower() == "multipv" else given.capitalize()
        if name not in (*_SPINS, "Book"):
            raise ProtocolError(
                f"{quoted(given)} is not an option: try {', '.join(_SPINS)} or Book."
            )
        if name == "Book" and value.lower() not in ("true", "false"):
            raise ProtocolError(f"Book is true or false, not {quoted(value)}.")
        if name == "Book":
            self._use_book = value.lower() == "true"
        else:
            self._spins[name] = _number(name, value, *_SPINS[name][1:])

    def _go(self, words: list[str]) -> None:
        try:
            search = self._read_search(words)
        except LascaError as error:
            # Whoever sent it is waiting for a move, so one comes after the error.
            self._say(f"info string error: {error}")
            search = _Go(self._node, Limit(depth=1), self._game, lines=0)
        if not (search.infinite or search.ponders):
            search.may_answer.set()
        self._end_waiting()
        self._unanswered.append(search)
        self._queue.put(search)

    def _read_search(self, words: list[str]) -> _Go:
        numbers, moves = _read_go(words, self._node.position)
        level = self._spins["Level"]
        infinite = "infinite" in words or not (numbers or level)
        return _Go(
            self._node,
            _limit(numbers, self._node.position),
            self._game,
            moves,
            level,
            self._spins["MultiPV"],
            self._spins["Seed"],
            use_book=self._use_book and not (infinite or moves or "mate" in numbers),
            infinite=infinite,
            ponders="ponder" in words,
        )

    def _choose(self, search: _Go, analyst: Analyst, computer: Computer) -> Move | None:
        node, limit = search.node, replace(search.limit, stopped=search.is_stopped)
        if not node.position.legal_moves():
            return None
        if not search.lines:
            return finish(Analyst(table_bits=8).analyse(node, limit)).move
        if search.ponders:  # Its time runs from `ponderhit`.
            limit = replace(limit, seconds=math.inf)
        if search.level:
            level = ALL_LEVELS[search.level - 1]
            if not search.moves:
                return finish(computer.choose(node, level, search.seed, limit))
            nodes, seconds = min(limit.nodes, level.nodes), min(limit.seconds, level.seconds)
            limit = replace(limit, nodes=nodes, seconds=seconds)
            return finish(analyst.analyse(node, limit, moves=search.moves)).move
        margin = LEVELS[-1].book_margin
        if search.use_book and (move := shipped_book().choose(node.position, margin, search.seed)):
            self._say("info string book")
            return move
        for analysis in analyst.analyse(node, limit, search.lines, search.moves):
            if analysis:
                move = analysis.move
                for line in _info_lines(analysis):
                    self._say(line)
        return move


def _info_lines(analysis: Analysis) -> Iterable[str]:
    speed = round(analysis.nodes / max(analysis.seconds, 0.001))
    for number, line in enumerate(analysis.lines, 1):
        score = f"mate {line.wins_in}" if line.wins_in else f"cp {line.score}"
        yield (
            f"info depth {analysis.depth} multipv {number} score {score} nodes {analysis.nodes}"
            f" nps {speed} time {1000 * analysis.seconds:.0f} pv {' '.join(map(str, line.moves))}"
        )


def _number(name: str, text: str, least: int, most: int) -> int:
    if not (text.removeprefix("-").isdecimal() and len(text) < 20 and least <= int(text) <= most):
        raise ProtocolError(f"{name} is a whole number from {least} to {most}, not {quoted(text)}.")
    return int(text)


def _read_position(words: list[str], previous: Node) -> Node:
    split = words.index("moves") if "moves" in words else len(words)
    match words[:split]:
        case ["startpos"]:
            node = Node(Position())
        case ["fen", *fen]:
            node = Node(Position.from_fen(" ".join(fen)))
        case _:
            raise ProtocolError("Write: position startpos|fen FEN [moves MOVE ...]")
    # A game is sent whole for each move. Walking the last one saves playing it again.
    if (root := previous.line()[0]).position == node.position:
        node = root
    for text in words[split + 1 :]:
        try:
            parent, node = node, node.play(_read_move(text))
        except LascaError as error:
            raise ProtocolError(f"{quoted(text)}: {error}") from None
        parent.children = [node]
    return node


def _read_go(words: list[str], position: Position) -> tuple[dict[str, int], list[Move] | None]:
    """The numbers of a `go` by name, and its `searchmoves`."""
    numbers, moves = {}, None
    while words:
        name, *words = words
        if name in _LIMITS:
            text, *words = words or [""]
            numbers[name] = _number(name, text, _LIMITS[name], _HUGE)
        elif name == "searchmoves":
            moves = [*map(_read_move, takewhile(lambda word: word not in _GO_WORDS, words))]
            words = words[len(moves) :]
            for move in moves:
                position.play(move)  # Raises the reason, if it is illegal.
        elif name not in _GO_WORDS:
            raise ProtocolError(f"{quoted(name)} is not a limit: try {', '.join(_GO_WORDS)}.")
    return numbers, moves or None


def _limit(given: dict[str, int], position: Position) -> Limit:
    seconds, turn = given.get("movetime", math.inf) / 1000, position.turn.value
    if f"{turn}time" in given:
        left, increment = given[f"{turn}time"] / 1000, given.get(f"{turn}inc", 0) / 1000
        budget = seconds_for_move(left, increment, given.get("movestogo"))
        seconds = min(seconds, budget if len(position.legal_moves()) > 1 else 0)
    elif given and not given.keys() & {"nodes", "depth", "mate", "movetime"}:
        raise ProtocolError(f"{position.turn} is to move, so a clock needs {turn}time.")
    depth = min(given.get("depth", MAX_DEPTH), 2 * given.get("mate", MAX_DEPTH))
    return Limit(given.get("nodes", UNLIMITED), seconds, depth)
