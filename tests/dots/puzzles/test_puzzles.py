"""The puzzle generator, the survey of a puzzle's lines, and the solver."""

import datetime
from functools import cache

import pytest

from game.core.rng import Rng
from game.dots import rules
from game.dots.faces import parse_card, parse_face
from game.dots.geometry.heap import Table
from game.dots.puzzles.generator import LEVELS, MAX_POSITIONS, generate
from game.dots.puzzles.solver import SolverResult, solo, solve
from game.dots.puzzles.survey import survey
from game.storage.people.puzzle_progress import daily
from tests.records import puzzle_match

SEEDS = range(4)
puzzle = cache(generate)


def first_state(level, seed):
    return rules.start(puzzle(level, seed).deal, solo=True)


def position(start, *cards):
    return solo(Table.starting(parse_face(start)), tuple(map(parse_card, cards)))


def solver_result(state, **limits):
    return solve(state.table, state.hands[0], **limits)


def after(state, moves):
    for move in moves:
        state, _ = rules.apply(state, move)
    return state


def following(state):
    """The positions after each listed move. The judge passes each of them."""
    return [rules.apply(state, move)[0] for move in rules.legal_moves(state)]


@pytest.mark.parametrize("level", LEVELS)
def test_the_command_prints_a_record_that_solves_itself(run, level):
    code, raw, _ = run("puzzle", "--level", level, "--seed", -7)
    assert (code, raw["options"], raw["seed"]) == (0, {"solo": True}, -7)
    assert raw["players"] == [{"name": "Seat 1", "kind": "human"}]
    state = run("check", raw)[1]
    assert (state["over"], state["hands"], state["winners"]) == (True, [[]], [0])


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("level", LEVELS)
def test_cards_are_real_and_the_solution_is_made_of_listed_moves(level, seed):
    state = first_state(level, seed)
    assert len(state.hands[0]) == level + 1
    for card in state.hands[0]:
        assert card.can_be_cut
        for face in (card.up, card.down):
            assert (face.width, face.height) == (3, 4)
            assert len(face.holes) >= 2
            assert "." not in face.text
            assert parse_face(face.text) == face
    for move in puzzle(level, seed).solution:
        assert move in rules.legal_moves(state)
        state = after(state, [move])
    assert state.winners == (0,)


def test_a_child_needs_at_most_a_quarter_turn():
    assert {move.pose.angle for seed in range(30) for move in puzzle(1, seed).solution} == {0, 90, 270}


def test_the_order_of_the_hand_tells_nothing():
    assert {puzzle(1, seed).solution[0].card for seed in range(30)} == {0, 1}
    assert {puzzle(2, seed).solution[0].card for seed in range(15)} == {0, 1, 2}


@pytest.mark.parametrize("seed", SEEDS)
def test_the_top_level_needs_every_feature_and_is_seldom_solved_at_random(seed):
    state, moves = first_state(5, seed), puzzle(5, seed).solution
    solve_chance = survey(state, MAX_POSITIONS)
    assert 0 < min(solve_chance) <= solve_chance.by_move <= 1 / 12
    kinds = set()
    for move in moves:
        state, events = rules.apply(state, move)
        kinds |= {event.kind for event in events}
    assert {"flip", "challenge", "covered"} <= kinds
    assert any(any(card.framing) for card in state.table.cards)
    assert any(5 < move.pose.angle % 90 < 85 for move in moves)


@pytest.mark.parametrize("level", [2, 3, 4])
def test_the_survey_agrees_with_the_rules(level):
    def by_move(state):
        states = following(state)
        return 1 if state.winners else sum(map(by_move, states)) / max(1, len(states))

    def by_card(state):
        cards = {}
        for move in rules.legal_moves(state):
            cards.setdefault(move.card, []).append(by_card(after(state, [move])))
        return 1 if state.winners else sum(sum(c) / len(c) for c in cards.values()) / max(1, len(cards))

    state = first_state(level, 0)
    assert survey(state, MAX_POSITIONS) == pytest.approx((by_move(state), by_card(state)))
    assert survey(state, 2) is None
    assert survey(state, MAX_POSITIONS, max_chance=0.001) is None


