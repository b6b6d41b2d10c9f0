"""Speaks sentences from a queue, on a thread of its own, so that speech never blocks a frame."""

import threading
import time
from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING

from game.ui.speech.manner import Manner

if TYPE_CHECKING:
    from game.ui.speech.engine import Engine
    from game.ui.speech.readers import Detection

_MAX_QUEUED = 50  # sentences; beyond that, the oldest are dropped
_POLL_SECONDS = 0.05  # while a sentence waits for a voice that has no queue
_CLOSE_TIMEOUT = 1.0  # seconds that `close` waits for the thread
_CLOSE_STEP_SECONDS = 0.005  # between two calls of `meanwhile`


class Status(Enum):
    OFF = auto()
    STARTING = auto()
    READY = auto()
    NO_LANGUAGE = auto()  # there are voices, and none for this language
    NO_VOICE = auto()


class Voice:
    """The game's voice. Only `wait` and `close` block.

    `on_change` is called, from any thread, when `status` or `screen_reader` has changed.
    """

    def __init__(self, on_change: Callable[[], object] = lambda: None) -> None:
        self.on_change = on_change
        self.status = Status.OFF
        self.screen_reader = False
        self.manner = Manner()  # of the sentences from now on, unless a screen reader runs
        self._changed = threading.Condition()  # guards the fields from here to `_thread`
        self._language = ""
        self._locales: list[str] = []
        self._sentences: deque[str] = deque(maxlen=_MAX_QUEUED)
        self._reader_only = False
        self._must_detect = False
        self._must_choose = False
        self._must_interrupt = False
        self._closed = False
        self._busy = False
        self._thread: threading.Thread | None = None
        # Only the thread uses these three.
        self._engine: Engine | None = None
        self._has_language = False
        self._detection: Detection | None = None  # the latest answer of `detect_reader`

    def start(self, language: str, *, again: bool = False) -> None:
        """Get ready to speak `language`. With `again`, retry if no voice was found before."""
        with self._changed:
            off = self.status is Status.OFF
            new_language = language != self._language
            retry = again and self.status in (Status.NO_LANGUAGE, Status.NO_VOICE)
            if self._closed or not (off or new_language or retry):
                return
            if new_language and not off:
                self._must_interrupt = True
            if self._must_interrupt:
                self._sentences.clear()
            self._set_language(language)
            self.status = Status.STARTING
            self._must_choose = True
            self._wake_thread()
        self.on_change()

    def look_for_reader(self, language: str) -> None:
        """Update `screen_reader`, and start speech if one is running. Otherwise Prism is not loaded."""
        with self._changed:
            if self.status is Status.OFF:
                self._set_language(language)
            self._must_detect = True
            self._wake_thread()

    def set_reader_only(self, reader_only: bool) -> None:
        """Speak only while a screen reader runs, or always. Any other voice stops in mid-sentence."""
        with self._changed:
            self._reader_only = reader_only
            if self._silenced:
                self.hush()

    def say(self, text: str, interrupt: bool = True) -> None:
        """Queue a sentence. With `interrupt`, it replaces all earlier ones. Ignored while speech is off.

        If there is no voice, each sentence looks for one again, since a speech server may have come back.
        """
        with self._changed:
            if self.status is Status.OFF:
                return
            if interrupt:
                self._sentences.clear()
                self._must_interrupt = True
            if text:
                self._sentences.append(text)
                self._must_choose |= self.status is Status.NO_VOICE
            self._wake_thread()

    def hush(self) -> None:
        """Stop speaking, and empty the queue."""
        self.say("")

    def wait(self, seconds: float) -> bool:
        """Wait until every queued sentence has been sent to the system. Return False on a timeout."""
        with self._changed:
            return self._changed.wait_for(lambda: not self._busy, seconds)

    def close(self, meanwhile: Callable[[], object] = lambda: None) -> None:
        """Stop speech for good. This returns even if the speech system hangs.

        `meanwhile` is called repeatedly during the wait. On macOS it must handle the main thread's events,
        or Prism cannot stop.
        """
        with self._changed:
            thread = self._thread
            starting = self.status is Status.STARTING
            self._closed = True
            self.status = Status.OFF
            self._changed.notify_all()
        deadline = time.monotonic() + _CLOSE_TIMEOUT
        while thread and not starting and thread.is_alive() and time.monotonic() < deadline:
            meanwhile()
            thread.join(_CLOSE_STEP_SECONDS)

    @property
    def _silenced(self) -> bool:
        return self._reader_only and not self.screen_reader

    @property
    def _manner(self) -> Manner:
        return Manner() if self.screen_reader else self.manner

    def _set_language(self, language: str) -> None:
        from game.ui.speech.choosing import user_locales

        self._language = language
        self._locales = user_locales()

    def _wake_thread(self) -> None:
        if self._closed:
            return
        if not self._thread:
            thread = threading.Thread(target=self._run, name="voice", daemon=True)
            try:
                thread.start()
            except RuntimeError:  # the system cannot start another thread
                self.status = Status.NO_VOICE
                return
            self._thread = thread
        self._busy = True
        self._changed.notify_all()

    # The rest runs on the thread.

    def _run(self) -> None:
        while job := self._next_job():
            try:
                job()
            except Exception:  # a failure of speech must not end the game
                self._drop_engine()
                self._report(Status.NO_VOICE, self.screen_reader)
        self._drop_engine()

    def _next_job(self) -> Callable[[], None] | None:
        """Wait for work and return it, or return None once the voice is closed."""
        with self._changed:
            while not self._closed:
                if self._must_detect:
                    self._must_detect = False
                    return self._detect_reader
                if self._must_choose:
                    self._must_choose = False
                    return self._choose_voice
                if self._must_interrupt or self._sentences:
                    return self._speak
                self._busy = False
                self._changed.notify_all()
                self._changed.wait()
            self._busy = False
            self._changed.notify_all()
            return None

    def _report(self, status: Status, reader: bool) -> None:
        with self._changed:
            status = Status.STARTING if self._must_choose else status
            if self._closed or (status, reader) == (self.status, self.screen_reader):
                return
            self.status = status
            self.screen_reader = reader
        self.on_change()

    def _drop_engine(self) -> None:
        engine, self._engine = self._engine, None
        if engine:
            engine.close()

    def _detect_reader(self) -> None:
        from game.ui.speech import readers

        before = self._detection or readers.Detection.NO
        detection = readers.detect_reader()
        if detection is not before:
            self._detection = detection
            with self._changed:
                self._must_choose = True
            self._report(Status.STARTING, detection is readers.Detection.YES)

    def _choose_voice(self) -> None:
        from game.ui.speech import readers
        from game.ui.speech.engine import Engine

        self._detection = readers.detect_reader()
        engine = self._engine if self._has_language else None
        if not (engine and self._use_best(engine)):
            self._drop_engine()  # a voice may have been installed since, or the server restarted
            engine = self._engine = Engine()
            self._has_language = self._use_best(engine)
        missing = Status.NO_LANGUAGE if engine.can_speak else Status.NO_VOICE
        status = Status.READY if self._has_language else missing
        self._report(status, engine.uses_reader or self._detection is readers.Detection.YES)

    def _use_best(self, engine: "Engine") -> bool:
        """Switch to a screen reader, or else to a voice. Return whether it speaks the language."""
        return engine.use_reader() or engine.use_voice(self._language, self._locales)

    def _usable_engine(self) -> "Engine | None":
        """Return the engine, if it should speak. The wrong language will do for a screen reader's user."""
        engine = self._engine
        if not engine or not engine.can_speak:
            return None
        return engine if self._has_language or self.screen_reader else None

    def _speak(self) -> None:
        engine = self._usable_engine()
        ready = not engine or engine.can_queue
        with self._changed:
            if self._must_choose or self._closed:
                return
            if not (ready or self._must_interrupt):
                self._changed.wait(_POLL_SECONDS)
                return
            interrupt = self._must_interrupt
            self._must_interrupt = False
            text = self._sentences.popleft() if self._sentences else ""
        if not engine:
            return
        try:
            engine.say("" if self._silenced else text, self._manner, interrupt=interrupt)
        except Exception:  # the server or the screen reader has gone, so retry with what is there now
            self._drop_engine()
            self._choose_voice()
            still_wanted = not (self._must_interrupt or self._silenced or self._closed)
            if still_wanted and (engine := self._usable_engine()):
                engine.say(text, self._manner, interrupt=interrupt)
