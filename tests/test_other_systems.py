"""What the game asks of Windows and macOS alone, and how the tests imitate them."""

import errno
import os
import stat
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from game.core import writing
from game.ui.system import desktop
from tests import other_systems

F_FULLFSYNC = 51


@pytest.mark.parametrize("refuses", [False, True])
def test_a_mac_flushes_the_drive_or_else_the_file_before_it_replaces_one(tmp_path, monkeypatch, refuses):
    path, calls = tmp_path / "stars.json", []

    def note(descriptor, how):
        calls.append((how, os.fstat(descriptor).st_size, path.exists()))
        if how == F_FULLFSYNC and refuses:
            raise OSError(errno.EINVAL, "not on this drive")

    monkeypatch.setattr(writing, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=note, F_FULLFSYNC=F_FULLFSYNC))
    monkeypatch.setattr(os, "fsync", lambda descriptor: note(descriptor, "fsync"))
    writing.write_atomically(path, b"***")
    assert calls == [(F_FULLFSYNC, 3, False), *[("fsync", 3, False)] * refuses]
    assert path.read_bytes() == b"***"


def hide(path):
    """Hide a file or a folder in this system's own way."""
    if sys.platform == "win32":
        subprocess.run(["attrib", "+h", path], check=True)
    elif sys.platform == "darwin":
        os.chflags(path, stat.UF_HIDDEN)
    else:
        with (path.parent / ".hidden").open("ab") as names:
            names.write(os.fsencode(path.name) + b"\n")


@pytest.fixture
def documents(tmp_path):
    """A folder in which only "Games" and "mine.json" are not hidden."""
    folder = tmp_path / "Documents"
    for name in ("Games", "My Music", ".cache"):
        (folder / name).mkdir(parents=True)
    for name in ("mine.json", "._mine.json", "index.json"):
        (folder / name).touch()
    hide(folder / "My Music")
    hide(folder / "index.json")
    return folder


def test_what_this_system_hides_is_not_listed(documents):
    assert sorted(entry.name for entry in desktop.visible_entries(documents)) == ["Games", "mine.json"]


def test_the_file_screen_does_not_list_it_either(drive, documents):
    d = drive()
    for name in ("open", "browse", "documents"):
        d.click(name)
        d.wait(0)
    assert [d.shows(name) for name in ("Games", "mine", "My Music", "index")] == [True, True, False, False]


@pytest.mark.parametrize(
    ("platform", "field", "hidden", "harmless"),
    [
        ("win32", "st_file_attributes", stat.FILE_ATTRIBUTE_HIDDEN, stat.FILE_ATTRIBUTE_SYSTEM),
        ("darwin", "st_flags", stat.UF_HIDDEN, stat.UF_IMMUTABLE),
    ],
)
def test_a_link_is_hidden_by_its_own_mark(tmp_path, monkeypatch, platform, field, hidden, harmless):
    def entry(name, own, of_target):
        def status(follow_symlinks=True):
            if own is None:
                raise PermissionError(errno.EACCES, "denied")
            return SimpleNamespace(**{field: of_target if follow_symlinks else own})

        return SimpleNamespace(name=name, stat=status)

    entries = [
        entry("hidden", hidden | harmless, 0),
        entry("shown", harmless, hidden),
        entry("shut", None, 0),
    ]
    with monkeypatch.context() as patch:
        patch.setattr(desktop, "sys", SimpleNamespace(platform=platform))
        patch.setattr(os, "scandir", lambda _folder: entries)
        assert desktop.visible_entries(tmp_path) == entries[1:]


def test_imitated_text_files_are_those_of_windows_unless_they_say_otherwise(tmp_path, monkeypatch):
    other_systems.imitate_windows_text_files(monkeypatch)
    path = tmp_path / "text"
    path.write_text("é\n")
    with open(path, "a") as file:
        file.write("€\n")
    with path.open("a", encoding="utf-8", newline="\n") as file:
        file.write("é\n")
    assert path.read_bytes() == b"\xe9\r\n\x80\r\n\xc3\xa9\n" and path.read_text() == "é\n€\nÃ©\n"


def write_a_line(folder):
    (folder / "line").write_text("one\n")


def test_a_test_is_marked_for_what_its_helper_does(request, tmp_path):
    write_a_line(tmp_path)
    assert request.node.get_closest_marker("system")


def test_other_tests_are_not_marked(request):
    assert not request.node.get_closest_marker("system")


@pytest.mark.system
def test_what_a_tests_source_does_not_show_is_seen_as_it_runs(drive, tmp_path, monkeypatch):
    d, done = drive(), other_systems.watch(monkeypatch)
    d.key("z", pygame.KMOD_LSHIFT)
    Path(__file__).read_text(encoding="utf-8")
    assert not done
    d.key("z", pygame.KMOD_LGUI)
    open(tmp_path / "text", "w", encoding="utf-8").close()
    assert len(done) == 2
