"""The coach of Elevens agrees with the hints, names the turn that decided a deal, and obeys house rules."""

import pytest

from game.match import record
from game.match.coach import review
from game.match.simulate import play_out
from tests.records import FIXTURES, elevens, setup_for

OPENED = ["lay R11", "end"]


def hints(match, cursor):
    here = match.excerpt(cursor, cursor)
    return {here.thinker("hard", seed)() for seed in range(6)}


def test_the_turn_that_threw_a_deal_away_is_the_deciding_one():
    match = record.load(FIXTURES / "thrown-deal.json")
    found = review(match, [0])
    assert found.deciding in found.moments
    assert (match.steps[found.deciding.cursor].ply, found.deciding.kind) == (71, "freed-opponent")
    assert {found.deciding.better[0]} == hints(match, found.deciding.cursor)


@pytest.mark.parametrize("seats", [2, 4])
def test_advice_never_contradicts_a_firm_hint(seats):
    match = play_out(setup_for("elevens", ["easy"] + ["medium"] * (seats - 1), 4, deals=1))
    asked = [(moment, hints(match, moment.cursor)) for moment in review(match, [0]).moments]
    firm = [(moment, hinted) for moment, hinted in asked if len(hinted) == 1]
    assert firm and all({moment.better[0]} == hinted for moment, hinted in firm)


@pytest.mark.parametrize("seats", [2, 3])
@pytest.mark.parametrize(
    "house",
    [
        {"clockwise": True},
        {"max_draws": 1},
        {"opener_plays_on": True},
        {"elevens_first": True},
        {"must_lay": False},
        {"play_on": True},
        {
            "clockwise": True,
            "max_draws": 2,
            "opener_plays_on": True,
            "elevens_first": True,
            "must_lay": False,
        },
    ],
    ids="+".join,
)
def test_advice_is_a_legal_rest_of_the_turn_under_house_rules(house, seats):
    match = play_out(setup_for("elevens", ["easy"] * seats, 4, deals=1, short=True, **house))
    moments = review(match, range(seats)).moments
    assert moments
    for moment in moments:
        state = match.steps[moment.cursor].state
        for move in moment.better:
            assert state.to_act == moment.seat
            state, _ = match.rules.apply(state, move)
        assert state.to_act != moment.seat or str(moment.better[-1]) == "draw"


def test_an_opener_who_may_play_on_is_judged():
    hands = ["R11 R12 R10 R9 R8 R6", "R13 R14 R15 R16", "R7 Y7 Y8 Y9"]
    rules = {"opener_plays_on": True, "must_lay": True, "short": True}
    hasty = record.from_json(elevens(hands, ["lay R11", "lay R12", "end"], **rules))
    [moment] = review(hasty, [0]).moments
    assert (moment.cursor, list(map(str, moment.better))) == (1, ["end"])
    slow = record.from_json(elevens(["R11 R12", "G11 G6"], OPENED, **rules))
    assert [(m.cursor, m.kind) for m in review(slow, [0]).moments] == [(1, "missed-win")]


def test_a_missed_win_decides_only_for_a_seat_that_lost():
    hands, missed = ["R10 R9", "R11 R12"], [*OPENED, "lay R10", "end"]

    def deciding(moves, **options):
        found = review(record.from_json(elevens(hands, moves, **options)), [0])
        assert [moment.kind for moment in found.moments][:1] == ["missed-win"]
        return found.deciding and found.deciding.cursor

    assert deciding(missed) is None
    assert deciding([*missed, "draw", "draw", "draw", "end", "lay R9"]) is None
    assert deciding([*missed, "lay R12"]) == 3
    assert deciding([*missed, "lay R12"], deals=3) == 3


def test_a_mistake_in_a_deal_that_was_still_won_does_not_decide_a_match():
    missed = [*OPENED, "lay R10", "end"]
    raw = elevens(["R10 R9", "R11 R12"], [*missed, "lay R12"], deals=2)
    raw["deals"] += elevens(["R10 R9", "R11 G1"], [*missed, "draw", "draw", "draw", "end", "lay R9"])["deals"]
    match = record.from_json(raw)
    found = review(match, [0])
    assert match.state.winners == (1,) and len(found.moments) == 2
    assert found.deciding == found.moments[0]
