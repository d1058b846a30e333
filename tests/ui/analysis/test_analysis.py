import pytest

from lasca import Color, Game, Position
from lasca.notation import link, pdn
from lasca.storage import study
from lasca.ui import frame
from tests.support import game_of, setup
from tests.ui.analysis.studying import (
    ANNOTATED,
    OPENING,
    analysing,
    analysing_own_game,
    heading,
    kept,
    movetext,
    open_game,
    studying,
)
from tests.ui.fakes import FakeHost, FakeStorage, Player
from tests.ui.review.reviewing import finished


def test_variations_are_made_promoted_deleted_and_kept():
    player = Player(route="/analysis")
    assert kept(player) == []
    player.play("c3-d4 e5xc3")
    player.click("Go to the start")
    player.play("a3-b4 c5xa3")
    assert kept(player) == ["1. c3-d4 (1. a3-b4 c5xa3) 1... e5xc3 *"]
    player.click("Move this variation up")
    assert kept(player) == ["1. a3-b4 (1. c3-d4 e5xc3) 1... c5xa3 *"]
    player.click("Previous move")
    player.click("Delete from this move on")
    assert kept(player) == ["1. c3-d4 e5xc3 *"]
    assert player.context.library.summaries()[0].plies == 2
    player.click("Undo")
    assert kept(player) == ["1. a3-b4 (1. c3-d4 e5xc3) 1... c5xa3 *"]
    player.app.key("ArrowDown")
    player.app.key("End")
    player.app.key("f")
    again = player.new_tab("/analysis")
    assert again.moves == "c3-d4 e5xc3"
    assert again.screen.board.flipped


def test_a_comment_and_a_mark_survive_pdn_and_stay_text():
    player = Player(route="/analysis")
    player.play("c3-d4")
    player.click("Comment")
    player.choose(mark="5")
    player.submit(comment=" <b>{bold}</b>\r\nmove ", mark="5")
    node = player.reload().screen.node
    assert (node.comment, node.marks) == ("<b>{bold}</b>\nmove", (5,))
    assert player.status == "1. c3-d4!? <b>{bold}</b> move"


def test_a_saved_game_shows_players_result_notes_and_clocks():
    player = studying(ANNOTATED)
    assert player.position == Position()
    player.click("Go to the last move")
    assert heading(player) == "Ann – <b>Bob 1–0"
    assert "White wins" in player.status
    assert player.text(".//*[@aria-label='Moves']") == (
        "1. c3-d4 ! 4:58 The <i>centre</i> 1. a3-b4 A wing c5×a3 1… e5×c3 1:00:03"
    )
    player.click("c5×a3")
    assert player.moves == "a3-b4 c5xa3"


def test_a_variation_is_saved_in_a_finished_game():
    player, game_id = analysing_own_game(resigned=True)
    player.click("Previous move")
    player.play("d6-e5")
    assert kept(player) == ["1. c3-d4 e5xc3 2. b2xd4 f6-e5 (2... d6-e5) 0-1"]
    assert player.route == f"/analysis/{game_id}"


@pytest.mark.parametrize("resigned", [False, True])
@pytest.mark.parametrize("change", ["extend", "delete", "promote"])
def test_a_game_played_here_keeps_its_moves_and_result(resigned, change):
    player, game_id = analysing_own_game(resigned)
    if change == "extend":
        player.play("d4xf6")
    elif change == "delete":
        player.click("Delete from this move on")
    else:
        player.click("Previous move")
        player.play("d6-e5")
        player.click("Move this variation up")
    original = player.context.library.open(game_id)
    assert original.game.moves == game_of(OPENING).moves
    assert (original.game.outcome and original.game.outcome.winner) == (
        Color.BLACK if resigned else None
    )
    assert "copy" in player.notice
    copy = player.reload().screen.edited.saved
    assert copy.id != game_id
    assert (copy.seats, copy.game.outcome) == (None, None)
    assert copy.game.moves != original.game.moves
    assert player.context.library.current_id == game_id


def test_a_loose_game_displaces_neither_play_nor_earlier_analysis():
    player = Player.seated("here", "here", moves="c3-d4")
    player.context.go("/analysis")
    player.play("a3-b4")
    game = game_of(OPENING)
    open_game(player.context, game, game.end.parent, flipped=True)
    player = player.reload()
    assert player.moves == "c3-d4 e5xc3 b2xd4"
    assert sorted(kept(player)) == ["1. a3-b4 *", "1. c3-d4 *"]
    player.click("Save")
    assert movetext(game) in kept(player)
    assert not player.buttons("Save")
    player.context.go("/")
    assert player.moves == "c3-d4"


