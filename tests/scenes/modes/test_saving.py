"""Saving, continuing and opening games in the window."""

import errno
import json
import os
import shutil

import pygame
import pytest

from game.dots.moves import Move
from game.scenes import crash
from game.storage import folders
from tests.records import FIXTURES, MISFIT, duel, elevens


def saved_moves(d, path):
    d.finish_jobs()
    return json.loads(path.read_text(encoding="utf-8"))["deals"][-1]["moves"]


def test_every_move_and_every_undo_is_saved(drive, home):
    d = drive()
    d.open(duel())
    d.perform(Move("lay", 0))
    assert saved_moves(d, home / "current.json")[2:] == ["lay 0 0 0 0"]
    d.click("undo")
    assert saved_moves(d, home / "current.json") == ["keep", "keep"]
    assert {path.name for path in home.glob("[!.]*")} <= {"current.json", "people.json"}


@pytest.mark.parametrize(
    "game",
    [
        duel("ryS|pp", MISFIT, moves=["lay 0 0 -1.5 0", "give 0"], kinds=("human", "human")),
        elevens(["R11 G1", "R12"], ["lay R11", "end", "lay R12"], deals=3),
    ],
    ids=["in a swap", "between deals"],
)
def test_continue(drive, game):
    d = drive()
    assert "continue" not in d.ui.controls
    d.open(game)
    state = d.state
    d = drive()
    d.key("return")
    assert d.state == state
    d.wait(3)
    d.key("return")
    assert d.view.viewer == 1 or d.match.step.deal == 1


def test_save_as_and_open(drive, home):
    d = drive()
    d.open(duel(moves=["draw", "draw"]))
    for replacing in (False, True):
        d.key("escape")
        d.click("save")
        d.type("été 100% {x}")
        d.key("return")
        if replacing:
            assert d.shows("Replace this file?")
            d.key("return")
        assert d.shows("The game is saved")
        d.key("return")
        d.click("resume")
    assert (home / "saves" / "été 100% {x}.json").is_file()
    d.open(elevens(["R11 G1", "R12"]))
    d.app.to_menu()
    d.step()
    d.click("open")
    assert d.shows("été 100% {x}")
    d.click("game:2")  # after the game in progress and the one that was left
    assert d.moves == ["keep", "keep", "draw", "draw"]


def test_a_bad_file_name_is_refused_with_its_cause(drive):
    d = drive()
    d.open(duel())
    d.key("escape")
    d.click("save")
    d.type("../a?b")
    d.key("return")
    assert d.shows("Choose another name")


@pytest.mark.parametrize("name", ["settings", "workshop", "finished/a", "saves/unfinished/dots-a"])
def test_a_named_save_cannot_replace_one_of_the_games_own_files(drive, home, name):
    d = drive(muted=True)
    d.open(duel())
    d.key("escape")
    d.click("save")
    d.type(str(home / name))
    d.key("return")
    assert d.shows("Choose another folder")
    assert {path.name for path in home.rglob("*.json")} - {"people.json"} == {"current.json", "settings.json"}


def test_a_dropped_file_opens_and_a_bad_one_leaves_the_game_alone(drive, tmp_path):
    d = drive()
    (tmp_path / "good.json").write_text(json.dumps(duel()), encoding="utf-16")
    (tmp_path / "bad.json").write_text(json.dumps(duel(moves=["lay 0 9 9 0"])))
    d.drop_file(tmp_path / "good.json")
    match = d.match
    for name, cause in (
        ("bad.json", "Move 3 of deal 1 breaks the rules"),
        ("none", "no such file"),
        ("", "a folder"),
    ):
        d.drop_file(tmp_path / name)
        assert d.shows(cause) or (os.name == "nt" and d.shows("denied"))
        d.key("return")
        assert d.scene.session.match is match


GOOD = json.dumps(duel()).encode()
DAMAGED = {
    "cut short": GOOD[:200],
    "empty": b"",
    "breaks the rules": json.dumps(duel(moves=["give 0"])).encode(),
}


@pytest.mark.parametrize("at_once", [False, True], ids=["from the menu", "by the play command"])
@pytest.mark.parametrize("cause", DAMAGED)
def test_a_damaged_save_is_set_aside_and_the_player_is_told(drive, home, cause, at_once):
    d = drive() if at_once else None
    if d:
        d.wait()
    home.mkdir(exist_ok=True)
    (home / "current.json").write_bytes(DAMAGED[cause])
    if d:
        d.open(duel())
    d = d or drive()
    d.wait()
    assert d.shows(cause)
    d.key("return")
    assert "continue" not in d.ui.controls
    d.open(duel())
    assert [path.read_bytes() for path in home.glob("current-damaged-*")] == [DAMAGED[cause]]


def test_a_save_with_a_byte_order_mark_continues(drive, home):
    home.mkdir()
    (home / "current.json").write_bytes(b"\xef\xbb\xbf" + GOOD)
    d = drive()
    d.wait()
    d.click("continue")
    assert d.moves == ["keep", "keep"]


