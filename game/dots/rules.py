"""The rules of Dots: a state and a move give the next state and what happened."""

from itertools import accumulate
from typing import NamedTuple

from game.core.cards import LEFT, Hands, lowest, next_seat, receive, take, with_hand
from game.core.errors import N_, IllegalMove, Malformed
from game.core.rules import Event, EventKind, MoveKind
from game.dots.faces import CHALLENGE, EVERYBODY, FLIP, SWAP, Card, Face, Pose
from game.dots.geometry.heap import Table
from game.dots.geometry.judge import judge
from game.dots.geometry.placements import count_candidates, placements
from game.dots.moves import DRAW, KEEP, TURN, Move

SEATS = range(2, 6)
HAND_SIZE = 6
MANY_HOLES = 3  # to lay a card with so many is a feat
MAX_LISTED_MOVES = 3_800_000  # a longer list would take more than 1 GiB to print
OPENING, PLAYING, SWAPPING, OVER = "opening", "playing", "swapping", "over"

Events = tuple[Event, ...]


class Deal(NamedTuple):
    first: int
    start: Face
    hands: Hands[Card]
    pile: tuple[Card, ...]


class State(NamedTuple):
    table: Table
    hands: Hands[Card]
    pile: tuple[Card, ...]
    turn: int  # whose turn it is; in the opening and in a swap, who chooses first
    phase: str
    choices: tuple[int, ...] = ()  # made so far in the opening or the swap; in a swap, the gifts' indices
    turns_left: int | None = None  # None until the pile is empty
    solo: bool = False

    @property
    def to_act(self) -> int | None:
        return None if self.phase == OVER else (self.turn + len(self.choices)) % len(self.hands)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(len, self.hands))

    @property
    def winners(self) -> tuple[int, ...]:
        return lowest(self.totals) if self.phase == OVER else ()


def start(deal: Deal, *, solo: bool = False) -> State:
    """Return the state before the first move. `solo` makes it a puzzle, with no opening and no drawing."""
    hands, count = [], 0
    for seat, hand in enumerate(deal.hands):
        hands.append(tuple(Card(c.up, c.down, count + i, 1 << seat) for i, c in enumerate(hand)))
        count += len(hand)
    pile = tuple(Card(card.up, card.down, count + i) for i, card in enumerate(deal.pile))
    turns_left = None if pile or solo else len(hands)
    phase = PLAYING if solo else OPENING
    table = Table.starting(deal.start)
    return State(table, tuple(hands), pile, deal.first, phase, turns_left=turns_left, solo=solo)


def _lays(table: Table, faces: list[Face]) -> list[Move]:
    candidates = accumulate(count_candidates(table, face) for face in faces)
    if any(so_far > MAX_LISTED_MOVES for so_far in candidates):
        raise Malformed(N_("there are too many ways of laying these cards to list them"))
    return [
        Move(MoveKind.LAY, index, placement.pose)
        for index, face in enumerate(faces)
        for placement in placements(table, face)
    ]


def legal_moves(state: State) -> list[Move]:
    """Return the legal moves, with one pose for each placement. Raise `Malformed` if they are too many."""
    seat = state.to_act
    if seat is None:
        return []
    hand = state.hands[seat]
    if state.phase == OPENING:
        return [KEEP, TURN]
    if state.phase == SWAPPING:
        return [Move(MoveKind.GIVE, index) for index in range(len(hand))]
    moves = _lays(state.table, [card.up for card in hand])
    if not state.solo:
        moves.append(DRAW)
    return moves


def apply(state: State, move: Move) -> tuple[State, Events]:
    """Return the next state and the move's events, or raise `IllegalMove`."""
    seat = state.to_act
    phase = {MoveKind.KEEP: OPENING, MoveKind.TURN: OPENING, MoveKind.GIVE: SWAPPING}.get(move.kind, PLAYING)
    if seat is None or state.phase != phase or (state.solo and move.kind == MoveKind.DRAW):
        raise IllegalMove("not-now")
    if phase == OPENING:
        return _choose_side(state, seat, move.kind)
    if move.kind == MoveKind.DRAW:
        return _draw(state)
    if not 0 <= move.card < len(state.hands[seat]):
        raise IllegalMove("no-such-card")
    if move.kind == MoveKind.GIVE:
        return _give(state, seat, move.card)
    verdict = judge(state.table, state.hands[seat][move.card].up, move.pose)
    if faults := verdict.faults:
        raise IllegalMove(faults[0][0])
    return lay(state, move.card, move.pose, verdict.framing)


