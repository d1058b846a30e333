"""What is said beside a game in play."""

from lasca.match.match import Match
from lasca.match.saved import SavedGame
from lasca.message import Message, isolated
from lasca.rules.board import Color
from lasca.rules.node import Node
from lasca.text import board as words
from lasca.text import game as game_words
from lasca.text.language import _
from lasca.ui.widgets.controls import Button
from lasca.ui.widgets.status import Status


def in_play(match: Match, remark: str, engine_is_ready: bool) -> Status:
    news = remark or account(match.saved, match.game.end)
    offerer = match.draw_offer
    if offerer and offerer.opponent in match.sides_here:
        return _offered_draw(match, offerer)
    if match.moves_here:
        return _own_turn(match, news)
    name = match.saved.called(match.turn)
    if not match.sides_here:
        if match.saved.paused:
            return Status(_("Paused"), news, (Button(_("Continue"), "resume"),))
        return Status(game_words.to_move(match.turn), news, (Button(_("Pause"), "pause"),))
    if not match.seats.level(match.turn):
        return Status(_("Their move"), news)
    if engine_is_ready or len(match.game.position.legal_moves()) == 1:
        return Status(_("{player} is thinking…", player=name), news)
    return Status(_("{player} is getting ready…", player=name), news)


def looking_back(saved: SavedGame, node: Node) -> Status:
    headline = _("Move {number}", number=(node.ply + 1) // 2) if node.parent else _("The start")
    return Status(headline, account(saved, node), (Button(_("Back to the game"), "last"),))


def why_locked(match: Match, node: Node) -> Message | None:
    if node is not match.game.end:
        return Message("This is an earlier position.")
    if match.game.outcome:
        return Message("The game is over.")
    if match.is_held_up:
        return Message("You cannot move yet.")
    return None if match.moves_here else Message("It is not your move.")


def account(saved: SavedGame, node: Node) -> str:
    """What the move that led to the node did."""
    if not (node.parent and node.move):
        return ""
    before = node.parent.position
    mover = None if before.turn is saved.own_color else saved.called(before.turn)
    return words.account(before.columns, node.move, mover)


def occasion(tags: dict[str, str]) -> str:
    """The event and round that a game is played for."""
    round_ = _("Round {round}", round=tags["Round"][:10]) if "Round" in tags else ""
    return " · ".join(filter(None, [isolated(tags["Event"][:60]), round_]))


def new_game_button() -> Button:
    return Button(_("New game"), "new_game", hook="new-game")


def _own_turn(match: Match, news: str) -> Status:
    turn, is_white = match.turn, match.turn is Color.WHITE
    must_capture = match.game.position.legal_moves()[0].is_capture
    if match.seats.own_color:
        headline = _("You must capture") if must_capture else _("Your move")
    elif must_capture:
        headline = _("White must capture") if is_white else _("Black must capture")
    else:
        headline = game_words.to_move(turn)
    if news:
        return Status(headline, news)
    if is_white:
        how = _("Pick a white man, then a marked square.")
    else:
        how = _("Pick a black man, then a marked square.")
    if not match.saved.stamp:  # A first visit.
        return Status(headline, how, (Button(_("Learn to play"), "go", "/lesson"),))
    return Status(headline, how)


def _offered_draw(match: Match, offerer: Color) -> Status:
    headline = _("{player} offers a draw", player=match.saved.called(offerer))
    answers = Button(_("Accept"), "accept_draw"), Button(_("Decline"), "decline_draw")
    if match.turn is offerer:
        return Status(headline, _("Accept it, or play on."), answers)
    return Status(headline, _("If you move, you decline it."), answers)
