"""Moves, titles and several games, as people write them."""

import pytest

from lasca.notation import read_games, write_pdn
from tests.notation.trees import games_in, main_line, only_game, only_refusal, outline
from tests.support import LOOP

FIRST = "a3-b4 c5xa3 e3-d4 g5-f4"
SECOND = "c3-b4 a5xc3 b2xd4"
NUMBERED = "1. a3-b4 c5xa3 2. e3-d4 g5-f4"
NUMBERED_SECOND = "1. c3-b4 a5xc3 2. b2xd4"

STYLES = [
    FIRST,
    "1.a3-b4 c5xa3 2.e3-d4 g5-f4.",
    "1) a3-b4 c5:a3 2) e3-d4 g5-f4",
    "1: a3b4 c5a3 2: e3d4 g5f4",
    "(1) a3-b4 c5xa3 (2) e3-d4 g5-f4",
    "[1] a3-b4 c5xa3\n[2] e3-d4 g5-f4",
    "#1 a3-b4 c5xa3\n#2 e3-d4 g5-f4",
    "Move 1: a3-b4 / c5xa3\nMove 2: e3-d4 / g5-f4",
    "01. a3-b4 - c5xa3\n02. e3-d4 - g5-f4",
    "1 - a3-b4 c5xa3\n2 - e3-d4 g5-f4",
    "1-a3-b4 c5xa3 2e3-d4 g5-f4",
    "1 a3–b4, c5–b4–a3; 2 e3—d4, g5−f4",
    "1. a3-b4\n1... c5xa3\n2. e3-d4\n2… g5-f4",
    "1. a3-b4\n1. c5xa3\n2. e3-d4\n2. ... g5-f4",
    "1. a3-b4\n2. c5xa3\n3. e3-d4\n4. g5-f4",
    "1 a3-b4\n\n2 c5xa3\n\n3 e3-d4\n\n4 g5-f4",
    "1w. a3-b4 1b. c5xa3 2w. e3-d4 2b. g5-f4",
    "White: a3-b4\nBlack: c5xa3\nW: e3-d4 B: g5-f4",
    "No.\tWhite\tBlack\n1\tA3 → B4\tC5 × A3\n2\tE3 → D4\tG5 → F4\n3\t\t\n4\t\t",
    'sep=;\n"Move";"White";"Black"\n"1";"a3-b4";"c5xa3"\n;;\n"2";"e3-d4";"g5-f4"',
    "#,White,Black\n1.0,a3-b4,c5xa3\n2.0,e3-d4,g5-f4",
    "| # | White | Black |\n|:-|--|--|\n| 1 | a3-b4 | c5xa3 |\n| **2** | `e3-d4` | g5-f4 |",
    "Black,White,No.\nc5xa3,a3-b4,1\n\ng5-f4,e3-d4,2",
    "No.\tWhite\tTime\tBlack\tTime\n1\ta3-b4\t4:58\tc5xa3\t4:59\n2\te3-d4\t4:50\tg5-f4",
    "| # | White | Black | # | White | Black |\n|-|-|-|-|-|-|\n|1|a3-b4|c5xa3|2|e3-d4|g5-f4|",
    "* a3-b4\n* c5xa3\n* e3-d4\n* g5-f4",
    "> 1. a3-b4 c5x\na3 2.\u00a0e3-d4\u200b g5-f4",
    "% a3-b4 is the Wing gambit\n1. a3-b4 c5xa3 ; forced\n2. e3-d4 g5-f4",
    "a3↗b4 c5⟹a3 e3▶d4 (better than c3-d4) g5➡️f4 ; just 2 moves each",
    "8-12,16-12-8,10-13,18-14",
    "1. 08-12 16x08 2. 10-13 18-14",
    "1 8-12 16:8 2 10-13 18-14",
    "1: 8 - 12 16 x 8 2: 10 - 13 18 - 14",
    "1:8-12 16x8 2:10-13 18-14",
    "1,8-12,16x8\n2,10-13,18-14",
    "1. ab4 c:a3 2. ed4 gf4",
    "1. а3-ь4 С5:А3 2. е3-d4 g5-f4",
    "1.  8-12 16x 8 2. 10-13 18-14",
    "1. a3-b4 ; c5xa3 ; 2. e3-d4 ; g5-f4",
    "1. a3-b4 c5xa3 ; not 2. c3-b4\n; 2. g3-f4\n2. e3-d4 g5-f4 % 3. g3xe5",
    'No,White,Black,Note\n1,a3-b4,c5xa3,"Two\nlines, c3-d4"\n2,e3-d4,g5-f4,',
    "0812 1608 1013 1814",
    "0812\n1608\n1013\n1814",
]
TITLES = [
    "Round 3-4, 12.3.1998",
    "1998",
    "1998/99",
    "1. Runde",
    "1st game",
    "2 players, 1 board",
    "3-4 March 1998",
    "9-13 May 1998",
    "B2 league",
    "Game 1",
    "Ada - Ben 1-0",
    "Ada (1850) v. Ben (1700)",
    "(Berlin, 1911)",
    "Drawn from memory",
    "The Hague opening (c3-b4 a5xc3)",
    "A trap after c3-d4",
    "Партия 1",
    "第1局",
    "<b>Ada & Ben</b>",
    "https://example.org/games/1998/03/12#top",
]


