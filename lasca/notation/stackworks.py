"""A StackWorks save: JSON that holds every position of the game."""

import json
import re
from collections.abc import Iterator
from typing import Any

from lasca.notation import moves
from lasca.notation.errors import MAX_NESTING, check_length
from lasca.notation.reading import Reading
from lasca.notation.record import Record
from lasca.rules.board import FILES, Color
from lasca.rules.errors import AmbiguousMoveError, IllegalMoveError, LascaError, quoted
from lasca.rules.move import Move
from lasca.rules.outcome import Termination
from lasca.rules.position import Position
from lasca.rules.refusal import either

_SQUARES = {f"r{row}c{at}": f"{file}{7 - row}" for row in range(7) for at, file in enumerate(FILES)}
_MEN = {("W", "S"): "w", ("B", "S"): "b", ("W", "O"): "W", ("B", "O"): "B"}
_COLORS = {"W": Color.WHITE, "B": Color.BLACK}
_RESULTS = {"W": "1-0", "B": "0-1", None: "1/2-1/2"}
_REASONS = {"RESIGN": Termination.RESIGNATION, "AGREE": Termination.AGREEMENT}
_PLIES_BETWEEN_REPORTS = 100


def is_json(text: str) -> bool:
    return bool(re.match(r'\s*+(\[\s*+)?\{\s*+"[^"\n]*+"\s*+:', text))


def read(text: str) -> Iterator[Reading]:
    record, in_moves = Record(), False
    try:
        try:
            save = _load(text)
            states, notation, current = _history(save)
            record.start_from(_position(states[0]))
            in_moves = True
            for ply, state in enumerate(states[1:], 1):
                check_length(ply)
                if current == ply - 1:
                    record.comment("The game was saved here, with the later moves undone.")
                written = notation[ply] if ply < len(notation) else ""
                record.play(_move(record.node.position, _position(state), written))
                if ply % _PLIES_BETWEEN_REPORTS == 0:
                    yield Reading(ply / len(states))
            ending = states[-1].get("forcedGameOver") or save["current"].get("forcedGameOver")
            if ending:
                code = str(ending.get("reasonCode")).upper()
                reason = next((_REASONS[word] for word in _REASONS if word in code), None)
                record.conclude(_RESULTS[ending["winner"]], reason)
        except (LookupError, TypeError, AttributeError) as error:
            # Any field of the JSON may be missing or of the wrong type.
            raise LascaError("This JSON is not a StackWorks save, or is a damaged one.") from error
    except LascaError as error:
        yield Reading(1, error=record.refusal(error, 1, in_moves))
    else:
        yield Reading(1, record.finish())


def _load(text: str) -> Any:
    # The parser recurses in C, where too deep a nest can kill a browser's interpreter.
    depth = 0
    for bracket in re.sub(r'"(?:[^"\\]|\\.)*+"?|[^"\[\]{}]++', "", text):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_NESTING:
            raise LascaError(f"The JSON is nested over {MAX_NESTING} deep, which is the limit.")
    try:
        save = json.loads(text.strip(), parse_int=float)
    except json.JSONDecodeError as error:
        raise LascaError(f"The JSON is cut off or damaged at line {error.lineno}.") from error
    # The oldest saves are one bare position.
    return save if "current" in save else {"current": save}


def _history(save: Any) -> tuple[list[Any], list[Any], object]:
    """The positions, the move written for each, and the index of the one that was on show."""
    about = {**(save["current"].get("meta") or {}), **save}
    if about.get("rulesetId", "lasca") != "lasca" or about.get("boardSize", 7) not in (7, "7"):
        variant = quoted(str(about.get("variantId", "another game")))
        raise LascaError(f"This is a save of {variant}, not of Lasca on 7 by 7 squares.")
    history, current = save.get("history") or {}, save["current"]
    states = list(history.get("states") or [])
    position = _position(current)
    # Most often it is the last. Looking from the end spares reading the others twice.
    if not any(_position(state) == position for state in reversed(states)):
        states.append(current)
    return states, history.get("notation") or [], history.get("currentIndex")


def _position(state: Any) -> Position:
    columns = {
        _SQUARES[entry[0]]: "".join(_MEN[man["owner"], man["rank"]] for man in reversed(entry[1]))
        for entry in state["board"]
        if entry[1]
    }
    return Position(columns, _COLORS[state["toMove"]])


def _move(before: Position, after: Position, written: str) -> Move:
    fitting = [move for move in before.legal_moves() if before.play(move) == after]
    if len(fitting) == 1:
        return fitting[0]
    # The two ways round a loop can leave the same position.
    if written and (move := moves.read(written, before)) in fitting:
        return move
    if fitting:
        raise AmbiguousMoveError(f"The save fits more than one route: {either(fitting)}.")
    raise IllegalMoveError("No legal move leads to the next position in the save.")
