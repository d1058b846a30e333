"""Games that begin somewhere other than the usual start."""

import pytest

from lasca import Color, Game, LascaError, Position
from lasca.engine.level_openings import level_openings
from lasca.match.start import DRAWN_OPENING, Start
from lasca.notation import link
from lasca.storage import ladder
from lasca.ui.new_game.dialog import NewGameDialog
from tests.support import game_of, setup
from tests.ui.fakes import Player


def by_lot(player=None, **choices):
    player = player or Player()
    player.menu("New game")
    player.choose(opening="lot", **choices)
    player.click("Start")
    return player


def test_the_lot_gives_many_different_openings():
    player = Player()
    starts = [by_lot(player).screen.start for _ in range(30)]
    assert len({start.position for start in starts}) > 15
    assert all(start.opening and start.ply == len(start.opening) for start in starts)


@pytest.mark.parametrize("color", ["white", "black"])
def test_the_player_is_told_of_the_opening_and_cannot_undo_into_it(color):
    player = by_lot(color=color)
    player.wait()
    assert "This opening was picked at random." in player.status
    assert not player.buttons("Undo")
    start = player.screen.start
    player.tap(*player.position.legal_moves()[0].path)
    assert "picked at random" not in player.status
    player = player.reload()
    assert player.screen.start == start
    assert player.text(".//*[@class='number']") == f"{start.ply // 2 + 1}."


@pytest.mark.parametrize("opponent", ["computer", "friend"])
def test_a_rematch_plays_the_same_opening_from_the_other_side(opponent):
    player = by_lot(opponent=opponent)
    start, seats = player.screen.start, player.screen.match.seats
    player.app.act("confirm_resign", "w")
    player = player.reload()
    player.click("Rematch")
    assert (player.screen.start, player.screen.match.seats) == (start, seats[::-1])


def test_a_win_from_a_drawn_opening_counts_and_the_next_level_draws_again():
    player = by_lot(level="2")
    player.screen.match.resign(Color.BLACK)
    assert player.status.startswith("You beat Cadet")
    assert ladder.read(player.context.store, player.context.library).unaided == {2}
    player.click("Play Corporal, level 3")
    assert player.screen.start.opening


def test_a_win_that_has_been_counted_is_not_replayed(monkeypatch):
    player = by_lot(level="2")
    player.screen.match.resign(Color.BLACK)
    store, library = player.context.store, player.context.library
    games = library.summaries()
    monkeypatch.setattr(library, "open", pytest.fail)
    assert ladder.count(store, library, games).unaided == {2}


def test_a_win_does_not_count_if_its_drawn_opening_leads_to_another_position():
    player = by_lot(level="2")
    player.screen.match.game.tags[DRAWN_OPENING] = "c3-d4"
    player.screen.match.resign(Color.BLACK)
    assert not ladder.read(player.context.store, player.context.library).beaten


def test_a_handicap_that_is_no_longer_shown_is_not_given():
    player = Player()
    player.menu("New game")
    player.choose(odds="2", opening="lot")
    assert "Handicap" not in player.text("dialog")
    player.click("Start")
    assert sum(map(len, player.position.columns.values())) == 22


@pytest.mark.parametrize(("then", "games"), [("Start", 1), ("Close", 0)])
def test_while_the_openings_download_a_second_press_or_leaving_starts_nothing_more(then, games):
    player = Player()
    player.host.parts.missing = {"rest"}
    by_lot(player).click(then)
    player.wait(1.1)
    assert len(player.context.store.keys("game.")) == games


def test_playing_on_from_a_move_keeps_its_number():
    player, node = Player(), game_of("c3-d4 e5xc3 b2xd4").end
    player.context.dialog = NewGameDialog(player.context, node, opponent="friend")
    player.click("Start")
    player.play("c5-b4")
    assert player.reload().text(".//*[@class='moves']") == "2. c5-b4"


STARTS = [Start(), Start.at(setup("b", c3="Wb", g7="b")), Start.at(game_of("c3-d4 e5xc3").end)]


def test_every_start_comes_back_from_its_code():
    for start in (*STARTS, *map(Start.after, level_openings())):
        assert Start.from_code(start.code) == start
        assert len(start.code) < 200


@pytest.mark.parametrize(
    "code",
    [
        "nonsense",
        STARTS[1].code[1:],
        STARTS[1].code.replace("-1", "-2"),
        STARTS[1].code.replace("-1", "-9999999"),
        link.write(Game(setup("b", a1="wb"))) + "-1",
    ],
)
def test_a_code_that_is_damaged_or_has_no_move_to_play_is_refused(code):
    with pytest.raises(LascaError):
        Start.from_code(code)


@pytest.mark.parametrize("tag", ["c3-d4", "not moves", "c3-e5"])
def test_a_tag_that_does_not_lead_to_the_position_is_ignored(tag):
    game = Game(Position().play("a3-b4"))
    game.tags[DRAWN_OPENING] = tag
    assert not Start.of(game).is_fair
