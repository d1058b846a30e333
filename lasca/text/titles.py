"""The titles and credits that the app itself writes into a game.

A game holds them in English, so that they can follow a change of language when they are drawn.
"""

import re

from lasca.coach.lessons.historic import WORDINGS
from lasca.coach.puzzles.puzzle import Puzzle
from lasca.message import Message
from lasca.text.language import say

_KNOWN = {str(message): message for message in (*WORDINGS, Message("The openings"))}


def of_puzzle(puzzle: Puzzle) -> str:
    return str(_puzzle(puzzle.id))


def translated(text: str) -> str:
    """Give one of the app's own texts in the player's language, and any other text unchanged."""
    if found := re.fullmatch("Puzzle ([0-9a-f]{8})", text):
        return say(_puzzle(found[1]))
    return say(_KNOWN.get(text, text))


def _puzzle(puzzle_id: str) -> Message:
    return Message("Puzzle {id}", id=puzzle_id)
