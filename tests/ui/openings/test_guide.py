"""The guide must stay true under any book, so these tests pin no figure."""

import re

import pytest

from lasca import Game, Move, Position
from lasca.engine import book_moves
from lasca.engine.book import proved_winner, shipped_book
from lasca.text.moves import percent
from lasca.ui.openings import theory
from tests.support import game_of
from tests.ui.fakes import Player


@pytest.fixture
def player():
    return Player(route="/openings")


def lines(element):
    return element.findall(".//*[@data-action='play_through']")


def chances(way):
    """The book's, for the last of the moves."""
    *earlier, last = way.split()
    entries = book_moves(game_of(" ".join(earlier)))
    return next(entry.chances for entry in entries if entry.move == Move.parse(last))


def test_what_it_says_of_the_rules_is_so():
    start = Position()
    pairs = [{entry.move, entry.mirror} for entry in book_moves(start)]
    assert (len(start.legal_moves()), [len(pair) for pair in pairs]) == (6, [2, 2, 2])
    for move in start.legal_moves():
        assert [reply.is_capture for reply in start.play(move).legal_moves()] == [True]


def test_every_figure_in_an_article_is_the_books_for_one_of_its_moves(player):
    sections = player.page.findall(".//section")
    traps = len(theory.Theory.from_book().traps)
    assert [len(section.findall(".//article")) for section in sections] == [3, 3, traps, 0]
    best_first = percent(book_moves(Game())[0].chances)
    for article in player.page.iterfind(".//article"):
        ways = [line.get("data-value").split("|")[0] for line in lines(article)]
        figures = [percent(chances(way)) for way in ways]
        labels = [f"{each}%" if each else "loses by force" for each in figures]
        assert [line[0].text for line in lines(article)] == labels
        figures = list(filter(None, figures))
        said = [int(n) for n in re.findall(r"(\d+)%", "".join(article.find("div").itertext()))]
        assert said in (figures, figures[:1], [*figures, best_first])


def test_a_defence_is_blacks_best_and_a_trap_costs_what_is_claimed():
    firsts, defences, _sample, traps = theory.Theory.from_book()
    for first, (best, _second) in zip(firsts, defences, strict=True):
        assert best.node.ply % 2
        assert best.node.moves() == list(first.entry.line[: best.node.depth])
        assert best.entry.score == max(s for _, s in shipped_book().moves(best.node.position))
    assert [trap.games for trap in traps] == sorted((trap.games for trap in traps), reverse=True)
    for choice, _games in traps:
        assert proved_winner(choice.after) is choice.after.position.turn
        assert choice.best.chances >= 0.15
        assert len(choice.line) >= 6
    assert "c3-d4 e5xc3 d2xb4" in [" ".join(map(str, t.choice.after.moves())) for t in traps]


def test_it_says_what_is_proved_and_how_traps_are_counted(player):
    text = player.text()
    assert "“Loses by force” is proved" in text
    assert f"a book of {len(shipped_book()):,} positions" in text
    assert "no games of people" in text


def test_without_proofs_nothing_is_said_to_lose_by_force(monkeypatch):
    monkeypatch.setattr(shipped_book(), "winners", {})
    player = Player(route="/openings")
    assert not any("by force" in "".join(each.itertext()) for each in player.page.iter("article"))


def test_every_line_plays_through_to_its_end(player):
    player.context.go("/openings")
    for line in lines(player.page):
        way, rest = line.get("data-value").split("|")
        player.app.act("play_through", line.get("data-value"))
        assert player.moves == way
        player.app.key("End")
        assert player.moves == f"{way} {rest}".strip()
        player.back()
        assert player.route == "/openings"
    assert not player.context.library.summaries()


def test_its_moves_follow_the_notation(player):
    player.context.settings.change(notation="numbers")
    assert not re.search("[a-g][1-7]", player.text("main"))
