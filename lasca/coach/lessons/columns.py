"""The lessons on weak and strong columns."""

from lasca.coach.lessons.lesson import SQUARE_NAMES, Lesson, Step, Turn
from lasca.message import Message

WEAK_COLUMNS = Lesson(
    "weak-columns",
    Message("Weak columns"),
    Message("One capture, and they change hands."),
    emblem="bwww",
    steps=[
        Step(
            ",,,/,,/,bbb,bbwwww,/,W,/,bwww,bw,/,,/,,, w",
            turns=[
                Turn(
                    Message("Find the weakest column"),
                    Message(
                        "One man on top of prisoners is a weak column: a single capture turns "
                        "it over. Free as many men as you can."
                    ),
                    hint=Message(
                        "Look for one black man alone on top, with the most white men under him."
                    ),
                )
            ],
            right=["d4xb2"],
            wrong={
                "d4xb6": Message(
                    "That column is black all through, so it stays Black’s. Look for one "
                    "man guarding many."
                ),
                "d4xf6": Message(
                    "It holds four of your men, but had two guards. The second takes command."
                ),
                "d4xf2": Message("That frees one man. Another weak column holds three."),
            },
            praise=Message("It changed hands"),
            moral=Message(
                "Three men came back to you at a stroke. The taller a weak column, the "
                "bigger the prize."
            ),
        ),
        Step(
            ",,,b/,,/bwww,,,/,,/w,,,/w,,/w,,, w",
            turns=[
                Turn(
                    Message("Drag it into the open"),
                    Message(
                        "This weak column stands at the edge, where it cannot be leapt. Make it "
                        "come out."
                    ),
                    hint=Message("Offer it a man. It has to capture."),
                ),
                Turn(Message("Turn it over"), Message("Now there is an empty square behind it.")),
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
    Message("Where your own weak columns belong."),
    emblem="wbbb",
    steps=[
        Step(
            ",,,/b,,/,,,/wbbb,,/,w,,/,,/,,, w",
            turns=[
                Turn(
                    Message("Keep your prisoners safe"),
                    Message(
                        "Now the weak column is yours: one soldier guards three. Put it where "
                        "nobody can leap it."
                    ),
                    hint=Message(
                        "A leap needs a square to land on. At the side of the board there is none."
                    ),
                )
            ],
            right=["b4-a5"],
            wrong={
                "b4-c5 b6xd4xb2": Message(
                    "In the open it is leapt, and three black men go free. Here that loses "
                    "the game."
                ),
                "c3-d4 b6-a5": Message(
                    "Now Black attacks your weak column from {a5}, and it has lost its "
                    "shelter. Take that square first.",
                    **SQUARE_NAMES,
                ),
            },
            praise=Message("Safe at the edge"),
            moral=Message("Nothing can leap a column at the side, or on the first or last rank."),
            wins_in=3,
        ),
        Step(
            ",,b,/,,/,,w,/,,wbbb/,,,/,,/,,, w",
            turns=[
                Turn(
                    Message("Shelter, and win"),
                    Message(
                        "Tuck your weak column out of harm’s way, and Black will have no safe "
                        "step left."
                    ),
                    hint=Message("Move the weak column, not the lone soldier."),
                ),
                Turn(Message("Take him"), Message("Black had to step into range.")),
            ],
            right=["f4-g5 e7-d6 e5xc7"],
            wrong={
                "e5-f6 e7xg5xe3": Message(
                    "Black leaps your soldier and then your weak column, and you have nothing left."
                ),
                "e5-d6 e7xc5": Message(
                    "That gives a man away for nothing. Look after the weak column."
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
        Step(
            ",,,b/,b,/,,,/,w,/,w,,/w,,/,w,, w",
            turns=[
                Turn(
                    Message("Build a bomb"),
                    Message(
                        "Several of your men on top of one column make a bomb. Feed two "
                        "soldiers to one enemy, then free them."
                    ),
                    hint=Message("Offer a man so that Black has to leap twice."),
                    otherwise=Message(
                        "That leaves Black’s soldier a free choice. Make him leap two of your men."
                    ),
                ),
                Turn(
                    Message("Free them together"),
                    Message("He carries two of your men, and has nobody to guard him."),
                ),
            ],
            right=["d4-c5 d6xb4xd2 c1xe3"],
            wrong={
                "d4-e5 d6xf4": Message(
                    "Black takes just one man, and you cannot take back. Offer him on the "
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
        Step(
            ",b,,/,,/,,,/b,,/,,,/,www,/,w,, w",
            turns=[
                Turn(
                    Message("Lead with the bomb"),
                    Message(
                        "A bomb can lose its commander and still be yours. March it straight at "
                        "the enemy."
                    ),
                    hint=Message("Step next to the soldier on {b4}.", **SQUARE_NAMES),
                    otherwise=Message(
                        "That lets Black’s soldier slip past to {a3}. Step into his path with "
                        "the bomb.",
                        **SQUARE_NAMES,
                    ),
                ),
                Turn(
                    Message("Take back"),
                    Message(
                        "Black took only the top man. The two beneath still hold {c3}.",
                        **SQUARE_NAMES,
                    ),
                ),
            ],
            right=["d2-c3 b4xd2 c1xe3"],
            praise=Message("The bomb held its ground"),
            moral=Message(
                "You have all four men, and a prisoner too. Bombs belong in the middle, "
                "where the fighting is."
            ),
            wins_in=4,
        ),
    ],
)

ONE_HANDED_ATTACK = Lesson(
    "one-handed-attack",
    Message("The one-handed attack"),
    Message("One strong column does it all."),
    emblem="WWW",
    steps=[
        Step(
            ",,,/bb,,/,,,/,WWW,/,,,/,,/,,, w",
            turns=[
                Turn(
                    Message("Attack with one column"),
                    Message(
                        "Your three officers face two soldiers. Offer your commander: the next "
                        "man is ready to take back."
                    ),
                    hint=Message("Step next to the black column."),
                    otherwise=Message(
                        "That forces nothing. Step right up to the black column, so that it "
                        "must leap you."
                    ),
                ),
                Turn(
                    Message("Take back"),
                    Message(
                        "Black took one officer, and the next is in command. Leap, and you will "
                        "be on offer again."
                    ),
                ),
                Turn(
                    Message("And again"),
                    Message("Black had to leap once more. Now take the last black commander."),
                ),
            ],
            right=["d4-c5 b6xd4 c5xe3 d4xf2 e3xg1"],
            praise=Message("You win"),
            moral=Message(
                "Black never had a choice, and both your officers are free again. The "
                "column with more of its own men wins the duel."
            ),
            wins_in=3,
        ),
        Step(
            "b,,,/,,/,,,/,,/,,WWW,/,,/,,,BB w",
            turns=[
                Turn(
                    Message("Win with one hand"),
                    Message(
                        "Two black officers hide in the corner, and a soldier is far away. Your "
                        "one column can beat them all."
                    ),
                    hint=Message("Offer your commander to the column in the corner."),
                    otherwise=Message(
                        "That forces nothing, and the black officers come out on their own "
                        "terms. Offer them a man."
                    ),
                ),
                Turn(
                    Message("Take back"),
                    Message("Count on: you have two men left on top, and so has Black."),
                ),
                Turn(Message("Finish it"), Message("One more leap. Look where it lands you.")),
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
