"""The table's announcements: a banner for what changes the game."""

from typing import Generic

from pygame import FRect

from game.core.rules import Event, EventKind, M, S
from game.scenes.table.board import Banner, Board, C
from game.scenes.table.director import Cue
from game.ui.canvas import LEFT, around, centre, cut
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.sprites import FLY, ease

_BANNER = 1.5


class Effects(Generic[S, M, C]):
    def __init__(self, board: Board[S, M, C]) -> None:
        self._board = board
        self._banners: list[tuple[float, Banner]] = []  # each with its start; one follows another

    def hear(self, event: Event | Cue) -> None:
        kind, now = event if isinstance(event, Cue) else event.kind, self._board.stage.app.now
        banner = self._board.banner(event) if isinstance(event, Event) else None
        if kind in (Cue.UNDO, EventKind.DEAL, EventKind.WIN):
            self._banners = []
        elif kind is Cue.LAST_CARD:
            banner = Banner(_("Last card!"))
        if banner:
            self._banners = [entry for entry in self._banners[-1:] if entry[0] + self._seconds > now]
            self._banners.append((self._banners[0][0] + self._seconds if self._banners else now, banner))

    @property
    def _seconds(self) -> float:
        return _BANNER * max(0.7, self._board.stage.app.pace)

    def draw(self, ui: Gui) -> None:
        stage = self._board.stage
        top = stage.layout.board.y + 26 if stage.director.caption_height else stage.layout.caption.y + 6
        for since, (word, mark) in [entry for entry in self._banners if ui.showing(entry[0] + self._seconds)][
            :1
        ]:
            width = ui.measure(word, FRect(0, 0, 420, 50), 32, title=True)[0] + (110 if mark else 56)
            rect = around(
                complex(stage.layout.board.centerx, top + 14 * ease(ui.progress(since, FLY))), width, 62
            )
            ui.box(rect, ui.theme.glow, 31, border=ui.theme.white, width=3, shadow=10)
            room = rect.inflate(-44, -8).move(4, 0)
            if mark:
                ui.put(mark(ui.px(64)), centre(cut(room, "left", 44, 10)) - 6)
            ui.text(word, room, 32, align=LEFT, title=True)
