import pytest
from hypothesis import given

from lasca import Position
from lasca.rules.board import SQUARES
from lasca.ui.board.entry import MoveEntry
from lasca.ui.second_tap import SecondTap
from tests.support import LOOP, positions, setup
from tests.ui.fakes import Player


def friends(start=None, moves=""):
    return Player.seated("here", "here", start, moves)


@given(positions())
def test_every_legal_move_can_be_entered_jump_by_jump(position):
    for move in position.legal_moves():
        entry = MoveEntry(position)
        for square in move.path:
            assert entry.move is None
            entry.choose(square)
        assert entry.move == move


def test_targets_and_the_last_move_are_marked():
    player = friends()
    player.tap("c3")
    assert (player.marked("selected"), player.marked("target")) == ({"c3"}, {"b4", "d4"})
    player.tap("d4")
    player.wait()
    assert (player.marked("trail"), player.marked("must-capture")) == ({"c3", "d4"}, {"e5"})


def test_a_second_tap_puts_the_column_down():
    player = friends()
    player.tap("c3", "c3")
    assert not player.marked("selected")


@pytest.mark.parametrize(
    ("moves", "taps", "why"),
    [
        ("", ["a1"], "The column on a1 is blocked."),
        ("", ["a5"], "column on a5"),
        ("", ["c3", "f4"], "Men move diagonally"),
        ("c3-d4", ["a5"], "You must capture. Jump with a man that has a red ring."),
        ("c3-d4", ["e5", "d4"], "choose the empty square beyond it: c3."),
    ],
)
def test_a_wrong_try_is_told_why(moves, taps, why):
    player = friends(moves=moves)
    player.tap(*taps)
    assert why in player.status
    assert player.moves == moves


def test_a_capture_can_be_cancelled_half_way():
    player = friends(Position.from_fen(LOOP))
    player.tap("e7", "c5", "a7")
    assert "You must jump again, to e3." in player.status
    player.click("Cancel")
    assert player.screen.board.view().columns == Position.from_fen(LOOP).columns
    player.tap("e7", "g5", "e7")
    assert player.moves == "e7xg5xe3xc5xe7"


def test_straight_to_the_last_square_only_when_one_route_fits():
    player = friends(Position.from_fen(LOOP))
    player.tap("e7", "e3")
    assert "More than one route leads to e3" in player.status
    player.tap("c7", "g3")
    assert player.moves == "c7xe5xg3"


@pytest.mark.parametrize(
    ("drop", "moves", "selected"), [("d4", "c3-d4", set()), ("d2", "", {"c3"}), (None, "", {"c3"})]
)
def test_dragging(drop, moves, selected):
    player = friends()
    board = player.screen.board
    board.press("c3")
    board.drag()
    assert player.marked("lifted") == {"c3"}
    board.release(drop)
    assert (player.moves, player.marked("selected"), board.view().hop) == (moves, selected, None)


def test_a_capture_is_animated_jump_by_jump_and_then_shows_what_it_did():
    player = friends(setup(c3="w", d4="bw", f6="b", a7="b"))
    board = player.screen.board
    player.tap("c3", "g7")
    for landing in ("e5", "g7"):
        assert board.view().hop.landing == landing
        assert len(player.page.findall(".//*[@id='board']//*[@data-man]")) == 5
        player.wait(board.view().hop.seconds + 0.001)
    assert (player.marked("promoted"), player.marked("freed")) == ({"g7"}, {"d4"})


def test_a_long_press_reads_a_column_out():
    player = friends(setup(c3="w", e5="Bbw"))
    player.screen.board.press("e5")
    player.wait(1)
    words = player.text(".//*[@class='magnifier pressed']")
    assert words == "e5 Black officer. Under him: 1 black soldier. Prisoners: 1 white soldier."
    player.screen.board.release("e5", seconds=1)
    assert player.screen.board.refusal is None


def test_a_short_tap_whose_end_is_heard_late_still_counts():
    player = friends(setup(c3="w", g7="b"))
    player.tap("c3")
    player.wait(1)
    player.screen.board.press("c3")
    player.wait(1)
    player.screen.board.release("c3", seconds=0.1)
    assert player.screen.board.view().selected is None


@pytest.mark.parametrize("flipped", [False, True])
def test_the_arrow_keys_reach_every_square(flipped):
    board = friends().screen.board
    board.flipped, reached, frontier = flipped, set(), ["d4"]
    while frontier:
        square = frontier.pop()
        if square not in reached:
            reached.add(square)
            for key in ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"):
                board.cursor = square
                board.key(key)
                frontier.append(board.cursor)
    assert reached == set(SQUARES)


@pytest.mark.parametrize(
    ("first", "why"),
    [
        (["Back"], "This is an earlier position."),
        (["More", "Resign", "White resigns"], "The game is over."),
    ],
)
def test_a_refusal_stays_through_the_second_tap_wherever_it_is_made(first, why):
    player = friends(moves="c3-d4 e5xc3")
    for button in first:
        player.click(button)
    player.tap("a3", "b4")
    player.wait(60)
    assert player.status.endswith(why)


def test_the_reason_why_a_column_cannot_move_outlasts_a_tap_on_an_empty_square():
    player = friends(moves="c3-d4")
    player.tap("a5", "b4")
    assert "Jump with a man that has a red ring." in player.status


def test_a_capture_that_is_carried_past_promotion_is_told_why_it_stops():
    player = friends(setup(a5="w", b6="b", d6="b"))
    player.tap("a5", "e5")
    assert "becomes an officer on c7, and that ends the move" in player.status


def test_a_second_tap_is_stray_only_on_another_target_at_once_and_in_the_same_place():
    taps = SecondTap()
    assert not taps.is_stray("Next", (100, 100), 0)
    assert not taps.is_stray("Next", (103, 98), 0.2)
    assert taps.is_stray("Hint", (101, 101), 0.4)
    assert not taps.is_stray("Hint", (101, 101), 0.8)
    assert not taps.is_stray("Undo", (160, 101), 0.9)
