import pytest

from lasca import Color, Position
from lasca.match.saved import SavedGame
from lasca.match.seats import Seats
from lasca.notation import pdn
from lasca.storage import exports
from lasca.ui.widgets.file_names import file_name
from tests.support import random_game
from tests.ui.fakes import FakeHost, FakeStorage, Player

ANNOTATED = '[White "<b>Ann</b>"]\n[Black "Bo"]\n1. c3-d4! {fine} (1. a3-b4 c5xa3) 1... e5xc3 1-0'


def with_games():
    player = Player()
    for level, loser in (("1", Color.BLACK), ("1", Color.WHITE), ("3", Color.BLACK), ("2", None)):
        record = SavedGame.begin(Seats("here", level), player.host.now())
        record.game.play("c3-d4")
        record.game.play("e5xc3")
        if loser:
            record.game.resign(loser)
        player.context.save(record)
    player.context.go("/games")
    return player


def rows(player):
    return [
        " ".join(" ".join(row.itertext()).split()) for row in player.page.iterfind(".//main//li")
    ]


def imported(text, player=None):
    player = player or Player()
    player.context.go("/games")
    player.click("Import")
    player.submit(text=text)
    player.wait(1)
    return player


def test_an_analysis_with_no_name_is_called_so_once():
    player = Player()
    player.context.go("/analysis")
    player.play("c3-d4")
    player.context.go("/games")
    assert rows(player) == ["Analysis 15 Jan 2027 · 1 move"]


def test_the_list_and_the_score_against_each_level():
    player = with_games()
    assert rows(player)[:2] == [
        "You – Cadet Your move 15 Jan 2027 · 1 move · level 2",
        "You – Corporal Won · By resignation 15 Jan 2027 · 1 move · level 3",
    ]
    assert player.text(".//tbody") == "Recruit, level 1 1 0 1 Corporal, level 3 1 0 0"
    assert player.host.asked_to_keep


@pytest.mark.parametrize(
    ("choices", "found"),
    [
        ({"opponent": "Recruit"}, "Recruit Recruit"),
        ({"opponent": "Bo"}, "Bo"),
        ({"result": "won"}, "Corporal Recruit"),
        ({"result": "white", "kind": "elsewhere"}, "Bo"),
        ({"kind": "computer", "order": "players"}, "Cadet Corporal Recruit Recruit"),
        ({"order": "earliest"}, "Recruit Recruit Corporal Cadet Bo"),
    ],
)
def test_filters_and_orders_last_through_back(choices, found):
    player = imported(ANNOTATED, with_games())
    player.context.go("/games")
    player.click("Filter")
    player.choose(**choices)
    player.back()
    player.app.act("open", player.screen.shown[0].id)
    player.back()
    assert " ".join(row.split()[2] for row in rows(player)) == found


def test_search_finds_words_in_any_order_and_case():
    player = imported(ANNOTATED, with_games())
    player.context.go("/games")
    player.write(words="bo ANN")
    assert [row.split()[0] for row in rows(player)] == ["<b>Ann</b>"]
    player.write(words="nobody")
    player.click("Show all games")
    assert len(rows(player)) == 5


def test_an_unfinished_game_resumes_and_a_finished_one_replays():
    player = with_games()
    unfinished, finished = player.screen.games[:2]
    player.app.act("open", unfinished.id)
    assert player.new_tab().moves == "c3-d4 e5xc3"
    player.context.go("/games")
    player.app.act("open", finished.id)
    assert player.route == f"/analysis/{finished.id}"


def test_details_are_edited_in_place_and_stay_text():
    player = with_games()
    player.click("Options for You – Corporal")
    player.click("Edit the details")
    player.write(White=' <img src="x"> ', Event="Club", Round="3", Date="1911-2-4")
    player.choose(Result="1/2-1/2")
    player.back()
    assert rows(player)[1] == rows(player.reload())[1]
    assert (
        rows(player)[1]
        == '<img src="x"> – Corporal Drawn 4 Feb 1911 · 1 move · level 3 Club · Round 3'
    )


def editing(date):
    player = imported(f'[Event "Cup"] [Date "{date}"] 1. c3-d4 *')
    player.context.go("/games")
    player.click("Options for Cup")
    player.click("Edit the details")
    return player


@pytest.mark.parametrize(
    ("typed", "stored", "complaint"),
    [
        ("24.12.2025", "2025.12.24", ""),
        ("Dec 2025", "2025.12.??", ""),
        ("2025-24-12", "1911.05.06", "is not a date"),
        ("4/2/1911", "1911.05.06", "could be 1911-02-04 or 1911-04-02"),
    ],
)
def test_a_date_typed_key_by_key_is_taken_whole_or_not_at_all(typed, stored, complaint):
    player = editing("1911.05.06")
    for end in range(len(typed) + 1):
        player.write(Date=typed[:end])
    player.click("Done")
    (game,) = player.context.library.summaries()
    assert (game.tags["Date"], complaint in player.notice) == (stored, True)
    assert game.revisions.former == ({} if complaint else {"Date": ["1911.05.06"]})


