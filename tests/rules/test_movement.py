import json
from pathlib import Path

import pytest

from lasca import Position
from lasca.rules.position import perft
from tests.support import LOOP, setup

AWKWARD = [
    json.loads(line)
    for line in Path(__file__).with_name("positions.jsonl").read_text().splitlines()
]
PERFT = [1, 6, 6, 18, 54, 116, 324, 846, 2148, 5692, 13898, 37124, 97440]


def moves(position):
    return sorted(map(str, position.legal_moves()))


@pytest.mark.parametrize(("depth", "count"), list(enumerate(PERFT)))
def test_perft_from_the_start(depth, count):
    assert perft(Position(), depth) == count


def test_awkward_positions():
    assert len(AWKWARD) == 150
    for case in AWKWARD:
        position = Position.from_fen(case["fen"])
        found = {str(move): position.play(move).fen() for move in position.legal_moves()}
        assert found == case["moves"], case["fen"]
        assert perft(position, 5) == case["perft5"], case["fen"]


def test_a_capture_takes_only_the_commander_and_frees_the_man_beneath():
    assert setup(c3="wb", d4="BWw").play("c3xe5") == setup("b", e5="wbB", d4="Ww")


def test_the_shorter_capture_may_be_chosen():
    assert moves(setup(c3="w", b4="b", d4="b", f6="b")) == ["c3xa5", "c3xe5xg7"]


def test_promotion_ends_the_move_and_raises_only_the_commander():
    assert setup(a5="ww", b6="b", d6="b").play("a5xc7") == setup("b", c7="Wwb", d6="b")


def test_an_officer_jumps_on_through_the_far_rank():
    assert moves(setup(a5="W", b6="b", d6="b")) == ["a5xc7xe5"]


def test_no_square_is_jumped_twice():
    assert moves(setup(c3="W", d4="bb")) == ["c3xe5"]


def test_the_two_ways_round_a_loop_are_two_moves():
    assert moves(Position.from_fen(LOOP)) == ["c7xe5xg3", "e7xc5xe3xg5xe7", "e7xg5xe3xc5xe7"]
