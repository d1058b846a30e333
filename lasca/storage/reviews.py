"""Reviews as they are kept: an entry for each game."""

from zlib import crc32

from lasca.coach.review.verdict import Verdict
from lasca.coach.review.verdict_json import read_verdict, write_verdict
from lasca.engine.chances import SCALE
from lasca.match.saved import SavedGame
from lasca.rules.game import Game
from lasca.rules.node import Node
from lasca.storage.store import REVIEW, Entry, Store, field

_FIRST_SCALE = 305  # The scale of the scores in an entry that has no `scale`.


def load(store: Store, saved: SavedGame) -> dict[Node, Verdict]:
    """Load the verdicts so far, last move first. There are none if the moves have changed."""

    def parse(entry: Entry) -> dict[Node, Verdict]:
        if field(entry, "moves", int) != _fingerprint(saved.game):
            return {}
        verdicts, scale = field(entry, "verdicts", list), entry.get("scale", _FIRST_SCALE)
        pairs = zip(verdicts, entry.get("reasons", [None] * len(verdicts)), strict=True)
        review = {
            node: read_verdict(pair, node.parent.position, scale)
            for node, pair in zip(saved.game.end.back_to_start(), pairs, strict=False)
            if node.parent
        }
        if any(verdict.played.moves[0] != node.move for node, verdict in review.items()):
            raise ValueError("A verdict is on another move than the game's.")
        return review

    return store.read(REVIEW + saved.id, parse) or {}


def finished(store: Store, saved: SavedGame) -> dict[Node, Verdict]:
    """Load the verdicts if every move has been judged, and otherwise return none."""
    review = load(store, saved)
    return review if len(review) == saved.game.end.depth else {}


def keep(store: Store, saved: SavedGame, review: dict[Node, Verdict]) -> None:
    """Store a review, unless another tab has judged more of the same moves."""
    key, moves = REVIEW + saved.id, _fingerprint(saved.game)
    judged = store.read(key, lambda entry: _judged(entry) if entry["moves"] == moves else 0)
    if judged and judged > len(review) and key not in store.unreadable:
        return
    pairs = [write_verdict(verdict) for verdict in review.values()]
    entry = {
        "moves": moves,
        "fen": saved.game.end.position.fen(),
        "verdicts": [verdict for verdict, _ in pairs],
        "reasons": [reason for _, reason in pairs],
        "scale": SCALE,
    }
    store.write(key, entry)


def has_review(store: Store, game_id: str, plies: int, fen: str) -> bool:
    """Whether a game of this length and last position has a whole review. It replays no move."""
    found = store.read(REVIEW + game_id, lambda entry: (_judged(entry), entry.get("fen", fen)))
    return found == (plies, fen)


def _judged(entry: Entry) -> int:
    return len(field(entry, "verdicts", list))


def _fingerprint(game: Game) -> int:
    return crc32(" ".join([game.start.fen(), *map(str, game.moves)]).encode())
