import json

import pytest

from lasca.storage import backup
from lasca.storage.homework import ExerciseSets, Help
from lasca.text.language import say
from lasca.ui import frame
from tests.ui.fakes import Player
from tests.ui.homework.classroom import LONG, SHORT, route_sent_by, solve, teaching, wrong_move


@pytest.fixture(scope="module")
def link():
    return route_sent_by(teaching())


@pytest.fixture(scope="module")
def file():
    teacher = teaching()
    teacher.click("Save as file")
    return teacher.host.downloads["lasca-Week-3.pdn"]


def efforts(player):
    (exercises,) = ExerciseSets(player.context.store).all()
    return [(each.help, each.is_done) for each in map(exercises.effort, exercises.numbers)]


def imported(player, *files):
    player.app.take_files([(f"{n}.pdn", content) for n, content in enumerate(files)])
    player.wait()
    return player


def test_the_answer_the_notes_and_the_engine_come_only_afterwards(link):
    pupil = Player(route=link)
    for hidden in (say(LONG.solution[0]), "nothing can move", "Too slow", "Analyse", "Notes"):
        assert hidden not in frame.render(pupil.app) + frame.printed(pupil.app)
    solve(pupil, LONG)
    assert pupil.status == "Solved Now nothing can move."
    pupil.click("Notes")
    assert "Now nothing can move." in pupil.text("dialog")
    pupil.click("Close")
    pupil.click("Analyse")
    assert pupil.screen.edited.game.moves == list(LONG.solution)


def test_a_whole_set_gives_a_result_to_send_and_leaves_the_rating_alone(link):
    pupil = Player(route=link)
    pupil.play(str(wrong_move(LONG)))
    assert pupil.status == "That is not the move Too slow."
    pupil.click("Try again")
    solve(pupil, LONG)
    pupil.click("Next exercise")
    solve(pupil, SHORT)
    pupil.click("Your result")
    pupil.write(name="Ann")
    pupil.click("Copy my result")
    assert pupil.host.clipboard == (
        "Ann – Week 3\n1 of 2 solved at the first try.\nExercise 1: Solved after a mistake"
    )
    assert not [key for key in pupil.host.storage if "puzzle" in key]
    assert 'class="answers"' in frame.printed(pupil.app)


def test_a_reload_or_the_link_again_keeps_the_place_and_the_hint(link):
    pupil = Player(route=link)
    pupil.click("Hint")
    pupil.play(str(LONG.solution[0]))  # The reply has yet to be played.
    middle = LONG.position.play(LONG.solution[0]).play(LONG.solution[1])
    assert pupil.new_tab(link).position == middle
    pupil = pupil.reload()
    assert pupil.position == middle
    solve(pupil, LONG, first=2)
    assert pupil.reload().status.startswith("Solved with help")
    assert pupil.new_tab(link).position == SHORT.position


def test_the_solution_in_one_tab_spoils_a_clean_solve_in_another(link):
    pupil = Player(route=link)
    pupil.new_tab(pupil.route).click("Solution")
    solve(pupil, LONG)
    assert efforts(pupil)[0] == (Help.SOLUTION, True)


def test_a_skipped_exercise_is_still_to_do_and_holds_back_the_result(link):
    pupil = Player(route=link)
    pupil.click("Skip")
    pupil.click("Solution")
    pupil.wait()
    pupil.click("All exercises")
    assert "Finished: 1 of 2" in pupil.text("main")
    assert not pupil.buttons("Copy my result")
    assert not frame.printed(pupil.app)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_file_leads_to_the_same_place_as_the_link(link, file, encoding):
    pupil = imported(Player(), file.replace("\n", "\r\n").encode(encoding))
    assert pupil.route == Player(route=link).route
    assert pupil.context.library.summaries() == []


def test_a_set_among_games_is_kept_apart_and_a_pasted_link_opens(link, file):
    pupil = imported(Player(), file.encode(), b"1. c3-d4 e5xc3 *")
    assert (len(pupil.context.library.summaries()), len(efforts(pupil))) == (1, 2)
    pupil = Player(route="/games")
    pupil.app.act("import_games")
    pupil.submit(text=f"For Friday: https://club.example/#{link}. Good luck!")
    assert pupil.position == LONG.position


def test_a_damaged_link_or_file_says_so_and_keeps_nothing(link, file):
    cut = Player(route=link[:-9])
    assert "cut off or altered" in cut.notice
    broken = imported(Player(), file.replace(str(SHORT.solution[0]), "a1-g7").encode())
    assert "Game 2" in broken.notice
    assert not [*ExerciseSets(cut.context.store).all(), *ExerciseSets(broken.context.store).all()]
    assert "not on this device" in Player(route="/exercises/0123456789ab/1").notice


def test_a_backup_joins_the_work_of_two_devices(link):
    phone, laptop = Player(route=link), Player(route=link)
    solve(phone, LONG)
    laptop.click("Hint")
    laptop.click("Skip")
    solve(laptop, SHORT)
    for _twice in range(2):
        imported(laptop, backup.write(phone.context.store, phone.context.library, 1).encode())
        assert efforts(laptop) == [(Help.HINT, True), (Help.NONE, True)]


FROZEN_LINK = (
    "/exercises/X1INnQ9usD3hf6slhdcTQQihEsUJ0lf6JQ3vvnmOJOWNhsBssDDHg2YCaVy3BqbUrQR5QhBGrOWYjbf"
    "D4petfNVu4l2tAmF1zLupVXp1I9EUDOKyfuQrS093aAPpCvFJopUmcCdbOqyrizeW6CuIKymdBQcHd161lzHUnM6xx"
    "AF3KeNG2ZESHGDOjDwgU13WcBqljdaLE5Q1WjgVt66y2HunQu"
)
FROZEN_ENTRY = {
    "version": 1,
    "sets": {
        "0123456789ab": {
            "own": False,
            "updated": 1.0,
            "title": "Неделя 1",
            "exercises": ['[Task "Open."]\n\n1. c3-d4 (1. e3-d4!) e5xc3 2. b2xd4 {Even.} *\n'],
            "efforts": {"1": [1, "c3-d4", False]},
        }
    },
}


def test_the_first_link_and_entry_of_this_format_still_open():
    pupil = Player(route=FROZEN_LINK)
    assert (pupil.status, pupil.screen.exercises.title) == ("White to move Open.", "Неделя 1")
    pupil.host.storage["lasca.exercises"] = json.dumps(FROZEN_ENTRY)
    pupil = pupil.new_tab("/exercises/0123456789ab/1")
    pupil.play("b2xd4")
    assert pupil.status == "Solved with help Even."
