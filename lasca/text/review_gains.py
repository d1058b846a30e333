"""Sentences for what a side can force.

They are messages, so that the page says them in the player's language and a program gets English.
"""

from lasca.coach.review.gain import ROOMY, Aim, Gain, Method
from lasca.message import Message, Plural
from lasca.rules.move import Move


def allowed(gain: Gain) -> list[Message]:
    """Say what the move just played lets the other side force, and how that begins."""
    if gain.aim is Aim.WIN and len(gain.line) == 1:
        return [
            Message("This lets {side} win at once with {move}.", side=gain.side, move=gain.first)
        ]
    return [_harm(gain), *method(gain), *counting(gain)]


def _harm(gain: Gain) -> Message:
    side, amount = gain.side, gain.amount
    match gain.aim:
        case Aim.WIN:
            return Message("This lets {side} force a win.", side=side)
        case Aim.MEN:
            return Plural(
                "This lets {side} gain a man.",
                "This lets {side} gain {count} men.",
                amount,
                side=side,
            )
        case Aim.OFFICER:
            return Message("This lets {side} bring a new officer into play.", side=side)
        case Aim.CAPTIVE:
            return Message("This lets {side} capture an officer.", side=side)
        case Aim.COLUMN:
            return Plural(
                "This lets {side} build a strong column of {count} man.",
                "This lets {side} build a strong column of {count} men.",
                amount,
                side=side,
            )
        case Aim.BREAK:
            return Message("This lets {side} weaken the strongest enemy column.", side=side)
        case Aim.SQUEEZE if amount == ROOMY:
            return Message("This lets {side} leave the other side with no safe move.", side=side)
        case Aim.SQUEEZE:
            return Plural(
                "This lets {side} leave the other side with only one safe move.",
                "This lets {side} leave the other side with only {count} safe moves.",
                ROOMY - amount,
                side=side,
            )


def method(gain: Gain) -> list[Message]:
    move, defender = gain.first, gain.side.opponent
    match gain.method:
        case Method.NONE:
            return []
        case Method.CAPTURE:
            return [Message("It starts with the capture {move}.", move=move)]
        case Method.SACRIFICE:
            return [Message("After {move}, {side} has to capture.", move=move, side=defender)]
        case Method.SQUEEZE if gain.aim is not Aim.SQUEEZE:
            return [Message("After {move}, {side} has no safe move.", move=move, side=defender)]
    if len(gain.line) == 1:
        return [Message("The move is {move}.", move=move)]
    return [Message("After {move}, {side} cannot stop it.", move=move, side=defender)]


def counting(gain: Gain) -> list[Message]:
    """Explain a gain of more men than are seen to be taken."""
    is_needed = gain.frees and gain.aim is Aim.MEN and gain.amount > 1
    return [Message("Freed men count too.")] if is_needed else []


def achieved(move: Move, gain: Gain) -> Message:
    """Say what the mover can force with a move."""
    amount = gain.amount
    match gain.aim:
        case Aim.WIN if not gain.line:
            return Message("{move} wins at once.", move=move)
        case Aim.WIN:
            return Message("{move} leads to a sure win.", move=move)
        case Aim.MEN:
            return Plural(
                "{move} is sure to gain a man.",
                "{move} is sure to gain {count} men.",
                amount,
                move=move,
            )
        case Aim.OFFICER:
            return Message("{move} is sure to bring a new officer into play.", move=move)
        case Aim.CAPTIVE:
            return Message("{move} is sure to capture an officer.", move=move)
        case Aim.COLUMN:
            return Plural(
                "{move} builds a strong column of {count} man.",
                "{move} builds a strong column of {count} men.",
                amount,
                move=move,
            )
        case Aim.BREAK:
            return Message("{move} weakens the strongest enemy column.", move=move)
        case Aim.SQUEEZE if amount == ROOMY:
            return Message(
                "With {move}, {side} can leave the other side with no safe move.",
                move=move,
                side=gain.side,
            )
        case Aim.SQUEEZE:
            return Plural(
                "With {move}, {side} can leave the other side with only one safe move.",
                "With {move}, {side} can leave the other side with only {count} safe moves.",
                ROOMY - amount,
                move=move,
                side=gain.side,
            )
