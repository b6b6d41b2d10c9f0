"""Who is at the screen, and so whose hand is open."""

from game.match.match import AnyMatch


class Viewer:
    def __init__(self, match: AnyMatch) -> None:
        self._match = match
        self._present: int | None = None  # of several people, the one who is known to be at the screen
        self._last_mover = next(iter(match.humans), 0)  # of the people
        self._watched: int | None = None  # in a replay

    @property
    def seat(self) -> int | None:
        """The seat whose hand is open. None while the curtain is drawn."""
        people = self._match.humans
        acting: int | None = self._match.state.to_act
        if self._watched is not None:
            return self._watched
        if len(people) < 2:
            return people[0] if people else 0
        if self._match.curtained:
            return acting if acting == self._present else None
        if acting in people:
            return acting
        return people[0] if self._present is None else self._present

    @property
    def awaited(self) -> int | None:
        """The person whose hand is behind the curtain until they say that they are here."""
        acting = self._match.state.to_act
        decides = acting in self._match.humans and self._match.automatic is None
        return acting if decides and self.seat is None else None

    @property
    def near_seat(self) -> int:
        """The seat by the hand: the viewer's, or that of whoever was or will be."""
        return next(seat for seat in (self.seat, self.awaited, self._last_mover) if seat is not None)

    def watch(self, seat: int) -> None:
        """Show that seat's hand from now on, whoever is to act."""
        self._watched = seat

    def lift_curtain(self) -> None:
        self._present = self._match.state.to_act

    def note_move(self, seat: int) -> None:
        """A person has made a move, and so is at the screen."""
        self._present = self._last_mover = seat

    def note_position(self) -> None:
        """Draw the curtain if the turn has passed to somebody else."""
        if self._match.curtained and self._present != self._match.state.to_act:
            self._present = None

    def note_absence(self) -> None:
        """Anybody may be at the screen from now on: a new deal starts, or the game is paused."""
        self._present = None
