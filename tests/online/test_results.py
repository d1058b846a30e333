"""A result is final, whatever the loser's program says afterwards."""

import pytest

from lasca.online.timing import GRACE_SECONDS
from lasca.online.view import Act, GameStep
from lasca.rules.board import Color
from lasca.rules.outcome import Outcome, Termination
from tests.online.world import OPENING

# Black wins.
_SHORT_GAME = """a3-b4 c5xa3 c3-d4 e5xc3 b2xd4 d6-e5 c1-b2 a3xc1 a1-b2 c1xa3 d4-c5 b6xd4xb2 g3-f4
    e5xg3 e3-d4 c5xe3xc1 e1-d2 g3xe1 g1-f2 c1xe3xg1"""
SHORT_GAME = _SHORT_GAME.split()
DAY = 24 * 3600


def result_a_day_later(world, winner, loser, report):
    for device in (winner, loser):
        device.shut()
    world.wait(DAY)
    for relay in world:
        relay.events.clear()
        relay.keep(world.sealed_by(loser, report))
    winner = winner.reload()
    winner.wait(30)
    return winner.context.library.open(winner.match.saved.id).game.outcome


@pytest.mark.parametrize("loser_saw_it", [True, False])
@pytest.mark.parametrize("instead", [Act.CLAIM, Act.AGREE, Act.TAKEBACK])
def test_the_winning_move_cannot_be_replaced(world, loser_saw_it, instead):
    anna, boris = world.pair(" ".join(SHORT_GAME[:-1]), clock="3+2")
    boris.menu("Offer a draw", "Offer")
    boris.click("Undo")
    world.wait(1)
    if not loser_saw_it:
        anna.shut()
    boris.move(SHORT_GAME[-1])
    won = boris.match.game.outcome
    assert won.winner is Color.BLACK
    forged = anna.report(GameStep(instead, "w"), keep=len(SHORT_GAME) - 1)
    assert result_a_day_later(world, boris, anna, forged) == won


@pytest.mark.parametrize(
    "instead",
    [
        [GameStep(Act.MOVE, "b", "g5-f4", 1800)],
        [GameStep(Act.MOVE, "b", "g5-f4", 1800), GameStep(Act.CLAIM, "b")],
    ],
)
@pytest.mark.parametrize("loss", ["resignation", "flag"])
def test_a_loss_that_the_loser_declared_cannot_be_undone(world, loss, instead):
    anna, boris = world.pair(OPENING, clock="3+2")
    boris.menu("Resign", "Resign") if loss == "resignation" else world.wait(185)
    world.wait(1)
    won = anna.match.game.outcome
    assert won.winner is Color.WHITE
    assert result_a_day_later(world, anna, boris, boris.report(*instead, keep=3)) == won


def test_a_win_on_time_stands_if_every_relay_was_heard_throughout(world):
    anna, boris = world.pair(OPENING, clock="3+2")
    boris.shut()
    world.wait(400)
    late = boris.report(GameStep(Act.MOVE, "b", "g5-f4", 1800), GameStep(Act.CLAIM, "b"))
    assert result_a_day_later(world, anna, boris, late) == Outcome(Termination.TIME, Color.WHITE)


def test_a_late_move_that_undoes_a_claim_cannot_turn_it_into_a_loss(world):
    anna, boris = world.pair(OPENING, clock="3+2")
    boris.shut()
    world.wait(182 + GRACE_SECONDS + 5)
    assert anna.match.game.outcome
    late = boris.report(GameStep(Act.MOVE, "b", "g5-f4", 1800), GameStep(Act.CLAIM, "b"))
    assert result_a_day_later(world, anna, boris, late) is None


@pytest.mark.parametrize("keep", [2, 1])
def test_no_claim_beats_a_move_that_a_relay_took_in_time(world, keep):
    anna, boris = world.pair("c3-d4 e5xc3", clock="3+2")
    boris.shut()
    anna.move("b2xd4")
    again = [GameStep(Act.MOVE, "b", "e5xc3", 1820)][keep - 1 :]
    forged = boris.report(*again, GameStep(Act.CLAIM, "b"), keep=keep)
    outcome = result_a_day_later(world, anna, boris, forged)
    assert outcome in (None, Outcome(Termination.TIME, Color.WHITE))


def test_an_honest_claim_gives_way_to_a_move_on_a_relay_that_was_out_of_reach(world):
    anna, boris = world.pair(OPENING, clock="3+2")
    world.wait(10)
    near, far = world
    anna.host.network.cut_off(far)
    boris.host.network.cut_off(near)
    world.wait(5)
    boris.move("g5-f4")
    boris.shut()
    world.wait(400)
    assert anna.match.game.outcome == Outcome(Termination.TIME, Color.WHITE)
    boris = boris.reload()
    world.wait(30)
    for device in (anna, boris):
        assert (device.moves, device.match.game.outcome) == (f"{OPENING} g5-f4", None)
    assert anna.match.moves_here


def test_a_move_that_no_relay_took_in_time_loses_to_the_claim(world):
    anna, boris = world.pair(OPENING, clock="3+2")
    boris.host.has_signal = False
    boris.move("g5-f4")
    world.wait(400)
    boris.host.has_signal = True
    world.wait(30)
    for device in (anna, boris):
        assert device.moves == OPENING
        assert device.match.game.outcome == Outcome(Termination.TIME, Color.WHITE)


def test_two_resignations_that_cross_leave_one_result(world):
    anna, boris = world.pair(OPENING)
    for device in (anna, boris):
        device.menu("Resign", "Resign")
    world.wait(2)
    assert anna.match.game.outcome == boris.match.game.outcome
    assert anna.online.exchange.is_final
    assert boris.online.exchange.is_final