def test_a_missing_or_damaged_game_gives_an_empty_board():
    player = studying(ANNOTATED)
    key = f"lasca.game.{player.screen.edited.saved.id}"
    player.host.storage[key] = player.host.storage[key].replace("c3-d4", "c3-c4")
    for route in ("/analysis", "/analysis/nothing"):
        other = player.new_tab(route)
        assert "not on this device" in other.notice
        assert other.position == Position()


@pytest.mark.parametrize(
    "text",
    [
        OPENING,
        game_of(OPENING).position.fen(),
        f"https://a.example/#{link.write(game_of(OPENING))}",
    ],
)
def test_pasting(text):
    player = Player(route="/analysis")
    player.click("Paste")
    player.submit(text=text)
    assert player.position == game_of(OPENING).position


def test_a_refused_paste_says_why_and_offers_what_could_be_read():
    player = Player(route="/analysis")
    player.app.act("paste")
    player.submit(text="")
    assert player.text(".//*[@class='complaint']")
    player.submit(text="1. c3-d4 e5xc3 2. a3-b4")
    assert "must capture" in player.text("dialog")
    player.click("Open the moves before that")
    assert player.moves == "c3-d4 e5xc3"


def test_playing_on_against_the_computer():
    player = studying(ANNOTATED)
    player.click("Next move")
    player.menu("Play the computer from here")
    player.click("Start")
    saved = player.screen.match.saved
    assert saved.game.start == game_of("c3-d4").position
    assert saved.seats.own_color is Color.BLACK


def shuffle(node, plies):
    for _ in range(plies):
        there = (
            {"a1": "a1-b2", "b2": "b2-a1"} if node.ply % 2 == 0 else {"g7": "g7-f6", "f6": "f6-g7"}
        )
        moves = node.position.legal_moves()
        node = node.add(next(move for move in moves if str(move) == there[move.origin]))
    return node


def test_the_longest_game_is_shown_a_stretch_at_a_time_and_cannot_outgrow_its_format():
    game = Game(setup(a1="W", g7="B"))
    player = Player()
    open_game(player.context, game, shuffle(game.root, 5000))
    assert len(player.page.findall(".//*[@data-action='go_to']")) < 300
    player.play("a1-b2")
    assert "no longer than 2,500 moves" in player.status
    player.click("Earlier moves")
    assert 4700 < player.screen.node.ply < 4950
    assert player.buttons("Later moves")


def test_the_deepest_variation():
    game = Game(setup(a1="W", g7="B"))
    node = game.root
    for _ in range(100):
        shuffle(node, 1)
        node = shuffle(node, 1)
    player = Player()
    open_game(player.context, game, node)
    player = player.reload()
    assert player.screen.node.ply == 100
    player.click("Save")
    player.click("Move this variation up")
    assert player.reload().screen.node.ply == 100


def test_the_stored_formats_of_version_1():
    storage = FakeStorage(
        {
            "lasca.study": '{"version":1,"game":"","plies":2,"turns":[[0,1]],'
            '"flipped":true,"engine":false}',
            "lasca.study.loose": '{"version":1,"pdn":"1. c3-d4 (1. a3-b4 c5xa3) *"}',
        }
    )
    player = Player(FakeHost(storage), "/analysis")
    assert player.moves == "a3-b4 c5xa3"
    assert player.screen.board.flipped


@pytest.mark.parametrize(
    ("date", "shown"), [("2026.12.25", "25 Dec 2026"), ("1911.??.??", "1911"), ("1.13.1", "1.13.1")]
)
def test_a_copy_is_named_after_the_players_and_its_date_is_readable(date, shown):
    game, player = game_of("c3-d4"), Player()
    game.tags |= {"White": "Ann", "Black": "Bob", "Date": date}
    game = pdn.read(pdn.write(game).replace("*", "1-0"))
    open_game(player.context, game, game.end)
    player.app.key("Delete")
    player.play("a3-b4")
    player.app.key("Home")
    assert player.status.endswith(f"Ann – Bob (analysis) · {shown}")


def test_users_text_is_never_rewritten_under_laskers_numbers():
    text = "See x.org/a1/b2.html on c3-d4, {or} e5xc3"
    player = studying('[White "a1"] [Black "b2-c3"] 1. c3-d4 *')
    player.context.settings.change(notation="numbers")
    player.click("Next")
    player.click("Comment")
    player.submit(comment=text)
    assert player.status == f"1. 9-13 {text}"
    assert player.text(".//*[@aria-label='Moves']") == f"1. 9-13 {text}"
    assert heading(player) == "a1 – b2-c3"


