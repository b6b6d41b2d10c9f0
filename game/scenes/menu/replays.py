"""The finished games, as rows that open a replay."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.match import record
from game.scenes.app import App, Screen
from game.scenes.menu.history import History
from game.scenes.modes.replay import show_replay
from game.scenes.people import avatars_of
from game.scenes.presentation import game_name, presentation_for
from game.scenes.screens.page import page
from game.scenes.screens.people.places import draw_place
from game.scenes.screens.people.tiles import names_of
from game.scenes.words import who_wins
from game.storage.results import Finished
from game.ui.avatars import draw_avatar
from game.ui.canvas import LEFT
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.phrases import date_and_time
from game.ui.rects import centre, cut
from game.ui.widgets import Scroller, button_body

_AVATAR = 42
_WIDTH_WITH_NAME = 120  # of a player's cell


class _Placed(NamedTuple):
    place: int
    name: str
    avatar: str
    total: str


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

    def _draw_players(self, ui: Gui, room: FRect, game: Finished, ranking: list[_Placed]) -> None:
        """Draw everybody side by side. Names are left out where they would not fit."""
        width = min(230, room.w / len(ranking))
        for one in ranking:
            cell = cut(room, "left", width, 0)
            head = centre(cut(cell, "left", _AVATAR + 2, 2)) + 2
            draw_avatar(ui, one.avatar, head, _AVATAR)
            if len(game.players) > 1:
                draw_place(ui, one.place, head, _AVATAR)
            if width >= _WIDTH_WITH_NAME:
                ui.text(one.name, cut(cell, "top", cell.h / 2, 0), 15, align=LEFT)
            ui.text(one.total, cell, 14, ui.theme.soft, LEFT)

    def _ranking(self, game: Finished) -> list[_Placed]:
        words = presentation_for(game.game).total_words
        totals = list(map(words, game.totals)) or [""] * len(game.players)
        names, avatars = names_of(self.app, game.players), avatars_of(self.app, game.players)
        return sorted(map(_Placed, game.places, names, avatars, totals), key=lambda one: one.place)

    def draw_games(self, ui: Gui, room: FRect, games: Sequence[Finished]) -> None:
        """List the games, the latest first, each with everybody's place and score."""
        for index, game, rect in self.scroller.rows(ui, room, games[::-1], 84):
            names, ranking = names_of(self.app, game.players), self._ranking(game)
            words = who_wins([names[seat] for seat in game.winners])
            kind = presentation_for(game.game).variant_title(dict(game.variant)) if game.variant else ""
            date = date_and_time(game.ended)
            when = "  ·  ".join(filter(None, (game_name(game.game), kind, date)))
            label = f"{words} {when}, " + ", ".join(f"{one.place}. {one.name} {one.total}" for one in ranking)
            control = Control(ItemId("replay", index), label, rect, partial(self._replay, game))
            rect, _ink = button_body(ui, control)
            ui.icon("play", centre(cut(rect, "right", 40, 0)), 24, ui.theme.accent)
            cut(rect, "left", 12, 0)
            rect.inflate_ip(0, -10)
            ui.text(when, cut(rect, "top", 24, 4), 15, ui.theme.soft, LEFT)
            self._draw_players(ui, rect, game, ranking)


class AllGames(Replays):
    """Every finished game, including those of guests, of robots alone and of removed people."""

    def draw(self, ui: Gui) -> None:
        self.draw_games(ui, page(ui, self, _("All the games"), (900, 660)), self.history.figures.games)
