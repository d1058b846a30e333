"""The review's markup."""

from functools import lru_cache, partial

from lasca.coach.review.verdict import accuracy, mover, moves_of
from lasca.render.markup import Content, Markup, classes, tag
from lasca.rules.board import Color, free_men
from lasca.text.language import _, ngettext, pgettext
from lasca.text.moves import percent
from lasca.ui.board.panel import board_screen
from lasca.ui.review import figures, status
from lasca.ui.review.graph import graph
from lasca.ui.review.screen import ReviewScreen
from lasca.ui.study.panel import ABSENT, players
from lasca.ui.widgets.controls import Button, button, tool
from lasca.ui.widgets.status import status_card


def render(screen: ReviewScreen) -> Markup:
    first, _back, _forward, last = screen.navigator.arrows()
    buttons = _line_buttons(screen)
    at_start, summary = not screen.node.parent, screen.summary
    return board_screen(
        screen.board,
        players(screen.saved, screen.board.node.position.turn, partial(_figure, screen)),
        notes(
            status_card(screen.status(), _chances(screen)),
            figures.turning_point_row(screen.review, summary, screen.node)
            if summary and not screen.deeper
            else _bar(screen),
            figures.tally(screen.saved, screen.review)
            if summary and at_start and not screen.deeper
            else None,
        ),
        tag("div", buttons or ABSENT, first, graph(screen), last, class_="review-graph"),
        screen.move_list.render(screen.node, screen.review),
        tag(
            "div",
            tool(
                "play_out", "run", _("Play it out"), bool(screen.board.node.position.legal_moves())
            ),
            tool(
                "next_error",
                "threat",
                pgettext("short button", "Next mistake"),
                bool(screen.errors),
            ),
            screen.navigator.tools(),
            tool("menu", "dots", _("More")),
            class_="tools",
        ),
        class_="study review",
        state=classes(at_start=at_start, has_lines=buttons),
    )


def notes(*content: Content) -> Markup:
    """Wrap the panel's notes, which scroll if large text leaves no other way."""
    return tag(
        "div", content, class_="review-notes", role="group", aria_label=_("Notes"), tabindex=0
    )


def _line_buttons(screen: ReviewScreen) -> Content:
    verdict = screen.review.get(screen.node)
    if not (verdict and (lines := status.lines(verdict))):
        return None
    other = _("Better move") if verdict.is_bad else _("Other move")
    choices = {
        status.WHY: Button(_("Show why"), status.WHY),
        status.BETTER: Button(other, status.BETTER),
        # This has an action of its own, so a double tap does not end the line that it has begun.
        screen.shown_line: Button(_("Back to game"), "cancel"),
    }
    buttons = [button(choices[name], main=n == 0) for n, name in enumerate(lines)]
    return tag("div", buttons, class_="review-lines")


def _figure(screen: ReviewScreen, color: Color) -> str:
    """The side's accuracy or, while a line is shown, how many free men the side has."""
    if screen.shown_line:
        free = free_men(screen.board.columns(), color)
        return ngettext("{count} in play", "{count} in play", free)
    share = _accuracy(screen, color) if screen.summary else None
    return "" if share is None else _("{percent}% accurate", percent=round(share))


@lru_cache(maxsize=2)
def _accuracy(screen: ReviewScreen, color: Color) -> float | None:
    return accuracy(moves_of(screen.review, color))


def _chances(screen: ReviewScreen) -> Content:
    node, verdict = screen.node, screen.review.get(screen.node)
    if not verdict or screen.shown_line:
        return None
    before, after = (percent(line.chances) for line in (verdict.best, verdict.played))
    if verdict.is_bad:
        text = _(
            "{side}: winning chances fell from {before}% to {after}%.",
            side=mover(node),
            before=before,
            after=after,
        )
    else:
        text = _("{side}: {percent}% winning chances.", side=mover(node), percent=after)
    return tag("p", text, class_="review-chances")


def _bar(screen: ReviewScreen) -> Markup:
    judged, plies = len((screen.deeper or screen.progress).review), screen.progress.plies
    return tag(
        "div",
        tag("progress", value=judged, max=plies, aria_label=_("Moves checked")),
        tag("span", _("{done} of {total}", done=judged, total=plies), class_="note"),
        class_="review-progress",
    )
