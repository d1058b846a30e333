import pytest

from lasca.coach.review.judge import Judge
from lasca.storage import digests, reviews
from lasca.storage.store import REVIEW
from lasca.ui.progress import background
from lasca.ui.progress.background import BackgroundReviews
from tests.support import random_game
from tests.ui.fakes import Player
from tests.ui.progress.histories import add_game, made_up_review


@pytest.fixture(autouse=True)
def few_games_and_a_shallow_search(monkeypatch):
    monkeypatch.setattr(Judge.__init__, "__defaults__", (200,))
    monkeypatch.setattr(background, "LATEST", 2)
    monkeypatch.setattr(background, "WHOLE", 1)


class Tab:
    """A player whose page tells the background after every event, as the browser's does."""

    def __init__(self, route, games=3, plies=6):
        self.player, self.is_visible = Player(), True
        self.games = [add_game(self.player, random_game(seed, plies)) for seed in range(games)]
        self.context, self.store = self.player.context, self.player.context.store
        self.background = BackgroundReviews(self.context)
        self.context.go(route)

    def wait(self, seconds, until=lambda: False):
        for _ in range(int(100 * seconds)):
            self.background.follow(self.player.screen.is_at_rest and self.is_visible)
            if until():
                return
            self.player.wait(0.01)

    def having(self, kind):
        return [self.store.text(kind + game.id) is not None for game in self.games]


def test_the_latest_games_are_reviewed_anywhere_at_rest_and_all_of_them_on_progress():
    tab = Tab("/learn")
    tab.wait(4)
    assert not tab.player.host.workers[0].received
    tab.wait(20)
    assert tab.having(digests.DIGEST) == [False, True, True]
    assert tab.having(REVIEW) == [False, False, True]
    tab.context.go("/progress")
    assert "Games reviewed: 2 of 3." in tab.player.text()
    tab.wait(20)
    assert "You have finished 3 games." in tab.player.text()
    assert tab.having(REVIEW) == [False, False, True]
    assert tab.player.new_tab(f"/review/{tab.games[2].id}").status.startswith("Review complete")


@pytest.mark.parametrize("interruption", ["hidden", "a puzzle", "a dialog", "a move"])
def test_it_stops_at_once_and_goes_on_later(interruption):
    tab = Tab("/", games=1, plies=24)
    tab.wait(10, until=lambda: tab.context.worker.jobs)
    assert tab.context.worker.jobs == 1
    {
        "hidden": lambda: setattr(tab, "is_visible", False),
        "a puzzle": lambda: tab.context.go("/puzzle"),
        "a dialog": lambda: tab.player.app.act("settings"),
        "a move": lambda: tab.player.play("c3-d4"),
    }[interruption]()
    tab.wait(0.01)
    assert "cancel" in tab.player.host.workers[0].received[-1]
    tab.wait(20)
    assert (tab.having(digests.DIGEST), tab.context.worker.jobs) == ([False], 0)
    tab.is_visible = True
    tab.context.go("/games")
    tab.wait(60, until=lambda: all(tab.having(digests.DIGEST)))
    assert "% accurate" in tab.player.text()


def test_a_review_from_before_digests_needs_no_search():
    tab = Tab("/progress", games=1)
    reviews.keep(tab.store, tab.games[0], made_up_review(tab.games[0].game, {}))
    tab.wait(1)
    assert tab.having(digests.DIGEST) == [True]
    assert not tab.player.host.workers[0].received


def test_with_no_room_it_gives_up_and_warns_of_nothing():
    tab = Tab("/progress")
    tab.player.host.storage.room = sum(map(len, tab.player.host.storage.values()))
    tab.wait(30)
    assert len([text for text in tab.player.host.workers[0].received if "fen" in text]) == 1
    assert not tab.store.unsaved
    assert "full" not in tab.player.notice


def test_other_peoples_games_and_unfinished_ones_are_left_alone():
    tab = Tab("/progress", games=1)
    tab.games[0].game.declared = None
    tab.context.save(tab.games[0])
    add_game(tab.player, random_game(1, 6), seats=None, White="Ada", Black="Bo")
    tab.wait(10)
    assert not tab.player.host.workers[0].received
