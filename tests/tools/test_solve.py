import json
import math
import shutil
from pathlib import Path

import pytest

from lasca import Color, Position
from lasca.engine.book import book_fen, shipped_book
from lasca.proof import checker
from lasca.proof.proof import Proof, ProofError
from lasca.rules.position import perft
from tests.proof.test_checker import CAGE, dawdling
from tools.solve import audit, checking, climb, goals, job, prover, train, weights
from tools.solve.goals import Goal, Rung
from tools.solve.job import Reach
from tools.solve.plan import Plan
from tools.solve.route import End, Route, position_after
from tools.solve.tree import Claim, Row, State, Tree, branches

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="The prover needs a C compiler.")
AWKWARD = Path(__file__).parents[1] / "rules" / "positions.jsonl"
WHITE_WINS = Goal.after("c3-b4 a5xc3 b2xd4 e5-f4 g3xe5 d6xf4 f2-g3 c7-d6", Color.WHITE)
BLACK_WINS = Goal.after("c3-d4 e5xc3 b2xd4 d6-e5 g3-f4 e5xg3 e3-f4", Color.BLACK)
FIRST = Goal.after("c3-d4 e5xc3 d2xb4", Color.BLACK)
HAGUE = Goal.after("c3-b4 a5xc3 b2xd4", Color.WHITE)
BERLIN = Goal.after("c3-d4 e5xc3 b2xd4", Color.WHITE)
HARDER = Goal.after("a3-b4 c5xa3 e3-d4 d6-c5 d2-e3 e5-f4 g3xe5 c5-b4 c1-d2", Color.BLACK)


@pytest.fixture(scope="module")
def proof_lines(tmp_path_factory):
    path = tmp_path_factory.mktemp("proof") / "proof.txt"
    job.attempt(WHITE_WINS.claim, Reach(3_000_000), keep=path)
    return path.read_text().splitlines(keepends=True)


def checked(lines, folder):
    (path := folder / "proof.txt").write_text("".join(lines))
    return checking.check(path)


def test_the_prover_counts_the_same_moves_as_the_rules():
    for line in AWKWARD.read_text().splitlines():
        position = Position.from_fen(json.loads(line)["fen"])
        counts = [prover.library().perft(prover.packed(position, side), 3) for side in Color]
        assert counts == [perft(position, 3)] * 2
    assert prover.library().perft(prover.packed(Position(), Color.WHITE), 14) == 742_638


@pytest.mark.parametrize("claim", [WHITE_WINS.claim, BLACK_WINS.claim])
def test_both_checkers_pass_a_jobs_proof_and_measure_it_alike(claim, tmp_path):
    path = tmp_path / "proof.txt"
    row, *_ = job.attempt(claim, Reach(3_000_000), keep=path)
    with path.open() as file:
        proof = Proof.read(file)
    extent = checker.check(proof)
    assert (proof.winner, proof.start) == (claim.winner, claim.position)
    assert (row.state, row.positions) == (State.PROVED, extent.positions)
    assert checking.check(path) == extent


def test_a_job_finds_the_same_proof_whatever_its_budget():
    claim = HARDER.claim
    assert job.attempt(claim, Reach(8_000_000))[0] == job.attempt(claim, Reach(30_000_000))[0]


def test_a_job_does_not_prove_that_the_loser_wins():
    rows = job.attempt(WHITE_WINS.claim._replace(winner=Color.BLACK), Reach(250_000))
    assert rows[0].state is State.SPLIT
    assert Tree(rows).wins() == {}


def test_a_job_that_gives_up_leaves_a_forecast_for_each_move_of_what_it_splits():
    rows = job.attempt(HAGUE.claim, Reach(250_000))
    split = [row.claim for row in rows if row.state is State.SPLIT]
    assert (split[0], len(split) > 1) == (HAGUE.claim, True)
    wanted = {after for claim in split for after, _ in branches(claim)}
    assert {row.claim for row in rows if row.forecast > 0} == {HAGUE.claim, *wanted}
    assert [row.claim for row in rows if row.nodes] == [HAGUE.claim]


def test_a_look_leaves_whole_a_claim_that_fits_one_job():
    (row,) = job.attempt(FIRST.claim, Reach(50_000_000), only_look=True)
    assert (row.state, row.nodes < 300_000) == (State.OPEN, True)


