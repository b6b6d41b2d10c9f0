"""The pause menu, and the log of moves."""

from collections.abc import Sequence
from functools import partial

from game.core.rules import Event
from game.match.match import AnyMatch
from game.scenes.app import App, Screen
from game.scenes.screens.page import page
from game.scenes.screens.saved_games import SavedGames, save_game
from game.scenes.screens.settings import SettingsScreen
from game.scenes.screens.setup import SetupScreen
from game.scenes.table.board import AnyBoard
from game.scenes.table.narration import narrate
from game.ui.canvas import LEFT, RIGHT
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.rects import around, centre, cut, rows
from game.ui.sprites import Place, draw_card
from game.ui.widgets import Button, Scroller, panel, switch

_ROW_HEIGHT = 56


class Pause(Screen):
    overlay = True

    def __init__(self, app: App, match: AnyMatch, *, savable: bool) -> None:
        super().__init__(app)
        self._match = match
        self._savable = savable

    def _leave_table(self) -> None:
        self.app.pop()
        self.app.pop()

    def _new_game(self) -> None:
        self.app.to_menu()
        self.app.push(SetupScreen(self.app, self._match.game))

    def _set_curtain(self, curtain: bool) -> None:
        self._match.set_curtain(curtain)
        self.app.saves.save(self._match)

    def _switch_curtain(self, wanted: bool) -> None:
        """Hands are opened only after a question, whose main answer leaves them hidden."""
        if wanted:
            self._set_curtain(True)
            return
        answers = [(_("Open hands"), partial(self._set_curtain, False)), (_("Keep the curtains"), None)]
        words = _("Everybody will see the cards of whoever is playing.")
        self.app.navigation.ask(_("Play on without curtains?"), words, answers)

    def _buttons(self) -> list[Button]:
        app = self.app
        buttons = [Button("resume", _("Resume"), app.pop, icon="play", main=True)]
        if self._savable:
            if len(self._match.players) > 1:
                buttons.append(Button("new", _("New game"), self._new_game, icon="plus"))
            buttons.append(Button("save", _("Save as…"), lambda: save_game(app, self._match), icon="save"))
            buttons.append(Button("open", _("Open a game"), lambda: app.push(SavedGames(app)), icon="folder"))
        opened_from_the_menu = len(app.scenes) <= 3  # the menu, the table and this
        leave = _("Main menu") if opened_from_the_menu else _("Leave the table")
        return [
            *buttons,
            Button("rules", _("Rules"), app.show_rules, icon="question"),
            Button("settings", _("Settings"), lambda: app.push(SettingsScreen(app)), icon="gear"),
            Button("leave", leave, self._leave_table, icon="home"),
            Button("quit", _("Close the program"), app.quit, icon="close"),
        ]

    def draw(self, ui: Gui) -> None:
        match, buttons = self._match, self._buttons()
        offers_curtains = self._savable and len(match.humans) > 1 and not match.over
        room = panel(ui, around(centre(ui.rect), 380, 120 + _ROW_HEIGHT * (len(buttons) + offers_curtains)))
        ui.heading = _("Pause")
        ui.text(ui.heading, cut(room, "top", 46), 30, title=True)
        if len(match.players) > 1 and (match.choices or match.seed):
            number = _("Game no. {number}").format(number=match.seed)
            ui.text(number, cut(room, "bottom", 24), 14, ui.theme.soft)
        if offers_curtains:
            row, label = cut(room, "bottom", _ROW_HEIGHT - 8, 8), _("Hide each hand until its owner is there")
            switch(ui, "curtains", row, label, match.curtained, self._switch_curtain)
        for button, rect in zip(buttons, rows(room, len(buttons)), strict=True):
            button.draw(ui, rect, size=18)


class MoveLog(Screen):
    overlay = True

    def __init__(self, board: AnyBoard, moves: Sequence[Sequence[Event]]) -> None:
        """`moves` has the events of each move, as everybody saw them."""
        super().__init__(board.context.app)
        self.lines = [narrate(board, events) for events in moves]
        self.pictures = [board.event_picture(events[0]) for events in moves]
        self.scroller = Scroller("lines", from_end=True)

    def handle(self, event: Input) -> bool:
        return self.scroller.handle(event)

    def draw(self, ui: Gui) -> None:
        room = page(ui, self, _("Moves so far"), (780, 620))
        for index, line, rect in self.scroller.rows(ui, room, self.lines, 64):
            if index % 2 == 0:
                ui.box(rect, ui.theme.well, 8)
            ui.text(str(index + 1), cut(rect, "left", 44, 12), 14, ui.theme.soft, RIGHT)
            place = Place(centre(cut(rect, "left", 60, 10)), 58)
            if look := self.pictures[index]:
                draw_card(ui, look, place)
            ui.text(line, rect, 17, align=LEFT)
