"""Who plays whom in each round of a round robin, by the Berger tables."""

from collections.abc import Sequence
from typing import NamedTuple

from lasca.message import Message
from lasca.rules.errors import LascaError, quoted
from lasca.tournament import names

LEAST_PLAYERS, MOST_PLAYERS = 3, 20


class Pairing(NamedTuple):
    """One game that is to be played."""

    round: int  # From 1.
    white: str
    black: str


def round_robin(players: Sequence[str], is_double: bool = False) -> list[Pairing]:
    """Every game, round by round. With an odd number of players, one rests in each round."""
    check(players)
    rounds = _berger(len(players) + len(players) % 2)
    if is_double:
        again = [[(black, white) for white, black in pairs] for pairs in rounds]
        # Unless the last two rounds are exchanged, someone has one colour three times running.
        if len(players) % 2 == 0:
            rounds[-2:] = rounds[-1], rounds[-2]
        rounds += again
    return [
        Pairing(number, players[white], players[black])
        for number, pairs in enumerate(rounds, 1)
        for white, black in pairs
        if max(white, black) < len(players)
    ]


def check(players: Sequence[str]) -> None:
    """Raise a LascaError unless these players can be paired."""
    if not LEAST_PLAYERS <= len(players) <= MOST_PLAYERS:
        raise LascaError(
            Message("A tournament needs 3 to 20 players. Write one name on each line.")
        )
    seen: dict[str, str] = {}
    for name in players:
        if not (key := names.key(name)):
            raise LascaError(Message("{text} is not a name.", text=quoted(name)))
        if key in seen:
            twins = {"first": quoted(seen[key]), "second": quoted(name)}
            raise LascaError(
                Message(
                    "{first} and {second} count as one name. Add a letter to one of them.", **twins
                )
            )
        seen[key] = name


def _berger(count: int) -> list[list[tuple[int, int]]]:
    """White's and Black's number, from 0, at each board of each round. The count is even."""
    last, rounds = count - 1, []
    for number in range(last):
        # The others stand in a circle, and pair off on either side of the one who meets the last.
        pivot = number * count // 2 % last
        others = [((pivot + step) % last, (pivot - step) % last) for step in range(1, count // 2)]
        rounds.append([(last, pivot) if number % 2 else (pivot, last), *others])
    return rounds
