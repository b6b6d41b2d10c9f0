"""`backup` and `restore`, between data folders that stand for computers."""

import errno
import io
import json
import random
import shutil
import zipfile

import pytest

from game.core.rules import Player, Setup
from game.core.writing import encode
from game.dots.deck import load_deck
from game.dots.moves import DRAW
from game.dots.workshop import editing
from game.match import record
from game.match.match import Match
from game.storage import disk as disk_module
from game.storage.backup import archive
from game.storage.people.puzzle_progress import PuzzleProgress
from game.storage.people.roster import Profile
from game.storage.setups import rematch
from game.storage.statistics import standings
from tests.records import FIXTURES, duel, finished_games
from tests.storage.backup.computers import PIP, files, result, running

MIA, TOM = Profile("p-mia", "Mia", "owl"), Profile("p-tom", "Tom", "lion")
INDEX = "dots-and-elevens-backup.json"


@pytest.mark.parametrize("name", ["format-1", "before-profiles", "release-d9f4ffd"])
def test_a_released_folder_moves_whole_and_its_own_backup_adds_nothing(computers, name):
    old, new = computers
    shutil.copytree(FIXTURES / name, old.folder)
    before = files(old.folder)
    old.send_to(new)
    assert files(new.folder).keys() - {".last-order"} == before.keys() - {"settings.json"}
    old.send_to(old)
    assert files(old.folder) == before


def test_the_better_of_two_progresses_is_kept(computers):
    old, new = computers
    ours = {"stars-a": 3, "stars-b": 1, "level-1": 2, "days": ["2031-01-01"], "endless": 1, "best-run": 9}
    theirs = {"stars-a": 1, "stars-b": 2, "stars-c": 1, "level-1": 5, "days": ["2031-01-02"], "endless": 4}
    ours |= {"journey-x": running("x", 3), "journey-y": running("y", 1), "journey-z": None, "stars-d": 2}
    theirs |= {"journey-x": running("x", 2), "journey-y": running("y", 2), "journey-z": running("z")}
    old.write("progress/p-mia.json", theirs | {"stars-d": 99, "from-a-later-version": [1]})
    new.write("progress/p-mia.json", ours)
    old.send_to(new)
    assert new.read("progress/p-mia.json") == {
        "format": 1,
        "stars-a": 3,
        "stars-b": 2,
        "stars-c": 1,
        "stars-d": 2,
        "level-1": 5,
        "days": ["2031-01-01", "2031-01-02"],
        "endless": 4,
        "best-run": 9,
        "from-a-later-version": [1],
        "journey-x": running("x", 3),
        "journey-y": running("y", 2),
        "journey-z": running("z"),
    }


def test_an_inherited_run_survives_a_restart_on_the_other_computer(computers):
    old, new = computers
    old.write("progress/player-1.json", {"endless": 1, "best-run": 2})
    new.write("progress/player-1.json", {"endless": 2})
    new.write("puzzles.json", {"endless": 5})
    old.send_to(new)
    with new:
        assert PuzzleProgress(new.profiles.progress("player-1"), "dots").best_run == 7


def test_the_first_children_of_two_computers_stay_two_people_after_renaming_too(computers):
    old, new = computers
    for computer, name, stage in ((old, "Mia", "a"), (new, "Tom", "b")):
        with computer:
            computer.profiles.save(Profile("player-1", name, "owl"))
            computer.profiles.journey("player-1").award(stage, 3)
            computer.saves.save(result(f"by-{stage}", Player(name, profile="player-1"), PIP))
    old.send_to(new)
    with old:
        old.profiles.save(old.profiles.current._replace(name="Mimi"))
        old.profiles.journey("player-1").award("c", 1)
    for source, target in ((new, old), (old, new), (new, old)):
        source.send_to(target)
    assert old.stars() == {"Mimi": {"a": 3, "c": 1}, "Tom": {"b": 3}}
    assert new.stars() == {"Mia": {"a": 3, "c": 1}, "Tom": {"b": 3}}
    for computer in computers:
        with computer:
            wins = {one.person: one.wins for one in standings(finished_games(computer.disk), "dots")}
            assert wins == {person.id: 1 for person in computer.profiles.all}


def test_a_first_child_without_a_name_takes_the_one_in_the_backup(computers):
    old, new = computers
    for computer, name, avatar in ((old, "Mia", "owl"), (new, "", "fox")):
        with computer:
            computer.profiles.save(Profile("player-1", name, avatar))
    old.send_to(new)
    with new:
        assert new.profiles.all == [Profile("player-1", "Mia", "owl")]


