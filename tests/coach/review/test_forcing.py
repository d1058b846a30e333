import json
from collections import Counter

import pytest

from lasca import Color, Game, Move
from lasca.coach.review import tactics
from lasca.coach.review.advice import Advice, Point
from lasca.coach.review.bitboard import bitboard, play
from lasca.coach.review.forcing import Reach, forced_gain
from lasca.coach.review.gain import Aim, Gain
from lasca.engine.opponent import finish
from lasca.engine.routes import to_route
from lasca.rules.node import Node
from lasca.text import review_gains, review_tactics
from lasca.text.language import paragraph
from tests.coach.review.cases import KNIFE_EDGES, losing_move, winning_moves
from tests.coach.review.proof import can_force, check_gain, goal
from tests.support import game_of, random_game, setup


def places(games, every):
    nodes = [node for seed in range(games) for node in random_game(seed, 90).end.line()]
    return [node for node in nodes[::every] if not node.outcome]


def test_the_search_moves_as_the_rules_do():
    for node in places(12, 1):
        for move in node.position.legal_moves():
            after = play(bitboard(node.position), to_route(move))
            assert after == bitboard(node.position.play(move))


@pytest.mark.parametrize("aim", Aim)
def test_every_gain_holds_against_every_defence(aim):
    found = 0
    for node in [*places(10, 7), *map(Node, KNIFE_EDGES)]:
        for side in Color:
            least = 3 if aim is Aim.COLUMN else 1
            search = forced_gain(node, side, aim=aim, least=least, reach=Reach(4, 1000))
            if gain := finish(search):
                found += 1
                check_gain(gain, node.position, node.position)
                assert Gain.from_json(json.loads(json.dumps(gain.to_json()))) == gain
    assert found > 5


def test_men_that_the_other_side_need_not_give_are_not_claimed():
    before = game_of("c3-d4 e5xc3").end
    gain = finish(tactics.achieved(before, Move.parse("b2xd4")))
    assert not can_force(
        before.position, Color.WHITE, 7, goal(before.position, Color.WHITE, "men", 4)
    )
    assert gain.amount <= 2
    after = before.add(Move.parse("d2xb4"))
    loss = finish(forced_gain(after, Color.BLACK, before.position, lasting=False))
    check_gain(loss, after.position, before.position)


def test_nothing_is_threatened_at_the_start():
    assert finish(tactics.threat(Game().end)) is None


def test_a_threat_is_what_the_other_side_would_force():
    gain = finish(tactics.threat(Node(setup(a1="w", g1="w", d4="w", e5="b", f6="b"))))
    assert review_tactics.threat(gain) == "Black threatens to gain a man, starting with e5×c3."


def test_no_win_is_claimed_when_a_draw_comes_first():
    position = KNIFE_EDGES[0]
    (move,) = winning_moves(position)
    node = Node(position)
    assert finish(forced_gain(node, position.turn, aim=Aim.WIN)).line[0] == move
    node.quiet_plies = 99
    assert finish(forced_gain(node, position.turn, aim=Aim.WIN)) is None


def test_the_search_goes_no_deeper_once_it_has_proved_enough():
    after = game_of("c3-d4 e5xc3 d2xb4").end
    searches = [
        forced_gain(after, Color.BLACK, after.parent.position, lasting=False, **enough)
        for enough in ({"enough": 1}, {})
    ]
    short, full = (len(list(search)) for search in searches)
    assert short < full


def test_the_search_pauses_and_keeps_to_its_budget():
    search = forced_gain(Game().end, Color.WHITE, aim=Aim.WIN, reach=Reach(40, 5000))
    assert 5 <= len(list(search)) <= 10


def test_a_beginner_is_warned_of_a_man_left_to_be_taken():
    before = Node(setup(a1="w", g1="w", c3="w", e5="b", f6="b"))
    loss = finish(tactics.blunder(before, Move.parse("c3-d4")))
    assert paragraph(review_gains.allowed(loss)) == (
        "This lets Black gain a man. It starts with the capture e5×c3."
    )
    assert finish(tactics.blunder(before, Move.parse("g1-f2"))) is None


def test_no_warning_of_an_exchange_or_of_a_loss_that_cannot_be_avoided():
    assert finish(tactics.blunder(Game().end, Move.parse("c3-d4"))) is None
    lost = Node(setup(a1="w", c3="b", d4="b"))
    assert finish(tactics.allowed(lost, Move.parse("a1-b2")))
    assert finish(tactics.blunder(lost, Move.parse("a1-b2"))) is None


@pytest.mark.parametrize("position", KNIFE_EDGES, ids=str)
def test_a_win_is_told_as_a_win(position):
    advice = finish(tactics.advice(Node(position), winning_moves(position)[0]))
    assert (advice.point, advice.gain.aim) == (Point.GAINS, Aim.WIN)
    assert finish(tactics.allowed(Node(position), losing_move(position))).aim is Aim.WIN


def test_every_hint_has_a_point_that_is_true():
    points = Counter()
    for node in places(6, 5):
        position, move = node.position, node.position.legal_moves()[-1]
        advice = finish(tactics.advice(node, move))
        points[advice.point] += 1
        assert Advice.from_json(json.loads(json.dumps(advice.to_json()))) == advice
        assert str(move).replace("x", "×") in review_tactics.hint(advice)
        if advice.point is Point.AVOIDS:
            check_gain(advice.gain, position.play(advice.instead), position)
        elif advice.point is Point.ONLY_DEFENCE:
            foe = position.turn.opponent
            for other in set(position.legal_moves()) - {move}:
                assert can_force(position.play(other), foe, 5, goal(position, foe, "men", 1))
        elif advice.point is Point.SAFE:
            assert not position.play(move).legal_moves()[0].is_capture
    assert len(points) >= 5
