"""A banner for each event that changes the game, one after another, over no card and no sentence."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from game.core.rules import Event, EventKind
from game.scenes.table.board import AnyBoard, Banner
from game.scenes.table.view import Cue
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.rects import around, centre, cut
from game.ui.sprites import FLY, ease

_SECONDS = 1.5  # at the normal pace
_MIN_PACE = 0.7  # a banner must be read, however quick the animations are
_HEIGHTS = (62, 44)  # the smaller is for a crowded board
_DROP = 8  # how far a banner comes down as it appears


class _Timed(NamedTuple):
    banner: Banner
    start: float
    end: float


class Banners:
    def __init__(self, board: AnyBoard) -> None:
        self._board = board
        self._queue: list[_Timed] = []
        self._placed: _Timed | None = None  # that `rect` is for
        self.rect: FRect | None = None

    def hear(self, event: Event | Cue) -> None:
        kind = event if isinstance(event, Cue) else event.kind
        if kind in (Cue.UNDO, EventKind.DEAL, EventKind.WIN):
            self._queue = []
        if kind is Cue.LAST_CARD:
            self._add(Banner(_("Last card!")))
        elif kind is Cue.HELPING_HAND:
            self._add(Banner(_("Cards that fit get a tick")))
        elif isinstance(event, Event) and (banner := self._board.banner(event)):
            self._add(banner)

    def _add(self, banner: Banner) -> None:
        """It waits for the latest banner only, so that the banners do not fall behind the game."""
        app = self._board.context.app
        self._queue = [timed for timed in self._queue[-1:] if timed.end > app.now]
        start = self._queue[0].end if self._queue else app.now
        self._queue.append(_Timed(banner, start, start + _SECONDS * max(_MIN_PACE, app.pace)))

    def _current(self, ui: Gui) -> _Timed | None:
        return next((timed for timed in self._queue if ui.showing(timed.end)), None)

    def _places(self, ui: Gui, banner: Banner) -> Iterator[FRect]:
        """The best first: along the board's top, then its bottom, then its sides, and at last in the bar."""
        layout = self._board.context.layout
        board = layout.board.inflate(-8, -8)
        for height in _HEIGHTS:
            width = ui.measure(banner.words, FRect(0, 0, 420, height), height / 2, title=True)[0]
            width += height * (1.8 if banner.mark else 1)
            for y in (board.top, board.bottom, board.centery):
                for x in (board.centerx, board.left, board.right):
                    place = around(complex(x, y), width, height + _DROP).clamp(board)
                    if place.collidelist(layout.extras) < 0:
                        yield place
        yield FRect(layout.bar.topleft, (width, layout.bar.h))

    def place(self, ui: Gui) -> None:
        """Find a clear place, once the frame's cards are declared. A banner keeps its place while it can."""
        timed = self._current(ui)
        if timed is self._placed and self.rect and ui.is_clear(self.rect):
            return
        rect = next(filter(ui.is_clear, self._places(ui, timed.banner)), None) if timed else None
        if rect and ui.live:
            ui.wake_at(ui.now)
        self._placed, self.rect = timed, rect

    def draw(self, ui: Gui) -> None:
        """Call it once the cards that lie still are drawn."""
        timed = self._current(ui)
        if not (timed and timed is self._placed and self.rect and ui.is_clear(self.rect)):
            return
        (words, mark), height = timed.banner, self.rect.h - _DROP
        top = self.rect.y + _DROP * ease(ui.progress(timed.start, FLY))
        rect = FRect(self.rect.x, top, self.rect.w, height)
        ui.box(rect, ui.theme.glow, height / 2, border=ui.theme.white, width=3, shadow=6)
        room = rect.inflate(-height * 0.6, -4)
        if mark:
            ui.put(mark(ui.px(height)), centre(cut(room, "left", height * 0.7, 4)))
        ui.text(words, room, height / 2, title=True)
