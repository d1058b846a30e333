"""What the practice of an opening and of an ending have in common."""

from lasca.rules.game import Game
from lasca.rules.node import Node
from lasca.storage import drill_place, study
from lasca.storage.drill_place import DrillPlace
from lasca.text.language import _
from lasca.ui.context import Context
from lasca.ui.exercise.screen import Exercise, Phase


class Drill(Exercise):
    """An exercise whose right moves are found as it goes on, and not known beforehand."""

    section = "/learn"

    def __init__(self, context: Context, route: str, root: Node) -> None:
        super().__init__(context)
        self.route = route
        self._left_at = drill_place.read(context.tab_store, route, root)
        # Each of the player's turns that is proved to be won, with its length if that is exact.
        self._wins_in: dict[Node, int | None] = dict(self._left_at.won) if self._left_at else {}
        self.is_flawless = True  # The player has yet to go wrong in this attempt.
        self._helped: set[Node] = set()  # The turns at which a try no longer counts as a first.

    def note_help(self) -> None:
        """Store that the player has been shown, or may now look up, the move to make."""
        raise NotImplementedError

    def turn_headline(self) -> str:
        moves = self.board.node.position.legal_moves()
        return _("You must capture") if moves[0].is_capture else _("Your move")

    def on_analyse(self) -> None:
        """Open the line on the analysis board. Back then finds the drill where it was left."""
        context = self.context
        if self.phase is not Phase.SOLVED:
            self.note_help()
        self._note_place()
        game = Game(self.start.line()[0].position)
        for move in self.board.node.moves():
            game.end.play(move)
        context.go(study.stage(context.store, game, game.end, self.board.flipped))

    def _show(self, node: Node, phase: Phase, animate: bool = False) -> None:
        super()._show(node, phase, animate)
        self._note_place()

    def _note_place(self) -> None:
        """Store the player's turn at which the drill would go on, or else its end."""
        node = self.reached if self.phase is Phase.MISTAKEN else self.board.node
        if self.phase is not Phase.SOLVED:
            node = next(at for at in node.back_to_start() if at.position.turn is self.solver)
        is_solved, is_helped = self.phase is Phase.SOLVED, node in self._helped
        place = DrillPlace(node, is_solved, self.is_flawless, is_helped, self._wins_in)
        drill_place.write(self.context.tab_store, self.route, place)