def test_a_row_keeps_the_furthest_finding_and_every_cost():
    tree, claim = Tree(), HAGUE.claim
    tree.add(Row(claim, State.GUESSED, forecast=10))
    tree.add(Row(claim, State.OPEN, 100, forecast=12, seconds=1.5))
    tree.add(Row(claim, State.GUESSED, 20, forecast=3, seconds=0.2))
    assert tree.rows[claim] == Row(claim, State.OPEN, 120, forecast=12, seconds=1.7)
    assert Row.parse(str(tree.rows[claim])) == tree.rows[claim]


def test_a_plan_takes_every_defence_hardest_first_and_the_winners_likeliest_move():
    def leaves(winner, *findings):
        claim = Goal.after("c3-d4 e5xc3 b2xd4", winner).claim
        afters = [after for after, _ in branches(claim)]
        rows = [Row(after, State.OPEN, forecast=15) for after in afters]
        rows += [Row(afters[at], state, forecast=forecast) for at, state, forecast in findings]
        return [*map(afters.index, Plan(Tree([Row(claim, State.SPLIT), *rows])).leaves(claim))]

    defences = leaves(Color.WHITE, (2, State.OPEN, 17), (1, State.PROVED, 0))
    assert (defences[:2], 1 in defences) == ([2, 0], False)
    assert leaves(Color.BLACK, (2, State.OPEN, 14)) == [2]
    assert leaves(Color.BLACK, (2, State.OPEN, 14), (1, State.GUESSED, 15)) == [1]


