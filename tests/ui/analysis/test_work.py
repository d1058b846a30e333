"""No work on the analysis board is thrown away."""

import random

import pytest

from lasca import Arrow, Move, Ring
from lasca.notation import pdn
from tests.support import game_of
from tests.ui.analysis.studying import (
    OPENING,
    analysing,
    analysing_own_game,
    heading,
    kept,
    open_game,
    studying,
)
from tests.ui.fakes import FakeHost, FakeStorage, Player

FINISHED = '[White "Ann"] [Black "Bob"] [Event "Cup"] 1. c3-d4 e5xc3 2. b2xd4 1-0'


def library(player):
    return {summary.id: summary.pdn for summary in player.context.library.summaries()}


def change_something(player, chance):
    node = chance.choice(list(player.screen.edited.game.root.tree()))
    player.screen.show(node)
    match chance.choice(["move", "move", "move", "delete", "promote", "draw", "comment"]):
        case "move":
            player.app.act("type_move", str(chance.choice(node.position.legal_moves())))
        case "draw":
            player.screen.board.on_draw(Ring(chance.choice(["a1", "d4"])))
        case "comment":
            player.app.act("comment")
            player.app.act("save_comment", comment=str(chance.random()))
            player.wait(0)
        case action:
            player.app.act(action)


@pytest.mark.parametrize("seed", range(6))
def test_any_run_of_changes_is_undone_and_redone_exactly(seed):
    player = [
        lambda: analysing_own_game(resigned=True)[0],
        lambda: analysing_own_game(resigned=False)[0],
        lambda: analysing(game_of(OPENING)),
    ][seed % 3]()
    chance, states = random.Random(seed), [library(player)]
    for step in range(25):
        change_something(player, chance)
        player = player.reload() if step == 12 else player
        if library(player) != states[-1]:
            states.append(library(player))
    assert len(states) > 12
    for state in states[-2::-1]:
        player.app.key("u")
        assert library(player) == state
    assert not player.buttons("Undo")
    for state in states[1:]:
        player.app.key("r")
        assert library(player) == state


def test_two_deletions_are_undone_after_a_reload_and_leave_no_copy():
    player, game_id = analysing_own_game(resigned=True)
    before = library(player)
    player.click("Delete from this move on")
    player.click("Delete from this move on")
    assert len(library(player)) == 2
    player = player.reload()
    player.click("Undo")
    player.click("Undo")
    assert library(player) == before
    assert (player.route, player.moves) == (f"/analysis/{game_id}", OPENING)


def test_undo_never_overwrites_what_was_done_elsewhere():
    player = studying("1. c3-d4 *")
    player.play("a3-b4")
    other = player.new_tab(player.route)
    other.play("c5xa3")
    assert not player.reload().buttons("Undo")
    player.app.storage_changed()
    assert not player.buttons("Undo")
    assert kept(player) == ["1. c3-d4 (1. a3-b4 c5xa3) *"]


@pytest.mark.parametrize(
    "text", [FINISHED, FINISHED.replace(" 1-0", " *").replace("[E", '[Result "6-4"] [E')]
)
def test_cutting_the_end_of_a_pasted_finished_game_keeps_the_original(text):
    player = Player(route="/analysis")
    player.click("Paste")
    player.submit(text=text)
    pasted = player.screen.edited.game.copy()
    player.app.key("Delete")
    copy, original = (pdn.read(text) for text in library(player).values())
    del original.tags["GameId"]
    assert pdn.write(original) == pdn.write(pasted)
    assert (copy.tags["Event"], copy.outcome) == ("Ann – Bob (analysis)", None)


def test_a_forgotten_last_move_extends_a_game_that_was_typed_in():
    player = analysing(pdn.read(FINISHED))
    player.play("f6-e5")
    assert (kept(player), heading(player)[:9]) == (
        ["1. c3-d4 e5xc3 2. b2xd4 f6-e5 1-0"],
        "Ann – Bob",
    )
    assert player.notice == "The move is added to the end of the game."


@pytest.mark.parametrize("how", ["keep", "extend"])
def test_nothing_is_called_kept_that_the_browser_refused(how):
    player = analysing(pdn.read(FINISHED))
    player.host.storage.room = 0
    player.click("Save") if how == "keep" else player.play("f6-e5")
    assert player.context.notices.current is None
    assert "Not saved" in heading(player)


