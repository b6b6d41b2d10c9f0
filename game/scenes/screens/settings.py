"""The settings screen. Every change shows at once."""

from functools import partial

from pygame import FRect

from game.core.assets import LANGUAGES
from game.scenes.app import Screen
from game.scenes.screens.page import page
from game.ui.canvas import columns, cut, rows
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.widgets import choice, labelled, slider, switch


class SettingsScreen(Screen):
    def _set_volume(self, tenths: int) -> None:
        self.app.change("volume", tenths * 10)
        self.app.speaker.play("your-turn")

    def draw(self, ui: Gui) -> None:
        app, now = self.app, self.app.settings.now
        room = page(ui, self, _("Settings"), (860, 540))
        language, speed, volume = rows(cut(room, "top", 164, 22), 3, 12)
        languages = {"auto": _("As the system"), **LANGUAGES}
        choice(
            ui,
            "language",
            labelled(ui, language, _("Language")),
            languages,
            now.language,
            partial(app.change, "language"),
        )
        speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "none": _("None")}
        choice(
            ui, "speed", labelled(ui, speed, _("Animations")), speeds, now.speed, partial(app.change, "speed")
        )
        volume = labelled(ui, volume, _("Volume"))
        mute = cut(volume, "right", 210, 20)
        slider(ui, "volume", _("Volume"), volume, round(now.volume / 10), 10, self._set_volume)
        switch(ui, "muted", mute, _("Mute"), now.muted, partial(app.change, "muted"))
        ui.box(FRect(room.x, room.y - 11, room.w, 2), ui.theme.well, 0)
        seeing, playing = (rows(half, 3, 6) for half in columns(room.inflate(0, -20), 2, 20))
        for key, label, rect in (
            ("high_contrast", _("High contrast"), seeing[0]),
            ("large_text", _("Larger text"), seeing[1]),
            ("reduced_motion", _("Reduced motion"), seeing[2]),
            ("confirm", _("Confirm my moves"), playing[0]),
            ("curtain", _("Hide each hand until its owner is there"), playing[1]),
        ):
            switch(ui, key, rect, label, getattr(now, key), partial(app.change, key))
        switch(
            ui,
            "fullscreen",
            playing[2],
            _("Full screen"),
            app.placed.fullscreen,
            lambda _on: app.placed.toggle_fullscreen(),
        )
