"""One game as Portable Draughts Notation, and back with nothing lost."""

from collections.abc import Iterable, Iterator
from itertools import count

from lasca.notation import escapes, tags
from lasca.notation.errors import RecordError
from lasca.notation.record import LEAD_IN, MARKS, Record
from lasca.notation.tokens import tokens, with_line_feeds
from lasca.rules.errors import LascaError
from lasca.rules.game import Game
from lasca.rules.node import Node

LINE_LENGTH = 79

_SIGNS = {mark: sign for sign, mark in MARKS.items()}


def write(game: Game) -> str:
    """The game with its tags, variations and notes. Join several with a blank line."""
    result = game.outcome.result if game.outcome else "*"
    words = [*_notes(game.root, game.root.marks), *_tree(game.root), result]
    return "\n".join([*tags.write(game), "", *_lines(words), ""])


def read(text: str) -> Game:
    """The one game that `write` wrote, of any size. Other people's text goes to `read_games`."""
    record, ended = Record(), False
    for token in tokens(with_line_feeds(text)):
        if ended and token.kind != "newline":
            raise RecordError("The text goes on after the game's result.")
        try:
            record.take(token)
        except LascaError as error:
            raise record.refusal(error, 1, token.kind not in ("tag", "result")) from error
        ended = ended or (token.kind == "result" and not record.branches)
    if not ended:
        raise record.refusal(LascaError("The text stops before the game's result."), 1)
    return record.finish()


def _tree(root: Node) -> Iterator[str]:
    pending: list[Node | str] = [*root.children[:1]]  # A stack, in place of recursion.
    interrupted = True  # Black's move has a number unless it comes straight after White's.
    while pending:
        node = pending.pop()
        if isinstance(node, str):
            yield node
            interrupted = True
            continue
        siblings = node.parent.children if node.parent else []
        is_first = siblings[0] is node
        if node.lead_in:
            yield f"{{{f'{LEAD_IN} ' if is_first else ''}{escapes.write_comment(node.lead_in)}}}"
        number = f"{(node.ply + 1) // 2}{'.' if node.ply % 2 else '...'} "
        sign = _SIGNS.get(node.marks[0], "") if node.marks else ""
        yield f"{number if node.ply % 2 or interrupted or node.lead_in else ''}{node.move}{sign}"
        notes = _notes(node, node.marks[1:] if sign else node.marks)
        yield from notes
        interrupted = bool(notes)
        pending += node.children[:1]
        for variation in reversed(siblings[1:]) if is_first else ():
            pending += [")", variation, "("]


def _notes(node: Node, marks: Iterable[int]) -> list[str]:
    clock = "" if node.clock is None else f"[%clk {_clock(node.clock)}]"
    comment = " ".join(filter(None, [clock, escapes.write_comment(node.comment)]))
    return [f"${mark}" for mark in marks] + ([f"{{{comment}}}"] if comment else [])


def _clock(seconds: float) -> str:
    """`h:mm:ss`, with as many decimals as bring the same number back."""
    seconds = min(max(0.0, seconds), 1e12)
    decimals = (f"{seconds:.{places}f}" for places in count())
    whole, point, fraction = next(text for text in decimals if float(text) == seconds).partition(
        "."
    )
    minutes, second = divmod(int(whole), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}{point}{fraction}"


def _lines(words: Iterable[str]) -> Iterator[str]:
    """The words filled into lines. A comment is never broken, since its line ends are kept."""
    line = ""
    for word in words:
        joined = line + word if not line or line[-1] == "(" or word == ")" else f"{line} {word}"
        if line and len(joined) > LINE_LENGTH:
            yield line
            joined = word
        line = joined
    yield line
