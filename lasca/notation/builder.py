"""One game as it is being read, a token at a time."""

import re
from collections import defaultdict

from lasca import Color, Game, LascaError, Move, Node, Position, Termination
from lasca.message import Message
from lasca.notation import comments, endings, marks, moves, positions, tags
from lasca.notation.errors import (
    MAX_MOVES,
    MAX_NESTING,
    TOO_DEEP,
    TOO_MANY_MOVES,
    TOO_MANY_PLIES,
    LimitError,
    RecordError,
    about,
    quoting,
    refused,
)
from lasca.notation.tokens import Token
from lasca.rules.move import not_a_move
from lasca.rules.node import MAX_PLIES

_OUR_VARIANT = r"las[ck]|^(standard|from position|\??)$"
_REASONS = {reason.value: reason for reason in Termination}


class Builder:
    """Builds a game from tokens. It raises plain LascaErrors, which `refusal` places."""

    def __init__(self, number: int = 1, limited: bool = True) -> None:
        self.number, self._limited = number, limited
        self.game = Game()
        self.node = self.game.root  # The last move read, in the line being read.
        self.branches: list[Node] = []  # Where to go on when each open variation closes.
        self.tag_names: set[str] = set()
        self.move_count = 0
        self.result: str | None = None
        self._reason: Termination | None = None
        self._opens_variation = False
        self._follows_variation = False
        # Gathered in lists and joined once, since a text may give one move any number of them.
        self._lead_in: list[str] = []
        self._comments: dict[Node, list[str]] = defaultdict(list)
        self._afterwords: dict[Node, list[str]] = defaultdict(list)
        self._marks: dict[Node, list[int]] = defaultdict(list)

    def take(self, token: Token) -> None:
        text = token.text
        if token.kind != "tag":
            self._check_game_type()
        match token.kind:
            case "move" | "digits":
                self._read_move(text)
            case "tag":
                self.read_tag(*tags.read(text))
            case "setup":
                self.start_from(positions.from_tag(text.split('"')[1]))
            case "comment":
                self._read_comment(text.removeprefix("{").removesuffix("}"))
            case "remark":
                self.comment((text[1:] if text[0] == ";" else text[1:-1]).strip())
            case "mark":
                self._marks[self.node].append(marks.read(text))
            case "open":
                self._open_variation()
            case "close":
                self._close_variation()
            case "result" | "ending":
                (self.comment if self.branches else self.read_result)(text)
            case "word" if text == "{":
                raise LascaError(Message("A comment opens with {{ and is never closed."))
            case "word":
                raise not_a_move(text)

    def take_up(self, game: Game) -> None:
        """Go on with a game that has been read, to give it more tags or a result."""
        self.game, self.node = game, game.end
        if game.declared:
            self.conclude(game.declared.result, game.declared.termination)

    def start_from(self, position: Position) -> None:
        if not self.move_count:
            before, self.game = self.game, Game(position)
            self.game.tags, self.node = before.tags, self.game.root
            self._comments[self.node] = self._comments.pop(before.root, [])
            self.number_from(before.root.ply // 2 + 1)
        elif position != self.node.position:
            raise LascaError(Message("A new position cannot be set up in the middle of a game."))

    def number_from(self, first: int) -> None:
        """Give the game's first move this number, as when it is played on from another game."""
        self.game.root.ply = 2 * max(0, first - 1) + (self.game.start.turn is Color.BLACK)

    def play(self, move: Move) -> None:
        if self._limited and self.node.depth >= MAX_PLIES:
            raise LimitError(TOO_MANY_PLIES)
        if self._limited and self.move_count >= MAX_MOVES:
            raise LimitError(TOO_MANY_MOVES)
        self.node = self.node.add(move)
        self.node.lead_in = _words_of(self._lead_in, self.node)
        self._lead_in, self._opens_variation, self._follows_variation = [], False, False
        self.move_count += 1

    def comment(self, text: str) -> None:
        """Take a comment that is not in braces, and so has no escapes."""
        self._read_comment(comments.as_braced(text))

    def read_result(self, text: str) -> None:
        """Take a score, or words for one. Whatever else the text says is kept as it is."""
        words = text.lower().strip("*?() ")
        if not tags.is_plain_result(words):
            self.game.tags["ResultNote"] = text
        named, reason = endings.side_in(words), endings.reason_in(words)
        if result := tags.read_result(words):
            self.conclude(result, reason)
        elif reason and not named and (self.result in ("1-0", "0-1") or not self.move_count):
            self.conclude(None, reason)
        elif re.match(endings.ENDING, words):
            is_white = (named or self.node.position.turn) is Color.WHITE
            white_wins = is_white == endings.names_winner(words)
            self.conclude("1-0" if white_wins else "0-1", reason)

    def conclude(self, result: str | None, reason: Termination | None) -> None:
        if result and self.result and result != self.result:
            both = {"first": self.result, "second": result}
            raise LascaError(Message("The game has two results, {first} and {second}.", **both))
        self.result, self._reason = result or self.result, reason or self._reason

    def finish(self) -> Game:
        self._check_game_type()
        if self.branches:
            raise LascaError(Message("A variation opens with ( and is never closed."))
        self._annotate()
        if self.result:
            tags.declare(self.game, self.result, self._reason)
        return self.game

    def refusal(self, error: LascaError, in_moves: bool = True) -> RecordError:
        """The error at the next move, with the game so far and without its result."""
        self._annotate()
        if in_moves:
            return refused(error, self.number, self.game, self.node)
        return refused(error, self.number, self.game if self.move_count else None)

    def _read_move(self, text: str) -> None:
        try:
            move = moves.read(text, self.node.position)
        except LascaError as error:
            if text != self.game.tags.get("ResultNote"):  # A score such as 6-4 looks like a move.
                raise quoting(error, text) from error
        else:
            self.play(move)

    def read_tag(self, name: str, text: str) -> None:
        if self.move_count or tags.checked(name) in self.tag_names:
            raise about(Message("The tag {text} comes twice, or in the middle of the moves."), name)
        self.tag_names.add(name)
        if name == "FEN" and text.strip():
            self._check_game_type()
            self.start_from(positions.from_tag(text))
        elif name == "FirstMove" and re.fullmatch("[0-9]{1,4}", text):
            self.number_from(int(text))
        elif name == "Result":
            self.read_result(text)
        elif name == "Termination":
            self._reason = _REASONS.get(text.lower())
            if not self._reason and text.lower() not in ("", "?", "normal", "unterminated"):
                self.game.tags["TerminationNote"] = text
        elif name == "Variant" and not re.search(_OUR_VARIANT, text.lower()):
            raise about(Message("This is a game of {text}, not of Lasca."), text)
        elif name not in tags.STRUCTURAL and not tags.is_placeholder(name, text):
            tags.put(self.game, name, text)

    def _check_game_type(self) -> None:
        """Refuse a game that PDN numbers as another kind, unless a Variant tag says Lasca."""
        text = self.game.tags.get("GameType", "")
        if re.match(r"\s*\d++(?!,\w,7,7)", text) and "Variant" not in self.tag_names:
            raise about(
                Message("This is another kind of checkers, not Lasca. Its GameType is {text}."),
                text,
            )

    def _read_comment(self, text: str) -> None:
        if text.startswith(comments.LEAD_IN) or self._opens_variation:
            self._lead_in.append(text.removeprefix(comments.LEAD_IN))
        elif self._follows_variation:  # Words after a variation must stay after it.
            commands, words = comments.split(text)
            self._comments[self.node].append(commands)
            self._lead_in.append(words)
        else:
            self._comments[self.node].append(text)

    def _open_variation(self) -> None:
        if self._opens_variation or not self.node.parent:
            raise LascaError(Message("A variation must come after the move that it replaces."))
        if self._limited and len(self.branches) >= MAX_NESTING:
            raise LimitError(TOO_DEEP)
        self.branches.append(self.node)
        self.node, self._opens_variation = self.node.parent, True

    def _close_variation(self) -> None:
        if not self.branches:
            raise LascaError(Message("A variation closes with ) and was never opened."))
        self._end_line()
        self.node, self._opens_variation, self._follows_variation = self.branches.pop(), False, True

    def _end_line(self) -> None:
        """Give the line's last move any comment that no move came to follow."""
        self._afterwords[self.node] += self._lead_in
        self._lead_in = []

    def _annotate(self) -> None:
        self._end_line()
        for gap, notes in ((" ", self._comments), ("\n", self._afterwords)):
            for node, texts in notes.items():  # A game from a link has comments already.
                node.comment = gap.join(filter(None, [node.comment, _words_of(texts, node)]))
            notes.clear()
        for node, numbers in self._marks.items():
            node.marks = tuple(numbers)


def _words_of(texts: list[str], node: Node) -> str:
    """Some comments as one text, with their commands given to the node."""
    return " ".join(map(comments.read_text, comments.take_commands(texts, node))) if texts else ""
