"""Carrying a card, and the faults that card games usually have there."""

import pygame
import pytest

from game.dots.faces import Pose
from game.ui.rects import centre
from tests.records import EASY, MISFIT, SLANT, duel, elevens

LAID = ["keep", "keep", "lay 0 0 0 0"]
NOTHING = ["keep", "keep"]


@pytest.fixture
def d(drive):
    driver = drive()
    driver.open(duel())
    return driver


def test_a_drag_starts_after_four_pixels_and_keeps_its_grip(d):
    rect = d.ui.controls["card:0"].rect
    corner = centre(rect) + (0.75 + 1j) * rect.h / 4
    d.press(corner)
    d.move(corner + 2)
    assert not d.context.grip.carried
    d.move(d.spot(0.75 + 1j))
    assert d.context.grip.carried
    assert abs(d.carrier.aim.pose.centre) < 0.05
    d.wheel(-6)  # it turns about the gripped point
    assert abs(d.carrier.aim.pose.place(0.75 + 1j) - (0.75 + 1j)) < 0.05


def test_click_move_click_is_a_drag(d):
    d.click("card:0")
    d.click(d.spot(0.2j))
    assert d.moves == LAID


def test_the_magnet_settles_an_oblique_card(d):
    d.carry(1, Pose(-0.3, -0.6, 30))
    d.release()
    assert d.moves[-1] == "lay 1 -0.5 -0.5 36.87"


def test_the_wheel_shift_and_the_right_button_turn_the_card(d):
    d.carry(0, Pose(3, 0, 15))
    pygame.key.set_mods(pygame.KMOD_LSHIFT)
    d.wheel(-1)
    pygame.key.set_mods(0)
    d.button(True, 3)
    d.button(False, 3)
    assert d.carrier.aim.pose.angle == 15 + 3 + 90


def test_a_refused_card_stays_and_its_handle_turns_it_into_place(d):
    d.carry(1, Pose(-0.5, -0.5, 0))
    d.release()
    assert d.moves == NOTHING
    d.drag("handle", d.spot(Pose(-0.5, -0.5, 35).place(-2j)))
    assert d.moves[-1] == "lay 1 -0.5 -0.5 36.87"


def test_a_refused_card_goes_back_by_a_drag_to_the_hand_or_by_taking_another(d):
    d.drag("card:2", d.spot(0j))
    d.drag("parked", centre(d.context.layout.tray))
    assert d.context.grip is None
    d.drag("card:2", d.spot(0j))
    d.drag("card:0", d.spot(0j))
    assert d.moves == LAID


@pytest.mark.parametrize(
    ("game", "at", "words"),
    [
        (duel(MISFIT, EASY), 0.2, "another colour"),
        (duel(), 4, "bare table"),
        (duel(), 0.5 + 0.5j, "not on a dot"),
        (duel(start="RYG/BXY/GBR/YGB"), 0.2 + 0.1j, "cross must stay visible"),
        (duel("ry+|pp", "Gbr|pp", MISFIT, moves=["lay 0 0 -1.5 0", "draw"]), 0.1 + 0.6j, "cover the +1"),
    ],
)
def test_a_refusal_names_the_real_trouble_and_costs_nothing(drive, game, at, words):
    d = drive()
    d.open(game)
    before = d.moves
    d.carry(0, Pose(at.real, at.imag))
    d.release()
    if d.carrier.aim.pin and not d.carrier.aim.only_holes_match:  # that is progress, until the player insists
        assert d.context.refusal is None and d.sounds[-1] == "pin"
        d.key("return")
    assert words in d.context.refusal.words and d.shows(words)
    assert d.moves == before and d.sounds[-1] == "refused"


@pytest.mark.parametrize(
    "mishap", ["outside", "unseen release", "focus", "resize", "minimise", "escape", "rules"]
)
def test_an_interrupted_drag_puts_the_card_back(d, mishap):
    d.carry(0, Pose())
    if mishap == "outside":
        d.at = (-30, 200)
        d.release()
    elif mishap == "unseen release":
        d.buttons[0] = 0
        d.move(d.spot(0j))
    elif mishap == "resize":
        d.resize((1200, 700))
    elif mishap in ("escape", "rules"):
        d.key("escape" if mishap == "escape" else "f1")
    else:
        d.post(pygame.WINDOWFOCUSLOST if mishap == "focus" else pygame.WINDOWMINIMIZED)
        d.post(pygame.WINDOWRESTORED)
    d.release()
    assert d.context.grip is None and d.moves == NOTHING
    if mishap == "rules":
        d.key("escape")
    d.drag("card:0", d.spot(0j))
    assert d.moves == LAID


