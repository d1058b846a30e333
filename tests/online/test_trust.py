"""What arrives may be anything, and only a friend's own legal acts may change the game."""

import json
import zlib
from dataclasses import replace

import pytest

from lasca.online import letter
from lasca.online.letter import Postmark, Report
from lasca.online.roster import MOST_KEYS, MOST_STRANGERS, Vouching
from lasca.online.ticket import Role
from lasca.online.view import Act, GameStep, Statement, Wish
from tests.online.world import new_key, seal

REPLY = GameStep(Act.MOVE, "b", "e5xc3", 1800)


@pytest.fixture
def friends(world):
    """Black is to move."""
    anna, boris = world.pair("c3-d4", clock="3+2")
    world.wait(10)
    boris.shut()
    return anna, boris


def changes_nothing(world, device, event):
    before = dict(device.host.storage)
    world.inject(event)
    return device.host.storage == before


def test_a_sound_message_from_the_same_source_is_believed(world, friends):
    anna, boris = friends
    assert not changes_nothing(world, anna, world.sealed_by(boris, boris.report(REPLY)))
    assert anna.moves == "c3-d4 e5xc3"


@pytest.mark.parametrize(
    "steps",
    [
        [REPLY._replace(move="a5-b4")],  # A capture is due.
        [REPLY._replace(move="e5-c3")],
        [REPLY._replace(move="<b>")],
        [REPLY._replace(tenths=1821)],  # More time than the increment gives.
        [REPLY._replace(by="w")],
        [REPLY, GameStep(Act.MOVE, "b", "b2xd4", 1800)],
        [REPLY, GameStep(Act.FLAG, "b")],
        [GameStep(Act.RESIGN, "w")],
        [GameStep(Act.AGREE, "b")],  # Nobody offered.
        [GameStep(Act.TAKEBACK, "b")],  # Nobody asked.
        [GameStep(Act.RESIGN, "b"), REPLY],
    ],
)
def test_an_illegal_or_unagreed_step_changes_nothing(world, friends, steps):
    anna, boris = friends
    onlooker = world.onlooker(anna)
    assert changes_nothing(world, anna, world.sealed_by(boris, boris.report(*steps)))
    assert (onlooker.moves, onlooker.match.game.outcome) == ("c3-d4", None)


@pytest.mark.parametrize(
    "step",
    [
        GameStep(Act.MOVE, "w", "b2xd4", 1800),
        GameStep(Act.FLAG, "w"),
        GameStep(Act.RESIGN, "w"),
        GameStep(Act.CLAIM, "b"),  # White's time cannot yet be up.
    ],
)
def test_a_message_counts_only_as_far_as_it_is_the_senders_own(world, friends, step):
    anna, boris = friends
    world.inject(world.sealed_by(boris, boris.report(REPLY, step)))
    assert (anna.moves, anna.match.game.outcome) == ("c3-d4 e5xc3", None)


def test_the_players_own_key_is_not_believed_about_the_friend(world, friends):
    anna, _boris = friends
    for step in (REPLY, GameStep(Act.RESIGN, "b")):
        world.inject(world.sealed_by(anna, anna.report(step)))
        assert (anna.moves, anna.match.game.outcome) == ("c3-d4", None)


def test_a_stranger_with_the_invitation_changes_nothing(world, friends):
    anna, boris = friends
    boris, eve = boris.reload(), new_key()
    world.wait(10)
    keys = frozenset([eve.public])
    vouching = Vouching(eve.public, own=keys, friends=keys)
    for step in (REPLY, GameStep(Act.RESIGN, "w"), GameStep(Act.RESIGN, "b")):
        report = boris.report(step, statement=Statement(1, "Eve"), vouching=vouching)
        for device in (anna, boris):
            assert changes_nothing(world, device, world.sealed_by(boris, report, eve))
    world.inject(world.sealed_by(boris, zlib.compress(b'{"version":3}'), eve))
    assert "newer" not in anna.status


def test_an_event_without_the_seats_signature_or_the_key_changes_nothing(world, friends):
    anna, boris = friends
    content, ticket = letter.pack(boris.report(REPLY), Postmark()), boris.ticket
    sound, key = world.sealed_by(boris, content), boris.online.exchange.key
    draft = letter.draft(ticket.inviter, 0, "0" * 12, 2_000_000_000)
    for event in (
        seal(draft, content, ticket.reading_key, "ab" * 32) | {"pubkey": key.public},
        seal(draft, content, "00" * 16, key.secret),
        seal(draft | {"kind": 30078}, content, ticket.reading_key, key.secret),
        world.sealed_by(boris, content, round_=1),
        sound | {"created_at": sound["created_at"] + 1},
        sound | {"padding": "x" * letter.LONGEST_TEXT},
        *(
            sound | {name: junk}
            for name in ("pubkey", "created_at", "kind", "tags")
            for junk in (None, [], [[]], {})
        ),
    ):
        assert changes_nothing(world, anna, event)
    world.inject(sound)
    assert anna.moves == "c3-d4 e5xc3"


def test_a_friend_cannot_undo_moves_by_dropping_the_key_that_made_them(world, friends):
    anna, boris = friends
    *others, last = sorted(new_key() for _ in range(MOST_KEYS))
    vouching = replace(boris.online.exchange.vouching, own=frozenset([last.public]))
    world.inject(world.sealed_by(boris, boris.report(vouching=vouching)))
    world.inject(world.sealed_by(boris, boris.report(REPLY), last))
    anna.move("b2xd4")
    crowd = frozenset(key.public for key in others)
    vouching = replace(vouching, own=crowd, disowned=vouching.own)
    world.inject(world.sealed_by(boris, boris.report(vouching=vouching)))
    assert last.public not in anna.online.exchange.believed()
    assert anna.moves == "c3-d4 e5xc3 b2xd4"


