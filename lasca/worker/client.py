"""On the page: sends jobs to the worker, and replaces a worker that fails."""

import json
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from lasca.host import Host, Timer, Worker
from lasca.rules.node import Node
from lasca.worker.job import Answer, Job, Progress

# These seconds are counted by a timer, so that a device's sleep is not taken for a silent worker.
SECONDS_TO_START = 45
SECONDS_OF_SILENCE = 4
RESTARTS_IN_A_ROW = 3


class _Request(NamedTuple):
    message: dict[str, object]
    on_answer: Callable[[Any], None]
    on_progress: Callable[[Any], None] | None


class WorkerClient:
    """The page's end of the worker: it sends jobs, hears answers and watches for silence."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.ready = False
        self.has_failed = False  # It has given up, until `start` is called again.
        self._worker: Worker | None = None
        self._workers_started = 0
        self._requests: dict[int, _Request] = {}
        self._numbers = count(1)
        self._restarts = 0
        self._silent_seconds = 0
        self._watchdog: Timer | None = None

    @property
    def jobs(self) -> int:
        """How many jobs are waiting or running."""
        return len(self._requests)

    def start(self) -> None:
        if not self._worker:
            self.has_failed = False
            self._workers_started += 1
            self._worker = self._host.start_worker(partial(self._hear, self._workers_started))
            self._watch()

    def submit(self, request: _Request) -> int:
        number = next(self._numbers)
        self._requests[number] = request
        self._send(request.message | {"job": number})
        return number

    def cancel(self, number: int) -> None:
        if self._requests.pop(number, None):
            self._send({"cancel": number})

    def _send(self, message: dict[str, object]) -> None:
        if self._worker and self.ready:
            self._worker.send(json.dumps(message))
            if not self._watchdog:
                self._watch()

    def _hear(self, worker_number: int, text: str) -> None:
        if worker_number != self._workers_started or not self._worker:
            return
        message = json.loads(text)
        self._silent_seconds = 0
        if "error" in message:
            self._restart()
        elif "ready" in message:
            self.ready = True
            for number, waiting in self._requests.items():
                self._send(waiting.message | {"job": number})
        elif request := self._requests.get(message.get("job")):
            if "answer" in message:
                del self._requests[message["job"]]
                self._restarts = 0
                request.on_answer(message["answer"])
            elif "progress" in message and request.on_progress:
                request.on_progress(message["progress"])

    def _watch(self, silent_seconds: int = 0) -> None:
        self._silent_seconds = silent_seconds
        self._watchdog = self._host.later(1, self._tick)

    def _tick(self) -> None:
        self._watchdog = None
        if self._silent_seconds + 1 >= (SECONDS_OF_SILENCE if self.ready else SECONDS_TO_START):
            self._restart()
        elif self._requests or not self.ready:
            self._watch(self._silent_seconds + 1)

    def _restart(self) -> None:
        if self._watchdog:
            self._watchdog.cancel()
        if self._worker:
            self._worker.terminate()
        self._worker, self._watchdog, self.ready = None, None, False
        self._restarts += 1
        if self._restarts > RESTARTS_IN_A_ROW:
            self.has_failed, self._restarts = True, 0
        else:
            self.start()


class JobSlot:
    """Runs one job at a time. A new one replaces the last, whose answer is then never heard."""

    def __init__(self, client: WorkerClient) -> None:
        self._client, self._number = client, 0

    @property
    def ready(self) -> bool:
        return self._client.ready

    def ask(
        self,
        job: Job[Progress, Answer],
        node: Node,
        on_answer: Callable[[Answer], None],
        on_progress: Callable[[Progress], None] | None = None,
    ) -> None:
        """Run the job on the node, with the moves that led to it."""
        self.cancel()
        start, *later = node.line()
        message: dict[str, object] = {
            "module": type(job).__module__,
            "name": type(job).__name__,
            "fields": asdict(job),
            "fen": start.position.fen(),
            "moves": [str(each.move) for each in later],
        }
        self._number = self._client.submit(_Request(message, on_answer, on_progress))

    def cancel(self) -> None:
        self._client.cancel(self._number)
