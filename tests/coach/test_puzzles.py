import random
from collections import Counter
from pathlib import Path

import pytest

from lasca import Move, Position
from lasca.coach.puzzles.answers import Answers
from lasca.coach.puzzles.collection import of_the_day, puzzles
from lasca.coach.puzzles.puzzle import ADVANTAGE, WIN, Puzzle, id_of, pack
from lasca.coach.puzzles.themes import THEMES, themes_of
from lasca.text import puzzles as words
from tools.puzzles import verify
from tools.puzzles.likeness import likeness

ALL = list(puzzles().values())
# `python -m tools.puzzles verify` checks them all.
SAMPLE = random.Random(1).sample(ALL, 250)
WINS = [puzzle for puzzle in ALL if puzzle.goal == WIN]


def line(text):
    return tuple(map(Move.parse, text.split()))


def test_there_are_many_for_every_strength_and_theme():
    assert len(ALL) >= 2000
    assert sum(puzzle.rating >= 1800 for puzzle in ALL) >= 400
    assert Counter(puzzle.goal for puzzle in ALL).keys() == {WIN, ADVANTAGE}
    bands = Counter(min(puzzle.rating // 400, 4) for puzzle in ALL)
    assert min(bands[band] for band in range(1, 5)) >= 200
    themes = Counter(theme for puzzle in ALL for theme in puzzle.themes)
    assert min(themes[theme] for theme in THEMES) >= 50


def test_most_begin_with_a_sacrifice_or_a_quiet_move():
    assert sum(not puzzle.solution[0].is_capture for puzzle in SAMPLE) > 0.6 * len(SAMPLE)


def test_no_two_are_alike():
    assert len({likeness(puzzle.position) for puzzle in ALL}) == len(ALL)


def test_an_id_comes_from_the_position_and_never_changes():
    assert id_of(Position()) == "a585abec"
    assert all(puzzle.id == id_of(puzzle.position) for puzzle in ALL)


def test_a_sample_has_an_answer_to_every_move_and_reaches_its_goals():
    assert [fault for puzzle in SAMPLE for fault in verify.flaws(puzzle)] == []


@pytest.mark.parametrize("length", range(1, 8))
def test_a_sample_of_the_wins_is_proved_again(length):
    sample = random.Random(length).sample([one for one in WINS if one.length == length], 9 - length)
    assert [fault for puzzle in sample for fault in verify.faults(puzzle)] == []


def test_the_puzzle_of_the_day_does_not_come_again_for_months():
    assert len({of_the_day(20_000 + day).id for day in range(120)}) == 120


@pytest.mark.parametrize(
    ("columns", "moves", "themes"),
    [
        ({"c3": "w", "d6": "b"}, "c3-d4 d6-e5 d4xf6", ["quiet move"]),
        ({"a3": "w", "c3": "w", "a5": "b"}, "a3-b4", ["block", "quiet move"]),
        ({"c5": "w", "d6": "bw"}, "c5xe7", ["liberation", "promotion"]),
        (
            {"a1": "w", "a3": "w", "b2": "w", "a5": "b", "e5": "b"},
            "a3-b4 a5xc3 b2xd4xf6",
            ["sacrifice", "multiple capture"],
        ),
        ({"d4": "WW", "b6": "b"}, "d4-c5 b6xd4 c5xe3", ["sacrifice", "bomb"]),
        (
            {"d4": "WWW", "b6": "bb"},
            "d4-c5 b6xd4 c5xe3 d4xf2 e3xg1",
            ["sacrifice", "one-handed attack"],
        ),
    ],
)
def test_themes_are_found_by_rule(columns, moves, themes):
    assert list(themes_of(Position(columns), line(moves))) == themes


def made_up(goal, right, wrong, near=()):
    before = Position({"c5": "w", "d4": "w", "a7": "b", "f6": "B"}, "b").fen()
    answers = Answers(*(tuple(map(line, lines)) for lines in (right, wrong, near)))
    packed = pack(Position.from_fen(before).play("f6-e7"), answers)
    puzzle = Puzzle.from_row(Puzzle("x", goal, 900, ("block",), before, "f6-e7", packed).row())
    assert puzzle.answers == answers
    return puzzle


def test_a_wrong_move_is_told_that_the_win_has_gone():
    puzzle = made_up(WIN, ["d4-e5 a7-b6 c5xa7 e7-d6 e5xc7"], ["c5-b6 a7xc5xe3"], ["c5-d6 e7xc5xe3"])
    assert words.why_not(puzzle, line("c5-b6")) == (
        "Black plays a7×c5×e3, and you can no longer win in 3 moves. This way you lose the game."
    )
    assert "it is not a mistake" in words.why_not(puzzle, line("c5-d6"))


def test_every_miss_is_told_what_has_gone():
    for puzzle in SAMPLE[:40]:
        for played, position in puzzle.answers.turns(puzzle.position).items():
            gone = f"no longer win in {puzzle.length - len(played) // 2} move"
            for move in position.legal_moves():
                if puzzle.answers.rebuttal((*played, move)) in puzzle.answers.wrong:
                    why = words.why_not(puzzle, (*played, move))
                    assert (gone if puzzle.goal == WIN else "missed your chance") in why


def test_a_puzzle_with_a_move_unanswered_or_its_goal_unreached_has_flaws():
    puzzle = made_up(ADVANTAGE, ["d4-e5"], ["c5-b6 a7xc5xe3"])
    assert list(verify.flaws(puzzle)) == [
        "its id is not its position's",
        "its themes are not its solution's",
        "the wrong moves and their answers do not match",
        "d4-e5 does not reach the goal",
    ]


def test_the_second_proof_finds_a_false_puzzle():
    wrong = ["c5-d6 e7xc5xe3"]
    assert list(verify.faults(made_up(WIN, ["d4-e5 a7-b6 c5xa7 e7-d6 e5xc7"], wrong))) == []
    assert list(verify.faults(made_up(WIN, ["d4-e5 a7-b6 c5xa7"], wrong))) == [
        "the moves accepted after the start are not those that win in 2",
        "the moves accepted after d4-e5 a7-b6 are not those that win in 1",
        "d4-e5 a7-b6 c5xa7 does not end the game in 2",
    ]


def test_mirror_images_and_exchanged_colours_are_alike():
    position = Position({"a1": "Wb", "d4": "bw"})
    assert likeness(position) == likeness(Position({"g1": "Wb", "d4": "bw"}))
    assert likeness(position) == likeness(Position({"g7": "Bw", "d4": "wb"}, "b"))
    assert likeness(position) != likeness(Position({"a1": "Wb", "d4": "bw"}, "b"))


def test_released_ids_stay():
    released = Path(__file__).with_name("released_puzzles.txt").read_text().split()
    assert len(released) == 548
    assert set(released) <= puzzles().keys()
