"""How long Progress takes to open with 2,000 reviewed games, beside My games, in Chromium.

python -m tools.progress_speed
"""

import json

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
MEASURE = """
import time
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
times = {"/games": [], "/progress": []}
for route in [*times] * 5:
    start = time.perf_counter()
    page.run(lambda: app.go(route))
    times[route].append(1000 * (time.perf_counter() - start))
assert page._app.screen.report.reviewed == games
"\\n".join(
    f"{route}: first {each[0]:.0f} ms, median {sorted(each)[2]:.0f} ms"
    for route, each in times.items()
)
"""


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
        print(python(page, given + MEASURE))


if __name__ == "__main__":
    main()
