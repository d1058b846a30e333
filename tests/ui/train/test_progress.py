import json

from lasca.coach.puzzles.repetition import Card, Try
from lasca.storage import backup, training
from lasca.storage.arrivals import Arrivals
from lasca.storage.training import Recall
from tests.ui.fakes import Player

STORED = {
    "lasca.train.openings": '{"version":1,"positions":{"2a":[1800000000,"failed",1,20834,7]}}',
    "lasca.train.endings": '{"version":1,"won":{"0badcafe":false}}',
}


def test_progress_as_first_stored_is_read():
    player = Player()
    player.host.storage.update(STORED)
    store = player.reload().context.store
    assert training.recalls(store) == {42: Recall(Card(1_800_000_000, Try.FAILED, 1, 20834), 7)}
    assert training.won_endings(store) == {"0badcafe": False}


def test_a_backup_joins_the_later_try_and_the_better_win():
    phone, laptop = Player().context, Player().context
    early, late = (Recall(Card(time, Try.SOLVED, 1, 5), time) for time in (1, 2))
    for context, recalls, wins in (
        (phone, {1: early, 2: late, 3: early}, {"a": True, "b": False}),
        (laptop, {1: late, 2: early}, {"a": False, "b": True, "c": False}),
    ):
        for key, recall in recalls.items():
            training.note_recall(context.store, key, recall)
        for name, is_unaided in wins.items():
            training.note_win(context.store, name, is_unaided)
    text = backup.write(phone.store, phone.library, 0)
    assert "train.endings" in json.loads(text)["entries"]
    arrivals = Arrivals(laptop.store, laptop.library)
    list(backup.Restoring(laptop.store, arrivals, text))
    arrivals.finish()
    assert training.recalls(laptop.store) == {1: late, 2: late, 3: early}
    assert training.won_endings(laptop.store) == {"a": True, "b": True, "c": False}
