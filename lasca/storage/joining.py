"""The one rule by which two versions of a game become one. docs/storage.md sets it out."""

from copy import deepcopy
from dataclasses import replace
from typing import NamedTuple

from lasca.match.saved import DRAW_OFFER, UNAIDED, SavedGame
from lasca.notation import pdn
from lasca.rules.outcome import Termination
from lasca.storage.grafting import graft
from lasca.storage.revisions import (
    GAME_ID,
    MOVES,
    PLAYING_TAGS,
    SEAT_TAGS,
    Revisions,
    details,
    main_line,
    not_shown,
    result,
)


class Version(NamedTuple):
    """A game as one browser, tab or file has it."""

    saved: SavedGame
    revisions: Revisions


def join(one: Version, other: Version) -> Version | None:
    """The version that has all that is in either, or None if they cannot be one game.

    It changes neither and reads no clock. Their order matters only if both are online games,
    where the first keeps its seat.
    """
    if one.saved.game.start != other.saved.game.start:
        return None
    versions = sorted((one, other), key=_rank, reverse=True)
    leader = versions[0]
    if one.saved.is_online and other.saved.is_online:
        from lasca.online import stored  # It is not in the first download.

        if not (settled := stored.joined(one.saved, other.saved)):
            return None
        leader = Version(settled, leader.revisions)
    game = leader.saved.game.copy()
    for version in versions:
        if version.saved.game.root.children and not game.root.children:
            return None  # A game with no move has no place for a variation.
        if version is not leader:
            graft(game, version.saved.game)
    shown, counts = _details(versions)
    game.tags = shown | _playing_tags(leader.saved, versions) | {GAME_ID: leader.saved.id}
    if count := leader.revisions.count(MOVES):
        counts[MOVES] = count
    undone, exchange = list(leader.saved.undone), deepcopy(leader.saved.exchange)
    revisions = Revisions(counts, not_shown(_all_texts(versions), game), leader.revisions.longest)
    return Version(replace(leader.saved, game=game, undone=undone, exchange=exchange), revisions)


def take_in(ours: Version, theirs: Version) -> Version | None:
    """Join another version to this device's, which keeps its side, its clock and its board."""
    if not (joined := join(ours, theirs)):
        return None
    here, saved = ours.saved, joined.saved
    game = saved.game
    game.tags[GAME_ID] = saved.id = here.id
    if saved.is_online or (saved.seats and not here.seats):
        saved.flipped = (here if here.seats else theirs.saved).flipped
    elif _course(saved) == _course(here):
        _take_tags(saved, here, PLAYING_TAGS)
        saved = replace(here, game=game)
    else:
        if theirs.saved.seats != here.seats:  # A friend's record of what was sent is not ours.
            saved = SavedGame(here.id, game)
        _take_tags(saved, here, SEAT_TAGS)
        saved.flipped = here.flipped
    return Version(saved, joined.revisions)


def adds_to(ours: Version, joined: Version) -> bool:
    """Whether a player could find anything in the joined version that ours lacks."""

    def facts(version: Version) -> object:
        saved = version.saved
        exchange = saved.is_online and saved.exchange
        return _course(saved), details(saved.game), version.revisions.former, saved.seats, exchange

    return facts(ours) != facts(joined) or graft(ours.saved.game.copy(), joined.saved.game)


def _rank(version: Version) -> tuple[object, ...]:
    """Rank a version. The higher of two gives the main line and the result."""
    saved, game = version.saved, version.saved.game
    outcome, line = game.outcome, main_line(game)
    return (
        saved.is_online,  # Its moves are settled between the players.
        bool(line),
        version.revisions.count(MOVES),
        # A clock can run out on one device while the game continues on another.
        bool(outcome and outcome.termination is not Termination.TIME),
        len(line),
        line,
        bool(outcome),
        bool(outcome and outcome.termination is not Termination.UNSTATED),
        str(outcome),
        game.tags.get(DRAW_OFFER, ""),
        bool(saved.seats),
        # The rest decides only the order of variations.
        sum(1 for _node in game.root.tree()),
        pdn.write(game),
        version.revisions.longest,
    )


def _details(versions: list[Version]) -> tuple[dict[str, str], dict[str, int]]:
    """Each detail's text and count, both from the version that has replaced it most often."""
    each = [(version.revisions, details(version.saved.game)) for version in versions]
    names = dict.fromkeys(name for rev, tags in each for name in (*tags, *rev.counts))
    names.pop(MOVES, None)
    latest = {n: max((rev.count(n), tags.get(n, "")) for rev, tags in each) for n in names}
    shown = {name: text for name, (_count, text) in latest.items() if text}
    return shown, {name: count for name, (count, _text) in sorted(latest.items()) if count}


def _all_texts(versions: list[Version]) -> dict[str, set[str]]:
    """All that each detail says, or has said, in any version."""
    texts: dict[str, set[str]] = {}
    for saved, revisions in versions:
        for name, text in (details(saved.game) | result(saved.game)).items():
            texts.setdefault(name, set()).add(text)
        for name, former in revisions.former.items():
            texts.setdefault(name, set()).update(former)
    return texts


def _playing_tags(leader: SavedGame, versions: list[Version]) -> dict[str, str]:
    """Take the seats from whichever version has any, and Unaided only if all of those have it."""
    tags = {name: text for name, text in leader.game.tags.items() if name == DRAW_OFFER}
    seated = [saved.game.tags for saved, _revisions in versions if saved.seats]
    if leader.is_online or not seated:
        return tags
    names = [*SEAT_TAGS, *([UNAIDED] if all(UNAIDED in each for each in seated) else [])]
    return {name: seated[0][name] for name in names} | tags


def _course(saved: SavedGame) -> object:
    return saved.game.moves, saved.game.declared


def _take_tags(saved: SavedGame, source: SavedGame, names: tuple[str, ...]) -> None:
    saved.game.tags = {name: text for name, text in saved.game.tags.items() if name not in names}
    saved.game.tags |= {name: text for name, text in source.game.tags.items() if name in names}
