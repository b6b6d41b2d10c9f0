"""Any card in two gestures, with the left button alone."""

import cmath
import math
from collections import Counter

import pytest

from game.core.rng import Rng
from game.dots.faces import Pose, angle_between
from game.dots.geometry import pinning
from game.dots.geometry.judge import judge
from game.match import record
from game.match.match import Match
from game.scenes.dots import art
from game.ui.rects import centre
from tests.records import EASY, MISFIT, SLANT, dots, duel, setup_for

RED, BLUE = -1 - 1.5j, 0.5j  # the dots that SLANT's holes go on


def positions():
    """The first seat's turns in real games, on each deck, with and without crosses."""
    for seed in range(100):
        choices = {"deck": ("family", "master", "master", "junior")[seed % 4], "expert": seed % 3 > 0}
        match = Match.new(setup_for("dots", ["human", "medium", "medium"], seed, **choices))
        while not match.over:
            lays = [move for move in match.rules.legal_moves(match.state) if move.kind == "lay"]
            if match.state.to_act == 0 and lays:
                yield record.to_json(match), lays
            match.play(match.thinker("medium")())


def marks_under(table, face, pose):
    return [pinning.mark_at(table, pose.place(hole.at)) for hole in face.holes]


def two_gestures(d, index, hole, first, second, rng):
    """The pointer is up to 0.3 of a cell off: as it grips, as it lets go, and as it clicks."""

    def shake():
        return cmath.rect(0.3 * math.sqrt(rng.random()), rng.random() * math.tau)

    card, cursor = d.state.hands[0][index], d.match.cursor
    cell = d.context.hand_places[card.id].height / card.up.height
    d.drag(d.holes(index)[hole] + shake() * cell, d.spot(first + shake()))
    if d.match.cursor == cursor:
        d.click(d.spot(second + shake()))
    return d.match.steps[cursor + 1].move if d.match.cursor > cursor else None


def test_a_shaky_pointer_lays_200_cards_on_the_intended_dots(drive):
    d, rng, seen = drive(speed="none"), Rng(11), Counter()
    for raw, lays in positions():
        d.open(raw)
        move, table = rng.choice(lays), d.state.table
        face = d.state.hands[0][move.card].up
        meant = marks_under(table, face, move.pose)
        hole, other = rng.shuffled(range(len(meant)))[:2]
        laid = two_gestures(d, move.card, hole, meant[hole].at, meant[other].at, rng)
        seen["right"] += bool(laid) and set(marks_under(table, face, laid.pose)) == set(meant)
        seen.update(all=1, slanted=move.pose.angle % 90 > 1, three=len(meant) > 2, plus=bool(table.challenge))
        seen["cross"] += any(mark.letter == "X" for mark in meant)
        if seen["all"] == 200:
            break
    assert seen["right"] >= 196 and min(seen.values()) >= 5, seen


def test_a_pair_of_dots_that_does_not_work_plays_nothing(drive):
    d, rng, reasons = drive(speed="none"), Rng(12), Counter()
    for (raw, lays), _number in zip(positions(), range(60), strict=False):
        d.open(raw)
        move, table = rng.choice(lays), d.state.table
        face = d.state.hands[0][move.card].up
        first = marks_under(table, face, move.pose)[0]
        pin = pinning.Pin(0, first)
        working = {mark for option in pinning.through(table, face, pin) for mark in option.marks}
        wrong = [mark for mark in pinning.second_marks(table, face, pin) if mark not in working]
        if wrong and not pinning.settled(table, face, pin, 0, 3, 0):  # or else the pin alone lays it
            assert two_gestures(d, move.card, 0, first.at, rng.choice(wrong).at, rng) is None
            reasons[d.context.refusal.words] += 1
    assert reasons.total() > 40 and len(reasons) >= 3


@pytest.fixture
def d(drive):
    """A card is pinned by its red hole."""
    driver = drive()
    driver.open(duel(SLANT, MISFIT))
    driver.drag(driver.holes(0)[0], driver.spot(RED + 0.2))
    driver.settle()
    return driver


def test_a_pin_is_progress_and_the_probe_follows_the_holes(d):
    assert d.context.refusal is None and d.sounds[-1] == "pin" and d.shows("Now click a blue square")
    assert abs(d.holes(0)[0] - d.spot(RED)) < 0.5


def test_dragging_the_card_swings_it_round_the_pin(d):
    body = d.spot(RED + 1)
    d.press(body)
    before = d.carrier.aim.pose.angle
    d.move(d.spot(RED + cmath.rect(1, math.radians(120))))
    assert abs(d.holes(0)[0] - d.spot(RED)) < 0.5
    assert abs(angle_between(before, d.carrier.aim.pose.angle) - 120) < 2
    d.release()
    assert len(d.moves) == 2 and d.carrier.aim.pin and d.context.refusal
    d.drag(d.holes(0)[1], d.spot(BLUE + 0.2))
    assert d.moves[-1] == "lay 0 -0.5 -0.5 36.87"


