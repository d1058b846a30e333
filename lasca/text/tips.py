"""A beginner's tips in words."""

from lasca.coach.firsts import First, Topic
from lasca.coach.review.gain import Aim, Gain
from lasca.message import SquareName
from lasca.rules.move import Move
from lasca.text.language import _, ngettext


def tip(first: First) -> str:
    square = SquareName(first.square)
    match first.topic:
        case Topic.PRISONER:
            return _(
                "Your man is now a prisoner on {square}. Capture the men above him to free him.",
                square=square,
            )
        case Topic.RESCUE:
            return _(
                "You captured the top man, so the column on {square} is yours again.", square=square
            )
        case Topic.CHANGE_OF_HANDS:
            return _(
                "The column on {square} is no longer yours. The top man decides whose it is.",
                square=square,
            )
        case Topic.OFFICER if first.is_own:
            return _(
                "Your soldier on {square} is now an officer. He can also move backwards.",
                square=square,
            )
        case Topic.OFFICER:
            return _(
                "The soldier on {square} is now an officer. He can also move backwards.",
                square=square,
            )
    return _("When you can capture, you must. A red ring shows each man that can capture.")


def blunder(move: Move, gain: Gain) -> str:
    """What a move allowed. It is in the past tense, so it is true whatever the reply was."""
    if gain.aim is Aim.WIN:
        return _("Your move {move} gave the computer a chance to win the game.", move=move)
    return ngettext(
        "Your move {move} gave the computer a chance to gain a man.",
        "Your move {move} gave the computer a chance to gain {count} men.",
        gain.amount,
        move=move,
    )
