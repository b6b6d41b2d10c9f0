"""Opening a table, with its game's board."""

from game.core.rules import M, S
from game.scenes.modes.pause import MoveLog, Pause
from game.scenes.presentation import presentation_for
from game.scenes.table.director import Director
from game.scenes.table.scene import Exits, TableScene
from game.scenes.table.stage import Stage
from game.ui.system import memory


def show_table(director: Director[S, M], *, over: bool = False) -> None:
    """Put a table over the present screen, in place of any other table unless it goes `over` that."""
    app = director.app
    while not over and any(isinstance(scene, TableScene) for scene in app.scenes):
        app.pop()
    board = presentation_for(director.match.game).board(Stage(director))
    app.push(TableScene(board, Exits(lambda: app.push(Pause(director)), lambda: app.push(MoveLog(board)))))
    memory.freeze("table")
