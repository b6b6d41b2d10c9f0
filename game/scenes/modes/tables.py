"""Opening a table: a session, its game's board, and the screens that open over it."""

from game.match.match import AnyMatch
from game.scenes.app import App
from game.scenes.modes.pause import MoveLog, Pause
from game.scenes.presentation import presentation_for
from game.scenes.table.context import TableContext
from game.scenes.table.scene import Exits, TableScene
from game.scenes.table.session.session import AnyMode, Session


def close_tables(app: App) -> None:
    """Close every table, and whatever lies over one."""
    while any(isinstance(scene, TableScene) for scene in app.scenes):
        app.pop()


def push_table(app: App, match: AnyMatch, mode: AnyMode, scene: type[TableScene] = TableScene) -> None:
    """Put a table over the present screen."""
    presentation = presentation_for(match.game)
    cards = presentation.cards()
    session = Session(app, match, mode, cards)
    board = presentation.board(TableContext(app, session, cards))
    exits = Exits(
        pause=lambda: app.push(Pause(app, match, savable=mode.savable)),
        log=lambda: app.push(MoveLog(board, session.log())),
    )
    app.push(scene(session, board, exits))


def show_table(app: App, match: AnyMatch, mode: AnyMode) -> None:
    """Open a table in place of any other."""
    close_tables(app)
    push_table(app, match, mode)
