import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lasca.coach.puzzles.collection import puzzles
from lasca.coach.puzzles.progress import Progress, Result
from lasca.coach.puzzles.run import Run
from lasca.storage import lesson_progress
from lasca.storage.puzzle_progress import MERGES, PuzzleStore
from lasca.storage.store import Store
from tests.ui.fakes import FakeStorage

SOME = list(puzzles().values())[::60][:8]
RELEASED = '{"version":1,"rating":1500,"streak":2,"best_streak":5,"solved":["a"],"missed":["b"]}'
FROZEN = {
    "puzzles": '{"version":1,"rating":1509,"streak":0,"best_streak":5,"solved":["a","c"],'
    '"missed":["b","d","e"],"skipped":["f"],"start":[1500,2],"attempts":[["c",10,"solved",1500],'
    '["d",20,"missed",1600],["e",30,"hinted",null]]}',
    "puzzles.run": '{"version":1,"began":7,"length":3,"current":"02b511f2","has_skipped":true,'
    '"best_before":9}',
    "puzzles.days": '{"version":1,"days":[20812,20813]}',
    "puzzles.corrected": '{"version":1,"positions":["a585abec"]}',
    "puzzles.mistakes": '{"version":1,"cards":{"02b511f2":[50,"solved",4,20816]}}',
    "puzzles.difficulty": '{"version":1,"choice":"harder","time":40}',
}
deeds = st.lists(st.tuples(st.sampled_from(SOME), st.sampled_from(Result), st.booleans()))


def stored(texts):
    return PuzzleStore(Store(FakeStorage({f"lasca.{key}": text for key, text in texts.items()})))


def entry_of(progress):
    storage = FakeStorage()
    PuzzleStore(Store(storage)).keep_progress(progress)
    return json.loads(storage["lasca.puzzles"])


def merged(ours, theirs):
    entry = MERGES["puzzles"](entry_of(ours), entry_of(theirs))
    return stored({"puzzles": json.dumps(entry)}).progress()


def after(done, progress, time=0):
    for later, (puzzle, result, rated) in enumerate(done):
        progress.note(puzzle, result, time + later, rated)
    return progress


def released():
    return stored({"puzzles": RELEASED}).progress()


def test_released_progress_opens_whole():
    assert released() == Progress(1500, 2, 5, ["a"], ["b"])
    assert json.loads(RELEASED).items() <= entry_of(released()).items()


def test_the_frozen_entries_open_whole():
    kept = stored(FROZEN)
    assert FROZEN.keys() == MERGES.keys()
    assert kept.progress().ratings() == [1500, 1572, 1509]
    assert entry_of(kept.progress()) == json.loads(FROZEN["puzzles"])
    assert kept.run() == Run(7, 3, "02b511f2", True, 9)
    assert kept.days() == {20812, 20813}
    assert (kept.corrected(), kept.difficulty()) == ({"a585abec"}, "harder")
    assert [card.due for card in kept.cards().values()] == [None, 20816]


@pytest.mark.parametrize("key", FROZEN)
def test_merging_an_entry_with_itself_changes_nothing_and_damage_is_refused(key):
    entry = json.loads(FROZEN[key])
    assert MERGES[key](entry, entry) == json.loads(FROZEN[key])
    with pytest.raises((ValueError, TypeError, KeyError)):
        MERGES[key](entry, dict.fromkeys(entry, 1.5))


@settings(max_examples=40)
@given(deeds, deeds)
def test_an_old_backup_takes_nothing_from_newer_work(early, late):
    backup, now = after(early, released()), after(late, after(early, released()), time=1000)
    for one in (merged(now, backup), merged(backup, now)):
        assert (one.attempts, one.ratings()) == (now.attempts, now.ratings())
        assert (set(one.solved), set(one.missed)) == (set(now.solved), set(now.missed))


def test_two_devices_come_to_the_rating_that_one_would_have():
    first = [(puzzle, Result.SOLVED, True) for puzzle in SOME[:4]]
    second = [(puzzle, Result.MISSED, True) for puzzle in SOME[3:]]
    old_phone, new_phone = after(first, released()), after(second, Progress(), time=1000)
    one = after(second, after(first, released()), time=1000)
    assert merged(new_phone, old_phone).ratings() == one.ratings()
    assert merged(old_phone, new_phone) == one


@pytest.mark.parametrize(
    ("one", "other", "both"),
    [
        (Run(1, 8, "a"), Run(2, 1, "b"), Run(2, 1, "b", best_before=8)),
        (Run(1, 2, "a"), Run(1, 3, "b"), Run(1, 3, "b")),
        (Run(1, 2, "a"), Run(1, 2, "b"), Run(1, 2, "b")),
        (Run(1, 2, "a"), Run(1, 2, ""), Run(1, 2, "")),
    ],
)
def test_runs_merge_to_the_later_and_keep_the_best(one, other, both):
    assert one.merged(other) == other.merged(one) == both


@pytest.mark.parametrize(
    ("key", "one", "other", "both"),
    [
        ("lessons", {"steps": {"a": 2}}, {"steps": {"a": 1, "b": 1}}, {"steps": {"a": 2, "b": 1}}),
        ("puzzles.corrected", {"positions": ["b"]}, {"positions": ["a"]}, {"positions": [*"ab"]}),
        (
            "puzzles.days",
            {"days": [2]},
            {"days": [1]},
            {"days": [1, 2]},
        ),
        (
            "puzzles.difficulty",
            {"choice": "easier", "time": 2},
            {"choice": "harder", "time": 1},
            {"choice": "easier", "time": 2},
        ),
    ],
)
def test_a_merge_has_the_work_of_both(key, one, other, both):
    merge = (MERGES | lesson_progress.MERGES)[key]
    assert merge(one, other) == merge(other, one) == both
