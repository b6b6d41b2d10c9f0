"""What each shipped deck must achieve with the players that it is made for."""

from typing import NamedTuple

from game.dots.workshop.crosses import MAX_COLOURLESS


class Targets(NamedTuple):
    turns: tuple[int, int]  # for each of two players: at least, at most
    first_of_two: float  # these four are upper limits
    first_of_four: float
    pile_runs_out: float
    stuck_challenge: float
    first_can_lay: float  # a lower limit
    colourless: float = MAX_COLOURLESS  # an upper limit, on the expert side


TARGETS = {
    "junior": Targets((6, 10), 0.58, 0.42, 0.02, 0.03, 0.99),
    "family": Targets((7, 12), 0.56, 0.38, 0.02, 0.03, 0.99),
    "master": Targets((9, 15), 0.54, 0.33, 0.03, 0.04, 0.97),
}
