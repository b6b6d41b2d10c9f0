"""What the game really sends to the sound device, recorded through SDL's disk driver. `-s` shows figures."""

import time

import numpy as np
import pytest

from game.journey.stages import TABLES as JOURNEY_TABLES
from game.storage.settings import Settings
from game.ui.sound import music, speaker
from game.ui.sound.effects import SOUNDS
from game.ui.sound.synthesis import FULL_SCALE, SAMPLE_RATE, synthesise_loop
from game.ui.sound.tunes import TUNES
from game.ui.speech.voice import Status
from game.ui.theme import TABLE_COLOURS
from tests.records import duel


class Recorder:
    """A speaker whose device is a file, which fills many times faster than sound plays."""

    def __init__(self, path):
        self.path, self.speaker = path, speaker.Speaker()
        self.speaker.set_volumes(effects=1, tunes=1)
        self.speaker.open()

    def until(self, condition):
        deadline = time.monotonic() + 300
        while not (self.speaker.wait(60) and condition()):
            assert time.monotonic() < deadline
            time.sleep(0.01)

    def until_music_is_at(self, loudness):
        def is_there():
            playing = self.speaker._music._sound
            return playing and abs(playing.get_volume() - loudness) < 0.008

        self.until(is_there)

    def record(self, seconds, meanwhile=lambda: None):
        """Let that much sound pass, and return where it lies in what `finish` gives."""
        start, count = self.path.stat().st_size // 2, int(seconds * SAMPLE_RATE)
        start += 0 if meanwhile() else SAMPLE_RATE  # what is on its way to the file is left out
        self.until(lambda: self.path.stat().st_size // 2 >= start + count)
        return slice(start, start + count)

    def finish(self, *parts):
        """Return the samples of each part. On Windows, nobody else may read the file until it is closed."""
        self.speaker.close()
        samples = np.fromfile(self.path, np.int16)
        return [samples[part].astype(float) for part in parts]


@pytest.fixture
def recorder(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    # On Windows, SDL reads both into one buffer, so the delay in ms is also the file's name.
    monkeypatch.setenv("SDL_DISKAUDIOFILE", "1")
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "1")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(music, "STEP_SECONDS", 0.001)
    monkeypatch.setattr(speaker, "_MAX_DELAY_SECONDS", 600)
    monkeypatch.setattr(speaker, "_CLOSE_TIMEOUT", 60)
    recorder = Recorder(tmp_path / "1")
    yield recorder
    recorder.speaker.close()
    recorder.path.unlink()


def share_in_key(samples, tune):
    """The share of one loop's power that is within a quarter tone of the scale. Attacks spread the rest."""
    power = abs(np.fft.rfft(samples)[1:]) ** 2
    pitches = np.rint(12 * np.log2(np.fft.rfftfreq(len(samples), 1 / SAMPLE_RATE)[1:] / 440))
    return power[np.isin((pitches - tune.tonic) % 12, tune.scale)].sum() / power.sum()


def sharpest_bend(samples):
    """A click is a step, which bends the wave far more than any note does."""
    return abs(np.diff(samples, 2)).max()


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_is_quiet_keeps_to_its_key_and_loops_without_a_click(recorder, name):
    tune = TUNES[name]
    recorder.speaker.loop(name)
    recorder.until_music_is_at(1)
    [heard] = recorder.finish(recorder.record(tune.seconds + 1))  # so the loop's end is in it
    once = synthesise_loop(tune.notes, tune.seconds, music.PEAK).astype(float)
    seam = sharpest_bend(np.concatenate([once[-4:], once[:4]]))
    in_key = share_in_key(heard[: len(once)], tune)
    print(f"{name}: peak {abs(heard).max():.0f}, in key {in_key:.4f}, seam {seam:.0f}")
    assert 0.9 * music.PEAK < abs(heard).max() <= music.PEAK
    assert in_key > 0.98 and {(note.pitch - tune.tonic) % 12 for note in tune.notes} <= set(tune.scale)
    assert seam < 10 and sharpest_bend(heard) <= sharpest_bend(once) < 0.1 * music.PEAK


def test_every_table_and_place_has_a_tune_of_whole_bars():
    assert set(TUNES) == set(TABLE_COLOURS) >= set(JOURNEY_TABLES)
    for tune in TUNES.values():
        assert len({len(bar) for bar in tune.bars}) == 1 and len(tune.bars) == len(tune.chords.split())


def test_nothing_clips_with_every_effect_at_once_over_the_music(recorder):
    def play_all():
        for name in ["win"] * 3 + list(SOUNDS):
            recorder.speaker.play(name)
        return recorder.speaker.wait(60)

    recorder.speaker.loop("meadow")
    recorder.until_music_is_at(1)
    [heard] = recorder.finish(recorder.record(8, play_all))
    peak = abs(heard).max()
    print(f"peak {peak:.0f} of {FULL_SCALE}")
    assert 1.5 * music.PEAK < peak < FULL_SCALE


def test_the_music_gives_way_to_the_voice_comes_back_and_stops(recorder):
    recorder.speaker.loop("snow")
    recorder.until_music_is_at(1)
    alone = recorder.record(TUNES["snow"].seconds)
    recorder.speaker.give_way(600, queued=False)
    recorder.until_music_is_at(0.2)
    under_the_voice = recorder.record(TUNES["snow"].seconds)
    recorder.speaker.give_way(0.05, queued=False)
    recorder.until_music_is_at(1)
    recorder.speaker.loop("")
    recorder.until(lambda: not recorder.speaker._music._sound)
    alone, under_the_voice, stopped = recorder.finish(alone, under_the_voice, recorder.record(1))
    share = under_the_voice.std() / alone.std()
    print(f"under the voice: {20 * np.log10(share):.1f} dB")
    assert 0.15 < share < 0.25 and len(stopped) == SAMPLE_RATE and not stopped.any()


def test_the_music_gives_way_only_to_a_voice_that_speaks(drive):
    d, asked = drive(read_aloud=True), []
    d.app.speaker.give_way = lambda seconds, queued: asked.append((round(seconds), queued))
    d.app.voice.start = d.app.voice.say = lambda *_, **__: None
    assert d.app.voice.wait(60)
    for status in (Status.NO_VOICE, Status.READY):
        d.app.voice.status = status
        d.app.say("Well done! " * 5)
    d.app.change("voice_speed", "slow")
    d.app.say("Well done! " * 5, interrupt=False)
    assert asked == [(5, False), (7, True)]


def test_menus_and_the_map_have_music_and_a_game_has_none(drive):
    d = drive(table="dusk")
    assert d.app.tune == "dusk"
    d.click("journey")
    d.key("escape")
    d.key("pagedown")
    assert (d.name, d.app.tune) == ("JourneyMap", "sea")
    d.open(duel())
    assert d.app.tune == ""
    d.click("pause")
    d.click("settings")
    assert d.app.tune == ""
    d.click("sound")
    assert d.app.tune == "dusk"
    d.app.minimised = True
    assert d.app.tune == ""


def test_each_volume_is_its_own_and_mute_silences_all(drive):
    d = drive(read_aloud=True, volume=0, music_volume=80, voice_volume=40)
    speaker = d.app.speaker
    assert (speaker._volume, speaker._music_volume, d.app.voice.manner.volume) == (0, 0.8, 0.4)
    assert d.app.speaks
    d.app.change("muted", True)
    assert (speaker._volume, speaker._music_volume) == (0, 0) and not d.app.speaks


def test_a_stored_volume_of_0_still_silences_everything_unless_the_others_were_known(drive, home):
    def volumes(d):
        d.app.store()
        now = Settings(d.app.disk).now
        return now.volume, now.music_volume, now.voice_volume

    d = drive(volume=0)
    assert volumes(d) == (0, 50, 100)
    (home / "settings.json").write_bytes(b'{"format": 1, "volume": 0}')
    assert volumes(d) == (0, 0, 0)
