"""The lessons on the rules."""

from lasca.coach.lessons.lesson import SQUARE_NAMES, Lesson, LessonStep, Turn
from lasca.message import Message

SOLDIERS = Lesson(
    "soldiers",
    Message("Step and jump"),
    Message("How a soldier moves and captures."),
    emblem="w",
    steps=[
        LessonStep(
            ",,,/,b,/,,,/,,/,,,/,w,/,,, w",
            turns=[
                Turn(
                    Message("Make a move"),
                    Message(
                        "You are White. A soldier steps one square diagonally forward. Pick "
                        "your soldier, then a marked square."
                    ),
                    hint=Message(
                        "Your soldier is on {d2}. He can go to {c3} or {e3}.", **SQUARE_NAMES
                    ),
                )
            ],
            right=["d2-c3 d6-e5", "d2-e3 d6-c5"],
            praise=Message("Your first move"),
            moral=Message(
                "Then it is Black’s turn. Soldiers only move forward: yours go up the board, and "
                "Black’s go down."
            ),
        ),
        LessonStep(
            ",b,,/,,/,,,/,b,/,w,,/,,/,,, w",
            turns=[
                Turn(
                    Message("Take a prisoner"),
                    Message(
                        "To capture, jump over an enemy next to you. Land on the empty square "
                        "behind him."
                    ),
                    hint=Message(
                        "Pick your soldier on {c3}, then the empty square {e5}.", **SQUARE_NAMES
                    ),
                )
            ],
            right=["c3xe5"],
            praise=Message("Your first prisoner"),
            moral=Message(
                "Look under your soldier: you carry the prisoner along. In Lasca, no "
                "man ever leaves the board."
            ),
        ),
    ],
)

MUST_CAPTURE = Lesson(
    "must-capture",
    Message("You must capture"),
    Message("Your opponent must capture too."),
    emblem="wb",
    steps=[
        LessonStep(
            ",,b,/b,,/,,,/,,b/,,w,/w,,/w,w,, w",
            turns=[
                Turn(
                    Message("No choice"),
                    Message(
                        "If you can capture, you must. Only one of your soldiers may move here. "
                        "Find him."
                    ),
                    hint=Message("The soldier who must capture has a ring round him."),
                )
            ],
            right=["e3xg5"],
            praise=Message("That’s right"),
            moral=Message(
                "If you cannot move the man you want, look for the ring. It shows who must capture."
            ),
        ),
        LessonStep(
            ",b,,/,,/,,b,/,,/,w,,/w,,/w,,, w",
            turns=[
                Turn(
                    Message("Make Black capture"),
                    Message(
                        "Black must capture too. Step next to the black soldier, so that he has to "
                        "jump you."
                    ),
                    hint=Message(
                        "Black’s front soldier is on {e5}. Step next to him.", **SQUARE_NAMES
                    ),
                    otherwise=Message(
                        "Black has nothing to capture, and can choose any move. Step next to the "
                        "soldier on {e5}.",
                        **SQUARE_NAMES,
                    ),
                )
            ],
            right=["c3-d4 e5xc3"],
            praise=Message("Black had to capture"),
            moral=Message(
                "Your man is a prisoner now, but you will learn to free him. Most Lasca tricks "
                "begin with a forced capture."
            ),
        ),
    ],
)

COLUMNS = Lesson(
    "columns",
    Message("Columns"),
    Message("The top man owns the column."),
    emblem="wbb",
    steps=[
        LessonStep(
            "b,,,/,,/,,,/,,/,bww,wbb,/,,/,,, w",
            turns=[
                Turn(
                    Message("Which one is yours?"),
                    Message(
                        "A stack of men is a column. The top man is its commander, and the whole "
                        "column moves with him. Move your column."
                    ),
                    hint=Message("Only the top man counts. Yours is white."),
                )
            ],
            right=["e3-d4", "e3-f4"],
            praise=Message("The top man decides"),
            moral=Message(
                "That column is mostly black, but it is yours. The other is mostly white, but it "
                "is Black’s."
            ),
        ),
        LessonStep(
            ",,,/,,/,,,/,bbb,/,w,,/,,/,,, w",
            turns=[
                Turn(
                    Message("Jump a column"),
                    Message(
                        "Three black soldiers stand in one column. Jump it, and watch how many you "
                        "take."
                    ),
                    hint=Message("Jump from {c3} to {e5}.", **SQUARE_NAMES),
                )
            ],
            right=["c3xe5"],
            praise=Message("Only the commander"),
            moral=Message(
                "A jump takes just the top man. The others stay where they are, and the next man "
                "becomes the commander."
            ),
        ),
    ],
)

FREEING = Lesson(
    "freeing",
    Message("Freeing prisoners"),
    Message("How to get your men back."),
    emblem="bww",
    steps=[
        LessonStep(
            ",b,,/,,/,,,/,,/,bw,,/w,,/w,,, w",
            turns=[
                Turn(
                    Message("Free your man"),
                    Message(
                        "One of your soldiers is a prisoner, under a black commander. Take that "
                        "commander."
                    ),
                    hint=Message("Jump from {b2} to {d4}.", **SQUARE_NAMES),
                )
            ],
            right=["b2xd4"],
            praise=Message("He is free"),
            moral=Message("Now he is on top, and can move again. Any prisoner can be freed."),
        ),
        LessonStep(
            ",,,/,,/,,,/,,/,bww,bbww,/,w,/,,, w",
            turns=[
                Turn(
                    Message("Which capture frees men?"),
                    Message(
                        "When there are several captures, you may choose. Only one of these brings "
                        "your men to the top."
                    ),
                    hint=Message("Count the black men on top of each column."),
                )
            ],
            right=["d2xb4"],
            wrong={
                "d2xf4": Message(
                    "That column had two black men on top, so the second is now its commander. "
                    "Your men are still under him."
                )
            },
            praise=Message("Two men freed"),
            moral=Message("They stay together as one column, and it is yours."),
        ),
    ],
)

