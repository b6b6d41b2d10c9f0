"""A short tune for each table and each place of the journey.

A melody is written in bars, parted by "|", with one word for each half beat. A word is a step of the tune's
scale, from 1 to 7, with ' for the octave above or , for the one below. "-" holds a note, and "." is a rest.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.ui.sound.synthesis import FLUTE, HARP, MARIMBA, MUSIC_BOX, Instrument, Note

MAJOR = (0, 2, 4, 5, 7, 9, 11)
DORIAN = (0, 2, 3, 5, 7, 9, 10)
LYDIAN = (0, 2, 4, 6, 7, 9, 11)

_OCTAVE = 7  # steps of a scale
_RINGING_SECONDS = 0.5  # for which a note sounds beyond its written length
_BROKEN_CHORD = (0, 4, 9, 4)  # one note for each beat, in steps above the chord's root


class Tune(NamedTuple):
    tonic: int  # semitones above the A of 440 Hz
    scale: tuple[int, ...]
    tempo: int  # beats in a minute
    instrument: Instrument
    melody: str
    chords: str  # the step of each bar's root

    @property
    def bars(self) -> list[list[str]]:
        return [bar.split() for bar in self.melody.split("|")]

    @property
    def _beats(self) -> int:
        """In a bar."""
        return len(self.bars[0]) // 2

    @property
    def _verse_seconds(self) -> float:
        return len(self.bars) * self._beats * 60 / self.tempo

    @property
    def seconds(self) -> float:
        """The length of the loop: the chords twice, with the melody over the first time alone."""
        return 2 * self._verse_seconds

    def _pitch(self, step: int) -> int:
        """`step` counts from 0 at the tonic."""
        octave, within = divmod(step, _OCTAVE)
        return self.tonic + 12 * octave + self.scale[within]

    def _melody(self) -> Iterator[Note]:
        words, half_beat = [word for bar in self.bars for word in bar], 30 / self.tempo
        for index, word in enumerate(words):
            if word[0].isdigit():
                step = int(word[0]) - 1 + _OCTAVE * (word.count("'") - word.count(","))
                held = next(n for n, later in enumerate([*words[index + 1 :], "."], 1) if later != "-")
                length = held * half_beat + _RINGING_SECONDS
                yield Note(index * half_beat, self._pitch(step), length, 0.5, self.instrument)

    def _accompaniment(self) -> Iterator[Note]:
        beat = 60 / self.tempo
        for bar, root in enumerate(self.chords.split() * 2):
            lowest = int(root) - 1 - _OCTAVE * (1 if int(root) < 4 else 2)
            for count, above in enumerate(_BROKEN_CHORD[: self._beats]):
                start, loudness = (bar * self._beats + count) * beat, 0.16 if count else 0.26
                yield Note(start, self._pitch(lowest + above), 2 * beat, loudness, HARP)

    @property
    def notes(self) -> list[Note]:
        return [*self._melody(), *self._accompaniment()]


TUNES = {
    "meadow": Tune(
        tonic=3,
        scale=MAJOR,
        tempo=100,
        instrument=MARIMBA,
        melody="3 - 5 3 1 - 2 3 | 4 - 6 - 4 - . . | 3 - 5 3 1' - 5 3 | 2 - - 3 2 - . . |"
        "6, - 1 3 6 - 5 3 | 4 - 6 1' 6 - 4 - | 5 - 2 3 4 - 2 - | 1 - - - . . . .",
        chords="1 4 1 5 6 4 5 1",
    ),
    "sea": Tune(
        tonic=-2,
        scale=MAJOR,
        tempo=92,
        instrument=FLUTE,
        melody="5 - - 3 5 - | 6 - - 3 1' - | 6 - - 4 6 - | 5 - - - . . |"
        "3 - - 5 1' - | 2' - - 1' 6 - | 7 - - 5 2' - | 1' - - - . .",
        chords="1 6 4 5 1 2 5 1",
    ),
    "dusk": Tune(
        tonic=-1,
        scale=MAJOR,
        tempo=72,
        instrument=MUSIC_BOX,
        melody="1' - 5 - 3 5 | 7 - 5 - 3 - | 6 - 4 6 1' 6 | 5 - - - . . |"
        "6 - 1' - 3' 1' | 2' - 6 - 4 - | 5 - 7 2' 7 5 | 1' - - - . .",
        chords="1 3 4 1 6 2 5 1",
    ),
    "forest": Tune(
        tonic=0,
        scale=DORIAN,
        tempo=96,
        instrument=MARIMBA,
        melody="1 . 3 5 3 . 5 . | 4 . 6 1' 6 - . . | 5 . 3 5 7 . 5 3 | 2 - 4 - 2 - . . |"
        "1 . 3 5 1' . 7 5 | 6 . 4 6 1' - 6 . | 7 . 4 . 2 3 2 7, | 1 - - - . . . .",
        chords="1 4 3 7 1 4 7 1",
    ),
    "snow": Tune(
        tonic=5,
        scale=MAJOR,
        tempo=84,
        instrument=MUSIC_BOX,
        melody="5 1' 5 3 5 - | 4 6 4 2 6 - | 5 7 5 2 4 - | 3 - 1 - . . |"
        "6 1' 6 3 1' - | 6 1' 6 4 6 - | 5 - 2 - 7, - | 1 - - - . .",
        chords="1 2 5 1 6 4 5 1",
    ),
    "castle": Tune(
        tonic=1,
        scale=MAJOR,
        tempo=88,
        instrument=HARP,
        melody="1 - - 1 5 - 3 - | 6 - - 6 1' - 6 - | 5 - - 3 1 - 3 5 | 2 - 5 - 2 - . . |"
        "3 - - 3 6 - 1' - | 2' - - 1' 6 - 4 - | 5 - 7 - 2' - 7 - | 1' - - - . . . .",
        chords="1 4 1 5 6 2 5 1",
    ),
    "moon": Tune(
        tonic=-4,
        scale=LYDIAN,
        tempo=66,
        instrument=FLUTE,
        melody="5 - 1' - 3' - | 4' - 2' - 6 - | 3' - - - 5 - | 6 - 2' - . . |"
        "7 - 3' - 5' - | 3' - 1' - 6 - | 2' - 7 - 5 - | 1' - - - . .",
        chords="1 2 1 2 3 6 5 1",
    ),
}
