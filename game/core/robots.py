"""The six robots, weakest first."""

from typing import NamedTuple

from game.core.rules import HUMAN, Player


class Robot(NamedTuple):
    id: str  # also the id of its avatar
    name: str  # the same in every language
    kind: str  # the nearest of the three levels, for records

    @property
    def player(self) -> Player:
        return Player(self.name, self.kind, robot=self.id)

    @property
    def strength(self) -> int:
        """The robot's rank, from 1 (weakest) to 6."""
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
    """Return a player's robot, or None for a person. An unknown robot gives the robot of its level."""
    return None if player.kind == HUMAN else BY_ID.get(player.robot) or BY_LEVEL[player.kind]


def plays_as(player: Player) -> str:
    """Return `HUMAN` for a person, and otherwise the bot's name for `Match.thinker`."""
    robot = robot_of(player)
    return robot.id if robot else HUMAN


def seated(name: str, word: str) -> Player:
    """Return the player for `word`, which is one of `KINDS` or a robot's id."""
    return Player(name, BY_ID[word].kind, robot=word) if word in BY_ID else Player(name, word)
