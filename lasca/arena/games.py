"""Playing a match: each opening twice, with the colours changed."""

import random
from collections.abc import Callable, Iterable, Iterator
from itertools import starmap

from lasca.arena.players import Contestant, ForfeitError
from lasca.engine.api import Engine
from lasca.rules.board import Color
from lasca.rules.errors import LascaError
from lasca.rules.game import Game
from lasca.rules.move import Move
from lasca.rules.node import MAX_PLIES
from lasca.rules.outcome import Outcome, Termination
from lasca.rules.position import Position

JUDGING_NODES = 2000
_LEVEL_ENOUGH = 200  # The most that an opening may favour a side, in the engine's units.


def _score(game: Game) -> int:
    return Engine().analyse(game, nodes=JUDGING_NODES).lines[0].score


def openings(seed: int, score: Callable[[Game], int] = _score) -> Iterator[list[Move]]:
    """Yield an endless series of different random openings that leave neither side far ahead."""
    chance, seen = random.Random(seed), set[Position]()
    while True:
        # The short openings run out after some thousands, so they grow as the match goes on.
        game, choices = Game(), chance.randint(4, 8) + len(seen) // 5000
        while choices and not game.outcome:
            moves = game.position.legal_moves()
            choices -= len(moves) > 1
            game.play(chance.choice(moves))
        if not game.outcome and game.position not in seen:
            seen.add(game.position)
            if abs(score(game)) < _LEVEL_ENOUGH:
                yield game.moves


def play(opening: list[Move], white: Contestant, black: Contestant, seed: int) -> Game:
    """Play one game to its end. A forfeit's reason is in its tag `Forfeit`."""
    game = Game()
    for move in opening:
        game.play(move)
    white.new_game(2 * seed)
    black.new_game(2 * seed + 1)
    while not game.outcome:
        moves, turn = game.position.legal_moves(), game.position.turn
        try:
            if game.end.depth == MAX_PLIES:
                game.declared = Outcome(Termination.UNSTATED)
            elif len(moves) == 1:
                game.play(moves[0])
            else:
                game.play((white if turn is Color.WHITE else black).choose(game.end))
        except ForfeitError as error:
            termination = Termination.TIME if error.on_time else Termination.UNSTATED
            game.declared = Outcome(termination, turn.opponent)
            game.tags["Forfeit"] = str(error)
            game.end.comment = f"{turn} forfeits. {error}"
    return game


def games(
    first: Contestant, second: Contestant, starts: Iterable[list[Move]], seed: int = 0
) -> Iterator[tuple[Game, Color]]:
    """Each game as it ends, with the first player's side in it."""
    for number, opening in enumerate(starts, seed << 24):
        yield play(opening, first, second, 2 * number), Color.WHITE
        yield play(opening, second, first, 2 * number + 1), Color.BLACK


def points(game: Game, color: Color) -> float:
    winner = game.outcome and game.outcome.winner
    return float(winner is color) if winner else 0.5


def pairs(
    first: Contestant, second: Contestant, starts: Iterable[list[Move]]
) -> Iterator[tuple[float, float]]:
    """The first player's points from each opening. A forfeit would skew them, so it is an error."""

    def result(game: Game, color: Color) -> float:
        if "Forfeit" in game.tags:
            raise LascaError(game.end.comment)
        return points(game, color)

    results = starmap(result, games(first, second, starts))
    return zip(results, results, strict=True)
