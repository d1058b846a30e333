import subprocess
import sys

import pytest

from lasca.engine.levels import LEVELS
from lasca.engine.opponent import Opponent, finish
from tests.support import random_game


def test_the_page_can_import_the_light_modules_without_the_search():
    code = "import sys, lasca.engine.levels, lasca.engine.chances; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name for name in loaded if name.startswith("lasca.engine.")} == {
        "lasca.engine.levels",
        "lasca.engine.chances",
    }


@pytest.mark.parametrize("level", LEVELS[:9], ids=lambda level: level.name)
def test_a_move_does_not_depend_on_earlier_or_dropped_searches(level):
    node, used = random_game(1, 20).end, Opponent()
    next(used.hint(node), None)
    finish(used.choose(node.parent, LEVELS[6], 3))
    move = finish(used.choose(node, level, 7))
    assert move in node.position.legal_moves()
    assert move == finish(Opponent().choose(node, level, 7))
