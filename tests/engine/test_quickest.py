from functools import cache

import pytest

from lasca import Game
from lasca.engine import Engine
from lasca.engine.analysis import Limit
from lasca.engine.analyst import Analyst
from lasca.engine.chances import WIN
from lasca.engine.network import shipped
from lasca.engine.opponent import finish
from lasca.engine.quickest import QuickestWin
from lasca.engine.state import mover_for
from lasca.rules.node import Node
from tests.support import random_game, setup


@cache
def ends_within(position, plies):
    """By the rules alone: whether the side that would make the last ply can force a win."""
    moves = position.legal_moves()
    if not (moves and plies):
        return not moves and plies % 2 == 0
    return (any if plies % 2 else all)(
        ends_within(position.play(move), plies - 1) for move in moves
    )


def distance(position):
    return next((plies for plies in range(8) if ends_within(position, plies)), None)


@cache
def endings():
    games = [random_game(seed) for seed in range(25)]
    late = [position for game in games if game.outcome.winner for position in game.positions[-7:-1]]
    return [(position, plies) for position in late if (plies := distance(position))]


def proved(node, plies, past=()):
    mover = mover_for(shipped())
    state, quickest = mover.state(node), QuickestWin(mover, [mover.state(at).key for at in past])
    quickest.budget = 100_000
    return finish(quickest.ending(state, state.routes(), plies))


def test_wins_in_n_is_what_exhaustive_search_by_the_rules_finds():
    assert {plies for _, plies in endings()} == set(range(1, 8))
    engine = Engine()
    for position, plies in endings():
        line = engine.analyse(position, nodes=200_000).lines[0]
        assert line.wins_in == ((plies + 1) // 2 if plies % 2 else -plies // 2)
        assert (abs(line.score), line.chances) == (WIN - plies, plies % 2)
        # Every move of the line is the quickest for the winner and the longest for the loser.
        for left, move in zip(range(plies - 1, -1, -1), line.moves, strict=True):
            position = position.play(move)
            assert distance(position) == left


def test_each_of_several_lines_has_its_own_exact_distance():
    checked = 0
    for position, _ in endings()[::4]:
        for line in Engine().analyse(position, nodes=4000, lines=3).lines[1:]:
            if line.wins_in and len(line.moves) <= 8:
                assert distance(position.play(line.moves[0])) == len(line.moves) - 1
                checked += 1
    assert checked > 5


def test_an_unproved_win_has_no_distance():
    position = next(position for position, plies in endings() if plies == 5)
    line = finish(Analyst().analyse(Node(position), Limit(), prove=False)).lines[0]
    assert (line.chances, line.wins_in) == (1, None)


def test_no_win_passes_through_a_third_occurrence():
    node = Node(next(position for position, plies in endings() if plies == 3))
    successors = [node.play(move) for move in node.position.legal_moves()]
    assert len(proved(node, 3, successors)) == 3
    assert proved(node, 3, successors * 2) is None


@pytest.mark.parametrize(("quiet_plies", "wins"), [(98, True), (99, False)])
def test_no_win_passes_through_the_hundredth_quiet_ply(quiet_plies, wins):
    node = Node(setup(d4="W", a7="b"))
    node.quiet_plies = quiet_plies
    assert bool(proved(node, 5)) is wins


def test_it_finishes_a_won_game_promptly():
    game, engine = Game(setup(c3="WWWbb", e3="WWbb", a1="wwb", d6="B", g7="Bw")), Engine()
    while not game.outcome:
        game.play(engine.analyse(game, nodes=2000).move)
    assert game.outcome.result == "1-0"
    assert len(game.moves) < 40
