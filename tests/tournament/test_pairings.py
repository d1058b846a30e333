from collections import Counter
from itertools import combinations

import pytest

from lasca import LascaError
from lasca.tournament.pairings import round_robin


def rounds(count, is_double=False):
    pairings = round_robin([str(number) for number in range(1, count + 1)], is_double)
    return [
        " ".join(f"{each.white}-{each.black}" for each in pairings if each.round == number)
        for number in range(1, pairings[-1].round + 1)
    ]


def test_the_berger_tables():
    assert rounds(4) == ["1-4 2-3", "4-3 1-2", "2-4 3-1"]
    assert rounds(6) == ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]
    assert rounds(5) == ["2-5 3-4", "5-3 1-2", "3-1 4-5", "1-4 2-3", "4-2 5-1"]


@pytest.mark.parametrize("count", range(3, 21))
@pytest.mark.parametrize("cycles", [1, 2])
def test_everyone_meets_everyone_with_balanced_colours(count, cycles):
    players = [f"P{number}" for number in range(count)]
    pairings = round_robin(players, cycles == 2)
    met = Counter(frozenset(each[1:]) for each in pairings)
    assert met == dict.fromkeys(map(frozenset, combinations(players, 2)), cycles)
    assert len({each[1:] for each in pairings}) == len(pairings)
    assert pairings[-1].round == cycles * (count - 1 + count % 2)
    for player in players:
        own = [each for each in pairings if player in each]
        assert len({each.round for each in own}) == len(own)
        colours = "".join("w" if each.white == player else "b" for each in own)
        assert abs(colours.count("w") - colours.count("b")) == len(own) % 2
        assert "www" not in colours
        assert "bbb" not in colours


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        (["Ann", "Ben"], "3 to 20"),
        ([f"P{number}" for number in range(21)], "3 to 20"),
        (["René", "Ben", "rene"], "'René' and 'rene' count as one name"),
        (["Ann", "Ben", "?"], "is not a name"),
    ],
)
def test_players_who_cannot_be_paired(players, cause):
    with pytest.raises(LascaError, match=cause):
        round_robin(players)