@pytest.mark.parametrize(
    ("code", "cause"),
    [(errno.EROFS, "read-only"), (errno.EACCES, "denied"), (errno.ENOSPC, "the disk is full")],
)
def test_an_unwritable_folder_warns_once_and_play_goes_on(drive, home, monkeypatch, code, cause):
    def refuse(*_paths):
        raise OSError(code, os.strerror(code))

    d = drive()
    d.open(duel())
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", refuse)
        d.click("pile")
        d.wait()
        assert d.shows(cause)
        d.key("return")
        d.until(lambda: d.session.my_move)
        d.perform(Move("lay", 0))
        d.app.change("muted", True)
        d.wait()
        assert d.name == "DotsTable" and len(d.moves) == 5
        assert saved_moves(d, home / "current.json") == ["keep", "keep"]  # whole, if old
    d.app.to_menu()
    d.wait(6)  # there is room again
    assert len(saved_moves(d, home / "current.json")) == 5
    assert not list(home.glob("*.tmp"))


def test_a_file_in_place_of_the_data_folder(drive, home):
    home.write_text("mine")
    d = drive()
    d.open(duel())
    assert d.shows("Nothing can be saved")
    assert home.read_text() == "mine"


def test_the_data_folder_is_the_systems_unless_one_is_given(monkeypatch):
    monkeypatch.delenv("DOTS_AND_ELEVENS_HOME")
    assert folders.Folders().data.name == folders.NAME


def test_the_set_up_is_remembered_and_names_stay_text(drive):
    d = drive(lessons_offered=("elevens",))
    d.click("elevens")
    d.click("chair:0")
    d.click("edit")
    d.post(pygame.KEYDOWN, key=94, mod=0, unicode="", scancode=47)  # a dead key goes down, and types nothing
    for typed in ("Zo", "ê", " {0} 5%s"):
        d.type(typed)
    for name in ("done", "back", "chair:1", "robot:vega", "more"):
        d.click(name)
    for name in ("cards:0:minus", "helped:0", "house", "must_lay", "blue_for_two", "done", "deals:plus"):
        d.click(name)
    d.click("number")
    d.type("4x2")
    d = drive()
    d.click("elevens")
    d.click("start")
    assert [(p.name, p.kind, p.helped) for p in d.match.players] == [
        ("Zoê {0} 5%s", "human", True),
        ("Vega", "hard", False),
    ]
    assert (d.match.seed, d.match.options) == (42, {"deals": 4, "must_lay": False, "play_on": False})
    assert [len(cards) for cards in (*d.match.steps[0].state.hands, d.match.steps[0].state.pile)] == [
        19,
        20,
        41,
    ]
    assert d.shows("Zoê {0} 5%s")


def test_an_own_deck_is_picked_and_one_too_small_is_refused_before_the_deal(drive, tmp_path):
    path = tmp_path / "tiny.deck"
    path.write_text("start RY|RX\n" + "ry|yr\n" * 14)
    d = drive(lessons_offered=("dots",))
    d.click("dots")
    d.drop_file(path)
    d.click("add")
    d.click("guest")
    d.click("start")
    assert d.shows("need 18 cards, and it has 14")
    d.key("return")
    d.click("chair:2")
    d.click("remove")
    d.click("start")
    assert len(d.state.pile) == 2


def test_an_unexpected_error_is_logged_and_the_dialog_says_where(drive, home, monkeypatch):
    d = drive()
    d.open(duel())
    d.match.play(Move("draw"))  # made, but not yet saved
    told = []
    monkeypatch.setattr(d.app, "run", lambda: told.append(d.scene.words))
    crash.report_crash(d.app, ZeroDivisionError("boom"))
    assert "ZeroDivisionError: boom" in (home / "error.log").read_text(encoding="utf-8")
    assert saved_moves(d, home / "current.json")[-1] == "draw"
    assert str(home / "error.log") in told[0] and str(home / "current.json") in told[0]


def test_a_data_folder_of_format_1_opens_whole(drive, home):
    shutil.copytree(FIXTURES / "format-1", home)
    d = drive()
    d.wait()
    now = d.app.settings.now
    assert (now.language, now.speed, now.volume, now.confirm, now.large_text) == (
        "fr",
        "fast",
        40,
        True,
        True,
    )
    d.click("history")
    d.wait()
    assert [game.game for game in d.scene.history.figures.games] == ["dots", "elevens"]
    d.click("back")
    d.click("puzzles")
    assert [d.scene.tracks[name].solved for name in ("level-1", "endless", "daily")] == [1, 1, 1]
    d.click("level-2")
    d.wait()
    assert len(d.moves) == 1
    d.app.to_menu()
    d.step()
    d.click("dots")
    assert [(p.name, p.handicap) for p in d.scene.setup_draft.players] == [("Zoé", 1), ("", 0)]
    d.click("back")
    d.click("workshop")
    assert d.scene.draft.deck.text() == "start RY/GB|RX/GB\nrY/B+|Gb/.R\nRY/..|../..\n"
    d.click("back")
    d.click("continue")
    assert (d.match.step.deal, d.match.players[0].name) == (1, "Zoé")
    assert not list(home.rglob("*damaged*")) and not d.app.disk.notices
