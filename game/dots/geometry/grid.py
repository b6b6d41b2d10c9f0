"""A spatial index that never changes: a changed copy shares all but the squares that differ."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Generic, TypeVar

T = TypeVar("T")
Square = tuple[int, int]

_SIDE = 4  # cells
_DISTRICT, _REGION = 3, 6  # their sides in squares, as powers of two
_FAR = 64  # cells; for a wider search it is quicker to go through the squares that hold something


def square_of(point: complex) -> Square:
    return int(point.real // _SIDE), int(point.imag // _SIDE)


class Grid(Generic[T]):
    """Things by the square that they lie in. Squares are grouped in districts, and those in regions."""

    __slots__ = ("_regions",)

    def __init__(self) -> None:
        self._regions: dict[Square, dict[Square, dict[Square, Sequence[T]]]] = {}

    def __getitem__(self, square: Square) -> Sequence[T]:
        x, y = square
        region = self._regions.get((x >> _REGION, y >> _REGION))
        district = region and region.get((x >> _DISTRICT, y >> _DISTRICT))
        return district.get(square, ()) if district else ()

    def squares(self) -> Iterator[tuple[Square, Sequence[T]]]:
        for region in self._regions.values():
            for district in region.values():
                yield from district.items()

    def around(self, point: complex, radius: float) -> list[tuple[Square, Sequence[T]]]:
        """Squares with their contents, among which is everything within `radius` of the point."""
        if radius > _FAR:
            return list(self.squares())
        left, top = square_of(point - complex(radius, radius))
        right, bottom = square_of(point + complex(radius, radius))
        return [
            ((x, y), things)
            for x in range(left, right + 1)
            for y in range(top, bottom + 1)
            if (things := self[x, y])
        ]

    def changed(self, contents: Mapping[Square, Sequence[T]]) -> "Grid[T]":
        """This grid, with other contents in some squares."""
        if not contents:
            return self
        grid: Grid[T] = Grid()
        regions = grid._regions = dict(self._regions)
        for key in {(x >> _REGION, y >> _REGION) for x, y in contents}:
            regions[key] = dict(regions.get(key, {}))
        for x, y in {(x >> _DISTRICT, y >> _DISTRICT) for x, y in contents}:
            region = regions[x >> _REGION - _DISTRICT, y >> _REGION - _DISTRICT]
            region[x, y] = dict(region.get((x, y), {}))
        for (x, y), things in contents.items():
            regions[x >> _REGION, y >> _REGION][x >> _DISTRICT, y >> _DISTRICT][x, y] = things
        return grid
