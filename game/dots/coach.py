"""The coach of Dots. It judges a turn from its player's view alone."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from game.core.cancelling import checkpoint
from game.core.findings import DECISIVE, Finding
from game.core.rng import Rng
from game.core.rules import MoveKind
from game.dots import rules
from game.dots.bots.appraisal import Appraiser, block_worth, hand_load
from game.dots.bots.difficulty import difficulty
from game.dots.bots.guesses import Guess, rivals
from game.dots.bots.hard import best_move
from game.dots.faces import FLIP, SWAP, Card, angle_between
from game.dots.geometry.heap import Table
from game.dots.geometry.judge import judge as judge_pose
from game.dots.geometry.placements import Placement, fits, search
from game.dots.moves import DRAW, Move
from game.dots.puzzles.solver import STEPS, solo, solve
from game.dots.view import View

MISSED_WIN, MISSED_FIT, DEAD_END = "missed-win", "missed-fit", "dead-end"
WRONG_CARD, WRONG_PLACE, MISSED_BLOCK = "wrong-card", "wrong-place", "missed-block"
GOOD_BLOCK, HARD_CARD, RARE_PLACE, GOOD_FIT = "good-block", "hard-card", "rare-place", "good-fit"
RIGHT_DRAW = "right-draw"

_PUZZLE_STEPS = 6 * STEPS  # for the positions after the moves of a whole puzzle, and as many before
_REVIEW_TURNS = 36  # whose cards are judged. In a longer review they are drawn by lot
_LAY_STEPS = 2000  # of the appraiser, for the other placements in one turn
_SAMPLE = 24  # placements of a card that are compared
_FRESH_GUESSES = 6  # times the bot's own number, to bear a verdict out
_SECOND_OPINIONS = 2
# A review visits every position, so it skips the comparisons in larger ones. The shipped decks stay far below.
_MAX_MARKS = 400
_MAX_HAND = 64

_CLEAR_GAIN = 0.7  # in the appraiser's unit: the difficulty of a face that fits one table in two
_CLEAR_CARD = 1.1  # for another card: a smaller gain did no better when the games were played on
_HARD = 1.1  # the difficulty of a hard card
_LIKELY, _UNLIKELY = 0.65, 0.35  # that the next player is blocked
_FEW = 3  # placements, or cards in a hand


def _dead_end(view: View, move: Move, offset: int, steps: int) -> Finding[Move] | None:
    if math.comb(len(view.hand), 2) > steps:  # too few for the solver to lay so many cards
        return None
    after, _ = rules.apply(solo(view.table, view.hand), move)
    if solve(after.table, after.hands[0], steps).hopeless and (
        better := solve(view.table, view.hand, steps).moves
    ):
        return Finding(offset, DEAD_END, better, DECISIVE)
    return None


def _sure_to_win(view: View, cards: int) -> bool:
    """Whether ending this turn with so many cards wins, or shares the win, whatever the others do."""
    if not cards or view.turns_left is None:
        return not cards
    seats = len(view.hands)
    return all(
        cards <= len(view.hands[(view.seat + later) % seats]) - (later < view.turns_left)
        for later in range(1, seats)
    )


def _urgency(view: View) -> float:
    """A turn counts for most in a close race near its end."""
    cards = len(view.hand)
    rival = min(len(hand) for seat, hand in enumerate(view.hands) if seat != view.seat)
    return 1 / (min(cards, rival) + abs(cards - rival) / 2)


def _awkwardness(placement: Placement) -> tuple[bool, int]:
    """Sorts first the placements that are easiest to see: square to the table, and turned least."""
    angle = round(angle_between(0, placement.pose.angle))
    return angle % 90 != 0, abs(angle)


def _is_affordable(view: View) -> bool:
    """Return whether the position is small enough for the coach to look at every placement."""
    marks = view.table.dot_count + len(view.table.crosses)
    return marks <= _MAX_MARKS and len(view.hand) <= _MAX_HAND


def _placements_by_card(view: View) -> dict[int, list[Placement]]:
    """Return the placements of each card that fits, by its index; only the first few if not affordable."""
    limit = None if _is_affordable(view) else _SAMPLE
    by_card = {}
    for index, card in enumerate(view.hand[:_MAX_HAND]):
        checkpoint()
        if found := list(islice(search(view.table, card.up), limit)):
            by_card[index] = found
    return by_card


def _draw(view: View, offset: int) -> Finding[Move] | None:
    if not (ways := _placements_by_card(view)):
        return Finding(offset, RIGHT_DRAW, (), 0) if _is_affordable(view) else None
    # The card that is hardest to be rid of is the one to lay while it fits.
    index = min(ways, key=lambda i: (-difficulty(view.hand[i].up), len(ways[i])))
    better = (Move(MoveKind.LAY, index, min(ways[index], key=_awkwardness).pose),)
    cards, card, cost = len(view.hand), view.hand[index], 1 + bool(view.pile_size)
    if _sure_to_win(view, cards):
        return None
    if _sure_to_win(view, cards - 1):
        return Finding(offset, MISSED_WIN, better, DECISIVE, card.id, cost, (card,))
    plenty = min(sum(map(len, ways.values())), 10) / 10  # a miss teaches most if much fitted
    return Finding(offset, MISSED_FIT, better, 2 * (1 + plenty) * _urgency(view), card.id, cost, (card,))


def _action(card: Card) -> str:
    return card.up.action.letter if card.up.action else ""


class _Outcome(NamedTuple):
    """What a card leaves behind it, in the hard bot's measures."""

    move: Move
    table: Table
    hand: Sequence[Card]
    load: float
    blocked: float  # the chance that the next player cannot lay
    worth: float