@pytest.mark.parametrize("text", STYLES)
def test_every_style_gives_the_same_game(text):
    assert outline(text) == [FIRST]


@pytest.mark.parametrize("text", STYLES)
def test_every_style_may_follow_a_title_and_another_game(text):
    assert outline(f"Game 1\n{NUMBERED_SECOND}\n\nGame 2\n{text}\n") == [SECOND, FIRST]


@pytest.mark.parametrize("moves", [FIRST, NUMBERED, "8-12 16x8 10-13 18-14"])
@pytest.mark.parametrize("title", [*TITLES, "19:30", "3-4"])
def test_a_title_is_kept_and_not_taken_for_moves(title, moves):
    game = only_game(f"{title}\n{moves}")
    assert (main_line(game), game.tags, game.outcome) == (FIRST, {"Event": title}, None)


@pytest.mark.parametrize("title", TITLES)
def test_a_title_goes_with_the_game_below_it(title):
    first, second = games_in(f"{NUMBERED}\n\n{title}\n\n{NUMBERED_SECOND}")
    assert (first.tags, first.outcome, first.end.comment) == ({}, None, "")
    assert second.tags == {"Event": title}


@pytest.mark.parametrize("moves", [FIRST, NUMBERED, "8-12 16x8 10-13 18-14"])
@pytest.mark.parametrize(
    ("line", "tags"),
    [
        *((line, {"Date": "1998.03.12"}) for line in ["12.3.1998", "12. 3. 1998", "12 mrt 1998"]),
        ("Datum: 12. März 1998", {"Date": "1998.03.12"}),
        ("1998-03-12 19:30", {"Date": "1998.03.12", "Time": "19:30"}),
        ("12-03-98", {"Date": "12-03-98"}),
        ("Round 3", {"Round": "3"}),
    ],
)
def test_a_line_that_is_a_date_or_a_round_is_that_tag(line, tags, moves):
    first, second = games_in(f"{NUMBERED_SECOND}\n\n{line}\n{moves}")
    assert (first.tags, main_line(second), second.tags) == ({}, FIRST, tags)


def test_a_result_in_words_is_a_title_where_no_game_is_open():
    games = games_in(f"White wins\n{NUMBERED} *\n\nBlack wins\n{NUMBERED}")
    assert [game.tags["Event"] for game in games if not game.outcome] == [
        "White wins",
        "Black wins",
    ]


def test_several_lines_of_title():
    game = only_game(f"# Club night,,\nWhite: Ada\nblack: Ben\nA friendly game\n---\n{NUMBERED}")
    assert game.tags == {"Event": "Club night", "White": "Ada", "Black": "Ben"}
    assert game.root.comment == "A friendly game"


def test_a_tables_other_columns_are_comments():
    game = only_game('Move,White,Black,Note\n1,a3-b4,c5xa3,"Not c3-d4, ""usual"" {}"\n2,e3-d4,,')
    assert [node.comment for node in game.end.line()] == ["", "", 'Not c3-d4, "usual" {}', ""]


