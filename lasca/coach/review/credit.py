"""Which moves deserve praise."""

from lasca.coach.review.gains import lasting_gain
from lasca.coach.review.stretch import must_capture, stretches
from lasca.coach.review.verdict import Credit
from lasca.engine.analysis import Line
from lasca.rules.position import Position

# All are winning chances.
_SOUND = 0.45  # A move that is praised keeps at least these.
_ONLY_MOVE_LEAD, _NOT_GOOD = 0.2, 0.55  # Over the next best move, and the most that it keeps.
_SACRIFICE_LEAD, _WON_ANYWAY = 0.05, 0.9  # Likewise.


def credit(position: Position, played: Line, rival: Line) -> Credit | None:
    if played.chances < _SOUND:
        return None
    lead = played.chances - rival.chances
    if lead >= _SACRIFICE_LEAD and rival.chances < _WON_ANYWAY and _is_sacrifice(position, played):
        return Credit.SACRIFICE
    if len(played.moves[0].path) > len(rival.moves[0].path):
        return None  # Taking more men than another capture would is no feat.
    return Credit.ONLY_MOVE if lead >= _ONLY_MOVE_LEAD and rival.chances < _NOT_GOOD else None


def _is_sacrifice(position: Position, line: Line) -> bool:
    """A step that offers a man when all were safe, for something other than a plain exchange."""
    move, *rest = line.moves
    if move.is_capture or not (rest and rest[0].is_capture):
        return False
    if must_capture(Position(position.columns, position.turn.opponent)):
        return False
    settled = stretches(position, line.moves)
    gain = settled[0].gain(position.turn, 1, 1) if settled else 0
    return gain < 0 or (gain > 0 and lasting_gain(settled, position.turn) is not None)
