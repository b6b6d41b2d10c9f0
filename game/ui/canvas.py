"""What a frame shows, in layout units, and the repainting of only what has changed.

A scene describes its whole picture at every frame, as a list of cached pictures. Comparing that list with
the last one tells which parts of the window to paint again.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from pygame import FRect, Rect, Surface

from game.ui.painting import icons, paint, text
from game.ui.painting.cache import PICTURES, Arguments, Slot, cached
from game.ui.painting.paint import BoxStyle
from game.ui.theme import CONTRAST, Theme

MIN_SIZE = (960, 600)  # in layout units; a smaller window shows the same, smaller
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
OPAQUE = 255

_MIN_SCALE = 0.2
_EXTRA_ROOM = 1.15  # a large window shows this many times more, before everything grows with it
_LARGE_TEXT = 1.2
_LIP_HEIGHT = 3
_STRIP = 128  # pixels: the part of a tall box that is repeated
_CACHE_WINDOWS = 2  # the picture cache holds as many pixels as this many windows
_CACHE_MIN_PIXELS = 3_000_000

Clip = tuple[int, int, int, int]  # x, y, width and height in pixels


Item = tuple[Surface, int, int, int, Clip | None]  # one picture of a frame: with x, y, opacity and clip


def _area(item: Item) -> Rect:
    picture, x, y, _opacity, clip = item
    area = Rect(x, y, picture.width, picture.height)
    return area.clip(clip) if clip else area


@lru_cache(maxsize=512)
def _box_style(
    scale: float, fill: str | None, border: str | None, width: float, lip: str | None, shadow: float
) -> BoxStyle:
    """A style in pixels, from lengths in layout units."""
    return BoxStyle(
        fill=fill,
        border=border,
        border_width=max(1, round(width * scale)),
        lip=lip,
        lip_height=round(_LIP_HEIGHT * scale) if lip else 0,
        shadow=round(shadow * scale),
    )


def _merged(areas: list[Rect]) -> list[Rect]:
    """Areas that cover the given ones and do not overlap."""
    merged: list[Rect] = []
    for area in areas:
        while (hit := area.collidelist(merged)) >= 0:
            area = area.union(merged.pop(hit))
        if area:
            merged.append(area)
    return merged


def paint_backdrop(place: str, size: tuple[int, int], scenic: bool) -> Surface:
    from game.ui.art.backdrops import backdrop  # the first frame does not wait for this import

    return backdrop(place, *size, scenic)


class Canvas:
    def __init__(self) -> None:
        self.theme = CONTRAST
        self.scale = 1.0  # pixels to a layout unit
        self.text_scale = 1.0
        self.rect = FRect((0, 0), MIN_SIZE)
        self.cut_texts: list[str] = []  # those of this frame that did not fit
        self._size = (0, 0)  # of the window, in pixels
        self._backdrop_slot = Slot()
        self._backdrop: Surface | None = None  # None for the theme's plain colour
        self._opaque = Surface((1, 1))
        self._items: list[Item] = []  # of the frame that is being described
        self._shown: list[Item] | None = None  # of the frame that the window holds
        self._clip: Clip | None = None

    def configure(self, size: tuple[int, int], theme: Theme, large_text: bool) -> None:
        """Set the window's size in pixels, and its look. A change empties the caches."""
        text_scale = _LARGE_TEXT if large_text else 1.0
        if (size, theme, text_scale) == (self._size, self.theme, self.text_scale):
            return
        self._size, self.theme, self.text_scale = size, theme, text_scale
        width, height = size
        fit = max(_MIN_SCALE, min(width / MIN_SIZE[0], height / MIN_SIZE[1]))
        self.scale = fit if large_text or fit < 1 else max(1.0, fit / _EXTRA_ROOM)
        self.rect = FRect(0, 0, width / self.scale, height / self.scale)
        self.forget_window()
        text.font.cache_clear()
        text.fit.cache_clear()
        PICTURES.reset(max(_CACHE_WINDOWS * width * height, _CACHE_MIN_PIXELS))

    def forget_window(self) -> None:
        """Paint the whole of the next frame."""
        self._shown = None

    def begin(self) -> None:
        """Start to describe a frame."""
        self._items = []
        self.cut_texts = []
        PICTURES.begin_frame()

    def backdrop(self, *, scenic: bool) -> None:
        """Put the theme's landscape behind this frame, or its quiet table if not `scenic`."""
        surface = None
        if place := self.theme.place:
            picture = PICTURES.request(paint_backdrop, place, self._size, scenic, slot=self._backdrop_slot)
            if picture and picture.surface.size == self._size:
                surface = picture.surface
        if surface is not self._backdrop:
            self._backdrop = surface
            self.forget_window()

    def px(self, length: float) -> int:
        """A length in layout units, in whole pixels."""
        return round(length * self.scale)

    def pixels(self, rect: FRect) -> Rect:
        """The same for a rectangle, which is at least one pixel wide and high."""
        x, y, width, height = [round(length * self.scale) for length in rect]
        return Rect(x, y, max(1, width), max(1, height))

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        """Keep what is drawn meanwhile inside `rect`."""
        area = self.pixels(rect)
        outer, self._clip = self._clip, (area.x, area.y, area.w, area.h)
        try:
            yield
        finally:
            self._clip = outer

    def blit(self, picture: Surface, x: int, y: int, opacity: int = OPAQUE) -> None:
        """Show a picture, which must not change afterwards, with its corner at that pixel."""
        self._items.append((picture, x, y, opacity, self._clip))

    def put(self, picture: Surface, at: complex, opacity: int = OPAQUE) -> None:
        """Show a picture centred on a point."""
        x = at.real * self.scale - picture.width / 2
        y = at.imag * self.scale - picture.height / 2
        self._items.append((picture, round(x), round(y), opacity, self._clip))

    def art(
        self,
        at: complex,
        paint: Callable[[*Arguments], Surface],
        *arguments: *Arguments,
        opacity: int = OPAQUE,
    ) -> bool:
        """Show the costly picture `paint(*arguments)`, centred. False while a job is still painting it."""
        picture = PICTURES.request(paint, *arguments)
        if picture:
            self.put(picture.surface, at, opacity)
        return picture is not None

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
        """Draw a rounded box. `width` is its border's; see `BoxStyle` for the rest."""
        area, corner = self.pixels(rect), self.px(radius)
        style = _box_style(self.scale, fill, border, width, lip, shadow)
        # The rows at the top, and at the bottom, that are unlike those of the middle.
        end = 2 * style.shadow + max(corner, style.border_width) + style.lip_height + 2
        if area.h > 2 * (end + _STRIP):
            short = cached(paint.box, area.w, 2 * (end - style.shadow) + _STRIP, corner, style)
            self._tall_box(short, area.inflate(2 * style.shadow, 2 * style.shadow), end)
        else:
            picture = cached(paint.box, area.w, area.h, corner, style)
            self.blit(picture, area.x - style.shadow, area.y - style.shadow)

    def _tall_box(self, short: Surface, area: Rect, end: int) -> None:
        """Fill `area` from the picture of a short box: its two ends, and its middle again and again.

        At 3840×2160, whole pictures of a panel and of the dimming under it would take over 50 MiB.
        """

        def show_rows(top: int, height: int, picture_top: int) -> None:
            part = Rect(area.x, top, area.w, height)
            part = part.clip(self._clip) if self._clip else part
            self._items.append((short, area.x, picture_top, OPAQUE, (part.x, part.y, part.w, part.h)))

        middle_end = area.bottom - end
        show_rows(area.y, end, area.y)
        show_rows(middle_end, end, area.bottom - short.height)
        for top in range(area.y + end, middle_end, _STRIP):
            show_rows(top, min(_STRIP, middle_end - top), top - end)

    def disc(
        self, at: complex, radius: float, fill: str | None, border: str | None = None, width: float = 2
    ) -> None:
        size = 2 * max(1, self.px(radius))
        style = _box_style(self.scale, fill, border, width, lip=None, shadow=0)
        self.put(cached(paint.box, size, size, size, style), at)

    def dim(self) -> None:
        """Darken all that was drawn so far."""
        self.box(self.rect.inflate(4, 4), self.theme.dim, radius=0)

    def icon(self, name: str, at: complex, size: float, colour: str, angle: int = 0) -> None:
        self.put(cached(icons.icon, name, self.px(size), colour, angle), at)

    def _fit(self, words: str, rect: FRect, size: float, font: str) -> tuple[tuple[str, ...], int, bool]:
        # Larger text grows only as far as its box is tall.
        size = max(size, min(size * self.text_scale, rect.h / text.LEADING))
        return text.fit(words, font, self.px(size), max(1, self.px(rect.w)), self.px(rect.h) + 1)

    def measure(
        self, words: str, rect: FRect, size: float = 17, *, title: bool = False
    ) -> tuple[float, float]:
        """The width and height that `text` would take in `rect`."""
        font = text.TITLE if title else text.BODY
        lines, pixels, _shortened = self._fit(words, rect, size, font)
        width = text.widest(lines, font, pixels)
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
        opacity: int = OPAQUE,
    ) -> None:
        """Write in a box, wrapping and shrinking to fit: at its `top`, or else half way down."""
        font = text.TITLE if title else text.BODY
        lines, pixels, shortened = self._fit(words, rect, size, font)
        picture = cached(text.render, lines, font, pixels, colour or self.theme.ink, align)
        area = self.pixels(rect)
        y = area.y if top else area.y + (area.h - picture.height + 1) // 2
        self.blit(picture, area.x + round((area.w - picture.width) * align), y, opacity)
        if shortened:
            self.cut_texts.append(words)

    def _changed_areas(self, window: Rect) -> list[Rect]:
        """Where this frame differs from the one that the window holds."""
        old, new = self._shown, self._items
        if old is None:
            return [window]
        if old == new:
            return []
        before, after = set(old), set(new)
        changed = before ^ after
        old_order = [item for item in old if item in after]
        new_order = [item for item in new if item in before]
        if len(old_order) != len(new_order):  # a picture is shown twice in one place
            return [window]
        changed.update(a for a, b in zip(old_order, new_order, strict=True) if a != b)
        return _merged([_area(item).clip(window) for item in changed])

    def _target(self, window: Surface) -> Surface:
        """What to paint on. On macOS the window has alpha, which pygame's blits set to zero."""
        has_alpha = window.get_masks()[3]
        if not has_alpha:
            return window
        if self._opaque.size != window.size:
            self._opaque = paint.opaque(window.size)
        return self._opaque

    def present(self, window: Surface) -> bool:
        """Paint the described frame on `window`, and tell whether any of it changed."""
        changed = self._changed_areas(window.get_rect())
        self._shown = items = self._items
        if not changed:
            return False
        target = self._target(window)
        areas = [_area(item) for item in items]
        for patch in changed:
            if self._backdrop:
                target.blit(self._backdrop, patch, patch)
            else:
                target.fill(self.theme.table, patch)
            for index in patch.collidelistall(areas):
                picture, x, y, opacity, _clip = items[index]
                part = areas[index].clip(patch)
                if opacity < OPAQUE:
                    picture.set_alpha(opacity)
                target.blit(picture, part, part.move(-x, -y))
                if opacity < OPAQUE:
                    picture.set_alpha(OPAQUE)
            if target is not window:
                window.blit(target, patch, patch)
        return True
