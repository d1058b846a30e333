"""Running jobs on every core until the goals are proved, and saving the tree after each."""

import os
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from pathlib import Path

from tools.solve import job
from tools.solve.goals import Rung
from tools.solve.plan import Plan
from tools.solve.tree import Claim, Row, State, Tree


def climb(rungs: Sequence[Rung], path: Path, jobs: int, nodes: int, minutes: float) -> None:
    """Work on the first rung that is not reached, with at most so many nodes a job."""
    tree, deadline = Tree.read(path), time.monotonic() + 60 * minutes
    running: dict[Future[list[Row]], Claim] = {}
    with ProcessPoolExecutor(jobs) as pool:
        while True:
            plan = Plan(tree)
            idle = (claim for claim in _wanted(plan, rungs) if claim not in running.values())
            while (
                len(running) < jobs and time.monotonic() < deadline and (claim := next(idle, None))
            ):
                only_look = plan.state(claim) is State.GUESSED
                running[pool.submit(_timed, claim, job.Reach(nodes), only_look)] = claim
            if not running:
                return
            for done in wait(running, return_when=FIRST_COMPLETED).done:
                del running[done]
                print(time.strftime("%H:%M:%S"), done.result()[0], flush=True)
                for row in done.result():
                    if row.claim not in plan.won:  # Other wins may rest on that row as it is.
                        tree.add(row)
            tree.write(path)


def tidy(rungs: Sequence[Rung], path: Path) -> None:
    """Add the wins that follow along these rungs' routes, and drop the guesses that none needs."""
    tree = Tree.read(path)
    tree.join(claim for rung in rungs for claim in rung.route.inside)
    tree.drop_idle_guesses(claim for rung in rungs for claim in rung.claims)
    tree.write(path)


def _wanted(plan: Plan, rungs: Sequence[Rung]) -> Iterator[Claim]:
    """The claims to work on, from the easiest of the lowest rung that is not reached."""
    for rung in rungs:
        if sum(goal.claim in plan.won for goal in rung.goals) < rung.needed:
            for claim in sorted(rung.claims, key=plan.forecast):
                yield from plan.leaves(claim)


def _timed(claim: Claim, reach: job.Reach, only_look: bool) -> list[Row]:
    began = sum(os.times()[:4])  # The processor time of this process and of the checker.
    first, *rest = job.attempt(claim, reach, only_look)
    return [first._replace(seconds=round(sum(os.times()[:4]) - began, 1)), *rest]
