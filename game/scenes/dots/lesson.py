"""The lesson of Dots."""

from game.core.errors import N_
from game.scenes.presentation import Page

PAGES = (
    Page(
        "dots-lay",
        {0: N_("Drag your card onto the table. Each hole must lie over a dot of its own colour.")},
        3,
    ),
    Page(
        "dots-turn",
        {0: N_("Cards can turn. Roll the wheel as you carry one, or drop it and drag its handle.")},
        3,
    ),
    Page("dots-slant", {0: N_("Any angle will do. This card only fits on a slant.")}, 3),
    Page("dots-two-cards", {1: N_("A card may lie on several cards. A filled hole counts as a dot too.")}),
    Page(
        "dots-draw",
        {
            2: N_("Nothing fits? Click the pile to draw a card. That ends your turn."),
            4: N_("The card that you drew fits. The first player with no cards left wins."),
        },
    ),
    Page(
        "dots-cross",
        {0: N_("A cross must stay visible. Keep clear of it, or put a hole of any colour over it.")},
    ),
    Page(
        "dots-flip",
        {
            0: N_("This card shows Flip. Lay it, and everybody turns their cards over."),
            1: N_("Your last card has turned over, and now it fits."),
        },
    ),
    Page(
        "dots-swap",
        {
            2: N_("This card shows Swap. Lay it, and everybody passes a card to the left."),
            3: N_("Drag the card that you do not want out of your hand."),
            5: N_("You got a better card in return. Lay it on your turn."),
        },
    ),
    Page(
        "dots-challenge",
        {2: N_("A +1 is a challenge: the next card must fit, and cover the +1 as well.")},
    ),
)
