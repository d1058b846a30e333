"""Play against the computer in the terminal."""

import argparse
import random

from lasca import Color, Game, LascaError
from lasca.cli.arguments import add_position, whole_number
from lasca.engine.levels import LEVELS, Level
from lasca.engine.opponent import Opponent, finish
from lasca.notation import moves
from lasca.render import words
from lasca.render.text import diagram
from lasca.rules.refusal import either

HELP = """\
Type a move such as c3-d4 or d2xb4xd6, or: moves, hint, undo, draw, resign, quit.
w and b are soldiers, W and B officers, and a column reads from the top down."""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--level", metavar="N", type=whole_number(1, len(LEVELS)), default=1, help="from 1 to 10"
    )
    parser.add_argument("--color", choices=("white", "black", "random"), default="white")
    add_position(parser)


def run(args: argparse.Namespace) -> None:
    color = random.choice(list(Color)) if args.color == "random" else Color[args.color.upper()]
    TerminalGame(Game(args.position), color, LEVELS[args.level - 1]).play()


class TerminalGame:
    def __init__(self, game: Game, color: Color, level: Level) -> None:
        self.game, self.color, self.level = game, color, level
        self.opponent, self.seed = Opponent(), random.getrandbits(32)

    def play(self) -> None:
        game, shown = self.game, None
        print(
            f"You are {self.color}, against {self.level.name} (level {self.level.number}).\n{HELP}"
        )
        while not game.outcome:
            if game.position.turn is not self.color:
                move = finish(self.opponent.choose(game.end, self.level, self.seed))
                print(f"{move}: {words.move(game.position.columns, move.path, self.level.name)}")
                game.play(move)
                continue
            if shown is not game.end:
                shown = game.end
                self._show()
            try:
                text = input("Your move: ").strip()
            except EOFError:
                print()
                return
            if text.lower() in ("quit", "exit"):
                return
            try:
                self._obey(text)
            except LascaError as error:
                print(error)
        self._show()
        print(game.outcome)

    def _show(self) -> None:
        position = self.game.position
        print(f"\n{diagram(position, flipped=self.color is Color.BLACK)}\n")
        if not self.game.outcome and position.legal_moves()[0].is_capture:
            print(f"You must capture: {either(position.legal_moves())}")

    def _obey(self, text: str) -> None:
        game = self.game
        match text.lower():
            case "" | "?" | "help":
                print(HELP)
            case "moves":
                print(*game.position.legal_moves())
            case "hint":
                print(f"Try {finish(self.opponent.hint(game.end))}.")
            case "undo" if len(game.moves) < 2:
                print("You have no move to take back.")
            case "undo":
                game.undo()
                game.undo()
            case "resign":
                game.resign(self.color)
            case "draw":
                if finish(self.opponent.accepts_draw(game.end, self.color.opponent, self.level)):
                    game.agree_draw()
                else:
                    print(f"{self.level.name} declines the draw.")
            case _:
                game.play(moves.read(text, game.position))
