import random
import string
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lasca import Color, Game, LascaError, Position
from lasca.notation import link, pdn
from lasca.notation.errors import DamagedLinkError, LinkTooLongError, NewerLinkError
from lasca.notation.link import Envelope
from lasca.rules import position as position_module
from tests.notation.test_pdn import drawn_game
from tests.notation.trees import (
    annotated_games,
    contents,
    main_line,
    only_game,
    plain_games,
    shuffling_game,
)
from tests.support import LOOP, game_of, random_game

OPENING = "c3-d4 e5xc3 b2xd4 c5-b4 a3xc5 d6xb4"
ENVELOPE = Envelope("00c0ffee1911", Color.BLACK, True, "Zoë", "李")


def resigned():
    game = game_of(OPENING)
    game.resign(Color.WHITE)
    return game


# People keep links, so these must be read for ever.
FROZEN = {
    "L1a2EhnFS": (Game(), None),
    "L1CFQcaf8S4MAQw6": (resigned(), None),
    "L1E6zZsyKa3Cnhr9ea5iUNJ81DbPql": (game_of("e7xg5xe3xc5xe7", Position.from_fen(LOOP)), None),
    "L11US5eB4q9PcGOxZDEUomsBnaKbAqB36zXhu": (game_of(OPENING), ENVELOPE),
}
SAMPLE = link.write(game_of(OPENING), ENVELOPE)

names = st.text(max_size=link.MAX_NAME)
ids = st.binary(min_size=6, max_size=6).map(bytes.hex)
envelopes = st.builds(Envelope, ids, st.sampled_from(Color), st.booleans(), names, names)


def sealed(text):
    return text + link._checksum(text)


@pytest.mark.parametrize("fragment", FROZEN)
def test_the_frozen_samples(fragment):
    game, envelope = link.read(fragment)
    assert (contents(game), envelope) == (contents(FROZEN[fragment][0]), FROZEN[fragment][1])
    assert link.write(*FROZEN[fragment]) == fragment


@given(plain_games(), st.none() | envelopes)
def test_a_link_comes_back_exactly(game, envelope):
    fragment = link.write(game, envelope)
    assert set(fragment) <= set(string.ascii_letters + string.digits)
    read_game, read_envelope = link.read(fragment)
    assert (contents(read_game), read_envelope) == (contents(game), envelope)


WHOLE = (
    "L2A9BtMQvceqwMXkSVD0UrTHa9GEzcMHYbVGz8mHhkhe3K1sty7j1XKEXTbwN2XHylF8QbeYc99lrm23vTHhuc2QcJ"
    "4f9W3iLqnqY8yqsug9WUCeRWAxBTc38ZqVeje6WWl29rr94TEVOU9PnWIXVh9pMsnUhvkF8t5oyoeXWXV9VMDpjOrp"
    "7fJC89XehucxpYtuspfWtAe4lAZBdZlzjwI1cYfPH12d5nlU92L9FrjYWOzWd9L9Msd4xahgJhbOOMsOST6w3RG6dn"
    "dEQ0oiqFpAVHRYy0OI514OeLjf"
)


def test_the_frozen_sample_of_a_whole_game():
    assert contents(link.read(WHOLE)[0]) == contents(drawn_game())


@given(annotated_games())
def test_a_whole_game_comes_back_exactly(game):
    fragment = link.write_whole(game)
    assert fragment.isalnum()
    assert contents(link.read(fragment)[0]) == contents(game)
    assert contents(only_game(f"https://example.org/#{fragment}")) == contents(game)


def test_a_game_with_only_moves_keeps_the_short_link():
    assert link.write_whole(resigned()) == "L1CFQcaf8S4MAQw6"


def test_a_long_link_is_known_and_too_long_a_one_refused():
    game = random_game(1, 80)
    game.tags = {"White": "Ada", "Black": "Ben"}
    assert link.fits_message(link.write_whole(game))
    game.end.comment = random.Random(1).randbytes(2_000).hex()
    assert not link.fits_message(link.write_whole(game))
    for comment in (random.Random(1).randbytes(24_000).hex(), "x" * 1_000_000):
        game.end.comment = comment
        with pytest.raises(LinkTooLongError):
            link.write_whole(game)


def packed(text):
    return sealed(
        "L2" + link._spell(int.from_bytes(b"\1" + zlib.compress(text.encode(), wbits=-15)))
    )


