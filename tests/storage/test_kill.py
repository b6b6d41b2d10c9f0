"""The process is killed in the middle of play. KILLS=200 makes it a long run."""

import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

from game.match import record

KILLS = int(os.environ.get("KILLS", "4"))

# Resumes the saved game or starts one, and lets robots play much faster than a person could. It prints each
# position that it shows.
PLAYER = """
import sys, time
from game.core import writing
from game.scenes.launch import open_app
from tests.records import setup_for

game, seed, slow = sys.argv[1], int(sys.argv[2]), float(sys.argv[3])
now = 0.0
writing._flush_to_drive = lambda descriptor: time.sleep(slow)  # a real drive's speed would be this machine's
app = open_app(lambda: now)
app.change("speed", "none")
match = app.saves.resume()
if match and not match.over:
    app.navigation.play(match)
else:
    app.start(setup_for(game, ["easy"] * 4, seed, deals=1))
match = app.saves.resume()
app.disk.queue.flush()
while True:
    print(match.notes.id, match.cursor, flush=True)
    if not slow:  # a disk that keeps up with play, however busy this machine is
        app.disk.queue.flush()
    now += 5
    app.step()
    time.sleep(0.01)
"""


def kill_during_play(home, sync_seconds):
    """Yield, for each of many kills, how many of the moves that were shown are missing from the save.

    Each save must be whole, and the next launch must resume it.
    """
    chance = random.Random(1)
    saved = None
    for number in range(KILLS // 2):
        game = chance.choice(["dots", "elevens"])
        command = [sys.executable, "-c", PLAYER, game, str(number), str(sync_seconds)]
        with subprocess.Popen(
            command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, text=True
        ) as child:
            lines = [child.stdout.readline()]
            if lines[0].startswith("pygame"):
                lines = [child.stdout.readline()]
            time.sleep(chance.uniform(0, 0.4 + sync_seconds))
            child.kill()
            lines += [line for line in child.stdout if line.endswith("\n")]
        if saved and not saved.over:
            assert lines[0].split() == [saved.notes.id, str(saved.cursor)]
        name, shown = lines[-1].split()
        saved = record.load(home / "current.json")
        assert saved.notes.id == name
        assert not list(home.rglob("*damaged*"))
        yield max(0, int(shown) - saved.cursor)


def test_the_game_resumes_at_the_last_move_or_the_one_before(home):
    lost = list(kill_during_play(home, sync_seconds=0))
    print(len(lost), "kills:", lost.count(1), "resumed one move back")
    assert max(lost) <= 1


def test_a_kill_on_a_slow_disk_damages_no_file(home):
    for _ in kill_during_play(home, sync_seconds=0.3):
        assert all(json.loads(path.read_bytes()) for path in home.rglob("*.json"))
