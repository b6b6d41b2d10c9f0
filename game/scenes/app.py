"""The running game: the window, with the player's settings, saves and sound."""

import contextlib
import math
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Protocol, TypeVar, cast

import pygame

from game.core.assets import LANGUAGES
from game.core.errors import N_, Malformed
from game.core.rules import Setup
from game.match import record
from game.match.jobs import Job, Task
from game.match.match import AnyMatch, Match
from game.match.registry import rules_for
from game.storage.disk import Disk
from game.storage.people.profiles import Profiles
from game.storage.saves import Saves
from game.storage.settings import SPEEDS, VOICE_SPEEDS, Settings
from game.ui import i18n
from game.ui.commands import Command
from game.ui.controls import Action, Control
from game.ui.i18n import _, explain
from game.ui.input import Input
from game.ui.painting.cache import PICTURES
from game.ui.sound.speaker import Speaker
from game.ui.speech.manner import Manner
from game.ui.speech.voice import Status, Voice
from game.ui.system.window_state import WindowState
from game.ui.theme import CONTRAST, on_table
from game.ui.window import Scene, Window

T = TypeVar("T")

_RETRY_SECONDS = 5.0  # between attempts at the writes that have failed
_READER_CHECK_SECONDS = 3.0  # the least time between two checks for a screen reader
_MIN_PACE = 0.3
_WINDOW_SETTINGS = ("window", "window_position", "screens", "maximised", "fullscreen")  # as in WindowState
_FOCUS_COMMANDS = (Command.STEP, Command.NEXT_CONTROL, Command.PREVIOUS_CONTROL)


Answers = Sequence[tuple[str, Action | None]]  # each a label, and what it does. The last is the main one


class Navigation(Protocol):
    """The screens that any other may open."""

    def ask(self, title: str, words: str, answers: Answers = ()) -> None: ...
    def wait(self, task: Task[T], then: Callable[[Task[T]], object]) -> None: ...
    def play(self, match: AnyMatch) -> None: ...
    def rules(self, game: str, setup: Setup | None = None) -> None: ...
    def who_is_playing(self) -> None: ...


