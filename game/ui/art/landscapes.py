"""The landscapes of the tables, and of those places of the journey that are no table."""

from typing import NamedTuple

from game.ui.art import landmarks, scenery
from game.ui.art.layers import Item, Layer, sky_items
from game.ui.art.paper import CORAL, CREAM, GOLD, LILAC, ROSE, SNOW, TEAL


class Landscape(NamedTuple):
    sky: str
    layers: list[Layer]
    in_sky: list[Item]


def _row(pieces: str, size: float, at: list[float], sunk: float = 0.012) -> list[Item]:
    """Return one item at each x, sunk to three depths in turn so that the row looks uneven."""
    return [Item(pieces, x=x, size=size, y=sunk + 0.006 * (i % 3) * size / 0.15) for i, x in enumerate(at)]


def meadow() -> Landscape:
    far = [
        *_row(scenery.tree("#6fb08a", "#a9d6a8"), size=0.1, at=[0.36, 0.43, -0.42, -0.49]),
        Item(scenery.windmill(), x=-0.2, size=0.22, y=0.012),
    ]
    near = [
        *_row(scenery.tree("#8cc463", CORAL), size=0.24, at=[0.1, -0.03]),
        Item(scenery.house(CREAM, CORAL), x=0.29, size=0.12, y=0.016),
    ]
    flowers = _row(scenery.flower(SNOW), size=0.075, at=[0.05, 0.22, 0.48, -0.11, -0.34, -0.55], sunk=0.035)
    flowers += _row(scenery.flower(ROSE), size=0.06, at=[0.13, 0.33, 0.57, -0.04, -0.22, -0.46], sunk=0.045)
    layers = [
        Layer("#2c6c88", level=0.56, rise=0.12, amplitude=0.016, wavelength=1.1, phase=0.1),
        Layer("#468fa2", level=0.36, rise=0.14, amplitude=0.016, wavelength=0.9, phase=0.6),
        Layer("#86bd8f", level=0.22, rise=0.13, amplitude=0.024, wavelength=0.8, phase=0.3, behind=far),
        Layer(
            "#5fa463",
            level=0.14,
            rise=0.1,
            amplitude=0.02,
            wavelength=1.05,
            phase=0.85,
            holes="#b5dc9a",
            behind=near,
        ),
        Layer(
            "#33744c", level=0.065, rise=0.06, amplitude=0.014, wavelength=0.7, phase=0.2, in_front=flowers
        ),
    ]
    in_sky = [
        Item(scenery.sun(), x=-0.14, size=0.17, y=0.2),
        *sky_items(scenery.cloud("#dff0f0"), size=0.17, at=[(0.13, 0.15), (-0.06, 0.25)]),
    ]
    return Landscape(
        "#246080",
        layers,
        in_sky + sky_items(scenery.cloud("#8fc2cf"), size=0.11, at=[(0.27, 0.25), (0.04, 0.37)]),
    )


def sea() -> Landscape:
    fishes = _row(scenery.fish(GOLD), size=0.05, at=[0.12, 0.19, 0.52, -0.16, -0.42, -0.49], sunk=0.06)
    layers = [
        Layer("#2a5f8f", level=0.55, rise=0.1, amplitude=0.014, wavelength=1.2, phase=0.4),
        Layer("#457fa8", level=0.37, rise=0.1, amplitude=0.014, wavelength=0.9, phase=0.0),
        Layer(
            "#8fd0d6",
            level=0.255,
            rise=0.05,
            amplitude=0.009,
            wavelength=0.13,
            phase=0.2,
            crested=True,
            behind=[Item(scenery.lighthouse(), x=-0.16, size=0.3, y=0.024)],
        ),
        Layer(
            "#4fb0c0",
            level=0.195,
            rise=0.05,
            amplitude=0.012,
            wavelength=0.17,
            phase=0.6,
            crested=True,
            holes="#c9eeea",
            in_front=[Item(scenery.boat(), x=0.17, size=0.22, y=0.016)],
        ),
        Layer(
            "#2a8aab",
            level=0.125,
            rise=0.045,
            amplitude=0.014,
            wavelength=0.21,
            phase=0.1,
            crested=True,
            holes="#8fd0d6",
            behind=[Item(scenery.whale(), x=-0.36, size=0.16, y=0.012)],
        ),
        Layer(
            "#1c6088",
            level=0.058,
            rise=0.04,
            amplitude=0.011,
            wavelength=0.25,
            phase=0.5,
            crested=True,
            in_front=fishes,
        ),
    ]
    in_sky = sky_items(scenery.cloud("#e2eef7"), size=0.17, at=[(0.12, 0.2), (-0.13, 0.13)])
    return Landscape(
        "#22507f",
        layers,
        in_sky + sky_items(scenery.cloud("#86aed0"), size=0.11, at=[(0.26, 0.1), (0.03, 0.4), (-0.04, 0.26)]),
    )


