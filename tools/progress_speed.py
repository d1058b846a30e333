"""How long Progress takes to open with 2,000 reviewed games, beside My games, in Chromium.

python -m tools.progress_speed
"""

import json
from statistics import median

from playwright.sync_api import CDPSession, Page

from lasca import Color, Game
from lasca.arena.players import LevelPlayer
from lasca.coach.review.judge import Judge
from lasca.coach.review.verdict_json import write_verdict
from lasca.notation import pdn
from tools.page.harness import chromium
from tools.page.responsiveness import opened, python
from tools.review_accuracy import played

GAMES, PLIES = 2000, 60

# It runs in the page, which is given `games`, `text` and `verdicts`.
FILL = """
import js
from pyodide.ffi import create_proxy
from lasca.coach.review.verdict_json import read_verdict
from lasca.match.saved import SavedGame
from lasca.match.seats import Seats
from lasca.notation import pdn
from lasca.storage import digests
saved = SavedGame("first", pdn.read(text))
saved.game.tags |= Seats("here", "3").tags() | {"Date": "2026.01.01"}
nodes = zip(saved.game.end.back_to_start(), verdicts)
app.save(saved)
digests.keep(app.store, saved, {n: read_verdict(each, n.parent.position) for n, each in nodes})
for kind in ("game.", "digest."):
    entry = app.store.text(kind + "first")
    for number in range(1, games):
        assert app.store.write_text(f"{kind}{number:012x}", entry)
js.openRoute = create_proxy(lambda route: page.run(lambda: app.go(route)))
"""


def seconds_to_open(page: Page, session: CDPSession, route: str) -> float:
    """Measure the CPU time of the page's own thread, which other programs do not lengthen."""

    def thread_time() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(float(each["value"]) for each in metrics if each["name"] == "ThreadTime")

    start = thread_time()
    page.evaluate("route => { openRoute(route); return document.body.offsetHeight }", route)
    return thread_time() - start


def finished_game() -> Game:
    game = played([LevelPlayer(3), LevelPlayer(3)], 0, PLIES)
    if not game.outcome:
        game.resign(Color.WHITE)
    return game


def main() -> None:
    game = finished_game()
    verdicts = [write_verdict(each) for _, each in filter(None, Judge().review(game.end))]
    facts = json.dumps([GAMES, pdn.write(game), verdicts])
    given = f"import json\ngames, text, verdicts = json.loads({facts!r})\n"
    with chromium() as browser, opened(browser) as page:
        page.evaluate("location.hash = '/learn'")
        page.locator(".learn").wait_for()
        python(page, given + FILL)
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable")
        for route in ("/games", "/progress"):
            times = [seconds_to_open(page, session, route) for _ in range(5)]
            print(f"{route}: first {times[0]:.2f} s, median {median(times):.2f} s of CPU")
        page.get_by_text(f"You have finished {GAMES:,} games.").wait_for()


if __name__ == "__main__":
    main()
