"""Pictures of Elevens cards."""

from pygame import Surface

from game.core.palette import COLOURS, WHITE, ink_on, mix, shape
from game.ui.painting import paint, text
from game.ui.painting.cache import cached
from game.ui.sprites import Look

ASPECT = 0.7
_MARGIN = 0.05  # for the shadow, in card heights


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


def _suit(colour: str, height: int, fanned: bool) -> Surface:
    ink = ink_on(colour)
    if not fanned:
        return _blank(height, COLOURS[colour], _emblem(colour, 0.24j, 0.3, ink))
    body = _emblem(colour, 0.06 + 0.2j, 0.42, mix(COLOURS[colour], WHITE, 0.4))
    return _blank(height, COLOURS[colour], body + _emblem(colour, -0.17 - 0.045j, 0.17, ink))


def card(colour: str, number: int, height: int, fanned: bool) -> Surface:
    """On a `fanned` card, the number is in the corner that its neighbour leaves in sight."""
    picture = cached(_suit, colour, height, fanned).copy()
    font = text.font(text.TITLE, round(height * (0.29 if fanned else 0.46)))
    digits = font.render(str(number), True, ink_on(colour))
    at = complex(max(-0.17, digits.width / height / 2 - 0.295), -0.29) if fanned else -0.17j
    middle = (picture.width / 2 + at.real * height, picture.height / 2 + at.imag * height)
    picture.blit(digits, digits.get_rect(center=middle))
    return picture


def _front(colour: str, number: int, fanned: bool, height: int, _angle: float) -> Surface:
    return card(colour, number, height, fanned)


def _back(design: str, height: int, _angle: float) -> Surface:
    from game.ui.art import backs  # the menu shows none

    return backs.back(design, height, ASPECT)


def look(colour: str, number: int, *, fanned: bool = False) -> Look:
    """Return how a card's front is painted, which is always upright."""
    return Look("front", _front, (colour, number, fanned))


def back(design: str) -> Look:
    return Look("back", _back, (design,))
