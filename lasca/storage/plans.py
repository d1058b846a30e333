"""The round robins that were set up on this device. Their results are in the library's games."""

from lasca.storage.store import Entry, Store, field
from lasca.tournament import names, pairings
from lasca.tournament.plan import Plan

_KEY = "tournaments"


def all_of(store: Store) -> dict[str, Plan]:
    """The plans by their ids, the latest first."""
    return {plan_id: _plan(entry) for plan_id, entry in _one_of_each_name(store).items()}


def former_names(store: Store, plan_id: str) -> list[str]:
    """The keys of the names that a plan has had, here or on another device."""
    return list((store.read(_KEY, _checked) or {}).get(plan_id, {}).get("former", []))


def save(store: Store, plan_id: str, plan: Plan, now: float) -> None:
    """Store a plan, and note when it was named and when each player entered or left it."""
    old = _one_of_each_name(store).get(plan_id)
    was, players = (
        set(map(names.key, old["players"] if old else ())),
        set(map(names.key, plan.players)),
    )
    entry = (old or {}) | {
        "event": plan.event,
        "players": list(plan.players),
        "double": plan.is_double,
        "changed": now,
        "named": old["named"] if old and old["event"] == plan.event else now,
        "former": sorted({*old["former"], names.key(old["event"])}) if old else [],
        "entered": (old["entered"] if old else {}) | dict.fromkeys(players - was, now),
        "left": (old["left"] if old else {}) | dict.fromkeys(was - players, now),
    }
    if old:
        remove(store, old["event"])
    store.write(_KEY, {"plans": (store.read(_KEY, _checked) or {}) | {plan_id: entry}})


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
        plan_id: plan
        | {time: float(plan.get(time, plan["changed"])) for time in ("changed", "named")}
        | {"former": list(map(str, plan.get("former", ())))}
        | {
            moved: {player: float(time) for player, time in plan.get(moved, {}).items()}
            for moved in ("entered", "left")
        }
        for plan_id, plan in stored.items()
        if _plan(plan)
    }


def _one_of_each_name(store: Store) -> dict[str, Entry]:
    """The stored plans, the latest first. Two that were set up under one name are joined."""
    stored = store.read(_KEY, _checked) or {}
    ids: dict[str, str] = {}
    found: dict[str, Entry] = {}
    for plan_id, plan in sorted(stored.items(), key=lambda item: (-item[1]["changed"], item[0])):
        first = ids.setdefault(names.key(plan["event"]), plan_id)
        found[first] = _joined(found.get(first, plan), plan)
    return found


def _joined(*versions: Entry) -> Entry:
    """Two versions of a plan as one, with the name given last and everyone who has not left."""
    earlier, later = sorted(versions, key=lambda plan: (plan["changed"], plan["players"]))
    named = max(versions, key=lambda plan: (plan["named"], plan["event"]))
    entered, left = (
        dict(sorted([*earlier[moved].items(), *later[moved].items()]))
        for moved in ("entered", "left")
    )
    listed: dict[str, str] = {}
    for name in [*later["players"], *earlier["players"]]:
        listed.setdefault(names.key(name), name)
    players = [name for key, name in listed.items() if entered.get(key, 0) >= left.get(key, 0)]
    can_pair = pairings.LEAST_PLAYERS <= len(players) <= pairings.MOST_PLAYERS
    return later | {
        "event": named["event"],
        "named": named["named"],
        "former": sorted({*earlier["former"], *later["former"]}),
        "players": players if can_pair else later["players"],
        "entered": entered,
        "left": left,
    }


def _merged(ours: Entry, theirs: Entry) -> Entry:
    """The plans of both entries, with the two versions of any plan joined."""
    here, there = _checked(ours), _checked(theirs)
    both = {each: _joined(here[each], there[each]) for each in here if each in there}
    return {"plans": dict(sorted((here | there | both).items()))}


MERGES = {_KEY: _merged}
