"""How long the page takes to give a first line of analysis.

python -m tools.page.study
"""

import itertools

from playwright.sync_api import Page

from lasca import Game
from lasca.engine.levels import LEVELS
from lasca.engine.opponent import Computer, finish
from lasca.notation import pdn
from tools.page.harness import chromium
from tools.page.responsiveness import opened, python, spread

# The steps go back from the end of the game, since a position in the book gets no search.
# From a click on the control to the first line's being in the page.
FIRST_LINE = """(action) => new Promise((resolve) => {
    const start = performance.now()
    document.querySelector(`[data-action=${action}]`).click()
    const watcher = new MutationObserver(() => {
        if (!document.querySelector(".lines b")) return
        watcher.disconnect()
        resolve(performance.now() - start)
    })
    watcher.observe(document.body, {childList: true, subtree: true})
})"""


def long_game(level: int, plies: int = 100) -> Game:
    """The first game of the level against itself that lasts so long, cut off there."""
    for seed in itertools.count():
        game, opponent = Game(), Computer()
        while not game.outcome and game.end.ply < plies:
            game.play(finish(opponent.choose(game.end, LEVELS[level - 1], seed)))
        if not game.outcome:
            break
    return game


def show(page: Page, game: Game) -> None:
    code = f"""
from lasca.match.saved import SavedGame, new_id
from lasca.notation import pdn
saved = SavedGame(new_id(), pdn.read({pdn.write(game)!r}))
app.save(saved)
page.run(lambda: app.go("/analysis/" + saved.id))
"""
    python(page, code)


def main() -> None:
    with chromium() as browser, opened(browser) as page:
        show(page, long_game(4))
        python(page, "page.run(lambda: page._app.screen.show(page._app.screen.edited.game.end))")
        print(f"The first line of all: {page.evaluate(FIRST_LINE, 'engine'):.0f} ms")
        later = [page.evaluate(FIRST_LINE, "back") for _ in range(50)]
        print(f"The first line after a step: {spread(later)}")


if __name__ == "__main__":
    main()
