import random
from itertools import islice

import pytest

from lasca import Color, Game, LascaError, Node, Position
from lasca.engine import Engine
from lasca.engine.analysis import Limit
from lasca.engine.levels import CHAMPION
from lasca.engine.opponent import Computer, finish
from lasca.engine.prover import Prover
from lasca.proof import check
from tests.engine.test_quickest import endings
from tests.proof.test_checker import CAGE
from tests.support import game_of, setup

LONG_WIN = Position(",Wbb,,/,b,/,,Wbbb,wwb/,,w/bw,wb,bb,/ww,w,/,w,, w")
# Two officers against one: the win takes some quiet steps.
CHASE = setup(c3="WW", e3="WW", d6="B")


def test_a_long_win_is_proved_where_the_ordinary_search_measures_none():
    found = Engine().prove(LONG_WIN, nodes=50_000)
    assert found.winner is found.proof.winner is LONG_WIN.turn
    assert found.proof.moves[LONG_WIN.fen()] == str(found.move)
    assert check(found.proof).longest_line > 20
    assert Engine().analyse(LONG_WIN, nodes=found.nodes).lines[0].wins_in is None


def test_every_short_ending_has_the_winner_that_exhaustive_search_finds():
    engine = Engine()
    for position, plies in endings()[::3]:
        found = engine.prove(position, nodes=100_000)
        assert found.winner is (position.turn if plies % 2 else position.turn.opponent)
        assert (found.move is None) == (plies % 2 == 0)


@pytest.mark.parametrize("nodes", [1, 30, 5000])
def test_a_search_that_proves_nothing_says_so_and_keeps_to_its_nodes(nodes):
    found = Engine().prove(Position(), nodes=nodes)
    assert (found.winner, found.move, found.proof, found.nodes) == (None, None, None, nodes)


def test_a_finished_game_has_its_winner_and_a_drawn_one_none():
    assert Engine().prove(setup("b", d4="wb")).winner is Color.WHITE
    assert Engine().prove(game_of("g7-f6 a1-b2 f6-g7 b2-a1 " * 2, CAGE)).winner is None


def test_what_was_proved_in_one_game_is_not_claimed_where_the_quiet_plies_run_out():
    engine, late = Engine(), Node(CHASE)
    assert check(engine.prove(CHASE, nodes=50_000).proof).first_quiet_run > 1
    late.quiet_plies = 99
    assert engine.prove(late, nodes=50_000).winner is None


def test_a_proof_goes_round_a_position_that_would_come_a_third_time():
    engine = Engine()
    first = engine.prove(CHASE, nodes=50_000).move
    there_and_back = f"{first} d6-c7 {first.target}-{first.origin} c7-d6"
    # The position after the first move has stood twice.
    game = Game(CHASE.play(first))
    for move in (there_and_back.split() * 2)[1:]:
        game.play(move)
    assert game.position == CHASE
    found = engine.prove(game, nodes=100_000)
    assert found.winner is Color.WHITE
    assert found.move != first
    assert check(found.proof, game.end)


def test_it_pauses_often_and_a_dropped_search_is_taken_up_again():
    whole, prover = Prover(LONG_WIN.turn), Prover(LONG_WIN.turn)
    assert finish(whole.prove(Node(LONG_WIN), Limit()))
    list(islice(prover.prove(Node(LONG_WIN), Limit()), 8))
    assert 2000 <= prover.nodes < 3000 < whole.nodes
    assert finish(prover.prove(Node(LONG_WIN), Limit(stopped=lambda: True))) is None
    assert finish(prover.prove(Node(LONG_WIN), Limit()))


def test_it_gives_up_when_its_table_is_full_and_then_starts_afresh():
    prover = Prover(LONG_WIN.turn, table_bits=7)
    assert finish(prover.prove(Node(LONG_WIN), Limit())) is None
    assert prover.is_full
    assert finish(prover.prove(Node(setup(d4="b", c3="w")), Limit()))


@pytest.mark.parametrize("limits", [{"nodes": 0}, {"nodes": 1.5}, {"seconds": -1}])
def test_a_bad_limit_is_named(limits):
    with pytest.raises(LascaError, match=f"{next(iter(limits))} must be"):
        Engine().prove(Position(), **limits)


@pytest.mark.parametrize("seed", range(3))
def test_the_champion_follows_its_proof_even_with_no_time_to_think(monkeypatch, seed):
    game, computer, chance = Game(LONG_WIN), Computer(), random.Random(seed)
    game.play(finish(computer.choose(game.end, CHAMPION, 0, Limit(depth=30))))
    assert not finish(computer.accepts_draw(game.end, LONG_WIN.turn, CHAMPION))
    monkeypatch.delattr("lasca.engine.champion.Champion.search")
    while not game.outcome:
        if game.position.turn is LONG_WIN.turn:
            game.play(finish(computer.choose(game.end, CHAMPION, 0)))
        else:
            game.play(chance.choice(game.position.legal_moves()))
    assert game.outcome.winner is LONG_WIN.turn
