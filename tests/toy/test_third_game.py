"""A game that is one folder and one line (the `toy` fixture) gets all that the others have."""

import pytest

from game.ui.rects import centre
from tests.scenes.test_screens import layout_faults

pytestmark = pytest.mark.usefixtures("toy")


def make_a_move(d):
    d.until(lambda: d.session.my_move)
    move = d.match.rules.legal_moves(d.state)[0]
    if move.card:
        d.drag(f"card:{move.card}", centre(d.context.layout.board))
    else:
        d.click("end")
    assert str(move) == d.moves[-1]


def test_it_is_set_up_played_saved_resumed_and_listed(drive):
    d = drive()
    assert not list(layout_faults(d))
    for name in ("ladder", "more", "size:plus", "start"):
        d.click(name)
    assert d.state.totals == (5, 5)
    make_a_move(d)
    moves = d.moves
    d = drive()
    assert d.shows("Ladder  ·  Player 1 and Pip")
    d.click("continue")
    assert d.moves == moves
    while not d.match.over:
        d.wait(2)
        if d.session.my_move:
            make_a_move(d)
    d.until(lambda: d.name == "Results")
    for name in ("menu", "history", "person:player-1", "game:ladder"):
        d.click(name)
        d.wait()
    assert d.shows("Player 1")
    for name in ("replay:0", "transport:4"):
        d.click(name)
    assert d.match.over and d.match.game == "ladder"


def test_the_commands_take_it_with_its_own_flag(run):
    code, report, _ = run("simulate", "--game", "ladder", "--seats", "easy,easy", "--games", 1, "--cards", 2)
    assert code == 0 and sum(report["wins"]) == 1 and report["mean_moves"] <= 5
