"""Backups go both ways between two folders that are played on. BACKUP_ROUNDS=200 makes it a long run."""

import datetime
import os
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from game.core.rules import Player
from game.dots.moves import DRAW
from game.match import record
from game.storage.listing import games_in
from game.storage.people.puzzle_progress import PuzzleProgress
from game.storage.people.recovery import list_everybody
from game.storage.settings import Settings
from tests.records import finished_games
from tests.storage.backup.computers import PIP, TODAY, result, running

ROUNDS = int(os.environ.get("BACKUP_ROUNDS", "8"))

# Runs a command, and dies without any clean-up just before or just after one of its renames.
KILLED = """
import os, pathlib, sys
from game.cli import main

left, replace = int(sys.argv[1]), pathlib.Path.replace

def count():
    global left
    if (left := left - 1) < 0:
        os._exit(9)

pathlib.Path.replace = lambda *paths: (count(), replace(*paths), count())
sys.exit(main(sys.argv[2:]))
"""


def run_killed(computer, steps, *arguments):
    env = {**os.environ, "DOTS_AND_ELEVENS_HOME": str(computer.folder)}
    command = [sys.executable, "-c", KILLED, str(steps), *map(str, arguments)]
    code = subprocess.run(command, cwd=Path(__file__).parents[3], env=env).returncode
    assert code in (0, 9)
    return code == 9


def play(computer, chance, name):
    """Do one thing that a family does. `name` is new each time."""
    profiles = computer.profiles
    person = chance.choice(profiles.all)
    progress = PuzzleProgress(profiles.progress(person.id), "dots")
    match chance.randrange(8):
        case 0:
            profiles.save(profiles.new_profile()._replace(name=name))
        case 1:
            profiles.journey(person.id).award(chance.choice("abc"), chance.randint(1, 3))
        case 2:
            day = TODAY + datetime.timedelta(chance.randrange(9))
            track = progress.track(chance.choice(["level-1", "endless", "daily"]), day)
            progress.solve(track, record.from_json(running(name)))
        case 3:
            computer.saves.save(result(name, Player(person.name, profile=person.id), PIP))
        case 4:
            computer.saves.save(record.from_json(running(name, draws=1)))
        case 5 if (match := computer.saves.resume()) and not match.over and match.cursor < 12:
            match.play(DRAW)
            computer.saves.save(match)
        case 6 if not (computer.folder / (file := f"saves/{chance.choice('xyz')}.json")).exists():
            computer.write(file, running(name))
        case 7 if not (computer.folder / (file := f"decks/{chance.choice('xyz')}.deck")).exists():
            computer.write(file, f"start R|G\nr|g\n# {name}\n".encode())


def holdings(computer):
    """All that must not be lost, each with how far it has got."""
    held = Counter()
    with computer:
        disk, profiles = computer.disk, computer.profiles
        list_everybody(disk, Settings(disk).file, profiles)
        for person in profiles.all:
            progress = PuzzleProgress(profiles.progress(person.id), "dots")
            held["person", person.name] += 1
            held.update({(person.name, stage): n for stage, n in profiles.journey(person.id).stars.items()})
            held.update((person.name, day) for day in progress.days())
            held[person.name, "level"] = progress.track("level-1", TODAY).solved
            held[person.name, "run"] = progress.best_run
        held.update(("result", g.path.stem, profiles.of(g.players[0]).name) for g in finished_games(disk))
        for folder in (disk.folders.data, disk.folders.saves, disk.folders.unfinished):
            for game in games_in(disk, folder):
                if "result" not in game.raw:
                    key = "game", game.raw["id"]
                    held[key] = max(held[key], len(game.raw["deals"][0]["moves"]))
        held.update({("deck", path.read_bytes()): 1 for path in disk.folders.decks.glob("*.deck")}.keys())
        assert not disk.notices
    return held


@pytest.mark.parametrize("seed", [1, 2])
def test_nothing_is_lost_or_doubled_in_either_direction_or_by_a_kill(computers, tmp_path, monkeypatch, seed):
    monkeypatch.setattr("game.storage.unfinished.MAX_GAMES", 10**6)  # playing on would drop the oldest
    chance, stick, kills = random.Random(seed), tmp_path / "stick.zip", 0
    for computer, name in zip(computers, ("Mia", "Tom"), strict=True):
        computer.write("people.json", {"carried-over": True, "player-1.name": name})
    for turn in range(ROUNDS):
        source, target = chance.sample(computers, 2)
        with source:
            for step in range(6):
                play(source, chance, f"s{turn}-{step}")
        sent = holdings(source)
        earlier = stick.read_bytes() if stick.exists() else None
        if turn % 4 == 1 and run_killed(source, 0, "backup", stick):
            assert stick.read_bytes() == earlier
        assert source.run("backup", stick) == (0, None, "")
        if turn % 2 == 0:
            before = holdings(target)
            kills += run_killed(target, chance.randrange(8), "restore", stick)
            assert before <= holdings(target)
        with target:
            for step in range(3):
                play(target, chance, f"t{turn}-{step}")
        before = holdings(target)
        assert target.run("restore", stick) == (0, None, "")
        assert holdings(target) == before | sent
    print(ROUNDS, "rounds,", kills, "restores killed")
    assert kills
