"""The illustrations are distinct, are not cut off, and keep cards and text readable."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from game.core.avatars import AVATARS, EARNED_AVATARS, GUEST, avatar_name
from game.core.palette import COLOURS, WHITE
from game.core.robots import BY_ID
from game.match.badges import BADGES
from game.storage.settings import TABLES
from game.ui.art import props, signs
from game.ui.art.backdrops import TABLE_COLOURS, backdrop
from game.ui.art.backs import BACKS, CONTRAST_BACK, EARNED_BACKS, back, design_name
from game.ui.art.badges import badge
from game.ui.art.lettering import title
from game.ui.art.portraits import Mood, colour_of, portrait
from tests.ui.test_colours import contrast, lab

ALL_AVATARS = (*AVATARS, *EARNED_AVATARS, *BY_ID, GUEST)
DESIGNS = (*BACKS, *EARNED_BACKS)
WINDOWS = [(1024, 600), (1920, 1080), (2560, 720), (720, 1280)]
TEXT = "#fff6e6"
SQUARE_PICTURES = [
    *(props.chair, props.crown, props.trophy, props.rosette, props.sunburst),
    *(props.star, props.empty_star, props.pip, props.empty_pip),
    *(signs.read_aloud, signs.quiet, signs.learn, signs.journey),
    *(signs.puzzles, signs.workshop, signs.scores, signs.open_game),
]


@pytest.fixture(autouse=True, scope="module")
def window():
    pygame.display.init()
    pygame.display.set_mode((8, 8))
    yield
    pygame.display.quit()


def distance(first, second):
    return np.linalg.norm(lab(first, "usual") - lab(second, "usual"))


def pixels(picture):
    """Return the RGB values of the picture on a grey background."""
    ground = pygame.Surface(picture.size)
    ground.fill("grey50")
    ground.blit(picture)
    return pygame.surfarray.array3d(ground).astype(int)


def difference(first, second):
    """Return the share of pixels that clearly differ."""
    return (abs(first - second).max(axis=2) > 40).mean()


def least_difference(pictures):
    return min(difference(*pair) for pair in combinations(map(pixels, pictures), 2))


def cut_off(picture):
    alpha = pygame.surfarray.array_alpha(picture)
    return max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) > 200


def colours_in(picture):
    return [f"#{value & 0xFFFFFF:06x}" for value in np.unique(pygame.surfarray.array2d(picture))]


def test_every_avatar_has_its_own_name_colour_and_picture():
    assert (len(AVATARS), len(EARNED_AVATARS)) == (16, 6)
    assert len({avatar_name(avatar) for avatar in ALL_AVATARS}) == len(ALL_AVATARS)
    assert len({colour_of(avatar) for avatar in ALL_AVATARS}) == len(ALL_AVATARS)
    assert least_difference(portrait(avatar, Mood.CALM, 48) for avatar in ALL_AVATARS) > 0.2


@pytest.mark.parametrize("avatar", ALL_AVATARS)
def test_moods_differ_when_small_and_none_is_cut_off(avatar):
    assert least_difference(portrait(avatar, mood, 48) for mood in Mood) > 0.05
    assert [mood for mood in Mood if cut_off(portrait(avatar, mood, 200))] == []


def test_an_unknown_avatar_or_back_gets_the_default():
    assert (avatar_name("yeti"), colour_of("yeti")) == (avatar_name(GUEST), colour_of(GUEST))
    assert difference(*(pixels(portrait(avatar, Mood.CALM, 48)) for avatar in ("yeti", GUEST))) == 0
    assert difference(*(pixels(back(design, 40)) for design in ("tartan", CONTRAST_BACK))) == 0


def test_no_avatar_has_a_cards_colour():
    pairs = [(avatar, card) for avatar in ALL_AVATARS for card in COLOURS.values()]
    assert [(avatar, card) for avatar, card in pairs if distance(colour_of(avatar), card) < 25] == []


def test_the_robots_colours_are_far_apart():
    assert [pair for pair in combinations(BY_ID, 2) if distance(*map(colour_of, pair)) < 25] == []


@pytest.mark.parametrize("table", TABLE_COLOURS)
@pytest.mark.parametrize(("width", "height"), WINDOWS)
def test_a_table_has_calm_ground_under_a_landscape_that_is_darker_than_the_cards(table, width, height):
    picture = backdrop(table, width, height, False)
    ground = picture.subsurface(0, 0.28 * height, width, 0.54 * height)
    assert min(contrast(TEXT, colour) for colour in colours_in(ground)) >= 4.5
    landscape = picture.subsurface(0, 0, width, 0.27 * min(height, 0.8 * width))
    assert len(colours_in(landscape)) > 10 * len(colours_in(ground)) and pixels(landscape).max() < 225


@pytest.mark.parametrize("table", TABLE_COLOURS)
@pytest.mark.parametrize(("width", "height"), WINDOWS)
def test_a_landscape_leaves_room_for_a_title(table, width, height):
    middle = backdrop(table, width, height, True).subsurface(0.3 * width, 0, 0.4 * width, 0.45 * height)
    assert min(contrast(TEXT, colour) for colour in colours_in(middle)) >= 4.5


@pytest.mark.parametrize("scenic", [False, True])
@pytest.mark.parametrize("size", [(1, 1), (160, 100), (333, 777), (3840, 2160)])
def test_a_backdrop_covers_any_window(size, scenic):
    for table in TABLE_COLOURS:
        picture = backdrop(table, *size, scenic)
        assert (picture.size, picture.get_masks()[3]) == (size, 0)
        assert pygame.surfarray.pixels2d(picture).all()


@pytest.mark.parametrize("table", TABLE_COLOURS)
def test_a_tables_colours_have_enough_contrast(table):
    base, tray, lane, accent = TABLE_COLOURS[table]
    assert contrast(TEXT, tray) > contrast(TEXT, base) > contrast(TEXT, lane) >= 4.5
    assert contrast(accent, WHITE) >= 4.5
    assert distance(accent, base) >= 40


def test_every_table_has_a_back_and_backs_differ_when_small():
    assert set(TABLES) < set(BACKS)
    assert len(EARNED_BACKS) == 6
    assert len({design_name(design) for design in DESIGNS}) == len(DESIGNS)
    assert least_difference(back(design, 40) for design in DESIGNS) > 0.15


@pytest.mark.parametrize("aspect", [0.6, 0.7, 1.0])
@pytest.mark.parametrize("design", DESIGNS)
def test_a_backs_picture_stays_inside_its_white_border(design, aspect):
    picture = back(design, 200, aspect)
    card = picture.get_bounding_rect(250)
    assert (card.size, card.center) == ((200 * aspect, 200), picture.get_rect().center)
    seen = pixels(picture.subsurface(card))
    assert min(seen[[2, -3], 20:-20].min(), seen[20:-20, [2, -3]].min()) > 240


def test_props_are_square_distinct_and_not_cut_off():
    assert {paint(57).size for paint in SQUARE_PICTURES} == {(57, 57)}
    assert [paint.__name__ for paint in SQUARE_PICTURES if cut_off(paint(200))] == []
    assert least_difference(paint(48) for paint in SQUARE_PICTURES) > 0.08


def test_badges_differ_are_not_cut_off_and_are_grey_until_earned():
    def paint(name, size, earned=True):
        return badge(name, name.removeprefix("beat-") if name.startswith("beat-") else "", size, earned)

    assert least_difference(paint(name, 48) for name in BADGES) > 0.1
    assert [name for name in BADGES if cut_off(paint(name, 200))] == []
    assert all(np.ptp(pixels(paint(name, 48, earned=False)), axis=2).max() <= 1 for name in BADGES)


def test_confetti_repeats_after_its_last_piece():
    bits = [pygame.image.tobytes(props.confetti(index, 16), "RGBA") for index in range(props.CONFETTI + 1)]
    assert len(set(bits)) == props.CONFETTI
    assert bits[-1] == bits[0]


@pytest.mark.parametrize("size", [(300, 100), (1920, 130), (3840, 90)])
def test_bunting_spans_its_width_and_no_flag_loses_its_tip(size):
    flags = props.bunting(*size).get_bounding_rect(128)
    assert flags.width == size[0]
    assert 0.8 * size[1] < flags.bottom < size[1]


def test_the_title_is_not_cut_off():
    picture = title(120)
    assert picture.height == 120
    assert not cut_off(picture)
    assert picture.get_bounding_rect().width > 0.97 * picture.width
