"""Dots as the match sees it: the Rules protocol, and its part of the record."""

from collections.abc import Sequence

from game.core.cards import LEFT
from game.core.errors import N_, Malformed
from game.core.reading import Json, check_seats, field, read_cards, whole, write_cards
from game.core.rng import Rng
from game.core.rules import Options, Player, Rules, Setup
from game.dots import bots, rules
from game.dots.deck import load_deck
from game.dots.faces import parse_card, parse_start_face
from game.dots.moves import Move, parse_move
from game.dots.rules import Deal, State
from game.dots.solver import solve
from game.dots.view import View, view


class Dots:
    seats = rules.SEATS
    direction = LEFT
    open_draws = True

    read_move = staticmethod(parse_move)
    apply = staticmethod(rules.apply)
    legal_moves = staticmethod(rules.legal_moves)
    view = staticmethod(view)

    def choose(self, level: str, view: View, rng: Rng) -> Move | None:
        if view.solo and level == "hard" and (solution := solve(view.table, view.hand).moves):
            return solution[0]
        return bots.choose(level, view, rng)

    def hand_size(self, seats: int) -> int:
        return rules.HAND_SIZE

    def read_options(self, raw: Json, seats: int) -> Options:
        if not field(raw, "solo", bool, False):
            check_seats(seats, rules.SEATS)
            return {}
        if seats != 1:
            raise Malformed(N_("a puzzle has one player and no pile"))
        return {"solo": True}

    def read_deal(self, raw: Json, seats: int, options: Options) -> Deal:
        hands, pile = read_cards(raw, seats, parse_card)
        if pile and options.get("solo"):
            raise Malformed(N_("a puzzle has one player and no pile"))
        return Deal(
            whole(raw, "first", 0, seats - 1, 0), parse_start_face(field(raw, "start", str)), hands, pile
        )

    def write_deal(self, deal: Deal) -> Json:
        return {"first": deal.first, "start": deal.start.text, **write_cards(deal.hands, deal.pile)}

    def first_deal(self, setup: Setup, rng: Rng) -> tuple[Options, Deal]:
        options = self.read_options({}, len(setup.players))
        sizes = [player.hand_size(rules.HAND_SIZE) for player in setup.players]
        return options, load_deck(setup.deck).deal(sizes, rng, expert=setup.expert)

    def next_deal(self, last: Deal, players: Sequence[Player], rng: Rng) -> Deal:
        raise ValueError("a game of Dots is one deal")

    def start(self, deal: Deal, options: Options, before: State | None) -> State:
        return rules.start(deal, solo=bool(options.get("solo")))

    def forced(self, state: State) -> Move | None:
        return None  # even a pass is a decision: nobody is told that nothing fits

    def choices(self, state: State) -> Json:
        return {"expert": bool(state.table.crosses)}

    def summary(self, state: State) -> Json:
        return {"challenge": state.table.challenge is not None}


RULES: Rules[Deal, State, Move, View] = Dots()
