"""A piece of work that the page asks of the worker."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Generic, TypeVar

from lasca.rules.node import Node

Progress = TypeVar("Progress")
Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Job(Generic[Progress, Answer]):
    """A piece of work for the worker. Its fields, its progress and its answer travel as JSON.

    The page imports a job's module too, so import the search inside `run`.
    """

    def run(self, node: Node) -> Generator[Progress | None, None, Answer]:
        """Do the work. Yield None often, to give way, or a value to report progress."""
        raise NotImplementedError
