"""A name tag is tied to a visible part of its own card, and hides nothing that a player needs."""

from itertools import combinations

import pytest
from shapely import LineString, Point, box

from game.dots.faces import DOT_RADIUS
from game.dots.geometry.judge import is_live
from game.match.match import Match
from game.scenes.dots.heap.camera import bounds
from game.scenes.dots.heap.name_tags import place_tags
from tests.records import setup_for

NAMES = ("Lena", "Vega", "Tom", "Orion")


def real_tables(seeds):
    for seed in seeds:
        match = Match.new(setup_for("dots", ["easy"] * 5, seed))
        while not match.over:
            match.play(match.thinker("easy")())
        yield from dict.fromkeys(step.state.table for step in match.steps if len(step.state.table.cards) > 4)


def point(at):
    return Point(at.real, at.imag)


@pytest.mark.parametrize("cell", [56, 36])
def test_tags_in_real_games(cell):
    tables = newest_tagged = 0
    for table in real_tables(range(6)):
        area = bounds((card.face, card.pose) for card in table.cards).inflate(3, 0.4)
        tags = place_tags(table, tuple((name, (60 + 22j) / cell) for name in NAMES), tuple(area))
        dots = [dot for dot in table.dots if is_live(table, dot)]
        marks = [point(spot.at) for spot in (*dots, *table.crosses, table.challenge) if spot]
        for tag in tags:
            on_top = next(card for card in reversed(table.cards) if card.distance(tag.anchor) < 0)
            assert on_top is table.cards[NAMES.index(tag.name) - len(NAMES)]
            plate = box(*tag.box.topleft, *tag.box.bottomright)
            line = LineString([point(tag.anchor), point(tag.end)])
            assert area.contains(tag.box) and line.distance(plate) < 1e-4
            assert min(plate.union(line).distance(marks)) > DOT_RADIUS - 1e-4
        assert not any(a.box.colliderect(b.box) for a, b in combinations(tags, 2))
        tables += 1
        newest_tagged += any(tag.name == NAMES[-1] for tag in tags)
    assert tables > 60 and newest_tagged >= 0.95 * tables
