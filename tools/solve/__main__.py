"""Prove Lasca's openings, say what is proved, or check it. It needs a C compiler, as `cc`."""

import argparse
import math
import os
import random
import sys
import time
from collections import Counter
from collections.abc import Collection
from pathlib import Path

from lasca import Color, LascaError
from tools.solve import audit, climb, goals, job, measure, prover, train, tree, weights
from tools.solve.plan import Plan
from tools.solve.tree import Claim, Row, State, Tree

_WHOLE_BOOK = 100  # More plies than any of its lines has.


def run(args: argparse.Namespace) -> None:
    """Work on the goals, from where the last run stopped."""
    rungs = [goals.rungs()[number - 1] for number in args.rung or ()] or goals.rungs()
    climb.climb(rungs, args.tree, args.jobs, args.nodes, args.minutes)
    climb.tidy(goals.rungs(), args.tree)


def status(args: argparse.Namespace) -> None:
    """Say which goals are proved, and what each has cost."""
    known = Tree.read(args.tree)
    plan = Plan(known)
    for number, rung in enumerate(goals.rungs(), 1):
        proved = [goal for goal in rung.goals if goal.claim in plan.won]
        spent = _spent(known.below(rung.claims))
        print(f"{number}. {rung.title}: {len(proved)} of {rung.needed}, {spent} so far")
        for goal in rung.goals if args.all or len(rung.goals) < 20 else ():
            rows = known.below([goal.claim])
            if goal in proved:
                support = audit.support(known, [goal.claim])
                news = f"proved, {sum(row.positions for row in support):,} positions"
            else:
                news = f"forecast e^{plan.forecast(goal.claim):.0f} nodes" if rows else "not tried"
            print(f"   {goal.line}: {news}, {_spent(rows)}")
        if ends := [end for end in rung.route.ends if end.claim not in plan.won]:
            forecast = math.log(sum(math.exp(plan.forecast(end.claim)) for end in ends))
            print(f"   {len(ends)} unproved defences at the book's edge: e^{forecast:.0f} nodes")
    states = Counter(row.state for row in known.rows.values())
    counts = ", ".join(f"{states[state]} {state}" for state in State)
    print(f"{counts}; {_spent(known.rows.values())} in all")


def _spent(rows: Collection[Row]) -> str:
    nodes, seconds = sum(row.nodes for row in rows), sum(row.seconds for row in rows)
    return f"{nodes:,} nodes in {seconds / 3600:.2f} hours"


def check(args: argparse.Namespace) -> None:
    """Make the proofs again and check them: for the position after some moves, or for all."""
    known = Tree.read(args.tree)
    claims = list(won := known.wins())
    if line := " ".join(args.moves):
        either = [goals.Goal.after(line, winner).claim for winner in Color]
        if not (claims := [claim for claim in either if claim in won]):
            raise LascaError("Nothing is proved about the position after those moves.")
    audit.audit(known, claims, args.jobs, args.python, print)
    print(f"{claims[0].winner} wins by force." if line else f"All {len(claims)} claims hold.")


def learn(args: argparse.Namespace) -> None:
    """Train the network for the size of proofs, and replace sizes.bin."""
    # About half of the lines start near the goals, where the network's judgement counts for most.
    near_goals = 20 * goals.bad_moves(10, range(400, 1500))
    starts = [goal.claim for goal in goals.bad_moves(_WHOLE_BOOK, range(600, 1500)) + near_goals]
    parameters = weights.untrained(args.seed) if args.new else weights.read(args.network)
    trainer = train.Trainer(parameters, starts, args.seed)
    if args.new:
        train.imitate(trainer)
    train.improve(trainer, args.minutes, args.nodes, args.rate)
    weights.write(parameters)


def bench(args: argparse.Namespace) -> None:
    """Count the nodes that proofs take, for moves that the book scores alike."""
    prover.prepare(weights.read(args.network))
    began, costs = time.process_time(), []
    for claim in _sample(args.score, args.count):
        costs.append(measure.cost(claim, args.nodes))
        print(f"{costs[-1][0]:>13,} {'proved' if costs[-1][1] else 'failed'} {claim.fen}")
    speed = sum(nodes for nodes, _ in costs) / (time.process_time() - began)
    print(
        f"{sum(won for _, won in costs)} of {len(costs)} proved, geometric mean"
        f" {10 ** measure.mean_logarithm(costs):,.0f} nodes, {speed:,.0f} a second"
    )


def tune(args: argparse.Namespace) -> None:
    """Look for better numbers than those in tuning.py, and print them."""
    claims = _sample(args.score, args.count)
    print(measure.tune(claims, weights.read(args.network), args.nodes, args.rounds))


def _sample(score: int, count: int) -> list[Claim]:
    found = goals.bad_moves(_WHOLE_BOOK, range(score * 9 // 10, score * 11 // 10))
    return [goal.claim for goal in random.Random(1).sample(found, min(count, len(found)))]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m tools.solve", description=__doc__)
    commands = parser.add_subparsers(required=True)
    cores, network = os.cpu_count() or 1, weights.FILE
    for command, options in {
        run: {"tree": tree.FILE, "jobs": cores, "nodes": job.NODES, "minutes": float("inf")},
        status: {"tree": tree.FILE, "all": False},
        check: {"tree": tree.FILE, "jobs": cores, "python": False},
        learn: {"network": network, "new": False, "minutes": 30.0, "nodes": 50, "rate": 0.0025},
        bench: {"network": network, "score": 2200, "count": 16, "nodes": 50_000_000},
        tune: {"network": network, "score": 1950, "count": 999, "nodes": 3_000_000, "rounds": 800},
    }.items():
        sub = commands.add_parser(command.__name__, help=command.__doc__)
        sub.set_defaults(command=command)
        for name, default in options.items():
            if default is False:
                sub.add_argument(f"--{name}", action="store_true")
            else:
                kind = Path if isinstance(default, Path) else type(default)
                sub.add_argument(f"--{name}", type=kind, default=default, help="%(default)s")
    commands.choices["run"].add_argument("--rung", type=int, action="append", choices=range(1, 6))
    commands.choices["check"].add_argument("moves", nargs="*")
    commands.choices["learn"].add_argument("--seed", type=int, default=int(time.time()))
    return parser


if __name__ == "__main__":
    arguments = _parser().parse_args()
    try:
        arguments.command(arguments)
    except LascaError as error:
        sys.exit(str(error))
