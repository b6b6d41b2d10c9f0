"""What a frame shows, in layout units, and the repainting of only what has changed.

A scene describes its whole picture at every frame, as a list of cached pictures. Comparing that list with
the last one tells which parts of the window to paint again.
"""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from pygame import FRect, Rect, Surface

from game.ui.background import Background, Wanted
from game.ui.painting import icons, paint, text
from game.ui.painting.cache import PICTURES, Arguments, cached
from game.ui.theme import CONTRAST, Theme

MIN_SIZE = (960, 600)  # in layout units; a smaller window shows the same, smaller
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

_ROOMY = 1.15  # a large window shows this much more, before everything grows with it
_LARGE_TEXT = 1.2
_PATIENCE = 0.003  # seconds into a frame, after which a screen that is opening leaves the rest
_STRIP = 128  # pixels

Item = tuple[Surface, int, int, int, tuple[int, int, int, int] | None]  # picture, x, y, opacity, clip


def centre(rect: FRect) -> complex:
    return complex(*rect.center)


def around(point: complex, width: float, height: float) -> FRect:
    return FRect(point.real - width / 2, point.imag - height / 2, width, height)


def inside(rect: FRect, point: complex) -> bool:
    return rect.collidepoint(point.real, point.imag)


def columns(rect: FRect, count: int, gap: float = 8) -> list[FRect]:
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + i * (width + gap), rect.y, width, rect.h) for i in range(count)]


def rows(rect: FRect, count: int, gap: float = 8) -> list[FRect]:
    height = (rect.h - gap * (count - 1)) / count
    return [FRect(rect.x, rect.y + i * (height + gap), rect.w, height) for i in range(count)]


def cut(rect: FRect, side: str, size: float, gap: float = 8) -> FRect:
    """Take a strip off one side of `rect`, which shrinks by the strip and the gap."""
    strip = rect.copy()
    if side in ("left", "right"):
        strip.w, rect.w = size, rect.w - size - gap
        if side == "left":
            rect.x += size + gap
        else:
            strip.x = rect.right + gap
    else:
        strip.h, rect.h = size, rect.h - size - gap
        if side == "top":
            rect.y += size + gap
        else:
            strip.y = rect.bottom + gap
    return strip


def _area(item: Item) -> Rect:
    picture, x, y, _, clip = item
    area = Rect(x, y, picture.width, picture.height)
    return area.clip(clip) if clip else area


def _merged(areas: list[Rect]) -> list[Rect]:
    merged: list[Rect] = []
    for area in areas:
        while (hit := area.collidelist(merged)) >= 0:
            area = area.union(merged.pop(hit))
        if area:
            merged.append(area)
    return merged


