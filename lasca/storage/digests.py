"""A digest of each review, as it is stored. It is small, so it stays when its review makes room."""

from collections.abc import Iterable, Set
from itertools import islice
from typing import NamedTuple
from zlib import crc32

from lasca.coach.progress import digest
from lasca.coach.progress.digest import Fault, Mistake, Stage
from lasca.coach.progress.weaknesses import RECENT_GAMES, Mistakes
from lasca.coach.review.verdict import Review
from lasca.engine.openings import opening_of
from lasca.match.saved import SavedGame
from lasca.rules.board import Color
from lasca.rules.move import Move
from lasca.storage.game_entry import Summary
from lasca.storage.own_games import own_sides
from lasca.storage.store import DELETED, GAME, REVIEW, Entry, Store, as_text, field

DIGEST = "digest."


class Digest(NamedTuple):
    accuracy: dict[Color, int | None]
    choices: dict[Color, int]  # The moves that were not forced.
    opening: str  # The id of a named opening, or nothing.
    is_deep: bool


def keep(store: Store, saved: SavedGame, review: Review, is_deep: bool = False) -> bool:
    """Store the digest of a whole review, and say whether there was room."""
    seats, end = saved.seats, saved.game.end
    opening, mistakes = opening_of(end), digest.mistakes_in(review)
    entry = {
        "end": _ending(end.depth, end.position.fen()),
        "accuracy": [digest.accuracy_of(review, side) for side in Color],
        "choices": [digest.choices_of(review, side) for side in Color],
        "opening": opening.id if opening else "",
        "mistakes": [_written(one) for one in mistakes if not (seats and seats.level(one.side))],
    }
    key = DIGEST + saved.id
    store.read(key, _digest)  # Reading first has the store set a damaged digest aside.
    text = as_text(entry | ({"deep": True} if is_deep else {}))
    return store.commit({key: text}, may_drop=(REVIEW,))


def load(store: Store, game: Summary) -> Digest | None:
    """Read a game's digest, unless its moves have changed since. No move is replayed."""
    return store.read(
        DIGEST + game.id, lambda entry: _digest(entry) if _fits(entry, game) else None
    )


def own_mistakes(store: Store, game: Summary) -> list[Mistake] | None:
    """Read the player's mistakes in a game, or None if it has no digest."""

    def parse(entry: Entry) -> list[Mistake]:
        mistakes, sides = map(_mistake, field(entry, "mistakes", list)), own_sides(game)
        return [one for one in mistakes if one.side in sides]

    return store.read(DIGEST + game.id, parse) if load(store, game) else None


def recent_mistakes(store: Store, games: Iterable[Summary]) -> Mistakes:
    """Read the player's mistakes in the first few of these games that have a digest."""
    found = ((game.id, own_mistakes(store, game)) for game in games)
    return dict(islice(((name, made) for name, made in found if made is not None), RECENT_GAMES))


def games_with(store: Store, positions: Set[str]) -> set[str]:
    """Find the games whose digest may have a mistake in one of these positions."""
    keys = store.keys(DIGEST) if positions else []
    found = (key for key in keys if not positions.isdisjoint((store.text(key) or "").split()))
    return {key.removeprefix(DIGEST) for key in found}


def remove_orphans(store: Store) -> None:
    """Remove the digests of games that have been deleted for good."""
    games = {key.rpartition(".")[2] for key in store.keys("") if key.startswith((GAME, DELETED))}
    for key in store.keys(DIGEST):
        if key.rpartition(".")[2] not in games:
            store.remove(key)


def _ending(plies: int, fen: str) -> int:
    return crc32(f"{plies} {fen}".encode(errors="replace"))


def _fits(entry: Entry, game: Summary) -> bool:
    return field(entry, "end", int) == _ending(game.plies, game.fen)


def _digest(entry: Entry) -> Digest:
    (white, black), (white_choices, black_choices) = entry["accuracy"], entry["choices"]
    return Digest(
        {Color.WHITE: _percent(white), Color.BLACK: _percent(black)},
        {Color.WHITE: int(white_choices), Color.BLACK: int(black_choices)},
        field(entry, "opening", str),
        bool(entry.get("deep")),
    )


def _percent(number: int | None) -> int | None:
    if number not in range(101) and number is not None:
        raise ValueError(f"{number!r} is no percentage")
    return number


def _written(mistake: Mistake) -> str:
    ply, side, *more, answers = mistake
    return " ".join(map(str, (ply, side.value, *more, *answers)))


def _mistake(text: str) -> Mistake:
    ply, side, loss, fault, stage, position, *moves = text.split()
    played, *answers = map(Move.parse, moves)
    kinds = Fault(fault), Stage(stage)
    return Mistake(int(ply), Color(side), int(loss), *kinds, position, played, tuple(answers))