FINDABLE = """
[Event "Autumn open"] [Date "2024.12.03"] [Round "1"] [White "Jürgen Müller"] [Black "O’Neil"]
1. c3-d4 *
[Event "Кубок"] [Date "9.3.2023"] [Round "3"] [White "Ковалёв"] [Black "Bjørn"] 1. a3-b4 *
[Date "2024.??.??"] [Round "31"] [White "Ann"] [Black "Ben"] 1. e3-d4 *
[Date "31 January 1998"] [White "Ben"] [Black "Ann D'Arcy"] 1. g3-f4 *
"""


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("muller", "Jürgen"),
        ("MÜLL", "Jürgen"),
        ("ковалев", "Ковалёв"),
        ("bjorn", "Ковалёв"),
        ("O'Neil", "Jürgen"),
        ("O’Neil", "Jürgen"),
        ("d’arcy", "Ben"),
        ("Dec 2024", "Jürgen"),
        ("2023-03-09", "Ковалёв"),
        ("Round 3", "Ковалёв"),
        ("Ann – Ben", "Ann"),
        ("ben - ann", "Ben"),
        ("ann", "Ben Ann"),
        ("open muller", "Jürgen"),
        ("unfinished 1998", "Ben"),
    ],
)
def test_search_finds_what_the_row_shows(words, found):
    player = imported(FINDABLE)
    player.click("See my games")
    player.write(words=words)
    assert " ".join(row.split()[0] for row in rows(player)) == found


def test_dates_sort_by_time_even_where_they_were_stored_as_typed():
    player = Player()
    for date in ("9.3.2023", "2024.??.??", "31.01.1998", "2024-12-03", "long ago"):
        saved = SavedGame.begin(Seats("here", "here"), 0)
        saved.game.play("c3-d4")
        saved.game.tags["Date"] = date
        player.context.save(saved)
    player.context.go("/games")
    player.click("Filter")
    player.choose(order="date")
    dates = [row.partition("Unfinished ")[2].partition(" ·")[0] for row in rows(player)]
    assert dates == ["3 Dec 2024", "2024", "9 Mar 2023", "31 Jan 1998", "long ago"]


def test_each_name_in_a_row_has_a_direction_of_its_own():
    player = imported('[White "שרה"] [Black "דן"] [Event "גביע"] [Round "2"] 1. c3-d4 *')
    player.context.go("/games")
    assert "\u2068שרה\u2069 – \u2068דן\u2069" in rows(player)[0]
    assert "\u2068גביע\u2069 · Round 2" in rows(player)[0]


def delete(player, name):
    player.click(f"Options for {name}")
    player.click("Delete")


def test_a_deleted_game_can_be_restored_for_some_days():
    player = with_games()
    before = rows(player)
    delete(player, "You – Cadet")
    player.click("Undo")
    assert rows(player) == before
    for name in ("You – Corporal", "You – Cadet"):
        delete(player, name)
        player.host.time += 7 * 24 * 3600
    player = player.reload()
    player.menu("Recently deleted")
    assert rows(player) == ["You – Cadet Your move 15 Jan 2027 · 1 move · level 2 · 7 days left"]
    player.click("Restore")
    player.click("My games")
    assert rows(player) == [before[0], *before[2:]]
    assert player.context.store.keys("deleted.") == []


def test_games_are_deleted_in_bulk_but_only_those_in_sight():
    player = with_games()
    player.menu("Select games")
    player.click("Select all")
    player.write(words="recruit")
    player.click("Delete")
    assert player.notice == "Deleted 2 games."
    assert len(player.context.library.summaries()) == 2
    player.click("Undo")
    assert len(rows(player)) == 2


def export_all(player):
    player.context.go("/games")
    player.menu("Export all")
    if player.context.dialog:
        player.write(name="Zoë")
        player.click("Export")
    return player.host.downloads.popitem()[1]


def test_an_export_names_the_player_and_repeats_nothing_when_imported():
    player = imported(ANNOTATED, with_games())
    player.context.go("/")
    player.menu("New game")
    player.click("Start")
    exported = export_all(player)
    friend = imported(exported)
    assert "Imported 5 games." in friend.text("dialog")
    friend.click("See my games")
    assert rows(friend)[2].startswith("Zoë – Corporal White won · By resignation")
    assert export_all(friend) == exported
    for importer in (player, friend):
        assert "5 games were already here." in imported(exported, importer).text("dialog")


def test_the_quick_export_is_the_same_as_the_one_that_replays_the_moves():
    library = imported(ANNOTATED, with_games()).context.library
    for game in library.summaries():
        slow = pdn.write(exports.exported(library.open(game.id).game, 'A "b"', game.revisions))
        assert exports.exported_pdn(game, 'A "b"') == slow


