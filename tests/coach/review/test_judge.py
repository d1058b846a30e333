import pytest

from lasca import Color, Move
from lasca.coach.review.annotate import annotated
from lasca.coach.review.credit import credit
from lasca.coach.review.explain import explain
from lasca.coach.review.judge import Judge
from lasca.coach.review.verdict import (
    Credit,
    Grade,
    Verdict,
    accuracy,
    grade,
    moves_of,
    turning_points,
)
from lasca.engine.analysis import Line
from lasca.engine.book import shipped_book
from lasca.engine.chances import WIN
from lasca.notation import pdn
from lasca.rules.node import Node
from tests.coach.review.cases import KNIFE_EDGES, game_from, losing_move, winning_moves, wins
from tests.coach.review.proofreader import proofread
from tests.support import game_of, random_game, setup


def review_of(game, nodes=2000):
    return dict(filter(None, Judge(nodes).review(game.end)))


def scored(score):
    return Line((Move.parse("c3-d4"),), score)


@pytest.fixture(scope="module")
def reviewed():
    games = [random_game(seed, 100) for seed in range(8)]
    return [(game, review_of(game, 500)) for game in games]


def test_grades_follow_the_chances_given_away():
    seen = [grade(scored(score), scored(0)) for score in range(10, -1000, -10)]
    assert list(dict.fromkeys(seen)) == ["best", "good", "inaccuracy", "mistake", "blunder"]
    assert grade(scored(3000), scored(4000)) is Grade.GOOD


def test_a_forced_loss_is_a_blunder_unless_all_was_hopeless():
    poor = next(scored(score) for score in range(-3000, 0) if scored(score).chances > 0.06)
    assert grade(scored(9 - WIN), poor) is Grade.BLUNDER
    assert grade(scored(9 - WIN), scored(-5000)) is Grade.GOOD


def test_forced_moves_do_not_count_towards_accuracy():
    forced = Verdict(scored(0), None, Grade.FORCED)
    best = Verdict(scored(0), scored(-10), Grade.BEST)
    blunder = Verdict(scored(-WIN), scored(WIN), Grade.BLUNDER)
    assert accuracy([forced]) is None
    assert accuracy([best]) == 100
    assert accuracy([best, blunder, forced, forced]) == pytest.approx(50, abs=1)


@pytest.mark.parametrize("position", KNIFE_EDGES, ids=str)
def test_the_losing_move_is_a_blunder_and_the_winning_one_is_not(position):
    game = game_from(position, losing_move(position))
    verdict = review_of(game)[game.end]
    assert verdict.grade is Grade.BLUNDER
    assert verdict.best.moves[0] in winning_moves(position)
    explanation = explain(game.root, verdict)
    claims = proofread(game.root, explanation, verdict.played, verdict.best)
    assert {"short win", "win in one"} & set(claims)
    assert game_from(position, *explanation.line).outcome.winner is position.turn.opponent
    game = game_from(position, verdict.best.moves[0])
    assert review_of(game)[game.end].grade is Grade.BEST


def test_an_only_move_gets_credit():
    game = game_of("f4-e5", setup(f4="w", g5="w", g7="Bw"))
    verdict = review_of(game)[game.end]
    assert verdict.credit is Credit.ONLY_MOVE
    why = explain(game.root, verdict).why
    assert why.startswith("The only good move. The next best, g5-f6, lets Black win at once")


def test_a_sacrifice_gets_credit_only_if_it_is_sound_and_more_than_an_exchange():
    start = setup("b", a1="w", f2="w", d2="w", b2="w", d4="wB", f6="b", g7="b", e7="b", b6="b")
    shot = tuple(map(Move.parse, ["f6-e5", "d4xf6", "g7xe5"]))
    assert credit(start, Line(shot, 400), scored(0)) is Credit.SACRIFICE
    assert credit(start, Line(shot, -300), scored(-400)) is None
    assert credit(start, Line(shot, 400), scored(400)) is None
    verdict = Verdict(Line(shot, 400), scored(0), Grade.BEST, Credit.SACRIFICE)
    assert explain(Node(start), verdict).why == (
        "A sound sacrifice: it lets Black gain two men on balance,"
        " giving up one, taking one and freeing two men on f6."
    )
    plain = setup(c3="w", b2="w", a1="w", e5="bb", a7="b")
    exchange = tuple(map(Move.parse, ["c3-d4", "e5xc3", "b2xd4"]))
    assert credit(plain, Line(exchange, 100), scored(0)) is None


