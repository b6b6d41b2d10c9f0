"""The hard bot. It sees every placement, and evaluates what each leaves for the others and for itself.

A first pass evaluates the position after each placement. The best few are then tried against random replies.
Effort is capped in steps, so the answer is the same on any machine, and a huge table cannot stall it.
"""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from game.core.rng import Rng
from game.core.rules import MoveKind
from game.dots.bots.difficulty import difficulty
from game.dots.bots.evaluation import (
    Evaluator,
    block_value,
    card_difficulty,
    guessed_difficulty,
    hand_difficulty,
)
from game.dots.bots.guesses import Guess, opponents
from game.dots.faces import FLIP, SWAP, Card
from game.dots.geometry.heap import Table
from game.dots.geometry.placements import Placement, fits, noticed_placements, random_placement
from game.dots.moves import DRAW, KEEP, TURN, Move
from game.dots.rules import OPENING, SWAPPING
from game.dots.view import View

FIRST_PASS_STEPS = 1500
MAX_STEPS = 2500
_MAX_PLACEMENTS = 24  # of one card, at most
_FINALISTS = 4  # the best placements of the first pass, which are tried against replies
_REPLIES = 8  # rounds of replies to each
_MAX_REPLY_CARDS = 8  # cards of an opponent's hand, at most

_OPPONENT_WEIGHT = 0.65  # the weight of the opponents' difficulty, relative to the bot's own
_SWAP_WEIGHT = 1.5  # the weight of the difficulty that a swap would shed
_BLOCK_AFTER_SWAP = 0.5  # an opponent who is blocked now may be handed a card that fits
_UNCHANGED_WEIGHT = 1.1  # the weight of the bot's playability when nobody can change the table
_REPLIED_WEIGHT = 1.4  # the weight of its playability after a reply
_FIRST_PASS_WEIGHT = 2  # the first pass counts as this many replies
_TURN_COST = 0.2  # the cost of showing everybody both sides, by turning the hand
_TIE_BREAK = 1e-4  # far larger than the rounding errors in which machines differ


class _Option(NamedTuple):
    """A placement, and the position after it."""

    move: Move
    table: Table
    hand: Sequence[Card]
    opponents: Sequence[Sequence[Guess]]
    value: float  # of everything that does not depend on a reply
    reply_chance: float  # the chance that somebody lays a card before the bot's next turn
    playability: float  # of the bot's hand then, judged on the table as it lies now

    def total(self, later: Sequence[float] = ()) -> float:
        """Return the whole value, given the bot's playability after some replies."""
        weighted = _FIRST_PASS_WEIGHT * self.playability + _REPLIED_WEIGHT * sum(later)
        average = weighted / (_FIRST_PASS_WEIGHT + len(later))
        return self.value + self.reply_chance * average


def _hardest_first(hand: Sequence[Card]) -> list[Card]:
    return sorted(hand, key=lambda card: -difficulty(card.up))


