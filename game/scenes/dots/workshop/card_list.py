"""The list of the deck's cards, as thumbnails."""

import math
from functools import partial

from pygame import FRect

from game.dots.workshop import editing
from game.scenes.dots.workshop.draft import Draft
from game.scenes.dots.workshop.pictures import badge, thumbnail
from game.scenes.dots.workshop.words import MIN_CARDS, card_name, problem_with
from game.ui.commands import Command
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.rects import centre, columns, cut
from game.ui.widgets import Scroller

_COLUMNS = 2
_MIN_TILE_HEIGHT = 80
_ROW_GAP = 4
_SCROLL_BUTTONS_WIDTH = 44


def draw_tile(ui: Gui, name: str, rect: FRect, *, chosen: bool, enabled: bool = True) -> None:
    """Draw the background of the control `name`, which is one of several to choose from."""
    theme = ui.theme
    if not enabled:
        fill = theme.well + "70"
    elif chosen:
        fill = theme.glow
    else:
        fill = theme.button if ui.hovered(name) else theme.well
    ui.box(rect, fill, 10, border=theme.accent if chosen else theme.outline, width=3 if chosen else 2)


class CardList:
    """Selects the card to edit. For Tab it is one stop, inside which the arrows move."""

    def __init__(self, ui: Gui, draft: Draft) -> None:
        self.ui = ui
        self.draft = draft
        self.scroller = Scroller("list")
        self._scrolled_for: object = None  # the selection and layout that were last scrolled into view

    def _select(self, number: int) -> None:
        self.draft.select(number)
        self.ui.move_focus("cards")

    def _keys(self, event: Input) -> bool:
        number = self.draft.number
        last = len(self.draft.deck.cards)
        if direction := event.step:
            column = number % _COLUMNS + int(direction.real)
            row = number // _COLUMNS + int(direction.imag)
            wanted = row * _COLUMNS + column
            in_grid = 0 <= column < _COLUMNS and 0 <= row <= last // _COLUMNS
            if not in_grid or min(wanted, last) == number:
                return event.repeat  # a new press moves the focus on, and a held key does not
        elif event.command in (Command.FIRST, Command.LAST):
            wanted = 0 if event.command is Command.FIRST else last
        else:
            return False
        self.ui.keyboard = True
        self.draft.select(wanted)
        return True

    def _draw_card(self, ui: Gui, number: int, rect: FRect) -> None:
        theme = ui.theme
        name = ItemId("tile", number)
        card = editing.card_at(self.draft.deck, number)
        problem = problem_with(number, card)
        select = partial(self._select, number)
        ui.add(Control(name, card_name(number), rect, action=select, focusable=False, tip=problem))
        draw_tile(ui, name, rect, chosen=number == self.draft.number)
        room = rect.inflate(-18, -10)
        label = cut(room, "bottom", 17, 0)
        for face, half in zip(editing.sides(card), columns(room.inflate(0, -6), 2, 3), strict=True):
            thumbnail(ui, face, centre(half), min(half.w / face.width, half.h / face.height, 24))
        if number == editing.START:
            words = _("Start card")
        else:
            words = _("{number}: no hole").format(number=number) if problem else str(number)
        ui.text(words, label.inflate(12, 0), 13, theme.ink)
        if problem:
            badge(ui, complex(rect.right - 11, rect.y + 11), theme.soft, "!", 10)

    def draw(self, ui: Gui, room: FRect) -> None:
        count = len(self.draft.deck.cards) + 1  # with the start card
        all_rows = range(math.ceil(max(count, MIN_CARDS + 1) / _COLUMNS))
        rows_in_view = max(1, int((room.h + _ROW_GAP) // (_MIN_TILE_HEIGHT + _ROW_GAP)))
        height = (room.h + _ROW_GAP - 0.1) / rows_in_view - _ROW_GAP  # less 0.1, so rounding drops no row
        tiles = room.copy()
        if len(all_rows) > rows_in_view:
            tiles.w -= _SCROLL_BUTTONS_WIDTH
        ui.add(Control("cards", card_name(self.draft.number), tiles, keys=self._keys))
        shown = self.scroller.rows(ui, room, all_rows, height)
        state = (self.draft.number, self.draft.deck, rows_in_view)
        if self._scrolled_for != state:
            self._scrolled_for = state
            selected_row = self.draft.number // _COLUMNS
            first_row, last_row = shown[0][0], shown[-1][0]
            if offset := min(0, selected_row - first_row) + max(0, selected_row - last_row):
                self.scroller.rewind()
                self.scroller.scroll(first_row + offset)
                shown = self.scroller.rows(ui, room, all_rows, height)
        for _index, row, rect in shown:
            for number, tile in enumerate(columns(rect, _COLUMNS, 6), row * _COLUMNS):
                if number < count:
                    self._draw_card(ui, number, tile)
                elif number <= MIN_CARDS:  # an empty slot for each card that a game still needs
                    ui.box(tile, None, 10, border=ui.theme.well)
                    ui.text(str(number), tile, 16, ui.theme.soft)
