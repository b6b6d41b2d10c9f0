"""Seeing both sides of the hand: at the opening, in a puzzle with a Flip, and on request."""

from itertools import combinations
from unittest import mock

import pytest

from game.scenes.dots import opening
from game.scenes.table.parts import hand
from game.ui.rects import around
from tests.records import EASY, MISFIT, dots, duel

FLIP = "ryF/BBB/BBB/BBB|ppB/BGB/BBB/BBB"
FITS_TURNED = "|".join(reversed(EASY.split("|")))


def small_sides(d):
    with mock.patch.object(hand, "draw_card") as draw:
        d.texts()
    return {call.args[2]: call.args[1].side for call in draw.call_args_list}


@pytest.mark.parametrize("size", [(960, 600), (1366, 768), (1024, 768), (768, 1024)])
def test_a_flip_puzzle_shows_each_back_with_its_front(drive, size):
    d = drive(size)
    d.open(dots([[FLIP, EASY, MISFIT, FITS_TURNED, EASY]], pile=[], solo=True))
    backs = small_sides(d)
    assert list(backs.values()) == [card.down for card in d.state.hands[0]]
    places = [*backs, *d.context.hand_places.values()]
    areas = [around(place.at, place.height * 0.75, place.height) for place in places]
    assert all(map(d.context.layout.tray.contains, areas))
    assert not any(a.colliderect(b) for a, b in combinations(areas, 2))


def test_elsewhere_both_sides_are_shown_only_on_request(drive):
    d = drive()
    for game in (dots([[EASY, MISFIT]], pile=[], solo=True), duel(FLIP, MISFIT)):
        d.open(game)
        assert not small_sides(d)
        d.click("more")
        d.click("backs")
        assert list(small_sides(d).values()) == [card.up for card in d.state.hands[0]]


def test_the_helping_hand_marks_and_counts_what_fits_on_each_side(drive):
    d = drive(speed="none")
    d.open(dots([[EASY, FITS_TURNED, MISFIT, EASY], [MISFIT]], kinds=["human", "easy"]))
    assert not d.shows(" fit") and "holes" in opening.status(d.view)
    d.click("help")
    assert [d.ui.controls[side].state for side in ("keep", "turn")] == ["2 cards fit", "1 card fits"]
    with mock.patch.object(opening, "_draw_tick") as tick:
        assert d.shows("2 cards fit") and "tick" in opening.status(d.view)
    assert {call.args[1] for call in tick.call_args_list} == {d.state.hands[0][0].up}
    assert len({call.args[2] for call in tick.call_args_list}) == 3


def test_behind_curtains_what_is_said_of_the_opening_tells_nothing(drive):
    d, said = drive(), set()
    for card in (EASY, MISFIT):
        game = dots([[card], [MISFIT]])
        d.open(game)
        d.click("curtain")
        if not d.view.helped:
            d.click("help")
        said.add((opening.status(d.view), d.ui.controls["keep"].state))
    assert len(said) == 1
