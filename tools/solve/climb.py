"""Running jobs on every core until the goals are proved, and saving the tree after each."""

import math
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from pathlib import Path

from tools.solve import job
from tools.solve.goals import Rung
from tools.solve.plan import Plan
from tools.solve.tree import Claim, Row, State, Tree

_PROBE_SHARE = 200  # A first look at a position has this much less than a full job's nodes.
_MARGIN = 1.5  # A job that fails is wasted, so one is tried only if its forecast fits this easily.
_HOPELESS = 8  # A first look ends once the forecast is this far beyond a full job's.


def climb(rungs: Sequence[Rung], path: Path, jobs: int, nodes: int, minutes: float) -> None:
    """Work on the first rung that is not reached, with at most so many nodes a job."""
    tree, deadline, most = Tree.read(path), time.monotonic() + 60 * minutes, math.log(nodes)
    running: dict[Future[list[Row]], Claim] = {}
    with ProcessPoolExecutor(jobs) as pool:
        while True:
            while len(running) < jobs and time.monotonic() < deadline:
                idle = (claim for claim in _wanted(tree, rungs) if claim not in running.values())
                if not (claim := next(idle, None)):
                    break
                if not (row := tree.rows.get(claim)):
                    limits = nodes // _PROBE_SHARE, most + _HOPELESS
                elif row.forecast <= most - _MARGIN and row.nodes < nodes // 2:
                    limits = nodes, most
                else:
                    tree.rows[claim] = row._replace(state=State.SPLIT)
                    continue
                running[pool.submit(job.attempt, claim, *limits)] = claim
            if not running:
                return
            for done in wait(running, return_when=FIRST_COMPLETED).done:
                del running[done]
                _record(tree, done.result())
                tree.write(path)


def _wanted(tree: Tree, rungs: Sequence[Rung]) -> Iterator[Claim]:
    """The claims to work on, from the easiest goal of the lowest rung that is not reached."""
    plan = Plan(tree)
    for rung in rungs:
        claims = [goal.claim for goal in rung.goals]
        if sum(claim in plan.won for claim in claims) < rung.needed:
            for claim in sorted(claims, key=plan.forecast):
                yield from plan.leaves(claim)


def _record(tree: Tree, rows: list[Row]) -> None:
    print(time.strftime("%H:%M:%S"), rows[0], flush=True)
    for row in rows:
        old = tree.rows.get(row.claim)
        if not old or old.state is State.OPEN:  # Other rows may rest on any other kind.
            tree.rows[row.claim] = row._replace(nodes=row.nodes + (old.nodes if old else 0))
