"""The lesson of Elevens."""

from game.core.errors import N_
from game.scenes.presentation import Page

PAGES = (
    Page(
        "elevens-rows",
        {
            0: N_("A row starts with its 11. Click the red 11."),
            2: N_("Click the cards that fit. The first with no cards wins."),
        },
    ),
    Page("elevens-run", {4: N_("Click the red 15 to lay 13, 14 and 15 at once.")}, 1, point="card:R15"),
    Page(
        "elevens-draw",
        {
            4: N_("Nothing fits? Click the pile, up to three times."),
            6: N_("This one fits, so you may lay it at once."),
        },
    ),
    Page(
        "elevens-block",
        {
            6: N_("Lay the yellow 11, but keep the red 12."),
            7: N_("Click Done. Your red 12 blocks the row."),
            8: N_("The robot is blocked, and must draw."),
        },
    ),
)
