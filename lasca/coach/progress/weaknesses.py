"""What costs a player most: a kind of mistake, a stage of the game, and a habit in the opening."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lasca.coach.progress.digest import Fault, Mistake, Stage
from lasca.rules.move import Move

RECENT_GAMES = 30  # Older games say little about the player of today.
FEWEST_GAMES = 5  # With fewer reviewed games, nothing is claimed.
FEWEST_TIMES = 3  # A weakness must show in at least this many games.
DRILL_LENGTH = 10

Mistakes = Mapping[str, Sequence[Mistake]]  # A player's own, by game, the latest game first.


class Weakness(NamedTuple):
    topic: str  # Its name in the route of its drill.
    subject: Fault | Stage | Move
    mistakes: int
    games: int  # The number of games in which it showed.
    loss: int  # The winning chances given away in all, in per cent.


def weaknesses(mistakes: Mistakes) -> list[Weakness]:
    """Find the costliest fault, stage and opening move, and give the costliest of these first."""
    if len(mistakes) < FEWEST_GAMES:
        return []
    cases: defaultdict[tuple[str, Fault | Stage | Move], list[tuple[str, int]]] = defaultdict(list)
    for game_id, made in mistakes.items():
        for mistake in made:
            for topic in _topics(mistake).items():
                cases[topic].append((game_id, mistake.loss))
    found = [
        Weakness(*topic, len(each), len(dict(each)), sum(loss for _, loss in each))
        for topic, each in cases.items()
    ]
    found.sort(key=lambda weakness: -weakness.loss)
    worst: dict[type, Weakness] = {}
    for weakness in found:
        if weakness.games >= FEWEST_TIMES:
            worst.setdefault(type(weakness.subject), weakness)
    return list(worst.values())


def drill(mistakes: Mistakes, topic: str) -> list[tuple[str, Mistake]]:
    """Choose the latest mistakes on a topic, each with its game's id, and each position once."""
    chosen: dict[str, tuple[str, Mistake]] = {}
    for game_id, made in mistakes.items():
        for mistake in made:
            if mistake.answers and topic in _topics(mistake):
                chosen.setdefault(mistake.position, (game_id, mistake))
    return list(chosen.values())[:DRILL_LENGTH]


def _topics(mistake: Mistake) -> dict[str, Fault | Stage | Move]:
    topics: dict[str, Fault | Stage | Move] = {mistake.stage.value: mistake.stage}
    if mistake.fault is not Fault.OTHER:
        topics[mistake.fault.value] = mistake.fault
    if mistake.stage is Stage.OPENING:
        topics[mistake.habit] = mistake.played
    return topics
