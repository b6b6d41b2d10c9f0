"""Turns notes into samples, from sine waves and noise."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

SAMPLE_RATE = 44_100
FULL_SCALE = 32_767  # of a 16-bit sample

_A_HERTZ = 440
_FADE_SECONDS = 0.004  # at the end of a note, which would otherwise click
_PEAK = 30_000


class Instrument(NamedTuple):
    overtone: int  # the multiple of the note's frequency that colours it
    overtone_loudness: float
    overtone_decay: float  # per second
    decay: float = 4  # over the note's length
    attack: float = _FADE_SECONDS  # seconds


MARIMBA = Instrument(overtone=4, overtone_loudness=0.3, overtone_decay=40)
MUSIC_BOX = Instrument(overtone=4, overtone_loudness=0.12, overtone_decay=6, decay=5)
HARP = Instrument(overtone=2, overtone_loudness=0.4, overtone_decay=5, attack=0.008)
FLUTE = Instrument(overtone=2, overtone_loudness=0.15, overtone_decay=0, decay=3, attack=0.06)


class Note(NamedTuple):
    start: float  # seconds
    pitch: float | None  # semitones above the A of 440 Hz; None for the noise of a sliding card
    length: float  # seconds
    loudness: float = 0.5
    instrument: Instrument = MARIMBA


def _wave(pitch: float | None, length: float, instrument: Instrument) -> "NDArray[np.float32]":
    import numpy as np

    t = np.arange(int(SAMPLE_RATE * length)) / SAMPLE_RATE
    if pitch is None:
        noise = np.sin(np.arange(len(t)) ** 2 * 12.9898)  # an aliased chirp: noise with no random seed
        wave = np.convolve(noise, np.hanning(9) / 4, "same") * np.sin(np.pi * t / length) ** 2
    else:
        phase = 2 * np.pi * _A_HERTZ * 2 ** (pitch / 12) * t
        overtone = np.sin(instrument.overtone * phase) * np.exp(-instrument.overtone_decay * t)
        wave = np.sin(phase) + instrument.overtone_loudness * overtone
        wave *= np.exp(-instrument.decay * t / length)
    fades = np.minimum(1, np.minimum(t / instrument.attack, (length - t) / _FADE_SECONDS))
    return np.asarray(wave * fades, np.float32)


def _mixed(notes: Iterable[Note], seconds: float) -> "NDArray[np.float32]":
    """A note that lasts beyond the end goes on at the start."""
    import numpy as np

    mixed, wave_of = np.zeros(int(SAMPLE_RATE * seconds) + 2, np.float32), cache(_wave)
    for start, pitch, length, loudness, instrument in notes:
        wave, first = wave_of(pitch, length, instrument) * loudness, int(SAMPLE_RATE * start)
        inside, beyond = np.split(wave, [len(mixed) - first])
        mixed[first : first + len(inside)] += inside
        mixed[: len(beyond)] += beyond
    return mixed


def synthesise(notes: Sequence[Note]) -> "NDArray[np.int16]":
    """Return mono samples at `SAMPLE_RATE`, which start and end in silence."""
    import numpy as np

    mixed = _mixed(notes, max(note.start + note.length for note in notes))
    return (np.tanh(mixed) * _PEAK).astype(np.int16)


def synthesise_loop(notes: Sequence[Note], seconds: float, peak: int) -> "NDArray[np.int16]":
    """Return mono samples whose end runs on into their start, and of which the loudest is `peak`."""
    import numpy as np

    mixed = _mixed(notes, seconds)
    mixed *= peak / max(mixed.max(), -mixed.min())
    return mixed.astype(np.int16)
