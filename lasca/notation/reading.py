"""What a reader has to report."""

from dataclasses import dataclass

from lasca.notation.errors import RecordError
from lasca.rules.game import Game


@dataclass(frozen=True, slots=True)
class Reading:
    """A game, a refusal or, with neither, only word of progress through a long game."""

    done: float  # The share of the text read so far, from 0 to 1.
    game: Game | None = None
    error: RecordError | None = None
