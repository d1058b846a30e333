"""One game among others in a text: its headings, its move numbers and the prose between its moves.

Prose that may hide a move is in doubt. It counts as text only once the next move number, or the
start of a game, shows that no move is missing. Otherwise the game is refused there.
"""

from lasca import Game, LascaError
from lasca.message import Message
from lasca.notation import diagrams, link, playlaska, prose, tags
from lasca.notation.builder import Builder
from lasca.notation.errors import RecordError, about
from lasca.notation.tokens import Token

_OUTSIDE_MOVES = ("tag", "broken_tag", "result", "ending", "position", "link")
_AFTER_RESULT = Message("{text} comes after the result, and does not start a new game.")
_IN_DOUBT = Message(
    "The line {text} may have a mistyped move in it."
    " Correct it, or put it in {{curly brackets}} if it is a comment."
)


class GameText(Builder):
    """Reads one game of a text. After a refusal it follows the tokens on, to find the next."""

    def __init__(self, number: int, lines: list[str]) -> None:
        super().__init__(number)
        self.lines = lines  # Prose and blank lines since the last token. They may head a game.
        self.error: RecordError | None = None
        self.has_moves = self.has_position = False  # Refused ones count too.
        self.closing: Token | None = None  # The result after the moves, or the link.
        self.is_typed = False  # Whether it has commas or bare numbers, which PDN never has.
        self.doubts: list[Message] = []  # Where the text could as well be read another way.
        self._headings: list[str] = []
        self._last_number: int | None = None

    @property
    def is_game(self) -> bool:
        return bool(self.has_moves or self.has_position or self.tag_names or self.error)

    @property
    def is_pdn(self) -> bool:
        return bool(self.tag_names) and not (self.is_typed or self.closing)

    @property
    def is_in_variation(self) -> bool:
        return bool(self.branches) and not self.error

    def is_due(self, number: int | None) -> bool:
        """Whether the number is the next move's, counting in pairs or in plies."""
        ply = self.node.ply
        return number == ply // 2 + 1 or (number, self._last_number) == (ply + 1, ply)

    def is_shown_by(self, diagram: str) -> bool:
        try:
            return diagrams.read(diagram, "")[0] == self.node.position
        except LascaError:
            return False

    def read(self, token: Token) -> None:
        kind = token.kind
        if kind in ("prose", "title"):
            self.lines.append(token.text)
            return
        try:
            if not self.error:
                self._read(token)
        except LascaError as error:
            self.error = self.refusal(error, in_moves=kind not in _OUTSIDE_MOVES)
        self.lines = [] if self.error else self.lines
        self.tag_names.update(tags.read(token.text)[:1] if kind == "tag" else ())
        self.has_position |= "FEN" in self.tag_names or kind in ("setup", "position")
        self.has_moves |= kind in ("move", "word", "link", "playlaska") or self.move_count > 0
        if kind in ("result", "ending", "link", "playlaska") and not self.is_in_variation:
            self.closing = self.closing or (token if self.is_game else None)

    def end(self, is_last: bool) -> tuple[Game | RecordError | None, list[str]]:
        """Finish reading. Return the game or its refusal, and the lines that head the next."""
        lines = self.lines
        if not self.is_game and not is_last:
            return None, lines
        # Lines directly below the moves are this game's, if a blank line parts them from the next.
        below = [*lines, ""].index("") if self.has_moves else 0
        own = len(lines) if is_last else below if "" in lines else 0
        if self.closing and any(map(prose.may_hide_move, lines[below:own])):
            own = below
        try:
            self._refuse_doubt([] if self.closing else lines[: max(own, below)])
            if self.is_game and not self.error:
                self.lines, self.has_moves = lines[:own], True
                self._keep_lines()
                self.finish()
        except LascaError as error:
            self.error = self.error or self.refusal(error)
        prose.entitle(self.game, self._headings)
        return self.error or (self.game if self.is_game else None), lines[own:]

    def _read(self, token: Token) -> None:
        kind, text, is_sure = token.kind, token.text, True
        is_number = kind == "number" or self._is_in_sequence(token.number)
        if kind == "broken_tag":
            raise about(Message('The line {text} is cut off. It should end with "].'), text)
        if kind in ("result", "ending") and not self.is_game:
            return
        if kind == "link":
            self.game, envelope = link.read(text)
            names = {"White": envelope.white, "Black": envelope.black} if envelope else {}
            self.game.tags |= {side: name for side, name in names.items() if name}
            self.node = self.game.end
        elif kind == "position":
            position, title = diagrams.read(text, "\n".join(self.lines))
            self.start_from(position)
            self.lines.append(title)
        elif is_number:
            if self._may_renumber() and token.number:
                self.number_from(token.number)
            is_sure = self.is_due(token.number)
            self._last_number = self._last_number if self.branches else token.number
        elif self.closing and (token.is_move or kind == "word"):
            self.closing = None
            raise about(_AFTER_RESULT, text)
        elif self.lines and kind not in ("tag", "playlaska"):
            is_sure = not self.move_count and prose.legal_run([token], self.node.position) > 0
        if self.lines and not (kind in ("comment", "remark") and self._is_in_doubt(self.lines[-1])):
            self._refuse_doubt([] if is_sure else self.lines)
            self._keep_lines()
        for pair in playlaska.pairs(text) if kind == "playlaska" else ():
            self.play(playlaska.read_move(pair, self.node.position))
        if not is_number:
            self.take(token)

    def _may_renumber(self) -> bool:
        """Whether the next move is the first from a set position, whose number is not yet known."""
        return self.has_position and not (self.move_count or "FirstMove" in self.tag_names)

    def _is_in_sequence(self, number: int | None) -> bool:
        """Whether a number with no full stop is a move number, and not half of a move."""
        if number is None or self._last_number is None:
            is_first = self.has_position and not self.move_count
            return number is not None and (self.is_due(number) or is_first)
        return self.is_due(number) or number - self._last_number in (0, 1)

    def _is_in_doubt(self, line: str) -> bool:
        is_numbered = self.is_due(prose.number_in(line))
        return not prose.result_in(line) and (is_numbered or prose.may_hide_move(line))

    def _refuse_doubt(self, lines: list[str]) -> None:
        for line in filter(self._is_in_doubt, lines):
            raise about(_IN_DOUBT, line)

    def _keep_lines(self) -> None:
        """Take the prose as this game's: headings above the moves, and a comment after them."""
        for result in filter(None, map(prose.result_in, self.lines)):
            self.read_result(result)
        lines, self.lines = prose.tidied(self.lines), []
        if self.has_moves:
            self.comment("\n".join(lines))
        else:
            self._headings += lines