def test_an_import_never_overwrites_a_game_that_has_moved_on():
    player = Player.seated("here", "here", moves="c3-d4")
    exported = export_all(player)
    player.context.go("/")
    player.play("e5xc3")
    for _ in range(2):
        imported(exported, player)
        assert [game.plies for game in player.context.library.summaries()] == [2]


def test_importing_the_same_text_again_leaves_the_import_to_be_undone():
    text = ANNOTATED + "\n\n1. a3-b4 *"
    player = imported(text, with_games())
    player.submit(text=text)
    player.wait()
    player.click("Undo the import")
    assert len(rows(player)) == 4


def test_an_import_can_be_undone_later_and_takes_only_its_own_games():
    player = imported(ANNOTATED + "\n\n1. a3-b4 *", with_games())
    player.click("Close")
    player.click("Last import")
    player.click("Undo the import")
    assert len(rows(player)) == 4


def test_the_names_are_shown_and_another_encoding_can_be_named():
    player = Player(route="/games")
    player.app.take_files([("a.pdn", '[White "Ян"]\n1. c3-d4 *'.encode("cp1251"))])
    player.wait()
    assert "Names were read as: ßí" in player.text("dialog")
    player.choose(encoding="cp1251")
    player.wait()
    assert "Names were read as: Ян" in player.text("dialog")
    assert [game.tags["White"] for game in player.context.library.summaries()] == ["Ян"]


def test_a_named_encoding_leaves_the_unicode_files_alone():
    player, text = Player(route="/games"), '[White "{}"]\n1. c3-d4 *'
    files = [("a", text.format("Zoë").encode()), ("b", text.format("Ян").encode("koi8_r"))]
    player.app.take_files(files)
    player.wait()
    player.choose(encoding="koi8_r")
    player.wait()
    assert "Names were read as: Ян If" in player.text("dialog")
    assert [game.tags["White"] for game in player.context.library.summaries()] == ["Ян", "Zoë"]


def test_a_text_with_two_legal_readings_says_so_before_any_game_is_opened():
    player = imported("a3-b4 c5xa3\n\ng3-f4 e5xg3")
    assert player.route == "/games"
    assert "could also be the rest of the game above it" in player.text(".//*[@class='remarks']")


def test_a_refusal_names_the_cause_and_opens_up_to_there():
    player = imported('[Event "A"]\n1. c3-d4 e5xc3 *\n\n[Event "B"]\n1. c3-d4 a5-b4 *')
    said = player.text("dialog")
    assert "Imported 1 game. Could not read 1 game." in said
    assert "Game 2, move 1, Black: Black must capture: e5×c3." in said
    player.click("Open the moves before that")
    assert player.position == Position().play("c3-d4")
    player.context.go("/games")
    player.click("Last import")
    assert player.text("dialog") == said


def test_a_long_import_gives_way_shows_progress_and_can_be_stopped():
    player = Player(route="/games")
    text = "\n".join(pdn.write(random_game(seed, 30)) for seed in range(20))
    player.click("Import")
    player.submit(text=text)
    clock = iter(range(1, 1000))
    player.host.now = lambda: next(clock)
    for _ in range(3):
        player.host.timers.pop().callback()
    assert 0 < float(player.page.find(".//progress").get("value")) < 0.5
    player.click("Stop")
    player.wait()
    stored = len(player.context.library.summaries())
    assert 1 < stored < 10
    assert f"Imported {stored} games." in player.text("dialog")


def test_opening_the_app_reads_the_same_entries_among_many_games():
    class Counting(FakeStorage):
        reads = 0

        def get(self, key):
            self.reads += 1
            return super().get(key)

        def names(self):
            raise AssertionError("start-up must not list the games")

    few = Player.seated("here", "here", moves="c3-d4").host.storage
    entry = next(text for key, text in few.items() if ".game." in key)
    many = few | {f"lasca.game.{n:012x}": entry for n in range(2000)}
    assert len({Player(FakeHost(Counting(s))).host.storage.reads for s in (few, many)}) == 1
    listing = Player(FakeHost(FakeStorage(many)), "/games")
    listing.click("Last page")
    assert "Page 101 of 101 · 2,001 games" in listing.text()


@pytest.mark.parametrize(
    ("event", "name"),
    [("../../x.exe\0", "lasca-x-exe.pdn"), ("Köln: 1/2", "lasca-Köln-1-2.pdn"), ("*", "lasca.pdn")],
)
def test_file_names_hold_only_words(event, name):
    assert file_name({"Event": event}, "pdn") == name


def test_a_game_that_never_began_is_not_listed():
    player = Player.seated("here", "here")
    player.context.go("/games")
    assert rows(player) == []
