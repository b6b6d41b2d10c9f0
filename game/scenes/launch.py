"""Opens the window, and stands guard against unexpected errors."""

import gc
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.scenes.app import App
from game.scenes.menu import Menu

if TYPE_CHECKING:
    from game.match.match import Match


def open_app(clock: Callable[[], float] = time.perf_counter) -> App:
    """The window, on its menu. Before Python 3.13, `time.monotonic` ticks 64 times a second on Windows."""
    app = App(clock)
    app.push(Menu(app))
    return app


def run(match: "Match | None" = None, *, name_seats: bool = False) -> int:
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

            app.on_frame = lambda: report(app, Path(where))
        if match:
            if name_seats:
                from game.scenes.words import default_names

                match.players = default_names(match.players, keep=False)
            app.play(match)
        app.step()
        gc.enable()
        app.finish_opening()
        app.run()
    except KeyboardInterrupt:
        pass
    except Exception as error:
        from game.scenes.crash import report_crash

        report_crash(app, error)
        return 3
    app.close()
    return 0
