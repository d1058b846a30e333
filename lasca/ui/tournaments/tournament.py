"""A tournament as it stands in the storage: its plan, if it has one, and the games of its event."""

from collections import defaultdict
from typing import NamedTuple
from zlib import crc32

from lasca.notation import tags
from lasca.storage import plans
from lasca.storage.exports import exported_pdn
from lasca.storage.game_entry import Summary
from lasca.tournament import names
from lasca.tournament.pairings import Pairing
from lasca.tournament.plan import Plan, filled
from lasca.tournament.score_sheet import ScoreSheet
from lasca.tournament.table import cross_table, in_order
from lasca.ui.context import Context

ROUTE = "/tournaments"
PLAN_ID = "TournamentId"  # This tag ties a game to its plan, even if another device renames it.


class Fixture(NamedTuple):
    """One line of the list of games: a pairing, a game, or a pairing with its game."""

    round: str  # Empty for a game that has none, or that the plan does not foresee.
    white: str
    black: str
    sheet: ScoreSheet | None
    pairing: Pairing | None

    @property
    def id(self) -> str:
        """A key for the fixture, which stays the same when a pairing's game comes or goes."""
        if self.pairing:
            return "/".join(map(names.key, self.pairing[1:]))
        return self.sheet.id if self.sheet else ""

    @property
    def is_open(self) -> bool:
        return not (self.sheet and self.sheet.is_finished)

    def has(self, player: str) -> bool:
        """Whether the player with this key is one of the two."""
        return player in (names.key(self.white), names.key(self.black))


class Tournament:
    """An event's table and fixtures, made afresh whenever the storage changes."""

    def __init__(self, plan_id: str, plan: Plan | None, games: list[Summary], own_name: str):
        self.plan_id, self.plan = plan_id, plan
        self.games = {game.id: game for game in games}
        # Of two equal copies the first counts, and that must be the one that was entered last.
        sheets = [_sheet(game, own_name) for game in reversed(games)]
        if plan:
            self.table = cross_table(plan.event, sheets, plan.players, 1 + plan.is_double)
        else:
            (event,) = names.spellings(game.tags["Event"] for game in games).values()
            self.table = cross_table(event, sheets)
        self.name = self.table.event
        self.fixtures = self._fixtures()

    @property
    def withdrawn(self) -> list[str]:
        """The keys of the players who have withdrawn."""
        return [player.key for player in self.table.players if player.has_withdrawn]

    def fixture(self, fixture_id: str) -> Fixture | None:
        return next((each for each in self.fixtures if each.id == fixture_id), None)

    def resting(self, round_: str) -> list[str]:
        """The players who have no game in a round of the plan."""
        paired = [each.pairing for each in self.fixtures if each.pairing and each.round == round_]
        players = self.plan.players if self.plan and paired else ()
        return [name for name in players if not any(name in each[1:] for each in paired)]

    def published(self) -> list[Summary]:
        """The games in the order of the rounds. A doubled one is left out, unless it is longer."""
        table = self.table
        longer = [copy for copy, counted in table.doubled if copy.plies > counted.plies]
        sheets = [*(each.sheet for each in self.fixtures), *longer, *table.nameless]
        return [self.games[sheet.id] for sheet in sheets if sheet]

    def _fixtures(self) -> list[Fixture]:
        spelt = {player.key: player.name for player in self.table.players}

        def fixture(round_: str, sheet: ScoreSheet, pairing: Pairing | None) -> Fixture:
            return Fixture(round_, spelt[sheet.players[0]], spelt[sheet.players[1]], sheet, pairing)

        games = filled(self.plan.pairings, self.table.sheets) if self.plan else {}
        planned = [
            fixture(str(each.round), sheet, each)
            if sheet
            else Fixture(str(each.round), each.white, each.black, None, each)
            for each, sheet in games.items()
        ]
        placed = set(games.values())
        others = sorted(
            (each for each in self.table.sheets[::-1] if each not in placed), key=in_order
        )
        return planned + [fixture("" if self.plan else _round(each), each, None) for each in others]


def route_of(event: str) -> str:
    return f"{ROUTE}/{crc32(names.key(event).encode(errors='replace')):08x}"


def load(context: Context, route: str = "") -> list[Tournament]:
    """The tournament at a route or, with no route, all of them, those with a plan first."""
    events: dict[str, list[Summary]] = defaultdict(list)
    for game in context.library.summaries():
        events[game.tags.get("Event", "")].append(game)
    games: dict[str, list[Summary]] = defaultdict(list)
    for event in filter(names.key, events):
        games[route_of(event)] += events[event]
    planned = {route_of(plan.event): (at, plan) for at, plan in plans.all_of(context.store).items()}
    for at, (plan_id, _plan) in planned.items():
        formers = {route_of(name) for name in plans.former_names(context.store, plan_id)} - {at}
        for former in formers & games.keys():
            strays = [game for game in games[former] if tags.line(PLAN_ID, plan_id) in game.pdn]
            games[at] += strays
            games[former] = [game for game in games[former] if game not in strays]
    games = defaultdict(list, {at: own for at, own in games.items() if own})
    # Games make a tournament by themselves once two of them name their players.
    played = [at for at in games if sum(map(_has_players, games[at])) > 1 or at == route]
    found = []
    for at in [each for each in dict.fromkeys([*planned, *played]) if route in ("", each)]:
        plan_id, plan = planned.get(at, ("", None))
        oldest_first = sorted(games[at], key=lambda game: game.updated)
        found.append(Tournament(plan_id, plan, oldest_first, context.settings["name"]))
    return found


def _has_players(game: Summary) -> bool:
    return sum(side in game.tags for side in ("White", "Black")) + bool(game.own_color) > 1


def _sheet(game: Summary, own_name: str) -> ScoreSheet:
    """The game's score sheet, with the names that an export would give it."""
    heading = exported_pdn(game, own_name).partition("\n\n")[0]
    written = (tags.read(line) for line in heading.split("\n"))
    known = {name: text for name, text in written if not tags.is_placeholder(name, text)}
    return ScoreSheet(game.id, known, game.result, game.plies, game.fen)


def _round(sheet: ScoreSheet) -> str:
    """The round without its board, as people would write it."""
    return names.tidy(sheet.tags["Round"]).partition(".")[0].lstrip("0") if sheet.round else ""
