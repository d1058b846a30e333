"""Play by link: what goes into a link, and what an arriving one means for the saved game."""

from enum import Enum

from lasca.app.record import Record
from lasca.app.seats import AWAY, Seats
from lasca.notation import link
from lasca.notation.link import Envelope
from lasca.rules.board import Color
from lasca.rules.game import Game
from lasca.rules.outcome import Outcome, Termination

DRAW_OFFER = "DrawOffer"  # The tag that names the side whose offer stands.


class Verdict(Enum):
    """Whether a link can be taken as it is and, if not, what the player is told."""

    FITS = ""
    OWN = "That is your own link. Send it to your friend, and open their reply."
    STALE = "That link is out of date. Here is the game as it stands."
    REWRITES = "This link changes moves that were already played."
    RUNS_AHEAD = "This link has moves for your side that were not made on this device."
    FALSE_ENDING = "This link says that you resigned or agreed a draw, which you did not do here."


def outgoing(record: Record, own: Color, name: str) -> str:
    names = {own.name.lower(): name}
    offers_draw = record.game.tags.get(DRAW_OFFER) == str(own)
    return link.write(record.game, Envelope(record.id, own, offers_draw, **names))


def invitation(arrived: Game, envelope: Envelope, now: float) -> Record:
    """The record of a game that this device has not seen before."""
    seats = Seats.facing(AWAY, envelope.sender.opponent)
    record = Record.begin(seats, now, arrived.start, envelope.game_id)
    adopt(record, arrived, envelope)
    return record


def judge(saved: Game, own: Color, arrived: Game, envelope: Envelope) -> Verdict:
    ours, theirs = saved.moves, arrived.moves
    shared = min(len(ours), len(theirs))
    if saved.start != arrived.start or ours[:shared] != theirs[:shared]:
        return Verdict.REWRITES
    new_moves = len(theirs) - len(ours)
    if envelope.sender is own:
        return Verdict.RUNS_AHEAD if new_moves > 0 else Verdict.OWN
    if saved.outcome:
        return Verdict.FITS if not new_moves and saved.outcome == arrived.outcome else Verdict.STALE
    if new_moves > (saved.position.turn is not own):
        return Verdict.RUNS_AHEAD
    if arrived.declared == Outcome(Termination.RESIGNATION, own):
        return Verdict.FITS  # Even if it crossed with a move of ours.
    if new_moves < 0:
        return Verdict.STALE
    offered = saved.tags.get(DRAW_OFFER) == str(own)
    if arrived.declared and not (offered and arrived.declared == Outcome(Termination.AGREEMENT)):
        return Verdict.FALSE_ENDING
    return Verdict.FITS


def adopt(record: Record, arrived: Game, envelope: Envelope) -> None:
    """Bring the record up to a link that fits, keeping any notes on the moves so far."""
    game, sender = record.game, envelope.sender
    record.undone.clear()
    for move in arrived.moves[len(game.moves) :]:
        game.end.play(move)
        game.tags.pop(DRAW_OFFER, None)  # A move declines an offer.
    game.declared = arrived.declared
    if game.outcome:
        game.tags.pop(DRAW_OFFER, None)
    elif envelope.offers_draw:
        game.tags[DRAW_OFFER] = str(sender)
    if name := envelope.white if sender is Color.WHITE else envelope.black:
        game.tags[str(sender)] = name
