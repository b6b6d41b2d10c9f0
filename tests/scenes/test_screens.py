"""On every screen: nothing is cut off or overlaps, and Tab reaches every control."""

import os
from enum import Enum
from itertools import combinations
from pathlib import Path
from unittest import mock

import pygame
import pytest
from pygame import FRect, Rect

from game.core.assets import LANGUAGES
from game.match.jobs import Job
from game.scenes.table.scene import TableScene
from game.storage.disk import Disk
from game.ui.controls import Gui
from game.ui.painting import text
from tests.records import elevens
from tests.scenes.tour import NAMES, tour
from tests.ui.test_colours import contrast

# Areas that lie under or over other controls by design.
LAYERED = ("board", "ghost", "parked", "handle", "tick", "card:")


# Reached from the keyboard by Enter, or by the arrows inside a list or a grid.
OTHERWISE = ("ghost", "place:", "turn:", "tile:", "brush:")


def is_players_text(word):
    """Whether a word is a part of a name or of a path."""
    return os.sep in word or any(part in word for name in NAMES for part in name.split())


def layout_faults(d):
    own = [words for words in d.ui.cut_texts if words not in NAMES and ", ".join(NAMES[:2]) not in words]
    yield from (f"cut: {words}" for words in own)
    controls = list(d.ui.controls.values())
    yield from (f"no label: {c.id}" for c in controls if not c.label)
    yield from (f"outside: {c.id}" for c in controls if not d.ui.rect.inflate(1, 1).contains(c.rect))
    solid = [c for c in controls if c.focusable and not c.id.startswith(LAYERED)]
    for a, b in combinations(solid, 2):
        if a.rect.inflate(-1, -1).colliderect(b.rect):
            yield f"overlap: {a.id}, {b.id}"
    yield from (
        f"mouse only: {c.id}"
        for c in controls
        if c.action and not c.focusable and not c.id.startswith(OTHERWISE)
    )


@pytest.mark.parametrize(
    ("language", "size", "access"),
    [(language, size, True) for language in LANGUAGES for size in ((960, 600), (1024, 600))]
    + [("de", (960, 600), False), ("fr", (1920, 1080), False)]
    + [("fr", (1024, 540), False), ("de", (800, 1200), False)],
)
def test_every_screen_fits(drive, monkeypatch, language, size, access):
    broken, break_word = set(), text._break_word

    def note_broken_words(line, *where):
        parts = break_word(line, *where)
        if not all(part.endswith("-") for part in parts[:-1]):
            broken.add(line)
        return parts

    monkeypatch.setattr(text, "_break_word", note_broken_words)
    d = drive(size, language=language, large_text=access, high_contrast=access, speed="none")
    found = [f"{name}: {fault}" for name in tour(d) for fault in layout_faults(d)]
    found += [f"broken: {word}" for word in broken if not is_players_text(word)]
    assert not found, "\n".join(found)


@pytest.mark.pixels
@pytest.mark.parametrize("size", [(1024, 600), (800, 1200)])
def test_no_light_text_lies_straight_on_a_tables_landscape(drive, size):
    d = drive(size, speed="none")
    for name in tour(d):
        if not isinstance(d.scene, TableScene):
            continue
        areas = []

        def leave_out(words, rect, size=17, colour=None, align=0.5, areas=areas, **more):
            width, height = d.ui.measure(words, rect, size, title=more.get("title", False))
            if words and colour == d.ui.theme.light:
                areas.append(
                    FRect(rect.x + (rect.w - width) * align, rect.centery - 2, width, min(4, height))
                )

        with mock.patch.object(d.ui, "text", leave_out):
            d.ui.begin()
            d.post(pygame.WINDOWEXPOSED)
            d.step(0)
        for area in map(d.ui.pixels, areas):
            behind = pygame.transform.average_color(d.app.window.get_surface(), area)[:3]
            on_backdrop = behind == pygame.transform.average_color(d.ui._backdrop, area)[:3]
            readable = contrast(d.ui.theme.light, "#{:02x}{:02x}{:02x}".format(*behind)) >= 4.5
            assert readable or not on_backdrop, (name, area)
        d.texts()


@pytest.mark.pixels
def test_painting_only_what_changed_gives_the_whole_picture(drive):
    d, window = drive(), lambda: pygame.image.tobytes(d.app.window.get_surface(), "RGB")
    for name in tour(d):
        patched = window()
        d.ui.forget_window()
        d.ui.present(d.app.window.get_surface())
        assert patched == window(), name


def test_the_language_changes_live(drive):
    d = drive()
    d.click("settings")
    d.click("language:fr")
    assert d.shows("Réglages")
    d.click("back")
    assert d.shows("Les Onze")


def test_arrows_move_a_visible_focus(drive):
    d = drive()
    seen = []
    for key in ("right", "right", "down", "up", "up", "up"):
        d.key(key)
        seen.append(d.ui.focus)
    assert d.ui.keyboard and seen == ["dots", "elevens", "history", "elevens", "journey", "voice:no"]


def test_the_focus_starts_in_the_hand_and_stays_there_from_card_to_card(drive):
    d = drive()
    d.open(elevens(["R11 G1", "R12 R13 R14 G5"], ["lay R11", "end"], kinds=["easy", "human"]))
    for key in ("tab", "space", "space"):
        d.key(key)
    assert d.moves[2:] == ["lay R12", "lay R13"]


def state_of(value, seen):
    """All that can be reached from a value, as something to compare. The frame in `ui` is left out."""
    if isinstance(value, FRect | Rect):
        return tuple(value)
    if isinstance(value, str | int | float | complex | Enum | None):
        return value
    if id(value) in seen or isinstance(value, Gui | Disk | type):
        return None
    seen[id(value)] = value
    if isinstance(value, dict):
        return [(state_of(key, seen), state_of(each, seen)) for key, each in value.items()]
    if isinstance(value, list | tuple):
        return [state_of(each, seen) for each in value]
    if isinstance(value, set):
        return value.copy()
    ours = type(value).__module__.startswith(("game.scenes", "game.ui", "game.match.match"))
    return state_of(vars(value), seen) if ours and hasattr(value, "__dict__") else id(value)


def test_drawing_changes_nothing_makes_no_sound_and_touches_no_file(drive, monkeypatch):
    d = drive()
    for name in tour(d):
        before = state_of(d.app, {}), len(d.sounds), d.ui.focus
        with monkeypatch.context() as patch:
            for owner, part in (
                (Path, "open"),
                (os, "scandir"),
                (d.app.disk.queue, "submit"),
                (Job, "__init__"),
            ):
                patch.setattr(owner, part, None)
            d.ui.begin()
            d.ui.now += 0.05
            d.scene.draw(d.ui)
        assert before == (state_of(d.app, {}), len(d.sounds), d.ui.focus), name
        d.texts()


def test_listeners_never_hear_which_card_was_drawn(drive):
    d, heard = drive(), []
    d.open(elevens(["R11 G1", "G2 G3"], ["lay R11", "end"], kinds=["human", "easy"]))
    d.table.listeners.append(heard.append)
    d.until(lambda: d.session.my_move)
    d.click("pile")
    draws = [(event.seat, bool(event.card)) for event in heard if getattr(event, "kind", "") == "draw"]
    assert set(draws) == {(1, False), (0, False)}
