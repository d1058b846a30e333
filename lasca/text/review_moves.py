"""Sentences for one reviewed move, as messages: `say` translates them, and `str` gives English."""

from lasca.coach.review.gain import Aim, Gain
from lasca.coach.review.material import safe_moves
from lasca.coach.review.reason import Cause, Reason
from lasca.coach.review.verdict import Credit, Grade, Verdict
from lasca.engine.book import proved_winner
from lasca.engine.openings import opening_ahead, opening_of
from lasca.message import Message, Plural
from lasca.rules.board import Color
from lasca.rules.node import Node
from lasca.text import review_gains
from lasca.text.moves import MOVE_MARKS, numbered, percent

GRADES = {
    Grade.INACCURACY: Message("Inaccuracy."),
    Grade.MISTAKE: Message("Mistake."),
    Grade.BLUNDER: Message("Blunder."),
}


def sign(verdict: Verdict) -> str:
    """Give the move's mark, such as `?!`, or nothing."""
    return MOVE_MARKS[verdict.mark] if verdict.mark else ""


def headline(node: Node, verdict: Verdict) -> Message:
    move = numbered(node)
    if verdict.credit:
        return Message("{move} is excellent", move=move)
    return {
        Grade.FORCED: Message("{move} is the only move", move=move),
        Grade.BOOK: Message("{move} is a book move", move=move),
        Grade.BEST: Message("{move} is best", move=move),
        Grade.GOOD: Message("{move} is good", move=move),
        Grade.INACCURACY: Message("{move} is an inaccuracy", move=move),
        Grade.MISTAKE: Message("{move} is a mistake", move=move),
        Grade.BLUNDER: Message("{move} is a blunder", move=move),
    }[verdict.grade]


def why(node: Node, verdict: Verdict) -> list[Message]:
    """Explain a move that is bad or has earned credit. Any other move gets nothing."""
    if verdict.credit:
        return _praise(verdict)
    if not verdict.is_bad:
        return []
    is_unproved = verdict.reason and verdict.reason.cause is Cause.JUDGEMENT
    name = opening(node) if is_unproved and opening_ahead(node.position) else []
    return [*name, *harm(node, verdict), *_better(verdict)]


def opening(node: Node) -> list[Message]:
    """Name the opening that a move belongs to or leads to, if there is one."""
    named, ahead = opening_of(node), opening_ahead(node.position)
    if ahead and ahead != named:
        return [Message("This can lead to the “{name}”.", name=ahead.label)]
    return [Message("Opening: {name}.", name=named.label)] if named else []


def harm(node: Node, verdict: Verdict) -> list[Message]:
    """Say what is wrong with a bad move."""
    reason, foe = verdict.reason, node.position.turn
    if not reason:
        return []
    if proved_winner(node) is foe and not (reason.gain and reason.gain.aim is Aim.WIN):
        if reason.gain and reason.cause in (Cause.ALLOWS, Cause.COSTS):
            shown = review_gains.allowed(reason.gain)[0]
            return [shown, Message("It is also proved to lose the game.")]
        return [Message("It is proved that this lets {side} force a win.", side=foe)]
    match reason:
        case Reason(Cause.ALLOWS | Cause.COSTS, gain=Gain() as gain):
            return review_gains.allowed(gain)
        case Reason(Cause.MISSES, gain=Gain() as gain):
            better = review_gains.achieved(reason.other_line[0], gain)
            return [_missed(gain), better, *review_gains.counting(gain)]
        case Reason(Cause.RETAKEN, (move, *_)) if move.is_capture:
            return [Message("The men gained are not safe: {side} can win them all back.", side=foe)]
        case Reason(Cause.DRAWS, (_,)):
            return [Message("This ends the game in a draw.")]
        case Reason(Cause.DRAWS, (_, reply, *_)):
            return [Message("This lets {side} draw with {move}.", side=foe, move=reply)]
        case Reason(Cause.THREAT, (_, reply, *_)):
            return [Message("This lets {side} make a threat with {move}.", side=foe, move=reply)]
        case Reason(Cause.CRAMPS, (_, reply, *_)):
            room = Plural(
                "After {move}, {side} has one safe move.",
                "After {move}, {side} has {count} safe moves.",
                len(safe_moves(node.position.play(reply))),
                move=reply,
                side=foe.opponent,
            )
            return [Message("This leaves few safe moves."), room]
        case Reason(Cause.NO_THREAT):
            return [Message("This misses the chance to make a threat.")]
    return _judgement(foe, verdict, reason)


