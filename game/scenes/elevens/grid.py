"""The grid of Elevens: where each card of each row lies."""

import cmath
import math
from collections.abc import Sequence

from pygame import FRect, Surface

from game.core.palette import COLOURS, mix
from game.elevens.cards import ELEVEN, Card, Row
from game.elevens.rules import House
from game.scenes.elevens.art import ASPECT
from game.ui.art import props
from game.ui.controls import Gui
from game.ui.painting import paint
from game.ui.painting.cache import cached
from game.ui.rects import around, centre
from game.ui.sprites import Place

_DASH, _GAP = 2.2, 1.8  # in widths of the line
_DASH_POINTS = 5
_MAX_STEP = 1.4  # from one column to the next, in card widths


def _on_outline(box: FRect, radius: float, distance: float) -> complex:
    """The point at that distance along a rounded box, clockwise from the left end of its top."""
    at, heading, bend = complex(box.left + radius, box.top), 1 + 0j, radius * math.pi / 2
    for side in (box.w, box.h, box.w, box.h):
        straight = min(distance, side - 2 * radius)
        turn = min(distance - straight, bend) / radius
        pivot = at + heading * (straight + radius * 1j)
        heading *= cmath.rect(1, turn)
        at = pivot - heading * radius * 1j
        distance -= straight + turn * radius
    return at


def dashed_outline(width: int, height: int, colour: str) -> Surface:
    """Each dash is a line of its own: with `stroke-dasharray`, SDL's SVG reader adds stray lines."""
    line, radius = max(2, width / 20), width / 6
    box = FRect(line, line, width - 2 * line, height - 2 * line)
    length = 2 * (box.w + box.h) - (8 - math.tau) * radius
    dashes = []
    for number in range(math.ceil(length / (line * (_DASH + _GAP)) - 0.01)):
        start = number * line * (_DASH + _GAP)
        dash = min(line * _DASH, length - start)
        distances = (start + dash * point / (_DASH_POINTS - 1) for point in range(_DASH_POINTS))
        dashes.append(tuple(_on_outline(box, radius, distance) for distance in distances))
    path = paint.path_data(dashes, closed=False)
    return paint.svg(width, height, f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{line}"/>')


class Grid:
    def __init__(self, board: FRect, rows: tuple[Row, ...], house: House) -> None:
        self.board = board
        self.rows = rows
        self.colours = len(house.colours)  # how many are in play
        self.numbers = house.numbers
        widest = (board.w - 8) / len(self.numbers)
        self.pitch = min(widest / ASPECT * 1.08, board.h / self.colours)  # from one row to the next
        self.height = math.floor(min((widest - 3) / ASPECT, self.pitch - 6))
        self.step = min(widest, self.height * ASPECT * _MAX_STEP)  # from one column to the next

    def _at(self, number: int, line: float) -> complex:
        middle = (self.numbers[0] + self.numbers[-1]) / 2
        return centre(self.board) + complex((number - middle) * self.step, line * self.pitch)

    def place(self, card: Card, above: bool = False) -> Place:
        """Where a card lies, or would. An 11 that is not laid waits above or below the rows."""
        order = [row.colour for row in self.rows]
        if card.colour in order:
            return Place(self._at(card.number, order.index(card.colour) - (len(order) - 1) / 2), self.height)
        if not order:
            return Place(self._at(card.number, 0), self.height)
        spare = min(self.pitch, (self.board.h - len(order) * self.pitch) / 2)
        line = len(order) / 2 + spare / self.pitch / 2
        return Place(self._at(card.number, -line if above else line), min(self.height, math.floor(spare - 4)))

    def rect(self, card: Card, above: bool = False) -> FRect:
        place = self.place(card, above)
        return around(place.at, self.height * ASPECT, place.height)

    def _open_place(self, ui: Gui, rect: FRect, number: int, colour: str, lift: float = 0) -> None:
        area = ui.pixels(rect)
        ui.put(cached(dashed_outline, area.w, area.h, colour), centre(rect))
        size = min(self.height * 0.36, rect.h * 0.7)
        ui.text(str(number), rect.move(0, -lift), size, ui.theme.light, title=True)

    def _lane(self, colour: str) -> FRect:
        middle = complex(self.board.centerx, self.place(Card(colour, ELEVEN)).at.imag)
        return around(middle, self.step * len(self.numbers) + 8, self.pitch - 2)

    def _draw_lane(self, ui: Gui, colour: str, low: int, high: int, lift: float = 0) -> None:
        """Draw a row's background, golden once full, with faint numbers below `low` and above `high`."""
        theme = ui.theme
        middle = centre(self._lane(colour))
        finished = low < self.numbers[0] and high > self.numbers[-1]
        ui.box(self._lane(colour), theme.glow if finished else theme.tray, 10)
        faint = mix(theme.light, theme.tray, 0.25)
        size = (self.height * ASPECT, self.height)
        for number in (*range(self.numbers.start, low), *range(high + 1, self.numbers.stop)):
            at = complex(self._at(number, 0).real, middle.imag - lift)
            ui.text(str(number), around(at, *size), self.height * 0.22, faint, title=True)

    def mark_finished(self, ui: Gui, colour: str) -> None:
        """Put a star at each end of a finished row, over its cards."""
        lane = self._lane(colour)
        for x in (lane.left + 7, lane.right - 7):
            ui.art(complex(x, lane.bottom - 12), props.star, ui.px(32))

    def new_rows(self) -> list[bool]:
        """Return a value of `above` for each place where the next 11 can be laid."""
        if len(self.rows) == self.colours:
            return []
        return [False, True] if self.rows else [False]

    def draw_way_to(self, ui: Gui, cards: Sequence[Card]) -> None:
        """Outline the empty places from the 11 to these cards, in the row of the first. It is not begun."""
        colour = cards[0].colour
        numbers = [ELEVEN, *(card.number for card in cards if card.colour == colour)]
        for number in set(range(min(numbers), max(numbers))).difference(numbers):
            rect = self.rect(Card(colour, number))
            ui.box(rect, ui.theme.tray, 7)
            self._open_place(ui, rect, number, mix(COLOURS[colour], ui.theme.white, 0.45))

    def draw(self, ui: Gui, *, room_for_faces: bool, offer_above: bool) -> None:
        """The lanes, with their open ends marked. The cards are not drawn here."""
        theme, lift = ui.theme, self.height * 0.22 if room_for_faces else 0
        for colour, low, high in self.rows:
            self._draw_lane(ui, colour, low - 1, high + 1, lift)
            for number in {low - 1, high + 1}.intersection(self.numbers):
                self._open_place(
                    ui, self.rect(Card(colour, number)), number, mix(COLOURS[colour], theme.white, 0.45), lift
                )
        for above in self.new_rows()[: 1 + offer_above]:
            unlaid = next(c for c in COLOURS if all(row.colour != c for row in self.rows))
            rect = self.rect(Card(unlaid, ELEVEN), above)
            if self.rows:
                ui.box(rect.inflate(self.step * 2, 2), theme.tray, 10)
            else:
                self._draw_lane(ui, unlaid, ELEVEN, ELEVEN)
            self._open_place(ui, rect, ELEVEN, theme.light)
