"""Opens the screens. Each is imported when it is first opened, which keeps the launch short."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.core.rules import Setup
from game.match.jobs import Task
from game.match.match import AnyMatch
from game.match.registry import GAMES, rules_for
from game.scenes.app import Answers, App
from game.scenes.presentation import game_name, presentation_for
from game.ui.i18n import _

T = TypeVar("T")


class Navigator:
    def __init__(self, app: App) -> None:
        self._app = app
        self._preloading = threading.Lock()
        self._preloaded = False

    def preload(self) -> None:
        """Import what a game will need, and give everybody a profile. Call it in a job; it acts once."""
        with self._preloading:
            if not self._preloaded:
                self._preload()
                self._preloaded = True

    def _preload(self) -> None:
        import filelock  # noqa: F401

        from game.journey.stages import stages
        from game.scenes.journey import map  # noqa: F401
        from game.scenes.menu import scores  # noqa: F401
        from game.scenes.modes import game, lesson  # noqa: F401
        from game.scenes.puzzles import menu  # noqa: F401
        from game.scenes.screens import dialog, rulebook, saved_games, setup, waiting  # noqa: F401
        from game.storage.people.recovery import list_everybody

        list_everybody(self._app.disk, self._app.settings.file, self._app.profiles)
        for name in GAMES:
            rules_for(name)
            presentation_for(name).preload()
        stages()
        self._app.profiles.journey(self._app.profiles.current.id)  # reads the stars that the settings show

    def ask(self, title: str, words: str, answers: Answers = ()) -> None:
        from game.scenes.screens.dialog import Dialog

        self._app.push(Dialog(self._app, title, words, answers))

    def wait(self, task: Task[T], then: Callable[[Task[T]], object]) -> None:
        from game.scenes.screens.waiting import Waiting

        self._app.push(Waiting(self._app, task, then))

    def play(self, match: AnyMatch) -> None:
        from game.scenes.modes.game import show_game

        self._app.to_menu()
        show_game(self._app, match)

    def rules(self, game: str, setup: Setup | None = None) -> None:
        from game.scenes.screens.rulebook import Rulebook

        if not isinstance(self._app.scene, Rulebook):
            self._app.push(Rulebook(self._app, game or next(iter(GAMES)), setup))

    def lesson(self, game: str) -> None:
        from game.scenes.modes.lesson import start_lesson

        start_lesson(self._app, game)

    def new_game(self, game: str) -> None:
        """Open the set-up and, the first time, offer the lesson."""
        from game.scenes.screens.setup import SetupScreen

        app, offered = self._app, self._app.settings.now.lessons_offered
        app.push(SetupScreen(app, game))
        if game not in offered and presentation_for(game).lesson():
            app.change("lessons_offered", (*offered, game))
            answers = [(_("No, thanks"), None), (_("Show me"), partial(self.lesson, game))]
            title = _("New to {game}?").format(game=game_name(game))
            self.ask(title, _("Learn it by playing, in a few minutes."), answers)

    def learn(self) -> None:
        games = [game for game in reversed(GAMES) if presentation_for(game).lesson()]
        answers = [(_("Back"), None), *((game_name(game), partial(self.lesson, game)) for game in games)]
        self.ask(_("Which game shall we learn?"), _("Learn it by playing, in a few minutes."), answers)

    def who_is_playing(self) -> None:
        """Ask for the current person. The screen below finds them in `profiles.current`, on `uncover`."""
        from game.scenes.screens.people.picker import Picker

        profiles = self._app.profiles
        self._app.push(Picker(self._app, profiles.choose, profiles.current.id, [profiles.current]))

    def journey(self) -> None:
        """Open the map and, on the first visit of somebody who has never chosen one, ask for an avatar."""
        from game.scenes.journey.map import JourneyMap
        from game.scenes.screens.people.editor import welcome

        app, person = self._app, self._app.profiles.current
        app.push(JourneyMap(app))
        if not (app.profiles.has_chosen_avatar(person.id) or app.profiles.journey(person.id).total_stars):
            welcome(app, person)

    def puzzles(self) -> None:
        from game.scenes.puzzles.menu import PuzzleMenu

        self._app.push(PuzzleMenu(self._app))

    def take_backup(self, path: Path) -> bool:
        from game.scenes.screens.backup import take_backup

        return take_backup(self._app, path)

    def scores(self) -> None:
        from game.scenes.menu.scores import Scores

        self._app.push(Scores(self._app))

    def saved_games(self) -> None:
        from game.scenes.screens.saved_games import SavedGames

        self._app.push(SavedGames(self._app))

    def settings(self) -> None:
        from game.scenes.screens.settings import SettingsScreen

        self._app.push(SettingsScreen(self._app))
