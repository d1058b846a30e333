import pytest

from lasca import Color, Game, GameOverError, IllegalMoveError, LascaError, Outcome, Termination
from tests.support import game_of, setup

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


def test_a_draw_by_agreement():
    game = Game()
    game.agree_draw()
    assert game.outcome == Outcome(Termination.AGREEMENT)
