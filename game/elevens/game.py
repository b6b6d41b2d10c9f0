"""The `Rules` of Elevens, including how a record stores its deals and options."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from game.core.errors import N_, Malformed
from game.core.findings import Finding
from game.core.reading import Json, check_seats, field, read_cards, whole_number, write_cards
from game.core.rng import Rng
from game.core.rules import HUMAN, Advice, Choice, Event, Feat, FeatKind, Options, Player, Rules, Scoring
from game.elevens import coach, hints, rules
from game.elevens.bots import levels, solver
from game.elevens.cards import COLOURS, DRAW, END, Card, Move, Row, parse_card, parse_move
from game.elevens.puzzles import generator, reasons
from game.elevens.rules import Deal, State
from game.elevens.view import View, view

_WITHOUT_BLUE = COLOURS.replace("B", "")


# The options that a record may leave out, and then has the leaflet's rule.
_HOUSE_RULES = (
    Choice("clockwise", False, flag="--clockwise", help="Elevens: play goes to the left"),
    Choice(
        "max_draws",
        rules.MAX_DRAWS,
        range(1, rules.MAX_DRAWS + 1),
        "--max-draws",
        "Elevens: the most cards drawn in a turn",
    ),
    Choice("opener_plays_on", False, flag="--opener-plays-on", help="Elevens: the opener may go on laying"),
    Choice(
        "elevens_first", False, flag="--elevens-first", help="Elevens: an 11 must be laid before all else"
    ),
    Choice("short", False, flag="--short", help="Elevens: a short game, with the cards from 6 to 16"),
)


def _read_house_rule(raw: Json, rule: Choice) -> bool | int:
    if rule.allowed:
        return whole_number(raw, rule.key, rule.allowed[0], rule.allowed[-1], int(rule.default))
    return field(raw, rule.key, bool, False)


def _hand_size(seats: int, options: Options) -> int:
    return (rules.SHORT_HAND_SIZES if options.get("short") else rules.HAND_SIZES)[seats]


def _deal(colours: str, players: Sequence[Player], options: Options, rng: Rng) -> Deal:
    sizes = [player.hand_size(_hand_size(len(players), options)) for player in players]
    return rules.shuffle_and_deal(rules.House(colours, **options).pack, sizes, rng)


def _shows_itself_forced(state: State, move: Move) -> bool:
    """Return whether all who see the only legal move can tell that it left the player nothing to decide."""
    if state.phase == rules.OPENING:
        return not state.house.opener_plays_on
    if state.phase == rules.FRESH:
        return move == END or (move == DRAW and state.house.must_lay)
    if state.phase == rules.DONE:  # after the last draw, the player might be keeping a card that fits
        return state.history[-1][1] != DRAW
    return state.phase == rules.DRAWING


_LONG_RUN = 4  # cards


class Elevens(Rules[Deal, State, Move, View]):
    seats = rules.SEATS
    choices = (
        Choice(
            "deals", 3, range(1, rules.MAX_DEALS + 1), "--deals", "Elevens: deals in a match", simulated=1
        ),
        Choice(
            "must_lay",
            True,
            flag="--free-draw",
            help="Elevens: a player who could lay may draw instead",
            unstated=False,
        ),
        Choice("play_on", False),
        Choice("blue_for_two", False),
        *_HOUSE_RULES,
    )
    scoring = Scoring(varies_with=("must_lay", "play_on", *(rule.key for rule in _HOUSE_RULES)))
    has_puzzles = True
    far_behind = 7

    def read_move(self, text: str) -> Move:
        return parse_move(text)

    def apply(self, state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
        return rules.apply(state, move)

    def legal_moves(self, state: State) -> list[Move]:
        return rules.legal_moves(state)

    def view(self, state: State, seat: int) -> View:
        return view(state, seat)

    def choose(self, bot: str, view: View, rng: Rng) -> Move:
        return levels.choose(bot, view, rng)

    def advise(
        self, view: View, think: Callable[[], Move | None], tried: None, rng: Rng
    ) -> Advice[Move] | None:
        move = think()
        return Advice(move, hints.why(view, move)) if move else None

    def judge(self, turn: Sequence[tuple[View, Move]], share: float, rng: Rng) -> Iterator[Finding[Move]]:
        return coach.judge(turn, share, rng)

    def deals(self, options: Options) -> int:
        return int(options["deals"])

    def direction(self, state: State) -> int:
        return state.house.direction

    def hand_size(self, seats: int, chosen: Options) -> int:
        return _hand_size(seats, chosen)

    def read_options(self, raw: Json, seats: int) -> Options:
        check_seats(seats, rules.SEATS)
        house_rules = ((rule, _read_house_rule(raw, rule)) for rule in _HOUSE_RULES)
        return {
            "deals": whole_number(raw, "deals", 1, rules.MAX_DEALS, 3),
            "must_lay": field(raw, "must_lay", bool, False),
            "play_on": field(raw, "play_on", bool, False),
            **{rule.key: value for rule, value in house_rules if value != rule.default},
        }

    def read_deal(self, raw: Json, seats: int, options: Options) -> Deal:
        deal = Deal(*read_cards(raw, seats, parse_card))
        counts = Counter(card for cards in (*deal.hands, deal.pile) for card in cards)
        whole_pack = rules.House(COLOURS if "B" in deal.colours else _WITHOUT_BLUE, **options).pack
        for card, count in counts.items():
            if card not in whole_pack:
                raise Malformed(N_("the card {card} is not in the short game's pack"), card=card)
            if count > 1:
                raise Malformed(N_("the card {card} is there more than once"), card=card)
        for card in whole_pack:
            if not counts[card]:
                raise Malformed(N_("the card {card} is missing from the pack"), card=card)
        if not rules.opening(deal.hands):
            raise Malformed(N_("nobody holds an 11"))
        return deal

    def write_deal(self, deal: Deal) -> Json:
        return write_cards(deal.hands, deal.pile)

    def first_deal(self, players: Sequence[Player], chosen: Options, rng: Rng) -> tuple[Options, Deal]:
        options = self.read_options(dict(chosen), len(players))
        colours = COLOURS if len(players) > 2 or chosen["blue_for_two"] else _WITHOUT_BLUE
        return options, _deal(colours, players, options, rng)

    def next_deal(self, last: Deal, players: Sequence[Player], options: Options, rng: Rng) -> Deal:
        return _deal(last.colours, players, options, rng)

    def start(self, deal: Deal, options: Options, before: State | None) -> State:
        return rules.start(deal, rules.House(deal.colours, **options), before.sheet if before else ())

    def forced(self, state: State, *, hidden: bool) -> Move | None:
        moves = rules.legal_moves(state)
        if len(moves) != 1:
            return None
        [move] = moves
        if _shows_itself_forced(state, move):
            # A person whose hand is open starts to draw by a click on the pile.
            return None if move == DRAW and state.phase == rules.FRESH and not hidden else move
        if hidden:
            return None
        is_whole_turn = state.phase == rules.OPENING and rules.legal_moves(rules.apply(state, move)[0]) == [
            END
        ]
        return move if move == END or is_whole_turn else None

    def hopeless(self, state: State) -> bool:
        seen = view(state, state.to_act or 0)
        return solver.is_ending(seen) and solver.winning_moves(seen) == []

    def perfect_move(self, state: State) -> Move | None:
        seen = view(state, state.to_act or 0)
        values = solver.move_values(seen) if solver.is_ending(seen) else None
        return max(values, key=values.__getitem__) if values else None

    def perfect_advice(self, state: State) -> Advice[Move] | None:
        return reasons.advise(state)

    def why_lost(self, before: State, move: Move, now: State) -> reasons.Loss:
        return reasons.Loss(move.card, reasons.stranded(now))

    def reasons_against(self, state: State, move: Move) -> tuple[reasons.Reason, ...]:
        advice = reasons.advise(state)
        return tuple(one for one in (advice.reasons if advice else ()) if move.card in (*one.cards, None))

    def puzzle(self, level: int, seed: int) -> Json:
        """The solver proves each of the player's moves, and plays the defence."""
        raw, robot = generator.generate(level, seed), generator.defender(level)
        [deal] = raw["deals"]
        options = self.read_options(raw["options"], 2)
        state = self.start(self.read_deal(deal, 2, options), options, None)
        moves = list(map(parse_move, deal["moves"]))
        for move in moves:
            state = rules.apply(state, move)[0]
        while state.to_act is not None:
            best = self.perfect_move(state) if state.to_act else reasons.winning_move(state)
            assert best, "the generator keeps only endings that can be won"
            moves.append(best)
            state = rules.apply(state, best)[0]
        return {
            "format": 1,
            **raw,
            "players": [
                {"name": "Seat 1", "kind": HUMAN},
                {"name": robot.name, "kind": robot.kind, "robot": robot.id},
            ],
            "seed": seed,
            "from": len(deal["moves"]),
            "deals": [{**deal, "moves": list(map(str, moves))}],
        }

    def feats(self, state: State, events: Sequence[Event]) -> list[Feat]:
        card, seat, numbers = events[0].card, events[0].seat, state.house.numbers
        assert isinstance(card, Card)
        run = len(list(takewhile(lambda made: made[1].card, reversed(state.history))))
        found = [Feat(FeatKind.RUN, seat, run)] if run >= _LONG_RUN else []
        if Row(card.colour, numbers[0], numbers[-1]) in state.rows:
            found.append(Feat(FeatKind.ROW, seat))
        return found

    def chosen(self, state: State) -> Json:
        options = state.house._asdict()
        return {"blue_for_two": options.pop("colours") == COLOURS, **options}

    def summary(self, state: State) -> Json:
        return {"totals": list(state.totals), "rows": [list(row) for row in state.rows]}


RULES = Elevens()
