"""Ladder: lay a card higher than the last, or pass and let the next player start afresh."""

from typing import NamedTuple

from game.core.cards import LEFT, deal_out, lowest, next_seat, take
from game.core.errors import IllegalMove
from game.core.reading import check_seats, read_cards, write_cards
from game.core.rules import Choice, Event, EventKind, MoveKind, Rules


class Move(NamedTuple):
    kind: MoveKind
    card: int = 0

    def __str__(self):
        return f"{self.kind} {self.card}"


PASS = Move(MoveKind.END)


class State(NamedTuple):
    hands: tuple
    pile: tuple
    to_act: int | None = 0
    top: int = 0

    totals = property(lambda self: tuple(map(len, self.hands)))
    winners = property(lambda self: lowest(self.totals) if self.to_act is None else ())


def moves(hand, top):
    return [Move(MoveKind.LAY, card) for card in sorted(hand) if card > top] or [PASS]


class Ladder(Rules):
    seats = range(2, 4)
    choices = (Choice("cards", 4, range(2, 7), "--cards", "Ladder: cards in a hand"),)

    def hand_size(self, seats, chosen):
        return 4

    def read_options(self, raw, seats):
        check_seats(seats, self.seats)
        return {}

    def read_deal(self, raw, seats, options):
        return read_cards(raw, seats, int)

    def write_deal(self, deal):
        return write_cards(*deal)

    def read_move(self, text):
        kind, card = text.split()
        return Move(MoveKind(kind), int(card))

    def first_deal(self, players, chosen, rng):
        sizes = [player.hand_size(chosen["cards"]) for player in players]
        return self.read_options({}, len(players)), deal_out(rng.shuffled(range(1, 21)), sizes)

    def start(self, deal, options, before):
        return State(*deal)

    def legal_moves(self, state):
        return [] if state.to_act is None else moves(state.hands[state.to_act], state.top)

    def apply(self, state, move):
        seat = state.to_act
        if move not in self.legal_moves(state):
            raise IllegalMove("does-not-fit")
        after = state._replace(to_act=next_seat(seat, len(state.hands), LEFT), top=move.card)
        if move == PASS:
            return after, (Event(EventKind.PASS, seat),)
        after = after._replace(hands=take(state.hands, seat, state.hands[seat].index(move.card)))
        laid = Event(EventKind.LAY, seat, move.card)
        if after.hands[seat]:
            return after, (laid,)
        return after._replace(to_act=None), (laid, Event(EventKind.WIN, seat))

    def view(self, state, seat):
        return state.hands[seat], state.top

    def choose(self, bot, view, rng):
        return moves(*view)[0]


RULES = Ladder()
