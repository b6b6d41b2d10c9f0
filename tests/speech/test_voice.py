"""Tests of the voice with a fake Prism, which imitates Windows, macOS and their screen readers."""

import sys
import threading
from types import SimpleNamespace

import pygame
import pytest

from game.ui.speech import engine, readers
from game.ui.speech import voice as voice_module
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


ROBOTS = ["Eddy", "Flo", "Grandma", "Grandpa", "Reed", "Rocko", "Sandy", "Shelley"]
MAC_VOICES = {
    "de-DE": [*ROBOTS, "Helena", "Anna"],
    "en-GB": [*ROBOTS, "Daniel"],
    "en-US": [*ROBOTS, "Albert", "Fred", "Zarvox", "Bulles", "Murmure", "Samantha (Enhanced)"],
    "es-ES": [*ROBOTS, "Mónica"],
    "es-MX": [*ROBOTS, "Paulina"],
    "fi-FI": [*(f"{name} (Finnish (Finland))" for name in ROBOTS), "Satu"],
    "fr-CA": [*ROBOTS, "Amélie"],
    "fr-FR": [*ROBOTS, "Jacques", "Daniel", "Thomas"],
    "it-IT": [*ROBOTS, "Alice"],
    "nl-BE": ["Ellen"],
    "nl-NL": ["Xander"],
    "pt-BR": ROBOTS,
    "pt-PT": ["Florinda"],
}


@pytest.mark.parametrize(
    ("locale", "name"),
    [
        ("de-AT", "Anna"),
        ("en-GB", "Daniel"),
        ("en-US", "Samantha (Enhanced)"),
        ("es-ES", "Mónica"),
        ("es-MX", "Paulina"),
        ("fi-FI", "Satu"),
        ("fr-BE", "Thomas"),
        ("fr-CA", "Amélie"),
        ("it-CH", "Alice"),
        ("nl-BE", "Ellen"),
        ("nl", "Xander"),
        ("pt-BR", "Florinda"),
    ],
)
def test_a_mac_speaks_with_a_standard_voice_in_whatever_order_it_lists_them(locale, name):
    voices = [(tag, name) for tag, names in MAC_VOICES.items() for name in names]
    for first in range(len(voices)):
        listed = voices[first:] + voices[:first]
        assert listed[best_voice(listed, locale[:2], [locale])][1] == name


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
    names = ["NVDA", "OneCore", "UIA", "SAPI", "AVSpeech"]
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


def said(d, backend):
    """Return what a back end was sent since the last call."""
    assert d.app.voice.wait(30)
    sent, backend.said = backend.said, []
    return sent


SOUND_OFF = pytest.mark.parametrize(("key", "off", "on"), [("muted", True, False), ("voice_volume", 0, 10)])


@SOUND_OFF
def test_turning_the_sound_off_stops_the_voice_in_mid_sentence(backends, drive, key, off, on):
    sapi = backends["SAPI"] = FakeBackend("en-US")
    d = drive(read_aloud=True)
    d.app.say("one")
    assert said(d, sapi)[-1] == "one"
    d.app.change("volume", 30)
    assert said(d, sapi) == []
    d.app.change(key, off)
    d.app.say("two")
    d.click("settings")
    assert said(d, sapi) == [None] and not d.app.speaks
    d.app.change(key, on)
    d.app.say("three")
    assert said(d, sapi) == ["three"]


@SOUND_OFF
def test_a_screen_reader_speaks_with_the_sound_off(backends, drive, key, off, on):
    nvda = backends["NVDA"] = FakeBackend()
    d = drive(read_aloud=True)
    d.app.say("one")
    assert said(d, nvda)[-1] == "one"
    d.app.change(key, off)
    d.app.say("two", interrupt=False)
    assert said(d, nvda) == ["two"]


