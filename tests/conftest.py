import json
import os
import sys
from functools import partial

import platformdirs
import pytest
from driving.speech_server import SpeechServer
from hypothesis import HealthCheck, settings
from pygame import SRCALPHA, Surface

from game.cli import main
from game.match.registry import GAMES, register
from game.ui import canvas
from game.ui.canvas import Canvas
from game.ui.painting import paint
from tests import other_systems
from tests.driver import Driver

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--renew-pictures", action="store_true", help="store the screens as they look now")
    parser.addoption(
        "--imitate-other-systems", action="store_true", help="use macOS's keys and Windows's text files"
    )


def pytest_configure(config):
    config.addinivalue_line("markers", "system: presses a shortcut, or uses the system's kind of text file")


def pytest_itemcollected(item):
    if not item.get_closest_marker("desktop") and other_systems.depends_on_system(item.function):
        item.add_marker("system")


@pytest.fixture(autouse=True)
def imitation(request, monkeypatch):
    """Imitates other systems if asked to, and fails any test that `-m system` would wrongly omit."""
    done = set()
    if request.config.getoption("--imitate-other-systems"):
        other_systems.imitate_mac_keys(monkeypatch)
        other_systems.imitate_windows_text_files(monkeypatch)
    if not any(map(request.node.get_closest_marker, ("system", "desktop"))):
        done = other_systems.watch(monkeypatch)
    yield
    assert not done, f"This test {' and '.join(sorted(done))}: give it `@pytest.mark.system`."


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The data folder, with accents and spaces in its name, on an English system."""
    folder = tmp_path / "données d'été"
    monkeypatch.setenv("DOTS_AND_ELEVENS_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    for name in ("documents", "desktop", "downloads"):
        monkeypatch.setattr(platformdirs, f"user_{name}_dir", partial(str, tmp_path / name.title()))
    return folder


@pytest.fixture(autouse=True)
def silence(request, monkeypatch):
    """No test speaks through the voices of whoever runs it."""
    if "speech" not in request.fixturenames:
        monkeypatch.setitem(sys.modules, "prism", None)


@pytest.fixture
def speech(monkeypatch, tmp_path):
    """A Speech Dispatcher of the test's own, which must be marked `desktop`. Ask for it before `drive`."""
    server = SpeechServer()
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path}/none")  # hides a running Orca
    for name, value in server.environment.items():
        monkeypatch.setenv(name, value)
    yield server
    server.close()


@pytest.fixture
def run(capsys, tmp_path):
    """Run a command, and give its exit code, its JSON and its stderr. A dict or bytes stands for a file."""

    def call(*arguments):
        words = []
        for argument in arguments:
            if isinstance(argument, dict | bytes):
                path = tmp_path / "record.json"
                path.write_bytes(argument if isinstance(argument, bytes) else json.dumps(argument).encode())
                argument = path
            words.append(str(argument))
        code = main(words)
        out, err = capsys.readouterr()
        return code, json.loads(out) if out else None, err

    return call


def paint_nothing(monkeypatch):
    dot = Surface((1, 1), SRCALPHA)
    monkeypatch.setattr(
        paint, "svg", lambda width, height, _body: Surface((width or 1, height or 1), SRCALPHA)
    )
    monkeypatch.setattr(paint, "box", lambda *_: dot)
    monkeypatch.setattr(canvas, "paint_backdrop", lambda *_: dot)
    monkeypatch.setattr(Canvas, "present", lambda *_: False)


@pytest.fixture
def drive(request, monkeypatch):
    """Starts the game on its menu. Starting it again closes the last window first.

    Unless the test is marked `pixels`, shapes are described and not painted, which is several times quicker.
    """
    if not request.node.get_closest_marker("pixels"):
        paint_nothing(monkeypatch)
    running = []

    def close():
        while running:
            running.pop().close()

    def start(*size, **settings):
        close()
        running.append(Driver(*size, **settings))
        return running[0]

    yield start
    close()


@pytest.fixture
def toy():
    """A third game, which lives in the tests alone."""
    register("ladder", "tests.toy.rules", "tests.toy.presentation")
    yield
    del GAMES["ladder"]
