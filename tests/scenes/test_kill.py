"""The process is killed in the middle of play. KILLS=200 makes it a long run."""

import os
import random
import subprocess
import sys
import time
from pathlib import Path

from game.match import record

KILLS = int(os.environ.get("KILLS", "4"))

# Continues from the menu, or starts a game, and lets bots play flat out. It tells each position shown.
PLAYER = """
import sys, time
from tests.driver import Driver
from tests.records import setup_for

d = Driver(speed="none")
d.wait()
if "continue" in d.ui.controls:
    d.click("continue")
else:
    d.app.start(setup_for(sys.argv[1], ["easy"] * 4, int(sys.argv[2]), deals=2))
d.app.saves.flush()
while True:
    print(d.match.id, d.match.cursor, flush=True)
    d.step(5)
    if "next" in d.ui.controls:
        d.key("return")
    time.sleep(0.0005)
"""


def test_the_game_resumes_at_the_last_move_or_the_one_before(home):
    chance, behind, last = random.Random(1), [], None
    for number in range(KILLS):
        command = [sys.executable, "-c", PLAYER, chance.choice(["dots", "elevens"]), str(number)]
        with subprocess.Popen(
            command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, text=True
        ) as child:
            lines = [child.stdout.readline()]
            if lines[0].startswith("pygame"):
                lines = [child.stdout.readline()]
            time.sleep(chance.uniform(0, 0.15))
            child.kill()
            lines += [line for line in child.stdout if line.endswith("\n")]
        if last and not last.over:
            assert lines[0].split()[0] == last.id and int(lines[0].split()[1]) - last.cursor in (0, 1)
        game, shown = lines[-1].split()
        last = record.load(home / "current.json")
        assert last.id == game and last.cursor >= int(shown) - 1
        behind.append(int(shown) - last.cursor)
    print(KILLS, "kills:", behind.count(1), "resumed one move back")
    assert not list(home.rglob("*damaged*"))
