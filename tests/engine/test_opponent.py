import subprocess
import sys

import pytest

from lasca import Color, GameOverError
from lasca.engine.levels import LEVELS
from lasca.engine.opponent import Opponent, finish
from lasca.rules.node import Node
from tests.support import game_of, random_game, setup


def test_the_page_can_import_the_light_modules_without_the_search():
    light = {
        "lasca.engine.levels",
        "lasca.engine.chances",
        "lasca.engine.openings",
        "lasca.engine.analysis",
    }
    code = f"import sys, {', '.join(light)}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name for name in loaded if name.startswith("lasca.engine.")} == light


@pytest.mark.parametrize("level", LEVELS[:9], ids=lambda level: level.name)
def test_a_move_does_not_depend_on_earlier_or_dropped_searches(level):
    node, used = random_game(1, 20).end, Opponent()
    next(used.hint(node), None)
    finish(used.choose(node.parent, LEVELS[6], 3))
    move = finish(used.choose(node, level, 7))
    assert move in node.position.legal_moves()
    assert move == finish(Opponent().choose(node, level, 7))


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_every_level_takes_a_win_in_one(level):
    node = Node(setup(c3="w", e3="w", d4="b", b6="ww", a7="b", c5="w"))
    for seed in range(5):
        assert node.play(finish(Opponent().choose(node, level, seed))).outcome.winner is Color.WHITE


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_games_differ_by_seed(level):
    node = game_of("").end
    assert len({finish(Opponent().choose(node, level, seed)) for seed in range(12)}) > 1


@pytest.mark.parametrize("turn", "wb")
@pytest.mark.parametrize("level", [LEVELS[0], LEVELS[-1]], ids=lambda level: level.name)
def test_only_the_side_that_is_losing_accepts_a_draw(level, turn):
    node = Node(setup(turn, a1="WWWbb", c1="WWbb", g7="B", a7="B"))
    assert finish(Opponent().accepts_draw(node, Color.BLACK, level))
    assert not finish(Opponent().accepts_draw(node, Color.WHITE, level))


def test_a_level_game_is_played_on_at_first_and_given_up_when_long():
    node = game_of("").end
    assert not any(finish(Opponent().accepts_draw(node, color, LEVELS[4])) for color in Color)
    node.ply = 120
    assert any(finish(Opponent().accepts_draw(node, color, LEVELS[4])) for color in Color)


def test_there_is_no_move_in_a_finished_game():
    with pytest.raises(GameOverError):
        finish(Opponent().choose(Node(setup(a7="b")), LEVELS[0], 0))