class _Lay:
    """A card that was laid, beside the others that could have been."""

    def __init__(self, view: View, move: Move, rng: Rng) -> None:
        self.view, self.move, self.rng, self.appraiser = view, move, rng, Appraiser()
        self.card = view.hand[move.card]

    def _next_hand(self, rounds: int) -> list[Guess]:
        guesses = zip(*(rivals(self.view, self.rng)[0] for _ in range(rounds)), strict=True)
        hand = [Guess(sum((guess.ups for guess in same), ()), same[0].down) for same in guesses]
        return sorted(hand, key=lambda card: difficulty(card.ups[0]))

    def _outcome(self, move: Move, rival: Sequence[Guess]) -> _Outcome:
        view, card = self.view, self.view.hand[move.card]
        table = view.table.lay(card.up, move.pose, judge_pose(view.table, card.up, move.pose).framing)
        hand = [held for held in view.hand if held is not card]
        if _action(card) == FLIP:
            hand, rival = [held.turned() for held in hand], [held.turned() for held in rival]
        hand.sort(key=lambda held: -difficulty(held.up))
        (blocked, opened), load = self.appraiser.hindrance(table, rival), hand_load(hand)
        worth = blocked * block_worth(len(rival)) - opened / (len(view.hands) - 1) - load
        table = table.without_challenge()  # whoever replies to a +1 covers it
        return _Outcome(move, table, hand, load, blocked, worth + self.appraiser.prospects(table, hand))

    def _others(self) -> Iterator[Move]:
        """A placement of each card, then a second of each. A flip or a swap is compared only with itself."""
        view, ways = self.view, {}
        for index, card in enumerate(view.hand):
            if card is self.card or not {_action(self.card), _action(card)} & {FLIP, SWAP}:
                self.appraiser.charge(view.table, 1)
                ways[index] = sorted(islice(search(view.table, card.up), _SAMPLE), key=_awkwardness)
        for rank in range(_SAMPLE):
            yield from (Move(MoveKind.LAY, i, found[rank].pose) for i, found in ways.items() if found[rank:])

    def _reason(self, played: _Outcome, better: _Outcome) -> tuple[str, int, tuple[Card, ...]] | None:
        """Why one is clearly better, if that can be told to a child: the kind, the cost and the cards."""
        view, card = self.view, self.view.hand[better.move.card]
        gain = better.worth - played.worth
        if gain < (_CLEAR_GAIN if card is self.card else _CLEAR_CARD):
            return None
        if (
            card is not self.card
            and difficulty(card.up) >= _HARD
            and played.load - better.load >= _CLEAR_GAIN
        ):
            return WRONG_CARD, 0, (card,)
        if self._threatened() and better.blocked >= _LIKELY and played.blocked <= _UNLIKELY:
            return MISSED_BLOCK, round(100 * (better.blocked - played.blocked)), (card,)
        # Room for one of several cards did no better when the games were played on: the reply covers it.
        if card is self.card and len(view.hand) == 2 and _action(card) not in (FLIP, SWAP):
            (last,) = played.hand
            if fits(better.table, last.up) and not fits(played.table, last.up):
                return WRONG_PLACE, 0, (last,)
        return None

    def _threatened(self) -> bool:
        """Whether the next player is near the end, and no swap will change their hand first."""
        hands = self.view.hands
        return len(hands[(self.view.seat + 1) % len(hands)]) <= _FEW and _action(self.card) != SWAP

    def _as_hinted(self, better: Move) -> bool:
        """Whether the hard bot, which looks further, might choose as the player did."""
        for _ in range(_SECOND_OPINIONS):
            hint = best_move(self.view, self.rng)
            same_place = abs(hint.pose.centre - self.move.pose.centre) < 0.3
            if hint.card == self.move.card and (same_place or better.card != hint.card):
                return True
        return False

    def verdict(self, offset: int) -> Finding[Move] | None:
        """A mistake or a good block. The best of many placements is flattered, so fresh guesses decide."""
        rival = self._next_hand(1)
        played, others = self._outcome(self.move, rival), []
        for move in self._others():
            if self.appraiser.steps > _LAY_STEPS:
                break
            others.append(self._outcome(move, rival))
        others.sort(key=lambda other: -other.worth)
        if better := next((other for other in others if self._reason(played, other)), None):
            rival = self._next_hand(_FRESH_GUESSES)
            played, better = self._outcome(self.move, rival), self._outcome(better.move, rival)
            if (reason := self._reason(played, better)) and not self._as_hinted(better.move):
                kind, cost, cards = reason
                weight = (better.worth - played.worth) * _urgency(self.view)
                return Finding(offset, kind, (better.move,), weight, cards[0].id, cost, cards)
        chosen = played.blocked >= _LIKELY and any(other.blocked <= _UNLIKELY for other in others)
        if (
            chosen
            and self._threatened()
            and self._outcome(self.move, self._next_hand(_FRESH_GUESSES)).blocked >= _LIKELY
        ):
            return Finding(offset, GOOD_BLOCK, (), 3 + _urgency(self.view))
        return None


