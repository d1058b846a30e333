"""Keeping a set that arrives as a link, a file or pasted text."""

import re

from lasca.coach.homework import NUMBER_TAG, read_set
from lasca.message import Message
from lasca.notation import link
from lasca.notation.decoding import decode
from lasca.rules.errors import LascaError
from lasca.storage.homework import ExerciseSet, ExerciseSets
from lasca.ui.context import Context
from lasca.ui.homework.links import HOME, VERSION, next_route

_LINK = re.compile(rf"#{HOME}/(X[0-9A-Za-z]*)")
_NUMBERED = re.compile(rf'\[\s*{NUMBER_TAG}\s+"\d+"\s*\]')


def receive_link(context: Context, fragment: str) -> str:
    """Keep the set in a link, and return the route at which its solver goes on."""
    return _receive(context, link.read_text(VERSION, fragment))


def take_sets(
    context: Context, sources: list[tuple[str, str | bytes]]
) -> list[tuple[str, str | bytes]]:
    """Keep the sets among imported files and texts, and return the others, which are games.

    If there are no others, the last set opens. A set must not be imported as games, because those
    would show the answers.
    """
    others, route = [], ""
    for source in sources:
        try:
            if found := _receive_if_set(context, source[1]):
                route = found
            else:
                others.append(source)
        except LascaError as error:
            context.tell(error)
    if route and others:
        context.tell(Message("The exercises are under Puzzles, in My exercises."))
    elif route:
        context.go(route)
    return others


def _receive_if_set(context: Context, content: str | bytes) -> str | None:
    if isinstance(content, bytes):
        # Most files are plainly no set, and a large one should not be decoded twice.
        if NUMBER_TAG.encode() not in content.replace(b"\0", b""):
            return None
        content = decode(content, None)[0]
    if _NUMBERED.search(content):
        return _receive(context, content)
    # A link inside a game's tags or comments, or inside a backup, is only text and is not opened.
    found = None if "[" in content or "{" in content else _LINK.search(content)
    return receive_link(context, found[1]) if found else None


def _receive(context: Context, text: str) -> str:
    sets, arrived = (
        ExerciseSets(context.store),
        ExerciseSet.received(*read_set(text), context.host.now()),
    )
    sets.join(arrived)
    return next_route(sets.get(arrived.id) or arrived)
