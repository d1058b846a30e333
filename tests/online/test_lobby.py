"""Open challenges between strangers."""

import json
from dataclasses import replace
from gettext import NullTranslations

import pytest

from lasca.online import challenge as formats
from lasca.online import letter
from lasca.online.challenge import ACCEPTANCE, CHALLENGE, DAY, Acceptance, Challenge, Pool
from lasca.online.letter import Report
from lasca.online.postbox import Parcel
from lasca.online.view import Saying, Statement
from lasca.storage import backup
from lasca.tab.lobby import MOST_LISTED, MOST_UNANSWERED
from lasca.tab.lobby_state import LobbyState
from lasca.text import language, strangers
from tests.devices.household import pair
from tests.online.fake_relays import Noteguard
from tests.online.strangers import challenger, hooks, looker, press, strangers_at_play
from tests.online.world import World, new_key, seal, unseal

EMPTY = "Nobody else is waiting for a game."


def publish(world, key, name, content, created=None, topics=None):
    content = content if isinstance(content, bytes) else formats.pack(content)
    tags = [["d", name], *(["t", topic] for topic in topics or [name])]
    draft = {"kind": letter.KIND, "created_at": created or int(world.clock.time), "tags": tags}
    for relay in world:
        relay.keep(seal(draft, content, formats.READING_KEY, key.secret))


def games(device):
    return device.context.library.summaries()


def test_nothing_connects_until_the_player_looks_and_an_empty_lobby_says_so(world):
    anna = world.device("/lobby")
    anna.wait(60)
    assert "see your internet address" in anna.text()
    assert (anna.host.network.sockets, EMPTY in anna.text()) == ([], False)
    press(anna, "look")
    assert (EMPTY in anna.text(), world.posts) == (True, [])
    anna.click("Play the computer")
    anna.click("Start")
    assert anna.match.seats.kind == "computer"
    assert [relay.sockets for relay in world] == [[], []]


def test_a_lobby_that_cannot_be_reached_is_not_called_empty(world):
    world.stop()
    anna = press(looker(world), "challenge")
    assert "Cannot reach the game servers." in anna.text()
    assert not any(claim in anna.text() for claim in (EMPTY, "You can close this page"))
    world.start()
    anna.click("Try again")
    anna.wait(1)
    assert all(claim in anna.text() for claim in (EMPTY, "You can close this page"))


def test_a_challenge_waits_for_days_with_its_page_closed(world):
    anna = challenger(world)
    anna.shut()
    world.wait(6 * DAY)
    boris = press(looker(world), "accept", wait=3)
    assert "will see the game on their next visit" in boris.status
    if boris.match.moves_here:
        boris.move("c3-d4")
    moves = boris.moves
    clara = looker(world)
    assert EMPTY in clara.text()
    for device in (boris, clara):
        device.shut()
    world.wait(3 * DAY)
    anna = anna.reload("/learn")
    anna.wait(20)
    assert anna.notice == "Someone has accepted your challenge."
    anna.click("Go to the game")
    assert anna.moves == moves
    anna.move("e5xc3" if moves else "c3-d4")
    boris = boris.reload()
    boris.wait(20)
    assert boris.moves == anna.moves != moves
    assert not any("lasca.lobby" in device.host.storage for device in (anna, boris))


def test_the_moves_are_private_to_the_two_players(world):
    white, black = strangers_at_play(world)
    white.move("c3-d4")
    assert (black.moves, black.ticket) == ("c3-d4", white.ticket)
    public = [unseal(event, formats.READING_KEY) for event in world.posts]
    assert {
        event["tags"][0][1] for event, text in zip(world.posts, public, strict=True) if text
    } == {
        CHALLENGE,
        ACCEPTANCE,
    }
    assert white.ticket.reading_key.encode() not in b"".join(filter(None, public))


@pytest.mark.parametrize("challenger_is_there", [True, False])
def test_of_two_who_accept_at_once_one_gets_the_game_and_the_other_is_told(
    world, challenger_is_there
):
    anna = challenger(world)
    if not challenger_is_there:
        anna.shut()
    boris, clara = looker(world), looker(world)
    press(boris, "accept", wait=0.01)
    press(clara, "accept", wait=1)
    assert clara.notice == "Someone else accepted that challenge first."
    world.wait(3)
    anna = anna.reload("/games")
    world.wait(20)
    assert [game.id for game in games(anna)] == [boris.match.saved.id]
    assert games(clara) == []


