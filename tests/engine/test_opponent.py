import subprocess
import sys
from itertools import count

import pytest

from lasca import Color, Game, GameOverError, LascaError, Position
from lasca.engine import Opponent, book_moves
from lasca.engine.analysis import Limit
from lasca.engine.book import book_key
from lasca.engine.levels import CHAMPION, LEVELS
from lasca.engine.opponent import Computer, finish
from lasca.rules.node import Node
from tests.support import game_of, random_game, setup


def test_the_page_can_import_the_light_modules_without_the_search():
    light = {
        "lasca.engine.levels",
        "lasca.engine.chances",
        "lasca.engine.openings",
        "lasca.engine.analysis",
        "lasca.engine.symmetry",
    }
    code = f"import sys, {', '.join(light)}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name for name in loaded if name.startswith("lasca.engine.")} == light


@pytest.mark.parametrize("level", LEVELS[:9], ids=lambda level: level.name)
def test_a_move_does_not_depend_on_earlier_or_dropped_searches(level):
    node, used = random_game(1, 22).end, Computer()
    next(used.hint(node), None)
    finish(used.choose(node.parent, LEVELS[6], 3))
    move = finish(used.choose(node, level, 7))
    assert move in node.position.legal_moves()
    assert move == finish(Computer().choose(node, level, 7))


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_every_level_takes_a_win_in_one(level):
    node = Node(setup(c3="w", e3="w", d4="b", b6="ww", a7="b", c5="w"))
    for seed in range(5):
        assert node.play(finish(Computer().choose(node, level, seed))).outcome.winner is Color.WHITE


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_games_differ_by_seed(level):
    node = game_of("").end
    assert len({finish(Computer().choose(node, level, seed)) for seed in range(12)}) > 1


@pytest.mark.parametrize("turn", "wb")
@pytest.mark.parametrize("level", [LEVELS[0], LEVELS[-1]], ids=lambda level: level.name)
def test_only_the_side_that_is_losing_accepts_a_draw(level, turn):
    node = Node(setup(turn, a1="WWWbb", c1="WWbb", g7="B", a7="B"))
    assert finish(Computer().accepts_draw(node, Color.BLACK, level))
    assert not finish(Computer().accepts_draw(node, Color.WHITE, level))


def test_a_level_game_is_played_on_at_first_and_given_up_when_long():
    node = game_of("").end
    assert not any(finish(Computer().accepts_draw(node, color, LEVELS[4])) for color in Color)
    node.depth = 120
    assert any(finish(Computer().accepts_draw(node, color, LEVELS[4])) for color in Color)


def test_there_is_no_move_in_a_finished_game():
    with pytest.raises(GameOverError):
        finish(Computer().choose(Node(setup(a7="b")), LEVELS[0], 0))


def test_the_first_four_levels_need_neither_the_weights_nor_the_book():
    code = """
import lasca.engine.book, lasca.engine.network
lasca.engine.book.FILE = lasca.engine.network.WEIGHTS = None
for level in range(1, 5):
    print(lasca.engine.Opponent(level).choose(lasca.Position()))
"""
    moves = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert len(moves) == 4
    assert set(moves) <= set(map(str, Position().legal_moves()))


def test_the_public_opponent_plays_as_the_apps_and_leaves_the_game_alone():
    game = random_game(1, 22)
    move = finish(Computer().choose(game.end, LEVELS[2], 1))
    assert Opponent(level=3, seed=1).choose(game) == move
    assert (len(game.moves), game.end.children) == (22, [])


@pytest.mark.parametrize(
    "settings", [{"level": 0}, {"level": 12}, {"level": "3"}, {"seed": "x"}, {"seconds": 0}]
)
def test_a_bad_setting_is_named(settings):
    with pytest.raises(LascaError, match=f"{next(iter(settings))} must be"):
        Opponent(**settings)


def test_it_does_not_move_after_a_resignation_or_for_a_fen():
    game = Game()
    game.resign(Color.WHITE)
    with pytest.raises(GameOverError):
        Opponent().choose(game)
    with pytest.raises(TypeError, match="from_fen"):
        Opponent().choose(Position().fen())


def test_the_champion_varies_its_openings_and_plays_no_inaccuracy_in_them():
    lines, computer = set(), Computer()
    for seed in range(60):
        game = Game()
        while len(game.moves) < 24 and (entries := book_moves(game)):
            move = finish(computer.choose(game.end, CHAMPION, seed))
            (played,) = [each for each in entries if move in (each.move, each.mirror)]
            assert entries[0].chances - played.chances < 0.07
            game.play(move)
        lines.add(book_key(game.position))
    assert len(lines) >= 4


@pytest.mark.parametrize(("limit", "seconds"), [(None, 5), (Limit(seconds=40), 40)])
def test_the_champion_thinks_for_all_the_time_that_it_is_given(monkeypatch, limit, seconds):
    ticks = count()
    monkeypatch.setattr("lasca.engine.analyst.time.perf_counter", lambda: next(ticks) / 2)
    finish(Computer().choose(random_game(1, 22).end, CHAMPION, 0, limit))
    assert seconds <= next(ticks) / 2 < seconds + 3
