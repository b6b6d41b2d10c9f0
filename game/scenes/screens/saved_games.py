"""The list of games that can be continued, and saving a game under a name."""

import time
from functools import partial
from pathlib import Path

from game.match import record
from game.match.jobs import Job
from game.match.match import AnyMatch
from game.scenes.app import App, Screen
from game.scenes.presentation import game_name
from game.scenes.screens.file_picker import FileKind, FileScreen
from game.scenes.screens.page import page
from game.scenes.screens.people.tiles import draw_lines, draw_players, names_of
from game.storage.listing import GameSummary, games_in
from game.storage.unfinished import leads_to
from game.ui.canvas import LEFT
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.phrases import date_and_time, listed
from game.ui.rects import centre, cut
from game.ui.widgets import Button, Scroller, button_body


def _saves(app: App) -> FileKind:
    return FileKind("games", (".json",), app.disk.folders.saves)


class SavedGames(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.games: list[GameSummary] | None = None
        self.scroller = Scroller("games")
        self._current = app.saves.current()
        self._loading = Job(self._find)

    def _find(self) -> list[GameSummary]:
        """Return the running game, the other unfinished ones and the named saves, each latest first."""
        disk, current = self.app.disk, self._current
        disk.queue.flush()
        unfinished = self.app.saves.unfinished.games()
        others = [game for game in unfinished if not (current and leads_to(game.raw, current.raw))]
        named = games_in(disk, disk.folders.saves)
        running = [current] if current else []
        return [*running, *reversed(others), *reversed(named)]

    def update(self) -> bool:
        if self.games is not None or not self._loading.done:
            return False
        self.games = self._loading.result()
        return True

    def handle(self, event: Input) -> bool:
        return self.scroller.handle(event)

    def _open(self, game: GameSummary) -> None:
        if game is self._current:
            self.app.resume()
        else:
            self.app.open_record(game.path)

    def _browse(self) -> None:
        self.app.push(FileScreen(self.app, _("Open a game"), _saves(self.app), self.app.open_record))

    def draw(self, ui: Gui) -> None:
        theme = ui.theme
        room = page(ui, self, _("Open a game"), (900, 620))
        browse = cut(cut(room, "bottom", 48, 10), "right", 280)
        if self.games == []:
            ui.text(_("There is nothing here yet."), room, 18, theme.soft)
        for index, game, rect in self.scroller.rows(ui, room, self.games or (), 60):
            own = game.path.parent == self.app.disk.folders.saves
            names = listed(names_of(self.app, game.players))
            date = date_and_time(game.date)
            label = f"{game_name(game.game)}, {names}, {date}"
            rect, ink = button_body(
                ui, Control(ItemId("game", index), label, rect, partial(self._open, game))
            )
            ui.icon("save" if own else "play", centre(cut(rect, "right", 52, 0)), 24, theme.accent)
            ui.text(
                game_name(game.game), cut(rect, "left", 140, 0).inflate(-24, 0), 20, ink, LEFT, title=True
            )
            rest = draw_players(ui, self.app, rect, game.players)
            draw_lines(ui, rest, names, f"{date}  ·  {game.path.stem}" if own else date)
        Button("browse", _("Another file…"), self._browse, icon="folder").draw(ui, browse)


def save_game(app: App, match: AnyMatch) -> None:
    def saved(path: Path) -> None:
        app.tell(_("The game is saved"), str(path))

    name = f"{game_name(match.game)} {time.strftime('%Y-%m-%d %H-%M')}"
    data = record.to_bytes(match)
    app.push(FileScreen(app, _("Save as…"), _saves(app), saved, name=name, content=lambda: data))
