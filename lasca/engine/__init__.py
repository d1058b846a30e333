"""The computer player. `Engine` and the `Analysis` and `Line` that it returns are public."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lasca.engine.api import Analysis, Engine, Line

__all__ = ["Analysis", "Engine", "Line"]


def __getattr__(name: str) -> object:
    # The page imports the levels from this package, and must not wait for the search to load.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from lasca.engine import api

    return getattr(api, name)
