"""A disc in one of the six colours, with that colour's shape on it."""

from pygame import Surface

from game.core.palette import COLOURS, circle, ink_on, mix, shape
from game.ui.painting import paint


def token(colour: str, size: int) -> Surface:
    fill, emblem = COLOURS[colour], tuple(point * 0.43 for point in shape(colour))
    disc = f'<path d="{paint.path_data([circle(0.36)])}" fill="{fill}"/>'
    mark = f'<path d="{paint.path_data([emblem])}" fill="{mix(ink_on(colour), fill, 0.15)}"/>'
    return paint.svg(
        size, size, f'<g transform="translate({size / 2} {size / 2}) scale({size * 0.96})">{disc}{mark}</g>'
    )
