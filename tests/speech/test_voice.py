"""Tests of the voice with a fake Prism, which imitates Windows and its screen readers."""

import sys
from types import SimpleNamespace

import pytest

from game.ui.speech import engine, readers
from game.ui.speech.choosing import best_voice
from game.ui.speech.voice import Status, Voice

VOICES = [
    ("fr-BE", "French (Belgium)"),
    ("fr-FR", "french-mbrola-1"),
    ("fr-FR", "French (France)+Adam"),
    ("fr-FR", "French (France)"),
    ("fr_CA", "Amélie"),
    ("en-US", "Bubbles"),
    ("en-GB-SCOTLAND", "English (Scotland)"),
    ("en-GB", "English (Great Britain)"),
    ("en-US", "Samantha"),
    ("del", "Delaware"),
]


@pytest.mark.parametrize(
    ("language", "locales", "name"),
    [
        ("fr", ["en_CA.UTF-8", "C"], "French (France)"),
        ("fr", ["fr", "fr_CA.UTF-8"], "Amélie"),
        ("fr", ["fr_LU@euro"], "French (France)"),
        ("en", [], "English (Great Britain)"),
        ("en", ["en-US"], "Samantha"),
        ("de", ["de_DE"], None),
    ],
)
def test_a_voice_is_chosen_by_language_and_region(language, locales, name):
    best = best_voice(VOICES, language, locales)
    assert (None if best is None else VOICES[best][1]) == name


class FakeBackend:
    features = SimpleNamespace(is_supported_at_runtime=True, supports_stop=True)
    speaking = False

    def __init__(self, *tags):
        self.said = []  # None stands for a stop
        self.voices_count = len(tags)
        self.get_voice_language = self.get_voice_name = tags.__getitem__

    def output(self, text, interrupt):
        self.said.append(text)

    def stop(self):
        self.said.append(None)


@pytest.fixture
def backends(monkeypatch):
    """Replace Prism with a fake. A test adds the back ends that should open, by name."""
    available = {}
    names = ["NVDA", "OneCore", "UIA", "SAPI"]
    context = SimpleNamespace(
        backends_count=len(names), id_of=names.__getitem__, name_of=str, create=available.__getitem__
    )
    monkeypatch.setitem(sys.modules, "prism", SimpleNamespace(Context=lambda: context))
    monkeypatch.setattr(readers, "detect_reader", lambda: readers.Detection.NO)
    return available


@pytest.fixture
def voice():
    voice = Voice()
    yield voice
    voice.close()


def test_the_game_plays_silently_where_prism_cannot_load(drive):
    d = drive(read_aloud=True)
    d.app.finish_opening()
    d.app.say("Hello")
    assert d.app.voice.wait(30) and d.app.voice.status is Status.NO_VOICE
    d.click("settings")
    assert drive().app.settings.now.read_aloud


def test_nothing_is_loaded_for_a_player_who_wants_no_speech(drive, backends):
    backends["SAPI"] = FakeBackend("en-US")
    app = drive().app
    app.finish_opening()
    app.say("Hello")
    assert app.voice.wait(30) and app.voice.status is Status.OFF and not backends["SAPI"].said


def test_a_screen_reader_that_starts_and_ends_during_play_is_followed(drive, backends, monkeypatch):
    d = drive()
    d.app.finish_opening()
    nvda = backends["NVDA"] = FakeBackend()
    for detection in (readers.Detection.MAYBE, readers.Detection.NO):
        monkeypatch.setattr(readers, "detect_reader", lambda detection=detection: detection)
        d.step(10)
        d.app.say("")
        assert d.app.voice.wait(30)
        d.app.say("<b>`v1 Zoé")
        assert d.app.voice.wait(30) and d.app.speaks == (detection is readers.Detection.MAYBE)
        backends.clear()
    assert list(filter(None, nvda.said)) == ["b v1 Zoé"]


def test_the_windows_flag_alone_does_not_count_as_a_screen_reader(backends, voice, monkeypatch):
    backends.update(UIA=FakeBackend(), SAPI=FakeBackend("en-US"))
    monkeypatch.setattr(readers, "detect_reader", lambda: readers.Detection.MAYBE)
    voice.look_for_reader("en")
    assert voice.wait(30) and not voice.screen_reader


def test_every_back_end_is_searched_for_the_language_and_again_on_request(backends, voice):
    seen = []
    voice.on_change = lambda: seen.append(voice.status)
    backends["OneCore"] = FakeBackend("en-US")
    voice.start("fr")
    voice.say("un")
    assert voice.wait(30) and seen[-1] is Status.NO_LANGUAGE
    backends["SAPI"] = FakeBackend("en-US", "fr-FR")
    voice.start("fr")
    assert voice.status is Status.NO_LANGUAGE
    voice.start("fr", again=True)
    voice.say("deux")
    assert voice.wait(30) and seen[-1] is Status.READY
    assert (backends["OneCore"].said, backends["SAPI"].said, backends["SAPI"].voice) == ([], ["deux"], 1)


def test_the_dummy_synthesiser_does_not_count_as_a_voice(backends, voice):
    backends["SAPI"] = FakeBackend("en")
    backends["SAPI"].get_voice_name = lambda number: "dummy (dummy)"
    voice.start("en")
    assert voice.wait(30) and voice.status is Status.NO_VOICE


def test_a_voice_without_a_queue_is_waited_for_and_closing_silences_it(backends, voice, monkeypatch):
    monkeypatch.setattr(engine, "_ONECORE_START_SECONDS", -1)
    backend = backends["OneCore"] = FakeBackend("en-GB")
    backend.speaking = True
    voice.start("en")
    voice.say("one")
    voice.say("two", interrupt=False)
    assert not voice.wait(0.2) and "two" not in backend.said
    backend.speaking = False
    assert voice.wait(30)
    voice.close()
    voice.say("three")
    assert backend.said == ["one", "two", None]


@pytest.mark.skipif(sys.platform != "linux", reason="Orca is Linux's")
def test_orca_is_found_among_the_processes(tmp_path):
    for number, name in enumerate(("bash", "orcaslicer", "orca")):
        assert not readers.orca_runs(tmp_path)
        (tmp_path / str(number)).mkdir()
        (tmp_path / str(number) / "comm").write_text(f"{name}\n")
    (tmp_path / "7").mkdir()  # it has just ended
    assert readers.orca_runs(tmp_path)
