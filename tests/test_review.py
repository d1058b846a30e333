import json

import pytest

from lasca import Color, Game, LascaError, Position
from lasca.cli import main
from lasca.notation import pdn
from lasca.review import review
from lasca.text.language import use_numbers
from tests.coach.review.cases import KNIFE_EDGES, game_from, losing_move
from tests.coach.review.proof import check_claim
from tests.support import random_game


def test_every_claim_in_the_json_is_proved_from_the_rules(tmp_path, capsys):
    games = [random_game(seed, 50) for seed in range(10, 14)]
    games += [game_from(position, losing_move(position)) for position in KNIFE_EDGES]
    path = tmp_path / "games.pdn"
    path.write_text("\n".join(map(pdn.write, games)))
    assert main(["review", str(path), "--json", "--nodes", "500"]) == 0
    kinds = set()
    for game, line in zip(games, capsys.readouterr().out.splitlines(), strict=True):
        for before, entry in zip(game.positions, json.loads(line)["moves"], strict=False):
            if claim := entry["claim"]:
                assert list(claim) == ["side", "after", "men", "plies"]
                assert min(claim["men"], claim["plies"]) > 0
                check_claim(before, entry)
                kinds.add((claim["after"], claim["men"] == 22))
    assert kinds >= {("played", False), ("best", False), ("played", True)}


def test_the_proof_refuses_a_claim_of_more_than_can_be_forced():
    before = Position().play("c3-d4").play("e5xc3")
    entry = {"best": "b2xd4", "claim": {"side": "white", "after": "best", "men": 2, "plies": 9}}
    check_claim(before, entry)
    entry["claim"]["men"] = 3
    with pytest.raises(AssertionError):
        check_claim(before, entry)


def test_a_review_is_english_in_letters_and_outlives_changes_to_its_game():
    position = KNIFE_EDGES[0]
    game = game_from(position, losing_move(position))
    use_numbers(True)
    try:
        reviewed = review(game, nodes=500)
    finally:
        use_numbers(False)
    game.undo()
    (entry,) = reviewed.moves
    assert entry.why.endswith(f"{entry.best} was better.")
    assert reviewed.annotated().end.comment == f"Blunder. {entry.why}"


def test_a_game_with_no_moves_and_likely_slips():
    reviewed = review(Game())
    assert (reviewed.moves, reviewed.accuracy[Color.WHITE]) == ((), None)
    with pytest.raises(TypeError, match="not Position"):
        review(Position())
    with pytest.raises(LascaError, match="from 100 up"):
        review(Game(), nodes=0)
