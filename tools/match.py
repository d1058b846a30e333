"""`lasca match` for work on the engine: with the compiled players, and a test that stops itself."""

import argparse
import math
import statistics
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import islice
from pathlib import Path

from tqdm import tqdm

from lasca import Game, LascaError, Move
from lasca.arena import games
from lasca.arena.players import Contestant
from lasca.arena.program import Program
from lasca.arena.score import Score
from lasca.cli import match
from lasca.cli.arguments import whole_number
from lasca.engine.levels import LEVELS
from lasca.engine.tuning import Tuning
from tools.native.player import NativeEngine, NativeLevel

HELP = f"""{match.PLAYERS}
  native,nodes=5000[,network=FILE][,window=20 ...]   the compiled engine, with any of its Tuning
  level,number=3                                     one of the app's opponents, compiled
  process,command=lasca engine,go=movetime 50        a command with its own limits
"""

_TIMEOUT = 600  # Seconds for a move.
_RISK = 0.05  # The chance of accepting the wrong hypothesis, either way.
_BOUND = math.log((1 - _RISK) / _RISK)
_FEWEST_PAIRS = 20  # Before this the variance is too uncertain to stop on.


def read_player(text: str, stack: ExitStack) -> Contestant:
    kind, *parts = text.split(",")
    settings = dict(part.partition("=")[::2] for part in parts)
    try:
        match kind, settings:
            case "native", {"nodes": nodes, **rest}:
                network = Path(rest.pop("network")).read_bytes() if "network" in rest else None
                tuning = Tuning(**{name: int(value) for name, value in rest.items()})
                return NativeEngine(int(nodes), network, tuning)
            case "level", {"number": number} if 1 <= int(number) <= len(LEVELS):
                return NativeLevel(LEVELS[int(number) - 1])
            case "process", {"command": command, "go": go}:
                return match.read_player(f"command:{command}", go, _TIMEOUT, stack)
    except (OSError, TypeError, ValueError) as error:
        raise LascaError(f"{text}: {error}") from None
    return match.read_player(text, "movetime 100", _TIMEOUT, stack)


def openings(seed: int) -> Iterator[list[Move]]:
    """Level openings. The compiled engine judges them, since Python would take too long."""
    judge = NativeEngine(games.JUDGING_NODES)

    def score(game: Game) -> int:
        judge.choose(game.end)
        return int(judge.machine["score"])

    return games.openings(seed, score)


def expected(elo_difference: float) -> float:
    return 1 / (1 + 10 ** (-elo_difference / 400))


def log_likelihood_ratio(score: Score, elo0: float, elo1: float) -> float:
    """The evidence for a lead of `elo1` over one of `elo0`, by the normal approximation."""
    low, high, mean = expected(elo0), expected(elo1), score.mean
    spread = statistics.fmean(share**2 for share in score.shares) - mean**2
    return (high - low) * (2 * mean - low - high) * len(score.pairs) / (2 * max(spread, 1e-6))


def verdict(score: Score, elo0: float, elo1: float) -> bool | None:
    """The sequential probability ratio test: True for `elo1`, False for `elo0`, else None."""
    ratio = log_likelihood_ratio(score, elo0, elo1)
    return ratio > 0 if abs(ratio) >= _BOUND and len(score.pairs) >= _FEWEST_PAIRS else None


def main(stack: ExitStack) -> None:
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

    players, score, passed = [read_player(text, stack) for text in args.players], Score(), None
    count = args.pairs or (20_000 if args.sprt else 100)
    pairs = games.pairs(players[0], players[1], islice(openings(args.seed), count))
    with tqdm(pairs, total=count, unit="pair", disable=None) as progress:
        for pair in progress:
            score.pairs.append(pair)
            progress.set_description(str(score), refresh=False)
            if args.sprt and (passed := verdict(score, *args.sprt)) is not None:
                break
    print(score)
    for text, player in zip(args.players, players, strict=True):
        if isinstance(player, Program):
            print(f"{text}: {player.seconds:.0f} s, {player.nodes / player.seconds:.0f} nodes/s")
    if args.sprt:
        word = {True: "passed", False: "failed", None: "undecided"}[passed]
        print(f"SPRT {word}: log-likelihood ratio {log_likelihood_ratio(score, *args.sprt):+.2f}")


if __name__ == "__main__":
    try:
        with ExitStack() as processes:
            main(processes)
    except LascaError as error:
        sys.exit(str(error))
