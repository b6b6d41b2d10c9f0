"""The deck's cards as small pictures, to choose the one to paint."""

from functools import partial

from pygame import FRect

from game.dots.workshop import editing
from game.scenes.dots.workshop.draft import Draft
from game.scenes.dots.workshop.pictures import badge, thumbnail
from game.scenes.dots.workshop.words import FEWEST_CARDS, card_name, fault
from game.ui.canvas import centre, columns, cut
from game.ui.commands import Command
from game.ui.controls import Control, Gui
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.widgets import Scroller

_ACROSS = 2
_TILE = 80  # the least height


class CardList:
    """One stop for Tab, in which the arrows choose a card."""

    def __init__(self, ui: Gui, draft: Draft) -> None:
        self.ui, self.draft = ui, draft
        self.scroller = Scroller("list")
        self._revealed: object = None

    def _select(self, number: int) -> None:
        self.draft.select(number)
        self.ui.move_focus("cards")

    def _keys(self, event: Input) -> bool:
        number, last = self.draft.number, len(self.draft.deck.cards)
        if direction := event.step:
            column, row = number % _ACROSS + int(direction.real), number // _ACROSS + int(direction.imag)
            wanted = row * _ACROSS + column
            if not 0 <= column < _ACROSS or not 0 <= row <= last // _ACROSS or min(wanted, last) == number:
                return event.repeat
        elif event.command in (Command.FIRST, Command.LAST):
            wanted = 0 if event.command is Command.FIRST else last
        else:
            return False
        self.ui.keyboard = True
        self.draft.select(wanted)
        return True

    def _draw_tile(self, ui: Gui, number: int, rect: FRect) -> None:
        theme, name, card = ui.theme, f"tile:{number}", editing.card_at(self.draft.deck, number)
        chosen, trouble = number == self.draft.number, fault(number, card)
        ui.add(
            Control(
                name,
                card_name(number),
                rect,
                partial(self._select, number),
                focusable=False,
                tip=trouble,
            )
        )
        fill = theme.glow if chosen else theme.button if ui.hovered(name) else theme.well
        ui.box(rect, fill, 10, border=theme.accent if chosen else theme.outline, width=2 + chosen)
        room = rect.inflate(-18, -10)
        label = cut(room, "bottom", 17, 0)
        for face, half in zip(editing.sides(card), columns(room.inflate(0, -6), 2, 3), strict=True):
            thumbnail(ui, face, centre(half), min(half.w / face.width, half.h / face.height, 24))
        if number == editing.START:
            words = _("Start card")
        else:
            words = _("{number}: no hole").format(number=number) if trouble else str(number)
        ui.text(words, label.inflate(12, 0), 13, theme.ink)
        if trouble:
            badge(ui, complex(rect.right - 11, rect.y + 11), theme.soft, "!", 10)

    def draw(self, ui: Gui, room: FRect) -> None:
        count, line = len(self.draft.deck.cards) + 1, self.draft.number // _ACROSS
        fitting = max(1, int((room.h + 4) // (_TILE + 4)))
        height, lines = (room.h + 3.9) / fitting - 4, range(-(-max(count, FEWEST_CARDS + 1) // _ACROSS))
        tiles = FRect(room.x, room.y, room.w - 44 * (len(lines) > fitting), room.h)
        ui.add(Control("cards", card_name(self.draft.number), tiles, keys=self._keys))
        shown = self.scroller.rows(ui, room, lines, height)
        if self._revealed != (now := (self.draft.number, self.draft.deck, fitting)):
            self._revealed = now
            if offset := min(0, line - shown[0][0]) + max(0, line - shown[-1][0]):
                self.scroller.rewind()
                self.scroller.scroll(shown[0][0] + offset)
                shown = self.scroller.rows(ui, room, lines, height)
        for _index, row, rect in shown:
            for number, tile in enumerate(columns(rect, _ACROSS, 6), row * _ACROSS):
                if number < count:
                    self._draw_tile(ui, number, tile)
                elif number <= FEWEST_CARDS:  # the places still to fill before a game
                    ui.box(tile, None, 10, border=ui.theme.well)
                    ui.text(str(number), tile, 16, ui.theme.soft)
