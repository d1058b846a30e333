"""A player in a process of its own, which may crash or hang without ending the match."""

import os
import re
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from typing import IO, NamedTuple

from lasca.arena.players import ForfeitError
from lasca.rules.errors import IllegalMoveError, LascaError, quoted
from lasca.rules.move import Move
from lasca.rules.node import Node

_ERROR = "info string error:"
_LONGEST_LINE = 10_000
_SECONDS_TO_LOAD, _SECONDS_TO_QUIT = 120, 1


class _OutputLine(NamedTuple):
    """An answer or an error from the program. An empty line stands for the end of its output."""

    line: str
    nodes: int  # The last node count that the program reported before this line.
    read_at: float


class Program:
    """A command that speaks the protocol. After a forfeit it is started afresh."""

    def __init__(self, command: list[str], go: str, timeout: float) -> None:
        self._command, self._go, self._timeout = command, go, timeout
        self.nodes, self.seconds = 0, 0.0  # The nodes reported and the time taken, in total.
        self._process: subprocess.Popen[str] | None = None
        self._last_move: Move | None = None
        self._start()

    def new_game(self, seed: int) -> None:
        if not self._process or self._process.poll() is not None:
            self.close()
            self._start()
        self._send("ucinewgame")

    def choose(self, node: Node) -> Move:
        started = time.perf_counter()
        self._send(f"position startpos moves {' '.join(map(str, node.moves()))}".rstrip())
        self._send(f"go {self._go}")
        words = self._await("bestmove", self._timeout, started, partial(self._is_echo, node))
        self.seconds += time.perf_counter() - started
        try:
            self._last_move = _legal_move(words, node)
        except ForfeitError:
            self.close()  # It may have more answers on their way, which would spoil the next game.
            raise
        return self._last_move

    def _is_echo(self, node: Node, words: list[str]) -> bool:
        """Whether the answer only repeats the last one, which cannot be meant for this position."""
        last = self._last_move
        return words[1:2] == [str(last)] and last not in node.position.legal_moves()

    def close(self, patience: float = _SECONDS_TO_QUIT) -> None:
        if not (process := self._process):
            return
        try:
            self._send("quit")
            with suppress(OSError):
                assert process.stdin
                process.stdin.close()
            with suppress(subprocess.TimeoutExpired):
                process.wait(patience)
        finally:  # The process must end even if the match is interrupted during the wait.
            self._process = None
            with suppress(OSError):
                if sys.platform == "win32":
                    process.kill()
                else:
                    os.killpg(process.pid, signal.SIGKILL)  # This ends its children too.
            process.wait()

    def _start(self) -> None:
        try:
            self._process = subprocess.Popen(
                self._command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                encoding="utf-8",
                errors="replace",
                start_new_session=True,
            )
        except OSError as error:
            name = quoted(self._command[0], 200)
            raise LascaError(f"Cannot run {name}: {error.strerror}.") from None
        self._replies: SimpleQueue[_OutputLine] = SimpleQueue()
        self._last_move = None
        arguments = self._process.stdout, self._replies
        threading.Thread(target=_listen, args=arguments, daemon=True).start()

    def _send(self, line: str) -> None:
        # A program that has died is noticed when its answer does not come.
        if self._process:
            with suppress(OSError):
                print(line, file=self._process.stdin, flush=True)

    def _await(
        self,
        word: str,
        seconds: float,
        since: float = 0,
        is_echo: Callable[[list[str]], bool] = lambda words: False,
    ) -> list[str]:
        """Wait for a line that starts with `word` and arrived after `since`, and give its words.

        An echo of an earlier answer counts only if no other answer comes in time.
        """
        deadline, echo = time.monotonic() + seconds, None
        try:
            while (left := deadline - time.monotonic()) > 0:
                line, nodes, read_at = self._replies.get(timeout=left)
                self.nodes += nodes
                if not line:
                    raise ForfeitError(self._ending())
                if line.startswith(_ERROR):
                    raise ForfeitError(line.removeprefix(_ERROR).strip())
                if line.startswith(word) and read_at >= since:
                    if not is_echo(line.split()):
                        return line.split()
                    echo = line.split()
            raise Empty
        except Empty:
            self.close(patience=0)
            if echo:
                return echo
            raise ForfeitError(f"It gave no answer in {seconds:g} s.", on_time=True) from None
        except ForfeitError:
            self.close()
            raise

    def _ending(self) -> str:
        process = self._process
        assert process
        try:
            status = process.wait(_SECONDS_TO_QUIT)
        except subprocess.TimeoutExpired:
            return "It closed its output."
        return f"It was ended by signal {-status}." if status < 0 else f"It exited with {status}."


class Function(Program):
    """A Python function, named as `bot.py:choose` or `package.module:choose`."""

    def __init__(self, name: str, timeout: float) -> None:
        # -P keeps a file such as random.py, in the user's folder, from replacing what we import.
        super().__init__([sys.executable, "-P", "-m", "lasca.arena.function", name], "", timeout)

    def new_game(self, seed: int) -> None:
        super().new_game(seed)
        self._send(f"setoption name Seed value {seed}")

    def _start(self) -> None:
        super()._start()
        try:
            self._await("readyok", _SECONDS_TO_LOAD)
        except ForfeitError as error:
            raise LascaError(f"Cannot load {quoted(self._command[-1], 200)}. {error}") from None
        except BaseException:  # The match was interrupted before it knew of this player.
            self.close(patience=0)
            raise


def _legal_move(words: list[str], node: Node) -> Move:
    try:
        move = Move.parse(words[1] if len(words) > 1 else "")
        return node.position.find_move(move)
    except IllegalMoveError as error:
        raise ForfeitError(f"It played {move}, which is illegal. {error}") from None
    except LascaError as error:
        raise ForfeitError(str(error)) from None


def _listen(output: IO[str], replies: SimpleQueue[_OutputLine]) -> None:
    """Queue the program's answers and errors, and an empty line when its output ends."""
    nodes = 0
    with output:
        while line := output.readline(_LONGEST_LINE):
            line = line.strip()
            if line.startswith(("bestmove", "readyok", _ERROR)):
                replies.put(_OutputLine(line, nodes, time.perf_counter()))
                nodes = 0
            elif count := re.search(r" nodes ([0-9]{1,18})", line):
                nodes = int(count[1])
    replies.put(_OutputLine("", nodes, time.perf_counter()))
