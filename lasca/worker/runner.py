"""Inside the worker: runs jobs a slice at a time, so that a message can stop one between slices."""

import json
import time
from collections.abc import Callable, Generator
from importlib import import_module
from typing import Any

from lasca.rules.move import Move
from lasca.rules.node import Node
from lasca.rules.position import Position
from lasca.worker.job import Job

SLICE_SECONDS = 0.02
HEARTBEAT_SECONDS = 0.5


class Runner:
    """Runs jobs in turns, so that the computer can go on with a game while another is analysed."""

    def __init__(
        self, send: Callable[[str], None], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._send, self._clock = send, clock
        self._jobs: dict[int, Generator[Any, None, Any]] = {}
        self._last_said = 0.0
        self._say(ready=True)

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def receive(self, text: str) -> None:
        message = json.loads(text)
        if "cancel" not in message:
            job: Job[Any, Any] = getattr(import_module(message["module"]), message["name"])(
                **message["fields"]
            )
            node = Node(Position.from_fen(message["fen"]))
            for move in message["moves"]:
                node = node.play(Move.parse(move))
            self._jobs[message["job"]] = job.run(node)
        elif steps := self._jobs.pop(message["cancel"], None):
            steps.close()
        self._say()

    def work(self) -> None:
        """Give one slice to the job that has waited longest."""
        if not self._jobs:
            return
        number = next(iter(self._jobs))
        steps = self._jobs.pop(number)  # A job that raises an error is not put back.
        until = self._clock() + SLICE_SECONDS
        while True:
            try:
                progress = next(steps)
            except StopIteration as finished:
                self._say(job=number, answer=finished.value)
                return
            if progress is not None:
                self._say(job=number, progress=progress)
            elif self._clock() > self._last_said + HEARTBEAT_SECONDS:
                self._say()
            if self._clock() > until:
                self._jobs[number] = steps
                return

    def _say(self, **news: object) -> None:
        self._last_said = self._clock()
        self._send(json.dumps(news))