@pytest.mark.parametrize("text", ["c3-d4", "c3-d5 *"])
def test_a_link_that_holds_no_game_is_damaged(text):
    with pytest.raises(DamagedLinkError):
        link.read(packed(text))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("c3-d4" + "(a3-b4" * 101 + ")" * 101 + "*", "at most 100 deep"),
        ("c3-d4 {" + "x" * 1_000_000 + "} *", "holds more than"),
        ("c3-d4 {" + random.Random(1).randbytes(24_000).hex() + "} *", "holds more than"),
    ],
    ids=["deep", "unpacked", "long"],
)
def test_a_whole_link_past_a_limit_is_refused_for_that(text, cause):
    with pytest.raises(LinkTooLongError, match=cause):
        link.read(packed(text))


def test_a_link_of_too_many_moves_is_refused_for_that(monkeypatch):
    fragment = link.write(shuffling_game(9))
    monkeypatch.setattr(link, "MAX_PLIES", 8)
    with pytest.raises(LinkTooLongError, match="moves for each side"):
        link.read(fragment)


@pytest.mark.parametrize(
    ("limit", "cause"),
    [("MAX_NESTING", "deep"), ("MAX_MOVES", "variations can have"), ("MAX_PLIES", "each side")],
)
def test_no_link_is_written_that_could_not_be_read(monkeypatch, limit, cause):
    game = pdn.read("c3-d4 (a3-b4 c5xa3 e3-d4 (c3-d4 e5xc3 b2xd4 f6-e5 (d6-e5))) *")
    monkeypatch.setattr(f"lasca.notation.builder.{limit}", 2)
    with pytest.raises(LinkTooLongError, match=cause):
        link.write_whole(game)


def test_a_game_type_does_not_make_a_link_another_games():
    game = only_game('[GameType "20"][Variant "Lasca"] c3-d4')
    assert contents(link.read(link.write_whole(game))[0]) == contents(game)


def test_the_order_of_move_generation_does_not_matter(monkeypatch):
    game = random_game(5)
    fragment, generate = link.write(game), position_module.legal_paths
    monkeypatch.setattr(position_module, "legal_paths", lambda *args: generate(*args)[::-1])
    again = link.read(fragment)[0]
    assert (again.moves, link.write(again)) == (game.moves, fragment)


def test_every_cut_and_every_changed_character_is_noticed():
    cut = [SAMPLE[:length] for length in range(1, len(SAMPLE))]
    changed = [
        SAMPLE[:at] + other + SAMPLE[at + 1 :]
        for at, character in enumerate(SAMPLE)
        for other in ["", "0", "7", "z", character.swapcase(), character * 2]
        if other != character
    ]
    for fragment in [*cut, *changed, SAMPLE.lower()]:
        assert link.looks_like_link(fragment)
        with pytest.raises(DamagedLinkError, match="altered"):
            link.read(fragment)


@pytest.mark.parametrize("fragment", ["", "/games", "/L1abcdefghij", "main", "Learn", "step2"])
def test_the_name_of_a_place_is_no_link(fragment):
    assert not link.looks_like_link(fragment)


def test_a_newer_version_is_said_to_be_so():
    with pytest.raises(NewerLinkError, match="newer version"):
        link.read(sealed("L3anything"))


def test_wrapping_and_punctuation_do_no_harm():
    assert main_line(link.read(f"#{SAMPLE[:20]}\r\n {SAMPLE[20:]}).")[0]) == OPENING


def test_a_long_name_is_shortened():
    envelope = Envelope(ENVELOPE.game_id, Color.WHITE, white="😀" * 500)
    assert link.read(link.write(Game(), envelope))[1].white == "😀" * link.MAX_NAME


def test_a_bad_game_id_is_refused():
    with pytest.raises(LascaError, match="hexadecimal"):
        link.write(Game(), Envelope("game", Color.WHITE))


def test_the_longest_game_fits_and_no_longer():
    assert len(link.read(link.write(shuffling_game(5000)))[0].moves) == 5000
    with pytest.raises(LascaError, match="2,500 moves for each side"):
        link.write(shuffling_game(5001))


@given(st.text(string.ascii_letters + string.digits, min_size=1), st.sampled_from(["L1", "L2"]))
def test_nonsense_with_a_right_checksum_is_a_game_or_damaged(body, version):
    try:
        game, envelope = link.read(sealed(version + body))
    except DamagedLinkError:
        return
    assert contents(link.read(link.write(game, envelope))[0]) == contents(game)
