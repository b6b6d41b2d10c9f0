"""The table's announcements: a banner for what changes the game, and confetti for a win."""

import math
from typing import Generic

from pygame import FRect

from game.core.palette import COLOURS
from game.core.rng import Rng
from game.core.rules import Event, EventKind, M, S
from game.scenes.table.board import Board, C
from game.scenes.table.director import Cue
from game.ui.canvas import LEFT, around, centre, cut
from game.ui.controls import Gui
from game.ui.painting.cache import cached
from game.ui.painting.tokens import token
from game.ui.sprites import FLY, ease

_BANNER = 1.5
_CONFETTI = 2.6


class Effects(Generic[S, M, C]):
    def __init__(self, board: Board[S, M, C]) -> None:
        self._board = board
        self._event: Event | None = None  # the last that had a banner
        self._since = self._won = -math.inf

    def hear(self, event: Event | Cue) -> None:
        kind, now = event if isinstance(event, Cue) else event.kind, self._board.stage.app.now
        if kind is EventKind.WIN:
            self._won = now
        elif kind in (Cue.UNDO, EventKind.DEAL):
            self._since = self._won = -math.inf
        elif isinstance(event, Event) and self._board.banner(event):
            self._event, self._since = event, now

    def draw(self, ui: Gui) -> None:
        board, pace = self._board.stage.layout.board, self._board.stage.app.pace
        banner = self._board.banner(self._event) if self._event else None
        if banner and ui.showing(self._since + _BANNER * max(0.7, pace)):
            word, mark = banner
            width = ui.measure(word, FRect(0, 0, 420, 50), 32, title=True)[0] + (110 if mark else 56)
            rect = around(
                complex(board.centerx, board.y + 38 * ease(ui.progress(self._since, FLY))), width, 62
            )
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
