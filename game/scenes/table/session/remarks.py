"""What each robot may say. Callers translate it.

Pip is small and eager, Momo is a dear friend, Zig is quick and playful, Lumi is calm and speaks of light,
Otto has old-fashioned manners, and Vega is a pilot among the stars. No remark may be unkind.
"""

from enum import Enum, auto

from game.core.errors import N_


class Occasion(Enum):
    HELLO = auto()
    PRAISE = auto()  # for a person's feat
    SIGH = auto()  # it must cover a challenge, or could lay nothing
    PROUD = auto()  # of its own feat
    CLOSE = auto()  # a person has one card left
    WON = auto()
    LOST = auto()


REMARKS: dict[str, dict[Occasion, tuple[str, ...]]] = {
    "pip": {
        Occasion.HELLO: (N_("Hi! Beep beep! Let's play!"), N_("Ooh, cards! I love cards!")),
        Occasion.PRAISE: (
            N_("Wow! How did you do that?"),
            N_("Beep! That was great!"),
            N_("Ooh! Can you teach me that?"),
        ),
        Occasion.SIGH: (N_("Uh-oh! Beep!"), N_("Oops! This is tricky.")),
        Occasion.PROUD: (N_("Look! I did it! Beep!"),),
        Occasion.CLOSE: (N_("Only one card left? Wow!"),),
        Occasion.WON: (N_("I won? Beep! Let's play again!"),),
        Occasion.LOST: (N_("You won! Hooray! Beep beep!"),),
    },
    "momo": {
        Occasion.HELLO: (N_("Hello, friend! I saved you a seat."), N_("How lovely to see you!")),
        Occasion.PRAISE: (
            N_("Oh, that was lovely!"),
            N_("That deserves a hug!"),
            N_("You make me so happy!"),
        ),
        Occasion.SIGH: (N_("Oh dear, oh dear."), N_("Never mind. I can wait.")),
        Occasion.PROUD: (N_("Oh! What a nice surprise."),),
        Occasion.CLOSE: (N_("Nearly there, my friend!"),),
        Occasion.WON: (N_("Thank you, friend. That was fun!"),),
        Occasion.LOST: (N_("I am so happy for you!"),),
    },
    "zig": {
        Occasion.HELLO: (N_("Ready, steady, zoom!"), N_("Hee hee! I know some tricks.")),
        Occasion.PRAISE: (
            N_("Zap! What a move!"),
            N_("Whoa! My antennas are spinning!"),
            N_("Hey, that is a good trick!"),
        ),
        Occasion.SIGH: (N_("Yikes! You got me."), N_("Bzzt! My wires are in a knot.")),
        Occasion.PROUD: (N_("Zig, zag, zoom!"),),
        Occasion.CLOSE: (N_("One card? Eek! I must hurry!"),),
        Occasion.WON: (N_("Phew! You kept me on my toes."),),
        Occasion.LOST: (N_("Zap! You got there first. Bravo!"),),
    },
    "lumi": {
        Occasion.HELLO: (N_("Hello. Take all the time you like."), N_("What a bright day for a game.")),
        Occasion.PRAISE: (
            N_("What a bright idea!"),
            N_("That move really shines."),
            N_("You light up the table."),
        ),
        Occasion.SIGH: (N_("Ah, a little cloud."), N_("My light is flickering.")),
        Occasion.PROUD: (N_("There. A little sparkle."),),
        Occasion.CLOSE: (N_("One card left. I can feel the glow."),),
        Occasion.WON: (N_("Thank you. You will shine next time."),),
        Occasion.LOST: (N_("You shone today. Well done."),),
    },
    "otto": {
        Occasion.HELLO: (N_("Good day. Shall we begin?"), N_("Welcome. My gears are oiled.")),
        Occasion.PRAISE: (
            N_("Splendid! Simply splendid!"),
            N_("I take my hat off to you."),
            N_("A fine move, I must say."),
        ),
        Occasion.SIGH: (N_("Goodness me. How awkward."), N_("Hmm. My gears are creaking.")),
        Occasion.PROUD: (N_("Just like clockwork."),),
        Occasion.CLOSE: (N_("One card! Good heavens!"),),
        Occasion.WON: (N_("A fine game. I thank you."),),
        Occasion.LOST: (N_("I bow to you. Splendidly played!"),),
    },
    "vega": {
        Occasion.HELLO: (N_("Greetings from the stars!"), N_("Three, two, one… lift-off!")),
        Occasion.PRAISE: (
            N_("That move was out of this world!"),
            N_("I will tell the stars about that."),
            N_("You fly like a comet!"),
        ),
        Occasion.SIGH: (N_("Oh! A meteor in my way."), N_("I seem to be lost in space.")),
        Occasion.PROUD: (N_("Right on course."),),
        Occasion.CLOSE: (N_("One card. You are about to land!"),),
        Occasion.WON: (N_("A good flight. Fly with me again!"),),
        Occasion.LOST: (N_("You are the brightest star today!"),),
    },
}
