"""Players with a history of games, whose reviews are made up so that no search is needed."""

from lasca import Color, Game
from lasca.coach.review.gain import Aim, Gain, Method
from lasca.coach.review.reason import Cause, Reason
from lasca.coach.review.verdict import Grade, Verdict
from lasca.engine.analysis import Line
from lasca.match.saved import SavedGame, new_id
from lasca.match.seats import Seats
from lasca.storage import digests
from tests.support import game_of, random_game


def made_up_review(game, blunders):
    """Every move is best but those at the given plies, each of which allows the given aim."""
    review = {}
    for node in game.end.line()[:0:-1]:
        others = [move for move in node.parent.position.legal_moves() if move != node.move]
        played = Line((node.move,), 0)
        if not others:
            review[node] = Verdict(played, None, Grade.FORCED)
        elif aim := blunders.get(node.depth):
            gain = Gain(node.position.turn, Aim(aim), 1, 1, (), None, Method.NONE, False)
            reason = Reason(Cause.ALLOWS, played.moves, (others[0],), gain)
            rival = Line((others[0],), 600)
            review[node] = Verdict(played, rival, Grade.BLUNDER, None, reason, rival.moves)
        else:
            review[node] = Verdict(played, Line((others[0],), -9), Grade.BEST)
    return review


def choices(game, side=Color.WHITE):
    """The plies at which the side had a choice."""
    before = [node for node in game.end.line()[:-1] if node.position.turn is side]
    return [node.depth + 1 for node in before if len(node.position.legal_moves()) > 1]


def add_game(player, game, winner=Color.WHITE, seats=("here", "3"), blunders=None, **tags):
    """Save a finished game, with a digest unless `blunders` is None."""
    saved = SavedGame(new_id(), Game())
    for move in game.moves:
        saved.game.play(move)
    saved.game.resign(winner.opponent)
    saved.game.tags |= {"Date": "2026.01.01"} | (Seats(*seats).tags() if seats else {}) | tags
    player.context.save(saved)
    if blunders is not None:
        digests.keep(player.context.store, saved, made_up_review(saved.game, blunders))
    return saved


def long_games(count):
    games = (random_game(seed, 30) for seed in range(10 * count))
    return [game for game in games if not game.outcome and len(choices(game)) >= 6][:count]


def careless(player, games=6):
    """White always opens with a blunder, and gives men away twice in the middle of each game."""
    for day, game in enumerate(openings_with("g3-f4", games), 1):
        middle = [ply for ply in choices(game) if ply > 12][:2]
        blunders = {1: "squeeze"} | dict.fromkeys(middle, "men")
        add_game(player, game, [*Color][day % 2], blunders=blunders, Date=f"2026.01.{day:02}")
    return player


def openings_with(first, count):
    games = (random_game(seed, 30) for seed in range(40 * count))
    fit = (game for game in games if game.moves[0] == game_of(first).moves[0] and not game.outcome)
    return [game for game in fit if len([ply for ply in choices(game) if ply > 12]) > 3][:count]
