"""The hint for the present position, which tells more each time that it is asked for."""

from collections.abc import Callable
from typing import Generic

from game.core.rules import Advice, M, MoveKind
from game.match.dead_end import DeadEnd
from game.match.jobs import Job
from game.scenes.app import App
from game.scenes.table.view import WHICH_CARD, WHOLE_MOVE

_POINTING_DELAY = 0.5  # seconds from a change at the table until the pointing hand starts


class Hints(Generic[M]):
    def __init__(self, app: App, play: Callable[[M], None], on_shown: Callable[[], None]) -> None:
        """`on_shown` is called each time that the player is shown a step which they asked for."""
        self._app = app
        self._play = play
        self._on_shown = on_shown
        self.move: M | None = None
        self.why: object = None  # the game's account of the move
        self.reasons: tuple[object, ...] = ()  # still to come before the move. The first is being shown
        self.dead_end: DeadEnd | None = None  # of a lost puzzle, once the player cannot move or has asked
        self.step = 0  # 0 while there is no hint
        self.unasked = False  # a lesson's: it points the way, and leaves the move to the player
        self._play_when_found = False  # Enter was pressed while the move was being looked for
        self.pointing_since = app.now
        self._search: Job[Advice[M] | DeadEnd | None] | None = None
        self._only_card = False
        self._dead_end_search: Job[DeadEnd | None] | None = None

    @property
    def seeking(self) -> bool:
        return self._search is not None

    @property
    def whole(self) -> bool:
        """Whether a move is shown, and there is nothing more to tell of it."""
        if self.move is None or self.reasons:
            return False
        return self.step >= WHOLE_MOVE or self.move.kind not in (MoveKind.LAY, MoveKind.GIVE)

    def reset(self) -> None:
        """Drop the hint, and stop any search."""
        for search in (self._search, self._dead_end_search):
            if search:
                search.cancel()
        self._search = self._dead_end_search = None
        self.move = self.why = self.dead_end = None
        self.reasons = ()
        self.step = 0
        self.unasked = self._play_when_found = False
        self.point_again()

    def point_again(self, delay: float = _POINTING_DELAY) -> None:
        """Have the pointing hand start over."""
        self.pointing_since = self._app.now + delay * self._app.ui.speed

    def show(self, move: M, step: int, *, unasked: bool = False) -> None:
        """Show a move that is known already."""
        self.move, self.step, self.unasked = move, step, unasked

    def remind(self, reasons: tuple[object, ...]) -> None:
        """Show why a move that the player has tried loses. That is no help: it gives nothing away."""
        self.reasons = reasons

    def repeat_whole(self) -> None:
        """Act out the whole of a move that is being shown unasked."""
        self.point_again(delay=0)
        if self.move is not None:
            self.step = WHOLE_MOVE

    def ask(self, advise: Callable[[], Advice[M] | DeadEnd | None], *, only_card: bool, afresh: bool) -> None:
        """Tell the next reason or step. The first time, it runs `advise` in a job."""
        if self.dead_end:
            return
        if afresh and self.step:
            self.reset()
        self.point_again(delay=0)
        if not self.step and len(self.reasons) > 1:  # a reminder has more to say
            self.reasons = self.reasons[1:]
        elif not self.step:
            self.reasons = ()
            self._search = Job(advise)
            self._only_card = only_card
            self.step = WHICH_CARD
        elif self.reasons:
            self.reasons = self.reasons[1:]
            self._on_shown()
        elif self.unasked or not self.whole:
            self.unasked = False
            self.step = min(WHOLE_MOVE, self.step + 1)
            if not self.seeking:
                self._on_shown()

    def confirm(self) -> bool:
        """Play a whole hint that was asked for, now or as soon as it is found. False if there is none."""
        self._play_when_found = self.seeking
        if self.move is None or self.unasked or not self.whole:
            return self.seeking
        self._play(self.move)
        return True

    def check_for_dead_end(self, find: Callable[[], DeadEnd | None]) -> None:
        """Start a job that gives a dead end if a puzzle has no move left."""
        self._dead_end_search = Job(find)

    def update(self) -> bool:
        """Take the answer of a search that has ended. True if there was one."""
        if self._dead_end_search and self._dead_end_search.done:
            self.dead_end = self.dead_end or self._dead_end_search.result()
            self._dead_end_search = None
            self.point_again()
            return True
        if self._search and self._search.done:
            advice = self._search.result()
            if isinstance(advice, DeadEnd):
                self.dead_end = advice
            elif advice:
                self.move, self.why, self.reasons = advice.move, advice.why, advice.reasons
                if advice.continues or self._only_card:  # the player knows which card
                    self.step = min(WHOLE_MOVE, self.step + 1)
            self._search = None
            self.point_again(delay=0)
            self._on_shown()
            if self._play_when_found:
                self.confirm()
            return True
        return False
