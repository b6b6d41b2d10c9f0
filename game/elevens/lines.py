"""Lines of play within one turn of Elevens: the one that the hints give, and what one gains on another."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from game.core.cancelling import checkpoint
from game.core.rng import Rng
from game.elevens.bots.bits import BIT, mask, points
from game.elevens.bots.guesses import duel_samples, samples
from game.elevens.bots.levels import choose
from game.elevens.bots.playout import HOARDER, Playout, Sample
from game.elevens.bots.search import SAMPLE_STEPS, SCORING_STEPS, Advantage, advantage
from game.elevens.cards import DRAW, END, Move, extended, open_ends
from game.elevens.view import View

Line = tuple[Move, ...]  # a turn from some point on: a draw, or cards and then its end

_REPEATS = 3  # of a hint, for it to go into a line
_MAX_SAMPLES = 512
_BATCH = 16  # samples between two checks of the steps


def as_line(moves: Iterable[Move]) -> Line:
    """Return the rest of a turn as a line. What follows a draw is left out, since it depends on the card."""
    moves = tuple(move._replace(above=False) for move in moves)
    return (DRAW,) if moves[0] == DRAW else (*(move for move in moves if move.card), END)


def laid(line: Line) -> int:
    """Return the bit set of a line's cards."""
    return mask(move.card for move in line if move.card)


def hints(view: View, rng: Rng) -> Iterator[Move]:
    """Yield the hard bot's move without end, each from a new run."""
    while True:
        checkpoint()
        yield choose("hard", view, rng)


def _usual_hint(view: View, rng: Rng) -> Move:
    """Return the first move that the hard bot makes `_REPEATS` times."""
    counts, more = Counter[Move](), hints(view, rng)
    while _REPEATS not in counts.values():
        counts[next(more)] += 1
    return counts.most_common(1)[0][0]


def _after(view: View, move: Move) -> View:
    """Return the same seat's view after it has laid a card."""
    assert move.card
    return view._replace(
        hand=tuple(card for card in view.hand if card != move.card),
        hand_sizes=tuple(size - (seat == view.seat) for seat, size in enumerate(view.hand_sizes)),
        rows=extended(view.rows, move.card),
        phase=view.house.phase_after_laying(view.phase),
        history=(*view.history, (view.seat, move)),
    )


def hinted_line(view: View, first: Move, rng: Rng) -> Line:
    """Return the line that begins with a legal move, and goes on as the hard bot usually does."""
    line = [first]
    while line[-1].card and len(view.hand) > 1:
        view = _after(view, line[-1])
        line.append(_usual_hint(view, rng))
    return tuple(line)


def _lead(view: View, sample: Sample, ends: int, line: Line) -> tuple[int, int]:
    """Play a line and the rest of the deal. Return the lead over the average opponent, and the steps."""
    seat, playout = view.seat, Playout(sample, ends, view.house)
    for move in line:
        if move.card:
            playout.lay(seat, BIT[move.card])
        elif move == DRAW:
            playout.draw(seat)
    scores = list(map(points, playout.finish(seat)))
    return (sum(scores) - scores[seat]) // (len(scores) - 1) - scores[seat], playout.turns + SCORING_STEPS


def gain(view: View, played: Line, better: Line, steps: int, rng: Rng) -> Advantage:
    """Return the points of lead that `better` gains, when both lines are played out in the same samples."""
    duel = len(view.hand_sizes) == 2 and view.house.must_lay
    guesses = duel_samples(view, rng) if duel else samples(view, HOARDER, rng)
    ends = mask(open_ends(view.rows))
    leads: dict[Line, list[int]] = {played: [], better: []}
    while not leads[played] or (steps > 0 and len(leads[played]) < _MAX_SAMPLES):
        checkpoint()
        for sample in islice(guesses, _BATCH):
            steps -= SAMPLE_STEPS
            for line, so_far in leads.items():
                lead, spent = _lead(view, sample, ends, line)
                so_far.append(lead)
                steps -= spent
    return advantage(leads[better], leads[played])