def test_a_spreadsheets_note_of_its_separator_is_no_title():
    assert only_game("sep=;\nNo;White;Black\n1;a3-b4;c5xa3").tags == {}


def test_a_table_inside_a_comment_is_left_alone():
    table = "See\nBlack,White\nc5xa3,a3-b4\nthere"
    assert only_game(f"c3-d4 {{{table}}}").end.comment == table


def test_a_title_may_share_the_line():
    games = games_in(f"Game 1: {NUMBERED}\nGame 2: {SECOND}")
    assert [(game.tags["Event"], main_line(game)) for game in games] == [
        ("Game 1", FIRST),
        ("Game 2", SECOND),
    ]


def test_a_bad_game_after_a_title_on_its_line_is_refused_alone():
    text = f"Game A: {FIRST}\nGame B: c3-d4 a5-b4\nGame C: {SECOND}"
    assert outline(text) == [FIRST, 2, SECOND]


def test_a_remark_below_the_result_may_name_a_move():
    assert only_game(f"{NUMBERED} 1-0\nBetter was e5-f4.").end.comment == "Better was e5-f4."


SLIPS = ["a3-b", "a3-", "a3", "aa3-b4", "a3-b44", "a3_b4", "a3-bb4", "a3 b4", "z3-b4", "3-b4"]
SLIPS += ["8-l2", "8-", "8-120", "a3b", "a3.b4", "a3-b4x", "ab-b4", "a3-b4-", "Aug-12", "12-Aug"]


@pytest.mark.parametrize("slip", SLIPS)
@pytest.mark.parametrize("form", ["{}", "{} c5xa3", "1. {} c5xa3", "Club night\n1. {}\n1... c5xa3"])
def test_a_mistyped_first_move_is_not_taken_for_a_title(form, slip):
    refusal = only_refusal(form.format(slip))
    assert (refusal.move, refusal.game.moves) == ("move 1, White", [])
    assert slip[:2] in refusal.cause or "playing square" in refusal.cause


@pytest.mark.parametrize("slip", [*SLIPS, "then a5-b4", "a5-b4 was played", "3. oops", "13"])
@pytest.mark.parametrize("after", [[], [SECOND]])
def test_a_mistyped_last_move_is_not_taken_for_a_comment(slip, after):
    assert outline("\n\n".join([f"{NUMBERED}\n{slip}", *after])) == [1, *after]


def test_a_mistyped_row_is_not_passed_over():
    refusal = only_refusal("1. a3-b4 c5xa3\n2. oops oops\n3. e3-d4 g5-f4")
    assert (refusal.move, main_line(refusal.game)) == ("move 2, White", "a3-b4 c5xa3")


def test_prose_between_and_below_the_moves_is_kept():
    text = "1. a3-b4 c5xa3\nHere c3-d4 is usual.\n2. e3-d4 (a try) g5-f4\nWell played."
    comments = [node.comment for node in only_game(text).end.line()]
    assert comments == ["", "", "Here c3-d4 is usual.", "a try", "Well played."]


@pytest.mark.parametrize(
    "text",
    [
        f"{FIRST}\n{SECOND}",
        f"{FIRST}\n\n{SECOND}",
        f"{FIRST} * {SECOND} *",
        f"{FIRST} 1-0 {SECOND}",
        f"{NUMBERED} {NUMBERED_SECOND}",
        f'[Round "1"]\n{NUMBERED}\n[Round "2"]\n{NUMBERED_SECOND}',
        f"{NUMBERED} 1-0\n\ufeff{NUMBERED_SECOND}",
        f"{NUMBERED}\n=====\n{NUMBERED_SECOND}\n\x1a",
    ],
)
def test_several_games(text):
    assert outline(text) == [FIRST, SECOND]


def test_a_new_game_whose_first_moves_would_also_go_on_the_last():
    first = "c3-d4 e5xc3 b2xd4 f6-e5 d4xf6 g7xe5"
    second = "e3-d4 c5xe3 f2xd4 d6-c5 e3-f4 c5xe3 f4xd6 e7xc5 d2xf4 d4xf2 g1xe3 c5-d4"
    assert outline(f"{first}\n\n{second}") == [first, second]


