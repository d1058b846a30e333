"""The end of a game: who won and how, and the one obvious thing to do next."""

from lasca.engine.levels import ALL_LEVELS
from lasca.match import odds
from lasca.match.match import Match
from lasca.match.start import Start
from lasca.rules.outcome import Outcome, Termination
from lasca.storage import results
from lasca.storage.store import Store
from lasca.text import game as words
from lasca.text.language import _
from lasca.ui.play.commentary import new_game_button
from lasca.ui.widgets.controls import Button
from lasca.ui.widgets.status import Status

_PLIES_TO_LEARN_FROM = 6


def ending(match: Match, outcome: Outcome, store: Store) -> Status:
    own = match.seats.own_color
    review = Button(_("Review"), "go", f"/review/{match.saved.id}")
    table = Button(_("See the table"), "go", f"/tournaments/game/{match.saved.id}")
    buttons = (
        _next_step(match, outcome, store),
        table if match.saved.is_in_event else Button(_("Rematch"), "rematch"),
        review if match.game.end.parent else None,
        None if match.saved.is_contest else new_game_button(),
    )
    sentences = words.reason(outcome, own), _why_uncounted(match, outcome)
    return Status(
        _headline(match, outcome),
        " ".join(filter(None, sentences)),
        tuple(filter(None, buttons)),
        "" if own and outcome.winner is not own else "result",
    )


def sound(match: Match, outcome: Outcome) -> str:
    if not outcome.winner:
        return "draw"
    return "loss" if outcome.winner.opponent is match.seats.own_color else "win"


def _headline(match: Match, outcome: Outcome) -> str:
    winner, saved = outcome.winner, match.saved
    if winner and winner is saved.own_color:
        level = match.seats.opposing_level
        if level and not _why_uncounted(match, outcome):
            return _("You beat {player}", player=level.label)
        return _("You win")
    if winner and (
        saved.own_color or match.seats.level(winner) or saved.game.tags.get(str(winner))
    ):
        return _("{player} wins", player=saved.called(winner))
    return words.result(outcome)


def _why_uncounted(match: Match, outcome: Outcome) -> str:
    """Why a win against the computer earns nothing on the ladder, if that is so."""
    own = match.seats.own_color
    if not (own and match.seats.opposing_level and outcome.winner is own):
        return ""
    if Start.of(match.game).is_fair:
        return ""
    if odds.of(match.game.start, own):
        return _("A game with a handicap does not count for the ladder.")
    return _("A set-up position does not count for the ladder.")


def _next_step(match: Match, outcome: Outcome, store: Store) -> Button | None:
    own, level = match.seats.own_color, match.seats.opposing_level
    if not (own and outcome.winner):
        return None
    if outcome.winner is own:
        if level and _why_uncounted(match, outcome):
            return Button(_("Play a game that counts"), "challenge", str(level.number))
        return _challenge(level.number + 1) if level and level.number < len(ALL_LEVELS) else None
    if level and results.ends_run_of_losses(store, match.saved):
        if level.number > 1:
            return _challenge(level.number - 1)
        return Button(_("Learn how to free your men"), "go", "/lesson/freeing")
    if outcome.termination is Termination.BLOCKED and level and level.number <= 2:
        return Button(_("Learn not to run out of moves"), "go", "/lesson/waiting")
    if outcome.termination is Termination.TIME or match.game.end.depth < _PLIES_TO_LEARN_FROM:
        return None
    return Button(_("See why you lost"), "go", f"/review/{match.saved.id}/deciding")


def _challenge(number: int) -> Button:
    label = _("Play {player}, level {number}", player=ALL_LEVELS[number - 1].label, number=number)
    return Button(label, "challenge", str(number))
