"""A text of any number of games, as people write them: where each begins and ends."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from lasca import Game
from lasca.message import Message
from lasca.notation import diagrams, link, playlaska, prose, tags
from lasca.notation.errors import RecordError
from lasca.notation.game_text import GameText
from lasca.notation.headings import RESULT
from lasca.notation.prose import LINE_TO_JUDGE_BY, START, TOKENS_TO_JUDGE_BY
from lasca.notation.tokens import Token, tokens
from lasca.rules.errors import quoted

_TOKENS_BETWEEN_REPORTS = 200
_TOKENS_TO_BREAK_A_TIE = 600
_LINK = re.compile(
    rf"{playlaska.ADDRESS}"
    r"|(?:(?:[/=]|\.\w{2,8}|:\d{1,5}|\A)#|(?<!\S)#?(?=L[0-9]\w{7})|\A(?=L[0-9]\w*\Z))"
    r"(?P<fragment>\w\S*)"
)
_BLANK = re.compile(r"[^\S\n]*+\n")
_PASSED_OVER = ("filler", "label", "newline")
_READ_AS_NEW = Message(
    "Game {game} could also be the rest of the game above it, from {text} on."
    " It was read as a new game. If they are one game, number its moves."
)
_READ_AS_ONE = Message(
    "In game {game}, a new game could also begin at {text}."
    " It was read as one game. If they are two, put * between them."
)


class Found(NamedTuple):
    """A game, a refusal or, with None, only a report of progress."""

    done: float  # The share of the text read so far.
    read: Game | RecordError | None = None
    doubts: tuple[Message, ...] = ()


def links_in(text: str) -> list[str]:
    """The fragments of this app's own links."""
    found = (
        each["fragment"] for line in text.splitlines() for each in _LINK.finditer(line.strip())
    )
    return [fragment for fragment in found if fragment and link.looks_like_link(fragment)]


