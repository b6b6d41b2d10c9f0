"""Showing a refusal: near its spot, and over nothing that it speaks of."""

from pygame import FRect

from game.scenes.table.context import AnyContext, Refusal
from game.ui.controls import Gui
from game.ui.rects import around, centre, inside

_ROOM = FRect(0, 0, 300, 110)  # the most that its words may take
_TEXT_SIZE = 17
_DOT_SPACING = 11  # on the line to its spot
_OFFSETS = [complex(x * 60, y * 36) for x in range(-6, 7) for y in range(-8, 9)]  # from the spot, to try
_SUBJECT_WEIGHT = 10  # covering what it speaks of is so many times worse than covering anything else


def _overlap(rect: FRect, others: list[FRect]) -> float:
    shared = (rect.clip(others[index]) for index in rect.collidelistall(others))
    return sum(part.w * part.h for part in shared)


def _best_place(ui: Gui, refusal: Refusal) -> FRect:
    """The nearest place clear of the spot and what is spared; and if it can be, of all cards and words."""
    width, height = ui.measure(refusal.words, _ROOM, _TEXT_SIZE)
    spot, window = centre(refusal.about), ui.rect.inflate(-8, -8)
    subjects = [rect.inflate(12, 12) for rect in (refusal.about, *refusal.spared)]
    others = [control.rect for control in ui.controls.values() if control.action or control.tip]
    others += ui.kept_clear

    def cost(rect: FRect) -> float:
        return _overlap(rect, subjects) * _SUBJECT_WEIGHT + _overlap(rect, others) + abs(centre(rect) - spot)

    places = (around(spot + offset, width + 24, height + 16).clamp(window) for offset in _OFFSETS)
    return min(places, key=cost)


class RefusalBubble:
    """It is placed once, among the controls of the first frame after the refusal, and then stays put."""

    def __init__(self, context: AnyContext) -> None:
        self._context = context
        self._refusal: Refusal | None = None  # that `rect` is for
        self._version = 0  # of the position that it speaks of
        self.rect = FRect()

    def prepare(self) -> None:
        """Drop a refusal that spoke of an earlier position."""
        if self._context.refusal is self._refusal and self._version != self._context.view.version:
            self._context.drop_refusal()

    def place(self, ui: Gui) -> None:
        """Find the place of a new refusal, once all the frame's controls are declared."""
        refusal = self._context.refusal
        if refusal and refusal is not self._refusal:
            self._refusal = refusal
            self._version = self._context.view.version
            self.rect = _best_place(ui, refusal)
            ui.wake_at(ui.now)

    def draw(self, ui: Gui) -> None:
        refusal, theme = self._context.refusal, ui.theme
        if refusal is None or refusal is not self._refusal:
            return
        start = centre(around(centre(refusal.about), 1, 1).clamp(self.rect))
        end = centre(around(start, 1, 1).clamp(refusal.about))
        steps = int(abs(end - start) / _DOT_SPACING) + 1
        layout = self._context.layout
        for at in (start + (end - start) * step / steps for step in range(1, steps)):
            if not (inside(layout.bar, at) or inside(layout.prompt, at)):  # it crosses no words
                ui.disc(at, 3.5, theme.bad, theme.white, 1)
        ui.box(self.rect, theme.bad, 12, border=theme.white, width=1.5, shadow=6)
        ui.text(refusal.words, around(centre(self.rect), _ROOM.w, _ROOM.h), _TEXT_SIZE, theme.white)
