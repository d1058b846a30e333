"""Players at the analysis board."""

from lasca.match.saved import SavedGame, new_id
from lasca.notation import pdn
from lasca.storage import study
from tests.ui.fakes import Player

OPENING = "c3-d4 e5xc3 b2xd4 f6-e5"
ANNOTATED = """[White "Ann"] [Black "<b>Bob"]
1. c3-d4! {[%clk 0:04:58] The <i>centre</i>} (1. a3-b4 {A wing} c5xa3) e5xc3 {[%clk 1:00:03]} 1-0"""


def movetext(game):
    return " ".join(pdn.write(game).split("\n\n")[1].split())


def kept(player):
    """The moves of each game in the library, latest first."""
    return [movetext(pdn.read(summary.pdn)) for summary in player.context.library.summaries()]


def studying(text):
    player, saved = Player(), SavedGame(new_id(), pdn.read(text))
    player.context.save(saved)
    player.context.go(f"/analysis/{saved.id}")
    return player


def analysing_own_game(resigned):
    player = Player.seated("here", "here", moves=OPENING)
    if resigned:
        player.app.act("confirm_resign", "w")
    game_id = player.context.library.current_id
    player.context.go(f"/analysis/{game_id}")
    return player, game_id


def open_game(context, game, node, flipped=False):
    context.go(study.stage(context.store, game, node, flipped))


def analysing(game):
    """At the end of a game that is not in the library."""
    player = Player()
    open_game(player.context, game, game.end)
    return player


def heading(player):
    return player.text(".//*[@class='heading']")
