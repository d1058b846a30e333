import math

import pytest

from lasca import Position
from lasca.engine import Engine, book_moves
from lasca.engine.book import FILE, Book, book_key, next_choice, pack, shipped_book
from lasca.engine.chances import WIN, winning_chances
from lasca.engine.openings import OPENINGS, opening_of
from tests.support import game_of, random_game

MIRROR = str.maketrans("abcdefg", "gfedcba")


def test_it_is_large_and_light():
    assert len(shipped_book()) >= 25_000
    assert FILE.stat().st_size < 250_000


@pytest.mark.parametrize(
    ("opening", "moves"), [(each, line) for each in OPENINGS for line in each.lines]
)
def test_named_openings_and_their_mirror_images_are_known_and_scored_alike(opening, moves):
    game, image = game_of(moves), game_of(moves.translate(MIRROR))
    assert opening_of(game.end) == opening_of(image.end) == opening
    scored = {str(move): score for move, score in shipped_book().moves(game.position)}
    assert scored.keys() == set(map(str, game.position.legal_moves()))
    assert scored == {
        str(move).translate(MIRROR): score for move, score in shipped_book().moves(image.position)
    }


def test_a_name_lasts_and_comes_only_when_earned():
    assert opening_of(game_of("c3-d4 e5xc3 b2xd4").end) is None
    assert opening_of(game_of("c3-d4 e5xc3 b2xd4 c5-b4 a3xc5 d6xb4").end).id == "berlin"


def test_scores_are_backed_up_along_the_best_line():
    book, position, plies = shipped_book(), Position(), 0
    value = book.moves(position)[0][1]
    while scored := book.moves(position):
        assert scored[0][1] == value * (-1) ** plies
        position, plies = position.play(scored[0][0]), plies + 1
    assert plies >= 10


def test_it_varies_its_choice_within_the_margin():
    position = game_of("c3-d4 e5xc3 b2xd4").position
    scored = shipped_book().moves(position)
    margin = scored[0][1] - scored[-1][1] - 1
    near = {move for move, score in scored if scored[0][1] - score < margin}
    assert {shipped_book().choose(position, margin, seed) for seed in range(1000)} <= near
    assert len({shipped_book().choose(position, margin, seed) for seed in range(100)}) > 1


def test_it_is_silent_later_on():
    assert shipped_book().choose(random_game(0, 50).position, 50, 0) is None


def test_the_three_first_moves_come_with_their_images_and_names():
    assert [
        (str(entry.move), str(entry.mirror), entry.opening and entry.opening.id)
        for entry in book_moves(Position())
    ] == [("c3-b4", "e3-f4", "hague"), ("c3-d4", "e3-d4", None), ("a3-b4", "g3-f4", "wing")]


def test_a_move_that_turns_away_from_an_opening_does_not_get_its_name():
    entries = book_moves(game_of("e3-f4 g5xe3"))
    assert {str(entry.move): entry.opening and entry.opening.name for entry in entries} == {
        "f2xd4": "Hague opening",
        "d2xf4": None,
    }
    assert not any(entry.mirror for entry in entries)
    assert {entry.opening.id for entry in book_moves(game_of("e3-f4 g5xe3 f2xd4"))} == {"hague"}


def test_a_main_line_is_legal_and_ends_where_the_book_does():
    for entry in book_moves(Position()):
        game = game_of(" ".join(map(str, entry.line)))
        assert (game.moves[0], len(game.moves)) == (entry.move, entry.depth)
        assert not book_moves(game)


@pytest.mark.parametrize(("score", "chances"), [(100, 1 / (1 + math.e)), (WIN - 9, 0)])
def test_its_chances_do_not_depend_on_the_unit_of_a_later_network(score, chances):
    position = game_of("c3-b4 a5xc3").position
    after = [next_choice(position, move) for move in position.legal_moves()]
    scores = {book_key(each): -score if each.turn is position.turn else score for each in after}
    found = [
        winning_chances(score) for _, score in Book(pack(scores, {}, scale=100)).moves(position)
    ]
    assert found == pytest.approx([chances] * 2, abs=0.001)


def test_mirror_images_are_one_of_the_engines_lines():
    lines = Engine().analyse(Position(), depth=3, lines=6).lines
    assert sorted(str(line.moves[0]) for line in lines) == ["a3-b4", "c3-b4", "c3-d4"]
