"""The pause menu, and the log of moves."""

from typing import Any

from game.core.rules import M, S
from game.scenes.app import Screen
from game.scenes.screens.page import page
from game.scenes.screens.saved_games import SavedGames, save_game
from game.scenes.screens.settings import SettingsScreen
from game.scenes.table.board import Board, C
from game.scenes.table.director import Director
from game.scenes.table.narration import step_words
from game.ui.canvas import LEFT, RIGHT, around, centre, cut, rows
from game.ui.controls import Action, Gui
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.widgets import Scroller, button, panel


class Pause(Screen):
    overlay = True

    def __init__(self, director: Director[Any, Any]) -> None:
        super().__init__(director.app)
        self.director = director

    def _leave_table(self) -> None:
        self.app.pop()
        self.app.pop()

    def draw(self, ui: Gui) -> None:
        app, match = self.app, self.director.match
        entries: list[tuple[str, str, str, Action]] = [("resume", "play", _("Resume"), app.pop)]
        if self.director.savable:
            entries += [
                ("save", "save", _("Save as…"), lambda: save_game(app, match)),
                ("open", "folder", _("Open a game"), lambda: app.push(SavedGames(app))),
            ]
        entries += [
            ("rules", "question", _("Rules"), app.show_rules),
            ("settings", "gear", _("Settings"), lambda: app.push(SettingsScreen(app))),
            ("leave", "home", _("Leave the table"), self._leave_table),
            ("quit", "close", _("Quit"), app.quit),
        ]
        room = panel(ui, around(centre(ui.rect), 380, 120 + 56 * len(entries)))
        ui.text(_("Pause"), cut(room, "top", 46), 30, title=True)
        if len(match.players) > 1 and (match.choices or match.seed):
            ui.text(
                _("Deal number {number}").format(number=match.seed),
                cut(room, "bottom", 24),
                14,
                ui.theme.soft,
            )
        for (name, icon, label, action), rect in zip(entries, rows(room, len(entries)), strict=True):
            button(ui, name, rect, label, action, icon=icon, main=name == "resume", size=18)


class MoveLog(Screen):
    overlay = True

    def __init__(self, board: Board[S, M, C]) -> None:
        super().__init__(board.stage.app)
        match = board.stage.match
        self.lines = list(filter(None, (step_words(board, step) for step in match.steps[: match.cursor + 1])))
        self.scroller = Scroller("lines", from_end=True)

    def handle(self, event: Input) -> bool:
        return self.scroller.handle(event)

    def draw(self, ui: Gui) -> None:
        room = page(ui, self, _("Moves so far"), (780, 620))
        for index, line, rect in self.scroller.rows(ui, room, self.lines, 40):
            if index % 2 == 0:
                ui.box(rect, ui.theme.well, 8)
            ui.text(str(index + 1), cut(rect, "left", 44, 12), 14, ui.theme.soft, RIGHT)
            ui.text(line, rect, 16, align=LEFT)
