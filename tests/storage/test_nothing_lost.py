"""Results, games, settings, puzzles and drafts, under other copies, other versions and a wrong clock."""

import datetime
import errno
import json
import os
import shutil
from pathlib import Path

import pytest

from game.dots.faces import parse_card
from game.dots.moves import DRAW, Move
from game.dots.workshop import editing
from game.match import record
from game.scenes.dots.workshop.draft import Draft, DraftFile
from game.storage.disk import Disk
from game.storage.json_file import Change, JsonFile
from game.storage.people.puzzle_progress import PuzzleProgress
from game.storage.progress import Progress
from game.storage.saves import Saves
from game.storage.settings import Settings
from game.storage.statistics import standings
from game.storage.work_file import WorkFile
from tests.records import EASY, FIXTURES, MISFIT, dots, duel, finished_games

TODAY = datetime.date(2031, 4, 9)
PEOPLE = ("human", "human")
FOREVER = 10**9


class Copy:
    """One copy of the game, without its window."""

    def __init__(self):
        self.disk = Disk()
        self.saves, self.settings = Saves(self.disk), Settings(self.disk)
        files = Progress(self.disk, inherited=JsonFile(self.disk, self.disk.folders.puzzles))
        self.progress = PuzzleProgress(files, "dots")
        self.draft = Draft(DraftFile(self.disk))

    def flush(self):
        self.disk.queue.flush()
        self.disk.queue.raise_unexpected_error()

    def play(self, match, *moves):
        self.saves.save(match)
        for move in moves:
            match.play(move)
            self.saves.save(match)
        self.flush()
        return match

    def solve(self, track):
        self.progress.solve(track, self.progress.puzzle(track).match)
        self.flush()

    def add_card(self, text):
        self.draft.change(editing.inserted(self.draft.deck, 1, parse_card(text)), 1)
        self.draft.store()
        self.flush()

    def unfinished(self):
        return [
            (game.raw["id"], len(game.raw["deals"][0]["moves"])) for game in self.saves.unfinished.games()
        ]


def game(name="g"):
    return record.from_json({**dots([[EASY], [EASY]], ["keep", "keep"], pile=[MISFIT] * 12), "id": name})


