"""Many writes as one job, which drops nothing to make room unless all of it then fits."""

from lasca.storage.store import GIVE_WAY, Changes, Store


class Batch:
    """A run of writes. What fits is written at once, and the rest waits for `finish`."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.waiting: Changes = {}
        self._before: Changes = {}
        self._after: Changes = {}

    def write(self, changes: Changes) -> None:
        """Make changes that belong together."""
        self._before |= {key: self._store.text(key) for key in changes if key not in self._before}
        self._after |= changes
        must_follow = any(key in self.waiting for key in changes)
        if must_follow or not self._store.commit(changes, may_drop=()):
            self.waiting |= changes

    def finish(self) -> None:
        """Make room for all that waits, if that can be done. What is left is not stored."""
        # No room is made for reviews or deleted games, since others as valuable would have to go.
        wanted = {k: t for k, t in self.waiting.items() if t is None or not k.startswith(GIVE_WAY)}
        if wanted and self._store.commit(wanted):
            self.waiting = {key: text for key, text in self.waiting.items() if key not in wanted}

    def hold(self) -> None:
        """Have the store keep in memory what found no room."""
        for key, text in self.waiting.items():
            if text is not None:
                self._store.write_text(key, text)

    def take_back(self, keys: list[str]) -> bool:
        """Put entries back as they were, unless any of them has been changed since."""
        if any(self._store.text(key) != self._after[key] for key in keys):
            return False
        return self._store.commit({key: self._before[key] for key in keys})
