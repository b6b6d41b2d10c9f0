"""The hard bot against one opponent: its play for the pile's cards, its guesses, and its endings."""

from itertools import islice

import pytest

from game.core.rng import Rng
from game.elevens import rules
from game.elevens.bots import duel, solver
from game.elevens.bots.bits import BIT, mask
from game.elevens.bots.guesses import duel_samples, samples
from game.elevens.bots.levels import choose
from game.elevens.bots.playout import BLOCKER, RACER
from game.elevens.cards import pack
from game.elevens.view import view
from tests.elevens.bots.test_bots import OPENED, played, turn_of
from tests.records import elevens


def choices(seeds, kinds=("medium", "medium"), **house):
    """The states of some deals in which there is more than one move."""
    states = (step.state for seed in seeds for step in played(kinds, seed, **house).steps)
    return [state for state in states if len(rules.legal_moves(state)) > 1]


def test_while_the_pile_is_large_hard_lays_all_that_fits_and_otto_does_not():
    position = elevens(["R12 R10 R9 R2 G3", "R11 Y1 Y2"], OPENED, must_lay=True)
    assert sorted(turn_of("hard", position)) == ["end", "lay R10", "lay R12", "lay R9"]
    assert len(turn_of("otto", position)) < 4


@pytest.mark.parametrize("must_lay", [True, False])
def test_hard_plays_endings_perfectly(must_lay):
    views = [view(s, s.to_act) for s in choices(range(12), must_lay=must_lay) if not s.pile]
    views = [seen for seen in views if sum(seen.hand_sizes) <= 26]
    solved = [(seen, values) for seen in views if (values := solver.move_values(seen, 2000))]
    assert sum(len(set(values.values())) > 1 for _, values in solved) > 30
    for seen, values in solved:
        assert values[choose("hard", seen, Rng(0))] == max(values.values())


def test_it_keeps_a_win_when_it_cannot_solve_the_points(monkeypatch):
    monkeypatch.setattr(solver, "move_values", lambda *_: None)
    views = [view(state, state.to_act) for state in choices(range(6)) if not state.pile]
    won = [(seen, moves) for seen in views if (moves := solver.winning_moves(seen, 2000))]
    assert won and all(duel.solved_move(seen) in moves for seen, moves in won)


@pytest.mark.parametrize("must_lay", [True, False])
def test_an_ending_too_large_to_solve_still_gets_a_move(must_lay):
    state = rules.start(rules.shuffle_and_deal(pack(), [40, 40], Rng(1)), rules.House(must_lay=must_lay))
    for _ in range(2):
        state = rules.apply(state, rules.legal_moves(state)[0])[0]
    seen = view(state, state.to_act)
    assert duel.solved_move(seen) is None
    assert choose("hard", seen, Rng(0)) in seen.moves


@pytest.mark.parametrize("house", [{}, {"play_on": True, "blue_for_two": True}])
def test_guesses_agree_with_the_view(house):
    for state in choices(range(2), ("pip", "momo"), **house):
        seat = state.to_act
        for sample in islice(duel_samples(view(state, seat), Rng(0)), 3):
            assert (sample.hands[seat], sample.styles[seat]) == (mask(state.hands[seat]), RACER)
            assert [hand.bit_count() for hand in sample.hands] == [len(hand) for hand in state.hands]
            assert sum(sample.hands) + sum(sample.pile) == sum(map(mask, (*state.hands, state.pile)))


def test_reading_a_blockers_choices_finds_more_of_the_pile():
    plain = read = 0
    for number, state in enumerate(
        s for s in choices(range(10)) if 0 < len(s.pile) <= duel.MAX_PILE_FOR_SEARCH
    ):
        seen, pile = view(state, state.to_act), {BIT[card] for card in state.pile}
        plain += sum(len(pile & set(w.pile)) for w in islice(samples(seen, BLOCKER, Rng(number)), 16))
        read += sum(len(pile & set(w.pile)) for w in islice(duel_samples(seen, Rng(number)), 16))
    assert read > plain
