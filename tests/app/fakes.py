"""A host with a hand-wound clock, and a player who uses the app only through its markup."""

import re
from xml.etree import ElementTree

from lasca import Move, Position
from lasca.app.host import StorageError
from lasca.app.record import Record
from lasca.app.seats import Seats
from lasca.app.shell import App
from lasca.app.thinker import Thinker
from lasca.views import shell


class FakeStorage(dict):
    room = float("inf")

    def put(self, key, text):
        if sum(map(len, (self | {key: text}).values())) > self.room:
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
    """The real Thinker, given a slice for each hundredth of a second."""

    def __init__(self, host, on_message):
        self.host, self.alive, self.received, self.slice = host, host.workers_start, [], None
        self.deliver = on_message
        self.thinker = Thinker(lambda text: self.alive and host.later(0, lambda: on_message(text)))

    def send(self, message):
        self.received.append(message)
        self.thinker.receive(message)
        self.carry_on()

    def carry_on(self):
        if self.slice:
            self.slice.cancel()
        if self.alive and self.thinker.busy:
            self.slice = self.host.later(0.01, lambda: (self.thinker.work(), self.carry_on()))

    def terminate(self):
        self.alive = False


class FakeHost:
    address = "https://example.org/lasca/"
    can_share = reduced_motion = False
    workers_start = has_data = True

    def __init__(self, storage=None, tab_storage=None):
        self.storage = FakeStorage() if storage is None else storage
        self.tab_storage = FakeStorage() if tab_storage is None else tab_storage
        self.time, self.timers, self.workers, self.routes = 1_800_000_000.0, [], [], [""]
        self.sounds = []
        self.clipboard, self.downloads, self.asked_to_keep = None, {}, False

    def sound(self, name):
        self.sounds.append(name)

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
        self.app.engine.start()
        self.wait(0)

    @classmethod
    def seated(cls, white, black, start=None, moves="", **settings):
        player = cls()
        player.app.settings.change(**settings)
        record = Record.begin(Seats(white, black), player.host.now(), start)
        for move in moves.split():
            record.game.play(move)
        player.app.save(record)
        player.app.library.make_current(record.id)
        return player.reload()

    def reload(self):
        host = FakeHost(self.host.storage, self.host.tab_storage)
        host.time = self.host.time
        return Player(host, self.app.route)

    def new_tab(self, route=""):
        host = FakeHost(self.host.storage)
        host.time = self.host.time
        return Player(host, route)

    def wait(self, seconds=5):
        self.host.wait(seconds)

    @property
    def page(self):
        markup = re.sub('<span class="unbroken">(.*?)</span>', r"\1", shell.render(self.app))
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
        return " ".join(map(str, self.app.screen.board.node.moves()))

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

    def choose(self, **choices):
        for name, value in choices.items():
            field = self.page.find(f".//input[@name='{name}'][@value='{value}']")
            if field is None:
                field = self.page.find(f".//select[@name='{name}']/option[@value='{value}']/..")
            self.app.act(field.get("data-change"), **{name: value})

    def submit(self, **fields):
        wanted = f".//*[@name='{next(iter(fields))}']"
        (form,) = [form for form in self.reachable.iter("form") if form.find(wanted) is not None]
        self.app.act(form.get("data-submit"), **fields)

    def tap(self, *squares):
        for square in squares:
            self.app.screen.board.press(square)
            self.app.screen.board.release(square)

    def play(self, moves):
        for move in moves.split():
            self.tap(*Move.parse(move).path)
