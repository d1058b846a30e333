"""The accuracy that the review gives to players of known strength, and the reasons that it finds.

python -m tools.review_accuracy [GAMES]
"""

import sys
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from lasca import Color, Game
from lasca.arena.players import Contestant, LevelPlayer, RandomMover
from lasca.coach.review.judge import Judge
from lasca.coach.review.reason import Cause
from lasca.coach.review.verdict import accuracy, moves_of

LONGEST = 160  # Plies.
# The players, White first, and the band in which their mean accuracy must lie.
BANDS: dict[str, tuple[tuple[Contestant, Contestant], range]] = {
    "random moves": ((RandomMover(), RandomMover()), range(50)),
    "level 4": ((LevelPlayer(4), LevelPlayer(4)), range(50, 80)),
    "level 8": ((LevelPlayer(8), LevelPlayer(8)), range(88, 101)),
}
MOST_UNEXPLAINED = 0.1


def played(players: Sequence[Contestant], seed: int, plies: int) -> Game:
    game = Game()
    for side, player in enumerate(players):
        player.new_game(2 * seed + side)
    while not game.outcome and game.end.ply < plies:
        game.play(players[game.end.ply % 2].choose(game.end))
    return game


def main() -> int:
    games, causes, holds = int(sys.argv[1]) if sys.argv[1:] else 8, Counter[Cause](), True
    for name, (players, band) in BANDS.items():
        figures, before = {color: list[float]() for color in Color}, causes.copy()
        for seed in range(games):
            review = dict(filter(None, Judge().review(played(players, seed, LONGEST).end)))
            causes.update(v.reason.cause for v in review.values() if v.is_bad and v.reason)
            for color in Color:
                figures[color].append(accuracy(moves_of(review, color)) or 0)
        white, black = map(fmean, figures.values())
        mean, new = (white + black) / 2, causes - before
        holds &= int(mean) in band
        print(
            f"{name}: accuracy {mean:.1f} (White {white:.1f}, Black {black:.1f}),"
            f" {new.total()} bad moves, {new[Cause.JUDGEMENT]} with no proved reason",
            flush=True,
        )
    for cause, count in causes.most_common():
        print(f"{count:5} {cause}")
    return int(not holds or causes[Cause.JUDGEMENT] >= MOST_UNEXPLAINED * causes.total())


if __name__ == "__main__":
    sys.exit(main())
