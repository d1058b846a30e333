"""When the storage is full, nothing goes in vain and nothing goes unsaid."""

import pytest

from lasca.notation import pdn
from tests.support import random_game
from tests.ui.fakes import FakeHost, FakeStorage, Player
from tests.ui.games.test_backup import backup_of, restore, used
from tests.ui.games.test_library import delete, imported, rows, with_games


def many(count):
    return "\n".join(pdn.write(random_game(seed, 12)) for seed in range(count))


def full(reviews=3):
    """A full browser, whose deleted game and reviews could make room for a few games."""
    player = with_games()
    delete(player, "You – Cadet")
    player.click("Dismiss")
    for number in range(reviews):
        player.context.store.write(f"review.{number}", {"verdicts": ["x" * 500]})
    player.host.storage.room = used(player.host.storage)
    return player


def as_backup(text):
    return backup_of(imported(text))


@pytest.mark.parametrize("form", [str, as_backup])
def test_what_does_not_fit_removes_nothing(form):
    player = full()
    before = dict(player.host.storage)
    assert restore(player, form(many(20))).endswith("no room in this browser for 20 games.")
    assert player.host.storage == before


def test_what_fits_once_room_is_made_is_stored_and_says_what_went():
    player = full()
    assert restore(player, many(2)) == "Imported 2 games. 2 reviews were removed to make room."
    assert len(player.context.store.keys("deleted.")) == 1
    assert player.notice == ""


def test_a_move_that_needs_room_says_what_went_and_takes_no_more_than_it_needs():
    player = full(reviews=0)
    player.context.store.write("review.0", {})
    player.host.storage.room = float("inf")
    player.context.store.retry()
    player.host.storage.room = used(player.host.storage)
    player.context.store.write("lessons", {"steps": {"x" * 200: 1}})
    assert player.notice == "1 game was removed from Recently deleted to make room."
    assert player.context.store.keys("review.") == ["review.0"]
    player.click("Dismiss")
    assert player.notice == ""


def test_storage_that_takes_no_write_at_all_loses_nothing():
    player = full()
    player.host.storage.room, before = 0, dict(player.host.storage)
    player.context.settings.change(sound="off")
    imported(many(2), player)
    assert player.host.storage == before


def test_a_game_is_deleted_forever_only_after_a_question():
    player = with_games()
    player.host.storage.room = used(player.host.storage) - 1
    delete(player, "You – Cadet")
    assert "Delete 1 game forever?" in player.text("dialog")
    player.click("Cancel")
    assert len(rows(player.reload())) == 4
    delete(player, "You – Cadet")
    player.click("Delete forever")
    assert (len(rows(player.reload())), player.buttons("Undo")) == (3, [])


def test_a_game_goes_on_when_its_deletion_is_cancelled():
    player = Player()
    player.play("c3-d4")
    player.context.go("/games")
    player.host.storage.room = 0
    delete(player, "You – Recruit")
    player.click("Cancel")
    player.context.go("/")
    player.wait()
    assert player.moves == "c3-d4 e5xc3"


def test_the_warning_comes_back_whenever_more_progress_goes_unsaved():
    player = Player(route="/learn")
    player.host.storage.room = 0
    for steps in (1, 2):
        player.context.store.write("lessons", {"steps": {"soldiers": steps}})
        assert "not being saved" in player.notice
        player.click("Dismiss")
        assert player.notice == ""


def test_the_warning_is_not_repeated_at_every_move_of_one_game():
    player = Player.seated("here", "here", moves="c3-d4")
    player.host.storage.room = 0
    player.play("e5xc3")
    player.click("Dismiss")
    player.play("b2xd4")
    assert player.notice == ""


def test_my_games_shows_one_warning_at_a_time(monkeypatch):
    monkeypatch.setattr(FakeHost, "may_lose_storage", True)
    player = with_games()
    warnings = ["may delete", "cannot be read", "not being saved"]

    def shown():
        player.app.storage_changed()
        return [text for text in warnings for _ in range(player.text().count(text))]

    assert shown() == warnings[:1]
    player.host.storage["lasca.game.000000000000"] = "{broken"
    assert shown() == warnings[1:2]
    player.host.storage.room = 0
    player.context.settings.change(sound="off")
    assert shown() == warnings[2:]


def test_restoring_into_a_full_browser_takes_work_in_step_with_the_games():
    class Counting(FakeStorage):
        work = 0

        def get(self, key):
            self.work += 1
            return super().get(key)

        def names(self):
            self.work += len(self)
            return super().names()

    def work(count):
        games = many(2 * count).split("\n\n[")
        storage = Counting(imported("\n\n[".join(games[:count])).host.storage)
        storage.update({f"lasca.review.{n}": '{"version":1}' for n in range(count)})
        storage.room = used(storage)
        backup = as_backup("[" + "\n\n[".join(games[count:]))
        assert "no room" in restore(Player(FakeHost(storage)), backup)
        return storage.work

    assert work(50) < 11 * work(5)
