"""Headings and results in every language that the app speaks."""

import pytest

from lasca import Color, Outcome, Position, Termination
from lasca.text import game as words
from lasca.text.language import say
from tests.notation.trees import games_in, main_line, only_game
from tests.text.test_catalogues import CODES, use

MOVES = "1. a3-b4 c5xa3 2. e3-d4 g5-f4"
LINE = "a3-b4 c5xa3 e3-d4 g5-f4"
HEADINGS = [
    ("White", "Black", "Event", "Site", "Date", "Round", "Result", "Moves", "No."),
    ("Weiß", "Schwarz", "Turnier", "Ort", "Datum", "Runde", "Ergebnis", "Züge", "Zug"),
    ("WEISS", "SCHWARZ", "Veranstaltung", "Spielort", "DATUM", "runde", "Resultat", "PDN", "Nr."),
    ("Wit", "Zwart", "Toernooi", "Plaats", "Datum", "Ronde", "Uitslag", "Zetten", "Zet"),
    ("Белые", "Чёрные", "Турнир", "Место", "Дата", "Тур", "Результат", "Ходы", "№"),
    ("белые", "черные", "Соревнование", "МЕСТО", "дата", "Раунд", "Итог", "Запись", "Ход"),
]
DETAILS = {"White": "Ada", "Black": "Ben", "Event": "Cup", "Site": "Ulm", "Date": "2024.03.09"}
DETAILS |= {"Round": "3"}
CELLS = [*DETAILS.values(), "0-1"]


@pytest.mark.parametrize("headings", HEADINGS)
@pytest.mark.parametrize("form", ["lines", "rows", "columns"])
def test_headings(headings, form):
    white, black, *_, number = headings
    above = "".join(f"{name}: {cell}\n" for name, cell in zip(headings, CELLS, strict=False))
    text = {
        "lines": f"{above}\n{MOVES}\n\n" * 2,
        "rows": ";".join(headings[:-1]) + f"\n{';'.join(CELLS)};{MOVES}" * 2,
        "columns": f"{above}\n{number},{black},{white}\n1,c5xa3,a3-b4\n2,g5-f4,e3-d4\n\n" * 2,
    }[form]
    found = [(g.tags, g.outcome.result, main_line(g), g.root.comment) for g in games_in(text)]
    assert found == [(DETAILS, "0-1", LINE, "")] * 2


ENDINGS = {
    Outcome(Termination.RESIGNATION, Color.BLACK): [
        *("Weiß gibt auf", "gab auf", "aufgegeben", "Schwarz gewinnt durch Aufgabe"),
        *("Wit geeft op", "opgegeven", "Белые сдались", "сдался", "White gives up"),
    ],
    Outcome(Termination.RESIGNATION, Color.WHITE): ["Zwart gaf het op", "Черные сдаются"],
    Outcome(Termination.UNSTATED, Color.WHITE): [
        *("Sieg für Weiß", "Schwarz verliert", "Wit heeft gewonnen", "Zwart verloor"),
        *("Белые выиграли", "Выиграли белые", "Чёрные проиграли", "Black lost"),
    ],
    Outcome(Termination.TIME, Color.BLACK): ["Black wins on time", "Weiß verliert auf Zeit"],
    Outcome(Termination.UNSTATED): ["Remis", "unentschieden", "Gelijkspel", "ничья"],
    Outcome(Termination.AGREEMENT): ["Remis vereinbart", "Ничья по соглашению"],
}


@pytest.mark.parametrize("space", [" ", "\n", "\n\n"])
@pytest.mark.parametrize(
    ("text", "outcome"), [(text, outcome) for outcome, texts in ENDINGS.items() for text in texts]
)
def test_results(text, outcome, space):
    for typed in (text, text.replace(" ", "\N{NO-BREAK SPACE}")):
        game = only_game(f"{MOVES}{space}{typed}.")
        assert (game.declared, game.tags, game.end.comment) == (outcome, {}, "")


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("side", Color)
def test_what_the_app_says_is_understood(code, side):
    use(code)
    won, drawn = (Outcome(Termination.UNSTATED, winner) for winner in (side, None))
    said = {outcome: words.result(outcome) for outcome in (won, drawn)}
    for why in (Termination.RESIGNATION, Termination.TIME):
        said[Outcome(why, side)] = words.reason(Outcome(why, side))
    for outcome, text in said.items():
        assert only_game(f"{MOVES}\n{text}").declared == outcome
    assert only_game(f"{say(side)}: Ada\n{MOVES}").tags == {str(side): "Ada"}
    for form in ("{}\na1w g7b", "a1w g7b\n{}"):
        start = only_game(form.format(words.to_move(side))).start
        assert start == Position({"a1": "w", "g7": "b"}, side)


@pytest.mark.parametrize("remark", ["Remis wäre gerecht.", "Wit staat beter.", "Ничья близка."])
def test_a_remark_that_begins_like_a_result_is_a_remark(remark):
    game = only_game(f"1. a3-b4 c5xa3\n{remark}\n2. e3-d4")
    assert (game.outcome, game.end.parent.comment) == (None, remark)
