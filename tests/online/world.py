"""Devices and relays in memory, on one hand-wound clock.

The sealing is make-believe, but it fails where the real one does. tests/browser/test_online.py
has real signatures, encryption and relays.
"""

import hashlib
import json
import os

from lasca.host import KeyPair
from lasca.online import letter, links
from lasca.online.friend import online_game
from lasca.rules.board import Color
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


class FakeRelay:
    def __init__(self, world):
        self.world, self.events, self.sockets, self.posts = world, {}, [], []
        self.is_up, self.refusal = True, None

    def stop(self):
        """It forgets all that it had."""
        self.is_up, self.events = False, {}
        for socket in list(self.sockets):
            socket.hang_up()

    def receive(self, socket, message):
        match message:
            case ["REQ", name, wanted]:
                socket.subscriptions[name] = wanted["authors"]
                for event in self.events.values():
                    if event["pubkey"] in wanted["authors"]:
                        socket.say("EVENT", name, event)
                socket.say("EOSE", name)
            case ["CLOSE", name]:
                socket.subscriptions.pop(name, None)
            case ["EVENT", event]:
                self.posts.append(event)
                refusal = self.refusal or self.keep(event)
                socket.say("OK", event["id"], not refusal, refusal or "")

    def keep(self, event):
        """Gives the reason, if it does not."""
        place = event["pubkey"], event["tags"][0][1]
        old = self.events.get(place)
        if old and (event["created_at"], old["id"]) < (old["created_at"], event["id"]):
            return "replaced: have newer event"
        if event != old:
            self.events[place] = event
            self.broadcast(event)
        return None

    def broadcast(self, event):
        for socket in self.sockets:
            for name in socket.subscriptions:  # Even to those who did not ask for this author.
                socket.say("EVENT", name, event)


class FakeSocket:
    def __init__(self, host, relay, on_open, on_message, on_close):
        self.host, self.relay, self.subscriptions, self.is_closed = host, relay, {}, False
        self.on_message, self.on_close = on_message, on_close
        if relay.is_up:
            relay.sockets.append(self)
        self.carry(on_open if relay.is_up else on_close)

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
        self.wakers, self.can_load = [], True

    def load(self, done):
        self.host.later(0, lambda: done(self.can_load))

    def on_waking(self, callback):
        self.wakers.append(callback)

    def connect(self, address, *callbacks):
        self.sockets.append(FakeSocket(self.host, self.host.world.relays[address], *callbacks))
        return self.sockets[-1]

    def new_key_pair(self):
        secret = os.urandom(32).hex()
        return KeyPair(public_key(secret), secret)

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

    def link_behind(self, item):
        self.menu(item)
        if self.context.dialog:
            self.click("Copy link")
        return self.host.clipboard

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
        self.clock = FakeHost()
        self.relays = {f"wss://relay{n}.example": FakeRelay(self) for n in range(relays)}
        self.delays = lambda: [0.05]  # Of each copy of a message that arrives.

    def __iter__(self):
        return iter(self.relays.values())

    def wait(self, seconds):
        self.clock.wait(seconds)

    def device(self, route="", skew=0):
        return Device(OnlineHost(self, skew), route)

    def invite(self, name="Anna", **choices):
        device = self.device("/invite")
        device.choose(**choices)
        device.write(name=name)
        device.click("Make the invitation")
        self.wait(1)
        return device

    def join(self, link, name=None, skew=0):
        device = self.device(links.route_in(link), skew)
        if name:
            device.write(name=name)
        device.app.act(device.page.find(".//*[@data-hook='join']").get("data-action"))
        self.wait(1)
        return device

    def pair(self, moves="", skew=0, **choices):
        """Anna has White, and has invited Boris."""
        anna = self.invite(**choices)
        boris = self.join(anna.invitation, "Boris", skew)
        for number, move in enumerate(moves.split()):
            (anna, boris)[number % 2].move(move)
        return anna, boris

    def rematch(self, loser, winner):
        loser.menu("Resign", "Resign")
        loser.click("Rematch")
        self.wait(1)
        winner.click("Accept the rematch")
        self.wait(2)

    def inject(self, event):
        for relay in self:
            relay.broadcast(event)
        self.wait(1)

    def sealed_by(self, device, content, created=None):
        """An event from that device's seat, as a faulty or altered program might send it."""
        ticket = device.ticket
        draft = letter.draft(ticket.round, "0" * 12, created or int(self.clock.time))
        return seal(draft, content, ticket.reading_key, ticket.keys_of(ticket.side).secret)
