"""The computer player and the opening book. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lasca.engine.analysis import Analysis, Line
    from lasca.engine.api import Engine, Opponent, ProofAttempt
    from lasca.engine.book import BookMove, book_moves
    from lasca.engine.openings import Opening

__all__ = [
    "Analysis",
    "BookMove",
    "Engine",
    "Line",
    "Opening",
    "Opponent",
    "ProofAttempt",
    "book_moves",
]
_MODULES = {
    "Analysis": "analysis",
    "BookMove": "book",
    "Engine": "api",
    "Line": "analysis",
    "Opening": "openings",
    "Opponent": "api",
    "ProofAttempt": "api",
    "book_moves": "book",
}


def __getattr__(name: str) -> object:
    # The page imports the levels from this package, and must not wait for the search to load.
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
