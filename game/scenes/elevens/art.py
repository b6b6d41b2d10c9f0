"""Pictures of Elevens cards."""

from functools import cache

from pygame import Surface

from game.core.palette import COLOURS, WHITE, ink_on, mix, shape
from game.ui.painting import paint, text
from game.ui.painting.cache import cached
from game.ui.sprites import Look

ASPECT = 0.7
_MARGIN = 0.05  # for the shadow, in card heights
_BACK = "#27525c"


def _emblem(colour: str, at: complex, size: float, fill: str) -> str:
    outline = paint.path_data([tuple(at + point * size for point in shape(colour))])
    return f'<path d="{outline}" {paint.colour("fill", fill)}/>'


def _blank(height: int, fill: str, body: str) -> Surface:
    """A card with a white border. `body` is in card heights, from the card's centre."""
    width, tall = 2 * round(height * (ASPECT / 2 + _MARGIN)), 2 * round(height * (0.5 + _MARGIN))
    card = paint.shadow(-ASPECT / 2, -0.5, ASPECT, 1, 0.09, _MARGIN)
    card += paint.rounded(-ASPECT / 2, -0.5, ASPECT, 1, 0.09, 'fill="#fffdf8"')
    card += paint.rounded(0.035 - ASPECT / 2, -0.465, ASPECT - 0.07, 0.93, 0.06, f'fill="{fill}"')
    return paint.svg(
        width, tall, f'<g transform="translate({width / 2} {tall / 2}) scale({height})">{card}{body}</g>'
    )


def _suit(colour: str, height: int, corner: bool) -> Surface:
    ink = ink_on(colour)
    if not corner:
        return _blank(height, COLOURS[colour], _emblem(colour, 0.24j, 0.3, ink))
    body = _emblem(colour, 0.06 + 0.2j, 0.42, mix(COLOURS[colour], WHITE, 0.4))
    return _blank(height, COLOURS[colour], body + _emblem(colour, -0.17 - 0.045j, 0.17, ink))


def card(colour: str, number: int, height: int, corner: bool) -> Surface:
    """With `corner`, the number stands where a fanned hand shows it."""
    picture = cached(_suit, colour, height, corner).copy()
    digits = text.font(text.TITLE, round(height * (0.29 if corner else 0.46))).render(
        str(number), True, ink_on(colour)
    )
    at = complex(max(-0.17, digits.width / height / 2 - 0.295), -0.29) if corner else -0.17j
    picture.blit(
        digits,
        digits.get_rect(center=(picture.width / 2 + at.real * height, picture.height / 2 + at.imag * height)),
    )
    return picture


def back(height: int) -> Surface:
    spots = zip("RYGB", (-0.13 - 0.13j, 0.13 - 0.13j, -0.13 + 0.13j, 0.13 + 0.13j), strict=True)
    frame = paint.rounded(
        -0.265, -0.415, 0.53, 0.83, 0.04, 'fill="none" stroke="#7fb3b8" stroke-width="0.014"'
    )
    return _blank(
        height, _BACK, frame + "".join(_emblem(c, at, 0.19, mix(COLOURS[c], WHITE, 0.2)) for c, at in spots)
    )


def emblem(colour: str, size: int) -> Surface:
    return paint.svg(
        size, size, _emblem(colour, complex(size, size) / 2, size * 0.9, mix(COLOURS[colour], WHITE, 0.25))
    )


@cache
def look(colour: str, number: int, corner: bool = False) -> Look:
    return Look("face", lambda height, _angle: cached(card, colour, number, height, corner))


BACK = Look("back", lambda height, _angle: cached(back, height))