def in_the_game(node: Node, verdict: Verdict) -> Message:
    """Say what a bad move did. It names the move, so it is true whatever the board shows."""
    move, reason = numbered(node), verdict.reason
    match reason:
        case Reason(Cause.ALLOWS, gain=Gain(side, Aim.WIN)):
            return Message("In the game, {move} let {side} force a win.", move=move, side=side)
        case Reason(Cause.ALLOWS | Cause.COSTS, gain=Gain(side, Aim.MEN, amount)):
            return Plural(
                "In the game, {move} let {side} gain a man.",
                "In the game, {move} let {side} gain {count} men.",
                amount,
                move=move,
                side=side,
            )
        case Reason(Cause.MISSES, gain=Gain(aim=Aim.WIN)):
            return Message("In the game, {move} missed a win.", move=move)
    return Message(
        "In the game, {move} lowered the winning chances from {before}% to {after}%.",
        move=move,
        before=percent(verdict.best.chances),
        after=percent(verdict.played.chances),
    )


def other_line(verdict: Verdict) -> list[Message]:
    """Describe the line of the best other move, while it is played on the board."""
    reason = verdict.reason
    if not reason:
        return []
    move = reason.other_line[0]
    if reason.cause is Cause.MISSES and reason.gain:
        return [review_gains.achieved(move, reason.gain), *review_gains.counting(reason.gain)]
    chances = percent((verdict.rival or verdict.played).chances)
    return [
        Message("This is how the computer would continue after {move}.", move=move),
        Message("Winning chances after that move: {percent}%.", percent=chances),
    ]


def _missed(gain: Gain) -> Message:
    if gain.aim is Aim.WIN:
        return Message("This misses a win.")
    return Message("This misses a chance.")


def _judgement(foe: Color, verdict: Verdict, reason: Reason) -> list[Message]:
    if verdict.played.chances == 0:
        return [Message("The computer thinks that {side} will win, but cannot prove it.", side=foe)]
    if verdict.best.chances == 1:
        return [Message("The computer thinks that this misses a win, but cannot prove it.")]
    if len(reason.line) < 2:
        return [Message("The computer thinks that this is good for {side}.", side=foe)]
    return [
        Message(
            "The computer expects {move}, and thinks that this is good for {side}.",
            move=reason.line[1],
            side=foe,
        )
    ]


def _better(verdict: Verdict) -> list[Message]:
    move, cause = verdict.best.moves[0], verdict.reason and verdict.reason.cause
    if cause is Cause.MISSES:
        return []
    if cause is Cause.COSTS:
        return [Message("{move} was better: it gets more in return.", move=move)]
    return [Message("{move} was better.", move=move)]


def _praise(verdict: Verdict) -> list[Message]:
    is_sacrifice = verdict.credit is Credit.SACRIFICE
    said = Message("A good sacrifice.") if is_sacrifice else Message("The only good move.")
    if verdict.reason and (gain := verdict.reason.gain):
        achieved = review_gains.achieved(verdict.played.moves[0], gain)
        return [said, achieved, *review_gains.counting(gain)]
    rival = verdict.rival or verdict.played
    comparison = Message(
        "It keeps {percent}% winning chances. The next best, {move}, keeps {other}%.",
        percent=percent(verdict.played.chances),
        move=rival.moves[0],
        other=percent(rival.chances),
    )
    return [said, comparison]
