"""The lessons on sacrifices, waiting moves and openings."""

from lasca.coach.lessons.lesson import SQUARE_NAMES, Lesson, LessonStep, Turn
from lasca.message import Message
from lasca.rules.move import Move

SACRIFICE = Lesson(
    "sacrifice",
    Message("The sacrifice"),
    Message("Give one man, and get more back."),
    emblem="bw",
    steps=[
        LessonStep(
            ",,,/,,/b,,b,/,,/w,,,/w,,/w,,, w",
            turns=[
                Turn(
                    Message("Give one, take two"),
                    Message(
                        "Black must capture any man that you offer. Make one soldier land where "
                        "you can jump both, and win."
                    ),
                    hint=Message(
                        "Where would the soldier on {a5} land, if he had to jump?", **SQUARE_NAMES
                    ),
                ),
                Turn(Message("Now capture both"), Message("He landed just where you wanted him.")),
            ],
            right=["a3-b4 a5xc3 b2xd4xf6"],
            wrong={
                "b2-c3 e5-f4": Message(
                    "Black does not have to capture, and just moves on. Offer a man instead."
                )
            },
            praise=Message("You win"),
            moral=Message(
                "The man that you offered is free again. In Lasca you often get a sacrificed man "
                "back."
            ),
            wins_in=2,
        ),
        LessonStep(
            ",,,/,,/,,,/bw,,bw/,,,/,w,/,w,, w",
            turns=[
                Turn(
                    Message("Free them all"),
                    Message(
                        "Black holds two of your men. There are two ways to offer a third, and "
                        "one of them wins."
                    ),
                    hint=Message(
                        "Imagine your jump from {c1}. Which black column must stay where it is, "
                        "for your second jump?",
                        **SQUARE_NAMES,
                    ),
                ),
                Turn(Message("Set them free"), Message("You can jump both black commanders.")),
            ],
            right=["d2-c3 b4xd2 c1xe3xg5"],
            wrong={
                "d2-e3 f4xd2 c1xe3": Message(
                    "You take one commander, but you cannot reach the column on {b4}. Try the "
                    "other side.",
                    **SQUARE_NAMES,
                ),
                "c1-b2 b4-a3": Message(
                    "Black does not have to capture, and escapes. Offer the man on {d2}.",
                    **SQUARE_NAMES,
                ),
            },
            praise=Message("Three men freed"),
            moral=Message("Before you offer a man, imagine the board after he is captured."),
            wins_in=2,
        ),
    ],
)

WAITING = Lesson(
    "waiting",
    Message("Waiting moves"),
    Message("Having to move can lose the game."),
    emblem="b",
    steps=[
        LessonStep(
            ",,,/,b,/,,,/,,/,w,,/,,/,,, w",
            turns=[
                Turn(
                    Message("Make Black move"),
                    Message(
                        "Nobody may skip a turn. Stand where you can capture after either of "
                        "Black’s two moves, and win."
                    ),
                    hint=Message("Stand straight in front of him, two rows away."),
                ),
                Turn(Message("Capture him"), Message("He had to move, and both moves lost.")),
            ],
            right=["c3-d4 d6-e5 d4xf6"],
            wrong={
                "c3-b4 d6-e5": Message(
                    "From {b4} you guard only {c5}, so he goes by on the other side.",
                    **SQUARE_NAMES,
                )
            },
            praise=Message("You win"),
            moral=Message("A soldier cannot step back, so he soon runs out of safe moves."),
            wins_in=2,
        ),
        LessonStep(
            "b,,b,/,,/,w,,/,w,/,,,/,,/,,, w",
            turns=[
                Turn(
                    Message("Guard every square"),
                    Message(
                        "Black has three moves. Find your move that makes each of them lose a man."
                    ),
                    hint=Message(
                        "The soldier on {c5} already guards {b6} and {d6}. Who can guard {f6}?",
                        **SQUARE_NAMES,
                    ),
                ),
                Turn(Message("Capture the first"), Message("Black had to move somewhere.")),
                Turn(Message("Capture the second"), Message("And Black had to move again.")),
            ],
            right=["d4-e5 a7-b6 c5xa7 e7-d6 e5xc7"],
            wrong={
                "c5-b6 a7xc5xe3": Message(
                    "Black jumps both your soldiers, and you lose. Wait for Black to come to you."
                ),
                "c5-d6 e7xc5xe3": Message(
                    "Black jumps both your soldiers, and you lose. Wait for Black to come to you."
                ),
            },
            praise=Message("You win"),
            moral=Message(
                "You did not attack anything. Black lost only because Black had to move."
            ),
            wins_in=3,
        ),
        LessonStep(
            ",,,/,,/,,b,/,,/,,w,b/,W,/,,, w",
            turns=[
                Turn(
                    Message("Step back to win"),
                    Message(
                        "An officer can move back and forth, so he almost always has a move. Use "
                        "yours to guard Black’s last safe square."
                    ),
                    hint=Message(
                        "Black’s only safe move is to {f2}. From where could you jump a man there?",
                        **SQUARE_NAMES,
                    ),
                    otherwise=Message(
                        "Black moves safely to {f2}, and will soon have an officer. Guard that "
                        "square.",
                        **SQUARE_NAMES,
                    ),
                ),
                Turn(Message("Capture the first"), Message("Black had no safe move left.")),
                Turn(Message("Capture the second"), Message("Again Black had no safe move.")),
            ],
            right=["d2-e1 g3-f2 e1xg3 e5-d4 e3xc5"],
            wrong={
                "e3-d4 e5xc3xe1": Message(
                    "Black jumps both your men, and you lose. Leave the soldier where he is."
                )
            },
            praise=Message("You win"),
            moral=Message(
                "Late in a game, count each side’s safe moves. Whoever has none left must give up "
                "a man."
            ),
            wins_in=3,
        ),
    ],
)