def test_keep_says_so():
    player = analysing(pdn.read(FINISHED))
    player.click("Save")
    assert player.notice == "Saved in My games."
    assert heading(player) == "Ann – Bob 1–0"
    open_game(player.context, game := pdn.read(FINISHED), game.end)
    player.app.act("keep")
    assert (player.notice, len(kept(player))) == ("This game is already in My games.", 1)


@pytest.mark.parametrize("action", ["details", "share"])
def test_a_game_is_named_where_it_is_entered_or_shared(action):
    player = analysing(game_of("c3-d4"))
    player.app.act(action)
    player.write(White="Ann", Black="Bob")
    player.back()
    player.play("e5xc3")
    assert (heading(player.reload())[:9], kept(player)) == ("Ann – Bob", ["1. c3-d4 e5xc3 *"])


def walk(player, moves):
    player.screen.edited.play(*map(Move.parse, moves.split()), keep=False)
    player.screen._changed()


def test_moves_that_are_only_tried_add_no_game_until_there_is_work_to_keep():
    player = Player(route="/analysis")
    walk(player, "c3-d4 e5xc3")
    player.app.key("u")
    player.app.key("r")
    player = player.reload()
    assert (player.moves, kept(player)) == ("c3-d4 e5xc3", [])
    player.screen.board.on_draw(Ring("a1"))
    assert kept(player) == ["1. c3-d4 e5xc3 {[%csl Ga1]} *"]
    player.app.key("u")
    assert (player.moves, kept(player)) == ("c3-d4 e5xc3", [])


def test_moves_that_are_only_tried_make_no_copy_of_a_game_in_progress():
    player, _ = analysing_own_game(resigned=False)
    before = library(player)
    player.screen.show(player.screen.edited.game.root)
    walk(player, "a3-b4")
    assert (player.moves, library(player), player.notice) == ("a3-b4", before, "")


@pytest.fixture
def typing():
    player = studying("1. c3-d4 e5xc3 *")
    player.click("Go to the last move")
    player.click("Comment")
    player.write(comment="Half a thou")
    player.choose(mark="1")
    return player


def test_a_half_typed_comment_survives_a_tap_outside(typing):
    typing.app.act("close_dialog")
    assert kept(typing) == ["1. c3-d4 e5xc3! {Half a thou} *"]
    assert typing.reload().context.dialog is None
    typing.click("Undo")
    assert kept(typing) == ["1. c3-d4 e5xc3 *"]


def test_a_half_typed_comment_survives_a_reload(typing):
    again = typing.reload().reload()
    assert again.page.find(".//textarea").text == "Half a thou"
    again.back()
    assert kept(again) == ["1. c3-d4 e5xc3! {Half a thou} *"]


@pytest.mark.parametrize(
    ("action", "moves"),
    [
        (("play_move", "b2xd4"), "1. c3-d4 e5xc3! {Half a thou} 2. b2xd4 *"),
        (("delete",), "1. c3-d4 e5xc3! {Half a thou} *"),
    ],
)
def test_a_half_typed_comment_survives_another_tabs_change(typing, action, moves):
    typing.new_tab(typing.route).app.act(*action)
    typing.app.storage_changed()
    typing.app.visibility_changed(True)
    assert "Comment on 1… e5×c3" in typing.text("dialog")
    typing.back()
    assert kept(typing) == [moves]


def test_a_file_dropped_on_a_half_typed_comment_saves_it_and_ends_its_dialog(typing):
    route = typing.route
    typing.app.take_files([("game.pdn", b"1. a3-b4 *")])
    typing.wait(1)
    typing.context.go(route)
    assert typing.context.dialog is None
    assert "1. c3-d4 e5xc3! {Half a thou} *" in kept(typing)


def test_a_half_typed_comment_survives_its_tab(typing):
    assert kept(typing.new_tab()) == ["1. c3-d4 e5xc3! {Half a thou} *"]


@pytest.mark.parametrize("is_told", [True, False])
@pytest.mark.parametrize(("typed", "both"), [("", "Theirs"), ("Ours", "Ours\n\n* * *\n\nTheirs")])
def test_a_comment_saved_in_another_tab_survives_this_tabs_dialog(typed, both, is_told):
    first = studying("1. c3-d4 *")
    second = first.new_tab(first.route)
    for tab in (first, second):
        tab.click("Comment")
    second.submit(comment="Theirs")
    if is_told:
        first.app.storage_changed()
    for end in range(len(typed)):
        first.write(comment=typed[: end + 1])
    first.app.act("close_dialog")
    (game,) = library(first).values()
    assert pdn.read(game).root.comment == both


