from lasca.engine import book_moves
from lasca.engine.book import book_fen
from lasca.engine.level_openings import level_openings
from tests.support import game_of


def test_a_hundred_different_openings_are_level_by_todays_book():
    games = [game_of(" ".join(map(str, line))) for line in level_openings()]
    assert len({book_fen(game.position) for game in games}) == len(games) >= 100
    for game in games:
        best = book_moves(game)[0]
        assert 0.4 <= best.chances <= 0.6
        assert not best.move.is_capture
