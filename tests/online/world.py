"""Devices and relays in memory, on one hand-wound clock.

The sealing is make-believe, but it fails where the real one does. tests/browser/test_online.py
has real signatures, encryption and relays.
"""

import hashlib
import json
import os
from dataclasses import replace

from lasca.host import KeyPair
from lasca.online import letter, links
from lasca.online.friend import online_game
from lasca.rules.board import Color
from tests.online.fake_relays import FakeRelay
from tests.ui.fakes import FakeHost, Player

OPENING = "c3-d4 e5xc3 b2xd4"
SECRETS = {}  # By public key.


def clocks(device):
    return [round(device.match.clock.left(color)) for color in Color]


def digest(*parts):
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def public_key(secret):
    SECRETS[digest(secret)] = secret
    return digest(secret)


def new_key():
    secret = os.urandom(32).hex()
    return KeyPair(public_key(secret), secret)


def id_of(event):
    return digest(
        *(event.get(name) for name in ("pubkey", "created_at", "kind", "tags", "content"))
    )


def seal(draft, content, key, secret):
    event = draft | {"pubkey": public_key(secret), "content": digest(key) + content.hex()}
    return event | {"id": id_of(event), "sig": digest(secret, id_of(event))}


def unseal(event, key):
    is_signed = event.get("sig") == digest(SECRETS.get(event["pubkey"]), id_of(event))
    if is_signed and event["content"].startswith(digest(key)):
        return bytes.fromhex(event["content"].removeprefix(digest(key)))
    return None


class FakeSocket:
    def __init__(self, host, relay, on_open, on_message, on_close):
        self.host, self.relay, self.subscriptions, self.is_closed = host, relay, {}, False
        self.on_message, self.on_close = on_message, on_close
        if is_reached := relay.is_up and relay not in host.network.unreachable:
            relay.sockets.append(self)
        self.carry(on_open if is_reached else on_close)

    def carry(self, arrive):
        for delay in self.host.world.delays() if self.host.has_signal else ():
            self.host.later(delay, lambda: self.is_closed or arrive())

    def send(self, text):
        self.carry(
            lambda: self in self.relay.sockets and self.relay.receive(self, json.loads(text))
        )

    def say(self, *message):
        self.carry(lambda: self.on_message(json.dumps(message)))

    def hang_up(self):
        self.relay.sockets.remove(self)
        self.carry(self.on_close)

    def close(self):
        self.is_closed = True
        if self in self.relay.sockets:
            self.relay.sockets.remove(self)


class FakeNetwork:
    def __init__(self, host):
        self.host, self.relays, self.sockets = host, list(host.world.relays), []
        self.wakers, self.can_load, self.unreachable = [], True, set()

    def cut_off(self, relay):
        self.unreachable.add(relay)
        for socket in [each for each in self.sockets if each in relay.sockets]:
            socket.hang_up()

    def load(self, done):
        self.host.later(0, lambda: done(self.can_load))

    def on_waking(self, callback):
        self.wakers.append(callback)

    def connect(self, address, *callbacks):
        self.sockets.append(FakeSocket(self.host, self.host.world.relays[address], *callbacks))
        return self.sockets[-1]

    def new_key_pair(self):
        return new_key()

    def shared_secret(self, secret, public):
        return digest(*sorted([secret, SECRETS[public]])) if public in SECRETS else ""

    def seal(self, draft, content, key, secret, done):
        self.host.later(0.01, lambda: done(seal(draft, content, key, secret)))

    def unseal(self, event, key, done):
        self.host.later(0.01, lambda: done(unseal(event, key)))

    def qr_code(self, text, done):
        self.host.later(0, lambda: done([[True, False], [False, True]]))


class OnlineHost(FakeHost):
    def __init__(self, world, skew=0, storage=None, tab_storage=None):
        super().__init__(storage, tab_storage)
        self.world, self.skew, self.has_signal, self.is_shut = world, skew, True, False
        self.internet_address = object()
        self.network = FakeNetwork(self)
        self._overdue = None  # While it sleeps: the callbacks that have fallen due.

    def now(self):
        return self.world.clock.time + self.skew

    def later(self, seconds, callback):
        def run():
            if self._overdue is not None:
                self._overdue.append(timer)
            elif not self.is_shut:
                callback()

        timer = self.world.clock.later(seconds, run)
        return timer

    def wait(self, seconds):
        self.world.wait(seconds)

    def sleep(self):
        """Timers stand still, and the sockets die without a word."""
        self._overdue = []
        for socket in self.network.sockets:
            socket.close()

    def wake(self):
        overdue, self._overdue = self._overdue, None
        for timer in overdue:
            if timer.callback:
                timer.callback()
        for callback in self.network.wakers:
            callback()


