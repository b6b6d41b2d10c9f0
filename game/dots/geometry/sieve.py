"""The ways of a face on the whole of a large table, found with arrays, a batch at a time.

They are those of `ways.py`, in the same order, less some that plainly hide a cross. A batch holds the
ways that start from a run of marks, so it is small however large the table is.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.dots.faces import BLANK, CROSS, Face
from game.dots.geometry.heap import Spot, Table
from game.dots.geometry.shapes import ASTRAY, SLACK, angles, shape, stencil
from game.dots.geometry.ways import Way, targets

_FIRST_RUN, _LONGEST_RUN = 64, 2048  # marks; the first run is short, for a caller who wants one placement
_KEPT_PAIRS = 12_000_000  # of one table, at 8 bytes each
_COLUMN = 2.0  # its width in cells
_COLUMN_STEP = 2.0**20  # between the sort keys of two columns: far more than any table is high
_PROBES = 12  # solid cells of a face under which crosses are looked for
_UNDER_CELL = 0.45  # a cross so near a solid cell's centre is hidden, and no easing can free it

_Places = NDArray[np.complex128]
_Indices = NDArray[np.intp]


class _Marks:
    """Some marks, sorted into columns, for asking what is near many places at once."""

    def __init__(self, spots: Sequence[Spot]) -> None:
        self.spots = spots
        self.at: _Places = np.array([spot.at for spot in spots], dtype=np.complex128)
        keys = np.floor(self.at.real / _COLUMN) * _COLUMN_STEP + self.at.imag
        self._order = np.argsort(keys)
        self._keys = keys[self._order]
        self._shadow = np.zeros(64 << len(spots).bit_length(), dtype=np.bool_)
        steps = (-ASTRAY - 1e-6, 0, ASTRAY + 1e-6)
        for x in steps:
            for y in steps:
                self._shadow[self._slots(self.at + complex(x, y))] = True

    def _slots(self, places: _Places) -> _Indices:
        """A hash of the square, a third of a cell wide or a little more, that each place is in."""
        x, y = (np.floor(part * 2.9).astype(np.intp) for part in (places.real, places.imag))
        slots: _Indices = (x * 40503 + y) & (len(self._shadow) - 1)
        return slots

    def may_serve(self, places: _Places) -> NDArray[np.bool_]:
        """A quick test, true for every place with a mark within `ASTRAY`, and for few others."""
        return self._shadow[self._slots(places)]

    def around(self, places: _Places, radius: float) -> tuple[_Indices, _Indices, NDArray[np.float64]]:
        """Places, marks and the gaps between them: at least all with a gap of `radius` or less."""
        radius += 1e-3  # the keys are coarser than the places
        count = int(2 * radius / _COLUMN) + 2
        columns = np.floor((places.real - radius) / _COLUMN) + np.arange(count)[:, None]
        keys = (columns * _COLUMN_STEP + places.imag).ravel()
        lows = np.searchsorted(self._keys, keys - radius)
        sizes = np.searchsorted(self._keys, keys + radius) - lows
        asked = np.repeat(np.tile(np.arange(len(places)), count), sizes)
        found = self._order[np.arange(len(asked)) + np.repeat(lows - np.cumsum(sizes) + sizes, sizes)]
        return asked, found, np.abs(self.at[found] - places[asked])

    def nearest(self, places: _Places) -> tuple[_Indices, _Indices]:
        """The places that have a mark nearer than `ASTRAY`, and the nearest mark of each."""
        asked, found, gaps = self.around(places, ASTRAY)
        close = np.flatnonzero(gaps < ASTRAY)
        close = close[np.lexsort((found[close], gaps[close], asked[close]))]
        close = close[np.diff(asked[close], prepend=-1) > 0]
        return asked[close], found[close]


class Batch(NamedTuple):
    marks: list[_Marks]  # for each hole, what it may lie on
    chosen: _Indices  # for each hole, a row with its mark in each try
    angles: _Indices  # of each try

    @property
    def size(self) -> int:
        return len(self.angles)

    def way(self, number: int) -> tuple[Way, int]:
        """The marks and the angle of one try."""
        chosen = self.chosen[:, number].tolist()
        way = tuple([marks.spots[i] for marks, i in zip(self.marks, chosen, strict=True)])
        return way, int(self.angles[number])


class _PairStore:
    """Pairs of marks at some distance, which many faces have in common."""

    def __init__(self) -> None:
        self._pairs: dict[tuple[_Marks, _Marks, float, range], NDArray[np.int32]] = {}
        self._count = 0

    def get(self, starts: _Marks, ends: _Marks, span: float, run: range) -> NDArray[np.int32]:
        pairs = self._pairs.get((starts, ends, span, run))
        if pairs is None:
            asked, found, gaps = ends.around(starts.at[run.start : run.stop], span + 2 * SLACK)
            good = (span - 2 * SLACK <= gaps) & (gaps <= span + 2 * SLACK)
            asked, found = asked[good], found[good]
            pairs = np.array([asked + run.start, found], dtype=np.int32)[:, np.lexsort((found, asked))]
            if self._count < _KEPT_PAIRS:
                self._pairs[starts, ends, span, run] = pairs
                self._count += len(asked)
        return pairs


def _marks(table: Table, letter: str) -> _Marks:
    return table.remembered(
        ("marks", letter), lambda: _Marks(table.crosses if letter == CROSS else targets(table, letter))
    )


class Sieve:
    """One face on one table."""

    def __init__(self, table: Table, face: Face) -> None:
        self._face, self._shape = face, shape(face)
        self._marks = [_marks(table, hole.letter) for hole in face.holes]
        self._crosses = _marks(table, CROSS)
        self._store = table.remembered("pairs", _PairStore)
        corner = complex(face.width - 1, face.height - 1) / 2
        rows = enumerate(stencil(face).split("/")) if self._crosses.spots else ()
        solid = [complex(x, y) - corner for y, row in rows for x, cell in enumerate(row) if cell == BLANK]
        self._probes = solid[:: len(solid) // _PROBES + 1]

    def runs(self) -> list[range]:
        """The marks of the first hole, cut into runs."""
        count = len(self._marks[self._shape.first].spots) if all(m.spots for m in self._marks) else 0
        runs, start = [], 0
        while start < count:
            runs.append(range(start, min(count, start + min(_FIRST_RUN + 3 * start, _LONGEST_RUN))))
            start = runs[-1].stop
        return runs

    def batches(self) -> Iterator[Batch]:
        return map(self.batch, self.runs())

    def batch(self, run: range) -> Batch:
        turns = np.array(angles(self._face), dtype=np.intp)
        chosen = np.arange(run.start, run.stop)[None] if len(self._marks) == 1 else self._matched(run)
        chosen, turns = np.repeat(chosen, len(turns), axis=1), np.tile(turns, chosen.shape[1])
        if self._probes and len(turns):
            clear = self._clear_of_crosses(chosen, turns)
            chosen, turns = chosen[:, clear], turns[clear]
        return Batch(self._marks, chosen, turns)

    def _matched(self, run: range) -> _Indices:
        _, _, first, second, span, others, _ = self._shape
        starts, ends = self._marks[first], self._marks[second]
        pairs = self._store.get(starts, ends, span, run)
        origins = starts.at[pairs[0]]
        spans = ends.at[pairs[1]] - origins
        left = np.arange(len(origins))
        for i, ratio, _ in others:
            if len(left):
                left = left[self._marks[i].may_serve(origins[left] + spans[left] * ratio)]
        origins, spans = origins[left], spans[left]
        chosen = np.empty((len(self._marks), len(left)), dtype=np.intp)
        chosen[[first, second]] = pairs[:, left]
        left = np.arange(len(left))
        for i, ratio, _ in others:
            if len(left):
                served, marks = self._marks[i].nearest(origins[left] + spans[left] * ratio)
                left = left[served]
                chosen[i, left] = marks
        return chosen[:, left]

    def _clear_of_crosses(self, chosen: _Indices, degrees: _Indices) -> _Indices:
        """The tries whose centred pose has no cross under any of the probed cells."""
        places = np.array([marks.at[row] for marks, row in zip(self._marks, chosen, strict=True)])
        pivots = places.mean(axis=0)
        if len(self._marks) == 1:
            turns = np.exp(1j * np.radians(degrees))
        else:
            turns = (np.conj(self._shape.arms)[:, None] * places).sum(axis=0)
            turns /= np.abs(turns)
        left = np.arange(len(pivots))
        for probe in self._probes:
            if len(left):
                under = pivots[left] + turns[left] * (probe - self._shape.middle)
                asked, _, gaps = self._crosses.around(under, _UNDER_CELL)
                left = np.delete(left, asked[gaps < _UNDER_CELL])
        return left