def test_the_best_book_moves_are_book_and_the_replies_forced():
    game = game_of("")
    game.play(shipped_book().moves(game.position)[0][0])
    game.play(game.position.legal_moves()[0])
    assert [verdict.grade for verdict in review_of(game).values()] == ["forced", "book"]


@pytest.mark.parametrize("moves", ["c3-d4 e5xc3 b2xd4 d6-e5", "g3-f4 e5xg3 c3-d4"])
def test_a_named_opening_is_never_blamed(moves):
    review = review_of(game_of(moves))
    assert {verdict.grade for verdict in review.values()} == {"forced", "book"}
    assert accuracy(review.values()) == 100


def test_every_move_of_a_game_is_judged_and_every_reason_is_true(reviewed):
    claims = []
    for game, review in reviewed:
        assert list(review) == game.end.line()[:0:-1]
        for node, verdict in review.items():
            before = node.parent
            assert verdict.played.moves[0] == node.move
            assert (verdict.grade is Grade.FORCED) == (len(before.position.legal_moves()) == 1)
            assert 0 <= verdict.loss <= 1
            explanation = explain(before, verdict)
            assert bool(explanation) == bool(verdict.is_bad or verdict.credit)
            if explanation:
                lines = sorted([verdict.played, verdict.rival], key=lambda line: line.score)
                claims += (made := proofread(before, explanation, *lines))
                if "short win" in made and verdict.is_bad:
                    assert wins(node.position, 7)
    assert {"haul", "freed", "better"} <= set(claims)


def test_turning_points_are_the_costliest_in_the_order_of_play(reviewed):
    for _, review in reviewed:
        points = turning_points(review)
        assert points == sorted(points, key=lambda node: node.ply)
        losses = sorted(v.loss for v in review.values() if v.grade in ("mistake", "blunder"))
        assert sorted(review[node].loss for node in points) == losses[-3:]


def test_annotating_leaves_the_game_as_it_was_and_can_be_done_twice(reviewed):
    for whole, _ in reviewed[:3]:
        game = game_from(whole.start, *whole.moves[:14])
        game.resign(Color.BLACK)
        game.end.comment = "Mine."
        text = pdn.write(game)
        review = review_of(game, 500)
        copy = pdn.read(pdn.write(annotated(game, review)))
        assert pdn.write(game) == text
        assert (copy.moves, copy.outcome) == (game.moves, game.outcome)
        assert copy.end.comment.startswith("Mine.")
        assert copy.tags["WhiteAccuracy"] == f"{accuracy(moves_of(review, Color.WHITE)):.0f}"
        assert pdn.write(annotated(copy, review_of(copy, 500))) == pdn.write(copy)


def test_the_punishment_of_a_last_move_is_a_variation():
    position = KNIFE_EDGES[0]
    game = game_from(position, losing_move(position))
    copy = annotated(game, review_of(game))
    assert (copy.moves, copy.end.marks) == (game.moves, (4,))
    played, better, punished = copy.root.children
    assert better.move in winning_moves(position)
    assert (punished.move, len(punished.children)) == (played.move, 1)


def test_a_game_that_went_on_past_a_draw_is_not_judged_drawn():
    game = game_of("", setup(a1="WWW", g1="WW", a7="WW", g7="B"))
    node = game.root
    for move in ["a1-b2", "g7-f6", "b2-a1", "f6-g7"] * 4:
        node = node.add(Move.parse(move))
    review = review_of(game, 200)
    assert len(review) == 16
    assert review[game.end].played.chances < 0.3


def test_a_winner_who_repeats_into_a_draw_has_blundered():
    game = game_of("g7-f6 a1-b2 f6-g7 b2-a1 " * 2, setup("b", a1="WWW", g1="WW", a7="WW", g7="B"))
    verdict = review_of(game)[game.end]
    assert verdict.grade is Grade.BLUNDER
    assert explain(game.end.parent, verdict).why.startswith("This allows a draw")
