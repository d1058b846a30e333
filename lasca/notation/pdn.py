"""One game as Portable Draughts Notation, and back with nothing lost."""

from collections.abc import Iterable, Iterator

from lasca import Game, LascaError, Node
from lasca.message import Message
from lasca.notation import comments, tags
from lasca.notation.builder import Builder
from lasca.notation.comments import LEAD_IN
from lasca.notation.errors import refused
from lasca.notation.marks import MARKS
from lasca.notation.tokens import tokens, with_line_feeds

LINE_LENGTH = 79

_SIGNS = {mark: sign for sign, mark in MARKS.items()}
_SAY_NOTHING = tags.write(Game())


def write(game: Game) -> str:
    """The game with its tags, variations and notes. Join several with a blank line."""
    return "\n".join([*tags.write(game), "", *_lines(_words(game, numbered=True)), ""])


def write_short(game: Game) -> str:
    """The game as PDN without move numbers, line ends and tags that say nothing."""
    known = [tag for tag in tags.write(game) if tag not in _SAY_NOTHING]
    if "GameType" in game.tags:  # Without the variant, its number would be another game's.
        known.append(tags.line("Variant", "Lasca"))
    return " ".join([*known, *_words(game, numbered=False)])


def read(text: str, limited: bool = False) -> Game:
    """Read back one game that `write` wrote. Other people's text goes to `read_games`."""
    builder, ended = Builder(limited=limited), False
    for token in tokens(with_line_feeds(text), is_pdn=True):
        if ended and token.kind != "newline":
            raise refused(Message("The text goes on after the game’s result."))
        try:
            builder.take(token)
        except LascaError as error:
            raise builder.refusal(error, token.kind not in ("tag", "result")) from error
        ended = ended or (token.kind == "result" and not builder.branches)
    if not ended:
        raise builder.refusal(LascaError(Message("The text stops before the game’s result.")))
    return builder.finish()


def _words(game: Game, numbered: bool) -> list[str]:
    result = game.outcome.result if game.outcome else "*"
    return [*_notes(game.root, game.root.marks), *_tree(game.root, numbered), result]


def _tree(root: Node, numbered: bool) -> Iterator[str]:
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
            yield f"{{{f'{LEAD_IN} ' if is_first else ''}{comments.write_text(node.lead_in)}}}"
        number = f"{(node.ply + 1) // 2}{'.' if node.ply % 2 else '...'} " if numbered else ""
        sign = _SIGNS.get(node.marks[0], "") if node.marks else ""
        yield f"{number if node.ply % 2 or interrupted or node.lead_in else ''}{node.move}{sign}"
        notes = _notes(node, node.marks[1:] if sign else node.marks)
        yield from notes
        interrupted = bool(notes)
        pending += node.children[:1]
        for variation in reversed(siblings[1:]) if is_first else ():
            pending += [")", variation, "("]


def _notes(node: Node, marks: tuple[int, ...]) -> list[str]:
    comment = comments.write(node)
    if not all(isinstance(mark, int) and mark >= 0 for mark in marks):
        raise LascaError(Message("Marks are PDN's numbers, such as (1,) for ! and (2,) for ?."))
    return [f"${mark}" for mark in marks] + ([f"{{{comment}}}"] if comment else [])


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
