"""The finished games, as rows that open a replay."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.match import record
from game.scenes.app import App, Screen
from game.scenes.menu.history import History
from game.scenes.modes.replay import show_replay
from game.scenes.presentation import game_name
from game.scenes.screens.page import page
from game.scenes.screens.people.tiles import draw_lines, draw_players, names_of
from game.storage.listing import date_of
from game.storage.results import Finished
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.rects import centre, cut
from game.ui.widgets import Scroller, button_body


class Replays(Screen):
    """A screen with a list of finished games."""

    def __init__(self, app: App, history: History) -> None:
        super().__init__(app)
        self.history = history
        self.scroller = Scroller("list")

    def update(self) -> bool:
        return self.history.update()

    def handle(self, event: Input) -> bool:
        return self.scroller.handle(event)

    def _replay(self, game: Finished) -> None:
        app = self.app
        app.load(game.path, partial(record.load, game.path), partial(show_replay, app))

    def draw_games(self, ui: Gui, room: FRect, games: Sequence[Finished]) -> None:
        """List the games, the latest first."""
        for index, game, rect in self.scroller.rows(ui, room, games[::-1], 58):
            names = names_of(self.app, game.players)
            words = _("{name} wins!") if len(game.winners) == 1 else _("A shared win: {name}!")
            words = words.format(name=", ".join(names[seat] for seat in game.winners))
            when = f"{game_name(game.game)}  ·  {game.ended[:16].replace(date_of()[:10], _('Today'))}"
            label = f"{words} {when}, {', '.join(names)}"
            control = Control(ItemId("replay", index), label, rect, partial(self._replay, game))
            rect, _ink = button_body(ui, control)
            ui.icon("play", centre(cut(rect, "right", 48, 0)), 24, ui.theme.accent)
            cut(rect, "left", 10, 0)
            draw_lines(ui, draw_players(ui, self.app, rect, game.players, game.winners), words, when)


class AllGames(Replays):
    """Every finished game, including those of guests, of robots alone and of removed people."""

    def draw(self, ui: Gui) -> None:
        self.draw_games(ui, page(ui, self, _("All the games"), (900, 660)), self.history.figures.games)
