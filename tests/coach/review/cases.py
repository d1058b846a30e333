"""Positions whose truth is found by trying every move, so that it holds for any sound engine."""

from lasca import Game, Position

KNIFE_EDGES = [
    Position.from_fen(fen)
    for fen in (
        ",,,/,,/,,W,B/,,/,,,/,,/,,,w w",
        ",,,/,,/,Bw,,/,b,B/W,,,/,,/,,, b",
        ",,,/,,/,,,Wb/,,B/,,,/,,/,B,, b",
        ",,,/,,W/,W,,Bw/,,/,,,/,,/,,, w",
        ",,,Bw/,,/,,,/,,bw/,,,/,,B/,,,W b",
        "bw,,,/W,,/,,,/,,/Wb,,,/,,/,,, w",
    )
]


def wins(position, plies):
    """Whether the side to move can force a win within so many plies."""
    return plies > 0 and any(loses(position.play(m), plies - 1) for m in position.legal_moves())


def loses(position, plies):
    return all(wins(position.play(move), plies - 1) for move in position.legal_moves())


def winning_moves(position):
    return [move for move in position.legal_moves() if loses(position.play(move), 4)]


def losing_move(position):
    return next(move for move in position.legal_moves() if wins(position.play(move), 3))


def game_from(position, *moves):
    game = Game(position)
    for move in moves:
        game.play(move)
    return game
