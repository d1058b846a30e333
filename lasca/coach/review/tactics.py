"""Questions about one position that the forcing search answers, with no network weights.

Each is a generator that yields None to give way, and may be dropped at any pause.
"""

from collections.abc import Generator

from lasca.coach.review import material
from lasca.coach.review.advice import Advice, Point
from lasca.coach.review.forcing import USUAL, Reach, forced_gain
from lasca.coach.review.gain import Aim, Gain
from lasca.rules.board import promotes
from lasca.rules.history import detached
from lasca.rules.move import Move
from lasca.rules.node import Node

Finding = Generator[None, None, Gain | None]

_NEAR = Reach(plies=5, nodes=2_000)
_PLAIN = Reach(plies=1, nodes=500)  # One move and the captures after it: a beginner can see that.


def threat(node: Node, reach: Reach = USUAL) -> Finding:
    """Find what the side that has just moved could force if it might move again."""
    again = material.passed(node.position)
    return (yield from forced_gain(Node(again), again.turn, reach=reach))


def allowed(before: Node, move: Move, reach: Reach = USUAL) -> Finding:
    """Find what the other side can force after the move. The line starts with its reply."""
    after = detached(before).add(move)
    return (yield from forced_gain(after, after.position.turn, before.position, reach=reach))


def achieved(before: Node, move: Move, reach: Reach = USUAL) -> Finding:
    """Find what the mover can force with the move. The line starts with the reply to it."""
    after = detached(before).add(move)
    return (yield from forced_gain(after, before.position.turn, before.position, reach=reach))


def blunder(before: Node, move: Move) -> Finding:
    """Find a plain loss that the move allows and another avoids, unless it is a sacrifice."""
    loss = yield from allowed(before, move, _PLAIN)
    if not loss or (yield from achieved(before, move, _NEAR)):
        return None
    for other in before.position.legal_moves():
        if other != move and _is_less((yield from allowed(before, other, _NEAR)), loss):
            return loss
    return None


def advice(before: Node, move: Move) -> Generator[None, None, Advice]:
    """Find what speaks for a move that the engine has chosen."""
    position = before.position
    others = [other for other in position.legal_moves() if other != move]
    if not others:
        return Advice(move, Point.ONLY_MOVE)
    gain = yield from achieved(before, move)
    if gain:
        return Advice(move, Point.GAINS, gain)
    loss, worse = (yield from allowed(before, move, _NEAR)), {}
    for other in others:
        if (found := (yield from allowed(before, other, _NEAR))) and not loss:
            worse[other] = found
    if len(worse) == len(others):
        return Advice(move, Point.ONLY_DEFENCE)
    if not (loss or move.is_capture) and (danger := (yield from threat(before, _PLAIN))):
        return Advice(move, Point.PARRIES, danger)
    if promotes(position.columns[move.origin], move.target):
        return Advice(move, Point.PROMOTES)
    if material.frees_prisoners(position, move):
        return Advice(move, Point.FREES)
    after = detached(before).add(move)
    is_safe = not (loss or material.must_capture(after.position))
    if is_safe and (gain := (yield from threat(after, _PLAIN))):
        return Advice(move, Point.THREATENS, gain)
    if worse:
        instead = min(worse, key=lambda other: len(worse[other].line))
        return Advice(move, Point.AVOIDS, worse[instead], instead)
    return Advice(move, Point.SAFE if is_safe else Point.JUDGEMENT)


def _is_less(loss: Gain | None, than: Gain) -> bool:
    if not loss:
        return True
    return loss.aim is not Aim.WIN and (than.aim is Aim.WIN or loss.amount < than.amount)
