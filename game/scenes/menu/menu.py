"""The first screen. It imports little, since it must be up at once."""

import math
from functools import partial

from pygame import FRect

from game.core.rules import Player
from game.match.jobs import Job
from game.match.registry import GAMES
from game.scenes.app import App, Screen
from game.scenes.menu.routes import Routes
from game.scenes.presentation import Room, game_name, presentation_for
from game.ui.art import lettering, signs
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _
from game.ui.rects import around, centre, columns, cut
from game.ui.widgets import Button, keycap, punch

_LOOK_AGAIN_SECONDS = 3.0  # at a save that could not be read

_Game = tuple[str, tuple[Player, ...]]


class Menu(Screen):
    def __init__(self, app: App, routes: Routes) -> None:
        super().__init__(app)
        self._routes = routes
        self._drawn = False
        self._check: Job[_Game | None] | None = None
        self._check_at = 0.0
        self.uncover()

    def _check_save(self) -> _Game | None:
        """Replay the save, which sets a damaged one aside, and load what a game will need."""
        self._routes.preload()
        from game.scenes.people import up_to_date

        match = self.app.saves.resume()
        return (match.game, up_to_date(self.app, match.players)) if match and not match.over else None

    def cover(self) -> None:
        self._check = None

    def uncover(self) -> None:
        game = self.app.saves.current()
        self._resumable: _Game | None = (game.game, game.players) if game else None
        self._check_at = self.app.now

    def update(self) -> bool:
        if self._drawn and self.app.now >= self._check_at:
            self._check_at, self._check = math.inf, Job(self._check_save)
        if self._check and self._check.done:
            self._resumable, self._check = self._check.result(), None
            if self.app.saves.unreadable and not self._resumable:
                self._check_at = self.app.now + _LOOK_AGAIN_SECONDS
            return True
        return False

    def escape(self) -> None:
        self._routes.ask(_("Quit the game?"), "", [(_("Stay"), None), (_("Quit"), self.app.quit)])

    def drawn(self, ui: Gui) -> None:
        self._drawn = True

    def _tile(self, ui: Gui, game: str, rect: FRect) -> None:
        presentation, main = presentation_for(game), game == next(iter(GAMES)) and not self._resumable
        control = Control(
            game, presentation.name(), rect, partial(self._routes.new_game, game), main=main, radius=22
        )
        face, _ink = keycap(ui, control)
        face.inflate_ip(-24, -24)
        stage = cut(face, "top", 158, 4)
        ui.box(stage, ui.theme.tray, 14)
        punch(ui, FRect(face.x + 14, face.bottom + 3, face.w - 28, 0), ui.theme.edge)
        with ui.clipped(stage):
            presentation.draw_tile(ui, centre(stage))
        ui.text(control.label, cut(face, "top", 42, 0), 33, title=True)
        ui.text(presentation.motto(), face.inflate(0, -8).move(0, -4), 16, ui.theme.soft)

    def _draw_continue(self, ui: Gui, rect: FRect, game: str, players: tuple[Player, ...]) -> None:
        face, ink = keycap(
            ui, Control("continue", _("Continue"), rect, self.app.resume, main=True, radius=16), strong=True
        )
        face.inflate_ip(-24, -8)
        ui.icon("play", centre(cut(face, "left", 36)), 30, ink)
        cut(face, "right", 36)
        ui.text(_("Continue"), cut(face, "top", 32, 0), 22, ink)
        ui.text(f"{game_name(game)}  ·  {', '.join(player.name for player in players)}", face, 15, ink)

    def _draw_journey(self, ui: Gui, rect: FRect) -> None:
        control = Control("journey", _("The journey"), rect, self._routes.journey, radius=16)
        face, ink = keycap(ui, control, strong=not self._resumable)
        face.inflate_ip(-24, -8)
        ui.art(centre(cut(face, "left", 80)) - 2j, signs.journey, ui.px(82))
        ui.icon("right", centre(cut(face, "right", 28, 0)), 26, ink)
        ui.text(control.label, cut(face, "top", 32, 0), 26, ink, title=True)
        ui.text(_("Six places, and stars to win"), face, 15, ink)

    def _answer(self, read_aloud: bool) -> None:
        self.app.change("voice_offered", True)
        self.app.change("read_aloud", read_aloud)
        self.app.say(_("I will read to you. Choose a game!"))

    def _offer_voice(self, ui: Gui, rect: FRect) -> None:
        """It stands beside the menu, and holds nobody up."""
        ui.box(rect, ui.theme.paper, 16, border=ui.theme.outline, shadow=6)
        room = rect.inflate(-14, -12)
        ui.art(centre(cut(room, "left", 66, 2)), signs.read_aloud, ui.px(72))
        yes, no = columns(cut(room, "bottom", 34, 2), 2, 6)
        question = _("Shall I read aloud?")
        ui.text(question, room, 15)
        for name, cell, icon, word in (("yes", yes, "tick", _("Yes")), ("no", no, "close", _("No"))):
            answer = partial(self._answer, name == "yes")
            Button(
                ItemId("voice", name), f"{question} {word}", answer, icon=icon, chosen=name == "yes"
            ).draw_icon(ui, cell, tip=False)

    def draw(self, ui: Gui) -> None:
        routes, width, chosen = (
            self._routes,
            min(ui.rect.w - 40, 400 * max(2, len(GAMES))),
            self.app.settings.now,
        )
        room = around(centre(ui.rect), width, 580)
        ui.art(centre(cut(room, "top", 84, 12)), lettering.title, ui.px(min(92, (ui.rect.w - 470) / 6.5)))
        if not (chosen.voice_offered or chosen.read_aloud):
            self._offer_voice(ui, FRect(12, 10, 214, 88))
        banner = cut(room, "top", 66, 14)
        if self._resumable:
            self._draw_continue(ui, cut(banner, "left", banner.w / 2 - 10, 20), *self._resumable)
        self._draw_journey(ui, around(centre(banner), min(banner.w, 420), banner.h))
        rooms = (
            Room("learn", signs.learn, _("Learn"), lambda _app: routes.learn()),
            *(own for game in GAMES for own in presentation_for(game).rooms()),
            Room("history", signs.scores, _("Scores and replays"), lambda _app: routes.scores()),
            Room("open", signs.open_game, _("Open a game"), lambda _app: routes.saved_games()),
        )
        row = cut(room, "bottom", 112, 16)
        for game, tile in zip(GAMES, columns(room, len(GAMES), 20), strict=True):
            self._tile(ui, game, tile)
        for (name, picture, label, go), cell in zip(rooms, columns(row, len(rooms), 12), strict=True):
            offered = name == "learn" and not self.app.settings.now.lessons_offered
            label = _("New here? Learn by playing") if offered else label
            face, ink = keycap(
                ui, Control(name, label, cell, partial(go, self.app), radius=16), strong=offered
            )
            ui.art(centre(cut(face, "top", 68, 0)) + 4j, picture, ui.px(62))
            ui.text(label, face.inflate(-10, -2), 15, ink)
        corner = FRect(ui.rect.right - 164, 12, 152, 46)
        rules, settings, leave = columns(corner, 3, 7)
        Button("rules", _("Rules"), self.app.show_rules, icon="question").draw_icon(ui, rules)
        Button("settings", _("Settings"), routes.settings, icon="gear").draw_icon(ui, settings)
        Button("quit", _("Quit"), self.app.quit, icon="close").draw_icon(ui, leave)
