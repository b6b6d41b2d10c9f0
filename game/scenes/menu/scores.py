"""Statistics by name, and the finished games, each of which opens as a replay."""

from functools import partial

from pygame import FRect

from game.match import record
from game.match.jobs import Job
from game.match.registry import GAMES
from game.scenes.app import App, Screen
from game.scenes.modes.replay import ReplayDirector
from game.scenes.modes.tables import show_table
from game.scenes.presentation import game_name, presentation_for
from game.scenes.screens.page import page
from game.storage.results import Finished, finished_games
from game.storage.statistics import Standing, standings
from game.ui.canvas import LEFT, centre, columns, cut
from game.ui.controls import Control, Gui
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.widgets import Scroller, choice


class Scores(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.game, self.tab = next(iter(GAMES)), "scores"
        self.games: list[Finished] | None = None
        self._standings: dict[str, list[Standing]] = {}
        self._loading = Job(partial(finished_games, app.disk))
        self.scroller = Scroller("list")

    def update(self) -> bool:
        if self.games is not None or not self._loading.done:
            return False
        self.games = self._loading.result()
        self._standings = {game: standings(self.games, game) for game in GAMES}
        self.game = self.games[-1].game if self.games else self.game
        return True

    def handle(self, event: Input) -> bool:
        return self.scroller.handle(event)

    def _show(self, key: str, value: str) -> None:
        setattr(self, key, value)
        self.scroller.rewind()

    def _replay(self, game: Finished) -> None:
        app = self.app
        app.load(
            game.path,
            partial(record.load, game.path),
            lambda match: show_table(ReplayDirector(app, match)),
        )

    def _best(self, score: float | None) -> str:
        return "–" if score is None else presentation_for(self.game).best_words(score)

    def _draw_line(self, ui: Gui, rect: FRect, cells: tuple[str, ...], size: float, colour: str) -> None:
        room = rect.inflate(-24, 0)
        ui.text(cells[0], cut(room, "left", 200), size, colour, LEFT)
        for words, cell in zip(cells[1:], columns(room, len(cells) - 1, 4), strict=True):
            ui.text(words, cell, size, colour)

    def _draw_scores(self, ui: Gui, room: FRect, people: list[Standing]) -> None:
        best = presentation_for(self.game).best_title()
        head = cut(room, "top", 40, 2)
        lines = self.scroller.rows(ui, room, people, 44)
        head.w = lines[0][2].w
        titles = (_("Name"), _("Games"), _("Wins"), _("Wins with help"), _("Streak"), _("Best streak"), best)
        self._draw_line(ui, head, titles, 14, ui.theme.soft)
        for _index, person, rect in lines:
            ui.box(rect, ui.theme.well, 10)
            counts = (len(person.games), person.wins, person.assisted_wins, person.streak, person.best_streak)
            self._draw_line(
                ui, rect, (person.person, *map(str, counts), self._best(person.best_score)), 17, ui.theme.ink
            )

    def _draw_games(self, ui: Gui, room: FRect, games: list[Finished]) -> None:
        theme = ui.theme
        for index, game, rect in self.scroller.rows(ui, room, games, 46):
            ui.add(Control(f"game:{index}", game.ended[:16], rect.copy(), partial(self._replay, game)))
            ui.box(rect, theme.button if ui.hovered(f"game:{index}") else theme.well, 10)
            ui.icon("play", centre(cut(rect, "left", 44, 0)), 20, theme.accent)
            ui.text(game.ended[:16], cut(rect, "left", 150), 14, theme.soft, LEFT)
            winners = cut(rect, "right", 230)
            ui.icon("crown", centre(cut(winners, "left", 24, 6)), 20, theme.ink)
            ui.text(", ".join(game.players[seat].name for seat in game.winners), winners, 16, align=LEFT)
            ui.text(", ".join(player.name for player in game.players), rect, 15, align=LEFT)

    def draw(self, ui: Gui) -> None:
        room = page(ui, self, _("Scores and replays"))
        games, tabs = columns(cut(room, "top", 44, 12), 2, 40)
        choice(
            ui,
            "game",
            games,
            {game: game_name(game) for game in GAMES},
            self.game,
            partial(self._show, "game"),
        )
        choice(
            ui,
            "tab",
            tabs,
            {"scores": _("Scores"), "replays": _("Replays")},
            self.tab,
            partial(self._show, "tab"),
        )
        if self.games is None:
            return
        finished = [game for game in reversed(self.games) if game.game == self.game]
        if self.tab == "scores" and self._standings[self.game]:
            self._draw_scores(ui, room, self._standings[self.game])
        elif self.tab == "replays" and finished:
            self._draw_games(ui, room, finished)
        else:
            ui.icon("crown", centre(room) - 50j, 72, ui.theme.edge)
            ui.text(_("Finish a game, and it will be here."), room.move(0, 20), 19, ui.theme.soft)
