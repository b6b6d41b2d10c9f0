"""The one call that costly pictures go through."""

import pytest
from pygame import Surface

from game.match.jobs import deferred_jobs
from game.ui.painting.cache import PictureCache, Slot


@pytest.fixture
def run_jobs():
    with deferred_jobs() as run:
        yield run


@pytest.fixture
def painted():
    return []


@pytest.fixture
def square(painted):
    def paint(side):
        painted.append(side)
        return Surface((side, side))

    return paint


@pytest.fixture
def cache():
    made = PictureCache()
    made.reset(budget_in_pixels=50)
    return made


def frame(cache, *arguments, **slot):
    cache.begin_frame()
    picture = cache.request(*arguments, **slot)
    cache.paint_requests()
    return picture and picture.surface.width


def test_a_job_paints_a_missing_picture_once(cache, square, painted, run_jobs):
    assert [frame(cache, square, 3), frame(cache, square, 3)] == [None, None] and painted == []
    run_jobs()
    assert frame(cache, square, 3) == 3 and painted == [3] and not cache.has_requests


def test_a_slot_shows_its_last_picture_meanwhile_and_pushes_no_other_out(cache, square, painted, run_jobs):
    slot = Slot()
    cache.get(square, 2)
    frame(cache, square, 100, slot=slot)
    run_jobs()
    assert frame(cache, square, 200, slot=slot) == 100 and cache.has_requests
    run_jobs()
    assert frame(cache, square, 200, slot=slot) == 200 and frame(cache, square, 2) == 2


def test_what_a_later_frame_no_longer_asks_for_is_not_painted(cache, square, painted, run_jobs):
    frame(cache, square, 3)
    frame(cache, square, 4)
    run_jobs()
    assert painted == [4]


def test_the_least_recently_used_picture_makes_room(cache, square, painted):
    for side in (4, 5, 4, 4, 3, 2, 4, 5):
        cache.get(square, side)
    assert painted == [4, 5, 3, 2, 5]


def test_an_error_in_painting_comes_up_in_the_next_frame(cache, run_jobs):
    def broken():
        raise ZeroDivisionError

    frame(cache, broken)
    run_jobs()
    with pytest.raises(ZeroDivisionError):
        frame(cache, broken)


def test_a_picture_that_is_still_shown_is_found_after_the_budget_has_dropped_it(cache, square, painted):
    shown = cache.get(square, 5)
    cache.get(square, 7)
    assert cache.request(square, 5).surface is shown and painted == [5, 7]
