"""Runs a user's function for a match, speaking as much of the protocol as `Function` sends."""

import os
import random
import sys
import threading
import time
import traceback
from collections.abc import Callable
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from lasca import Game, Move


class SlipError(Exception):
    """A mistake in the user's function that is reported in words, without a traceback."""


def main(name: str) -> None:
    # The protocol takes the real streams, so that the function's `print` cannot disturb it.
    commands = os.fdopen(os.dup(0), encoding="utf-8")
    replies = os.fdopen(os.dup(1), "w", 1, encoding="utf-8", errors="replace")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    threading.Thread(target=_end_with_match, args=(os.getppid(),), daemon=True).start()
    try:
        choose, game = _load(name), Game()
        print("readyok", file=replies)
        for line in commands:
            match line.split():
                case ["setoption", "name", "Seed", "value", seed]:
                    random.seed(int(seed))
                case ["ucinewgame"]:
                    game = Game()
                case ["position", "startpos", "moves", *moves]:
                    for move in moves[game.end.depth :]:
                        game.play(move)
                    print(f"bestmove {_ask(choose, game.copy())}", file=replies)
    except SlipError as slip:
        print(f"info string error: {slip}", file=replies)
    except Exception as error:
        traceback.print_exc()
        cause = " ".join(f"{type(error).__name__}: {error}".split()).rstrip(":.")
        print(f"info string error: It raised {cause}.", file=replies)


def _end_with_match(match: int) -> None:
    """End this process if the match is killed outright, even while the function is stuck."""
    while os.getppid() == match:
        time.sleep(0.5)
    os._exit(1)


def _load(name: str) -> Callable[[Game], object]:
    source, _, attribute = name.rpartition(":")
    if not source.endswith(".py"):
        sys.path.insert(0, str(Path.cwd()))
        module = import_module(source)
    elif (path := Path(source)).is_file():
        sys.path.insert(0, str(path.resolve().parent))
        spec = spec_from_file_location(path.stem, path)
        assert spec
        assert spec.loader
        module = module_from_spec(spec)
        sys.modules.setdefault(path.stem, module)
        spec.loader.exec_module(module)
    else:
        raise SlipError("There is no such file.")
    found: Callable[[Game], object] | None = getattr(module, attribute, None)
    if not callable(found):
        raise SlipError(f"It has no function called {attribute}.")
    return found


def _ask(choose: Callable[[Game], object], game: Game) -> str:
    answer = choose(game)
    if isinstance(answer, Move | str) and len(str(answer).split()) == 1:
        return str(answer)
    raise SlipError(f"It returned {' '.join(repr(answer).split())[:60]}, which is not a move.")


if __name__ == "__main__":
    main(sys.argv[1])
