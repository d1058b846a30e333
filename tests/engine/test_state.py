from hypothesis import given

from lasca import Position
from lasca.engine.network import shipped
from lasca.engine.routes import to_move, to_route
from lasca.engine.state import mover_for
from lasca.rules.node import Node
from tests.support import LOOP, games, positions


def meaning(state):
    occupied = state.own | state.foe
    return [state.columns[at] for at in range(25) if occupied >> at & 1], state[1:]


def check_against_rules(node):
    mover = mover_for(shipped())
    state, legal = mover.state(node), node.position.legal_moves()
    assert sorted(str(to_move(route)) for route in state.routes()) == sorted(map(str, legal))
    for move in legal:
        assert meaning(mover.play(state, to_route(move))) == meaning(mover.state(node.play(move)))


@given(positions())
def test_moves_agree_with_the_rules_in_any_position(position):
    check_against_rules(Node(position))


@given(games)
def test_moves_agree_with_the_rules_in_games(game):
    for node in game.end.line()[-8:]:
        check_against_rules(node)


def test_both_ways_round_a_loop():
    check_against_rules(Node(Position.from_fen(LOOP)))
