import random

import pytest

from lasca.tournament import names
from lasca.tournament.pairings import Pairing
from lasca.tournament.plan import filled
from lasca.tournament.score_sheet import ScoreSheet
from lasca.tournament.table import cross_table, cross_tables


def sheet(white, black, result, round_="", plies=0, **tags):
    tags = {"Event": "Cup", "White": white, "Black": black, "Round": round_} | tags
    return ScoreSheet("", tags, result, plies, f"after {plies}")


def standings(table):
    return [(each.place, each.name, each.points, each.tiebreak) for each in table.players]


def test_points_and_then_sonneborn_berger_in_any_order_of_games():
    sheets = [
        *(sheet("Ann", "Ben", "0-1"), sheet("Ann", "Cy", "1-0"), sheet("Di", "Ann", "0-1")),
        *(sheet("Ben", "Cy", "1/2-1/2"), sheet("Ben", "Di", "1/2-1/2"), sheet("Cy", "Di", "1-0")),
    ]
    for seed in range(5):
        random.Random(seed).shuffle(sheets)
        assert standings(cross_table("Cup", sheets)) == [
            (1, "Ben", 2, 2 + 1.5 / 2 + 0.5 / 2),
            (2, "Ann", 2, 1.5 + 0.5),
            (3, "Cy", 1.5, 0.5 + 2 / 2),
            (4, "Di", 0.5, 2 / 2),
        ]


def test_level_players_share_a_place_and_entrants_are_listed_before_they_play():
    table = cross_table("Cup", [sheet("ben", "Ann", "1/2-1/2")], ["Zoë", "Ben", "Ann"])
    assert standings(table) == [(1, "Ben", 0.5, 0.25), (1, "Ann", 0.5, 0.25), (3, "Zoë", 0, 0)]


@pytest.mark.parametrize(
    "spellings",
    [
        ["René Müller", "RENE MULLER", " rene\u00a0 mu\u0308ller", "ReneMuller"],
        ["Søren Łuk", "soren luk"],
        ["Weiß", "WEISS"],
        ["Королёв", "королев"],
        ["O’Neil", "o'neil"],
    ],
)
def test_spellings_of_one_name(spellings):
    sheets = [sheet(name, f"P{at}", "1-0") for at, name in enumerate(reversed(spellings))]
    assert standings(cross_table("Cup", sheets))[0] == (1, spellings[0], len(spellings), 0)


def test_different_names_stay_apart():
    assert len(set(map(names.key, ["Ann", "Anna", "Ann B.", "Ann 2", "李", "王", "कि", "का"]))) == 8


@pytest.mark.parametrize(
    ("counted", "copy"),
    [
        (sheet("Ann", "Ben", "1-0", "1", 30), sheet("ANN", "ben", "1-0", "01", 30)),
        (sheet("Ann", "Ben", "1-0", "", 30), sheet("Ann", "Ben", "1-0", "?", 30)),
        (sheet("Ann", "Ben", "1-0", "1", 30), sheet("Ann", "Ben", "1-0", "", 30)),
        (sheet("Ann", "Ben", "1-0", "", 30), sheet("Ann", "Ben", "1-0", "1")),
        (sheet("Ann", "Ben", "1-0", "1.2", 30), sheet("Ann", "Ben", "0-1", "1")),
        (sheet("Ann", "Ben", "1-0", "1", 30), sheet("Ann", "Ben", "*", "1", 12)),
        (sheet("Ann", "Ben", "1-0", "1", 30), sheet("Ann", "Ben", "1-0", "2", 30)),
        (sheet("Ann", "Ben", "1-0"), sheet("Ann", "Ben", "1-0")),
    ],
)
def test_a_doubled_game_counts_once(counted, copy):
    for sheets in ([counted, copy], [copy, counted]):
        table = cross_table("Cup", sheets)
        assert (len(table.doubled), table.players[0].points, table.players[1].points) == (1, 1, 0)
        assert table.sheets[0].plies == counted.plies


@pytest.mark.parametrize(
    "other",
    [
        sheet("Ben", "Ann", "0-1", "1", 9),
        sheet("Ann", "Ben", "1-0", "3", 9),
        sheet("Ann", "Ben", "1-0", "1", 41),
        sheet("Ann", "Ben", "1-0", "", 9, Date="2024.01.02"),
    ],
)
def test_another_game_of_the_same_players_counts(other):
    table = cross_table("Cup", [sheet("Ann", "Ben", "1-0", "1", 9, Date="2024.01.01"), other])
    assert (table.doubled, table.players[0].points) == ([], 2)


def test_entrants_meet_only_as_often_as_planned():
    typed, played = sheet("Ann", "Ben", "1-0", "1"), sheet("Ben", "Ann", "0-1", "", 30)
    assert cross_table("Cup", [typed, played], ["Ann", "Ben"], 1).doubled == [(typed, played)]
    assert cross_table("Cup", [typed, played], ["Ann", "Ben"], 2).doubled == []


def test_games_that_cannot_count_are_set_apart():
    sheets = [sheet("Ann", "Ben", "*"), sheet("Ann", "?", "1-0"), sheet("Ann", "ann", "1-0")]
    table = cross_table("Cup", sheets)
    assert (table.unfinished, table.nameless) == (sheets[:1], sheets[1:])
    assert [player.points for player in table.players] == [0, 0]


def test_each_event_has_its_own_table():
    events = ["Köln Cup", "", "koln  cup", "Open", "?"]
    tables = cross_tables(sheet("A", "B", "1-0", str(n), Event=e) for n, e in enumerate(events, 1))
    assert [(each.event, len(each.sheets)) for each in tables] == [
        ("Köln Cup", 2),
        ("", 2),
        ("Open", 1),
    ]


def test_a_game_fills_the_pairing_that_it_fits_best():
    first, second = Pairing(1, "Ann", "Ben"), Pairing(4, "Ben", "Ann")
    late, early = sheet("Ann", "Ben", "1-0"), sheet("ann", "ben", "1-0", "1")
    assert filled([first, second], [late]) == {first: late, second: None}
    assert filled([first, second], [late, early]) == {first: early, second: late}
