"""Puzzles for deduction: what they promise, each objection, and what a player is told."""

from functools import cache

import pytest
from puzzle_figures import lines

from game.core.rng import Rng
from game.dots import hints, rules
from game.dots.faces import parse_card, parse_face
from game.dots.geometry.pinning import Pin
from game.dots.moves import Move
from game.dots.puzzles.explaining import objections, stranded
from game.dots.puzzles.generator import LEVELS, generate
from game.dots.puzzles.reasoning import Reason, deduce, objection, options
from game.dots.puzzles.solver import solve
from game.dots.view import view

SAMPLE = [(level, seed) for level in (3, 4, 5) for seed in range(4)]


@cache
def first_state(level, seed):
    return rules.start(generate(level, seed).deal, solo=True)


def position(start, *cards):
    return rules.start(rules.Deal(0, parse_face(start), (tuple(map(parse_card, cards)),), ()), solo=True)


def move_of(option):
    return Move("lay", option.card_index, option.placement.pose)


def every_position(state):
    yield state
    for option in options(state):
        yield from every_position(option.after)


def advice(state, tried=None):
    seen = view(state, 0)
    return hints.advise(seen, lambda: solve(seen.table, seen.hand).moves[0], tried, Rng(0))


@pytest.mark.parametrize(("level", "seed"), SAMPLE)
def test_there_is_one_solution_with_short_dead_ends_and_its_hardest_reason_is_the_level(level, seed):
    state = first_state(level, seed)
    found, steps = lines(state), deduce(state)
    assert found.solutions == 1 and found.after_a_wrong_move <= 2
    assert tuple(move_of(step.option) for step in steps) == solve(state.table, state.hands[0]).moves
    assert max(one.level for step in steps for one in step.objections) == level
    assert sum(bool(step.objections) for step in steps) >= LEVELS[level].reasoning.forks


@pytest.mark.parametrize(("level", "seed"), [*SAMPLE, *((2, seed) for seed in range(12))])
def test_no_objection_is_ever_false(level, seed):
    for state in every_position(first_state(level, seed)):
        for option in options(state):
            if found := objection(state.table, option):
                laid = {later.card.id for after in every_position(option.after) for later in options(after)}
                assert not lines(option.after).solutions and found.stranded.id not in laid


@pytest.mark.parametrize(
    ("start", "cards", "reason"),
    [
        ("RG/PY", ["rg/BB|oo/BB", "p.b|o.o", "b...b|o...o"], Reason.LAST_DOT),
        ("RG/YY", ["rg/FB|oo/BB", "yy|op", "yyy|bbb"], Reason.FLIP_TOO_SOON),
        ("RG/../YY", ["rg|bbP", "yyF|yy.", "pr|pg"], Reason.FLIP_FIRST),
        ("RG/YB", ["rg/YB|oo/BB", "b..y|o..o"], Reason.LAST_CARD),
        ("RG.P..O/PO.....", ["rg/BB|bb/BB", "po|bb", "b...b|b...b"], Reason.ONLY_PAIR),
        ("RG/YB", ["rg/+Y|oo/BB", "y...y|o...o", "y....y|o....o"], Reason.NO_COVER),
        ("RG/YB", ["rg/BB|oo/BB", "yb|oo", "o...o/YB...|o...o"], Reason.ONLY_PLACE),
        ("RG/YB", ["rg/YB|oo/BB", "y...y|o...o", "y....y|o....o"], Reason.NOTHING_FITS),
    ],
)
def test_each_reason_is_given_where_it_is_the_plainest(start, cards, reason):
    state = position(start, *cards)
    option = next(options(state))
    assert option.card_index == 0 and objection(state.table, option).reason is reason


def test_a_cross_can_serve_a_hole_whose_last_dot_is_covered():
    state = position("RG.X/PY..", "rg/BB|oo/BB", "p.b|o.o", "bb|oo")
    found = objection(state.table, next(options(state)))
    assert found is None or found.reason is not Reason.LAST_DOT


def test_a_puzzle_with_two_solutions_takes_a_guess():
    assert deduce(position("RG/GR", "rg|oo")) is None


@pytest.mark.parametrize(("level", "seed"), SAMPLE[::4])
def test_a_hint_objects_to_wrong_moves_first_and_to_the_players_own_if_it_is_one(level, seed):
    state = first_state(level, seed)
    for step in deduce(state):
        given = advice(state)
        assert given.move == move_of(step.option) and {page.objection for page in given.reasons} <= set(
            step.objections
        )
        assert (
            bool(given.reasons) == bool(step.objections) == (given.why.reason is hints.Reason.ONLY_MOVE_LEFT)
        )
        for option in options(state):
            tried = hints.Try(option.card_index, Pin(0, option.placement.marks[0]))
            about_it = advice(state, tried)
            if tried.leads_to(given.move, state.table, option.card.up):
                assert not about_it.reasons
            else:
                assert {page.objection.line[0][0] for page in about_it.reasons} == {option.card}
        state = step.option.after


@pytest.mark.parametrize(("level", "seed"), SAMPLE[::4])
def test_a_dead_end_names_the_card_that_the_wrong_move_stranded(level, seed):
    state = first_state(level, seed)
    for step in deduce(state):
        for wrong in (option for option in options(state) if move_of(option) != move_of(step.option)):
            for now in every_position(wrong.after):
                why = stranded(state, move_of(wrong), now)
                assert why.card.id == objection(state.table, wrong).stranded.id
                assert why.wrong_pose == wrong.placement.pose
        state = step.option.after


def test_a_very_large_puzzle_is_not_explained():
    assert objections(position("RG", *["rg|gr"] * 500)).shown == ()
