"""The four places, as the menus show them."""

from typing import NamedTuple

from game.ui.art import scenery
from game.ui.art.paper import CORAL, CREAM, GOLD, ROSE, SNOW
from game.ui.art.sheets import Sheet, Thing


class Landscape(NamedTuple):
    sky: str
    sheets: list[Sheet]
    aloft: list[Thing]


def _row(pieces: str, size: float, *places: float, sunk: float = 0.012) -> list[Thing]:
    """The same thing several times, which is painted once."""
    return [Thing(pieces, x, size, sunk + 0.006 * (i % 3) * size / 0.15) for i, x in enumerate(places)]


def _scattered(pieces: str, size: float, *places: tuple[float, float]) -> list[Thing]:
    return [Thing(pieces, x, size, y) for x, y in places]


def meadow() -> Landscape:
    far = [
        *_row(scenery.tree("#6fb08a", "#a9d6a8"), 0.1, 0.36, 0.43, -0.42, -0.49),
        Thing(scenery.windmill(), -0.2, 0.22, 0.012),
    ]
    near = [
        *_row(scenery.tree("#8cc463", CORAL), 0.24, 0.1, -0.03),
        Thing(scenery.house(CREAM, CORAL), 0.29, 0.12, 0.016),
    ]
    flowers = _row(scenery.flower(SNOW), 0.075, 0.05, 0.22, 0.48, -0.11, -0.34, -0.55, sunk=0.035)
    flowers += _row(scenery.flower(ROSE), 0.06, 0.13, 0.33, 0.57, -0.04, -0.22, -0.46, sunk=0.045)
    sheets = [
        Sheet("#2c6c88", 0.56, 0.12, 0.016, 1.1, 0.1),
        Sheet("#468fa2", 0.36, 0.14, 0.016, 0.9, 0.6),
        Sheet("#86bd8f", 0.22, 0.13, 0.024, 0.8, 0.3, behind=far),
        Sheet("#5fa463", 0.14, 0.1, 0.02, 1.05, 0.85, holes="#b5dc9a", behind=near),
        Sheet("#33744c", 0.065, 0.06, 0.014, 0.7, 0.2, upon=flowers),
    ]
    aloft = [
        Thing(scenery.sun(), -0.14, 0.17, 0.2),
        *_scattered(scenery.cloud("#dff0f0"), 0.17, (0.13, 0.15), (-0.06, 0.25)),
    ]
    return Landscape(
        "#246080", sheets, aloft + _scattered(scenery.cloud("#8fc2cf"), 0.11, (0.27, 0.25), (0.04, 0.37))
    )


def sea() -> Landscape:
    fishes = _row(scenery.fish(GOLD), 0.05, 0.12, 0.19, 0.52, -0.16, -0.42, -0.49, sunk=0.06)
    sheets = [
        Sheet("#2a5f8f", 0.55, 0.1, 0.014, 1.2, 0.4),
        Sheet("#457fa8", 0.37, 0.1, 0.014, 0.9, 0.0),
        Sheet(
            "#8fd0d6",
            0.255,
            0.05,
            0.009,
            0.13,
            0.2,
            True,
            behind=[Thing(scenery.lighthouse(), -0.16, 0.3, 0.024)],
        ),
        Sheet(
            "#4fb0c0",
            0.195,
            0.05,
            0.012,
            0.17,
            0.6,
            True,
            "#c9eeea",
            upon=[Thing(scenery.boat(), 0.17, 0.22, 0.016)],
        ),
        Sheet(
            "#2a8aab",
            0.125,
            0.045,
            0.014,
            0.21,
            0.1,
            True,
            "#8fd0d6",
            [Thing(scenery.whale(), -0.36, 0.16, 0.012)],
        ),
        Sheet("#1c6088", 0.058, 0.04, 0.011, 0.25, 0.5, True, upon=fishes),
    ]
    aloft = _scattered(scenery.cloud("#e2eef7"), 0.17, (0.12, 0.2), (-0.13, 0.13))
    return Landscape(
        "#22507f",
        sheets,
        aloft + _scattered(scenery.cloud("#86aed0"), 0.11, (0.26, 0.1), (0.03, 0.4), (-0.04, 0.26)),
    )


