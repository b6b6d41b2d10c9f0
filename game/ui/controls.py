"""Controls, hover and keyboard focus. A scene declares its controls afresh each time it draws."""

import math
import threading
import time
from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect, Surface

from game.ui.canvas import Canvas, Item, around, centre, inside
from game.ui.commands import Command
from game.ui.input import Input, Kind
from game.ui.painting.cache import PICTURES, Arguments, Missing, cached
from game.ui.painting.painter import Painter

Action = Callable[[], object]
Handler = Callable[[Input], object]

_OPENING = 0.15  # seconds
_ALONG: dict[Command | None, int] = {Command.NEXT_CONTROL: 1, Command.PREVIOUS_CONTROL: -1}


class Control(NamedTuple):
    id: str
    label: str  # what it is, in the player's language
    rect: FRect
    action: Action | None = None  # on a click, and on Space or Enter while it has the focus
    pointer: Handler | None = None  # takes the place of clicks: gets down, each move, and up or cancel
    keys: Handler | None = None  # gets keys and text first while focused, and answers true to keep one
    wheel: Handler | None = None
    focusable: bool = True
    main: bool = False  # what Enter presses
    home: bool = False  # where the focus goes when there is no main button
    tip: str = ""
    radius: float = 12
    state: str = ""  # spoken after its label


class Recording(NamedTuple):
    items: list[Item]
    controls: dict[str, Control]


