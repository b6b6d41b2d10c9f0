"""The game's icon."""

from pygame import Surface

from game.dots.faces import parse_face
from game.scenes.dots import art as dots_art
from game.scenes.elevens import art as elevens_art
from game.ui.painting import paint
from game.ui.sprites import transformed
from game.ui.theme import TABLE_COLOURS


def logo(size: int) -> Surface:
    """A Dots card beside an 11, on a tile. It needs a window and the font module."""
    margin, side = size * 0.03, size * 0.94
    fill = f'fill="{TABLE_COLOURS["meadow"].lane}"'
    tile = paint.svg(size, size, paint.rounded(margin, margin, side, side, size * 0.21, fill))
    eleven = transformed(elevens_art.card("R", 11, round(size * 0.62), False), 1.0, 12)
    dots = dots_art.card(parse_face("yB/GR/Rb"), size * 0.2, -14, dots_art.TOP)
    for picture, x, y in ((dots, 0.34, 0.47), (eleven, 0.67, 0.54)):
        tile.blit(picture, picture.get_rect(center=(size * x, size * y)))
    return tile
