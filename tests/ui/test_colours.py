"""The colours, as people with the three common kinds of colour blindness see them."""

import cmath
import math
from itertools import combinations

import numpy as np
import pytest
import shapely

from game.core.palette import COLOURS, ink_on, mix, shape
from game.dots.faces import HOLE_RADIUS
from game.ui.theme import CONTRAST, TABLE_COLOURS, on_table

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "usual": np.eye(3),
    "protanopia": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deuteranopia": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.01182, 0.04294, 0.968881],
    ],
    "tritanopia": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.3039],
    ],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def xyz(colour, vision="usual"):
    rgb = np.array(list(bytes.fromhex(colour[1:7]))) / 255
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    return TO_XYZ @ np.clip(np.array(VISIONS[vision]) @ linear, 0, 1)


def lab(colour, vision):
    share = xyz(colour, vision) / TO_XYZ.sum(axis=1)
    x, y, z = np.where(share > 0.008856, np.cbrt(share), 7.787 * share + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def contrast(first, second):
    dark, light = sorted(xyz(colour)[1] for colour in (first, second))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("vision", VISIONS)
def test_any_two_colours_stay_apart(vision):
    for first, second in combinations(COLOURS, 2):
        assert np.linalg.norm(lab(COLOURS[first], vision) - lab(COLOURS[second], vision)) >= 20, (
            first,
            second,
        )


@pytest.mark.parametrize("colour", COLOURS)
def test_a_shape_stands_out_in_greyscale(colour):
    assert contrast(COLOURS[colour], ink_on(colour)) >= 4


@pytest.mark.parametrize(
    ("theme", "least"),
    [*((on_table(table), 4.5) for table in TABLE_COLOURS), (CONTRAST, 7)],
)
def test_text_is_readable(theme, least):
    pairs = [
        (ink, paper) for ink in (theme.ink, theme.soft) for paper in (theme.paper, theme.well, theme.button)
    ]
    pairs += [
        (theme.on_accent, theme.accent),
        (theme.ink, theme.glow),
        ("#ffffff", theme.bad),
        (theme.light, theme.tray),
        (theme.light, theme.table),
        (theme.accent, theme.paper),
        (mix(theme.light, theme.tray, 0.25), theme.tray),  # the empty places of Elevens
    ]
    assert min(contrast(*pair) for pair in pairs) >= least


def polygon(colour, fat, degrees=0):
    points = [point * cmath.rect(1, math.radians(degrees)) for point in shape(colour, fat=fat)]
    return shapely.Polygon([(point.real, point.imag) for point in points])


@pytest.mark.parametrize("fat", [False, True])
def test_no_rotation_makes_two_shapes_alike(fat):
    for first, second in combinations(COLOURS, 2):
        still = polygon(first, fat)
        assert min(still.hausdorff_distance(polygon(second, fat, angle)) for angle in range(0, 360, 5)) > 0.07


@pytest.mark.parametrize("colour", COLOURS)
def test_a_rim_goes_all_round_its_hole_and_stays_in_its_cell(colour):
    rim = polygon(colour, True)
    assert rim.exterior.distance(shapely.Point(0, 0)) > HOLE_RADIUS + 0.02
    assert max(map(abs, rim.bounds)) <= 0.5
