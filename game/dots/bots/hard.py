"""The hard bot: it sees every placement, and weighs what each leaves for the others and for itself.

Each placement is first appraised as it lies. The best few are then tried against replies drawn by lot.
Effort is capped in steps, so the answer is the same on any machine, and a huge table cannot stall it.
"""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from game.core.rng import Rng
from game.core.rules import MoveKind
from game.dots.bots.appraisal import Appraiser, block_worth, hand_load, load, rival_load
from game.dots.bots.difficulty import difficulty
from game.dots.bots.guesses import Guess, rivals
from game.dots.faces import FLIP, SWAP, Card
from game.dots.geometry.heap import Table
from game.dots.geometry.placements import fits, noticed_placements, random_placement
from game.dots.moves import DRAW, KEEP, TURN, Move
from game.dots.rules import OPENING, SWAPPING
from game.dots.view import View

FIRST_LOOK_STEPS = 1500
ALL_STEPS = 2500
_PLACEMENTS = 24  # of one card, at most
_FINALISTS, _REPLIES = 4, 8
_REPLYING = 8  # cards of a rival's hand, at most

_RIVALS = 0.65  # the weight of the rivals' difficulty beside the bot's own
_SWAP = 1.5  # the weight of the difficulty that a swap would shed
_BLOCK_AFTER_SWAP = 0.5  # a rival who is blocked now may be handed a card that fits
_UNCHANGED = 1.1  # the weight of the bot's prospects when nobody can change the table
_REPLIED = 1.4  # the weight of its prospects after a reply
_TRUST = 2  # the first look counts as so many replies
_SECRECY = 0.2  # the cost of showing everybody both sides, by turning the hand


class _Option(NamedTuple):
    """A placement, and the position after it."""

    move: Move
    table: Table
    hand: Sequence[Card]
    rivals: Sequence[Sequence[Guess]]
    worth: float  # of all that does not hang on a reply
    replied: float  # the chance that somebody lays a card before the bot's next turn
    prospects: float  # of the bot's hand then, judged on the table as it lies now

    def total(self, later: Sequence[float] = ()) -> float:
        """The whole worth, given the bot's prospects after some replies."""
        outlook = (_TRUST * self.prospects + _REPLIED * sum(later)) / (_TRUST + len(later))
        return self.worth + self.replied * outlook


def _heaviest_first(hand: Sequence[Card]) -> list[Card]:
    return sorted(hand, key=lambda card: -difficulty(card.up))


