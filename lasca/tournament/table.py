"""The cross-table of an event: its players by points, and then by Sonneborn-Berger."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lasca.tournament import names
from lasca.tournament.score_sheet import ScoreSheet

_MOST_COLUMNS = 24


class Competitor(NamedTuple):
    """One row of a table."""

    key: str
    name: str
    place: int  # From 1. Players who are level in points and tiebreak share it.
    points: float
    tiebreak: float  # The points of each opponent, times what was scored against them.
    games: int
    has_withdrawn: bool


class Doubled(NamedTuple):
    """A second record of a game, which does not count."""

    copy: ScoreSheet
    counted: ScoreSheet


@dataclass
class CrossTable:
    """An event's players in order, with the games that count and those that do not."""

    event: str
    players: list[Competitor] = field(default_factory=list)  # The leader first.
    sheets: list[ScoreSheet] = field(default_factory=list)  # Each game once, finished or not.
    doubled: list[Doubled] = field(default_factory=list)
    nameless: list[ScoreSheet] = field(default_factory=list)  # They do not name two players.
    # The finished games of each two players, by both orders of their keys.
    meetings: dict[tuple[str, str], list[ScoreSheet]] = field(default_factory=dict)

    @property
    def columns(self) -> list[Competitor]:
        """The players who have a column. None has, if the table would be too wide to read."""
        return self.players if len(self.players) <= _MOST_COLUMNS else []

    @property
    def unfinished(self) -> list[ScoreSheet]:
        return [sheet for sheet in self.sheets if not sheet.is_finished]


def cross_tables(sheets: Iterable[ScoreSheet]) -> list[CrossTable]:
    """A table for each event, in the order in which the events first appear."""
    events: dict[str, list[ScoreSheet]] = defaultdict(list)
    for sheet in sheets:
        events[names.key(sheet.tags.get("Event", ""))].append(sheet)
    spelt = names.spellings(each.tags.get("Event", "") for own in events.values() for each in own)
    return [cross_table(spelt[key] if key else "", own) for key, own in events.items()]


def cross_table(
    event: str, sheets: Sequence[ScoreSheet], entrants: Sequence[str] = (), cycles: int = 0
) -> CrossTable:
    """The table of some games. Entrants are in it even before they play, spelt as they are given.

    With `cycles`, two entrants meet that many times, and any further game of theirs is doubled.
    """
    table = CrossTable(event, nameless=[sheet for sheet in sheets if not sheet.has_two_players])
    named = [sheet for sheet in sheets if sheet.has_two_players]
    entered = {names.key(name): name for name in entrants}
    table.doubled = _doubled(named, dict.fromkeys(entered, cycles))
    copies = {each.copy for each in table.doubled}
    table.sheets = [sheet for sheet in named if sheet not in copies]
    for sheet in sorted(table.sheets, key=in_order):
        for pair in (sheet.players, sheet.players[::-1]) if sheet.is_finished else ():
            table.meetings.setdefault(pair, []).append(sheet)
    spelt = names.spellings(sheet.tags[side] for sheet in named for side in ("White", "Black"))
    table.players = _ranked(table, entered | dict(sorted(spelt.items())) | entered)
    return table


def in_order(sheet: ScoreSheet) -> tuple[object, ...]:
    """A key that sorts games by round, with round 10 after round 9."""
    return not sheet.round, [part.zfill(9) for part in sheet.round.split(".")]


def _doubled(sheets: list[ScoreSheet], cycles: dict[str, int]) -> list[Doubled]:
    """The copies among the games. Of two records, the one with a result and more moves counts."""
    counted: dict[frozenset[str], list[ScoreSheet]] = defaultdict(list)
    by_moves: dict[object, list[ScoreSheet]] = defaultdict(list)
    found = []
    for sheet in sorted(sheets, key=lambda s: (not s.is_finished, -s.plies, not s.round)):
        earlier, alike = counted[frozenset(sheet.players)], by_moves[sheet.plies, sheet.fen]
        # A whole game can only be a copy of one with its moves, which keeps a long match quick.
        original = next(filter(sheet.is_copy_of, alike if sheet.is_whole else earlier), None)
        if not original and 0 < min(cycles.get(each, 0) for each in sheet.players) <= len(earlier):
            original = min(earlier, key=lambda each: each.players != sheet.players)
        if original:
            found.append(Doubled(sheet, original))
        else:
            earlier.append(sheet)
            alike.append(sheet)
    return found


def _ranked(table: CrossTable, spelt: dict[str, str]) -> list[Competitor]:
    """The players in order. Those who are level keep the order in which they are given."""
    scored: dict[str, list[tuple[str, float]]] = {player: [] for player in spelt}
    for (player, opponent), sheets in table.meetings.items():
        scored[player] += [(opponent, sheet.points(player)) for sheet in sheets]
    points = {player: sum(won for _, won in games) for player, games in scored.items()}
    merits = {
        player: (points[player], sum(won * points[opponent] for opponent, won in games))
        for player, games in scored.items()
    }
    withdrawn, places = {sheet.withdrawn for sheet in table.sheets}, dict[object, int]()
    return [
        Competitor(
            player,
            spelt[player],
            places.setdefault(merits[player], row),
            *merits[player],
            len(scored[player]),
            player in withdrawn,
        )
        for row, player in enumerate(sorted(spelt, key=merits.__getitem__, reverse=True), 1)
    ]
