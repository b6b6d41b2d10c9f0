"""Sound effects, synthesised from sine waves and noise."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

SAMPLE_RATE = 44_100

_A_HERTZ = 440
_FADE_SECONDS = 0.004  # at both ends of a note, which would otherwise click
_PEAK = 30_000  # of a 16-bit sample


class _Note(NamedTuple):
    start: float  # seconds
    pitch: float | None  # semitones above the A of 440 Hz; None for the noise of a sliding card
    length: float  # seconds
    loudness: float = 0.5


def _tune(
    pitches: tuple[float | None, ...], gap: float, length: float, loudness: float = 0.4
) -> tuple[_Note, ...]:
    """Return notes of equal length that start `gap` seconds apart."""
    return tuple(
        _Note(start=i * gap, pitch=pitch, length=length, loudness=loudness) for i, pitch in enumerate(pitches)
    )


SOUNDS = {
    "click": (_Note(start=0, pitch=10, length=0.05, loudness=0.2),),
    "lift": (_Note(start=0, pitch=None, length=0.06, loudness=0.25),),
    "snap": (_Note(start=0, pitch=19, length=0.06, loudness=0.18),),
    "pin": (
        _Note(start=0, pitch=14, length=0.05, loudness=0.3),
        _Note(start=0.04, pitch=2, length=0.09, loudness=0.4),
    ),
    "count": (_Note(start=0, pitch=17, length=0.04, loudness=0.15),),
    "last-card": _tune((15, 15, 19), gap=0.09, length=0.2, loudness=0.35),
    "lay": (_Note(start=0, pitch=None, length=0.05), _Note(start=0.01, pitch=-12, length=0.14, loudness=0.6)),
    "draw": (_Note(start=0, pitch=None, length=0.2, loudness=0.4),),
    "deal": _tune((None,) * 10, gap=0.075, length=0.07, loudness=0.35),
    "refused": _tune((-9, -12), gap=0.11, length=0.16),
    "hint": _tune((15, 22), gap=0.08, length=0.3, loudness=0.25),
    "undo": _tune((7, 3), gap=0.06, length=0.12, loudness=0.3),
    "your-turn": _tune((3, 10), gap=0.1, length=0.35, loudness=0.25),
    "pass": (_Note(start=0, pitch=-5, length=0.18, loudness=0.35),),
    "end": (_Note(start=0, pitch=-2, length=0.09, loudness=0.25),),
    "keep": (_Note(start=0, pitch=3, length=0.12, loudness=0.3),),
    "turn": _tune((None, None), gap=0.09, length=0.1),
    "choose": (_Note(start=0, pitch=5, length=0.12, loudness=0.3),),
    "flip": _tune((-2, 3, 7, 10), gap=0.06, length=0.2) + _tune((None, None), gap=0.12, length=0.1),
    "swap-begins": _tune((3, 10, 3, 10), gap=0.09, length=0.18),
    "swap": _tune((10, 3), gap=0.16, length=0.3) + _tune((None, None), gap=0.16, length=0.2),
    "challenge": _tune((-2, -2, 4), gap=0.12, length=0.3, loudness=0.5),
    "covered": _tune((7, 10, 15), gap=0.07, length=0.25, loudness=0.35),
    "last-round": _tune((10, 7, 3), gap=0.18, length=0.5),
    "over": _tune((10, 7, 10), gap=0.16, length=0.5, loudness=0.25),
    "win": _tune((3, 7, 10, 15, 10, 15), gap=0.12, length=0.6)
    + tuple(_Note(start=0.6, pitch=p, length=1.0, loudness=0.2) for p in (-9, 7, 19)),
}


def synthesise(notes: tuple[_Note, ...]) -> "NDArray[np.int16]":
    """Return mono samples at `SAMPLE_RATE`. Pitched notes sound like a marimba."""
    import numpy as np

    mixed = np.zeros(int(SAMPLE_RATE * max(note.start + note.length for note in notes)) + 2)
    for start, pitch, length, loudness in notes:
        t = np.arange(int(SAMPLE_RATE * length)) / SAMPLE_RATE
        if pitch is None:
            noise = np.sin(np.arange(len(t)) ** 2 * 12.9898)  # an aliased chirp: noise with no random seed
            softened = np.convolve(noise, np.hanning(9) / 4, "same")
            wave = softened * np.sin(np.pi * t / length) ** 2
        else:
            phase = 2 * np.pi * _A_HERTZ * 2 ** (pitch / 12) * t
            overtone = 0.3 * np.sin(4 * phase) * np.exp(-40 * t)
            decay = np.exp(-4 * t / length)
            wave = (np.sin(phase) + overtone) * decay
        fades = np.minimum(1, np.minimum(t, length - t) / _FADE_SECONDS)
        first = int(SAMPLE_RATE * start)
        mixed[first : first + len(t)] += wave * fades * loudness
    return (np.tanh(mixed) * _PEAK).astype(np.int16)
