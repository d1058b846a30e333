import random
import re
from collections import Counter
from dataclasses import replace

from lasca import Move
from lasca.coach.review.explain import criticise, narrate
from lasca.engine.analysis import Line
from lasca.engine.chances import WIN
from lasca.rules.history import detached
from lasca.rules.node import Node
from tests.coach.review.proofreader import NUMBERS, Replayed, free, proofread, value
from tests.support import game_of, random_game, setup


def line(moves, score=0):
    return Line(tuple(map(Move.parse, moves.split())), score)


def test_a_man_left_to_be_taken():
    before = Node(setup(a1="w", g1="w", c3="w", e5="b", f6="b"))
    explanation = criticise(before, line("c3-d4 e5xc3 g1-f2"), line("g1-f2 f6-g5", 300))
    assert str(explanation) == (
        "This lets Black take a soldier for nothing. Better was g1-f2, which keeps every man safe."
    )
    assert explanation.line == line("c3-d4 e5xc3").moves


def test_a_sacrifice_that_frees_an_officer():
    before = Node(setup(a1="w", g1="w", d2="w", b2="w", d4="wB", f6="b", g7="b", e7="b", b6="b"))
    explanation = criticise(before, line("g1-f2 f6-e5 d4xf6 g7xe5"), line("d2-c3 b6-a5", 300))
    assert explanation.why == (
        "This lets Black gain two men on balance,"
        " giving up one, taking one and freeing two men on f6."
    )


def test_a_loss_that_is_won_back_is_not_called_a_loss():
    bad = line("c3-d4 e5xc3 b2xd4 f6-e5")
    why = criticise(game_of("").root, bad, line("a3-b4 c5xa3", 300)).why
    assert "for nothing" not in why


def test_a_draw_by_repetition():
    game = game_of("a1-b2 g7-f6 b2-a1 f6-g7 a1-b2 g7-f6 b2-a1", setup(a1="W", g7="BB"))
    explanation = criticise(game.end, line("f6-g7"), line("f6-e5 a1-b2", 600))
    assert explanation.why == "This allows a draw: the same position came up three times."


def random_line(chance, before, first):
    node, moves = detached(before).add(first), [first]
    for _ in range(chance.choice([0, 1, 3, 6, 10, 14, 14])):
        if node.outcome:
            break
        moves.append(chance.choice(node.position.legal_moves()))
        node = node.add(moves[-1])
    outcome, mover = node.outcome, before.position.turn
    if outcome:
        return Line(tuple(moves), {None: 0, mover: WIN, mover.opponent: -WIN}[outcome.winner])
    return Line(tuple(moves), chance.choice([*[0] * 15, 99 - WIN]))


def check_narration(before, moves):
    text, played, mover = narrate(before, moves), Replayed(before, moves), before.position.turn
    assert text.startswith(f"In the line after {moves[0]},")
    if played.outcome:
        assert text.endswith(f": {played.outcome.reason}.")
        assert (f"{mover} wins" in text) == (played.outcome.winner is mover)
    elif played.taken:
        words = re.findall(rf"\b(?:{'|'.join(NUMBERS)}|nothing|none|\d+)\b", text)
        sides = mover, mover.opponent
        counts = [len(played.takes(c)) for c in sides] + [free(c, played.end) for c in sides]
        assert [0 if word == "none" else value(word) for word in words] == counts
    else:
        assert text.endswith("no man is taken.")


def test_every_claim_holds_in_the_lines_of_many_games():
    chance, claims = random.Random(1), Counter()
    for seed in range(30):
        for before in random_game(seed, 120).end.line():
            if len(moves := before.position.legal_moves()) < 2:
                continue
            lines = [random_line(chance, before, move) for move in chance.sample(moves, 2)]
            bad, better = sorted(lines, key=lambda line: line.score)
            if bad.chances == 1 or better.chances == 0:
                continue
            better = replace(better, score=max(better.score, 200))
            explanation = criticise(before, bad, better)
            assert explanation.line == bad.moves[: len(explanation.line)]
            assert str(better.moves[0]) not in explanation.why
            for moves in (explanation.line, explanation.other_line):
                check_narration(before, moves)
            claims.update(proofread(before, explanation, bad, better))
    kinds = "haul shot freed officer within safe missed win strong worse greedy cramp trade attack"
    kinds += " net run swap"
    assert set(claims) >= {*kinds.split(), "zugzwang", "no loss", "short win", "missed win"}
