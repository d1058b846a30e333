import pytest

from lasca import Color, Game
from lasca.notation import link, pdn
from lasca.ui.new_game.dialog import NewGameDialog
from lasca.ui.new_game.start import start_by_link
from tests.support import game_of, setup
from tests.ui.fakes import Player


def sent(player):
    player.click("Copy link")
    address, fragment = player.host.clipboard.split("#")
    assert address == player.host.address
    return fragment


def invite(color="white", name=""):
    player = Player()
    player.context.settings.change(name=name)
    start_by_link(player.context, Color(color))
    return player


def forged(player, game, sender=Color.BLACK):
    return link.write(game, link.Envelope(player.screen.match.saved.id, sender))


@pytest.fixture
def pair():
    """Both have moved, and White has opened Black's reply."""
    white = invite(name="<Ann>")
    white.play("c3-d4")
    black = Player().new_tab(sent(white))
    black.play("e5xc3")
    return white.new_tab(sent(black)), black


def test_each_link_updates_the_same_saved_game(pair):
    white, black = pair
    assert white.status == "You must capture Friend took a prisoner."
    assert white.marked("trail") == {"e5", "c3"}
    white.play("b2xd4")
    black = black.new_tab(sent(white))
    assert (black.moves, black.screen.board.flipped) == ("c3-d4 e5xc3 b2xd4", True)
    assert "<Ann> took a prisoner" in black.status
    assert [len(player.context.library.summaries()) for player in pair] == [1, 1]


def test_black_invites_and_white_moves_first():
    white = Player().new_tab(sent(invite("black")))
    assert white.status.startswith("Your move")
    assert white.notice.startswith("You play White.")
    assert white.screen.match.seats == ("here", "away")


def test_a_link_never_displaces_the_game_in_progress(pair):
    busy = Player.seated("here", "here", moves="a3-b4")
    for fragment in (sent(pair[1]), link.write(game_of("c3-d4")), link.write(Game(setup(a1="w")))):
        visitor = busy.new_tab(fragment)
        assert visitor.position == link.read(fragment)[0].position
        assert fragment not in visitor.host.routes
        assert busy.new_tab().moves == "a3-b4"


def test_a_move_can_be_undone_only_until_its_link_has_gone():
    white = invite()
    white.play("c3-d4")
    white.click("Undo")
    white.play("a3-b4")
    sent(white)
    assert white.moves == "a3-b4"
    assert not white.buttons("Undo")
    assert not white.buttons("Hint")


def test_stale_and_own_links_change_nothing(pair):
    white, black = pair
    old = sent(black)
    white.play("b2xd4")
    for fragment, said in ((old, "out of date"), (sent(white), "your own link")):
        again = white.new_tab(fragment)
        assert said in again.notice
        assert again.moves == "c3-d4 e5xc3 b2xd4"


@pytest.mark.parametrize(
    ("moves", "loser", "warning"),
    [
        ("a3-b4 c5xa3", None, "At move 1 it has a3-b4, and you have c3-d4."),
        ("c3-d4 e5xc3 b2xd4 c5-b4", None, "moves for your side"),
        ("c3-d4 e5xc3", Color.WHITE, "says that you resigned"),
    ],
)
def test_a_link_that_does_not_fit_is_taken_only_on_request(pair, moves, loser, warning):
    game = game_of(moves)
    if loser:
        game.resign(loser)
    white = pair[0].new_tab(forged(pair[0], game))
    assert warning in white.text("dialog")
    assert white.reload().status == "You must capture Friend took a prisoner."
    white.click("Follow the link")
    assert white.moves == moves
    assert sorted(game.plies for game in white.context.library.summaries()) == [2, len(game.moves)]


def kept(player):
    game = player.reload().screen.match.game
    return game.moves, game.outcome


@pytest.mark.parametrize("also_resigns", [False, True])
def test_a_resignation_that_crosses_a_move_leaves_both_with_one_record(pair, also_resigns):
    white, black = pair
    white.play("b2xd4")
    if also_resigns:
        white.menu("Resign", "Resign")
    black.menu("Resign", "Resign")
    from_white, from_black = sent(white), sent(black)
    white, black = white.new_tab(from_black), black.new_tab(from_white)
    assert white.status == "You win Black resigned."
    assert "your last move does not count" in white.notice
    assert kept(white) == kept(black)


