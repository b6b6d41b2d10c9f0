"""Compares the judge with a slow, literal implementation of the rules."""

from hypothesis import given, settings
from shapely import Point, affinity, box, union_all

from game.core.rng import Rng
from game.dots.faces import Pose
from game.dots.geometry.judge import judge
from tests.dots.geometry.test_judge import AVATARS, heap, jitter, near_poses, seeds


def placed(shape, pose):
    return affinity.translate(affinity.rotate(shape, pose.angle, origin=(0, 0)), pose.x, pose.y)


def disc(mark, radius, pose):
    return placed(Point(mark.at.real, mark.at.imag).buffer(radius, quad_segs=16), pose)


def outline(face, pose):
    x, y = face.width / 2 - 0.3, face.height / 2 - 0.3
    return placed(box(-x, -y, x, y).buffer(0.3, quad_segs=16), pose)


def share(shape, other):
    return shape.intersection(other).area / shape.area


def reasons(table, face, pose):
    dots, crosses = [], []
    for card in table.cards:
        dots = [(colour, part.difference(outline(card.face, card.pose))) for colour, part in dots]
        filled = [hole for hole, frames in zip(card.face.holes, card.framing, strict=True) if not frames]
        dots += [(mark.letter, disc(mark, 0.36, card.pose)) for mark in (*card.face.dots, *filled)]
        crosses += [disc(mark, 0.22, card.pose) for mark in card.face.crosses]
    found, cards = [], union_all([outline(card.face, card.pose) for card in table.cards])
    for hole in face.holes:
        opening = disc(hole, 0.3, pose)
        under = [colour for colour, part in dots if share(opening, part) >= 0.95]
        if hole.letter not in under and not any(share(cross, opening) >= 0.95 for cross in crosses):
            found.append(
                "wrong-colour" if under else "no-dot" if cards.covers(opening.centroid) else "bare-table"
            )
    solid = outline(face, pose).difference(union_all([disc(hole, 0.3, pose) for hole in face.holes]))
    found += ["cross-hidden" for cross in crosses if share(cross, solid) > 0.05]
    top = table.cards[-1]
    if (
        top.face.action
        and top.face.action.letter == "+"
        and share(disc(top.face.action, 0.36, top.pose), solid) < 0.95
    ):
        found.append("challenge-uncovered")
    return found


@settings(max_examples=30)
@given(seeds)
def test_the_judge_gives_the_reasons_that_the_rules_give(seed):
    rng = Rng(seed)
    table = heap(rng, 2 + rng.below(6))
    tries = list(near_poses(table, rng, 2))
    tries += [(rng.choice(AVATARS), pose) for _face, pose in tries[:1]]
    tries.append((rng.choice(AVATARS), Pose(jitter(rng, 3), jitter(rng, 3), jitter(rng, 400))))
    for face, pose in tries:
        assert [reason for reason, _at in judge(table, face, pose).faults] == reasons(table, face, pose)
