"""The rule for joining two versions of a game, on versions that seeded edits have made."""

import random
from itertools import permutations

import pytest

from lasca import Color, Ring
from lasca.match.saved import SavedGame
from lasca.notation import pdn
from lasca.storage.grafting import BETWEEN_COMMENTS, both_texts
from lasca.storage.joining import Version, adds_to, join
from lasca.storage.revisions import Revisions, details
from tests.support import random_game


def edited(version, chance, times):
    """The version after some edits of the kinds that a player can make."""
    for _ in range(times):
        old, game = version.saved.game, version.saved.game.copy()
        node = chance.choice(list(game.root.tree()))
        match chance.choice(["move", "move", "play", "cut", "promote", "note", "tag", "end"]):
            case "move" if not node.outcome:
                node.play(chance.choice(node.position.legal_moves()))
            case "play" if not game.outcome:
                game.play(chance.choice(game.position.legal_moves()))
            case "cut":
                game.rearrange(node, node.children[:-1])
            case "promote":
                game.rearrange(node, node.children[::-1])
            case "note":
                node.comment = chance.choice(["", "Good", "Good move", "Bad", "Why?"])
                node.marks = chance.choice([(), (1,), (2,)])
                node.rings = chance.choice([(), (Ring("a1"),), (Ring("c3", "red"),)])
            case "tag":
                game.tags[chance.choice(["White", "Event"])] = chance.choice(["", "A", "B", "C"])
            case "end" if game.outcome:
                game.declared = None
            case "end":
                game.resign(chance.choice(list(Color)))
        version = Version(SavedGame("0" * 12, game), version.revisions.after(old, game))
    return version


def three_versions(seed):
    chance = random.Random(seed)
    first = edited(Version(SavedGame("0" * 12, random_game(seed, 4)), Revisions()), chance, 5)
    one = edited(first, chance, chance.randrange(8))
    return one, edited(chance.choice([first, one]), chance, 8), edited(first, chance, 8)


def written(version):
    """Every move with every note on it, whatever the order of the variations."""
    return {
        (tuple(node.moves()), note)
        for node in version.saved.game.root.tree()
        for note in ["", *node.comment.split(BETWEEN_COMMENTS), *node.marks, *node.rings]
    }


def contents(version):
    game, revisions = version.saved.game, version.revisions
    notes = written(version)
    notes -= {(moves, "Good") for moves, note in notes if note == "Good move"}
    return game.moves, game.outcome, details(game), revisions.counts, revisions.former, notes


def exactly(version):
    return pdn.write(version.saved.game), version.revisions


@pytest.mark.parametrize("seeds", [range(start, start + 50) for start in (0, 50, 100)])
def test_the_order_does_not_matter_and_joining_again_changes_nothing(seeds):
    for seed in seeds:
        a, b, _ = versions = three_versions(seed)
        before = list(map(exactly, versions))
        both = join(a, b)
        assert exactly(both) == exactly(join(b, a)), seed
        assert not any(adds_to(both, join(both, each)) for each in (a, b, both)), seed
        assert not adds_to(a, join(a, a)), seed
        results = [contents(join(join(x, y), z)) for x, y, z in permutations(versions)]
        assert all(result == results[0] for result in results), seed
        assert list(map(exactly, versions)) == before, seed


def test_nothing_in_either_version_is_lost_and_the_result_can_be_stored():
    for seed in range(100):
        a, b, _ = three_versions(seed)
        both = join(a, b)
        stored = both._replace(saved=SavedGame("", pdn.read(pdn.write(both.saved.game))))
        notes = written(stored)
        notes |= {(moves, "Good") for moves, note in notes if note == "Good move"}
        assert written(a) | written(b) <= notes, seed
        for name, text in [*details(a.saved.game).items(), *details(b.saved.game).items()]:
            assert text in (both.saved.game.tags.get(name), *both.revisions.former.get(name, ()))


def test_a_detail_that_was_replaced_stays_replaced():
    for seed in range(100):
        old = three_versions(seed)[0]
        new = edited(old, random.Random(seed), 10)
        assert details(join(old, new).saved.game) == details(new.saved.game), seed


@pytest.mark.parametrize(
    ("one", "other", "both"),
    [
        ("Good", "Good. Now attack.", "Good. Now attack."),
        ("Plan 1", "Plan 12", "Plan 1\n\n* * *\n\nPlan 12"),
        ("Zugzwang\n\nAt last", "", "Zugzwang\n\nAt last"),
    ],
)
def test_two_comments_on_one_move(one, other, both):
    assert both_texts(one, other) == both_texts(other, one) == both
