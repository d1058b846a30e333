from dataclasses import replace

import pytest

from lasca import Position
from lasca.coach.puzzles.collection import puzzles
from lasca.coach.puzzles.puzzle import ADVANTAGE, WIN
from lasca.engine import Engine, chances
from tools.puzzles import choose, mine, verify
from tools.puzzles.compose import AdvantageComposer, UnfitError, WinComposer, doubts
from tools.puzzles.journal import Journal
from tools.puzzles.scorer import Scorer
from tools.puzzles.short_wins import ShortWinFinder

WINS = [puzzle for puzzle in puzzles().values() if puzzle.goal == WIN]
SACRIFICES = [puzzle for puzzle in WINS if "sacrifice" in puzzle.themes]
EVEN = mine.Candidate(0, 2, Position().play("c3-d4").fen(), "e5xc3", 0, 0, 0, False, False)


class PlainScorer(Scorer):
    """The same search in Python, which needs no compiling."""

    def __init__(self):
        pass

    def choose(self, position):
        return Engine().analyse(position, nodes=500).move

    def score(self, position):
        lines = Engine().analyse(position, nodes=500).lines
        return lines[0].score if lines else -chances.WIN


class FirstMover:
    def new_game(self, seed):
        pass

    def choose(self, node):
        return node.position.legal_moves()[0]


def candidate_for(puzzle, game=0, ply=40):
    wins_in, best = puzzle.length, chances.WIN - 2 * puzzle.length + 1
    return mine.Candidate(game, ply, puzzle.before, puzzle.slip, wins_in, best, 0, False, False)


def test_a_win_is_composed_with_every_equally_quick_move():
    shipped = next(p for p in WINS if p.length > 2 and len(p.answers.next_moves(())) > 1)
    made = WinComposer(candidate_for(shipped), PlainScorer(), ShortWinFinder(4000)).puzzle()
    assert (made.id, made.length) == (shipped.id, shipped.length)
    assert list(verify.faults(made)) == []


def test_the_prover_tells_no_win_from_too_little_time():
    puzzle = next(puzzle for puzzle in WINS if puzzle.length == 4)
    assert [ShortWinFinder(4000).quickest(puzzle.position, most) for most in (3, 4, 7)] == [0, 4, 4]
    assert ShortWinFinder(3).quickest(puzzle.position, 4) is None


def test_an_even_position_makes_no_puzzle():
    with pytest.raises(UnfitError, match="no short win"):
        WinComposer(EVEN, PlainScorer(), ShortWinFinder(10**6))
    with pytest.raises(UnfitError, match="not clear"):
        AdvantageComposer(EVEN, PlainScorer()).puzzle()


def test_an_advantage_is_doubted_if_a_wrong_move_is_taken_for_the_answer():
    puzzle = next(p for p in puzzles().values() if p.goal == ADVANTAGE and p.length == 1)
    right, wrong, *_ = puzzle.packed
    assert list(doubts(puzzle, PlainScorer())) == []
    assert list(doubts(replace(puzzle, packed=(wrong[0], right)), PlainScorer()))


def test_a_kept_puzzle_stays_and_is_not_found_again():
    kept, new = SACRIFICES[:2]
    found = {candidate_for(puzzle, game): puzzle for game, puzzle in enumerate([kept, new])}
    assert choose.chosen([kept], list(found), found.get) == [kept, new]


def test_puzzles_from_one_game_lie_well_apart():
    found = {candidate_for(p, ply=ply): p for p, ply in zip(SACRIFICES, (40, 47, 48), strict=False)}
    assert choose.chosen([], list(found), found.get) == [SACRIFICES[0], SACRIFICES[2]]


def test_choosing_again_from_the_same_games_adds_nothing():
    found = {candidate_for(p, ply=ply): p for p, ply in zip(SACRIFICES, (40, 47), strict=False)}
    once = choose.chosen([], list(found), found.get)
    assert choose.chosen(once, list(found), found.get) == once


def test_a_seed_gives_one_game():
    first, again, other = (mine.play(seed, [FirstMover()] * 2).moves() for seed in (3, 3, 4))
    assert first == again != other


def test_a_journal_goes_on_after_being_cut_short(tmp_path):
    path = tmp_path / "work.jsonl"
    assert Journal(path).result("a", lambda: [1]) == [1]
    path.write_text(path.read_text() + '["b", [')
    journal = Journal(path)
    assert (journal.result("a", pytest.fail), journal.result("b", lambda: 2)) == ([1], 2)
    assert Journal(path).results == {"a": [1], "b": 2}
