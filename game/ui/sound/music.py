"""Loops one tune at a time on the mixer's first channel, and fades between loudnesses."""

import pygame

from game.ui.sound.synthesis import synthesise_loop
from game.ui.sound.tunes import TUNES

PEAK = 6_000  # of a tune's samples, at full volume
STEP_SECONDS = 0.04  # between two calls of `step`, while the loudness changes

_FALL, _RISE = 0.2, 0.03  # of the full loudness, in one step
_STEPS_BEFORE_A_TUNE = 15  # so that none starts while the game opens, or for a screen that is only passed


class Music:
    """Make it once the mixer is open, and use it from one thread."""

    def __init__(self) -> None:
        pygame.mixer.set_reserved(1)
        self._channel = pygame.mixer.Channel(0)
        self._tune = ""
        self._sound: pygame.mixer.Sound | None = None
        self._loudness = 0.0
        self._silent_steps = 0

    def step(self, tune: str, loudness: float) -> bool:
        """Fade towards a key of `TUNES`, or "" for none, at a loudness from 0 to 1. True until then."""
        if self._sound:
            goal = loudness if tune == self._tune else 0
            self._loudness += max(-_FALL * max(0.2, self._loudness), min(_RISE, goal - self._loudness))
            self._sound.set_volume(self._loudness)
            if tune != self._tune and self._loudness < _RISE:
                self.stop()
            return tune != self._tune or abs(goal - self._loudness) > 0.001
        self._silent_steps = self._silent_steps + 1 if tune else 0
        if self._silent_steps >= _STEPS_BEFORE_A_TUNE:
            self._start(tune)
        return bool(tune)

    def _start(self, tune: str) -> None:
        self._tune = tune
        self._sound = pygame.mixer.Sound(
            buffer=synthesise_loop(TUNES[tune].notes, TUNES[tune].seconds, PEAK).data
        )
        self._sound.set_volume(0)
        self._channel.play(self._sound, loops=-1)

    def stop(self) -> None:
        self._channel.stop()
        self._tune, self._sound = "", None
        self._loudness, self._silent_steps = 0.0, 0
