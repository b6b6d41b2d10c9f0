"""Looking for a place: the rings, pointing, moving the pin, the helping hand and the hints."""

import cmath
from collections import Counter
from itertools import islice

import pytest

from game.core.rng import Rng
from game.dots.faces import Pose, parse_face
from game.dots.geometry import pinning
from game.dots.geometry.pinning import Pin
from game.scenes.dots import art
from game.scenes.table.parts.hint_pointer import hint_strokes
from game.ui.rects import centre
from tests.records import EASY, MISFIT, SLANT, dots, duel
from tests.scenes.dots.test_pin_and_swing import BLUE, RED, marks_under, positions

OTHER_RED = -0.5j


def pin(d, index, hole, at):
    """Drag a hole onto a mark, at an angle at which the card does not fit at once."""
    card, mark = d.state.hands[d.view.viewer][index], pinning.mark_at(d.state.table, at)
    while pinning.settled(d.state.table, card.up, Pin(hole, mark), d.context.angles.get(card.id, 0), 13):
        d.context.turn_in_hand(card.id, 25)
        d.move(0j)
    d.drag(d.holes(index)[hole], d.spot(at))
    assert d.carrier.aim.pin == Pin(hole, mark)


def pinned(drive, *hand, at=RED, **more):
    d = drive(speed="none")
    d.open(duel(*(hand or (SLANT, MISFIT)), **more))
    pin(d, 0, 0, at)
    return d


def hints(d, times):
    for _ in range(times):
        d.click("hint")
        d.wait(0)


def test_in_200_real_positions_the_whole_hint_lays_the_pinned_card_from_its_pin(drive):
    d, rng, seen = drive(speed="none"), Rng(21), Counter()
    for raw, lays in islice(positions(), 200):
        d.open(raw)
        move, table, cursor = rng.choice(lays), d.state.table, d.match.cursor
        face = d.state.hands[0][move.card].up
        hole = rng.below(len(face.holes))
        mark = marks_under(table, face, move.pose)[hole]
        pin(d, move.card, hole, mark.at)
        hints(d, 2)
        assert d.view.hint.whole and d.carrier.aim.pin == Pin(hole, mark)
        by_key = rng.below(2)
        d.key("return") if by_key else d.click(hint_strokes(d.ui, d.table.board)[-1].end)
        laid = d.match.steps[cursor + 1].move
        assert laid.card == move.card and marks_under(table, face, laid.pose)[hole] == mark
        seen.update(all=1, by_key=by_key, three=len(face.holes) > 2, cross=mark.letter == "X")
    assert seen["all"] == 200 and min(seen.values()) >= 5, seen


def test_in_200_real_positions_the_helping_hand_marks_just_what_the_listed_moves_use(drive):
    d, rng, seen = drive(speed="none"), Rng(22), Counter()
    for raw, lays in islice(positions(), 200):
        raw["players"][0]["helped"] = True
        d.open(raw)
        table, hand = d.state.table, d.state.hands[0]
        ticked = [any(mark.icon == "tick" for mark in d.table.hand.marks(d.ui, card)) for card in hand]
        assert ticked == [any(move.card == index for move in lays) for index in range(len(hand))]
        index = rng.choice(lays).card if rng.below(4) else rng.below(len(hand))
        face = hand[index].up
        hole = rng.below(len(face.holes))
        listed = [marks_under(table, face, move.pose) for move in lays if move.card == index]
        first = {marks[hole] for marks in listed}
        d.press(d.holes(index)[hole])
        d.move(centre(d.context.layout.board))
        assert set(d.carrier.helping_marks.first) == first
        assert d.carrier.aim.only_holes_match or d.shows("dot with a hand" if first else "fits nowhere")
        d.key("escape")
        d.release()
        usable = [
            m for m in (*table.dots, *table.crosses) if pinning.serves(table, m, face.holes[hole].letter)
        ]
        if not usable:
            continue
        mark = rng.choice([m for m in usable if m in first] if first and rng.below(2) else usable)
        pin(d, index, hole, mark.at)
        second = {other for marks in listed if marks[hole] == mark for other in marks} - {mark}
        shown = d.carrier.helping_marks
        assert (set(shown.first), set(shown.second)) == (set() if second else first, second)
        words = "Now click" if second else "No dot works" if first else "fits nowhere"
        assert d.carrier.aim.only_holes_match or d.shows(words)
        if second:
            cursor = d.match.cursor
            d.click(d.spot(rng.choice(shown.second).at))
            assert d.match.steps[cursor + 1].move.card == index
        seen["second" if second else "first" if first else "none"] += 1
    assert len(seen) == 3 and min(seen.values()) >= 10, seen


