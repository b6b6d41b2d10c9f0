"""A game in progress: its history and a cursor. Every move, whoever makes it, enters here."""

from collections.abc import Callable, Sequence
from typing import Any, Final, Generic, NamedTuple

from game.core.reading import Json
from game.core.rng import Rng
from game.core.rules import HUMAN, Event, EventKind, M, Options, Player, Rules, S, Setup
from game.match.registry import rules_for


class Step(NamedTuple, Generic[S, M]):
    """A move and where it led, or the start of a deal."""

    deal: int
    ply: int  # moves made in this deal
    state: S
    events: tuple[Event, ...]
    seat: int | None = None
    move: M | None = None
    cards: object = None  # the deal itself, at its start


class Notes(NamedTuple):
    """What a record holds beside the game itself."""

    id: str = ""  # tells one game from another in the data folder
    assisted: bool = False
    chosen_deal: bool = False  # the player named the deal's number, and may know its cards


def _humans(players: Sequence[Player]) -> list[int]:
    return [seat for seat, player in enumerate(players) if player.kind == HUMAN]


class Match(Generic[S, M]):
    """Only its own methods change a match."""

    def __init__(self, setup: Setup, options: Options, notes: Notes | None = None) -> None:
        """A match that is yet to be dealt. The set-up's choices may be those that are known alone."""
        self.game: Final = setup.game
        self.seed: Final = setup.seed
        self.choices: Final = setup.choices
        self.options: Final = options
        self.rules: Final[Rules[Any, S, M, Any]] = rules_for(setup.game)
        self._players, self._notes = setup.players, notes or Notes()
        self._steps: list[Step[S, M]] = []
        self._cursor, self._version = -1, 0
        self._open_hands = False
        self.humans = _humans(setup.players)

    @staticmethod
    def new(setup: Setup, *, chosen_deal: bool = False) -> "AnyMatch":
        rules = rules_for(setup.game)
        setup = setup._replace(choices=rules.with_defaults(setup.choices))
        options, cards = rules.first_deal(setup.players, setup.choices, Rng(setup.seed, "deal", 0))
        match: AnyMatch = Match(setup, options, Notes(chosen_deal=chosen_deal))
        match.begin_deal(cards)
        return match

    def excerpt(self, first: int, last: int) -> "Match[S, M]":
        """Another match that has these steps alone, with its cursor at the first."""
        part = Match[S, M](Setup(self.game, self.players, self.seed, self.choices), self.options, self.notes)
        part._steps, part._cursor = self._steps[first : last + 1], 0
        return part

    @property
    def players(self) -> tuple[Player, ...]:
        return self._players

    @property
    def notes(self) -> Notes:
        return self._notes

    @property
    def steps(self) -> Sequence[Step[S, M]]:
        return self._steps

    @property
    def cursor(self) -> int:
        return self._cursor

    @property
    def version(self) -> int:
        """Grows at every move of the cursor, so that a stale answer can be told."""
        return self._version

    @property
    def step(self) -> Step[S, M]:
        return self._steps[self._cursor]

    @property
    def state(self) -> S:
        return self.step.state

    @property
    def deals(self) -> int:
        return self.rules.deals(self.options)

    @property
    def over(self) -> bool:
        return bool(self.state.winners)

    @property
    def between_deals(self) -> bool:
        return self.state.to_act is None and not self.over

    @property
    def victors(self) -> tuple[int, ...]:
        """Who has won the game, or else the deal that has just ended."""
        state = self.state
        return state.winners or tuple(
            s for s, hand in enumerate(state.hands) if not hand and state.to_act is None
        )

    @property
    def good_news(self) -> bool:
        """Whether a person is among the victors, or no person plays."""
        return not self.humans or any(seat in self.humans for seat in self.victors)

    def identify(self, name: str) -> None:
        self._notes = self._notes._replace(id=name)

    def mark_assisted(self) -> None:
        self._notes = self._notes._replace(assisted=True)

    def rename(self, names: Sequence[str]) -> None:
        self._players = tuple(p._replace(name=name) for p, name in zip(self._players, names, strict=True))

    def recast(self, players: Sequence[Player]) -> None:
        """Put other people and robots on the seats. What the cards were dealt for stays."""
        pairs = zip(players, self._players, strict=False)
        self._players = tuple(new._replace(handicap=old.handicap) for new, old in pairs)
        self.humans = _humans(self._players)

    def set_helped(self, seat: int, helped: bool) -> None:
        self._players = tuple(
            p._replace(helped=helped) if i == seat else p for i, p in enumerate(self._players)
        )

    def set_open_hands(self, open_hands: bool) -> None:
        """Say whether the people at this table hide nothing from each other."""
        self._open_hands = open_hands

    def _push(self, step: Step[S, M]) -> Step[S, M]:
        self._steps[self._cursor + 1 :] = [step]
        self.seek(self._cursor + 1)
        return step

    def seek(self, cursor: int) -> None:
        self._cursor = cursor
        self._version += 1

    def begin_deal(self, cards: object) -> Step[S, M]:
        before = self.step if self.steps else None
        state = self.rules.start(cards, self.options, before.state if before else None)
        dealt = Event(EventKind.DEAL, state.to_act or 0)
        return self._push(Step(before.deal + 1 if before else 0, 0, state, (dealt,), cards=cards))

    def deal_next(self) -> Step[S, M]:
        """Start the next deal of a match, which its seed fixes."""
        rng = Rng(self.seed, "deal", self.step.deal + 1)
        return self.begin_deal(self.rules.next_deal(self.steps[0].cards, self.players, rng))

    def play(self, move: M) -> Step[S, M]:
        """Make a move, which drops whatever could be redone. An `IllegalMove` changes nothing."""
        last = self.step
        state, events = self.rules.apply(last.state, move)
        return self._push(Step(last.deal, last.ply + 1, state, events, last.state.to_act, move))

    def thinker(self, bot: str, seed: int | None = None) -> Callable[[], M | None]:
        """A call that gives the move here of a level, or of the robot with that id.

        It holds one seat's view alone, and any thread may run it.
        """
        view = self.rules.view(self.state, self.state.to_act or 0)
        rng = Rng(self.seed if seed is None else seed, "bot", self.step.deal, self.step.ply)
        choose = self.rules.choose
        return lambda: choose(bot, view, rng)

    def automatic(self, state: S) -> M | None:
        """The move that the table makes for a person who has no choice, if there is one.

        Behind curtains there never is: it would tell the others that nothing is being held back.
        """
        unhidden = self._open_hands or len(self.humans) == 1
        return self.rules.forced(state) if unhidden and state.to_act in self.humans else None

    def _is_decision(self, cursor: int) -> bool:
        state = self.steps[cursor].state
        return state.to_act in self.humans and self.automatic(state) is None

    def _undo_target(self) -> int | None:
        return next((i for i in range(self.cursor - 1, -1, -1) if self._is_decision(i)), None)

    @property
    def can_undo(self) -> bool:
        return self._undo_target() is not None

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.steps) - 1

    @staticmethod
    def seen(step: Step[S, M], viewer: int | None) -> list[Event]:
        """A step's events, without the cards that the viewer may not know."""
        return [e._replace(card=None) if e.secret and e.seat != viewer else e for e in step.events]

    def _reveals(self, event: Event, seat: int | None) -> bool:
        """Whether an event showed `seat` a card or a face that it may not have known."""
        if event.kind == EventKind.DRAW:
            return not event.secret or event.seat in self.humans
        if event.kind in (EventKind.LAY, EventKind.TURN):
            return event.seat != seat
        return (
            event.kind in (EventKind.FLIP, EventKind.SWAP, EventKind.DEAL, EventKind.WIN)
            and len(self.players) > 1
        )

    def undo(self) -> bool:
        """Go back to the last decision of a person, through the bots' moves."""
        target = self._undo_target()
        if target is None:
            return False
        seat = self.steps[target].state.to_act
        undone = self.steps[target + 1 : self.cursor + 1]
        if any(self._reveals(event, seat) for step in undone for event in step.events):
            self.mark_assisted()
        self.seek(target)
        return True

    def redo(self) -> bool:
        """Go forward to the next decision of a person, or as far as the game had got."""
        if not self.can_redo:
            return False
        last = len(self.steps) - 1
        self.seek(next((i for i in range(self.cursor + 1, last) if self._is_decision(i)), last))
        return True

    def summary(self) -> Json:
        """What `check` prints."""
        state = self.state
        return {
            "over": self.over,
            "to_act": state.to_act,
            "hands": [[str(card) for card in hand] for hand in state.hands],
            "pile": len(state.pile),
            "winners": list(state.winners),
            **self.rules.summary(state),
        }


AnyMatch = Match[Any, Any]  # where a game is known by its name alone