def test_two_tabs_keep_the_games_of_their_own_links():
    first, second = game_of(OPENING), game_of("a3-b4 c5xa3")
    one = Player(route=link.write(first))
    other = one.new_tab(link.write(second))
    one.click("Back")
    assert one.reload().moves == "c3-d4 e5xc3 b2xd4"
    assert other.reload().position == second.position
    other.play("c3-d4")
    assert one.reload().moves == "c3-d4 e5xc3 b2xd4"


def test_the_reason_for_a_refusal_stays_until_the_next_step():
    player = studying("1. c3-d4 e5xc3 2. b2xd4 1-0")
    player.click("Next")
    player.click("Engine")
    player.tap("a5")
    player.wait(0.2)
    player.app.storage_changed()
    assert "must capture" in player.status
    player.click("Next")
    assert "must capture" not in player.status


def test_a_huge_comment_is_kept_whole_and_shown_in_part():
    game = game_of("c3-d4")
    game.end.comment = comment = ("c3-d4 " * 350_000).strip()
    player = analysing(game)
    assert len(frame.render(player.app)) < 100_000
    player.click("Comment")
    assert player.page.find(".//textarea").text == comment
    player.back()
    player.play("e5xc3")
    assert player.reload().screen.node.parent.comment == comment


def test_a_game_with_a_review_says_so():
    player, game_id = analysing_own_game(resigned=True)
    assert "Reviewed" not in heading(player)
    player.click("Review")
    finished(player).context.go(f"/analysis/{game_id}")
    assert "Reviewed" in heading(player)
    player.app.key("End")
    player.app.key("Delete")
    assert "Reviewed" not in heading(player)


def test_it_prints_as_a_page_with_its_notes_and_diagrams():
    page = frame.printed(studying(ANNOTATED).app)
    assert "The &lt;i&gt;centre&lt;/i&gt;" in page
    assert page.count("<figure") == 2
    assert "<button" not in page


def test_two_tabs_on_one_game_each_keep_their_move():
    player = studying(f"{OPENING} *")
    player.click("Next")
    player.new_tab(player.route).app.key("End")
    assert player.reload().moves == "c3-d4"


def test_a_game_that_has_been_played_on_opens_at_its_last_move():
    player, game_id = analysing_own_game(resigned=False)
    player.click("Back")
    assert player.reload().moves == player.moves != OPENING
    player.context.go("/")
    player.play(move := str(player.position.legal_moves()[0]))
    player.context.go(f"/analysis/{game_id}")
    assert player.moves == f"{OPENING} {move}"


def test_an_earlier_game_is_found_as_it_was_left():
    player, game_id = analysing_own_game(resigned=True)
    player.click("Back")
    player.app.key("f")
    left = player.position, player.screen.board.flipped
    open_game(player.context, other := game_of("a3-b4"), other.end)
    player.click("Save")
    player.app.follow(f"/analysis/{game_id}")
    assert (player.position, player.screen.board.flipped) == left


def test_the_stored_length_of_a_game():
    player, game_id = analysing_own_game(resigned=False)
    player.host.tab_storage["lasca.study"] = (
        f'{{"version":1,"game":"{game_id}","plies":1,"turns":[],"flipped":false,"engine":false,'
        '"book":true,"length":2}'
    )
    assert player.reload().moves == OPENING


def test_no_menu_has_over_seven_entries_or_repeats_a_button_above_the_board():
    player = analysing(pdn.read("1. c3-d4 (1. a3-b4) e5xc3 *"))
    player.app.key("Home")
    player.play("e3-f4")
    player.play("g5xe3")
    player.app.key("u")
    above = {button.get("data-action") for button in player.page.find(".//*[@class='links']")}
    for menu in ("More", "Edit"):
        player.click(menu)
        items = player.page.findall(".//*[@class='menu-item']")
        assert len(items) == 7
        assert not above & {item.get("data-action") for item in items}
        player.back()


def test_the_computer_plays_itself_from_the_board_and_keeps_the_numbering():
    player = analysing(game_of(OPENING))
    player.menu("Computer plays itself", "Start")
    match = player.context.matches.current()
    assert (match.seats.kind, match.game.start) == ("watch", game_of(OPENING).position)
    assert match.game.root.ply == 4


def test_a_received_game_with_notes_opens_at_its_start_on_the_game():
    player = Player(route="/analysis")
    player.click("Engine")
    player.context.go(study.stage_received(player.context.store, pdn.read(ANNOTATED)))
    assert player.moves == ""
    assert not (player.screen.shows_book)
    assert not (player.screen.engine.is_on)
    player.context.go(study.stage_received(player.context.store, game_of(OPENING)))
    assert (player.moves, player.screen.shows_book) == (OPENING, True)
