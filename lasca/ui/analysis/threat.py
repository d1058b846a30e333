"""What the side that is not to move could force, if it might move again."""

from itertools import pairwise
from typing import Any

from lasca.coach.review.gain import Gain
from lasca.rules.drawing import Arrow
from lasca.rules.node import Node
from lasca.text import review_tactics
from lasca.text.language import _, say
from lasca.ui.widgets.status import Status
from lasca.worker.analysis import FindThreat
from lasca.worker.client import JobSlot, WorkerClient


class Threat:
    """The search for a threat at one node, and what it has found."""

    def __init__(self, worker: WorkerClient, node: Node) -> None:
        self._search = JobSlot(worker)  # The engine's lines go on beside it.
        self._gain: Gain | None = None
        self._is_known = False
        self._search.ask(FindThreat(), Node(node.position), self._hear)

    def cancel(self) -> None:
        self._search.cancel()

    @property
    def arrows(self) -> list[Arrow]:
        path = self._gain.first.path if self._gain and self._gain.first else ()
        return [Arrow(origin, target, "red") for origin, target in pairwise(path)]

    def status(self) -> Status:
        if not self._is_known:
            return Status(_("Threat"), _("Looking for a threat…"))
        sentences = [review_tactics.threat(self._gain)]
        if self._gain and len(self._gain.line) > 1:
            line = " ".join(map(say, self._gain.line))
            sentences.append(_("With the best defence, the game goes {moves}.", moves=line))
        return Status(_("Threat"), " ".join(sentences))

    def _hear(self, answer: list[Any] | None) -> None:
        self._gain, self._is_known = Gain.from_json(answer) if answer else None, True
