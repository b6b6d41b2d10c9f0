"""A real window under a window manager: `uv run pytest -m desktop`. .ci/run installs what it needs."""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest
from driving.devices import display
from driving.remote import Remote
from PIL import Image, ImageChops

from game.match import record
from game.match.match import Match
from tests.records import SLANT, duel, elevens, setup_for

pytestmark = pytest.mark.desktop

ROOT = Path(__file__).parents[2]

# The game, with a trackpad: each line of a pipe is so many notches, sent in ten steps each.
GAME = """
import sys, threading
sys.path[:0] = ["build"]
def trackpad():
    while True:
        for line in open(sys.argv[1]):
            from driving.wheel_events import push_wheel
            push_wheel(int(line), 10)
threading.Thread(target=trackpad, daemon=True).start()
from game.cli import main
sys.exit(main(sys.argv[2:]))
"""


def tool(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@pytest.fixture
def screen(request):
    with display(getattr(request, "param", (1366, 768)), private=True):
        manager = subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL)
        for _ in range(600):
            if not subprocess.run(["wmctrl", "-m"], capture_output=True).returncode:
                break
            time.sleep(0.05)
        yield
        manager.terminate()
        manager.wait()


@pytest.fixture
def start(screen, home, tmp_path):
    os.mkfifo(tmp_path / "trackpad")

    def open_window(game=None, alpha=False):
        env = {key: value for key, value in os.environ.items() if key != "SDL_VIDEODRIVER"}
        if alpha:
            found = re.search(r"visual id: +(\w+)\s+class: +TrueColor\s+depth: +32", tool("xdpyinfo"))
            env["SDL_VIDEO_X11_VISUALID"] = found[1]
        (tmp_path / "game.json").write_text(json.dumps(game))
        command = [sys.executable, "-c", GAME, tmp_path / "trackpad", *[tmp_path / "game.json"] * bool(game)]
        return Remote(command, home, env=env, cwd=ROOT)

    return open_window


def saved(game, count):
    def moves(_probe):
        path = game.home / "current.json"
        found = json.loads(path.read_bytes())["deals"][0]["moves"] if path.exists() else []
        return [found] if path.exists() and len(found) >= count else None

    return game.until("the save", moves)[0]


def close(game):
    tool("wmctrl", "-c", "Dots & Elevens")
    assert game.exit_code() == 0, game.output


def picture(game, path):
    game.move(3 + 3j)
    game.still()
    time.sleep(1)
    game.screenshot(path)
    return Image.open(path).convert("RGB")


def test_a_move_of_each_game_on_a_surface_with_alpha_and_with_a_trackpad(start, tmp_path):
    people = ("human", "easy")
    for raw in (duel(SLANT, SLANT), elevens(["R12 G1", "R11 G3"], ["lay R11", "end"], kinds=people)):
        with start(raw) as game:
            plain = picture(game, tmp_path / "plain.png")
        with start(raw, alpha=True) as game:
            difference = ImageChops.difference(plain, picture(game, tmp_path / "alpha.png"))
            assert max(high for _low, high in difference.getextrema()) <= 3
            assert "Depth: 32" in tool("xwininfo", "-name", "Dots & Elevens")
            if raw["game"] == "dots":
                game.drag(*game.aims(game.still(), 0, -0.5 - 0.5j, 36.87)[0])
                game.rect("parked")
                (tmp_path / "trackpad").write_text("-2\n")
                game.click("tick")
                assert saved(game, 3)[2] == "lay 0 -0.5 -0.5 36.87"
            else:
                game.perform("lay R12")
                assert saved(game, 4)[2:4] == ["lay R12", "end"]
            close(game)


@pytest.mark.parametrize(("name", "choices"), [("dots", {}), ("elevens", {"deals": 1})])
def test_a_whole_game_with_the_left_button_alone(start, home, name, choices):
    home.mkdir()
    (home / "settings.json").write_text('{"speed": "none"}')
    match = Match.new(setup_for(name, ["human", "easy"], 4, **choices))
    with start(record.to_json(match)) as game:
        while True:
            probe = game.until("our turn", lambda p: (p.get("my_move") or p["scene"] == "Results") and p)
            if probe["scene"] == "Results":
                break
            saved(game, probe["cursor"])
            game.perform(str(record.load(home / "current.json").thinker("medium")()))
        print(f"{name}: {game.clicks} clicks and drags")
        close(game)
    assert record.load(home / "current.json").over


@pytest.mark.parametrize("screen", [(1024, 600), (1093, 614), (800, 1280)], indirect=True)
def test_the_window_fits_a_small_screen(start):
    with start() as game:
        x, y, width, height = game.scene("Menu")["window"]
        across, down = map(int, tool("xdotool", "getdisplaygeometry").split())
        assert x >= 0 and y >= 18 and x + width <= across and y + height <= down


def test_the_window_comes_back_as_it_was_left(start):
    def window(game, condition):
        return game.until("the window", lambda probe: condition(probe["window"]) and probe["window"], 20)

    with start() as game:
        game.scene("Menu")
        tool("wmctrl", "-r", "Dots & Elevens", "-e", "0,200,60,1000,620")
        plain = window(game, lambda box: box[2:] == [1000, 620] and box[0] >= 200)
        close(game)
    with start() as game:
        window(game, plain.__eq__)
        time.sleep(0.5)
        tool("wmctrl", "-r", "Dots & Elevens", "-b", "add,maximized_vert,maximized_horz")
        maximised = window(game, lambda box: box[2] == 1366)
        close(game)
    with start() as game:
        window(game, lambda box: box[2:] == maximised[2:])
        game.key("alt+Return")
        window(game, [0, 0, 1366, 768].__eq__)
        close(game)
    with start() as game:
        window(game, [0, 0, 1366, 768].__eq__)
        game.key("F11")
        window(game, lambda box: box[2:] == maximised[2:])
        tool("wmctrl", "-r", "Dots & Elevens", "-b", "remove,maximized_vert,maximized_horz")
        window(game, plain.__eq__)


@pytest.mark.parametrize("layout", ["ru", "gr"])
def test_undo_works_in_a_layout_with_no_latin_letters(start, layout):
    tool("setxkbmap", layout)
    with start(duel(moves=["draw", "draw"])) as game:
        game.click(game.still() and "seat:1")
        tool("xdotool", "keydown", "37", "key", "52", "keyup", "37")  # Ctrl, and the key where Z would be
        assert game.until("the undo", lambda probe: probe["cursor"] == 2, 20)


def test_the_game_plays_with_its_standard_streams_closed_and_no_sound_card(screen, home):
    env = {key: value for key, value in os.environ.items() if not key.startswith("SDL_")}
    line = 'exec "$0" main.py play --game elevens --seats easy,easy --seed 1 <&- >&- 2>&-'
    with Remote(["sh", "-c", line, sys.executable], home, env=env, cwd=ROOT) as game:
        assert game.until("a few moves", lambda probe: probe["cursor"] > 2, 60)
