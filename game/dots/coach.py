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
from game.dots.bots.difficulty import difficulty
from game.dots.bots.evaluation import Evaluator, block_value, hand_difficulty
from game.dots.bots.guesses import Guess, opponents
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

# Limits on effort.
_PUZZLE_STEPS = 6 * STEPS  # of the solver, for the positions after a puzzle's moves; as many for those before
_REVIEW_TURNS = 36  # turns whose card is compared with others. A longer review takes a random sample
_LAY_STEPS = 2000  # of the evaluator, for the other placements in one turn
_MAX_PLACEMENTS = 24  # of one card, that are compared
_CONFIRMING_ROUNDS = 6  # rounds of new guesses at the hidden faces, to confirm a finding
_HARD_BOT_RUNS = 2  # how often the hard bot is asked for its own move
# A review visits every position, so it skips the comparisons in larger ones. Shipped decks stay far below.
_MAX_MARKS = 400
_MAX_TABLE_CARDS = 100
_MAX_HAND = 64

_CLEAR_GAIN = 0.7  # in the evaluator's unit: the difficulty of a face that fits one table in two
_CLEAR_CARD = 1.1  # for another card: a smaller gain did no better when the games were played on
_HARD_DIFFICULTY = 1.1  # the difficulty of a hard card
_LIKELY, _UNLIKELY = 0.65, 0.35  # that the next player is blocked
_FEW = 3  # placements, or cards in a hand
_MANY_PLACEMENTS = 10  # a draw with this many on offer has the greatest weight
_SAME_PLACE = 0.3  # cells between the centres of two poses

# The base weights of praise, best first.
_PRAISE = {GOOD_BLOCK: 3, HARD_CARD: 2, RARE_PLACE: 1, GOOD_FIT: 0.1, RIGHT_DRAW: 0}
_DIFFICULTY_PER_WEIGHT = 10  # within a kind of praise, a harder card weighs a little more
_MISSED_FIT_WEIGHT = 2


def _dead_end(view: View, move: Move, offset: int, steps: int) -> Finding[Move] | None:
    if math.comb(len(view.hand), 2) > steps:  # too few steps for the solver to lay this many cards
        return None
    after, _ = rules.apply(solo(view.table, view.hand), move)
    if solve(after.table, after.hands[0], steps).hopeless and (
        better := solve(view.table, view.hand, steps).moves
    ):
        return Finding(offset, DEAD_END, better, DECISIVE)
    return None


def _sure_to_win(view: View, cards: int) -> bool:
    """Return whether ending this turn with so many cards wins, or shares the win, whatever the others do."""
    if not cards or view.turns_left is None:
        return not cards
    seats = len(view.hands)
    for later in range(1, seats):
        fewest = len(view.hands[(view.seat + later) % seats])
        if later < view.turns_left:  # that seat may still lay a card
            fewest -= 1
        if fewest < cards:
            return False
    return True


def _urgency(view: View) -> float:
    """Return the weight of a turn, which is highest in a close game near its end."""
    cards = len(view.hand)
    opponent = min(len(hand) for seat, hand in enumerate(view.hands) if seat != view.seat)
    return 1 / (min(cards, opponent) + abs(cards - opponent) / 2)


def _hard_to_see(placement: Placement) -> tuple[bool, int]:
    """Return a sort key that puts first the placements that are square to the table, and turned least."""
    angle = round(angle_between(0, placement.pose.angle))
    return angle % 90 != 0, abs(angle)


def _is_affordable(view: View) -> bool:
    """Return whether the position is small enough for the coach to look at every placement."""
    marks = view.table.dot_count + len(view.table.crosses)
    return marks <= _MAX_MARKS and len(view.table.cards) <= _MAX_TABLE_CARDS and len(view.hand) <= _MAX_HAND


def _placements_by_card(view: View) -> dict[int, list[Placement]]:
    """Return the placements of each card that fits, by its index; only the first few if not affordable."""
    limit = None if _is_affordable(view) else _MAX_PLACEMENTS
    by_card = {}
    for index, card in enumerate(view.hand[:_MAX_HAND]):
        checkpoint()
        if found := list(islice(search(view.table, card.up), limit)):
            by_card[index] = found
    return by_card


