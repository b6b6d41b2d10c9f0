"""The coach of Elevens. It asks for the hint at each choice of a turn, from its player's view alone.

Where the hint firmly disagrees, the hinted rest of the turn is the advice, and playouts say what it gains.
Whole turns are compared, since a player who lays all that fits loses a little with each card. An ending of
two players hides nothing, and is weighed exactly.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil

from game.core.findings import DECISIVE, Finding
from game.core.rng import Rng
from game.elevens.bots.bits import BEHIND, BIT, CARD, OPENS, each, mask, points, whole_pack
from game.elevens.bots.levels import winning_line
from game.elevens.bots.solver import is_ending, move_values
from game.elevens.bots.tactics import priority_in
from game.elevens.cards import END, Card, Move
from game.elevens.lines import Line, as_line, gain, hinted_line, hints, laid
from game.elevens.view import View

MISSED_WIN, MISSED_FIT, FREED_OPPONENT = "missed-win", "missed-fit", "freed-opponent"
TOO_MANY, WRONG_CARD, LOST_ENDING = "too-many", "wrong-card", "lost-ending"
GOOD_BLOCK, WENT_OUT, OWN_WAY, POINTS_SHED = "good-block", "went-out", "own-way", "points-shed"

Turn = Sequence[tuple[View, Move]]

_MAX_TURNS = 200  # of a longer review, about so many are drawn by lot and looked into
_REVIEW_STEPS, _TURN_STEPS = 1_200_000, 30_000  # for weighing advice: shared by all turns, and at most
_SOLVER_STEPS = 30_000

# Advice must gain so many points, less its standard error. A long review has a higher bar.
_LEAST_GAIN = 0.5
_LEAST_GAIN_PER_TURN = 0.01  # for each turn of the review, times the seats at the table

# The hint is picked among close moves at random, so it is asked for several times. Each pair is the runs in
# all, and the cost from which one of them may make the player's move. The more choices a game has, the
# likelier chance makes a hint seem firm.
_FIRMNESS_FOR_TWO, _FIRMNESS_FOR_MORE = (14, 3), (16, 6)
_MATCH_FIRMNESS_FOR_TWO, _MATCH_FIRMNESS_FOR_MORE = (24, 15), (56, 15)
_FIRST_RUNS = 4  # before the advice is weighed
_LEAST_SUPPORT = 1 / 4  # of the runs must make the advised move

# The base weights of praise, best first. Any other card that is laid weighs its number.
_PRAISE = {GOOD_BLOCK: 200, WENT_OUT: 150, OWN_WAY: 100}


def is_behind(card: Card, first: Card) -> bool:
    """Return whether `card` cannot be laid before `first`."""
    return bool(BIT[card] & BEHIND[BIT[first]])


def _open_to_others(view: View, gone: int) -> int:
    """Return the cards outside the player's hand that the player stops blocking by laying these."""
    kept = mask(view.hand) & ~gone
    behind = blocked = 0
    for card in each(gone):
        behind |= BEHIND[card]
    for card in each(kept):
        blocked |= card | BEHIND[card]
    return behind & whole_pack(view.house) & ~blocked & ~gone


def _waiting(view: View, card: Card) -> int:
    """Return the player's own cards behind that one which also need a card from somebody else."""
    hand, run = mask(view.hand), BIT[card]
    while more := sum(OPENS[bit] for bit in each(run)) & hand & ~run:
        run |= more
    return hand & BEHIND[BIT[card]] & ~run


def _cards(bits: int) -> tuple[Card, ...]:
    return tuple(CARD[bit] for bit in each(bits))


def _reason(view: View, played: Line, better: Line) -> tuple[str, tuple[Card, ...]] | None:
    """Return the kind and the cards of a reason that a child can be shown for the better line, or None."""
    card = better[0].card
    if not played[0].card:
        return (MISSED_FIT, (card,)) if card else None
    if freed := _open_to_others(view, laid(played)) & ~_open_to_others(view, laid(better)):
        return FREED_OPPONENT, _cards(freed)
    if card and not BIT[card] & laid(played) and (waiting := _waiting(view, card)):
        return WRONG_CARD, _cards(waiting)
    spare = laid(played) & ~laid(better)
    return (TOO_MANY, _cards(spare)) if laid(played).bit_count() > laid(better).bit_count() else None


def _is_firm(view: View, played: Move, better: Move, cost: int, so_far: Counter[Move], rng: Rng) -> bool:
    """Return whether more runs of the hint, added to those so far, rule out one move and back the other."""
    two = len(view.hand_sizes) == 2
    if view.house.deals == 1:
        runs, high = _FIRMNESS_FOR_TWO if two else _FIRMNESS_FOR_MORE
    else:
        runs, high = _MATCH_FIRMNESS_FOR_TWO if two else _MATCH_FIRMNESS_FOR_MORE
    allowed = 1 if cost >= high else 0
    counts, more = so_far.copy(), hints(view, rng)
    while counts[played] <= allowed and counts.total() < runs:
        counts[next(more)] += 1
    return counts[played] <= allowed and counts[better] >= _LEAST_SUPPORT * runs