class _Decision:
    """The working state for choosing one move."""

    def __init__(self, view: View, rng: Rng) -> None:
        self.view = view
        self.rng = rng
        self.evaluator = Evaluator()
        self.opponents = [
            sorted(hand, key=lambda card: difficulty(card.ups[0])) for hand in opponents(view, rng)
        ]
        self.plays_again = view.turns_left is None or view.turns_left > len(view.hands)

    def _tie_break(self) -> float:
        """Return a small random value that breaks ties in the same way on every machine."""
        return self.rng.random() * _TIE_BREAK

    def _without(self, index: int) -> list[Card]:
        return _hardest_first(self.view.hand[:index] + self.view.hand[index + 1 :])

    def choose_side(self) -> Move:
        def value(hand: Sequence[Card]) -> float:
            playability = self.evaluator.playability(self.view.table, _hardest_first(hand))
            return playability - hand_difficulty(hand) + self._tie_break()

        hand = self.view.hand
        return TURN if value([card.turned() for card in hand]) - _TURN_COST > value(hand) else KEEP

    def choose_gift(self) -> Move:
        view = self.view

        def value(index: int) -> float:
            card, kept = view.hand[index], self._without(index)
            passed_on = _OPPONENT_WEIGHT * card_difficulty(card.up, card.down)
            total = passed_on - hand_difficulty(kept) + self._tie_break()
            total += self.evaluator.playability(view.table, kept)
            if view.turn == view.seat and fits(view.table, card.up):  # the receiver plays next
                total -= block_value(len(self.opponents[0]))
            return total

        order = sorted(
            range(len(view.hand)), key=lambda i: -card_difficulty(view.hand[i].up, view.hand[i].down)
        )
        affordable = (i for i in order if self.evaluator.steps < MAX_STEPS)
        return Move(MoveKind.GIVE, max(affordable, key=value))

    def _evaluate(self, move: Move, framing: tuple[bool, ...]) -> _Option:
        face = self.view.hand[move.card].up
        evaluator = self.evaluator
        table = self.view.table.lay(face, move.pose, framing)
        hand, others = self._without(move.card), self.opponents
        action = face.action.letter if face.action else None
        if action == FLIP:
            hand = [card.turned() for card in hand]
            others = [[card.turned() for card in cards] for cards in others]
        blocked, opponent_gain = evaluator.blocking(table, others[0])
        if action == SWAP:
            blocked *= _BLOCK_AFTER_SWAP
        value = blocked * block_value(len(others[0])) + self._tie_break()
        if not self.plays_again:  # only the numbers of cards matter now
            return _Option(move, table, hand, others, value, reply_chance=0, playability=0)
        opponents_difficulty = _OPPONENT_WEIGHT * sum(map(guessed_difficulty, others)) - opponent_gain
        value += opponents_difficulty / len(others) - hand_difficulty(hand)
        if action == SWAP:  # the hardest card goes left, and an average one comes from the right
            received = guessed_difficulty(others[-1]) / len(others[-1])
            value += _SWAP_WEIGHT * (max(card_difficulty(card.up, card.down) for card in hand) - received)
        unchanged = blocked ** len(others)
        # Whoever replies to a +1 covers it.
        playability = evaluator.playability(table.without_challenge(), hand)
        if unchanged:
            if_unchanged = evaluator.playability(table, hand) if table.challenge else playability
            value += unchanged * _UNCHANGED_WEIGHT * if_unchanged
        return _Option(move, table, hand, others, value, reply_chance=1 - unchanged, playability=playability)

    def _first_pass(self) -> list[_Option]:
        """Evaluate a placement of each card, hardest first, then a second of each, and so on."""
        view = self.view
        options = []
        order = sorted(range(len(view.hand)), key=lambda index: -difficulty(view.hand[index].up))
        streams = {
            i: islice(noticed_placements(view.table, [view.hand[i].up], 1, self.rng), _MAX_PLACEMENTS)
            for i in order
        }
        while streams:
            for index, stream in list(streams.items()):
                if found := next(stream, None):
                    options.append(self._evaluate(Move(MoveKind.LAY, index, found[1].pose), found[1].framing))
                else:
                    del streams[index]
                if options and self.evaluator.steps >= FIRST_PASS_STEPS:
                    return options
        return options

    def _after_replies(self, option: _Option, sample: int) -> float | None:
        """Return the bot's playability after each opponent lays a random card, or None if none can."""
        table = option.table
        for hand in option.opponents:
            faces = [card.ups[sample % len(card.ups)] for card in hand[:_MAX_REPLY_CARDS]]
            self.evaluator.count_steps(table, len(faces))
            if found := random_placement(table, faces, 1, self.rng):
                index, placement = found
                table = table.lay(faces[index], placement.pose, placement.framing)
        return None if table is option.table else self.evaluator.playability(table, option.hand)

    def choose_place(self, index: int, placements: Sequence[Placement]) -> Move:
        moves = [(Move(MoveKind.LAY, index, one.pose), one.framing) for one in placements[:_MAX_PLACEMENTS]]
        if len(moves) == 1 or len(self.view.hand) == 1:
            return moves[0][0]
        return max((self._evaluate(move, framing) for move, framing in moves), key=_Option.total).move

    def choose_lay(self) -> Move:
        view = self.view
        if len(view.hand) == 1 or view.turns_left == 1:  # the game ends with any card that is laid
            found = random_placement(view.table, [card.up for card in view.hand], 1, self.rng)
            return Move(MoveKind.LAY, found[0], found[1].pose) if found else DRAW
        finalists = sorted(self._first_pass(), key=_Option.total, reverse=True)[:_FINALISTS]
        if len(finalists) < 2:
            return finalists[0].move if finalists else DRAW
        later: list[list[float]] = [[] for _ in finalists]
        for sample in range(_REPLIES):
            if self.evaluator.steps >= MAX_STEPS:
                break
            for option, results in zip(finalists, later, strict=True):
                if option.reply_chance and (playability := self._after_replies(option, sample)) is not None:
                    results.append(playability)
        return max(zip(finalists, later, strict=True), key=lambda pair: pair[0].total(pair[1]))[0].move


def best_move(view: View, rng: Rng) -> Move:
    """Return the hard bot's move in a game of two or more. It draws only when nothing fits."""
    decision = _Decision(view, rng)
    if view.phase == OPENING:
        return decision.choose_side()
    return decision.choose_gift() if view.phase == SWAPPING else decision.choose_lay()


def best_place(view: View, index: int, placements: Sequence[Placement], rng: Rng) -> Move:
    """Return the best of some placements of the card with that index. There must be one at least."""
    return _Decision(view, rng).choose_place(index, placements)