def test_two_resignations_in_one_position_leave_both_with_one_record(pair):
    for player in pair:
        player.menu("Resign", "Resign")
    from_white, from_black = map(sent, pair)
    assert kept(pair[0].new_tab(from_black)) == kept(pair[1].new_tab(from_white))


def test_a_move_that_has_not_been_sent_is_still_to_send_after_a_reload(pair):
    white = pair[0]
    white.play("b2xd4")
    white = white.reload()
    assert white.status == "Send the link Your move is in it."
    assert white.buttons("Undo")
    sent(white)
    assert white.reload().status.startswith("Their move")


def test_a_draw_offered_while_waiting_goes_with_the_next_link(pair):
    white, black = pair
    black.menu("Offer a draw", "Offer")
    assert black.status == "Send the link Your offer of a draw is in it."
    white.play("b2xd4")
    black = black.new_tab(sent(white))
    assert black.status.endswith("Your offer of a draw goes with your next link.")
    black.play("c5-b4")
    assert white.new_tab(sent(black)).status.startswith("Friend offers a draw")


def test_undo_brings_back_the_friends_offer_and_an_old_link_does_not(pair):
    white, black = pair
    white.menu("Offer a draw", "Offer")
    white.play("b2xd4")
    offer = sent(white)
    black = black.new_tab(offer)
    black.play("c5-b4")
    black = black.reload()
    black.click("Undo")
    black.click("Decline")
    assert not black.new_tab(offer).buttons("Accept")


def test_ones_own_link_in_another_browser_offers_the_right_side():
    white = invite()
    white.play("c3-d4")
    own_link = sent(white)
    elsewhere = Player().new_tab(own_link)
    elsewhere.click("This is my own link")
    assert elsewhere.reload().screen.match.seats == ("here", "away")
    assert elsewhere.status.startswith("Their move")


@pytest.mark.parametrize(
    ("answer", "seats"),
    [
        ("My friend’s: change my side", ("here", "away")),
        ("Mine, from another browser", ("away", "here")),
    ],
)
def test_a_link_from_ones_own_side_asks_whose_it_is(answer, seats):
    white = invite()
    white.play("c3-d4")
    elsewhere, black = Player().new_tab(sent(white)), Player().new_tab(sent(white))
    black.play("e5xc3")
    elsewhere = elsewhere.new_tab(sent(black))
    elsewhere.click(answer)
    assert (elsewhere.moves, elsewhere.reload().screen.match.seats) == ("c3-d4 e5xc3", seats)
    assert len(elsewhere.context.library.summaries()) == 1


def test_a_draw_is_offered_and_accepted(pair):
    white, black = pair
    white.menu("Offer a draw", "Offer")
    white.play("b2xd4")
    black = black.new_tab(sent(white))
    assert black.reload().status.startswith("<Ann> offers a draw")
    black.click("Accept")
    assert white.new_tab(sent(black)).status.startswith("Draw Both sides agreed.")


def test_a_move_declines_an_offer_and_a_draw_cannot_be_claimed_afterwards(pair):
    white, black = pair
    white.menu("Offer a draw", "Offer")
    white.play("b2xd4")
    black = black.new_tab(sent(white))
    black.play("c5-b4")
    white = white.new_tab(sent(black))
    claim = game_of(white.moves)
    claim.agree_draw()
    assert "agreed a draw" in white.new_tab(forged(white, claim)).text("dialog")


def crossed(pair):
    """Black offers a draw while White's move is on its way. Gives both links, still unopened."""
    white, black = pair
    black.menu("Offer a draw", "Offer")
    white.play("b2xd4")
    return sent(white), sent(black)


@pytest.mark.parametrize("black_moves_on", ["never", "first", "afterwards"])
def test_an_offer_that_crosses_a_move_can_still_be_accepted(pair, black_moves_on):
    move, offer = crossed(pair)
    white, black = pair[0], pair[1].new_tab(move)
    assert black.status.endswith("You have offered a draw.")
    links = [offer]
    if black_moves_on != "never":
        black.play("c5-b4")
        links.insert(black_moves_on == "afterwards", sent(black))
    for each in links:
        white = white.new_tab(each)
    assert white.reload().status.startswith("Friend offers a draw")
    white.click("Accept")
    black = black.new_tab(sent(white))
    assert black.status.startswith("Draw Both sides agreed.")
    assert kept(black) == kept(white)


