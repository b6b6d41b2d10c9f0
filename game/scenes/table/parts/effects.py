"""The table's announcements: a banner for what changes the game, and confetti for a win."""

import math
from typing import Generic

from pygame import FRect

from game.core.palette import COLOURS
from game.core.rng import Rng
from game.core.rules import Event, EventKind, M, S
from game.scenes.table.board import Banner, Board, C
from game.scenes.table.director import Cue
from game.ui.canvas import LEFT, around, centre, cut
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.painting.cache import cached
from game.ui.painting.tokens import token
from game.ui.sprites import FLY, ease

_BANNER = 1.5
_CONFETTI = 2.6


class Effects(Generic[S, M, C]):
    def __init__(self, board: Board[S, M, C]) -> None:
        self._board = board
        self._banners: list[tuple[float, Banner]] = []  # each with its start; one follows another
        self._won = -math.inf

    def hear(self, event: Event | Cue) -> None:
        kind, now = event if isinstance(event, Cue) else event.kind, self._board.stage.app.now
        banner = self._board.banner(event) if isinstance(event, Event) else None
        if kind in (Cue.UNDO, EventKind.DEAL, EventKind.WIN):
            self._banners, self._won = [], now if kind is EventKind.WIN else -math.inf
        elif kind is Cue.LAST_CARD:
            banner = Banner(_("Last card!"))
        if banner:
            self._banners = [entry for entry in self._banners[-1:] if entry[0] + self._seconds > now]
            self._banners.append((self._banners[0][0] + self._seconds if self._banners else now, banner))

    @property
    def _seconds(self) -> float:
        return _BANNER * max(0.7, self._board.stage.app.pace)

    def draw(self, ui: Gui) -> None:
        board = self._board.stage.layout.board
        for since, (word, mark) in [entry for entry in self._banners if ui.showing(entry[0] + self._seconds)][
            :1
        ]:
            width = ui.measure(word, FRect(0, 0, 420, 50), 32, title=True)[0] + (110 if mark else 56)
            rect = around(complex(board.centerx, board.y + 14 * ease(ui.progress(since, FLY))), width, 62)
            ui.box(rect, ui.theme.glow, 31, border=ui.theme.white, width=3, shadow=10)
            room = rect.inflate(-44, -8).move(4, 0)
            if mark:
                ui.put(mark(ui.px(64)), centre(cut(room, "left", 44, 10)) - 6)
            ui.text(word, room, 32, align=LEFT, title=True)
        if (fallen := ui.progress(self._won, _CONFETTI)) < 1:
            rng = Rng("confetti")
            for letter in list(COLOURS) * 9:
                x, lag, sway = rng.random(), rng.random(), rng.random()
                y = (fallen * 1.9 - lag * 0.8) * ui.rect.h - 30
                at = complex(x * ui.rect.w + 26 * math.sin(fallen * 9 + sway * 7), y)
                ui.put(cached(token, letter, ui.px(26 + 8 * int(sway * 3))), at)
