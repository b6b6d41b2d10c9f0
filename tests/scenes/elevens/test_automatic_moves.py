"""The moves that the table makes for a person, and the curtains that it leaves out."""

from itertools import product

import pytest

from game.core.rng import Rng
from game.elevens.cards import open_ends
from game.elevens.game import RULES
from game.match import record
from game.match.match import Match
from game.ui.art.portraits import Mood
from tests.records import elevens, setup_for

ALONE = ["easy", "human"]
OPENED = ["lay R11", "end"]
MISSES, SECOND_FITS = ["G3", "G4", "G7"], ["G3", "R12"]


def stuck(top, moves=OPENED, **options):
    """The second seat has no card that fits."""
    return elevens(["R11 R10 G1", "G5 G6"], moves, top=top, **{"must_lay": True, **options})


def wait_for_a_person(d):
    d.until(lambda: d.session.waits_for_a_person)
    d.wait(0)


@pytest.mark.parametrize(
    ("hand", "curtain", "plays_on", "moves"),
    [
        ("R11 R12", True, False, OPENED),
        ("R11 R12", False, False, OPENED),
        ("R11 R12", False, True, []),
        ("R11 G1", False, True, OPENED),
        ("R11 G1", True, True, []),
    ],
)
def test_the_opening_is_laid_when_it_is_the_whole_turn(drive, hand, curtain, plays_on, moves):
    d = drive(curtain=curtain)
    d.open(elevens([hand, "R10 G3"], opener_plays_on=plays_on))
    assert d.moves == moves and not d.view.can_undo
    assert d.shows("Seat 1 opens with the red 11.") == bool(moves)


@pytest.mark.parametrize(
    ("top", "limit", "moves"),
    [
        (MISSES, 3, ["draw"] * 3 + ["end"]),
        (MISSES, 2, ["draw"] * 2 + ["end"]),
        (MISSES, 1, ["draw", "end"]),
        (SECOND_FITS, 3, ["draw"] * 2),
    ],
)
def test_one_click_draws_card_by_card_and_one_undo_takes_it_back(drive, top, limit, moves):
    d = drive(curtain=False)
    d.open(stuck(top, max_draws=limit))
    d.click("pile")
    for count in range(1, len(moves) + 1):
        assert d.moves[2:] == moves[:count]
        d.wait(0.7)
    assert d.moves[2:] == moves and d.session.my_move
    d.click("undo")
    d.wait(5)
    assert d.moves == OPENED
    d.click("redo")
    assert d.moves[2:] == moves


def test_a_press_during_the_draws_acts_on_their_result(drive):
    d = drive(speed="slow")
    d.open(stuck(SECOND_FITS, kinds=ALONE))
    done = d.ui.controls["draw"].rect.move(d.ui.controls["draw"].rect.w + 5, 0)
    d.click("pile")
    assert d.moves[2:] == ["draw"] and not d.table.probe()["my_move"]
    d.click(complex(*done.center))
    assert d.moves[2:] == ["draw", "draw", "end"]

    d.open(stuck(SECOND_FITS, kinds=ALONE))
    for key in ("h", "h", "h", "return") * 2:
        d.key(key, gap=0.05)
    assert d.moves[2:5] == ["draw", "draw", "lay R12"]


def test_behind_curtains_the_table_draws_and_the_player_sees_the_new_cards(drive):
    d = drive()
    d.open(stuck(SECOND_FITS))
    while d.moves[2:] != ["draw"] * 2:
        assert "curtain" not in d.ui.controls and d.view.viewer is None
        d.wait(0.2)
    d.click("curtain")
    assert set(map(str, d.view.new_cards)) == set(SECOND_FITS)
    d.click("card:R12")
    assert d.moves[4:] == ["lay R12", "end"] and d.view.awaited == 0
    assert d.shows("Seat 2 draws two, and lays the red 12.")


def test_a_pass_needs_no_curtain_and_undo_and_redo_step_over_it(drive):
    game = elevens(["R11 G1", "G5", "R12 R13"], OPENED, must_lay=True, short=False)
    deal = game["deals"][0]
    deal["hands"][2] += deal["pile"]
    deal["pile"] = []
    d = drive()
    d.open(game)
    d.click("curtain")
    d.click("card:R12")
    d.click("end")
    assert d.shows("Seat 2 cannot lay a card.") and "curtain" not in d.ui.controls
    wait_for_a_person(d)
    assert d.moves[2:] == ["lay R12", "end", "end", "end"] and d.view.awaited == 2
    d.click("undo")
    assert d.moves[2:] == ["lay R12"]
    d.click("redo")
    assert len(d.moves) == 6


@pytest.mark.parametrize("curtain", [True, False])
def test_a_game_saved_between_two_draws_goes_on_drawing(drive, home, curtain):
    d = drive(curtain=curtain)
    d.open(stuck(SECOND_FITS, [*OPENED, "draw"]))
    wait_for_a_person(d)
    d.finish_jobs()
    assert d.moves[2:] == ["draw"] * 2 and record.load(home / "current.json").state == d.state


def other_worlds(state, rng):
    """The state with the acting hand and the pile shuffled together, and the phase that would then hold."""
    seat = state.to_act
    for _ in range(12):
        cards, size = rng.shuffled([*state.hands[seat], *state.pile]), len(state.hands[seat])
        hands = (*state.hands[:seat], tuple(cards[:size]), *state.hands[seat + 1 :])
        other = state._replace(hands=hands, pile=tuple(cards[size:]))
        if state.history[-1][1].kind == "draw":
            may_draw = state.pile and state.drawn < state.house.max_draws
            miss = "drawing" if may_draw else "done"
            other = other._replace(phase="found" if cards[size - 1] in open_ends(state.rows) else miss)
        yield other


def test_a_move_behind_curtains_is_automatic_with_every_hand_that_could_make_it():
    names, checked = ("must_lay", "play_on", "opener_plays_on", "elevens_first", "short"), 0
    for seed, (*switches, draws) in enumerate(product(*[(False, True)] * len(names), (1, 2, 3))):
        house, rng = dict(zip(names, switches, strict=True)), Rng(seed)
        match = Match.new(setup_for("elevens", ["human"] * 3, seed, deals=1, max_draws=draws, **house))
        while match.play(rng.choice(RULES.legal_moves(match.state))).state.to_act is not None:
            if move := match.automatic:
                for other in other_worlds(match.state, rng):
                    if move in RULES.legal_moves(other):
                        assert RULES.forced(other, hidden=True) == move
                        checked += 1
    assert checked > 1000


@pytest.mark.parametrize(
    ("curtain", "kinds", "top", "mood"),
    [
        (False, None, "R12", Mood.PLEASED),
        (False, None, "G3", Mood.DISMAYED),
        (True, ALONE, "R12", Mood.PLEASED),
        (True, None, "R12", Mood.THINKING),
        (True, None, "G3", Mood.THINKING),
        (False, ALONE[::-1], "R12", Mood.THINKING),
    ],
)
def test_a_face_is_glad_of_a_drawn_card_only_if_nobody_is_kept_from_seeing_it(
    drive, curtain, kinds, top, mood
):
    d = drive(curtain=curtain)
    d.app.navigation.play(record.from_json(stuck([top], [*OPENED, "draw"], kinds=kinds)))
    assert d.view.seats[1].mood is mood