def test_a_crossed_offer_is_made_once_and_ends_with_the_next_move(pair):
    move, offer = crossed(pair)
    white, black = pair[0].new_tab(offer), pair[1].new_tab(move)
    white.click("Decline")
    black.play("c5-b4")
    white = white.new_tab(sent(black)).new_tab(offer)
    assert not white.buttons("Accept")
    white.play("a3xc5")
    black = black.new_tab(sent(white))
    assert black.screen.match.draw_offer is None


def test_two_rematches_are_one_game(pair):
    white, black = pair
    white.menu("Resign", "Resign")
    black = black.new_tab(sent(white))
    finished = black.route
    for player in (white, black):
        player.click("Rematch")
    black = black.new_tab(sent(white))
    black.play("a3-b4")
    white = white.new_tab(sent(black))
    black.context.go(finished)
    black.click("Rematch")
    assert white.moves == black.moves == "a3-b4"
    assert [len(player.context.library.summaries()) for player in (white, black)] == [2, 2]


def test_a_friend_can_be_played_from_a_set_position():
    player, start = Player(), setup(c3="w", g7="b")
    player.context.dialog = NewGameDialog(player.context, start)
    player.choose(opponent="online")
    assert not player.buttons("Play someone")
    player.click("Play a friend")
    player.choose(color="white")
    player.click("Play by sending links")
    assert (player.screen.match.seats, player.position) == (("here", "away"), start)


def test_every_cut_of_a_link_is_noticed():
    fragment = link.write(game_of("c3-d4 e5xc3 b2xd4"))
    for length in range(1, len(fragment)):
        player = Player(route=fragment[:length])
        assert "cut off or altered" in player.notice
        assert player.moves == ""


def test_a_reply_can_be_pasted(pair):
    white, black = pair
    white.play("b2xd4")
    sent(white)
    black.click("Open reply")
    black.submit(text=f" {white.host.clipboard}\n")
    assert black.moves == "c3-d4 e5xc3 b2xd4"


@pytest.mark.parametrize("message", ["Your move: {}.", "Hello!\n{}\nAnn", "{fragment}"])
def test_a_whole_message_can_be_pasted(pair, message):
    white, black = pair
    white.play("b2xd4")
    fragment = sent(white)
    black.click("Open reply")
    black.submit(text=message.format(white.host.clipboard, fragment=fragment))
    assert black.moves == "c3-d4 e5xc3 b2xd4"
    assert len(black.context.library.summaries()) == 1


def test_an_only_move_waits_to_be_played():
    white, black = invite(), Player()
    white.play("c3-d4")
    black.context.settings.change(only_move="on")
    black = black.new_tab(sent(white))
    black.wait()
    black.play("e5xc3")
    black.click("Undo")
    assert black.moves == "c3-d4"


def test_following_a_link_forgets_an_undone_move():
    white = invite()
    white.play("c3-d4")
    white.click("Undo")
    white = white.new_tab(forged(white, game_of("c3-d4 e5xc3")))
    white.click("Follow the link")
    assert white.reload().moves == "c3-d4 e5xc3"


def test_a_game_by_link_keeps_its_id_when_two_tabs_move(pair):
    first = pair[0]
    second = first.new_tab(first.route)
    first.play("b2xd4")
    second.play("d2xb4")
    assert pair[1].new_tab(sent(second)).moves == "c3-d4 e5xc3 d2xb4"
    assert len(pair[1].context.library.summaries()) == 1
    (game,) = first.new_tab().context.library.summaries()
    assert "2. d2xb4 (2. b2xd4)" in game.pdn


def test_a_newer_export_brings_the_game_forward_and_an_older_one_changes_nothing(pair):
    white, black = pair
    older = pdn.write(white.screen.match.game)
    white.play("b2xd4")
    for export in (pdn.write(white.screen.match.game), older):
        black.app.take_text(export)
        black.wait()
        (game,) = black.context.library.summaries()
        assert (game.plies, game.seats) == (3, ("away", "here"))
    black.context.go(f"/game/{game.id}")
    black.play("c5-b4")
    assert white.new_tab(sent(black)).moves == "c3-d4 e5xc3 b2xd4 c5-b4"


def test_after_changing_sides_the_board_takes_that_sides_moves():
    elsewhere = Player().new_tab(sent(invite("black")))
    elsewhere.click("This is my own link")
    elsewhere.play("c3-d4")
    assert (elsewhere.moves, elsewhere.screen.board.flipped) == ("", True)
    elsewhere.menu("Change sides", "I play White")
    elsewhere.play("c3-d4")
    assert (elsewhere.moves, elsewhere.screen.board.flipped) == ("c3-d4", False)
