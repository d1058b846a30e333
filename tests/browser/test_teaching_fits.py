"""All that a lesson, a puzzle or a review can say fits a small phone, in every language.

The screens are brought into each state without a browser, with the longest moves and figures.
The browser then only lays out their panels.
"""

from dataclasses import replace
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from itertools import product
from xml.etree import ElementTree

from lasca import Color, Move
from lasca.coach.lessons.course import LESSONS
from lasca.coach.puzzles.collection import puzzles
from lasca.coach.puzzles.progress import Result
from lasca.coach.puzzles.repetition import KNOWN, Card, Try
from lasca.coach.review.gain import Aim, Gain, Method
from lasca.coach.review.reason import Cause, Reason
from lasca.coach.review.summary import ReviewSummary
from lasca.coach.review.verdict import Credit, Grade, Verdict
from lasca.engine.analysis import Line
from lasca.engine.chances import WIN
from lasca.match.saved import SavedGame, new_id
from lasca.match.seats import Seats
from lasca.message import Message
from lasca.rules import refusal
from lasca.rules.outcome import Outcome, Termination
from lasca.site import languages, wheel
from lasca.storage import reviews
from lasca.text import language
from lasca.ui.exercise.screen import Phase
from tests.support import random_game
from tests.ui.fakes import Player

# The words of those screens that have something out of sight.
CLIPPED = """(screens) => screens.flatMap(([classes, above, panel]) => {
    const screen = document.querySelector(".board-screen")
    screen.className = classes
    screen.querySelector(".above").outerHTML = above
    screen.querySelector(".panel").outerHTML = panel
    const boxes = "main, .status, .review-notes, .tool, .button, .above, .above > b"
    const box = [...document.querySelectorAll(boxes)].find((box) =>
        box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
    const words = box?.matches("main") ? screen.querySelector(".status") : box
    return box ? [words.innerText.replaceAll(/\\s+/g, " ")] : []
})"""
LONG = Move.parse("c3xe5xg7")
PUZZLES = list(puzzles().values())


def lessons():
    for lesson in LESSONS.values():
        player = Player(route=f"/lesson/{lesson.id}")
        screen = player.screen
        for index, step in enumerate(lesson.steps):
            screen._open_step(index)
            for played, position in step.answers.turns(step.position).items():
                screen.begin(screen.start, step.answers)
                screen.skip_to(played, to_the_end=False)
                for screen.hints in range(3):
                    yield player
                screen.phase = Phase.MISTAKEN
                for move in set(position.legal_moves()) - set(screen.expected):
                    screen.tried = (*played, move)
                    yield player
            screen.skip_to((), to_the_end=True)
            yield player


def refusals(player):
    for cause in refusal.Breach:
        moves = [LONG, Move.parse("e3xc5")]
        player.screen.board.refusal = refusal.Refusal(cause, Color.BLACK, "c3", "d5", moves=moves)
        yield player
    player.screen.board.refusal = None


def wordiest_puzzles():
    def longest_reply(puzzle):
        return max(len(line[1].path) for line in puzzle.answers.wrong if line[1:])

    def what_the_slip_did(puzzle):
        return len(Player(route=f"/puzzle/{puzzle.id}").status)

    for goal in ("win", "advantage"):
        some = [puzzle for puzzle in PUZZLES if puzzle.goal == goal]
        yield max(some, key=lambda puzzle: len("".join(puzzle.themes)))
        yield max(some[:60], key=longest_reply)
        yield max(sorted(some, key=lambda one: -len(one.slip))[:10], key=what_the_slip_did)


def puzzle_states(chosen):
    yield from refusals(Player(route="/lesson"))
    for puzzle, series in product(chosen, ("", "/missed", "/one-handed-attack", "run")):
        player = Player(route="/puzzle/run" if series == "run" else f"/puzzle/{puzzle.id}{series}")
        screen = player.screen
        screen.progress.start_rating, screen.progress.start_streak, screen.change = 1888, 18, -108
        for screen.hints in range(3):
            yield player
        screen.hints = 0
        yield from refusals(player) if puzzle is chosen[0] else ()
        screen.phase, screen.result = Phase.MISTAKEN, Result.MISSED
        for line in (*screen.answers.wrong, *screen.answers.near):
            if line[0] not in screen.expected:
                screen.tried = line[:1]
                yield player
        screen.skip_to((), to_the_end=True)
        for screen.result, screen.counts in product(Result, (True, False)):
            yield player
        for card in (KNOWN, Card(0, Try.SOLVED, 21, screen._day + 21)):
            screen._card = card
            yield player


