from lasca import Move, Termination
from lasca.rules.history import detached
from tests.support import game_of, setup

ROUND = "a1-b2 g7-f6 b2-a1 f6-g7 "


def test_a_detached_node_remembers_what_the_draw_rules_need_and_no_more():
    game = game_of(f"e1-f2 a7-b6 {ROUND} a1-b2 g7-f6 b2-a1", setup(a1="W", g7="B", e1="w", a7="b"))
    copy = detached(game.end)
    assert (copy.position, copy.quiet_plies, len(copy.moves())) == (game.position, 7, 7)
    assert copy.add(Move.parse("f6-g7")).outcome.termination is Termination.REPETITION
    assert not game.end.children


def test_play_past_a_draw_starts_afresh():
    game = game_of(ROUND * 2, setup(a1="W", g7="B"))
    assert game.outcome
    assert not detached(game.end).outcome


def test_rearranging_the_tree_moves_the_end_of_the_game():
    game = game_of("c3-d4 e5xc3")
    main, other = game.root.children[0], game.root.play(Move.parse("a3-b4"))
    assert game.end.ply == 2
    game.rearrange(game.root, [other, main])
    assert game.end is other
    game.rearrange(game.root, [])
    assert game.end is game.root
