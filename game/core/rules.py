"""What a game provides, so that the match, the commands and the table can run it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, TypeVar

from game.core.reading import Json
from game.core.rng import Rng

HUMAN = "human"
LEVELS = ("easy", "medium", "hard")
KINDS = (HUMAN, *LEVELS)
MAX_SEED = 2**64

Options = Mapping[str, Any]


@dataclass(frozen=True)
class Player:
    name: str
    kind: str = HUMAN
    handicap: int = 0  # cards fewer in the starting hand
    helped: bool = False  # the table marks this seat's playable cards

    def hand_size(self, usual: int) -> int:
        return max(1, usual - self.handicap)


@dataclass(frozen=True)
class Setup:
    """Everything that is chosen before a game. Each game reads the fields that concern it."""

    game: str
    players: tuple[Player, ...]
    seed: int = 0
    deck: str = "family"
    expert: bool = False
    deals: int = 3
    must_lay: bool = True
    play_on: bool = False
    blue_for_two: bool = False


class Event(NamedTuple):
    """Something that a move caused.

    Kinds: deal, keep, turn, lay, draw, pass, end, flip, swap-begins, choose, swap, challenge, covered,
    last-round, win.
    """

    kind: str
    seat: int
    card: Any = None


class State(Protocol):
    @property
    def hands(self) -> tuple[tuple[Any, ...], ...]: ...
    @property
    def pile(self) -> tuple[Any, ...]: ...
    @property
    def to_act(self) -> int | None:
        """The seat that must move, or None once the deal has ended."""

    @property
    def winners(self) -> tuple[int, ...]:
        """The winners of the whole game or match. Empty until it is over."""

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's score. Lower is better."""


D = TypeVar("D")  # a deal: the cards as they lie before the first move
S = TypeVar("S", bound=State)
M = TypeVar("M")  # a move; `str` gives its text in a record
V = TypeVar("V")  # what one seat knows


class Rules(Protocol[D, S, M, V]):
    """A game. Every method is pure. Readers raise `Malformed`, and `apply` raises `IllegalMove`."""

    seats: range
    direction: int
    open_draws: bool  # everybody sees a drawn card

    def hand_size(self, seats: int) -> int: ...
    def read_options(self, raw: Json, seats: int) -> Options: ...
    def read_deal(self, raw: Json, seats: int, options: Options) -> D: ...
    def write_deal(self, deal: D) -> Json: ...
    def read_move(self, text: str) -> M: ...
    def first_deal(self, setup: Setup, rng: Rng) -> tuple[Options, D]: ...
    def next_deal(self, last: D, players: Sequence[Player], rng: Rng) -> D: ...
    def start(self, deal: D, options: Options, before: S | None) -> S: ...
    def apply(self, state: S, move: M) -> tuple[S, tuple[Event, ...]]: ...
    def legal_moves(self, state: S) -> list[M]: ...
    def forced(self, state: S) -> M | None:
        """The move that only closes a turn, when nothing else is legal."""

    def view(self, state: S, seat: int) -> V: ...
    def choose(self, level: str, view: V, rng: Rng) -> M | None:
        """A bot's move, or None in a puzzle where nothing can be laid."""

    def choices(self, state: S) -> Json:
        """The fields of a `Setup` that the state at the start of a game shows."""

    def summary(self, state: S) -> Json:
        """The fields that this game adds to what `check` prints."""