def test_a_challenge_can_be_withdrawn_even_as_it_is_accepted(world):
    anna, boris, clara = challenger(world), looker(world), looker(world)
    anna.host.has_signal = False
    anna.click("Withdraw the challenge")
    assert "not withdrawn yet" in anna.text()
    press(boris, "accept", wait=3)
    assert len(games(boris)) == 1
    anna = anna.reload()
    world.wait(30)
    assert (games(anna), games(boris)) == ([], [])
    assert boris.notice == "The challenge that you accepted was withdrawn."
    assert EMPTY in clara.text()
    assert hooks(anna, "challenge")
    assert "not withdrawn yet" not in anna.text()


def test_a_game_that_has_begun_cannot_be_withdrawn_or_taken_by_a_rival(world):
    anna = challenger(world)
    own = anna.context.lobby.own_challenge
    anna.shut()
    boris = press(looker(world), "accept", wait=3)
    world.inject(world.sealed_by(boris, Report(statement=Statement(1)), own.key))
    rival, topics = new_key(), [ACCEPTANCE, formats.topic_for(own.key.public)]
    publish(world, rival, ACCEPTANCE, Acceptance(1, rival.public, own.key.public), topics=topics)
    publish(world, own.key, CHALLENGE, replace(own.challenge, is_withdrawn=True))
    world.wait(5)
    assert (len(games(boris)), boris.notice) == (1, "")


def test_a_challenge_ends_after_a_week(world):
    anna = challenger(world)
    anna.shut()
    world.wait(7 * DAY + 60)
    assert EMPTY in looker(world).text()
    anna = anna.reload("/games")
    anna.wait(3)
    assert anna.notice == "Nobody accepted your challenge in time."


def test_a_timed_challenge_stands_behind_another_game_and_takes_its_maker_to_the_board():
    world = World([Noteguard] * 5)
    anna = challenger(world, clock="3+2")
    anna.click("Play the computer meanwhile")
    anna.click("Start")
    world.wait(600)
    boris = looker(world)
    assert "3 min + 2 s" in boris.text(".//li")
    press(boris, "accept", wait=3)
    assert anna.match.saved.id == boris.match.saved.id
    assert anna.match.clock.base == 180
    assert not any(relay.refusals for relay in world)


def test_a_timed_challenge_goes_with_its_page(world):
    anna, boris = challenger(world, clock="3+2"), looker(world)
    anna.shut()
    press(boris, "accept", wait=45)
    assert (boris.notice, games(boris)) == ("That player did not answer.", [])
    world.wait(150)
    assert EMPTY in boris.text()
    anna = anna.reload()
    anna.wait(30)
    assert (games(anna), "lasca.lobby" in anna.host.storage) == ([], False)


def test_two_tabs_share_one_challenge_and_make_one_game(world):
    anna = challenger(world)
    tab = press(anna.new_tab("/lobby"), "look", wait=2)
    assert EMPTY in tab.text()
    assert not hooks(tab, "challenge")
    boris = press(looker(world), "accept", wait=20)
    assert [game.id for game in games(tab)] == [boris.match.saved.id]


def test_a_linked_device_does_not_list_the_players_own_challenge(world):
    phone, laptop = pair(world)
    for device in (phone, laptop):
        device.context.go("/lobby")
    press(phone, "challenge")
    assert EMPTY in press(laptop, "look").text()
    assert hooks(looker(world), "accept")


def test_a_stranger_has_a_made_up_name_and_no_text_of_theirs_is_shown(world):
    anna = world.device("/lobby")
    anna.context.settings.change(name="Annabel")
    anna.context.store.write("ladder", {"beaten": [1, 4], "unaided": []})
    press(anna, "challenge")
    boris = looker(world)
    name = boris.text(".//li//b")
    assert f"You are {name}" in anna.text()
    assert "says they beat level 4" in boris.text(".//li")
    press(boris, "accept", wait=4)
    assert f"{name} says they beat level 4." in boris.status
    assert "Annabel" not in json.dumps(boris.host.storage)
    said = Statement(1, "RUDE", saying=Saying(0, 9, "RUDE"))
    world.inject(world.sealed_by(anna, anna.report(statement=said)))
    onlooker = world.onlooker(boris)
    for device in (boris, onlooker):
        assert name in device.text()
        assert "RUDE" not in device.text() + games(device)[0].pdn

    anna.context.go("/games")
    assert name in anna.text()
    anna.context.go("/")

    class Shouting(NullTranslations):
        def gettext(self, message):
            return message.upper()

    language.use_catalogue(Shouting())
    assert boris.match.saved.name(anna.online.side) == name.upper()