class App(Window):
    navigation: Navigation  # set by `open_app`, since the screens import this module

    def __init__(self, clock: Callable[[], float]) -> None:
        self.disk = Disk()
        self.settings = Settings(self.disk)
        self.saves = Saves(self.disk)
        self.profiles = Profiles(self.disk)
        window_state = WindowState(*(getattr(self.settings.now, key) for key in _WINDOW_SETTINGS))
        super().__init__("Dots & Elevens", window_state, clock)
        self._retry_at = 0.0
        self._shared: dict[object, object] = {}
        self._shared_lock = threading.Lock()
        self.speaker = Speaker()
        self.voice = Voice(_redraw)
        self._reader_check_at = math.inf
        self._said_screen = ""
        self._said_focus: tuple[str, str] | None = None  # the control's id, and its words
        self._focus_moved_by_key = False
        self.ui.on_click = lambda: self.speaker.play("click")
        self._apply_settings()

    def finish_opening(self) -> None:
        """Do the part of the launch that can wait until the first frame is on the screen."""
        self.speaker.open()
        self._reader_check_at = self.now
        self._prepare_voice()
        self.disk.queue.submit(self, self.disk.remove_temporary_files, locked=False)

    def shared(self, file: Callable[[Disk], T]) -> T:
        """Return the one instance of a stored file. It outlives its screens, as writes may be queued."""
        with self._shared_lock:
            if file not in self._shared:
                self._shared[file] = file(self.disk)
        return cast(T, self._shared[file])

    def _apply_settings(self) -> None:
        chosen = self.settings.now
        i18n.set_language(chosen.language)
        self._choose_theme()
        self.large_text = chosen.large_text
        self.ui.speed = 0.0 if chosen.reduced_motion else SPEEDS[chosen.speed]
        unit = 0 if chosen.muted else 1 / 100
        self.speaker.set_volumes(effects=chosen.volume * unit, tunes=chosen.music_volume * unit)
        self.voice.manner = Manner(chosen.voice_volume / 100, VOICE_SPEEDS[chosen.voice_speed])
        self.voice.set_reader_only(not self._reads_aloud)

    def _screens_from_top(self) -> list["Screen"]:
        return [scene for scene in reversed(self.scenes) if isinstance(scene, Screen)]

    def _choose_theme(self) -> None:
        chosen = self.settings.now
        place = next((one.landscape for one in self._screens_from_top() if one.landscape), chosen.table)
        theme = on_table(place)._replace(back=chosen.card_back or chosen.table)
        self.theme = CONTRAST if chosen.high_contrast else theme

    @property
    def tune(self) -> str:
        """The tune that belongs to what is on the screen, or "" for silence."""
        asked = (screen.tune for screen in self._screens_from_top() if screen.tune is not None)
        return "" if self.minimised else next(asked, self.settings.now.table)

    def change(self, key: str, value: Any) -> None:
        """Store a setting and apply it."""
        self.settings.change(key, value)
        self._apply_settings()
        if key in ("language", "read_aloud"):
            self.voice.hush()
            self._prepare_voice(again=True)
        elif key in ("muted", "voice_volume"):
            self._prepare_voice()

    @property
    def voice_is_off(self) -> bool:
        """Whether the player has silenced every voice but a screen reader's."""
        return self.settings.now.muted or not self.settings.now.voice_volume

    @property
    def _reads_aloud(self) -> bool:
        return self.settings.now.read_aloud and not self.voice_is_off

    @property
    def speaks(self) -> bool:
        return self._reads_aloud or self.voice.screen_reader

    def _prepare_voice(self, *, again: bool = False) -> None:
        chosen = self.settings.now.language
        language = chosen if chosen in LANGUAGES else i18n.system_language()
        if self.speaks:
            self.voice.start(language, again=again)
        if self.now >= self._reader_check_at:
            self._reader_check_at = self.now + _READER_CHECK_SECONDS
            self.voice.look_for_reader(language)

    def say(self, text: str, interrupt: bool = True) -> None:
        """Speak, if the player has asked for that and the sound is on, or uses a screen reader."""
        self._prepare_voice()
        if self.speaks:
            self.voice.say(text, interrupt)
            if self.voice.screen_reader or self.voice.status in (Status.STARTING, Status.READY):
                self.speaker.give_way(self.voice.manner.seconds_for(text), queued=not interrupt)

    def _changed_scene(self, focus: str | None) -> None:
        super()._changed_scene(focus)
        self._forget_said()
        self.ui.heading = ""
        self.voice.hush()
        self.speaker.give_way(0, queued=False)
        self._choose_theme()

    def _forget_said(self) -> None:
        self._said_screen = ""
        self._said_focus = None

    def _narrate(self, screen: "Screen") -> None:
        """Say what a screen is about, and for a screen reader what has the focus, each when it changes."""
        ui, words = self.ui, screen.spoken()
        control = ui.controls.get(ui.focus or "") if ui.keyboard and self.voice.screen_reader else None
        focus = (control.id, screen.focus_words(control)) if control else None
        screen_changed = bool(words) and words != self._said_screen
        if screen_changed:
            self.say(words)
        if focus and focus != self._said_focus:  # it interrupts only if the player moved it
            self.say(focus[1], interrupt=self._focus_moved_by_key and not screen_changed)
        self._said_screen = words
        self._said_focus = focus
        self._focus_moved_by_key = False

    def _system_event(self, event: pygame.Event) -> None:
        super()._system_event(event)
        self.speaker.handle(event)

    def _dispatch(self, event: Input) -> None:
        if event.command in _FOCUS_COMMANDS:
            self._focus_moved_by_key = True
            self._prepare_voice()  # a screen reader may have started while the game had nothing to say
        super()._dispatch(event)

    @property
    def pace(self) -> float:
        """The factor for the pauses that let a person follow the game. It is never 0."""
        return max(_MIN_PACE, SPEEDS[self.settings.now.speed])

    def tell(self, title: str, words: str) -> None:
        self.navigation.ask(title, words)

    def load(self, path: Path, read: Callable[[], T], then: Callable[[T], object]) -> None:
        """Read a file off the drawing thread. One that cannot be opened leaves the running game alone."""

        def loaded(task: Task[T]) -> None:
            try:
                found = task.result()
            except (Malformed, MemoryError) as error:
                self.tell(_("{name} cannot be opened").format(name=path.name), sentence(error))
            else:
                then(found)

        self.navigation.wait(Job(read), loaded)

    def to_menu(self) -> None:
        while len(self.scenes) > 1:
            self.pop()

    def start(self, setup: Setup, *, chosen_deal: bool = False) -> bool:
        """Deal a new game and show its table. If it cannot start, tell the player and return False."""
        named = (key for key in rules_for(setup.game).deck_keys if key in setup.choices)
        decks = {key: self.disk.folders.find_deck(setup.choices[key]) for key in named}
        try:
            match = Match.new(setup._replace(choices={**setup.choices, **decks}), chosen_deal=chosen_deal)
        except Malformed as error:
            self.tell(_("This game cannot start"), sentence(error))
            return False
        self.navigation.play(match)
        return True

    def open_record(self, path: Path) -> None:
        self.load(path, lambda: record.load(path), self.navigation.play)

    def resume(self) -> None:
        def play(match: AnyMatch | None) -> None:
            if match:
                self.navigation.play(match)

        self.load(self.disk.folders.current, self.saves.resume, play)

    def file_dropped(self, path: Path) -> None:
        if not any(screen.take_file(path) for screen in self._screens_from_top()):
            self.open_record(path)

    @property
    def help_screen(self) -> "Screen":
        """The screen that answers "?" and F1: the top one that belongs to a game."""
        screens = self._screens_from_top()
        return next((screen for screen in screens if screen.game), screens[0])

    def show_rules(self) -> None:
        self.help_screen.explain()

    def shortcut(self, event: Input) -> None:
        if event.command is Command.RULES:
            self.show_rules()
        elif event.command is Command.SAY_AGAIN:
            self._forget_said()
        else:
            super().shortcut(event)

    def step(self) -> None:
        disk = self.disk
        disk.queue.raise_unexpected_error()
        if self.now >= self._retry_at:
            self._retry_at = self.now + _RETRY_SECONDS
            disk.queue.retry()
        if disk.notices and self.running and not disk.queue.busy:
            self.tell(_("About your files"), "\n\n".join(map(explain, disk.notices.take())))
        try:
            super().step()
            self.speaker.loop(self.tune)
            if self.speaks and self.running and isinstance(self.scene, Screen):
                self._narrate(self.scene)
        except MemoryError as error:  # a table at the very limits; the game is saved
            self.to_menu()
            self.tell(_("Sorry, something went wrong"), sentence(error))

    def store(self) -> None:
        """Wait until all that can be written is on the disk."""
        self.disk.queue.retry()
        self.disk.queue.flush()

    def close(self) -> None:
        while self.scenes:
            self.pop()
        for key, value in zip(_WINDOW_SETTINGS, self.tracked_window.state(), strict=True):
            self.settings.change(key, value)
        self.window.hide()
        PICTURES.stop_painting()
        self.store()
        self.speaker.close()
        self.voice.close(meanwhile=pygame.event.pump)
        self.window.destroy()


