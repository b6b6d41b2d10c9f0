"""Input and the window on other systems, keyboards and trackpads, and with stray clicks."""

import ctypes
import os
import struct
import sys

import pygame
import pytest
from driving.wheel_events import push_wheel
from pygame import Rect

from game.dots.faces import Pose
from game.match import record
from game.scenes.launch import open_app
from game.ui import commands
from game.ui.rects import centre
from game.ui.system import sdl
from game.ui.system.sdl import Borders
from game.ui.system.window_state import WindowState, fitted
from tests.other_systems import imitate_mac_keys
from tests.records import MISFIT, dots, duel, elevens
from tests.scenes.tour import tour

PEOPLE = ("human", "human")
CTRL, ALT, SHIFT, GUI = pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_LSHIFT, pygame.KMOD_LGUI


@pytest.mark.parametrize("contrast", [False, True])
@pytest.mark.pixels
def test_every_screen_is_the_same_on_a_surface_with_alpha(drive, contrast):
    d = drive(high_contrast=contrast, speed="none")
    for name in tour(d):
        plain = d.app.window.get_surface()
        other = pygame.Surface(plain.size, pygame.SRCALPHA)
        other.set_alpha(None)
        d.ui.forget_window()
        d.ui.present(other)
        alike = pygame.mask.from_threshold(other, (0, 0, 0), (4, 4, 4, 255), plain).count()
        assert alike == pygame.mask.from_surface(other, 250).count() == plain.width * plain.height, name


@pytest.mark.parametrize("steps", [1, 10])
def test_a_trackpad_turns_zooms_and_scrolls_as_a_wheel_does(drive, steps):
    d = drive()
    d.open(duel())
    cell = d.camera.goal.cell
    d.move(d.spot(0j))
    d.wheel(-3, steps)
    assert d.camera.goal.cell == pytest.approx(cell / 1.15**3)
    d.carry(0, Pose(3, 0))
    d.wheel(-3, steps)
    assert d.carrier.aim.pose.angle == 45
    d.app.to_menu()
    d.release()
    d.click("settings")
    d.click("sound")
    d.move("volume")
    d.wheel(-3, steps)
    assert d.app.settings.now.volume == 40


def test_a_sideways_wheel_turns_a_card_only_with_shift(drive):
    d = drive()
    d.open(duel())
    d.carry(0, Pose(3, 0))
    push_wheel(2, sideways=True)
    d.step()
    pygame.key.set_mods(SHIFT)
    push_wheel(1, sideways=True)
    d.wheel(-1)
    pygame.key.set_mods(0)
    assert d.carrier.aim.pose.angle == 6
    assert os.environ["SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK"] == "1"


@pytest.mark.parametrize(("z", "d_key"), ["яв", "ζδ"], ids=["Russian", "Greek"])
def test_non_latin_letter_keys_go_by_their_position(drive, z, d_key):
    d = drive()
    d.open(duel())
    d.key(d_key, scancode=pygame.KSCAN_D)
    assert d.moves[2:] == ["draw"]
    d.shortcut(z, scancode=pygame.KSCAN_Z)
    assert d.moves[2:] == []
    d.app.to_menu()
    d.step()
    d.click("workshop")
    d.key("к", SHIFT, pygame.KSCAN_R)
    assert d.scene.draft.card.up.text[0] == "r"


@pytest.mark.parametrize("letter", ["à", ";"], ids=["Bépo", "Dvorak"])
def test_a_latin_layout_goes_by_its_letters_alone(drive, letter):
    d = drive()
    d.open(duel(moves=["draw", "draw"]))
    d.shortcut(letter, scancode=pygame.KSCAN_Z)
    assert len(d.moves) == 4


@pytest.mark.parametrize("held", ["Alt", "other", "Shift", "main+Alt", "main+other", "main+right Alt"])
def test_no_shortcut_fires_with_a_modifier_that_it_does_not_name(drive, held):
    main, other = (GUI, CTRL) if commands.on_mac() else (CTRL, GUI)
    masks = {"main": main, "other": other, "Alt": ALT, "right Alt": pygame.KMOD_RALT, "Shift": SHIFT}
    d, mod = drive(), sum(masks[name] for name in held.split("+"))
    d.open(elevens(["R11 G1", "R12 R13 G5"], ["lay R11", "end", "lay R12"], kinds=["easy", "human"]))
    for name in ("return", "space", "escape", "h", "d", "l", "z", "y", "f1", "f11"):
        d.key(name, mod)
        assert (d.name, len(d.moves), d.view.hint) == ("ElevensTable", 3, None), name
    assert d.app.tracked_window.fullscreen == (mod == ALT)


