"""Controls, hover and keyboard focus. A scene declares its controls afresh each time it draws."""

import math
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, Self

from pygame import FRect, Surface

from game.ui.canvas import Canvas, Item
from game.ui.commands import Command
from game.ui.input import Input, Kind
from game.ui.painting.cache import PICTURES
from game.ui.rects import around, centre, inside

Action = Callable[[], object]
Handler = Callable[[Input], object]

OUTSIDE = complex(-99, -99)  # where the pointer is when it is not in the window

_SHAKE = 16  # layout units. A press in a list that moves less far is still a click
_TAB_STEPS: dict[Command | None, int] = {Command.NEXT_CONTROL: 1, Command.PREVIOUS_CONTROL: -1}

# How an arrow key chooses the next control. Lengths are in layout units.
_MIN_AHEAD = 4  # a control that is less far ahead is level with the focused one
_OFF_CENTRE_WEIGHT = 0.1  # of the distance to the side, between two controls that are in line
_OUT_OF_LINE_WEIGHT = 3  # of the gap to the side, between two that are not
_OTHER_ROW_COST = 300  # left and right keep to their row while it has a control

# Where a tip may go. Lengths are in layout units.
_TIP_GAPS = (6, 24, 48, 80)  # from its control
_TIP_SIDES = (-1j, 1j, 1, -1, 1 - 1j, -1 - 1j, 1 + 1j, -1 + 1j)  # the best is first


class ItemId(str):
    """The id "group:item" of one of several like controls, such as a hand's cards. It keeps both parts.

    A part of an item has that item's group and item:

    >>> plus = ItemId(ItemId("cards", 2), "plus")
    >>> plus, plus.group, plus.item
    ('cards:2:plus', 'cards', 2)
    """

    group: str
    item: Any

    def __new__(cls, group: str, item: Hashable) -> Self:
        made = super().__new__(cls, f"{group}:{item}")
        made.group, made.item = (group.group, group.item) if isinstance(group, ItemId) else (group, item)
        return made


def group_of(control_id: str | None) -> str | None:
    """The group of an `ItemId`. Any other id is its own group."""
    return control_id.group if isinstance(control_id, ItemId) else control_id


class Drag(NamedTuple):
    """How far a pressed pointer has moved."""

    offset: complex  # since the press
    step: complex  # since the last `Drag` of this press


class Control(NamedTuple):
    id: str
    label: str  # what it is, in the player's language
    rect: FRect
    action: Action | None = None  # on a click, and on Space or Enter while it has the focus
    pointer: Handler | None = None  # takes the place of clicks: gets down, each move, and up or cancel
    keys: Handler | None = None  # gets keys and text first while focused, and answers true to keep one
    wheel: Handler | None = None
    drag: Callable[[Drag], object] | None = None  # also from a control over it, which then gets no click
    focusable: bool = True
    main: bool = False  # what Enter presses
    home: bool = False  # where the focus goes when there is no main button
    tip: str = ""
    radius: float = 12
    state: str = ""  # spoken after its label

    @property
    def group(self) -> str | None:
        return group_of(self.id)

    @property
    def item(self) -> Any:
        """What it stands for, such as a card or a seat. None unless it has an `ItemId`."""
        return self.id.item if isinstance(self.id, ItemId) else None


class _Part(NamedTuple):
    """What one call of `Gui.draw_cached` added to a frame."""

    inputs: object
    items: list[Item]
    controls: dict[str, Control]
    sprites: dict[Hashable, Any]
    kept_clear: list[FRect]


