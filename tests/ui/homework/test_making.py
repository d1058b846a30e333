import pytest

from lasca import Position
from lasca.coach.puzzles.collection import puzzles
from lasca.match.seats import Seats
from lasca.notation import pdn
from lasca.text.language import say
from lasca.ui import frame
from lasca.worker import homework as job
from tests.support import random_game
from tests.ui.fakes import Player
from tests.ui.homework.classroom import (
    LONG,
    OPENING,
    SHORT,
    game_of,
    making,
    route_sent_by,
    teaching,
    wrong_move,
)


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr(job, "_NODES", 3000)


def added(teacher):
    teacher.wait()
    teacher.click("Continue")
    return teacher.screen.exercises.assignments


def test_a_sound_answer_is_checked_and_becomes_a_set_with_a_link():
    game = game_of(LONG.position, LONG.solution)
    teacher = making(game, game.end)  # Where an author stands who has just played the answer.
    assert "is checking the answer" in teacher.text("dialog")
    assert not teacher.buttons("Continue")
    teacher.wait()
    assert "finds no other answer that is as good" in teacher.text("dialog")
    teacher.write(task="Win in two.")
    (made,) = added(teacher)
    assert (made.position, made.answers.right) == (LONG.position, (LONG.solution,))
    pupil = Player(route=route_sent_by(teacher))
    assert pupil.position == LONG.position
    assert "Win in two." in pupil.status


def test_a_wrong_answer_is_pointed_out_and_the_right_one_can_be_accepted():
    wrong, right = wrong_move(SHORT), SHORT.solution[0]
    teacher = making(game_of(SHORT.position, [wrong]))
    teacher.wait()
    assert f"Check your answer. The computer finds {say(right)} better" in teacher.text("dialog")
    teacher.choose(**{f"accept 0 {right}": "on"})
    assert added(teacher)[0].answers.right == ((wrong,), (right,))


def test_an_answer_that_throws_away_a_gain_is_pointed_out():
    puzzle = next(each for each in puzzles().values() if each.goal != "win" and each.length == 2)
    teacher = making(game_of(puzzle.position, [puzzle.answers.wrong[0][0]]))
    teacher.wait()
    assert f"finds {say(puzzle.solution[0])} better" in teacher.text("dialog")


def test_a_mirror_image_is_as_good_and_is_accepted_only_if_the_author_says_so():
    teacher = making(OPENING.copy())
    teacher.wait()
    assert "another move as good as 1. c3-d4" in teacher.text("dialog")
    assert [len(each.answers.right) for each in added(teacher)] == [1]
    making(OPENING.copy(), teacher=teacher).wait()
    teacher.choose(**{"accept 0 e3-d4": "on"})
    assert [len(each.answers.right) for each in added(teacher)] == [2], "it replaces the first"
    assert "replaces the exercise" in teacher.notice
    teacher.click("Keep both")
    assert [len(each.answers.right) for each in teacher.screen.exercises.assignments] == [2, 1]
    pupil = Player(route=route_sent_by(teacher))
    pupil.play("e3-d4")
    assert pupil.status == "Solved"


def test_the_authors_own_variations_are_wrong_unless_they_are_marked_good():
    game = pdn.read("1. c3-d4 (1. e3-d4! c5xe3 2. f2xd4) (1. a3-b4 {Edge} c5xa3) e5xc3 2. b2xd4 *")
    answers = added(making(game))[0].answers
    assert [" ".join(map(str, line)) for line in answers.right + answers.wrong] == [
        "c3-d4 e5xc3 b2xd4",
        "e3-d4 c5xe3 f2xd4",
        "a3-b4 c5xa3",
    ]
    assert len(answers.right) == 2


def test_a_stretch_of_a_long_game_is_one_move_until_the_author_chooses_more():
    game = random_game(1, 60)
    line = game.end.line()
    line[10].comment = "The next move wins."
    teacher = making(game, line[10])
    assert teacher.text(".//select[@name='last']/option[@selected]").startswith("6.")
    teacher.choose(last="13")
    (made,) = added(teacher)
    assert (made.position, made.task) == (line[10].position, "")
    assert made.answers.right == (tuple(game.moves[10:13]),)


def test_exercises_of_one_sitting_make_one_set_and_the_next_days_another():
    teacher = making(game_of(SHORT.position, SHORT.solution))
    added(teacher)
    assert len(added(making(game_of(LONG.position, LONG.solution), teacher=teacher))) == 2
    teacher.host.time += 24 * 3600
    assert len(added(making(game_of(LONG.position, LONG.solution), teacher=teacher))) == 1


def test_the_check_gives_no_help_with_a_game_in_progress():
    player = Player.seated("here", "away", moves="c3-d4 e5xc3 b2xd4 a5-b4")
    assert Seats.from_tags(player.screen.match.game.tags).kind == "link"
    game = game_of(Position(), [*player.screen.match.game.moves])
    asked = game.end
    game.play(game.position.legal_moves()[0])
    making(game, asked, player).wait()
    assert "not checked, because you are still playing" in player.text("dialog")
    assert "Accept" not in player.text("dialog")
    assert len(added(player)) == 1


def test_only_the_analysis_board_offers_it_and_only_with_a_move():
    playing, blank = Player.seated("here", "here", moves="c3-d4"), Player(route="/analysis")
    for player in (playing, blank):
        player.menu("Share")
        assert player.buttons("Copy link")
        assert not player.buttons("Share as exercise")


def test_a_set_can_be_named_reordered_and_thinned_with_undo():
    teacher = teaching()
    teacher.write(title='Week "4" <b>')
    teacher.click("Move up")
    teacher.click("Delete")
    assert [each.position for each in teacher.screen.exercises.assignments] == [LONG.position]
    teacher.click("Undo")
    pupil = Player(route=route_sent_by(teacher.reload()))
    assert (pupil.position, pupil.text(".//*[@class='above']/b")) == (
        SHORT.position,
        'Week "4" <b>',
    )
    teacher.click("Delete this set")
    assert "Week" not in teacher.text("main")
    teacher.click("Undo")
    assert len(teacher.screen.exercises.assignments) == 2


def test_a_set_prints_with_its_answers_apart():
    sheet, _, answers = frame.printed(teaching().app).partition('class="answers"')
    assert "Win in two moves." in sheet
    assert "Find the best move." in sheet
    move = say(LONG.solution[0])
    assert (move in sheet, move in answers) == (False, True)


def test_the_puzzles_home_leads_to_the_sets_only_when_there_are_some():
    teacher = teaching()
    teacher.context.go("/puzzles")
    assert teacher.page.find(".//a[@href='#/exercises']") is not None
    assert Player(route="/puzzles").page.find(".//a[@href='#/exercises']") is None
