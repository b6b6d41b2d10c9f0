"""The settings screen. Every change shows at once."""

from functools import partial

from pygame import FRect

from game.core.assets import LANGUAGES
from game.scenes.app import Screen
from game.scenes.screens import looks
from game.scenes.screens.backup import draw_backup_button
from game.scenes.screens.page import page
from game.ui.art import signs
from game.ui.canvas import LEFT
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.rects import centre, columns, cut, rows
from game.ui.speech.voice import Status
from game.ui.widgets import choice, labelled, slider, switch


class SettingsScreen(Screen):
    def _set_volume(self, tenths: int) -> None:
        self.app.change("volume", tenths * 10)
        self.app.speaker.play("your-turn")

    def _voice_words(self) -> str:
        voice = self.app.voice
        if voice.screen_reader:
            return _("Your screen reader speaks for the game.")
        if not self.app.settings.now.read_aloud:
            return ""
        if self.app.silent:
            return _("The voice is silent while Mute is on, or the volume is at 0.")
        return {
            Status.NO_VOICE: _("No voice is installed on this computer."),
            Status.NO_LANGUAGE: _("This computer has no voice for this language."),
            Status.READY: _("Click a sentence at the table to hear it again."),
        }.get(voice.status, "")

    def _read_aloud(self, wanted: bool) -> None:
        self.app.change("voice_offered", True)
        self.app.change("read_aloud", wanted)
        self.app.say(_("I will read to you.") if wanted else "")

    def _draw_voice(self, ui: Gui, row: FRect) -> None:
        wanted, words = self.app.settings.now.read_aloud, self._voice_words()
        ui.box(row, ui.theme.well, 14)
        switch(ui, "read_aloud", cut(row, "left", 270), _("Read aloud"), wanted, self._read_aloud)
        has_voice = self.app.voice.status not in (Status.NO_VOICE, Status.NO_LANGUAGE)
        audible = wanted and has_voice and self.app.speaks
        ui.art(centre(cut(row, "left", 60)), signs.read_aloud if audible else signs.quiet, ui.px(54))
        ui.text(words, row.inflate(-8, 0), 16, ui.theme.soft, LEFT)

    def draw(self, ui: Gui) -> None:
        app, now = self.app, self.app.settings.now
        room = page(ui, self, _("Settings"), (900, 660))
        draw_backup_button(ui, app, FRect(room.right - 250, room.top - 54, 250, 44))
        spare = room.h - 470
        tables, card_backs = rows(cut(room, "top", 136 + spare * 0.5, 8), 2, 4)
        looks.draw_tables(ui, app, labelled(ui, tables, _("Table")))
        looks.draw_backs(ui, app, labelled(ui, card_backs, _("Backs of the cards")))
        language, speed, volume = rows(cut(room, "top", 128 + spare * 0.2, 8), 3, 7)
        languages = {"auto": _("System language"), **LANGUAGES}
        language = labelled(ui, language, _("Language"))
        choice(ui, "language", language, languages, now.language, partial(app.change, "language"))
        speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "none": _("None")}
        speed = labelled(ui, speed, _("Animations"))
        choice(ui, "speed", speed, speeds, now.speed, partial(app.change, "speed"))
        volume = labelled(ui, volume, _("Volume"))
        mute = cut(volume, "right", 210, 20)
        tenths = round(now.volume / 10)
        slider(ui, "volume", volume, label=_("Volume"), value=tenths, maximum=10, change=self._set_volume)
        switch(ui, "muted", mute, _("Mute"), now.muted, partial(app.change, "muted"))
        self._draw_voice(ui, cut(room, "top", 56, 4))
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
