"""The backgrounds: a plain table to play on, and a matching landscape for the menus."""

from pygame import Surface

from game.core.palette import mix
from game.ui.art import landscapes, scenery
from game.ui.art.layers import Collage, Item, Layer
from game.ui.painting import paint
from game.ui.theme import TABLE_COLOURS

_LANDSCAPES = {
    "meadow": landscapes.meadow,
    "sea": landscapes.sea,
    "dusk": landscapes.dusk,
    "forest": landscapes.forest,
}
_MOTIFS = {
    "meadow": scenery.sprig,
    "sea": scenery.fish,
    "dusk": scenery.small_star,
    "forest": scenery.oak_leaf,
}


def _paint_table(collage: Collage, table: str) -> None:
    """Paint plain paper, with a border at the top and the bottom, and motifs in the lower corners."""
    colours = TABLE_COLOURS[table]
    middle = mix(colours.base, colours.lane, 0.75)
    crested = table == "sea"
    amplitude = 0.006 if crested else 0.007
    wavelength = 0.15 if crested else 0.62
    motif = _MOTIFS[table](colours.lane)
    sunk = -0.012 if table in ("sea", "dusk") else 0.008  # fish and stars float above the edge
    corners = [
        Item(motif, x=side * x, size=size, y=sunk)
        for side in (1, -1)
        for x, size in ((0.045, 0.095), (0.13, 0.062))
    ]
    bottom = [
        Layer(
            middle,
            level=0.056,
            rise=0.055,
            amplitude=amplitude,
            wavelength=wavelength,
            phase=0.1,
            crested=crested,
            behind=corners,
        ),
        Layer(
            colours.tray,
            level=0.03,
            rise=0.03,
            amplitude=amplitude * 0.7,
            wavelength=wavelength * 1.2,
            phase=0.45,
            crested=crested,
            holes=colours.lane,
        ),
    ]
    top = [
        Layer(middle, level=0.02, rise=0.06, amplitude=0.004, wavelength=0.7, phase=0.6),
        Layer(
            colours.tray,
            level=0.003,
            rise=0.045,
            amplitude=0.003,
            wavelength=0.9,
            phase=0.2,
            holes=colours.lane,
        ),
    ]
    collage.fill_with_paper(colours.base)
    collage.paint_layers(bottom, colours.base)
    collage.paint_layers(top, colours.base, from_top=True)


def backdrop(table: str, width: int, height: int, scenic: bool) -> Surface:
    """Return the background for a key of `TABLE_COLOURS`: its landscape if `scenic`, or else its table.

    Text is readable anywhere on a table, but only in the upper middle of a landscape.
    """
    collage = Collage(paint.opaque((max(1, width), max(1, height))))
    if scenic:
        sky, layers, in_sky = _LANDSCAPES[table]()
        collage.picture.fill(sky)
        collage.paint_layers(layers, sky)
        collage.paint_sky_items(in_sky)
    else:
        _paint_table(collage, table)
    return collage.picture
