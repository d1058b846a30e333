"""Copies of a game for other people, who must not be told that "You" won."""

from lasca.match.saved import given_name
from lasca.match.seats import Seats
from lasca.notation import pdn, tags
from lasca.rules.board import Color
from lasca.rules.game import Game
from lasca.rules.outcome import Outcome, Termination
from lasca.storage.game_entry import Summary
from lasca.storage.revisions import EDITS, GAME_ID, PLAYING_TAGS, Revisions


def exported(game: Game, own_name: str, revisions: Revisions | None = None) -> Game:
    """A copy for a PDN file. It keeps its id and its counts, so that an import can join it."""
    copy = _named(game, own_name)
    copy.tags |= revisions.tag() if revisions else {}
    return _without(copy, *PLAYING_TAGS) if copy.outcome else copy


def exported_pdn(stored: Summary, own_name: str) -> str:
    """Write what `exported` gives for a stored game, without replaying its moves."""
    heading, _, moves = stored.pdn.partition("\n\n")
    written = dict(map(tags.read, heading.split("\n")))
    if stored.termination is Termination.TIME and "Termination" not in written:
        game = as_listed(pdn.read(stored.pdn), stored)
        return pdn.write(exported(game, own_name, stored.revisions))
    game = Game()
    game.tags = {
        name: text for name, text in written.items() if not tags.is_placeholder(name, text)
    }
    game.tags[GAME_ID] = stored.id
    game = exported(game, own_name, stored.revisions)
    if "Termination" in written:
        _without(game, *PLAYING_TAGS)
    lines = [tags.line(name, text) for name, text in (tags.ROSTER | game.tags).items()]
    return "\n".join([*lines, "", moves])


def as_listed(game: Game, stored: Summary) -> Game:
    """End a stored game whose clock ran out while no tab held it, as the list of games does."""
    if stored.termination is Termination.TIME and not game.outcome:
        game.declared = Outcome(Termination.TIME, game.position.turn.opponent)
    return game


def published(game: Game, own_name: str) -> Game:
    """A copy for a link, a page or a picture, which are only looked at."""
    return _without(_named(game, own_name), GAME_ID, EDITS, *PLAYING_TAGS)


def unnamed_side(game: Game) -> Color | None:
    """The player's own side, if the game has no name for it."""
    if seats := Seats.from_tags(game.tags):
        own = seats.own_color
        return own if own and not given_name(game.tags, own) else None
    return next((color for color in Color if game.tags.get(str(color)) == "You"), None)


def _named(game: Game, own_name: str) -> Game:
    copy, own = game.copy(), unnamed_side(game)
    for color in Color:
        if name := own_name.strip() if color is own else given_name(game.tags, color):
            copy.tags[str(color)] = name
        else:
            copy.tags.pop(str(color), None)
    return copy


def _without(game: Game, *names: str) -> Game:
    for name in names:
        game.tags.pop(name, None)
    return game
