"""The hint of Dots: a move that continues the player's own try if it can, and a true reason for it."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from itertools import islice
from typing import NamedTuple

from game.core.cards import LEFT, next_seat
from game.core.rng import Rng
from game.core.rules import Advice, MoveKind
from game.dots.bots.difficulty import difficulty
from game.dots.bots.evaluation import Evaluator
from game.dots.bots.guesses import opponents
from game.dots.bots.hard import best_place
from game.dots.faces import FLIP, SWAP, Card, Face
from game.dots.geometry.heap import Table
from game.dots.geometry.judge import judge
from game.dots.geometry.pinning import Pin, mark_at
from game.dots.geometry.placements import Placement, fits, search
from game.dots.geometry.reach import placements_from
from game.dots.moves import KEEP, Move
from game.dots.puzzles.explaining import Objections, objections, pages
from game.dots.puzzles.reasoning import Option
from game.dots.puzzles.solver import solo, solve
from game.dots.rules import OPENING, SWAPPING
from game.dots.view import View

_MAX_PLACEMENTS = 200  # of the tried card, that are considered
_MAX_CARDS = 24  # of a hand, that a reason looks at
_LIKELY = 0.5  # the chance from which a block is worth a word

Thinker = Callable[[], Move | None]  # finds the best move


class Try(NamedTuple):
    """A card that the player has taken, and perhaps pinned."""

    card: int  # its index in the hand
    pin: Pin | None = None

    def leads_to(self, move: Move, table: Table, face: Face) -> bool:
        """Whether a move lays this card, whose face is `face`, and keeps its pin."""
        if (move.kind, move.card) != (MoveKind.LAY, self.card):
            return False
        if self.pin is None:
            return True
        mark = mark_at(table, move.pose.place(face.holes[self.pin.hole].at))
        return mark is not None and mark.serial == self.pin.mark.serial


class Outcome(Enum):
    """What came of the player's try."""

    NO_TRY = auto()
    GOOD = auto()  # the hint lays that card, from its pin if it has one
    ELSEWHERE = auto()  # the hint lays that card, but it cannot be laid from its pin
    BETTER_ELSEWHERE = auto()  # it can be laid from its pin, but that would lose the puzzle
    NOWHERE = auto()  # the card does not fit
    TOO_SOON = auto()  # it fits, but any place would lose the puzzle


class Reason(Enum):
    NONE = auto()
    LAST_CARD = auto()
    COVERS = auto()  # the +1
    MAY_BLOCK = auto()  # `Why.seat`
    ONLY_CARD = auto()  # that fits
    EASIER_BACKS = auto()  # after its Flip
    PASSES_ONE_ON = auto()  # by its Swap
    SELDOM_FITS = auto()
    LEAVES_ROOM = auto()  # for `Why.card`, if nobody takes its place
    MAKES_ROOM = auto()  # for `Why.card`, which is the next of a puzzle's solution
    ONLY_MOVE_LEFT = auto()  # every other move of a puzzle has an objection
    ONE_FEWER = auto()  # if nothing else can be said for a card
    MORE_FIT = auto()  # on that side
    FEWER_HOLES = auto()


class Why(NamedTuple):
    reason: Reason = Reason.NONE
    seat: int | None = None
    card: Card | None = None  # of the player's hand
    outcome: Outcome = Outcome.NO_TRY


def _choose(view: View, index: int, placements: Sequence[Placement], rng: Rng) -> Move | None:
    """Return the best of these ways to lay a card. In a puzzle, only one that leads to its end will do."""
    if not placements:
        return None
    if not view.solo:
        return best_place(view, index, placements, rng)
    solution = solve(view.table, view.hand, first=[(index, placement) for placement in placements]).moves
    return solution[0] if solution else None


def _continue(view: View, tried: Try, think: Thinker, rng: Rng) -> tuple[Move | None, Outcome]:
    table, face = view.table, view.hand[tried.card].up
    from_pin = placements_from(table, face, tried.pin) if tried.pin else []
    if move := _choose(view, tried.card, from_pin, rng):
        return move, Outcome.GOOD
    anywhere, best = list(islice(search(table, face), _MAX_PLACEMENTS)), think()
    same_card = best is not None and Try(tried.card).leads_to(best, table, face)
    if move := best if same_card else _choose(view, tried.card, anywhere, rng):
        if tried.leads_to(move, table, face):
            return move, Outcome.GOOD
        return move, Outcome.BETTER_ELSEWHERE if from_pin else Outcome.ELSEWHERE
    return best, Outcome.TOO_SOON if anywhere else Outcome.NOWHERE


