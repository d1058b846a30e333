"""The engine's lines and the book's moves, on the analysis board."""

from collections.abc import Sequence

from lasca.engine.analysis import Line
from lasca.engine.book import BookMove
from lasca.render.markup import Content, Markup, tag
from lasca.rules.board import Color
from lasca.rules.move import Move
from lasca.storage.study import LINE_COUNTS
from lasca.text import moves
from lasca.text.language import _, ngettext, say
from lasca.ui.analysis.screen import AnalysisScreen
from lasca.ui.study.figure import figure
from lasca.ui.widgets.controls import action, icon_button
from lasca.ui.widgets.icons import icon

_PLIES_SHOWN = 16


def bar(white_chances: float | None) -> Markup:
    label = _("White’s winning chances are not known yet.")
    if white_chances is not None:
        label = _("White’s winning chances are {percent}%.", percent=moves.percent(white_chances))
    return tag(
        "svg",
        tag("rect", width=100, height=1, class_="black"),
        tag("rect", width=f"{100 * (white_chances or 0):.1f}", height=1, class_="white"),
        tag("path", d="M50 0v1"),
        viewBox="0 0 100 1",
        preserveAspectRatio="none",
        class_="chances unknown" if white_chances is None else "chances",
        role="img",
        aria_label=label,
    )


def engine_lines(screen: AnalysisScreen) -> Markup:
    if screen.opened:
        return _whole_line(screen, screen.opened)
    engine = screen.engine
    rows = [_engine_line(screen, line) for line in engine.lines] or _waiting(screen)
    reach = _("Book") if engine.is_from_book else _("Depth {plies}", plies=engine.depth)
    name, label = ("stop", _("Stop")) if engine.is_endless else ("go_deeper", _("Go deeper"))
    deeper = tag(
        "div",
        tag("small", reach if engine.lines else ""),
        action(name, tag("span", label), enabled=engine.is_endless or engine.can_go_deeper),
        class_="deeper",
    )
    counts = [
        tag(
            "option",
            ngettext("{count} line", "{count} lines", count),
            value=count,
            selected=count == engine.count,
        )
        for count in LINE_COUNTS
    ]
    choice = tag(
        "select", counts, name="lines", data_change="count_lines", aria_label=_("Number of lines")
    )
    return tag(
        "div",
        tag("div", rows, class_="lines", role="group", aria_label=_("Best lines")),
        tag("div", deeper, choice, class_="engine-controls"),
        class_=f"engine lines-{engine.count}",
    )


def explorer(screen: AnalysisScreen) -> Markup:
    is_white = screen.node.position.turn is Color.WHITE
    caption = _("White’s winning chances") if is_white else _("Black’s winning chances")
    return tag(
        "div",
        # The page scrolls the list back to its top whenever this changes.
        tag("span", hidden=True, aria_current="true", data_value=screen.node.position.fen()),
        tag("p", caption, class_="note"),
        [_book_move(screen, each) for each in screen.book],
        class_="explorer",
        role="group",
        aria_label=_("Opening book"),
        data_reveal=True,
    )


def _waiting(screen: AnalysisScreen) -> Markup:
    """A stand-in for the best line, so that the keyboard's focus stays from move to move."""
    text = _("Thinking…") if screen.context.engine.ready else _("Starting the engine…")
    text = _("The game is over.") if screen.engine.is_done else text
    return tag("div", action("play_move", tag("small", text), enabled=False))


def _engine_line(screen: AnalysisScreen, line: Line) -> Markup:
    """The first move, which a tap plays, and what follows, which a tap opens in full."""
    first, sequel = line.moves[0], _sequel(screen, line.moves)
    label = tag("span", _("Show the whole line"), class_="unseen")
    return tag(
        "div",
        action("play_move", _worth(screen, line), tag("b", say(first)), value=first),
        action("open_line", label, sequel, icon("lower"), value=first)
        if line.moves[1:]
        else sequel,
    )


def _whole_line(screen: AnalysisScreen, line: Line) -> Markup:
    steps = [
        action("play_line", move, value=plies)
        for plies, move in enumerate(moves.line(screen.node.ply, line.moves), 1)
    ]
    return tag(
        "div",
        tag(
            "div",
            _worth(screen, line),
            steps,
            class_="whole-line",
            role="group",
            aria_label=_("The whole line"),
        ),
        icon_button("close_line", "close", _("Close")),
        class_=f"engine lines-{screen.engine.count}",
    )


def _worth(screen: AnalysisScreen, line: Line) -> Markup:
    turn = screen.node.position.turn
    return figure(turn, line.chances, screen.engine.winner_after(line), line.wins_in)


def _book_move(screen: AnalysisScreen, entry: BookMove) -> Markup:
    line = entry.line
    mirror = tag("small", _("or {move}", move=entry.mirror)) if entry.mirror else None
    name = tag("i", say(entry.opening.label)) if entry.opening else None
    depth = ngettext("{count} move deep", "{count} moves deep", (len(line) + 1) // 2)
    return action(
        "play_move",
        figure(screen.node.position.turn, entry.chances, entry.winner),
        tag(
            "span",
            tag("span", tag("b", say(entry.move)), mirror, name),
            tag("span", _sequel(screen, line), tag("small", depth) if line[1:] else None),
            _own_results(screen, entry.move),
        ),
        value=entry.move,
    )


def _own_results(screen: AnalysisScreen, move: Move) -> Content:
    node, turn = screen.node, screen.node.position.turn
    played, faced = (screen.own_results.after(node, move, side) for side in (turn, turn.opponent))
    sentences = []
    if any(played):
        sentences.append(
            _("You played it: won {won}, drew {drawn}, lost {lost}.", **played._asdict())
        )
    if any(faced):
        sentences.append(
            _("You faced it: won {won}, drew {drawn}, lost {lost}.", **faced._asdict())
        )
    return [tag("small", sentence, class_="own") for sentence in sentences]


def _sequel(screen: AnalysisScreen, line: Sequence[Move]) -> Markup:
    """The line after its first move."""
    later = moves.line(screen.node.ply, line[:_PLIES_SHOWN])[1:]
    if not later and (screen.shows_book or screen.engine.is_from_book):
        later = [_("The book ends here.")]
    return tag("span", [[tag("span", move), " "] for move in later], class_="sequel")
