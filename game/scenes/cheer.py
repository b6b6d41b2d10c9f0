"""The table's announcements: a banner for what changes the game, and confetti for a win."""

import math

from pygame import FRect

from game.core.palette import COLOURS
from game.core.rng import Rng
from game.ui import dots_art
from game.ui.cache import cached
from game.ui.canvas import LEFT, around, centre, cut
from game.ui.gui import Gui
from game.ui.i18n import _
from game.ui.sprites import FLY, ease

_BANNER = 1.5
_CONFETTI = 2.6


def _banner_for(kind: str) -> tuple[str, str] | None:
    """A mark and a word."""
    return {
        "flip": ("F", _("Flip!")),
        "swap-begins": ("S", _("Swap!")),
        "challenge": ("+", _("+1 challenge!")),
        "last-round": ("", _("Last round!")),
    }.get(kind)


class Cheer:
    def __init__(self) -> None:
        self._kind = ""
        self._since = self._won = -math.inf

    def hear(self, kind: str, now: float) -> None:
        if kind == "win":
            self._won = now
        elif _banner_for(kind):
            self._kind, self._since = kind, now
        elif kind in ("undo", "deal"):
            self._since = self._won = -math.inf

    def draw(self, ui: Gui, board: FRect, pace: float) -> None:
        if ui.showing(self._since + _BANNER * max(0.7, pace)) and (banner := _banner_for(self._kind)):
            letter, word = banner
            width = ui.measure(word, FRect(0, 0, 420, 50), 32, title=True)[0] + (110 if letter else 56)
            rect = around(
                complex(board.centerx, board.y + 38 * ease(ui.progress(self._since, FLY))), width, 62
            )
            ui.box(rect, ui.theme.glow, 31, border="#ffffff", width=3, shadow=10)
            room = rect.inflate(-44, -8).move(4, 0)
            if letter:
                ui.put(cached(dots_art.mark, letter, ui.px(64)), centre(cut(room, "left", 44, 10)) - 6)
            ui.text(word, room, 32, align=LEFT, title=True)
        if (fallen := ui.progress(self._won, _CONFETTI)) < 1:
            rng = Rng("confetti")
            for letter in list(COLOURS) * 9:
                x, lag, sway = rng.random(), rng.random(), rng.random()
                y = (fallen * 1.9 - lag * 0.8) * ui.rect.h - 30
                at = complex(x * ui.rect.w + 26 * math.sin(fallen * 9 + sway * 7), y)
                ui.put(cached(dots_art.mark, letter, ui.px(26 + 8 * int(sway * 3))), at)
