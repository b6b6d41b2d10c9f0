"""The six robots, weakest first."""

from typing import NamedTuple

from game.core.rules import HUMAN, Player


class Robot(NamedTuple):
    id: str  # also that of its face
    name: str  # the same in every language
    kind: str  # the nearest of the three levels, for records

    @property
    def player(self) -> Player:
        return Player(self.name, self.kind, robot=self.id)

    @property
    def strength(self) -> int:
        """From 1 to 6."""
        return ROBOTS.index(self) + 1


ROBOTS = (
    Robot("pip", "Pip", "easy"),
    Robot("momo", "Momo", "easy"),
    Robot("zig", "Zig", "medium"),
    Robot("lumi", "Lumi", "medium"),
    Robot("otto", "Otto", "hard"),
    Robot("vega", "Vega", "hard"),
)
BY_ID = {robot.id: robot for robot in ROBOTS}
BY_LEVEL = {"easy": BY_ID["momo"], "medium": BY_ID["lumi"], "hard": BY_ID["vega"]}  # these play the levels
BOTS = {**BY_LEVEL, **BY_ID}  # by every name that `Rules.choose` and the commands take


def robot_of(player: Player) -> Robot | None:
    """Who sits there. None for a person. A record that names no known robot gets its level's."""
    return None if player.kind == HUMAN else BY_ID.get(player.robot) or BY_LEVEL[player.kind]


def plays_as(player: Player) -> str:
    """`HUMAN` for a person, and otherwise the name to give `Match.thinker` for that seat's moves."""
    robot = robot_of(player)
    return robot.id if robot else HUMAN


def seated(name: str, word: str) -> Player:
    """The player that a kind or a robot's id stands for."""
    return Player(name, BY_ID[word].kind, robot=word) if word in BY_ID else Player(name, word)
