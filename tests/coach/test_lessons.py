import re

import pytest

from lasca import Color, Move, Termination
from lasca.coach.lessons.course import LESSONS, RULES, STRATEGY
from lasca.coach.lessons.historic import historic_game
from lasca.coach.puzzles.answers import along
from lasca.coach.puzzles.themes import themes_of
from lasca.engine import Engine, book_moves
from lasca.engine.openings import opening_of
from tests.support import game_of
from tools.puzzles.verify import Exhaustive

STEPS = {
    f"{lesson.id}-{number}": step
    for lesson in LESSONS.values()
    for number, step in enumerate(lesson.steps, 1)
}
every_step = pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)
CLAIMS = {name: step for name, step in STEPS.items() if step.wins_in}


def test_the_rules_come_first_and_are_short():
    assert tuple(LESSONS.values()) == RULES + STRATEGY
    assert sum(len(lesson.steps) for lesson in RULES) <= 16
    assert len(STRATEGY) >= 6


@every_step
def test_squares_and_moves_are_places_and_never_text(step):
    texts = [step.praise, step.moral, *step.wrong.values()]
    texts += [text for turn in step.turns for text in vars(turn).values() if text]
    for text in texts:
        assert not re.search(r"(?<!\{)\b[a-g][1-7]", text.english)


@every_step
def test_every_wrong_move_has_an_answer_and_every_answer_a_wrong_move(step):
    met, turns = set(), step.answers.turns(step.position)
    for played, position in turns.items():
        wrong = set(position.legal_moves()) - set(step.answers.next_moves(played))
        rebuttals = {step.answers.rebuttal((*played, move)) for move in wrong}
        assert all(step.why_not((*played, move)) for move in wrong)
        assert bool(step.turn(played).otherwise) == bool(rebuttals - set(step.answers.wrong))
        met |= rebuttals
    assert met >= set(step.answers.wrong)
    assert len(step.turns) == max(map(len, turns)) // 2 + 1


@every_step
def test_the_words_fit_a_phone(step):
    headlines = [step.praise, *(turn.ask for turn in step.turns)]
    sentences = [step.moral, *step.wrong.values()]
    sentences += [text for turn in step.turns for text in (turn.say, turn.hint, turn.otherwise)]
    assert max(len(str(text)) for text in headlines) <= 28
    assert max(len(str(text)) for text in sentences) <= 120


@pytest.mark.parametrize("step", CLAIMS.values(), ids=CLAIMS)
def test_the_right_moves_and_no_others_win_as_claimed(step):
    search = Exhaustive()
    for played, position in step.answers.turns(step.position).items():
        left = step.wins_in - len(played) // 2
        winners = [m for m in position.legal_moves() if search.loses(position.play(m), left - 1)]
        assert set(winners) == set(step.answers.next_moves(played))


@pytest.mark.parametrize("step", CLAIMS.values(), ids=CLAIMS)
def test_the_engine_proves_the_same_win(step):
    (best,) = Engine().analyse(step.position, nodes=20_000).lines
    assert (best.moves[0], best.wins_in) == (step.answers.right[0][0], step.wins_in)


@every_step
def test_no_talk_of_winning_or_losing_goes_unchecked(step):
    asked = " ".join([str(step.praise), *(f"{turn.ask} {turn.say}" for turn in step.turns)])
    assert not re.search(r"\bbest\b", f"{asked} {step.moral}", re.IGNORECASE)
    assert step.wins_in or not re.search(r"\bwins?\b", asked, re.IGNORECASE)
    if "You win" in str(step.praise):
        assert not any(along(step.position, line)[-1].legal_moves() for line in step.answers.right)
    for line, why in zip(step.answers.wrong, step.wrong.values(), strict=True):
        end = along(step.position, line)[-1]
        if re.search("lose|nothing left", str(why)):
            assert end.turn is step.position.turn
            assert not end.legal_moves()


@pytest.mark.parametrize(
    ("lesson", "theme"),
    [
        ("sacrifice", "sacrifice"),
        ("one-handed-attack", "one-handed attack"),
        ("waiting", "quiet move"),
    ],
)
def test_a_lesson_shows_its_theme(lesson, theme):
    for step in LESSONS[lesson].steps:
        assert theme in themes_of(step.position, step.answers.right[0])


@pytest.mark.parametrize(
    ("name", "plies", "termination"),
    [("lasker-1911", 39, Termination.BLOCKED), ("moscow-1996", 25, Termination.RESIGNATION)],
)
def test_the_historic_games_are_whole_and_credited(name, plies, termination):
    game = historic_game(name)
    assert len(game.moves) == plies
    assert (game.outcome.winner, game.outcome.termination) == (Color.WHITE, termination)
    assert "playlaska" in game.root.comment


def test_the_lesson_on_openings_agrees_with_the_book():
    def chances(position):
        return {str(entry.move): entry.chances for entry in book_moves(position)}

    hague, berlin, wing = steps = LESSONS["openings"].steps
    for step in steps:
        for line in step.answers.right:
            moves = [Move.parse("c3-d4"), *line] if step is berlin else line
            assert opening_of(game_of(" ".join(map(str, moves))).end).name in str(step.praise)
    first = chances(hague.position)
    assert max(first, key=first.get) == "c3-b4"
    defences = chances(along(berlin.position, berlin.answers.right[0])[-2])
    assert defences["d6-e5"] > defences["c5-b4"]
    assert chances(along(wing.position, wing.answers.right[0])[-2])["e3-d4"] < 0.35