OPENINGS = Lesson(
    "openings",
    Message("Three openings"),
    Message("Hague, Berlin and the Wing gambit."),
    emblem="wb",
    steps=[
        LessonStep(
            "b,b,b,b/b,b,b/b,b,b,b/,,/w,w,w,w/w,w,w/w,w,w,w w",
            turns=[
                Turn(
                    Message("The Hague opening"),
                    Message(
                        "Every first move offers a man. In the Hague opening you offer him at the "
                        "side: {move}.",
                        move=Move.parse("c3-b4"),
                    ),
                    hint=Message("Step from {c3} to {b4}.", **SQUARE_NAMES),
                    otherwise=Message(
                        "That is a different opening. The Hague opening begins with {move}.",
                        move=Move.parse("c3-b4"),
                    ),
                ),
                Turn(
                    Message("Recapture"),
                    Message("Two soldiers can recapture. Use the one who lands in the centre."),
                    hint=Message("Jump from {b2} to {d4}.", **SQUARE_NAMES),
                    otherwise=Message(
                        "That goes back to the side. In the Hague opening you jump to the centre, "
                        "{d4}.",
                        **SQUARE_NAMES,
                    ),
                ),
            ],
            right=["c3-b4 a5xc3 b2xd4", "e3-f4 g5xe3 f2xd4"],
            praise=Message("The Hague opening"),
            moral=Message(
                "Your man is free again, and you hold a prisoner in the centre. The computer "
                "likes this start the most."
            ),
        ),
        LessonStep(
            "b,b,b,b/b,b,b/b,b,b,b/,w,/w,,w,w/w,w,w/w,w,w,w b",
            turns=[
                Turn(
                    Message("The Berlin defence"),
                    Message(
                        "Now you are Black. White has opened in the centre with {move}, and you "
                        "must capture.",
                        move=Move.parse("c3-d4"),
                    ),
                ),
                Turn(
                    Message("Attack at once"),
                    Message(
                        "White has a weak column on {d4}. The Berlin defence attacks it, with "
                        "{move} or {other}.",
                        move=Move.parse("c5-b4"),
                        other=Move.parse("d6-e5"),
                        **SQUARE_NAMES,
                    ),
                    hint=Message("Step from {c5} to {b4}, or from {d6} to {e5}.", **SQUARE_NAMES),
                    otherwise=Message(
                        "That is a different opening. The Berlin defence is {move} or {other}.",
                        move=Move.parse("c5-b4"),
                        other=Move.parse("d6-e5"),
                    ),
                ),
            ],
            right=["e5xc3 b2xd4 c5-b4", "e5xc3 b2xd4 d6-e5"],
            praise=Message("The Berlin defence"),
            moral=Message(
                "Black attacks at once. Of these two moves, the computer prefers {move}.",
                move=Move.parse("d6-e5"),
            ),
        ),
        LessonStep(
            "b,b,b,b/b,b,b/b,b,b,b/,,/w,w,w,w/w,w,w/w,w,w,w w",
            turns=[
                Turn(
                    Message("The Wing gambit"),
                    Message(
                        "In a gambit you give up a man, and do not get him back at once. Offer the "
                        "one at the side: {move}.",
                        move=Move.parse("a3-b4"),
                    ),
                    hint=Message("Step from {a3} to {b4}.", **SQUARE_NAMES),
                    otherwise=Message(
                        "That is a different opening. The Wing gambit begins with {move}.",
                        move=Move.parse("a3-b4"),
                    ),
                ),
                Turn(
                    Message("Take the centre"),
                    Message(
                        "Black’s soldier is now at the edge. Step into the centre from the other "
                        "side."
                    ),
                    hint=Message(
                        "Step into {d4} with the soldier who is further from Black’s new column.",
                        **SQUARE_NAMES,
                    ),
                    otherwise=Message(
                        "That is a different opening. In this gambit you step to {d4} from the "
                        "other side.",
                        **SQUARE_NAMES,
                    ),
                ),
            ],
            right=["a3-b4 c5xa3 e3-d4", "g3-f4 e5xg3 c3-d4"],
            praise=Message("The Wing gambit"),
            moral=Message(
                "You gave up a man to get space in the centre. Be careful: the computer thinks "
                "that Black is much better here."
            ),
        ),
    ],
)