def dusk() -> Landscape:
    village = _row(scenery.house("#c9a3c9", "#54397a"), 0.115, 0.08, 0.3, -0.2)
    village += _row(scenery.house("#f0c3ae", "#9a4a78"), 0.14, 0.19, -0.08)
    sheets = [
        Sheet("#56397a", 0.55, 0.11, 0.016, 1.1, 0.7),
        Sheet("#8a4a84", 0.38, 0.12, 0.016, 0.9, 0.2),
        Sheet("#d4777f", 0.28, 0.11, 0.012, 1.2, 0.5),
        Sheet("#f5ad82", 0.215, 0.09, 0.01, 1.0, 0.9),
        Sheet("#65478c", 0.135, 0.1, 0.02, 0.75, 0.3, holes="#f7c98a", behind=village),
        Sheet(
            "#35285c",
            0.06,
            0.06,
            0.014,
            1.0,
            0.8,
            behind=_row(scenery.fir("#35285c"), 0.14, -0.31, -0.4, 0.42, 0.5),
        ),
    ]
    aloft = [Thing(scenery.moon(), 0.15, 0.19, 0.16), Thing(scenery.balloon(), -0.14, 0.18, 0.34)]
    aloft += _scattered(
        scenery.starlet("#ffdf8f"),
        0.04,
        (0.29, 0.08),
        (0.06, 0.36),
        (-0.08, 0.09),
        (-0.27, 0.16),
        (0.22, 0.44),
    )
    aloft += _scattered(
        scenery.twinkle("#c9b5ea"),
        0.024,
        (0.04, 0.05),
        (0.3, 0.27),
        (0.15, 0.32),
        (-0.19, 0.05),
        (-0.04, 0.21),
        (-0.29, 0.4),
        (-0.05, 0.5),
    )
    return Landscape("#3d2f68", sheets, aloft)


def forest() -> Landscape:
    far = _row(
        scenery.fir("#a85a42"), 0.14, 0.03, 0.2, 0.28, 0.37, 0.52, 0.6, -0.04, -0.21, -0.3, -0.45, -0.53
    )
    near = _row(scenery.tree("#f2b04a", "#c9552f"), 0.18, 0.23, -0.23, 0.43) + _row(
        scenery.fir("#2c6a5f"), 0.29, 0.09, -0.08
    )
    floor = _row(scenery.sprig("#c9a04a"), 0.08, 0.04, 0.27, 0.56, -0.1, -0.33, -0.62, sunk=0.025)
    floor += _row(scenery.mushroom(), 0.065, 0.13, -0.2, -0.48, sunk=0.03)
    sheets = [
        Sheet("#9a4f3e", 0.56, 0.11, 0.016, 1.0, 0.35),
        Sheet("#c9784a", 0.36, 0.13, 0.016, 1.15, 0.8),
        Sheet("#eaa862", 0.27, 0.12, 0.012, 0.9, 0.1),
        Sheet("#9a4f3a", 0.18, 0.11, 0.016, 0.8, 0.55, behind=far),
        Sheet("#70402f", 0.12, 0.08, 0.014, 1.1, 0.15, holes="#d9955a", behind=near),
        Sheet("#472b26", 0.055, 0.05, 0.012, 0.7, 0.7, upon=floor),
    ]
    aloft = _scattered(scenery.cloud("#f3cfa6"), 0.17, (0.14, 0.14), (-0.1, 0.24))
    return Landscape(
        "#80403a", sheets, aloft + _scattered(scenery.cloud("#c98466"), 0.11, (0.05, 0.3), (-0.25, 0.11))
    )