class Gui(Canvas):
    """The frame that is being described, with its controls and its time; and the pointer and the focus."""

    def __init__(self) -> None:
        super().__init__()
        self.controls: dict[str, Control] = {}
        self.sprites: dict[Hashable, Any] = {}  # where this frame shows each card: see `Sprites`
        self.raised: list[tuple[Surface, complex]] = []  # pictures that `draw_raised` is yet to show
        self.kept_clear: list[FRect] = []  # the cards and sentences of this frame: see `keep_clear`
        self.tip_rect: FRect | None = None  # where this frame shows a tip
        self.pointer = OUTSIDE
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
        self._parts: dict[object, _Part] = {}  # by the function that drew each
        self._last_parts: dict[object, _Part] = {}
        self._focus_at: complex | None = None  # where the focus ring was last drawn
        self._pressed_at = OUTSIDE
        self._drag: Drag | None = None  # the last one of this press

    def begin(self) -> None:
        super().begin()
        self._last_parts, self._parts = self._parts, {}
        self.controls = {}
        self.sprites = {}
        self.raised = []
        self.kept_clear = []
        self.tip_rect = None
        self.wake = math.inf
        self.heading = ""

    def draw_cached(self, draw: Callable[["Gui"], object], view: object) -> None:
        """Call `draw`, whose picture must follow from `view` and from the state of the controls alone.

        If those are as in the last frame, and nothing of it was moving, that frame's picture is used again.
        """
        inputs = (
            view,
            self.theme,
            self.scale,
            self.live,
            self.hover,
            self.pressed,
            self.focus,
            self.keyboard,
        )
        part = self._last_parts.get(draw)
        if part and part.inputs == inputs:
            self._parts[draw] = part
            self._items += part.items
            self.controls |= part.controls
            self.sprites |= part.sprites
            self.kept_clear += part.kept_clear
            return
        first_item, first_control, first_sprite = len(self._items), len(self.controls), len(self.sprites)
        first_kept_clear = len(self.kept_clear)
        wake, self.wake = self.wake, math.inf
        draw(self)
        if self.wake == math.inf and not PICTURES.has_requests and not self.cut_texts:
            controls, sprites = list(self.controls.items()), list(self.sprites.items())
            self._parts[draw] = _Part(
                inputs,
                self._items[first_item:],
                dict(controls[first_control:]),
                dict(sprites[first_sprite:]),
                self.kept_clear[first_kept_clear:],
            )
        self.wake_at(wake)

    def draw_raised(self) -> None:
        """Show the pictures in `raised`, over all that was drawn so far."""
        for picture, at in self.raised:
            self.put(picture, at)
        self.raised = []

    def wake_at(self, moment: float) -> None:
        """Ask for another frame, by that time at the latest."""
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

    def add(self, control: Control) -> None:
        """Declare a control of this frame. Those of a scene under another are left out."""
        if self.live:
            self.controls[control.id] = control

    def keep_clear(self, *areas: FRect) -> None:
        """Declare cards or sentences that no tip or banner may cover. Those of a lower scene are left out."""
        if self.live:
            clip = FRect([length / self.scale for length in self._clip]) if self._clip else None
            self.kept_clear += [area.clip(clip) for area in areas] if clip else areas

    def is_clear(self, rect: FRect) -> bool:
        """Whether a place is in the window, and off all that was so far declared to `keep_clear`."""
        return self.rect.contains(rect) and rect.collidelist(self.kept_clear) < 0

    def hovered(self, name: str) -> bool:
        return self.live and not self.keyboard and self.hover == name

    def focused(self, name: str) -> bool:
        return self.live and self.focus == name

    def pointed(self, name: str) -> bool:
        """Whether the pointer or the visible focus is on a control."""
        return self.hovered(name) or (self.keyboard and self.focused(name))

    def move_focus(self, name: str | None) -> None:
        self.focus = name
        self._focus_at = None

    def control_at(self, point: complex) -> Control | None:
        """The topmost control under a point."""
        return next((c for c in reversed(self.controls.values()) if inside(c.rect, point)), None)

    def _focusable(self) -> list[Control]:
        return [control for control in self.controls.values() if control.focusable]

    def _main(self) -> Control | None:
        return next((control for control in self.controls.values() if control.main), None)

    def _refocus(self) -> None:
        """The focused control has gone: take the nearest of its group, or the main button, or a `home`."""
        group = group_of(self.focus)

        def rank(control: Control) -> tuple[bool, bool, bool, float]:
            in_group = isinstance(control.id, ItemId) and control.group == group
            distance = 0 if self._focus_at is None else abs(centre(control.rect) - self._focus_at)
            return not in_group, not control.main, not control.home, distance

        nearest = min(self._focusable(), key=rank, default=None)
        self.focus = nearest.id if nearest else None

    def finish(self) -> None:
        """End the frame: settle hover and focus on its controls, and draw the focus ring and the tip."""
        before = (self.hover, self.focus)
        under = self.control_at(self.pointer)
        self.hover = under.id if under else None
        if self.keyboard and self.focus not in self.controls:
            self._refocus()
        if (self.hover, self.focus) != before or PICTURES.has_requests:
            self.wake_at(self.now)
        current = self.controls.get(self.focus or "") if self.keyboard else under
        if current and self.keyboard:
            self._focus_at = centre(current.rect)
            self._focus_ring(current.rect, current.radius)
        if current and current.tip and not self.pressed:
            self._tip(current.tip, current.rect)

    def _focus_ring(self, rect: FRect, radius: float) -> None:
        self.box(rect.inflate(12, 12), None, radius + 6, border=self.theme.focus_shade, width=6)
        self.box(rect.inflate(9, 9), None, radius + 4.5, border=self.theme.focus, width=3)

    def _tip(self, words: str, about: FRect) -> None:
        """A few words in the nearest clear place round `about`. They are left out if none is near."""
        size, room, window = 14, FRect(0, 0, 320, 110), self.rect.inflate(-8, -8)
        width, height = self.measure(words, room, size)
        tip = FRect(0, 0, width + 20, height + 8)

        def place(side: complex, gap: float) -> FRect:
            x, y = side.real * ((about.w + tip.w) / 2 + gap), side.imag * ((about.h + tip.h) / 2 + gap)
            return around(centre(about) + complex(x, y), *tip.size).clamp(window)

        places = (place(side, gap) for gap in _TIP_GAPS for side in _TIP_SIDES)
        self.tip_rect = next(
            (rect for rect in places if self.is_clear(rect) and not rect.colliderect(about)), None
        )
        if self.tip_rect:
            self.box(self.tip_rect, self.theme.ink, 10, border=self.theme.white, width=1.5, shadow=6)
            self.text(words, around(centre(self.tip_rect), room.w, room.h), size, self.theme.white)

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
            self._pressed_at, self._drag = event.at, None
            self.move_focus(hit.id if hit and hit.focusable else None)
        control = self.controls.get(self.pressed or "")
        if event.kind in (Kind.UP, Kind.CANCEL):
            self.pressed = None
        if control and control.pointer:
            control.pointer(event)
        elif self.pressed and event.kind is Kind.MOVE:
            self._drag_to(event.at)
        elif control and event.kind is Kind.UP and inside(control.rect, event.at):
            self._activate(control)
        return control is not None

    def _drag_to(self, point: complex) -> None:
        """Once a press is more than a shaky click, hand it over to any control under it that has `drag`."""
        offset = point - self._pressed_at
        if not self._drag and abs(offset) < _SHAKE:
            return
        for control in reversed(self.controls.values()):
            if control.drag and inside(control.rect, self._pressed_at):
                self.pressed = control.id
                self._drag = Drag(offset, offset - self._drag.offset if self._drag else offset)
                control.drag(self._drag)
                return

    def _key(self, event: Input) -> bool:
        current = self.controls.get(self.focus or "")
        if current and current.keys and current.keys(event):
            return True
        if event.command is Command.CONFIRM:
            return self._activate(current if self.keyboard and current and current.action else self._main())
        if event.command is Command.PRESS:
            return self.keyboard and self._activate(current)
        tab_step = _TAB_STEPS.get(event.command)
        if not tab_step and not event.step:
            return False
        order, was_visible = self._focusable(), self.keyboard
        self.keyboard = True
        if not current or not current.focusable:
            self._refocus()
        elif tab_step:
            self.focus = order[(order.index(current) + tab_step) % len(order)].id
        elif was_visible:
            self.focus = _neighbour(current, order, event.step).id
        return True


def _neighbour(current: Control, others: list[Control], direction: complex) -> Control:
    """The control that an arrow key leads to: near, and in line rather than off to the side."""
    horizontal = bool(direction.real)

    def cost(other: Control) -> float:
        offset = (centre(other.rect) - centre(current.rect)) / direction
        ahead, to_the_side = offset.real, abs(offset.imag)
        breadth = current.rect.h + other.rect.h if horizontal else current.rect.w + other.rect.w
        gap = max(0.0, to_the_side - breadth / 2 + 1)  # 0 if the two are in line
        if ahead < _MIN_AHEAD or (horizontal and gap > ahead):
            return math.inf
        total = ahead + to_the_side * _OFF_CENTRE_WEIGHT + gap * _OUT_OF_LINE_WEIGHT
        return total + _OTHER_ROW_COST if gap and horizontal else total

    best = min(others, key=cost)
    return best if cost(best) < math.inf else current
