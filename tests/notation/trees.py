"""Annotated games, and a way to compare them."""

import random

from hypothesis import strategies as st

from lasca import Color, Outcome, Termination
from lasca.notation import tags
from tests.support import positions, random_game

AWKWARD = ['"', "\\", "{", "}", "[", "]", "(", ")", "\n", "\r", " ", "%", "*", "1-0", "c3-d4"]
AWKWARD += ["[%clk 0:00:01]", "[%before]", "\\u007d", '\n[Event "x"]\n', "\ud83d", "\ufeff", "é"]
texts = st.text(max_size=12) | st.lists(st.sampled_from(AWKWARD), max_size=6).map("".join)

DECLARED = [
    None,
    Outcome(Termination.AGREEMENT),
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
    nodes = game.end.line()
    for _ in range(draw(st.integers(0, 30))):
        node = chance.choice(nodes[-8:] if chance.random() < 0.6 else nodes)
        if node is not game.end and (legal := node.position.legal_moves()):
            nodes.append(node.add(chance.choice(legal)))
    for node in chance.sample(nodes, min(4, len(nodes))):
        node.comment = draw(texts)
        node.lead_in = draw(texts) if node.parent else ""
        node.marks = tuple(draw(st.lists(st.integers(0, 9) | st.integers(0, 255), max_size=3)))
        node.clock = draw(st.none() | st.floats(0, 1e6))
    names = st.sampled_from([*tags.ROSTER, "Annotator", "Level_2"])
    game.tags = draw(st.dictionaries(names, texts.filter(lambda text: text != "?")))
    return game


def contents(game):
    """Everything that a game holds."""
    nodes = [game.root]
    for node in nodes:
        nodes += node.children
    tree = [(n.move, len(n.children), n.comment, n.lead_in, n.marks, n.clock) for n in nodes]
    return game.start, game.tags, game.declared, tree


def main_line(game):
    return " ".join(map(str, game.moves))
