import zlib

from hypothesis import example, given

from lasca import Position
from lasca.engine.chances import DECIDED
from lasca.engine.columns import encode
from lasca.engine.features import BIAS, OWN_STEP, SHARED_STEP, features, shared
from lasca.engine.memo import Memo
from lasca.engine.network import WEIGHTS, shipped
from lasca.engine.state import mover_for
from lasca.rules.board import COORDINATES, SQUARE_AT, SQUARES
from lasca.rules.node import Node
from tests.support import positions, setup

STORED = zlib.decompress(WEIGHTS.read_bytes())
TALLEST = setup(d4="W" * 11 + "B" * 11)
WIDEST = Position(dict.fromkeys(SQUARES[7:18], "Wb"))


def score(position):
    state = mover_for(shipped()).state(Node(position))
    return shipped().evaluate(state.total, state.side)


def mirror(position):
    places = {COORDINATES[square]: men for square, men in position.columns.items()}
    return Position(
        {SQUARE_AT[6 - file, rank]: men for (file, rank), men in places.items()}, position.turn
    )


def other_way_round(position):
    swap = str.maketrans("wbWB", "bwBW")
    columns = {
        SQUARES[24 - SQUARES.index(at)]: men.translate(swap) for at, men in position.columns.items()
    }
    return Position(columns, position.turn.opponent)


def plain_score(position):
    """The network by ordinary arithmetic, with White to move."""
    neurons, total = shipped().neurons, 0
    for image in (position, mirror(position)):
        rows = [BIAS]
        for square, men in image.columns.items():
            rows += filter(None, features(SQUARES.index(square), encode(men)))
        parts = [(row, OWN_STEP) for row in rows]
        parts += [(other, SHARED_STEP) for row in rows for other in shared(row) if other]
        for neuron in range(neurons):
            value = sum(step * (STORED[row * neurons + neuron] - 128) for row, step in parts)
            total += max(value, 0) * (1 if neuron < neurons // 2 else -1)
    return total


@given(positions())
@example(TALLEST)
@example(WIDEST)
def test_packed_integers_give_the_plain_score_for_either_colour(position):
    white_to_move = Position(position.columns)
    assert (
        score(white_to_move) == score(other_way_round(white_to_move)) == plain_score(white_to_move)
    )
    assert abs(score(position)) < DECIDED // 2


def test_it_prefers_holding_prisoners_to_being_one():
    start = dict(Position().columns)
    del start["c5"], start["e5"]
    assert score(Position(start | {"c3": "wb", "e3": "wb"})) > score(Position()) + 100


def test_the_weights_are_small():
    assert WEIGHTS.stat().st_size < 400_000


def test_a_memo_never_outgrows_its_capacity():
    squares = Memo(lambda number: number * number, 10)
    for number in range(35):
        assert squares[number] == number * number
        assert len(squares) <= 10
