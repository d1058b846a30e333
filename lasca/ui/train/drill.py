"""What the practice of an opening and of an ending have in common."""

from lasca.rules.game import Game
from lasca.rules.node import Node
from lasca.storage import study
from lasca.storage.drill_place import DrillPlace, leave_drill, return_to_drill
from lasca.text.language import _
from lasca.ui.context import Context
from lasca.ui.exercise.screen import Exercise, Phase


class Drill(Exercise):
    """An exercise whose right moves are found as it goes on, and not known beforehand."""

    section = "/learn"
    route: str

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        # Each of the player's turns that is proved to be won, with its length if that is exact.
        self._wins_in: dict[Node, int | None] = {}

    def note_help(self) -> None:
        """Store that the player has been shown, or may now look up, the move to make."""
        raise NotImplementedError

    def turn_headline(self) -> str:
        moves = self.board.node.position.legal_moves()
        return _("You must capture") if moves[0].is_capture else _("Your move")

    def on_analyse(self) -> None:
        """Open the line on the analysis board. Back then finds the drill where it was left."""
        context, place = self.context, self.board.node
        if self.phase is not Phase.SOLVED:
            self.note_help()
        if self.phase in (Phase.MISTAKEN, Phase.WATCHING):
            latest = self.reached if self.phase is Phase.MISTAKEN else place
            place = next(at for at in latest.back_to_start() if at.position.turn is self.solver)
        left = DrillPlace(place, self.phase is Phase.SOLVED, self._wins_in)
        leave_drill(context.tab_store, self.route, left)
        game = Game(self.start.line()[0].position)
        for move in self.board.node.moves():
            game.end.play(move)
        context.go(study.stage(context.store, game, game.end, self.board.flipped))

    def _resume(self, root: Node) -> tuple[Node, Phase] | None:
        """The place at which this drill was left for the analysis board, if it was."""
        if not (left := return_to_drill(self.context.tab_store, self.route, root)):
            return None
        self._wins_in |= left.won
        return left.node, Phase.SOLVED if left.is_solved else Phase.ASKING
