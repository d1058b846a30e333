"""Relays in memory, each with the habits that one relay program's source or settings document."""

import json


def matches(event, wanted):
    topics = [tag[1] for tag in event["tags"] if tag[0] == "t"]
    return (
        event["kind"] in wanted["kinds"]
        and event["pubkey"] in wanted.get("authors", [event["pubkey"]])
        and any(topic in wanted.get("#t", topics) for topic in topics)
    )


def expiry(event):
    return next((int(tag[1]) for tag in event["tags"] if tag[0] == "expiration"), float("inf"))


class FakeRelay:
    """Keeps the latest event of each author and `d` tag until it expires, and refuses no other."""

    def __init__(self, world):
        self.world, self.events, self.sockets = world, {}, []
        self.posts, self.requests, self.refusals = [], [], []
        self.is_up, self.hangs, self.refusal = True, False, None

    @property
    def now(self):
        return self.world.clock.time

    def stop(self):
        """It forgets all that it had."""
        self.is_up, self.events = False, {}
        for socket in list(self.sockets):
            socket.hang_up()

    def receive(self, socket, message):
        match None if self.hangs else message:
            case ["REQ", name, *filters]:
                self.requests.append(name)
                self.subscribe(socket, name, filters)
            case ["CLOSE", name]:
                socket.subscriptions.pop(name, None)
            case ["EVENT", event]:
                self.posts.append(event)
                refusal = self.refusal or self.objection(socket, event) or self.keep(event)
                self.refusals += filter(None, [refusal])
                socket.say("OK", event["id"], not refusal, refusal or "")

    def subscribe(self, socket, name, filters):
        socket.subscriptions[name] = filters
        alive = [each for each in self.events.values() if expiry(each) > self.now]
        latest_first, found = sorted(alive, key=lambda each: -each["created_at"]), {}
        for wanted in filters:
            fitting = [each for each in latest_first if matches(each, wanted)]
            found |= {each["id"]: each for each in fitting[: wanted["limit"]]}
        for event in found.values():
            socket.say("EVENT", name, event)
        socket.say("EOSE", name)

    def objection(self, socket, event):
        return None

    def keep(self, event):
        """Gives the reason, if it does not."""
        place = event["pubkey"], event["tags"][0][1]
        old = self.events.get(place)
        if old and (event["created_at"], old["id"]) < (old["created_at"], event["id"]):
            return "replaced: have newer event"
        if event != old:
            self.events[place] = event
            for socket in self.sockets:
                for name, filters in socket.subscriptions.items():
                    if any(matches(event, wanted) for wanted in filters):
                        socket.say("EVENT", name, event)
        return None


class Strfry(FakeRelay):
    """Limits an event's size, and how far ahead it is dated."""

    def objection(self, socket, event):
        if (size := len(json.dumps(event))) > 65_536:
            return f"invalid: event too large: {size}"
        return "invalid: created_at too late" if event["created_at"] > self.now + 900 else None


class Noteguard(Strfry):
    """Takes 8 events in any minute from one address."""

    def __init__(self, world):
        super().__init__(world)
        self.times = {}

    def objection(self, socket, event):
        times = self.times.setdefault(socket.host.internet_address, [])
        if sum(time > self.now - 60 for time in times) >= 8:
            return "rate-limited: you are noting too much"
        times.append(self.now)
        return super().objection(socket, event)


class Khatru(FakeRelay):
    """Takes a burst of 10 events from one address, and then 2 in every 3 minutes."""

    def __init__(self, world):
        super().__init__(world)
        self.began, self.used = self.now, {}

    def objection(self, socket, event):
        address, earned = socket.host.internet_address, 2 * ((self.now - self.began) // 180)
        used = max(self.used.get(address, 0), earned)
        if used >= earned + 10:
            return "rate-limited: slow down, please"
        self.used[address] = used + 1
        return None


class Nostream(FakeRelay):
    """Answers a repeated request with only a notice."""

    def subscribe(self, socket, name, filters):
        if socket.subscriptions.get(name) == filters:
            socket.say("NOTICE", f"Subscription rejected: Duplicate subscription {name}: Ignoring")
        else:
            super().subscribe(socket, name, filters)


class NostrRsRelay(FakeRelay):
    """Ignores a repeated request."""

    def subscribe(self, socket, name, filters):
        if socket.subscriptions.get(name) != filters:
            super().subscribe(socket, name, filters)


class PrivateAppData(FakeRelay):
    """Serves events of kind 30078 to nobody but their author, as NIP-78 now asks."""

    def subscribe(self, socket, name, filters):
        if any(30078 in wanted["kinds"] for wanted in filters):
            socket.say("CLOSED", name, "auth-required: app data is private")
        else:
            super().subscribe(socket, name, filters)


class Swallowing(FakeRelay):
    """Says that it has taken each event, and gives it to nobody."""

    def keep(self, event):
        return None


class Unanswering(FakeRelay):
    """Takes events, but answers every request with only a notice."""

    def subscribe(self, socket, name, filters):
        socket.say("NOTICE", "ERROR: bad req")


PROGRAMS = [Strfry, Noteguard, Khatru, Nostream, NostrRsRelay, PrivateAppData]
