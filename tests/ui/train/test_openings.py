"""Openings by heart. No test depends on a figure of the book."""

from collections import Counter

from lasca import Color
from lasca.coach.repertoire import replies, sound_moves
from lasca.engine.book import book_key
from lasca.storage import training
from lasca.ui.exercise.screen import Phase
from tests.support import game_of
from tests.ui.fakes import Player
from tests.ui.review.reviewing import until

DAY = 24 * 3600


def practising(side="white", name="berlin"):
    player = Player()
    player.context.go(f"/train/openings/{side}/{name}")
    return player


def play_line(player):
    """Play the first sound move at every turn, and give the positions that offered a choice."""
    met = []
    while player.screen.phase is not Phase.SOLVED:
        if len((position := player.screen.board.node.position).legal_moves()) > 1:
            met.append(book_key(position))
        player.screen.board.enter(player.screen.expected[0])
        player.wait(3)
    return met


def coverage(player):
    return player.screen.knowledge.of(player.screen.name)


def miss(player):
    wrong = set(player.position.legal_moves()) - set(sound_moves(player.position))
    player.play(str(min(wrong, key=str)))


def test_the_list_has_each_opening_for_each_side():
    player = Player(route="/train")
    root = player.page.find(".//*[@data-screen='/train/openings']")
    routes = [link.get("href") for link in root.iter("a")]
    assert len(routes) == 6
    for route in routes:
        player.context.go(route[1:])
        assert player.position.turn is Color(route.split("/")[3])
        assert coverage(player).positions >= 5
        assert play_line(player)


def test_playing_line_after_line_soon_makes_all_of_an_opening_known():
    player = practising("black", "berlin")
    positions = coverage(player).positions
    for _ in range(positions):
        if coverage(player).known < positions:
            play_line(player)
            player.app.act("next")
    player.context.go("/train/openings")
    assert f"Known: {positions} of {positions}" in player.reload().text()


def test_every_sound_move_is_accepted_and_becomes_the_players_own():
    player = practising("black", "berlin")
    for _ in range(20):
        while player.screen.phase is Phase.ASKING and len(player.screen.expected) < 2:
            player.play(str(player.screen.expected[0]))
            player.wait(3)
        if player.screen.phase is Phase.ASKING:
            break
        player.click("Next line")
    position, second = player.position, player.screen.expected[1]
    player.play(str(second))
    assert "Your winning chances" in player.status
    assert player.reload().screen.knowledge.repertoire.own_moves(position)[0] == second


def test_a_bad_move_is_refuted_and_comes_back_until_it_is_known():
    player = practising()
    position = player.position
    player.play("d2xb4")
    assert player.status.startswith("There is a better move")
    until(player, lambda: len(player.moves.split()) > 5)
    player.click("Try again")
    assert player.position == position
    play_line(player)
    assert "comes back" in player.status
    assert not player.screen.knowledge.is_known(book_key(position))
    player.host.time += DAY
    player.context.go("/train/openings")
    assert "to repeat" in player.text()
    player.context.go("/train/openings/white")
    assert player.route == "/train/openings/white/berlin"
    play_line(player)
    assert player.screen.knowledge.is_known(book_key(position))
    assert coverage(player).due < coverage(player).known


def test_the_next_line_leads_back_to_a_miss_deep_in_the_last():
    player = practising("black", "hague")
    for _ in range(5):
        player.play(str(player.screen.expected[0]))
        player.wait(3)
    while len(player.position.legal_moves()) == len(player.screen.expected):
        player.play(str(player.screen.expected[0]))
        player.wait(3)
    missed = book_key(player.position)
    miss(player)
    player.click("Try again")
    play_line(player)
    player.click("Next line")
    assert missed in play_line(player)


def test_a_hint_is_not_knowing():
    player = practising()
    key = book_key(player.position)
    player.click("Hint")
    player.play("b2xd4")
    assert key in training.recalls(player.context.store)
    assert not player.screen.knowledge.is_known(key)


def test_a_better_reply_is_played_more_often():
    player, seen = practising(), Counter()
    weights = replies(game_of("c3-d4 e5xc3 b2xd4").position)
    player.play("b2xd4")
    for _ in range(200):
        seen.update(player.screen._reply(player.screen.reached))
    assert len(seen) > 1
    assert seen.most_common(1)[0][0] == max(weights, key=weights.get)


def test_analyse_opens_the_line_and_saves_no_game():
    player = practising()
    player.play("d2xb4")
    player.click("Analyse")
    assert player.moves == "c3-d4 e5xc3 d2xb4"
    assert not player.context.library.summaries()


def test_back_from_analyse_finds_the_line_as_it_was_left_and_the_position_not_known():
    player = practising("black", "hague")
    assert player.status.startswith("You must capture")
    player.play(str(player.screen.expected[0]))
    player.wait(3)
    moves, key = player.moves, book_key(player.position)
    player.click("Analyse")
    player.back()
    assert player.moves == moves
    play_line(player)
    assert not player.screen.knowledge.is_known(key)


def test_a_reload_keeps_the_line_and_does_not_forget_a_miss():
    player = practising()
    player.screen.board.enter(player.screen.expected[0])
    player.wait(3)
    while len(player.position.legal_moves()) == 1:
        player.screen.board.enter(player.screen.expected[0])
        player.wait(3)
    line, known = player.moves, coverage(player).known
    player = player.reload()
    assert (player.moves, player.screen.is_flawless) == (line, True)
    miss(player)
    player = player.reload()
    assert player.moves == line
    player.screen.board.enter(player.screen.expected[0])
    assert coverage(player).known == known


def test_a_hint_at_an_earlier_turn_does_not_spoil_the_turn_after_a_reload():
    player = practising(name="hague")
    for hints in (1, 0):
        while len(player.position.legal_moves()) == 1:
            player.screen.board.enter(player.screen.expected[0])
            player.wait(3)
        player = player.reload()
        if hints:
            player.click("Hint")
        player.screen.board.enter(player.screen.expected[0])
        player.wait(3)
    assert (coverage(player).known, player.screen.is_flawless) == (1, False)
