"""The coach: the few moments of a game that mattered most, each judged from what its player knew."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from typing import Generic, NamedTuple

from game.core.cancelling import checkpoint
from game.core.reading import Json
from game.core.rng import Rng
from game.core.rules import M, S
from game.match.match import Match, Step

MAX_MOMENTS = 5
MAX_ALIKE = 3  # of one kind: the window has this many wordings for each
_MAX_REPEATS = 2  # of one kind, for one seat


class Moment(NamedTuple, Generic[M]):
    cursor: int  # in `match.steps`, of the position before the move
    seat: int
    kind: str
    played: tuple[M, ...]  # that move, and the rest of its turn
    better: tuple[M, ...]  # a legal sequence of moves from that position; empty for praise
    cost: int
    cards: tuple[object, ...]
    weight: float


class Review(NamedTuple, Generic[M]):
    moments: list[Moment[M]]  # the mistakes, in the order of play
    praise: Moment[M] | None  # None only if no move was any good
    habit: str  # the kind of mistake to work on. Empty if there was none
    deciding: Moment[M] | None = None  # of `moments`, the one that did most to lose the game


def _turns(steps: Sequence[Step[S, M]], seats: Collection[int]) -> list[tuple[int, range]]:
    """Return each turn of these seats, as the seat and the cursors before its moves."""
    turns: list[tuple[int, range]] = []
    for cursor, step in enumerate(steps[1:]):
        if step.seat is None or step.seat not in seats:
            continue
        first = turns.pop()[1].start if steps[cursor].seat == step.seat else cursor
        turns.append((step.seat, range(first, cursor + 1)))
    return turns


def _all_moments(match: Match[S, M], seats: Collection[int]) -> Iterator[tuple[Hashable, Moment[M]]]:
    """Yield every finding of the game's coach, each with a key that its repeats share."""
    steps = tuple(match.steps)
    turns = _turns(steps, seats)
    for seat, cursors in turns:
        checkpoint()
        first = steps[cursors.start]
        moves = tuple(move for i in cursors if (move := steps[i + 1].move))
        turn = [(match.rules.view(steps[i].state, seat), m) for i, m in zip(cursors, moves, strict=True)]
        for found in match.rules.judge(turn, 1 / len(turns), Rng("coach", first.deal, first.ply)):
            offset, kind, better, weight, topic, cost, cards = found
            moment = Moment(cursors[offset], seat, kind, moves[offset:], better, cost, cards, weight)
            yield (seat, first.deal, kind, topic), moment


def _selected(mistakes: Sequence[Moment[M]], deciding: Moment[M] | None) -> list[Moment[M]]:
    """Pick the mistakes to show, in the order of play. `mistakes` must be sorted by weight, highest first.

    The deciding one is always shown. Then each seat gets one before any gets a second, and each kind does.
    """
    chosen = [deciding] if deciding else []
    while len(chosen) < MAX_MOMENTS:
        seats, kinds = Counter(m.seat for m in chosen), Counter(m.kind for m in chosen)
        repeats = Counter((m.seat, m.kind) for m in chosen)
        remaining = [
            m
            for m in mistakes
            if m not in chosen and kinds[m.kind] < MAX_ALIKE and repeats[m.seat, m.kind] < _MAX_REPEATS
        ]
        if not remaining:
            break
        chosen.append(min(remaining, key=lambda m: (seats[m.seat], kinds[m.kind])))
    return sorted(chosen, key=lambda moment: moment.cursor)


def _deciding(match: Match[S, M], mistakes: Iterable[Moment[M]]) -> Moment[M] | None:
    """Return the heaviest mistake of a seat that lost, and of equals the last. None while a deal is in play.

    Mistakes in a deal where that seat still went out come after all others.
    """
    end = len(match.steps) - 1
    winners = match.excerpt(end, end).latest_winners
    last_hands = {step.deal: step.state.hands for step in match.steps}

    def blame(moment: Moment[M]) -> tuple[bool, float, int]:
        return bool(last_hands[match.steps[moment.cursor].deal][moment.seat]), moment.weight, moment.cursor

    return max((m for m in mistakes if winners and m.seat not in winners), key=blame, default=None)


def _lost_right_after(match: Match[S, M], moment: Moment[M]) -> bool:
    """Return whether a moment is in its seat's last turn of a deal in which another seat went out."""
    deal = match.steps[moment.cursor].deal
    later = [step for step in match.steps[moment.cursor + len(moment.played) + 1 :] if step.deal == deal]
    return bool(later) and later[-1].state.to_act is None and all(step.seat != moment.seat for step in later)


def review(match: Match[S, M], seats: Collection[int]) -> Review[M]:
    """Review these seats over all of `match.steps`, wherever the match's cursor is.

    If the steps end between two deals, whoever went out last counts as the winner for `Review.deciding`.
    """
    ranked = sorted(_all_moments(match, seats), key=lambda entry: -entry[1].weight)
    distinct: dict[Hashable, Moment[M]] = {}
    for key, moment in ranked:
        if moment.better:
            distinct.setdefault(key, moment)
    deciding = _deciding(match, distinct.values())
    moments = _selected(list(distinct.values()), deciding)
    mistakes_by_kind = Counter(moment.kind for _, moment in ranked if moment.better)
    habit = max(
        (kind for kind in mistakes_by_kind if any(m.kind == kind for m in moments)),
        key=mistakes_by_kind.__getitem__,
        default="",
    )
    winners = match.steps[-1].state.winners
    good = (moment for _, moment in ranked if not moment.better)
    # Of several people, one who lost is praised: the winner has had a reward.
    praise = min(good, key=lambda m: (m.seat in winners, _lost_right_after(match, m)), default=None)
    return Review(moments, praise, habit, deciding)


def to_json(match: Match[S, M], moment: Moment[M]) -> Json:
    """Return a mistake as the `review` command prints it."""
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
