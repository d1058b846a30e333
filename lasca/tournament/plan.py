"""A round robin as its organiser set it up, and which game fills each of its pairings."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from lasca.tournament import names
from lasca.tournament.pairings import Pairing, round_robin
from lasca.tournament.score_sheet import ScoreSheet


class Plan(NamedTuple):
    """All that is kept of a round robin. Its results are in the games of its event."""

    event: str
    players: tuple[str, ...]  # In the order of their numbers in the Berger table.
    is_double: bool

    @property
    def pairings(self) -> list[Pairing]:
        return round_robin(self.players, self.is_double)


def filled(
    pairings: Sequence[Pairing], sheets: Sequence[ScoreSheet]
) -> dict[Pairing, ScoreSheet | None]:
    """Each pairing with its game, which may have been played in another round or other colours."""
    found: dict[Pairing, ScoreSheet | None] = dict.fromkeys(pairings)
    waiting: dict[frozenset[str], list[ScoreSheet]] = defaultdict(list)
    for sheet in sheets:
        waiting[frozenset(sheet.players)].append(sheet)
    keys = {name: names.key(name) for name in {name for each in pairings for name in each[1:]}}
    for needs_round, needs_colors in ((True, True), (False, True), (True, False), (False, False)):
        for pairing in [each for each in pairings if not found[each]]:
            players = keys[pairing.white], keys[pairing.black]
            for sheet in (theirs := waiting[frozenset(players)]):
                if needs_round and sheet.round.partition(".")[0] != str(pairing.round):
                    continue
                if not needs_colors or sheet.players == players:
                    found[pairing] = sheet
                    theirs.remove(sheet)
                    break
    return found
