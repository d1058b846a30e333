import json
from collections import Counter
from dataclasses import replace

import pytest

from lasca import Color, Move, Position
from lasca.coach.review.credit import credit
from lasca.coach.review.judge import Judge
from lasca.coach.review.reason import Cause
from lasca.coach.review.verdict import (
    Credit,
    Grade,
    Verdict,
    accuracy,
    grade,
    moves_of,
    turning_points,
)
from lasca.coach.review.verdict_json import read_verdict, write_verdict
from lasca.engine.analysis import Line
from lasca.engine.book import shipped_book
from lasca.engine.chances import SCALE, WIN
from lasca.engine.opponent import finish
from lasca.notation import pdn
from lasca.text.review_moves import why
from lasca.text.review_notes import annotated, english
from tests.coach.review.cases import KNIFE_EDGES, game_from, losing_move, winning_moves
from tests.coach.review.proof import can_force, check_gain, goal
from tests.support import game_of, random_game, setup


def said(node, verdict):
    return english(why(node, verdict))


def review_of(game, nodes=2000):
    return dict(filter(None, Judge(nodes).review(game.end)))


def scored(score):
    return Line((Move.parse("c3-d4"),), score)


@pytest.fixture(scope="module")
def reviewed():
    games = [random_game(seed, 70) for seed in range(5)]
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
    assert accuracy([best, blunder, forced, forced]) == accuracy([best, blunder]) < 50


def test_moves_in_a_decided_game_do_not_lift_accuracy():
    blunder = Verdict(scored(-3 * SCALE), scored(0), Grade.BLUNDER)
    hopeless = Verdict(scored(9 - WIN), scored(7 - WIN), Grade.BEST)
    assert accuracy([blunder, *[hopeless] * 20]) < accuracy([blunder]) + 3
    assert accuracy([hopeless]) == 100


@pytest.mark.parametrize("position", KNIFE_EDGES, ids=str)
def test_the_losing_move_is_a_blunder_and_the_winning_one_is_not(position):
    game = game_from(position, losing_move(position))
    verdict = review_of(game)[game.end]
    assert verdict.grade is Grade.BLUNDER
    assert verdict.best.moves[0] in winning_moves(position)
    assert (verdict.reason.cause, verdict.reason.gain.aim) == ("allows", "win")
    assert set(winning_moves(position)) <= set(verdict.answers)
    assert game_from(position, *verdict.reason.line).outcome.winner is position.turn.opponent
    game = game_from(position, verdict.best.moves[0])
    assert review_of(game)[game.end].grade is Grade.BEST


def test_an_only_move_gets_credit():
    game = game_of("f4-e5", setup(f4="w", g5="w", g7="Bw"))
    verdict = review_of(game)[game.end]
    assert verdict.credit is Credit.ONLY_MOVE
    assert said(game.end, verdict).startswith("The only good move. ")


def test_a_sacrifice_gets_credit_only_if_it_is_sound_and_more_than_an_exchange():
    start = setup("b", a1="w", f2="w", d2="w", b2="w", d4="wB", f6="b", g7="b", e7="b", b6="b")
    shot = tuple(map(Move.parse, ["f6-e5", "d4xf6", "g7xe5"]))
    assert credit(start, Line(shot, 400), scored(0)) is Credit.SACRIFICE
    assert credit(start, Line(shot, -300), scored(-400)) is None
    assert credit(start, Line(shot, 400), scored(400)) is None
    game = game_from(start, shot[0])
    verdict = Verdict(
        Line(shot, 400), Line((Move.parse("b6-a5"),), 0), Grade.BEST, Credit.SACRIFICE
    )
    verdict = finish(Judge(500).explained(game.root, verdict))
    assert said(game.end, verdict).startswith("A good sacrifice. f6-e5 is sure to gain ")
    check_gain(verdict.reason.gain, game.position, start)
    plain = setup(c3="w", b2="w", a1="w", e5="bb", a7="b")
    exchange = tuple(map(Move.parse, ["c3-d4", "e5xc3", "b2xd4"]))
    assert credit(plain, Line(exchange, 100), scored(0)) is None


def test_the_best_book_moves_are_book_and_the_replies_forced():
    game = game_of("")
    game.play(shipped_book().moves(game.position)[0][0])
    game.play(game.position.legal_moves()[0])
    assert [verdict.grade for verdict in review_of(game).values()] == ["forced", "book"]


