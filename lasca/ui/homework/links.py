"""The routes of the exercises, one of which is a set's link."""

from lasca.storage.homework import ExerciseSet

HOME = "/exercises"
VERSION = "X1"


def is_link(argument: str) -> bool:
    return argument.startswith(VERSION[0])


def next_route(exercises: ExerciseSet, after: int = 0) -> str:
    """The next unfinished exercise, or else the set's own page."""
    later = [number for number in exercises.unfinished if number > after]
    return f"{HOME}/{exercises.id}" + (f"/{later[0]}" if later else "")
