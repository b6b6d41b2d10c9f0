"""The notes of the sound effects."""

from game.ui.sound.synthesis import MUSIC_BOX, Note

_SCALE = (3, 5, 7, 10, 12, 15, 17, 19, 22, 24)  # C major without its semitones, rising
POPS = tuple(f"pop-{step}" for step in range(len(_SCALE)))  # the names of those notes


def _run(
    pitches: tuple[float | None, ...], gap: float, length: float, loudness: float = 0.4
) -> tuple[Note, ...]:
    """Return notes of equal length that start `gap` seconds apart."""
    return tuple(
        Note(start=i * gap, pitch=pitch, length=length, loudness=loudness) for i, pitch in enumerate(pitches)
    )


SOUNDS = {
    "click": (Note(start=0, pitch=10, length=0.05, loudness=0.2),),
    "lift": (Note(start=0, pitch=None, length=0.06, loudness=0.25),),
    "snap": (Note(start=0, pitch=19, length=0.06, loudness=0.18),),
    "pin": (
        Note(start=0, pitch=14, length=0.05, loudness=0.3),
        Note(start=0.04, pitch=2, length=0.09, loudness=0.4),
    ),
    "count": (Note(start=0, pitch=17, length=0.04, loudness=0.15),),
    "last-card": _run((15, 15, 19), gap=0.09, length=0.2, loudness=0.35),
    "lay": (Note(start=0, pitch=None, length=0.05), Note(start=0.01, pitch=-12, length=0.14, loudness=0.6)),
    "draw": (Note(start=0, pitch=None, length=0.2, loudness=0.4),),
    "deal": _run((None,) * 10, gap=0.075, length=0.07, loudness=0.35),
    "refused": _run((-9, -12), gap=0.11, length=0.16),
    "hint": _run((15, 22), gap=0.08, length=0.3, loudness=0.25),
    "undo": _run((7, 3), gap=0.06, length=0.12, loudness=0.3),
    "your-turn": _run((3, 10), gap=0.1, length=0.35, loudness=0.25),
    "pass": (Note(start=0, pitch=-5, length=0.18, loudness=0.35),),
    "end": (Note(start=0, pitch=-2, length=0.09, loudness=0.25),),
    "keep": (Note(start=0, pitch=3, length=0.12, loudness=0.3),),
    "turn": _run((None, None), gap=0.09, length=0.1),
    "choose": (Note(start=0, pitch=5, length=0.12, loudness=0.3),),
    "flip": _run((-2, 3, 7, 10), gap=0.06, length=0.2) + _run((None, None), gap=0.12, length=0.1),
    "swap-begins": _run((3, 10, 3, 10), gap=0.09, length=0.18),
    "swap": _run((10, 3), gap=0.16, length=0.3) + _run((None, None), gap=0.16, length=0.2),
    "challenge": _run((-2, -2, 4), gap=0.12, length=0.3, loudness=0.5),
    "covered": _run((7, 10, 15), gap=0.07, length=0.25, loudness=0.35),
    "feat": _run((10, 15, 19, 22), gap=0.07, length=0.4, loudness=0.3),
    "row": _run((3, 7, 10, 15, 19, 22, 27), gap=0.06, length=0.6, loudness=0.25),
    "badge": tuple(
        note._replace(instrument=MUSIC_BOX)
        for note in _run((22, 19, 22, 27), gap=0.13, length=0.9, loudness=0.25)
    ),
    "remark": _run((12, 17), gap=0.05, length=0.07, loudness=0.12),
    **{
        name: (Note(start=0, pitch=pitch, length=0.22, loudness=0.32),)
        for name, pitch in zip(POPS, _SCALE, strict=True)
    },
    "last-round": _run((10, 7, 3), gap=0.18, length=0.5),
    "over": _run((10, 7, 10), gap=0.16, length=0.5, loudness=0.25),
    "win": _run((3, 7, 10, 15, 10, 15), gap=0.12, length=0.6)
    + tuple(Note(start=0.6, pitch=p, length=1.0, loudness=0.2) for p in (-9, 7, 19)),
}