def test_the_wheel_turns_it_round_the_pin(d):
    d.wheel(-2)
    assert abs(d.holes(0)[0] - d.spot(RED)) < 0.5 and len(d.moves) == 2
    d.click("tick")
    assert d.moves[-1] == "lay 0 -0.5 -0.5 36.87"


@pytest.mark.parametrize(
    ("dot", "words"), [(1 + 1.5j, "too far"), (-1 - 0.5j, "too near"), (-1.5j, "No other hole")]
)
def test_a_wrong_second_dot_is_explained_and_the_pin_holds(d, dot, words):
    d.click(d.spot(dot))
    d.wait(60)
    assert d.shows(words) and not d.table.bubble.rect.colliderect(d.ui.controls["parked"].rect)
    assert not d.table.bubble.rect.colliderect(d.ui.controls["hint"].rect)
    d.click(d.spot(BLUE))
    assert len(d.moves) == 3


def test_dragging_the_pinned_hole_frees_the_card(d):
    d.drag(d.spot(RED), d.spot(4 + 0j))
    assert d.carrier.aim.pin is None and "handle" in d.ui.controls


def test_a_card_turned_in_the_hand_is_carried_at_that_angle_also_out_of_turn(drive):
    d = drive()
    d.open(duel())
    d.click("pile")
    d.click("turn:1")
    assert not d.session.my_move
    d.drag(d.holes(1)[0], d.spot(RED))
    assert abs(d.carrier.aim.pose.angle - 45) < 10


def test_a_dot_is_drawn_dead_exactly_when_the_judge_refuses_a_hole_on_it(drive, monkeypatch):
    d, greyed = drive(speed="none"), {}
    raw, _lays = next(p for p in positions() if len(p[0]["deals"][0]["moves"]) > 16)
    draw = art.card
    monkeypatch.setattr(art, "card", lambda *a: (a[5:] and greyed.update({(a[0], a[2]): a[5]}), draw(*a))[1])
    d.open(raw)
    d.settle()
    table, seen = d.state.table, Counter()
    for card in table.cards[:-1]:
        for at, letter in card.face.dots:
            point = card.pose.place(at)
            if all(later.distance(point) > 0 for later in table.cards[table.cards.index(card) + 1 :]):
                probe = record.from_json(duel(f"{letter.lower()}|p", MISFIT)).state.hands[0][0].up
                near = (point + complex(x, y) / 40 for x in range(-6, 7) for y in range(-6, 7))
                usable = any(judge(table, probe, Pose(p.real, p.imag)).holes[0].fits for p in near)
                assert usable == (at not in greyed[card.face, card.pose.angle])
                seen[usable] += 1
    assert seen[True] and seen[False]


def test_a_robot_shows_its_aim_before_it_lays_and_your_turn_comes_after(drive):
    d = drive()
    game = duel(MISFIT, MISFIT, kinds=("human", "hard"))
    game["deals"][0]["hands"][1] = [SLANT, MISFIT]
    d.open(game)
    d.click("pile")
    while not d.view.robot_aim:
        d.step(0.05)
    d.step(0.6)
    assert len(d.state.table.cards) == 1
    while len(d.state.table.cards) == 1:
        d.step(0.05)
    assert not d.shows("Your turn") and "your-turn" not in d.sounds[-2:]
    d.wait(1)
    assert d.shows("Your turn") and d.shows("Last card!")
    drawn = d.state.hands[0][-1]
    assert [bool(d.table.hand.marks(d.ui, card)) for card in d.state.hands[0]] == [False, False, True], drawn


def test_dragging_a_card_of_the_opening_choice_chooses_its_side(drive):
    d = drive()
    d.open(dots([[EASY, MISFIT], [MISFIT]], kinds=["human", "easy"]))
    d.drag("turn", centre(d.context.layout.board))
    assert d.moves == ["turn"]


def test_giving_a_card_opens_no_seat(drive):
    d = drive()
    d.open(duel("ryS|pp", MISFIT, EASY, moves=["lay 0 0 -1.5 0"]))
    d.drag("card:1", "seat:1")
    assert d.moves[-1] == "give 0" and d.table.seats.inspected is None


def test_the_first_lesson_shows_no_refusal(drive):
    d = drive()
    d.click("learn")
    d.click("answer:2")
    d.settle()
    d.drag(next(name for name in d.ui.controls if name.startswith("card:")), d.spot(3.5 + 2j))
    assert d.context.refusal is None and "refused" not in d.sounds


def test_a_hint_sends_a_card_that_went_wrong_back_to_the_hand(drive):
    d = drive()
    d.open(duel(MISFIT, SLANT))
    d.drag("card:0", d.spot(0j))
    for _ in range(3):
        d.click("hint")
    d.click("ghost")
    assert d.moves[-1].startswith("lay 1 ")
