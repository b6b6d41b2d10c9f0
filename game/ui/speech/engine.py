"""Prism's back ends, made to behave alike. Everything here may block or raise, and is for one thread."""

import contextlib
import ctypes
import locale
import re
import sys
import time
from collections import deque
from collections.abc import Iterator
from typing import Any

from game.ui.speech.choosing import best_voice

_VOICES = ("OneCore", "SAPI", "AVSpeech", "Speech Dispatcher", "Spiel")
_UNHEARD = "UIA"  # it opens whether or not anybody listens. Every other back end is a screen reader
_LITERAL = ("OneCore", "SAPI", "Speech Dispatcher")  # known to take angle brackets as text

_CLIENT = "libspeechd.so.2"

_SETTLING = 0.08  # seconds for Speech Dispatcher to go on to its next sentence
_SLOWEST = 0.15  # seconds a letter
_SOUNDING = 0.3  # seconds for OneCore to report that it has begun


def plain(text: str, *, literal: bool) -> str:
    """One line that no synthesiser takes for a command, as eSpeak and Apple's do with [[this]]."""
    text = re.sub(
        "[\x00-\x1f\x7f-\x9f\ud800-\udfff]" if literal else "[\x00-\x1f\x7f-\x9f\ud800-\udfff<>`]", " ", text
    )
    return " ".join(re.sub(r"([\[\]])(?=\1)", r"\1 ", text).split())


class Engine:
    def __init__(self) -> None:
        import prism

        if sys.platform == "linux":
            # Prism unloads this at exit, even under a thread that is still in it. Our handle prevents that.
            with contextlib.suppress(OSError):
                ctypes.CDLL(_CLIENT)

        before = locale.setlocale(locale.LC_ALL)  # GLib changes it for the whole process
        self._context: Any = prism.Context()
        if locale.setlocale(locale.LC_ALL) != before:
            locale.setlocale(locale.LC_ALL, before)
        ids = map(self._context.id_of, range(self._context.backends_count))
        self._ids = {self._context.name_of(one): one for one in ids}  # the best first
        self._voices: dict[str, Any] = {}  # back ends that are open
        self._backend: Any = None
        self._name = ""
        self._ends: deque[float] = deque()  # by when each sentence that was handed over is surely said
        self._last = 0.0  # when one last was, or was stopped

    def _open(self, name: str) -> Any:
        try:
            return self._context.create(self._ids[name])
        except Exception:  # prism's errors have no common base
            return None

    def _use(self, name: str, backend: Any) -> None:
        if name != self._name:
            with contextlib.suppress(Exception):
                self.stop()
        self._name, self._backend = name, backend

    def use_reader(self) -> bool:
        """Speak through a screen reader, in the voice that its user has chosen, if one answers."""
        for name in self._ids:
            backend = None if name in (*_VOICES, _UNHEARD) else self._open(name)
            if backend and backend.features.is_supported_at_runtime:
                self._use(name, backend)
                return True
        return False

    def _synthesisers(self) -> Iterator[tuple[str, Any]]:
        for name in _VOICES:
            if name in self._ids and (backend := self._voices.get(name) or self._open(name)):
                self._voices[name] = backend
                yield name, backend

    def use_voice(self, language: str, locales: list[str]) -> bool:
        """False if no voice has the language. Some other voice is then in use, if `can_speak`."""
        other: tuple[str, Any] = ("", None)
        for name, backend in self._synthesisers():
            with contextlib.suppress(Exception):
                numbers = range(backend.voices_count)
                voices = [(backend.get_voice_language(n), backend.get_voice_name(n)) for n in numbers]
                # Speech Dispatcher's stand-in for a missing synthesiser only plays an apology.
                voices = [("" if called.endswith("(dummy)") else tag, called) for tag, called in voices]
                if (best := best_voice(voices, language, locales)) is not None:
                    backend.voice = best
                    self._use(name, backend)
                    return True
                if not other[1] and any(tag not in ("", "none") for tag, _ in voices):
                    other = name, backend
        self._use(*other)
        return False

    @property
    def can_speak(self) -> bool:
        return self._backend is not None

    @property
    def can_queue(self) -> bool:
        """Whether a sentence given now would wait its turn. OneCore would put it in the last one's place."""
        if self._name != "OneCore" or not self._ends:
            return True
        return time.monotonic() > self._last + _SOUNDING and not self._backend.speaking

    def _forget_the_said(self) -> None:
        while len(self._ends) > 1 and self._ends[0] < time.monotonic():
            self._ends.popleft()

    def stop(self) -> None:
        self._forget_the_said()
        if self._name == "Speech Dispatcher":  # a stop ends only the sentence that is sounding
            for _ in range(len(self._ends)):
                time.sleep(max(0.0, self._last + _SETTLING - time.monotonic()))
                self._backend.stop()
                self._last = time.monotonic()
        elif self._ends and self._backend.features.supports_stop:
            self._backend.stop()
        self._ends.clear()

    def say(self, text: str, *, interrupt: bool) -> None:
        text = plain(text, literal=self._name in _LITERAL)
        if interrupt and (not text or self._name == "Speech Dispatcher"):
            self.stop()
        if not text:
            return
        self._backend.output(text, interrupt)  # a screen reader also shows it in Braille
        self._forget_the_said()
        if interrupt:
            self._ends.clear()
        self._last = time.monotonic()
        self._ends.append(max([self._last + 1, *self._ends]) + _SLOWEST * len(text))

    def close(self) -> None:
        """The back ends must go before their context."""
        with contextlib.suppress(Exception):
            self.stop()
        self._name, self._backend = "", None
        self._voices.clear()
        self._context = None
