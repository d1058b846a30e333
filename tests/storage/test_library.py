"""What the library counts as it saves a game, and what it lets a digest displace."""

from lasca.match.saved import SavedGame
from lasca.match.seats import Seats
from lasca.notation import pdn
from lasca.storage import backup, digests, exports, reviews, trash
from lasca.storage.arrivals import Arrivals
from lasca.storage.library import Library
from lasca.storage.store import DELETED, Store
from tests.support import game_of
from tests.ui.fakes import FakeHost


def tab(host):
    store = Store(host.storage)
    return store, Library(host, store)


def played(library, host):
    saved = SavedGame.begin(Seats("here", "1"), host.now())
    saved.game.play("c3-d4")
    saved.game.play("e5xc3")
    library.save(saved)
    return saved


def test_another_order_of_the_same_moves_outlasts_an_older_backup():
    store, library = tab(host := FakeHost())
    saved = SavedGame("a" * 12, game_of("a3-b4 c5xa3 e3-d4 g5-f4 f2-e3 d6-c5"))
    library.save(saved)
    older = backup.write(store, library, host.now())
    saved.game = game_of("a3-b4 c5xa3 e3-d4 d6-c5 f2-e3 g5-f4")
    library.save(saved)
    arrivals = Arrivals(store, library)
    list(backup.Restoring(store, arrivals, older))
    arrivals.finish()
    assert library.open(saved.id).game.moves == saved.game.moves


def test_a_tab_that_is_behind_keeps_its_own_renaming_and_undoes_none():
    (_, one), (_, other) = tab(host := FakeHost()), tab(host)
    saved = played(one, host)
    saved.game.tags |= {"Event": "Old", "Site": "Zug"}
    one.save(saved)
    theirs = other.open(saved.id)
    theirs.game.tags["Site"] = "Bern"
    other.save(theirs)
    saved.game.tags["Event"] = "Cup"
    one.save(saved)
    tags = one.open(saved.id).game.tags
    assert (tags["Event"], tags["Site"]) == ("Cup", "Bern")


def test_a_game_that_ran_out_of_time_unseen_is_exported_as_it_is_listed():
    _, library = tab(host := FakeHost())
    saved = played(library, host)
    saved.game.tags["TimeControl"], saved.turn_began = "60+0", host.now()
    library.save(saved)
    host.time += 500
    listed = library.summary(saved.id)
    outcome = pdn.read(exports.exported_pdn(listed, "")).outcome
    assert (outcome.result, outcome.termination) == ("0-1", listed.termination)
    assert exports.as_listed(library.open(saved.id).game, listed).outcome == outcome


def test_a_digest_never_takes_the_room_of_a_deleted_game():
    store, library = tab(host := FakeHost())
    deleted, reviewed = played(library, host), played(library, host)
    trash.delete(store, [deleted.id], host.now())
    host.storage.room = sum(map(len, host.storage.values()))
    reviews.keep(store, reviewed, {})
    assert not digests.keep(store, reviewed, {})
    assert len(store.keys(DELETED)) == 1