def doubts_in(text):
    return [str(doubt) for reading in read_games(text) for doubt in reading.doubts]


@pytest.mark.parametrize("gap", ["\n\n", "\n \n\n", "\n\nSecond try\n"])
@pytest.mark.parametrize("more", [[], ["c3-d4 e5xc3"], [SECOND]])
def test_moves_after_a_gap_that_are_legal_both_ways_are_a_new_game_and_a_doubt(gap, more):
    text = "\n\n".join([f"a3-b4 c5xa3{gap}g3-f4 e5xg3", *more])
    assert outline(text) == ["a3-b4 c5xa3", "g3-f4 e5xg3", *more]
    assert doubts_in(text)[0].startswith(
        "Game 2 could also be the rest of the game above it, from 'g3-f4' on."
    )


def test_a_line_with_no_gap_that_is_legal_both_ways_goes_on_and_is_a_doubt():
    text = "a3-b4 c5xa3\ng3-f4 e5xg3 e3-f4"
    assert outline(text) == [text.replace("\n", " ")]
    (doubt,) = doubts_in(text)
    assert doubt.startswith("In game 1, a new game could also begin at 'g3-f4'.")


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("a3-b4 c5xa3 *\n\ng3-f4 e5xg3", 2),
        ("a3-b4 c5xa3 * g3-f4 e5xg3", 2),
        ("a3-b4 c5xa3 1-0\ng3-f4 e5xg3", 2),
        ("1. a3-b4 c5xa3\n\n1. g3-f4 e5xg3", 2),
        ("1. a3-b4 c5xa3\n\n2. g3-f4 e5xg3", 1),
        ("a3-b4 c5xa3\ng3-f4 e5xg3", 1),
        ("a3-b4 c5xa3\n\ng3-f4 e5xg3\n\nc3-d4 d6-c5", 1),
    ],
)
def test_a_sign_a_number_or_a_later_move_leaves_no_doubt(text, count):
    assert (len(games_in(text)), doubts_in(text)) == (count, [])


def test_a_date_that_could_be_two_is_kept_and_is_a_doubt():
    text = f'{NUMBERED} * [Date "01/02/2024"] {NUMBERED}'
    assert games_in(text)[1].tags == {"Date": "01/02/2024"}
    (doubt,) = doubts_in(text)
    assert doubt.startswith("Game 2: The date '01/02/2024' could be 2024-01-02 or 2024-02-01")


@pytest.mark.parametrize("three", ["{Three}", "(Three)", "\nThree\n", "{[%clk 0:07] Three}"])
def test_a_comment_after_a_variation_stays_after_it(three):
    game = only_game(f"1. c3-d4 {{One}} ({{Two}} 1. a3-b4) {three} 1... e5xc3")
    _, first, second = game.end.line()
    assert (first.comment, second.lead_in, second.clock) == ("One", "Three", None)
    assert first.clock == (7 if "clk" in three else None)


def test_a_comment_between_variations_and_one_that_no_move_follows():
    first, _, third = only_game("c3-d4 {One} (a3-b4) {or} (g3-f4) {Last} *").root.children
    assert (third.lead_in, first.comment) == ("or", "One\nLast")


@pytest.mark.parametrize(
    "text",
    [
        "{@} 1. c3-d4 {Good @} ({@ Or} 1. a3-b4 {@}) {@} e5xc3 @",
        '[Event "x"]\n1. c3-d4 ; Good @\n*',
        "1. c3-d4 e5xc3\nGood @\n2. b2xd4",
        "Good @\nGood @\n1. c3-d4",
        "White;Black;Note\nc3-d4;e5xc3;Good @",
        "White;Black;Moves;Note\nAda;Ben;c3-d4;Good @",
    ],
)
@pytest.mark.parametrize("command", ["[%eval -0.17]", "[%emt 0:00:05]", "[%evp 0,2,10]"])
def test_other_programs_commands_are_kept_and_are_never_notes(text, command):
    game = only_game(text.replace("@", command))
    shown = [*game.tags.values(), *(node.comment + node.lead_in for node in game.root.tree())]
    assert "%" not in "".join(shown)
    assert command in write_pdn(game)


