"""The table's layout keeps the cards large, at any window size."""

from dataclasses import replace
from itertools import combinations, product
from unittest import mock

import pytest
from pygame import FRect

from game.core.cards import LEFT, next_seat
from game.match import record
from game.match.match import Match
from game.scenes.table.layout import Needs, lay_out
from game.ui.painting import text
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
@pytest.mark.parametrize("shared", [True, False])
def test_parts_never_overlap_and_the_seats_go_round_clockwise(size, square, shared):
    for seats in range(2, 6 if square else 7):
        for first, wide in product(range(seats), {False, square}):
            needs = Needs(
                seats=seats, first_seat=first, shared_hand=shared, square_board=square, wide_tray=wide
            )
            layout = lay_out(size, replace(needs, tools=3, buttons=2 if square else 3))
            parts = [*layout.seats, *layout.tools, layout.board, layout.tray, layout.pile, layout.prompt]
            parts += [layout.buttons, *layout.corner]
            assert all(FRect((0, 0), size).contains(part) and min(part.size) > 30 for part in parts)
            assert not any(a.inflate(-1, -1).colliderect(b) for a, b in combinations(parts, 2))
            places = [centre(rect) - centre(layout.board) for rect in layout.seats]
            turns = [(at.conjugate() * places[next_seat(i, seats, LEFT)]).imag for i, at in enumerate(places)]
            assert sum(turn > 0 for turn in turns) >= seats - 1


@pytest.mark.parametrize("people", [1, 5])
def test_the_cards_of_five_seats_can_be_read_on_a_laptop(drive, people):
    d = drive((1366, 768), speed="none", curtain=False)
    d.app.start(setup_for("dots", ["human"] * people + ["easy"] * (5 - people)))
    d.until(lambda: d.session.my_move)
    d.settle()
    heights = [sprite.place.height for sprite in d.ui.sprites.values() if sprite.zone in range(5)]
    assert len(heights) == 24 and min(heights) / 4 * d.ui.scale >= 15  # pixels to a cell


@pytest.mark.parametrize("size", [(960, 600), (1366, 768), (1024, 768), (768, 1024)])
def test_two_sentences_of_a_hint_stay_large(drive, size):
    words = "Try the card with the light bulb. It covers the blue dots that Vega needs for her last card."
    d = drive(size, speed="none", read_aloud=True)
    for seats in range(2, 6):
        d.app.start(setup_for("dots", ["human"] + ["easy"] * (seats - 1)))
        d.until(lambda: d.session.my_move)
        d.settle()
        d.table.board.status = lambda: words
        with mock.patch.object(d.ui, "text", wraps=d.ui.text) as write:
            d.ui.begin()
            d.scene.draw(d.ui)
        [(_words, room, wanted, _ink)] = [call.args for call in write.call_args_list if call.args[0] == words]
        _lines, pixels, cut = d.ui._fit(words, room, wanted, text.BODY)
        assert not cut and pixels >= d.ui.px(16)
