import copy
import pickle

import pytest

from lasca import Color, Game, GameOverError, IllegalMoveError, LascaError, Outcome, Termination
from tests.notation.test_pdn import drawn_game
from tests.notation.trees import contents, shuffling_game
from tests.support import LOOP, game_of, setup

SHUFFLE = "a1-b2 g7-f6 b2-a1 f6-g7 "


def test_history_and_undo():
    game = game_of("c3-d4 e5xc3")
    assert [str(move) for move in game.moves] == ["c3-d4", "e5xc3"]
    before = game.positions[1]
    assert str(game.undo()) == "e5xc3"
    assert game.position == before
    game.undo()
    with pytest.raises(LascaError, match="no move to take back"):
        game.undo()


def test_an_illegal_move_changes_nothing():
    game = game_of("c3-d4")
    with pytest.raises(IllegalMoveError, match="Black must capture: e5xc3"):
        game.play("a5-b4")
    assert game.positions == game_of("c3-d4").positions


def test_loss_by_capture():
    outcome = game_of("c3xe5", setup(c3="w", d4="b")).outcome
    assert outcome == Outcome(Termination.CAPTURED, Color.WHITE)
    assert str(outcome) == "White wins: all of Black's men are prisoners."
    assert outcome.result == "1-0"


def test_loss_by_block():
    outcome = Game(setup(a1="w", b2="b", c3="b")).outcome
    assert outcome == Outcome(Termination.BLOCKED, Color.BLACK)
    assert outcome.result == "0-1"


def test_the_third_occurrence_draws():
    game = game_of(SHUFFLE * 2, setup(a1="W", g7="B"))
    assert game.outcome == Outcome(Termination.REPETITION)
    assert game.outcome.result == "1/2-1/2"
    game.undo()
    assert game.outcome is None


@pytest.mark.parametrize(
    ("columns", "move", "outcome"),
    [
        ({"a1": "W", "g7": "B"}, "a1-b2", Outcome(Termination.NO_PROGRESS)),
        ({"a1": "w", "g7": "B"}, "a1-b2", None),
        ({"a1": "W", "b2": "b", "g7": "B"}, "a1xc3", None),
        ({"d2": "W", "a3": "b", "b2": "W"}, "d2-c1", Outcome(Termination.BLOCKED, Color.WHITE)),
    ],
)
def test_the_hundredth_quiet_ply(columns, move, outcome):
    game = Game(setup(**columns))
    game.root.quiet_plies = 99
    game.play(move)
    assert game.outcome == outcome


def test_ninety_nine_quiet_plies_do_not_draw():
    game = Game(setup(a1="W", g7="B"))
    game.root.quiet_plies = 98
    game.play("a1-b2")
    assert game.outcome is None


def test_nothing_follows_a_resignation_until_it_is_undone():
    game = game_of("c3-d4")
    game.resign(Color.BLACK)
    assert str(game.outcome) == "White wins: Black resigned."
    for act in (lambda: game.play("e5xc3"), game.agree_draw, lambda: game.resign(Color.WHITE)):
        with pytest.raises(GameOverError, match="Black resigned"):
            act()
    game.undo()
    assert game.outcome is None


COPIERS = [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copy_is_whole_and_shares_nothing(copier):
    game = drawn_game()
    twin = copier(game)
    assert contents(twin) == contents(game)
    twin.undo()
    twin.play("d2xb4")
    twin.tags["White"], twin.root.children[1].comment = "Cy", "Changed"
    assert contents(game) == contents(drawn_game())
    assert [str(move) for move in twin.moves] == ["c3-d4", "e5xc3", "d2xb4"]


@pytest.mark.parametrize("copier", COPIERS)
def test_the_longest_game_can_be_copied(copier):
    game = shuffling_game(5000)
    twin = copier(game)
    assert (twin.moves, twin.outcome, twin.end.depth) == (game.moves, game.outcome, 5000)


def test_a_node_copied_with_its_game_stays_in_it():
    game = drawn_game()
    twin, node = copy.deepcopy((game, game.root.children[1]))
    assert node is twin.root.children[1]


def test_play_stops_at_the_limit_of_a_record():
    game = game_of("c3-d4")
    game.end.depth = 4999
    game.play("e5xc3")
    with pytest.raises(IllegalMoveError, match="2,500 moves"):
        game.play("b2xd4")
    assert len(game.moves) == 2


def test_likely_slips_work():
    game = Game(LOOP)
    game.play("c7xg3")
    game.resign("white")
    assert (game.start.fen(), str(game.moves[0])) == (LOOP, "c7xe5xg3")
    assert game.outcome == Outcome(Termination.RESIGNATION, Color.BLACK)
    with pytest.raises(LascaError, match=r"Color\.WHITE or Color\.BLACK, not 'me'"):
        Game().resign("me")


def test_a_game_shows_in_a_notebook():
    shown = drawn_game()._repr_html_()
    assert shown.startswith("<iframe")
    assert "Ada" in shown


def test_a_draw_by_agreement():
    game = Game()
    game.agree_draw()
    assert game.outcome == Outcome(Termination.AGREEMENT)
