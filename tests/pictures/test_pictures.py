"""Key screens against stored pictures. `uv run pytest tests/pictures --renew-pictures` renews them.

A failure writes what was expected, what was drawn and where they differ to dist/pictures.
"""

import cmath
import io
import math
from functools import cache
from itertools import product
from pathlib import Path

import numpy as np
import pygame
import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageFilter

from game.core.assets import ASSETS
from game.dots.geometry.reach import rings
from game.scenes.dots import art as dots_art
from game.scenes.dots.aiming import held
from game.scenes.dots.heap import tabletop
from game.scenes.table.parts.hand import Hand
from game.ui.painting import fonts, text
from tests.pictures.screens import SCREENS, pinned

pytestmark = pytest.mark.pixels

STORED = Path(__file__).parent / "stored"
DIFFERENCES = Path(__file__).parents[2] / "dist" / "pictures"

SHADE = 24  # by which a channel may lie outside what the other picture has within a pixel
STRAYS = 30  # pixels that may do so anyway


@cache
def without_prep(name):
    font, file = TTFont(ASSETS / "fonts" / name), io.BytesIO()
    if "fpgm" not in font:  # it has no hints of its own
        del font["prep"]
    font.save(file)
    return file.getvalue()


@pytest.fixture(autouse=True)
def same_hinting(monkeypatch):
    """Has every FreeType hint the letters by itself, which makes small ones a tenth wider.

    A recent one does so anyway. An older one, as in pygame for Windows, takes a `prep` table for hints.
    """

    def forget_fonts():
        for kept in (fonts._bundled_font, text.font, text.fit, text.widest):
            kept.cache_clear()

    monkeypatch.setattr(fonts, "_font_bytes", without_prep)
    forget_fonts()
    yield
    forget_fonts()


def window_picture(d):
    d.settle()
    surface = d.app.window.get_surface()
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def take(drive, name):
    show, settings = SCREENS[name]
    d = drive(reduced_motion=True, lessons_offered=("dots", "elevens"), **settings)
    show(d)
    picture = window_picture(d).reduce(2)
    return picture.convert("L").convert("RGB") if name.endswith("-grey") else picture


def outside(picture, other):
    ours, theirs = (np.asarray(one.filter(ImageFilter.GaussianBlur(1)), int) for one in (picture, other))
    padded = np.pad(theirs, ((1, 1), (1, 1), (0, 0)), "edge")
    near = np.lib.stride_tricks.sliding_window_view(padded, (3, 3), (0, 1))
    return ((ours < near.min((3, 4)) - SHADE) | (ours > near.max((3, 4)) + SHADE)).any(2)


def stored_path(name):
    return STORED / f"{name.replace('dots-', 'dots/')}.png"


def differences(picture, name):
    """Where a picture is not the stored one, allowing for letters that are placed or smoothed otherwise."""
    stored = Image.open(stored_path(name)).convert("RGB")
    return stored, outside(picture, stored) | outside(stored, picture)


@pytest.mark.parametrize("name", SCREENS)
def test_the_screen_looks_as_stored(drive, request, name):
    picture = take(drive, name)
    if request.config.getoption("--renew-pictures"):
        picture.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(stored_path(name))
    stored, wrong = differences(picture, name)
    if wrong.sum() > STRAYS:
        marked = np.where(wrong[..., None], np.uint8([255, 0, 255]), np.asarray(picture) // 3)
        DIFFERENCES.mkdir(parents=True, exist_ok=True)
        Image.fromarray(np.hstack([stored, picture, marked])).save(DIFFERENCES / f"{name}.png")
        pytest.fail(f"{wrong.sum()} pixels differ: see {DIFFERENCES / name}.png")


@pytest.mark.parametrize("high_contrast", [False, True])
def test_without_colours_the_wanted_dots_stand_out_and_the_rings_show(drive, high_contrast):
    d = drive((1366, 768), reduced_motion=True, high_contrast=high_contrast)
    pinned(d)
    grey, aim, reach = np.asarray(window_picture(d).convert("L"), int), d.carrier.aim, d.carrier.reach
    radii, pin = [ring.radius for ring in rings(aim.face, aim.pin.hole)], aim.pin.mark.at

    def contrast(points):
        shades = [grey[d.point(d.spot(point))[::-1]] for point in points]
        return max(shades) - min(shades)

    def clear_of_the_card(point):
        return aim.face.distance((point - aim.pose.centre) / aim.pose.turn) > 0.5

    dots = {True: [], False: []}
    for dot in aim.table.dots:
        off_the_rings = all(abs(abs(dot.at - pin) - radius) > 0.5 for radius in radii)
        if not dot.covers and clear_of_the_card(dot.at) and off_the_rings:
            dots[dot.letter in reach.bright].append(contrast(dot.at + step / 50 for step in range(-22, 23)))
    assert len(dots[True]) > 5 and len(dots[False]) > 5 and min(dots[True]) > 1.5 * max(dots[False])
    for radius, degrees in product(radii, range(0, 360, 20)):
        way = cmath.rect(1, math.radians(degrees))
        if clear_of_the_card(pin + way * radius) and not aim.table.near(pin + way * radius, 0.6):
            assert contrast(pin + way * (radius + step / 100) for step in range(-9, 10)) > 70


def invisible(*_arguments):
    return pygame.Surface((1, 1), pygame.SRCALPHA)


@pytest.mark.parametrize(
    ("name", "owner", "part", "stand_in"),
    [
        ("dots", dots_art, "card", invisible),
        ("dots-carried", held, "explain", lambda *_: None),
        ("dots-pinned", tabletop, "draw_reach", lambda *_: None),
        ("dots-helped", Hand, "marks", lambda *_: []),
        ("elevens-helped", Hand, "marks", lambda *_: []),
        ("settings", text, "render", invisible),
    ],
    ids=["cards", "verdicts", "rings", "helping hand in Dots", "helping hand in Elevens", "words"],
)
def test_a_part_that_is_not_drawn_is_noticed(drive, monkeypatch, name, owner, part, stand_in):
    monkeypatch.setattr(owner, part, stand_in)
    assert differences(take(drive, name), name)[1].sum() > 5 * STRAYS


@pytest.mark.parametrize("name", ["menu", "setup", "elevens-helped"])
def test_letters_that_are_placed_and_smoothed_otherwise_pass(drive, monkeypatch, name):
    render = text.render

    def otherwise(*arguments):
        picture = render(*arguments)
        blurred = pygame.transform.smoothscale(picture, (picture.width + 1, picture.height))
        blurred.scroll(0, 1)
        return blurred

    monkeypatch.setattr(text, "render", otherwise)
    assert differences(take(drive, name), name)[1].sum() <= STRAYS
