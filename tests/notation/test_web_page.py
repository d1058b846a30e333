"""The app's own exported page, imported again."""

from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from lasca.notation import pdn
from lasca.publish.html import document
from tests.notation.trees import annotated_games, contents, games_in, only_game
from tests.support import game_of

# The games of a page as it was exported before pages held their PDN.
FROZEN_WITHOUT_PDN = Path(__file__).with_name("page_without_pdn.html")
FROZEN = (
    '<!doctype html>\n<main><article data-node="0" data-pdn="[White &quot;A &amp;lt; B&quot;]\n\n'
    '1. c3-d4 {&lt;b&gt;&nbsp;c} *\n"><h1>A</h1></article></main>'
)


@settings(max_examples=25)
@given(st.lists(annotated_games(), min_size=1, max_size=3))
def test_a_page_gives_back_its_games_exactly(games):
    page = document(games).replace("\n", "\r\n").encode()
    assert list(map(contents, games_in(page))) == list(map(contents, games))


def test_a_note_that_looks_like_a_page_is_only_a_note():
    game = game_of("c3-d4")
    game.end.comment = '<article data-node="0" data-pdn="1. a3-b4 *">'
    for text in (pdn.write(game), document([game])):
        assert contents(only_game(text)) == contents(game)


def test_the_frozen_page():
    game = only_game(FROZEN)
    assert (game.tags, game.end.comment) == ({"White": "A &lt; B"}, "<b>\N{NO-BREAK SPACE}c")


def test_the_frozen_page_that_holds_no_pdn():
    played, study = map(pdn.write_short, games_in(FROZEN_WITHOUT_PDN))
    assert played == (
        '[White "Ada & Co"] [Black "Ben"] [Result "1-0"] [Termination "unstated"]'
        " {Club night · 9 Mar 2024} c3-d4! {The <centre>, not a3-b4.}"
        " ( {Or} a3-b4 c5xa3 {gone} e3-d4 ( c3-d4 $16 ) ) e5xc3 b2xd4 1-0"
    )
    assert study == '[Event "Study"] [FEN "b,,,/,,/,,,/,bW,/,,,/,,/w,,, b"] a7-b6 *'
