"""The coach of Elevens. It judges a turn from its player's view alone, with the hard bot's playouts.

A whole turn is compared with shorter ones, since a player who lays all that fits loses a little with each
card, and no one of them would stand out. An ending of two players hides nothing, and is solved exactly.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from game.core.cancelling import checkpoint
from game.core.findings import DECISIVE, Finding
from game.core.rng import Rng
from game.elevens.bots.bits import BEHIND, BIT, CARD, OPENS, each, mask, points, whole_pack
from game.elevens.bots.guesses import duel_samples, samples
from game.elevens.bots.levels import choose, winning_line
from game.elevens.bots.playout import BLOCKER, HOARDER, Playout
from game.elevens.bots.search import SAMPLE_STEPS, SCORING_STEPS, advantage
from game.elevens.bots.solver import is_ending, move_values
from game.elevens.bots.tactics import priority_in
from game.elevens.cards import DRAW, END, Card, Move, extended, open_ends
from game.elevens.rules import FOUND, FRESH, LAYING
from game.elevens.view import View

MISSED_WIN, MISSED_FIT, FREED_OPPONENT = "missed-win", "missed-fit", "freed-opponent"
TOO_MANY, WRONG_CARD, LOST_ENDING = "too-many", "wrong-card", "lost-ending"
GOOD_BLOCK, WENT_OUT, OWN_WAY, POINTS_SHED = "good-block", "went-out", "own-way", "points-shed"

Turn = Sequence[tuple[View, Move]]
Line = tuple[Move, ...]  # a turn from some point on: a draw, or cards and then its end

_REVIEW_STEPS = 3_000_000  # for a whole match, if every turn had a choice to look into
_TURN_STEPS = range(1000, 120_000)  # for one turn. With fewer it is not played out
_BATCH = 16  # samples between two checks of the results
_MAX_SAMPLES = 512
_HARD_BOT_RUNS = 4  # the hard bot is asked several times, since it picks among close moves at random
_STEPS_PER_RUN = 10_000  # a turn with few steps gets fewer runs

# A line is clearly better when it gains so many points of lead, and so many standard errors.
_CLEAR_GAIN, _CLEAR_GAIN_IN_MATCH = 5, 8
_CLEAR_ERRORS = 2.5
_MAX_CONFIRMED = 3  # of the lines that seem better, how many are checked again
_NEARLY_BEST = 0.7  # of the best gain. Among such lines, stopping sooner is the easiest advice
_DROP_AFTER = 1 / 8  # of a turn's steps; from then on, lines that cannot gain enough are dropped

# The base weights of praise, best first. Any other card that is laid weighs its number.
_PRAISE = {GOOD_BLOCK: 200, WENT_OUT: 150, OWN_WAY: 100}


class _LineSimulator:
    """Plays out lines of one position in the same samples, and counts its steps.

    The player goes on in that style, except that with two players under `must_lay` it plays as a `RACER`.
    """

    def __init__(self, view: View, style: int, rng: Rng, lines: Iterable[Line]) -> None:
        self._view = view
        self._ends = mask(open_ends(view.rows))
        duel = len(view.hand_sizes) == 2 and view.house.must_lay
        self._samples = duel_samples(view, rng) if duel else samples(view, style, rng)
        self.leads: dict[Line, list[int]] = {line: [] for line in lines}
        self.steps = self.count = 0

    def extend(self) -> None:
        """Add each line's lead at the end of the deal, over the average opponent, in more samples."""
        checkpoint()
        seat = self._view.seat
        for sample in islice(self._samples, _BATCH):
            self.steps += SAMPLE_STEPS
            self.count += 1
            for line, leads in self.leads.items():
                playout = Playout(sample, self._ends, self._view.house)
                for move in line:
                    if move.card:
                        playout.lay(seat, BIT[move.card])
                    elif move == DRAW:
                        playout.draw(seat)
                scores = list(map(points, playout.finish(seat)))
                leads.append((sum(scores) - scores[seat]) // (len(scores) - 1) - scores[seat])
                self.steps += playout.turns + SCORING_STEPS

    def spent(self, steps: int) -> bool:
        return self.steps >= steps or self.count >= _MAX_SAMPLES


def _clear_gain(view: View) -> int:
    """Return the points that advice must gain. A match has more turns, so its bar is higher."""
    return _CLEAR_GAIN if view.house.deals == 1 else _CLEAR_GAIN_IN_MATCH


def _gains(view: View, played: Line, alternatives: Iterable[Line], steps: int, rng: Rng) -> dict[Line, float]:
    """Return the gain of each alternative that clearly beats the played line, going on as a `BLOCKER`."""
    simulator = _LineSimulator(view, BLOCKER, rng, (played, *alternatives))
    leads = simulator.leads
    while True:
        simulator.extend()
        advantages = {
            line: advantage(so_far, leads[played]) for line, so_far in leads.items() if line != played
        }
        for line, (mean, error) in list(advantages.items()):
            if mean + error < _clear_gain(view) and simulator.steps > _DROP_AFTER * steps:
                del leads[line], advantages[line]
        if not advantages or simulator.spent(steps):
            return {
                line: mean
                for line, (mean, error) in advantages.items()
                if mean >= max(_clear_gain(view), _CLEAR_ERRORS * error)
            }


def _confirmed_gain(view: View, played: Line, better: Line, steps: int, rng: Rng) -> int:
    """Return the gain in new samples, going on as a `HOARDER`, or 0 if it is not clear.

    The best of many estimates is biased upwards, so it must be measured again.
    """
    simulator = _LineSimulator(view, HOARDER, rng, (played, better))
    while not simulator.count or not simulator.spent(steps):
        simulator.extend()
    mean, error = advantage(simulator.leads[better], simulator.leads[played])
    return round(mean) if mean >= max(_clear_gain(view), error) else 0


def is_behind(card: Card, first: Card) -> bool:
    """Return whether `card` cannot be laid before `first`."""
    return bool(BIT[card] & BEHIND[BIT[first]])


def _laid(line: Line) -> int:
    return mask(move.card for move in line if move.card)


def _open_to_others(view: View, laid: int) -> int:
    """Return the cards outside the player's hand that the player stops blocking by laying these."""
    kept = mask(view.hand) & ~laid
    behind = blocked = 0
    for card in each(laid):
        behind |= BEHIND[card]
    for card in each(kept):
        blocked |= card | BEHIND[card]
    return behind & whole_pack(view.house) & ~blocked & ~laid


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
    if freed := _open_to_others(view, _laid(played)) & ~_open_to_others(view, _laid(better)):
        return FREED_OPPONENT, _cards(freed)
    if card and not BIT[card] & _laid(played) and (waiting := _waiting(view, card)):
        return WRONG_CARD, _cards(waiting)
    spare = _laid(played) & ~_laid(better)
    return (TOO_MANY, _cards(spare)) if _laid(played).bit_count() > _laid(better).bit_count() else None


def _line(moves: Iterable[Move]) -> Line:
    laid = tuple(move._replace(above=False) for move in moves if move.card)
    return (*laid, END)


def _shared_length(played: Line, better: Line) -> int:
    """Return how many moves two lines share before they differ."""
    return next(i for i, (one, other) in enumerate(zip(played, better, strict=False)) if one != other)


def _hard_agrees(view: View, played: Move, better: Move, steps: int, rng: Rng) -> bool:
    """Return whether the hard bot never makes the player's move, nor goes on where the advice is to stop."""
    for _ in range(max(1, min(_HARD_BOT_RUNS, steps // _STEPS_PER_RUN))):
        hint = choose("hard", view, rng)
        if hint == played or (better == END and hint != END):
            return False
    return True


def _mistake(turn: Turn, start: int, steps: int, rng: Rng) -> Finding[Move] | None:
    """Return a mistake in the choice that begins at move `start`: which cards to lay, or whether to draw."""
    view, first = turn[start]
    played = (DRAW,) if first == DRAW else _line(move for _, move in turn[start:])
    alternatives = [(DRAW,) if move == DRAW else _line([move]) for move in view.moves]
    alternatives += [_line(played[:length]) for length in range(2, len(played) - 1)]
    if not (alternatives := [line for line in alternatives if line != played]):
        return None
    gains = _gains(view, played, alternatives, steps * 2 // 3, rng)
    nearly = _NEARLY_BEST * max(gains.values(), default=0)

    def preference(line: Line) -> tuple[bool, int, bool, float]:
        return gains[line] >= nearly, _shared_length(played, line), line != (DRAW,), gains[line]

    order = sorted(gains, key=preference)
    for better in order[::-1][:_MAX_CONFIRMED]:
        fork = _shared_length(played, better)
        here = turn[start + fork][0]
        reason = _reason(here, played[fork:], better[fork:])
        if not reason or not (cost := _confirmed_gain(view, played, better, steps // 3, rng)):
            continue
        if _hard_agrees(here, played[fork], better[fork], steps, rng):
            kind, cards = reason
            return Finding(start + fork, kind, better[fork:], cost, topic=cards[0], cost=cost, cards=cards)
    return None


def _perfect_turn(view: View, values: dict[Move, int], steps: int) -> Line:
    """Return the best way to go on with a turn in an ending. It stops as soon as stopping is as good."""
    best = max(values, key=lambda move: (values[move], move == END))
    if not best.card or view.house.phase_after_laying(view.phase) != LAYING:
        return _line([best])
    hand = tuple(card for card in view.hand if card != best.card)
    view = view._replace(hand=hand, rows=extended(view.rows, best.card), phase=LAYING)
    later = move_values(view, steps) if hand else None
    return (best, *_perfect_turn(view, later, steps)) if later else (best,)


def _ending_mistakes(turn: Turn, steps: int) -> list[Finding[Move]] | None:
    """Return a list of at most one costly move of a turn in an ending, or None if the solver cannot tell."""
    choices = [(offset, view, move) for offset, (view, move) in enumerate(turn) if len(view.moves) > 1]
    steps //= max(1, len(choices))
    found = []
    for offset, view, move in choices:
        if (values := move_values(view, steps) if is_ending(view) else None) is None:
            return None
        best, got = max(values.values()), values[move._replace(above=False)]
        loss = best - got
        threw_away_win = got < 0 < best
        if threw_away_win or loss >= _clear_gain(view):
            better = _perfect_turn(view, values, steps)
            kind, cards = _reason(view, _line(move for _, move in turn[offset:]), better) or ("", ())
            if threw_away_win:
                freed = cards if kind == FREED_OPPONENT else ()
                return [Finding(offset, LOST_ENDING, better, DECISIVE / 2, cost=loss, cards=freed)]
            if kind:
                found.append(Finding(offset, kind, better, loss, topic=cards[0], cost=loss, cards=cards))
    return sorted(found, key=lambda finding: -finding.weight)[:1]


def _praise(turn: Turn) -> Iterator[Finding[Move]]:
    """Yield the good moves of a turn in which no mistake was found."""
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
    """Yield the findings on one seat's turn, using at most `share` of a review's effort."""
    last_view, last_move = turn[-1]
    if last_move.card and len(last_view.hand) == 1:
        yield Finding(len(turn) - 1, WENT_OUT, (), _PRAISE[WENT_OUT])
        return
    for offset, (view, move) in enumerate(turn):
        if not move.card and (line := winning_line(view)):  # after any lay the win is still possible
            yield Finding(offset, MISSED_WIN, line, DECISIVE, cost=points(mask(view.hand)), cards=view.hand)
            return
    steps = min(int(_REVIEW_STEPS * share), _TURN_STEPS[-1])
    found = _ending_mistakes(turn, steps) if steps in _TURN_STEPS else []
    if found is None:
        starts = (i for i, (view, _) in enumerate(turn) if view.phase in (FRESH, FOUND))
        guessed = (_mistake(turn, i, steps, rng) for i in starts if not winning_line(turn[i][0]))
        found = list(islice(filter(None, guessed), 1))
    yield from found or _praise(turn)
