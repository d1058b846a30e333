"""The rules, as rules.html tells them."""

from lasca.render import men
from lasca.render.markup import Content, tag
from lasca.site.pages import diagrams, history_text
from lasca.site.pages.prose import figure, paragraph
from lasca.text.language import _


def opening() -> Content:
    return [
        tag("h1", _("The rules of Lasca")),
        tag(
            "p",
            _(
                "Lasca is checkers in which no man ever leaves the board. A captured man goes "
                "under the man who took him, and can be freed again. You win when your opponent "
                "cannot move."
            ),
            class_="lead",
        ),
        tag(
            "p",
            tag(
                "a", _("Learn by playing, in five minutes"), href="./#/lesson", class_="button main"
            ),
        ),
    ]


def sections() -> list[tuple[str, str, Content]]:
    """The id, heading and body of each."""
    return [
        ("board", _("The board and the men"), _board()),
        ("moving", _("Moving"), _moving()),
        ("capturing", _("Capturing"), _capturing()),
        ("officers", _("Becoming an officer"), _officers()),
        ("ending", _("Winning and drawing"), _ending()),
        ("notation", _("Notation"), _notation()),
        ("glossary", _("Glossary"), history_text.glossary()),
        ("history", _("Emanuel Lasker and his game"), history_text.history()),
    ]


def _board() -> Content:
    return [
        paragraph(
            _(
                "The board has seven rows of seven squares, with a light square in each corner. "
                "Only the 25 light squares are used. Each player puts eleven men on the three "
                "nearest rows, so the middle row is empty. White moves first, and then the players "
                "take turns. Nobody may skip a turn."
            )
        ),
        figure(
            diagrams.start(_("The starting position"), "chequered"),
            _("The start, on the classic board with squares."),
        ),
        paragraph(
            _(
                "Every man begins as a *soldier*, and may become an *officer*. On a real board you "
                "then turn him over to show his marked side. Here an officer has a star on top, "
                "and dots on his edge that you can see inside a column."
            )
        ),
        tag(
            "ul",
            tag("li", men.enlarged("w"), _("White soldier")),
            tag("li", men.enlarged("W"), _("White officer")),
            tag("li", men.enlarged("b"), _("Black soldier")),
            tag("li", men.enlarged("B"), _("Black officer")),
            class_="men",
        ),
        paragraph(
            _(
                "Captures stack the men into *columns*. The top man is the *commander*. He alone "
                "decides whose column it is and how it moves. Any enemy men under him are "
                "*prisoners*. The whole column always moves together, and a single man also counts "
                "as a column."
            )
        ),
        tag(
            "ul",
            tag(
                "li",
                men.enlarged("Wwbb"),
                _("White’s column. It moves as an officer, and holds two prisoners."),
            ),
            tag(
                "li",
                men.enlarged("bWww"),
                _(
                    "Black’s column. It moves as a soldier, even though one of its prisoners is an "
                    "officer."
                ),
            ),
            class_="men",
        ),
    ]


def _moving() -> Content:
    return [
        paragraph(
            _(
                "A soldier steps one square diagonally forward, to an empty square. An officer may "
                "step in any of the four diagonal directions."
            )
        ),
        figure(
            [diagrams.choices({"d4": "w"}), diagrams.choices({"d4": "W"})],
            _("A soldier’s two steps, and an officer’s four."),
        ),
    ]


