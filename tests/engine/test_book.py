import pytest

from lasca import Position
from lasca.engine.book import FILE, shipped_book
from lasca.engine.openings import NAMED, opening_name
from tests.support import game_of, random_game

MIRROR = str.maketrans("abcdefg", "gfedcba")


def test_it_is_large_and_light():
    assert len(shipped_book()) >= 5000
    assert FILE.stat().st_size < 100_000


@pytest.mark.parametrize(("name", "moves"), NAMED)
def test_named_openings_and_their_mirror_images_are_known_and_scored_alike(name, moves):
    game, image = game_of(moves), game_of(moves.translate(MIRROR))
    assert opening_name(game.end) == opening_name(image.end) == name
    scored = {str(move): score for move, score in shipped_book().moves(game.position)}
    assert scored.keys() == set(map(str, game.position.legal_moves()))
    assert scored == {
        str(move).translate(MIRROR): score for move, score in shipped_book().moves(image.position)
    }


def test_a_name_lasts_and_comes_only_when_earned():
    assert opening_name(game_of("c3-d4 e5xc3 b2xd4").end) is None
    assert opening_name(game_of("c3-d4 e5xc3 b2xd4 c5-b4 a3xc5 d6xb4").end) == "Berlin defence"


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
    near = {move for move, score in scored if scored[0][1] - score <= margin}
    assert {shipped_book().choose(position, margin, seed) for seed in range(1000)} <= near
    assert len({shipped_book().choose(position, margin, seed) for seed in range(100)}) > 1


def test_it_is_silent_later_on():
    assert shipped_book().choose(random_game(0, 50).position, 50, 0) is None
