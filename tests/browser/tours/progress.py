from tests.ui.fakes import Player
from tests.ui.progress.histories import add_game, careless, long_games

ADD = "entries => Object.assign(localStorage, entries)"
REMOVE = "keys => keys.forEach((key) => localStorage.removeItem(key))"


def places(tab, finished_id):
    player = careless(Player())
    add_game(player, long_games(1)[0], seats=None, blunders={}, White="Zoë")
    kinds = "lasca.game.", "lasca.digest."
    entries = {key: text for key, text in player.host.storage.items() if key.startswith(kinds)}
    tab.page.evaluate(ADD, entries)
    tab.go("/progress")
    yield "Progress, with weaknesses and charts"
    tab.press(tab.page.locator("[data-action=table]").first)
    yield "a chart as a table"
    tab.press(tab.page.locator("[data-action=own_names]"))
    yield "choosing one's name"
    tab.page.keyboard.press("Escape")
    tab.go("/puzzle/drill/men")
    yield "a drill"
    tab.go("/")
    tab.page.evaluate(REMOVE, list(entries))
