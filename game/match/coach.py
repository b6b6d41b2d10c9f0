"""The coach: the few moments of a game that mattered most, each judged from what its player knew."""

from collections import Counter
from collections.abc import Collection, Hashable, Sequence
from typing import Generic, NamedTuple

from game.core.cancelling import checkpoint
from game.core.rng import Rng
from game.core.rules import M, S
from game.match.match import Match, Step

MAX_MOMENTS = 5


class Moment(NamedTuple, Generic[M]):
    cursor: int  # in `match.steps`, of the position before the move
    seat: int
    kind: str  # missed-win, missed-fit, freed-opponent or dead-end
    better: tuple[M, ...]  # moves that are legal one after another from that position
    played: M


def _turns(steps: Sequence[Step[S, M]], seats: Collection[int]) -> list[tuple[int, range]]:
    """Each unbroken run of moves by one of these seats, as the seat and the cursors before its moves."""
    turns: list[tuple[int, range]] = []
    for cursor, step in enumerate(steps[1:]):
        if step.seat is None or step.seat not in seats:
            continue
        first = turns.pop()[1].start if steps[cursor].seat == step.seat else cursor
        turns.append((step.seat, range(first, cursor + 1)))
    return turns


def review(match: Match[S, M], seats: Collection[int]) -> list[Moment[M]]:
    """The moments of these seats in all of `match.steps`, wherever its cursor is, in the order of play."""
    steps = tuple(match.steps)
    judge, turns = match.rules.judge, _turns(steps, seats)
    lessons: dict[Hashable, tuple[float, Moment[M]]] = {}
    for seat, cursors in turns:
        first = steps[cursors.start]
        checkpoint()
        turn = [
            (match.rules.view(steps[i].state, seat), move) for i in cursors if (move := steps[i + 1].move)
        ]
        for found in judge(turn, 1 / len(turns), Rng("coach", first.deal, first.ply)):
            key = (seat, first.deal, found.kind, found.topic)
            if key not in lessons or found.weight > lessons[key][0]:
                played = turn[found.offset][1]
                lessons[key] = (
                    found.weight,
                    Moment(cursors[found.offset], seat, found.kind, found.better, played),
                )
    # Every seat gets its weightiest moment before any seat gets its next.
    ranked, count = [], Counter[int]()
    for _, moment in sorted(lessons.values(), key=lambda lesson: -lesson[0]):
        ranked.append((count[moment.seat], moment))
        count[moment.seat] += 1
    ranked.sort(key=lambda entry: entry[0])
    return sorted((moment for _, moment in ranked[:MAX_MOMENTS]), key=lambda moment: moment.cursor)
