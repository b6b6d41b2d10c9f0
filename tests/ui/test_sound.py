"""The sound effects, and devices that are slow, missing, plugged in or unplugged."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pygame
import pytest

from game.ui.sound import speaker
from game.ui.sound.effects import SOUNDS
from game.ui.sound.synthesis import synthesise
from game.ui.system import sdl

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_audible_and_neither_clips_nor_clicks(name):
    samples = synthesise(SOUNDS[name]).astype(int)
    assert 1500 < np.abs(samples).max() < 30_000
    assert abs(samples[0]) < 300 and abs(samples[-1]) < 300


@pytest.fixture
def d(drive, monkeypatch):
    """The game, with its real speaker. No sound is dropped or ends while a test looks."""
    monkeypatch.setattr(speaker, "_MAX_DELAY_SECONDS", 600)
    monkeypatch.setattr(speaker, "_RETRY_SECONDS", 600)
    monkeypatch.setattr(speaker, "_CLOSE_TIMEOUT", 60)
    monkeypatch.setattr(speaker, "SOUNDS", {"win": SOUNDS["win"]})
    monkeypatch.setattr(speaker, "synthesise", lambda _notes: np.ones(60 * speaker.SAMPLE_RATE, np.int16))
    d = drive()
    del d.app.speaker.play
    return d


def playing(d):
    assert d.app.speaker.wait(60)
    return bool(pygame.mixer.get_init() and pygame.mixer.get_busy())


def heard(d):
    d.app.speaker.play("win")
    return playing(d)


def announce(d, kind, which=1, iscapture=0):
    d.post(kind, which=which, iscapture=iscapture)
    d.step()
    assert d.app.speaker.wait(60)


@pytest.mark.parametrize(("key", "off", "on"), [("muted", True, False), ("volume", 0, 10)])
def test_turning_the_sound_off_stops_it_at_once(d, key, off, on):
    d.app.finish_opening()
    assert heard(d)
    d.app.change(key, off)
    assert not playing(d) and not heard(d)
    d.app.change(key, on)
    assert heard(d)


def test_headphones_that_are_plugged_in_after_the_start_are_used(d, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    d.app.finish_opening()
    assert not heard(d)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    announce(d, pygame.AUDIODEVICEADDED, iscapture=1)
    assert not heard(d)
    announce(d, pygame.AUDIODEVICEADDED)
    assert heard(d)


def test_a_device_that_nothing_announces_is_found_by_a_later_sound(d, monkeypatch):
    monkeypatch.setattr(speaker, "_RETRY_SECONDS", 0)
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    d.app.finish_opening()
    assert not heard(d)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    assert heard(d)


def test_the_next_sound_replaces_an_unplugged_device_and_other_devices_disturb_nothing(d):
    d.app.finish_opening()
    assert heard(d)
    announce(d, pygame.AUDIODEVICEADDED)
    announce(d, pygame.AUDIODEVICEREMOVED, which=0)
    assert playing(d)
    announce(d, pygame.AUDIODEVICEREMOVED)
    assert not playing(d) and heard(d)


def test_with_no_device_the_driver_listens_for_one_and_the_game_rests(d, monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "missing" / "sound"))
    attempts, open_mixer = [], sdl.open_mixer
    monkeypatch.setattr(sdl, "open_mixer", lambda *format: attempts.append(format) or open_mixer(*format))
    d.app.finish_opening()
    for _ in range(10):
        assert not heard(d)
        d.step()
    assert len(attempts) == 2  # the start, and the driver's announcement of what it has
    assert pygame.mixer.get_driver() == "disk"


def test_a_sound_that_waited_too_long_for_the_device_is_dropped(d, monkeypatch):
    monkeypatch.setattr(speaker, "_MAX_DELAY_SECONDS", 0)
    d.app.finish_opening()
    assert not heard(d) and pygame.mixer.get_init()


def test_there_is_sound_where_sdl_cannot_be_reached(d, monkeypatch):
    monkeypatch.setattr(sdl, "_loaded", lambda *_: None)
    d.app.finish_opening()
    assert heard(d)


_PLAY_INTO_A_PIPE = """
import os, sys, time
from game.scenes.launch import open_app

app, device = open_app(), sys.argv[1]
app.finish_opening()
assert not app.speaker.wait(0.5)  # opening a named pipe waits for its reader
app.step()
app.speaker.play("click")
if device != "never opens":
    pipe = open(os.environ["SDL_DISKAUDIOFILE"], "rb")
    while not any(pipe.read(4096)):
        app.speaker.play("win")
if device == "never closes":
    time.sleep(0.5)  # the pipe fills, and the next write waits for ever
app.close()
"""


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="a named pipe imitates the device")
@pytest.mark.parametrize("device", ["never opens", "opens late", "never closes"])
def test_a_slow_device_holds_up_neither_the_window_nor_quitting(tmp_path, device):
    os.mkfifo(pipe := tmp_path / "pipe")
    env = os.environ | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(pipe)}
    if device == "never closes":
        env["SDL_DISKAUDIODELAY"] = "1"
    command = [sys.executable, "-c", _PLAY_INTO_A_PIPE, device]
    subprocess.run(command, cwd=ROOT, env=env, timeout=60, check=True)
