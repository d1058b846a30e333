"""Annotated games, and a way to compare them."""

import random
from itertools import cycle, islice

from hypothesis import strategies as st

from lasca import Arrow, Color, Game, Move, Outcome, Ring, Termination
from lasca.notation import dates, read_games, tags
from lasca.rules.board import SQUARES
from lasca.rules.drawing import COLORS
from tests.support import positions, random_game, setup

AWKWARD = ['"', "\\", "{", "}", "[", "]", "(", ")", "\n", "\r", " ", "%", "*", "1-0", "c3-d4"]
AWKWARD += ["[%clk 0:00:01]", "[%before]", "\\u007d", '\n[Event "x"]\n', "\ud83d", "\ufeff", "é"]
AWKWARD += ["[%cal Ga1b2]", "[%csl\nRa1]", "[%clk", "0:01]", "[%eval 1]"]
squares, colors = st.sampled_from(SQUARES), st.sampled_from(COLORS)
arrows = st.lists(st.builds(Arrow, squares, squares, colors), max_size=2, unique=True)
rings = st.lists(st.builds(Ring, squares, colors), max_size=2, unique=True)
texts = st.text(max_size=12) | st.lists(st.sampled_from(AWKWARD), max_size=6).map("".join)

NOTES = ("comment", "lead_in", "commands", "marks", "clock", "arrows", "rings")
DECLARED = [
    None,
    Outcome(Termination.AGREEMENT),
    Outcome(Termination.TIME, Color.BLACK),
    *(Outcome(Termination.RESIGNATION, color) for color in Color),
    *(Outcome(Termination.UNSTATED, winner) for winner in (*Color, None)),
]


@st.composite
def plain_games(draw):
    start = draw(st.none() | positions())
    game = random_game(draw(st.integers(0, 2**32)), draw(st.integers(0, 80)), start)
    game.declared = draw(st.sampled_from(DECLARED))
    return game


@st.composite
def annotated_games(draw):
    game, chance = draw(plain_games()), random.Random(draw(st.integers(0, 2**32)))
    skipped = draw(st.sampled_from([0, 22]))
    for node in game.root.tree():
        node.ply += skipped
    nodes = game.end.line()
    for _ in range(draw(st.integers(0, 30))):
        node = chance.choice(nodes[-8:] if chance.random() < 0.6 else nodes)
        if node is not game.end and (legal := node.position.legal_moves()):
            nodes.append(node.add(chance.choice(legal)))
    for node in chance.sample(nodes, min(4, len(nodes))):
        node.comment = draw(texts)
        node.lead_in = draw(texts) if node.parent else ""
        node.marks = tuple(draw(st.lists(st.integers(0, 9) | st.integers(0, 255), max_size=3)))
        node.commands = draw(st.sampled_from([(), ("[%eval #-3]", '[%anno "Zoë", \\u0041]')]))
        node.clock = draw(st.none() | st.floats(0, 1e6))
        node.arrows, node.rings = tuple(draw(arrows)), tuple(draw(rings))
    names = st.sampled_from([*tags.ROSTER, "Annotator", "Level_2"])
    game.tags = draw(
        st.dictionaries(names, texts.filter(lambda t: t != "?" and dates.normal(t) == t))
    )
    return game


def contents(game):
    """Everything that a game holds."""
    nodes = [game.root]
    for node in nodes:
        nodes += node.children
    tree = [(n.move, n.ply, len(n.children), *(getattr(n, name) for name in NOTES)) for n in nodes]
    return game.start, game.tags, game.declared, tree


def main_line(game):
    return " ".join(map(str, game.moves))


def shuffling_game(plies):
    """Two officers going to and fro, as the classic rules allow for ever."""
    game = Game(setup(a1="W", g7="B"))
    for move in islice(cycle(["a1-b2", "g7-f6", "b2-a1", "f6-g7"]), plies):
        game.end.add(Move.parse(move))
    return game


def games_in(source):
    """Every game of a text that must hold no fault."""
    readings = list(read_games(source))
    assert [str(reading.error) for reading in readings if reading.error] == []
    return [reading.game for reading in readings if reading.game]


def only_game(source):
    (game,) = games_in(source)
    return game


def only_refusal(source):
    (reading,) = [reading for reading in read_games(source) if reading.game or reading.error]
    assert reading.error, main_line(reading.game)
    return reading.error


def outline(source):
    """Each game's main line, or the number of a refused one."""
    return [
        main_line(reading.game) if reading.game else reading.error.number
        for reading in read_games(source)
        if reading.game or reading.error
    ]
