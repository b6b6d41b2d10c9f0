"""Skipping among files of several people and copies, and stored puzzles that are old or bad."""

import pytest

from game.dots.game import puzzle_record
from game.elevens.game import RULES
from game.storage.disk import Disk
from game.storage.json_file import Change, JsonFile
from game.storage.people.puzzle_progress import PuzzleProgress
from game.storage.progress import Progress
from tests.records import puzzle_match


def numbered(puzzles, number):
    return puzzles.track("level-1", None)._replace(seed=number)


def solve(puzzles, number):
    track = numbered(puzzles, number)
    puzzles.solve(track, puzzles.puzzle(track).match)


def test_two_copies_and_a_merged_person_keep_each_others_solved_puzzles():
    disks = Disk(), Disk()
    first, second = (PuzzleProgress(Progress(disk, "p-mia"), "elevens") for disk in disks)
    other = Progress(disks[0], "p-twin")
    for puzzles, number in ((first, 3), (second, 1), (second, 3), (PuzzleProgress(other, "elevens"), 5)):
        solve(puzzles, number)
    first.skip(numbered(first, 2))
    for disk in disks:
        disk.queue.flush()
    files = Progress(Disk(), "p-mia")
    files.merged = [other]
    after = PuzzleProgress(files, "elevens")
    assert [n for n in range(1, 8) if after.is_solved(numbered(after, n))] == [1, 3, 5]
    assert after.track("level-1", None)[2:] == (4, 3)


def test_an_inherited_half_done_puzzle_keeps_its_own_cards_while_later_ones_are_solved():
    disk = Disk()
    shared, old = JsonFile(disk, disk.folders.puzzles), {**puzzle_record(2, 9), "seed": 1}
    del old["deals"][0]["moves"][1:]
    shared.change(Change("playing-level-1", old))
    puzzles = PuzzleProgress(Progress(disk, inherited=shared), "dots")
    puzzles.skip(numbered(puzzles, 1))
    solve(puzzles, 2)
    assert puzzles.is_begun(numbered(puzzles, 1))
    assert puzzles.puzzle(numbered(puzzles, 1)).match.state == puzzle_match(2, 9).steps[1].state


@pytest.mark.parametrize("fault", [{"from": 999}, {"from": "x"}, {"deals": 3}, {"game": "dots"}])
def test_a_bad_stored_ending_gives_a_new_one(fault):
    disk = Disk()
    files = Progress(disk)
    files.file.change(Change("elevens/playing-level-1-1", {**RULES.puzzle(2, 1), **fault}))
    disk.queue.flush()
    puzzles = PuzzleProgress(files, "elevens")
    puzzle = puzzles.puzzle(numbered(puzzles, 1))
    assert puzzle.solution and puzzle.match.cursor == 0 and not puzzles.is_begun(numbered(puzzles, 1))
