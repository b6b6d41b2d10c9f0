"""The Elevens bots: what each level does, that none can cheat, and that the fast playout keeps the rules."""

import os
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest

from game.core.assets import ASSETS
from game.core.rng import Rng
from game.core.robots import BY_ID
from game.elevens import rules
from game.elevens.bots import levels as bots
from game.elevens.bots.bits import BIT, WIDTH, goes_out, mask, points
from game.elevens.bots.guesses import samples
from game.elevens.bots.playout import BLOCKER, EAGER, HOARDER, RACER, Playout, Sample
from game.elevens.cards import DRAW, END, open_ends
from game.elevens.view import view
from game.match import record
from game.match.match import Match
from game.match.simulate import play_out
from tests.elevens.hidden import with_hidden_cards_rearranged
from tests.records import elevens, setup_for

HOUSES = [
    {"must_lay": False},
    {"must_lay": True},
    {"must_lay": False, "play_on": True},
    {"must_lay": True, "play_on": True, "blue_for_two": True},
    {"must_lay": True, "clockwise": True, "max_draws": 1, "short": True},
    {"must_lay": False, "elevens_first": True, "max_draws": 2},
    {"must_lay": True, "elevens_first": True, "play_on": True, "short": True, "opener_plays_on": True},
]
OPENED = ["lay R11", "end"]  # by the second seat, so the first is to act


def played(kinds, seed, **house):
    return play_out(setup_for("elevens", kinds, seed, **{"deals": 1, **house}))


def turn_of(level, raw):
    """The moves of a whole turn from the end of a record."""
    match, moves = record.from_json(raw), []
    seat = match.state.to_act
    while match.state.to_act == seat:
        moves.append(str(match.play(match.thinker(level)()).move))
    return moves


@pytest.mark.parametrize(("seats", "house"), [(2, 1), (2, 3), (3, 2), (4, 3), (5, 0), (6, 1), (6, 2)])
def test_bots_finish_a_deal_at_every_table(seats, house):
    assert played(["hard", "easy", "medium", "easy", "medium", "easy"][:seats], seats, **HOUSES[house]).over


