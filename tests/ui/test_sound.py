import numpy as np
import pygame
import pytest

from game.ui.sound import SOUNDS, Speaker, synthesise


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_audible_and_neither_clips_nor_clicks(name):
    samples = synthesise(SOUNDS[name]).astype(int)
    assert 1500 < np.abs(samples).max() < 30_000
    assert abs(samples[0]) < 300 and abs(samples[-1]) < 300


@pytest.mark.parametrize(
    ("driver", "volume", "heard"), [("dummy", 0.5, True), ("dummy", 0, False), ("none", 1, None)]
)
def test_volume_mute_and_no_device(monkeypatch, driver, volume, heard):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    speaker = Speaker()
    speaker.volume = volume
    speaker.open()
    speaker._opening.join()
    speaker.play("win")
    assert (pygame.mixer.get_init() and pygame.mixer.get_busy()) is heard
    speaker.close()
