"""Each game's table."""

from game.scenes.director import Director
from game.scenes.dots_table import DotsTable
from game.scenes.elevens_table import ElevensTable
from game.scenes.table import TableScene

__all__ = ["TableScene", "table_for"]

_TABLES: dict[str, type[TableScene]] = {"dots": DotsTable, "elevens": ElevensTable}


def table_for(director: Director) -> TableScene:
    return _TABLES[director.match.game](director)
