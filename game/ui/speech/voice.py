"""The game's voice. Its methods return at once, and a thread of its own does the work."""

import threading
from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ui.speech.engine import Engine

_BACKLOG = 50  # sentences; older ones are no longer news
_POLL = 0.05  # seconds, only while a sentence waits for a voice that has no queue
_PARTING = 1.0  # seconds that closing waits for the voice to fall silent


class Status(Enum):
    OFF = auto()
    STARTING = auto()
    READY = auto()
    NO_LANGUAGE = auto()  # there are voices, and none for this language
    NO_VOICE = auto()


class Voice:
    """`on_change` is called, from any thread, when `status` or `screen_reader` has changed."""

    def __init__(self, on_change: Callable[[], object] = lambda: None) -> None:
        self.on_change = on_change
        self.status = Status.OFF
        self.screen_reader = False
        self._changed = threading.Condition()  # guards the rest, down to `_thread`
        self._language = ""
        self._locales: list[str] = []
        self._sentences: deque[str] = deque(maxlen=_BACKLOG)
        self._to_look = self._to_choose = self._to_cut = self._closed = self._working = False
        self._thread: threading.Thread | None = None
        self._engine: Engine | None = None  # the thread's own, like the next two
        self._fluent = False  # the engine has the language
        self._sign: object = None  # of a screen reader, at the last look

    def start(self, language: str, *, again: bool = False) -> None:
        """Get ready to speak `language`. With `again`, look anew for a voice that was missing."""
        with self._changed:
            missing = self.status in (Status.NO_LANGUAGE, Status.NO_VOICE)
            if self._closed or not (
                language != self._language or self.status is Status.OFF or (again and missing)
            ):
                return
            self._to_cut |= language != self._language and self.status is not Status.OFF
            if self._to_cut:
                self._sentences.clear()
            self._set_language(language)
            self.status, self._to_choose = Status.STARTING, True
            self._wake()
        self.on_change()

    def look_for_reader(self, language: str) -> None:
        """Bring `screen_reader` up to date, and start if there is one. Otherwise nothing is loaded."""
        with self._changed:
            if self.status is Status.OFF:
                self._set_language(language)
            self._to_look = True
            self._wake()

    def say(self, text: str, interrupt: bool = True) -> None:
        """Cut off all that was said before, or else wait for it. Before `start`, nothing is said."""
        with self._changed:
            if self.status is Status.OFF:
                return
            if interrupt:
                self._sentences.clear()
                self._to_cut = True
            if text:
                self._sentences.append(text)
            self._wake()

    def hush(self) -> None:
        self.say("")

    def wait(self, seconds: float) -> bool:
        """Wait until the system has been handed all that there is to say. False if that takes longer."""
        with self._changed:
            return self._changed.wait_for(lambda: not self._working, seconds)

    def close(self) -> None:
        """Fall silent for good. A system that does not answer is not waited for."""
        with self._changed:
            self._closed, thread = True, self._thread
            starting, self.status = self.status is Status.STARTING, Status.OFF
            self._changed.notify_all()
        if thread and not starting:
            thread.join(_PARTING)

    def _set_language(self, language: str) -> None:
        from game.ui.speech.choosing import user_locales

        self._language, self._locales = language, user_locales()

    def _wake(self) -> None:
        if self._closed:
            return
        if not self._thread:
            thread = threading.Thread(target=self._serve, name="voice", daemon=True)
            try:
                thread.start()
            except RuntimeError:  # the system has no thread to spare
                self.status = Status.NO_VOICE
                return
            self._thread = thread
        self._working = True
        self._changed.notify_all()

    # The rest runs on the thread.

    def _serve(self) -> None:
        while job := self._next_job():
            try:
                job()
            except Exception:  # whatever the system's speech does, the game goes on
                self._drop_engine()
                self._report(Status.NO_VOICE, self.screen_reader)
        self._drop_engine()

    def _next_job(self) -> Callable[[], None] | None:
        with self._changed:
            while not self._closed:
                if self._to_look:
                    self._to_look = False
                    return self._look
                if self._to_choose:
                    self._to_choose = False
                    return self._choose
                if self._to_cut or self._sentences:
                    return self._speak
                self._working = False
                self._changed.notify_all()
                self._changed.wait()
            self._working = False
            self._changed.notify_all()
            return None

    def _report(self, status: Status, reader: bool) -> None:
        with self._changed:
            status = Status.STARTING if self._to_choose else status
            if self._closed or (status, reader) == (self.status, self.screen_reader):
                return
            self.status, self.screen_reader = status, reader
        self.on_change()

    def _drop_engine(self) -> None:
        engine, self._engine = self._engine, None
        if engine:
            engine.close()

    def _look(self) -> None:
        from game.ui.speech import readers

        sign, before = readers.sign_of_reader(), self._sign or readers.Sign.NO
        if sign is not before:
            self._sign = sign
            with self._changed:
                self._to_choose = True
            self._report(Status.STARTING, sign is readers.Sign.YES)

    def _choose(self) -> None:
        from game.ui.speech import readers
        from game.ui.speech.engine import Engine

        self._sign = readers.sign_of_reader()
        if self._engine and not self._fluent:
            self._drop_engine()  # a voice may have been installed since
        engine = self._engine = self._engine or Engine()
        reader = engine.use_reader()
        self._fluent = reader or engine.use_voice(self._language, self._locales)
        missing = Status.NO_LANGUAGE if engine.can_speak else Status.NO_VOICE
        self._report(Status.READY if self._fluent else missing, reader or self._sign is readers.Sign.YES)

    def _audible(self) -> "Engine | None":
        """To somebody who cannot see the screen, a foreign accent is better than silence."""
        engine = self._engine
        return engine if engine and engine.can_speak and (self._fluent or self.screen_reader) else None

    def _speak(self) -> None:
        engine = self._audible()
        free = not engine or engine.can_queue
        with self._changed:
            if self._to_choose or self._closed:
                return
            if not (free or self._to_cut):
                self._changed.wait(_POLL)
                return
            cut, self._to_cut = self._to_cut, False
            text = self._sentences.popleft() if self._sentences else ""
        if not engine:
            return
        try:
            engine.say(text, interrupt=cut)
        except Exception:  # the server or the screen reader has gone, and another may be there
            self._drop_engine()
            self._choose()
            if engine := self._audible():
                engine.say(text, interrupt=cut)
