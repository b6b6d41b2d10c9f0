"""Guesses at the hidden cards, and at how each opponent plays, from the moves that everybody saw."""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from game.core.rng import Rng
from game.elevens.bots.bits import BIT, ELEVENS, OPENS, WIDTH, each, mask, unseen, whole_pack
from game.elevens.bots.playout import BLOCKER, EAGER, HOARDER, RACER, Sample
from game.elevens.bots.tactics import priority_in
from game.elevens.cards import DRAW, END
from game.elevens.rules import House
from game.elevens.view import View

_OFF_STYLE = 0.05  # the chance that a player acts against their style
_MAX_NOISE = 12  # the most that chance adds to a card's priority in a playout
_MAX_DUEL_NOISE = 1
_TRIES = 16  # deals of the hidden cards, among which the most plausible is taken
_ORDERS = 2  # shuffles of the pile, for each deal that is taken
_NOISE_POOL = 4 * WIDTH  # random values, of which each sample takes a slice
_HOARDER_DRAWS, _HOARDER_LAYS = 0.8, 0.2  # the chances for a hoarder who is free to draw
_MIN_ODDS = 0.002  # no style is ever ruled out, since a person may change style


class _Turn(NamedTuple):
    seat: int
    before: int  # the cards that fitted when it began
    after: int  # and when it ended
    laid: int
    draws: int
    pile: int  # the pile's size when it began
    cards: int  # and the hand's
    max_draws: int

    @property
    def kept(self) -> bool:
        """Whether it surely drew a card that fitted, and did not lay it."""
        return not self.laid and 0 < self.draws < min(self.max_draws, self.pile)


def _turns(view: View) -> Iterator[_Turn]:
    """Yield the finished turns of this deal, after the opening."""
    sizes, pile = list(view.hand_sizes), view.pile_size
    for seat, move in view.history:  # work back to the sizes at the deal
        if move.card:
            sizes[seat] += 1
        elif move == DRAW:
            sizes[seat] -= 1
            pile += 1
    before = ends = ELEVENS
    laid = draws = 0
    for seat, move in view.history:
        if move.card:
            laid |= BIT[move.card]
            ends ^= BIT[move.card] | OPENS[BIT[move.card]]
        elif move == DRAW:
            draws += 1
        elif move == END:
            if before != ELEVENS:
                yield _Turn(seat, before, ends, laid, draws, pile, sizes[seat], view.house.max_draws)
            sizes[seat] += draws - laid.bit_count()
            pile -= draws
            before = ends
            laid = draws = 0


class _Opponent:
    """What one seat's turns have shown about its style and its cards. Both lists are indexed by style."""

    def __init__(self) -> None:
        self.odds = [1.0, 1.0, 1.0]
        self.lacks = [0, 0, 0]  # the cards that it does not hold, if it has that style
        self.passed_on = 0  # and those that it surely does not hold

    def _update_odds(self, eager: float, blocker: float, hoarder: float) -> None:
        odds = [old * new for old, new in zip(self.odds, (eager, blocker, hoarder), strict=True)]
        self.odds = [max(value / max(odds), _MIN_ODDS) for value in odds]

    def observe(self, turn: _Turn, hidden_then: int, house: House) -> None:
        """Learn from a turn. `hidden_then` are the cards that were hidden from the observer at the time."""
        must_lay, forced = house.must_lay, ELEVENS if house.elevens_first else 0
        if turn.pile and not must_lay:
            elsewhere = 1 - turn.cards / max(hidden_then.bit_count(), turn.cards)
            stuck = [
                prod(elsewhere for _ in each(turn.before & hidden_then & ~lacks)) for lacks in self.lacks
            ]
            if turn.draws:
                self._update_odds(stuck[EAGER] + _OFF_STYLE, stuck[BLOCKER] + _OFF_STYLE, _HOARDER_DRAWS)
            else:
                self._update_odds(
                    1 - stuck[EAGER] + _OFF_STYLE, 1 - stuck[BLOCKER] + _OFF_STYLE, _HOARDER_LAYS
                )
        if turn.draws:
            if turn.kept:
                self._update_odds(_OFF_STYLE, 1, 1)
            elif must_lay and turn.laid:
                self._update_odds(1, 1, 2 * _OFF_STYLE)
            lacks = 0 if turn.kept else turn.before
            # The last card drawn may have fitted and been kept, which a hoarder always does.
            self.lacks = [turn.before, lacks, lacks if must_lay and turn.laid else 0]
        elif not turn.laid:  # a pass proves it, whatever the style
            self.passed_on = turn.before
            self.lacks = [turn.before] * len(self.lacks)
        else:
            if turn.laid & self.lacks[EAGER]:
                self._update_odds(_OFF_STYLE, 1, 1)
            if turn.laid.bit_count() > 1 and turn.laid & ~forced:
                self._update_odds(1, 2 * _OFF_STYLE, 2 * _OFF_STYLE)
            self.lacks[EAGER] = turn.after
        self.passed_on |= forced
        self.lacks = [lacks | forced for lacks in self.lacks]

    def style(self, rng: Rng) -> int:
        eager, blocker, hoarder = self.odds
        drawn = rng.random() * (eager + blocker + hoarder)
        if drawn < eager:
            return EAGER
        return BLOCKER if drawn < eager + blocker else HOARDER


