import random

import pytest

from lasca import Arrow, Color
from lasca.notation import link, pdn
from lasca.storage.arrivals import Arrivals
from lasca.storage.exports import exported, published
from lasca.ui import frame
from tests.support import game_of
from tests.ui.fakes import Player

MOVES = "c3-d4 e5xc3"


def as_imported(game):
    context = Player().context
    return context.library.open(Arrivals(context.store, context.library).add_game(game).game_id)


def sharing(change=lambda game: None, white="here", black="3", **settings):
    player = Player.seated(white, black, moves=MOVES, **settings)
    change(player.screen.match.game)
    player.menu("Share")
    return player


def copied_game(player):
    player.click("Copy link")
    return link.read(player.host.clipboard.partition("#")[2])[0]


def saved(player, label):
    player.choose(subject="position" if "SVG" in label else "game")
    player.host.downloads.clear()
    player.click(label)
    (text,) = player.host.downloads.values()
    return text


def annotate(game):
    game.end.comment, game.end.arrows = "Forced.", (Arrow("b2", "d4", "red"),)
    game.root.play(game.start.find_move("e3-d4"))


def long_note(length):
    def change(game):
        game.end.comment = random.Random(0).randbytes(length // 2).hex()

    return change


def test_a_link_carries_names_notes_and_variations_and_nothing_of_this_device():
    player = sharing(annotate, name="Ann")
    game = copied_game(player)
    assert game.tags.keys() == {"White", "Black", "Date"}
    assert (game.tags["White"], game.tags["Black"]) == ("Ann", "Corporal")
    assert (game.end.comment, len(game.end.arrows), len(game.root.children)) == ("Forced.", 1, 2)
    assert "Game link copied." in player.text()
    assert "too long" not in player.text()


def test_a_player_with_no_name_is_asked_for_one_and_every_export_has_it():
    player = sharing(annotate)
    assert "White" not in copied_game(player).tags
    player.write(name="Ann")
    player.write(name="Ann Lee")
    assert copied_game(player).tags["White"] == "Ann Lee"
    assert '[White "Ann Lee"]' in saved(player, "Save PDN")
    for text in (saved(player, "Save as web page"), saved(player, "Save as SVG")):
        assert "<title>Ann Lee – Corporal</title>" in text
    player.choose(subject="game")
    player.click("Print")
    assert player.host.prints == 1
    assert "<h1>Ann Lee – Corporal</h1>" in frame.printed(player.app)
    assert "White" not in player.screen.match.game.tags


def test_the_game_is_whole_and_the_position_is_the_one_shown():
    player = Player.seated("here", "1", moves=MOVES)
    player.click("Back")
    shown = player.position
    player.menu("Share")
    assert len(copied_game(player).moves) == 2
    player.click("Copy PDN")
    assert len(pdn.read(player.host.clipboard).moves) == 2
    player.choose(subject="position")
    player.click("Copy link")
    assert link.read(player.host.clipboard.partition("#")[2])[0].start == shown
    player.click("Copy FEN")
    assert player.host.clipboard == shown.fen()
    player.click("Save as SVG")
    assert "<title>White – Recruit<" in player.host.downloads["lasca-Recruit-2027-01-15.svg"]


def test_a_picture_has_the_drawings():
    assert 'class="arrow"' in saved(sharing(annotate), "Save as SVG")


def test_a_friend_who_imports_a_finished_game_did_not_play_it():
    text = saved(sharing(lambda game: game.resign(Color.BLACK), name="Ann"), "Save PDN")
    kept = as_imported(pdn.read(text))
    assert (kept.own_color, kept.name(Color.WHITE)) == (None, "Ann")


def test_an_unfinished_game_can_be_played_on_from_its_file():
    kept = as_imported(pdn.read(saved(sharing(), "Save PDN")))
    assert kept.seats == ("here", "3")


@pytest.mark.parametrize("seats", [{"WhiteSeat": "away", "BlackSeat": "here"}, {}])
@pytest.mark.parametrize("copy", [exported, published])
def test_you_in_an_older_game_is_the_player(copy, seats):
    game = game_of(MOVES)
    game.tags = {"White": "Ben", "Black": "You", **seats}
    assert [copy(game, "Ann").tags[side] for side in ("White", "Black")] == ["Ben", "Ann"]
    assert "Black" not in copy(game, "").tags


def test_what_passed_between_two_devices_is_in_no_export():
    player = sharing(black="away")
    player.screen.match.saved.exchange["secret"] = "0f" * 16
    labels = ("Save PDN", "Save as web page", "Save as SVG")
    texts = [pdn.write(copied_game(player)), *(saved(player, label) for label in labels)]
    assert not any("0f0f0f" in text for text in [*texts, frame.printed(player.app)])
    assert [player.screen.match.saved.id in text for text in texts] == [False, True, False, False]


def test_a_link_too_long_for_a_messenger_says_so_and_offers_the_file():
    player = sharing(long_note(3000))
    assert "too long for some chat apps" in player.text()
    assert player.buttons("Save PDN")[0].get("class") == "button main"
    assert len(copied_game(player).end.comment) == 3000


def test_a_game_too_long_for_any_link_offers_none():
    player = sharing(long_note(60_000))
    assert "too long for a link" in player.text()
    assert not player.buttons("Copy link")
    player.choose(subject="position")
    assert player.buttons("Copy link")


def test_copied_is_said_only_once_the_browser_has_done_it():
    player, answers = sharing(), []
    player.click("Copy link")
    player.host.copy = lambda text, done: answers.append(done)
    player.click("Copy PDN")
    assert "copied" not in player.text()
    answers.pop()(False)
    assert "copied" not in player.text()
    assert "1. c3-d4 e5xc3" in player.text(".//textarea")


def test_a_link_that_cannot_be_sent_is_shown():
    player = sharing()
    player.host.can_share, player.host.share = True, lambda text, done: done(False)
    player.click("Send link")
    assert player.text(".//textarea").startswith(f"{player.host.address}#L2")


def test_a_double_tap_saves_one_file():
    player = sharing()
    saved(player, "Save PDN")
    player.host.downloads.clear()
    player.click("Save PDN")
    assert player.host.downloads == {}
    player.wait(2)
    assert saved(player, "Save PDN")


@pytest.mark.parametrize("subject", ["game", "position"])
def test_there_are_seven_buttons_at_most_and_no_two_have_one_name(subject):
    player = sharing()
    player.host.can_share = True
    player.choose(subject=subject)
    buttons = player.reachable.findall(".//button")
    names = {button.get("aria-label") or button.text for button in buttons}
    assert len(names) == len(buttons) <= 7


def test_two_people_at_one_board_are_named_where_their_game_is_shared():
    player = sharing(black="here")
    player.write(White="A")
    player.write(White="Ann", Black="Ben")
    assert [copied_game(player).tags[side] for side in ("White", "Black")] == ["Ann", "Ben"]
    player.back()
    player.play("b2xd4")
    (game,) = player.context.library.summaries()
    assert (game.tags["White"], game.plies, game.revisions.former) == ("Ann", 3, {})
