"""The hosts gathered round a person, at a party and on a certificate."""

from typing import NamedTuple

from pygame import Surface

from game.core.palette import WHITE
from game.ui.art import props
from game.ui.art.lands import LANDS
from game.ui.art.maps import paint_clearing
from game.ui.art.paper import CORAL, CREAM, GOLD, TEAL, dots, flat, line, placed, rounded_box
from game.ui.art.portraits import Mood, portrait
from game.ui.painting import paint

# In layout units, from the middle of a clearing.
PERSON, PERSON_SIZE, SUN_SIZE = -34j, 156, 260
CROWN, CROWN_SIZE = -128j, 92
HOST_SIZE = 112
_PLACES = (-178 + 40j, 178 + 40j, -272 - 38j, 272 - 38j, -168 - 92j, 168 - 92j)

# In millimetres. A certificate fits on either paper, lying on its side, with a printer's margins.
CERTIFICATE = 256 + 188j
_FRAME = 7
_SCENE = 92  # its height
_UNITS_PER_MM = 4.4  # of the scene
_SEALS = (32 + 156j, 224 + 156j)
_SEAL_SIZE = 36

HEADING = "#a8325f"  # the colour of a certificate's name


class Gathering(NamedTuple):
    place: int
    avatar: str
    hosts: tuple[str, ...]  # the place's own first
    champion: bool

    @property
    def host_places(self) -> list[tuple[str, complex]]:
        """Each host, and its place from the middle of the clearing."""
        return list(zip(self.hosts, _PLACES, strict=False))

    @property
    def trophy_place(self) -> complex | None:
        """A trophy stands opposite the last of an odd number of hosts."""
        return _PLACES[len(self.hosts)] if len(self.hosts) % 2 else None


def _paste(picture: Surface, part: Surface, at: complex) -> None:
    picture.blit(part, part.get_rect(center=(round(at.real), round(at.imag))))


def _scene(gathering: Gathering, size: tuple[int, int], scale: float) -> Surface:
    middle = complex(size[0] * 0.5, size[1] * 0.66) / scale
    picture = paint_clearing(LANDS[gathering.place](), middle, size, scale)
    picture.blit(props.bunting(size[0], round(72 * scale)))
    parts = [(props.sunburst(round(SUN_SIZE * scale)), PERSON)]
    parts.append((portrait(gathering.avatar, Mood.PLEASED, round(PERSON_SIZE * scale)), PERSON))
    if gathering.champion:
        parts.append((props.crown(round(CROWN_SIZE * scale)), CROWN))
    for host, at in gathering.host_places:
        parts.append((portrait(host, Mood.PLEASED, round(HOST_SIZE * scale)), at))
    if gathering.trophy_place:
        parts.append((props.trophy(round(HOST_SIZE * scale)), gathering.trophy_place))
    for part, at in parts:
        _paste(picture, part, (middle + at) * scale)
    return picture


def _frame(colour: str) -> str:
    """Return a certificate's border, with its punched holes."""
    width, height = CERTIFICATE.real, CERTIFICATE.imag
    outside, inside = (
        rounded_box(width / 2, height / 2, width - 2 * inset, height - 2 * inset, radius)
        for inset, radius in ((0, 7), (_FRAME, 3))
    )
    edge, across, down = _FRAME / 2, 30, 22
    holes = [
        complex(edge + (width - _FRAME) * x / across, edge + (height - _FRAME) * y / down)
        for x in range(across + 1)
        for y in range(down + 1)
        if (x in (0, across)) != (y in (0, down))
    ]
    rule = line(f"M{_FRAME},{_FRAME + _SCENE}H{width - _FRAME}", CREAM, 1.2)
    return rule + flat(outside, colour, holes=inside) + flat(dots(holes, 1.3), WHITE)


def certificate(gathering: Gathering, width: int) -> Surface:
    """Return a certificate without its words, `width` pixels wide. Any thread may call this."""
    scale = width / CERTIFICATE.real  # pixels to a millimetre
    picture = paint.opaque((width, round(CERTIFICATE.imag * scale)))
    picture.fill(WHITE)
    size = (round((CERTIFICATE.real - 2 * _FRAME + 2) * scale), round((_SCENE + 1) * scale))
    picture.blit(_scene(gathering, size, scale / _UNITS_PER_MM), [round((_FRAME - 1) * scale)] * 2)
    colour = GOLD if gathering.champion else (CORAL, TEAL)[gathering.place % 2]
    picture.blit(paint.svg(*picture.size, placed(_frame(colour), scale=scale)))
    award = props.trophy if gathering.champion else props.rosette
    for seal, at in zip((award, props.star), _SEALS, strict=True):
        _paste(picture, seal(round(_SEAL_SIZE * scale)), at * scale)
    return picture