def _well_laid(view: View, move: Move, offset: int) -> Finding[Move]:
    face = view.hand[move.card].up
    if difficulty(face) >= _HARD and not view.solo:
        return Finding(offset, HARD_CARD, (), 2 + difficulty(face) / 10)
    if _is_affordable(view) and (places := len(list(islice(search(view.table, face), _FEW + 1)))) <= _FEW:
        return Finding(offset, RARE_PLACE, (), 1 + 1 / (1 + places))
    return Finding(offset, GOOD_FIT, (), 0.1 + difficulty(face) / 10)


def _has_a_future(view: View) -> bool:
    """Whether it matters which card is laid, and where: the player keeps a card, and has another turn."""
    return len(view.hand) > 1 and (view.turns_left is None or view.turns_left > len(view.hands))


def judge(turn: Sequence[tuple[View, Move]], share: float, rng: Rng) -> Iterator[Finding[Move]]:
    """What was good or amiss in a run of one seat's moves. It may spend that `share` of a review."""
    steps, afforded = min(STEPS, int(_PUZZLE_STEPS * share / len(turn))), rng.chance(_REVIEW_TURNS * share)
    for offset, (view, move) in enumerate(turn):
        found = None
        if view.solo:
            found = _dead_end(view, move, offset, steps)
        elif move == DRAW:
            found = _draw(view, offset)
        elif move.kind == MoveKind.LAY and afforded and _is_affordable(view) and _has_a_future(view):
            found = _Lay(view, move, rng).verdict(offset)
        if found:
            yield found
        elif move.kind == MoveKind.LAY:
            yield _well_laid(view, move, offset)
