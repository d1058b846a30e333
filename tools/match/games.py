"""Playing a match."""

import random
from collections.abc import Iterable, Iterator

from lasca import Color, Game, Move
from tools.match.players import Player
from tools.native.player import NativeEngine

_LEVEL_ENOUGH = 200


def openings(seed: int) -> Iterator[list[Move]]:
    """Random openings without end, all different, that leave neither side far ahead."""
    chance, judge, seen = random.Random(seed), NativeEngine(2000), set()
    while True:
        game, choices = Game(), chance.randint(4, 8)
        while choices and not game.outcome:
            moves = game.position.legal_moves()
            choices -= len(moves) > 1
            game.play(chance.choice(moves))
        if not game.outcome and game.position not in seen:
            seen.add(game.position)
            judge.choose(game.end)
            if abs(judge.machine["score"]) < _LEVEL_ENOUGH:
                yield game.moves


def play(opening: list[Move], white: Player, black: Player, seed: int) -> Game:
    game = Game()
    for move in opening:
        game.play(move)
    white.new_game(2 * seed)
    black.new_game(2 * seed + 1)
    while not game.outcome:
        moves = game.position.legal_moves()
        player = white if game.position.turn is Color.WHITE else black
        game.play(player.choose(game.end) if len(moves) > 1 else moves[0])
    return game


def points(game: Game, color: Color) -> float:
    winner = game.outcome and game.outcome.winner
    return float(winner is color) if winner else 0.5


def pairs(
    first: Player, second: Player, starts: Iterable[list[Move]]
) -> Iterator[tuple[float, float]]:
    """The first player's points from each opening, as White and as Black."""
    for number, opening in enumerate(starts):
        yield (
            points(play(opening, first, second, 2 * number), Color.WHITE),
            points(play(opening, second, first, 2 * number + 1), Color.BLACK),
        )
