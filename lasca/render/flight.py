"""A column in the air: one step or jump, drawn above the board with its keyframes."""

import json
from typing import NamedTuple

from lasca.render import men
from lasca.render.geometry import centre, room_above, translate
from lasca.render.markup import Markup, tag
from lasca.rules.board import Board, Square, jumped_square

STEP_SECONDS, JUMP_SECONDS, TUCK_SECONDS = 0.22, 0.7, 0.4
_HOVER = 30  # How far the jumper waits above its place while the prisoner slides under.

# When, as a share of the flight, and how far from the final place.
Keyframe = tuple[float, float, float]


class Hop(NamedTuple):
    """One step or jump of a move."""

    before: Board
    origin: Square
    landing: Square
    carried: bool = False  # The player dragged the column there, so only the prisoner travels.
    pace: float = 1  # Above 1 is slower.

    @property
    def jumped(self) -> Square | None:
        return jumped_square(self.origin, self.landing)

    @property
    def seconds(self) -> float:
        if not self.jumped:
            return 0 if self.carried else self.pace * STEP_SECONDS
        return self.pace * (TUCK_SECONDS if self.carried else JUMP_SECONDS)


def flight(hop: Hop, flipped: bool) -> Markup:
    x, y = centre(hop.landing, flipped)
    from_x, from_y = centre(hop.origin, flipped)
    across, down = from_x - x, from_y - y
    jumper, room = hop.before[hop.origin], room_above(hop.landing, flipped)

    def moving(drawing: Markup, *keyframes: Keyframe) -> Markup:
        frames = [
            {"offset": when, "transform": f"translate({dx}px,{dy}px)", "easing": "ease-in-out"}
            for when, dx, dy in (*keyframes, (1, 0, 0))
        ]
        motion = json.dumps({"frames": frames, "milliseconds": round(hop.seconds * 1000)})
        return tag("g", drawing, data_motion=motion)

    if not hop.jumped:
        parts = [moving(men.column(jumper, room), (0, across, down))]
    else:
        jumped = hop.before[hop.jumped]
        thick = men.thickness(len(jumper) + 1, room)
        summit = (len(jumped) - 1) * men.thickness(len(jumped), room_above(hop.jumped, flipped))
        seat = across / 2, round(down / 2 - summit)
        landed = 0 if hop.carried else 0.45
        arc: list[Keyframe] = [(0, across, down + thick), (0.22, seat[0], seat[1] - 50)]
        parts = [
            moving(
                men.stack(jumped[0], thick),
                (0, *seat),
                (landed, *seat),
                (landed + 0.13, seat[0], seat[1] - 18),
                (0.87, 0, 0),
            ),
            moving(
                men.stack(jumper, thick, raised=1),
                *([] if hop.carried else arc),
                (landed, 0, -_HOVER),
                (0.85, 0, -_HOVER),
            ),
        ]
    return tag("g", parts, transform=translate((x, y)), data_key=hop.origin + hop.landing)
