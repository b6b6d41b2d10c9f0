"""Typing through an input method. The events come in the order in which SDL sends them on macOS."""

import ctypes
import os
import struct

import pygame
import pytest

from game.ui.painting import text
from game.ui.system import sdl
from tests.records import duel


@pytest.fixture
def d(drive):
    """The file screen, with "Ann" typed in its field."""
    d = drive()
    for name in ("open", "browse", "name"):
        d.click(name)
        d.wait(0)
    d.type("Ann")
    return d


@pytest.fixture
def restarts(monkeypatch):
    """An item for each time that the system is made to forget its composition."""
    calls = []
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("stop"))
    return calls


def compose(d, letters, start=None, length=0):
    d.post(pygame.TEXTEDITING, text=letters, start=len(letters) if start is None else start, length=length)
    d.step()


def picture(d):
    rect = pygame.Rect([length * d.ui.scale for length in d.ui.controls["name"].rect])
    return pygame.image.tobytes(d.app.window.get_surface().subsurface(rect), "RGB")


def drawn(d, monkeypatch):
    """The lines that the next frame renders for the first time."""
    lines, render = [], text.render
    with monkeypatch.context() as patch:
        patch.setattr(text, "render", lambda some, *rest: (lines.extend(some), render(some, *rest))[1])
        d.texts()
    return lines


def test_a_composition_shows_at_the_caret_and_counts_only_once_it_is_typed(d, monkeypatch):
    d.key("left")
    compose(d, "xiao")
    assert "Anxiaon" in drawn(d, monkeypatch) and d.scene.field.value == "Ann"
    compose(d, "")
    d.type("小")
    assert "An小n" in drawn(d, monkeypatch) and d.scene.field.value == "An小n"


@pytest.mark.pixels
def test_a_composition_is_underlined_and_has_its_own_caret(d):
    compose(d, "ming")
    at_end = picture(d)
    compose(d, "ming", 1, -1)
    within = picture(d)
    for start, length in ((-1, -1), (1, 3), (99, 0)):
        compose(d, "ming", start, length)
        assert picture(d) == at_end
    d.type("ming")
    assert len({at_end, within, picture(d)}) == 3


def test_a_selected_name_outlasts_a_composition_that_is_given_up(d, monkeypatch):
    d.shortcut("a")
    compose(d, "xiao")
    assert "xiao" in drawn(d, monkeypatch)
    compose(d, "")
    assert d.scene.field.value == "Ann"
    d.type("小")
    assert d.scene.field.value == "小"


@pytest.mark.parametrize("key", ["return", "escape", "backspace", "tab", "up", "left", "f1", "f11"])
def test_the_keys_of_a_composition_do_nothing_else(d, key):
    compose(d, "xiao")
    for _ in range(2):  # it is still held when the composition has ended
        d.post(pygame.KEYDOWN, key=pygame.key.key_code(key), mod=0, unicode="", scancode=0)
        compose(d, "")
    d.post(pygame.KEYUP, key=pygame.key.key_code(key), mod=0, unicode="", scancode=0)
    d.type("小")
    assert (d.name, d.scene.field.value, d.app.tracked_window.fullscreen) == ("FileScreen", "Ann小", False)
    d.key("backspace")
    assert d.scene.field.value == "Ann"


@pytest.mark.parametrize("system_types_it_too", [False, True])
@pytest.mark.parametrize("by", ["click", "another window"])
def test_an_interrupted_composition_is_typed_once(d, restarts, by, system_types_it_too):
    compose(d, "민")
    if by == "click":
        d.click("name")
    else:
        d.post(pygame.WINDOWFOCUSLOST)
    compose(d, "")
    if system_types_it_too:
        d.type("민")
    assert d.scene.field.value == "Ann민" and len(restarts) == 1
    compose(d, "민")
    d.type("민")
    assert d.scene.field.value.count("민") == 2


def test_a_composition_ends_when_its_field_is_covered(d, restarts, monkeypatch):
    compose(d, "xiao")
    d.app.tell("About your files", "Something has happened.")
    d.step()
    d.key("return")
    assert d.name == "FileScreen" and len(restarts) == 1 and "Annxiao" not in drawn(d, monkeypatch)


def test_at_the_table_nothing_is_composed_and_the_keys_go_on_working(drive, restarts):
    d = drive()
    d.open(duel())
    compose(d, "x")
    d.key("d")
    assert d.moves[2:] == ["draw"] and len(restarts) == 1


@pytest.mark.parametrize("pixels_per_point", [1, 1.5])
def test_the_candidates_are_listed_at_the_field(d, monkeypatch, pixels_per_point):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    monkeypatch.setattr(sdl, "pixels_per_point", lambda _window: pixels_per_point)
    d.resize((1920, 1080))
    rect = d.ui.controls["name"].rect
    corners = (*d.point(complex(*rect.topleft)), *d.point(complex(*rect.bottomright)))
    expected = [length * pixels_per_point for length in corners]
    assert [*places[-1].topleft, *places[-1].bottomright] == pytest.approx(expected, abs=2)
    assert os.environ["SDL_IME_SHOW_UI"] == "1"


def test_a_long_composition_shows_whole_and_keeps_its_place_among_the_events(d, monkeypatch):
    library, name = sdl.library(), "ながさわしんたろうのゲーム"
    library.SDL_strdup.restype = ctypes.c_void_p

    def compose_long(letters):
        event = struct.pack("IIIPii", 0x305, 0, 0, library.SDL_strdup(letters.encode()), len(letters), 0)
        library.SDL_PushEvent(ctypes.create_string_buffer(event, 56))

    compose_long(name[:-1])
    compose_long(name)
    assert "Ann" + name in drawn(d, monkeypatch) and os.environ["SDL_IME_SUPPORT_EXTENDED_TEXT"] == "1"
    compose_long(name)
    d.type("長沢")
    assert "Ann長沢" in drawn(d, monkeypatch)
