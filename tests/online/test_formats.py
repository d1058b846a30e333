"""Version 2 of each format, which must open for ever. test_upgrade.py has version 1."""

import json
import zlib
from dataclasses import replace
from pathlib import Path

import pytest

from lasca.notation.errors import DamagedLinkError, NewerLinkError
from lasca.online import letter, links
from lasca.online.exchange import Exchange
from lasca.online.letter import Postmark, Report
from lasca.online.links import Carried
from lasca.online.roster import Vouching
from lasca.online.ticket import Purpose, Role, Ticket
from lasca.online.view import Act, GameStep, Statement, Wish
from lasca.rules.board import Color
from tests.online.world import OPENING, Device, OnlineHost
from tests.ui.fakes import FakeStorage

TICKET = Ticket("0123456789ab", "10" * 16, "21" * 32, False, 300, 3, "Zoë", 2)
TICKET_CODE = (
    "T2AAAAEAJMAMASGRLHRGVRAEAQCAIBAEAQCAIBAEAQCAIBAIJBEEQSCIJBEEQSCIJBEEQSCIJBEEQSCIJBEEQSCIJB"
    "EEQSCIJBLJX4HK3MBN7OI"
)
RETURN_CODE = (
    "T2BYAAEAJMAMASGRLHRGVRAEAQCAIBAEAQCAIBAEAQCAIBAIJBEEQSCIJBEEQSCIJBEEQSCIJBEEQSCIJBEEQSCIJB"
    "EEQSCIJBINBUGQ2DINBUGQ2DINBUGQ2DINBUGQ2DINBUGQ2DINBUGQ2DINBVU36DVP3SVZ4F"
)
MESSAGE_CODE = "M2AERUKZ4JVN4NVK2WZLHMYS2RWIZDNNBUGTKFCSWOZ4VUTTJLKGZFE4QEAKSVUAETIIEQT4X3CLOA"
A, B, C = "aa" * 32, "bb" * 32, "cc" * 32
CONTENT = {
    "version": 2,
    "sent": 9,
    "spent": 700,
    "hears": [1, 2],
    "steps": [["move", "w", "c3-d4", 3000], ["takeback", "b"], ["resign", "w", 25]],
    "seat": {"joined": 7, "name": "Zoë", "wishes": [["draw", 1]], "dropped": [[1, ["flag", "b"]]]},
    "keys": {"guest": A, "own": [B], "friends": [C], "disowned": [A, B], "declined": [B, C]},
    "asks": "guest",
}
REPORT = Report(
    (
        GameStep(Act.MOVE, "w", "c3-d4", 3000),
        GameStep(Act.TAKEBACK, "b"),
        GameStep(Act.RESIGN, "w", spent=25),
    ),
    Statement(7, "Zoë", frozenset([(Wish.DRAW, 1)]), frozenset([(1, GameStep(Act.FLAG, "b"))])),
    Vouching(A, *map(frozenset, ([B], [C], [A, B], [B, C]))),
    Role.GUEST,
)


@pytest.mark.parametrize(
    ("code", "content"),
    [
        (TICKET_CODE, TICKET),
        (RETURN_CODE, replace(TICKET, purpose=Purpose.RETURN_AS_GUEST, guest="43" * 32)),
        (MESSAGE_CODE, Carried("0123456789ab", {"kind": 31911, "content": "AAAA"})),
    ],
)
def test_links(code, content):
    assert links.read(code) == links.read(links.write(content)) == content
    assert (TICKET.game_id, TICKET.side_of(Role.GUEST)) == ("0123456789ad", Color.WHITE)


def test_a_link_survives_wrapping_a_full_stop_and_lower_case():
    assert links.read(f"{TICKET_CODE[:70]}\n {TICKET_CODE[70:]}.".lower()) == TICKET


@pytest.mark.parametrize("code", [TICKET_CODE, MESSAGE_CODE])
def test_a_link_that_is_cut_or_altered_is_said_to_be(code):
    for at in range(len(code) - 1):
        for damaged in (code[:at], code[:at] + ("A" if code[at] != "A" else "B") + code[at + 1 :]):
            with pytest.raises(DamagedLinkError):
                links.read(damaged)
    with pytest.raises(NewerLinkError):
        links.read(code[0] + "3" + code[2:])


def test_a_message():
    postmark = Postmark(9, 700, (1, 2))
    packed = zlib.compress(json.dumps(CONTENT).encode()) + bytes(9)
    assert letter.unpack(packed) == (REPORT, postmark)
    packed = letter.pack(REPORT, postmark)
    assert (letter.inflate(packed), len(packed) % 128) == (CONTENT, 0)
    assert letter.draft(A, 2, "0a" * 6, 1000) == {
        "kind": 31911,
        "created_at": 1000,
        "tags": [["d", "lasca/2/0a0a0a0a0a0a"], ["t", A], ["expiration", "5185000"]],
    }


def test_a_stored_game(world):
    """Anna's storage, after she has let in a second device and Boris has offered a draw."""
    storage = json.loads((Path(__file__).parent / "stored/version-2.json").read_text())
    device = Device(OnlineHost(world, 60, FakeStorage(storage)), "/games")
    device.wait(2)
    assert device.host.network.sockets
    device.app.act("go", "/")
    assert (device.moves, device.match.seats.own_color) == (OPENING, Color.WHITE)
    assert "Boris offers a draw" in device.status
    assert sorted(device.online.exchange.believed().values()) == ["guest", "inviter", "inviter"]
    written = json.loads(storage[f"lasca.game.{device.match.saved.id}"])["exchange"]
    assert written.items() <= json.loads(json.dumps(Exchange.from_json(written).to_json())).items()
