"""Best scores by kind of game, everybody's place in a past game, and the family table."""

from pathlib import Path

import pytest

from game.core.robots import ROBOTS
from game.core.rules import Player
from game.match import record
from game.storage.results import finished, places
from game.storage.statistics import GameKind, standings
from tests.records import elevens
from tests.scenes.people.tour import clicks

ANN, BOB = Player("Ann", profile="p-ann"), Player("Bob", profile="p-bob")
PIP = ROBOTS[0].player


def ended(players, left, **options):
    """A deal that the last seat wins. The first is left with the green card `left`, a second with the 9."""
    hands = [f"R11 G{left}", *["G9"] * (len(players) - 2), "R12"]
    raw = elevens(hands, ["lay R11", "end", "lay R12"], **{"must_lay": True, **options})
    return record.from_json({**raw, "players": list(map(record.write_player, players))})


def result(match):
    return finished(Path("result.json"), record.to_json(match))


@pytest.mark.parametrize(
    "option",
    [
        ("short", True),
        ("clockwise", True),
        ("max_draws", 2),
        ("opener_plays_on", True),
        ("elevens_first", True),
        ("must_lay", False),
        ("play_on", True),
    ],
)
def test_a_score_under_other_rules_never_competes_with_the_leaflets(option):
    games = [ended([ANN, PIP], 15), ended([ANN, PIP], 7, **dict([option])), ended([ANN, BOB, PIP], 14)]
    ann = next(one for one in standings(list(map(result, games)), "elevens") if one.person == ANN.profile)
    assert ann.bests == {GameKind(): 14, GameKind((option,)): 7}


def test_a_result_without_options_was_played_with_free_drawing():
    raw = {**record.to_json(ended([ANN, PIP], 7)), "options": {"deals": 1}}
    assert finished(Path("old.json"), raw).variant == (("must_lay", False),)


def test_equal_totals_share_a_place_and_so_do_the_losers_of_a_result_without_totals():
    assert places([7, 0, 7, 9]) == [2, 1, 2, 4]
    assert result(ended([ANN, BOB, PIP], 7))._replace(totals=()).places == [2, 2, 1]


@pytest.fixture
def d(drive):
    d = drive()
    for match in (
        ended([ANN, PIP, BOB], 7),
        ended([ANN, BOB], 6, short=True),
        ended([ANN, BOB], 13, max_draws=1),
        ended([ANN, BOB, PIP], 8, max_draws=1),
    ):
        d.app.saves.save(match)
    clicks(d, "history")
    return d


def test_a_page_names_each_kind_of_game_beside_its_best(d):
    clicks(d, "person:p-ann", "game:elevens", "bests")
    assert [control.label for control in d.ui.controls.values() if control.group == "best"] == [
        "Usual game: 7 pts. ",
        "Short game: 6 pts. ",
        "Usual game with house rules: 8 pts. Draw only 1 card",
    ]


def test_a_past_game_shows_every_place_and_score(d):
    clicks(d, "all")
    assert d.ui.controls["replay:3"].label.endswith("1. Bob 0 pts, 2. Ann 7 pts, 3. Pip 9 pts")
    assert {"0 pts", "7 pts", "9 pts"} <= set(d.texts()) and d.shows("Short game")


def test_the_family_table_is_in_order_of_name_and_counts_no_losses(d):
    clicks(d, "family")
    assert [control.label for control in d.ui.controls.values() if control.group == "person"] == [
        "Ann. Games: 4. Ahead of Bob: 1. Ahead of a robot: 1",
        "Bob. Games: 4. Wins: 3. Ahead of Ann: 3. Ahead of a robot: 1",
    ]
    assert "0" not in d.texts()
    clicks(d, "game:dots")
    assert d.shows("Finish a game")
