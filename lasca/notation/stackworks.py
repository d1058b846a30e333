"""A StackWorks save: JSON that holds every position of the game."""

import json
import re
from collections.abc import Iterator
from typing import Any

from lasca import IllegalMoveError, LascaError, Move, Position, Termination
from lasca.message import Message
from lasca.notation import moves
from lasca.notation.builder import Builder
from lasca.notation.errors import MAX_NESTING, about, quoting
from lasca.notation.scores import Found
from lasca.rules.board import FILES
from lasca.rules.position import ambiguous

_SQUARES = {f"r{row}c{at}": f"{file}{7 - row}" for row in range(7) for at, file in enumerate(FILES)}
_MEN = {("W", "S"): "w", ("B", "S"): "b", ("W", "O"): "W", ("B", "O"): "B"}
_RESULTS = {"W": "1-0", "B": "0-1", None: "1/2-1/2"}
_REASONS = {"RESIGN": "resignation", "AGREE": "agreement", "TIME": "time forfeit"}
_NO_SAVE = Message("This is not a saved game from StackWorks, or it is a damaged one.")


def is_json(text: str) -> bool:
    return bool(re.match(r'\s*+(\[\s*+)?\{\s*+"[^"\n]*+"\s*+:', text))


def read(text: str) -> Iterator[Found]:
    """The one game of a save, or its refusal, after reports of progress."""
    builder, in_moves = Builder(), False
    try:
        save = _load(text)
        states, notation, current = _history(save)
        builder.start_from(_position(states[0]))
        names = save.get("playerNames") or {}
        sides = [side for side in ("White", "Black") if names.get(side[0])]
        builder.game.tags = {side: names[side[0]].strip() for side in sides}
        in_moves = True
        for ply, state in enumerate(states[1:], 1):
            before, after = builder.node.position, _position(state)
            if current == ply - 1:
                builder.comment("The game was saved here, with the later moves undone.")
            if after != before:  # A resignation or a loss on time repeats the last position.
                builder.play(_move(before, after, notation[ply] if ply < len(notation) else ""))
            if ply % 100 == 0:
                yield Found(ply / len(states))
        if ending := states[-1].get("forcedGameOver") or save["current"].get("forcedGameOver"):
            code = str(ending.get("reasonCode")).upper()
            reason = next((Termination(_REASONS[word]) for word in _REASONS if word in code), None)
            builder.conclude(_RESULTS[ending["winner"]], reason)
        yield Found(1, builder.finish())
    except LascaError as error:
        yield Found(1, builder.refusal(error, in_moves))
    except (LookupError, TypeError, AttributeError):  # Any field may be missing or of a wrong type.
        yield Found(1, builder.refusal(LascaError(_NO_SAVE), in_moves))


def _load(text: str) -> Any:
    # The parser recurses in C, where too deep a nest can kill a browser's interpreter.
    depth = 0
    for bracket in re.sub(r'"(?:[^"\\]|\\.)*+"?|[^"\[\]{}]++', "", text):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_NESTING:
            raise LascaError(_NO_SAVE)
    try:
        save = json.loads(text.strip(), parse_int=float)
    except json.JSONDecodeError as error:
        cause = Message("The file is cut off or damaged at line {line}.", line=error.lineno)
        raise LascaError(cause) from error
    # The oldest saves are one bare position.
    return save if "current" in save else {"current": save}


def _history(save: Any) -> tuple[list[Any], list[Any], object]:
    """The positions, the move written for each, and the index of the one that was on show."""
    meta = {**(save["current"].get("meta") or {}), **save}
    if meta.get("rulesetId", "lasca") != "lasca" or meta.get("boardSize", 7) not in (7, "7"):
        raise about(Message("This is a game of {text}, not of Lasca."), str(meta.get("variantId")))
    history, current = save.get("history") or {}, save["current"]
    states = list(history.get("states") or [])
    if _position(current) not in map(_position, reversed(states)):  # Most often it is the last.
        states.append(current)
    return states, history.get("notation") or [], history.get("currentIndex")


def _position(state: Any) -> Position:
    columns = {
        _SQUARES[entry[0]]: "".join(_MEN[man["owner"], man["rank"]] for man in reversed(entry[1]))
        for entry in state["board"]
        if entry[1]
    }
    return Position(columns, state["toMove"].lower())


def _move(before: Position, after: Position, written: str) -> Move:
    fitting = [move for move in before.legal_moves() if before.play(move) == after]
    if len(fitting) == 1:  # The two ways round a loop can leave the same position.
        return fitting[0]
    if not fitting:
        error = IllegalMoveError(Message("No legal move leads to the next position in the file."))
        raise quoting(error, written)
    if written and (move := moves.read(written, before)) in fitting:
        return move
    raise ambiguous(written or f"{fitting[0].origin}x{fitting[0].target}", fitting)
