"""`people.json` and each person's progress, under two copies and with files that cannot be used."""

import errno
import json
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from game.core.rules import Player
from game.storage import disk as disk_module
from game.storage.disk import Disk
from game.storage.people.profiles import Profiles
from game.storage.people.puzzle_progress import PuzzleProgress
from game.storage.people.roster import Profile
from game.storage.people.seating import up_to_date
from tests.storage.test_nothing_lost import FOREVER, TODAY, game

ROUNDS = int(os.environ.get("COPY_ROUNDS", "60"))
ANN, BOB = Profile("p-ann", "Ann", "owl"), Profile("p-bob", "Bob", "cat")


def run_and_close(*work):
    """Open the profiles, run each step on them, and close. Return the profiles and the notices."""
    disk = Disk()
    profiles = Profiles(disk)
    for step in work:
        step(profiles)
    everybody = profiles.all
    disk.queue.flush()
    disk.queue.raise_unexpected_error()
    return everybody, disk.notices.take()


def saving(*people):
    return lambda profiles: [profiles.save(person) for person in people]


def use(number):
    """What one process does. It prints what it expects to find afterwards."""
    choices, failures, real = random.Random(number), random.Random(number + 9), Path.open

    def open_or_fail(path, mode="r", *rest, **more):
        if "r" in mode and path.suffix == ".json" and path.exists() and failures.random() < 0.45:
            raise PermissionError(errno.EACCES, "locked", str(path))
        return real(path, mode, *rest, **more)

    Path.open, disk_module.RETRY_PAUSES = open_or_fail, (0.001,)
    profiles, puzzle = Profiles(disk := Disk()), game()
    done = {"people": {}, "endless": 0, "handicap": 0}
    for turn in range(ROUNDS):
        match choices.randrange(5):
            case 0:
                profiles.save(person := profiles.new_profile()._replace(name=f"{number}-{turn}"))
                done["people"][person.id] = person.name
            case 1 if done["people"]:
                profiles.remove(Profile(*done["people"].popitem(), "fox"))
            case 2:
                done["handicap"] = choices.randrange(6)
                seat = Player("Ann", profile=ANN.id)
                profiles.set_aids(("dots", "elevens")[number], seat, handicap=done["handicap"])
            case 3:
                progress = PuzzleProgress(profiles.progress(ANN.id), "dots")
                progress.solve(progress.track("endless", TODAY), puzzle)
                done["endless"] += 1
            case 4:  # it is closed, and started again
                disk.queue.flush()
                disk.queue.raise_unexpected_error()
                profiles = Profiles(disk := Disk())
    disk.queue.flush()
    print(json.dumps(done))


def test_two_processes_lose_no_person_aid_or_puzzle_while_reads_fail(home):
    run_and_close(saving(ANN))
    source = "import sys; from tests.storage.people.test_profiles import use; use(int(sys.argv[1]))"
    root = Path(__file__).parents[3]
    children = [
        subprocess.Popen([sys.executable, "-c", source, str(n)], cwd=root, stdout=subprocess.PIPE)
        for n in (0, 1)
    ]
    first, second = (json.loads(child.communicate()[0].splitlines()[-1]) for child in children)
    profiles = Profiles(Disk())
    assert {one.id: one.name for one in profiles.all} == {ANN.id: "Ann"} | first["people"] | second["people"]
    assert profiles.get(ANN.id) == ANN
    handicaps = [profiles.aids(ANN.id, name)["handicap"] for name in ("dots", "elevens")]
    assert handicaps == [first["handicap"], second["handicap"]]
    assert (
        PuzzleProgress(profiles.progress(ANN.id), "dots").track("endless", TODAY).solved
        == first["endless"] + second["endless"]
    )
    assert not list(home.rglob("*damaged*"))


def test_a_new_name_and_a_new_avatar_from_two_copies_both_stay():
    run_and_close(saving(ANN))
    disks = Disk(), Disk()
    first, second = map(Profiles, disks)
    first.save(ANN._replace(name="Anna"))
    second.save(ANN._replace(avatar="frog"))
    for disk in disks:
        disk.queue.flush()
    assert run_and_close() == ([Profile(ANN.id, "Anna", "frog")], [])


@pytest.mark.parametrize("trouble", ["newer", "unreadable"])
def test_a_file_that_cannot_be_used_is_left_alone_and_nobody_is_lost(home, locked, trouble):
    run_and_close(saving(ANN))
    path = home / "people.json"
    good = path.read_text()
    path.write_text(before := good.replace('"format": 1', '"format": 2') if trouble == "newer" else good)
    locked[path.name] = FOREVER if trouble == "unreadable" else 0
    everybody, notices = run_and_close(saving(BOB))
    locked.clear()
    assert (everybody, len(notices), path.read_text()) == ([BOB], 1, before)
    path.write_text(good)
    assert run_and_close(lambda profiles: profiles.choose(BOB)) == ([ANN, BOB], [])
    assert not list(home.glob("*waiting*"))


@pytest.mark.parametrize(
    ("key", "value", "expected"),
    [("name", 7, ANN._replace(name="")), ("name", "x" * 201, ANN._replace(name="")), ("number", 0, ANN)],
)
def test_a_bad_value_costs_only_itself_and_the_file_is_kept(home, key, value, expected):
    run_and_close(saving(ANN, BOB))
    path = home / "people.json"
    path.write_text(edited := json.dumps({**json.loads(path.read_text()), f"{ANN.id}.{key}": value}))
    everybody, notices = run_and_close()
    assert (everybody, len(notices)) == ([expected, BOB], 1)
    assert [kept.read_text() for kept in home.glob("*.bak")] == [edited] and not run_and_close()[1]


def test_nobody_sits_twice_and_a_removed_person_leaves_a_guest():
    run_and_close(saving(ANN, BOB), lambda profiles: profiles.remove(BOB))
    seats = [Player("Bob", profile=BOB.id), Player("Léo"), Player("léo"), Player("", profile="guest-1")]
    after = up_to_date(Profiles(Disk()), "dots", seats)
    assert [one.name for one in after] == ["", "Léo", "léo", ""]
    assert [one.profile for one in after if "guest" in one.profile] == ["guest-2", "guest-3", "guest-1"]
