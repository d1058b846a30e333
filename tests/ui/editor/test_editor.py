import pytest
from hypothesis import given, settings

from lasca import Color, Position
from lasca.storage import backup
from tests.support import game_of, positions, setup
from tests.ui.fakes import FakeHost, FakeStorage, Player


@pytest.fixture
def player():
    return Player(route="/editor")


def left_over(player):
    return player.text(".//*[@class='left-over']")


def paste(player, text):
    player.click("Paste")
    player.submit(text=text)


def drag(player, origin, target):
    board = player.screen.board
    board.press(origin)
    board.drag()
    assert player.marked("lifted") == {origin}
    board.release(target)


@settings(max_examples=25, deadline=None)
@given(positions().filter(lambda position: position.columns))
def test_any_position_can_be_built_from_the_bottom_up(position):
    player = Player(route="/editor")
    player.click("Clear")
    for square, column in position.columns.items():
        for man in reversed(column):
            player.app.act("choose", tool=man)
            player.tap(square)
    player.choose(turn=position.turn.value)
    assert player.reload().position == position


def test_men_are_changed_within_a_column(player):
    paste(player, setup(d4="wwb", a7="b").fen())
    assert left_over(player) == "Unused 9 9"
    player.tap("d4")
    player.click("White soldier, number 2 from the top")
    player.click("Make an officer")
    assert player.position.columns["d4"] == "wWb"
    player.click("Move this man down")
    assert "colours alternate in the column on d4" in player.status
    assert not player.buttons("Play") + player.buttons("Analyse")
    player.click("Take this man off")
    player.choose(tool="B")
    player.tap("d4")
    assert player.position.columns["d4"] == "wbB"
    player.choose(tool="eraser")
    player.tap("d4", "a1")
    assert player.position == setup(d4="bB", a7="b")
    assert left_over(player) == "Unused 11 8"


def test_whole_columns_move_by_taps_drags_and_keys(player):
    paste(player, setup(c3="Wb", e5="b").fen())
    player.tap("c3", "a1")
    assert player.position == setup(a1="Wb", e5="b")
    drag(player, "a1", "e5")
    assert "soldier on a1 is on top in the last row" in player.status
    drag(player, "a1", None)
    drag(player, "a1", "d4")
    for key in ("Enter", "Enter", "ArrowRight", "Enter"):
        player.screen.board.key(key)
    assert player.position == setup(e5="Wb", f4="b")


def test_there_is_no_twelfth_man(player):
    player.choose(tool="W")
    player.tap("d4")
    assert "White has only 11 men" in player.status
    paste(player, "wwwwwwwwwwww////// w")
    assert "White has only 11 men" in player.text("dialog")
    assert player.position == Position()


@pytest.mark.parametrize(
    ("text", "complaint"),
    [("", "no game or position"), ("b/b/w/w w", "7 ranks"), ("1. c3-c4", "c4")],
)
def test_a_bad_paste_is_refused_with_its_cause(player, text, complaint):
    paste(player, text)
    assert complaint in player.text(".//*[@class='complaint']")


def test_an_impossible_fen_is_set_up_to_be_put_right_and_can_be_copied(player):
    paste(player, "w,,,/b,,/,,,/,,/,,,/,,/,,, b")
    assert "last row" in player.status
    player.menu("Copy as text (FEN)")
    assert player.host.clipboard == "w,,,/b,,/,,,/,,/,,,/,,/,,, b"


def test_a_finished_position_can_be_analysed_but_not_played(player):
    paste(player, setup("b", d4="wb").fen())
    assert "Black has no move" in player.status
    assert not player.buttons("Play")
    player.click("Analyse")
    assert "White wins" in player.status


def test_to_play_and_analysis_and_back_with_the_last_draft_an_undo_away(player):
    position = game_of("c3-d4").position
    paste(player, "c3-d4")
    player.click("Analyse")
    player.play("e5xc3")
    player.click("Set up")
    assert player.position == position.play("e5xc3")
    player.menu("Starting position")
    player.click("Undo")
    player.click("Undo")
    player.click("Play")
    player.click("Start")
    saved = player.screen.match.saved
    assert (saved.game.start, saved.seats.own_color) == (position, Color.BLACK)


def test_the_stored_format_of_version_1():
    text = '{"version":1,"drafts":[",,,/,,/,,,/,Wb,/,,,/,,/,,, b"],"flipped":true}'
    player = Player(FakeHost(FakeStorage({"lasca.editor": text})), "/editor")
    assert player.position == setup("b", d4="Wb")
    assert player.screen.board.flipped


def test_edit_this_position_says_what_it_replaces_and_offers_it_back(player):
    built = setup(d4="wwb", a7="b")
    paste(player, built.fen())
    player.context.go("/analysis")
    player.click("Set up")
    assert (player.position, player.notice) == (built, "")
    player.context.go("/analysis")
    player.play("c3-d4")
    player.click("Set up")
    assert player.position == game_of("c3-d4").position
    assert "replaces the position that was in the editor" in player.notice
    player.click("Clear")
    player.click("Bring it back")
    assert player.position == built


def test_two_tabs_build_on_each_others_work(player):
    other = player.new_tab("/editor")
    player.tap("c3", "d4")
    other.app.storage_changed()
    other.tap("e5", "f4")
    assert {"d4", "f4"} <= player.reload().position.columns.keys()


def test_squares_follow_the_notation(player):
    player.context.settings.change(notation="numbers")
    player.tap("c3")
    assert player.status.startswith("Column on 9 ")


def test_a_backups_position_is_put_one_undo_away(player):
    ours, theirs = setup(d4="w", a7="b"), setup(c3="W", g7="b")
    elsewhere = Player(route="/editor")
    paste(elsewhere, theirs.fen())
    paste(player, ours.fen())
    context = elsewhere.context
    text = backup.write(context.store, context.library, 0)
    player.app.take_text(text)
    player.wait(1)
    player = player.reload()
    assert player.position == ours
    player.click("Undo")
    assert player.position == theirs
