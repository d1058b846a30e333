import re
import subprocess
import sys

import pytest
from hypothesis import given, settings

from lasca import Arrow, Color, Game, LascaError, Move, Outcome, Position, Ring, Termination
from lasca.notation import pdn
from lasca.notation.errors import RecordError
from tests.notation.trees import annotated_games, contents, main_line
from tests.support import LOOP, game_of, random_game, setup

# Games are stored in this form, so it must be read for ever.
FROZEN = r"""[Event "The \"Köln\" open \\ 2\u000aB"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "Ada"]
[Black "?"]
[Result "1-0"]
[Variant "Lasca"]
[Termination "resignation"]
[Level "3"]

{A start} 1. c3-d4! $14 {[%clk 0:04:58.5] a \u007d b} ({Or} 1. a3-b4 c5xa3)
1... e5xc3 {[%before] Now} 2. b2xd4 (2. d2xb4?!) 1-0
"""


def frozen_game():
    game = game_of("c3-d4 e5xc3 b2xd4")
    game.tags = {"Event": 'The "Köln" open \\ 2\nB', "White": "Ada", "Level": "3"}
    root, first, second, third = game.end.line()
    root.comment, third.lead_in = "A start", "Now"
    first.marks, first.clock, first.comment = (1, 14), 298.5, "a } b"
    other = root.add(Move.parse("a3-b4"))
    other.lead_in = "Or"
    other.add(Move.parse("c5xa3"))
    second.add(Move.parse("d2xb4")).marks = (6,)
    game.resign(Color.BLACK)
    return game


def drawn_game():
    game = frozen_game()
    game.end.arrows = (Arrow("c5", "b4"), Arrow("d6", "e5", "red"))
    game.end.rings = (Ring("d4", "blue"),)
    return game


def test_the_frozen_sample_with_drawings():
    text = FROZEN.replace("(2. d2xb4?!)", "{[%csl Bd4] [%cal Gc5b4,Rd6e5]} (2. d2xb4?!\n)")
    assert pdn.write(drawn_game()) == text
    assert contents(pdn.read(text)) == contents(drawn_game())


def test_drawings_among_text_and_off_the_board():
    end = pdn.read("c3-d4 {See[%cal Ya1b2,\nGa1c3] this [%csl Ga2] [%cal Ya1b2]} *").end
    assert end.arrows == (Arrow("a1", "b2", "yellow"), Arrow("a1", "c3"))
    assert (end.rings, end.comment, end.commands) == ((), "See this", ("[%csl Ga2]",))


def test_the_frozen_sample_of_a_game_that_begins_at_a_later_move():
    game = Game(LOOP)
    game.root.ply = 23
    game.play("c7xe5xg3")
    game.end.commands = ("[%eval 0.17]",)
    text = f'[FEN "{LOOP}"] [FirstMove "12"] c7xe5xg3 {{[%eval 0.17]}} *'
    assert pdn.write_short(game) == text
    assert contents(pdn.read(text)) == contents(game)
    assert "\n12... c7xe5xg3 " in pdn.write(game)


def test_the_frozen_sample():
    assert pdn.write(frozen_game()) == FROZEN
    assert contents(pdn.read(FROZEN)) == contents(frozen_game())


@settings(max_examples=200)
@given(annotated_games())
def test_a_game_comes_back_exactly(game):
    assert contents(pdn.read(pdn.write(game).encode().decode())) == contents(game)


@given(annotated_games())
def test_only_strict_tokens_are_written(game):
    tag = r'\[[A-Z]\w* "([^"\\\n]|\\.)*"\]\n'
    move = r"(\d+\.(\.\.)? )?[a-g][1-7](-[a-g][1-7]|(x[a-g][1-7])+)[!?]{0,2}"
    body = rf"({move}|\{{[^}}]*\}}|\$\d+|[() \n])*"
    assert re.fullmatch(rf"({tag})+\n{body}(1-0|0-1|1/2-1/2|\*)\n", pdn.write(game))


def test_a_game_from_a_position_with_black_to_move():
    text = pdn.write(game_of("c7xe5xg3", Position.from_fen(LOOP)))
    assert f'[FEN "{LOOP}"]' in text
    assert "\n1... c7xe5xg3 " in text


def test_lines_are_short():
    assert max(map(len, pdn.write(random_game(1)).splitlines())) <= 79


def test_an_end_by_the_rules_is_not_declared():
    game = pdn.read(pdn.write(game_of("c3xe5", setup(c3="w", d4="b"))))
    assert (game.declared, game.outcome) == (None, Outcome(Termination.CAPTURED, Color.WHITE))


@pytest.mark.parametrize("reason", ["", "blocked", "agreement", "Normal"])
def test_a_result_with_no_reason_that_fits_is_unstated(reason):
    game = pdn.read(f'[Termination "{reason}"] 1. c3-d4 0-1')
    assert (game.declared, game.tags) == (Outcome(Termination.UNSTATED, Color.BLACK), {})


def test_an_unknown_reason_is_kept():
    assert pdn.read('[Termination "Fire alarm"] 0-1').tags == {"TerminationNote": "Fire alarm"}


def test_variations_deeper_than_the_stack_come_back():
    game = Game(setup(a1="W", g7="B"))
    node = game.root
    for move in ["a1-b2", "g7-f6", "b2-a1", "f6-g7"] * 400:
        node.add(Move.parse(move))
        node = node.add(Move.parse(move))
    assert contents(pdn.read(pdn.write(game))) == contents(game)


def test_every_cut_off_text_is_refused():
    for length in range(len(FROZEN.rstrip())):
        with pytest.raises(RecordError):
            pdn.read(FROZEN[:length])


def test_a_second_game_is_refused():
    with pytest.raises(RecordError, match="goes on after"):
        pdn.read(FROZEN + FROZEN)


def test_a_refusal_carries_the_game_so_far():
    with pytest.raises(RecordError, match="Game 1, move 1, Black: Black must capture") as caught:
        pdn.read("1. c3-d4 a5-b4 1-0")
    assert (main_line(caught.value.game), caught.value.game.outcome) == ("c3-d4", None)


def test_a_number_as_a_tag_is_written_and_a_sign_as_a_mark_explained():
    game = game_of("c3-d4")
    game.tags["Round"] = 3
    assert pdn.read(pdn.write(game)).tags == {"Round": "3"}
    game.end.marks = ("!",)
    with pytest.raises(LascaError, match=r"such as \(1,\) for !"):
        pdn.write(game)


def test_a_tag_needs_a_name_that_pdn_allows():
    game = Game()
    game.tags['A"] [B'] = ""
    with pytest.raises(LascaError, match="cannot name a tag"):
        pdn.write(game)


def test_the_other_readers_stay_out_of_start_up():
    code = "import sys, lasca.notation.pdn; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "lasca.notation.pdn" in loaded
    assert not {"json", "lasca.notation.reader", "lasca.notation.link"} & set(loaded)
