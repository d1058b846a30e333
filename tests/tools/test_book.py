from lasca import Position
from lasca.engine.book import Book
from tools.book import Builder


def build(searched):
    builder = Builder(300, searched)
    while len(builder.entries) < 150:
        builder.grow()
    return builder


def test_every_expanded_position_is_worth_its_best_move():
    builder = build({})
    book = Book(builder.packed())
    assert len(book.moves(Position())) == 6
    for entry in builder.entries.values():
        if entry.successors:
            assert book.moves(entry.position)[0][1] == entry.score


def test_a_resumed_run_makes_the_same_book():
    searched = {}
    whole = build(searched).packed()
    assert build(dict(list(searched.items())[:70])).packed() == whole
