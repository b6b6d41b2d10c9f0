"""The process is killed in the middle of play. KILLS=200 makes it a long run."""

import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.match import record

KILLS = int(os.environ.get("KILLS", "4"))

# Continues from the menu, or starts a game, and lets robots play many times faster than any hand. It tells
# each position shown.
PLAYER = """
import os, sys, time
from game.scenes.launch import open_app
from tests.records import setup_for

game, seed, slow = sys.argv[1], int(sys.argv[2]), float(sys.argv[3])
sync, now = os.fsync, 0.0
os.fsync = lambda descriptor: (time.sleep(slow), sync(descriptor))
app = open_app(lambda: now)
app.change("speed", "none")
match = app.saves.resume()
if match and not match.over:
    app.go.play(match)
else:
    app.start(setup_for(game, ["easy"] * 4, seed, deals=1))
match = app.saves.resume()
app.disk.queue.flush()
while True:
    print(match.notes.id, match.cursor, flush=True)
    now += 5
    app.step()
    time.sleep(0.01)
"""


@pytest.mark.parametrize("sync_seconds", [0, 0.3])
def test_the_game_resumes_at_the_last_move_or_the_one_before(home, sync_seconds):
    chance, behind, last = random.Random(1), [], None
    for number in range(KILLS // 2):
        game = chance.choice(["dots", "elevens"])
        command = [sys.executable, "-c", PLAYER, game, str(number), str(sync_seconds)]
        with subprocess.Popen(
            command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, text=True
        ) as child:
            lines = [child.stdout.readline()]
            if lines[0].startswith("pygame"):
                lines = [child.stdout.readline()]
            time.sleep(chance.uniform(0, 0.4))
            child.kill()
            lines += [line for line in child.stdout if line.endswith("\n")]
        if last and not last.over:
            assert lines[0].split() == [last.notes.id, str(last.cursor)]
        name, shown = lines[-1].split()
        last = record.load(home / "current.json")
        assert last.notes.id == name and last.cursor >= int(shown) - 1
        behind.append(int(shown) - last.cursor)
    print(len(behind), "kills:", behind.count(1), "resumed one move back")
    assert not list(home.rglob("*damaged*"))