def test_no_voice_takes_over_from_a_screen_reader_that_ends_while_muted(backends, drive):
    nvda, sapi = backends["NVDA"], backends["SAPI"] = FakeBackend(), FakeBackend("en-US")
    d = drive(read_aloud=True)
    assert d.app.voice.wait(30)
    d.app.change("muted", True)
    del backends["NVDA"]
    nvda.output = None  # so that calling it fails
    d.app.say("one")
    d.app.say("two", interrupt=False)
    assert said(d, sapi) == [] and not d.app.speaks


def test_a_screen_reader_that_starts_while_muted_is_found_at_the_next_key(backends, drive, monkeypatch):
    d = drive(muted=True, read_aloud=True)
    d.app.finish_opening()
    assert d.app.voice.wait(30) and d.app.voice.status is Status.OFF
    backends["NVDA"] = FakeBackend()
    monkeypatch.setattr(readers, "detect_reader", lambda: readers.Detection.YES)
    d.step(10)
    d.key("tab")
    assert d.app.voice.wait(30) and d.app.speaks


def test_a_voice_that_was_missing_is_looked_for_at_each_sentence(backends, voice):
    voice.start("en")
    voice.say("one")
    assert voice.wait(30) and voice.status is Status.NO_VOICE
    sapi = backends["SAPI"] = FakeBackend("en-US")
    voice.say("two", interrupt=False)
    assert voice.wait(30) and voice.status is Status.READY and sapi.said == ["two"]


def test_a_sentence_that_is_hushed_while_the_voice_comes_back_is_not_said(backends, voice):
    old = backends["SAPI"] = FakeBackend("en-US")
    new = FakeBackend("en-US")

    def fail(text, interrupt):
        backends["SAPI"] = new
        voice.hush()
        raise OSError

    old.output = fail
    voice.start("en")
    voice.say("one")
    assert voice.wait(30) and voice.status is Status.READY and new.said == []


def test_a_mac_speaks_at_full_volume_and_stops_through_the_main_thread(backends, drive, monkeypatch):
    """Prism's AVSpeech starts at 0.5, and its `stop` waits until the main thread handles events."""
    monkeypatch.setattr(voice_module, "_CLOSE_TIMEOUT", 30)
    mac = backends["AVSpeech"] = FakeBackend("en-GB")
    mac.volume = 0.5
    d = drive(read_aloud=True)
    d.app.say("one")
    assert said(d, mac)[-1] == "one" and mac.volume == 1
    handling_events = threading.Event()
    monkeypatch.setattr(pygame.event, "pump", handling_events.set)
    mac.stop = lambda: handling_events.wait() and mac.said.append(None)
    drive()
    assert mac.said == [None]


@pytest.mark.skipif(sys.platform != "linux", reason="Orca is Linux's")
def test_orca_is_found_among_the_processes(tmp_path):
    for number, name in enumerate(("bash", "orcaslicer", "orca")):
        assert not readers.orca_runs(tmp_path)
        (tmp_path / str(number)).mkdir()
        (tmp_path / str(number) / "comm").write_bytes(f"{name}\n".encode())
    (tmp_path / "7").mkdir()  # it has just ended
    assert readers.orca_runs(tmp_path)


def test_the_voices_volume_and_speed_are_the_players_and_a_screen_reader_keeps_its_own(backends, drive):
    sapi = backends["SAPI"] = FakeBackend("en-US")
    d = drive(read_aloud=True)
    d.app.say("one")
    assert said(d, sapi) and not hasattr(sapi, "volume") and not hasattr(sapi, "rate")  # the system's stay
    d.click("settings")
    d.click("sound")
    d.click("voice_volume")
    d.click("voice_speed:slow")
    assert said(d, sapi)[-1] == "I will read to you." and (sapi.volume, sapi.rate) == (0.5, 0.38)
    nvda = backends["NVDA"] = FakeBackend()
    d = drive()
    d.app.say("two")
    assert said(d, nvda)[-1] == "two" and not hasattr(nvda, "volume") and not hasattr(nvda, "rate")
