"""The rules of Dots: a state and a move give the next state and what happened."""

from typing import NamedTuple

from game.core.cards import LEFT, Hands, lowest, next_seat
from game.core.errors import IllegalMove
from game.core.rules import Event, EventKind, MoveKind
from game.dots.faces import CHALLENGE, EVERYBODY, FLIP, SWAP, Card, Face, Pose
from game.dots.geometry.heap import Table
from game.dots.geometry.judge import judge
from game.dots.hands import Cards, minus, plus, spread, turned
from game.dots.listing import lays
from game.dots.moves import DRAW, KEEP, TURN, Move

SEATS = range(2, 6)
HAND_SIZE = 6
OPENING, PLAYING, SWAPPING, OVER = "opening", "playing", "swapping", "over"

Events = tuple[Event, ...]


class Deal(NamedTuple):
    first: int
    start: Face
    hands: Hands[Card]
    pile: tuple[Card, ...]


class State(NamedTuple):
    table: Table
    held: tuple[Cards, ...]  # the hands and the pile as `hands.py` keeps them, sharing memory between states
    stock: Cards
    turn: int  # whose turn it is; in the opening and in a swap, who chooses first
    phase: str
    choices: tuple[int, ...] = ()  # made so far in the opening or the swap; in a swap, the gifts' indices
    turns_left: int | None = None  # counted once the pile is empty
    solo: bool = False

    @property
    def hands(self) -> Hands[Card]:
        return tuple(map(spread, self.held))

    @property
    def pile(self) -> tuple[Card, ...]:
        return spread(self.stock)

    @property
    def to_act(self) -> int | None:
        return None if self.phase == OVER else (self.turn + len(self.choices)) % len(self.held)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(len, self.held))

    @property
    def winners(self) -> tuple[int, ...]:
        return lowest(self.totals) if self.phase == OVER else ()


def start(deal: Deal, *, solo: bool = False) -> State:
    hands, count = [], 0
    for seat, hand in enumerate(deal.hands):
        hands.append(tuple(Card(c.up, c.down, count + i, 1 << seat) for i, c in enumerate(hand)))
        count += len(hand)
    pile = tuple(Card(card.up, card.down, count + i) for i, card in enumerate(deal.pile))
    turns_left = None if pile or solo else len(hands)
    phase = PLAYING if solo else OPENING
    return State(Table.starting(deal.start), tuple(hands), pile, deal.first, phase, (), turns_left, solo)


def legal_moves(state: State) -> list[Move]:
    seat = state.to_act
    if seat is None:
        return []
    hand = state.held[seat]
    if state.phase == OPENING:
        return [KEEP, TURN]
    if state.phase == SWAPPING:
        return [Move(MoveKind.GIVE, index) for index in range(len(hand))]
    moves = lays(state.table, [card.up for card in hand])
    if not state.solo:
        moves.append(DRAW)
    return moves


def apply(state: State, move: Move) -> tuple[State, Events]:
    seat = state.to_act
    phase = {MoveKind.KEEP: OPENING, MoveKind.TURN: OPENING, MoveKind.GIVE: SWAPPING}.get(move.kind, PLAYING)
    if seat is None or state.phase != phase or (state.solo and move.kind == MoveKind.DRAW):
        raise IllegalMove("not-now")
    if phase == OPENING:
        return _choose_side(state, seat, move.kind)
    if move.kind == MoveKind.DRAW:
        return _draw(state)
    if not 0 <= move.card < len(state.held[seat]):
        raise IllegalMove("no-such-card")
    if move.kind == MoveKind.GIVE:
        return _give(state, seat, move.card)
    verdict = judge(state.table, state.held[seat][move.card].up, move.pose)
    if faults := verdict.faults:
        raise IllegalMove(faults[0][0])
    return lay(state, move.card, move.pose, verdict.framing)


def lay(state: State, index: int, pose: Pose, framing: tuple[bool, ...]) -> tuple[State, Events]:
    """Lay a card in a pose that the judge or the placement search has already passed."""
    seat = state.turn
    card = state.held[seat][index]
    hands = _with(state.held, seat, minus(state.held[seat], index))
    acts = bool(hands[seat]) and state.turns_left != 1
    action = card.up.action.letter if acts and card.up.action else None
    events = [Event(EventKind.LAY, seat, card)]
    if state.table.challenge:
        events.append(Event(EventKind.COVERED, seat))
    if action == FLIP:
        hands = tuple(map(turned, hands))
        events.append(Event(EventKind.FLIP, seat))
    elif action == CHALLENGE:
        events.append(Event(EventKind.CHALLENGE, seat))
    state = state._replace(table=state.table.lay(card.up, pose, framing, acts=acts), held=hands)
    if not hands[seat]:
        return _finish(state, events)
    if action == SWAP and not state.solo:
        return state._replace(phase=SWAPPING), (*events, Event(EventKind.SWAP_BEGINS, seat))
    return _end_turn(state, events)


def _with(hands: tuple[Cards, ...], seat: int, hand: Cards) -> tuple[Cards, ...]:
    return (*hands[:seat], hand, *hands[seat + 1 :])


def _choose_side(state: State, seat: int, kind: MoveKind) -> tuple[State, Events]:
    if kind is MoveKind.TURN:
        state = state._replace(held=_with(state.held, seat, turned(state.held[seat])))
    choices = (*state.choices, 0)
    if len(choices) == len(state.held):
        return state._replace(phase=PLAYING, choices=()), (Event(EventKind(kind), seat),)
    return state._replace(choices=choices), (Event(EventKind(kind), seat),)


def _draw(state: State) -> tuple[State, Events]:
    seat = state.turn
    if not state.stock:
        return _end_turn(state, [Event(EventKind.PASS, seat)])
    card = state.stock[0]._replace(seen=EVERYBODY)
    events = [Event(EventKind.DRAW, seat, card)]
    hands = _with(state.held, seat, plus(state.held[seat], card))
    state = state._replace(held=hands, stock=minus(state.stock, 0))
    if not state.stock:  # this turn, and then one more for everybody
        state = state._replace(turns_left=len(state.held) + 1)
        events.append(Event(EventKind.LAST_ROUND, seat))
    return _end_turn(state, events)


def _give(state: State, seat: int, index: int) -> tuple[State, Events]:
    choices, seats = (*state.choices, index), len(state.held)
    if len(choices) < seats:
        return state._replace(choices=choices), (Event(EventKind.CHOOSE, seat),)
    hands, gifts = state.held, []
    for offset, chosen in enumerate(choices):
        giver = (state.turn + offset) % seats
        gifts.append((next_seat(giver, seats, LEFT), hands[giver][chosen]))
        hands = _with(hands, giver, minus(hands[giver], chosen))
    for receiver, card in gifts:
        hands = _with(hands, receiver, plus(hands[receiver], card._replace(seen=card.seen | 1 << receiver)))
    events = [Event(EventKind.CHOOSE, seat), Event(EventKind.SWAP, state.turn)]
    return _end_turn(state._replace(held=hands, phase=PLAYING, choices=()), events)


def _end_turn(state: State, events: list[Event]) -> tuple[State, Events]:
    left = None if state.turns_left is None else state.turns_left - 1
    state = state._replace(turn=next_seat(state.turn, len(state.held), LEFT), turns_left=left)
    return _finish(state, events) if left == 0 else (state, tuple(events))


def _finish(state: State, events: list[Event]) -> tuple[State, Events]:
    state = state._replace(phase=OVER)
    return state, (*events, *(Event(EventKind.WIN, seat) for seat in state.winners))
