"""How the running page answers: clicks, frames, stopping the engine, its speed, and memory.

python -m tools.page.responsiveness [clicks] [library] [engine] [memory] [analysis]
"""

import argparse
import json
import statistics
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page

from lasca import Position
from lasca.engine import Engine
from lasca.engine.bench import bench
from lasca.site import assemble, wheel
from tools.page.harness import chromium, served

# Added to main.py, so that Python can be run in the page or in its worker.
PROBE = b"""
from pyodide.code import eval_code
from pyodide.ffi import create_proxy
js.python = create_proxy(lambda code: eval_code(code, {}))
"""
FIND_APP = """
import gc
from lasca.browser.page import Page
gc.unfreeze()
page = next(each for each in gc.get_objects() if isinstance(each, Page))
app = page._app.context
"""
WEIGH = """
import gc, pyodide_js
gc.collect()
heap = pyodide_js._module.HEAP8.length / 1e6
f"{len(gc.get_objects()):,} Python objects in a heap of {heap:.0f} MB"
"""
# The worker downloads these parts only when a job needs them.
FETCH = r"""async () => {
    const unpack = python(
        "from lasca.browser.archive import unpack\nlambda archive: unpack(archive.to_bytes())")
    for (const part of ["rest", "weights"])
        for (const archive of await lascaBoot.download(part)) unpack(archive)
}"""
LOAD = """
from time import perf_counter
from lasca.engine.book import shipped_book
from lasca.engine.network import shipped
start = perf_counter()
shipped.__wrapped__(), shipped_book.__wrapped__()  # Past the caches.
perf_counter() - start
"""
# From each event to the end of the next frame, the gaps between frames, and how long a stop takes.
METERS = """
window.meters = {clicks: [], frames: [], stops: []}
for (const type of ["pointerdown", "click"])
    addEventListener(type, ({timeStamp}) => requestAnimationFrame(
        () => setTimeout(() => meters.clicks.push(performance.now() - timeStamp))), true)
window.countFrames = (last) => requestAnimationFrame((now) => {
    if (last && document.querySelector("[data-motion]")) meters.frames.push(now - last)
    countFrames(now)
})
Object.defineProperty(window, "lascaBoot", {configurable: true, set(boot) {
    const start = boot.startWorker
    let asked
    boot.startWorker = (listener) => {
        const worker = start((text) => {
            // The worker answers every message with an empty one.
            if (asked && text === "{}") meters.stops.push(performance.now() - asked)
            if (text === "{}") asked = 0
            window.engineReady = true
            listener(text)
        })
        const send = (text) => {
            asked = text.includes('"cancel"') && performance.now()
            worker.send(text)
        }
        return {...worker, send}
    }
    Object.defineProperty(window, "lascaBoot", {value: boot})
}})
"""


@contextmanager
def opened(browser: Browser, **settings: str) -> Iterator[Page]:
    web = wheel.web_files()
    site = assemble.site_files(web | {"main.py": web["main.py"] + PROBE})
    stored = json.dumps(json.dumps({"version": 1} | settings))
    with served(site) as server, browser.new_context(service_workers="block") as context:
        context.add_init_script(f"{METERS}; localStorage['lasca.settings'] = {stored}")
        page = context.new_page()
        page.goto(server.address)
        while not page.evaluate("window.engineReady"):
            page.wait_for_timeout(200)
        yield page


def python(page: Page, code: str) -> object:
    return page.evaluate("code => python(code)", FIND_APP + code)


def spread(milliseconds: list[float]) -> str:
    median, high = statistics.median(milliseconds), statistics.quantiles(milliseconds, n=20)[-1]
    return f"median {median:.0f} ms, 95% under {high:.0f} ms, of {len(milliseconds)}"


def clicks(browser: Browser) -> None:
    """Time clicks and frames against the top level, which thinks while each move is animated."""

    def play() -> None:
        fen = page.locator("#board").get_attribute("data-fen") or ""
        # Against bad moves the engine would have nothing to think about.
        move = Engine().analyse(Position.from_fen(fen), nodes=20_000).move
        for square in move.path if move else ():
            page.click(f"[data-square={square}]")

    with opened(browser, level="10") as page:
        page.evaluate("countFrames()")
        for _ in range(25):
            play()
            page.wait_for_timeout(300)
            page.click("[data-action=undo]")
            play()
            page.locator("#status", has_text="is thinking").wait_for(state="detached")
            if page.locator("[data-action=rematch]").count():
                break
        meters = page.evaluate("meters")
    print(f"A click to its frame: {spread(meters['clicks'])}")
    print(f"Between frames of a move: {spread(meters['frames'])}")
    print(f"Stopping the engine: {spread(meters['stops'])}")


