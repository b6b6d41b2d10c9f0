"""The colours and scenery of the journey's six maps."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.art import landmarks, scenery
from game.ui.art.layers import Item, Layer, sky_items
from game.ui.art.paper import CORAL, CREAM, GOLD, LILAC, ROSE, SNOW, TEAL


class Scatter(NamedTuple):
    """One kind of scenery to scatter beside the trail, wherever there is room."""

    pieces: str
    size: float  # in layout units
    max_count: int  # on a map of the usual area; a larger map gets more, unless this is 1


class Land(NamedTuple):
    """The colours and scenery of one map."""

    sky: str
    layers: Sequence[Layer]  # their levels are shares of the picture's height
    in_sky: Sequence[Item]
    scattered: Sequence[Scatter]  # the largest first
    trail: str
    trail_edge: str
    trail_shadow: str


def _row(pieces: str, size: float, at: list[float]) -> list[Item]:
    """Return one item at each x, sunk to three depths in turn so that the row looks uneven."""
    return [Item(pieces, x=x, size=size, y=size * (0.1 + 0.06 * (i % 3))) for i, x in enumerate(at)]


def _ground(*colours: str, holes: str | None = None) -> list[Layer]:
    """Return the near hills, the farthest first. Only the nearest has holes."""
    return [
        Layer(
            colour,
            level=0.56 - 0.19 * i,
            rise=0.02,
            amplitude=0.028,
            wavelength=1.25 - 0.15 * i,
            phase=0.3 + 0.37 * i,
            holes=holes if i == len(colours) - 1 else None,
        )
        for i, colour in enumerate(colours)
    ]


def _meadow() -> Land:
    far = _row(
        scenery.tree("#6fb08a", "#a9d6a8"), size=0.085, at=[0.06, 0.13, 0.5, 0.57, 0.98, -0.45, -0.38, -0.05]
    )
    layers = [
        Layer("#a9dcea", level=0.86, rise=0.01, amplitude=0.014, wavelength=0.9, phase=0.5),
        Layer("#8fc79a", level=0.775, rise=0.0, amplitude=0.016, wavelength=0.7, phase=0.2, behind=far),
        Layer("#a6d47f", level=0.72, rise=0.0, amplitude=0.016, wavelength=1.1, phase=0.7, holes="#d8efb0"),
        *_ground("#95c972", "#84bd68", "#70ad5e", holes="#b5dc9a"),
    ]
    in_sky = [
        Item(scenery.sun(), x=-0.24, size=0.15, y=0.17),
        *sky_items(scenery.cloud(SNOW), size=0.13, at=[(0.75, 0.15), (-0.6, 0.17)]),
    ]
    scattered = (
        Scatter(scenery.windmill(), size=132, max_count=1),
        Scatter(landmarks.pond(), size=104, max_count=1),
        Scatter(scenery.house(CREAM, CORAL), size=84, max_count=1),
        Scatter(scenery.tree("#4f9a55", CORAL), size=88, max_count=5),
        Scatter(landmarks.sheep(), size=54, max_count=4),
        Scatter(landmarks.fence(), size=56, max_count=3),
        Scatter(landmarks.bush("#5fa35a", CREAM), size=42, max_count=4),
        Scatter(scenery.butterfly(), size=28, max_count=3),
        Scatter(scenery.flower(SNOW, "#3f8552"), size=32, max_count=9),
        Scatter(scenery.flower(ROSE, "#3f8552"), size=28, max_count=9),
    )
    return Land(
        sky="#7cc4e0",
        layers=layers,
        in_sky=in_sky,
        scattered=scattered,
        trail="#f6e2b0",
        trail_edge="#dcb878",
        trail_shadow="#5f9450",
    )


def _seaside() -> Land:
    blues = ("#8fd8dc", "#6cc8d4", "#54b8cc", "#40a6c2", "#3194b6", "#2782a8")
    layers = [
        Layer("#ffe7c0", level=0.85, rise=0.01, amplitude=0.012, wavelength=1.1, phase=0.2),
        *(
            Layer(
                blue,
                level=0.77 - 0.125 * i,
                rise=0,
                amplitude=0.007 + 0.001 * i,
                wavelength=0.12 + 0.02 * i,
                phase=0.37 * i,
                crested=True,
                holes="#c9eeea" if i == 4 else None,
            )
            for i, blue in enumerate(blues)
        ),
    ]
    layers[1] = layers[1]._replace(behind=[Item(scenery.sun(), x=-0.4, size=0.2, y=0.07)])
    scattered = (
        Scatter(scenery.lighthouse(), size=132, max_count=1),
        Scatter(scenery.whale(), size=100, max_count=1),
        Scatter(landmarks.island(), size=92, max_count=3),
        Scatter(scenery.boat(), size=70, max_count=3),
        Scatter(scenery.fish(GOLD), size=34, max_count=6),
        Scatter(scenery.fish(CORAL), size=28, max_count=5),
        Scatter(scenery.small_star(ROSE), size=22, max_count=4),
    )
    in_sky = sky_items(scenery.cloud(SNOW), size=0.13, at=[(0.62, 0.16), (-0.12, 0.16), (0.9, 0.18)])
    return Land(
        sky="#ffd3a8",
        layers=layers,
        in_sky=in_sky,
        scattered=scattered,
        trail="#fbe9b8",
        trail_edge="#e6c688",
        trail_shadow="#2f8fae",
    )


def _forest() -> Land:
    far = _row(
        scenery.fir("#b5674a"),
        size=0.12,
        at=[0.04, 0.12, 0.48, 0.56, 0.7, 0.86, 0.94, -0.5, -0.42, -0.26, -0.13, -0.05],
    )
    layers = [
        Layer("#f9d49a", level=0.86, rise=0.01, amplitude=0.014, wavelength=0.9, phase=0.1),
        Layer("#cf8452", level=0.765, rise=0.0, amplitude=0.014, wavelength=0.8, phase=0.6, behind=far),
        Layer("#e0a558", level=0.715, rise=0.0, amplitude=0.014, wavelength=1.1, phase=0.2, holes="#f7d48f"),
        *_ground("#d6974f", "#c8854a", "#b57243", holes="#e8b878"),
    ]
    scattered = (
        Scatter(scenery.tree("#c9452f", GOLD), size=124, max_count=2),
        Scatter(scenery.house("#f3d5ae", "#6b4430"), size=84, max_count=1),
        Scatter(scenery.fir("#2c6a5f"), size=98, max_count=5),
        Scatter(scenery.tree("#f7c552", "#c9552f"), size=84, max_count=5),
        Scatter(scenery.fir("#3f7f5a"), size=64, max_count=5),
        Scatter(landmarks.hedgehog(), size=46, max_count=3),
        Scatter(scenery.mushroom(), size=32, max_count=8),
        Scatter(scenery.oak_leaf("#8f4430"), size=26, max_count=8),
    )
    in_sky = sky_items(scenery.cloud("#fff0d6"), size=0.09, at=[(0.63, 0.135), (-0.34, 0.135)])
    return Land(
        sky="#f3b878",
        layers=layers,
        in_sky=in_sky,
        scattered=scattered,
        trail="#fbe8c4",
        trail_edge="#8f5a3a",
        trail_shadow="#9a6238",
    )


def _snow() -> Land:
    far = _row(landmarks.mountain("#8a9fd0"), size=0.17, at=[0.5, 0.88, -0.42, -0.08, 0.08])
    far += _row(landmarks.mountain("#a5b8e0"), size=0.125, at=[0.61, -0.53, -0.2, 1.0])
    layers = [
        Layer("#7f9fdc", level=0.86, rise=0.01, amplitude=0.014, wavelength=0.9, phase=0.8),
        Layer("#c5daf2", level=0.75, rise=0.0, amplitude=0.01, wavelength=0.8, phase=0.1, behind=far),
        Layer("#eaf3fc", level=0.705, rise=0.0, amplitude=0.014, wavelength=1.1, phase=0.5, holes="#c5daf2"),
        *_ground("#dfecf9", "#d2e3f6", "#c2d7f0", holes=SNOW),
    ]
    scattered = (
        Scatter(scenery.house("#b5674a", SNOW), size=112, max_count=1),
        Scatter(landmarks.igloo(), size=88, max_count=2),
        Scatter(scenery.fir("#2f7f80"), size=92, max_count=5),
        Scatter(landmarks.snowman(), size=68, max_count=3),
        Scatter(scenery.fir("#4f9a9a"), size=58, max_count=6),
        Scatter(landmarks.bush(SNOW, CORAL), size=38, max_count=4),
        Scatter(scenery.twinkle(SNOW), size=20, max_count=14),
    )
    in_sky = sky_items(
        scenery.twinkle(SNOW),
        size=0.024,
        at=[(0.7, 0.13), (0.78, 0.18), (-0.3, 0.13), (-0.6, 0.14), (0.42, 0.15)],
    )
    return Land(
        sky="#6485cc",
        layers=layers,
        in_sky=in_sky,
        scattered=scattered,
        trail="#9fdcec",
        trail_edge=SNOW,
        trail_shadow="#a5bde0",
    )


def _castle() -> Land:
    far = _row(
        scenery.house("#8a62a0", "#54397a"), size=0.075, at=[0.06, 0.52, 0.6, 0.95, -0.47, -0.39, -0.08]
    )
    layers = [
        Layer("#d4777f", level=0.87, rise=0.01, amplitude=0.012, wavelength=1.2, phase=0.5),
        Layer("#f5ad82", level=0.82, rise=0.01, amplitude=0.01, wavelength=1.0, phase=0.9),
        Layer("#8a62a0", level=0.76, rise=0.0, amplitude=0.012, wavelength=0.75, phase=0.3, behind=far),
        Layer("#62a08f", level=0.71, rise=0.0, amplitude=0.014, wavelength=1.1, phase=0.8, holes="#f7c98a"),
        *_ground("#559386", "#49847d", "#3d7373", holes="#8fc2a8"),
    ]
    scattered = (
        Scatter(scenery.castle(), size=140, max_count=1),
        Scatter(landmarks.tent(CORAL), size=80, max_count=2),
        Scatter(scenery.house("#f0c3ae", "#9a4a78"), size=72, max_count=3),
        Scatter(landmarks.tent("#8a62c0"), size=66, max_count=2),
        Scatter(scenery.tree("#e99ab0", CREAM), size=70, max_count=4),
        Scatter(landmarks.lantern(), size=50, max_count=5),
        Scatter(landmarks.bush("#2f6660", ROSE), size=38, max_count=6),
        Scatter(scenery.flower(GOLD, "#2f6660"), size=26, max_count=7),
    )
    in_sky = [
        Item(scenery.balloon(), x=-0.25, size=0.125, y=0.165),
        *sky_items(scenery.cloud("#fbd9c0"), size=0.11, at=[(0.76, 0.15)]),
    ]
    return Land(
        sky="#96548c",
        layers=layers,
        in_sky=in_sky,
        scattered=scattered,
        trail="#ecd9d0",
        trail_edge="#b596ac",
        trail_shadow="#356662",
    )


def _moon() -> Land:
    ground = "#8580b8"
    layers = [
        Layer("#262f62", level=0.86, rise=0.01, amplitude=0.014, wavelength=0.9, phase=0.3),
        Layer("#5a5a98", level=0.755, rise=-0.03, amplitude=0.012, wavelength=0.5, phase=0.6),
        Layer(
            "#9a96c8", level=0.715, rise=-0.04, amplitude=0.008, wavelength=1.3, phase=0.1, holes="#c5c2e6"
        ),
        *_ground("#8e8ac0", ground, "#7470a8", holes="#a9a6cf"),
    ]
    in_sky = [
        Item(landmarks.planet(CORAL), x=-0.2, size=0.16, y=0.175),
        Item(landmarks.planet(TEAL), x=0.66, size=0.09, y=0.17),
        *sky_items(
            scenery.small_star("#ffdf8f"),
            size=0.034,
            at=[(0.52, 0.19), (0.88, 0.15), (-0.42, 0.18), (-0.05, 0.2)],
        ),
        *sky_items(
            scenery.twinkle("#c9b5ea"),
            size=0.022,
            at=[(0.46, 0.13), (0.78, 0.2), (-0.55, 0.14), (-0.33, 0.13), (0.04, 0.23)],
        ),
    ]
    scattered = (
        Scatter(scenery.rocket(), size=132, max_count=1),
        Scatter(landmarks.saucer(), size=84, max_count=2),
        Scatter(landmarks.crater(ground), size=86, max_count=4),
        Scatter(landmarks.crystals("#6fdcd0"), size=56, max_count=4),
        Scatter(landmarks.crystals(LILAC), size=42, max_count=4),
        Scatter(landmarks.crater(ground), size=44, max_count=8),
        Scatter(scenery.small_star("#ffdf8f"), size=20, max_count=8),
    )
    return Land(
        sky="#1a2148",
        layers=layers,
        in_sky=in_sky,
        scattered=scattered,
        trail="#3d4384",
        trail_edge="#ffe9a8",
        trail_shadow="#625e98",
    )


LANDS = (_meadow, _seaside, _forest, _snow, _castle, _moon)
PLAIN = Land(
    sky="#0c0c0c",
    layers=(),
    in_sky=(),
    scattered=(),
    trail="#3a3a3a",
    trail_edge="#d0d0d0",
    trail_shadow="#0c0c0c",
)  # for high contrast