def test_a_friend_cannot_make_the_players_events_or_storage_grow(world, friends):
    anna, boris = friends
    size = len(world.posts[-1]["content"])
    for number in range(12):
        places = range(number * 3000, number * 3000 + 3000)
        wishes = frozenset((Wish.NO_DRAW, at) for at in places)
        dropped = frozenset((at, REPLY) for at in places)
        keys = frozenset(new_key().public for _ in range(8))
        vouching = replace(boris.online.exchange.vouching, own=keys, disowned=keys, declined=keys)
        said = Statement(1, "x" * 1000, wishes, dropped)
        report = boris.report(statement=said, vouching=vouching)
        world.inject(world.sealed_by(boris, report, name=f"{number:012}"))
    assert anna.online.view.black.wishes
    anna.menu("Resign", "Resign")
    world.wait(1)
    assert len(world.posts[-1]["content"]) < 2 * size
    assert sum(map(len, anna.host.storage.values())) < 6000
    assert len(anna.online.channel.inbox.letters) < 10


def test_a_crowd_of_strangers_cannot_push_the_friend_out(world, friends):
    anna, boris = friends
    boris = boris.reload()
    anna.shut()
    world.wait(1)
    boris.move("e5xc3")
    for _ in range(300):
        event = world.sealed_by(boris, Report(asks_for=Role.GUEST), new_key())
        for relay in world:
            relay.keep(event)
    anna = anna.reload()
    world.wait(2)
    anna.move("b2xd4")
    assert anna.moves == boris.moves == "c3-d4 e5xc3 b2xd4"
    for device in (anna, boris):
        assert len(device.online.channel.inbox.letters) <= MOST_STRANGERS + 2
        assert sum(map(len, device.host.storage.values())) < 3000


def test_the_past_cannot_be_rewritten_nor_a_lapsed_offer_taken(world):
    anna, boris = world.pair("c3-d4 e5xc3 b2xd4")
    anna.menu("Offer a draw", "Offer")
    anna.wait(1)
    boris.move("g5-f4")
    anna.move("e3xg5")
    boris.shut()
    steps = anna.online.view.steps
    for content in (
        anna.report(GameStep(Act.MOVE, "b", "f6-e5"), keep=3),
        anna.report(GameStep(Act.MOVE, "b", "f6-e5"), steps[4], GameStep(Act.RESIGN, "b"), keep=3),
        anna.report(GameStep(Act.AGREE, "b"), keep=3),
        anna.report(GameStep(Act.AGREE, "b")),
    ):
        world.inject(world.sealed_by(boris, content))
        assert anna.online.view.steps == steps


def test_old_events_played_again_change_nothing(world):
    anna, boris = world.pair("c3-d4")
    boris.menu("Offer a draw", "Offer")
    anna.wait(1)
    anna.click("Decline")
    anna.click("Undo")
    anna.wait(1)
    boris.click("Accept")
    anna.wait(2)
    for event in list(next(iter(world)).posts):
        assert changes_nothing(world, anna, event)
    assert (anna.moves, anna.match.draw_offer) == ("", None)


def test_malformed_content_changes_nothing(world, friends):
    anna, boris = friends
    sound = json.loads(
        zlib.decompressobj().decompress(letter.pack(boris.report(REPLY), Postmark()))
    )
    junk = [
        None,
        -1,
        1.5,
        True,
        "x",
        [None],
        [[]],
        [["move", "b", 1, 1]],
        [["move", "b", "e5xc3", -1]],
        {"a": 1},
    ]
    contents = [sound | {name: each} for name in sound for each in junk if sound[name] != each]
    contents += [
        sound | {"seat": sound["seat"] | {name: each}}
        for name in sound["seat"]
        for each in junk
        if (name, each) != ("name", "x")
    ]
    texts = [
        *map(json.dumps, contents + junk),
        "[" * 100_000,
        json.dumps(sound).replace("{", "{" + " " * 600_000, 1),
    ]
    for content in (b"", b"junk", *(zlib.compress(text.encode()) for text in texts)):
        assert changes_nothing(world, anna, world.sealed_by(boris, content)), content


def test_nonsense_from_a_relay_changes_nothing(world, friends):
    anna, _boris = friends
    socket, before = anna.host.network.sockets[0], dict(anna.host.storage)
    (name,) = socket.subscriptions
    messages = [
        [],
        {},
        1,
        ["EVENT"],
        ["EVENT", name, 1],
        ["OK"],
        ["OK", [], {}],
        ["EOSE", name],
        ["CLOSED", name, {}],
    ]
    for text in ("", "{", "[" * 50_000, *map(json.dumps, messages)):
        socket.on_message(text)
    anna.wait(5)
    assert anna.host.storage == before
    assert "connected" in anna.presence


def test_a_newer_version_is_said_to_be_so(world, friends):
    anna, boris = friends
    assert changes_nothing(world, anna, world.sealed_by(boris, zlib.compress(b'{"version":3}')))
    assert "newer version of Lasca" in anna.status


def test_a_name_stays_text(world):
    name = '<img src="x"> {player} ] "\\'
    anna = world.invite(name)
    boris = world.join(anna.invitation, name + "\n\ud800")
    assert name in boris.text()
    assert f"{name} ?" in anna.reload().text()
    assert anna.page.find(".//img") is None
