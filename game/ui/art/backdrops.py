"""The backgrounds: a landscape for the menus, and the same landscape round a table to play on."""

from collections.abc import Sequence

from pygame import BLEND_RGB_MULT, Surface

from game.core.palette import mix
from game.ui.art import landmarks, landscapes, scenery
from game.ui.art.layers import Collage, Item, Layer
from game.ui.art.paper import CORAL, GOLD, LILAC, ROSE, SNOW
from game.ui.painting import paint
from game.ui.theme import TABLE_COLOURS

_LANDSCAPES = {
    "meadow": landscapes.meadow,
    "sea": landscapes.sea,
    "dusk": landscapes.dusk,
    "forest": landscapes.forest,
    "snow": landscapes.snow,
    "castle": landscapes.castle,
    "moon": landscapes.moon,
}

# Shares of the picture's height.
_HORIZON = 0.27  # where the landscape ends, and the ground begins
_SCALE = 0.5  # the landscape's `Collage.unit`
# Shares of its width: where no seat and no hand hides the landscape in either game.
_LEFT, _RIGHT = 0.17, 0.65
_DIMMING = (214, 214, 222)  # multiplies the landscape's colours, so that cards stay the brightest


def _foreground(table: str) -> tuple[str, str]:
    """Return the two kinds of scenery that stand along a table's near edge."""
    return {
        "meadow": (scenery.flower(SNOW), scenery.flower(ROSE)),
        "sea": (scenery.fish(GOLD), scenery.fish(CORAL)),
        "dusk": (scenery.fir("#2a2048"), landmarks.lantern()),
        "forest": (scenery.sprig("#c9a04a"), scenery.mushroom()),
        "snow": (scenery.fir("#4f9a9a"), landmarks.bush("#c5daf2", CORAL)),
        "castle": (landmarks.lantern(), landmarks.bush("#49847d", ROSE)),
        "moon": (landmarks.crystals("#6fdcd0"), landmarks.crystals(LILAC)),
    }[table]


def _paint_horizon(picture: Surface, table: str, unit: float) -> None:
    """Paint the landscape across the top of a picture, down to the table's ground."""
    sky, layers, in_sky = _LANDSCAPES[table]()
    collage = Collage(picture.subsurface(0, 0, picture.width, max(1, round(unit * _HORIZON))), unit * _SCALE)
    left, right = (picture.width * share / collage.unit for share in (_LEFT, _RIGHT))

    def spread(items: Sequence[Item], shifts: Sequence[float]) -> list[Item]:
        """Move the items in between `left` and `right`, and repeat them at each shift."""
        moved = (
            item._replace(x=item.x + (left if item.x > 0 else right) + shift)
            for item in items
            for shift in shifts
        )
        return [item for item in moved if item.x > 0]

    shifts = (0, right - left, left - right)
    flatter = [
        layer._replace(
            level=layer.level * 0.8 + 0.035,
            rise=layer.rise * 0.2,
            behind=spread(layer.behind, shifts),
            in_front=spread(layer.in_front, shifts),
        )
        for layer in layers
    ]
    ground = Layer(TABLE_COLOURS[table].base, level=0.024, amplitude=0.01, wavelength=0.9)
    if layers[-1].crested:
        ground = ground._replace(wavelength=0.27, crested=True)
    collage.picture.fill(sky)
    collage.paint_layers(flatter, sky)
    collage.paint_sky_items(
        spread([one._replace(x=one.x * 2.6, y=one.y * 0.5 + 0.12) for one in in_sky], [0])
    )
    collage.picture.fill(_DIMMING, special_flags=BLEND_RGB_MULT)
    collage.paint_layers([ground], layers[-1].colour)


def _paint_table(collage: Collage, table: str) -> None:
    """Paint plain ground, with the landscape beyond it and some of its scenery in front."""
    colours, picture = TABLE_COLOURS[table], collage.picture
    crested = table == "sea"
    wavelength = 0.15 if crested else 0.62
    kinds = _foreground(table)
    scattered = [
        Item(kinds[n % 2], x=0.05 + 0.19 * n + 0.05 * (n % 3), size=0.062 - 0.012 * (n % 2), y=0.012)
        for n in range(int(picture.width / collage.unit / 0.19) + 1)
    ]
    far = Layer(
        mix(colours.base, colours.lane, 0.75),
        level=0.056,
        rise=0.04,
        amplitude=0.007,
        wavelength=wavelength,
        phase=0.1,
        crested=crested,
    )
    near = far._replace(colour=colours.tray, level=0.03, rise=0.03, phase=0.45, holes=colours.lane)
    collage.fill_with_paper(colours.base)
    _paint_horizon(picture, table, collage.unit)
    collage.paint_layers([far._replace(in_front=scattered), near], colours.base)


def backdrop(table: str, width: int, height: int, scenic: bool) -> Surface:
    """Return the background for a key of `TABLE_COLOURS`: its landscape if `scenic`, or else its table.

    Text is readable on a table's ground, and in the upper middle of a landscape. Elsewhere it needs a plate.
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
