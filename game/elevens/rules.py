"""The rules of Elevens: a state and a move give the next state and what happened."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.cards import LEFT, RIGHT, Hands, deal_out, lowest, next_seat, receive, take
from game.core.errors import IllegalMove
from game.core.rng import Rng
from game.core.rules import Event, EventKind, MoveKind
from game.elevens.cards import (
    COLOURS,
    DRAW,
    ELEVEN,
    END,
    NUMBERS,
    SHORT_NUMBERS,
    Card,
    Move,
    Row,
    extended,
    open_ends,
    pack,
)

SEATS = range(2, 7)
HAND_SIZES = {2: 20, 3: 20, 4: 15, 5: 12, 6: 10}
SHORT_HAND_SIZES = {2: 10, 3: 10, 4: 8, 5: 6, 6: 5}
MAX_DRAWS = 3
MAX_DEALS = 9

# The phases of a turn.
OPENING = "opening"  # must lay the deal's first 11
FRESH = "fresh"  # has done nothing yet
LAYING = "laying"  # has laid, and may go on
DRAWING = "drawing"  # has drawn a card that does not fit, and must draw again
FOUND = "found"  # has drawn a card that fits, and may lay it
DONE = "done"  # can only end the turn


class Deal(NamedTuple):
    hands: Hands[Card]
    pile: tuple[Card, ...]

    @property
    def colours(self) -> str:
        used = {card.colour for cards in (*self.hands, self.pile) for card in cards}
        return "".join(colour for colour in COLOURS if colour in used)


class House(NamedTuple):
    """The house rules and options, which stay the same through a match."""

    colours: str = COLOURS
    deals: int = 1
    must_lay: bool = False
    play_on: bool = False  # after laying a drawn card
    clockwise: bool = False
    max_draws: int = MAX_DRAWS  # in a turn
    opener_plays_on: bool = False
    elevens_first: bool = False  # whenever an 11 may be laid, nothing else may be done
    short: bool = False

    @property
    def direction(self) -> int:
        return LEFT if self.clockwise else RIGHT

    @property
    def numbers(self) -> range:
        return SHORT_NUMBERS if self.short else NUMBERS

    @property
    def pack(self) -> tuple[Card, ...]:
        return pack(self.colours, self.numbers)

    def phase_after_laying(self, phase: str) -> str:
        """Return the phase that follows a card which is laid in that phase."""
        stops = (phase == OPENING and not self.opener_plays_on) or (phase == FOUND and not self.play_on)
        return DONE if stops else LAYING


class State(NamedTuple):
    house: House
    hands: Hands[Card]
    pile: tuple[Card, ...]
    rows: tuple[Row, ...]
    to_act: int | None
    phase: str = FRESH
    drawn: int = 0  # cards, in this turn
    sheet: tuple[tuple[int, ...], ...] = ()  # each finished deal's points, by seat
    history: tuple[tuple[int, Move], ...] = ()  # this deal's moves, as everybody saw them

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(points[seat] for points in self.sheet) for seat in range(len(self.hands)))

    @property
    def winners(self) -> tuple[int, ...]:
        return lowest(self.totals) if len(self.sheet) == self.house.deals else ()


def opening(hands: Hands[Card]) -> tuple[int, Card] | None:
    """Return the seat that opens and its 11, or None if nobody holds an 11."""
    elevens = (Card(colour, ELEVEN) for colour in COLOURS)
    return next(((seat, c) for c in elevens for seat, hand in enumerate(hands) if c in hand), None)


def shuffle_and_deal(cards: Sequence[Card], sizes: Sequence[int], rng: Rng) -> Deal:
    """Shuffle and deal, repeating until somebody holds an 11."""
    while True:
        hands, pile = deal_out(rng.shuffled(cards), sizes)
        if opening(hands):
            return Deal(hands, pile)


def start(deal: Deal, house: House, sheet: tuple[tuple[int, ...], ...] = ()) -> State:
    opener = opening(deal.hands)
    assert opener, "a deal in which nobody holds an 11 is dealt again"
    return State(house, deal.hands, deal.pile, (), opener[0], OPENING, sheet=sheet)


def _usual_moves(
    hand: tuple[Card, ...], rows: tuple[Row, ...], phase: str, pile_size: int, house: House
) -> list[Move]:
    """Return the moves that are legal without `elevens_first`."""
    if phase == OPENING:
        opener = opening((hand,))
        return [Move(MoveKind.LAY, opener[1])] if opener else []
    if phase == DONE:
        return [END]
    if phase == DRAWING:
        return [DRAW]
    if phase == FOUND:
        return [Move(MoveKind.LAY, hand[-1]), END]
    ends = open_ends(rows)
    lays = [Move(MoveKind.LAY, card) for card in hand if card in ends]
    if phase == LAYING:
        return [*lays, END]
    if not pile_size:
        return lays or [END]
    return lays if lays and house.must_lay else [*lays, DRAW]


def _lays_an_eleven(move: Move) -> bool:
    return move.card is not None and move.card.number == ELEVEN


def moves_for(
    hand: tuple[Card, ...], rows: tuple[Row, ...], phase: str, pile_size: int, house: House
) -> list[Move]:
    """Return the legal moves, from only what the acting player knows."""
    moves = _usual_moves(hand, rows, phase, pile_size, house)
    return (list(filter(_lays_an_eleven, moves)) or moves) if house.elevens_first else moves


def must_lay_an_eleven(moves: Sequence[Move], house: House) -> bool:
    """Return whether `elevens_first` has left only these legal moves."""
    return house.elevens_first and any(map(_lays_an_eleven, moves))


def legal_moves(state: State) -> list[Move]:
    if state.to_act is None:
        return []
    return moves_for(state.hands[state.to_act], state.rows, state.phase, len(state.pile), state.house)


def apply(state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
    """Return the next state and the move's events, or raise `IllegalMove`."""
    seat, card = state.to_act, move.card
    if seat is None:
        raise IllegalMove("not-now")
    if card and card not in state.hands[seat]:
        raise IllegalMove("no-such-card")
    if Move(move.kind, card) not in (legal := legal_moves(state)):
        may_lay = state.phase in (FRESH, LAYING) and not must_lay_an_eleven(legal, state.house)
        raise IllegalMove("does-not-fit" if card and may_lay else "not-now")
    state = state._replace(history=(*state.history, (seat, move)))
    if card:
        return _lay(state, seat, card, move.above)
    if move == DRAW:
        return _draw(state, seat)
    event = Event(EventKind.PASS if state.phase == FRESH else EventKind.END, seat)
    following = next_seat(seat, len(state.hands), state.house.direction)
    return state._replace(to_act=following, phase=FRESH, drawn=0), (event,)


def _lay(state: State, seat: int, card: Card, above: bool) -> tuple[State, tuple[Event, ...]]:
    hands = take(state.hands, seat, state.hands[seat].index(card))
    phase = state.house.phase_after_laying(state.phase)
    state = state._replace(hands=hands, rows=extended(state.rows, card, above), phase=phase)
    if hands[seat]:
        return state, (Event(EventKind.LAY, seat, card),)
    points = tuple(sum(held.number for held in hand) for hand in hands)
    state = state._replace(to_act=None, sheet=(*state.sheet, points))
    return state, (Event(EventKind.LAY, seat, card), Event(EventKind.WIN, seat))


def _draw(state: State, seat: int) -> tuple[State, tuple[Event, ...]]:
    card, pile = state.pile[0], state.pile[1:]
    drawn = state.drawn + 1
    if card in open_ends(state.rows):
        phase = FOUND
    elif pile and drawn < state.house.max_draws:
        phase = DRAWING
    else:
        phase = DONE
    state = state._replace(hands=receive(state.hands, seat, card), pile=pile, phase=phase, drawn=drawn)
    return state, (Event(EventKind.DRAW, seat, card, secret=True),)
