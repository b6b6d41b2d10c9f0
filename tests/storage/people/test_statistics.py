"""Results by opponent, missing best scores, the day's wins and the suggested robot."""

import pytest

from game.core.robots import ROBOTS
from game.core.rules import Player
from game.match import record
from game.storage.disk import Disk
from game.storage.results import Finished
from game.storage.saves import Saves
from game.storage.statistics import NoBestReason, standings, suggested_robot, wins_on
from tests.records import finished_games
from tests.scenes.people.tour import ended

ANN, OTHER_ANN = Player("Ann", profile="p-1"), Player("Ann", profile="p-2")
GUEST, GUEST_2 = Player("Ann", profile="guest-1"), Player("Guest 2", profile="guest-2")
PIP, MOMO, ZIG, _, _, VEGA = (robot.player for robot in ROBOTS)


def result(players, *winners, game="dots", assisted=False, chosen_deal=False):
    return Finished(None, "", 0, game, tuple(players), winners, (5,) * len(players), assisted, chosen_deal)


def test_a_person_is_an_id_and_each_opponent_has_a_line():
    games = [
        result([ANN, PIP], 0),
        result([PIP, ANN._replace(name="Anna")], 0),
        result([ANN, OTHER_ANN, PIP], 1),
        result([ANN, GUEST, GUEST_2], 2),
        result([ANN, Player("Robot 2", "easy")], 0, 1),
    ]
    ann, other = sorted(standings(games, "dots"), key=lambda one: one.person)
    assert (len(ann.games), ann.wins, len(other.games), other.wins) == (5, 2, 1, 1)
    assert {who: (one.wins, one.losses, len(one.games)) for who, one in ann.rivals.items()} == {
        "robot:pip": (1, 1, 3),
        "p-2": (0, 1, 1),
        "guests": (0, 1, 1),
        "robot:momo": (1, 0, 1),
    }


@pytest.mark.parametrize(
    ("games", "why"),
    [
        ([result([ANN, PIP], 1, assisted=True)], [NoBestReason.NO_WIN]),
        ([result([ANN, PIP], 1, game="elevens", assisted=True)], [NoBestReason.ASSISTED]),
        (
            [result([ANN, PIP], 0, chosen_deal=True), result([ANN, PIP], 1, assisted=True)],
            [NoBestReason.CHOSEN_DEAL],
        ),
        (
            [result([ANN._replace(handicap=1), PIP], 0, assisted=True)],
            [NoBestReason.ASSISTED, NoBestReason.HANDICAP],
        ),
        ([result([ANN, PIP], 0, assisted=True), result([ANN._replace(helped=True), PIP], 0)], []),
    ],
)
def test_a_missing_best_score_has_its_reasons(games, why):
    [ann] = standings(games, games[0].game)
    assert ann.why_no_best == why and bool(ann.bests) != bool(why)


def test_the_days_wins_are_those_at_any_table_in_either_game():
    games = [result([ANN, PIP], 0), result([PIP, ANN], 1), result([ANN, PIP], 0, 1), result([ANN], 0)]
    games += [result([ANN, MOMO], 0), result([ANN, PIP], 1, game="elevens"), result([MOMO, ANN, MOMO], 2)]
    games = [game._replace(ended="2031-04-09 10:00:00") for game in games]
    yesterday = result([ANN, PIP], 0)._replace(ended="2031-04-08 23:59:59")
    assert wins_on("2031-04-09", [yesterday, *games], [PIP, ANN, MOMO, MOMO]) == (2, 4, 0, 1)


def test_a_game_that_is_undone_and_finished_again_counts_once():
    disk = Disk()
    saves, match = Saves(disk), record.from_json(ended([ANN, PIP]))
    for cursor in (3, 2, 3):
        match.seek(cursor)
        saves.save(match)
    saves.save(record.from_json(ended([ANN, PIP], 1)))
    assert sorted(game.winners for game in finished_games(disk)) == [(0,), (1,)]


@pytest.mark.parametrize(
    ("robot", "run", "wanted"),
    [
        *((MOMO, run, "zig") for run in ("WWW", "LWWWW", "WW-W")),
        *((MOMO, run, None) for run in ("", "WW", "LL", "WWWL", "WHW", "LHL", "WWS", "LLS")),
        (MOMO, "WLLL", "pip"),
        (PIP, "LLL", None),
        (VEGA, "WWW", None),
    ],
)
def test_three_in_a_row_suggest_the_next_robot(robot, run, wanted):
    """Won, lost, shared, won with help, or a game against another."""
    kinds = {
        "W": result([ANN, robot], 0),
        "L": result([robot, ANN], 0),
        "S": result([ANN, robot], 0, 1),
        "H": result([ANN, robot], 0, assisted=True),
        "-": result([ANN, ZIG], 1),
    }
    suggested = suggested_robot([kinds[letter] for letter in run], "dots", [ANN, robot])
    assert (suggested and suggested.id) == wanted


@pytest.mark.parametrize("players", [[ANN, OTHER_ANN], [ANN, GUEST, MOMO], [ANN, PIP, MOMO], [PIP, MOMO]])
def test_only_a_lone_person_against_one_robot_gets_a_suggestion(players):
    assert suggested_robot([result(players, 0)] * 3, "dots", players) is None
