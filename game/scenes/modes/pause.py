"""The pause menu, and the log of moves."""

from typing import Any

from game.core.rules import M, S
from game.scenes.app import Screen
from game.scenes.screens.page import page
from game.scenes.screens.saved_games import SavedGames, save_game
from game.scenes.screens.settings import SettingsScreen
from game.scenes.screens.setup import SetupScreen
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

    def _new_game(self) -> None:
        self.app.to_menu()
        self.app.push(SetupScreen(self.app, self.director.match.game))

    def draw(self, ui: Gui) -> None:
        app, match = self.app, self.director.match
        entries: list[tuple[str, str, str, Action]] = [("resume", "play", _("Resume"), app.pop)]
        if self.director.savable:
            entries += [
                *[("new", "plus", _("New game"), self._new_game)] * (len(match.players) > 1),
                ("save", "save", _("Save as…"), lambda: save_game(app, match)),
                ("open", "folder", _("Open a game"), lambda: app.push(SavedGames(app))),
            ]
        entries += [
            ("rules", "question", _("Rules"), app.show_rules),
            ("settings", "gear", _("Settings"), lambda: app.push(SettingsScreen(app))),
            (
                "leave",
                "home",
                _("Leave the table") if len(app.scenes) > 3 else _("Main menu"),
                self._leave_table,
            ),
            ("quit", "close", _("Close the program"), app.quit),
        ]
        room = panel(ui, around(centre(ui.rect), 380, 120 + 56 * len(entries)))
        ui.heading = _("Pause")
        ui.text(ui.heading, cut(room, "top", 46), 30, title=True)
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
        steps = [
            (step, words) for step in match.steps[: match.cursor + 1] if (words := step_words(board, step))
        ]
        self.lines = [words for _step, words in steps]
        self.pictures = [board.event_picture(match.seen(step, None)[0]) for step, _words in steps]
        self.scroller = Scroller("lines", from_end=True)

    def handle(self, event: Input) -> bool:
        return self.scroller.handle(event)

    def draw(self, ui: Gui) -> None:
        room = page(ui, self, _("Moves so far"), (780, 620))
        for index, line, rect in self.scroller.rows(ui, room, self.lines, 64):
            if index % 2 == 0:
                ui.box(rect, ui.theme.well, 8)
            ui.text(str(index + 1), cut(rect, "left", 44, 12), 14, ui.theme.soft, RIGHT)
            place = centre(cut(rect, "left", 60, 10))
            if (look := self.pictures[index]) and (picture := ui.soon(look.paint, ui.px(58), 0.0)):
                ui.put(picture, place)
            ui.text(line, rect, 17, align=LEFT)
