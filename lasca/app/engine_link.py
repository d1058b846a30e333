"""The page's end of the line to the engine's worker, with a watchdog."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from lasca.app.host import Host, Timer, Worker
from lasca.rules.node import Node

# Patience is counted in ticks of a timer and not by the clock, so a sleeping device is not blamed.
SECONDS_TO_START = 45
SECONDS_OF_SILENCE = 4
RESTARTS_IN_A_ROW = 3


@dataclass
class _Job:
    number: int
    message: str
    on_answer: Callable[[Any], None]
    on_progress: Callable[[Any], None] | None


class EngineLink:
    """One job at a time: a new one replaces the last, whose answer is then never heard."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.ready = False
        self.failure = ""  # Why it has given up, until `start` is called again.
        self._worker: Worker | None = None
        self._workers_started = 0
        self._job: _Job | None = None
        self._jobs_asked = 0
        self._restarts = 0
        self._silent_seconds = 0
        self._watchdog: Timer | None = None

    def start(self) -> None:
        if not self._worker:
            self.failure = ""
            self._workers_started += 1
            self._worker = self._host.start_worker(partial(self._hear, self._workers_started))
            self._watch()

    def ask(
        self,
        task: str,
        node: Node,
        on_answer: Callable[[Any], None],
        on_progress: Callable[[Any], None] | None = None,
        **details: object,
    ) -> None:
        """Run one of `lasca.app.tasks` on the node, its history included."""
        self._jobs_asked += 1
        line = node.line()
        message = {
            "job": self._jobs_asked,
            "task": task,
            "fen": line[0].position.fen(),
            "moves": [str(later.move) for later in line[1:]],
            "details": details,
        }
        self._job = _Job(self._jobs_asked, json.dumps(message), on_answer, on_progress)
        self._send_job()

    def cancel(self) -> None:
        if self._job and self._worker and self.ready:
            self._worker.send(json.dumps({"job": None}))
        self._job = None

    def _send_job(self) -> None:
        if self._job and self._worker and self.ready:
            self._worker.send(self._job.message)
            if not self._watchdog:
                self._watch()

    def _hear(self, worker_number: int, text: str) -> None:
        if worker_number != self._workers_started or not self._worker:
            return
        message, job = json.loads(text), self._job
        self._silent_seconds = 0
        if "error" in message:
            self._restart(message["error"])
        elif "ready" in message:
            self.ready = True
            self._send_job()
        elif job and message["job"] == job.number:
            if "answer" in message:
                self._job, self._restarts = None, 0
                job.on_answer(message["answer"])
            elif "progress" in message and job.on_progress:
                job.on_progress(message["progress"])

    def _watch(self, silent_seconds: int = 0) -> None:
        self._silent_seconds = silent_seconds
        self._watchdog = self._host.later(1, self._tick)

    def _tick(self) -> None:
        self._watchdog = None
        if self._silent_seconds + 1 >= (SECONDS_OF_SILENCE if self.ready else SECONDS_TO_START):
            self._restart("It stopped answering." if self.ready else "It did not start.")
        elif self._job or not self.ready:
            self._watch(self._silent_seconds + 1)

    def _restart(self, cause: str) -> None:
        if self._watchdog:
            self._watchdog.cancel()
        if self._worker:
            self._worker.terminate()
        self._worker, self._watchdog, self.ready = None, None, False
        self._restarts += 1
        if self._restarts > RESTARTS_IN_A_ROW:
            self.failure, self._restarts = cause, 0
        else:
            self.start()
