"""What the practice of an opening and of an ending have in common."""

from lasca.rules.game import Game
from lasca.storage import study
from lasca.ui.exercise.screen import Exercise


class Drill(Exercise):
    """An exercise whose right moves are found as it goes on, and not known beforehand."""

    section = "/learn"

    def on_analyse(self) -> None:
        game = Game(self.start.line()[0].position)
        for move in self.board.node.moves():
            game.end.play(move)
        self.context.go(study.stage(self.context.store, game, game.end, self.board.flipped))
