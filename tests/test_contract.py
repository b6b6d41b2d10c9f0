"""What every game must do, over seeded random play at every player count."""

import json
from collections import Counter

import pytest

from game.core.rng import Rng
from game.match import record
from game.match.match import Match
from tests.records import setup_for

TABLES = [("dots", n) for n in range(2, 6)] + [("elevens", n) for n in range(2, 7)]


def cards_in(match):
    state = match.state
    held = [card for cards in (*state.hands, state.pile) for card in cards]
    if match.game == "elevens":
        laid = [(row.colour, n) for row in state.rows for n in range(row.low, row.high + 1)]
        return Counter(map(tuple, held + laid))
    laid = [e.card for step in match.steps[: match.cursor + 1] for e in step.events if e.kind == "lay"]
    assert [card.up for card in laid] == [card.face for card in state.table.cards[1:]]
    return Counter((card.id, frozenset((card.up, card.down))) for card in held + laid)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_random_play(game, seats, seed):
    choices = {"expert": seed % 2 == 1, "must_lay": seed == 1, "play_on": seed == 2, "deals": 2}
    match, rng = Match.new(setup_for(game, ["human"] * seats, seed, **choices)), Rng(seed)
    cards = cards_in(match)
    assert set(cards.values()) == {1}
    assert len(cards) == (54 if game == "dots" else 60 if seats == 2 else 80)
    while not match.over:
        assert match.cursor < 2000
        moves = match.rules.legal_moves(match.state)
        if match.between_deals:
            assert moves == []
            match.deal_next()
            continue
        assert len(set(moves)) == len(moves)
        for move in moves:
            assert match.rules.read_move(str(move)) == move
            match.rules.apply(match.state, move)
        match.play(rng.choice(moves))
        assert cards_in(match) == cards
    assert match.state.to_act is None
    assert match.rules.legal_moves(match.state) == []
    again = record.from_json(json.loads(record.to_bytes(match)))
    assert [step.state for step in again.steps] == [step.state for step in match.steps]


@pytest.mark.parametrize(("seats", "size"), [(2, 20), (3, 20), (4, 15), (5, 12), (6, 10)])
def test_elevens_hand_sizes(seats, size):
    assert {len(h) for h in Match.new(setup_for("elevens", ["human"] * seats)).state.hands} == {size}
