"""Where a game begins: the usual start, a position that was set up, or an opening drawn by lot."""

from typing import NamedTuple

from lasca.message import Message
from lasca.notation import link
from lasca.notation.errors import DamagedLinkError
from lasca.rules.game import Game
from lasca.rules.move import Move
from lasca.rules.node import MAX_PLIES, Node
from lasca.rules.position import Position

DRAWN_OPENING = "DrawnOpening"  # The tag: the moves that led from the usual start to this game's.


class Start(NamedTuple):
    """A game's first position. The moves of a drawn opening come before it, outside the game."""

    position: Position = Position()
    ply: int = 0  # How many moves came before it. The game's own are numbered on from there.
    opening: tuple[Move, ...] = ()  # Those moves, if they were drawn by lot.

    @classmethod
    def at(cls, place: Position | Node) -> "Start":
        """The start for playing on from a position, or from a move of another game."""
        node = place if isinstance(place, Node) else Node(place)
        return cls(node.position, node.ply)

    @classmethod
    def after(cls, opening: tuple[Move, ...]) -> "Start":
        position = Position()
        for move in opening:
            position = position.play(move)
        return cls(position, len(opening), opening)

    @classmethod
    def of(cls, game: Game) -> "Start":
        """A game's own start. Its tag is believed only if the moves there do lead to it."""
        try:
            drawn = cls.after(tuple(map(Move.parse, game.tags.get(DRAWN_OPENING, "").split())))
        except ValueError:
            return cls.at(game.root)
        return drawn if drawn.position == game.start else cls.at(game.root)

    @classmethod
    def from_code(cls, code: str) -> "Start":
        """Read what `code` wrote, or raise a LascaError that a player can be shown."""
        if not code:
            return cls()
        fragment, _dash, ply = code.partition("-")
        game = link.read(fragment)[0]
        is_ply = ply.isascii() and ply.isdecimal() and len(ply) <= len(str(MAX_PLIES))
        if not is_ply or game.outcome or int(ply) % 2 != game.end.ply % 2:
            raise DamagedLinkError(Message("This link’s starting position cannot be played."))
        is_drawn = game.start == Position() and game.moves
        return cls.after(tuple(game.moves)) if is_drawn else cls(game.position, int(ply))

    @property
    def code(self) -> str:
        """Letters, digits and a dash, for a route or an invitation. The usual start's is empty."""
        if self.is_usual:
            return ""
        game = Game(None if self.opening else self.position)
        for move in self.opening:
            game.play(move)
        return f"{link.write(game)}-{self.ply}"

    @property
    def is_usual(self) -> bool:
        return self.position == Position()

    @property
    def is_fair(self) -> bool:
        """Whether a win from here counts for the ladder."""
        return self.is_usual or bool(self.opening)

    def mark(self, game: Game) -> None:
        """Give a new game from this position its numbering, and the tag for its opening."""
        game.root.ply = self.ply
        if self.opening:
            game.tags[DRAWN_OPENING] = " ".join(map(str, self.opening))