@pytest.mark.parametrize("level", BY_ID)
@pytest.mark.parametrize("seats", [2, 3, 5])
def test_hidden_cards_never_change_a_suggestion(run, level, seats):
    match, rng, changed = played(["medium"] * seats, 7), Rng(level, seats), 0
    choices = [i for i, step in enumerate(match.steps) if len(rules.legal_moves(step.state)) > 1]
    for cursor in choices[:: len(choices) // 6]:
        match.seek(cursor)
        real, other = record.to_json(match), with_hidden_cards_rearranged(match, rng)
        changed += real != other
        answers = [run("suggest", raw, "--level", level, "--seed", cursor) for raw in (real, other)]
        assert answers[0] == answers[1]
        assert answers[0][0] == 0
    assert changed >= 5


@pytest.mark.parametrize("level", BY_ID)
def test_it_does_not_matter_who_holds_a_card_that_fits(run, level):
    own = "R10 R9 R14 G11 G5 Y2"
    first = elevens([own, "R11 R12 Y11 G12"], OPENED)
    second = elevens([own, "R11 B1 B2 B3"], OPENED, top=["R12", "Y11"])
    assert run("suggest", first, "--level", level) == run("suggest", second, "--level", level)


@pytest.mark.parametrize("level", BY_ID)
def test_under_must_lay_every_level_gives_up_its_only_block(level):
    assert turn_of(level, elevens(["R12 G3", "R11 Y1"], OPENED, must_lay=True)) == ["lay R12", "end"]


@pytest.mark.parametrize("level", BY_ID)
def test_every_level_takes_a_win(level):
    assert len(turn_of(level, elevens(["G12 R9 G11 R10 G10", "R11 Y1"], OPENED))) == 5
    found = elevens(["R9 R8", "R11 Y1"], [*OPENED, "draw"], top=["R10"], play_on=True)
    assert turn_of(level, found) == ["lay R10", "lay R9", "lay R8"]


@pytest.mark.parametrize("name", ["rows", "draw", "block"])
def test_the_lessons_follow_the_leaflet(name):
    assert record.load(ASSETS / "lessons" / f"elevens-{name}.json").options["must_lay"]


def test_there_is_no_win_after_a_draw_without_the_house_rule():
    found = record.from_json(elevens(["R9 R8", "R11 Y1"], [*OPENED, "draw"], top=["R10"]))
    assert bots.winning_line(view(found.state, 0)) == ()


def test_easy_lays_all_that_fits_and_medium_keeps_its_block():
    position = elevens(["R12 R10 R9 R2 G3", "R11 Y1 Y2"], OPENED)
    assert sorted(turn_of("easy", position)) == ["end", "lay R10", "lay R12", "lay R9"]
    assert turn_of("medium", position) == ["lay R10", "end"]


def test_pip_opens_the_way_for_others_and_zig_sheds_its_highest_card():
    assert turn_of("pip", elevens(["R12 R10 R9 R2 G3", "R11 Y1 Y2"], OPENED)) == ["lay R12", "end"]
    assert turn_of("pip", elevens(["R12 R10 R20 G3", "R11 Y1 Y2"], OPENED)) == ["lay R10", "end"]
    assert turn_of("zig", elevens(["R12 R13 R10 G11 G3", "R11 Y1 Y2"], OPENED)) == ["lay R12", "end"]


def test_medium_keeps_a_drawn_card_only_when_it_blocks():
    assert turn_of("medium", elevens(["G3", "R11 Y1"], OPENED, top=["R12"])) == ["draw", "end"]
    assert turn_of("medium", elevens(["R20", "R11 Y1"], OPENED, top=["R12"])) == ["draw", "lay R12", "end"]


@pytest.mark.parametrize(
    ("kinds", "must_lay", "deals", "least"),
    [
        (["medium", "easy"], True, 60, 42),
        (["hard", "medium"], True, 40, 23),
        (["medium", "easy"], False, 60, 42),
        (["hard", "medium"], False, 5, 4),
    ],
)
def test_each_level_beats_those_below(kinds, must_lay, deals, least):
    assert sum(played(kinds, seed, must_lay=must_lay).state.winners == (0,) for seed in range(deals)) >= least


def test_moves_do_not_depend_on_string_hashing(tmp_path):
    def deal(hash_seed):
        command = "simulate --game elevens --seats hard,medium,easy --games 1 --seed 3 --records"
        subprocess.run(
            [sys.executable, "main.py", *command.split(), str(tmp_path / hash_seed)],
            cwd=Path(__file__).parents[3],
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
            capture_output=True,
            check=True,
        )
        return (tmp_path / hash_seed / "game-00001.json").read_text()

    assert deal("1") == deal("2")


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_guesses_agree_with_the_view(seats):
    match, passed_on = played(["easy", "medium"] * (seats // 2) + ["medium"] * (seats % 2), 2), {}
    for step in match.steps[:-1]:
        state, seat = step.state, step.state.to_act
        if step.events[0].kind == "pass":
            passed_on[step.seat] = mask(open_ends(state.rows))
        for sample in islice(samples(view(state, seat), HOARDER, Rng(step.ply)), 2):
            assert sample.hands[seat] == mask(state.hands[seat])
            assert [hand.bit_count() for hand in sample.hands] == [len(hand) for hand in state.hands]
            assert sum(sample.hands) + sum(sample.pile) == sum(map(mask, (*state.hands, state.pile)))
            assert not any(sample.hands[other] & cards for other, cards in passed_on.items())


@pytest.mark.parametrize(
    ("kind", "must_lay", "styles"),
    [
        ("easy", False, {EAGER}),
        ("medium", False, {BLOCKER}),
        ("easy", True, {EAGER}),
        ("medium", True, {BLOCKER, HOARDER}),  # who differ little when neither may choose to draw
    ],
)
def test_an_opponent_shows_its_style(kind, must_lay, styles):
    guesses = []
    for seed in range(10):
        match = played(["medium", kind], seed, must_lay=must_lay)
        seen = view(match.steps[len(match.steps) // 2].state, 0)
        guesses += [sample.styles[1] for sample in islice(samples(seen, HOARDER, Rng(seed)), 10)]
    assert sum(guess in styles for guess in guesses) >= 75


def follow(state, playout):
    """The state after the turn that a playout has just made, reached through the real rules alone."""
    seat = state.to_act
    while len(state.pile) > len(playout.pile):
        state, _ = rules.apply(state, DRAW)
    while state.to_act == seat and (gone := mask(state.hands[seat]) & ~playout.hands[seat]):
        lay = next(move for move in rules.legal_moves(state) if move.card and BIT[move.card] & gone)
        state, _ = rules.apply(state, lay)
    return rules.apply(state, END)[0] if state.to_act == seat else state


@pytest.mark.parametrize("house", HOUSES)
@pytest.mark.parametrize("seats", range(2, 7))
def test_the_fast_playout_keeps_the_rules(seats, house):
    for seed in range(6):
        match, rng = Match.new(setup_for("elevens", ["easy"] * seats, seed, deals=1, **house)), Rng(seed)
        match.play(rules.legal_moves(match.state)[0])
        while END not in rules.legal_moves(match.state):
            match.play(rules.legal_moves(match.state)[0])
        state = match.play(END).state
        sample = Sample(
            tuple(map(mask, state.hands)),
            tuple(BIT[card] for card in reversed(state.pile)),
            tuple(rng.choice((EAGER, BLOCKER, HOARDER, RACER)) for _ in range(seats)),
            [rng.below(13) for _ in range(WIDTH + 1)],
        )
        playout, whole = (Playout(sample, mask(open_ends(state.rows)), state.house) for _ in range(2))
        whole.turn(first := state.to_act)
        while (seat := state.to_act) is not None:
            could_win = goes_out(playout.hands[seat], playout.ends)
            assert len(bots.winning_line(view(state, seat))) == could_win * len(state.hands[seat])
            playout.turn(seat)
            state = follow(state, playout)
            assert playout.hands == list(map(mask, state.hands))
            assert state.to_act is None or (not could_win and playout.ends == mask(open_ends(state.rows)))
        assert tuple(map(points, whole.finish(first))) == state.sheet[0]
