"""Games, links and a backup that the first release wrote, frozen in stored/version-1.json.

Anna invited Boris. He has offered a draw and played g5-f4, and no relay has taken that move.
"""

import json
from pathlib import Path

import pytest

from lasca.online import codes, stored
from lasca.rules.board import Color
from tests.online.world import OPENING, Device, OnlineHost, public_key
from tests.ui.fakes import FakeStorage

FROZEN = json.loads((Path(__file__).parent / "stored/version-1.json").read_text())
LINKS = FROZEN["links"]
for secret in FROZEN["secrets"]:
    public_key(secret)  # The make-believe signatures can be checked only for keys that were seen.


def upgraded(world, who):
    storage = FakeStorage(FROZEN["storage"][who])
    (game_id,) = [key.removeprefix("lasca.game.") for key in storage if ".game." in key]
    device = Device(OnlineHost(world, 60, storage), f"/game/{game_id}")
    device.wait(2)
    return device


def test_a_game_in_progress_goes_on_once_both_have_the_new_site(world):
    anna, boris, clara = (upgraded(world, who) for who in ("inviter", "guest", "onlooker"))
    assert anna.moves == clara.moves == f"{OPENING} g5-f4"
    assert "Boris offers a draw" in anna.status
    anna.move("e3xg5")
    assert boris.moves == clara.moves == f"{OPENING} g5-f4 e3xg5"
    assert "new Lasca" not in anna.status
    assert FROZEN["secrets"][1] not in json.dumps(anna.host.storage)
    world.rematch(anna, boris)
    boris.move("a3-b4")
    assert anna.moves == clara.moves == "a3-b4"


def test_no_win_on_time_is_claimed_from_a_friend_who_still_has_the_old_site(world):
    dora, game = upgraded(world, "waiting inviter"), FROZEN["storage"]["waiting inviter"]
    key = f"lasca.game.{dora.match.saved.id}"
    dora.shut()
    entry = json.loads(game[key])
    entry["exchange"]["friend_has"] = 1
    entry["exchange"]["view"]["steps"] = [["move", "w", "c3-d4", 3000]]
    entry["exchange"]["view"]["white"] |= {"joined": 5, "name": "Emil"}
    dora.host.storage[key] = json.dumps(entry)
    dora = dora.reload()
    dora.move("e5xc3")
    world.wait(600)
    assert (dora.moves, dora.match.game.outcome) == ("c3-d4 e5xc3", None)
    assert "opens it with the new Lasca" in dora.status


def test_a_link_with_a_move_still_carries_it(world):
    world.stop()
    anna = upgraded(world, "inviter")
    assert anna.moves == OPENING
    anna.open(LINKS["move"])
    assert anna.moves == f"{OPENING} g5-f4"


@pytest.mark.parametrize(("link", "side"), [("invitation", None), ("watch", None), ("seat", "w")])
def test_a_link_opens_its_game_and_its_secret_is_not_used(world, link, side):
    anna, _boris = upgraded(world, "inviter"), upgraded(world, "guest")
    device = world.join(LINKS[link])
    assert (device.moves, device.match.moves_here) == (f"{OPENING} g5-f4", False)
    assert not any(secret in json.dumps(device.host.storage) for secret in FROZEN["secrets"])
    assert device.online.side is (side and Color(side))
    if side:
        anna.click("Decline")
        anna.click("Let it in")
        world.wait(1)
        assert device.match.moves_here


def test_an_invitation_that_nobody_had_used_seats_a_new_key(world):
    dora = upgraded(world, "waiting inviter")
    assert "Invite a friend" in dora.status
    emil = world.join(LINKS["unused invitation"], "Emil")
    emil.move("c3-d4")
    assert (dora.moves, dora.match.saved.name(Color.WHITE)) == ("c3-d4", "Emil")
    assert dora.match.game.tags["TimeControl"] == "300+3"


def test_a_backup_restores_the_seat_as_it_did(world):
    boris, anna = upgraded(world, "guest"), world.device()
    anna.app.take_files([("backup.json", FROZEN["backup"].encode())])
    anna.wait(2)
    anna.context.go(f"/game/{boris.match.saved.id}")
    anna.wait(2)
    anna.move("e3xg5")
    assert boris.moves == f"{OPENING} g5-f4 e3xg5"


@pytest.mark.parametrize("who", ["inviter", "guest"])
def test_a_new_backup_of_a_game_that_was_never_opened_again_holds_no_secret(world, who):
    ((key, text),) = [each for each in FROZEN["storage"][who].items() if ".game." in each[0]]
    for entry in (text, text[:-5]):
        assert '"T1' not in stored.without_secrets(entry)
    stripped = stored.without_secrets(text)
    ticket = codes.contents(json.loads(stripped)["exchange"]["ticket"]).hex()
    assert not any(secret in stripped + ticket for secret in FROZEN["secrets"])
    device = Device(OnlineHost(world, 60, FakeStorage({key: stripped})), f"/game/{key[-12:]}")
    assert device.buttons("Ask to be let in")
