"""What a match asks of whoever plays one of its sides."""

from lasca.rules.node import Node


class Player:
    is_here = False  # Whether its moves are made on this device's board.
    starts_own_clock = False  # If not, the match starts its clock as soon as it is its turn.

    @property
    def has_joined(self) -> bool:
        return True

    @property
    def holds_up(self) -> bool:
        """Whether nothing may be done in the game until this player has learned how it stands."""
        return False

    @property
    def allows_undo(self) -> bool:
        return True

    def grants_undo(self) -> bool:
        """Whether the other side may take a turn back now. A player who must be asked says no."""
        return True

    def waits_at(self, node: Node) -> bool:
        """Whether Undo and Redo may stop at a node where this player is to move."""
        return False

    def take_note(self) -> None:
        """Add whatever must be saved with the match, which has changed and is about to be saved."""

    def follow(self) -> None:
        """Do whatever is now this player's part, since the match has opened or changed."""

    def stop(self) -> None:
        """Cancel all timers and jobs."""
