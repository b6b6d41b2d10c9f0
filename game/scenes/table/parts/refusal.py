"""Showing a refusal: near its spot, and over nothing that it speaks of."""

from pygame import FRect

from game.scenes.table.stage import Refusal
from game.ui.canvas import around, centre
from game.ui.controls import Gui

_ROOM = FRect(0, 0, 300, 110)
_SIZE = 17


def _overlap(rect: FRect, others: list[FRect]) -> float:
    shared = (rect.clip(others[index]) for index in rect.collidelistall(others))
    return sum(part.w * part.h for part in shared)


def place_for(ui: Gui, refusal: Refusal, prompt: FRect) -> FRect:
    """The nearest place clear of the spot and what is spared; and if it can be, of buttons and the prompt."""
    width, height = ui.measure(refusal.words, _ROOM, _SIZE)
    spot, window = centre(refusal.about), ui.rect.inflate(-8, -8)
    named = [rect.inflate(12, 12) for rect in (refusal.about, *refusal.spared)]
    buttons = [control.rect for control in ui.controls.values() if control.action or control.id == "handle"]
    buttons.append(prompt)

    def cost(rect: FRect) -> float:
        return _overlap(rect, named) * 10 + _overlap(rect, buttons) + abs(centre(rect) - spot)

    steps = (complex(x * 60, y * 36) for x in range(-6, 7) for y in range(-8, 9))
    return min((around(spot + step, width + 24, height + 16).clamp(window) for step in steps), key=cost)


def draw_refusal(ui: Gui, refusal: Refusal, rect: FRect) -> None:
    theme, about = ui.theme, refusal.about
    start = centre(around(centre(about), 1, 1).clamp(rect))
    end = centre(around(start, 1, 1).clamp(about))
    for step in range(1, steps := int(abs(end - start) / 11) + 1):
        ui.disc(start + (end - start) * step / steps, 3.5, theme.bad, theme.white, 1)
    ui.box(rect, theme.bad, 12, border=theme.white, width=1.5, shadow=6)
    ui.text(refusal.words, around(centre(rect), _ROOM.w, _ROOM.h), _SIZE, theme.white)