def test_pointing_alone_never_plays_a_card(drive):
    d, rng, fitted = drive(speed="none"), Rng(23), 0
    for raw, lays in islice(positions(), 0, 120, 4):
        d.open(raw)
        move, cursor = rng.choice(lays), d.match.cursor
        marks = marks_under(d.state.table, d.state.hands[0][move.card].up, move.pose)
        pin(d, move.card, 0, marks[0].at)
        for at in (
            *(mark.at for mark in marks),
            *(complex(rng.random(), rng.random()) * 8 - 4 - 4j for _ in "123"),
        ):
            d.move(d.spot(at))
            d.wait(30)
            fitted += d.carrier.aim.verdict.legal
            assert d.match.cursor == cursor and "tick" not in d.ui.controls
            assert abs(d.carrier.aim.hole(0) - marks[0].at) < 0.12
    assert fitted >= 30


def test_the_card_follows_the_pointer_by_the_hole_whose_ring_is_nearest(drive):
    d = pinned(drive, "rgB/BBB/BBB/pBB|pp", MISFIT)
    for hole, offset in ((1, cmath.rect(1.4, 3)), (2, cmath.rect(2.4, 3)), (2, cmath.rect(3.3, 3.6))):
        d.move(d.spot(RED + offset))
        assert abs(cmath.phase((d.carrier.aim.hole(hole) - RED) / offset)) < 0.03


def test_it_rests_at_the_pin_and_off_the_board(drive):
    d = pinned(drive)
    d.move(d.spot(RED - 2))
    pose = d.carrier.aim.pose
    for target in (d.spot(RED + 0.3j), "hint", centre(d.context.layout.tray)):
        d.move(target)
        assert d.carrier.aim.pose == pose


def test_enter_lays_a_card_that_was_pointed_at_its_dot(drive):
    d = pinned(drive)
    d.move(d.spot(BLUE))
    d.key("return")
    assert d.moves[-1] == "lay 0 -0.5 -0.5 36.87"


def test_a_click_on_the_pinned_colour_moves_the_pin_and_plays_nothing(drive):
    d = pinned(drive)
    for at in (OTHER_RED, 1 + 0.5j, RED):
        d.click(d.spot(at), times=2)
        assert d.carrier.aim.pin.mark.at == at and len(d.moves) == 2 and not d.context.refusal
        assert d.context.grip.parked and d.sounds[-1] == "pin"


@pytest.mark.parametrize("dropped_at", [-1 - 2.3j, 4 + 0j], ids=["under the card", "beside it"])
def test_after_a_wrong_drop_a_click_on_a_dot_pins_the_card_there(drive, dropped_at):
    d = drive(speed="none")
    d.open(duel("rBB/BBB/BBB/BBp|pp", MISFIT))
    d.drag(d.holes(0)[0], d.spot(dropped_at))
    assert d.context.grip.parked and d.carrier.aim.pin is None
    d.click(d.spot(OTHER_RED))
    assert (d.carrier.aim.pin.hole, d.carrier.aim.pin.mark.at) == (0, OTHER_RED) and not d.context.refusal


def test_a_click_on_a_dot_with_no_card_says_to_take_one_and_a_drag_does_not(drive):
    d = drive()
    d.open(duel())
    d.drag(d.spot(RED), d.spot(RED + 1))
    assert d.context.refusal is None
    d.click(d.spot(RED))
    assert d.shows("Take a card") and "refused" not in d.sounds


def test_a_flip_by_somebody_else_is_told_at_my_turn(drive):
    d = drive()
    d.open(
        dots(
            [[MISFIT], ["ryF|pp", MISFIT]],
            ["keep", "keep", "lay 0 0 -1.5 0"],
            first=1,
            kinds=["human", "easy"],
        )
    )
    assert d.shows("Your cards have turned over. Lay a card, or draw.")


def test_no_hint_points_at_the_back_of_a_card(drive):
    d = drive()
    d.open(duel())
    hints(d, 1)
    d.key("b")
    assert d.shows("These are the backs") and not d.table.hand.marks(d.ui, d.view.hint.card)
    hints(d, 1)
    assert not d.context.backs_shown


def test_it_names_the_second_dot_if_another_hole_has_that_colour(drive):
    d = pinned(drive, "rB/Br|pp", MISFIT, at=OTHER_RED)
    d.click(d.spot(RED))
    assert len(d.moves) == 3


