"""Opens the window, and handles unexpected errors."""

import contextlib
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

import pygame

from game.match.match import AnyMatch
from game.scenes.app import App
from game.scenes.menu.menu import Menu
from game.scenes.menu.navigator import Navigator
from game.ui.painting.cache import PICTURES


def open_app(clock: Callable[[], float] = time.perf_counter) -> App:
    """The window, on its menu. Before Python 3.13, `time.monotonic` ticks 64 times a second on Windows."""
    app = App(clock)
    app.navigation = navigator = Navigator(app)
    app.push(Menu(app, navigator))
    return app


def run(match: AnyMatch | None = None, *, unnamed: bool = False) -> int:
    """Show the menu, or the table of `match`, until the player quits."""
    try:
        app = open_app()
    except pygame.error as error:
        print(f"dots-and-elevens: no window can be opened: {error}", file=sys.stderr)
        return 2
    if pygame.display.get_driver() == "offscreen" and not os.environ.get("SDL_VIDEODRIVER"):
        print("dots-and-elevens: no window can be opened: there is no display", file=sys.stderr)
        return 2
    try:
        if where := os.environ.get("DOTS_AND_ELEVENS_PROBE"):
            from game.ui.probe import report

            app.on_frame = lambda: report(
                app, Path(where), voice=app.voice.status.name, prism="prism" in sys.modules
            )
        if match:
            from game.scenes.words import name_seats

            name_seats(match, keep=not unnamed)
            app.navigation.play(match)
        app.step()
        PICTURES.wait_for_painting()  # other work meanwhile would delay the pictures by a tenth of a second
        app.step()
        from game.scenes.logo import logo

        app.window.set_icon(logo(128))
        app.finish_opening()
        app.run()
    except KeyboardInterrupt:
        pass
    except Exception as error:
        from game.scenes.crash import report_crash

        report_crash(app, error)
        with contextlib.suppress(Exception):  # the error may have broken this too
            app.close()
        return 3
    app.close()
    return 0
