"""The lessons on weak and strong columns."""

from lasca.coach.lessons.lesson import SQUARE_NAMES, Lesson, LessonStep, Turn
from lasca.message import Message

WEAK_COLUMNS = Lesson(
    "weak-columns",
    Message("Weak columns"),
    Message("One capture gives them to the other side."),
    emblem="bwww",
    steps=[
        LessonStep(
            ",,,/,,/,bbb,bbwwww,/,W,/,bwww,bw,/,,/,,, w",
            turns=[
                Turn(
                    Message("Find the weakest column"),
                    Message(
                        "One man on top of prisoners is a weak column. One capture frees them all. "
                        "Free as many men as you can."
                    ),
                    hint=Message(
                        "Look for one black man alone on top, with the most white men under him."
                    ),
                )
            ],
            right=["d4xb2"],
            wrong={
                "d4xb6": Message(
                    "That column has only black men, so it stays Black’s. Look for one black man "
                    "on top of many white ones."
                ),
                "d4xf6": Message(
                    "That column had two black men on top. The second one still holds your four "
                    "men."
                ),
                "d4xf2": Message("That frees one man. Another weak column holds three."),
            },
            praise=Message("The column is yours now"),
            moral=Message(
                "You got three men back in one move. The taller a weak column is, the more men you "
                "free."
            ),
        ),
        LessonStep(
            ",,,b/,,/bwww,,,/,,/w,,,/w,,/w,,, w",
            turns=[
                Turn(
                    Message("Make it leave the edge"),
                    Message(
                        "This weak column stands at the edge, where it cannot be jumped. Make it "
                        "come out."
                    ),
                    hint=Message("Offer it a man. It has to capture."),
                ),
                Turn(Message("Capture it"), Message("Now there is an empty square behind it.")),
            ],
            right=["a3-b4 a5xc3 b2xd4"],
            wrong={
                "b2-c3 g7-f6": Message(
                    "Black moves elsewhere, and the weak column stays safe on {a5}. Force "
                    "it to move.",
                    **SQUARE_NAMES,
                )
            },
            praise=Message("Four men freed"),
            moral=Message("The man you offered came back with the rest."),
        ),
    ],
)

EDGE = Lesson(
    "edge",
    Message("The safe edge"),
    Message("The best place for your weak columns."),
    emblem="wbbb",
    steps=[
        LessonStep(
            ",,,/b,,/,,,/wbbb,,/,w,,/,,/,,, w",
            turns=[
                Turn(
                    Message("Keep your prisoners safe"),
                    Message(
                        "Now the weak column is yours: one soldier guards three. Put it where "
                        "nobody can jump it."
                    ),
                    hint=Message(
                        "A jump needs a square to land on. At the side of the board there is none."
                    ),
                )
            ],
            right=["b4-a5"],
            wrong={
                "b4-c5 b6xd4xb2": Message(
                    "There Black jumps it, and three black men go free. Here that loses the game."
                ),
                "c3-d4 b6-a5": Message(
                    "Now Black attacks your weak column from {a5}, and it cannot reach the edge. "
                    "Move to that square first.",
                    **SQUARE_NAMES,
                ),
            },
            praise=Message("Safe at the edge"),
            moral=Message(
                "Nobody can jump a column at the side of the board, or on the first or last row."
            ),
            wins_in=3,
        ),
        LessonStep(
            ",,b,/,,/,,w,/,,wbbb/,,,/,,/,,, w",
            turns=[
                Turn(
                    Message("Get to safety, and win"),
                    Message(
                        "Move your weak column to a safe square. Then Black will have no safe move "
                        "left."
                    ),
                    hint=Message("Move the weak column, not the single soldier."),
                ),
                Turn(Message("Capture him"), Message("Black had to move next to your soldier.")),
            ],
            right=["f4-g5 e7-d6 e5xc7"],
            wrong={
                "e5-f6 e7xg5xe3": Message(
                    "Black jumps your soldier and then your weak column, and you have nothing left."
                ),
                "e5-d6 e7xc5": Message(
                    "That gives a man away for nothing. Make your weak column safe."
                ),
            },
            praise=Message("You win"),
            moral=Message("Let weak columns wait at the edge, and fight with the others."),
            wins_in=2,
        ),
    ],
)

