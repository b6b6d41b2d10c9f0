"""The coach: the few moments of a game that mattered most, each judged from what its player knew."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Sequence
from typing import Generic, NamedTuple

from game.core.cancelling import checkpoint
from game.core.reading import Json
from game.core.rng import Rng
from game.core.rules import M, S
from game.match.match import Match, Step

MAX_MOMENTS = 5
MAX_ALIKE = 3  # of one kind: the coach has so many ways to say each thing
_MAX_REPEATS = 2  # of one kind, for one seat


class Moment(NamedTuple, Generic[M]):
    cursor: int  # in `match.steps`, of the position before the move
    seat: int
    kind: str
    played: tuple[M, ...]  # that move, and the rest of its turn
    better: tuple[M, ...]  # moves that are legal one after another from that position. None for praise
    cost: int
    cards: tuple[object, ...]
    weight: float


class Review(NamedTuple, Generic[M]):
    moments: list[Moment[M]]  # the mistakes, in the order of play
    praise: Moment[M] | None  # None only if no move was any good
    habit: str  # the kind of mistake to work on. Empty if there was none


def _turns(steps: Sequence[Step[S, M]], seats: Collection[int]) -> list[tuple[int, range]]:
    """Each unbroken run of moves by one of these seats, as the seat and the cursors before its moves."""
    turns: list[tuple[int, range]] = []
    for cursor, step in enumerate(steps[1:]):
        if step.seat is None or step.seat not in seats:
            continue
        first = turns.pop()[1].start if steps[cursor].seat == step.seat else cursor
        turns.append((step.seat, range(first, cursor + 1)))
    return turns


def _judged(match: Match[S, M], seats: Collection[int]) -> Iterator[tuple[Hashable, Moment[M]]]:
    """All that the game's coach finds, each with the key that its repeats share."""
    steps = tuple(match.steps)
    turns = _turns(steps, seats)
    for seat, cursors in turns:
        checkpoint()
        first, moves = steps[cursors.start], tuple(move for i in cursors if (move := steps[i + 1].move))
        turn = [(match.rules.view(steps[i].state, seat), m) for i, m in zip(cursors, moves, strict=True)]
        for found in match.rules.judge(turn, 1 / len(turns), Rng("coach", first.deal, first.ply)):
            offset, kind, better, weight, topic, cost, cards = found
            moment = Moment(cursors[offset], seat, kind, moves[offset:], better, cost, cards, weight)
            yield (seat, first.deal, kind, topic), moment


def _handful(mistakes: Sequence[Moment[M]]) -> list[Moment[M]]:
    """From the weightiest down. Each seat is heard before any is heard again, and then each kind."""
    waiting, chosen = list(mistakes), list[Moment[M]]()
    while waiting and len(chosen) < MAX_MOMENTS:
        seats, kinds = Counter(m.seat for m in chosen), Counter(m.kind for m in chosen)
        chosen.append(min(waiting, key=lambda m: (seats[m.seat], kinds[m.kind])))
        repeats = Counter((m.seat, m.kind) for m in chosen)
        kinds[chosen[-1].kind] += 1
        waiting = [
            m
            for m in waiting
            if m is not chosen[-1] and kinds[m.kind] < MAX_ALIKE and repeats[m.seat, m.kind] < _MAX_REPEATS
        ]
    return sorted(chosen, key=lambda moment: moment.cursor)


def review(match: Match[S, M], seats: Collection[int]) -> Review[M]:
    """The review of these seats over all of `match.steps`, wherever its cursor is."""
    judged = sorted(_judged(match, seats), key=lambda entry: -entry[1].weight)
    lessons: dict[Hashable, Moment[M]] = {}
    for key, moment in judged:
        if moment.better:
            lessons.setdefault(key, moment)
    moments = _handful(list(lessons.values()))
    faults = Counter(moment.kind for _, moment in judged if moment.better)
    habit = max(
        (kind for kind in faults if any(m.kind == kind for m in moments)), key=faults.__getitem__, default=""
    )
    winners = match.steps[-1].state.winners
    good = (moment for _, moment in judged if not moment.better)
    # Of several people, one who lost is praised: the winner has had a reward.
    return Review(moments, min(good, key=lambda moment: moment.seat in winners, default=None), habit)


def to_json(match: Match[S, M], moment: Moment[M]) -> Json:
    """A mistake, as `review` prints it."""
    step = match.steps[moment.cursor]
    return {
        "deal": step.deal,
        "move": step.ply,
        "seat": moment.seat,
        "kind": moment.kind,
        "played": str(moment.played[0]),
        "better": str(moment.better[0]),
        "line": list(map(str, moment.better)),
        "cost": moment.cost,
        "cards": list(map(str, moment.cards)),
    }
