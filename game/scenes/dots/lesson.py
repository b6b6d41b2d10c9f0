"""The lessons of Dots. Each shows something, and then lets the child find a place alone."""

from game.core.errors import N_
from game.scenes.presentation import Page

# How much a page shows unasked, as a step of the hint.
_NOTHING, _HOLES, _GESTURES = 0, 1, 3

_LAY = Page("dots-lay", {0: N_("Each hole needs a dot of its colour. Drag the red hole onto 1.")}, _GESTURES)
_PAIR = Page(
    "dots-pair",
    {0: N_("Green and blue, side by side. Find those two dots, and drag the holes onto them.")},
    _HOLES,
)
_TURN = Page(
    "dots-turn",
    {0: N_("Drag the red hole onto the red dot. It stays pinned.")},
    _GESTURES,
    halfway=N_("The circle shows how far the yellow hole reaches. Click the yellow star."),
)
_MOVE_THE_PIN = Page(
    "dots-pin",
    {0: N_("No blue square is on the circle. Click the other red heart to move the pin.")},
    _GESTURES,
    detail=(0, 1 + 1.5j),  # the pinned hole, and its dot
)
_SEARCH = Page(
    "dots-search", {0: N_("Yellow and green, corner to corner. Find that pair, and pin one hole.")}, _HOLES
)
_DRAW = Page(
    "dots-draw",
    {
        2: N_("Nothing fits? Click the pile to draw."),
        4: N_("Your new card fits. Find its place!"),
    },
    _GESTURES,
    alone_from=4,
)
_GREY = Page("dots-grey", {1: N_("Grey dots are covered too much. Find a pair in colour.")}, _NOTHING)
_WIN = Page(
    "dots-alone",
    {
        0: N_("To win, lay all your cards. Lay both, all by yourself!"),
        1: N_("Three holes? Find two of them, and then check the third."),
    },
    _NOTHING,
)

_SLANT = (
    Page("dots-slant", {0: N_("Any slant will do. Pin a hole on 1, then click 2.")}, _GESTURES),
    Page("dots-slant-alone", {0: N_("Now you! This card fits only at a slant.")}, _NOTHING),
)
_TWO_CARDS = (
    Page("dots-two-cards", {1: N_("A card may lie on several cards.")}, _GESTURES),
    Page("dots-two-cards-alone", {1: N_("Now you! Put one hole on each card.")}, _NOTHING),
)
_SIDES = (
    Page(
        "dots-side",
        {
            0: N_("This card has two sides. On which side does each hole find its colour?"),
            1: N_("Yes! The table has red and yellow dots."),
            2: N_("Now lay your card."),
        },
        _NOTHING,
        refusal=N_("The table has no blue dot."),
        refusal_until=1,
    ),
    Page("dots-backs", {2: N_("You see the backs of the robot's cards. Click them!")}, point="seat:1"),
    Page(
        "dots-side-alone",
        {
            0: N_("Now you! Look at both sides. Choose the one where a card fits."),
            1: N_("Yes! One of these cards fits."),
            2: N_("Find the card that fits, and lay it."),
        },
        _NOTHING,
        refusal=N_("No card fits on this side."),
        refusal_until=1,
    ),
)
_CROSS = (
    Page("dots-cross", {0: N_("A cross must stay visible. A hole may go over it.")}, _GESTURES),
    Page("dots-cross-alone", {0: N_("Now you! One hole goes over a cross.")}, _NOTHING),
)
_FLIP = Page(
    "dots-flip",
    {
        0: N_("Lay the Flip card: everybody turns their cards over."),
        1: N_("Your card has turned over. Find its place!"),
    },
    _GESTURES,
    alone_from=1,
)
_SWAP = Page(
    "dots-swap",
    {
        2: N_("Lay the Swap card: everybody passes a card on."),
        3: N_("Drag the card that you do not want to the robot."),
        5: N_("You got a better card. Lay it on your turn."),
    },
    _GESTURES,
    alone_from=5,
)
_CHALLENGE = (
    Page("dots-challenge", {2: N_("A +1! Your card must fit, and cover it too.")}, _GESTURES),
    Page("dots-challenge-alone", {1: N_("Now you! Find the place that covers the +1.")}, _NOTHING),
)

FIRST = (_LAY, _PAIR, _TURN, _MOVE_THE_PIN, _SEARCH, _DRAW, _GREY, _WIN)
FURTHER = (*_SLANT, *_TWO_CARDS, *_SIDES, *_CROSS, _FLIP, _SWAP, *_CHALLENGE)

# The pages of each stage of the journey.
STAGES = (
    (_LAY, _PAIR),
    (_TURN, _MOVE_THE_PIN, _SEARCH),
    _TWO_CARDS,
    _SIDES,
    (_DRAW, _WIN),
    (*_SLANT, _GREY),  # only a slanted card covers a part of a dot
    (_FLIP,),
    (_SWAP,),
    _CROSS,
    _CHALLENGE,
)
