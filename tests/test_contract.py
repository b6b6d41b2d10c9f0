"""What every game must do, over seeded random play at every player count."""

import json
from collections import Counter
from itertools import product

import pytest

from game.core.rng import Rng
from game.core.robots import ROBOTS
from game.match import record
from game.match.match import Match
from game.match.registry import GAMES, rules_for
from game.match.simulate import play_out
from tests.records import setup_for
from tests.toy.rules import RULES as TOY

pytestmark = pytest.mark.usefixtures("toy")

TABLES = [(game, seats) for game in GAMES for seats in rules_for(game).seats] + [
    ("ladder", n) for n in TOY.seats
]


def cards_in(match):
    """How often each card is in a hand, in the pile, or among those laid in this deal."""
    steps = match.steps[match.cursor - match.step.ply : match.cursor + 1]
    laid = [event.card for step in steps for event in step.events if event.kind == "lay"]
    held = [card for cards in (*match.state.hands, match.state.pile) for card in cards]
    return Counter(getattr(card, "id", card) for card in held + laid)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_random_play(game, seats, seed):
    choices = {"expert": seed % 2 == 1, "must_lay": seed == 1, "play_on": seed == 2, "deals": 2}
    play_at_random(Match.new(setup_for(game, ["human"] * seats, seed, **choices)), Rng(seed))


SWITCHES = ("must_lay", "play_on", "clockwise", "opener_plays_on", "elevens_first", "short")


@pytest.mark.parametrize("max_draws", [1, 2, 3])
@pytest.mark.parametrize("seats", rules_for("elevens").seats)
def test_every_combination_of_house_rules_is_played_to_its_end(seats, max_draws):
    for seed, switches in enumerate(product([False, True], repeat=len(SWITCHES))):
        choices = dict(zip(SWITCHES, switches, strict=True), max_draws=max_draws, deals=1)
        match = Match.new(setup_for("elevens", ["human"] * seats, seed, **choices))
        assert choices.items() <= match.rules.chosen(match.state).items()
        play_at_random(match, Rng(seed), ROBOTS[(seed + seed // 4) % 4].id)


def play_at_random(match, rng, bot="easy"):
    cards = cards_in(match)
    assert set(cards.values()) == {1}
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
        assert match.thinker(bot)() in moves
        match.play(rng.choice(moves))
        assert cards_in(match) == cards
    assert match.state.to_act is None
    assert match.rules.legal_moves(match.state) == []
    again = record.from_json(json.loads(record.to_bytes(match)))
    assert [step.state for step in again.steps] == [step.state for step in match.steps]


@pytest.mark.parametrize(
    ("game", "seats", "count"), [("dots", 2, 54), ("elevens", 2, 60), ("elevens", 3, 80)]
)
def test_the_whole_pack_is_dealt(game, seats, count):
    assert len(cards_in(Match.new(setup_for(game, ["human"] * seats)))) == count


def test_the_table_shows_the_cards_that_were_laid():
    dots, elevens = (play_out(setup_for(game, ["easy"] * 3, deals=1)) for game in ("dots", "elevens"))
    first, second = ([e.card for s in m.steps for e in s.events if e.kind == "lay"] for m in (dots, elevens))
    assert [card.up for card in first] == [card.face for card in dots.state.table.cards[1:]]
    assert sorted(second) == sorted(
        (c, n) for c, low, high in elevens.state.rows for n in range(low, high + 1)
    )


def test_an_unknown_game_is_an_error():
    with pytest.raises(KeyError):
        rules_for("chess")


@pytest.mark.parametrize(("seats", "size"), [(2, 20), (3, 20), (4, 15), (5, 12), (6, 10)])
def test_elevens_hand_sizes(seats, size):
    assert {len(h) for h in Match.new(setup_for("elevens", ["human"] * seats)).state.hands} == {size}
