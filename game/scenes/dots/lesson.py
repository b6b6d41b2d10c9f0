"""The lesson of Dots."""

from game.core.errors import N_
from game.scenes.presentation import Page

PAGES = (
    Page("dots-lay", {0: N_("Drag the red hole onto the red dot.")}, 3),
    Page(
        "dots-turn",
        {0: N_("Drag the red hole onto the red dot. It stays pinned.")},
        3,
        halfway=N_("Now click the yellow dot: the card swings round."),
    ),
    Page("dots-slant", {0: N_("Any slant will do. Pin a hole on 1, then click 2.")}, 3),
    Page("dots-two-cards", {1: N_("A card may lie on several cards.")}),
    Page("dots-side", {0: N_("Cards have two sides. Choose one to start with.")}),
    Page("dots-side", {2: N_("You see the backs of the robot's cards. Click them!")}, point="seat:1"),
    Page(
        "dots-draw",
        {
            2: N_("Nothing fits? Click the pile to draw."),
            4: N_("Lay your new card. The first with no cards wins."),
        },
    ),
    Page("dots-cross", {0: N_("A cross must stay visible. A hole may go over it.")}),
    Page(
        "dots-flip",
        {
            0: N_("Lay the Flip card: all hands turn over."),
            1: N_("Your card has turned over, and now it fits."),
        },
    ),
    Page(
        "dots-swap",
        {
            2: N_("Lay the Swap card: everybody passes a card on."),
            3: N_("Drag the card that you do not want to the robot."),
            5: N_("You got a better card. Lay it on your turn."),
        },
    ),
    Page("dots-challenge", {2: N_("A +1! Your card must fit, and cover it too.")}),
)
