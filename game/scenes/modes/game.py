"""A plain game: saved after every move, and closed by the results."""

from game.match.match import AnyMatch
from game.scenes.app import App
from game.scenes.modes.results import Results
from game.scenes.modes.tables import show_table
from game.scenes.people import update_names
from game.scenes.table.session.mode import Mode
from game.scenes.table.session.session import AnyMode, AnySession
from game.scenes.table.view import ModeKind


def _game_mode() -> AnyMode:
    played = False  # a game that was over when it was opened is only looked at: it joins no statistics

    def save(session: AnySession) -> None:
        nonlocal played
        played = played or not session.match.over
        if played:
            session.app.saves.save(session.match)

    def show_results(session: AnySession) -> None:
        session.app.push(Results(session))

    return Mode(kind=ModeKind.GAME, savable=True, store=save, on_end=show_results)


def show_game(app: App, match: AnyMatch) -> None:
    update_names(app, match)
    show_table(app, match, _game_mode())
