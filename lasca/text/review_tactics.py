"""Sentences for what can be forced: threats, losses, warnings and hints."""

from lasca.coach.review.advice import Advice, Point
from lasca.coach.review.gain import Aim, Gain
from lasca.rules.move import Move
from lasca.text import review_gains
from lasca.text.language import _, ngettext, paragraph, say


def threat(gain: Gain | None) -> str:
    if not gain:
        return _("The computer sees no threat to gain men.")
    side, move = gain.side, gain.first
    if gain.aim is Aim.WIN:
        return _("{side} threatens to force a win, starting with {move}.", side=side, move=move)
    return ngettext(
        "{side} threatens to gain a man, starting with {move}.",
        "{side} threatens to gain {count} men, starting with {move}.",
        gain.amount,
        side=side,
        move=move,
    )


def achieved(move: Move, gain: Gain) -> str:
    return say(review_gains.achieved(move, gain))


def hint(advice: Advice) -> str:
    move, gain = advice.move, advice.gain
    match advice.point:
        case Point.ONLY_MOVE if move.is_capture:
            return _("{move} is the only move: you must capture.", move=move)
        case Point.ONLY_MOVE:
            return _("{move} is the only move.", move=move)
        case Point.GAINS if gain:
            return achieved(move, gain)
        case Point.ONLY_DEFENCE:
            return _("Play {move}: every other move loses men or the game.", move=move)
        case Point.PARRIES if gain:
            return paragraph([threat(gain), _("{move} stops the threat.", move=move)])
        case Point.PROMOTES:
            return _("{move} makes an officer, who can move backward too.", move=move)
        case Point.FREES:
            return _("{move} sets a prisoner free.", move=move)
        case Point.THREATENS if gain:
            return _("{move} is safe, and threatens {next}.", move=move, next=gain.first)
        case Point.AVOIDS if gain:
            return paragraph([_("Try {move}.", move=move), _avoided(advice.instead, gain)])
        case Point.SAFE:
            return _("After {move}, none of your men can be captured.", move=move)
    return _("The computer likes the position after {move} best.", move=move)


def _avoided(move: Move | None, gain: Gain) -> str:
    if gain.aim is Aim.WIN:
        return _("Do not play {move}: it loses the game.", move=move)
    return ngettext(
        "Do not play {move}: it loses a man.",
        "Do not play {move}: it loses {count} men.",
        gain.amount,
        move=move,
    )