def test_forged_stale_and_malformed_challenges_are_not_listed(world):
    now = int(world.clock.time)

    def post(created=now, **changes):
        key = new_key()
        sound = {"version": 1} | Challenge(key.public, now, True).to_json()
        publish(world, key, CHALLENGE, json.dumps(sound | changes).encode(), created)

    for changes in (
        {"key": new_key().public},
        {"posted": now - 8 * DAY},
        {"posted": now + DAY},
        {"seconds": 180, "created": now - 200},
        {"seconds": 61},
        {"increment": 5},
        {"level": 99},
        {"level": "<b>"},
        {"version": 2},
        {"padding": "x" * 2000},
    ):
        post(**changes)
    publish(world, new_key(), CHALLENGE, b"[")
    anna = looker(world)
    assert EMPTY in anna.text()
    post()
    world.wait(1)
    assert len(hooks(anna, "accept")) == 1


def test_a_flood_costs_neither_the_page_nor_the_storage(world):
    anna = press(challenger(world), "look")
    storage, own = dict(anna.host.storage), anna.context.lobby.own_challenge.challenge
    for _ in range(500):
        key = new_key()
        publish(world, key, CHALLENGE, replace(own, key=key.public))
    world.wait(1)
    assert (len(hooks(anna, "accept")), anna.host.storage) == (MOST_LISTED, storage)
    assert len(anna.context.lobby.postbox.parcels) <= 400
    anna.context.go("/games")
    for _ in range(100):
        key, topics = new_key(), [ACCEPTANCE, formats.topic_for(own.key)]
        publish(world, key, ACCEPTANCE, Acceptance(1, key.public, own.key), topics=topics)
    world.wait(120)
    assert len(games(anna)) == 1


def test_one_key_that_accepts_everything_takes_one_challenge(world):
    troll, makers = new_key(), [challenger(world) for _ in range(3)]
    for number, maker in enumerate(makers):
        key = maker.context.lobby.own_challenge.challenge.key
        maker.shut()
        for name in (ACCEPTANCE, f"{ACCEPTANCE}/{number}"):
            topics = [ACCEPTANCE, formats.topic_for(key)]
            publish(world, troll, name, Acceptance(1, troll.public, key), topics=topics)
        world.wait(1)
    assert len(hooks(looker(world), "accept")) == 2


def test_only_a_few_unanswered_games_can_be_begun(world):
    for _ in range(MOST_UNANSWERED + 1):
        challenger(world).shut()
    boris = world.device()
    for _ in range(MOST_UNANSWERED):
        boris.context.go("/lobby")
        press(press(boris, "look"), "accept", wait=3)
    boris.context.go("/lobby")
    press(boris, "look")
    assert (len(games(boris)), hooks(boris, "accept")) == (MOST_UNANSWERED, [])
    assert "You can accept more when they do." in boris.text()


def test_a_challenges_secret_is_in_no_backup(world):
    anna = challenger(world)
    text = backup.write(anna.context.store, anna.context.library, anna.host.now())
    assert anna.context.lobby.own_challenge.secret not in text


def test_version_1_of_the_lobbys_formats(world):
    a, b = "aa" * 32, "bb" * 32
    challenge, acceptance = Challenge(a, 5, True, 180, 2, 4, b), Acceptance(7, b, a, 3)
    texts = (
        f'{{"version":1,"key":"{a}","posted":5,"white":true,"seconds":180,"increment":2,"level":4,'
        f'"guest":"{b}","withdrawn":false,"mark":""}}',
        f'{{"version":1,"time":7,"key":"{b}","challenger":"{a}","level":3}}',
    )
    names = "lasca/lobby/challenge", "lasca/lobby/acceptance"
    places = zip((a, b), names, texts, strict=True)
    pool = Pool([Parcel(*x[:2], x[2].encode(), {"created_at": 5}) for x in places], 9)
    assert (pool.challenges, pool.acceptances(challenge)) == ({a: challenge}, [acceptance])
    assert (formats.pack(challenge).decode(), formats.pack(acceptance).decode()) == texts
    ticket = challenge.ticket(b, "cc" * 32)
    assert (ticket.first_id, ticket.reading_key) == (
        "8a5d4121b30a",
        "fc07015dedb2759f8b63c16268ff31b8",
    )
    assert (formats.READING_KEY, strangers.made_up_name(a)) == (
        "6c61736361206f70656e206c6f626279",
        "Lion #66",
    )
    device = world.device()
    device.host.storage["lasca.lobby"] = (
        f'{{"version":1,"challenges":[{{"secret":"{b}","challenge":{texts[0]},"seen_at":6}}],'
        f'"acceptances":[{{"secret":"{a}","acceptance":{texts[1]},"challenge":{texts[0]},'
        '"game_id":"","has_failed":true}]}'
    )
    state = LobbyState.read(device.context.store)
    assert (state.challenges[0].challenge, state.acceptances[0].acceptance) == (
        challenge,
        acceptance,
    )
