"""What is said beside a game in play."""

from lasca.app.board import BoardControl
from lasca.app.record import Record
from lasca.app.screen import Button, Status
from lasca.render import words
from lasca.rules.board import Color
from lasca.rules.node import Node
from lasca.rules.outcome import Outcome, Termination

_TO_THE_LOSER = {
    Termination.CAPTURED: "all of your men are prisoners",
    Termination.BLOCKED: "you are blocked and cannot move",
    Termination.RESIGNATION: "you resigned",
    Termination.TIME: "you ran out of time",
}


def own_turn(record: Record, board: BoardControl, news: str) -> Status:
    position, tone = record.game.position, "warning" if board.refusal else ""
    if move := board.entry.move:
        buttons = Button("Confirm", "confirm_move"), Button("Cancel", "cancel")
        return Status("Play it?", str(move), buttons)
    if board.entry.is_half_way:
        detail = board.refusal or "Choose the next landing square."
        return Status("Leap again", detail, (Button("Cancel", "cancel"),), tone)
    if position.legal_moves()[0].is_capture:
        headline = f"{'You' if record.own_color else position.turn} must capture"
    else:
        headline = "Your move" if record.own_color else f"{position.turn} to move"
    opening_words = f"Pick a {str(position.turn).lower()} man, then a marked square."
    first_visit = not record.stamp
    offer = (Button("Learn to play", "go", "/lesson"),) if first_visit else ()
    return Status(headline, news or opening_words, offer, tone)


def looking_back(record: Record, node: Node) -> Status:
    headline = f"Move {(node.ply + 1) // 2}" if node.parent else "The start"
    return Status(headline, account(record, node), (Button("Back to the game", "last"),))


def ending(record: Record, outcome: Outcome) -> Status:
    winner, reason = outcome.winner, outcome.reason
    if not winner:
        headline = "Draw"
    elif winner is record.own_color:
        headline = "You win"
    else:
        headline = f"{_called(record, winner)} wins"
        reason = _TO_THE_LOSER.get(outcome.termination, reason) if record.own_color else reason
    buttons = Button("Rematch", "rematch"), Button("Review", "go", f"/review/{record.id}")
    unwon = record.own_color and winner is not record.own_color
    return Status(headline, f"{reason[0].upper()}{reason[1:]}.", buttons, "" if unwon else "result")


def account(record: Record, node: Node) -> str:
    """The move that led to the node."""
    if not (node.parent and node.move):
        return ""
    before = node.parent.position
    return words.move(before.columns, node.move.path, _called(record, before.turn))


def _called(record: Record, color: Color) -> str:
    if color is record.own_color:
        return "You"
    twins = record.name(color) == record.name(color.opponent)
    return str(color) if twins else record.name(color)
