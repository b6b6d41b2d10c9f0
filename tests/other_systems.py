"""Finds the tests that depend on the system, and imitates macOS's keys and Windows's text files for them."""

import builtins
import inspect
import re
import sys
from functools import cache, wraps
from pathlib import Path
from types import SimpleNamespace

from game.ui import commands

TESTS = str(Path(__file__).parent)

# In a test's source: a shortcut, or a text file whose line ends or encoding may be the system's.
_SIGNS = re.compile(r"\.shortcut\(|CTRL|KMOD_.?GUI|\.write_text\(|\.read_text\(\)")
# Each way to open a text file, with its default mode.
_OPENERS = ((builtins, "open", "r"), (Path, "open", "r"), (Path, "read_text", "r"), (Path, "write_text", "w"))


@cache
def _source(function):
    return inspect.getsource(function)


def depends_on_system(test):
    """Return whether a test has one of `_SIGNS`, or names a helper or a fixture of the tests that does."""
    waiting, seen = [test], set()
    while waiting:
        function = waiting.pop()
        function = inspect.unwrap(function) if callable(function) else None
        if inspect.isfunction(function) and function not in seen and _is_of_the_tests(function.__code__):
            seen.add(function)
            if _SIGNS.search(_source(function)):
                return True
            waiting += map(function.__globals__.get, set(re.findall(r"\w+", _source(function))))
    return False


def _is_of_the_tests(code):
    return code.co_filename.startswith(TESTS)


def _wrap_openers(monkeypatch, on_defaults):
    """Call `on_defaults(missing, caller)` when a text file is opened without an encoding or a line end.

    `missing` holds what Windows would take for these. What `on_defaults` returns is added to the call.
    """

    def wrap(opener, default_mode):
        signature = inspect.signature(opener)

        @wraps(opener)  # it may be wrapped again
        def call(*arguments, **named):
            given = signature.bind(*arguments, **named).arguments
            mode = given.get("mode", default_mode)
            windows = {"encoding": "cp1252"} | ({"newline": "\r\n"} if set(mode) & set("wax") else {})
            missing = {key: value for key, value in windows.items() if given.get(key) is None}
            if "b" not in mode and missing:
                given |= on_defaults(missing, sys._getframe(1).f_code)
            return opener(**given)

        return call

    for owner, name, mode in _OPENERS:
        monkeypatch.setattr(owner, name, wrap(getattr(owner, name), mode))


def imitate_mac_keys(monkeypatch):
    monkeypatch.setattr(commands, "sys", SimpleNamespace(platform="darwin"))


def imitate_windows_text_files(monkeypatch):
    _wrap_openers(monkeypatch, lambda missing, _caller: missing)


def watch(monkeypatch):
    """Return a set that gains a few words whenever a test does something that depends on the system."""
    done = set()
    modifiers_of = commands.modifiers_of

    def note_key(mod):
        modifiers = modifiers_of(mod)
        if modifiers & (commands.Modifier.MAIN | commands.Modifier.OTHER):
            done.add("presses Ctrl or Cmd")
        return modifiers

    def note_file(_missing, caller):
        if _is_of_the_tests(caller) and caller.co_filename != __file__:
            done.add("opens a text file with the system's encoding or line ends")
        return {}

    monkeypatch.setattr(commands, "modifiers_of", note_key)
    _wrap_openers(monkeypatch, note_file)
    return done