def test_the_compiled_checker_refuses_a_proof_with_any_part_left_out(proof_lines, tmp_path):
    for at in range(1, len(proof_lines), len(proof_lines) // 8):
        with pytest.raises(ProofError):
            checked(proof_lines[:at] + proof_lines[at + 1 :], tmp_path)


def test_the_compiled_checker_refuses_an_illegal_move_or_the_other_winner(proof_lines, tmp_path):
    first, second, *rest = proof_lines
    with pytest.raises(ProofError, match="not the one given"):
        checked([first, second.rpartition(" ")[0] + " a1-g7\n", *rest], tmp_path)
    with pytest.raises(ProofError):
        checked([first.replace("white", "black"), second, *rest], tmp_path)


def test_the_compiled_checker_refuses_a_circle(tmp_path):
    there = CAGE.play("g7-f6").play("a1-b2")
    circle = Proof(Color.WHITE, CAGE, {CAGE.fen(): "g7-f6", there.fen(): "f6-g7"})
    with pytest.raises(ProofError, match="circle"):
        checked(circle.lines(), tmp_path)


def test_the_compiled_checker_refuses_a_hundred_quiet_plies(tmp_path):
    assert checked(dawdling(48).lines(), tmp_path).longest_quiet_run == 96
    with pytest.raises(ProofError, match="100 quiet plies"):
        checked(dawdling(50).lines(), tmp_path)


def test_a_position_is_won_by_one_move_of_the_winner_or_all_of_the_loser():
    theirs = Goal.after("c3-d4 e5xc3 b2xd4", Color.WHITE).claim
    rows = [Row(after, State.PROVED) for after, _ in branches(theirs)]
    assert theirs in Tree([Row(theirs, State.SPLIT), *rows]).wins()
    assert theirs not in Tree([Row(theirs, State.SPLIT), *rows[1:]]).wins()
    ours = theirs._replace(winner=Color.BLACK)
    assert ours not in Tree([Row(ours, State.SPLIT), *rows]).wins()
    assert ours in Tree([Row(ours, State.SPLIT), Row(branches(ours)[0][0], State.PROVED)]).wins()


def test_the_tree_adds_its_own_quiet_plies_to_those_of_a_leaf():
    claim = Claim.of(Color.WHITE, Position.from_fen(",,,B/,,/,,,/,,/,,,/,,/W,,, w"))
    ((after, is_quiet),) = branches(claim)
    wins = [
        Tree([Row(claim, State.SPLIT), Row(after, State.PROVED, quiet_run=run)]).wins().get(claim)
        for run in (98, 99)
    ]
    assert (is_quiet, wins) == (True, [99, None])


def test_split_positions_that_lead_to_each_other_prove_nothing():
    pending = [Claim.of(Color.WHITE, Position.from_fen(",,,B/,,/,,,/,,/,,,/,,/W,,, w"))]
    for claim in pending:
        if len(claim.position.columns) == 2:
            pending += {after for after, _ in branches(claim)} - set(pending)
    tree = Tree(Row(claim, State.SPLIT) for claim in pending if len(claim.position.columns) == 2)
    assert tree.wins() == {}


def test_guesses_are_dropped_only_once_their_goal_is_proved():
    goal = Goal.after("c3-d4 e5xc3 b2xd4", Color.BLACK).claim
    first, paid_for, *others = dict.fromkeys(after for after, _ in branches(goal))
    guesses = [Row(each, State.GUESSED) for each in (first, *others)]
    tree = Tree([Row(goal, State.SPLIT), Row(paid_for, State.GUESSED, nodes=9), *guesses])
    tree.drop_idle_guesses([goal])
    assert tree.rows.keys() == {goal, first, paid_for, *others}
    tree.add(Row(first, State.PROVED))
    tree.drop_idle_guesses([goal])
    assert tree.rows.keys() == {goal, first, paid_for}


def test_a_climb_splits_what_is_too_hard_for_a_job_and_resumes(tmp_path, capsys):
    goal, path = FIRST, tmp_path / "tree.tsv"
    rungs = [Rung("A test", [goal], 1)]
    climb.climb(rungs, path, 1, 2_000_000, minutes=5)
    tree = Tree.read(path)
    assert (tree.rows[goal.claim].state, goal.claim in tree.wins()) == (State.SPLIT, True)
    capsys.readouterr()
    climb.climb(rungs, path, 1, 2_000_000, minutes=5)
    assert capsys.readouterr().out == ""


def test_a_route_ends_where_the_book_does_and_leaves_out_what_is_proved():
    book, ends = shipped_book(), Route.after(BERLIN.line, Color.WHITE).ends
    assert ends[0].score == -book.moves(position_after(BERLIN.line))[0][1] < ends[-1].score
    for end in ends:
        assert Goal.after(end.line, Color.WHITE).claim == end.claim
        assert not book.moves(position_after(end.line))
        assert end.claim.fen not in book.winners
    assert Route.after(FIRST.line, Color.BLACK) == ([], [], [FIRST.claim])


def test_a_goal_follows_once_every_end_of_its_route_is_proved_and_no_sooner(tmp_path):
    rung, path = Rung.by_the_book("A test", BERLIN.line, Color.WHITE), tmp_path / "tree.tsv"
    known = [Row(claim, State.PROVED) for claim in Tree.read().wins()]
    hardest, *others = (Row(end.claim, State.PROVED) for end in rung.route.ends)
    for rows, is_won in ((others, False), ([hardest, *others], True)):
        Tree([*known, *rows]).write(path)
        climb.tidy([rung], path)
        tree = Tree.read(path)
        assert (BERLIN.claim in tree.wins()) is is_won
        assert tree.rows.keys() == tree.wins().keys()


def test_a_climb_proves_the_ends_of_a_route_though_its_goal_does_not_fall(tmp_path):
    easy, path = WHITE_WINS.claim, tmp_path / "tree.tsv"
    rung = Rung("A test", [HAGUE], 1, Route([], [End(0, WHITE_WINS.line, easy)], []))
    # A split that has no way forward gives no more work, so the climb comes to an end.
    hopeless = [Row(after, State.OPEN, forecast=math.inf) for after, _ in branches(HAGUE.claim)]
    Tree([Row(HAGUE.claim, State.SPLIT), *hopeless]).write(path)
    climb.climb([rung], path, 1, 3_000_000, minutes=5)
    assert easy in Tree.read(path).wins()


def test_an_audit_passes_a_true_row_and_not_a_false_one():
    claim, remade = WHITE_WINS.claim, []
    audit.audit(Tree([Row(claim, State.PROVED)]), [claim], 1, True, remade.append)
    assert [(row.claim, row.state) for row in remade] == [(claim, State.PROVED)]
    false = Claim(Color.WHITE, book_fen(Position.from_fen(",,,/,,/,b,,/,,/,,,/,,/,,, w")))
    with pytest.raises(ProofError, match="no proof that White wins"):
        audit.audit(Tree([Row(false, State.PROVED)]), [false], 1, False, remade.append)


def test_the_committed_tree_reaches_the_first_two_rungs_and_has_one_winner_a_position():
    won = Tree.read().wins()
    assert len({claim.fen for claim in won}) == len(won)
    for rung in goals.rungs()[:2]:
        assert sum(goal.claim in won for goal in rung.goals) >= rung.needed


def test_training_lowers_the_error_and_the_file_keeps_the_network(tmp_path):
    trainer = train.Trainer(weights.untrained(1), [WHITE_WINS.claim], seed=1)
    samples = trainer.play(4000, nodes=0)
    train.label_as_the_engine_would(samples)
    first, _, last = (trainer.learn(samples, passes, 0.004) for passes in (1, 40, 1))
    assert last < first / 2
    weights.write(trainer.parameters, path := tmp_path / "sizes.bin")
    assert abs(weights.read(path) - trainer.parameters).max() <= 1 / 128