def _observed_opponents(view: View, hidden: int) -> dict[int, _Opponent]:
    others = {seat: _Opponent() for seat in range(len(view.hand_sizes)) if seat != view.seat}
    turns = [turn for turn in _turns(view) if turn.seat in others]
    hidden_then = hidden | sum(turn.laid for turn in turns)
    for turn in turns:
        others[turn.seat].observe(turn, hidden_then, view.house)
        hidden_then ^= turn.laid
    return others


def _deal_hidden(
    cards: list[int], sizes: tuple[int, ...], lacks: dict[int, int], rng: Rng
) -> tuple[dict[int, int], tuple[int, ...]] | None:
    """Return hands without the cards that each seat lacks, and the pile; or None if impossible."""
    hands, rest = {}, rng.shuffled(cards)
    # A card that fitted once fits still, so these sets nest: the largest must choose first.
    for seat in sorted(lacks, key=lambda seat: -lacks[seat].bit_count()):
        denied = lacks[seat]
        allowed = [card for card in rest if not card & denied]
        if len(allowed) < sizes[seat]:
            return None
        hands[seat] = taken = sum(allowed[: sizes[seat]])
        rest = [card for card in rest if not card & taken]
        if denied:  # the cards that were skipped have gathered at the front
            rest = rng.shuffled(rest)
    return hands, tuple(rest)


def samples(view: View, own_style: int, rng: Rng) -> Iterator[Sample]:
    """Yield endless guesses that agree with the view. No seat gets a card that fitted when it passed."""
    hand, seats = mask(view.hand), range(len(view.hand_sizes))
    hidden = unseen(view)
    others, cards = _observed_opponents(view, hidden), list(each(hidden))
    proven = {seat: other.passed_on & hidden for seat, other in others.items()}
    noise = [rng.below(_MAX_NOISE + 1) for _ in range(_NOISE_POOL)]
    while True:
        styles = tuple(others[seat].style(rng) if seat in others else own_style for seat in seats)
        likely = {seat: other.lacks[styles[seat]] & hidden for seat, other in others.items()}
        sizes = view.hand_sizes
        shares = _deal_hidden(cards, sizes, likely, rng) or _deal_hidden(cards, sizes, proven, rng)
        assert shares, "the real hands agree with every pass"
        hands, pile = shares
        first = rng.below(len(noise) - WIDTH)
        yield Sample(
            tuple(hands.get(seat, hand) for seat in seats), pile, styles, noise[first : first + WIDTH + 1]
        )


def _surprises(hand: int, latest: list[_Turn], house: House) -> int:
    """Return how many turns a blocker who is left with that hand would have played otherwise.

    `latest` are its turns from the last one back to its last draw, so the hand tells what it held at each.
    """
    surprises, pack, forced = 0, whole_pack(house), ELEVENS if house.elevens_first else 0
    for turn in latest:
        if turn.kept:
            if (hand & turn.before).bit_count() != 1:
                surprises += 1
        elif not turn.draws and turn.laid.bit_count() == 1 and not turn.laid & forced:
            others, hand = hand & turn.before, hand | turn.laid
            if others:
                laid = priority_in(hand, turn.laid, pack)
                if any(priority_in(hand, card, pack) > laid for card in each(others)):
                    surprises += 1
        else:
            hand |= turn.laid
    return surprises


def _plausible_pile(view: View, hidden: int, lacks: int, latest: list[_Turn], rng: Rng) -> int:
    """Return a pile that holds the cards in `lacks`, and leaves the opponent a hand that suits its turns."""
    cards, random = list(each(hidden ^ lacks)), rng.random
    best, least = 0, len(latest) + 1
    for _ in range(_TRIES):
        pile = lacks
        while pile.bit_count() < view.pile_size:
            pile |= cards[int(random() * len(cards))]
        if (surprises := _surprises(hidden ^ pile, latest, view.house)) < least:
            best, least = pile, surprises
        if not least:
            break
    return best


def duel_samples(view: View, rng: Rng) -> Iterator[Sample]:
    """Yield `samples` for two players under `must_lay`, using also which cards the opponent chose to lay."""
    hand, hidden, size = mask(view.hand), unseen(view), view.pile_size
    [other] = _observed_opponents(view, hidden).values()
    latest: list[_Turn] = []
    for turn in _turns(view):
        if turn.seat != view.seat:
            latest = [turn] if turn.draws else [turn, *latest]
    noise = [rng.below(_MAX_DUEL_NOISE + 1) for _ in range(_NOISE_POOL)]
    while True:
        style = other.style(rng)
        lacks = other.lacks[style] & hidden
        lacks = lacks if lacks.bit_count() <= size else other.passed_on & hidden
        pile = _plausible_pile(view, hidden, lacks, [] if style == EAGER else latest, rng)
        hands, styles = (hand, hidden ^ pile), (RACER, style)
        if view.seat:
            hands, styles = hands[::-1], styles[::-1]
        for _ in range(_ORDERS):
            first = rng.below(len(noise) - WIDTH)
            yield Sample(hands, tuple(rng.shuffled(each(pile))), styles, noise[first : first + WIDTH + 1])
