"""Where the menu's buttons lead."""

from game.scenes.app import App
from game.scenes.dialog import Dialog
from game.scenes.history import History
from game.scenes.lessons import start_lesson
from game.scenes.preferences import SettingsScreen
from game.scenes.puzzles import PuzzleMenu
from game.scenes.saved_games import SavedGames
from game.scenes.setup import SetupScreen
from game.scenes.words import game_name
from game.scenes.workshop import Workshop
from game.ui.i18n import _


def _new_game(app: App, game: str) -> None:
    """The set-up, and the first time round an offer of the lesson."""
    app.push(SetupScreen(app, game))
    offered = app.settings.now.lessons_offered
    if game not in offered:
        app.change("lessons_offered", (*offered, game))
        title = _("New to {game}?").format(game=game_name(game))
        answers = [(_("No, thanks"), None), (_("Show me"), lambda: start_lesson(app, game))]
        app.push(Dialog(app, title, _("Learn it by playing, in a few minutes."), answers))


def _learn(app: App) -> None:
    answers = [
        (_("Back"), None),
        (game_name("elevens"), lambda: start_lesson(app, "elevens")),
        (game_name("dots"), lambda: start_lesson(app, "dots")),
    ]
    app.push(
        Dialog(app, _("Which game shall we learn?"), _("Learn it by playing, in a few minutes."), answers)
    )


def open_door(app: App, name: str, game: str = "") -> None:
    match name:
        case "game":
            _new_game(app, game)
        case "learn":
            _learn(app)
        case "puzzles":
            app.push(PuzzleMenu(app))
        case "workshop":
            app.push(Workshop(app))
        case "history":
            app.push(History(app))
        case "open":
            app.push(SavedGames(app))
        case "rules":
            app.show_rules()
        case "settings":
            app.push(SettingsScreen(app))
