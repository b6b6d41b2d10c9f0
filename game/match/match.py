"""A game in progress: its history and a cursor. Every move is made through `Match.play`."""

from collections.abc import Callable, Sequence
from typing import Any, Final, Generic, NamedTuple

from game.core.reading import Json
from game.core.rng import Rng
from game.core.rules import HUMAN, Advice, Event, EventKind, M, Options, Player, Rules, S, Setup
from game.match.registry import rules_for

CURTAIN = "curtain"  # a key of `Setup.choices` in every game, which gives `Notes.curtain`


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
    curtain: bool | None = None  # the people hide their hands from each other. None until that is chosen


def _humans(players: Sequence[Player]) -> list[int]:
    return [seat for seat, player in enumerate(players) if player.kind == HUMAN]


class Match(Generic[S, M]):
    """The steps of a game, with a cursor for undo and replay. Only its own methods change it."""

    def __init__(self, setup: Setup, options: Options, notes: Notes | None = None) -> None:
        """Make a match with no deal yet. `setup.choices` may hold only the choices that are known."""
        self.game: Final = setup.game
        self.seed: Final = setup.seed
        self.choices: Final = setup.choices
        self.options: Final = options
        self.rules: Final[Rules[Any, S, M, Any]] = rules_for(setup.game)
        self._players = setup.players
        self._notes = notes or Notes()
        self._steps: list[Step[S, M]] = []
        self._cursor = -1
        self._version = 0
        self.humans = _humans(setup.players)

    @staticmethod
    def new(setup: Setup, *, chosen_deal: bool = False) -> "AnyMatch":
        """Return a match with its first deal dealt. Raise `Malformed` for a bad set-up."""
        rules = rules_for(setup.game)
        notes = Notes(chosen_deal=chosen_deal, curtain=setup.choices.get(CURTAIN))
        setup = setup._replace(choices=rules.with_defaults(setup.choices))
        options, cards = rules.first_deal(setup.players, setup.choices, Rng(setup.seed, "deal", 0))
        match: AnyMatch = Match(setup, options, notes)
        match.begin_deal(cards)
        return match

    def excerpt(self, first: int, last: int) -> "Match[S, M]":
        """Return a new match with only the steps from `first` to `last`, and its cursor at `first`."""
        part = Match[S, M](Setup(self.game, self.players, self.seed, self.choices), self.options, self.notes)
        part._steps = self._steps[first : last + 1]
        part._cursor = 0
        return part

    def preceded_by(self, steps: Sequence[Step[S, M]]) -> "Match[S, M]":
        """Return a copy of an excerpt, up to its cursor, with the steps before it put back."""
        whole = self.excerpt(0, self._cursor)
        whole._steps[:0] = steps
        whole._cursor = len(whole._steps) - 1
        return whole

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
        """A counter that grows whenever the cursor moves, to detect stale results."""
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
    def latest_winners(self) -> tuple[int, ...]:
        """The winners of the game, or else of the deal that has just ended."""
        state = self.state
        return state.winners or tuple(
            s for s, hand in enumerate(state.hands) if not hand and state.to_act is None
        )

    @property
    def worth_celebrating(self) -> bool:
        """Whether a person is among `latest_winners`, or no person plays."""
        return not self.humans or any(seat in self.humans for seat in self.latest_winners)

    @property
    def curtained(self) -> bool:
        """Whether people hide their hands from each other here. They do unless they have chosen not to."""
        return len(self.humans) > 1 and self._notes.curtain is not False

    def set_curtain(self, curtain: bool) -> None:
        self._notes = self._notes._replace(curtain=curtain)

    def set_id(self, name: str) -> None:
        """Set the id under which this game is stored."""
        self._notes = self._notes._replace(id=name)

    def mark_assisted(self) -> None:
        self._notes = self._notes._replace(assisted=True)

    def rename(self, names: Sequence[str]) -> None:
        self._players = tuple(p._replace(name=name) for p, name in zip(self._players, names, strict=True))

    def replace_players(self, players: Sequence[Player]) -> None:
        """Replace the players. Each seat keeps its handicap, since the cards were dealt for it."""
        pairs = zip(players, self._players, strict=False)
        self._players = tuple(new._replace(handicap=old.handicap) for new, old in pairs)
        self.humans = _humans(self._players)

    def set_helped(self, seat: int, helped: bool) -> None:
        self._players = tuple(
            p._replace(helped=helped) if i == seat else p for i, p in enumerate(self._players)
        )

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
        return self.begin_deal(self.rules.next_deal(self.steps[0].cards, self.players, self.options, rng))

    def play(self, move: M) -> Step[S, M]:
        """Make a move and discard the steps that could be redone. An `IllegalMove` changes nothing."""
        last = self.step
        state, events = self.rules.apply(last.state, move)
        return self._push(Step(last.deal, last.ply + 1, state, events, last.state.to_act, move))

    def thinker(self, bot: str, seed: int | None = None) -> Callable[[], M | None]:
        """Return a function that computes the move of a level, or of a robot's id, in this position.

        The function holds only the acting seat's view, and any thread may run it.
        """
        view = self.rules.view(self.state, self.state.to_act or 0)
        rng = Rng(self.seed if seed is None else seed, "bot", self.step.deal, self.step.ply)
        choose = self.rules.choose
        return lambda: choose(bot, view, rng)

    def adviser(self, think: Callable[[], M | None], tried: object) -> Callable[[], Advice[M] | None]:
        """Return a function that computes the hint, with `Rules.advise`. Any thread may run it."""
        view = self.rules.view(self.state, self.state.to_act or 0)
        rng = Rng(self.seed, "hint", self.step.deal, self.step.ply)
        advise = self.rules.advise
        return lambda: advise(view, think, tried, rng)

    def _forced(self, state: S) -> M | None:
        return self.rules.forced(state, hidden=self.curtained) if state.to_act in self.humans else None

    @property
    def automatic(self) -> M | None:
        """The move to make now for a person who has no choice. None if that would discard a move to redo."""
        return None if self.can_redo else self._forced(self.state)

    def _is_decision(self, cursor: int) -> bool:
        state = self.steps[cursor].state
        return state.to_act in self.humans and self._forced(state) is None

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
        """Return a step's events, without the cards that the viewer may not know."""
        return [e._replace(card=None) if e.secret and e.seat != viewer else e for e in step.events]

    def _reveals(self, event: Event, seat: int | None) -> bool:
        """Return whether an event showed `seat` a card or a face that it may not have known."""
        if event.kind == EventKind.DRAW:
            return not event.secret or event.seat in self.humans
        if event.kind in (EventKind.LAY, EventKind.TURN):
            return event.seat != seat
        return (
            event.kind in (EventKind.FLIP, EventKind.SWAP, EventKind.DEAL, EventKind.WIN)
            and len(self.players) > 1
        )

    def undo(self) -> bool:
        """Go back to the last decision of a person, past the bots' moves. Return False if there is none.

        The game is marked as assisted if the undone moves revealed a card.
        """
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
        """Return what the `check` command prints."""
        state = self.state
        return {
            "over": self.over,
            "to_act": state.to_act,
            "hands": [[str(card) for card in hand] for hand in state.hands],
            "pile": len(state.pile),
            "winners": list(state.winners),
            **self.rules.summary(state),
        }


AnyMatch = Match[Any, Any]  # for code that knows a game only by its name
