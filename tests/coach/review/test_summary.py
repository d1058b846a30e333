import math

from lasca import Color, Outcome, Termination
from lasca.coach.review.summary import deciding_move, summarise
from lasca.coach.review.verdict import Verdict, grade
from lasca.engine.analysis import Line
from lasca.engine.chances import SCALE
from lasca.text.review_notes import english
from lasca.text.review_summary import summary
from tests.support import game_of

NODES = game_of("c3-d4 e5xc3 b2xd4 c5-b4 a3xc5").end.line()
WHITE_RESIGNS = Outcome(Termination.RESIGNATION, Color.BLACK)
WHITE_BLOCKED = Outcome(Termination.BLOCKED, Color.BLACK)


def review_with(*percents):
    """White's chances at the start and after each ply."""
    review = {}
    for node, before, after in zip(NODES[1:], percents, percents[1:], strict=False):
        sign = 1 if node.ply % 2 else -1
        played, best = (
            Line((node.move,), round(sign * SCALE * math.log(p / (100 - p))))
            for p in (after, before)
        )
        review[node] = Verdict(played, best, grade(played, best))
    return review


def said(review, outcome, own=None):
    return english(summary(summarise(review, outcome), own))


def test_a_greater_blunder_that_was_forgiven_did_not_decide():
    review = review_with(90, 10, 55, 25, 25, 5)
    assert deciding_move(review, Color.WHITE) is NODES[3]
    assert deciding_move(review, Color.BLACK) is None


def test_the_summary_says_whose_move_decided_and_leads_with_the_players_own():
    review = review_with(90, 10, 55, 25, 25, 5)
    decided = "White’s move 2. b2xd4 decided the game."
    assert said(review, WHITE_BLOCKED) == decided
    assert said(review, WHITE_BLOCKED, Color.WHITE) == "Your move 2. b2xd4 decided the game."
    assert (
        said(review, WHITE_BLOCKED, Color.BLACK) == f"Your biggest mistake was 1… e5xc3. {decided}"
    )


def test_no_move_is_blamed_for_a_resignation_in_a_good_position():
    review = review_with(80, 60, 60, 60)
    assert said(review, WHITE_RESIGNS, Color.WHITE) == (
        "You resigned with 60% winning chances. Your biggest mistake was 1. c3-d4."
    )
    assert said(review, Outcome(Termination.TIME, Color.BLACK), Color.BLACK) == (
        "You made no real mistake. White ran out of time with 60% winning chances."
    )


def test_an_early_resignation_is_named_beside_the_move():
    assert said(review_with(60, 25, 25), WHITE_RESIGNS) == (
        "White’s move 1. c3-d4 decided the game. White resigned with 25% winning chances."
    )


def test_a_slow_slide_a_draw_and_an_unfinished_game():
    assert said(review_with(20, 15, 15, 10, 10, 5), WHITE_BLOCKED) == (
        "No single move decided the game. Neither side made a real mistake."
    )
    assert said(review_with(90, 50, 50), Outcome(Termination.AGREEMENT)) == (
        "White missed a likely win with 1. c3-d4."
    )
    assert said(review_with(60, 30, 50), None) == (
        "White’s biggest mistake was 1. c3-d4. Black’s biggest mistake was 1… e5xc3."
    )