class Scanner:
    """Divides a text into games, which it numbers from `first`."""

    def __init__(self, text: str, first: int = 1) -> None:
        self._text, self._at = text, 0
        self._game = GameText(first, [])
        self._begins_line = True  # Nothing but filler has come since the last line end.
        self._previous = Token("", "")  # The last that was neither passed over nor prose.

    def __iter__(self) -> Iterator[Found]:
        for count, token in enumerate(self._scan(), 1):
            self._game.is_typed |= token.kind == "digits" or token.text == ","
            if token.kind in _PASSED_OVER or (token.text == "*" and self._goes_on()):
                self._begins_line |= token.kind == "newline"
            else:
                yield from self._divide_at(token)
                self._game.read(token)
                if token.kind not in ("prose", "title"):
                    self._begins_line, self._previous = False, token
            if count % _TOKENS_BETWEEN_REPORTS == 0:
                yield Found(self._at / len(self._text))
        for _ in range(2):  # The second time is for the lines that the last game did not claim.
            if (found := self._next_game(is_last=True)).read:
                yield found

    def _divide_at(self, token: Token) -> Iterator[Found]:
        """End the game if another begins at the token, and note it if that is in doubt."""
        begins, is_in_doubt = self._begins_game(token), False
        if not begins and self._is_tie(token):
            paragraphs = list(self._paragraphs(token.start))
            can_begin, can_go_on = (
                prose.are_games(paragraphs, position)
                for position in (START, self._game.node.position)
            )
            is_in_doubt = can_begin and can_go_on
            # In doubt, a blank line or a title above the moves tips the balance.
            begins = bool(self._game.lines) if is_in_doubt else can_begin
        if begins and (found := self._next_game()).read:
            yield found
        if is_in_doubt:
            doubt = (_READ_AS_NEW if begins else _READ_AS_ONE).english
            self._game.doubts.append(
                Message(doubt, game=self._game.number, text=quoted(token.text))
            )

    def _next_game(self, is_last: bool = False) -> Found:
        ended = self._game
        read, lines = ended.end(is_last)
        self._game = GameText(ended.number + bool(read), lines)
        return Found(1 if is_last else self._at / len(self._text), read, tuple(ended.doubts))

    def _scan(self) -> Iterator[Token]:
        end = Token("filler", "", end=len(self._text))
        while self._at < end.end:
            is_line = not self._at or self._text[self._at - 1] == "\n"
            for token in self._line() if is_line else self._credit():
                self._at = token.end
                yield token
            token = next(self._tokens(self._at), end)
            self._at = token.end
            yield token

    def _tokens(self, start: int) -> Iterator[Token]:
        return islice(tokens(self._text, start, self._game.is_pdn), TOKENS_TO_JUDGE_BY)

    def _line(self) -> Iterator[Token]:
        """The tokens that only a whole line can show: links, a position or prose."""
        text, start, game = self._text, self._at, self._game
        first = next((token.kind for token in self._tokens(start) if token.kind != "filler"), "")
        whole = text[start : end if (end := text.find("\n", start)) >= 0 else None]
        line = re.split("[{;%]" if game.is_pdn else r"{|^\s*%|^;[^;]*$", whole, maxsplit=1)[0]
        head, end = line[:LINE_TO_JUDGE_BY], start + len(line)
        if whole.strip() and (game.is_in_variation or first in ("tag", "setup")):
            return
        links = [("playlaska", each[1]) for each in _LINK.finditer(line) if each[1] is not None]
        links += [("link", fragment) for fragment in links_in(line)]
        diagram = diagrams.find(text, start, start + len(head))
        # Moves beside a link or a position must not go with it, so they are left to be refused.
        if links and not prose.has_moves(_LINK.sub(" ", line)):
            yield from (Token(kind, code, start, end) for kind, code in links)
        elif diagram and not prose.has_moves(text[start : diagram.start()]):
            shows_game = game.has_moves and not game.closing and game.is_shown_by(diagram[0])
            kind, end = "filler" if shows_game else "position", diagram.end()
            yield Token(kind, text[start:end], start, end)
        elif re.match(r'\W*\[\w+ +"', head):
            yield Token("broken_tag", head, start, end)
        elif prose.result_in(line):
            yield from [Token("prose", line, start, end)] if self._is_heading(line) else []
        elif not whole.strip() or (head and self._prose_length(head) == len(head)):
            yield Token("prose", line.strip(), start, end)
        elif length := self._prose_length(head):
            yield Token("title", head[:length], start, start + length)

    def _prose_length(self, line: str) -> int:
        game = self._game
        is_open = game.has_moves and not (game.closing and game.lines)
        return prose.length(line, game.node.position, is_open)

    def _credit(self) -> Iterator[Token]:
        """The words after the result on its line, as a comment or the title of the next game."""
        start = self._at
        if self._previous is self._game.closing and self._previous.end == start:
            rest = re.split(r'[\n{]|\[\w+ *"', self._text[start : start + 200], maxsplit=1)[0]
            is_apart = self._previous.kind == "result" or rest.startswith((".", ","))
            if 0 < (length := self._prose_length(rest)) < len(rest):
                yield Token("title", rest[:length], start, start + length)
            elif length and is_apart and not prose.has_moves(rest):
                yield Token("remark", ";" + rest.lstrip(".,;: \t"), start, start + length)

    def _is_heading(self, line: str) -> bool:
        """Whether a line with only a result belongs to the game below it, not the one above."""
        game, is_labelled = self._game, bool(re.search(RESULT, line.lower()))
        if not game.is_game or game.closing or game.tag_names:
            return not game.is_game or bool(game.closing)
        if game.result or not game.has_moves:  # The text gives its results above the moves.
            return is_labelled or bool(game.lines)
        touches_next = re.compile(r"\n[^\S\n]*\S").match(self._text, self._at + len(line))
        has_names = any(map(prose.field_in, game.lines[-20:]))
        return has_names or bool(is_labelled and touches_next and "" in game.lines[-20:])

    def _goes_on(self) -> bool:
        """Whether a lone `*` marks a promotion or an item of a list, and not the end."""
        after = next(self._tokens(self._at), None)
        if self._game.is_pdn or not after or after.kind not in ("move", "number", "digits"):
            return False
        length, anew, _ = self._legal_runs(self._at)
        if anew == length >= 2 and not self._begins_line:
            return False
        return after.number != 1 and not self._opens_game(self._at, least=1)

    def _begins_game(self, token: Token) -> bool:
        game, kind = self._game, token.kind
        if kind in ("link", "playlaska", "position"):
            return kind != "position" or bool(game.has_moves or game.has_position or game.closing)
        if kind in ("tag", "broken_tag", "title"):
            is_repeated = kind == "tag" and tags.read(token.text)[0] in game.tag_names
            return bool(game.has_moves or game.closing or is_repeated)
        if kind not in ("move", "number", "digits", "word"):
            return bool(game.closing) and self._begins_line and kind in ("comment", "setup")
        if game.closing:
            if (
                game.error
                or token.number == 1
                or (any(game.lines) and not game.is_due(token.number))
            ):
                return True
            length, anew, onward = self._legal_runs(token.start)
            is_apart = self._begins_line and (anew >= 3 or not onward)
            is_apart |= anew == length >= 2 and self._previous.number is None
            return (token.is_move or kind == "word") and (anew > onward or is_apart)
        if not game.has_moves or self._previous.kind == "open":
            return False
        if token.number == 1 and (self._begins_line or not game.error):
            is_blacks = re.compile(r"…|\s*(\.\.|…)").match(self._text, token.end - 1)
            is_past_first = bool(game.error or game.node.ply > 1) and not is_blacks
            return is_past_first or self._opens_game(token.end, least=1)
        # With no numbers, only the moves themselves can show that a new game begins.
        return self._is_at_break(token) and self._opens_game(token.start, 2 if game.lines else 3)

    def _is_at_break(self, token: Token) -> bool:
        """Whether the token is a move with no number, on a line where a game could begin."""
        may_begin = token.is_move and self._begins_line and self._previous.kind != "number"
        return may_begin and bool(self._game.lines or not self._game.is_pdn)

    def _is_tie(self, token: Token) -> bool:
        """Whether the first moves from the token on are legal both from the start and from here."""
        game = self._game
        if not (game.move_count and self._is_at_break(token)) or game.is_pdn:
            return False
        if game.error or game.closing or game.branches or not prose.legal_run([token], START):
            return False
        return min(self._legal_runs(token.start)) >= (2 if game.lines else 3)

    def _paragraphs(self, start: int) -> Iterator[list[Token]]:
        """The moves that come next, divided at blank lines, as far as a move with a number."""
        run = list[Token]()
        for token in islice(tokens(self._text, start), _TOKENS_TO_BREAK_A_TIE):
            if token.is_move:
                run.append(token)
            elif token.kind not in (*_PASSED_OVER, "mark", "comment", "remark"):
                break
            elif run and token.kind == "newline" and _BLANK.match(self._text, token.end):
                yield run
                run = []
        yield run

    def _opens_game(self, start: int, least: int) -> bool:
        """Whether `least` moves or more are legal from the start, and fewer in this game."""
        length, anew, onward = self._legal_runs(start)
        is_new = anew == length if self._game.error else anew > onward
        return anew >= least and is_new and not self._game.is_in_variation

    def _legal_runs(self, start: int) -> tuple[int, int, int]:
        """How many moves come next, and how many are legal from the start and from here on."""
        game, run = self._game, list[Token]()
        for token in self._tokens(start):
            # With no break above it, a new game must show itself on its first line.
            is_over = token.kind == "newline" and not (game.lines or game.closing)
            is_over |= bool(game.error and run[2:]) and self._text.startswith("\n\n", token.start)
            if is_over or not (token.is_move or token.kind in (*_PASSED_OVER, "mark")):
                break
            run += [token] if token.is_move else []
        return len(run), prose.legal_run(run, START), prose.legal_run(run, game.node.position)