def _draw(view: View, offset: int) -> Finding[Move] | None:
    if not (by_card := _placements_by_card(view)):
        return Finding(offset, RIGHT_DRAW, (), _PRAISE[RIGHT_DRAW]) if _is_affordable(view) else None
    # The card that is hardest to be rid of is the one to lay while it fits.
    index = min(by_card, key=lambda i: (-difficulty(view.hand[i].up), len(by_card[i])))
    better = (Move(MoveKind.LAY, index, min(by_card[index], key=_hard_to_see).pose),)
    card = view.hand[index]
    cards = len(view.hand)
    cost = 2 if view.pile_size else 1  # the card that was kept, and the one that was drawn
    if _sure_to_win(view, cards):
        return None
    if _sure_to_win(view, cards - 1):
        return Finding(offset, MISSED_WIN, better, DECISIVE, topic=card.id, cost=cost, cards=(card,))
    plenty = min(sum(map(len, by_card.values())), _MANY_PLACEMENTS) / _MANY_PLACEMENTS
    weight = _MISSED_FIT_WEIGHT * (1 + plenty) * _urgency(view)
    return Finding(offset, MISSED_FIT, better, weight, topic=card.id, cost=cost, cards=(card,))


def _action(card: Card) -> str:
    return card.up.action.letter if card.up.action else ""


class _Outcome(NamedTuple):
    """The position after a card is laid, with the hard bot's evaluation of it."""

    move: Move
    table: Table
    hand: Sequence[Card]
    hand_cost: float
    blocked: float  # the chance that the next player cannot lay
    value: float


class _LayReview:
    """Compares a card that was laid with the other moves that were possible."""

    def __init__(self, view: View, move: Move, rng: Rng) -> None:
        self.view = view
        self.move = move
        self.rng = rng
        self.evaluator = Evaluator()
        self.card = view.hand[move.card]

    def _next_hand(self, rounds: int) -> list[Guess]:
        guesses = zip(*(opponents(self.view, self.rng)[0] for _ in range(rounds)), strict=True)
        hand = [Guess(sum((guess.ups for guess in same), ()), same[0].down) for same in guesses]
        return sorted(hand, key=lambda card: difficulty(card.ups[0]))

    def _outcome(self, move: Move, opponent: Sequence[Guess]) -> _Outcome:
        view, card = self.view, self.view.hand[move.card]
        table = view.table.lay(card.up, move.pose, judge_pose(view.table, card.up, move.pose).framing)
        hand = [held for held in view.hand if held is not card]
        if _action(card) == FLIP:
            hand, opponent = [held.turned() for held in hand], [held.turned() for held in opponent]
        hand.sort(key=lambda held: -difficulty(held.up))
        blocked, opponent_gain = self.evaluator.blocking(table, opponent)
        hand_cost = hand_difficulty(hand)
        value = blocked * block_value(len(opponent)) - opponent_gain / (len(view.hands) - 1) - hand_cost
        table = table.without_challenge()  # whoever replies to a +1 covers it
        value += self.evaluator.playability(table, hand)
        return _Outcome(move, table, hand, hand_cost, blocked, value)

    def _others(self) -> Iterator[Move]:
        """Yield a placement of each card, then a second of each, and so on.

        A flip or a swap is compared only with its own other placements.
        """
        view = self.view
        by_card = {}
        for index, card in enumerate(view.hand):
            if card is self.card or not {_action(self.card), _action(card)} & {FLIP, SWAP}:
                self.evaluator.count_steps(view.table, 1)
                by_card[index] = sorted(
                    islice(search(view.table, card.up), _MAX_PLACEMENTS), key=_hard_to_see
                )
        for rank in range(_MAX_PLACEMENTS):
            yield from (
                Move(MoveKind.LAY, i, found[rank].pose) for i, found in by_card.items() if found[rank:]
            )

    def _reason(self, played: _Outcome, better: _Outcome) -> tuple[str, int, tuple[Card, ...]] | None:
        """Return the kind, cost and cards of a clear reason that a child can be shown, or None."""
        view, card = self.view, self.view.hand[better.move.card]
        gain = better.value - played.value
        if gain < (_CLEAR_GAIN if card is self.card else _CLEAR_CARD):
            return None
        if (
            card is not self.card
            and difficulty(card.up) >= _HARD_DIFFICULTY
            and played.hand_cost - better.hand_cost >= _CLEAR_GAIN
        ):
            return WRONG_CARD, 0, (card,)
        if self._next_player_near_win() and better.blocked >= _LIKELY and played.blocked <= _UNLIKELY:
            return MISSED_BLOCK, round(100 * (better.blocked - played.blocked)), (card,)
        # Room for one of several cards did no better when the games were played on: the reply covers it.
        if card is self.card and len(view.hand) == 2 and _action(card) not in (FLIP, SWAP):
            (last,) = played.hand
            if fits(better.table, last.up) and not fits(played.table, last.up):
                return WRONG_PLACE, 0, (last,)
        return None

    def _next_player_near_win(self) -> bool:
        """Return whether the next player is near the end, and no swap will change their hand first."""
        hands = self.view.hands
        return len(hands[(self.view.seat + 1) % len(hands)]) <= _FEW and _action(self.card) != SWAP

    def _hard_bot_agrees(self, better: Move) -> bool:
        """Return whether the hard bot, which looks further, might choose as the player did."""
        for _ in range(_HARD_BOT_RUNS):
            hint = best_move(self.view, self.rng)
            same_place = abs(hint.pose.centre - self.move.pose.centre) < _SAME_PLACE
            if hint.card == self.move.card and (same_place or better.card != hint.card):
                return True
        return False

    def finding(self, offset: int) -> Finding[Move] | None:
        """Return a mistake, a good block, or None.

        The best of many estimates is biased upwards, so each finding is confirmed on new guesses.
        """
        opponent = self._next_hand(1)
        played = self._outcome(self.move, opponent)
        others = []
        for move in self._others():
            if self.evaluator.steps > _LAY_STEPS:
                break
            others.append(self._outcome(move, opponent))
        others.sort(key=lambda other: -other.value)
        if better := next((other for other in others if self._reason(played, other)), None):
            opponent = self._next_hand(_CONFIRMING_ROUNDS)
            played, better = self._outcome(self.move, opponent), self._outcome(better.move, opponent)
            if (reason := self._reason(played, better)) and not self._hard_bot_agrees(better.move):
                kind, cost, cards = reason
                weight = (better.value - played.value) * _urgency(self.view)
                return Finding(
                    offset, kind, (better.move,), weight, topic=cards[0].id, cost=cost, cards=cards
                )
        made_the_block = played.blocked >= _LIKELY and any(other.blocked <= _UNLIKELY for other in others)
        if (
            made_the_block
            and self._next_player_near_win()
            and self._outcome(self.move, self._next_hand(_CONFIRMING_ROUNDS)).blocked >= _LIKELY
        ):
            return Finding(offset, GOOD_BLOCK, (), _PRAISE[GOOD_BLOCK] + _urgency(self.view))
        return None


