"""A hint, which tells more each time that it is asked for."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from game.core.rules import M, MoveKind
from game.match.jobs import Job

WHOLE = 3  # the step that shows the whole move


@dataclass
class Hint(Generic[M]):
    job: Job[M | None] | None = None  # while the move is being looked for
    move: M | None = None
    step: int = 1  # 1: which card. 2: where. 3: the whole move
    wanted: bool = False  # Enter was pressed while it was on its way
    unasked: bool = False  # a lesson's: it points the way, and leaves the move to the player

    @staticmethod
    def sought(think: Callable[[], M | None]) -> "Hint[M]":
        return Hint(Job(think))

    @property
    def whole(self) -> bool:
        if self.move is None:
            return False
        return self.step >= WHOLE or self.move.kind not in (MoveKind.LAY, MoveKind.GIVE)

    def tell_more(self) -> bool:
        """Go to the next step, if there is one. True if it can be shown at once."""
        if self.whole and not self.unasked:
            return False
        self.unasked, self.step = False, min(WHOLE, self.step + 1)
        return not self.job

    def arrive(self) -> bool:
        """True at the moment when the move has been found."""
        if not self.job or not self.job.done:
            return False
        self.move, self.job = self.job.result(), None
        return True

    def cancel(self) -> None:
        if self.job:
            self.job.cancel()
