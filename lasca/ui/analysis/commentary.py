"""What is said beside the analysis board."""

from lasca.engine.analysis import Line
from lasca.engine.book import proved_winner
from lasca.message import isolated
from lasca.rules.game import Game
from lasca.rules.node import Node
from lasca.text import board, game, moves, titles
from lasca.text.language import _, ngettext, say
from lasca.text.shortening import shortened
from lasca.ui.analysis.best_lines import BestLines
from lasca.ui.analysis.screen import AnalysisScreen
from lasca.ui.study.fair_play import REFUSAL
from lasca.ui.widgets.status import Status

_LONGEST_COMMENT = 2000  # A longer comment is shown whole only in the Comment dialog.
_LONGEST_FACT = 100


def status(screen: AnalysisScreen) -> tuple[Status, bool]:
    """The status, and whether it says only what the board shows, so that a phone may hide it."""
    node = screen.node
    notes = _notes(screen)
    plain = Status(headline(node), notes or _account(screen))
    usual = screen.threat.status() if screen.threat else plain
    if screen.change:
        usual = Status(say(screen.change.name), say(screen.change.effect))
    said = screen.board.status(usual)
    return said, said is plain and not notes


def headline(node: Node) -> str:
    if not node.parent:
        return game.to_move(node.position.turn)
    return say(moves.numbered(node)) + moves.signs(node)


def _notes(screen: AnalysisScreen) -> str:
    node, played = screen.node, screen.edited.game
    comment = node.comment if node.parent else titles.translated(node.comment)
    notes = [
        say(REFUSAL) if screen.is_barred else "",
        _proved(screen),
        _disagreement(screen.engine),
    ]
    notes += [isolated(shortened(text, _LONGEST_COMMENT)) for text in (node.lead_in, comment)]
    if comment and not node.parent:
        notes.append("\n" + _occasion(played, comment))
    if outcome := played.outcome if node is played.end else node.outcome:
        notes.append(
            _("{result}. {reason}", result=game.result(outcome), reason=game.reason(outcome))
        )
    return " ".join(filter(None, notes)).strip()


def _account(screen: AnalysisScreen) -> str:
    node = screen.node
    if node.parent and node.move:
        before = node.parent.position
        return board.account(before.columns, node.move, before.turn)
    if not node.children:
        return _("You can move for both sides.")
    how = _("Go through the game with Next, or try a move of your own.")
    if screen.review:
        how = _("This game has been reviewed. The review’s marks are in the list of moves.")
    return "\n".join(filter(None, [how, _occasion(screen.edited.game, "")]))


def _occasion(played: Game, comment: str) -> str:
    """The game's event, place and date, unless the comment has said them."""
    facts = [titles.translated(played.tags.get(name, "")) for name in ("Event", "Site")]
    facts.append(game.date(played.tags.get("Date", "")))
    return " · ".join(
        isolated(shortened(fact, _LONGEST_FACT)) for fact in facts if fact not in comment
    )


def _proved(screen: AnalysisScreen) -> str:
    """A sentence on who wins by force. With the engine off, the book's list says so instead."""
    engine, node = screen.engine, screen.node
    winner = engine.winner
    if screen.wants_book and screen.may_help and not (screen.book or node.outcome):
        winner = winner or proved_winner(node)
    if not winner:
        return ""
    if engine.lines and (count := engine.lines[0].wins_in):
        return ngettext(
            "{side} wins by force in {count} move.",
            "{side} wins by force in {count} moves.",
            abs(count),
            side=winner,
        )
    claim = _("{side} wins by force.", side=winner)
    if engine.has_answers and winner is not node.position.turn:
        return " ".join([claim, _("Try any defence to see the answer.")])
    if engine.lines and not engine.knows_how:
        return " ".join([claim, _("The book records this, but not which move wins.")])
    return claim


def _disagreement(engine: BestLines) -> str:
    """Why a search of a position in the book does not give the book's figure."""
    if engine.winner or not engine.book_lines:
        return ""
    if _gist(engine.lines[0]) == _gist(engine.book_lines[0]):
        return ""
    best = engine.book_lines[0]
    return _(
        "The book gives {move} {percent}%. That comes from many long searches, not just this one.",
        move=best.moves[0],
        percent=moves.percent(best.chances),
    )


def _gist(line: Line) -> object:
    return line.moves[0], moves.percent(line.chances)