def _praise(view: View, move: Move, offset: int) -> Finding[Move]:
    face = view.hand[move.card].up
    if difficulty(face) >= _HARD_DIFFICULTY and not view.solo:
        return Finding(offset, HARD_CARD, (), _PRAISE[HARD_CARD] + difficulty(face) / _DIFFICULTY_PER_WEIGHT)
    if _is_affordable(view) and (places := len(list(islice(search(view.table, face), _FEW + 1)))) <= _FEW:
        return Finding(offset, RARE_PLACE, (), _PRAISE[RARE_PLACE] + 1 / (1 + places))
    return Finding(offset, GOOD_FIT, (), _PRAISE[GOOD_FIT] + difficulty(face) / _DIFFICULTY_PER_WEIGHT)


def _choice_matters(view: View) -> bool:
    """Whether it matters which card is laid, and where: the player keeps a card, and has another turn."""
    return len(view.hand) > 1 and (view.turns_left is None or view.turns_left > len(view.hands))


def judge(turn: Sequence[tuple[View, Move]], share: float, rng: Rng) -> Iterator[Finding[Move]]:
    """Yield the findings on one seat's turn, using at most `share` of a review's effort."""
    steps = min(STEPS, int(_PUZZLE_STEPS * share / len(turn)))
    sampled = rng.chance(_REVIEW_TURNS * share)
    for offset, (view, move) in enumerate(turn):
        found = None
        if view.solo:
            found = _dead_end(view, move, offset, steps)
        elif move == DRAW:
            found = _draw(view, offset)
        elif move.kind == MoveKind.LAY and sampled and _is_affordable(view) and _choice_matters(view):
            found = _LayReview(view, move, rng).finding(offset)
        if found:
            yield found
        elif move.kind == MoveKind.LAY:
            yield _praise(view, move, offset)
