"""Plays the sound effects, on a thread of its own, since a sound device can take any time to answer."""

import atexit
import contextlib
import threading
import time
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue

import pygame

from game.ui.sound.effects import SAMPLE_RATE, SOUNDS, synthesise
from game.ui.system import sdl

_BUFFER_SAMPLES = 2048
_RETRY_SECONDS = 5.0  # after a device fails to open, before a sound may look for one again
_MAX_DELAY_SECONDS = 0.5  # a sound that has waited longer for the device is dropped
_CLOSE_TIMEOUT = 0.3  # seconds

_MIXER_IN_USE = threading.Lock()  # a process has one mixer, so a speaker waits for the last one to close


class Speaker:
    """Plays the sounds by name, on the system's default device. With no device, it is silent.

    It looks for a device when the system announces one, and when it has a sound to play.
    """

    def __init__(self) -> None:
        self._volume = 0.0
        self._jobs: SimpleQueue[Callable[[], object] | None] = SimpleQueue()  # None ends the thread
        self._thread: threading.Thread | None = None
        # Only the thread uses these two.
        self._sounds: dict[str, pygame.mixer.Sound] = {}  # empty unless a device is open
        self._retry_at = 0.0

    def open(self) -> None:
        """Start opening the device. Until this is called, nothing plays."""
        if not self._thread:
            atexit.unregister(pygame.quit)  # it would wait for the device, however long that took
            self._thread = threading.Thread(target=self._run, name="speaker", daemon=True)
            self._thread.start()
            self._submit(self._open_device)

    def set_volume(self, volume: float) -> None:
        """Set the volume of later sounds, from 0 to 1. At 0, those that are playing stop too."""
        self._volume = volume
        if not volume:
            self._submit(self._stop)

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
            while job := self._jobs.get():
                # Sound is optional. A pygame that was built without a mixer raises the second.
                with contextlib.suppress(pygame.error, NotImplementedError):
                    job()
            with contextlib.suppress(NotImplementedError):
                self._close_device()

    def _open_device(self) -> None:
        if self._sounds:
            return
        if sdl.open_mixer(SAMPLE_RATE, _BUFFER_SAMPLES):
            self._sounds = {
                name: pygame.mixer.Sound(buffer=synthesise(notes).tobytes()) for name, notes in SOUNDS.items()
            }
        self._retry_at = 0.0 if self._sounds else time.monotonic() + _RETRY_SECONDS

    def _close_device(self) -> None:
        self._sounds = {}
        pygame.mixer.quit()

    def _play(self, name: str, deadline: float) -> None:
        if not self._sounds and time.monotonic() >= self._retry_at:
            self._close_device()  # SDL then chooses its driver afresh, as a sound server may have started
            self._open_device()
        if time.monotonic() < deadline and (sound := self._sounds.get(name)):
            sound.set_volume(self._volume)
            sound.play()

    def _stop(self) -> None:
        if self._sounds:
            pygame.mixer.stop()
