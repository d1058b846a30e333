"""Measure what linked devices post in a typical week, and how many games they can carry.

python -m tools.devices
"""

import json
import math
import random
from typing import Any

from tests.devices.household import games, link_of, linked, visit, win
from tests.online.world import World

GAMES_BEFORE, DAYS, PUZZLES_A_DAY, SECONDS_A_MOVE = 200, 7, 5, 12
_KEY_DIGITS, _SEALING_BYTES, _SIGNATURE_DIGITS = 64, 28, 128


def size(event: dict[str, Any]) -> int:
    """The length of a real event with this content. The tests only pretend to seal theirs."""
    plain = (len(event["content"]) - _KEY_DIGITS) // 2
    real = {
        "content": "x" * 4 * math.ceil((plain + _SEALING_BYTES) / 3),
        "sig": "x" * _SIGNATURE_DIGITS,
    }
    return len(json.dumps(event | real, separators=(",", ":")))


def report(name: str, events: list[dict[str, Any]]) -> None:
    sizes = [size(event) for event in events]
    print(f"{name}: {len(sizes)} events, {sum(sizes):,} bytes, the largest {max(sizes):,}")


def week() -> None:
    """Play two games and some puzzles a day on the phone, and add a few notes on the laptop."""
    world, chance = World(1), random.Random(0)
    phone = world.device()
    for seed in range(GAMES_BEFORE):
        win(phone, seed, 60)
    laptop = linked(world, link_of(phone))
    before = len(world.posts)
    for day in range(DAYS):
        laptop.shut()
        phone = visit(phone, "/")
        for _game in range(2):
            play_a_game(phone, chance)
        phone.context.go("/puzzle")
        for _puzzle in range(PUZZLES_A_DAY):
            world.wait(40)
            phone.app.act("solution")
            phone.context.go("/puzzle")
        world.wait(60)
        phone.shut()
        if day % 2:
            laptop = visit(laptop)
            laptop.context.go(f"/analysis/{next(iter(games(laptop)))}")
            laptop.app.act("comment")
            laptop.submit(comment="Here the column on d4 should have waited for a move.")
            world.wait(60)
            laptop.shut()
        world.wait(23 * 3600)
    report("A week", world.posts[before:])


def play_a_game(device: Any, chance: random.Random) -> None:
    device.context.go("/")
    device.app.act("new_game")
    device.click("Start")
    match = device.screen.match
    while not match.game.outcome and match.game.end.depth < 60:
        device.wait(chance.expovariate(1 / SECONDS_A_MOVE))
        if match.moves_here:
            match.play(chance.choice(match.game.position.legal_moves()))
    match.resign(match.sides_here[0])
    device.wait(20)


def capacity(is_timed: bool) -> None:
    world = World(1)
    phone = world.device()
    for seed in range(1000):
        win(phone, seed, 60, is_timed)
    link_of(phone)
    world.wait(600)
    report(f"1,000 games {'with' if is_timed else 'without'} clocks", world.posts)
    print("  left out:", len(phone.context.devices.shortfall.left_out))


if __name__ == "__main__":
    week()
    capacity(is_timed=False)
    capacity(is_timed=True)
