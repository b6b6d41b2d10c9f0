"""The endings' levels and reasons, against the search of build/ending_figures.py."""

from functools import cache
from itertools import combinations, pairwise
from statistics import mean

import pytest
from ending_figures import Search, confirm
from stages.elevens import measure
from stages.measures import likeness

from game.elevens import rules
from game.elevens.cards import leading_to
from game.elevens.game import RULES
from game.elevens.puzzles.generator import LEVELS
from game.elevens.puzzles.reasons import Kind
from game.journey.stages import stages
from game.match import record
from game.match.dead_end import trace_back

SEEDS = range(1, 6)


@cache
def ending(level, seed):
    raw = RULES.puzzle(level, seed)
    return record.from_json(raw), raw["from"]


def own_positions():
    """Those along the solutions of a sample, and of the journey's endings."""
    in_journey = (one for one in stages() if one.game == "elevens" and one.first)
    for match, first in (
        *(ending(level, seed) for level in LEVELS for seed in SEEDS[:3]),
        *((record.from_json(one.record), one.first) for one in in_journey),
    ):
        search = Search()
        yield from ((step.state, search) for step in match.steps[first:] if step.state.to_act == 0)


def free(state, seat):
    """The cards that a seat can lay without any of the other's."""
    return {card for card in state.hands[seat] if set(leading_to(state.rows, card)) <= set(state.hands[seat])}


def can_ever_lay(state, card):
    """Whether seat 0 can lay a card before the deal ends, whatever the robot does."""
    known = {}

    def can(state):
        if card not in state.hands[0] or state.to_act is None:
            return card not in state.hands[0]
        key = (state.rows, state.to_act, state.phase)
        if key not in known:
            outcomes = (can(rules.apply(state, move)[0]) for move in rules.legal_moves(state))
            known[key] = all(outcomes) if state.to_act else any(outcomes)
        return known[key]

    return can(state)


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_keeps_its_promises_and_its_endings_are_unlike(level):
    measures = []
    for seed in SEEDS:
        match, first = ending(level, seed)
        confirm(level, match, first)
        measures.append(measure(match.steps[first].state, []))
    assert all(likeness(*pair) < 1 for pair in pairwise(measures))
    assert mean(likeness(*pair) for pair in combinations(measures, 2)) < 0.35


def test_the_command_prints_the_same_won_ending_each_time(run):
    arguments = ("puzzle", "--game", "elevens", "--level", "3", "--seed", "-7")
    code, raw, _errors = run(*arguments)
    assert code == 0 and run(*arguments)[1] == raw and run("check", raw)[1]["winners"] == [0]
    del raw["deals"][0]["moves"][raw["from"] :], raw["result"]
    state = run("check", raw)[1]
    assert (state["to_act"], state["pile"], state["over"]) == (0, 0, False)
    assert "from" not in run("puzzle")[1]


def test_a_hint_wins_and_has_a_true_reason_against_just_the_cards_that_lose():
    kinds = set()
    for state, search in own_positions():
        advice, moves = RULES.perfect_advice(state), rules.legal_moves(state)
        after = {move.card: rules.apply(state, move)[0] for move in moves}
        losing = {card for card, then in after.items() if not search.wins(then)}
        warned = {card for one in advice.reasons if one.kind is not Kind.WAIT for card in one.cards}
        assert advice.move.card not in losing and warned == losing - {None}
        assert None not in losing or free(state, 0) == set(state.hands[0])
        for kind, cards, marked in advice.reasons:
            kinds.add(kind)
            then = after.get(cards[0]) if cards else None
            match kind:
                case Kind.LAST_BLOCK:
                    assert free(then, 1) == set(state.hands[1]) != free(state, 1)
                case Kind.GIVES_SPARES:
                    assert marked and set(marked) <= free(then, 1) - free(state, 1)
                case Kind.TOO_SOON:
                    assert len(marked) > 1 or not can_ever_lay(then, *marked)
                case Kind.SAVE:
                    assert all(free(after[card], 1) == free(state, 1) for card in cards)
                case Kind.GO_OUT:
                    assert free(state, 0) == set(marked) == set(state.hands[0])
                case Kind.WAIT:
                    assert set(marked) <= set(leading_to(state.rows, *cards)) & set(state.hands[1])
    assert kinds == set(Kind)


@pytest.mark.parametrize("level", [3, 4, 5])
def test_a_dead_end_names_the_move_that_lost_and_a_card_that_is_stranded(level):
    for seed in SEEDS:
        whole, first = ending(level, seed)
        match, search = whole.excerpt(first, first), Search()
        while search.wins(match.state):
            wrong = match.play(rules.legal_moves(match.state)[0]).move
        dead_end = trace_back(match)
        card, stranded = dead_end.why
        assert (dead_end.cursor, card) == (match.cursor - 1, wrong.card)
        assert (len(stranded) == 1) == any(not can_ever_lay(match.state, one) for one in stranded)