def _capturing() -> Content:
    return [
        paragraph(
            _(
                "To capture, jump over an enemy column next to you, and land on the empty square "
                "just behind it. A soldier jumps only forward, and an officer in any direction. "
                "The captured man goes to the bottom of your column."
            )
        ),
        figure(
            diagrams.before_and_after({"c3": "w", "d4": "b"}, "c3xe5"),
            _("White jumps, and takes a prisoner along."),
        ),
        tag("h3", _("Only the commander is taken")),
        paragraph(
            _(
                "The rest of the jumped column stays where it is, and the next man becomes its "
                "commander. If he is one of yours, the column is now yours: that is how prisoners "
                "are freed. So in every column, all the owner’s men are above all the prisoners."
            )
        ),
        figure(
            diagrams.before_and_after({"c3": "wb", "d4": "bww"}, "c3xe5"),
            _("White takes the black commander, and two white soldiers go free."),
        ),
        tag("h3", _("You must capture, and keep capturing")),
        paragraph(
            _(
                "If you can capture, you must. If the same column can then jump again, it must do "
                "so in the same move, for as long as it can. When there are several captures you "
                "may choose any of them. You do not have to choose the longest."
            )
        ),
        figure(
            diagrams.before_and_after({"c1": "w", "d2": "b", "d4": "bb"}, "c1xe3xc5"),
            _("Two jumps in one move. Each takes one man."),
        ),
        tag("h3", _("No square is jumped twice")),
        paragraph(
            _(
                "In one move, each square may be jumped only once, even if enemy men remain on it. "
                "An officer may pass through the square that he started from, or end there. Going "
                "round such a circle to the left and to the right are different moves, since they "
                "can stack the prisoners in a different order."
            )
        ),
        figure(
            diagrams.before_and_after(
                {"d2": "W", "c3": "b", "c5": "B", "e5": "b", "e3": "bb"}, "d2xb4xd6xf4xd2"
            ),
            _(
                "The officer goes round and ends where he started. He may not jump the soldier "
                "that he has just uncovered."
            ),
        ),
    ]


def _officers() -> Content:
    return [
        paragraph(
            _(
                "When a column with a soldier on top reaches the last row, that soldier becomes an "
                "officer. The men under him do not change. The move ends there, even if the new "
                "officer could jump again."
            )
        ),
        figure(
            diagrams.before_and_after({"c5": "w", "d6": "b", "f6": "b"}, "c5xe7"),
            _("Becoming an officer ends the move, so the second black soldier is safe for now."),
        ),
        paragraph(
            _(
                "A man who is already an officer does not stop at the last row: he jumps again if "
                "he can. A captured officer is still an officer when he is freed."
            )
        ),
    ]


def _ending() -> Content:
    return [
        paragraph(
            _(
                "You lose if it is your turn and you have no move, either because all your men are "
                "prisoners or because all your columns are blocked. You may also resign."
            )
        ),
        figure(
            diagrams.before_and_after({"a3": "w", "c3": "wb", "a5": "bww"}, "a3-b4"),
            _("White blocks, and wins. Black’s last column cannot step or jump."),
        ),
        tag(
            "div",
            tag("h3", _("This app adds draws")),
            paragraph(
                _(
                    "The classic rules have no draws, so a game could go on for ever. Here a game "
                    "is a draw:"
                )
            ),
            tag(
                "ul",
                tag(
                    "li",
                    _(
                        "When the same position comes up for the third time, with the same side to "
                        "move."
                    ),
                ),
                tag(
                    "li",
                    _(
                        "When each side has made fifty moves in a row with no capture and no "
                        "soldier’s move, unless the last of them wins."
                    ),
                ),
                tag("li", _("When both players agree.")),
            ),
            class_="addition",
        ),
    ]


def _notation() -> Content:
    return [
        paragraph(
            _(
                "The squares have letters from a to g and numbers from 1 to 7, with a1 at White’s "
                "left. A step is written `c3-d4`. A capture names every square on which the column "
                "lands: `d2xb4xd6`."
            )
        ),
        paragraph(
            _(
                "Lasker numbered the squares from 1 to 25, and wrote down the jumped squares too. "
                "His `17-13-9` is our `e5xc3`. You can choose his numbers in the app’s settings."
            )
        ),
        figure(
            diagrams.numbered_squares(_("The squares, numbered from 1 on a1 to 25 on g7")),
            _("Lasker’s numbers."),
        ),
        paragraph(
            _(
                "A whole position is written row by row from 7 down to 1, with a slash between "
                "rows and a comma between playing squares. Each column is listed from the "
                "commander down, with `w` and `b` for soldiers and `W` and `B` for officers. The "
                "side to move comes last. This is the start:"
            )
        ),
        tag("p", tag("code", "b,b,b,b/b,b,b/b,b,b,b/,,/w,w,w,w/w,w,w/w,w,w,w w")),
    ]
