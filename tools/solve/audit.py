"""Making the proofs behind a claim again, and checking them, without trusting the tree's file."""

from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from lasca.proof.checker import check
from lasca.proof.proof import Proof, ProofError
from tools.solve import job
from tools.solve.tree import Claim, Row, State, Tree, branches

# Another version of the prover finds another proof, which may take longer.
_ALLOWANCE = 3


def support(tree: Tree, claims: Iterable[Claim]) -> list[Row]:
    """The rows from which these claims follow. Raises `ProofError` if one of them does not."""
    won, found = tree.wins(), dict[Claim, Row]()
    order, pending = {claim: at for at, claim in enumerate(won)}, list(claims)
    for claim in pending:
        if claim not in won:
            raise ProofError(f"The tree has no proof that {claim.winner} wins {claim.fen}.")
        if claim in found:
            continue
        found[claim] = row = tree.rows[claim]
        if row.state in (State.PROVED, State.WITHIN):
            continue
        earlier = [
            ((won[after] + 1) * is_quiet, order[after], after)
            for after, is_quiet in branches(claim)
            if order.get(after, len(order)) < order[claim]
        ]
        needed = [min(earlier)] if claim.is_winners_turn else earlier
        pending += [after for *_, after in needed]
    return list(found.values())


def audit(
    tree: Tree, claims: list[Claim], jobs: int, in_python: bool, report: Callable[[Row], object]
) -> None:
    """Prove again each leaf that the claims rest on. Raises `ProofError` unless they all follow."""
    rows = support(tree, claims)
    fresh = Tree(row for row in rows if row.state not in (State.PROVED, State.WITHIN))
    with ProcessPoolExecutor(jobs) as pool:
        # The proofs of the first kind of row cover most rows of the second.
        for state in (State.PROVED, State.WITHIN):
            due = [row for row in rows if row.state is state and row.claim not in fresh.rows]
            for made in pool.map(partial(_remake, in_python=in_python), due):
                report(made[0])
                fresh.rows = {row.claim: row for row in made[1:]} | fresh.rows
                fresh.rows[made[0].claim] = made[0]
    support(fresh, claims)


def _remake(row: Row, in_python: bool) -> list[Row]:
    with TemporaryDirectory() as folder:
        path = Path(folder, "proof.txt")
        reach = job.Reach(max(job.NODES, _ALLOWANCE * row.nodes))
        made = job.attempt(row.claim, reach, keep=path)
        if in_python and made[0].state is State.PROVED:
            with path.open() as file:
                check(Proof.read(file))
    return made
