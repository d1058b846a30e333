"""The engine stays out of games with a distant friend, and is a hint against the computer."""

import pytest

from lasca import Game
from lasca.engine.symmetry import mirror_fen
from lasca.match.saved import UNAIDED
from lasca.match.seats import Seats
from lasca.storage import study
from lasca.ui.new_game.start import start_game
from tests.online.world import World
from tests.support import game_of
from tests.ui.analysis.studying import OPENING, open_game
from tests.ui.analysis.test_lines import lines
from tests.ui.fakes import Player

HELP = [
    "Show the threat",
    "Review the game",
    "Play the computer from here",
    "Computer plays itself",
]


def is_unaided(player, game_id):
    return UNAIDED in player.context.library.open(game_id).game.tags


def assert_no_help(player):
    for key in "eobx":
        player.app.key(key)
    player.wait(0.2)
    assert "still being played" in player.status
    assert not (lines(player))
    assert not (lines(player, "Opening book"))
    assert not (player.screen.board.arrow)
    assert not (player.buttons("Engine"))
    assert not (player.buttons("Book"))
    assert not player.host.workers[0].received
    player.click("More")
    assert not any(map(player.buttons, HELP))
    player.back()


@pytest.fixture
def with_friend():
    player = Player(route="/analysis")
    player.click("Engine")
    start_game(player.context, Seats("here", "away"))
    match = player.context.matches.current()
    for move in OPENING.split():
        match.game.play(move)
    player.context.save(match.saved)
    return player


def test_a_game_with_a_friend_gets_no_help_until_it_is_over(with_friend):
    player, match = with_friend, with_friend.context.matches.current()
    player.context.go(f"/analysis/{match.saved.id}")
    assert_no_help(player)
    player.app.key("Home")
    assert_no_help(player)
    match.game.resign("black")
    player.context.save(match.saved)
    player.context.go("/games")
    player.context.go(f"/analysis/{match.saved.id}")
    player.click("Book")
    assert lines(player, "Opening book")


@pytest.mark.parametrize(
    "game",
    [
        game_of(OPENING),
        game_of(f"{OPENING} d4xf6 g7xe5"),
        game_of("c3-d4 e5xc3 b2xd4"),
        Game(mirror_fen(game_of(OPENING).position.fen())),
    ],
    ids=["a copy", "moves on", "a move back", "the mirror image"],
)
def test_nor_does_its_position_in_another_game_or_tab(with_friend, game):
    player = with_friend.new_tab()
    open_game(player.context, game, game.end)
    assert_no_help(player)


def test_nor_can_its_position_be_played_from_the_editor(with_friend):
    player, game = with_friend, game_of(OPENING)
    open_game(player.context, game, game.end)
    player.click("Set up")
    player.click("Play")
    assert "still being played" in player.notice
    assert not player.context.dialog


def test_a_live_online_game_gets_no_help_from_my_games_a_copy_or_the_review():
    anna, _boris = World().pair(OPENING)
    game_id = anna.match.saved.id
    anna.context.go(f"/review/{game_id}")
    assert anna.route == f"/analysis/{game_id}"
    assert_no_help(anna)
    anna.play("d4xf6")
    assert anna.route != f"/analysis/{game_id}"
    assert_no_help(anna)
    assert_no_help(anna.reload())


def test_other_openings_keep_their_help(with_friend):
    game = game_of("c3-b4 a5xc3")
    open_game(with_friend.context, game, game.end)
    assert lines(with_friend)


@pytest.mark.parametrize("key", "eox")
@pytest.mark.parametrize("is_copy", [False, True])
def test_against_the_computer_help_waits_to_be_asked_for_and_is_a_hint(key, is_copy):
    player = Player.seated("here", "1", moves=OPENING)
    game_id, copy = player.context.library.current_id, game_of(OPENING)
    if is_copy:
        open_game(player.context, copy, copy.end)
    else:
        player.context.go(f"/analysis/{game_id}")
    assert not lines(player, "Opening book")
    assert is_unaided(player, game_id)
    player.app.key(key)
    assert lines(player) or lines(player, "Opening book") or "Threat" in player.status
    assert "counts as a hint" in player.notice
    assert not is_unaided(player, game_id)
    player.context.go("/")
    player.play("d4xf6")
    assert not is_unaided(player, game_id)
    assert len(player.context.library.summaries()) == 1


def test_a_game_by_link_is_guarded_behind_another_game_until_it_is_abandoned(with_friend):
    player = with_friend
    player.context.matches.current().changed()
    start_game(player.context, Seats("here", "here"))
    player = player.reload()
    for days, is_barred in ((13, True), (2, False)):
        player.host.time += days * 24 * 3600
        player.context.go(study.stage(player.context.store, game := game_of(OPENING), game.end))
        assert ("still being played" in player.status) == is_barred
