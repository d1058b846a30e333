"""The round robins that were set up on this device. Their results are in the library's games."""

from lasca.storage.store import Entry, Store, field
from lasca.tournament import names, pairings
from lasca.tournament.plan import Plan

_KEY = "tournaments"


def all_of(store: Store) -> dict[str, Plan]:
    """The plans by their ids, the latest first. Of two with one name, only the later is given."""
    stored = store.read(_KEY, _checked) or {}
    by_name: dict[str, str] = {}
    for plan_id in sorted(stored, key=lambda each: -stored[each]["changed"]):
        by_name.setdefault(names.key(stored[plan_id]["event"]), plan_id)
    return {plan_id: _plan(stored[plan_id]) for plan_id in by_name.values()}


def save(store: Store, plan_id: str, plan: Plan, now: float) -> None:
    entry = {"event": plan.event, "players": list(plan.players), "double": plan.is_double}
    stored = store.read(_KEY, _checked) or {}
    store.write(_KEY, {"plans": stored | {plan_id: entry | {"changed": now}}})


def remove(store: Store, event: str) -> None:
    """Remove every plan of this name, so that an earlier one does not take its place."""
    stored, key = store.read(_KEY, _checked) or {}, names.key(event)
    kept = {each: plan for each, plan in stored.items() if names.key(plan["event"]) != key}
    store.write(_KEY, {"plans": kept})


def _plan(entry: Entry) -> Plan:
    players = tuple(field(entry, "players", list))
    pairings.check(players)
    return Plan(field(entry, "event", str), players, field(entry, "double", bool))


def _checked(entry: Entry) -> dict[str, Entry]:
    """The stored plans by their ids. It raises if any is damaged."""
    stored = field(entry, "plans", dict)
    return {
        plan_id: plan | {"changed": float(plan["changed"])}
        for plan_id, plan in stored.items()
        if _plan(plan)
    }


def _merged(ours: Entry, theirs: Entry) -> Entry:
    """The plans of both, each as it was last changed."""
    both = [*_checked(theirs).items(), *_checked(ours).items()]
    return {"plans": dict(sorted(both, key=lambda item: item[1]["changed"]))}


MERGES = {_KEY: _merged}