PINNED = {
    (1, 0): ["RBY/RYB/GGB/GRY", "BBG/RyB/bYG/RYG|RRY/GrB/BYr/YRG", "RBY/YrB/RGb/GRY|RYG/BbG/rGB/RYY"],
    (3, 1): [
        "BRP/RPO/PRO/OGB",
        "PRB/boP/RFb/BPO|ORB/Boo/rPB/ROO",
        "PRR/PgF/ROY/OBr|PBP/OoR/OOB/pRP",
        "BRg/ByP/PRO/OoR|gRO/ByB/POP/ObP",
        "ORB/oRR/PPO/PrO|RPO/BRo/BPO/OrR",
    ],
    (5, 2): [
        "ORO/RPR/OPX/PYY",
        "RpR/OYP/yYO/rOy|PpR/OOR/YYg/yPy",
        "RRo/pOO/YPP/YyR|pOO/RRp/POP/YpY",
        "BRo/YOY/OOp/Ryp|yOP/YRO/oRP/ooO",
        "POY/OYg/POR/RFb|YPY/gPR/OOP/bOR",
        "PPO/Gor/yOY/pYP|OOX/rpY/YPo/POy",
        "XPY/ORY/OPp/Rp+|YPR/PPY/oYR/OoR",
    ],
}


@pytest.mark.parametrize(("level", "seed"), PINNED)
def test_a_level_and_a_seed_always_give_the_same_puzzle(level, seed):
    deal = puzzle(level, seed).deal
    assert [deal.start.text, *map(str, deal.hands[0])] == PINNED[level, seed]


def test_the_match_ends_solved_and_rewinds_to_the_puzzle():
    match = puzzle_match(2, 1)
    assert (match.over, match.cursor, match.seed) == (True, 3, 1)
    match.seek(0)
    assert match.state == first_state(2, 1)


def test_each_day_has_its_own_puzzle():
    days = [datetime.date(2027, 1, 1) + datetime.timedelta(count) for count in range(800)]
    assert len({daily(day)[1] for day in days}) == len(days)
    assert {daily(day)[0] for day in days} <= set(LEVELS)
    assert daily(datetime.date(2027, 1, 31)) == (5, 20270131)


@pytest.mark.parametrize("level", [2, 3, 4])
def test_the_solver_is_right_about_every_position_of_a_puzzle(level):
    def solvable(state):
        if state.winners:
            return True
        truth = [solvable(later) for later in following(state)].count(True) > 0
        moves, hopeless = solver_result(state)
        assert (bool(moves), hopeless) == (truth, not truth)
        assert bool(after(state, moves).winners) == truth
        return truth

    assert solvable(first_state(level, 1))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_solver_settles_the_top_level(seed):
    state, rng = first_state(5, seed), Rng(seed)
    assert after(state, solver_result(state).moves).winners
    while moves := rules.legal_moves(state):
        assert any(solver_result(state))
        state = after(state, [rng.choice(moves)])


def test_the_solver_turns_the_hand_over_at_a_flip():
    state = position("RG", "pp|yb", "rgF/YB.|oo")
    assert [move.card for move in solver_result(state).moves] == [1, 0]


def test_the_solver_admits_what_it_cannot_tell():
    assert solver_result(first_state(5, 0), steps=50) == SolverResult((), hopeless=False)
    # A one-hole card could lie at an angle between the listed ones.
    assert solver_result(position("RG", "r|r", "g......g|g......g")) == SolverResult((), hopeless=False)
    assert solver_result(position("RG")) == SolverResult((), hopeless=False)


def test_a_colour_that_is_nowhere_is_hopeless_at_once():
    assert solver_result(position("RG", *["r|r"] * 8, "pr|gp"), steps=1).hopeless


def test_a_very_long_hand_is_no_trouble():
    assert len(solver_result(position("RG", *["rg|gr"] * 1100)).moves) == 1100
