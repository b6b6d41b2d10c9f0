"""A card that the player has taken from the hand."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import Enum, auto

from game.ui.controls import Gui

# A carried card tilts the way that it is moved, and straightens when the pointer stops.
_TILT_PER_UNIT = 0.09  # degrees for each layout unit to the side
_MIN_TILT, _MAX_TILT = 2.0, 7.0  # degrees
_STRAIGHTEN = 0.16  # seconds


class Hold(Enum):
    PRESSED = auto()  # the button is down on the card, and has not moved
    DRAGGED = auto()
    CLICKED = auto()  # it follows the pointer until the next click
    PARKED = auto()  # it lies on the table, unplayed


@dataclass(kw_only=True)
class Grip:
    card_id: Hashable
    hold: Hold
    pointer: complex
    origin: complex = 0j  # where it was pressed
    offset: complex = 0j  # the gripped point, from the upright card's centre, in card heights
    _tilt: float = 0.0
    _moved_at: float = 0.0

    @property
    def carried(self) -> bool:
        return self.hold in (Hold.DRAGGED, Hold.CLICKED)

    @property
    def parked(self) -> bool:
        return self.hold is Hold.PARKED

    @property
    def left_the_hand(self) -> bool:
        return self.hold is not Hold.PRESSED

    def move_to(self, pointer: complex, now: float) -> None:
        still_tilted = self._tilt * max(0.0, 1 - (now - self._moved_at) / _STRAIGHTEN)
        tilt = still_tilted + (pointer - self.pointer).real * _TILT_PER_UNIT
        self._tilt = max(-_MAX_TILT, min(_MAX_TILT, tilt))
        self.pointer = pointer
        self._moved_at = now

    def tilt(self, ui: Gui) -> int:
        """In whole degrees, for this frame."""
        if not self.carried or abs(self._tilt) < _MIN_TILT:
            return 0
        return round(self._tilt * (1 - ui.progress(self._moved_at, _STRAIGHTEN)))