def test_a_game_that_is_slow_to_save_is_saved_when_the_typing_pauses():
    player = studying("1. c3-d4 *")
    player.click("Comment")
    clock = iter(range(1000))
    player.host.now = lambda: next(clock)
    player.write(comment="A")
    player.write(comment="An idea")
    assert kept(player) == ["{A} 1. c3-d4 *"]
    player.wait(1)
    assert kept(player) == ["{An idea} 1. c3-d4 *"]


def test_a_comment_left_open_is_saved_when_the_screen_is_left():
    player = analysing(game_of("c3-d4"))
    player.click("Comment")
    player.write(comment="Bye")
    player.context.go("/editor")
    player.wait(1)
    assert (kept(player), player.host.routes[-1]) == (["1. c3-d4 {Bye} *"], "/editor")


def test_a_game_deleted_in_another_tab_stays_on_the_board_to_be_kept():
    player = studying("1. c3-d4 *")
    player.new_tab().context.library.discard(player.screen.edited.saved.id)
    player.app.storage_changed()
    player.reload().click("Save")
    assert kept(player) == ["1. c3-d4 *"]


def stroke(player, origin, target, pen=""):
    board = player.screen.board
    board.press(origin, pen)
    board.drag(target)
    board.release(target)


def test_arrows_and_rings_are_drawn_saved_recoloured_rubbed_out_and_undone():
    player = analysing(game_of("c3-d4"))
    stroke(player, "e5", "c3", "red")
    player.click("Draw arrows")
    player.tap("d4")
    stroke(player, "b2", "d4")
    player.choose(pen="blue")
    stroke(player, "b2", "d4")
    drawn = "1. c3-d4 {[%csl Gd4] [%cal Re5c3,Bb2d4]} *"
    assert kept(player) == [drawn]
    stroke(player, "b2", "d4")
    assert player.screen.node.arrows == (Arrow("e5", "c3", "red"),)
    player.click("Clear arrows")
    assert kept(player) == ["1. c3-d4 *"]
    player.click("Undo")
    player.click("Undo")
    player.click("Stop drawing")
    assert len(player.reload().page.findall(".//*[@id='board']//*[@class='arrow']")) == 2
    player.play("e5xc3")
    assert not player.page.findall(".//*[@id='board']//*[@class='arrow']")
    assert kept(player) == [drawn.replace("*", "1... e5xc3 *")]


def test_a_tabs_own_stored_formats_of_version_1():
    player = studying("1. c3-d4 e5xc3 *")
    saved = player.screen.edited.saved
    tab = {
        "lasca.study": '{"version":1,"game":"ID","flipped":false,"engine":false,"book":false,'
        '"plies":0,"turns":[]}',
        "lasca.study.undo": '{"version":1,"stamp":"STAMP","versions":'
        '[{"game":"ID","pdn":"1. c3-d4 *","plies":1,"turns":[]}]}',
        "lasca.study.comment": '{"version":1,"game_id":"ID","moves":["c3-d4"],"comment":"Hm",'
        '"lead_in":"","mark":5}',
    }
    tab = {k: text.replace("ID", saved.id).replace("STAMP", saved.stamp) for k, text in tab.items()}
    again = Player(FakeHost(player.host.storage, FakeStorage(tab)), "/analysis")
    again.back()
    assert kept(again) == ["1. c3-d4!? {Hm} 1... e5xc3 *"]
    assert not again.screen.shows_book
    again.app.key("u")
    again.app.key("u")
    assert kept(again) == ["1. c3-d4 *"]


def test_a_half_typed_comment_waits_while_another_game_is_opened_over_it(typing):
    route = typing.route
    typing.app.take_text("1. a3-b4 c5xa3")
    typing.wait()
    typing.context.go(route)
    typing.app.act("close_dialog")
    assert "1. c3-d4 e5xc3! {Half a thou} *" in kept(typing)


def test_the_news_of_a_copy_goes_with_the_copy():
    player, _ = analysing_own_game(resigned=True)
    player.app.key("Delete")
    assert "now a copy" in player.notice
    player.click("Undo")
    assert not player.notice