class Device(Player):
    @property
    def match(self):
        return self.screen.match

    @property
    def online(self):
        return online_game(self.match)

    @property
    def ticket(self):
        return self.online.exchange.ticket

    @property
    def invitation(self):
        return self.page.find(".//*[@data-invitation]").get("data-invitation")

    @property
    def presence(self):
        marks = (each for each in self.page.iter("small") if "presence" in each.get("class", ""))
        return {mark.text for mark in marks if mark.text}

    def link_behind(self, *items):
        self.menu(*items)
        if self.context.dialog:
            self.click("Copy link")
        return self.host.clipboard

    def report(self, *steps, keep=None, **changes):
        """What this device would say, with more steps or other changes."""
        report = self.online.exchange.report()
        return replace(report, steps=(*report.steps[:keep], *steps), **changes)

    def open(self, link):
        self.app.act("go", links.route_in(link))
        self.wait(1)

    def move(self, moves):
        self.play(moves)
        self.wait(1)

    def shut(self):
        self.context.matches.stop()
        self.host.is_shut = True
        for socket in self.host.network.sockets:
            socket.close()

    def reload(self, route=None):
        self.shut()
        old = self.host
        host = OnlineHost(old.world, old.skew, old.storage, old.tab_storage)
        return Device(host, self.route if route is None else route)

    def new_tab(self, route=""):
        return Device(OnlineHost(self.host.world, self.host.skew, self.host.storage), route)


class World:
    def __init__(self, relays=2):
        """`relays` is a number of lenient relays, or a list of the classes of others."""
        self.clock, self.dated = FakeHost(), 0
        kinds = [FakeRelay] * relays if isinstance(relays, int) else relays
        self.relays = {f"wss://relay{n}.example": kind(self) for n, kind in enumerate(kinds)}
        self.delays = lambda: [0.05]  # Of each copy of a message that arrives.

    def __iter__(self):
        return iter(self.relays.values())

    @property
    def posts(self):
        return [event for relay in self for event in relay.posts]

    def wait(self, seconds):
        self.clock.wait(seconds)

    def stop(self):
        for relay in self:
            relay.stop()

    def start(self):
        for relay in self:
            relay.is_up = True

    def device(self, route="", skew=0):
        return Device(OnlineHost(self, skew), route)

    def invite(self, name="Anna", color="white", **choices):
        device = self.device("/invite")
        device.choose(color=color, **choices)
        device.write(name=name)
        device.click("Make the invitation")
        self.wait(1)
        return device

    def join(self, link, name=None, skew=0, wait=1):
        device = self.device(links.route_in(link), skew)
        if name:
            device.write(name=name)
        device.app.act(device.page.find(".//*[@data-hook='join']").get("data-action"))
        self.wait(wait)
        return device

    def pair(self, moves="", skew=0, **choices):
        """Anna has White, and has invited Boris."""
        anna = self.invite(**choices)
        boris = self.join(anna.invitation, "Boris", skew)
        for number, move in enumerate(moves.split()):
            (anna, boris)[number % 2].move(move)
        return anna, boris

    def asking_device(self, player):
        """A new browser that opens the player's link for watching, and asks for their seat."""
        device = self.onlooker(player)
        device.menu("I am a player")
        device.app.act("ask_for_seat", player.online.exchange.role)
        self.wait(1)
        return device

    def second_device(self, first):
        second = self.asking_device(first)
        first.click("Let it in")
        self.wait(1)
        return second

    def ask_back(self, invitation, player):
        """Open a used invitation in a new browser, and ask for that player's seat."""
        device = self.join(invitation)
        device.click("I am a player")
        device.click(player)
        self.wait(1)
        return device

    def onlooker(self, player):
        return self.join(player.link_behind("Links", "Let others watch"))

    def rematch(self, loser, winner):
        loser.menu("Resign", "Resign")
        loser.click("Rematch")
        self.wait(1)
        winner.click("Accept the rematch")
        self.wait(2)

    def inject(self, event):
        """Every relay passes it on, even to those who did not ask for it."""
        for relay in self:
            for socket in relay.sockets:
                for name in socket.subscriptions:
                    socket.say("EVENT", name, event)
        self.wait(1)

    def sealed_by(self, device, content, key=None, name="0" * 12, round_=None):
        """An event as that device's program might send it if it were faulty or altered."""
        ticket, self.dated = device.ticket, max(int(self.clock.time), self.dated + 1)
        if isinstance(content, letter.Report):
            content = letter.pack(content, letter.Postmark())
        round_ = ticket.round if round_ is None else round_
        draft = letter.draft(ticket.inviter, round_, name, self.dated)
        return seal(draft, content, ticket.reading_key, (key or device.online.exchange.key).secret)
