"""Games from Lasca's history. Each credits its source."""

from pathlib import Path

from lasca.notation import pdn
from lasca.rules.game import Game

NAMES = ("lasker-1911", "moscow-1996")


def historic_game(name: str) -> Game | None:
    if name not in NAMES:
        return None
    return pdn.read(Path(__file__).with_name(f"{name}.pdn").read_text(encoding="utf-8"))
