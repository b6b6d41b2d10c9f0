"""From the menu to the result, by the mouse alone and by the keyboard alone."""

import json

import pytest

from game.core.rng import Rng
from game.match import record


def play_by_mouse(d, rng):
    """Play every person's moves, and give those that were meant."""
    meant = 0
    while not (d.name == "Results" and d.match.over):
        d.until(lambda: d.name == "Results" or d.session.my_move or "curtain" in d.ui.controls)
        if d.name == "Results":
            if not d.match.over:
                d.click("next")
        elif "curtain" in d.ui.controls:
            d.click("curtain")
        else:
            d.wait(1)
            moves, before = d.match.rules.legal_moves(d.state), d.match.cursor
            move = rng.choice([m for m in moves if m.kind == "lay"] or moves)
            d.perform(move)
            assert d.match.steps[before + 1].move == move
            meant += 1
    return meant


@pytest.mark.parametrize("game", ["dots", "elevens"])
@pytest.mark.parametrize("people", [1, 2])
def test_a_game_by_mouse(drive, home, game, people):
    d = drive(speed="none")
    d.click(game)
    d.click("answer:0")
    d.click("add")
    d.click("guest" if people == 2 else "robot:momo")
    for name in ("expert:True", "more") if game == "dots" else ("more", "deals:minus"):
        d.click(name)
    d.click("number")
    d.type("7")
    d.click("start")
    assert play_by_mouse(d, Rng(people)) > 3
    winner = d.match.players[d.state.winners[0]].name
    assert d.shows(winner) and d.shows("win")
    d.finish_jobs()
    saved = record.load(home / "current.json")
    assert saved.over and saved.state == d.state
    assert saved.step.deal == (game == "elevens")
    finished = d.match
    d.click("rematch")
    assert d.match.step.deal == 0 and not d.match.can_undo
    assert (d.match.players, d.match.options) == (finished.players, finished.options)
    assert d.match.steps[0].cards != finished.steps[0].cards
    if game == "dots":
        assert d.state.table.crosses


def press(d, name):
    d.tab_to(name)
    d.key("space")


def lay_by_keys(d, move):
    press(d, f"card:{d.state.hands[0][move.card].id}")
    aim = d.carrier.aim
    goals = [move.pose.place(hole.at) for hole in aim.face.holes]
    first, second = goals[aim.pin.hole], goals[aim.pin.hole - 1]
    step_until(d, lambda: abs(aim.pin.mark.at - first) < 0.3)
    d.key("space")
    step_until(d, lambda: d.carrier.keys.second and abs(d.carrier.keys.second.at - second) < 0.3)
    d.key("return")


def step_until(d, there):
    for _ in range(200):
        if there():
            return
        d.key("right")
    raise AssertionError("the arrows never get there")


@pytest.mark.parametrize("game", ["dots", "elevens"])
def test_a_game_by_keyboard(drive, game):
    d, rng = drive(speed="none"), Rng(3)
    press(d, game)
    d.key("escape")
    press(d, "more")
    d.tab_to("number")
    d.type("3")
    if game == "elevens":
        press(d, "deals:minus")
        press(d, "deals:minus")
    press(d, "start")
    while True:
        d.until(lambda: d.name == "Results" or d.session.my_move)
        if d.name == "Results":
            break
        moves, before = d.match.rules.legal_moves(d.state), d.match.cursor
        move = rng.choice([m for m in moves if m.kind == "lay"] or moves)
        if move.kind == "lay" and game == "dots":
            lay_by_keys(d, move)
        elif move.kind in ("lay", "give"):
            press(d, f"card:{move.card if game == 'elevens' else d.state.hands[0][move.card].id}")
            if d.context.grip:  # an 11 waits for its row
                d.key("return")
        else:
            press(d, move.kind)
        assert d.match.steps[before + 1].move[:2] == move[:2]
    assert d.match.over
    press(d, "menu")
    assert d.name == "Menu"


@pytest.mark.parametrize("game", ["dots", "elevens"])
def test_hints_and_enter_finish_a_game(drive, home, game):
    d = drive(speed="none", lessons_offered=("dots", "elevens"))
    d.click(game)
    d.click("more")
    d.click("number")
    d.type("5")
    for seat in range(2):
        for _ in range(3 if game == "dots" else 14):
            d.click(f"cards:{seat}:minus")
    d.key("return")
    assert {len(hand) for hand in d.match.steps[0].state.hands} == {3 if game == "dots" else 6}
    while True:
        d.until(lambda: d.name == "Results" or d.session.my_move)
        if d.match.over:
            break
        before = d.match.cursor
        for key in ("h", "h", "h", "return"):
            d.key(key)
        d.wait(0)
        assert d.match.cursor > before
    d.finish_jobs()
    [finished] = (home / "finished").glob("*.json")
    assert json.loads(finished.read_text(encoding="utf-8"))["assisted"] is True
