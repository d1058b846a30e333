"""Round trips through the generous reader, and fuzzing."""

import contextlib
import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lasca.notation import link, moves, pdn, read_games
from lasca.notation.errors import RecordError
from tests.notation.test_pdn import FROZEN
from tests.notation.test_reader import playlaska_link, save
from tests.notation.test_scores import STYLES, TITLES
from tests.notation.trees import annotated_games, contents, games_in, main_line, outline
from tests.support import LOOP, random_game

SEEDS = [*STYLES, *TITLES, FROZEN, f"{LOOP} e7xe7", "a1w g7b d4WbB b"]
SEEDS += [link.write(random_game(1, 9)), playlaska_link(random_game(1, 9))]
SEEDS += [json.dumps(save(random_game(1, 2)))]
PIECES = [*'{}[]()"\\*$!?.,;:/#%-x \n\r\t\0\x1b\x9b½²٣İſK\ud800', "1.", "9" * 5000, "null", "1-0"]


@settings(max_examples=40)
@given(st.lists(annotated_games(), min_size=1, max_size=3))
def test_an_exported_library_comes_back_exactly(games):
    exported = "\n".join(map(pdn.write, games)).replace("\n", "\r\n").encode()
    assert list(map(contents, games_in(exported))) == list(map(contents, games))


def in_some_style(game, chance):
    spell = chance.choice([str, moves.in_numbers, lambda move: str(move).upper()])
    dash = chance.choice(["-", "–", " - ", "→", " → ", ":"])
    number = chance.choice(["", "{}. ", "{}.", "{}) ", "{}\t", "{}: "])
    between, after = chance.choice([" ", ", ", "\t", ";"]), chance.choice([" ", "\n", "\n\n", "; "])
    words = [spell(move).replace("-", dash) for move in game.moves]
    return "".join(
        f"{word}{after}" if ply % 2 else f"{number.format(ply // 2 + 1)}{word}{between}"
        for ply, word in enumerate(words)
    )


@pytest.mark.parametrize("seed", range(60))
def test_games_in_any_style_come_back(seed):
    chance = random.Random(seed)
    games = [random_game(chance.random(), chance.randint(4, 120)) for _ in range(3)]
    text = "\n\n".join(in_some_style(game, chance) for game in games)
    assert outline(text) == list(map(main_line, games))


@pytest.mark.parametrize("seed", range(300))
def test_a_slip_in_one_move_never_shortens_a_game_in_silence(seed):
    chance = random.Random(seed)
    words = main_line(random_game(seed, chance.randint(1, 12))).split()
    ply = chance.choice([0, len(words) - 1, chance.randrange(len(words))])
    at, typed = chance.randrange(len(words[ply])), chance.choice(["", *"abwxq0159-_. "])
    words[ply] = words[ply][:at] + typed + words[ply][at + chance.randint(0, 1) :]
    (result,) = outline(chance.choice([" ", "\n"]).join(words))
    assert result == 1 or len(result.split()) == len(words)


def mangled(chance):
    text = "\n".join(chance.sample(SEEDS, chance.randint(1, 3)))
    for _ in range(chance.randint(0, 5)):
        at = chance.randint(0, len(text))
        piece = chance.choice([chance.choice(PIECES), chance.choice(SEEDS)[:12], ""])
        text = text[:at] + piece + text[at + chance.choice([0, 0, 1, 5, 50]) :]
    return text


def check_reading(source):
    readings = list(read_games(source))
    assert any(reading.game or reading.error for reading in readings)
    for reading in readings:
        assert 0 <= reading.done <= 1
        if reading.error:
            assert str(reading.error).isprintable()
        if game := reading.game or (reading.error and reading.error.game):
            assert contents(pdn.read(pdn.write(game))) == contents(game)


@pytest.mark.parametrize("seed", range(20))
def test_mangled_records_give_only_games_and_refusals(seed):
    chance = random.Random(seed)
    for _ in range(100):
        text = mangled(chance)
        check_reading(text)
        with contextlib.suppress(RecordError):
            pdn.read(text)


@given(st.text() | st.binary())
def test_noise_gives_only_games_and_refusals(source):
    check_reading(source)


@pytest.mark.parametrize("seed", range(100))
def test_a_save_with_a_field_of_the_wrong_kind_is_read_or_refused(seed):
    chance, data = random.Random(seed), save(random_game(1, 2))
    holder, key = data, chance.choice(list(data))
    while isinstance(holder[key], dict | list) and chance.random() < 0.8:
        holder = holder[key]
        key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    holder[key] = chance.choice([None, 7, "", "r0c1", [], {}, [[]], {"a": 1}, True, 1e400])
    check_reading(json.dumps(data))
