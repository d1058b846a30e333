"""The exported page as a file. tests/browser/test_publish.py steps through it."""

from html.parser import HTMLParser

from lasca import Game
from lasca.publish.html import document, frame
from tests.support import game_of, random_game

HOSTILE = "</script></title></select><img src=x onerror=alert(1)>\"'&amp;<!--"


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.elements, self.texts = [], []
        self.feed(text)

    def handle_starttag(self, name, attributes):
        self.elements.append((name, dict(attributes)))

    def handle_data(self, text):
        self.texts.append(text)


def written_all_over(text):
    game = game_of("c3-d4")
    game.tags = dict.fromkeys(["White", "Black", "Event", "Site", "Date", "Round"], text)
    game.root.play(game.start.find_move("e3-d4"))
    for node in game.root.tree():
        node.comment = node.lead_in = text
    return game


def test_users_text_stays_text():
    for count in (1, 2):
        page, tame = (Page(document([written_all_over(text)] * count)) for text in (HOSTILE, "x"))
        for _, attributes in page.elements + tame.elements:
            attributes.pop("data-pdn", None)
        assert page.elements == tame.elements
        assert page.texts.count(HOSTILE) == 6 * count


def event(name, *results):
    games = []
    for round_, (white, black, moves) in enumerate(results, 1):
        games.append(game_of(moves))
        games[-1].tags = {"Event": name, "Round": str(round_), "White": white, "Black": black}
        games[-1].resign("black")
    return games


def test_an_event_has_its_table_whose_results_open_the_games():
    games = event("Cup", ("Ann", "Ben", ""), ("Cy", "Ann", "c3-d4"), ("Cy", "Ben", "a3-b4"))
    page = Page(document(games))
    assert "|1|Cy|2|1|1|1|2|Ann|1|0|0|1|3|Ben|0|0|" in "|".join(page.texts)
    values = [(name, each["value"]) for name, each in page.elements if "value" in each]
    assert [value for name, value in values if name == "option"] == ["", "1", "2"]
    assert [value for name, value in values if name == "button"] == ["1", "2", "1", "2"]


def test_one_game_or_games_of_no_event_have_no_table():
    twice = [("Ann", "Ben", "c3-d4"), ("Ben", "Ann", "")]
    for games in (event("Cup", twice[0]), event("", *twice)):
        assert "<table" not in document(games)


def test_names_stay_text_in_a_table():
    page, tame = (
        Page(document(event(text, (text, "Ben", "c3-d4"), ("Cy", text, ""))))
        for text in (HOSTILE, "x")
    )
    assert [name for name, _ in page.elements] == [name for name, _ in tame.elements]
    assert HOSTILE in page.texts


def test_a_notebook_gets_the_same_page_in_a_sandbox():
    game = written_all_over(HOSTILE)
    ((name, attributes),) = Page(frame(game)).elements
    assert (name, attributes["sandbox"]) == ("iframe", "allow-scripts")
    assert attributes["srcdoc"] == document([game])


def test_it_refers_to_nothing_outside_itself():
    elements = Page(document([random_game(1), Game()])).elements
    ids = {f"#{attributes['id']}" for _, attributes in elements if "id" in attributes}
    assert {attributes.get(name) for _, attributes in elements for name in ("href", "src")} <= {
        None,
        *ids,
    }


def test_a_long_game_with_a_note_on_every_move_is_under_100_kb():
    games = (random_game(seed, 120) for seed in range(99))
    game = next(game for game in games if len(game.moves) == 120)
    for node in game.root.tree():
        node.comment = "A note of ordinary length, which says what the move was played for."
    assert len(document([game]).encode()) < 100_000
