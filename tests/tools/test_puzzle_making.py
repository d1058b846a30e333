import pytest

from lasca import Position
from lasca.coach.puzzles.collection import puzzles
from lasca.coach.puzzles.puzzle import WIN, Puzzle
from lasca.engine import Engine, chances
from tools.puzzles import choose, mine, verify
from tools.puzzles.compose import AdvantageComposer, WinComposer, composed
from tools.puzzles.journal import Journal
from tools.puzzles.judge import Judge


class PlainJudge(Judge):
    """The same search in Python, which needs no compiling."""

    def __init__(self):
        pass

    def choose(self, position):
        return Engine().analyse(position, nodes=500).move

    def score(self, position):
        lines = Engine().analyse(position, nodes=500).lines
        return lines[0].score if lines else -chances.WIN


def candidate_for(puzzle, game=0):
    return mine.Candidate(game, puzzle.before, puzzle.slip, chances.WIN - 2 * puzzle.length + 1, 0)


def test_a_win_is_composed_with_every_equally_quick_move():
    shipped = next(p for p in puzzles().values() if p.goal == WIN and p.answers.right[1:])
    made = Puzzle.from_row(composed(WinComposer, candidate_for(shipped), [PlainJudge()])["row"])
    assert (made.id, made.length) == (shipped.id, shipped.length)
    assert list(verify.faults(made)) == []


@pytest.mark.parametrize(
    ("composer", "reason"), [(WinComposer, "no short win"), (AdvantageComposer, "not clear")]
)
def test_an_even_position_makes_no_puzzle(composer, reason):
    before = Position().play("c3-d4").fen()
    assert composed(composer, mine.Candidate(0, before, "e5xc3", 0, 0), [PlainJudge()]) == {
        "unfit": reason
    }


def test_a_kept_puzzle_stays_and_is_not_found_again():
    kept, new = [p for p in puzzles().values() if p.goal == WIN and "sacrifice" in p.themes][:2]
    found = {candidate_for(puzzle, game): puzzle for game, puzzle in enumerate([kept, new])}
    assert choose.chosen([kept], list(found), [], found.get, found.get) == [kept, new]


def test_a_seed_gives_one_game():
    assert mine.play(3).moves == mine.play(3).moves != mine.play(4).moves


def test_a_journal_goes_on_after_being_cut_short(tmp_path):
    path = tmp_path / "work.jsonl"
    assert Journal(path).result("a", lambda: [1]) == [1]
    path.write_text(path.read_text() + '["b", [')
    journal = Journal(path)
    assert (journal.result("a", pytest.fail), journal.result("b", lambda: 2)) == ([1], 2)
    assert Journal(path).results == {"a": [1], "b": 2}