def test_a_second_button_neither_drops_nor_plays(d):
    d.carry(0, Pose())
    d.button(True, 2)
    d.button(False, 2)
    assert d.context.grip.carried and d.moves == NOTHING
    d.release()
    assert d.moves == LAID


def test_a_double_click_plays_once(drive):
    d = drive(curtain=False)
    d.open(duel(kinds=("human", "human")))
    d.click("pile", times=2)
    assert d.moves == [*NOTHING, "draw"]
    d.open(elevens(["R11 G1", "G2 G3"], ["lay R11", "end"]))
    d.click("draw", times=2)
    assert d.moves[2:] == ["draw"]


def test_a_double_click_lays_one_elevens_card(drive):
    d = drive()
    d.open(elevens(["R11 G1", "R12 R13 R14"], ["lay R11", "end"], kinds=["easy", "human"]))
    d.click("card:R12", times=2)
    assert d.moves[2:] == ["lay R12"] and d.context.grip is None


def test_an_eleven_opens_its_row_on_the_side_where_it_is_dropped(drive):
    d = drive()
    d.open(elevens(["R11 G1", "Y11 G11 B3"], ["lay R11", "end"], kinds=["easy", "human"]))
    board = d.context.layout.board
    d.drag("card:B3", centre(board))
    assert d.shows("the blue 11 comes first")
    d.drag("card:Y11", complex(*board.topleft) + 20 + 20j)
    d.drag("card:G11", complex(*board.bottomright) - 20 - 20j)
    assert [row.colour for row in d.state.rows] == ["Y", "R", "G"]


def test_no_click_is_lost_to_an_animation(drive):
    d = drive(speed="slow")
    d.open(elevens(["R11 G1", "R12 R13 R14"], ["lay R11", "end"], kinds=["easy", "human"]))
    for card in ("R12", "R13"):
        d.move(f"card:{card}")
        d.button(True)
        d.move(centre(d.context.layout.board))
        d.release()
        assert d.ui.wake <= d.time  # still in the air
    assert d.moves[2:] == ["lay R12", "lay R13"]


def test_a_card_laid_out_of_turn_waits_for_a_tick(drive):
    d = drive()
    d.open(duel())
    d.click("pile")
    d.drag("card:0", d.spot(0j))
    assert d.shows("Wait for your turn")
    d.until(lambda: "tick" in d.ui.controls)
    d.click("tick")
    assert d.moves[2:] == ["draw", "draw", "lay 0 0 0 0"]


def test_confirm_waits_for_the_tick_and_asks_before_a_draw(drive):
    d = drive(confirm=True)
    d.open(duel())
    d.click("pile")
    d.click("answer:0")
    d.drag("card:0", d.spot(0j))
    assert d.moves == NOTHING
    d.click("tick")
    assert d.moves == LAID
    d.until(lambda: d.session.my_move)
    d.click("pile")
    d.click("answer:1")
    assert d.moves[3:] == ["draw", "draw"]


def test_the_view_follows_the_heap_but_never_under_a_carried_card(drive):
    d = drive()
    game = duel(SLANT, MISFIT)
    game["deals"][0]["hands"][1] = ["BBB/BBB/BBB/BBB/BBB/BBB/BBB/ryB|pp", MISFIT]
    game["players"][1]["kind"] = "hard"
    d.open(game)
    d.click("pile")
    d.carry(0, Pose())
    view = d.camera.viewport
    d.until(lambda: len(d.state.table.cards) == 2)
    d.wait(2)
    assert d.camera.viewport == view
    d.key("escape")
    d.wait(2)
    assert d.camera.viewport.cell < view.cell


def test_the_player_pans_zooms_and_fits(d):
    camera, origin = d.camera, d.spot(0j)
    fitted = camera.viewport
    d.drag(origin + 150, origin + 190)
    assert abs(d.spot(0j) - origin - 40) < 1
    d.wheel(-3)
    d.wait()
    assert camera.viewport.cell < fitted.cell * 0.7
    d.click("zoom-fit")
    d.wait()
    assert camera.viewport == fitted


def test_the_backs_of_ones_own_cards_can_be_seen_without_a_move(d):
    card = d.state.hands[0][0]
    d.click("more")
    d.click("backs")
    assert d.ui.sprites[d.view.sprite_key(card.id)].look.side == card.down
    d.drag("card:0", d.spot(0j))
    assert d.moves == LAID


def test_a_card_left_on_the_table_is_not_offered_in_a_swap(drive):
    d = drive()
    game = duel(kinds=("human", "hard"))
    game["deals"][0]["hands"][1] = ["ryS|pp", MISFIT]
    d.open(game)
    d.click("pile")
    d.drag("card:2", d.spot(0j))
    assert d.context.grip
    d.until(lambda: d.session.my_move)
    assert d.state.phase == "swapping" and d.context.grip is None
