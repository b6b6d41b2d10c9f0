"""Properties of the judge, and of the search that must agree with it."""

import cmath
import math
from itertools import product

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from game.core.rng import Rng
from game.dots.deck import load_deck
from game.dots.faces import Pose, angle_between, parse_face
from game.dots.geometry import placements as search
from game.dots.geometry.heap import Table
from game.dots.geometry.judge import judge
from game.dots.geometry.magnet import attract
from game.dots.geometry.matching import index_of
from game.dots.geometry.placements import placements
from tests.records import START

seeds = st.integers(0, 10**6)
angles = st.floats(0, 360)
shifts = st.floats(-50, 50)
AVATARS = [face for card in load_deck("master").cards for face in (card.up, card.down)]


def heap(rng, cards=8):
    deck = load_deck("master")
    table = Table.starting(deck.expert if rng.chance(0.5) else deck.classic)
    for face in rng.shuffled(AVATARS):
        if len(table.cards) < cards and (found := placements(table, face)):
            choice = rng.choice(found)
            table = table.lay(face, choice.pose, choice.framing)
    return table


def jitter(rng, size):
    return (rng.random() * 2 - 1) * size


def near_poses(table, rng, count):
    """Faces in poses on both sides of the limit."""
    options = [(face, p.pose) for face in AVATARS[:40] for p in placements(table, face)]
    for face, pose in rng.shuffled(options)[:count]:
        yield face, Pose(pose.x + jitter(rng, 0.09), pose.y + jitter(rng, 0.09), pose.angle + jitter(rng, 3))


@given(seeds, shifts, shifts, angles)
def test_moving_or_turning_the_whole_table_changes_no_verdict(seed, x, y, angle):
    rng, frame = Rng(seed), Pose(x, y, angle)

    def carried(pose):
        centre = frame.place(pose.centre)
        return Pose(centre.real, centre.imag, pose.angle + angle)

    table, moved = heap(rng), Table()
    for card in table.cards:
        moved = moved.lay(card.face, carried(card.pose), card.framing)
    for face, pose in near_poses(table, rng, 8):
        before, after = judge(table, face, pose), judge(moved, face, carried(pose))
        assert [hole.status for hole in before.holes] == [hole.status for hole in after.holes]
        assert [reason for reason, _ in before.faults] == [reason for reason, _ in after.faults]


@given(seeds, angles, st.integers(2, 4))
def test_the_search_finds_a_placement_planted_at_any_angle(seed, angle, holes):
    rng = Rng(seed)
    cells = ["."] * 12
    for cell in rng.shuffled(range(12))[:holes]:
        cells[cell] = rng.choice("rygb")
    face = parse_face("/".join("".join(cells[i : i + 3]) for i in range(0, 12, 3)))
    planted, table = Pose(jitter(rng, 2), jitter(rng, 2), angle), heap(rng)
    for hole in face.holes:  # a one-dot card under each hole, each at an angle of its own
        at = planted.place(hole.at)
        table = table.lay(parse_face(hole.letter), Pose(at.real, at.imag, rng.random() * 360), ())
    assume(judge(table, face, planted).legal)
    assert any(
        abs(found.pose.centre - planted.centre) < 0.01 and abs(angle_between(found.pose.angle, angle)) < 0.1
        for found in placements(table, face)
    )


@given(seeds)
def test_the_search_lists_exactly_what_shapely_allows(seed):
    """Every listed pose is legal, and no centred pose that is legal is left out."""
    rng = Rng(seed)
    table = heap(rng, 2 + rng.below(10))
    for face in rng.shuffled(f for f in AVATARS if len(f.holes) < 4)[:4]:
        listed = {found.marks: found for found in placements(table, face)}
        for found in listed.values():
            verdict = judge(table, face, found.pose)
            assert verdict.legal
            assert verdict.framing == found.framing
        points = [hole.at for hole in face.holes]
        middle = sum(points) / len(points)
        for marks in product(*(index_of(table).targets(hole.letter) for hole in face.holes)):
            pivot = sum(mark.at for mark in marks) / len(marks)
            phase = cmath.phase(
                sum((p - middle).conjugate() * m.at for p, m in zip(points, marks, strict=True))
            )
            pose = Pose.written(pivot - cmath.rect(1, phase) * middle, math.degrees(phase))
            if all(abs(pose.place(p) - m.at) < 0.15 for p, m in zip(points, marks, strict=True)):
                assert marks in listed or not judge(table, face, pose).legal


@given(seeds)
def test_the_arithmetic_never_contradicts_shapely(seed):
    rng = Rng(seed)
    table = heap(rng)
    for face, pose in near_poses(table, rng, 15):
        marks = tuple(
            min(index_of(table).targets(h.letter), key=lambda spot, h=h: abs(spot.at - pose.place(h.at)))
            for h in face.holes
        )
        violations = search._violations(table, face, marks, pose.centre, pose.turn)
        if violations == []:
            assert judge(table, face, pose).legal
        elif violations is None or any(violation.surely_illegal for violation in violations):
            assert not judge(table, face, pose).legal


def test_a_half_hidden_dot_is_reached_by_nudging_the_hole_off_its_centre():
    table = Table.starting(parse_face("R/Y")).lay(parse_face("."), Pose(0.72, -0.5, 0), ())
    face = parse_face("r/y")
    assert not judge(table, face, Pose()).legal
    [found] = placements(table, face)
    assert judge(table, face, found.pose).legal


def test_one_hole_is_listed_every_15_degrees():
    found = placements(Table.starting(parse_face("RY")), parse_face("r."))
    assert [p.pose.angle for p in found] == list(range(0, 360, 15))


@pytest.mark.parametrize(
    ("held", "settled"),
    [
        (Pose(-0.3, -0.3, 30), Pose(-0.5, -0.5, 36.87)),
        (Pose(-0.5, -0.5, 48), Pose(-0.5, -0.5, 36.87)),
        (Pose(-0.5, -0.5, 50), None),
        (Pose(-0.1, -0.5, 36.87), None),
    ],
)
def test_the_magnet_reaches_a_third_of_a_cell_and_12_degrees(held, settled):
    assert attract(Table.starting(parse_face(START)), parse_face("rBB/BBb"), held) == settled


def test_the_magnet_keeps_the_angle_of_a_one_hole_card():
    assert attract(Table.starting(parse_face("R")), parse_face("r"), Pose(0.2, 0, 22)) == Pose(0, 0, 22)


@given(seeds)
def test_the_magnet_never_moves_a_hole_off_the_dot_that_it_is_on(seed):
    rng = Rng(seed)
    table = heap(rng)
    for face, near in near_poses(table, rng, 10):
        held = Pose(near.x + jitter(rng, 0.4), near.y + jitter(rng, 0.4), near.angle + jitter(rng, 12))
        if settled := attract(table, face, held):
            assert judge(table, face, settled).legal
            for hole, dot in product(face.holes, table.dots):
                if abs(held.place(hole.at) - dot.at) < 0.25:
                    assert abs(settled.place(hole.at) - dot.at) < 0.12
