"""Each house rule, through the commands."""

import json
from itertools import product

import pytest

from game.match import record
from game.match.match import Match
from game.match.simulate import play_out
from game.storage.setups import rematch
from tests.records import elevens, setup_for

OPENED = ["lay R11", "end"]


def moves(run, raw):
    code, listed, _err = run("moves", raw)
    assert code == 0
    return set(listed)


@pytest.mark.parametrize(("options", "seat"), [({}, 2), ({"clockwise": True}, 1)])
def test_the_way_round(run, options, seat):
    assert run("check", elevens(["R11 G1", "G2", "G3"], OPENED, **options))[1]["to_act"] == seat


@pytest.mark.parametrize("most", [1, 2, 3])
def test_the_most_cards_drawn(run, most):
    for drawn in range(most + 1):
        raw = elevens(["R11 G1", "G2"], OPENED + ["draw"] * drawn, top=["G3", "G4", "G5"], max_draws=most)
        assert moves(run, raw) == {"end" if drawn == most else "draw"}


def test_the_opener_may_play_on_but_opens_with_the_usual_card(run):
    hands = ["R11 Y11 R12 G1", "G2"]
    assert moves(run, elevens(hands, opener_plays_on=True)) == {"lay R11"}
    assert moves(run, elevens(hands, ["lay R11"], opener_plays_on=True)) == {"lay Y11", "lay R12", "end"}
    assert moves(run, elevens(hands, ["lay R11"], elevens_first=True)) == {"end"}


@pytest.mark.parametrize("move", ["lay R12", "lay G2", "draw", "end"])
@pytest.mark.parametrize("laid", [[], ["lay G11"]])
def test_nothing_else_is_legal_while_an_eleven_is(run, laid, move):
    hands = ["R11 G1", "Y11 G11 R12 G2"]
    assert moves(run, elevens(hands, OPENED + laid, elevens_first=True)) == {"lay Y11", "lay G11"} - set(laid)
    code, answer, _err = run("check", elevens(hands, [*OPENED, *laid, move], elevens_first=True))
    assert (code, answer["error"]["reason"]) == (1, "not-now")


@pytest.mark.parametrize("play_on", [False, True])
def test_a_drawn_eleven_must_be_laid(run, play_on):
    raw = elevens(["R11 G1", "Y12 G2"], [*OPENED, "draw"], top=["Y11"], elevens_first=True, play_on=play_on)
    assert moves(run, raw) == {"lay Y11"}
    raw["deals"][0]["moves"].append("lay Y11")
    assert moves(run, raw) == ({"lay Y12", "end"} if play_on else {"end"})


@pytest.mark.parametrize(
    ("seats", "hand", "cards"), [(2, 10, 33), (3, 10, 44), (4, 8, 44), (5, 6, 44), (6, 5, 44)]
)
def test_every_deal_of_the_short_game_has_its_pack(seats, hand, cards):
    match = play_out(setup_for("elevens", ["easy"] * seats, deals=2, short=True))
    for deal in (step.cards for step in match.steps if step.cards):
        numbers = [card.number for held in (*deal.hands, deal.pile) for card in held]
        assert ({len(held) for held in deal.hands}, len(numbers)) == ({hand}, cards)
        assert set(numbers) == set(range(6, 17))


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        ({**elevens(["R11", "R12"]), "options": {"short": True}}, "R1 is not in the short game's pack"),
        ({**elevens(["R11", "R12"], short=True), "options": {}}, "R1 is missing"),
        (elevens(["R11", "R12"], max_draws=0), "max_draws"),
        (elevens(["R11", "R12"], max_draws=4), "max_draws"),
        (elevens(["R11", "R12"], clockwise="left"), "clockwise"),
    ],
)
def test_a_bad_option_or_pack_is_named(run, raw, cause):
    code, _answer, err = run("check", raw)
    assert code == 2 and cause in err


def test_the_flags_reach_the_record_and_the_leaflet_adds_no_key(run, tmp_path):
    flags = ["--clockwise", "--max-draws", 2, "--opener-plays-on", "--elevens-first", "--short"]
    house = {"clockwise": True, "max_draws": 2, "opener_plays_on": True, "elevens_first": True, "short": True}
    for folder, given, options in (("house", flags, house), ("leaflet", [], {})):
        game = ["--game", "elevens", "--seats", "easy,medium", "--games", 1, "--records", tmp_path / folder]
        assert run("simulate", *game, *given)[0] == 0
        [path] = (tmp_path / folder).iterdir()
        stored = json.loads(path.read_bytes())["options"]
        assert stored == {"deals": 1, "must_lay": True, "play_on": False, **options}
        assert Match.new(rematch(record.load(path))).options == stored


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("robot", ["otto", "vega"])
def test_the_searching_robots_keep_every_rule(robot, seats):
    for seed, (first, plays_on, free) in enumerate(product([False, True], repeat=3)):
        house = {
            "elevens_first": first,
            "opener_plays_on": plays_on,
            "must_lay": not free,
            "play_on": seed > 3,
        }
        kinds = [robot, *["easy"] * (seats - 1)]
        assert play_out(
            setup_for("elevens", kinds, seed, deals=1, short=True, max_draws=1 + seed % 3, **house)
        ).over