def dusk() -> Landscape:
    village = _row(scenery.house("#c9a3c9", "#54397a"), size=0.115, at=[0.08, 0.3, -0.2])
    village += _row(scenery.house("#f0c3ae", "#9a4a78"), size=0.14, at=[0.19, -0.08])
    layers = [
        Layer("#56397a", level=0.55, rise=0.11, amplitude=0.016, wavelength=1.1, phase=0.7),
        Layer("#8a4a84", level=0.38, rise=0.12, amplitude=0.016, wavelength=0.9, phase=0.2),
        Layer("#d4777f", level=0.28, rise=0.11, amplitude=0.012, wavelength=1.2, phase=0.5),
        Layer("#f5ad82", level=0.215, rise=0.09, amplitude=0.01, wavelength=1.0, phase=0.9),
        Layer(
            "#65478c",
            level=0.135,
            rise=0.1,
            amplitude=0.02,
            wavelength=0.75,
            phase=0.3,
            holes="#f7c98a",
            behind=village,
        ),
        Layer(
            "#35285c",
            level=0.06,
            rise=0.06,
            amplitude=0.014,
            wavelength=1.0,
            phase=0.8,
            behind=_row(scenery.fir("#35285c"), size=0.14, at=[-0.31, -0.4, 0.42, 0.5]),
        ),
    ]
    in_sky = [
        Item(scenery.moon(), x=0.15, size=0.19, y=0.16),
        Item(scenery.balloon(), x=-0.14, size=0.18, y=0.34),
    ]
    in_sky += sky_items(
        scenery.small_star("#ffdf8f"),
        size=0.04,
        at=[(0.29, 0.08), (0.06, 0.36), (-0.08, 0.09), (-0.27, 0.16), (0.22, 0.44)],
    )
    in_sky += sky_items(
        scenery.twinkle("#c9b5ea"),
        size=0.024,
        at=[
            (0.04, 0.05),
            (0.3, 0.27),
            (0.15, 0.32),
            (-0.19, 0.05),
            (-0.04, 0.21),
            (-0.29, 0.4),
            (-0.05, 0.5),
        ],
    )
    return Landscape("#3d2f68", layers, in_sky)


def forest() -> Landscape:
    far = _row(
        scenery.fir("#a85a42"),
        size=0.14,
        at=[0.03, 0.2, 0.28, 0.37, 0.52, 0.6, -0.04, -0.21, -0.3, -0.45, -0.53],
    )
    near = _row(scenery.tree("#f2b04a", "#c9552f"), size=0.18, at=[0.23, -0.23, 0.43]) + _row(
        scenery.fir("#2c6a5f"), size=0.29, at=[0.09, -0.08]
    )
    floor = _row(scenery.sprig("#c9a04a"), size=0.08, at=[0.04, 0.27, 0.56, -0.1, -0.33, -0.62], sunk=0.025)
    floor += _row(scenery.mushroom(), size=0.065, at=[0.13, -0.2, -0.48], sunk=0.03)
    layers = [
        Layer("#9a4f3e", level=0.56, rise=0.11, amplitude=0.016, wavelength=1.0, phase=0.35),
        Layer("#c9784a", level=0.36, rise=0.13, amplitude=0.016, wavelength=1.15, phase=0.8),
        Layer("#eaa862", level=0.27, rise=0.12, amplitude=0.012, wavelength=0.9, phase=0.1),
        Layer("#9a4f3a", level=0.18, rise=0.11, amplitude=0.016, wavelength=0.8, phase=0.55, behind=far),
        Layer(
            "#70402f",
            level=0.12,
            rise=0.08,
            amplitude=0.014,
            wavelength=1.1,
            phase=0.15,
            holes="#d9955a",
            behind=near,
        ),
        Layer("#472b26", level=0.055, rise=0.05, amplitude=0.012, wavelength=0.7, phase=0.7, in_front=floor),
    ]
    in_sky = sky_items(scenery.cloud("#f3cfa6"), size=0.17, at=[(0.14, 0.14), (-0.1, 0.24)])
    return Landscape(
        "#80403a",
        layers,
        in_sky + sky_items(scenery.cloud("#c98466"), size=0.11, at=[(0.05, 0.3), (-0.25, 0.11)]),
    )


