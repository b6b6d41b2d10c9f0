"""What one seat knows of a deal of Elevens. Bots, hints and the coach get nothing else."""

from typing import NamedTuple

from game.elevens.cards import Card, Move, Row
from game.elevens.rules import FRESH, House, State, moves_for


class View(NamedTuple):
    seat: int
    house: House
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    pile_size: int
    rows: tuple[Row, ...]
    phase: str  # `FRESH` unless this seat is acting: the real one would reveal whether a drawn card fits
    drawn: int
    sheet: tuple[tuple[int, ...], ...]
    history: tuple[tuple[int, Move], ...]

    @property
    def moves(self) -> list[Move]:
        """The legal moves, when this seat is to act."""
        return moves_for(self.hand, self.rows, self.phase, self.pile_size, self.house)


def view(state: State, seat: int) -> View:
    """Return what `seat` may know of a state."""
    acting = seat == state.to_act
    return View(
        seat=seat,
        house=state.house,
        hand=state.hands[seat],
        hand_sizes=tuple(map(len, state.hands)),
        pile_size=len(state.pile),
        rows=state.rows,
        phase=state.phase if acting else FRESH,
        drawn=state.drawn if acting else 0,
        sheet=state.sheet,
        history=state.history,
    )
