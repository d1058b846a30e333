"""Which games, and which sides of a game, count as the player's own."""

from collections.abc import Iterable

from lasca.rules.board import Color
from lasca.storage.game_entry import Summary


def own_sides(game: Summary) -> list[Color]:
    """Give the player's side, or both sides if two people played at this device."""
    if game.own_color:
        return [game.own_color]
    return list(Color) if game.seats and game.seats.kind == "friend" else []


def own_games(games: Iterable[Summary]) -> list[Summary]:
    """Choose the finished games that the player had one side of, the last played first."""
    own = [game for game in games if game.result != "*" and game.plies and game.own_color]
    return sorted(own, key=_when, reverse=True)


def _when(game: Summary) -> tuple[str, float]:
    """Place a game in time. An imported one was played on its date, not when it arrived."""
    return game.tags.get("Date", "").replace("?", "0"), game.updated