def _redraw() -> None:
    """Ask for a frame, from any thread."""
    with contextlib.suppress(pygame.error):
        pygame.event.post(pygame.Event(pygame.USEREVENT))


def sentence(error: Malformed | MemoryError) -> str:
    """Return an error's message as a translated sentence."""
    words = explain(error if isinstance(error, Malformed) else Malformed(N_("there is not enough memory")))
    return f"{words[:1].upper()}{words[1:]}."


class Screen(Scene):
    """A scene of this game."""

    game = ""  # whose rules F1 opens from here
    landscape = ""  # the table that it and the screens over it have, if not the player's own

    def __init__(self, app: App) -> None:
        self.app = app

    @property
    def tune(self) -> str | None:
        """Its music, or "" for silence. None leaves that to the screen below."""
        return None

    def escape(self) -> None:
        self.app.pop()

    @property
    def help_label(self) -> str:
        """The label of the button that calls `explain`."""
        return _("Rules")

    def setup_in_use(self) -> Setup | None:
        """Return the players and the choices whose rules apply here, or None for the general rules."""
        return None

    def explain(self) -> None:
        """Open this screen's help: by default, the rules."""
        self.app.navigation.rules(self.game, self.setup_in_use())

    def spoken(self) -> str:
        """Return the text to read aloud. It is said whenever it changes."""
        return self.app.ui.heading

    def focus_words(self, control: Control) -> str:
        return f"{control.label}, {control.state}" if control.state else control.label

    def take_file(self, path: Path) -> bool:
        """Use a file that was dropped on the window, and return whether this screen took it."""
        return False
