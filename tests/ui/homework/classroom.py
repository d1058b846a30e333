"""A teacher who makes exercises, and pupils who are sent them."""

from lasca import Game, Position
from lasca.coach import homework
from lasca.coach.puzzles.collection import puzzles
from lasca.storage import study
from lasca.storage.homework import ExerciseSet, ExerciseSets
from tests.ui.fakes import Player


def _has_choices(puzzle):
    turns = puzzle.answers.turns(puzzle.position).values()
    return len(puzzle.answers.right) == 1 and all(len(at.legal_moves()) > 2 for at in turns)


# The engine's check is held to puzzles whose one solution is proved.
WINS = [each for each in puzzles().values() if each.goal == "win" and _has_choices(each)]
SHORT = next(each for each in WINS if each.length == 1)
LONG = next(each for each in WINS if each.length == 2)


def game_of(position, moves):
    game = Game(position)
    for move in moves:
        game.play(move)
    return game


OPENING = game_of(Position(), ["c3-d4", "e5xc3", "b2xd4"])


def wrong_move(puzzle):
    return next(move for move in puzzle.position.legal_moves() if move != puzzle.solution[0])


def making(game, node=None, teacher=None):
    """A teacher who has chosen Share as exercise on the analysis board."""
    teacher = teacher or Player()
    teacher.context.go(study.stage(teacher.context.store, game, node or game.root))
    teacher.menu("Share", "Share as exercise")
    return teacher


def teaching(title="Week 3", task="Win in two moves.", note="Now nothing can move."):
    """A teacher on the page of a set of LONG, which has notes, and SHORT."""
    first = game_of(LONG.position, LONG.solution)
    first.end.comment = note
    first.root.play(wrong_move(LONG)).comment = "Too slow."
    games = {task: first, "": game_of(SHORT.position, SHORT.solution)}
    made = tuple(homework.cut(game.end.line()[1:], asked, ()) for asked, game in games.items())
    teacher = Player()
    ExerciseSets(teacher.context.store).put(ExerciseSet("0123456789ab", True, 1, title, made))
    teacher.context.go("/exercises/0123456789ab")
    return teacher


def route_sent_by(teacher):
    teacher.click("Copy link")
    teacher.wait(0)
    return teacher.host.clipboard.partition("#")[2]


def solve(pupil, puzzle, first=0):
    for move in puzzle.solution[first::2]:
        pupil.play(str(move))
        pupil.wait()
