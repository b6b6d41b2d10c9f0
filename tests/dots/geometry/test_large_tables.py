"""Large tables and huge hands: the answers of the plain search, at a cost that grows with the input."""

import cmath
import sys
from collections import Counter
from functools import partial

import pytest
from bench.records import line_record
from bench.search import answer, peak_bytes

from game.core.errors import Malformed
from game.core.rng import Rng
from game.core.rules import LEVELS
from game.dots import hands, listing, rules
from game.dots.faces import Card, Pose, parse_face
from game.dots.geometry import heap as tables
from game.dots.geometry.heap import Table
from game.dots.geometry.judge import judge
from game.dots.geometry.magnet import aim
from game.dots.geometry.placements import by_lot, count_tries, fits, placements, spotted
from game.match import record
from tests.records import dots


def some_face(rng, holes, marks="RYGB"):
    width, height = rng.choice([(3, 4), (3, 4), (2, 3), (6, 5), (8, 8)])
    cells = [rng.choice(marks) for _ in range(width * height)]
    for cell in rng.shuffled(range(len(cells)))[:holes]:
        cells[cell] = rng.choice(marks.replace("X", "")).lower()
    return parse_face("/".join("".join(cells[i : i + width]) for i in range(0, len(cells), width)))


def both_tables(seed, monkeypatch):
    """One heap of cards at all angles, as a plain table and as an indexed one."""
    rng = Rng("heap", seed)
    marks = ("RYGB", "RY", "RRYYGGBBX")[seed % 3]
    plain = Table.starting(some_face(rng, 0, marks))
    while len(plain.cards) < 12:
        face = some_face(rng, 1 + rng.below(2), marks)
        if len(plain.cards) == 11 and seed % 4 == 3:
            face = parse_face("r+")
        if found := spotted(plain, [face], 1, rng):
            plain = plain.lay(face, found[1].pose, found[1].framing)
    monkeypatch.setattr(tables, "MANY_MARKS", 0)
    indexed = Table()
    for card in plain.cards:
        indexed = indexed.lay(card.face, card.pose, card.framing)
    assert (plain.large, indexed.large) == (False, True)
    return plain, indexed, [some_face(rng, holes, marks) for holes in (1, 2, 2, 3, 4)]


@pytest.mark.parametrize("seed", range(12))
def test_the_index_changes_no_answer(seed, monkeypatch):
    plain, indexed, faces = both_tables(seed, monkeypatch)
    rng = Rng(seed)
    assert indexed == plain
    assert (indexed.cards, indexed.dots, indexed.crosses) == (plain.cards, plain.dots, plain.crosses)
    for radius in (0, 0.5, 3, 9, 1e9):
        point = rng.choice(plain.dots).at
        expected = [mark for mark in plain.dots + plain.crosses if abs(mark.at - point) <= radius]
        assert indexed.near(point, radius) == plain.near(point, radius) == expected
    for face in faces:
        listed = placements(plain, face)
        assert placements(indexed, face) == listed
        assert fits(indexed, face) == bool(listed)
        assert count_tries(indexed, face) >= len(listed)
        assert Counter(found for _, found in by_lot(indexed, [face], 1, rng)) == Counter(listed)
        for (x, y, angle), _ in rng.shuffled(listed)[:4]:
            for miss in (0.09, 0.4, 6):
                shift = cmath.rect(miss, rng.random() * 7)
                pose = Pose(x + shift.real, y + shift.imag, angle + miss * 10)
                assert judge(indexed, face, pose) == judge(plain, face, pose)
                assert aim(indexed, face, pose) == aim(plain, face, pose)


def test_a_long_hand_behaves_as_a_tuple():
    rng, up, down = Rng("hand"), parse_face("r"), parse_face("y")
    kept = plain = tuple(Card(up, down, number) for number in range(200))
    history = []
    for number in range(200, 1400):
        grows = 0.2 if number < 700 else 0.8  # down to a short hand, and up again
        if rng.chance(0.1):
            kept, plain = hands.turned(kept), tuple(card.turned() for card in plain)
        elif not plain or rng.chance(grows):
            card = Card(up, down, number)
            kept, plain = hands.plus(kept, card), (*plain, card)
        else:
            index = rng.below(len(plain))
            assert kept[index] == plain[index]
            kept, plain = hands.minus(kept, index), plain[:index] + plain[index + 1 :]
        history.append((kept, plain))
    assert all(hands.spread(kept) == plain and kept == plain for kept, plain in history)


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
def test_five_times_the_cards_take_about_five_times_the_memory(kind):
    def peak(cards):
        parse_face.cache_clear()
        return peak_bytes(partial(answer, KINDS[kind](cards)))

    assert peak(600) < 7 * peak(120)


@pytest.mark.parametrize("kind", KINDS)
def test_every_answer_on_a_large_record_is_legal(kind):
    match = record.from_json(KINDS[kind](130))
    moves = Rng(kind).shuffled(rules.legal_moves(match.state))
    assert len(moves) > 1
    for move in (*moves[:60], *(match.thinker(level)() for level in LEVELS)):
        rules.apply(match.state, move)


def calls(work):
    """How many functions some work calls, built-in ones included."""
    count = 0

    def note(frame, event, argument):
        nonlocal count
        count += event in ("call", "c_call")

    before = sys.getprofile()
    sys.setprofile(note)
    try:
        work()
    finally:
        sys.setprofile(before)
    return count


def test_laying_aiming_and_the_first_fit_cost_only_what_is_near():
    def costs(cards):
        table = record.from_json(line_record(cards, fill="R")).state.table
        face, pose = table.cards[-1].face, Pose(2 * cards + 2, 0, 0)
        works = (
            lambda: table.lay(face, pose, (False, False)),
            lambda: aim(table, face, pose._replace(y=0.2)),
            lambda: aim(table, face, pose._replace(y=30)),
            lambda: fits(table, face),
        )
        return [calls(work) for work in works]

    assert all(many < 1.3 * few for few, many in zip(costs(120), costs(600), strict=True))


def test_only_a_few_large_tables_keep_their_memos():
    kept = [step.state.table for step in record.from_json(line_record(130)).steps if step.state.table.large]
    assert all(table.dots for table in kept)
    assert sum(bool(table.memo) for table in kept) == tables.MEMOS < len(kept)


def test_a_list_too_long_for_memory_is_refused_before_it_is_made(run, monkeypatch):
    raw = line_record(130, held=1100, fill="R")
    monkeypatch.setattr(listing, "search", None)
    with pytest.raises(Malformed, match="too many ways"):
        rules.legal_moves(record.from_json(raw).state)
    assert run("moves", raw)[0] == 2