def snow() -> Landscape:
    far = _row(landmarks.mountain("#8a9fd0"), size=0.22, at=[0.05, 0.36, 0.55, -0.3, -0.52], sunk=0.03)
    near = [
        *_row(scenery.fir("#2f7f80"), size=0.2, at=[0.08, -0.05, -0.42]),
        Item(landmarks.igloo(), x=0.27, size=0.16, y=0.036),
        Item(landmarks.snowman(), x=-0.2, size=0.16, y=0.016),
    ]
    layers = [
        Layer("#4564ac", level=0.52, rise=0.11, amplitude=0.016, wavelength=1.0, phase=0.8),
        Layer("#6485cc", level=0.35, rise=0.12, amplitude=0.014, wavelength=0.9, phase=0.3),
        Layer("#c5daf2", level=0.21, rise=0.11, amplitude=0.016, wavelength=0.8, phase=0.1, behind=far),
        Layer(
            "#9db8e2",
            level=0.13,
            rise=0.09,
            amplitude=0.016,
            wavelength=1.1,
            phase=0.5,
            holes=SNOW,
            in_front=near,
        ),
        Layer("#6886bd", level=0.06, rise=0.06, amplitude=0.012, wavelength=0.7, phase=0.2),
    ]
    flakes = [(0.05, 0.1), (0.16, 0.3), (0.28, 0.12), (-0.07, 0.24), (-0.18, 0.08), (-0.29, 0.33)]
    return Landscape("#39559c", layers, sky_items(scenery.twinkle(SNOW), size=0.04, at=flakes))


def castle() -> Landscape:
    far = _row(scenery.house("#8a62a0", "#54397a"), size=0.1, at=[0.36, 0.46, -0.45])
    near = [
        Item(scenery.castle(), x=-0.22, size=0.3, y=0.026),
        Item(landmarks.tent(CORAL), x=0.24, size=0.15, y=0.024),
        Item(scenery.tree("#e99ab0", CREAM), x=0.08, size=0.2, y=0.016),
    ]
    layers = [
        Layer("#874880", level=0.53, rise=0.11, amplitude=0.014, wavelength=1.2, phase=0.5),
        Layer("#d4777f", level=0.35, rise=0.12, amplitude=0.014, wavelength=1.0, phase=0.9),
        Layer("#f5ad82", level=0.27, rise=0.11, amplitude=0.012, wavelength=0.9, phase=0.2),
        Layer("#8a62a0", level=0.2, rise=0.1, amplitude=0.012, wavelength=0.75, phase=0.3, behind=far),
        Layer(
            "#62a08f",
            level=0.13,
            rise=0.08,
            amplitude=0.014,
            wavelength=1.1,
            phase=0.8,
            holes="#f7c98a",
            behind=near,
        ),
        Layer("#3d7373", level=0.06, rise=0.06, amplitude=0.012, wavelength=0.7, phase=0.4),
    ]
    in_sky = [
        Item(scenery.balloon(), x=0.2, size=0.16, y=0.2),
        *sky_items(scenery.cloud("#fbd9c0"), size=0.13, at=[(0.06, 0.12), (-0.08, 0.18)]),
    ]
    return Landscape("#713c72", layers, in_sky)


def moon() -> Landscape:
    near = [
        Item(scenery.rocket(), x=-0.2, size=0.26, y=0.02),
        Item(landmarks.crystals("#6fdcd0"), x=0.1, size=0.13, y=0.02),
        Item(landmarks.crystals(LILAC), x=-0.44, size=0.09, y=0.02),
    ]
    craters = _row(landmarks.crater("#7470a8"), size=0.11, at=[0.28, 0.55, -0.08, -0.6], sunk=0.08)
    layers = [
        Layer("#262f62", level=0.45, rise=0.1, amplitude=0.014, wavelength=0.9, phase=0.3),
        Layer("#5a5a98", level=0.22, rise=0.08, amplitude=0.018, wavelength=0.5, phase=0.6),
        Layer(
            "#9a96c8",
            level=0.14,
            rise=0.06,
            amplitude=0.01,
            wavelength=1.3,
            phase=0.1,
            holes="#c5c2e6",
            behind=near,
        ),
        Layer("#7470a8", level=0.085, rise=0.05, amplitude=0.01, wavelength=0.8, phase=0.7, in_front=craters),
    ]
    stars = [(0.04, 0.36), (0.3, 0.08), (-0.06, 0.1), (-0.29, 0.3), (0.07, 0.06)]
    in_sky = [
        Item(landmarks.planet(CORAL), x=0.18, size=0.2, y=0.22),
        Item(landmarks.planet(TEAL), x=-0.12, size=0.1, y=0.2),
        *sky_items(scenery.small_star("#ffdf8f"), size=0.04, at=stars),
    ]
    return Landscape("#1a2148", layers, in_sky)