def files(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


WIN = Move("lay", 0)


def test_a_save_that_is_finished_twice_keeps_both_results():
    for moves in ([WIN], [DRAW, WIN]) * 2:
        Copy().play(game(), *moves)
    assert [record.load(done.path).cursor for done in finished_games(Disk())] == [3, 4]


def test_a_win_that_is_undone_and_won_again_counts_once():
    copy = Copy()
    match = copy.play(game(), WIN)
    match.undo()
    copy.play(copy.saves.resume(), DRAW, WIN)
    assert [record.load(done.path).cursor for done in finished_games(Disk())] == [4]


def test_two_lines_of_play_from_one_save_are_both_kept():
    copy = Copy()
    copy.play(game(), DRAW, DRAW)
    copy.play(game(), DRAW, DRAW, DRAW, DRAW)
    copy.play(game("other"))
    match = game()
    match.play(DRAW)
    copy.play(match, WIN)
    assert copy.unfinished() == [("g", 6), ("other", 2)]


def test_a_game_that_is_resumed_leaves_the_list():
    copy = Copy()
    copy.play(game("a"), DRAW)
    copy.play(game("b"), DRAW)
    copy.play(record.load(copy.saves.unfinished.games()[0].path), DRAW)
    assert copy.unfinished() == [("b", 3)]


def test_two_copies_keep_each_others_games():
    first, second, one, other = Copy(), Copy(), game("a"), game("b")
    for _ in range(3):
        first.play(one, DRAW)
        second.play(other, DRAW)
    assert first.unfinished() == [("a", 5)] and Copy().saves.resume().state == other.state


def test_the_oldest_by_order_of_play_is_removed_whatever_the_clock_says(home):
    copy = Copy()
    for number in range(31):
        copy.play(game(f"g{number}"))
    for number, path in enumerate(sorted(copy.disk.folders.unfinished.iterdir())):
        os.utime(path, (4e9 - number, 4e9 - number))
    shutil.copy(home / "current.json", copy.disk.folders.unfinished / "My own.json")
    copy.play(game("new"))
    assert [name for name, _ in copy.unfinished()] == ["g30", *(f"g{number}" for number in range(1, 31))]


def test_streaks_follow_the_order_of_play_when_the_clock_is_set_back(monkeypatch):
    for year, moves in ((2033, [DRAW, WIN]), (2032, [WIN]), (2031, [WIN])):
        monkeypatch.setattr("game.storage.results.date_of", lambda year=year: f"{year}-01-01 10:00:00")
        Copy().play(game(f"g{year}"), *moves)
    assert standings(finished_games(Disk()), "dots")[0].streak == 2


def test_two_copies_keep_each_others_settings_and_puzzles():
    first, second = Copy(), Copy()
    stale = first.progress.track("level-1", TODAY)
    for _ in range(3):
        second.solve(second.progress.track("level-1", TODAY))
    first.solve(stale)
    for copy, key, value in ((first, "dots", "muted"), (second, "elevens", "confirm")):
        copy.solve(copy.progress.track("endless", TODAY))
        copy.settings.change("lessons_offered", (key,))
        copy.settings.change(value, True)
    first.flush(), second.flush()
    after = Copy()
    assert [after.progress.track(name, TODAY).solved for name in ("level-1", "endless")] == [3, 2]
    now = after.settings.now
    assert (now.muted, now.confirm, now.lessons_offered) == (True, True, ("dots", "elevens"))


def test_two_workshops_keep_both_decks(home):
    first, second = Copy(), Copy()
    for copy, card in ((first, "p|p"), (second, "o|o"), (first, "pp|pp"), (second, "oo|oo")):
        copy.add_card(card)
    kept = kept_decks(home)
    assert first.draft.deck in kept and Copy().draft.deck == second.draft.deck and len(kept) == 2
    assert "one is kept as" in str(second.disk.notices.take()[0])


def kept_decks(home):
    return [editing.from_text(path.read_text()) for path in (home / "decks").iterdir()]


def test_an_older_draft_never_replaces_the_deck_file_of_a_newer_one(home, locked):
    first, second = Copy(), Copy()
    first.add_card("p|p")
    locked["workshop.json"] = FOREVER
    first.add_card("pp|pp")  # goes to workshop-waiting.json
    second.add_card("o|o")  # makes that a deck file
    locked.clear()
    second.add_card("oo|oo")  # finds the first draft in workshop.json
    assert kept_decks(home) == [first.draft.deck] and Copy().draft.deck == second.draft.deck


def test_a_kept_draft_that_the_player_has_changed_is_not_replaced(home):
    first, second = Copy(), Copy()
    first.add_card("p|p")
    second.add_card("o|o")
    (path,) = (home / "decks").iterdir()
    path.write_bytes(changed := path.read_bytes().replace(b"p|p", b"pP|pP"))
    first.add_card("pp|pp")
    second.add_card("oo|oo")
    assert path.read_bytes() == changed and first.draft.deck in kept_decks(home)


def test_a_window_makes_no_deck_file_of_its_own_earlier_draft(home, locked):
    copy = Copy()
    copy.add_card("p|p")
    locked["workshop.json"] = FOREVER
    copy.add_card("pp|pp")
    locked.clear()
    copy.add_card("o|o")
    assert not list(home.glob("decks/*")) and Copy().draft.deck == copy.draft.deck


def use_everything(copy):
    copy.play(game("ours"), WIN)
    copy.play(game("later"), DRAW)
    copy.settings.change("muted", True)
    copy.solve(copy.progress.track("endless", TODAY))
    copy.add_card("p|p")
    finished_games(copy.disk)


def assert_everything_was_saved():
    copy = Copy()
    assert copy.saves.resume().notes.id == "later" and copy.settings.now.muted
    assert str(copy.draft.deck.cards[0]) == "p|p" and copy.progress.track("endless", TODAY).solved
    assert finished_games(copy.disk)[-1].path.stem == "ours"
    return copy


def test_newer_files_stay_as_they_are_with_one_notice(home):
    shutil.copytree(FIXTURES / "format-1", home)
    (home / "saves" / "unfinished").mkdir(parents=True)
    shutil.copy(home / "current.json", home / "saves" / "unfinished" / "dots-ours.json")
    for path in files(home):
        path.write_text(json.dumps({**json.loads(path.read_bytes()), "format": 2}))
    before, copy = files(home), Copy()
    use_everything(copy)
    assert len(copy.disk.notices.take()) == 1 and before.items() <= files(home).items()
    assert_everything_was_saved()
    assert not list(home.rglob("*damaged*"))


@pytest.mark.parametrize("failures", [1, FOREVER])
def test_a_file_that_cannot_be_read_is_left_alone_and_saving_goes_on(home, locked, failures):
    shutil.copytree(FIXTURES / "format-1", home)
    before = files(home)
    locked.update({path.name: failures for path in before})
    copy = Copy()
    use_everything(copy)
    assert len(copy.disk.notices.take()) == (failures > 1)
    locked.clear()
    assert failures == 1 or before.items() <= files(home).items()
    copy = assert_everything_was_saved()
    assert (copy.settings.now.language, copy.progress.track("endless", TODAY).solved) == ("fr", 2)
    copy.play(copy.saves.resume())
    copy.settings.change("confirm", False)
    copy.solve(copy.progress.track("level-1", TODAY))
    copy.add_card("o|o")
    assert [game.game for game in copy.saves.unfinished.games()] == ["elevens"]
    assert not [*home.rglob("*damaged*"), *home.rglob("*waiting*")]


def test_a_damaged_file_that_is_open_for_a_moment_is_still_set_aside(home, monkeypatch):
    refusals, replace = [PermissionError(errno.EACCES, "in use")], Path.replace

    def as_on_windows(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    home.mkdir()
    (home / "current.json").write_bytes(b"{")
    monkeypatch.setattr(Path, "replace", as_on_windows)
    disk = Disk()
    Saves(disk).resume()
    disk.queue.flush()
    assert not refusals and [path.read_bytes() for path in home.glob("*.bak")] == [b"{"]


@pytest.fixture
def open_for_a_moment(monkeypatch):
    """Refuse the first removal of each waiting file, as Windows does while another copy reads it."""
    refused, unlink = set(), Path.unlink

    def as_on_windows(path, **options):
        if "-waiting" in path.name and path.exists() and path not in refused:
            refused.add(path)
            raise PermissionError(errno.EACCES, "in use")
        unlink(path, **options)

    monkeypatch.setattr(Path, "unlink", as_on_windows)
    return refused


def test_waiting_changes_that_are_open_for_a_moment_count_once(home, open_for_a_moment):
    def add_one():
        disk = Disk()
        JsonFile(disk, path).change(Change("solved", 1, "add"))
        disk.queue.flush()

    home.mkdir()
    path = home / "counts.json"
    path.write_text('{"format": 2}')
    add_one()
    path.write_text('{"format": 1}')
    add_one()
    add_one()
    assert open_for_a_moment and json.loads(path.read_bytes())["solved"] == 3


def test_waiting_work_that_is_open_for_a_moment_does_not_hide_newer_work(home, open_for_a_moment):
    home.mkdir()
    file = WorkFile(Disk(), home / "work.json", dict)
    file.waiting_path.write_text('{"moves": 1}')
    file.write({"moves": 2}, rescue=lambda work, path: None)
    assert open_for_a_moment and file.read() == {"moves": 2}


def test_many_bad_settings_make_one_notice_and_one_copy(drive, home):
    home.mkdir()
    keys = ["language", "speed", "confirm", "curtain", "volume", "muted", "window", "large_text", "dots"]
    bad = json.dumps({**dict.fromkeys(keys, 1.5), "high_contrast": True, "lessons_offered": ["dots"]})
    (home / "settings.json").write_text(bad)
    d = drive()
    d.wait()
    d.click("answer:0")
    d.click("dots")
    d.wait()
    assert d.name == "SetupScreen" and d.app.settings.now.high_contrast
    assert [path.read_text() for path in home.glob("*.bak")] == [bad]
    d = drive()
    d.click("dots")
    d.wait()
    assert d.name == "SetupScreen"


def test_many_damaged_results_make_one_notice(drive, home):
    (home / "finished").mkdir(parents=True)
    for number in range(5):
        (home / "finished" / f"{number}.json").write_text("{")
    d = drive()
    d.click("history")
    d.wait()
    assert d.shows("kept in the same way: 4")
    d.click("answer:0")
    assert d.name == "Scores" and len(list(home.rglob("*.bak"))) == 5


def test_continue_comes_back_once_the_save_can_be_read(drive, home, locked):
    Copy().play(game(), DRAW)
    locked["current.json"] = FOREVER
    d = drive()
    d.wait()
    assert d.shows("cannot be read just now")
    d.click("answer:0")
    d.wait()
    assert "continue" not in d.ui.controls
    locked.clear()
    d.wait(5)
    assert d.shows("Dots  ·  Seat 1 and Seat 2")


@pytest.fixture(params=["current", "current-waiting"])
def power_cut(home, request):
    """An empty save beside its backup, as an earlier release left them after a power cut."""
    Copy().play(game(), DRAW)
    (home / "current.json").rename(home / f".{request.param}.synced")
    (path := home / f"{request.param}.json").write_bytes(b"")
    return path


def test_a_damaged_save_is_restored_from_an_earlier_releases_backup(power_cut):
    copy = Copy()
    assert copy.saves.resume().cursor == 3
    copy.flush()
    assert record.load(power_cut).cursor == 3


def test_the_backup_is_found_when_the_queue_is_quicker_than_the_reader(power_cut, monkeypatch):
    copy = Copy()
    submit = copy.disk.queue.submit
    monkeypatch.setattr(copy.disk.queue, "submit", lambda *write: (submit(*write), copy.flush()))
    assert copy.saves.resume().cursor == 3


def test_a_new_game_keeps_the_game_in_the_backup(power_cut):
    copy = Copy()
    copy.play(game("new"))
    assert copy.unfinished() == [("g", 3)]


def test_a_save_removes_the_backup_that_it_makes_stale(home):
    match = Copy().play(game(), DRAW)
    shutil.copy(home / "current.json", home / ".current.synced")
    Copy().play(match, DRAW)
    assert not list(home.glob(".*.synced"))


def test_waiting_changes_of_every_stored_operation_are_merged(home):
    home.mkdir()
    stored = {"unless-set": 1, "add": 1, "at-least": 9, "include": ["b"], "clear-seed": {"seed": 5}}
    (home / "a.json").write_text(json.dumps(stored))
    values = {"set": 5, **dict.fromkeys(stored, 5), "include": ["a"], "at-least-key": "add"}
    changes = [{"key": name, "value": value, "way": name} for name, value in values.items()]
    (home / "a-waiting-000000001-0a1b2c.json").write_text(json.dumps({"format": 1, "changes": changes}))
    disk = Disk()
    JsonFile(disk, home / "a.json").change()
    disk.queue.flush()
    assert [path.name for path in home.glob("*.json")] == ["a.json"]
    assert json.loads((home / "a.json").read_text()) == {
        "format": 1,
        "set": 5,
        "unless-set": 1,
        "add": 6,
        "at-least": 9,
        "at-least-key": 6,
        "include": ["a", "b"],
        "clear-seed": None,
    }


def test_a_game_whose_write_failed_is_kept_after_a_later_game_was_saved(monkeypatch):
    def full_disk(_descriptor):
        raise OSError(errno.ENOSPC, "full")

    copy = Copy()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        copy.play(game("a"), DRAW)
    copy.play(game("b"))
    copy.disk.queue.retry()
    copy.flush()
    assert copy.unfinished() == [("a", 3)] and Copy().saves.resume().notes.id == "b"


def test_the_window_writes_nothing_itself_and_a_slider_writes_once(drive, monkeypatch):
    d, writes = drive(), []
    d.open(duel(kinds=PEOPLE))
    real = d.app.disk.write
    monkeypatch.setattr(
        d.app.disk, "write", lambda path, *a, **k: (writes.append(path.name), real(path, *a, **k))
    )
    d.busy = True
    for name in ("curtain", "pile", "curtain", "pile", "pause", "settings", "sound"):
        d.click(name)
    d.move("volume")
    for _ in range(5):
        d.wheel(-1)
    for name in (
        "back",
        "back",
        "leave",
        "puzzles",
        "who",
        "new",
        "done",
        "back",
        "workshop",
        "add",
        "back",
        "dots",
        "answer:0",
        "deck:junior",
        "back",
    ):
        d.click(name)
        if d.name == "Waiting":  # the workshop is loaded by a job
            d.scene.task.run()
            d.step()
    assert writes == []
    d.finish_jobs()
    assert sorted(writes) == [
        "current.json",
        "people.json",
        "settings.json",
        "workshop.json",
    ]


def test_a_typed_deal_number_serves_one_game_and_sets_no_best_score(drive):
    d = drive(lessons_offered=("dots",))
    for name in ("dots", "chair:1", "new", "done", "more", "number"):
        d.click(name)
    d.type("4242424")
    d.click("start")
    match = d.match
    while not match.over:
        d.session.play(match.thinker("medium")())
    assert match.seed == 4242424
    people = standings(finished_games(d.app.disk), "dots")
    assert [(one.wins, one.bests) for one in people] == [(1, {}), (0, {})]
    d = drive()
    d.click("dots")
    d.click("start")
    assert d.match.seed != 4242424 and not d.match.notes.chosen_deal