def lay(state: State, index: int, pose: Pose, framing: tuple[bool, ...]) -> tuple[State, Events]:
    """Lay a card in a pose that the judge or the placement search has already passed."""
    seat = state.turn
    card = state.hands[seat][index]
    hands = take(state.hands, seat, index)
    acts = bool(hands[seat]) and state.turns_left != 1  # a card that ends the game has no action
    action = card.up.action.letter if acts and card.up.action else None
    events = [Event(EventKind.LAY, seat, card)]
    if state.table.challenge:
        events.append(Event(EventKind.COVERED, seat))
    if action == FLIP:
        hands = tuple(map(_turned, hands))
        events.append(Event(EventKind.FLIP, seat))
    elif action == CHALLENGE:
        events.append(Event(EventKind.CHALLENGE, seat))
    state = state._replace(table=state.table.lay(card.up, pose, framing, acts=acts), hands=hands)
    if not hands[seat]:
        return _finish(state, events)
    if action == SWAP and not state.solo:
        return state._replace(phase=SWAPPING), (*events, Event(EventKind.SWAP_BEGINS, seat))
    return _end_turn(state, events)


def _turned(hand: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(card.turned() for card in hand)


def _choose_side(state: State, seat: int, kind: MoveKind) -> tuple[State, Events]:
    if kind is MoveKind.TURN:
        state = state._replace(hands=with_hand(state.hands, seat, _turned(state.hands[seat])))
    choices = (*state.choices, 0)
    if len(choices) == len(state.hands):
        return state._replace(phase=PLAYING, choices=()), (Event(EventKind(kind), seat),)
    return state._replace(choices=choices), (Event(EventKind(kind), seat),)


def _draw(state: State) -> tuple[State, Events]:
    seat = state.turn
    if not state.pile:
        return _end_turn(state, [Event(EventKind.PASS, seat)])
    card = state.pile[0]._replace(seen=EVERYBODY)
    events = [Event(EventKind.DRAW, seat, card)]
    hands = receive(state.hands, seat, card)
    state = state._replace(hands=hands, pile=state.pile[1:])
    if not state.pile:  # this turn, and then one more for everybody
        state = state._replace(turns_left=len(state.hands) + 1)
        events.append(Event(EventKind.LAST_ROUND, seat))
    return _end_turn(state, events)


def _give(state: State, seat: int, index: int) -> tuple[State, Events]:
    choices, seats = (*state.choices, index), len(state.hands)
    if len(choices) < seats:
        return state._replace(choices=choices), (Event(EventKind.CHOOSE, seat),)
    hands, gifts = state.hands, []
    for offset, chosen in enumerate(choices):
        giver = (state.turn + offset) % seats
        gifts.append((next_seat(giver, seats, LEFT), hands[giver][chosen]))
        hands = take(hands, giver, chosen)
    for receiver, card in gifts:
        hands = receive(hands, receiver, card._replace(seen=card.seen | 1 << receiver))
    events = [Event(EventKind.CHOOSE, seat), Event(EventKind.SWAP, state.turn)]
    return _end_turn(state._replace(hands=hands, phase=PLAYING, choices=()), events)


def _end_turn(state: State, events: list[Event]) -> tuple[State, Events]:
    left = None if state.turns_left is None else state.turns_left - 1
    state = state._replace(turn=next_seat(state.turn, len(state.hands), LEFT), turns_left=left)
    return _finish(state, events) if left == 0 else (state, tuple(events))


def _finish(state: State, events: list[Event]) -> tuple[State, Events]:
    state = state._replace(phase=OVER)
    return state, (*events, *(Event(EventKind.WIN, seat) for seat in state.winners))
