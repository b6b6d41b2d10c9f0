"""The settings of sound and speech. Each change can be heard at once."""

from functools import partial

from pygame import FRect

from game.scenes.app import App, Screen
from game.scenes.screens.page import page
from game.ui.art import signs
from game.ui.canvas import LEFT
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.rects import centre, cut, rows
from game.ui.speech.voice import Status
from game.ui.widgets import choice, labelled, slider, switch

_LABEL_WIDTH = 250


def _voice_words(app: App) -> str:
    if app.voice.screen_reader:
        return _("Your screen reader speaks for the game.")
    if not app.settings.now.read_aloud:
        return ""
    if app.voice_is_off:
        return _("The voice is silent while Mute is on, or the volume is at 0.")
    return {
        Status.NO_VOICE: _("No voice is installed on this computer."),
        Status.NO_LANGUAGE: _("This computer has no voice for this language."),
        Status.READY: _("Click a sentence at the table to hear it again."),
    }.get(app.voice.status, "")


def _read_aloud(app: App, wanted: bool) -> None:
    app.change("voice_offered", True)
    app.change("read_aloud", wanted)
    app.say(_("I will read to you.") if wanted else "")


def draw_read_aloud(ui: Gui, app: App, row: FRect) -> None:
    """Draw the switch of the voice, with why it is silent if it is."""
    wanted = app.settings.now.read_aloud
    ui.box(row, ui.theme.well, 14)
    switch(ui, "read_aloud", cut(row, "left", 270), _("Read aloud"), wanted, partial(_read_aloud, app))
    has_voice = app.voice.status not in (Status.NO_VOICE, Status.NO_LANGUAGE)
    audible = wanted and has_voice and app.speaks
    ui.art(centre(cut(row, "left", 60)), signs.read_aloud if audible else signs.quiet, ui.px(54))
    ui.text(_voice_words(app), row.inflate(-8, 0), 16, ui.theme.soft, LEFT)


class SoundScreen(Screen):
    @property
    def tune(self) -> str:
        """It plays even during a game, so that its volume can be chosen."""
        return self.app.settings.now.table

    def _change(self, key: str, value: int | str) -> None:
        self.app.change(key, value)
        if key == "volume":
            self.app.speaker.play("your-turn")
        elif key != "music_volume":
            self.app.say(_("I will read to you."))

    def _draw_volume(self, ui: Gui, row: FRect, key: str, label: str, icon: str) -> None:
        ui.icon(icon, centre(cut(row, "left", 54, 10)), 32, ui.theme.accent)
        row = labelled(ui, row, label, _LABEL_WIDTH - 64)
        for side, end in (("left", "quiet"), ("right", "loud")):
            ui.icon(end, centre(cut(row, side, 32, 2)), 26, ui.theme.soft)
        slider(
            ui,
            key,
            row,
            label=label,
            value=round(getattr(self.app.settings.now, key) / 10),
            maximum=10,
            change=lambda tenths: self._change(key, tenths * 10),
        )

    def draw(self, ui: Gui) -> None:
        app, now = self.app, self.app.settings.now
        room = page(ui, self, _("Music, sounds and voices"), (820, 540))
        mute, music, effects, read_aloud, voice, speed, robots = rows(room, 7, 10)
        switch(ui, "muted", mute, _("Mute"), now.muted, partial(app.change, "muted"))
        self._draw_volume(ui, music, "music_volume", _("Music"), "music")
        self._draw_volume(ui, effects, "volume", _("Sound effects"), "star")
        draw_read_aloud(ui, app, read_aloud)
        self._draw_volume(ui, voice, "voice_volume", _("Voice"), "speech")
        speeds = {"slow": _("Slowly"), "normal": _("As usual"), "fast": _("Quickly")}
        speed = labelled(ui, speed.inflate(0, -6), _("The voice reads"), _LABEL_WIDTH)
        choice(ui, "voice_speed", speed, speeds, now.voice_speed, partial(self._change, "voice_speed"))
        label = _("Robots talk during a game")
        switch(ui, "robots_talk", robots, label, now.robots_talk, partial(app.change, "robots_talk"))