def _why_this_side(view: View, move: Move) -> Why:
    ups, downs = [card.up for card in view.hand], [card.down for card in view.hand]
    chosen, other = (ups, downs) if move == KEEP else (downs, ups)
    if sum(fits(view.table, face) for face in chosen) > sum(fits(view.table, face) for face in other):
        return Why(Reason.MORE_FIT)
    fewer_holes = sum(len(face.holes) for face in chosen) < sum(len(face.holes) for face in other)
    return Why(Reason.FEWER_HOLES if fewer_holes else Reason.NONE)


def _is_harder(card: Card, others: Sequence[Card]) -> bool:
    """Whether a card is harder to lay than the others are on average."""
    return difficulty(card.up) * len(others) > sum(difficulty(other.up) for other in others) + 1e-9


def _why_in_a_puzzle(view: View, move: Move, after: Table, others: tuple[Card, ...]) -> Why:
    if len(others) < _MAX_CARDS and not any(fits(view.table, other.up) for other in others):
        return Why(Reason.ONLY_CARD)
    action = view.hand[move.card].up.action
    rest = tuple(card.turned() for card in others) if action and action.letter == FLIP else others
    following = solve(after, rest).moves
    return Why(Reason.MAKES_ROOM, card=others[following[0].card]) if following else Why()


def _why_in_a_game(view: View, card: Card, after: Table, others: tuple[Card, ...], rng: Rng) -> Why:
    action = card.up.action.letter if card.up.action else None
    others = others[:_MAX_CARDS]
    if not any(fits(view.table, other.up) for other in others) and len(view.hand) <= _MAX_CARDS:
        return Why(Reason.ONLY_CARD)
    if view.turns_left == 1:  # no action counts, and nobody plays again
        return Why(Reason.ONE_FEWER)
    if action == FLIP and sum(difficulty(other.down) - difficulty(other.up) for other in others) < 0:
        return Why(Reason.EASIER_BACKS)
    if action == SWAP:
        return Why(Reason.PASSES_ONE_ON)
    hands_stay = action != FLIP
    if hands_stay and Evaluator().blocking(after, opponents(view, rng)[0])[0] >= _LIKELY:
        return Why(Reason.MAY_BLOCK, seat=next_seat(view.seat, len(view.hands), LEFT))
    if _is_harder(card, others):
        return Why(Reason.SELDOM_FITS)
    later = after.without_challenge()
    fitting = next((other for other in others if hands_stay and fits(later, other.up)), None)
    return Why(Reason.LEAVES_ROOM, card=fitting) if fitting else Why(Reason.ONE_FEWER)


def _why(view: View, move: Move, rng: Rng) -> Why:
    if view.phase == OPENING:
        return _why_this_side(view, move)
    if move.kind is MoveKind.DRAW:
        return Why()
    card, others = view.hand[move.card], view.hand[: move.card] + view.hand[move.card + 1 :]
    if view.phase == SWAPPING:
        return Why(Reason.SELDOM_FITS if _is_harder(card, others) else Reason.NONE)
    if not others:
        return Why(Reason.LAST_CARD)
    if view.table.challenge:
        return Why(Reason.COVERS)
    after = view.table.lay(card.up, move.pose, judge(view.table, card.up, move.pose).framing)
    if view.solo:
        return _why_in_a_puzzle(view, move, after, others)
    return _why_in_a_game(view, card, after, others, rng)


def _objections(view: View, tried: Try | None, outcome: Outcome) -> Objections:
    """Return a puzzle's objections: to the player's try if that would lose, or else to every move."""
    if not view.solo or outcome in (Outcome.GOOD, Outcome.ELSEWHERE):
        return Objections()
    state = solo(view.table, view.hand)
    if tried is None or outcome is Outcome.NOWHERE:
        return objections(state)

    def is_tried(option: Option, attempt: Try) -> bool:
        move = Move(MoveKind.LAY, option.card_index, option.placement.pose)
        return attempt.leads_to(move, view.table, option.card.up)

    from_pin = objections(state, partial(is_tried, attempt=tried)).shown
    return Objections((from_pin or objections(state, partial(is_tried, attempt=Try(tried.card))).shown)[:1])


def advise(view: View, think: Thinker, tried: Try | None, rng: Rng) -> Advice[Move] | None:
    """Return the tried card from its pin, or else that card elsewhere, or else the best move."""
    move, outcome = _continue(view, tried, think, rng) if tried else (think(), Outcome.NO_TRY)
    if move is None:
        return None
    continues = outcome in (Outcome.GOOD, Outcome.ELSEWHERE, Outcome.BETTER_ELSEWHERE)
    against = _objections(view, tried, outcome)
    why = Why(Reason.ONLY_MOVE_LEFT) if against.shown and against.one_move_left else _why(view, move, rng)
    return Advice(move, why._replace(outcome=outcome), continues, pages(against.shown))
