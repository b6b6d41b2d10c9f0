"""The tools: Undo and the helping hand in the bar, and the others in a list behind one button."""

from pygame import FRect

from game.scenes.table.board import AnyBoard
from game.ui.commands import Command
from game.ui.controls import Action, Control, Gui
from game.ui.i18n import _
from game.ui.input import Input, Kind
from game.ui.rects import inside, rows
from game.ui.widgets import Button

_ROW = 48  # the height of a line of the list, with its gap
_LIST_WIDTH = 300


class Toolbox:
    def __init__(self, board: AnyBoard, show_log: Action) -> None:
        self._board = board
        self._context = board.context
        self._show_log = show_log
        self._open = False
        self._backs_shown = False  # in the last frame
        self.extras: list[Button] = []  # the tools of the list that are needed in this frame

    def close(self) -> None:
        self._open = False

    def _toggle(self) -> None:
        self._open = not self._open

    def in_bar(self) -> list[Button]:
        """The tools that keep their places, beginning with the list's button. A lesson has none."""
        context, view = self._context, self._context.view
        if view.lesson or view.spectating:
            return []
        helping_hand = Button(
            "help",
            _("Helping hand: mark the cards that fit"),
            context.commands.toggle_helping_hand,
            icon="hand",
            word=_("Help"),
            enabled=view.can_hold_cards,
            chosen=view.seats[view.near_seat].player.helped,
        )
        if len(view.seats) == 1 and len(view.hand) == 1 and view.at_start:  # a puzzle of one card
            return [helping_hand]
        return [
            Button("more", _("More tools"), self._toggle, icon="more", chosen=self._open),
            Button("undo", _("Undo"), context.undo, icon="undo", enabled=view.can_undo),
            helping_hand,
        ]

    def _listed(self) -> list[Button]:
        view = self._context.view
        can_redo = view.can_redo and not (view.lesson or view.spectating)
        return [
            Button("redo", _("Redo"), self._context.redo, icon="redo", enabled=can_redo, needed=can_redo),
            Button("log", _("Moves so far"), self._show_log, icon="list"),
            *self._board.tools(),
        ]

    def _list_rect(self) -> FRect:
        """Above its button."""
        button = self._context.layout.tools[0]
        height = _ROW * len(self._listed()) + 12
        return FRect(button.x, button.y - height - 6, _LIST_WIDTH, height)

    def prepare(self) -> None:
        """Find the tools that are needed. Close the list if its button has gone, or the hand has turned."""
        self.extras = [tool for tool in self._listed() if tool.needed]
        turned, self._backs_shown = self._backs_shown != self._context.backs_shown, self._context.backs_shown
        self._open = self._open and not turned and any(tool.id == "more" for tool in self.in_bar())

    def handle(self, event: Input) -> bool:
        """Esc, or a press elsewhere, closes the list. True for Esc, which does nothing else then."""
        if not self._open:
            return False
        if event.kind is Kind.DOWN:
            self._open = any(
                inside(rect, event.at) for rect in (self._list_rect(), self._context.layout.tools[0])
            )
        elif event.command in (Command.PRESS, Command.CONFIRM):
            self._open = self._context.app.ui.focus in ("more", *(tool.id for tool in self._listed()))
        elif event.command is Command.BACK:
            self._open = False
        return event.command is Command.BACK

    def draw(self, ui: Gui) -> None:
        ui.draw_cached(self._draw_bar, (self._context.view, self._context.layout, self._open))

    def _draw_bar(self, ui: Gui) -> None:
        layout = self._context.layout
        for tool, rect in zip(self.in_bar(), layout.tools, strict=True):
            if tool.id == "more":
                tool.draw_icon(ui, rect, tip=not self._open)
            else:
                tool.draw_tile(ui, rect)

    def draw_over(self, ui: Gui) -> None:
        """Draw the list if it is open, and otherwise those of its tools that are needed."""
        if not self._open:
            for tool, rect in zip(self.extras, self._context.layout.extras, strict=True):
                tool.draw_tile(ui, rect)
            return
        sheet, tools = self._list_rect(), self._listed()
        ui.box(sheet, ui.theme.paper, 16, border=ui.theme.outline or ui.theme.edge, shadow=10)
        ui.add(Control("tools", _("More tools"), sheet, focusable=False))
        for tool, rect in zip(tools, rows(sheet.inflate(-16, -16), len(tools), 4), strict=True):
            tool.draw_row(ui, rect)
