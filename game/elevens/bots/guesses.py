"""Guesses at the hidden cards, and at how each opponent plays, from the moves that everybody saw."""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from game.core.rng import Rng
from game.elevens.bots.bits import BIT, ELEVENS, OPENS, WIDTH, each, mask, unseen
from game.elevens.bots.playout import BLOCKER, DUELLIST, EAGER, HOARDER, World
from game.elevens.bots.tactics import urge_in
from game.elevens.cards import DRAW, END
from game.elevens.rules import MAX_DRAWS
from game.elevens.view import View

_SLIP = 0.05  # the chance that a player acts against their style
_WHIM = 12  # the most that chance adds to a card's urge in a playout
_DUEL_WHIM = 1
_TRIES = 16  # deals of the hidden cards, among which the most plausible is taken
_ORDERS = 2  # of the pile, for each deal that is taken


class _Turn(NamedTuple):
    seat: int
    before: int  # the cards that fitted when it began
    after: int
    laid: int
    draws: int
    pile: int  # the pile's size when it began
    cards: int  # and the hand's

    @property
    def kept(self) -> bool:
        """Whether it surely drew a card that fitted, and did not lay it."""
        return not self.laid and 0 < self.draws < min(MAX_DRAWS, self.pile)


def _turns(view: View) -> Iterator[_Turn]:
    """The finished turns of this deal, after the opening."""
    sizes, pile = list(view.hand_sizes), view.pile_size
    for seat, move in view.history:
        sizes[seat] += bool(move.card) - (move == DRAW)
        pile += move == DRAW
    before = ends = ELEVENS
    laid = draws = 0
    for seat, move in view.history:
        if move.card:
            laid |= BIT[move.card]
            ends ^= BIT[move.card] | OPENS[BIT[move.card]]
        draws += move == DRAW
        if move == END:
            if before != ELEVENS:
                yield _Turn(seat, before, ends, laid, draws, pile, sizes[seat])
            sizes[seat] += draws - laid.bit_count()
            before, laid, draws, pile = ends, 0, 0, pile - draws


class _Opponent:
    """What one seat's turns have shown. Both lists are by style."""

    def __init__(self) -> None:
        self.odds = [1.0, 1.0, 1.0]
        self.lacks = [0, 0, 0]  # the cards that it does not hold, if it has that style
        self.passed_on = 0  # and those that it surely does not hold

    def _weigh(self, eager: float, blocker: float, hoarder: float) -> None:
        odds = [old * new for old, new in zip(self.odds, (eager, blocker, hoarder), strict=True)]
        # No style is ever ruled out for good: people change their ways.
        self.odds = [max(value / max(odds), 0.002) for value in odds]

    def watch(self, turn: _Turn, foreign: int, must_lay: bool) -> None:
        """Learn from a turn. `foreign` are the cards that were hidden from the watcher at the time."""
        if turn.pile and not must_lay:
            elsewhere = 1 - turn.cards / max(foreign.bit_count(), turn.cards)
            stuck = [prod(elsewhere for _ in each(turn.before & foreign & ~lacks)) for lacks in self.lacks]
            if turn.draws:
                self._weigh(stuck[EAGER] + _SLIP, stuck[BLOCKER] + _SLIP, 0.8)
            else:
                self._weigh(1 - stuck[EAGER] + _SLIP, 1 - stuck[BLOCKER] + _SLIP, 0.2)
        if turn.draws:
            if turn.kept:
                self._weigh(_SLIP, 1, 1)
            elif must_lay and turn.laid:
                self._weigh(1, 1, 2 * _SLIP)
            lacks = 0 if turn.kept else turn.before
            # The last card drawn may have fitted and been kept, which a hoarder always does.
            self.lacks = [turn.before, lacks, lacks if must_lay and turn.laid else 0]
        elif not turn.laid:  # a pass proves it, whatever the style
            self.passed_on, self.lacks = turn.before, [turn.before] * 3
        else:
            if turn.laid & self.lacks[EAGER]:
                self._weigh(_SLIP, 1, 1)
            if turn.laid.bit_count() > 1:
                self._weigh(1, 2 * _SLIP, 2 * _SLIP)
            self.lacks[EAGER] = turn.after

    def style(self, rng: Rng) -> int:
        eager, blocker, hoarder = self.odds
        lot = rng.random() * (eager + blocker + hoarder)
        return EAGER if lot < eager else BLOCKER if lot < eager + blocker else HOARDER


