"""Every lay of a hand, for `moves`. It refuses a list that would not fit in memory, before making it."""

from collections import Counter
from collections.abc import Sequence

from game.core.errors import N_, Malformed
from game.core.rules import MoveKind
from game.dots.faces import Face, Pose
from game.dots.geometry.heap import Table
from game.dots.geometry.placements import MANY_FACES, count_tries, placements, search
from game.dots.geometry.shapes import stencil
from game.dots.moves import Move

# Moves and distinct poses, counted together. Each costs about 170 bytes by the time it is printed.
MAX_LISTED = 3_800_000


def _poses(table: Table, faces: Sequence[Face]) -> list[list[Pose]]:
    """The poses of each face. Those with one stencil are searched once."""
    stencils = list(map(stencil, faces))
    copies, listed, promising = Counter(stencils), 0, {}
    for key, face in dict(zip(stencils, faces, strict=True)).items():
        if tries := count_tries(table, face):
            promising[key] = face
        listed += tries * (copies[key] + 1)
        if listed > MAX_LISTED:
            raise Malformed(N_("there are too many ways of laying these cards to list them"))
    poses = {key: [found.pose for found in search(table, face)] for key, face in promising.items()}
    return [poses.get(key, []) for key in stencils]


def lays(table: Table, faces: Sequence[Face]) -> list[Move]:
    if table.large or len(faces) > MANY_FACES:
        return [Move(MoveKind.LAY, i, pose) for i, poses in enumerate(_poses(table, faces)) for pose in poses]
    return [
        Move(MoveKind.LAY, i, found.pose) for i, face in enumerate(faces) for found in placements(table, face)
    ]