@pytest.mark.system
def test_a_mac_has_its_own_keys(drive, monkeypatch):
    d = drive()
    d.open(duel(moves=["draw", "draw"]))
    imitate_mac_keys(monkeypatch)
    d.key("z", GUI)
    assert len(d.moves) == 2
    d.key("z", GUI | SHIFT)
    assert len(d.moves) == 4
    d.key("?", SHIFT)
    d.click("tab:controls")
    assert d.shows("Cmd+Z") and not any(d.shows(taken) for taken in ("F1", "Ctrl+"))


@pytest.mark.parametrize("screen", [(1920, 1080), (1366, 768), (1024, 600), (800, 1280)])
@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 2])
def test_the_window_and_its_frame_fit_the_work_area(screen, scale):
    area, frame = Rect(0, 0, screen[0] / scale, screen[1] / scale - 48), Borders(31, 8, 8, 8)
    for wanted in (WindowState((1280, 760)), WindowState((9999, 9999), (-5000, 3), (0, 0, 3840, 2160))):
        inside = fitted(wanted, [area], frame)
        assert area.contains(Rect(inside.x - 8, inside.y - 31, inside.w + 16, inside.h + 39))


def test_the_window_comes_back_where_it_was_if_that_screen_is_still_there():
    screens = [Rect(0, 0, 1920, 1040), Rect(1920, 0, 1280, 1024)]
    left = WindowState((1000, 700), (2500, 400), (*screens[0], *screens[1]))
    assert fitted(left, screens, Borders(30)) == Rect(2500, 400, 1000, 700)
    assert fitted(left, screens[:1], Borders(30)) == Rect(460, 185, 1000, 700)


def test_the_clock_is_precise_and_the_switch_interval_is_one_that_the_system_can_wait(drive):
    drive()
    assert open_app.__defaults__[0].__name__ == "perf_counter"
    assert sys.getswitchinterval() == pytest.approx(0.001 if sys.platform == "win32" else 0.0002, rel=0.01)


SWAP = dots([["ryS|bb", "pg|gg", "oo|oo"], ["oy|yy", "og|rr"]], ["keep", "keep", "lay 0 0 -1.5 0"])


@pytest.mark.parametrize("curtain", [True, False])
@pytest.mark.parametrize("gap", [0.0, 0.42])
def test_rapid_clicks_do_not_act_for_the_next_person(drive, curtain, gap):
    d = drive(curtain=curtain)
    for game, target, moves in (
        (SWAP, "card:1", 1),
        (duel(kinds=PEOPLE), "pile", 1),
        (dots([[MISFIT], [MISFIT]]), "keep", 1),
        (elevens(["R11 G1", "R12 R13 G3"], ["lay R11", "end", "lay R12"]), "end", 1),
    ):
        d.open(game)
        if curtain:
            d.click("curtain")
        before, at = len(d.moves), centre(d.ui.controls[target].rect)
        d.click(at)
        for wobble in (5, -4 + 9j, 12, 3j, 20):
            d.time += gap
            d.move(at + wobble)
            d.button(True)
            d.release()
        assert len(d.moves) == before + moves and d.context.grip is None
        assert (d.view.viewer is None) == curtain


def test_enter_twice_does_not_lift_the_next_persons_curtain(drive):
    d = drive()
    d.open(elevens(["R11 G1", "R12 G3"], ["lay R11"], opener_plays_on=True))
    d.click("curtain")
    d.key("return")
    d.key("return", gap=0.3)
    assert d.view.awaited == 1
    d.key("return")
    assert d.view.viewer == 1


def test_a_press_on_another_card_or_a_button_is_not_swallowed_by_a_clicked_card(drive):
    d = drive()
    d.open(elevens(["R11 G1", "R12 R10 G5"], ["lay R11", "end"], kinds=["easy", "human"]))
    d.click("card:G5")
    d.drag("card:R10", centre(d.context.layout.board))
    d.click("card:G5")
    d.click("end")
    assert d.moves[2:] == ["lay R10", "end"]
    d.open(duel())
    d.click("card:2")
    d.drag("card:0", d.spot(0j))
    assert d.moves[2:] == ["lay 0 0 0 0"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_dropped_file_whose_name_is_not_utf8_opens(drive, tmp_path):
    d, name = drive(), os.fsencode(tmp_path) + b"/\xe9t\xe9.json"
    with open(name, "wb") as file:
        file.write(record.to_bytes(record.from_json(duel())))
    library = sdl.library()
    library.SDL_strdup.restype = ctypes.c_void_p
    library.SDL_PushEvent(
        ctypes.create_string_buffer(struct.pack("IIP", 0x1000, 0, library.SDL_strdup(name)), 56)
    )
    d.wait()
    assert d.name == "DotsTable"


def test_a_huge_hand_is_shown_a_page_at_a_time(drive):
    d = drive()
    d.open(duel(*[MISFIT] * 1200))
    assert len(d.context.sprites._last) < 200 and "card:1199" not in d.ui.controls
    d.click("hand:left")
    assert "card:1199" in d.ui.controls
