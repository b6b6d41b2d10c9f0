"""The bar has words, and the other tools are one click away, or come when they are needed."""

import pytest

from tests.records import EASY, MISFIT, dots, duel, elevens

LISTED = {"redo", "log", "backs", "zoom-in", "zoom-out", "zoom-fit"}
FLIP = "ryF/BBB/BBB/BBB|ppB/BGB/BBB/BBB"


def in_sight(d):
    return LISTED & set(d.ui.controls)


@pytest.mark.parametrize(
    ("game", "listed"),
    [
        (duel(moves=["draw", "draw"]), LISTED - {"redo"}),
        (elevens(["R11 G1", "G2"], kinds=["human", "easy"]), {"log"}),
    ],
)
def test_four_tools_have_words_and_the_rest_are_one_click_away(drive, game, listed):
    d = drive()
    d.open(game)
    assert {"Undo", "Help", "Hint", "Draw"} <= set(d.texts()) and not in_sight(d)
    d.click("more")
    assert in_sight(d) == listed
    d.key("escape")
    assert not in_sight(d) and d.scene is d.table


def test_the_list_stays_for_zooming_and_a_click_elsewhere_is_not_lost(drive):
    d = drive(speed="none")
    d.open(duel())
    cell = d.camera.goal.cell
    for name in ("more", "zoom-out", "zoom-out", "pile"):
        d.click(name)
    assert d.camera.goal.cell < cell * 0.6 and d.moves[2] == "draw" and in_sight(d) == {"zoom-fit"}
    d.click("zoom-fit")
    assert not in_sight(d)


def test_the_keyboard_reaches_the_list(drive):
    d = drive()
    d.open(duel())
    for name in ("more", "log"):
        d.tab_to(name)
        d.key("space")
    assert d.name == "MoveLog"


def test_redo_comes_after_an_undo_and_moves_no_button(drive):
    d = drive()
    d.open(duel(moves=["draw", "draw"]))
    before = {name: d.ui.controls[name].rect for name in ("undo", "help", "hint", "draw")}
    d.click("undo")
    assert in_sight(d) == {"redo"} and d.ui.controls["help"].rect == before["help"]
    d.click("redo")
    assert not in_sight(d) and all(d.ui.controls[name].rect == rect for name, rect in before.items())


@pytest.mark.parametrize("curtain", [False, True])
def test_a_flip_in_the_hand_brings_the_backs_unless_that_would_tell(drive, curtain):
    d = drive(curtain=curtain)
    d.open(duel(FLIP, MISFIT, kinds=["human", "human"]))
    if curtain:
        d.click("curtain")
    assert in_sight(d) == (set() if curtain else {"backs"})


def test_a_puzzle_of_one_card_has_only_its_help(drive):
    d = drive()
    d.open(dots([[EASY]], pile=[], solo=True))
    buttons = {control.id for control in d.ui.controls.values() if control.action and control.focusable}
    assert buttons == {"help", "hint", "rules", "pause", "card:0"}
