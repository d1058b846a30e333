from functools import cache, reduce

import pytest

from lasca import Node
from lasca.coach.endings.collection import endings
from lasca.coach.endings.ideas import Idea, idea_of
from lasca.engine.analysis import Limit
from lasca.engine.analyst import Analyst
from lasca.engine.opponent import finish
from lasca.engine.prover import Prover
from lasca.proof import check
from lasca.storage import training
from lasca.ui.exercise.screen import Phase
from tests.ui.fakes import Player
from tests.ui.review.reviewing import until

FIRST, SECOND, *_ = endings().values()


def playing(ending):
    player = Player()
    player.context.go(f"/train/endings/{ending.id}")
    return player


def move(player, text):
    player.play(str(text))
    return until(player, lambda: player.screen.phase is not Phase.WATCHING)


@cache
def quickest(position):
    return finish(Analyst(14).analyse(Node(position), Limit(100_000))).lines[0]


def win(player):
    while player.screen.phase is Phase.ASKING:
        move(player, quickest(player.position).moves[0])


def test_there_are_forty_in_order_and_the_checker_passes_a_proof_of_each():
    found = list(endings().values())
    assert len(found) >= 40
    assert found == sorted(found, key=lambda each: (list(Idea).index(each.idea), each.wins_in))
    assert {each.idea for each in found} == set(Idea)
    for ending in found:
        prover = Prover(ending.position.turn, 15)
        assert check(finish(prover.prove(Node(ending.position), Limit(10_000))))


@pytest.mark.parametrize("idea", Idea)
def test_the_shortest_of_each_idea_has_that_idea_and_its_length(idea):
    ending = next(each for each in endings().values() if each.idea is idea)
    line = quickest(ending.position)
    assert line.wins_in == ending.wins_in
    assert idea_of(reduce(Node.play, line.moves, Node(ending.position))) is idea


def test_an_ending_is_won_against_the_longest_defence_and_leads_to_the_next():
    player = playing(FIRST)
    assert player.page.find(".//*[@data-screen='/train/endings']") is not None
    assert player.status.startswith(f"Win in {FIRST.wins_in} moves")
    win(player)
    assert player.status == f"You win You won in {FIRST.wins_in} moves."
    player.click("Next ending")
    assert player.position == SECOND.position
    player.click("Endings")
    assert f"Won: 1 of {len(endings())}." in player.reload().text()
    assert training.won_endings(player.context.store) == {FIRST.id: True}


def test_hints_win_it_but_earn_no_star():
    player = playing(FIRST)
    while player.screen.phase is Phase.ASKING:
        player.click("Hint")
        until(player, lambda: player.screen.hints).click("Show the move")
        move(player, "-".join(player.screen.board.arrow))
    assert training.won_endings(player.context.store) == {FIRST.id: False}
    player.context.go("/train/endings")
    player.host.time += 24 * 3600
    player.context.go(f"/train/endings/{FIRST.id}")
    win(player)
    assert training.won_endings(player.context.store) == {FIRST.id: True}


def test_a_move_that_lets_the_win_go_is_named_at_once_and_taken_back():
    ending = FIRST
    player, said = playing(ending), {}
    for each in ending.position.legal_moves():
        said[each] = move(player, each).status
        player.click("Try again" if player.screen.phase is Phase.MISTAKEN else "Undo")
        assert player.position == ending.position
    spoiling = [
        each
        for each, text in said.items()
        if text.startswith(f"{each} lets the win go Black wins by force.")
    ]
    assert spoiling
    assert quickest(ending.position).moves[0] not in spoiling


def test_nothing_is_claimed_where_nothing_is_proved(monkeypatch):
    for name in ("_SEARCH", "_PROOF"):
        monkeypatch.setattr(f"lasca.worker.training.{name}", Limit(1))
    ending = max(endings().values(), key=lambda each: each.wins_in)
    player = move(playing(ending), quickest(ending.position).moves[0])
    assert player.status.endswith("The computer no longer sees a win. You can play on, or undo.")
    player.click("Undo")
    assert player.status.startswith(f"Win in {ending.wins_in} moves")


def test_an_unknown_ending_leads_to_the_list():
    assert Player(route="/train/endings/nothing").route == "/train/endings"


@pytest.mark.parametrize("button", ["Analyse", "Hint"])
def test_help_rules_out_the_star_for_the_day_even_after_a_reload(button):
    player = playing(FIRST)
    player.click(button)
    player = player.new_tab(f"/train/endings/{FIRST.id}")
    win(player)
    assert training.won_endings(player.context.store) == {FIRST.id: False}


def test_back_from_analyse_finds_the_ending_as_it_was_left():
    player = move(playing(FIRST), quickest(FIRST.position).moves[0])
    position, status = player.position, player.status
    player.click("Analyse")
    player.back()
    assert player.position == player.screen.reached.position == position
    assert player.status == status
    win(player)
    player.click("Analyse")
    player.back()
    assert player.status.startswith("You win")


@pytest.mark.parametrize("is_flawless", [True, False])
def test_an_ending_keeps_its_place_until_it_is_chosen_from_the_list(is_flawless):
    ending = next(each for each in endings().values() if each.wins_in > 2)
    player = playing(ending)
    move(player, quickest(player.position).moves[0])
    if not is_flawless:
        player.click("Undo")
        move(player, quickest(player.position).moves[0])
    reached = player.position
    player.context.go("/games")
    player.back()
    player = player.reload()
    assert (player.position, player.screen.is_flawless) == (reached, is_flawless)
    player.context.go("/train/endings")
    player.context.go(f"/train/endings/{ending.id}")
    assert player.position == ending.position
