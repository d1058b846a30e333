"""A friend who plays by link: what goes into a link, and what an arriving one means."""

from enum import Enum, auto

from lasca.match.match import Match
from lasca.match.player import Player
from lasca.match.saved import DRAW_OFFER, SavedGame
from lasca.match.seats import AWAY, Seats
from lasca.notation import link
from lasca.notation.link import Envelope
from lasca.rules.board import Color
from lasca.rules.game import Game
from lasca.rules.outcome import Outcome, Termination

# The keys of `SavedGame.exchange`. Each holds a number of plies.
_SENT = "sent"  # The friend has been given, or has themselves sent, this many moves.
_UNSURE = "unsure"  # When the game came here with no word of what had been sent.
_ENDING_SENT = "ending_sent"  # When a resignation or an agreed draw was passed on.
_OFFER_SENT = "offer_sent"  # When the player's own offer of a draw went out.
_OFFER_ALONE = "offer_alone"  # When it went out after the move, and so may cross the reply.
_OFFER_HEARD = "offer_heard"  # When the friend's last offer came in.


class Fit(Enum):
    """How an arriving link compares with the game on this device."""

    FITS = auto()
    LATE_OFFER = auto()  # It offers a draw, and was sent before the player's last move arrived.
    OWN = auto()
    STALE = auto()
    REWRITES = auto()  # It changes moves that were played.
    RUNS_AHEAD = auto()  # It has moves for this side that were not made here.
    FALSE_ENDING = auto()  # It claims a resignation or a draw that this side did not give.


