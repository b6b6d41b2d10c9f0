"""The first screen. It imports little, since it must be up at once."""

import math
from functools import partial
from pathlib import Path

from pygame import FRect

from game.core.rules import Player
from game.match.jobs import Job
from game.match.registry import GAMES
from game.scenes.app import App, Screen
from game.scenes.menu.navigator import Navigator
from game.scenes.people import up_to_date
from game.scenes.presentation import MenuEntry, game_name, presentation_for
from game.scenes.screens.people.current import draw_current
from game.ui.art import lettering, signs
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _
from game.ui.phrases import listed
from game.ui.rects import around, centre, columns, cut
from game.ui.widgets import Button, button_body, draw_hole_row

_RETRY_SECONDS = 3.0  # between attempts at a save that could not be read

_Game = tuple[str, tuple[Player, ...]]


class Menu(Screen):
    def __init__(self, app: App, navigator: Navigator) -> None:
        super().__init__(app)
        self._navigator = navigator
        self._drawn = False
        self._check: Job[_Game | None] | None = None
        self._check_at = 0.0
        self.uncover()

    def _check_save(self) -> _Game | None:
        """Replay the save, which sets a damaged one aside, and load what a game will need."""
        self._navigator.preload()
        match = self.app.saves.resume()
        return (match.game, up_to_date(self.app, match.players)) if match and not match.over else None

    def cover(self) -> None:
        self._check = None

    def uncover(self) -> None:
        game = self.app.saves.current()
        self._resumable: _Game | None = (game.game, up_to_date(self.app, game.players)) if game else None
        self._check_at = self.app.now

    def update(self) -> bool:
        if self._drawn and self.app.now >= self._check_at:
            self._check_at = math.inf
            self._check = Job(self._check_save)
        if self._check and self._check.done:
            self._resumable = self._check.result()
            self._check = None
            if self.app.saves.unreadable and not self._resumable:
                self._check_at = self.app.now + _RETRY_SECONDS
            return True
        return False

    def escape(self) -> None:
        self._navigator.ask(_("Quit the game?"), "", [(_("Stay"), None), (_("Quit"), self.app.quit)])

    def take_file(self, path: Path) -> bool:
        return self._navigator.take_backup(path)

    def drawn(self, ui: Gui) -> None:
        self._drawn = True

    def _tile(self, ui: Gui, game: str, rect: FRect) -> None:
        presentation = presentation_for(game)
        main = game == next(iter(GAMES)) and not self._resumable
        new_game = partial(self._navigator.new_game, game)
        control = Control(game, presentation.name(), rect, new_game, main=main, radius=22)
        area, _ink = button_body(ui, control)
        area.inflate_ip(-24, -24)
        picture_area = cut(area, "top", 158, 4)
        ui.box(picture_area, ui.theme.tray, 14)
        draw_hole_row(ui, FRect(area.x + 14, area.bottom + 3, area.w - 28, 0), ui.theme.edge)
        with ui.clipped(picture_area):
            presentation.draw_tile(ui, centre(picture_area))
        ui.text(control.label, cut(area, "top", 42, 0), 33, title=True)
        ui.text(presentation.motto(), area.inflate(0, -8).move(0, -4), 16, ui.theme.soft)

    def _draw_continue(self, ui: Gui, rect: FRect, game: str, players: tuple[Player, ...]) -> None:
        control = Control("continue", _("Continue"), rect, self.app.resume, main=True, radius=16)
        area, ink = button_body(ui, control, strong=True)
        area.inflate_ip(-24, -8)
        ui.icon("play", centre(cut(area, "left", 36)), 30, ink)
        cut(area, "right", 36)
        ui.text(_("Continue"), cut(area, "top", 32, 0), 22, ink)
        ui.text(f"{game_name(game)}  ·  {listed(player.name for player in players)}", area, 15, ink)

    def _draw_journey(self, ui: Gui, rect: FRect) -> None:
        control = Control("journey", _("The journey"), rect, self._navigator.journey, radius=16)
        area, ink = button_body(ui, control, strong=not self._resumable)
        area.inflate_ip(-24, -8)
        ui.art(centre(cut(area, "left", 80)) - 2j, signs.journey, ui.px(82))
        ui.icon("right", centre(cut(area, "right", 28, 0)), 26, ink)
        ui.text(control.label, cut(area, "top", 32, 0), 26, ink, title=True)
        ui.text(_("Six places, and stars to win"), area, 15, ink)

    def _answer(self, read_aloud: bool) -> None:
        self.app.change("voice_offered", True)
        self.app.change("read_aloud", read_aloud)
        self.app.say(_("I will read to you. Choose a game!"))

    def _offer_voice(self, ui: Gui, rect: FRect) -> None:
        """Draw the offer to read aloud. It is no dialog, so the menu can be used without an answer."""
        ui.box(rect, ui.theme.paper, 16, border=ui.theme.outline, shadow=6)
        room = rect.inflate(-14, -12)
        ui.art(centre(cut(room, "left", 66, 2)), signs.read_aloud, ui.px(72))
        yes, no = columns(cut(room, "bottom", 34, 2), 2, 6)
        question = _("Shall I read aloud?")
        ui.text(question, room, 15)
        for name, cell, icon, word in (("yes", yes, "tick", _("Yes")), ("no", no, "close", _("No"))):
            answer = partial(self._answer, name == "yes")
            button = Button(
                ItemId("voice", name), f"{question} {word}", answer, icon=icon, chosen=name == "yes"
            )
            button.draw_icon(ui, cell, tip=False)

    def draw(self, ui: Gui) -> None:
        navigator, settings = self._navigator, self.app.settings.now
        width = min(ui.rect.w - 40, 400 * max(2, len(GAMES)))
        room = around(centre(ui.rect), width, 580)
        ui.art(centre(cut(room, "top", 84, 12)), lettering.title, ui.px(min(92, (ui.rect.w - 470) / 6.5)))
        if not (settings.voice_offered or settings.read_aloud or self.app.voice_is_off):
            self._offer_voice(ui, FRect(12, 10, 214, 88))
        banner = cut(room, "top", 66, 14)
        if self._resumable:
            self._draw_continue(ui, cut(banner, "left", banner.w / 2 - 10, 20), *self._resumable)
        self._draw_journey(ui, around(centre(banner), min(banner.w, 420), banner.h))
        menu_entries = (
            MenuEntry("learn", signs.learn, _("Learn"), lambda _app: navigator.learn()),
            MenuEntry("puzzles", signs.puzzles, _("Puzzles"), lambda _app: navigator.puzzles()),
            *(own for game in GAMES for own in presentation_for(game).menu_entries()),
            MenuEntry("history", signs.scores, _("Albums and scores"), lambda _app: navigator.scores()),
            MenuEntry("open", signs.open_game, _("Open a game"), lambda _app: navigator.saved_games()),
        )
        row = cut(room, "bottom", 112, 16)
        for game, tile in zip(GAMES, columns(room, len(GAMES), 20), strict=True):
            self._tile(ui, game, tile)
        for (name, picture, label, open_screen), cell in zip(
            menu_entries, columns(row, len(menu_entries), 12), strict=True
        ):
            offered = name == "learn" and not self.app.settings.now.lessons_offered
            label = _("New here? Learn by playing") if offered else label
            control = Control(name, label, cell, partial(open_screen, self.app), radius=16)
            area, ink = button_body(ui, control, strong=offered)
            ui.art(centre(cut(area, "top", 68, 0)) + 4j, picture, ui.px(62))
            ui.text(label, area.inflate(-10, -2), 15, ink)
        corner = FRect(ui.rect.right - 216, 8, 204, 96)
        draw_current(ui, self.app, cut(corner, "bottom", 46, 6))
        rules, gear, leave = columns(corner, 3, 7)
        Button("rules", _("Rules"), self.app.show_rules, icon="question").draw_icon(ui, rules)
        Button("settings", _("Settings"), navigator.settings, icon="gear").draw_icon(ui, gear)
        Button("quit", _("Quit"), self.app.quit, icon="close").draw_icon(ui, leave)
