"""Writing a tournament's results. Each is a game in the library, even if it has no moves."""

from lasca.match.saved import SavedGame, given_name, new_id
from lasca.notation.tags import WINNERS
from lasca.rules.board import Color
from lasca.rules.game import Game
from lasca.rules.outcome import Outcome, Termination
from lasca.storage import trash
from lasca.tournament import names
from lasca.tournament.score_sheet import FORFEITS, WITHDRAWN
from lasca.ui.context import Context
from lasca.ui.tournaments.tournament import PLAN_ID, Fixture, Tournament, load

NO_RESULT = "*"
_FORFEITED = {note: result for result, note in FORFEITS.items()}


def tags_for(tournament: Tournament, fixture: Fixture) -> dict[str, str]:
    """The tags that make a game this fixture's."""
    round_ = {"Round": fixture.round} if fixture.round else {}
    plan = {PLAN_ID: tournament.plan_id} if tournament.plan else {}
    players = {"White": fixture.white, "Black": fixture.black}
    return {"Event": tournament.name, **round_, **players, **plan}


def game_of(context: Context, fixture: Fixture) -> SavedGame | None:
    return context.library.open(fixture.sheet.id) if fixture.sheet else None


def is_shared(saved: SavedGame) -> bool:
    """Whether a distant friend has the game too, so that its result is not ours to change."""
    return saved.is_by_link or saved.is_online


def holds_only_result(game: Game) -> bool:
    return not (game.root.children or game.root.comment)


def overrules_play(game: Game, choice: str) -> bool:
    """Whether the choice would change a result that came about in play, and was not typed in."""
    outcome = game.outcome
    if not outcome or outcome.termination is Termination.UNSTATED or choice == NO_RESULT:
        return False
    return _FORFEITED.get(choice, choice) != outcome.result


def interrupts_play(saved: SavedGame) -> bool:
    """Whether a result would end a game that is being played on this device."""
    return bool(saved.seats and saved.game.moves and not saved.game.outcome)


def set_result(
    context: Context, tournament: Tournament, fixture: Fixture, choice: str, leaver: str = ""
) -> None:
    """Give a fixture a result such as `1-0`, a forfeit such as `+:-`, or NO_RESULT.

    `leaver` is the side, if any, that loses by withdrawing.
    """
    saved = game_of(context, fixture)
    if not saved or is_shared(saved):
        saved = SavedGame(new_id(), Game())
        saved.game.tags = tags_for(tournament, fixture)
    game = saved.game
    if choice == NO_RESULT and holds_only_result(game) and fixture.pairing:
        context.library.discard(saved.id)
    else:
        _declare(game, choice, leaver)
        context.save(saved)
    context.matches.catch_up_all()


def _declare(game: Game, choice: str, leaver: str) -> None:
    result = _FORFEITED.get(choice, choice)
    notes = {"ResultNote": choice if choice in _FORFEITED else "", WITHDRAWN: leaver}
    game.tags = {
        name: text for name, text in (game.tags | notes).items() if text or name not in notes
    }
    if result == NO_RESULT or (game.end.outcome and game.end.outcome.result == result):
        game.declared = None
    elif not (game.declared and game.declared.result == result):
        game.declared = Outcome(Termination.UNSTATED, WINNERS[result])


def fill(context: Context, tournament: Tournament, fixture: Fixture, saved: SavedGame) -> None:
    """Make a game from the library this fixture's. It takes over a result that was typed in."""
    own = [names.key(given_name(saved.tags, color)) for color in Color]
    is_reversed = names.key(fixture.black) == own[0] or names.key(fixture.white) == own[1]
    seated = fixture._replace(white=fixture.black, black=fixture.white) if is_reversed else fixture
    saved.game.tags |= tags_for(tournament, seated)
    typed = game_of(context, fixture)
    if typed and typed.id != saved.id:
        if (outcome := typed.game.outcome) and not (saved.game.outcome or is_shared(saved)):
            winner = outcome.winner and (outcome.winner.opponent if is_reversed else outcome.winner)
            saved.game.declared = Outcome(Termination.UNSTATED, winner)
    else:
        typed = None
    if context.save(saved) and typed:
        if holds_only_result(typed.game):
            context.library.discard(typed.id)
        else:
            trash.delete(context.store, [typed.id], context.host.now())
    context.matches.catch_up_all()


def take_out(context: Context, saved: SavedGame) -> None:
    """Leave the game in the library, as one of no event."""
    for name in ("Event", "Round", WITHDRAWN, PLAN_ID):
        saved.game.tags.pop(name, None)
    context.save(saved)
    context.matches.catch_up_all()


def withdraw(context: Context, tournament: Tournament, player: str) -> None:
    """Give each game that the player with this key has yet to finish to the opponent."""
    for fixture in tournament.fixtures:
        if fixture.is_open and fixture.has(player):
            is_white = names.key(fixture.white) == player
            forfeit = FORFEITS["0-1" if is_white else "1-0"]
            set_result(context, tournament, fixture, forfeit, "White" if is_white else "Black")


def keep_withdrawals(context: Context, route: str) -> None:
    """Let no game stay open for a player who has withdrawn."""
    for tournament in load(context, route):
        for player in tournament.withdrawn:
            withdraw(context, load(context, route)[0], player)


def bring_back(context: Context, tournament: Tournament, player: str) -> None:
    """Open again the games that the player lost by withdrawing."""
    for fixture in tournament.fixtures:
        if fixture.sheet and fixture.sheet.withdrawn == player:
            set_result(context, tournament, fixture, NO_RESULT)


def rename(context: Context, tournament: Tournament, event: str, players: dict[str, str]) -> None:
    """Give the games a new name for their event, and new names for the players with these keys."""
    for game in tournament.games.values():
        is_astray = names.key(game.tags["Event"]) != names.key(event)
        changes = {"Event": event} if event != tournament.name or is_astray else {}
        for side in ("White", "Black"):
            if name := players.get(names.key(game.tags.get(side, ""))):
                changes[side] = name
        if changes and (saved := context.library.open(game.id)):
            saved.game.tags |= changes
            context.save(saved, game.updated)
    context.matches.catch_up_all()