def _watched(view: View, hidden: int) -> dict[int, _Opponent]:
    others = {seat: _Opponent() for seat in range(len(view.hand_sizes)) if seat != view.seat}
    turns = [turn for turn in _turns(view) if turn.seat in others]
    foreign = hidden | sum(turn.laid for turn in turns)
    for turn in turns:
        others[turn.seat].watch(turn, foreign, view.house.must_lay)
        foreign ^= turn.laid
    return others


def _share_out(
    cards: list[int], sizes: tuple[int, ...], lacks: dict[int, int], rng: Rng
) -> tuple[dict[int, int], tuple[int, ...]] | None:
    """Hands for these seats, without the cards that each lacks, and the pile. None if there are none."""
    hands, rest = {}, rng.shuffled(cards)
    # A card that fitted once fits still, so these sets nest: the largest must choose first.
    for seat in sorted(lacks, key=lambda seat: -lacks[seat].bit_count()):
        denied = lacks[seat]
        allowed = [card for card in rest if not card & denied]
        if len(allowed) < sizes[seat]:
            return None
        hands[seat] = taken = sum(allowed[: sizes[seat]])
        rest = [card for card in rest if not card & taken]
        if denied:  # the cards that were passed over have gathered at the front
            rest = rng.shuffled(rest)
    return hands, tuple(rest)


def worlds(view: View, own_style: int, rng: Rng) -> Iterator[World]:
    """Endless guesses that agree with the view. None gives a seat a card that its pass has denied."""
    hand, seats = mask(view.hand), range(len(view.hand_sizes))
    hidden = unseen(view)
    others, cards = _watched(view, hidden), list(each(hidden))
    proven = {seat: other.passed_on & hidden for seat, other in others.items()}
    whims = [rng.below(_WHIM + 1) for _ in range(4 * WIDTH)]
    while True:
        styles = tuple(others[seat].style(rng) if seat in others else own_style for seat in seats)
        likely = {seat: other.lacks[styles[seat]] & hidden for seat, other in others.items()}
        sizes = view.hand_sizes
        shares = _share_out(cards, sizes, likely, rng) or _share_out(cards, sizes, proven, rng)
        assert shares, "the real hands agree with every pass"
        hands, pile = shares
        first = rng.below(len(whims) - WIDTH)
        yield World(
            tuple(hands.get(seat, hand) for seat in seats), pile, styles, whims[first : first + WIDTH + 1]
        )


def _oddness(hand: int, latest: list[_Turn]) -> int:
    """How many turns a blocker who is left with that hand would have played otherwise.

    `latest` are its turns from the last one back to its last draw, so the hand tells what it held at each.
    """
    odd = 0
    for turn in latest:
        if turn.kept:
            odd += (hand & turn.before).bit_count() != 1
        elif not turn.draws and turn.laid.bit_count() == 1:
            others, hand = hand & turn.before, hand | turn.laid
            if others:
                laid = urge_in(hand, turn.laid)
                odd += any(urge_in(hand, card) > laid for card in each(others))
        else:
            hand |= turn.laid
    return odd


def _plausible_pile(hidden: int, lacks: int, size: int, latest: list[_Turn], rng: Rng) -> int:
    """The cards of a pile that has those in `lacks`, and leaves the opponent a hand that suits its turns."""
    cards, random = list(each(hidden ^ lacks)), rng.random
    best, least = 0, len(latest) + 1
    for _ in range(_TRIES):
        pile = lacks
        while pile.bit_count() < size:
            pile |= cards[int(random() * len(cards))]
        if (odd := _oddness(hidden ^ pile, latest)) < least:
            best, least = pile, odd
        if not least:
            break
    return best


def duel_worlds(view: View, rng: Rng) -> Iterator[World]:
    """As `worlds`, for a duellist under `must_lay`. It also reads which cards the opponent chose to lay."""
    hand, hidden, size = mask(view.hand), unseen(view), view.pile_size
    [other] = _watched(view, hidden).values()
    latest: list[_Turn] = []
    for turn in _turns(view):
        if turn.seat != view.seat:
            latest = [turn] if turn.draws else [turn, *latest]
    whims = [rng.below(_DUEL_WHIM + 1) for _ in range(4 * WIDTH)]
    while True:
        style = other.style(rng)
        lacks = other.lacks[style] & hidden
        lacks = lacks if lacks.bit_count() <= size else 0
        pile = _plausible_pile(hidden, lacks, size, [] if style == EAGER else latest, rng)
        hands, styles = (hand, hidden ^ pile), (DUELLIST, style)
        if view.seat:
            hands, styles = hands[::-1], styles[::-1]
        for _ in range(_ORDERS):
            first = rng.below(len(whims) - WIDTH)
            yield World(hands, tuple(rng.shuffled(each(pile))), styles, whims[first : first + WIDTH + 1])
