"""The result of a game, as people write it."""

import pytest

from lasca import Color, Outcome, Termination
from tests.notation.trees import games_in, only_game, outline

FIRST = "a3-b4 c5xa3 e3-d4 g5-f4"
NUMBERED = "1. a3-b4 c5xa3 2. e3-d4 g5-f4"


@pytest.mark.parametrize(
    ("ending", "termination", "winner"),
    [
        *((text, Termination.UNSTATED, Color.WHITE) for text in ["1-0", "1:0", "2–0", "1 - 0"]),
        *((text, Termination.UNSTATED, Color.BLACK) for text in ["0-1", "Result: 0-2", "(0-1)"]),
        *((text, Termination.UNSTATED, None) for text in ["1/2-1/2", "½–½", "1-1", "0,5:0,5"]),
        ("3. resigns", Termination.RESIGNATION, Color.BLACK),
        ("Black resigned.", Termination.RESIGNATION, Color.WHITE),
        ("0-1 White resigns", Termination.RESIGNATION, Color.BLACK),
        ("Black wins", Termination.UNSTATED, Color.BLACK),
        ("Draw agreed", Termination.AGREEMENT, None),
    ],
)
@pytest.mark.parametrize("space", [" ", "\n"])
def test_results(space, ending, termination, winner):
    assert only_game(NUMBERED + space + ending).declared == Outcome(termination, winner)


@pytest.mark.parametrize(
    "form",
    [
        "White: {name}\nResult: {result}\n{moves}\n\n",
        "White: {name}\nResult: {result}\n{moves}\n",
        "Result: {result}\nWhite: {name}\n\n{moves}\n\n",
        "Result: {result}\nWhite: {name}\n{moves}\n",
        "White: {name}\n{result}\n\n{moves}\n\n",
        "**White:** {name}\n**Result:** {result}\n\n{moves} {result}\n\n",
        "White: {name}\nResult: {result}\n{moves}\n{result}\n",
        "White: {name}\n{moves}\nResult: {result}\n\n",
        "White: {name}\n{moves}\nResult: {result}\n",
        "White: {name}\n\n{moves}\n\nResult: {result}\n\n",
    ],
)
@pytest.mark.parametrize("moves", [FIRST, NUMBERED])
def test_each_game_has_its_own_result(form, moves):
    played = [("Ada", "1-0"), ("Ben", "0-1"), ("Cy", "1/2-1/2")]
    games = games_in("".join(form.format(name=n, result=r, moves=moves) for n, r in played))
    assert [(game.tags["White"], game.outcome.result) for game in games] == played


@pytest.mark.parametrize("result", ["0-1", "Black wins", "White resigned", "0–1 (time)"])
def test_a_game_with_no_result_does_not_take_the_next_ones(result):
    first, second = games_in(f"{NUMBERED}\n\nWhite: Cy\nResult: {result}\n\n{NUMBERED}")
    assert (first.outcome, first.end.comment, second.outcome.result) == (None, "", "0-1")


@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize("credit", ["Ada – Ben, Köln, 2012.", "ada2012 v. ben, 3.4.2012"])
def test_a_credit_after_the_result_is_a_comment(credit, between):
    games = games_in(between.join([f"{NUMBERED} 0–1. {credit}"] * 2))
    assert [(g.outcome.result, g.end.comment, g.tags) for g in games] == [("0-1", credit, {})] * 2


@pytest.mark.parametrize("more", ["4. e3-d4", "e3-d4", "4. e3-d4 c5xe3", "b6-a5"])
@pytest.mark.parametrize("result", ["1-0 ", "1-0\n", "1-0\n\n", "Black resigns "])
def test_moves_after_a_result_are_no_second_game(result, more):
    found = outline(f"1. c3-d4 e5xc3 2. b2xd4 f6-e5 3. d4xf6 g7xe5 {result}{more}")
    assert isinstance(found[-1], int)
