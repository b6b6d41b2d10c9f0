"""The magnet: settles a card that is nearly right, on the marks that its player aimed at."""

from game.dots.faces import DOT_RADIUS, Face, Pose, angle_between
from game.dots.placements import Placement, pivoted, placements, targets
from game.dots.table import Table

REACH = 0.35  # cells
TWIST = 12.0  # degrees


def _aimed_elsewhere(table: Table, holes: list[complex], placement: Placement) -> bool:
    """Whether some hole is on another mark than the one that the placement has for it."""
    for at, mark in zip(holes, placement.marks, strict=True):
        own = min(abs(mark.at - at), DOT_RADIUS)
        if any(abs(spot.at - at) < own and spot.at != mark.at for spot in table.dots + table.crosses):
            return True
    return False


def attract(table: Table, face: Face, pose: Pose) -> Pose | None:
    """The legal pose that a card held in `pose` would settle in, if one is within reach."""
    holes = [pose.place(hole.at) for hole in face.holes]
    if len(holes) == 1:
        spots = [spot for spot in targets(table, face.holes[0].letter) if abs(spot.at - holes[0]) <= REACH]
        options = tuple(p for spot in spots if (p := pivoted(table, face, spot, pose.angle)))
    else:
        options = placements(table, face)
    best, best_miss = None, float("inf")
    for option in options:
        if abs(angle_between(pose.angle, option.pose.angle)) > TWIST:
            continue
        misses = [mark.at - at for at, mark in zip(holes, option.marks, strict=True)]
        # A player may be watching the card or its holes: either being close is enough.
        if min(abs(sum(misses)) / len(misses), abs(option.pose.centre - pose.centre)) > REACH:
            continue
        miss = max(map(abs, misses))
        if miss < best_miss and not _aimed_elsewhere(table, holes, option):
            best, best_miss = option.pose, miss
    return best
