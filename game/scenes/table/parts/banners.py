"""A banner for each event that changes the game, one after another."""

from typing import NamedTuple

from pygame import FRect

from game.core.rules import Event, EventKind
from game.scenes.table.board import AnyBoard, Banner
from game.scenes.table.view import Cue
from game.ui.canvas import LEFT
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.rects import around, centre, cut
from game.ui.sprites import FLY, ease

_SECONDS = 1.5  # at the normal pace
_MIN_PACE = 0.7  # a banner must be read, however quick the animations are


class _Timed(NamedTuple):
    banner: Banner
    start: float
    end: float


class Banners:
    def __init__(self, board: AnyBoard) -> None:
        self._board = board
        self._queue: list[_Timed] = []

    def hear(self, event: Event | Cue) -> None:
        kind = event if isinstance(event, Cue) else event.kind
        if kind in (Cue.UNDO, EventKind.DEAL, EventKind.WIN):
            self._queue = []
        if kind is Cue.LAST_CARD:
            self._add(Banner(_("Last card!")))
        elif isinstance(event, Event) and (banner := self._board.banner(event)):
            self._add(banner)

    def _add(self, banner: Banner) -> None:
        """It waits for the latest banner only, so that the banners do not fall behind the game."""
        app = self._board.context.app
        self._queue = [timed for timed in self._queue[-1:] if timed.end > app.now]
        start = self._queue[0].end if self._queue else app.now
        self._queue.append(_Timed(banner, start, start + _SECONDS * max(_MIN_PACE, app.pace)))

    def draw(self, ui: Gui, *, spare_caption: bool) -> None:
        """Over the caption, or below it if `spare_caption`."""
        timed = next((timed for timed in self._queue if ui.showing(timed.end)), None)
        if timed is None:
            return
        (words, mark), layout = timed.banner, self._board.context.layout
        top = layout.board.y + 26 if spare_caption else layout.caption.y + 6
        drop = 14 * ease(ui.progress(timed.start, FLY))
        width = ui.measure(words, FRect(0, 0, 420, 50), 32, title=True)[0] + (110 if mark else 56)
        rect = around(complex(layout.board.centerx, top + drop), width, 62)
        ui.box(rect, ui.theme.glow, 31, border=ui.theme.white, width=3, shadow=10)
        room = rect.inflate(-44, -8).move(4, 0)
        if mark:
            ui.put(mark(ui.px(64)), centre(cut(room, "left", 44, 10)) - 6)
        ui.text(words, room, 32, align=LEFT, title=True)