def library(browser: Browser) -> None:
    code = """
import random, time
from lasca.match.saved import SavedGame
from lasca.match.seats import Seats
record = SavedGame.begin(Seats("here", "1"), time.time())
chance = random.Random(0)
while not record.game.outcome and len(record.game.moves) < 100:
    record.game.play(chance.choice(record.game.position.legal_moves()))
def timed(route):
    start = time.perf_counter()
    page.run(lambda: app.go(route))
    return round(1000 * (time.perf_counter() - start))
report = ""
for games in (20, 2000):
    for number in range(games):
        record.id, record.stamp = f"{number:012x}", ""
        app.library.discard(record.id)
        app.save(record)
    app.library.make_current(record.id)
    report += f"With {games} games of {len(record.game.moves)} plies: "
    report += f"the list opens in {timed('/games')} ms, and a game in {timed('/')} ms\\n"
assert not app.store.unsaved
report.strip()
"""
    with opened(browser) as page:
        print(python(page, code))


def engine(browser: Browser) -> None:
    code = "from lasca.engine.bench import bench\nnodes, seconds = bench()\nnodes / seconds"
    with opened(browser) as page:
        (worker,) = page.workers
        worker.evaluate(FETCH)
        print(f"Loading the weights and book: {worker.evaluate('c => python(c)', LOAD):.2f} s")
        speeds, shares = [], []
        for _ in range(3):
            in_worker, (nodes, seconds) = worker.evaluate("code => python(code)", code), bench()
            speeds.append(in_worker)
            shares.append(in_worker * seconds / nodes)
    print(f"The worker's speed in `lasca bench`: {statistics.median(speeds):.0f} nodes/s")
    print(f"The worker's speed as a share of this Python's: {statistics.median(shares):.2f}")


def memory(browser: Browser) -> None:
    """Measure the page's memory while the computer plays itself, and all is drawn and saved."""
    with opened(browser, animation="off", sound="off") as page:
        python(page, "import lasca.match.computer as c\nc.PAUSE_SECONDS = 0")
        devtools = page.context.new_cdp_session(page)
        for game in range(1, 51):
            page.evaluate("location.hash = '/analysis'")
            page.click("[data-action=menu]")
            page.get_by_role("button", name="Computer plays itself").click()
            page.click("[data-action=start]")
            page.locator("[data-action=rematch]").wait_for(timeout=600_000)
            if game % 10 == 0:
                heap = page.evaluate("code => python(code)", WEIGH)
                devtools.send("HeapProfiler.collectGarbage")
                used = devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
                nodes = devtools.send("Memory.getDOMCounters")["nodes"]
                print(f"After {game} games: {heap}, {used:.1f} MB for scripts, {nodes} DOM nodes")


def analysis(browser: Browser) -> None:
    """The worker's memory over half an hour of analysis, with a move every half minute."""
    with opened(browser) as page:
        page.click("nav >> text=Analysis")
        page.click("[data-action=engine]")
        for half_minutes in range(1, 61):
            page.click("[data-action=go_deeper]")  # Otherwise the book would answer.
            page.wait_for_timeout(30_000)
            # Going back to the start, well before a game would end, keeps the engine busy.
            page.keyboard.press("b" if half_minutes % 20 else "Home")
            if half_minutes % 10 == 0:
                heap = page.workers[0].evaluate("code => python(code)", WEIGH)
                print(f"After {half_minutes // 2} minutes of analysis: {heap}", flush=True)


def main() -> None:
    measures = {
        measure.__name__: measure for measure in (clicks, library, engine, memory, analysis)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", choices=[[], *measures], metavar="|".join(measures))
    names = parser.parse_args().names
    with chromium() as browser:
        for name in names or measures:
            measures[name](browser)


if __name__ == "__main__":
    main()
