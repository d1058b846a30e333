"""Time to the first accepted move, against a bare hello-world on the stock PyScript and Pyodide.

python -m tools.page.startup [--runs N]
"""

import argparse
import gzip
import statistics

from playwright.sync_api import Browser

from lasca.site import assemble, runtime
from lasca.site.archives import Files, read_folder
from tools.page.harness import chromium, served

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


def hello_world() -> Files:
    pyscript = read_folder(runtime.PYSCRIPT.folder() / "dist", "pyscript/")
    return {"index.html": HELLO} | pyscript | read_folder(runtime.PYODIDE.folder(), "pyodide/")


def first_visit(browser: Browser, address: str) -> float:
    with browser.new_context() as context:
        context.add_init_script(STOPWATCH)
        page = context.new_page()
        page.goto(address, wait_until="commit")
        milliseconds = page.evaluate("finished")
    if milliseconds is None:
        raise SystemExit("The page said that it was ready, and did not take the move.")
    return float(milliseconds) / 1000


def gzipped(files: Files, *endings: str) -> int:
    return sum(len(gzip.compress(files[name], 6)) for name in files if name.endswith(endings))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9)
    runs, site = parser.parse_args().runs, assemble.site_files()
    paint = [name for name in site if name.endswith(("index.html", "style.css", "boot.js"))]
    print(f"First paint: {gzipped(site, *paint) / 1e3:.1f} KB gzipped")
    print(f"All of dist/: {gzipped(site, '') / 1e6:.2f} MB gzipped")
    with served(site) as lasca, served(hello_world()) as hello, chromium() as browser:
        # In turns, so that whatever else the machine is doing falls on both alike.
        pairs = [
            (first_visit(browser, lasca.address), first_visit(browser, hello.address))
            for _ in range(runs)
        ]
    ours, theirs = (statistics.median(times) for times in zip(*pairs, strict=True))
    ratios = sorted(first / second for first, second in pairs)
    print(f"First move: {ours:.2f} s. Hello, world: {theirs:.2f} s. (Medians of {runs}.)")
    print(f"Ratio: {statistics.median(ratios):.2f}, from {ratios[0]:.2f} to {ratios[-1]:.2f}")


if __name__ == "__main__":
    main()
