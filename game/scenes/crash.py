"""After an unexpected error: log it, save the game, and say where both are."""

import contextlib
import platform
import sys
import tempfile
import time
import traceback
from functools import partial
from pathlib import Path

import pygame

from game import __version__
from game.scenes.app import App
from game.scenes.screens.dialog import Dialog
from game.ui.i18n import _
from game.ui.painting.text import printable

_LOG_LIMIT = 200_000  # letters of older errors that are kept


def _log(app: App, error: BaseException) -> Path | None:
    """Add the error to a log file, and return that file. None if no log can be written."""
    entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')} version {__version__} on {platform.platform()}\n"
    entry += "".join(traceback.format_exception(error)) + "\n"
    print(entry, file=sys.stderr)
    for path in (
        app.disk.folders.data / "error.log",
        Path(tempfile.gettempdir()) / "dots-and-elevens-error.log",
    ):
        older = ""
        with contextlib.suppress(OSError):
            older = path.read_text(encoding="utf-8", errors="replace")[-_LOG_LIMIT:]
        data = (older + entry).encode("utf-8", "replace")
        with contextlib.suppress(OSError):
            app.disk.queue.submit_task(partial(app.disk.write, path, data)).result()
            return path
    return None


def report_crash(app: App, error: BaseException) -> None:
    """Log the error, save everything, and show a dialog until the player closes it."""
    log = _log(app, error)
    while app.scenes:  # each screen stores what it holds as it is left
        with contextlib.suppress(Exception):
            app.pop()
    with contextlib.suppress(Exception):
        app.store()
    title = _("Sorry, something went wrong")
    lines = []
    if app.saves.up_to_date:
        lines.append(_("Your game is saved in {path}").format(path=app.saves.path))
    lines.append(_("The error is described in {path}").format(path=log) if log else repr(error))
    try:
        app.disk.notices.take()
        app.running = True
        app.push(Dialog(app, title, "\n".join(lines)))
        app.run()
    except Exception:  # our own drawing is what broke
        with contextlib.suppress(pygame.error):
            pygame.display.message_box(title, printable("\n".join(lines)), message_type="error")
