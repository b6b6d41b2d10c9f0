"""Two processes use one data folder at random, while reads fail. COPY_ROUNDS=2000 makes it a long run."""

import datetime
import errno
import json
import os
import random
import subprocess
import sys
from pathlib import Path

from game.dots.moves import DRAW
from game.storage import disk
from tests.records import finished_games
from tests.storage.test_nothing_lost import TODAY, WIN, Copy, game

ROUNDS = int(os.environ.get("COPY_ROUNDS", "60"))
SEED = int(os.environ.get("COPY_SEED", "0"))
SETTINGS = (("muted", "confirm"), ("large_text", "high_contrast"))


def use(number):
    """What one process does. It prints what it expects to find afterwards."""
    chance, failures, real = (
        random.Random(100 * SEED + number),
        random.Random(100 * SEED + number + 9),
        Path.open,
    )

    def open_or_fail(path, mode="r", *rest, **more):
        if "r" in mode and path.suffix == ".json" and path.exists() and failures.random() < 0.45:
            raise PermissionError(errno.EACCES, "locked", str(path))
        return real(path, mode, *rest, **more)

    Path.open, disk.RETRY_PAUSES = open_or_fail, (0.001,)
    copy, done = Copy(), {"wins": [], "endless": 0, "days": [], "cards": [], "settings": {}}
    puzzle = game()
    for turn in range(ROUNDS):
        match chance.randrange(6):
            case 0:
                done["wins"].append(f"g{number}-{turn}")
                copy.play(game(done["wins"][-1]), *[DRAW] * chance.randrange(2), WIN)
            case 1:
                copy.progress.solve(copy.progress.track("endless", TODAY), puzzle)
                done["endless"] += 1
            case 2:
                day = TODAY + datetime.timedelta(2 * turn + number)
                copy.progress.solve(copy.progress.track("daily", day), puzzle)
                done["days"].append(day.isoformat())
            case 3:
                key = chance.choice(SETTINGS[number])
                done["settings"][key] = not getattr(copy.settings.now, key)
                copy.settings.change(key, done["settings"][key])
            case 4:
                done["cards"].append("p" + "".join(chance.choices("RYGB", k=7)) + "|" + "op"[number])
                copy.add_card(done["cards"][-1])
            case 5:  # it is closed, and started again
                copy.flush()
                assert not copy.disk.queue.failure
                last = dict(done["settings"])
                copy = Copy()
                copy.settings.now = copy.settings.now._replace(**last)
    copy.flush()
    print(json.dumps(done))


def test_no_result_puzzle_setting_or_card_is_lost(home):
    source = "import sys; from tests.storage.test_two_copies import use; use(int(sys.argv[1]))"
    root = Path(__file__).parents[2]
    children = [
        subprocess.Popen([sys.executable, "-c", source, str(n)], cwd=root, stdout=subprocess.PIPE)
        for n in (0, 1)
    ]
    first, second = (json.loads(child.communicate()[0].splitlines()[-1]) for child in children)
    copy = Copy()
    assert sorted(done.path.stem for done in finished_games(copy.disk)) == sorted(
        first["wins"] + second["wins"]
    )
    assert copy.progress.track("endless", TODAY).solved == first["endless"] + second["endless"]
    assert copy.progress.days() == sorted(first["days"] + second["days"])
    assert (first["settings"] | second["settings"]).items() <= copy.settings.now._asdict().items()
    decks = copy.draft.deck.text() + "".join(path.read_text() for path in home.glob("decks/*"))
    assert [card for card in first["cards"] + second["cards"] if card not in decks] == []
    assert not list(home.rglob("*damaged*"))
    print({key: (len(first[key]) + len(second[key])) for key in ("wins", "days", "cards")})
