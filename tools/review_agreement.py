"""How far the page's review agrees with one that searches ten times as much.

python -m tools.review_agreement [GAMES]
"""

import re
import sys
from collections import Counter

from lasca import Game
from lasca.coach.review.explain import explain
from lasca.coach.review.judge import NODES, Judge
from lasca.coach.review.verdict import Grade
from lasca.engine.levels import LEVELS
from lasca.engine.opponent import Opponent, finish

PLIES = 60
GRAVE = (Grade.MISTAKE, Grade.BLUNDER)
VAGUE = "suits|too little|attack"  # The words of the sentences that are a last resort.


def main() -> None:
    counts: Counter[str] = Counter()
    for seed in range(int(sys.argv[1]) if sys.argv[1:] else 6):
        game, opponent = Game(), Opponent()
        while not game.outcome and game.end.ply < PLIES:
            game.play(finish(opponent.choose(game.end, LEVELS[2 + seed % 4], seed)))
        quick, deep = (dict(filter(None, Judge(n).review(game.end))) for n in (NODES, 10 * NODES))
        for node, verdict in quick.items():
            if verdict.grade not in (Grade.FORCED, Grade.BOOK):
                counts["choices"] += 1
                counts["agreed on whether it is bad"] += verdict.is_bad == deep[node].is_bad
                counts["called grave"] += verdict.grade in GRAVE
                counts["of those, bad when deep"] += verdict.grade in GRAVE and deep[node].is_bad
                counts["grave when deep"] += deep[node].grade in GRAVE
                counts["of those, called bad"] += deep[node].grade in GRAVE and verdict.is_bad
            if verdict.is_bad and node.parent and (reason := explain(node.parent, verdict)):
                counts["called bad"] += 1
                counts["of those, with no plain reason"] += bool(re.search(VAGUE, reason.why))
    for name, count in counts.items():
        print(f"{count:5} {name}")


if __name__ == "__main__":
    main()
