"""Which moves deserve praise."""

from itertools import accumulate

from lasca.coach.review.material import lead, must_capture, passed
from lasca.coach.review.verdict import Credit
from lasca.engine.analysis import Line
from lasca.rules.position import Position

# These thresholds are winning chances.
_SOUND = 0.45  # A move that is praised keeps at least this much.
# Each pair is the least lead over the next best move, and the most that the next best may keep.
_ONLY_MOVE_LEAD, _NOT_GOOD = 0.2, 0.55
_SACRIFICE_LEAD, _WON_ANYWAY = 0.05, 0.9


def credit(position: Position, played: Line, rival: Line) -> Credit | None:
    if played.chances < _SOUND:
        return None
    margin = played.chances - rival.chances
    if (
        margin >= _SACRIFICE_LEAD
        and rival.chances < _WON_ANYWAY
        and _is_sacrifice(position, played)
    ):
        return Credit.SACRIFICE
    if len(played.moves[0].path) > len(rival.moves[0].path):
        return None  # Taking more men than another capture would is no feat.
    return Credit.ONLY_MOVE if margin >= _ONLY_MOVE_LEAD and rival.chances < _NOT_GOOD else None


def _is_sacrifice(position: Position, line: Line) -> bool:
    """Whether the line's first step offers a man when none was in danger, and is no even trade."""
    move, *rest = line.moves
    if move.is_capture or not (rest and rest[0].is_capture):
        return False
    if must_capture(passed(position)):
        return False
    _, *positions = accumulate(line.moves, Position.play, initial=position)
    before = lead(position, position.turn)
    gains = [lead(at, position.turn) - before for at in positions if not must_capture(at)]
    return bool(gains) and (gains[0] < 0 or min(gains[0], gains[-1]) > 0)