def verdicts(node):
    """One of each kind that has words of its own."""
    reply = node.position.legal_moves()[0]
    played, other = Line((node.move, reply), -150), Line((LONG,), 300)
    bad = Verdict(played, other, Grade.INACCURACY, answers=(LONG,))
    side = node.position.turn
    for aim, method, amount in product(Aim, Method, (2, 3)):
        gain = Gain(side, aim, amount, 9, (LONG, LONG), LONG, method, frees=True)
        for cause in (Cause.ALLOWS, Cause.MISSES, *[Cause.COSTS] * (aim is Aim.MEN)):
            yield replace(bad, reason=Reason(cause, played.moves, other.moves, gain))
        reason = Reason(Cause.ACHIEVES, played.moves, other.moves, gain)
        if aim in (Aim.MEN, Aim.WIN):
            yield from (Verdict(played, other, Grade.BEST, credit, reason) for credit in Credit)
    for cause in set(Cause) - {Cause.ALLOWS, Cause.MISSES, Cause.COSTS, Cause.ACHIEVES}:
        yield replace(bad, reason=Reason(cause, played.moves, other.moves))
    opinion = Reason(Cause.JUDGEMENT, played.moves, other.moves)
    yield replace(bad, played=replace(played, score=-WIN), reason=opinion)
    yield replace(bad, rival=replace(other, score=WIN), reason=opinion)
    yield Verdict(played, other, Grade.BEST, Credit.ONLY_MOVE, opinion)
    yield from (Verdict(played, other, grade) for grade in (Grade.GOOD, Grade.BOOK))


def reviewed():
    """A game whose last move is a late double capture, and its only mistake."""
    games = (random_game(seed, 60) for seed in range(99))
    game, node = next(
        (game, node)
        for game in games
        for node in game.end.line()[20:-1]
        if len(node.move.path) == 3 and len(node.parent.position.legal_moves()) > 1
    )
    while game.end is not node:
        game.undo()
    game.tags |= Seats("here", "here").tags()
    review = {at: Verdict(Line((at.move,), 0), None, Grade.FORCED) for at in game.end.line()[:0:-1]}
    other = next(move for move in node.parent.position.legal_moves() if move != node.move)
    reason = Reason(Cause.JUDGEMENT, (node.move,), (other,))
    lines = Line((node.move,), -300), Line((other,), 300)
    review[node] = Verdict(*lines, Grade.BLUNDER, None, reason, (other,))
    player, saved = Player(), SavedGame(new_id(), game)
    player.context.save(saved)
    reviews.keep(player.context.store, saved, review)
    return player, f"/review/{saved.id}", node.depth


def review_states(player, route, ply):
    screen = (player := player.new_tab(f"{route}/{ply}")).screen
    node = screen.node
    for verdict, line in product(verdicts(node), ("", "show_why", "show_better")):
        screen.review[node], screen.shown_line = verdict, line
        if verdict.reason or not line:
            yield player
    screen.review[node] = next(verdicts(node))
    screen.show(screen.saved.game.root)
    for winner, own, worst in product(Color, Color, (node, node.parent)):
        screen.saved.game.tags |= Seats(*(("here", "3")[:: 1 if own is Color.WHITE else -1])).tags()
        outcome = Outcome(Termination.TIME, winner)
        screen.summary = ReviewSummary(outcome, worst, None, dict.fromkeys(Color, node), 0.33)
        yield player
        screen.summary = ReviewSummary(None, None, None, {own: node}, None, {own: worst})
        yield player
    screen.on_deeper()
    yield player

    screen = (player := player.new_tab(f"{route}/practice")).screen
    yield player
    for verdict in (verdict for verdict in verdicts(screen._error) if verdict.is_bad):
        screen._review[screen._error] = verdict
        screen.board.show(screen._error)
        screen._refuse(Message("That was the game’s move"), verdict)
        yield player
        screen._accept(Message("Yes, {move} is good too", move=LONG))
        yield player
    screen.on_next()
    yield player

    screen = (player := player.new_tab(f"/puzzle/mistakes/{route[8:]}/{ply}")).screen
    yield player
    screen.skip_to((), to_the_end=True)
    screen._card = KNOWN
    yield player


def parts(player):
    screen = ElementTree.fromstring(player.screen.render())
    above, _board, panel = (ElementTree.tostring(each, "unicode", method="html") for each in screen)
    return screen.get("class"), above, panel


def every_screen():
    compiled = languages.catalogues(wheel.contents()).values()
    catalogues = [*(GNUTranslations(BytesIO(each)) for each in compiled), NullTranslations()]
    screens, said = set(), set()
    for states in (lessons(), puzzle_states(list(wordiest_puzzles())), review_states(*reviewed())):
        for player in states:
            if (status := (type(player.screen), player.screen.status())) not in said:
                said.add(status)
                for catalogue in catalogues:
                    language.use_catalogue(catalogue)
                    screens.add(parts(player))
    return screens


def test_every_sentence_fits_a_small_phone_in_every_language(phone):
    screens = every_screen()
    phone.open("/lesson")
    classes, above, panel = parts(Player(route="/lesson"))
    too_long = classes, above, panel.replace("You are White.", "word " * 100)
    *clipped, last = phone.page.evaluate(CLIPPED, [*screens, too_long])
    assert "word word" in last
    assert not clipped, "\n".join(sorted(set(clipped)))