class Gui(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.controls: dict[str, Control] = {}
        self.pointer = complex(-99, -99)
        self.hover: str | None = None
        self.pressed: str | None = None
        self.focus: str | None = None
        self.keyboard = False  # the focus is visible
        self.live = True  # false while a scene is drawn under another
        self.now = 0.0
        self.speed = 1.0  # scales every animation; 0 for none
        self.wake = math.inf  # when the picture next changes by itself
        self.on_click: Action = lambda: None
        self.heading = ""  # what the top scene is about, to be read aloud
        self.opened_at = -math.inf  # when the top scene came
        self.painter = Painter()
        self._deadline = math.inf
        self._refused = self._owed = False  # something had to wait: in this frame, and in the last
        self._focus_at: complex | None = None

    def start_clock(self) -> None:
        """The work on a frame begins."""
        self._deadline, self._owed, self._refused = time.perf_counter() + self.patience, self._refused, False

    @property
    def behind(self) -> bool:
        """Whether this frame has left something for the next."""
        return self._refused

    def _can_wait(self) -> bool:
        """Only as a scene opens, when all of it is new: later, what is on the screen would flicker."""
        if not self.live or self.now >= self.opened_at + _OPENING:
            return False
        owed, self._owed = self._owed, False  # each frame gets further, however slow the machine
        if owed or time.perf_counter() < self._deadline:
            return False
        self._refused = True
        self.wake_at(self.now)
        return True

    def soon(self, get: Callable[[*Arguments], Surface], *arguments: *Arguments) -> Surface | None:
        """A cached picture. None if it is yet to be painted, which a job then does for a later frame."""
        PICTURES.only_looking = 0 if self.patience == math.inf else threading.get_ident()
        try:
            return get(*arguments)
        except Missing as missing:
            self.painter.ask(missing.key)
            self.wake_at(self.now)
            return None
        finally:
            PICTURES.only_looking = 0

    def art(self, at: complex, paint: Callable[[*Arguments], Surface], *arguments: *Arguments) -> bool:
        """Show a costly picture, in this frame or one of the next. True if it is in this one."""
        if picture := self.soon(lambda: cached(paint, *arguments)):
            self.put(picture, at)
        return bool(picture)

    def begin(self) -> None:
        super().begin()
        self.controls, self.wake, self.heading = {}, math.inf, ""

    def wake_at(self, moment: float) -> None:
        self.wake = min(self.wake, moment)

    def progress(self, since: float, seconds: float) -> float:
        """How far an animation is, from 0 to 1. Frames keep coming until it ends."""
        length = seconds * self.speed
        if not length or self.now >= since + length:
            return 1.0
        self.wake_at(self.now)
        return max(0.0, (self.now - since) / length)

    def showing(self, until: float) -> bool:
        """Whether something that goes away at that moment is still there."""
        if self.now < until:
            self.wake_at(until)
        return self.now < until

    def record(self, draw: Action) -> Recording | None:
        """Draw a part of the picture, and keep it for `replay`. None if it is going to change by itself."""
        first, controls, wake = len(self._items), self.controls, self.wake
        self.controls, self.wake = {}, math.inf
        draw()
        made = Recording(self._items[first:], self.controls) if self.wake == math.inf else None
        self.controls, self.wake = controls | self.controls, min(wake, self.wake)
        return made

    def replay(self, recording: Recording) -> None:
        self._items += recording.items
        self.controls |= recording.controls

    def add(self, control: Control) -> None:
        if self.live:
            self.controls[control.id] = control

    def hovered(self, name: str) -> bool:
        return self.live and not self.keyboard and self.hover == name

    def focused(self, name: str) -> bool:
        return self.live and self.focus == name

    def pointed(self, name: str) -> bool:
        """Whether the pointer or the visible focus is on a control."""
        return self.hovered(name) or (self.keyboard and self.focused(name))

    def move_focus(self, name: str | None) -> None:
        self.focus, self._focus_at = name, None

    def control_at(self, point: complex) -> Control | None:
        return next((c for c in reversed(self.controls.values()) if inside(c.rect, point)), None)

    def _ring(self) -> list[Control]:
        return [control for control in self.controls.values() if control.focusable]

    def _main(self) -> Control | None:
        return next((control for control in self.controls.values() if control.main), None)

    def _refocus(self) -> None:
        """The focused control has gone: take the nearest of its kind, or the main button, or a card."""
        kind, last = (self.focus or "").partition(":")[0] + ":", self._focus_at

        def rank(control: Control) -> tuple[bool, bool, bool, float]:
            distance = 0 if last is None else abs(centre(control.rect) - last)
            return not control.id.startswith(kind), not control.main, not control.home, distance

        heir = min(self._ring(), key=rank, default=None)
        self.focus = heir.id if heir else None

    def finish(self) -> None:
        """Settle hover and focus on this frame's controls, and draw the focus ring and the tip."""
        before = (self.hover, self.focus)
        if self.background.pending:
            self.wake_at(self.now)
        under = self.control_at(self.pointer)
        self.hover = under.id if under else None
        if self.keyboard and self.focus not in self.controls:
            self._refocus()
        if (self.hover, self.focus) != before:
            self.wake_at(self.now)
        current = self.controls.get(self.focus or "") if self.keyboard else under
        if current and self.keyboard:
            self._focus_at = centre(current.rect)
            self.box(
                current.rect.inflate(12, 12), None, current.radius + 6, border=self.theme.focus_shade, width=6
            )
            self.box(current.rect.inflate(9, 9), None, current.radius + 4.5, border=self.theme.focus, width=3)
        if current and current.tip and not self.pressed:
            self._tip(current.tip, current.rect)

    def _tip(self, words: str, about: FRect) -> None:
        """A few words just above a place, or below it if there is no room."""
        size, fill = 14, self.theme.ink
        room = FRect(0, 0, 320, 110)
        width, height = self.measure(words, room, size)
        rect = around(centre(about), width + 22, height + 14)
        rect.bottom = about.top - 8
        if rect.top < 4:
            rect.top = about.bottom + 8
        rect.clamp_ip(self.rect.inflate(-8, -8))
        self.box(rect, fill, 10, border=self.theme.white, width=1.5, shadow=6)
        self.text(words, around(centre(rect), room.w, room.h), size, self.theme.white)

    def _activate(self, control: Control | None) -> bool:
        if not control or not control.action:
            return False
        if not control.pointer:
            self.on_click()
        control.action()
        return True

    def handle(self, event: Input) -> bool:
        """Give an event to the control that it concerns, and tell whether one took it."""
        if event.kind in (Kind.KEY, Kind.TEXT):
            return self._key(event)
        if event.kind is Kind.WHEEL:
            under = (c for c in reversed(self.controls.values()) if c.wheel and inside(c.rect, event.at))
            scroll = next((control.wheel for control in under), None)
            if scroll:
                scroll(event)
            return bool(scroll)
        if event.kind is Kind.DOWN:
            hit = self.control_at(event.at)
            self.pressed = hit.id if hit else None
            self.move_focus(hit.id if hit and hit.focusable else None)
        control = self.controls.get(self.pressed or "")
        if event.kind in (Kind.UP, Kind.CANCEL):
            self.pressed = None
        if control and control.pointer:
            control.pointer(event)
        elif control and event.kind is Kind.UP and inside(control.rect, event.at):
            self._activate(control)
        return control is not None

    def _key(self, event: Input) -> bool:
        current = self.controls.get(self.focus or "")
        if current and current.keys and current.keys(event):
            return True
        if event.command is Command.CONFIRM:
            return self._activate(current if self.keyboard and current and current.action else self._main())
        if event.command is Command.PRESS:
            return self.keyboard and self._activate(current)
        along = _ALONG.get(event.command)
        if not along and not event.step:
            return False
        ring, was_visible = self._ring(), self.keyboard
        self.keyboard = True
        if not current or not current.focusable:
            self._refocus()
        elif along:
            self.focus = ring[(ring.index(current) + along) % len(ring)].id
        elif was_visible:
            self.focus = _neighbour(current, ring, event.step).id
        return True


def _neighbour(current: Control, ring: list[Control], direction: complex) -> Control:
    """The control that an arrow key leads to: near, and in line rather than off to the side."""

    def cost(other: Control) -> float:
        offset = (centre(other.rect) - centre(current.rect)) / direction
        breadth = current.rect.h + other.rect.h if direction.real else current.rect.w + other.rect.w
        aside = max(0.0, abs(offset.imag) - breadth / 2 + 1)
        if offset.real < 4 or (direction.real and aside > offset.real):
            return math.inf
        return offset.real + abs(offset.imag) * 0.1 + (aside * 3 + 300 * abs(direction.real) if aside else 0)

    best = min(ring, key=cost)
    return best if cost(best) < math.inf else current
