"""The coach of Elevens. It judges a turn from its player's view alone, with the hard bot's playouts.

A whole turn is compared with shorter ones, since a player who lays all that fits loses a little with each
card, and no one of them would stand out. An ending of two players hides nothing, and is solved exactly.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from game.core.cancelling import checkpoint
from game.core.findings import DECISIVE, Finding
from game.core.rng import Rng
from game.elevens.bots.bits import BEHIND, BIT, CARD, OPENS, each, mask, points
from game.elevens.bots.guesses import duel_worlds, worlds
from game.elevens.bots.levels import choose, winning_line
from game.elevens.bots.playout import BLOCKER, HOARDER, Playout
from game.elevens.bots.search import edge
from game.elevens.bots.solver import is_ending, move_values
from game.elevens.bots.tactics import urge_in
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
_WORLD_STEPS, _SCORING_STEPS = 20, 10  # what guessing a world and scoring a playout cost
_ROUND = 16  # worlds between two looks at the results
_MAX_WORLDS = 512
_SECOND_OPINIONS = 4  # of the hard bot, whose choice among close moves is a matter of chance
_OPINION_STEPS = 10_000  # a turn with few steps gets fewer

# A line is clearly better when it gains so many points of lead, and so many standard errors.
_CLEAR_GAIN, _CLEAR_GAIN_IN_MATCH = 5, 8
_CLEAR_ERRORS = 2.5
_TRIED = 3  # of the lines that seem better
_NEARLY = 0.7  # of the best gain. Stopping sooner is easier to learn than another card, if it gains as much


class _Trial:
    """Plays out lines of one position in the same guessed worlds, and counts its steps.

    The player goes on in that style; but against one opponent by the leaflet, always as the hard bot does.
    """

    def __init__(self, view: View, style: int, rng: Rng, lines: Iterable[Line]) -> None:
        self._view, self._ends = view, mask(open_ends(view.rows))
        duel = len(view.hand_sizes) == 2 and view.house.must_lay
        self._worlds = duel_worlds(view, rng) if duel else worlds(view, style, rng)
        self.leads: dict[Line, list[int]] = {line: [] for line in lines}
        self.steps = self.count = 0

    def extend(self) -> None:
        """Add each line's lead at the end of the deal, over the average opponent, in more worlds."""
        checkpoint()
        seat = self._view.seat
        for world in islice(self._worlds, _ROUND):
            self.steps, self.count = self.steps + _WORLD_STEPS, self.count + 1
            for line, leads in self.leads.items():
                playout = Playout(world, self._ends, self._view.house)
                for move in line:
                    if move.card:
                        playout.lay(seat, BIT[move.card])
                    elif move == DRAW:
                        playout.draw(seat)
                scores = list(map(points, playout.finish(seat)))
                leads.append((sum(scores) - scores[seat]) // (len(scores) - 1) - scores[seat])
                self.steps += playout.turns + _SCORING_STEPS

    def spent(self, steps: int) -> bool:
        return self.steps >= steps or self.count >= _MAX_WORLDS


def _clear_gain(view: View) -> int:
    """A match has more turns, so more would pass a low bar by chance, and more to choose from."""
    return _CLEAR_GAIN if view.house.deals == 1 else _CLEAR_GAIN_IN_MATCH


def _gains(view: View, played: Line, rivals: Iterable[Line], steps: int, rng: Rng) -> dict[Line, float]:
    """The rivals that clearly beat the played line, for one who goes on as a blocker."""
    trial = _Trial(view, BLOCKER, rng, (played, *rivals))
    leads = trial.leads
    while True:
        trial.extend()
        edges = {line: edge(so_far, leads[played]) for line, so_far in leads.items() if line != played}
        for line, (mean, error) in list(edges.items()):
            if mean + error < _clear_gain(view) and trial.steps * 8 > steps:
                del leads[line], edges[line]
        if not edges or trial.spent(steps):
            return {
                line: mean
                for line, (mean, error) in edges.items()
                if mean >= max(_clear_gain(view), _CLEAR_ERRORS * error)
            }


def _borne_out(view: View, played: Line, better: Line, steps: int, rng: Rng) -> int:
    """The gain in fresh worlds, for one who goes on as the hard bot does: the best of many is flattered."""
    trial = _Trial(view, HOARDER, rng, (played, better))
    while not trial.count or not trial.spent(steps):
        trial.extend()
    mean, error = edge(trial.leads[better], trial.leads[played])
    return round(mean) if mean >= max(_clear_gain(view), error) else 0


def is_behind(card: Card, first: Card) -> bool:
    """Whether a card cannot be laid before another."""
    return bool(BIT[card] & BEHIND[BIT[first]])


def _laid(line: Line) -> int:
    return mask(move.card for move in line if move.card)


def _open_to_others(view: View, laid: int) -> int:
    """The cards that the player does not hold, and no longer holds up once these are laid."""
    kept = mask(view.hand) & ~laid
    behind = blocked = 0
    for card in each(laid):
        behind |= BEHIND[card]
    for card in each(kept):
        blocked |= card | BEHIND[card]
    return behind & ~blocked & ~laid


def _waiting(view: View, card: Card) -> int:
    """The player's own cards behind that one, which others must first lay up to."""
    hand, run = mask(view.hand), BIT[card]
    while more := sum(OPENS[bit] for bit in each(run)) & hand & ~run:
        run |= more
    return hand & BEHIND[BIT[card]] & ~run


def _cards(bits: int) -> tuple[Card, ...]:
    return tuple(CARD[bit] for bit in each(bits))


def _reason(view: View, played: Line, better: Line) -> tuple[str, tuple[Card, ...]] | None:
    """Why one line is better, if that can be told to a child: the kind, and the cards that show it."""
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


def _fork(played: Line, better: Line) -> int:
    """How many moves two lines share."""
    return next(i for i, (one, other) in enumerate(zip(played, better, strict=False)) if one != other)


def _hard_agrees(view: View, played: Move, better: Move, steps: int, rng: Rng) -> bool:
    """Whether the hard bot never makes the player's move, nor goes on where the advice is to stop."""
    for _ in range(max(1, min(_SECOND_OPINIONS, steps // _OPINION_STEPS))):
        hint = choose("hard", view, rng)
        if hint == played or (better == END != hint):
            return False
    return True


def _mistake(turn: Turn, start: int, steps: int, rng: Rng) -> Finding[Move] | None:
    """In the choice that begins at that move: which cards to lay, or whether to draw."""
    view, first = turn[start]
    played = (DRAW,) if first == DRAW else _line(move for _, move in turn[start:])
    rivals = [(DRAW,) if move == DRAW else _line([move]) for move in view.moves]
    rivals += [_line(played[:length]) for length in range(2, len(played) - 1)]
    if not (rivals := [line for line in rivals if line != played]):
        return None
    gains = _gains(view, played, rivals, steps * 2 // 3, rng)
    nearly = _NEARLY * max(gains.values(), default=0)
    order = sorted(gains, key=lambda it: (gains[it] >= nearly, _fork(played, it), it != (DRAW,), gains[it]))
    for better in order[::-1][:_TRIED]:
        fork = _fork(played, better)
        here = turn[start + fork][0]
        reason = _reason(here, played[fork:], better[fork:])
        if not reason or not (cost := _borne_out(view, played, better, steps // 3, rng)):
            continue
        if _hard_agrees(here, played[fork], better[fork], steps, rng):
            kind, cards = reason
            return Finding(start + fork, kind, better[fork:], cost, cards[0], cost, cards)
    return None


def _perfect_turn(view: View, values: dict[Move, int], steps: int) -> Line:
    """The best way to go on with a turn in an ending. It stops as soon as stopping is as good."""
    best = max(values, key=lambda move: (values[move], move == END))
    if not best.card or (view.stage == FOUND and not view.house.play_on):
        return _line([best])
    hand = tuple(card for card in view.hand if card != best.card)
    view = view._replace(hand=hand, rows=extended(view.rows, best.card), stage=LAYING)
    later = move_values(view, steps) if hand else None
    return (best, *_perfect_turn(view, later, steps)) if later else (best,)


def _ending_mistakes(turn: Turn, steps: int) -> list[Finding[Move]] | None:
    """The costliest move of a turn in an ending, if one cost much. None if the solver cannot tell."""
    choices = [(offset, view, move) for offset, (view, move) in enumerate(turn) if len(view.moves) > 1]
    found, steps = [], steps // max(1, len(choices))
    for offset, view, move in choices:
        if (values := move_values(view, steps) if is_ending(view) else None) is None:
            return None
        best, got = max(values.values()), values[move._replace(above=False)]
        if (thrown := got < 0 < best) or best - got >= _clear_gain(view):
            better = _perfect_turn(view, values, steps)
            kind, cards = _reason(view, _line(move for _, move in turn[offset:]), better) or ("", ())
            if thrown:
                freed = cards if kind == FREED_OPPONENT else ()
                return [Finding(offset, LOST_ENDING, better, DECISIVE / 2, None, best - got, freed)]
            if kind:
                found.append(Finding(offset, kind, better, best - got, cards[0], best - got, cards))
    return sorted(found, key=lambda finding: -finding.weight)[:1]


def _merits(turn: Turn) -> Iterator[Finding[Move]]:
    """What can be said for a turn in which no mistake was found."""
    for offset, (view, move) in enumerate(turn):
        hand = mask(view.hand)
        if move.card and len(view.moves) > 1 and (waiting := _waiting(view, move.card)):
            yield Finding(offset, OWN_WAY, (), 100 + waiting.bit_count(), cards=_cards(waiting))
        elif move.card:
            yield Finding(offset, POINTS_SHED, (), move.card.number, cards=(move.card,))
        elif move == END:
            for card in (other.card for other in view.moves if other.card):
                held_up = _open_to_others(view, BIT[card])
                if held_up and urge_in(hand, BIT[card]) < 0 and not hand & BEHIND[BIT[card]]:
                    yield Finding(
                        offset, GOOD_BLOCK, (), 200 + held_up.bit_count(), cards=(card, *_cards(held_up))
                    )


def judge(turn: Turn, share: float, rng: Rng) -> Iterator[Finding[Move]]:
    """What was good or amiss in one seat's turn. It may spend that `share` of a review's effort."""
    last_view, last_move = turn[-1]
    if last_move.card and len(last_view.hand) == 1:
        yield Finding(len(turn) - 1, WENT_OUT, (), 150)
        return
    for offset, (view, move) in enumerate(turn):
        if not move.card and (line := winning_line(view)):  # any card laid keeps the win in hand
            yield Finding(offset, MISSED_WIN, line, DECISIVE, None, points(mask(view.hand)), view.hand)
            return
    steps = min(int(_REVIEW_STEPS * share), _TURN_STEPS[-1])
    found = _ending_mistakes(turn, steps) if steps in _TURN_STEPS else []
    if found is None:
        starts = (i for i, (view, _) in enumerate(turn) if view.stage in (FRESH, FOUND))
        guessed = (_mistake(turn, i, steps, rng) for i in starts if not winning_line(turn[i][0]))
        found = list(islice(filter(None, guessed), 1))
    yield from found or _merits(turn)
