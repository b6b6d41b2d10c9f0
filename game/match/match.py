"""A game in progress: its history and a cursor. Every move, whoever makes it, enters here."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.core.reading import Json
from game.core.rng import Rng
from game.core.rules import HUMAN, Event, Options, Player, Setup
from game.match.games import rules_for


class Step(NamedTuple):
    """A move and where it led, or the start of a deal."""

    deal: int
    ply: int  # moves made in this deal
    state: Any
    events: tuple[Event, ...]
    seat: int | None = None
    move: Any = None
    cards: Any = None  # the deal itself, at its start


@dataclass
class Match:
    game: str
    players: tuple[Player, ...]
    options: Options
    seed: int = 0
    id: str = ""  # tells one game from another in the data folder
    assisted: bool = False
    setup: Setup | None = None  # how it was set up, if known, for a rematch
    steps: list[Step] = field(default_factory=list)
    cursor: int = -1
    version: int = 0  # grows at every change, so that a stale answer can be told
    chosen_deal: bool = False  # the player named the deal's number, and may know its cards

    def __post_init__(self) -> None:
        self.rules = rules_for(self.game)

    @staticmethod
    def new(setup: Setup, *, chosen_deal: bool = False) -> "Match":
        options, cards = rules_for(setup.game).first_deal(setup, Rng(setup.seed, "deal", 0))
        match = Match(setup.game, setup.players, options, setup.seed, setup=setup, chosen_deal=chosen_deal)
        match.begin_deal(cards)
        return match

    @property
    def step(self) -> Step:
        return self.steps[self.cursor]

    @property
    def state(self) -> Any:
        return self.step.state

    @property
    def over(self) -> bool:
        return bool(self.state.winners)

    @property
    def between_deals(self) -> bool:
        return self.state.to_act is None and not self.over

    @property
    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.kind == HUMAN]

    def identify(self, name: str) -> None:
        self.id = name

    def _push(self, step: Step) -> Step:
        self.steps[self.cursor + 1 :] = [step]
        self.seek(self.cursor + 1)
        return step

    def seek(self, cursor: int) -> None:
        self.cursor = cursor
        self.version += 1

    def begin_deal(self, cards: Any) -> Step:
        before = self.step if self.steps else None
        state = self.rules.start(cards, self.options, before.state if before else None)
        number = before.deal + 1 if before else 0
        return self._push(Step(number, 0, state, (Event("deal", state.to_act),), cards=cards))

    def deal_next(self) -> Step:
        """Start the next deal of a match, which its seed fixes."""
        rng = Rng(self.seed, "deal", self.step.deal + 1)
        return self.begin_deal(self.rules.next_deal(self.steps[0].cards, self.players, rng))

    def play(self, move: Any) -> Step:
        """Make a move, which drops whatever could be redone. An `IllegalMove` changes nothing."""
        last = self.step
        state, events = self.rules.apply(last.state, move)
        return self._push(Step(last.deal, last.ply + 1, state, events, last.state.to_act, move))

    def thinker(self, level: str, seed: int | None = None) -> Callable[[], Any]:
        """A call that gives a bot's move here. It holds one seat's view alone, and any thread may run it."""
        view = self.rules.view(self.state, self.state.to_act)
        rng = Rng(self.seed if seed is None else seed, "bot", self.step.deal, self.step.ply)
        choose = self.rules.choose
        return lambda: choose(level, view, rng)

    def automatic(self, state: Any) -> Any:
        """The move that the table makes for a lone person who has no choice, if there is one."""
        return self.rules.forced(state) if self.humans == [state.to_act] else None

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

    def _reveals(self, event: Event, seat: int) -> bool:
        """Whether an event showed `seat` a card or a face that it may not have known."""
        if event.kind == "draw":
            return self.rules.open_draws or event.seat in self.humans
        if event.kind in ("lay", "turn"):
            return event.seat != seat
        return event.kind in ("flip", "swap", "deal", "win") and len(self.players) > 1

    def undo(self) -> bool:
        """Go back to the last decision of a person, through the bots' moves."""
        target = self._undo_target()
        if target is None:
            return False
        seat = self.steps[target].state.to_act
        undone = self.steps[target + 1 : self.cursor + 1]
        self.assisted |= any(self._reveals(event, seat) for step in undone for event in step.events)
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