class Canvas:
    def __init__(self) -> None:
        self.theme = CONTRAST
        self.scale = 1.0  # pixels to a layout unit
        self.text_scale = 1.0
        self.rect = FRect((0, 0), MIN_SIZE)
        self.cut_texts: list[str] = []  # those of this frame that did not fit
        self._cut: set[Hashable] = set()
        self._look: object = None
        self.background = Background()
        self.patience = _PATIENCE
        self._opaque = Surface((1, 1))
        self._items: list[Item] = []
        self._made: dict[Hashable, Item] = {}
        self._made_before: dict[Hashable, Item] = {}
        self._shown: list[Item] | None = None
        self._clip: tuple[int, int, int, int] | None = None

    def configure(self, size: tuple[int, int], theme: Theme, large_text: bool, scenic: bool) -> None:
        """A `scenic` backdrop is a landscape, and the other a quiet table."""
        if (size, theme, large_text) != self._look:
            self._resize(size, theme, large_text)
        if self.background.want(
            Wanted(theme.place, theme.table, size, scenic), at_once=self.patience == math.inf
        ):
            self.forget_window()

    def _resize(self, size: tuple[int, int], theme: Theme, large_text: bool) -> None:
        self._look = (size, theme, large_text)
        width, height = size
        fit = max(0.2, min(width / MIN_SIZE[0], height / MIN_SIZE[1]))
        self.scale = fit if large_text or fit < 1 else max(1.0, fit / _ROOMY)
        self.text_scale = _LARGE_TEXT if large_text else 1.0
        self.rect = FRect(0, 0, width / self.scale, height / self.scale)
        self.theme = theme
        self._items, self._made, self._made_before, self._cut = [], {}, {}, set()
        self.forget_window()
        text.font.cache_clear()  # no size will be the same again
        text.fit.cache_clear()
        PICTURES.reset(max(2 * width * height, 3_000_000))

    def forget_window(self) -> None:
        """Paint the whole of the next frame."""
        self._shown = None

    def begin(self) -> None:
        self._items, self.cut_texts = [], []
        self._made, self._made_before = {}, self._made

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def pixels(self, rect: FRect) -> Rect:
        return Rect(self.px(rect.x), self.px(rect.y), max(1, self.px(rect.w)), max(1, self.px(rect.h)))

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        area, outer = self.pixels(rect), self._clip
        self._clip = (area.x, area.y, area.w, area.h)
        try:
            yield
        finally:
            self._clip = outer

    def blit(self, picture: Surface, x: int, y: int, opacity: int = 255) -> None:
        """Show a picture, which must not change afterwards, with its corner at that pixel."""
        self._items.append((picture, x, y, opacity, self._clip))

    def put(self, picture: Surface, at: complex, opacity: int = 255) -> None:
        """Show a picture centred on a point."""
        x, y = at.real * self.scale - picture.width / 2, at.imag * self.scale - picture.height / 2
        self._items.append((picture, round(x), round(y), opacity, self._clip))

    def _can_wait(self) -> bool:
        """Whether a box, an icon or some words should be left for the next frame."""
        return False

    def _picture(self, paint: Callable[[*Arguments], Surface], *arguments: *Arguments) -> Surface | None:
        return None if not PICTURES.has(paint, *arguments) and self._can_wait() else cached(paint, *arguments)

    def _again(self, key: Hashable) -> bool:
        """Repeat what the same call made in the last frame, if there was one."""
        item = self._made_before.get(key)
        if item is None or item[4] != self._clip:
            return False
        self._made[key] = item
        self._items.append(item)
        return True

    def box(
        self,
        rect: FRect,
        fill: str | None,
        radius: float = 12,
        *,
        border: str | None = None,
        width: float = 2,
        lip: str | None = None,
        shadow: float = 0,
    ) -> None:
        key = (*rect, fill, radius, border, width, lip, shadow)
        if not self._again(key):
            area, reach = self.pixels(rect), self.px(shadow)
            style = (fill, border, max(1, self.px(width)), lip, self.px(3) if lip else 0, reach)
            cap = 2 * reach + max(self.px(radius), style[2]) + style[4] + 2
            height = 2 * (cap - reach) + _STRIP if area.h > 2 * cap + 2 * _STRIP else area.h
            if not (picture := self._picture(paint.box, area.w, height, self.px(radius), style)):
                return
            if height < area.h:
                self._stretch(picture, area.inflate(2 * reach, 2 * reach), cap)
            else:
                self.blit(picture, area.x - reach, area.y - reach)
                self._made[key] = self._items[-1]

    def _stretch(self, picture: Surface, area: Rect, cap: int) -> None:
        """Fill a tall area from a short picture, repeating its middle. That spares memory."""
        middle = range(area.y + cap, area.bottom - cap, _STRIP)
        parts = [(area.y, area.y, cap), (area.bottom - picture.height, area.bottom - cap, cap)]
        for y, top, height in (*parts, *((y - cap, y, min(_STRIP, middle.stop - y)) for y in middle)):
            part = Rect(area.x, top, area.w, height)
            x, top, width, height = part.clip(self._clip) if self._clip else part
            self._items.append((picture, area.x, y, 255, (x, top, width, height)))

    def disc(
        self, at: complex, radius: float, fill: str | None, border: str | None = None, width: float = 2
    ) -> None:
        size = 2 * max(1, self.px(radius))
        self.put(cached(paint.box, size, size, size, (fill, border, max(1, self.px(width)), None, 0, 0)), at)

    def dim(self) -> None:
        """Darken all that was drawn so far. One strip is repeated, to spare memory."""
        window = self.pixels(self.rect)
        strip = cached(paint.box, window.w + 1, _STRIP, 0, (self.theme.dim, None, 1, None, 0, 0))
        for y in range(0, window.h + 1, _STRIP):
            self.blit(strip, 0, y)

    def icon(self, name: str, at: complex, size: float, colour: str, angle: int = 0) -> None:
        if picture := self._picture(icons.icon, name, self.px(size), colour, angle):
            self.put(picture, at)

    def _fit(self, words: str, rect: FRect, size: float, face: str) -> tuple[tuple[str, ...], int, bool]:
        # Larger text grows only as far as its box is tall.
        size = max(size, min(size * self.text_scale, rect.h / text.LEADING))
        return text.fit(words, face, self.px(size), max(1, self.px(rect.w)), self.px(rect.h) + 1)

    def measure(
        self, words: str, rect: FRect, size: float = 17, *, title: bool = False
    ) -> tuple[float, float]:
        """The width and height that `text` would take in `rect`."""
        face = text.TITLE if title else text.BODY
        lines, pixels, _ = self._fit(words, rect, size, face)
        width = max(text.font(face, pixels).size(line)[0] for line in lines)
        return (width + 2) / self.scale, (len(lines) * pixels * text.LEADING + 2) / self.scale

    def text(
        self,
        words: str,
        rect: FRect,
        size: float = 17,
        colour: str | None = None,
        align: float = CENTRE,
        *,
        title: bool = False,
        top: bool = False,
        opacity: int = 255,
    ) -> None:
        """Write in a box, wrapping and shrinking to fit."""
        key = (words, *rect, size, colour, align, title, top, opacity)
        if self._again(key):
            self.cut_texts += [words] * (key in self._cut)
            return
        if self._can_wait():
            return
        face = text.TITLE if title else text.BODY
        lines, pixels, shortened = self._fit(words, rect, size, face)
        picture = cached(text.render, lines, face, pixels, colour or self.theme.ink, align)
        area = self.pixels(rect)
        y = area.y if top else area.y + (area.h - picture.height + 1) // 2
        self.blit(picture, area.x + round((area.w - picture.width) * align), y, opacity)
        if shortened:
            self.cut_texts.append(words)
            self._cut.add(key)
        self._made[key] = self._items[-1]

    def _damage(self, window: Rect) -> list[Rect]:
        old, new = self._shown, self._items
        if old is None:
            return [window]
        if old == new:
            return []
        before, after = set(old), set(new)
        changed = before ^ after
        stayed, staying = [i for i in old if i in after], [i for i in new if i in before]
        if len(stayed) != len(staying):
            return [window]
        if stayed != staying:  # the same pictures, stacked in another order
            changed.update(a for a, b in zip(stayed, staying, strict=True) if a != b)
        return _merged([_area(item).clip(window) for item in changed])

    def _easel(self, window: Surface) -> Surface:
        """What to paint on. On macOS the window has alpha, which pygame's blits zero and then trip over."""
        if not window.get_masks()[3]:
            return window
        if self._opaque.size != window.size:
            self._opaque = paint.opaque(window.size)
        return self._opaque

    def present(self, window: Surface) -> bool:
        """Bring `window` up to date, and tell whether any of it changed."""
        damage, target = self._damage(window.get_rect()), self._easel(window)
        self._shown = items = self._items
        areas = [_area(item) for item in items] if damage else []
        for patch in damage:
            target.blit(self.background.picture, patch, patch)
            for index in patch.collidelistall(areas):
                picture, x, y, opacity, _ = items[index]
                part = areas[index].clip(patch)
                if opacity < 255:
                    picture.set_alpha(opacity)
                target.blit(picture, part, part.move(-x, -y))
                if opacity < 255:
                    picture.set_alpha(255)
            if target is not window:
                window.blit(target, patch, patch)
        return bool(damage)