BOMB = Lesson(
    "bomb",
    Message("The bomb"),
    Message("Several of your own men in one column."),
    emblem="www",
    steps=[
        LessonStep(
            ",,,b/,b,/,,,/,w,/,w,,/w,,/,w,, w",
            turns=[
                Turn(
                    Message("Build a bomb"),
                    Message(
                        "Several of your men on top of one column make a bomb. Let one enemy "
                        "capture two soldiers, then free them."
                    ),
                    hint=Message("Offer a man so that Black has to jump twice."),
                    otherwise=Message(
                        "Now Black’s soldier can choose his move. Make him jump two of your men."
                    ),
                ),
                Turn(
                    Message("Free them together"),
                    Message("He carries two of your men, and nobody protects him."),
                ),
            ],
            right=["d4-c5 d6xb4xd2 c1xe3"],
            wrong={
                "d4-e5 d6xf4": Message(
                    "Black takes just one man, and you cannot recapture. Offer your man on the "
                    "other side."
                )
            },
            praise=Message("A bomb on {d2}", **SQUARE_NAMES),
            moral=Message(
                "Your two soldiers are now one column. Black would have to capture it "
                "twice to stop it."
            ),
            wins_in=4,
        ),
        LessonStep(
            ",b,,/,,/,,,/b,,/,,,/,www,/,w,, w",
            turns=[
                Turn(
                    Message("Attack with the bomb"),
                    Message(
                        "A bomb can lose its commander and still be yours. Move it straight "
                        "towards the enemy."
                    ),
                    hint=Message("Step next to the soldier on {b4}.", **SQUARE_NAMES),
                    otherwise=Message(
                        "That lets Black’s soldier escape to {a3}. Put the bomb in his way.",
                        **SQUARE_NAMES,
                    ),
                ),
                Turn(
                    Message("Recapture"),
                    Message(
                        "Black took only the top man. The other two are still on {c3}.",
                        **SQUARE_NAMES,
                    ),
                ),
            ],
            right=["d2-c3 b4xd2 c1xe3"],
            praise=Message("The bomb is still yours"),
            moral=Message(
                "You have all four men, and a prisoner too. Bombs belong in the middle, where "
                "most captures happen."
            ),
            wins_in=4,
        ),
    ],
)

ONE_HANDED_ATTACK = Lesson(
    "one-handed-attack",
    Message("The one-handed attack"),
    Message("One strong column wins alone."),
    emblem="WWW",
    steps=[
        LessonStep(
            ",,,/bb,,/,,,/,WWW,/,,,/,,/,,, w",
            turns=[
                Turn(
                    Message("Attack with one column"),
                    Message(
                        "You have three officers against two soldiers. Offer your commander: the "
                        "next man can recapture."
                    ),
                    hint=Message("Step next to the black column."),
                    otherwise=Message(
                        "Black does not have to capture. Step next to the black column, so that it "
                        "must jump you."
                    ),
                ),
                Turn(
                    Message("Recapture"),
                    Message(
                        "Black took one officer, and the next is now on top. Jump, and Black must "
                        "capture again."
                    ),
                ),
                Turn(
                    Message("And again"),
                    Message("Black had to jump once more. Now take the last black commander."),
                ),
            ],
            right=["d4-c5 b6xd4 c5xe3 d4xf2 e3xg1"],
            praise=Message("You win"),
            moral=Message(
                "Black never had a choice, and both your officers are free again. The column with "
                "more of its own men on top wins."
            ),
            wins_in=3,
        ),
        LessonStep(
            "b,,,/,,/,,,/,,/,,WWW,/,,/,,,BB w",
            turns=[
                Turn(
                    Message("Win with one column"),
                    Message(
                        "Two black officers hide in the corner, and a soldier is far away. Your "
                        "one column can beat them all."
                    ),
                    hint=Message("Offer your commander to the column in the corner."),
                    otherwise=Message(
                        "Black does not have to capture, so the officers can move as they like. "
                        "Offer them a man."
                    ),
                ),
                Turn(
                    Message("Recapture"),
                    Message("You have two men left on top, and so does Black."),
                ),
                Turn(
                    Message("Finish the attack"), Message("Jump once more, and see where you land.")
                ),
            ],
            right=["e3-f2 g1xe3 f2xd4 e3xc5 d4xb6"],
            praise=Message("You win"),
            moral=Message(
                "The soldier on {a7} is blocked by your men. Before such an attack, "
                "count the men on top of both columns.",
                **SQUARE_NAMES,
            ),
            wins_in=3,
        ),
    ],
)
