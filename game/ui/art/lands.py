"""The journey's six places, as their maps show them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.art import landmarks, scenery
from game.ui.art.paper import CORAL, CREAM, GOLD, LILAC, ROSE, SNOW, TEAL
from game.ui.art.sheets import Sheet, Thing


class Kind(NamedTuple):
    """Something that is strewn beside the trail, where there is room."""

    pieces: str
    size: float  # in layout units
    most: int


class Land(NamedTuple):
    sky: str
    sheets: Sequence[Sheet]  # their levels are shares of the picture's height
    aloft: Sequence[Thing]
    strewn: Sequence[Kind]  # the largest first
    trail: str
    verge: str
    shadow: str


def _along(pieces: str, size: float, *places: float) -> list[Thing]:
    return [Thing(pieces, x, size, size * (0.1 + 0.06 * (i % 3))) for i, x in enumerate(places)]


def _aloft(pieces: str, size: float, *places: tuple[float, float]) -> list[Thing]:
    return [Thing(pieces, x, size, y) for x, y in places]


def _ground(*colours: str, holes: str | None = None) -> list[Sheet]:
    """The near hills, one in front of another."""
    return [
        Sheet(
            colour,
            0.56 - 0.19 * i,
            0.02,
            0.028,
            1.25 - 0.15 * i,
            0.3 + 0.37 * i,
            holes=holes if i == 2 else None,
        )
        for i, colour in enumerate(colours)
    ]


def _meadow() -> Land:
    far = _along(scenery.tree("#6fb08a", "#a9d6a8"), 0.085, 0.06, 0.13, 0.5, 0.57, 0.98, -0.45, -0.38, -0.05)
    sheets = [
        Sheet("#a9dcea", 0.86, 0.01, 0.014, 0.9, 0.5),
        Sheet("#8fc79a", 0.775, 0.0, 0.016, 0.7, 0.2, behind=far),
        Sheet("#a6d47f", 0.72, 0.0, 0.016, 1.1, 0.7, holes="#d8efb0"),
        *_ground("#95c972", "#84bd68", "#70ad5e", holes="#b5dc9a"),
    ]
    aloft = [
        Thing(scenery.sun(), -0.24, 0.15, 0.17),
        *_aloft(scenery.cloud(SNOW), 0.13, (0.75, 0.15), (-0.6, 0.17)),
    ]
    strewn = (
        Kind(scenery.windmill(), 132, 1),
        Kind(landmarks.pond(), 104, 1),
        Kind(scenery.house(CREAM, CORAL), 84, 1),
        Kind(scenery.tree("#4f9a55", CORAL), 88, 5),
        Kind(landmarks.sheep(), 54, 4),
        Kind(landmarks.fence(), 56, 3),
        Kind(landmarks.bush("#5fa35a", CREAM), 42, 4),
        Kind(scenery.butterfly(), 28, 3),
        Kind(scenery.flower(SNOW, "#3f8552"), 32, 9),
        Kind(scenery.flower(ROSE, "#3f8552"), 28, 9),
    )
    return Land("#7cc4e0", sheets, aloft, strewn, "#f6e2b0", "#dcb878", "#5f9450")


def _seaside() -> Land:
    blues = ("#8fd8dc", "#6cc8d4", "#54b8cc", "#40a6c2", "#3194b6", "#2782a8")
    sheets = [
        Sheet("#ffe7c0", 0.85, 0.01, 0.012, 1.1, 0.2),
        *(
            Sheet(
                blue,
                0.77 - 0.125 * i,
                0,
                0.007 + 0.001 * i,
                0.12 + 0.02 * i,
                0.37 * i,
                True,
                "#c9eeea" if i == 4 else None,
            )
            for i, blue in enumerate(blues)
        ),
    ]
    sheets[1] = sheets[1]._replace(behind=[Thing(scenery.sun(), -0.4, 0.2, 0.07)])
    strewn = (
        Kind(scenery.lighthouse(), 132, 1),
        Kind(scenery.whale(), 100, 1),
        Kind(landmarks.island(), 92, 3),
        Kind(scenery.boat(), 70, 3),
        Kind(scenery.fish(GOLD), 34, 6),
        Kind(scenery.fish(CORAL), 28, 5),
        Kind(scenery.starlet(ROSE), 22, 4),
    )
    aloft = _aloft(scenery.cloud(SNOW), 0.13, (0.62, 0.16), (-0.12, 0.16), (0.9, 0.18))
    return Land("#ffd3a8", sheets, aloft, strewn, "#fbe9b8", "#e6c688", "#2f8fae")


def _forest() -> Land:
    far = _along(
        scenery.fir("#b5674a"),
        0.12,
        0.04,
        0.12,
        0.48,
        0.56,
        0.7,
        0.86,
        0.94,
        -0.5,
        -0.42,
        -0.26,
        -0.13,
        -0.05,
    )
    sheets = [
        Sheet("#f9d49a", 0.86, 0.01, 0.014, 0.9, 0.1),
        Sheet("#cf8452", 0.765, 0.0, 0.014, 0.8, 0.6, behind=far),
        Sheet("#e0a558", 0.715, 0.0, 0.014, 1.1, 0.2, holes="#f7d48f"),
        *_ground("#d6974f", "#c8854a", "#b57243", holes="#e8b878"),
    ]
    strewn = (
        Kind(scenery.tree("#c9452f", GOLD), 124, 2),
        Kind(scenery.house("#f3d5ae", "#6b4430"), 84, 1),
        Kind(scenery.fir("#2c6a5f"), 98, 5),
        Kind(scenery.tree("#f7c552", "#c9552f"), 84, 5),
        Kind(scenery.fir("#3f7f5a"), 64, 5),
        Kind(landmarks.hedgehog(), 46, 3),
        Kind(scenery.mushroom(), 32, 8),
        Kind(scenery.oak_leaf("#8f4430"), 26, 8),
    )
    aloft = _aloft(scenery.cloud("#fff0d6"), 0.09, (0.63, 0.135), (-0.34, 0.135))
    return Land("#f3b878", sheets, aloft, strewn, "#fbe8c4", "#8f5a3a", "#9a6238")


def _snow() -> Land:
    far = _along(landmarks.mountain("#8a9fd0"), 0.17, 0.5, 0.88, -0.42, -0.08, 0.08)
    far += _along(landmarks.mountain("#a5b8e0"), 0.125, 0.61, -0.53, -0.2, 1.0)
    sheets = [
        Sheet("#7f9fdc", 0.86, 0.01, 0.014, 0.9, 0.8),
        Sheet("#c5daf2", 0.75, 0.0, 0.01, 0.8, 0.1, behind=far),
        Sheet("#eaf3fc", 0.705, 0.0, 0.014, 1.1, 0.5, holes="#c5daf2"),
        *_ground("#dfecf9", "#d2e3f6", "#c2d7f0", holes=SNOW),
    ]
    strewn = (
        Kind(scenery.house("#b5674a", SNOW), 112, 1),
        Kind(landmarks.igloo(), 88, 2),
        Kind(scenery.fir("#2f7f80"), 92, 5),
        Kind(landmarks.snowman(), 68, 3),
        Kind(scenery.fir("#4f9a9a"), 58, 6),
        Kind(landmarks.bush(SNOW, CORAL), 38, 4),
        Kind(scenery.twinkle(SNOW), 20, 14),
    )
    aloft = _aloft(
        scenery.twinkle(SNOW), 0.024, (0.7, 0.13), (0.78, 0.18), (-0.3, 0.13), (-0.6, 0.14), (0.42, 0.15)
    )
    return Land("#6485cc", sheets, aloft, strewn, "#9fdcec", SNOW, "#a5bde0")


def _castle() -> Land:
    far = _along(scenery.house("#8a62a0", "#54397a"), 0.075, 0.06, 0.52, 0.6, 0.95, -0.47, -0.39, -0.08)
    sheets = [
        Sheet("#d4777f", 0.87, 0.01, 0.012, 1.2, 0.5),
        Sheet("#f5ad82", 0.82, 0.01, 0.01, 1.0, 0.9),
        Sheet("#8a62a0", 0.76, 0.0, 0.012, 0.75, 0.3, behind=far),
        Sheet("#62a08f", 0.71, 0.0, 0.014, 1.1, 0.8, holes="#f7c98a"),
        *_ground("#559386", "#49847d", "#3d7373", holes="#8fc2a8"),
    ]
    strewn = (
        Kind(scenery.castle(), 140, 1),
        Kind(landmarks.tent(CORAL), 80, 2),
        Kind(scenery.house("#f0c3ae", "#9a4a78"), 72, 3),
        Kind(landmarks.tent("#8a62c0"), 66, 2),
        Kind(scenery.tree("#e99ab0", CREAM), 70, 4),
        Kind(landmarks.lantern(), 50, 5),
        Kind(landmarks.bush("#2f6660", ROSE), 38, 6),
        Kind(scenery.flower(GOLD, "#2f6660"), 26, 7),
    )
    aloft = [
        Thing(scenery.balloon(), -0.25, 0.125, 0.165),
        *_aloft(scenery.cloud("#fbd9c0"), 0.11, (0.76, 0.15)),
    ]
    return Land("#96548c", sheets, aloft, strewn, "#ecd9d0", "#b596ac", "#356662")


def _moon() -> Land:
    ground = "#8580b8"
    sheets = [
        Sheet("#262f62", 0.86, 0.01, 0.014, 0.9, 0.3),
        Sheet("#5a5a98", 0.755, -0.03, 0.012, 0.5, 0.6),
        Sheet("#9a96c8", 0.715, -0.04, 0.008, 1.3, 0.1, holes="#c5c2e6"),
        *_ground("#8e8ac0", ground, "#7470a8", holes="#a9a6cf"),
    ]
    aloft = [
        Thing(landmarks.planet(CORAL), -0.2, 0.16, 0.175),
        Thing(landmarks.planet(TEAL), 0.66, 0.09, 0.17),
        *_aloft(scenery.starlet("#ffdf8f"), 0.034, (0.52, 0.19), (0.88, 0.15), (-0.42, 0.18), (-0.05, 0.2)),
        *_aloft(
            scenery.twinkle("#c9b5ea"),
            0.022,
            (0.46, 0.13),
            (0.78, 0.2),
            (-0.55, 0.14),
            (-0.33, 0.13),
            (0.04, 0.23),
        ),
    ]
    strewn = (
        Kind(scenery.rocket(), 132, 1),
        Kind(landmarks.saucer(), 84, 2),
        Kind(landmarks.crater(ground), 86, 4),
        Kind(landmarks.crystals("#6fdcd0"), 56, 4),
        Kind(landmarks.crystals(LILAC), 42, 4),
        Kind(landmarks.crater(ground), 44, 8),
        Kind(scenery.starlet("#ffdf8f"), 20, 8),
    )
    return Land("#1a2148", sheets, aloft, strewn, "#3d4384", "#ffe9a8", "#625e98")


LANDS = (_meadow, _seaside, _forest, _snow, _castle, _moon)
PLAIN = Land("#0c0c0c", (), (), (), "#3a3a3a", "#d0d0d0", "#0c0c0c")  # for high contrast
