"""The six robots, as the commands and the records know them."""

from itertools import pairwise

import pytest

from game.core.robots import BY_LEVEL, ROBOTS, plays_as
from game.core.rules import LEVELS, Player
from game.match import record
from game.match.registry import GAMES
from game.match.simulate import outcomes, play_out
from tests.records import setup_for


def test_the_command_lists_them_weakest_first(run):
    code, robots, _ = run("robots")
    assert code == 0
    assert [robot["id"] for robot in robots] == ["pip", "momo", "zig", "lumi", "otto", "vega"]
    assert [robot["strength"] for robot in robots] == [1, 2, 3, 4, 5, 6]
    kinds = [robot["kind"] for robot in robots]
    assert kinds == sorted(kinds, key=LEVELS.index)


@pytest.mark.parametrize("game", GAMES)
def test_three_robots_play_as_the_levels(game):
    assert [BY_LEVEL[level].kind for level in LEVELS] == list(LEVELS)
    by_level, by_id = (
        record.to_json(play_out(setup_for(game, seats, deals=1)))
        for seats in (LEVELS, [BY_LEVEL[level].id for level in LEVELS])
    )
    assert by_level["deals"] == by_id["deals"]


@pytest.mark.parametrize("game", GAMES)
def test_a_seat_takes_an_id_and_its_record_keeps_a_kind(run, tmp_path, game):
    code, report, _ = run(
        "simulate", "--game", game, "--seats", "zig,easy", "--games", 1, "--records", tmp_path
    )
    assert (code, report["seats"]) == (0, ["zig", "easy"])
    match = record.load(tmp_path / "game-00001.json")
    assert [(player.kind, player.robot) for player in match.players] == [("medium", "zig"), ("easy", "")]
    for cursor, step in enumerate(match.steps[1:]):
        match.seek(cursor)
        assert str(match.thinker(("zig", "easy")[step.seat])()) == str(step.move)


@pytest.mark.parametrize(
    ("kind", "robot", "expected"),
    [("human", "vega", "human"), ("easy", "pip", "pip"), ("medium", "", "lumi"), ("hard", "nobody", "vega")],
)
def test_what_a_seat_plays_as(kind, robot, expected):
    assert plays_as(Player("Seat", kind, robot=robot)) == expected


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("pair", list(pairwise(robot.id for robot in ROBOTS[:4])), ids="-".join)
def test_each_weak_robot_beats_the_one_before(game, pair):
    games = outcomes(setup_for(game, pair, deals=1), 60, workers=1)
    assert sum(outcome.winners == (1,) for outcome in games) > 30
