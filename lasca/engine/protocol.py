"""The engine's line protocol, after UCI. docs/protocol.md describes it."""

import math
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from lasca import __version__
from lasca.engine.analysis import MAX_DEPTH, UNLIMITED, Analysis, Limit
from lasca.engine.analyst import Analyst
from lasca.engine.book import shipped_book
from lasca.engine.clock import seconds_for_move
from lasca.engine.levels import LEVELS
from lasca.engine.opponent import Opponent, finish
from lasca.rules.errors import LascaError, quoted
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.rules.position import Position

# The default, least and greatest value of each option that is a number.
_SPINS = {"Level": (0, 0, len(LEVELS)), "Lines": (1, 1, 64), "Seed": (0, 0, 2**31 - 1)}
_COUNTS = ("nodes", "depth", "movetime", "movestogo")
_CLOCKS = ("wtime", "btime", "winc", "binc")
_read_move = lru_cache(1024)(Move.parse)


class ProtocolError(LascaError):
    """The line is not a command."""


def serve(lines: Iterable[str], write: Callable[[str], None]) -> None:
    """Obey lines until `quit` or their end."""
    session = _Session(write)
    try:
        for line in lines:
            if line.split() == ["quit"]:
                return
            try:
                session.obey(line.split())
            except LascaError as error:
                session.say(f"info string error: {error}")
        session.wait()
    finally:
        session.stop()


class _Session:
    def __init__(self, write: Callable[[str], None]) -> None:
        self._write, self._writing = write, threading.Lock()
        self._spins = {name: default for name, (default, _, _) in _SPINS.items()}
        self._use_book = False
        self._thinker: threading.Thread | None = None
        self._stopped, self._endless = threading.Event(), False
        self._node: Node
        self._new_game()

    def say(self, line: str) -> None:
        with self._writing:
            self._write(line)

    def obey(self, words: list[str]) -> None:
        match words:
            case []:
                pass
            case ["uci"]:
                self._introduce()
            case ["isready"]:
                self.say("readyok")
            case ["stop"]:
                self.stop()
            case ["ucinewgame"]:
                self.wait()
                self._new_game()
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

    def stop(self) -> None:
        self._stopped.set()
        if self._thinker:
            self._thinker.join()

    def wait(self) -> None:
        """Let a search reach its limit, so that commands can be piped in. One with none stops."""
        if self._thinker and not self._endless:
            self._thinker.join()
        self.stop()

    def _new_game(self) -> None:
        self._node, self._analyst, self._opponent = Node(Position()), Analyst(), Opponent()

    def _introduce(self) -> None:
        self.say(f"id name Lasca {__version__}")
        for name, (default, least, most) in _SPINS.items():
            self.say(f"option name {name} type spin default {default} min {least} max {most}")
        self.say("option name Book type check default false")
        self.say("uciok")

    def _set_option(self, given: str, value: str) -> None:
        name = "Lines" if given.lower() == "multipv" else given.capitalize()
        if name not in (*_SPINS, "Book"):
            raise ProtocolError(
                f"{quoted(given)} is not an option: try {', '.join(_SPINS)} or Book."
            )
        if name == "Book" and value.lower() not in ("true", "false"):
            raise ProtocolError(f"Book is true or false, not {quoted(value)}.")
        if name == "Book":
            self._use_book = value.lower() == "true"
        else:
            self._spins = self._spins | {name: _number(name, value, *_SPINS[name][1:])}

    def _go(self, words: list[str]) -> None:
        limit = _read_limit([word for word in words if word != "infinite"], self._node)
        self.wait()
        self._stopped.clear()
        self._endless = "infinite" in words or not (words or self._spins["Level"])
        task = self._node, replace(limit, stopped=self._stopped.is_set), self._spins, self._use_book
        self._thinker = threading.Thread(target=self._answer, args=task)
        self._thinker.start()

    def _answer(self, node: Node, limit: Limit, spins: dict[str, int], use_book: bool) -> None:
        with suppress(BrokenPipeError):
            move = self._choose(node, limit, spins, use_book and not self._endless)
            if self._endless:
                self._stopped.wait()
            self.say(f"bestmove {move or 'none'}")

    def _choose(
        self, node: Node, limit: Limit, spins: dict[str, int], use_book: bool
    ) -> Move | None:
        if not node.position.legal_moves():
            return None
        if number := spins["Level"]:
            return finish(self._opponent.choose(node, LEVELS[number - 1], spins["Seed"], limit))
        margin = LEVELS[-1].book_margin
        if use_book and (move := shipped_book().choose(node.position, margin, spins["Seed"])):
            self.say("info string book")
            return move
        for analysis in self._analyst.analyse(node, limit, spins["Lines"]):
            if analysis:
                move = analysis.move
                for line in _info_lines(analysis):
                    self.say(line)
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


def _read_limit(words: list[str], node: Node) -> Limit:
    given = {}
    for name, text in zip(words[::2], [*words[1::2], ""], strict=False):
        if name not in _COUNTS + _CLOCKS:
            raise ProtocolError(
                f"{quoted(name)} is not a limit: try {', '.join(_COUNTS + _CLOCKS)}."
            )
        # A clock may have run below zero.
        given[name] = _number(name, text, 1 if name in _COUNTS else -(10**15), 10**15)
    seconds, turn = given.get("movetime", math.inf) / 1000, node.position.turn.value
    if f"{turn}time" in given:
        left, increment = given[f"{turn}time"] / 1000, given.get(f"{turn}inc", 0) / 1000
        budget = seconds_for_move(left, increment, given.get("movestogo"))
        seconds = min(seconds, budget if len(node.position.legal_moves()) > 1 else 0)
    elif given and not given.keys() & {"nodes", "depth", "movetime"}:
        raise ProtocolError(f"{node.position.turn} is to move, so a clock needs {turn}time.")
    return Limit(given.get("nodes", UNLIMITED), seconds, given.get("depth", MAX_DEPTH))