MULTIPLE_CAPTURES = Lesson(
    "multiple-captures",
    Message("Multiple captures"),
    Message("Keep jumping while you can."),
    emblem="wbbb",
    steps=[
        LessonStep(
            ",,,b/,,/,,,/,b,/,,,/b,,/w,,, w",
            turns=[
                Turn(
                    Message("Jump, and jump again"),
                    Message(
                        "If the same column can jump again, it must, all in one move. Take two "
                        "prisoners."
                    ),
                    hint=Message("Land on {c3}, then on {e5}.", **SQUARE_NAMES),
                )
            ],
            right=["a1xc3xe5"],
            praise=Message("Two in one move"),
            moral=Message("Each new prisoner goes to the bottom of your column."),
        ),
        LessonStep(
            ",,,/,,/,b,,/,,/,b,bwww,/,w,/,,, w",
            turns=[
                Turn(
                    Message("Choose any capture"),
                    Message(
                        "You do not have to choose the longest capture. Find the one that frees "
                        "three of your men."
                    ),
                    hint=Message("Look under the black soldier on {e3}.", **SQUARE_NAMES),
                )
            ],
            right=["d2xf4"],
            wrong={
                "d2xb4xd6": Message(
                    "That is allowed, and it takes two men. But your three men on {e3} are still "
                    "prisoners.",
                    **SQUARE_NAMES,
                )
            },
            praise=Message("Three men freed"),
            moral=Message("Before you choose a capture, look at which men it would free."),
        ),
    ],
)

OFFICERS = Lesson(
    "officers",
    Message("Officers"),
    Message("Reach the last row, and get a star."),
    emblem="W",
    steps=[
        LessonStep(
            ",,,/,wb,/b,,,/,,/,,,/,,/,,, w",
            turns=[
                Turn(
                    Message("Reach the last row"),
                    Message(
                        "A soldier who gets to the last row becomes an officer. Yours is one "
                        "step away."
                    ),
                    hint=Message("Step from {d6} to {c7} or {e7}.", **SQUARE_NAMES),
                )
            ],
            right=["d6-c7", "d6-e7"],
            praise=Message("An officer"),
            moral=Message(
                "Only the commander gets the star. He always keeps it, even as a prisoner."
            ),
        ),
        LessonStep(
            ",,,/,b,b/,w,,/,,/,,,/,,/,,, w",
            turns=[
                Turn(
                    Message("Jump to the last row"),
                    Message("A capture can take you to the last row too. Jump there."),
                    hint=Message("Jump from {c5} to {e7}.", **SQUARE_NAMES),
                )
            ],
            right=["c5xe7"],
            praise=Message("The move ends there"),
            moral=Message(
                "Becoming an officer ends the move. The soldier on {f6} is safe for this turn.",
                **SQUARE_NAMES,
            ),
        ),
        LessonStep(
            ",,,/,W,/,bb,b,/,,/,b,b,/,,/,,, w",
            turns=[
                Turn(
                    Message("All four directions"),
                    Message(
                        "An officer moves and jumps both forward and backward. Jump all the way "
                        "round the circle, in either direction."
                    ),
                    hint=Message("Jump to {b4}, {d2}, {f4}, and back to {d6}.", **SQUARE_NAMES),
                )
            ],
            right=["d6xb4xd2xf4xd6", "d6xf4xd2xb4xd6"],
            praise=Message("Four prisoners"),
            moral=Message(
                "He is back where he started. One black man is left on {c5}: you may not jump the "
                "same square twice in one move.",
                **SQUARE_NAMES,
            ),
        ),
    ],
)

WINNING = Lesson(
    "winning",
    Message("Winning"),
    Message("Leave your opponent with no move."),
    emblem="Wwbb",
    steps=[
        LessonStep(
            ",,,/,,/,,Wbb,/,,bw/,,,/wb,,/,,, w",
            turns=[
                Turn(
                    Message("Take the last commander"),
                    Message(
                        "You win when your opponent cannot move. Black has just one column left."
                    ),
                    hint=Message("Your officer can jump backward."),
                )
            ],
            right=["e5xg3"],
            praise=Message("You win"),
            moral=Message("Every black man is a prisoner, so Black has nothing to move."),
            wins_in=1,
        ),
        LessonStep(
            ",,,/,,/bww,,,/,,/w,wb,,/,,/,,, w",
            turns=[
                Turn(
                    Message("Block the way"),
                    Message(
                        "A player who is blocked cannot move either. Win by leaving Black no way "
                        "to step or jump."
                    ),
                    hint=Message(
                        "Move a man to {b4}, and keep a man on the square behind it.",
                        **SQUARE_NAMES,
                    ),
                )
            ],
            right=["a3-b4"],
            wrong={
                "c3-b4 a5xc3": Message(
                    "That leaves {c3} empty, so Black jumps out. Block with the other soldier.",
                    **SQUARE_NAMES,
                ),
                "c3-d4 a5-b4": Message(
                    "Black can still move to {b4}. Put a man there.", **SQUARE_NAMES
                ),
            },
            praise=Message("You know the rules"),
            moral=Message(
                "Black is blocked, and you win. Those are all the rules. Now play a game against "
                "the easiest opponent."
            ),
            wins_in=1,
        ),
    ],
)
