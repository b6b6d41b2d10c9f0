"""The lessons of Elevens. Each shows something, and then lets the child do it alone."""

from typing import NamedTuple

from game.core.errors import N_
from game.elevens.cards import Card
from game.scenes.presentation import Page


class Block(NamedTuple):
    """A page shows the robot's cards that wait `behind` one of the child's, and perhaps that `card` too."""

    behind: tuple[Card, ...]
    card: Card | None = None


class Points(NamedTuple):
    """At its end, a page adds up the cards that are left to a seat."""

    seat: int
    cards: tuple[Card, ...]


_ROWS = Page(
    "elevens-rows",
    {
        0: N_("A row starts with its 11. Click the red 11."),
        2: N_("Click the cards that fit. To win, lay them all."),
    },
    alone_from=5,
)
_RUN = Page(
    "elevens-run",
    {
        4: N_("Click the red 15 to lay 13, 14 and 15 at once."),
        7: N_("You win! The robot adds up its cards. The fewer points, the better."),
    },
    1,
    point="card:R15",
    detail=Points(1, (Card("G", 3), Card("G", 4))),
)
_POINTS = Page(
    "elevens-points",
    {
        4: N_("The robot is about to win! Lay all you can, to get fewer points."),
        10: N_("Only the green 2 is left, so you get just 2 points."),
    },
    0,
    detail=Points(0, (Card("G", 2),)),
)
_DRAW = Page(
    "elevens-draw",
    {
        4: N_("Nothing fits? Click the pile: you draw until a card fits, three at most."),
        6: N_("One of them fits. Find it, and lay it!"),
    },
    alone_from=6,
)
_KEEP_IT = N_("Keep that card! If you lay it, the robot can lay its cards too.")
_BLOCKED = N_("Your block worked: the robot had to draw more cards!")
_BLOCK = Page(
    "elevens-block",
    {
        6: N_("Lay the yellow 11, but keep the red 12."),
        7: N_("Click Done. The robot's cards wait behind your red 12."),
        8: N_("The robot is blocked, and must draw."),
        12: _BLOCKED,
    },
    refusal=_KEEP_IT,
    detail=Block(tuple(Card("R", number) for number in (13, 14, 15)), Card("R", 12)),
)
_BLOCK_ALONE = Page(
    "elevens-block-alone",
    {
        4: N_("Now you! Keep the card that blocks the robot, and lay another."),
        5: N_("Click Done, to keep your block."),
        6: N_("The robot is blocked, and must draw."),
        10: _BLOCKED,
    },
    0,
    refusal=_KEEP_IT,
    detail=Block(tuple(Card("R", number) for number in (8, 7, 6))),
)

# The pages of each stage of the journey.
STAGES = ((_ROWS,), (_RUN, _POINTS), (_DRAW,), (_BLOCK, _BLOCK_ALONE))
PAGES = tuple(page for pages in STAGES for page in pages)
