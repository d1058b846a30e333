"""A host with a hand-wound clock, and a player who uses the app only through its markup."""

import math
import re
from xml.etree import ElementTree

from lasca import Move, Position
from lasca.host import StorageError
from lasca.match.saved import SavedGame
from lasca.match.seats import Seats
from lasca.ui import frame
from lasca.ui.app import App
from lasca.worker.runner import Runner


class FakeStorage(dict):
    room = math.inf

    def put(self, key, text):
        if self.room != math.inf and sum(map(len, (self | {key: text}).values())) > self.room:
            raise StorageError
        self[key] = text

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        return list(self)


class FakeTimer:
    def __init__(self, due, callback):
        self.due, self.callback = due, callback

    def cancel(self):
        self.callback = None


class FakeWorker:
    """The real Runner, given a slice for each hundredth of a second."""

    def __init__(self, host, on_message):
        self.host, self.alive, self.received, self.slice = host, host.workers_start, [], None
        self.deliver = on_message
        self.runner = Runner(lambda text: self.alive and host.later(0, lambda: on_message(text)))

    def send(self, message):
        self.received.append(message)
        self.runner.receive(message)
        self.carry_on()

    def carry_on(self):
        if self.slice:
            self.slice.cancel()
        if self.alive and self.runner.busy:
            self.slice = self.host.later(0.01, lambda: (self.runner.work(), self.carry_on()))

    def terminate(self):
        self.alive = False


class FakeParts:
    """All are there, unless a test names some as missing, and then they come after a second."""

    def __init__(self, host):
        self.host, self.missing, self.is_cut_off = host, set(), False

    def has(self, name):
        return name not in self.missing

    def load(self, name, done):
        def arrive():
            if not self.is_cut_off:
                self.missing.discard(name)
            done(self.has(name))

        self.host.later(1, arrive)


class NoRelays:
    """The network of a site that was built without any."""

    relays = ()

    def on_waking(self, callback):
        pass


class FakeHost:
    address = "https://example.org/lasca/"
    can_share = reduced_motion = may_lose_storage = is_ios = is_installed = False
    workers_start = can_vibrate = True
    network = NoRelays()

    def __init__(self, storage=None, tab_storage=None):
        self.storage = FakeStorage() if storage is None else storage
        self.tab_storage = FakeStorage() if tab_storage is None else tab_storage
        self.time, self.timers, self.workers, self.routes = 1_800_000_000.0, [], [], [""]
        self.sounds, self.vibrations, self.prints, self.parts = [], [], 0, FakeParts(self)
        self.languages = {"en": "English", "de": "Deutsch"}
        self.clipboard, self.downloads, self.asked_to_keep = None, {}, False

    def sound(self, name):
        self.sounds.append(name)

    def vibrate(self, milliseconds):
        self.vibrations.append(milliseconds)

    def print(self):
        self.prints += 1

    def now(self):
        return self.time

    def later(self, seconds, callback):
        self.timers.append(FakeTimer(self.time + seconds, callback))
        return self.timers[-1]

    def wait(self, seconds):
        end = self.time + seconds
        while due := [timer for timer in self.timers if timer.due <= end]:
            timer = min(due, key=lambda timer: timer.due)
            self.timers.remove(timer)
            self.time = max(self.time, timer.due)
            if timer.callback:
                timer.callback()
        self.time = end

    def start_worker(self, on_message):
        self.workers.append(FakeWorker(self, on_message))
        return self.workers[-1]

    def set_route(self, route, replace):
        self.routes[len(self.routes) - replace :] = [route]

    def ask_to_keep_storage(self):
        self.asked_to_keep = True

    def copy(self, text, done):
        self.clipboard = text
        done(True)

    share = copy

    def download(self, name, text):
        self.downloads[name] = text


class Player:
    def __init__(self, host=None, route=""):
        self.host = host or FakeHost()
        self.app = App(self.host, route)
        self.context = self.app.context
        self.context.worker.start()
        self.wait(0)

    @classmethod
    def seated(cls, white, black, start=None, moves="", **settings):
        player = cls()
        player.context.settings.change(**settings)
        record = SavedGame.begin(Seats(white, black), player.host.now(), start)
        for move in moves.split():
            record.game.play(move)
        player.context.save(record)
        player.context.library.make_current(record.id)
        return player.reload()

    @property
    def screen(self):
        return self.app.screen

    @property
    def route(self):
        return self.app.router.route

    def back(self):
        """The browser's own Back."""
        if self.context.dialog:
            self.app.act("close_dialog")
        else:
            self.host.routes.pop()
            self.app.follow(self.host.routes[-1])

    def reload(self):
        self.context.matches.stop()
        host = FakeHost(self.host.storage, self.host.tab_storage)
        host.time = self.host.time
        return Player(host, self.route)

    def new_tab(self, route=""):
        host = FakeHost(self.host.storage)
        host.time = self.host.time
        return Player(host, route)

    def wait(self, seconds=5):
        self.host.wait(seconds)

    @property
    def page(self):
        markup = re.sub('<span class="unbroken">(.*?)</span>', r"\1", frame.render(self.app))
        return ElementTree.fromstring(f"<page>{markup}</page>")

    def text(self, path="."):
        element = self.page.find(path)
        return "" if element is None else " ".join(" ".join(element.itertext()).split())

    @property
    def status(self):
        return self.text(".//*[@id='status']")

    @property
    def notice(self):
        return self.text(".//*[@class='notice']/p")

    @property
    def position(self):
        return Position.from_fen(self.page.find(".//*[@id='board']").get("data-fen"))

    @property
    def moves(self):
        return " ".join(map(str, self.screen.board.node.moves()))

    def marked(self, mark):
        squares = self.page.iterfind(".//*[@data-square]")
        return {s.get("data-square") for s in squares if mark in s.get("class", "").split()}

    @property
    def reachable(self):
        """An open dialog keeps the rest of the page out of reach."""
        page = self.page
        return page if page.find("dialog") is None else page.find("dialog")

    def buttons(self, label):
        return [
            button
            for button in self.reachable.iterfind(".//*[@data-action]")
            if label in (button.get("aria-label"), "".join(button.itertext()))
            and not button.get("aria-disabled")
        ]

    def click(self, label, nth=0):
        buttons = self.buttons(label)
        assert buttons, f"no {label!r} to click in: {self.text()}"
        value = buttons[nth].get("data-value")
        self.app.act(buttons[nth].get("data-action"), *([] if value is None else [value]))

    def menu(self, *labels):
        """Choose from the menu behind More, and then from any question that follows."""
        for label in ("More", *labels):
            self.click(label)

    def write(self, **texts):
        """Type in a field that reports every key."""
        for name, text in texts.items():
            self.app.act(
                self.reachable.find(f".//*[@name='{name}']").get("data-input"), **{name: text}
            )

    def choose(self, **choices):
        for name, value in choices.items():
            field = self.page.find(f".//input[@name='{name}'][@value='{value}']")
            if field is None:
                field = self.page.find(f".//input[@name='{name}'][@role='switch']")
            if field is None:
                field = self.page.find(f".//select[@name='{name}']/option[@value='{value}']/..")
            self.app.act(field.get("data-change"), **{name: value})

    def submit(self, **fields):
        wanted = f".//*[@name='{next(iter(fields))}']"
        (form,) = [form for form in self.reachable.iter("form") if form.find(wanted) is not None]
        self.app.act(form.get("data-submit"), **fields)

    def tap(self, *squares):
        for square in squares:
            self.screen.board.tap(square)

    def play(self, moves):
        for move in moves.split():
            self.tap(*Move.parse(move).path)
