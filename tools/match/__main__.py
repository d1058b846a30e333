"""Play two players against each other, each opening with both colours."""

import argparse
import sys
from itertools import islice

from tqdm import tqdm

from lasca import LascaError
from lasca.cli.arguments import whole_number
from tools.match.games import openings, pairs
from tools.match.players import HELP, Process, read_player
from tools.match.score import Score


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m tools.match",
        description=__doc__,
        epilog=HELP,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("players", nargs=2, metavar="PLAYER")
    parser.add_argument("--pairs", type=whole_number(1, 20_000), help="100, or 20,000 with --sprt")
    parser.add_argument(
        "--sprt",
        nargs=2,
        type=float,
        metavar=("ELO0", "ELO1"),
        help="stop when one of the two leads is established",
    )
    parser.add_argument("--seed", type=int, default=0, help="of the openings")
    args = parser.parse_args()

    players, score, verdict = list(map(read_player, args.players)), Score(), None
    count = args.pairs or (20_000 if args.sprt else 100)
    with tqdm(
        pairs(*players, islice(openings(args.seed), count)), total=count, unit="pair", disable=None
    ) as progress:
        for pair in progress:
            score.pairs.append(pair)
            progress.set_description(str(score), refresh=False)
            if args.sprt and (verdict := score.verdict(*args.sprt)) is not None:
                break
    print(score)
    for player in players:
        if isinstance(player, Process):
            speed = player.nodes / player.seconds
            print(f"{player.command}: {player.seconds:.0f} s, {speed:.0f} nodes/s")
    if args.sprt:
        words = {True: "passed", False: "failed", None: "undecided"}[verdict]
        print(f"SPRT {words}: log-likelihood ratio {score.log_likelihood_ratio(*args.sprt):+.2f}")


if __name__ == "__main__":
    try:
        main()
    except LascaError as error:
        sys.exit(str(error))
