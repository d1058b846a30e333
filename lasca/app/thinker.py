"""The worker's end of the line: runs a job in slices, so that it can be stopped between them."""

import json
import time
from collections.abc import Callable, Generator
from typing import Any

from lasca.app.tasks import Tasks
from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.rules.position import Position

SLICE_SECONDS = 0.02
HEARTBEAT_SECONDS = 0.5


class Thinker:
    def __init__(
        self, send: Callable[[str], None], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._send, self._clock = send, clock
        self._tasks = Tasks()
        self._job: int | None = None
        self._steps: Generator[Any, None, Any] | None = None
        self._last_said = 0.0
        self._say(ready=True)

    @property
    def busy(self) -> bool:
        return self._steps is not None

    def receive(self, text: str) -> None:
        """Drop the job in hand, and take up the new one if there is one."""
        message = json.loads(text)
        if self._steps:
            self._steps.close()
        self._job, self._steps = message["job"], None
        if self._job is not None:
            node = Node(Position.from_fen(message["fen"]))
            for move in message["moves"]:
                node = node.play(Move.parse(move))
            self._steps = getattr(self._tasks, message["task"])(node, **message["details"])
        self._say()

    def work(self) -> None:
        """Think for one slice."""
        until = self._clock() + SLICE_SECONDS
        while self._steps:
            try:
                progress = next(self._steps)
            except StopIteration as finished:
                self._steps = None
                self._say(answer=finished.value)
                return
            if progress is not None:
                self._say(progress=progress)
            elif self._clock() > self._last_said + HEARTBEAT_SECONDS:
                self._say()
            if self._clock() > until:
                return

    def _say(self, **news: object) -> None:
        self._last_said = self._clock()
        self._send(json.dumps({"job": self._job, **news}))
