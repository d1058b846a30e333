from lasca.coach.puzzles.collection import puzzles
from lasca.storage.puzzle_progress import PuzzleStore
from tests.ui.fakes import Player

ALL = list(puzzles().values())


def opened(wanted=lambda puzzle: puzzle.length > 1):
    puzzle = next(filter(wanted, ALL))
    return Player(route=f"/puzzle/{puzzle.id}"), puzzle


def play(player, line):
    for move in line[::2]:
        player.play(str(move))
        player.wait()


def solve(player, headline="Solved"):
    puzzle = player.screen.puzzle
    play(player, puzzle.solution)
    assert player.status.startswith(headline)
    return puzzle


def wrong_first_move(puzzle):
    return next(
        line for line in puzzle.answers.wrong if line[0] not in puzzle.answers.next_moves(())
    )


def miss(player):
    play(player, wrong_first_move(player.screen.puzzle)[:1])
    return player.screen.puzzle


def progress(player):
    return PuzzleStore(player.context.store).progress()


def home(player):
    """The text of the puzzles' home, once it has counted the mistakes."""
    tab = player.new_tab("/puzzles")
    tab.wait()
    return tab.text()
