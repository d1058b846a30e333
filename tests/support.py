"""Positions and games for tests to share."""

import random

from hypothesis import strategies as st

from lasca import Color, Game, Position
from lasca.rules.board import SQUARES, promotes

# Black's officer on e7 can go round a loop either way, and c7 has a double capture.
LOOP = ",b,Bb,/,wWb,wB/,,,/,w,w/w,W,,/bB,Ww,/Bb,Wb,,Wb b"


def setup(turn="w", **columns):
    return Position(columns, Color(turn))


def game_of(moves, start=None):
    game = Game(start)
    for move in moves.split():
        game.play(move)
    return game


def random_game(seed, plies=400, start=None):
    chance, game = random.Random(seed), Game(start)
    for _ in range(plies):
        if game.outcome:
            break
        game.play(chance.choice(game.position.legal_moves()))
    return game


games = st.builds(random_game, st.integers(0, 2**32), st.integers(0, 200))


@st.composite
def positions(draw):
    """Any possible position, whether or not a game could reach it."""
    spare, columns = {"w": 11, "b": 11}, {}
    for square in draw(st.lists(st.sampled_from(SQUARES), unique=True, max_size=16)):
        column = ""
        for side in draw(st.permutations("wb")):
            men = draw(st.text(side + side.upper(), max_size=min(3, spare[side])))
            spare[side] -= len(men)
            column += men
        if column:
            columns[square] = column[0].upper() + column[1:] if promotes(column, square) else column
    return Position(columns, draw(st.sampled_from(Color)))
