"""One interface to all of Prism's speech back ends."""

import contextlib
import locale
import re
import time
from collections import deque
from collections.abc import Iterator
from typing import Any

from game.ui.speech import dispatcher
from game.ui.speech.choosing import best_voice
from game.ui.speech.manner import Manner

_SYNTHESISERS = ("OneCore", "SAPI", "AVSpeech", "Speech Dispatcher", "Spiel")
# This back end opens even when nobody listens. All but it and the synthesisers are screen readers.
_UI_AUTOMATION = "UIA"
_TAKE_PLAIN_TEXT = ("OneCore", "SAPI", "Speech Dispatcher")  # these never read angle brackets as markup

_STOP_INTERVAL_SECONDS = 0.08  # for Speech Dispatcher to start its next sentence after a stop
_MAX_DELAY_SECONDS = 1  # before a sentence starts
_MAX_SECONDS_PER_LETTER = 0.15
_ONECORE_START_SECONDS = 0.3  # until OneCore reports that it is speaking


def sanitise(text: str, *, keep_markup: bool) -> str:
    """Return `text` as one line, without anything that a synthesiser could take for a command.

    Control characters become spaces, and so do <, > and ` unless `keep_markup`. Doubled square brackets are
    separated, because eSpeak and Apple's voices read [[this]] as a command.
    """
    text = re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text)
    if not keep_markup:
        text = re.sub("[<>`]", " ", text)
    text = re.sub(r"([\[\]])(?=\1)", r"\1 ", text)
    return " ".join(text.split())


class Engine:
    """Speaks through one back end at a time. Any method may block or raise. Use it from one thread only."""

    def __init__(self) -> None:
        import prism

        before = locale.setlocale(locale.LC_ALL)  # GLib changes it for the whole process
        self._context: Any = prism.Context()
        if locale.setlocale(locale.LC_ALL) != before:
            locale.setlocale(locale.LC_ALL, before)
        ids = map(self._context.id_of, range(self._context.backends_count))
        self._ids = {self._context.name_of(one): one for one in ids}  # the best first
        self._opened: dict[str, Any] = {}  # the synthesisers that are open, by name
        self._backend: Any = None
        self._name = ""
        self._manners: dict[str, Manner] = {}  # what each synthesiser was last set to
        self._deadlines: deque[float] = deque()  # when each sentence sent will have ended, at the latest
        self._last_call = 0.0  # when a sentence was last sent or stopped

    def _open(self, name: str) -> Any:
        if name == "Speech Dispatcher" and not dispatcher.answers():
            return None
        try:
            backend = self._context.create(self._ids[name])
        except Exception:  # prism's errors have no common base
            return None
        return backend

    def _use(self, name: str, backend: Any) -> None:
        if name != self._name:
            with contextlib.suppress(Exception):
                self.stop()
        self._name = name
        self._backend = backend

    def use_reader(self) -> bool:
        """Switch to a running screen reader, with its own voice. Return whether there is one."""
        for name in self._ids:
            backend = None if name in (*_SYNTHESISERS, _UI_AUTOMATION) else self._open(name)
            if backend and backend.features.is_supported_at_runtime:
                self._use(name, backend)
                return True
        return False

    def _synthesisers(self) -> Iterator[tuple[str, Any]]:
        for name in _SYNTHESISERS:
            if name in self._ids and (backend := self._opened.get(name) or self._open(name)):
                self._opened[name] = backend
                yield name, backend

    def use_voice(self, language: str, locales: list[str]) -> bool:
        """Switch to the best voice for `language`, and return whether there is one.

        If there is none, any other voice is used, and `can_speak` tells whether one was found.
        """
        fallback: tuple[str, Any] = ("", None)
        for name, backend in self._synthesisers():
            with contextlib.suppress(Exception):
                numbers = range(backend.voices_count)
                voices = [(backend.get_voice_language(n), backend.get_voice_name(n)) for n in numbers]
                # Speech Dispatcher's dummy voice only plays an error message.
                voices = [("" if label.endswith("(dummy)") else tag, label) for tag, label in voices]
                if (best := best_voice(voices, language, locales)) is not None:
                    backend.voice = best
                    self._use(name, backend)
                    return True
                if not fallback[1] and any(tag not in ("", "none") for tag, _ in voices):
                    fallback = name, backend
        self._use(*fallback)
        return False

    @property
    def can_speak(self) -> bool:
        return self._backend is not None

    @property
    def uses_reader(self) -> bool:
        return self.can_speak and self._name not in _SYNTHESISERS

    @property
    def can_queue(self) -> bool:
        """Whether `say` can be called without interrupting. OneCore has no queue, so it must be silent."""
        if self._name != "OneCore" or not self._deadlines:
            return True
        return time.monotonic() > self._last_call + _ONECORE_START_SECONDS and not self._backend.speaking

    def _drop_finished(self) -> None:
        while len(self._deadlines) > 1 and self._deadlines[0] < time.monotonic():
            self._deadlines.popleft()

    def stop(self) -> None:
        """Stop the current sentence and all that are queued."""
        self._drop_finished()
        if self._name == "Speech Dispatcher":  # a stop ends only the current sentence
            for _ in range(len(self._deadlines)):
                time.sleep(max(0.0, self._last_call + _STOP_INTERVAL_SECONDS - time.monotonic()))
                self._backend.stop()
                self._last_call = time.monotonic()
        elif self._deadlines and self._backend.features.supports_stop:
            self._backend.stop()
        self._deadlines.clear()

    def _set_manner(self, manner: Manner) -> None:
        """A screen reader keeps its user's. So does a synthesiser, until the player chooses another."""
        if self.uses_reader:
            return
        start = Manner(volume=0.5) if self._name == "AVSpeech" else Manner()
        before, self._manners[self._name] = self._manners.get(self._name, start), manner
        with contextlib.suppress(Exception):  # not every voice has both
            if manner.volume != before.volume:
                self._backend.volume = manner.volume
            if manner.rate != before.rate:
                self._backend.rate = manner.rate

    def say(self, text: str, manner: Manner, *, interrupt: bool) -> None:
        """Send a sentence to the back end. With `interrupt`, it replaces all earlier ones."""
        text = sanitise(text, keep_markup=self._name in _TAKE_PLAIN_TEXT)
        if interrupt and (not text or self._name == "Speech Dispatcher"):
            self.stop()
        if not text:
            return
        self._set_manner(manner)
        self._backend.output(text, interrupt)  # a screen reader also shows it in Braille
        self._drop_finished()
        if interrupt:
            self._deadlines.clear()
        self._last_call = time.monotonic()
        latest_start = max([self._last_call + _MAX_DELAY_SECONDS, *self._deadlines])
        self._deadlines.append(latest_start + _MAX_SECONDS_PER_LETTER * len(text))

    def close(self) -> None:
        """Stop speaking, and release the back ends before their context, as Prism requires."""
        with contextlib.suppress(Exception):
            self.stop()
        self._name = ""
        self._backend = None
        self._opened.clear()
        self._context = None
