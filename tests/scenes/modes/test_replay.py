"""A replay returns to the screen that opened it, and reads each move aloud."""

import pytest

from game.ui.rects import centre
from tests.journey.tour import finish, reach
from tests.records import EASY, MISFIT, dots, duel
from tests.scenes.modes.test_review import blunder, replay
from tests.speech.test_reading_aloud import record_speech


def result(d):
    d.open(dots([[EASY], [MISFIT]], ["keep", "keep"], kinds=["human", "easy"], pile=[MISFIT] * 4))
    d.perform(d.session.thinker("hard")())
    d.until(lambda: d.name == "Results")
    return "replay"


def scores(d):
    result(d)
    for name in ("menu", "history", "all"):
        d.click(name)
        d.wait()
    return "replay:0"


def puzzle(d):
    d.click("puzzles")
    d.click("level-1")
    d.until(lambda: d.name == "DotsTable")
    while not d.match.over:
        d.perform(d.session.thinker("hard")())
    d.until(lambda: d.name == "Dialog")
    return "answer:0"


def stage(d):
    reach(d, "game-pip")
    while not d.match.over:
        d.session.play(d.session.thinker("hard" if d.session.my_move else "easy")())
    finish(d)
    return "replay"


def close(d):
    d.click("close")


def pause_and_leave(d):
    d.key("escape")
    d.click("leave")


def thank_the_coach(d):
    while d.name != "Habit":
        d.click("coach")
    d.click("close")


def play_on(d):
    d.click("play-on")
    while not d.session.ended:
        d.session.play(d.session.thinker("easy")())
    d.until(lambda: d.name == "Dialog")
    d.click("answer:1")
    d.click("play-on")
    pause_and_leave(d)
    close(d)


@pytest.mark.parametrize("opener", [result, scores, puzzle, stage])
def test_every_way_out_returns_to_the_opener_and_nothing_counts_twice(drive, home, opener):
    def stored():
        d.app.store()
        return {path: path.read_bytes() for path in home.rglob("*.json") if path.name != "settings.json"}

    d = drive()
    button = opener(d)
    d.wait(10)
    scenes, files = list(d.app.scenes), stored()
    for leave in (close, pause_and_leave, thank_the_coach, play_on):
        d.click(button)
        d.until(lambda: "coach" in d.ui.controls)
        leave(d)
        d.sounds.clear()
        d.wait(1)
        assert d.app.scenes == scenes and d.ui.wake > d.time  # no confetti is falling
        d.wait(10)
        assert d.app.scenes == scenes and d.sounds == [] and stored() == files


@pytest.fixture
def said():
    return []


@pytest.fixture
def d(drive, said):
    """A window that reads aloud into `said`, where each sentence must replace the last."""

    def say(text, interrupt=True):
        assert interrupt
        said.extend([text] if text else [])

    d = drive()
    record_speech(d)
    d.app.voice.say = say
    return d


def test_each_step_is_read_once_however_it_is_made(d, said):
    replay(d, duel(MISFIT, moves=["draw"] * 6))
    first, second = "Seat 1 draws a card.", "Seat 2 draws a card."
    for act, target, words in (
        (d.key, "right", "Seat 1 keeps the cards as they are."),
        (d.key, "end", second),
        (d.key, "left", first),
        (d.key, "page up", second),
        (d.click, "transport:1", first),
        (d.click, "transport:3", second),
        (d.click, "transport:4", second),
        (d.click, centre(d.ui.controls["scrub"].rect), second),
        (d.key, "s", second),
        (d.key, "home", "I saw nothing to put right!"),
    ):
        said.clear()
        act(target)
        d.wait()
        assert said == [words]


def test_a_step_onto_a_remark_reads_the_move_first_and_the_end_of_a_turn_is_a_move(d, said):
    replay(d, blunder())
    for name in ("coach", "transport:3", "transport:3", "transport:1", "transport:1"):
        d.click(name)
    remark, *steps, move_and_remark = said[-5:]
    assert steps == ["Seat 1 lays the red 18.", "Seat 1 ends the turn.", "Seat 1 lays the red 18."]
    assert "freed 2 cards" in remark and move_and_remark == f"Seat 1 lays the green 3. {remark}"


@pytest.mark.parametrize("speed", ["normal", "none"])
def test_playing_by_itself_reads_every_move_and_leaves_time_for_it(d, said, speed):
    d.app.change("speed", speed)
    replay(d, duel(MISFIT, moves=["draw"] * 6))
    d.click("coach")  # the only stop, after which nothing pauses
    said.clear()
    d.click("transport:2")
    began = {len(said): d.time}
    while d.table.playback.playing:
        d.step(0.1)
        began.setdefault(len(said), d.time)
    assert len(said) == 6
    words_a_second = 2.5
    assert all(
        began[n + 1] - began[n] >= len(said[n - 1].split()) / words_a_second - 0.5 for n in range(1, 6)
    )


def test_without_speech_a_replay_keeps_its_pace(drive):
    d = drive()
    replay(d, duel(MISFIT, moves=["draw"] * 6))
    d.click("transport:2")
    d.step(1.1)
    assert d.table.playback.cursor == 2
