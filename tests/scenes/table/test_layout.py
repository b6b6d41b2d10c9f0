"""The table's layout keeps the cards large, at any window size."""

from itertools import combinations

import pytest
from pygame import FRect

from game.core.cards import LEFT, next_seat
from game.match import record
from game.match.match import Match
from game.scenes.table.layout import Needs, lay_out
from game.ui.rects import centre
from tests.records import setup_for
from tests.scenes.tour import fullest_dots, fullest_elevens

SCREENS = [(1024, 600), (1366, 768), (1920, 1080), (3440, 1440), (3840, 2160), (1080, 1920), (768, 1024)]


def test_cells_are_large_all_through_two_player_games(drive):
    d, table, hand = drive((1920, 1080), speed="none"), [], []
    for seed in range(6):
        match = Match.new(setup_for("dots", ["human", "medium"], seed))
        while not match.over:
            match.play(match.thinker("medium")())
        match.seek(match.cursor // 2 + 1)
        d.open(record.to_json(match))
        d.until(lambda: d.session.my_move)
        d.settle()
        table.append(d.table.probe()["cell"])
        hand.append(min(place.height for place in d.context.hand_places.values()) / 4 * d.ui.scale)
    assert min(table) >= 84 and min(hand) >= 66


def test_targets_are_44_pixels_at_full_hd(drive):
    d = drive((1920, 1080), speed="none")
    for game, seats in (("dots", 5), ("elevens", 6)):
        d.app.start(setup_for(game, ["human"] + ["easy"] * (seats - 1)))
        d.until(lambda: d.session.my_move and ("keep" not in d.ui.controls or d.click("keep")))
        assert [c.id for c in d.ui.controls.values() if min(c.rect.size) * d.ui.scale < 44] == []


@pytest.mark.parametrize("size", SCREENS)
def test_the_fullest_hands_stay_on_the_screen(drive, size):
    d = drive(size, speed="none", curtain=False)
    for game in (fullest_dots(), fullest_elevens()):
        d.open(game)
        cards = [c.rect for c in d.ui.controls.values() if c.id.startswith("card:")]
        assert len(cards) == len(d.state.hands[0])
        assert all(d.context.layout.tray.contains(rect) and rect.h >= 40 for rect in cards)


@pytest.mark.parametrize("size", [(1024, 600), (1227, 690), (1650, 690), (960, 1280), (960, 1706)])
@pytest.mark.parametrize("square", [True, False])
def test_parts_never_overlap_and_the_seats_go_round_clockwise(size, square):
    for seats in range(2, 7):
        for nearest in range(seats):
            layout = lay_out(
                size,
                Needs(
                    seats=seats, near_seat=nearest, square_board=square, tools=5, buttons=2 if square else 3
                ),
            )
            parts = [*layout.seats, *layout.tools, layout.board, layout.tray, layout.pile, layout.prompt]
            parts += [layout.buttons, layout.corner]
            assert all(FRect((0, 0), size).contains(part) and min(part.size) > 30 for part in parts)
            assert not any(a.inflate(-1, -1).colliderect(b) for a, b in combinations(parts, 2))
            places = [centre(rect) for rect in layout.seats]
            turn = sum(
                (at.conjugate() * places[next_seat(i, seats, LEFT)]).imag for i, at in enumerate(places)
            )
            assert seats == 2 or turn > 0