@pytest.mark.parametrize(
    ("moves", "grades"),
    [
        ("c3-b4 a5xc3 b2xd4", "book forced book"),
        ("c3-d4 e5xc3 b2xd4 d6-e5", "blunder forced book book"),
        ("g3-f4", "blunder"),
    ],
)
def test_a_move_is_graded_by_what_it_costs_even_when_it_has_a_name(moves, grades):
    review = review_of(game_of(moves))
    assert [verdict.grade for verdict in reversed(review.values())] == grades.split()
    assert all(verdict.reason and verdict.answers for verdict in review.values() if verdict.is_bad)


def test_a_named_move_that_was_stored_as_a_book_move_is_graded_by_its_cost():
    def read(score):
        return read_verdict([["book", None, ["g3-f4", score], ["c3-b4", SCALE]], None], Position())

    assert (read(-SCALE).grade, read(-SCALE).lacks_reason) == (Grade.BLUNDER, True)
    assert read(SCALE - 1).grade is Grade.BOOK


def test_the_wrong_recapture_is_blamed_for_what_it_allows():
    game = game_of("c3-d4 e5xc3 d2xb4")
    reason = review_of(game, 6000)[game.end].reason
    assert (reason.cause, reason.gain.side, reason.gain.aim) == ("allows", Color.BLACK, "men")
    assert reason.line == (game.moves[-1], *reason.gain.line)
    check_gain(reason.gain, game.position, game.positions[-2])


def test_every_move_of_a_game_is_judged_and_every_reason_is_true(reviewed):
    causes = Counter()
    for game, review in reviewed:
        assert list(review) == game.end.line()[:0:-1]
        for node, verdict in review.items():
            before, reason = node.parent.position, verdict.reason
            assert verdict.played.moves[0] == node.move
            assert (verdict.grade is Grade.FORCED) == (len(before.legal_moves()) == 1)
            assert 0 <= verdict.loss <= 1
            assert bool(reason) == bool(verdict.is_bad or verdict.credit)
            assert verdict.answers[:1] == verdict.best.moves[: verdict.is_bad]
            assert node.move not in verdict.answers
            if not (reason and (gain := reason.gain)):
                continue
            causes[reason.cause] += 1
            first, *rest = reason.other_line if reason.cause is Cause.MISSES else reason.line
            assert tuple(rest) == gain.line
            is_movers = reason.cause in (Cause.MISSES, Cause.ACHIEVES)
            assert (gain.side is before.turn) == is_movers
            check_gain(gain, before.play(first), before)
            if reason.cause is Cause.MISSES:
                wanted = goal(before, gain.side, gain.aim, gain.amount)
                assert not can_force(node.position, gain.side, min(gain.plies, 5), wanted)
    assert causes[Cause.ALLOWS] > causes[Cause.MISSES] > 0


def test_a_verdict_reads_back_as_it_was_written(reviewed):
    for node, verdict in reviewed[0][1].items():
        again = read_verdict(json.loads(json.dumps(write_verdict(verdict))), node.parent.position)
        assert replace(again, played=verdict.played, rival=verdict.rival) == verdict
        assert (again.loss, said(node, again)) == (verdict.loss, said(node, verdict))


def test_scores_of_another_scale_keep_their_chances():
    written = [["good", None, ["c3-d4", 2 * SCALE], ["c3-b4", WIN - 5]], None]
    verdict = read_verdict(written, game_of("").start, scale=2 * SCALE)
    assert (verdict.played.score, verdict.rival.score) == (SCALE, WIN - 5)


def test_a_wrong_try_is_told_only_what_it_allows(reviewed):
    causes = set()
    for node, verdict in reviewed[1][1].items():
        if verdict.is_bad:
            tried = finish(Judge(500).attempt(node.parent, node.move, verdict.best.moves[0]))
            causes.add(tried.reason and tried.reason.cause)
    assert Cause.ALLOWS in causes
    assert not causes & {Cause.MISSES, Cause.NO_THREAT}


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
    assert said(game.end, verdict).startswith("This ends the game in a draw.")


QUIET = "c3-b4 a5xc3 d2xb4 e5-f4 g3xe5 d6xf4xd2 b4xd6 e7xc5 c1xe3 c5-d4 e3xc5xe7 b6-c5"


def test_only_a_capture_is_said_to_gain_men_that_do_not_last(reviewed):
    game = game_of(QUIET)
    node, verdict = next(filter(None, Judge().review(game.end)))
    assert verdict.is_bad
    assert verdict.reason.cause is not Cause.RETAKEN
    as_once_stored = replace(verdict, reason=replace(verdict.reason, cause=Cause.RETAKEN))
    assert "win them all back" not in said(node, as_once_stored)
    for node, verdict in (item for _, review in reviewed for item in review.items()):
        assert node.move.is_capture or "win them all back" not in said(node, verdict)
