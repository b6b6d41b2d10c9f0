"""What lies behind everything: a quiet table to play on, and the same place as a landscape for the menus."""

from pygame import Surface

from game.core.palette import mix
from game.ui.art import landscapes, scenery
from game.ui.art.sheets import Collage, Sheet, Thing
from game.ui.painting import paint
from game.ui.theme import TABLE_COLOURS

_PLACES = {
    "meadow": (landscapes.meadow, scenery.sprig),
    "sea": (landscapes.sea, scenery.fish),
    "dusk": (landscapes.dusk, scenery.starlet),
    "forest": (landscapes.forest, scenery.oak_leaf),
}


def _playing_table(collage: Collage, table: str) -> None:
    colours, waves = TABLE_COLOURS[table], table == "sea"
    base, middle = colours.base, mix(colours.base, colours.lane, 0.75)
    motif, holes = _PLACES[table][1](colours.lane), colours.lane
    swell, length = (0.006, 0.15) if waves else (0.007, 0.62)
    sunk = -0.012 if table in ("sea", "dusk") else 0.008
    corners = [
        Thing(motif, side * x, size, sunk) for side in (1, -1) for x, size in ((0.045, 0.095), (0.13, 0.062))
    ]
    collage.cover(base)
    foot = [
        Sheet(middle, 0.056, 0.055, swell, length, 0.1, waves, behind=corners),
        Sheet(colours.tray, 0.03, 0.03, swell * 0.7, length * 1.2, 0.45, waves, holes),
    ]
    collage.lay(foot, base)
    top = [
        Sheet(middle, 0.02, 0.06, 0.004, 0.7, 0.6),
        Sheet(colours.tray, 0.003, 0.045, 0.003, 0.9, 0.2, holes=holes),
    ]
    collage.lay(top, base, hanging=True)


def backdrop(table: str, width: int, height: int, scenic: bool) -> Surface:
    """`table` is a key of `TABLE_COLOURS`. A scenic backdrop is calm in the middle and at the top only."""
    collage = Collage(paint.opaque((max(1, width), max(1, height))))
    if scenic:
        sky, sheets, aloft = _PLACES[table][0]()
        collage.picture.fill(sky)
        collage.lay(sheets, sky)
        collage.hang(aloft)
    else:
        _playing_table(collage, table)
    return collage.picture
