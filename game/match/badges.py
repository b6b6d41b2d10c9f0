"""The badges, and which of them a game earns. Their ids are stored, and so must not change."""

from collections.abc import Iterable, Sequence

from game.core.robots import ROBOTS, Robot, robot_of
from game.core.rules import HUMAN, Feat, FeatKind, Player

FIRST_WIN, TOGETHER = "first-win", "together"
PUZZLES, DAYS, STARS = "puzzles", "days", "stars"
NEEDED = {PUZZLES: 10, DAYS: 7, STARS: 50}  # the badges that come with a count
RUN_CARDS = 6


def over(robot: Robot) -> str:
    """Return the badge for a win over a robot."""
    return f"beat-{robot.id}"


BADGES = (FIRST_WIN, *map(str, FeatKind), TOGETHER, *NEEDED, *map(over, ROBOTS))


def for_feats(feats: Iterable[Feat], seat: int) -> set[str]:
    """Return the badges that these feats earn for a seat. Each is named after its kind of feat."""
    own = (feat for feat in feats if feat.seat == seat)
    return {str(feat.kind) for feat in own if feat.kind is not FeatKind.RUN or feat.size >= RUN_CARDS}


def for_result(players: Sequence[Player], winners: Sequence[int], seat: int) -> set[str]:
    """Return the badges that a finished game earns for a person's seat. A puzzle for one earns none."""
    earned = {TOGETHER} if sum(player.kind == HUMAN for player in players) > 1 else set()
    if seat in winners and len(players) > 1:
        beaten = (robot_of(player) for other, player in enumerate(players) if other not in winners)
        earned |= {FIRST_WIN, *map(over, filter(None, beaten))}
    return earned