def test_a_restore_removes_nobody_and_brings_back_who_was_removed_since(computers):
    old, new = computers
    for computer, gone in ((old, MIA), (new, TOM)):
        with computer:
            computer.profiles.add_missing([MIA, TOM])
            computer.profiles.remove(gone)
    with old:
        old.profiles.remove(Profile("p-zoe", "Zoé", "cat"))
    old.send_to(new)
    with new:
        assert new.profiles.all == [MIA, TOM] and list(new.profiles.roster.removed) == ["p-zoe"]


def test_a_save_that_ended_differently_on_each_computer_gives_two_results_on_both(computers):
    old, new = computers
    for winner, computer in enumerate(computers):
        with computer:
            computer.saves.save(result("same", Player("Mia"), PIP, winner=winner))
    for source, target in ((old, new), (new, old), (old, new)):
        source.send_to(target)
    assert [len(list(computer.folder.glob("finished/*"))) for computer in computers] == [2, 2]


def test_a_new_result_comes_after_the_restored_ones_whatever_the_clocks_say(computers):
    old, new = computers
    old.write("finished/late.json", record.to_json(result("late", Player("Mia"), PIP)) | {"order": 10**11})
    old.send_to(new)
    with new:
        new.saves.save(result("next", Player("Mia"), PIP))
        assert [game.path.stem for game in finished_games(new.disk)] == ["late", "next"]


def test_running_games_are_continued_or_added_and_displace_none(computers):
    old, new = computers
    old.write("current.json", running("both", 3))
    new.write("current.json", running("both", 1))
    for name, theirs, ours in (("further", 2, 1), ("behind", 1, 2)):
        old.write(f"saves/unfinished/dots-{name}.json", running(name, theirs))
        new.write(f"saves/unfinished/dots-{name}.json", running(name, ours))
    for number in range(28):
        new.write(f"saves/unfinished/dots-g{number}.json", running(f"g{number}"))
    old.write("saves/unfinished/dots-extra.json", running("extra"))
    old.send_to(new)
    paths = (new.folder / "current.json", *new.folder.glob("saves/**/*.json"))
    draws = {match.notes.id: match.cursor - 2 for match in map(record.load, paths)}
    assert draws == {"both": 3, "further": 2, "behind": 2, "extra": 0} | {f"g{n}": 0 for n in range(28)}


def test_own_decks_work_after_the_move_wherever_they_were_and_whatever_they_are_called(computers, tmp_path):
    old, new = computers
    junior, family, master = (load_deck(name) for name in ("junior", "family", "master"))
    inside = old.write("decks/Mine.deck", junior.text().encode())
    outside = tmp_path / "Documents" / "Mine.deck"
    outside.parent.mkdir()
    outside.write_bytes(master.text().encode("utf-16"))
    new.write("decks/Mine.deck", family.text().encode())
    for name, deck in (("a", inside), ("b", outside)):
        match = Match.new(Setup("dots", (Player("Mia"), PIP), 1, {"deck": str(deck)}))
        old.write(f"saves/{name}.json", record.to_bytes(match))
    old.send_to(new)
    shutil.rmtree(old.folder), outside.unlink()
    setups = [rematch(record.load(new.folder / "saves" / f"{name}.json")) for name in "ab"]
    assert [load_deck(setup.choices["deck"]) for setup in setups] == [junior, master]
    assert load_deck(str(new.folder / "decks" / "Mine.deck")) == family


def test_a_record_cannot_put_any_other_file_into_a_backup(computers, tmp_path):
    old, new = computers
    (diary := tmp_path / "diary.txt").write_bytes(b"Dear diary")
    old.write("current.json", running("g") | {"deck": str(diary)})
    old.send_to(new)
    assert list(files(new.folder)) == ["current.json"]


def test_an_unsaved_draft_becomes_a_deck_beside_another_draft(computers):
    old, new = computers
    draft = json.loads((FIXTURES / "format-1" / "workshop.json").read_bytes())
    old.write("workshop.json", draft)
    new.write("workshop.json", ours := draft | {"cards": ["r|g"]})
    old.send_to(new)
    deck = editing.from_text((new.folder / "decks" / "draft.deck").read_text(encoding="utf-8"))
    assert [str(card) for card in deck.cards] == draft["cards"] and new.read("workshop.json") == ours


def test_a_backup_holds_the_waiting_changes_and_names_what_it_leaves_out(computers, tmp_path):
    old, new = computers
    change = {"key": "stars-a", "value": 3, "way": "at-least"}
    old.write("progress/p-mia-waiting-000000001-abcdef.json", {"changes": [change]})
    old.write("people.json", b'{"format": 1, "p-mia.name": "Mia", "p-mia.fa')
    old.write("saves/broken.json", b"{")
    old.write("saves/holiday/kept.json", running("kept"))
    old.write("current.json", running("older"))
    old.write("current-waiting.json", running("newer"))
    code, _, warnings = old.run("backup", stick := tmp_path / "stick")
    assert code == 0 and ["people.json" in line for line in warnings.splitlines()] == [True, False]
    assert "broken.json is left out" in warnings and new.run("restore", stick)[0] == 0
    assert new.stars() == {"Mia": {"a": 3}} and new.read("current.json")["id"] == "newer"
    assert {"saves/kept.json", "saves/unfinished/dots-older.json"} <= files(new.folder).keys()


