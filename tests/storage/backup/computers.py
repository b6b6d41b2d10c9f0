"""Data folders that stand for computers, and small games to put in them."""

import datetime
import json

from game.core.robots import ROBOTS
from game.core.writing import encode
from game.match import record
from game.storage.disk import Disk
from game.storage.people.profiles import Profiles
from game.storage.saves import Saves
from tests.records import duel
from tests.scenes.people.tour import ended

PIP = ROBOTS[0].player
TODAY = datetime.date(2031, 4, 9)


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.name != ".lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


class Computer:
    """A data folder. Inside a `with`, the game is open on it."""

    def __init__(self, folder, monkeypatch, run):
        self.folder, self._monkeypatch, self._run = folder, monkeypatch, run

    def run(self, *arguments):
        self._monkeypatch.setenv("DOTS_AND_ELEVENS_HOME", str(self.folder))
        return self._run(*arguments)

    def __enter__(self):
        self._monkeypatch.setenv("DOTS_AND_ELEVENS_HOME", str(self.folder))
        self.disk = Disk()
        self.profiles, self.saves = Profiles(self.disk), Saves(self.disk)
        return self

    def __exit__(self, *_error):
        self.disk.queue.flush()
        self.disk.queue.raise_unexpected_error()

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else encode({"format": 1, **content}))
        return path

    def read(self, name):
        return json.loads((self.folder / name).read_bytes())

    def send_to(self, other):
        """Carry a backup over, and check that neither making it nor a second restore changes anything."""
        stick, before = self.folder.parent / "stick.zip", files(self.folder)
        assert self.run("backup", stick) == (0, None, "") and files(self.folder) == before
        assert other.run("restore", stick) == (0, None, "")
        once = files(other.folder)
        assert other.run("restore", stick) == (0, None, "") and files(other.folder) == once

    def stars(self):
        with self:
            return {one.name: self.profiles.journey(one.id).stars for one in self.profiles.all}


def running(name, draws=0):
    return {**duel(kinds=("human", "human"), moves=["draw"] * draws), "id": name}


def result(name, *players, winner=0):
    return record.from_json(ended(players, winner, id=name))
