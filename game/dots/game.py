"""The `Rules` of Dots, including how a record stores its deals and options."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.core.errors import N_, Malformed, quoted
from game.core.findings import Finding
from game.core.reading import Json, check_seats, field, read_cards, read_text, whole_number, write_cards
from game.core.rng import Rng
from game.core.robots import BOTS
from game.core.rules import (
    Advice,
    Choice,
    Event,
    EventKind,
    Feat,
    FeatKind,
    MoveKind,
    Options,
    Player,
    Rules,
    Scoring,
)
from game.dots import coach, hints, rules
from game.dots.bots import levels
from game.dots.deck import SHIPPED, deck_warnings, load_deck, parse_deck
from game.dots.faces import Card, parse_card, parse_start_face
from game.dots.moves import Move, parse_move
from game.dots.puzzles import explaining
from game.dots.puzzles.generator import generate
from game.dots.puzzles.solver import solve
from game.dots.rules import Deal, State
from game.dots.view import View, view


class Dots(Rules[Deal, State, Move, View]):
    seats = rules.SEATS
    choices = (
        Choice("expert", False, flag="--expert", help="Dots: start on the side with crosses"),
        Choice(
            "deck",
            "family",
            flag="--deck",
            help="Dots: junior, family, master or a deck file",
            noted=True,
            names_a_deck=True,
        ),
    )
    scoring = Scoring("turns", needs_a_win=True)
    has_puzzles = True

    def read_move(self, text: str) -> Move:
        return parse_move(text)

    def apply(self, state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
        return rules.apply(state, move)

    def legal_moves(self, state: State) -> list[Move]:
        return rules.legal_moves(state)

    def view(self, state: State, seat: int) -> View:
        return view(state, seat)

    def choose(self, bot: str, view: View, rng: Rng) -> Move | None:
        if view.solo and BOTS[bot] == BOTS["hard"] and (solution := solve(view.table, view.hand).moves):
            return solution[0]
        return levels.choose(bot, view, rng)

    def hand_size(self, seats: int, chosen: Options) -> int:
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
            whole_number(raw, "first", 0, seats - 1, 0),
            parse_start_face(field(raw, "start", str)),
            hands,
            pile,
        )

    def write_deal(self, deal: Deal) -> Json:
        return {"first": deal.first, "start": deal.start.text, **write_cards(deal.hands, deal.pile)}

    def first_deal(self, players: Sequence[Player], chosen: Options, rng: Rng) -> tuple[Options, Deal]:
        options = self.read_options({}, len(players))
        sizes = [player.hand_size(rules.HAND_SIZE) for player in players]
        return options, load_deck(chosen["deck"]).deal(sizes, rng, expert=chosen["expert"])

    def warnings(self, chosen: Options) -> Sequence[Malformed]:
        path = Path(chosen["deck"])
        if chosen["deck"] in SHIPPED or not os.path.isfile(path):  # a pipe cannot be read again
            return ()
        template, name = N_("deck {name}: {cause}"), quoted(path.name, 80)
        return [Malformed(template, name=name, cause=cause) for cause in deck_warnings(read_text(path))]

    def check_deck(self, path: str) -> None:
        parse_deck(read_text(Path(path)), sketches=True)

    def start(self, deal: Deal, options: Options, before: State | None) -> State:
        return rules.start(deal, solo=bool(options.get("solo")))

    def puzzle(self, level: int, seed: int) -> Json:
        return puzzle_record(level, seed)

    def feats(self, state: State, events: Sequence[Event]) -> list[Feat]:
        card, seat = events[0].card, events[0].seat
        assert isinstance(card, Card)
        holes = len(card.up.holes)
        covers = [Feat(FeatKind.COVER, seat) for event in events if event.kind is EventKind.COVERED]
        return [Feat(FeatKind.HOLES, seat, holes), *covers] if holes >= rules.MANY_HOLES else covers

    def chosen(self, state: State) -> Json:
        return {"expert": bool(state.table.crosses)}

    def summary(self, state: State) -> Json:
        return {"challenge": state.table.challenge is not None}

    def result(self, moves: Sequence[Sequence[Move]]) -> Json:
        return {"turns": [sum(move.kind in (MoveKind.LAY, MoveKind.DRAW) for move in own) for own in moves]}

    def judge(self, turn: Sequence[tuple[View, Move]], share: float, rng: Rng) -> Iterator[Finding[Move]]:
        return coach.judge(turn, share, rng)

    def advise(
        self, view: View, think: hints.Thinker, tried: hints.Try | None, rng: Rng
    ) -> Advice[Move] | None:
        return hints.advise(view, think, tried, rng)

    def hopeless(self, state: State) -> bool:
        return solve(state.table, state.hands[0]).hopeless

    def why_lost(self, before: State, move: Move, now: State) -> explaining.Stranded | None:
        return explaining.stranded(before, move, now)

    def reasons_against(self, state: State, move: Move) -> tuple[explaining.Page, ...]:
        return explaining.against(state, move)


RULES = Dots()


def puzzle_record(level: int, seed: int) -> Json:
    """Return that puzzle as a record whose moves solve it."""
    deal, solution = generate(level, seed)
    return {
        "format": 1,
        "game": "dots",
        "players": [{"name": "Seat 1", "kind": "human"}],
        "options": {"solo": True},
        "seed": seed,
        "deals": [{**RULES.write_deal(deal), "moves": list(map(str, solution))}],
    }
