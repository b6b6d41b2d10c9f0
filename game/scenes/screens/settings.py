"""The settings screen. Every change shows at once."""

from functools import partial

from pygame import FRect

from game.core.assets import LANGUAGES
from game.scenes.app import Screen
from game.scenes.screens import looks
from game.scenes.screens.backup import draw_backup_button
from game.scenes.screens.page import page
from game.scenes.screens.sound import SoundScreen, draw_read_aloud
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.rects import columns, cut, rows
from game.ui.widgets import Button, choice, labelled, switch


class SettingsScreen(Screen):
    def draw(self, ui: Gui) -> None:
        app, now = self.app, self.app.settings.now
        room = page(ui, self, _("Settings"), (940, 660))
        draw_backup_button(ui, app, FRect(room.right - 250, room.top - 54, 250, 44))
        spare = room.h - 470
        tables, card_backs = rows(cut(room, "top", 136 + spare * 0.5, 8), 2, 4)
        looks.draw_tables(ui, app, labelled(ui, tables, _("Table")))
        looks.draw_backs(ui, app, labelled(ui, card_backs, _("Backs of the cards")))
        language, speed, sound = rows(cut(room, "top", 128 + spare * 0.2, 8), 3, 7)
        language, pick = labelled(ui, language, _("Language")), partial(app.change, "language")
        system = {"auto": _("System language")}
        choice(ui, "language", cut(language, "left", 132, 5), system, now.language, pick, 14)
        choice(ui, "language", language, LANGUAGES, now.language, pick, 14)
        speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "none": _("None")}
        speed = labelled(ui, speed, _("Animations"))
        choice(ui, "speed", speed, speeds, now.speed, partial(app.change, "speed"))
        sound = labelled(ui, sound, _("Sound"))
        switch(ui, "muted", cut(sound, "right", 210, 20), _("Mute"), now.muted, partial(app.change, "muted"))
        Button("sound", _("Music, sounds and voices…"), lambda: app.push(SoundScreen(app))).draw(
            ui, sound, 16
        )
        draw_read_aloud(ui, app, cut(room, "top", 56, 4))
        seeing, playing = (rows(half, 3, 2) for half in columns(room, 2, 20))
        for key, label, rect in (
            ("high_contrast", _("High contrast"), seeing[0]),
            ("large_text", _("Larger text"), seeing[1]),
            ("reduced_motion", _("Reduced motion"), seeing[2]),
            ("confirm", _("Confirm my moves"), playing[0]),
            ("curtain", _("Curtains in new games"), playing[1]),
        ):
            switch(ui, key, rect, label, getattr(now, key), partial(app.change, key))
        window, label = app.tracked_window, _("Full screen")
        switch(ui, "fullscreen", playing[2], label, window.fullscreen, lambda _on: window.toggle_fullscreen())
