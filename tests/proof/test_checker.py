import sys
from dataclasses import replace

import pytest

from lasca import Color, Game, LascaError, Node, Position
from lasca.proof.checker import Extent, check
from lasca.proof.proof import Proof, ProofError
from tests.support import game_of, setup

# Black's officer can only go between a1 and b2. When it is on a1, c1-b2 blocks it.
CAGE = setup(a1="B", c1="w", a3="w", c3="w", d4="w", c7="W", e7="W", g7="W")
# Black has two steps, and each is met by the capture of its only man.
FORK = setup("b", d6="b", b4="w", a3="w", f4="w", g3="w")


def dawdling(rounds):
    """A proof in which White's officers take so many steps, never repeating, before the block."""
    moves, seen, position = {}, {CAGE}, CAGE
    for _ in range(rounds):
        for move in position.legal_moves():
            if position.columns[move.origin] == "W":
                after = position.play(move)
                after = after.play(*after.legal_moves())
                if after not in seen and move.target[1] > "3" and move.target != "e5":
                    break
        moves[position.fen()], position = str(move), after
        seen.add(position)
    return Proof(Color.WHITE, CAGE, moves | {position.fen(): "c1-b2"})


def test_a_proof_is_measured():
    assert check(dawdling(0)) == Extent(2, 1, 0, 0)
    assert check(dawdling(4)) == Extent(10, 9, 8, 8)


def test_a_forced_move_needs_no_line():
    assert check(Proof(Color.WHITE, FORK, {})) == Extent(5, 2, 0, 0)


def test_a_defence_may_not_be_left_out():
    start = setup("b", d6="b", b4="w", d4="w", f4="w")
    answers = {start.play("d6-c5").fen(): "b4xd6", start.play("d6-e5").fen(): "f4xd6"}
    assert check(Proof(Color.WHITE, start, answers)).positions == 5
    for place, move in answers.items():
        with pytest.raises(ProofError, match="has no move for"):
            check(Proof(Color.WHITE, start, {place: move}))


def test_the_wrong_winner_is_refused():
    with pytest.raises(ProofError, match="Black cannot move"):
        check(Proof(Color.BLACK, FORK, {FORK.fen(): "d6-c5"}))


def test_an_illegal_move_is_refused():
    with pytest.raises(ProofError, match="'c1-a3' is not a legal move"):
        check(Proof(Color.WHITE, CAGE, {CAGE.fen(): "c1-a3"}))


def test_a_circle_is_refused():
    there = CAGE.play("g7-f6").play("a1-b2")
    with pytest.raises(ProofError, match="circle"):
        check(Proof(Color.WHITE, CAGE, {CAGE.fen(): "g7-f6", there.fen(): "f6-g7"}))


def test_a_hundred_quiet_plies_are_refused():
    assert check(dawdling(48)).longest_quiet_run == 96
    with pytest.raises(ProofError, match="100 quiet plies"):
        check(dawdling(50))


def test_a_line_may_be_longer_than_the_stack_is_deep():
    proof, limit = dawdling(48), sys.getrecursionlimit()

    def near_the_limit(depth):
        try:
            return near_the_limit(depth + 1)
        except RecursionError:
            return depth

    sys.setrecursionlimit(limit - near_the_limit(0) + 30)
    try:
        extent = check(proof)
    finally:
        sys.setrecursionlimit(limit)
    assert extent.longest_line == 97


@pytest.mark.parametrize(("quiet", "holds"), [(91, True), (92, False)])
def test_the_quiet_plies_of_the_game_count(quiet, holds):
    node = Node(CAGE)
    node.quiet_plies = quiet
    if holds:
        assert check(dawdling(4), node).first_quiet_run == 8
    else:
        with pytest.raises(ProofError, match="100 quiet plies"):
            check(dawdling(4), node)


def test_the_repetitions_of_the_game_count():
    there = CAGE.play("g7-f6").play("a1-b2")
    back = there.play("f6-g7").play("b2-a1")
    proof = Proof(Color.WHITE, there, {there.fen(): "f6-g7", back.fen(): "c1-b2"})
    assert check(proof, game_of("g7-f6 a1-b2", CAGE).end)
    with pytest.raises(ProofError, match="repetition"):
        check(proof, game_of("g7-f6 a1-b2 f6-g7 b2-a1 g7-f6 a1-b2", CAGE).end)
    with pytest.raises(ProofError, match="already drawn"):
        check(dawdling(0), game_of("g7-f6 a1-b2 f6-g7 b2-a1 " * 2, CAGE).end)
    with pytest.raises(ProofError, match="another position"):
        check(proof, Game().end)


def test_a_file_of_version_1_is_read_and_written():
    lines = [
        "lasca-proof 1 white ,W,W,W/,,/,,,/,w,/w,w,,/,,/B,w,, w\n",
        ",W,W,W/,,/,,,/,w,/w,w,,/,,/B,w,, w c1-b2\n",
    ]
    assert Proof.read(lines) == dawdling(0)
    assert list(dawdling(0).lines()) == lines
    assert Proof.read(["\n", *(f" {line.strip()} \r\n" for line in lines), ""]) == dawdling(0)
    black = replace(dawdling(0), winner=Color.BLACK)
    assert Proof.read(black.lines()) == black


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "begins with"),
        ("1. c3-d4 e5xc3", "begins with"),
        (f"lasca-proof 2 white {Position().fen()}", "version '2'"),
        ("lasca-proof 1 white b/b w", "7 ranks"),
        (f"lasca-proof 1 white {CAGE.fen()}\n{CAGE.fen()}", "Line 2 is not"),
        (f"lasca-proof 1 white {CAGE.fen()}\n{CAGE.fen()} c1-b2\n{CAGE.fen()} c1-d2", "Line 3"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(LascaError, match=cause):
        Proof.read(text.splitlines())