def _doubts(view: View, played: Move, rng: Rng) -> Counter[Move]:
    """Count the first runs of the hint. Return none if two of them make the played move."""
    counts, more = Counter[Move](), hints(view, rng)
    while counts[played] < 2 and counts.total() < _FIRST_RUNS:
        counts[next(more)] += 1
    return counts if counts[played] < 2 else Counter()


def _advice(turn: Turn, offset: int, hint: Move, share: float, rng: Rng) -> Finding[Move] | None:
    """Return the advice to follow a hint in place of a move, if it has a reason and gains enough."""
    view = turn[offset][0]
    played, better = as_line(move for _, move in turn[offset:]), hinted_line(view, hint, rng)
    kind, cards = _reason(view, played, better) or ("", ())
    if values := move_values(view, _SOLVER_STEPS) if is_ending(view) else None:
        mean, error = float(values[hint] - values[played[0]]), 0.0
        if values[played[0]] < 0 < values[hint]:
            freed = cards if kind == FREED_OPPONENT else ()
            return Finding(offset, LOST_ENDING, better, DECISIVE, cost=ceil(mean), cards=freed)
    if not kind:
        return None
    if not values:
        mean, error = gain(view, played, better, min(_TURN_STEPS, int(_REVIEW_STEPS * share)), rng)
    if mean - error < max(_LEAST_GAIN, _LEAST_GAIN_PER_TURN * len(view.hand_sizes) / share):
        return None
    # A sure gain weighs more than a doubtful one of the same size.
    return Finding(offset, kind, better, mean - 2 * error, topic=cards[0], cost=ceil(mean), cards=cards)


def _praise(turn: Turn) -> Iterator[Finding[Move]]:
    """Yield the good moves of a turn, by their looks alone."""
    for offset, (view, move) in enumerate(turn):
        hand = mask(view.hand)
        if move.card and len(view.moves) > 1 and (waiting := _waiting(view, move.card)):
            yield Finding(offset, OWN_WAY, (), _PRAISE[OWN_WAY] + waiting.bit_count(), cards=_cards(waiting))
        elif move.card:
            yield Finding(offset, POINTS_SHED, (), move.card.number, cards=(move.card,))
        elif move == END:
            for card in (other.card for other in view.moves if other.card):
                held_up = _open_to_others(view, BIT[card])
                if (
                    held_up
                    and priority_in(hand, BIT[card], whole_pack(view.house)) < 0
                    and not hand & BEHIND[BIT[card]]
                ):
                    weight = _PRAISE[GOOD_BLOCK] + held_up.bit_count()
                    yield Finding(offset, GOOD_BLOCK, (), weight, cards=(card, *_cards(held_up)))


def judge(turn: Turn, share: float, rng: Rng) -> Iterator[Finding[Move]]:
    """Yield the findings on one seat's turn, which is `share` of those in a review.

    They are one mistake, or else any good moves that the hint does not doubt.
    """
    last_view, last_move = turn[-1]
    if last_move.card and len(last_view.hand) == 1:
        yield Finding(len(turn) - 1, WENT_OUT, (), _PRAISE[WENT_OUT])
        return
    for offset, (view, move) in enumerate(turn):
        if not move.card and (line := winning_line(view)):  # after any lay the win is still possible
            yield Finding(offset, MISSED_WIN, line, DECISIVE, cost=points(mask(view.hand)), cards=view.hand)
            return
    choices = [i for i, (view, _) in enumerate(turn) if len(view.moves) > 1 and not winning_line(view)]
    doubted, found, first_stop = set(choices), [], None
    for offset in choices if rng.chance(_MAX_TURNS * share) else ():
        view, move = turn[offset][0], turn[offset][1]._replace(above=False)
        if not (doubts := _doubts(view, move, rng)):
            doubted.remove(offset)
        elif advice := _advice(turn, offset, doubts.most_common(1)[0][0], share, rng):
            if advice.better == (END,):
                first_stop = first_stop or advice
            if not _is_firm(view, move, advice.better[0], advice.cost, doubts, rng):
                continue
            if not is_ending(view):
                # The cost covers the rest of the turn. One that ran on is marked at its first stop.
                yield first_stop if first_stop and advice.better == (END,) else advice
                return
            found.append(advice)
    if found:
        yield max(found, key=lambda finding: finding.weight)
    else:
        yield from (good for good in _praise(turn) if good.offset not in doubted)
