"""The model players, and the measurement of a deck."""

from collections import Counter

import pytest

from game.core.errors import Malformed
from game.core.rng import Rng
from game.dots import rules
from game.dots.deck import load_deck, parse_deck
from game.dots.faces import parse_face
from game.dots.geometry.heap import Table
from game.dots.geometry.placements import noticed_placements, placements, random_placement
from game.dots.workshop import balance
from game.dots.workshop.balance import Result, play, summarise
from tests.records import START


def deck_of(card, count, start="RR/RR|XR/RR"):
    return parse_deck(f"start {start}\n" + f"{card}\n" * count)


def test_a_seed_fixes_the_game():
    def games():
        return [play(load_deck("family"), "casual", 3, seed) for seed in range(5)]

    assert games() == games()
    assert len(set(games())) > 1


def test_cards_that_always_fit_hand_the_game_to_the_first_player():
    assert play(deck_of("rr/RR|rr/RR", 30), "sharp", 3, 0) == Result(3, 16, 0, (0,), False, 0, True)


def test_cards_that_never_fit_run_out_the_pile():
    assert play(deck_of("bb|bb", 16), "sharp", 2, 0) == Result(2, 6, 6, (0, 1), True, 0, False)


def test_failures_on_a_challenge_are_counted():
    deck = deck_of("rr+|rr+", 54, start="RR|RR")
    games = [play(deck, "young", 2, seed) for seed in range(20)]
    assert all(game.longest_challenge <= game.draws for game in games)
    assert max(game.longest_challenge for game in games) >= balance.STUCK
    assert {play(deck, "sharp", 2, seed).longest_challenge for seed in range(5)} == {0}


@pytest.mark.parametrize("players", rules.SEATS)
@pytest.mark.parametrize("card", ["rR|Rr", "rFR|RSr", "rRRRRRRr/RRRRRRR+|rRRRRRRr/XRRRRRRR"])
def test_any_small_deck_can_be_measured(card, players):
    result = play(deck_of(card, 7), "casual", players, 1, expert=True)
    assert result.winners
    assert sum(summarise([result]).wins) == pytest.approx(1)


def test_a_deck_with_fewer_cards_than_players_is_refused():
    with pytest.raises(Malformed):
        play(deck_of("rr|rr", 2), "sharp", 3, 0)


def test_the_summary():
    report = summarise([Result(2, 11, 0, (0,), False, 5, True), Result(2, 29, 10, (0, 1), True, 6, False)])
    assert report == balance.Report(2, 10, (0.75, 0.25), 0.5, 0.5, 0.5, 0.25, {6: 1, 15: 1})


@pytest.mark.parametrize("model", balance.MODELS)
def test_skipping_the_judge_changes_nothing(model):
    state, ply = rules.start(load_deck("family").deal([6, 6, 6], Rng(model), expert=True)), 0
    while state.to_act is not None:
        move, _ = balance.model_choice(model, state, Rng(ply))
        judged = rules.apply(state, move)[0]
        state, ply = balance.model_move(model, state, Rng(ply)), ply + 1
        assert state == judged


def test_a_chance_of_one_notices_exactly_the_listed_placements():
    table, faces = Table.starting(parse_face(START)), [parse_face(t) for t in ("ry", "r.", "r../..b", "pp")]
    listed = [(i, found) for i, face in enumerate(faces) for found in placements(table, face)]
    assert Counter(noticed_placements(table, faces, 1, Rng(0))) == Counter(listed)


def test_each_placement_is_noticed_with_its_chance_and_laid_evenly():
    table, face, rng = Table.starting(parse_face("RYRY")), parse_face("ry"), Rng(0)
    picks = Counter(random_placement(table, [face], 0.3, rng) for _ in range(3000))
    assert picks.pop(None) / 3000 == pytest.approx(0.7**3, abs=0.03)
    assert [count / 3000 for count in picks.values()] == pytest.approx([(1 - 0.7**3) / 3] * 3, abs=0.03)
