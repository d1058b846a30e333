"""How the reports of all devices become one game.

A side is believed only about itself, so each report counts only as far as the other side bears it
out. Of the lists of steps that remain, the greatest by `_rank` stands. That order is the same on
every device, so all end at the same list whatever they hear first.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from lasca.online.letter import Report
from lasca.online.ticket import Ticket
from lasca.online.view import Act, GameStep, Statement, Steps, View, Wish, ends_with, shared
from lasca.rules.board import Color
from lasca.rules.game import Game
from lasca.rules.move import Move
from lasca.rules.outcome import Outcome, Termination


class Testimony(NamedTuple):
    """A report from a key that is believed to speak for a side."""

    side: Color
    report: Report


class Merged(NamedTuple):
    view: View
    is_final: bool  # The game is over, and both sides have seen it end this way.


def replay(steps: Steps, ticket: Ticket) -> Game:
    """Play the steps out. Raises ValueError at one that the rules or the clock do not allow."""
    game = Game(ticket.start.position)
    ticket.start.mark(game)
    for step in steps:
        side, is_to_move = Color(step.by), step.by == game.position.turn.value
        if game.outcome:
            raise ValueError("the game is over")
        if step.act is Act.MOVE and is_to_move:
            most = tenths_left(game, ticket) + 10 * ticket.increment
            game.end.add(Move.parse(step.move)).clock = step.tenths / 10 if ticket.seconds else None
            if step.tenths > most or str(game.end.move) != step.move:
                raise ValueError("not as it was played")
        elif step.act is Act.TAKEBACK:
            game.undo()
            if game.position.turn is side:
                game.undo()
        elif step.act is Act.RESIGN:
            game.resign(side)
        elif step.act is Act.AGREE:
            game.agree_draw()
        elif (step.act is Act.FLAG and ticket.seconds) if is_to_move else step.act is Act.CLAIM:
            game.declared = Outcome(Termination.TIME, game.position.turn.opponent)
        else:
            raise ValueError("out of turn")
    return game


def tenths_left(game: Game, ticket: Ticket) -> int:
    """What the side to move has on its clock as its turn begins."""
    last_own = game.end.parent
    return round(
        10 * (ticket.seconds if not last_own or last_own.clock is None else last_own.clock)
    )


def is_legal(steps: Steps, known: Steps, ticket: Ticket) -> bool:
    """Whether the steps can be played out, given others that are known to be legal."""
    return steps == known[: len(steps)] or _try_out(steps, ticket) is not None


def is_over(steps: Steps, ticket: Ticket) -> bool:
    return bool(_try_out(steps, ticket))


def merge(
    ours: Merged,
    testimonies: Sequence[Testimony],
    ticket: Ticket,
    own: Color | None,
    concedes: Callable[[Steps], bool],
) -> Merged:
    """Add what legal testimonies say to this device's view.

    `concedes` says whether the player here accepts having lost on time after the given steps.
    """
    view = ours.view
    for side, report in testimonies:
        view = view.adding(side, report.statement)
    # The lists that each side is known to hold.
    held = {side: {t.report.steps for t in testimonies if t.side is side} for side in Color}
    if own:
        held[own].add(view.steps)
    candidates = {view.steps}
    for side, report in testimonies:
        steps = _borne_out(report.steps, side, view, held[side.opponent])
        if own and side is not own and steps not in held[own] and _is_claim_by(side, steps):
            if concedes(steps[:-1]):
                held[own].add(steps)
            else:
                steps = steps[:-1]
        candidates.add(steps)

    def is_final(steps: Steps) -> bool:
        if ours.is_final and steps == ours.view.steps:
            return True
        return bool(steps) and steps in held[Color(steps[-1].by).opponent] and over(steps)

    def over(steps: Steps) -> bool:  # No end comes in the middle of a legal list.
        is_cut = any(len(steps) == shared(steps, each) < len(each) for each in candidates)
        return not is_cut and is_over(steps, ticket)

    best = max(candidates, key=lambda steps: (is_final(steps), *_rank(steps, over)))
    view = replace(view, steps=best)
    if own:
        view = view.adding(own, Statement(dropped=_dropped(held[own], best, own)))
        held[own].add(best)
    return Merged(view, is_final(best))


def _rank(steps: Steps, over: Callable[[Steps], bool]) -> tuple[int, bool, Steps]:
    """Order lists by length, then by whether their last move ends the game, then by their steps.

    A claim adds nothing to the length, so until it is final any step of the other side beats it.
    """
    length = len(steps) - ends_with(steps, Act.CLAIM)
    return length, ends_with(steps, Act.MOVE) and over(steps), steps


@lru_cache(maxsize=64)
def _try_out(steps: Steps, ticket: Ticket) -> bool | None:
    """Whether the steps end the game, or None if they are illegal."""
    try:
        return replay(steps, ticket).outcome is not None
    except ValueError:
        return None


def _is_claim_by(side: Color, steps: Steps) -> bool:
    return ends_with(steps, Act.CLAIM) and steps[-1].by == side.value


def _borne_out(steps: Steps, side: Color, view: View, held_by_other: set[Steps]) -> Steps:
    """A side's steps, up to the first that the other side is not known to have done or allowed."""
    other = side.opponent
    said = view.said_by(other)

    def is_sound(at: int, step: GameStep) -> bool:
        if step.by == other.value:
            return (at, step) in said.dropped
        if step.act is Act.AGREE:
            return bool(replace(view, steps=steps[:at]).draw_offers(other, declined_too=True))
        return step.act is not Act.TAKEBACK or (Wish.TAKEBACK, at) in said.wishes

    known = max(shared(steps, each) for each in (view.steps, *held_by_other))
    doubtful = (at for at in range(known, len(steps)) if not is_sound(at, steps[at]))
    return steps[: next(doubtful, len(steps))]


def _dropped(lists: set[Steps], standing: Steps, own: Color) -> frozenset[tuple[int, GameStep]]:
    """The side's own steps in those of its lists that have parted from the one that stands."""
    return frozenset(
        (at, steps[at])
        for steps in lists
        if (common := shared(steps, standing)) < len(standing)
        for at in range(common, len(steps))
        if steps[at].by == own.value
    )
