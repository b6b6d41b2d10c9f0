"""The coach in the window: its tour, its words, and playing on from a moment."""

import json
import re
from itertools import product

import pytest

from game.core.assets import LANGUAGES
from game.dots import coach as dots_coach
from game.dots.moves import DRAW as DOTS_DRAW
from game.elevens import coach as elevens_coach
from game.elevens.cards import DRAW, END, Card, parse_move
from game.match import record
from game.match.coach import MAX_ALIKE, MAX_MOMENTS, Moment, Review
from game.scenes.modes.replay import show_replay
from game.scenes.modes.review.tour import stops
from game.scenes.presentation import presentation_for
from game.ui import i18n
from tests.match.test_coach import ending
from tests.records import EASY, MISFIT, dots, duel, finished_games
from tests.scenes.test_screens import layout_faults
from tests.speech.test_reading_aloud import record_speech

PRAISE = {"dots": "good-block hard-card rare-place good-fit right-draw"}
PRAISE["elevens"] = "good-block went-out own-way points-shed"
LAY, OTHER = parse_move("lay R14"), parse_move("lay G9")


def kinds_of(coach):
    return {value for name, value in vars(coach).items() if name.isupper() and type(value) is str} - {
        *("F", "S", "fresh", "found", "laying")
    }


def worst_reviews(game):
    """Each pair of kinds as often as a review allows, with the very same cards and costs, and each praise."""
    praised = PRAISE[game].split()
    mistakes = sorted(kinds_of(dots_coach if game == "dots" else elevens_coach) - set(praised))
    lines = [(DOTS_DRAW,)] if game == "dots" else [(END,), (DRAW,), (OTHER, END), (OTHER, LAY, END)]
    for (first, second), better, cost, praise in product(product(mistakes, repeat=2), lines, (1, 2), praised):
        kinds = ([first] * MAX_ALIKE + [second] * MAX_ALIKE * (first != second))[:MAX_MOMENTS]
        kinds = [kind for i, kind in enumerate(kinds) if kind != "dead-end" or kind not in kinds[:i]]
        moments = [Moment(0, 0, kind, (LAY, END), better, cost, (Card("R", 15),), 1) for kind in kinds]
        yield Review(moments, moments[0]._replace(kind=praise, better=()), first)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", PRAISE)
def test_no_sentence_comes_twice_in_a_review(game, language):
    presentation = presentation_for(game)
    i18n.set_language(language)
    try:
        for review in worst_reviews(game):
            remarks = [stop.words for stop in stops(presentation, review)]
            habit = presentation.habit(review.habit)
            assert all(remarks) and habit != presentation.habit("")
            sentences = re.split(r"(?<=[.!?]) ", " ".join([*remarks, habit]))
            assert len(set(sentences)) == len(sentences), sentences
            assert "{" not in "".join(sentences)
    finally:
        i18n.set_language("en")


def blunder():
    """Seat 1 gives up its block, and loses a deal that it could have won."""
    moves = ["lay G3", "lay R18", "end", "lay R19", "lay R20", "lay G2"]
    raw = ending("R18 G3 G1", "R19 R20 G2", "", moves)
    raw["players"][1]["kind"] = "medium"
    return raw


def replay(d, raw):
    show_replay(d.app, record.from_json(raw))
    d.wait()


def test_the_tour_goes_by_keyboard_and_is_spoken(drive):
    d = drive()
    said = record_speech(d)
    replay(d, blunder())
    assert said[-1] == "I have 2 moves to show you."
    d.tab_to("coach")
    d.key("return")
    assert "Sadly, the red 18 freed 2 cards for the others." in said[-1] and d.shows(said[-1])
    d.key("return")
    assert d.shows(said[-1]) and not d.view.coach.moment.better
    d.key("return")
    d.wait()
    assert d.name == "Habit" and "When the pile is empty" in " ".join(said[-2:])
    d.key("return")
    assert d.name == "Menu"


def test_the_remarks_follow_the_language(drive):
    d = drive()
    replay(d, blunder())
    for name in ("coach", "pause", "settings", "language:fr", "back", "resume"):
        d.click(name)
    assert d.shows("En posant le 18 rouge")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_coachs_screens_fit_the_smallest_window(drive, language):
    d = drive((960, 600), language=language, large_text=True, speed="none")
    for raw in (blunder(), duel(EASY, MISFIT, moves=["draw"])):
        replay(d, raw)
        for name in ("coach", "play-on", "back", "coach", "coach")[: 3 + len(d.table.playback.stops)]:
            d.click(name)
            assert list(layout_faults(d)) == []
        d.click("close")


def test_playing_on_can_win_a_lost_game_and_stores_nothing(drive, home):
    def stored():
        d.app.store()
        return {
            path.name: json.loads(path.read_bytes())
            for path in home.rglob("*.json")
            if path.name != "settings.json"
        }

    d = drive()
    d.open(dots([[EASY], [EASY]], ["keep", "keep"], kinds=["human", "hard"], pile=[MISFIT] * 4))
    d.click("pile")
    d.until(lambda: d.name == "Results")
    assert d.state.winners == (1,)
    lost = d.moves
    d.click("replay")
    d.wait()
    files, finished = stored(), finished_games(d.app.disk)
    assert files and finished
    d.click("coach")
    d.tab_to("play-on")
    d.key("return")
    for answer in ("answer:0", "answer:1"):
        d.wait(2)
        assert d.shows("does not count") and d.match.step.ply == 2
        d.perform(d.view.hint.move)
        d.until(lambda: d.name == "Dialog")
        assert d.state.winners == (0,) and d.shows("0 cards left.\nIn the real game: 2 cards left.")
        d.click(answer)
    assert d.shows("could have won")
    d.click("transport:4")
    assert d.moves == lost and "play-on" not in d.ui.controls
    assert stored() == files
    assert finished_games(d.app.disk) == finished


def test_the_robot_answers_when_a_deal_is_played_on(drive):
    d = drive()
    replay(d, blunder())
    d.click("coach")
    d.click("play-on")
    d.click("end")
    d.until(lambda: d.session.my_move)
    assert [str(step.move) for step in d.match.steps] == ["lay G3", "end", "lay G2", "end"]
    d.click("card:G1")
    d.click("card:R18")
    d.until(lambda: d.name == "Dialog")
    assert d.shows("this time: 0 points.\nIn the real game: 1 point.")
