"""Plays effects and music on a thread of its own, since a sound device can take any time to answer."""

import atexit
import contextlib
import threading
import time
from collections.abc import Callable
from functools import partial
from queue import Empty, SimpleQueue
from typing import NamedTuple

import pygame

from game.ui.sound import music
from game.ui.sound.effects import SOUNDS
from game.ui.sound.synthesis import FULL_SCALE, SAMPLE_RATE, synthesise
from game.ui.system import sdl

_BUFFER_SAMPLES = 2048
_RETRY_SECONDS = 5.0  # after a device fails to open, before a sound may look for one again
_MAX_DELAY_SECONDS = 0.5  # a sound that has waited longer for the device is dropped
_CLOSE_TIMEOUT = 0.3  # seconds
_UNDER_THE_VOICE = 0.2  # the share of its volume that the music keeps

_MIXER_IN_USE = threading.Lock()  # a process has one mixer, so a speaker waits for the last one to close


class _Effect(NamedTuple):
    sound: pygame.mixer.Sound
    peak: int  # its loudest sample


class Speaker:
    """Plays the sounds by name, on the system's default device. With no device, it is silent.

    It looks for a device when the system announces one, and when it has a sound to play.
    """

    def __init__(self) -> None:
        self._volume = self._music_volume = 0.0
        self._tune = ""
        self._voice_until = 0.0
        self._jobs: SimpleQueue[Callable[[], object] | None] = SimpleQueue()  # None ends the thread
        self._thread: threading.Thread | None = None
        # Only the thread uses these three.
        self._effects: dict[str, _Effect] = {}  # empty unless a device is open
        self._music: music.Music | None = None
        self._retry_at = 0.0

    def open(self) -> None:
        """Start opening the device. Until this is called, nothing plays."""
        if not self._thread:
            atexit.unregister(pygame.quit)  # it would wait for the device, however long that took
            self._thread = threading.Thread(target=self._run, name="speaker", daemon=True)
            self._thread.start()
            self._submit(self._open_device)

    def set_volumes(self, *, effects: float, tunes: float) -> None:
        """Set the volumes, from 0 to 1. At 0, what is playing stops at once."""
        self._volume, self._music_volume = effects, tunes
        self._submit(self._stop_what_is_off)

    def loop(self, tune: str) -> None:
        """Fade over to a key of `TUNES`, or to silence for ""."""
        if tune != self._tune:
            self._tune = tune
            self._submit(self._look_for_device if tune and self._music_volume else _nothing)

    def give_way(self, seconds: float, *, queued: bool) -> None:
        """Keep the music low for a sentence that starts now, or is `queued` behind the earlier ones."""
        now = time.monotonic()
        self._voice_until = (max(now, self._voice_until) if queued else now) + seconds
        self._submit(_nothing)

    def play(self, name: str) -> None:
        if self._volume:
            self._submit(partial(self._play, name, time.monotonic() + _MAX_DELAY_SECONDS))

    def handle(self, event: pygame.Event) -> None:
        """Follow the devices that are plugged in and unplugged. Other events are ignored."""
        if event.type == pygame.AUDIODEVICEADDED and not event.iscapture:
            self._submit(self._open_device)
        elif event.type == pygame.AUDIODEVICEREMOVED and event.which:  # it is 0 for a device that is not open
            self._submit(self._close_device)

    def wait(self, seconds: float) -> bool:
        """After `open`, wait until all that was asked for has been done. Return False on a timeout."""
        done = threading.Event()
        self._submit(done.set)
        return done.wait(seconds)

    def close(self) -> None:
        """Release the device for good. This returns even if the device hangs."""
        if self._thread:
            self._jobs.put(None)
            self._thread.join(_CLOSE_TIMEOUT)

    def _submit(self, job: Callable[[], object]) -> None:
        if self._thread:
            self._jobs.put(job)

    # The rest runs on the thread.

    def _run(self) -> None:
        with _MIXER_IN_USE:
            timeout = None
            while job := self._next_job(timeout):
                timeout = None
                # Sound is optional. A pygame that was built without a mixer raises the second.
                with contextlib.suppress(pygame.error, NotImplementedError):
                    job()
                    timeout = self._step_music()
            with contextlib.suppress(NotImplementedError):
                self._close_device()

    def _next_job(self, timeout: float | None) -> Callable[[], object] | None:
        try:
            return self._jobs.get(timeout=timeout)
        except Empty:
            return _nothing

    def _step_music(self) -> float | None:
        """Return the seconds until the next step is due, or None if the music stays as it is."""
        voice_left = self._voice_until - time.monotonic()
        tune = self._tune if self._music_volume else ""
        loudness = self._music_volume * (_UNDER_THE_VOICE if voice_left > 0 else 1)
        if self._music and self._music.step(tune, loudness):
            return music.STEP_SECONDS
        return voice_left if tune and voice_left > 0 else None

    def _open_device(self) -> None:
        if self._effects:
            return
        if sdl.open_mixer(SAMPLE_RATE, _BUFFER_SAMPLES):
            self._music = music.Music()
            for name, notes in SOUNDS.items():
                samples = synthesise(notes)
                self._effects[name] = _Effect(
                    pygame.mixer.Sound(buffer=samples.data), int(abs(samples).max())
                )
        self._retry_at = 0.0 if self._effects else time.monotonic() + _RETRY_SECONDS

    def _close_device(self) -> None:
        self._effects, self._music = {}, None
        pygame.mixer.quit()

    def _look_for_device(self) -> None:
        if not self._effects and time.monotonic() >= self._retry_at:
            self._close_device()  # SDL then chooses its driver afresh, as a sound server may have started
            self._open_device()

    def _play(self, name: str, deadline: float) -> None:
        """Effects that sound together are turned down, so that even their peaks and the music's fit."""
        self._look_for_device()
        if time.monotonic() < deadline and (new := self._effects.get(name)):
            playing = [one for one in self._effects.values() for _ in range(one.sound.get_num_channels())]
            room = FULL_SCALE - music.PEAK * self._music_volume
            volume = min(self._volume, room / sum(one.peak for one in (*playing, new)))
            for one in playing:
                one.sound.set_volume(min(volume, one.sound.get_volume()))
            new.sound.set_volume(volume)
            new.sound.play()

    def _stop_what_is_off(self) -> None:
        if not self._volume:
            for effect in self._effects.values():
                effect.sound.stop()
        if self._music and not self._music_volume:
            self._music.stop()


def _nothing() -> None:
    """A job that only wakes the thread."""
