"""Results kept as they come, so that a long run can be stopped and taken up again."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any


class Journal:
    def __init__(self, path: Path) -> None:
        self._path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        # An interrupted run may have left half a line, which is dropped.
        whole = (path.read_text() if path.exists() else "").rpartition("\n")[0].splitlines()
        path.write_text("".join(f"{line}\n" for line in whole))
        self.results: dict[str, Any] = dict(map(json.loads, whole))

    def result(self, key: str, work: Callable[[], Any]) -> Any:
        if key not in self.results:
            self.results[key] = work()
            with self._path.open("a") as file:
                print(json.dumps([key, self.results[key]]), file=file)
        return self.results[key]
