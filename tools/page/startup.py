"""What the first move waits for, in bytes and in time.

python -m tools.page.startup [--runs N] [--slow-runs N]

The time is compared with that of a bare hello-world on the stock PyScript and Pyodide.
"""

import argparse
import gzip
import statistics
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from playwright.sync_api import Browser

from lasca.site import assemble, runtime, wheel
from lasca.site.archives import Files
from lasca.site.server import SiteHandler, media_type
from tools.page.harness import chromium, read_folder, served

# Megabits a second, and the milliseconds of a round trip: roughly slow and ordinary 4G.
LINKS = ((1.6, 150), (9, 60))

HELLO = b"""<!doctype html><script type="module" src="pyscript/core.js"></script><body>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.body.append("Hello, world")
document.body.setAttribute("data-ready", "")
</script>"""

# Once the page says that it is ready, make a move if there is a board, and note the time.
STOPWATCH = """
window.finished = new Promise((resolve) => new MutationObserver(() => {
    const board = document.getElementById("board"), before = board?.dataset.fen
    const click = (square) => square.dispatchEvent(new MouseEvent("click", {bubbles: true}))
    if (board) for (const name of ["c3", "d4"]) click(board.querySelector(`[data-square=${name}]`))
    resolve(board && board.dataset.fen === before ? null : performance.now())
}).observe(document, {subtree: true, attributeFilter: ["data-ready"]}))
"""
ASKED_BEFORE_READY = """async () => {
    const ready = await finished
    const entries = performance.getEntriesByType("resource")
    return entries.filter((entry) => entry.responseEnd < ready).map((entry) => entry.name)
}"""


@cache
def sent(name: str, content: bytes) -> bytes:
    """A file as it crosses the network: gzipped, as GitHub Pages does it, unless it is xz."""
    return content if name.endswith(".xz") else gzip.compress(content, 6)


def weight(files: Files, *endings: str) -> int:
    return sum(len(sent(name, files[name])) for name in files if name.endswith(endings))


def hello_world() -> Files:
    pyscript = read_folder(runtime.PYSCRIPT.folder() / "dist", "pyscript/")
    return {"index.html": HELLO} | pyscript | read_folder(runtime.PYODIDE.folder(), "pyodide/")


@contextmanager
def served_slowly(files: Files, megabits: float, round_trip: int) -> Iterator[str]:
    """Serve the files as GitHub Pages sends them, over one slow link that all requests share."""
    link = threading.Lock()
    free_at = 0.0

    class Handler(SiteHandler):
        def do_GET(self) -> None:  # noqa: N802
            nonlocal free_at
            time.sleep(round_trip / 1000)
            name = self.path.removeprefix("/") or "index.html"
            content = sent(name, files[name])
            self.send_response(200)
            self.send_header("Content-Type", media_type(name))
            if content != files[name]:
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            for start in range(0, len(content), 8000):
                chunk = content[start : start + 8000]
                with link:
                    # A late wake-up is made good, so that a busy machine does not slow the link.
                    free_at = max(free_at, time.monotonic() - 0.02) + 8e-6 * len(chunk) / megabits
                    due = free_at
                time.sleep(max(0, due - time.monotonic()))
                self.wfile.write(chunk)

    with served(files) as server:
        server.RequestHandlerClass = Handler
        yield server.address


def first_visit(browser: Browser, address: str) -> tuple[float, list[str]]:
    """The seconds to the first move, and the paths that were fetched before it."""
    with browser.new_context() as context:
        context.add_init_script(STOPWATCH)
        page = context.new_page()
        page.goto(address, wait_until="commit")
        milliseconds, asked = page.evaluate("finished"), page.evaluate(ASKED_BEFORE_READY)
    if milliseconds is None:
        raise SystemExit("The page said that it was ready, and did not take the move.")
    return milliseconds / 1000, ["index.html", *(url.removeprefix(address) for url in asked)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9)
    parser.add_argument("--slow-runs", type=int, default=3)
    args, site = parser.parse_args(), assemble.site_files()
    paint = weight(site, "index.html", "early.js", "style.css", "boot.js")
    print(f"First paint: {paint / 1e3:.1f} KB gzipped")
    offline = weight(site, "") - weight(site, wheel.NAME)  # No browser downloads pip's wheel.
    print(f"All that a browser keeps: {offline / 1e6:.2f} MB gzipped")
    with served(site) as lasca, served(hello_world()) as hello, chromium() as browser:
        _, asked = first_visit(browser, lasca.address)
        print(f"Before the first move: {weight(site, *asked) / 1e6:.2f} MB gzipped")
        # In turns, so that whatever else the machine is doing falls on both alike.
        pairs = [
            (first_visit(browser, lasca.address)[0], first_visit(browser, hello.address)[0])
            for _ in range(args.runs)
        ]
        ours, theirs = (statistics.median(times) for times in zip(*pairs, strict=True))
        ratios = sorted(first / second for first, second in pairs)
        print(f"First move: {ours:.2f} s. Hello, world: {theirs:.2f} s. (Medians of {args.runs}.)")
        print(f"Ratio: {statistics.median(ratios):.2f}, from {ratios[0]:.2f} to {ratios[-1]:.2f}")
        for megabits, round_trip in LINKS if args.slow_runs else ():
            with served_slowly(site, megabits, round_trip) as address:
                times = [first_visit(browser, address)[0] for _ in range(args.slow_runs)]
            print(f"At {megabits} Mbit/s and {round_trip} ms: {statistics.median(times):.1f} s")


if __name__ == "__main__":
    main()