@pytest.mark.parametrize(
    ("card", "start", "words"),
    [
        ("rBB/BBg|pp", "RYG/BRY/GBR/YGB", "Now click a green triangle."),
        ("rBo/BBp|pp", "RYG/BRY/GBR/YGB", "Now click an orange flower or a purple leaf."),
        ("rBo/Byp|pp", "RYG/BRY/GBR/YGB", "Now click a bright dot on a circle."),
        ("rB/By|pp", "RYG/BXY/GBR/YGB", "Now click a yellow star or a cross."),
    ],
)
def test_the_sentence_names_the_next_step(drive, card, start, words):
    assert pinned(drive, card, MISFIT, start=start).shows(words)


def test_the_other_holes_colours_and_crosses_stay_bright_by_mouse_and_by_key(drive):
    d = pinned(drive)
    assert d.carrier.reach.bright == {"B", "X"}
    d.key("backspace")
    assert d.carrier.reach.bright == {"R", "B", "X"}
    d.key("space")
    assert d.carrier.reach.bright == {"B", "X"}
    d.key("escape")
    assert d.carrier.reach is None


def test_a_held_card_looks_the_same_whatever_its_dots(monkeypatch):
    monkeypatch.setattr(art.paint, "svg", lambda _width, _height, body: body)
    faces = map(parse_face, ("rBF/BBb", "rXF/GYb", "rBS/BBb"))
    first, other_dots, other_action = (art.card(face, 50, 0, art.CARRIED) for face in faces)
    assert first == other_dots != other_action


def test_a_hidden_cross_is_named_as_soon_as_the_holes_match(drive):
    d = drive(speed="none")
    d.open(duel(EASY, MISFIT, start="RYG/BXY/GBR/YGB"))
    d.carry(0, Pose())
    assert d.shows("The holes match, but a cross is hidden.")
    d.release()
    assert d.shows("This cross must stay visible.")
    aim = d.carrier.aim
    other_hole = aim.hole(1 - aim.pin.hole)
    d.move(d.spot(aim.pin.mark.at - 1j))
    assert not d.shows("The holes match")
    d.move(d.spot(other_hole))
    assert d.shows("The holes match, but a cross is hidden.")


def test_a_good_pin_stays_and_the_hint_leads_to_the_second_dot(drive):
    d = pinned(drive, SLANT, EASY)
    hints(d, 1)
    assert (
        d.shows("Good pin! Now click a blue square.") and not d.view.hint.whole and not d.match.notes.assisted
    )
    hints(d, 1)
    assert d.shows("Now click 2.")


def test_a_card_that_fits_elsewhere_stays_and_the_hint_shows_where_to_pin_it(drive):
    d = pinned(drive, SLANT, EASY, at=1 + 0.5j, start="RYG/GYY/GBR/YGY")
    hints(d, 1)
    assert d.shows("This card fits, but not from here") and d.table.board.carrier.aim.pin
    d.click(d.spot(RED))
    assert d.shows("Good pin!")
    d.click(d.spot(BLUE))
    assert d.moves[-1].startswith("lay 0 ")


def test_only_a_card_that_fits_nowhere_goes_back_for_another(drive):
    d = pinned(drive, "rp|pp", EASY)
    hints(d, 1)
    assert d.shows("That card fits nowhere") and d.context.grip is None and d.view.hint.move.card == 1
    hints(d, 1)
    assert d.shows("Drag the ringed hole onto 1. No other card fits.")


@pytest.mark.parametrize("index", [0, 1])
def test_a_card_that_is_carried_to_the_hint_button_is_the_hints_card(drive, index):
    d = drive(speed="none")
    d.open(duel(SLANT, EASY))
    d.click(f"card:{index}")
    hints(d, 1)
    assert d.view.hint.move.card == index and d.shows("onto 1")


def test_a_new_try_gets_a_new_hint(drive):
    d = pinned(drive, SLANT, EASY)
    hints(d, 2)
    d.key("escape")
    pin(d, 1, 0, OTHER_RED)
    assert d.shows("Now click a yellow star.") and not hint_strokes(d.ui, d.table.board)
    d.key("return")
    assert len(d.moves) == 2
    hints(d, 2)
    d.key("return")
    assert d.moves[-1].startswith("lay 1 ")


def test_a_hint_shows_one_see_through_card_at_a_time(drive, monkeypatch):
    d = drive()
    d.open(dots([[SLANT]], pile=[], solo=True))
    hints(d, 2)
    tabletop, shown, frames = d.table.board.tabletop, Counter(), []
    monkeypatch.setattr(tabletop, "see_through", lambda *_, **__: shown.update([len(frames)]))
    d.app.on_frame = lambda: frames.append(d.time)
    for act in (lambda: None, lambda: d.move("ghost"), lambda: pin(d, 0, 0, RED)):
        act()
        d.session.point_again()
        shown.clear()
        for _ in range(50):
            d.step(0.1)
        assert set(shown.values()) == {1}