class LinkFriend(Player):
    def __init__(self, match: Match, color: Color) -> None:
        self._match, self._own = match, color.opponent
        game = match.game
        if not match.saved.exchange:  # What was sent is not known, as after an import.
            self._note(
                _UNSURE, _SENT, _ENDING_SENT, *([_OFFER_SENT] if game.tags.get(DRAW_OFFER) else [])
            )

    @property
    def allows_undo(self) -> bool:
        """Whether the player's last move can be undone, as it can until its link is sent."""
        return self.lacks_move and not self._match.game.declared

    @property
    def lacks_invitation(self) -> bool:
        return self._exchange[_SENT] < 0

    @property
    def lacks_move(self) -> bool:
        return len(self._match.game.moves) > max(0, self._exchange[_SENT])

    @property
    def may_lack_move(self) -> bool:
        return self._exchange.get(_UNSURE) == len(self._match.game.moves)

    @property
    def lacks_offer(self) -> bool:
        return self._match.draw_offer is self._own and _OFFER_SENT not in self._exchange

    @property
    def lacks_ending(self) -> bool:
        return bool(self._match.game.declared) and _ENDING_SENT not in self._exchange

    def follow(self) -> None:
        if not self._match.game.declared:
            self._exchange.pop(_ENDING_SENT, None)
            if not self._match.draw_offer:
                self._exchange.pop(_OFFER_SENT, None)

    def link(self, name: str) -> str:
        """The fragment that tells the friend how the game stands."""
        match, names = self._match, {self._own.name.lower(): name}
        # An offer is made once. A later link does not repeat one that the friend may have declined.
        is_fresh = self._exchange.get(_OFFER_SENT, match.game.end.depth) == match.game.end.depth
        offers_draw = match.draw_offer is self._own and is_fresh
        return link.write(match.game, Envelope(match.saved.id, self._own, offers_draw, **names))

    def note_sent(self, fragment: str) -> None:
        """Note what a link has told the friend. The game may have changed since it was made."""
        game, envelope = link.read(fragment)
        news = {
            _SENT: True,
            _ENDING_SENT: game.declared,
            _OFFER_SENT: envelope and envelope.offers_draw,
        }
        if self._match.catch_up():
            return  # Another tab has changed the game, so it is safer to have it sent again.
        self._exchange.pop(_UNSURE, None)
        if news[_OFFER_SENT] and self.lacks_offer and self._exchange[_SENT] >= len(game.moves):
            self._exchange[_OFFER_ALONE] = len(game.moves)
        self._exchange.update({key: len(game.moves) for key, went in news.items() if went})
        self._match.changed()

    def fit(self, arrived: Game, envelope: Envelope) -> Fit:
        game, own = self._match.game, self._own
        if not share_moves(game, arrived):
            return Fit.REWRITES
        new_moves = len(arrived.moves) - len(game.moves)
        if envelope.sender is own:
            return Fit.RUNS_AHEAD if new_moves > 0 else Fit.OWN
        agreed = arrived.declared == Outcome(Termination.AGREEMENT)
        offered = self._match.draw_offer is own or _OFFER_SENT in self._exchange
        ends = arrived.declared == Outcome(Termination.RESIGNATION, own) or (agreed and offered)
        if game.outcome:
            same = not new_moves and game.outcome == arrived.outcome
            comes_first = ends and new_moves >= -1 and _precedence(arrived) < _precedence(game)
            return Fit.FITS if same or comes_first else Fit.STALE
        if self._is_late_offer(arrived, envelope):
            return Fit.LATE_OFFER
        if new_moves > (game.position.turn is not own):
            return Fit.RUNS_AHEAD
        if new_moves < (-1 if ends else 0):  # An ending may have crossed with one move of ours.
            return Fit.STALE
        return Fit.FALSE_ENDING if arrived.declared and not ends else Fit.FITS

    def receive(self, arrived: Game, envelope: Envelope) -> None:
        """Make the game what the link says, keeping any notes on the moves that both have."""
        match, exchange = self._match, self._exchange
        game, plies = match.game, len(arrived.moves)
        if game.start != arrived.start:
            tags, match.saved.game = game.tags, Game(arrived.start)
            game, match.game.tags = match.game, tags
        pairs = zip(game.end.line(), arrived.end.line(), strict=False)
        match.take_back_to([ours for ours, theirs in pairs if ours.moves() == theirs.moves()][-1])
        match.saved.undone.clear()
        if new_moves := arrived.moves[len(game.moves) :]:
            self._lapse_offer(len(new_moves))
        for move in new_moves:
            game.end.play(move)
        game.declared = arrived.declared
        self._note(_SENT, _ENDING_SENT)
        if envelope.offers_draw and exchange.get(_OFFER_HEARD) != plies:
            game.tags[DRAW_OFFER] = str(envelope.sender)
            self._note(_OFFER_SENT if envelope.sender is self._own else _OFFER_HEARD)
        if name := envelope.white if envelope.sender is Color.WHITE else envelope.black:
            game.tags[str(envelope.sender)] = name
        match.changed()

    def receive_late_offer(self, arrived: Game) -> None:
        """Take up an offer of a draw that crossed the player's move, and leave that move played."""
        self._exchange[_OFFER_HEARD] = len(arrived.moves)
        self._match.offer_draw(self._own.opponent)

    def _is_late_offer(self, arrived: Game, envelope: Envelope) -> bool:
        """Whether the link has an offer that is new here, from before the player's last move."""
        end, plies = self._match.game.end, len(arrived.moves)
        moved_at = end.depth - (2 if end.position.turn is self._own else 1)
        is_new = self._exchange.get(_OFFER_HEARD, -1) < plies and not arrived.declared
        return envelope.offers_draw and is_new and plies == moved_at

    def _lapse_offer(self, new_moves: int) -> None:
        """Let new moves decline an offer of a draw, unless they may have been made without it."""
        match = self._match
        may_have_crossed = self._exchange.pop(_OFFER_ALONE, None) == len(match.game.moves)
        outlasts_reply = may_have_crossed or match.draw_offer is match.turn
        if not (self.lacks_offer or (outlasts_reply and new_moves == 1)):
            match.game.tags.pop(DRAW_OFFER, None)
            self._exchange.pop(_OFFER_SENT, None)

    @property
    def _exchange(self) -> dict[str, int]:
        return self._match.saved.exchange

    def _note(self, *keys: str) -> None:
        self._exchange.update(dict.fromkeys(keys, len(self._match.game.moves)))


def has_unsent_news(saved: SavedGame) -> bool:
    """Whether the friend is waiting for a link: an invitation, a move or an ending."""
    game, exchange = saved.game, saved.exchange
    lacks_ending = bool(exchange and game.declared) and _ENDING_SENT not in exchange
    return lacks_ending or game.end.depth > exchange.get(_SENT, game.end.depth)


def nothing_sent() -> dict[str, int]:
    """The `exchange` of a new game, of which the friend has been sent nothing."""
    return {_SENT: -1}


def change_sides(saved: SavedGame, own: Color) -> None:
    """Give the player the other side, after they opened their own link and got the friend's."""
    saved.game.tags |= Seats.facing(AWAY, own).tags()
    saved.flipped = own is Color.BLACK
    saved.undone.clear()
    saved.exchange = {}


def share_moves(one: Game, other: Game) -> bool:
    """Whether one game is the other, or a beginning of it."""
    same = (ours == theirs for ours, theirs in zip(one.moves, other.moves, strict=False))
    return one.start == other.start and all(same)


def _precedence(game: Game) -> tuple[int, int]:
    """An ending's rank. When two endings cross, both players keep the one that ranks first."""
    order = (
        None,
        Outcome(Termination.AGREEMENT),
        Outcome(Termination.RESIGNATION, game.position.turn.opponent),
    )
    return len(game.moves), order.index(game.declared) if game.declared in order else len(order)
