"""The solver of endings, against a plain search through the real rules."""

from functools import cache
from threading import Event

import pytest

from game.core.cancelling import STOP, Cancelled
from game.core.rng import Rng
from game.elevens import rules
from game.elevens.bots import solver
from game.elevens.cards import DRAW, Card, Row, pack, parse_card
from game.elevens.view import view


def worth(state, seat):
    if state.to_act is None:
        return state.sheet[-1][1 - seat] - state.sheet[-1][seat]
    best = max(brute_force(state._replace(history=())).values())
    return best if state.to_act == seat else -best


@cache
def brute_force(state):
    return {move: worth(rules.apply(state, move)[0], state.to_act) for move in rules.legal_moves(state)}


def small_ending(seed):
    """Up to 11 cards in any house. Every other one begins with the draw of the pile's last card."""
    rng = Rng("ending", seed)
    house = rules.House(rng.choice(["RYG", "RYGB"]), 1, rng.chance(0.5), rng.chance(0.5))
    spans = {colour: [1, 20] for colour in house.colours}
    for _ in range(5 + rng.below(7)):
        side = rng.below(2)
        spans[rng.choice("RRYG")][side] += 1 - 2 * side
    rows = tuple(Row(colour, *span) for colour, span in spans.items())
    left = rng.shuffled(
        c for c in pack(house.colours) if not spans[c.colour][0] <= c.number <= spans[c.colour][1]
    )
    pile = (left.pop(),) if seed % 2 else ()
    cut = len(left) // 2 + rng.below(2)
    state = rules.State(house, (tuple(left[:cut]), tuple(left[cut:])), pile, rows, rng.below(2))
    if pile and DRAW not in rules.legal_moves(state):
        return small_ending(seed + 1000)
    return rules.apply(state, DRAW)[0] if pile else state


def one_colour(seed):
    """A whole colour in the hands, with its 11 still to come: as the opening of a deal, or later."""
    rng = Rng("colour", seed)
    cards = rng.shuffled(pack("R"))
    hands = (tuple(cards[:10]), tuple(cards[10:]))
    state = rules.start(
        rules.Deal(hands, ()), rules.House("R", opener_plays_on=seed % 4 == 2, elevens_first=seed % 3 == 0)
    )
    return state._replace(phase=rules.FRESH, to_act=rng.below(2)) if seed % 2 else state


def seen(state):
    return view(state, state.to_act)


def test_it_agrees_with_brute_force_in_every_phase():
    stages, signs = set(), set()
    for number, state in enumerate([*map(small_ending, range(120)), *map(one_colour, range(4))]):
        rng = Rng(number)
        while state.to_act is not None:
            expected = brute_force(state._replace(history=()))
            assert solver.move_values(seen(state)) == expected
            assert solver.value(seen(state)) == max(expected.values())
            assert solver.winning_moves(seen(state)) == [move for move in expected if expected[move] > 0]
            stages.add((state.phase, state.house.play_on and state.phase == rules.FOUND))
            signs.add(frozenset(value > 0 for value in expected.values()))
            state = rules.apply(state, rng.choice(list(expected)))[0]
    assert len(stages) == 6 and len(signs) == 3


def test_a_block_is_kept_for_last():
    hands = tuple(tuple(map(parse_card, hand.split())) for hand in ("R19 G1 Y20", "R20 Y19"))
    rows = (Row("R", 1, 18), Row("Y", 1, 18), Row("G", 2, 20))
    values = solver.move_values(seen(rules.State(rules.House("RYG"), hands, (), rows, 0)))
    assert {move.card: value for move, value in values.items()} == {Card("R", 19): -20, Card("G", 1): 20}


def whole_pack():
    return seen(rules.start(rules.shuffle_and_deal(pack(), [40, 40], Rng(1)), rules.House()))


@pytest.mark.parametrize("ask", [solver.value, solver.move_values, solver.winning_moves])
def test_it_gives_no_answer_without_steps_and_refuses_what_is_no_ending(ask):
    assert ask(whole_pack(), 500) is None
    for sizes in ([20, 20], [20, 20, 20]):
        with pytest.raises(ValueError, match="ending"):
            ask(seen(rules.start(rules.shuffle_and_deal(pack("RYG"), sizes, Rng(1)), rules.House("RYG"))))


def test_it_stops_in_mid_search_when_cancelled():
    class Later(Event):
        looks = 0

        def is_set(self):
            self.looks += 1
            return self.looks > 2

    token = STOP.set(Later())
    try:
        with pytest.raises(Cancelled):
            solver.value(whole_pack())
    finally:
        STOP.reset(token)
