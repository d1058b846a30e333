import pytest

from lasca import Position
from lasca.coach.lessons.course import LESSONS, RULES
from lasca.coach.puzzles.answers import along
from lasca.text.language import say
from tests.ui.fakes import FakeHost, FakeStorage, Player


def play(player, moves):
    for move in moves:
        player.play(str(move))
        player.wait()


def finish(player, lesson):
    for step in lesson.steps:
        play(player, step.answers.right[0][::2])
        assert player.status.startswith(str(step.praise))
        player.click(player.screen.next_label)


def test_a_newcomer_goes_through_the_rules_to_a_first_game():
    player = Player(route="/lesson")
    player.context.settings.change(level="7", color="black", clock="custom")
    for lesson in RULES:
        assert player.route == f"/lesson/{lesson.id}"
        finish(player, lesson)
    assert (player.route, player.position) == ("/", Position())
    assert "level 1" in player.text()
    assert player.status.startswith("Your move")
    assert "TimeControl" not in player.screen.match.game.tags
    assert player.new_tab("/lesson").route == "/lesson/sacrifice"


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_every_move_of_every_step_is_answered_on_the_board(lesson):
    player = Player(route=f"/lesson/{lesson.id}")
    for step in lesson.steps:
        for line in step.answers.right:
            if player.buttons("Replay"):
                player.click("Replay")
            positions = along(step.position, line)
            for ply in range(0, len(line), 2):
                played, turn = line[:ply], step.turn(line[:ply])
                for move in set(positions[ply].legal_moves()) - set(
                    step.answers.next_moves(played)
                ):
                    tried = (*played, move)
                    play(player, [move])
                    assert player.status == f"Not quite {say(step.why_not(tried))}"
                    assert player.position == along(step.position, step.answers.rebuttal(tried))[-1]
                    player.click("Try again")
                assert player.status == f"{turn.ask} {say(turn.say)}"
                play(player, [line[ply]])
            assert player.position == positions[-1]
            assert player.status == f"{step.praise} {say(step.moral)}"
        player.click(player.screen.next_label)
    assert player.route != f"/lesson/{lesson.id}"


def test_a_move_against_the_rules_is_told_why():
    player = Player(route="/lesson/must-capture")
    player.tap("c1")
    assert player.status == "No choice You must capture. Jump with a man that has a red ring."
    player.tap("d2")
    assert player.status == "No choice You must capture. Jump with a man that has a red ring."


def test_a_tap_after_the_end_is_refused_and_the_moral_stays():
    player = Player(route="/lesson/must-capture")
    play(player, ["e3xg5"])
    player.tap("g5", "f6")
    assert player.status.startswith("You have finished this one If you cannot move")


def test_lessons_follow_laskers_numbers():
    player = Player(route="/lesson/openings")
    player.context.settings.change(notation="numbers")
    assert "at the side: 9-12." in player.status
    player.click("Hint")
    assert player.status.endswith("Step from 9 to 12.")
    player.context.settings.change(notation="letters")


def test_progress_that_the_browser_refuses_is_said_not_to_be_saved():
    player = Player(route="/lesson/soldiers")
    player.host.storage.room = 0
    assert not player.notice
    play(player, ["d2-c3"])
    assert "not being saved" in player.notice


def test_a_hint_is_first_words_and_then_an_arrow():
    player = Player(route="/lesson/sacrifice")
    player.click("Hint")
    assert "Where would the soldier on a5 land" in player.status
    assert player.page.find(".//*[@class='arrow']") is None
    player.click("Show the move")
    assert "a3-b4" in player.status
    assert player.page.find(".//*[@class='arrow']") is not None
    play(player, ["a3-b4"])
    assert player.buttons("Hint")


def test_trying_again_or_leaving_stops_the_moves_being_shown():
    player = Player(route="/lesson/sacrifice")
    start = player.position
    player.play("b2-c3")
    player.tap("a3")
    assert player.status.startswith("Press “Try again” first Black does not have")
    player.click("Try again")
    player.wait()
    assert player.position == start
    player = Player(route="/lesson/soldiers")
    player.play("d2-c3")
    player.context.go("/learn")
    player.wait()
    assert "lasca.lessons" not in player.host.storage


def test_an_earlier_step_can_be_seen_again():
    player = Player(route="/lesson/soldiers")
    assert not player.buttons("Previous")
    play(player, ["d2-e3"])
    player.click("Next step")
    player.click("Previous")
    assert player.status.startswith("Make a move")


def test_next_does_not_skip_an_unsolved_step():
    player = Player(route="/lesson/soldiers")
    player.app.key("n")
    assert player.status.startswith("Make a move")


def test_progress_is_kept_and_replaying_loses_none():
    player = Player(route="/lesson/officers")
    other = player.new_tab("/lesson/soldiers")
    play(player, ["d6-c7"])
    finish(other, LESSONS["soldiers"])
    assert player.reload().status.startswith("Jump to the last row")
    again = player.new_tab("/lesson/soldiers")
    play(again, ["d2-c3"])
    hub = player.new_tab("/learn")
    assert hub.page.find(".//a[@href='#/lesson/soldiers']/*[@aria-label='Finished']") is not None
    assert hub.text(".//a[@href='#/lesson/officers']").endswith("1 of 3")
    assert hub.text(".//a[@href='#/lesson']") == "Continue"


def test_progress_as_first_stored_is_still_read():
    stored = FakeStorage({"lasca.lessons": '{"version":1,"steps":{"soldiers":2,"must-capture":1}}'})
    assert Player(FakeHost(stored), "/lesson").status.startswith("Make Black capture")


def test_damaged_progress_is_set_aside():
    damaged = '{"version":1,"steps":{"soldiers":"two"}}'
    player = Player(FakeHost(FakeStorage({"lasca.lessons": damaged})), "/lesson")
    play(player, ["d2-c3"])
    assert damaged in player.host.storage.values()
    assert player.reload().status.startswith("Take a prisoner")


@pytest.mark.parametrize("route", ["/lesson/chess", "/historic/../rules"])
def test_an_unknown_address_leads_to_the_list(route):
    player = Player(route=route)
    assert player.route == "/learn"
    assert player.notice.startswith("There is no such")


def test_a_historic_game_opens_for_study_with_its_credit():
    player = Player(route="/historic/moscow-1996")
    assert player.route == "/analysis"
    assert "Roschtschin" in player.text()
    assert "playlaska" in player.text()


def test_a_newcomer_sees_the_rules_before_the_guides():
    text = Player(route="/learn").text()
    assert text.index("The rules") < text.index("Openings") < text.index("Strategy")
