"""The lesson of Elevens."""

from game.core.errors import N_
from game.scenes.presentation import Page

PAGES = (
    Page(
        "elevens-rows",
        {
            0: N_("Each row starts with its 11. Drag the red 11 onto the table."),
            2: N_("A row grows down to 1 and up to 20. Lay all that fits: the first with no cards wins."),
        },
    ),
    Page(
        "elevens-draw",
        {
            4: N_("Nothing fits? Draw until a card fits, three cards at most."),
            6: N_("This one fits, so you may lay it at once."),
        },
    ),
    Page(
        "elevens-block",
        {
            6: N_("You need not lay everything. Lay the yellow 11, and keep the red 12."),
            7: N_("Click Done. While you keep the red 12, nobody can lay a higher red card."),
            8: N_("The robot is blocked, and must draw. Cards left in a hand count as points: fewest wins."),
        },
    ),
)