@pytest.mark.parametrize("first", ["23... ", "23 ", "23. ... "])
def test_a_game_from_a_position_keeps_its_move_numbers(first):
    assert "\n23... c7xe5xg3 " in write_pdn(only_game(f"{LOOP}\n{first}c7xg3"))


def test_games_of_one_move_or_none():
    assert outline('[Round "1"]\n[Round "2"]\n1. c3-d4\n1. a3-b4') == ["", "c3-d4", "a3-b4"]


def test_a_wrong_move_on_a_new_line_is_not_taken_for_a_new_game():
    assert only_refusal(f"{FIRST}\n\ne3-f4").move == "move 3, White"


@pytest.mark.parametrize(
    "bad",
    [
        "1. c3-d4 a5-b4 2. b2xd4",
        "1. c3-d9\n1... e5xc3 (1. a3-b4) 1-0",
        "1. c3-d4 {never closed e5xc3",
        "1. c3-d4 e5xc3 2. b2xd4 (2. d2xb4",
        "1. c3-d4 e5xc3)",
        '[FEN "b,b w"]\n[Round "2"]\n1. c3-d4 *',
        '[Variant "Frisian"]\n1. 32-28 *',
        '[Event "never closed\n[Round "2"]\n1. c3-d4 *',
        '[Result "1-0"]\n1. c3-d4 0-1',
    ],
)
@pytest.mark.parametrize("tag", ["", '[Event "Next"]\n'])
def test_a_bad_game_does_not_hide_the_next(bad, tag):
    text = f"{tag}{NUMBERED} *\n\n{bad}\n\n{tag}{NUMBERED_SECOND} {{good}}"
    assert outline(text) == [FIRST, 2, SECOND]


@pytest.mark.parametrize(
    ("text", "message", "so_far"),
    [
        ("1. a3-b4 c5-b5", "Game 1, move 1, Black: b5 is not a playing square.", "a3-b4"),
        ("1. a3-b4 e5-d4", "Game 1, move 1, Black: Black must capture: c5xa3.", "a3-b4"),
        ("1. a3-b4 (1. a3-a5)", "Game 1, move 1, White, in a variation: Men move", "a3-b4"),
        ("1. a3-b4 {x c5xa3 {y}", "move 1, Black: A comment opens with {", "a3-b4"),
        ("1. a3-b4 c5xa3 good", "move 2, White: 'good' is not a move.", "a3-b4 c5xa3"),
    ],
)
def test_a_refusal_names_the_game_the_move_and_the_cause(text, message, so_far):
    refusal = only_refusal(text)
    assert message in str(refusal)
    assert main_line(refusal.game) == so_far


@pytest.mark.parametrize("space", [" ", "\n"])
def test_a_variation_in_square_brackets(space):
    game = only_game(
        "1. a3-b4 [ 1. c3-d4 e5xc3 (1... e5xc3) ] 1... c5xa3".replace(" ", space) + " [forced]"
    )
    assert (main_line(game), game.end.comment) == ("a3-b4 c5xa3", "forced")
    assert len(game.root.children[1].children) == 2


@pytest.mark.parametrize("star", ["*", " *"])
def test_a_star_for_promotion_does_not_end_the_game(star):
    assert outline(f"b6w g7b w\nb6-a7{star} g7-f6") == ["b6-a7 g7-f6"]


def test_other_programs_pdn():
    game = only_game(
        '[event “Open”] [White "Ada "Ace" L"]\n[Site "C:\\new"][SetUp "1"][Date "????.??.??"]\n'
        "1. a3-b4(!) { good } { [%eval 1] [%clock 0:01:05] } c5xa3 ⁉ $18 *"
    )
    assert game.tags == {"Event": "Open", "White": 'Ada "Ace" L', "Site": "C:\\new"}
    _, first, second = game.end.line()
    assert (first.marks, first.comment, first.clock) == ((1,), "good", 65)
    assert second.marks == (5, 18)