def zipped(members, index=(), method=zipfile.ZIP_DEFLATED):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", method) as made:
        if index is not None:
            made.writestr(INDEX, encode({"format": 1, "files": 1, **dict(index)}))
        made.writestr("people.json", encode({"p-new.name": "New"}))
        for name, data in members.items():
            made.writestr(name, data)
    return output.getvalue()


REFUSED = {
    "empty": (b"", "not a backup"),
    "a record": (encode(running("g")), "not a backup"),
    "another zip": (zipped({}, index=None), "not a backup"),
    "newer": (zipped({}, {"format": 2}), "newer version"),
    "lacks a file": (zipped({}, {"files": 2}), "cut short"),
    "above": (zipped({"../out.deck": b""}), "leads out"),
    "above, later": (zipped({"decks/../../out.deck": b""}), "leads out"),
    "absolute": (zipped({"/tmp/out.deck": b""}), "leads out"),
    "a drive": (zipped({"decks/C:out.deck": b""}), "leads out"),
    "backslashes": (zipped({"decks/x\\..\\..\\..\\out.deck": b""}), "leads out"),
    "bzip2": (zipped({}, method=zipfile.ZIP_BZIP2), "not a backup"),
    "one large file": (zipped({"decks/large.deck": b" " * 4_000_001}), "larger than 4 MB"),
    "a broken result": (zipped({"finished/g.json": encode(running("g"))}), "finished/g.json"),
    "an illegal game": (zipped({"current.json": encode(duel(moves=["keep"]))}), "breaks the rules"),
    "broken progress": (zipped({"progress/p-a.json": b"[1]"}), "must hold a JSON object"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_bad_backup_gets_one_line_and_changes_nothing(run, home, tmp_path, name):
    data, cause = REFUSED[name]
    code, printed, said = run("restore", data)
    assert (code, printed, said.count("\n")) == (2, None, 1) and cause in said
    assert not home.exists() and list(files(tmp_path)) == ["record.json"]


@pytest.mark.parametrize(("limit", "cause"), [("MAX_FILES", "2 files"), ("MAX_TOTAL_BYTES", "0 MB")])
def test_the_limits_hold_for_making_and_for_restoring(computers, monkeypatch, tmp_path, limit, cause):
    old, new = computers
    for name in "ab":
        old.write(f"decks/{name}.deck", b" " * 3000)
    stick = tmp_path / "stick.zip"
    assert old.run("backup", stick)[0] == 0
    monkeypatch.setattr(archive, limit, 2 if limit == "MAX_FILES" else 5000)
    for code, _, said in (new.run("restore", stick), old.run("backup", tmp_path / "other.zip")):
        assert code == 2 and f"at most {cause}" in said
    assert not new.folder.exists() and not (tmp_path / "other.zip").exists()


def test_a_cut_or_altered_backup_is_refused_or_gives_the_same_files(computers, tmp_path):
    old, _ = computers
    shutil.copytree(FIXTURES / "format-1", old.folder)
    old.run("backup", stick := tmp_path / "stick.zip")
    whole, chance = stick.read_bytes(), random.Random(1)
    contents = [(member.name, member.data) for member in archive.load(stick).members]
    for length in (*range(0, len(whole), 211), *range(len(whole) - 25, len(whole))):
        assert old.run("restore", whole[:length])[0] == 2
    for at in (*chance.sample(range(len(whole)), 60), *range(len(whole) - 130, len(whole))):
        stick.write_bytes(whole[:at] + bytes([whole[at] ^ 1 << chance.randrange(8)]) + whole[at + 1 :])
        try:
            assert [(member.name, member.data) for member in archive.load(stick).members] == contents
        except archive.Malformed:
            continue


def test_names_and_ids_in_a_backup_lead_nowhere_else(run, home, tmp_path):
    members = {
        "saves/unfinished/a.json": encode(running("../../../../out")),
        "decks/con.deck": b"1",
        "decks/what?.deck": b"2",
        f"decks/{'é' * 200}.deck": b"3",
        "decks/run.exe": b"4",
        "settings.json": b"{}",
        "workshop.json": encode({"format": 1, "source": str(tmp_path / "diary.txt")}),
    }
    assert run("restore", zipped(members))[0] == 0
    assert {path.name for path in tmp_path.iterdir()} == {"record.json", home.name}
    assert sorted(files(home / "decks")) == ["_con.deck", "what_.deck", f"{'é' * 50}.deck"]
    assert len(files(home / "saves" / "unfinished")) == 1 and not (home / "settings.json").exists()
    assert json.loads((home / "workshop.json").read_bytes())["source"] == ""


@pytest.mark.parametrize("target", ["no stick/family.zip", ".", "old one/people.json"])
def test_a_backup_is_not_written_where_it_would_do_harm(computers, tmp_path, target):
    old, _ = computers
    old.write("people.json", {"p-mia.name": "Mia"})
    before = files(tmp_path)
    code, _, said = old.run("backup", tmp_path / target)
    assert (code, said.count("\n"), files(tmp_path)) == (2, 1, before)


@pytest.mark.parametrize("name", ["people.json", "g.json"])
def test_a_full_disk_is_named_and_the_restore_can_be_repeated(computers, monkeypatch, tmp_path, name):
    old, new = computers
    old.write("people.json", {"p-mia.name": "Mia"})
    old.write("saves/g.json", running("g"))
    old.run("backup", stick := tmp_path / "stick.zip")
    real = disk_module.write_atomically

    def write(path, data):
        if path.name == name:
            raise OSError(errno.ENOSPC, "full")
        real(path, data)

    with monkeypatch.context() as patch:
        patch.setattr(disk_module, "write_atomically", write)
        code, _, said = new.run("restore", stick)
    assert code == 2 and said.count("\n") == 1 and "the disk is full" in said
    old.send_to(new)
    assert files(new.folder) == files(old.folder)


def test_the_window_backs_up_and_restores(drive, home, tmp_path, monkeypatch):
    d = drive(speed="none")
    d.app.profiles.save(MIA)
    d.app.profiles.journey(MIA.id).award("bridge", 3)
    d.open(
        running("g") | {"players": [{"name": "", "kind": "human", "profile": f"guest-{n}"} for n in (1, 2)]}
    )
    d.session.play(DRAW)
    for name in ("pause", "settings", "backups", "backup", "confirm"):
        d.click(name)
        d.wait()
    (stick,) = (tmp_path / "Documents").glob("*.zip")
    assert d.shows("The backup is saved")
    monkeypatch.setenv("DOTS_AND_ELEVENS_HOME", str(tmp_path / "new"))
    d = drive(speed="none")
    for name in ("history", "backups", "restore", "file:0"):
        d.click(name)
        d.wait()
    assert d.scene.words == "New, or further on: Mia\nGames: 1\nDecks: 0"
    for name in ("answer:0", "back", "back", "continue"):
        d.click(name)
        d.wait()
    assert d.moves[-1] == "draw" and d.app.profiles.journey(d.app.profiles.current.id).total_stars == 3
    d.drop_file(stick)
    d.click("answer:1")
    d.wait(), d.wait()
    assert d.shows("All of it was here already.")
    stick.write_bytes(stick.read_bytes()[:-1])
    d.drop_file(stick)
    d.click("answer:1")
    d.wait()
    assert d.shows("cut short")


def test_the_window_tells_a_first_child_without_a_name_who_they_have_become(computers, drive):
    old, new = computers
    stick = old.folder.parent / "stick.zip"
    old.write("people.json", {"player-1.name": "Mia"})
    assert old.run("backup", stick) == (0, None, "")
    new.write("people.json", {"player-1.name": ""})
    with new:
        d = drive()
    d.drop_file(stick)
    d.click("answer:1")
    d.wait(), d.wait()
    assert d.scene.words == "Player 1 is now called Mia."


def test_skipped_solved_and_half_done_puzzles_of_both_games_are_merged(computers):
    def begun(moves):
        return {**duel(moves=["draw"] * moves), "seed": 4}

    old, new = computers
    lists = ("solved-level-2", "elevens/solved-level-2", "elevens/days", "helped-puzzles", "shown-rules")
    counts = ("reached-level-2", "elevens/level-1", "elevens/endless", "elevens/best-run")
    ours = {**{key: ["3"] for key in lists}, **dict.fromkeys(counts, 2)}
    theirs = {**{key: ["5"] for key in lists}, **dict.fromkeys(counts, 6)}
    ours |= {
        "playing-level-1": begun(2),
        "playing-level-2-4": begun(0),
        "elevens/playing-level-1-4": begun(1),
    }
    theirs |= {
        "playing-level-1-4": begun(0),
        "playing-level-2": begun(2),
        "elevens/playing-level-1-4": begun(2),
    }
    old.write("progress/p-mia.json", theirs)
    new.write("progress/p-mia.json", ours)
    old.send_to(new)
    assert new.read("progress/p-mia.json") == {
        "format": 1,
        **{key: ["3", "5"] for key in lists},
        **dict.fromkeys(counts, 6),
        **{key: begun(2) for key in ("playing-level-1", "playing-level-2-4", "elevens/playing-level-1-4")},
    }