class _Thought:
    """One decision."""

    def __init__(self, view: View, rng: Rng) -> None:
        self.view, self.rng, self.appraiser = view, rng, Appraiser()
        self.rivals = [sorted(hand, key=lambda card: difficulty(card.ups[0])) for hand in rivals(view, rng)]
        self.plays_again = view.turns_left is None or view.turns_left > len(view.hands)

    def _lot(self) -> float:
        """Settles ties, and is far larger than the rounding errors in which machines differ."""
        return self.rng.random() * 1e-4

    def _without(self, index: int) -> list[Card]:
        return _heaviest_first(self.view.hand[:index] + self.view.hand[index + 1 :])

    def side(self) -> Move:
        def worth(hand: Sequence[Card]) -> float:
            prospects = self.appraiser.prospects(self.view.table, _heaviest_first(hand))
            return prospects - hand_load(hand) + self._lot()

        hand = self.view.hand
        return TURN if worth([card.turned() for card in hand]) - _SECRECY > worth(hand) else KEEP

    def gift(self) -> Move:
        view = self.view

        def worth(index: int) -> float:
            card, kept = view.hand[index], self._without(index)
            total = _RIVALS * load(card.up, card.down) - hand_load(kept) + self._lot()
            total += self.appraiser.prospects(view.table, kept)
            if view.turn == view.seat and fits(view.table, card.up):  # the receiver plays next
                total -= block_worth(len(self.rivals[0]))
            return total

        order = sorted(range(len(view.hand)), key=lambda i: -load(view.hand[i].up, view.hand[i].down))
        affordable = (i for i in order if self.appraiser.steps < ALL_STEPS)
        return Move(MoveKind.GIVE, max(affordable, key=worth))

    def _appraise(self, move: Move, framing: tuple[bool, ...]) -> _Option:
        face, appraiser = self.view.hand[move.card].up, self.appraiser
        table = self.view.table.lay(face, move.pose, framing)
        hand, others = self._without(move.card), self.rivals
        action = face.action.letter if face.action else None
        if action == FLIP:
            hand = [card.turned() for card in hand]
            others = [[card.turned() for card in cards] for cards in others]
        blocked, opened = appraiser.hindrance(table, others[0])
        if action == SWAP:
            blocked *= _BLOCK_AFTER_SWAP
        worth = blocked * block_worth(len(others[0])) + self._lot()
        if not self.plays_again:  # only the numbers of cards matter now
            return _Option(move, table, hand, others, worth, 0, 0)
        worth += (_RIVALS * sum(map(rival_load, others)) - opened) / len(others) - hand_load(hand)
        if action == SWAP:  # the heaviest card goes left, and an average one comes from the right
            received = rival_load(others[-1]) / len(others[-1])
            worth += _SWAP * (max(load(card.up, card.down) for card in hand) - received)
        unchanged = blocked ** len(others)
        # Whoever replies to a +1 covers it.
        prospects = appraiser.prospects(table.without_challenge(), hand)
        if unchanged:
            worth += (
                unchanged * _UNCHANGED * (appraiser.prospects(table, hand) if table.challenge else prospects)
            )
        return _Option(move, table, hand, others, worth, 1 - unchanged, prospects)

    def _first_look(self) -> list[_Option]:
        """Appraise a placement of each card, heaviest first, then a second of each, and so on."""
        view, options = self.view, []
        order = sorted(range(len(view.hand)), key=lambda index: -difficulty(view.hand[index].up))
        streams = {
            i: islice(noticed_placements(view.table, [view.hand[i].up], 1, self.rng), _PLACEMENTS)
            for i in order
        }
        while streams:
            for index, stream in list(streams.items()):
                if found := next(stream, None):
                    options.append(self._appraise(Move(MoveKind.LAY, index, found[1].pose), found[1].framing))
                else:
                    del streams[index]
                if options and self.appraiser.steps >= FIRST_LOOK_STEPS:
                    return options
        return options

    def _after_replies(self, option: _Option, sample: int) -> float | None:
        """The bot's prospects once each rival has laid a card by lot. None if none of them could."""
        table = option.table
        for hand in option.rivals:
            faces = [card.ups[sample % len(card.ups)] for card in hand[:_REPLYING]]
            self.appraiser.charge(table, len(faces))
            if found := random_placement(table, faces, 1, self.rng):
                index, placement = found
                table = table.lay(faces[index], placement.pose, placement.framing)
        return None if table is option.table else self.appraiser.prospects(table, option.hand)

    def turn(self) -> Move:
        view = self.view
        if len(view.hand) == 1 or view.turns_left == 1:  # the game ends with any card that is laid
            found = random_placement(view.table, [card.up for card in view.hand], 1, self.rng)
            return Move(MoveKind.LAY, found[0], found[1].pose) if found else DRAW
        finalists = sorted(self._first_look(), key=_Option.total, reverse=True)[:_FINALISTS]
        if len(finalists) < 2:
            return finalists[0].move if finalists else DRAW
        later: list[list[float]] = [[] for _ in finalists]
        for sample in range(_REPLIES):
            if self.appraiser.steps >= ALL_STEPS:
                break
            for option, results in zip(finalists, later, strict=True):
                if option.replied and (prospects := self._after_replies(option, sample)) is not None:
                    results.append(prospects)
        return max(zip(finalists, later, strict=True), key=lambda pair: pair[0].total(pair[1]))[0].move


def best_move(view: View, rng: Rng) -> Move:
    """The hard bot's move in a game of two or more. It draws only when nothing fits."""
    thought = _Thought(view, rng)
    if view.phase == OPENING:
        return thought.side()
    return thought.gift() if view.phase == SWAPPING else thought.turn()
