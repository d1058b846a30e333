"""Whatever is on a screen that teaches follows a change of language at once."""

from gettext import NullTranslations

import pytest

from lasca.match.seats import Seats
from lasca.text import language
from lasca.text.titles import translated
from tests.coach.review.cases import KNIFE_EDGES, game_from, losing_move
from tests.ui.fakes import Player
from tests.ui.puzzles.solving import miss, opened, play
from tests.ui.review.reviewing import finished, reviewing

EDGE = KNIFE_EDGES[5]


class Marked(NullTranslations):
    def gettext(self, message):
        return f"<{message}>"


def refused_in_a_lesson():
    player = Player(route="/lesson/must-capture")
    player.tap("b2")
    return player


def locked_in_a_lesson():
    player = Player(route="/lesson/must-capture")
    player.play("e3xg5")
    player.tap("b2")
    return player


def locked_in_a_puzzle():
    miss(player := opened()[0])
    player.tap("d4")
    return player


def locked_in_a_streak():
    miss(player := Player(route="/puzzle/run"))
    player.tap("d4")
    return player


def locked_in_a_review():
    player = finished(reviewing(game_from(EDGE, losing_move(EDGE)), Seats("here", "3")))
    player.tap("d4")
    return player


def locked_in_a_shown_line():
    player = locked_in_a_review()
    player.click("Next")
    player.click("Show why")
    player.tap("d4")
    return player


def locked_in_my_mistakes():
    player = locked_in_a_review()
    player.click("My mistakes")
    player.play(str(losing_move(EDGE)))
    player.tap("d4")
    return player


def a_historic_game():
    return Player(route="/historic/lasker-1911")


def a_puzzle_analysed():
    player, puzzle = opened()
    play(player, puzzle.solution)
    player.click("Analyse")
    return player


@pytest.mark.parametrize(
    "reach",
    [
        refused_in_a_lesson,
        locked_in_a_lesson,
        locked_in_a_puzzle,
        locked_in_a_streak,
        locked_in_a_review,
        locked_in_a_shown_line,
        locked_in_my_mistakes,
        a_historic_game,
        a_puzzle_analysed,
    ],
)
def test_the_screen_reads_as_if_it_had_been_reached_in_the_new_language(reach, monkeypatch):
    player = reach()
    assert player.screen.board.refusal or player.route == "/analysis"
    language.use_catalogue(Marked())
    changed = player.text()
    click = Player.click
    monkeypatch.setattr(Player, "click", lambda self, label: click(self, f"<{label}>"))
    assert reach().text() == changed


def test_only_the_apps_own_titles_are_translated():
    language.use_catalogue(Marked())
    assert translated("Puzzle 01b48510") == "<Puzzle 01b48510>"
    assert translated("Lasker’s second example game") == "<Lasker’s second example game>"
    assert [translated(text) for text in ("Puzzle night", "Review", "{x}")] == [
        "Puzzle night",
        "Review",
        "{x}",
    ]
