"""The voice, through a real Speech Dispatcher: `uv run pytest -m desktop`."""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.ui.speech import readers
from game.ui.speech.voice import Status, Voice

pytestmark = pytest.mark.desktop

ROOT = Path(__file__).parents[2]
ENDLESS = "987654321 " * 3000  # hours of speech, and minutes even without a loudspeaker


@pytest.fixture
def voice(speech):
    voice = Voice()
    yield voice
    voice.close()


def test_each_language_has_its_voice_and_nothing_said_while_starting_is_lost(speech, voice, monkeypatch):
    voice.start("fr")
    voice.say("Bonjour")
    voice.say("À toi, Zoé", interrupt=False)
    assert speech.heard(voice) == [("Bonjour", "fr-FR"), ("À toi, Zoé", "fr-FR")]
    assert voice.status is Status.READY and not voice.screen_reader
    monkeypatch.setenv("LANGUAGE", "fr_CH:en_US")
    for language, tag in (("de", "de"), ("en", "en-US"), ("fr", "fr-CH")):
        voice.start(language)
        voice.say("1")
        assert speech.heard(voice)[-1] == ("1", tag)
    voice.start("zz")
    voice.say("2")
    assert speech.heard(voice)[-1].text == "1" and voice.status is Status.NO_LANGUAGE


def wait_until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    raise AssertionError("the condition was not met within a minute")


def test_names_reach_the_synthesiser_as_text(speech, voice):
    voice.start("en")
    for name in ("<break/>&", "[[h@l'oU]]", ".", "a\r\n.\r\nQUIT", "b\0\x01\ud800c", "محمد"):
        voice.say(name, interrupt=False)
    expected = ["<break/>&", "[ [h@l'oU] ]", ".", "a . QUIT", "b c", "محمد"]
    assert [heard.text for heard in speech.heard(voice)] == expected
    wait_until(speech.synthesised)
    assert speech.synthesised()[0] == "&lt;break/&gt;&amp;"


def test_a_new_sentence_interrupts_the_current_one_and_the_queue(speech, voice):
    voice.start("en")
    for _ in range(2):
        voice.say(ENDLESS, interrupt=False)
    wait_until(speech.synthesised)
    assert voice.wait(60)
    voice.say("Your turn")
    wait_until(lambda: speech.synthesised()[-1] == "Your turn")


def test_speech_leaves_the_locale_alone_and_its_client_library_outlives_prism(speech):
    """Prism unloads the library at exit, which would crash a thread that is still in it."""
    source = """if True:
        import locale
        from game.ui.speech.voice import Status, Voice
        before, voice = locale.setlocale(locale.LC_ALL), Voice()
        voice.start("fr")
        assert voice.wait(60) and voice.status is Status.READY
        assert locale.setlocale(locale.LC_ALL) == before"""
    env = os.environ | {"LANG": "C.UTF-8", "LD_DEBUG": "files"}
    done = subprocess.run([sys.executable, "-c", source], cwd=ROOT, env=env, capture_output=True, check=True)
    assert re.search(rb"libspeechd\S* \[0\]; direct_opencount=2", done.stderr)


def test_a_server_with_no_synthesiser_gives_no_voice(speech, voice):
    speech.stop()
    configuration = speech.home / "speechd.conf"
    configuration.write_text(configuration.read_text().replace("espeak-ng", "dummy"))
    speech.start()
    voice.start("en")
    assert voice.wait(60) and voice.status is Status.NO_VOICE


def test_the_voice_comes_back_with_its_server(speech, voice):
    voice.start("de")
    voice.say("eins")
    assert voice.wait(60)
    speech.stop()
    speech.start()
    voice.say("zwei")
    assert speech.heard(voice)[-1] == ("zwei", "de")
    speech.stop()
    voice.say("drei")
    assert voice.wait(60) and voice.status is Status.NO_VOICE
    speech.start()
    voice.say("vier")
    assert speech.heard(voice)[-1] == ("vier", "de") and voice.status is Status.READY
    speech.stop()
    speech.start()
    voice.start("fr")
    voice.say("cinq")
    assert speech.heard(voice)[-1] == ("cinq", "fr-FR")


def test_a_server_that_starts_after_the_game_is_found(speech, voice):
    speech.stop()
    voice.start("en")
    assert voice.wait(60) and voice.status is Status.NO_VOICE
    speech.start()
    voice.say("one")
    assert speech.heard(voice) == [("one", "en-GB")]


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("restarted", [False, True])
def test_the_voice_comes_back_after_its_server_has_hung(speech, voice, started, restarted):
    if started:
        voice.start("en")
        assert voice.wait(60)
    os.kill(speech.process.pid, signal.SIGSTOP)
    voice.start("en")
    voice.say("one")
    assert not voice.wait(0.5)
    if restarted:
        speech.stop()
        speech.start()
    else:
        os.kill(speech.process.pid, signal.SIGCONT)
    assert voice.wait(60)
    voice.say("two")
    assert speech.heard(voice)[-1] == ("two", "en-GB")


def test_mute_ends_the_current_sentence_and_the_queue(speech, drive):
    app = drive(read_aloud=True).app
    for _ in range(2):
        app.say(ENDLESS, interrupt=False)
    wait_until(lambda: "987654321" in "".join(speech.synthesised()))
    assert app.voice.wait(60)
    app.change("muted", True)
    app.say("Unheard")
    assert app.voice.wait(60)
    app.change("muted", False)
    app.say("Your turn", interrupt=False)  # it would wait behind whatever still spoke
    wait_until(lambda: speech.synthesised()[-1] == "Your turn")
    assert "Unheard" not in [heard.text for heard in speech.heard(app.voice)]


def test_the_game_speaks_when_asked_to_or_to_a_screen_reader(speech, drive, monkeypatch):
    app = drive(language="fr").app
    app.say("un")
    app.change("read_aloud", True)
    app.say("deux")
    assert speech.heard(app.voice) == [("deux", "fr-FR")]
    app.change("read_aloud", False)
    app.say("trois")
    monkeypatch.setattr(readers, "detect_reader", lambda: readers.Detection.YES)
    app.finish_opening()
    assert app.voice.wait(60)
    app.say("quatre")
    assert [heard.text for heard in speech.heard(app.voice)] == ["deux", "quatre"]


@pytest.mark.parametrize("started", [False, True])
def test_a_frozen_server_does_not_keep_the_game_from_ending(speech, started):
    source = f"""
from game.ui.speech.voice import Voice
voice = Voice()
if {started}:
    voice.start("en")
    voice.wait(60)
print(flush=True)
input()
voice.start("en")
voice.say("Hello")
assert not voice.wait(0.5)
voice.close()
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", source], cwd=ROOT, **pipes) as game:
        try:
            game.stdout.readline()
            os.kill(speech.process.pid, signal.SIGSTOP)
            game.communicate(b"\n", timeout=30)
        finally:
            game.kill()
    assert game.returncode == 0
