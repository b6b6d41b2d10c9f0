"""The journey's first place, with the real mouse: `uv run pytest -m desktop`."""

import os
import sys
from pathlib import Path

import pytest
from driving.devices import display
from driving.remote import Remote

from game.core.reading import read_object
from game.journey.stages import Kind, stages_of
from game.match import record
from game.scenes.modes.script import lesson_record
from game.scenes.presentation import presentation_for

pytestmark = pytest.mark.desktop


def window(home):
    env = {key: value for key, value in os.environ.items() if key != "SDL_VIDEODRIVER"}
    return Remote([sys.executable, "main.py"], home, env=env, cwd=Path(__file__).parents[2])


def learn(game, stage):
    for page in presentation_for(stage.game).stage_pages(stage.page):
        game.until("the page", lambda probe: probe.get("cursor") == 0 and "skip" in probe["controls"])
        if page.detail:
            game.key("Escape")
        for step in lesson_record(page.name).steps[min(page.words) + 1 :]:
            if step.seat == 0:
                game.perform(str(step.move))
        game.click("results")


def beat_the_host(game, stage):
    """With the hard robot's moves, worked out from the game as it is saved."""

    def position(probe):
        if probe["scene"] == "Ending":
            return "over"
        raw = read_object(game.home / "progress" / "player-1.json").get(f"journey-{stage.id}")
        saved = probe.get("my_move") and raw and len(raw["deals"][0]["moves"]) == probe["cursor"]
        return saved and record.from_json(raw)

    while (match := game.until("our turn, or the end", position)) != "over":
        game.perform(str(match.thinker("hard")()))


def test_the_first_place_is_played_by_mouse_and_is_there_after_a_restart(home):
    with display((1366, 768), private=True):
        with window(home) as game:
            game.click("journey")
            game.click("done")
            game.click("play")
            for stage in stages_of(0):
                game.scene("DotsTable")
                if stage.kind is Kind.LESSON:
                    learn(game, stage)
                elif stage.kind is Kind.PUZZLE:
                    for move in stage.record["deals"][0]["moves"]:
                        game.perform(move)
                else:
                    beat_the_host(game, stage)
                game.scene("Ending")
                game.click("next")
            game.scene("Party")
            game.click("map")
            assert game.scene("JourneyMap")["place"] == 1
            game.click("back")
            game.click("quit")
            assert game.exit_code() == 0, game.output
        with window(home) as game:
            game.click("journey")
            found = game.scene("JourneyMap")
            assert (found["place"], found["stars"]) == (1, {stage.id: 3 for stage in stages_of(0)})
