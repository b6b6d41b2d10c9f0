"""The sounds, made here from sine waves and noise. With no sound device, the game is silent."""

import threading
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

import pygame

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

RATE = 44_100


class _Note(NamedTuple):
    start: float  # seconds
    pitch: float | None  # semitones above the A of 440 Hz; None for a brush of card on card
    length: float
    loudness: float = 0.5


def _tune(
    pitches: tuple[float | None, ...], gap: float, length: float, loudness: float = 0.4
) -> tuple[_Note, ...]:
    return tuple(_Note(i * gap, pitch, length, loudness) for i, pitch in enumerate(pitches))


SCORES = {
    "click": (_Note(0, 10, 0.05, 0.2),),
    "lift": (_Note(0, None, 0.06, 0.25),),
    "snap": (_Note(0, 19, 0.06, 0.18),),
    "pin": (_Note(0, 14, 0.05, 0.3), _Note(0.04, 2, 0.09, 0.4)),
    "count": (_Note(0, 17, 0.04, 0.15),),
    "last-card": _tune((15, 15, 19), 0.09, 0.2, 0.35),
    "lay": (_Note(0, None, 0.05), _Note(0.01, -12, 0.14, 0.6)),
    "draw": (_Note(0, None, 0.2, 0.4),),
    "deal": _tune((None,) * 10, 0.075, 0.07, 0.35),
    "refused": _tune((-9, -12), 0.11, 0.16),
    "hint": _tune((15, 22), 0.08, 0.3, 0.25),
    "undo": _tune((7, 3), 0.06, 0.12, 0.3),
    "your-turn": _tune((3, 10), 0.1, 0.35, 0.25),
    "pass": (_Note(0, -5, 0.18, 0.35),),
    "end": (_Note(0, -2, 0.09, 0.25),),
    "keep": (_Note(0, 3, 0.12, 0.3),),
    "turn": _tune((None, None), 0.09, 0.1),
    "choose": (_Note(0, 5, 0.12, 0.3),),
    "flip": _tune((-2, 3, 7, 10), 0.06, 0.2) + _tune((None, None), 0.12, 0.1),
    "swap-begins": _tune((3, 10, 3, 10), 0.09, 0.18),
    "swap": _tune((10, 3), 0.16, 0.3) + _tune((None, None), 0.16, 0.2),
    "challenge": _tune((-2, -2, 4), 0.12, 0.3, 0.5),
    "covered": _tune((7, 10, 15), 0.07, 0.25, 0.35),
    "last-round": _tune((10, 7, 3), 0.18, 0.5),
    "over": _tune((10, 7, 10), 0.16, 0.5, 0.25),
    "win": _tune((3, 7, 10, 15, 10, 15), 0.12, 0.6) + tuple(_Note(0.6, p, 1.0, 0.2) for p in (-9, 7, 19)),
}


def synthesise(score: tuple[_Note, ...]) -> "NDArray[np.int16]":
    """Mono samples: wooden bars for the notes, and softened noise for the cards."""
    import numpy as np

    mixed = np.zeros(int(RATE * max(note.start + note.length for note in score)) + 2)
    for start, pitch, length, loudness in score:
        t = np.arange(int(RATE * length)) / RATE
        if pitch is None:
            hiss = np.sin(np.arange(len(t)) ** 2 * 12.9898)  # a chirp that folds over into even noise
            wave = np.convolve(hiss, np.hanning(9) / 4, "same") * np.sin(np.pi * t / length) ** 2
        else:
            phase = 2 * np.pi * 440 * 2 ** (pitch / 12) * t
            wave = (np.sin(phase) + 0.3 * np.sin(4 * phase) * np.exp(-40 * t)) * np.exp(-4 * t / length)
        fades = np.minimum(1, np.minimum(t, length - t) / 0.004)
        first = int(RATE * start)
        mixed[first : first + len(t)] += wave * fades * loudness
    return (np.tanh(mixed) * 30_000).astype(np.int16)


class Speaker:
    def __init__(self) -> None:
        self.volume = 0.0
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._opening: threading.Thread | None = None

    def open(self) -> None:
        """Find the device and make the sounds, off the drawing thread. Until then, nothing is heard."""
        if self._opening is None:
            self._opening = threading.Thread(target=self._open, daemon=True)
            self._opening.start()

    def _open(self) -> None:
        try:
            import_module("pygame.mixer")  # the launch leaves it out
            pygame.mixer.init(RATE, -16, 1, 2048, allowedchanges=0)
            self._sounds = {n: pygame.mixer.Sound(buffer=synthesise(s).tobytes()) for n, s in SCORES.items()}
        except (pygame.error, ImportError):
            self._sounds = {}

    def play(self, name: str) -> None:
        if self.volume and (sound := self._sounds.get(name)):
            sound.set_volume(self.volume)
            sound.play()

    def close(self) -> None:
        if self._opening:
            self._opening.join(2)
        if self._sounds:
            self._sounds = {}
            pygame.mixer.quit()
