"""Large tables and huge hands get the right answers from the same search as small ones."""

import math
from collections import Counter
from functools import partial

import pytest
from bench.records import line_record
from bench.search import answer, peak_bytes

from game.core.errors import Malformed
from game.core.rng import Rng
from game.core.rules import LEVELS
from game.dots import coach, rules
from game.dots.faces import parse_face
from game.dots.geometry import matching
from game.dots.geometry.heap import Table
from game.dots.geometry.placements import count_candidates, fits, noticed_placements, random_placement, search
from game.match import record
from game.match.coach import review
from tests.records import dots


def some_face(rng, holes, marks="RYGB"):
    width, height = rng.choice([(3, 4), (3, 4), (2, 3), (6, 5), (8, 8)])
    cells = [rng.choice(marks) for _ in range(width * height)]
    for cell in rng.shuffled(range(len(cells)))[:holes]:
        cells[cell] = rng.choice(marks.replace("X", "")).lower()
    return parse_face("/".join("".join(cells[i : i + width]) for i in range(0, len(cells), width)))


def random_position(seed):
    """Return a table of 12 cards at all angles, and some faces to lay on it."""
    rng = Rng("heap", seed)
    marks = ("RYGB", "RY", "RRYYGGBBX")[seed % 3]
    table = Table.starting(some_face(rng, 0, marks))
    while len(table.cards) < 12:
        face = some_face(rng, 1 + rng.below(2), marks)
        if len(table.cards) == 11 and seed % 4 == 3:
            face = parse_face("r+")
        if found := random_placement(table, [face], 1, rng):
            table = table.lay(face, found[1].pose, found[1].framing)
    return table, [some_face(rng, holes, marks) for holes in (1, 2, 2, 3, 4)]


@pytest.mark.parametrize("seed", range(12))
def test_the_grid_finds_what_reading_every_mark_finds(seed, monkeypatch):
    def listed(grid_from):
        monkeypatch.setattr(matching, "_GRID_FROM", grid_from)
        matching.index_of.cache_clear()
        table, faces = random_position(seed)
        return [list(search(table, face)) for face in faces]

    assert listed(grid_from=0) == listed(grid_from=math.inf)


@pytest.mark.parametrize("seed", range(12))
def test_every_query_agrees_with_the_full_lists(seed):
    table, faces = random_position(seed)
    rng = Rng(seed)
    for radius in (0, 0.5, 3, 9, 1e9):
        point = rng.choice(table.dots).at
        expected = [mark for mark in table.dots + table.crosses if abs(mark.at - point) <= radius]
        assert table.near(point, radius) == expected
    for face in faces:
        listed = list(search(table, face))
        assert fits(table, face) == bool(listed)
        assert count_candidates(table, face) >= len(listed)
        assert Counter(found for _, found in noticed_placements(table, [face], 1, rng)) == Counter(listed)


def piled(cards):
    """Cards on one spot, each of which hides a part of the dots beside it."""
    moves = [f"lay 0 {0.5 + 0.08 * min(n, 3) + n % 7 / 1000:.3f} 0.5 0" for n in range(1, cards + 1)]
    hand = ["rRR/RRR/RRr|r"] * (cards // 2) + ["rr|r", "rR|r"]
    return dots([hand, hand], ["keep", "keep", *moves], start="/".join(["R" * 6] * 6))


def drawing(cards):
    return dots([["ry|ry"]] * 2, ["keep", "keep", *["draw"] * cards], pile=["ry|gb"] * (cards + 1))


def puzzle(cards):
    raw = line_record(cards, held=1)
    deal = raw["deals"][0]
    hand = deal["hands"][0] + deal["hands"][1]
    return dots([hand], deal["moves"][2:], pile=(), start=deal["start"], solo=True)


KINDS = {
    "line": line_record,
    "red": partial(line_record, held=1, size=(4, 4), fill="R"),
    "crosses": partial(line_record, fill="RYGBX"),
    "flips": partial(line_record, action="F"),
    "swaps": partial(line_record, action="S"),
    "hands": lambda cards: line_record(0, held=cards // 2),
    "piled": piled,
    "drawing": drawing,
    "puzzle": puzzle,
}


@pytest.mark.parametrize("kind", KINDS)
def test_the_answers_for_600_cards_take_less_than_50_mib(kind):
    parse_face.cache_clear()
    assert peak_bytes(partial(answer, KINDS[kind](600))) < 50 * 2**20


@pytest.mark.parametrize("kind", KINDS)
def test_every_answer_on_a_large_record_is_legal(kind):
    match = record.from_json(KINDS[kind](130))
    moves = Rng(kind).shuffled(rules.legal_moves(match.state))
    assert len(moves) > 1
    for move in (*moves[:60], *(match.thinker(level)() for level in LEVELS)):
        rules.apply(match.state, move)


def test_the_coach_reports_a_missed_card_on_a_large_table():
    raw = line_record(130)
    raw["deals"][0]["moves"].append("draw")
    [moment] = review(record.from_json(raw), [0]).moments
    assert moment.kind == coach.MISSED_FIT


def test_a_list_too_long_for_memory_is_refused_before_it_is_made(run, monkeypatch):
    raw = line_record(130, held=1100, fill="R")
    monkeypatch.setattr(rules, "placements", None)
    with pytest.raises(Malformed, match="too many ways"):
        rules.legal_moves(record.from_json(raw).state)
    assert run("moves", raw)[0] == 2
