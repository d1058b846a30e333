"""Puzzles in words."""

from typing import NamedTuple

from lasca.coach.puzzles.answers import Line
from lasca.coach.puzzles.puzzle import WIN, Puzzle
from lasca.coach.puzzles.refutation import refutation
from lasca.coach.puzzles.repetition import Card
from lasca.coach.review.material import lead
from lasca.message import Message
from lasca.rules.board import Color, free_men
from lasca.rules.position import Position
from lasca.text.language import _, ngettext


class Theme(NamedTuple):
    name: Message
    about: Message


THEMES = {
    "sacrifice": Theme(Message("Sacrifice"), Message("Offer a man that must be taken.")),
    "liberation": Theme(Message("Freeing"), Message("Set your own men free.")),
    "multiple capture": Theme(
        Message("Multiple capture"), Message("Take several prisoners in one move.")
    ),
    "promotion": Theme(Message("Promotion"), Message("Get an officer.")),
    "block": Theme(Message("Block"), Message("Leave your opponent with no move.")),
    "bomb": Theme(Message("Bomb"), Message("A column loses its commander, and recaptures.")),
    "one-handed attack": Theme(
        Message("One-handed attack"), Message("One column offers its commander again and again.")
    ),
    "quiet move": Theme(
        Message("Quiet move"), Message("Begin with a move that forces no capture.")
    ),
}


def goal(puzzle: Puzzle, played: Line = ()) -> str:
    """State the goal as a headline, which names the solver's side."""
    is_white, left = puzzle.position.turn is Color.WHITE, puzzle.moves_left(played)
    if puzzle.goal == WIN and is_white:
        return ngettext("White to win in {count} move", "White to win in {count} moves", left)
    if puzzle.goal == WIN:
        return ngettext("Black to win in {count} move", "Black to win in {count} moves", left)
    if played:
        return _("Keep going")
    return _("White to win two men") if is_white else _("Black to win two men")


def aim(puzzle: Puzzle) -> str:
    """Say what the goal means."""
    if puzzle.goal != WIN:
        return _("Win at least two men. Freed men count.")
    if puzzle.position.turn is Color.WHITE:
        return _("Leave Black with no move, whatever Black does.")
    return _("Leave White with no move, whatever White does.")


def task(puzzle: Puzzle) -> str:
    """State the goal for a sheet of paper."""
    if puzzle.goal == WIN:
        return ngettext("Win in {count} move.", "Win in {count} moves.", puzzle.length)
    return _("Win at least two men. Freed men count.")


def why_not(puzzle: Puzzle, tried: Line) -> str:
    """Say why the last of these moves is not accepted."""
    found, solver = refutation(puzzle, tried), puzzle.position.turn
    places = {"side": solver.opponent, "move": found.reply}
    if found.is_near and puzzle.goal == WIN:
        return _("That wins too, so it is not a mistake. Look for a quicker win.")
    if found.is_near:
        return _("That keeps you ahead, so it is not a mistake. Look for a stronger move.")
    if puzzle.goal == WIN:
        # Only that much is proved: a slower win may remain.
        gone = ngettext(
            "{side} plays {move}, and you can no longer win in {count} move.",
            "{side} plays {move}, and you can no longer win in {count} moves.",
            puzzle.moves_left(tried[:-1]),
            **places,
        )
    else:
        gone = _("{side} plays {move}, and you have missed your chance.", **places)
    if found.loses_game:
        return " ".join([gone, _("This way you lose the game.")])
    if found.men_lost:
        lost = ngettext("You lose a man.", "You lose {count} men.", found.men_lost)
        return " ".join([gone, lost])
    return gone


def comes_back(card: Card, today: int) -> str:
    """Say when a mistake will be set again."""
    if card.due is None:
        return _("You know this one now, so it will not come back.")
    if card.due <= today + 1:
        return _("It comes back tomorrow.")
    return ngettext(
        "It comes back in {count} day.", "It comes back in {count} days.", card.due - today
    )


def gain(start: Position, end: Position) -> str:
    """Say what a solution has achieved: the end of the game, or the men that it has won."""
    if end.legal_moves():
        return _men_won(start, end)
    if free_men(end.columns, end.turn):
        return _("{side} is blocked.", side=end.turn)
    return _("{side} has no men left in play.", side=end.turn)


def _men_won(start: Position, end: Position) -> str:
    solver = start.turn
    won = lead(end, solver) - lead(start, solver)
    own = free_men(end.columns, solver) - free_men(start.columns, solver)
    if own > 0:
        return ngettext(
            "You won {count} man, counting freed men.",
            "You won {count} men, counting freed men.",
            won,
        )
    if own < 0:
        return ngettext(
            "You won {count} man more than you lost.",
            "You won {count} men more than you lost.",
            won,
        )
    return ngettext("You won {count} man.", "You won {count} men.", won)
