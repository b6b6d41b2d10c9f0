"""The file screen, the list of games, and deck files in the window."""

import datetime
import os
import sys
from pathlib import Path

import pytest

from game.dots.deck import load_deck
from game.match import record
from game.ui.system import desktop
from tests.records import duel, elevens


def clicks(d, *names):
    for name in names:
        d.click(name)
        d.wait(0)


@pytest.fixture
def stick(tmp_path, monkeypatch):
    """A USB stick with a save on it."""
    folder = tmp_path / "root" / "media" / "zoe" / "STICK"
    folder.mkdir(parents=True)
    (folder / "a game.json").write_bytes(record.to_bytes(record.from_json(duel())))
    monkeypatch.setenv("USER", "zoe")
    monkeypatch.setattr(desktop.drives, "__defaults__", (tmp_path / "root",))
    return folder


@pytest.mark.skipif(sys.platform == "win32", reason="its drives are letters")
def test_a_usb_stick_is_reached_by_clicks_and_remembered_until_it_is_gone(drive, stick, home):
    d = drive()
    clicks(d, "open", "browse", "drives", "file:0", "file:0")
    assert d.name == "DotsTable"
    d = drive()
    clicks(d, "open", "browse")
    assert d.scene.listing.folder == stick
    while "up" in d.ui.controls:
        d.click("up")
    assert d.shows("STICK")
    stick.rename(stick.with_name("gone"))
    clicks(d, "back", "browse")
    assert d.scene.listing.folder == home / "saves"


@pytest.mark.parametrize("form", ['"{}"', "'{}' ", "“{}”", "address"])
def test_a_pasted_path_opens(drive, stick, form):
    d, path = drive(), stick / "a game.json"
    clicks(d, "open", "browse", "name")
    d.type(path.as_uri() if form == "address" else form.format(path))
    d.key("return")
    assert d.name == "DotsTable"


def test_the_usual_folders_are_one_click_away(drive, tmp_path):
    for name in ("Documents", "Desktop", "Downloads"):
        (tmp_path / name).mkdir()
        (tmp_path / name / f"from {name}.csv").write_text(load_deck("junior").text().replace("|", ";"))
    d = drive()
    clicks(d, "workshop", "open")
    for name in ("Documents", "Desktop", "Downloads"):
        d.click(name.lower())
        assert d.shows(f"from {name}.csv")
    d.click("file:0")
    assert d.scene.draft.deck == load_deck("junior")


def test_a_doubtful_deck_opens_with_a_warning_that_names_the_line(drive, tmp_path):
    (tmp_path / "mine.deck").write_text("start RYG/BRY|XYG/BRY\nr G/B y|G r/y B\n")
    for screen in ("workshop", "dots"):
        d = drive(lessons_offered=("dots",))
        d.click(screen)
        d.drop_file(tmp_path / "mine.deck")
        assert d.shows("Check these cards") and d.shows("Line 2")


@pytest.mark.parametrize("found", [True, False])
def test_a_pdf_goes_to_documents_and_opens_from_the_game(drive, tmp_path, monkeypatch, found):
    d, opened = drive(), []
    monkeypatch.setattr(desktop, "launch", lambda path: opened.append(path) or found)
    clicks(d, "workshop", "print", "export", "confirm", "answer:1")
    assert opened == [tmp_path / "Documents" / "Family.pdf"] and opened[0].read_bytes().startswith(b"%PDF")
    assert d.shows("No program") != found


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_deck_whose_name_is_not_utf8_is_saved_printed_and_played(drive, tmp_path):
    folder = tmp_path / os.fsdecode(b"\xe9t\xe9")
    folder.mkdir()
    path = folder / os.fsdecode(b"f\xeate.deck")
    path.write_text(load_deck("junior").text())
    d = drive()
    d.click("workshop")
    d.drop_file(path)
    clicks(d, "print", "export", "confirm", "answer:0", "back", "play", "start")
    d = drive()
    clicks(d, "continue")
    assert Path(d.match.choices["deck"]) == path
    clicks(d, "pause", "save", "confirm", "answer:0", "leave", "workshop", "save", "confirm")
    assert d.shows("The deck is saved") and len(list(folder.iterdir())) == 2


def test_games_that_were_left_are_listed_by_game_players_and_date(drive):
    d = drive()
    d.open(duel(moves=["draw", "draw"]))
    d.open(elevens(["R11 G1", "R12"]))
    d.app.to_menu()
    d.wait()
    assert d.shows("Elevens  ·  Seat 1 and Seat 2")
    clicks(d, "open")
    assert {"Dots", "Elevens", "Seat 1 and Seat 2"} <= set(d.texts()) and d.shows("Today, ")
    clicks(d, "game:1")
    assert d.moves == ["keep", "keep", "draw", "draw"]


def test_loading_a_slow_file_can_be_cancelled(drive, stick):
    d = drive()
    d.busy = True
    d.drop_file(stick / "a game.json")
    d.wait(1)
    task = d.scene.task
    d.click("cancel")
    d.busy = False
    d.wait()
    assert d.name == "Menu" and task.done and not task._outcome


def test_the_puzzle_menu_offers_the_new_days_puzzle_at_midnight(drive):
    d = drive()
    d.click("puzzles")
    yesterday = d.scene.today = d.scene.today - datetime.timedelta(1)
    d.scene.progress.solve(d.scene.progress.track("daily", yesterday), record.from_json(duel()))
    assert not d.shows("Solved!") and d.scene.today > yesterday
