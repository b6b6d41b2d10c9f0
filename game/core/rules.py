"""What a game provides, so that the match, the commands and the table can run it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import StrEnum
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from game.core.cards import LEFT
from game.core.errors import Malformed
from game.core.findings import Finding
from game.core.reading import Json
from game.core.rng import Rng

HUMAN = "human"
LEVELS = ("easy", "medium", "hard")
KINDS = (HUMAN, *LEVELS)
MAX_SEED = 2**64

Options = Mapping[str, Any]


class Player(NamedTuple):
    name: str
    kind: str = HUMAN
    handicap: int = 0  # cards fewer in the starting hand
    helped: bool = False  # the table marks this seat's playable cards
    profile: str = ""  # the id of a person's profile, or "guest-1", "guest-2"...
    robot: str = ""  # the id of one of the six robots, whose `kind` is the nearest level

    def hand_size(self, usual: int) -> int:
        return max(1, usual - self.handicap)


class Choice(NamedTuple):
    """Something that a game lets its players choose at the set-up."""

    key: str
    default: bool | int | str
    allowed: range = range(0)  # for a number
    flag: str = ""  # of `play` and `simulate`. A switch's flag gives the opposite of its default
    help: str = ""
    simulated: int | None = None  # the default of `simulate`, if it has its own
    unstated: bool | None = None  # what a stored set-up without the key means, if not the default
    noted: bool = False  # a record stores it for a rematch, since the cards do not show it
    names_a_deck: bool = False  # it may be the path of a deck file, which a backup then carries


class Setup(NamedTuple):
    """Everything that is chosen before a game."""

    game: str
    players: tuple[Player, ...]
    seed: int = 0
    choices: Options = {}  # by `Choice.key`; a missing one has its default  # noqa: RUF012


class MoveKind(StrEnum):
    KEEP = "keep"
    TURN = "turn"
    LAY = "lay"
    DRAW = "draw"
    GIVE = "give"
    END = "end"


class Move(Protocol):
    """A move of any game. `str` gives its text in a record."""

    @property
    def kind(self) -> MoveKind: ...


class EventKind(StrEnum):
    DEAL = "deal"
    KEEP = "keep"
    TURN = "turn"
    LAY = "lay"
    DRAW = "draw"
    PASS = "pass"
    END = "end"
    FLIP = "flip"
    SWAP_BEGINS = "swap-begins"
    CHOOSE = "choose"
    SWAP = "swap"
    CHALLENGE = "challenge"
    COVERED = "covered"
    LAST_ROUND = "last-round"
    WIN = "win"


class Event(NamedTuple):
    """Something that a move caused. `Match.seen` gives it as one seat may know it."""

    kind: EventKind
    seat: int
    card: object = None
    secret: bool = False  # only that seat sees the card


class FeatKind(StrEnum):
    HOLES = "holes"  # a card with three or more
    COVER = "cover"  # of a challenge
    RUN = "run"  # many cards in one turn
    ROW = "row"  # its last card
    COMEBACK = "comeback"  # a win from far behind


class Feat(NamedTuple):
    """Something that a move did especially well. It follows only from what everybody saw."""

    kind: FeatKind
    seat: int
    size: int = 0  # the holes of the card, or the cards of the run


class State(Protocol):
    @property
    def hands(self) -> tuple[tuple[object, ...], ...]: ...
    @property
    def pile(self) -> tuple[object, ...]: ...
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
M = TypeVar("M", bound=Move)
V = TypeVar("V")  # what one seat knows


class Advice(NamedTuple, Generic[M]):
    """A hint."""

    move: M
    why: Any = None  # the game's own account of it
    continues: bool = False  # it plays the card that the player was trying
    reasons: tuple[Any, ...] = ()  # in a puzzle: why other moves fail. Each is shown in turn, before the move


class Scoring(NamedTuple):
    """Which figure of a result is a person's score. It is divided by the deals played; lower is better."""

    key: str = "totals"  # in a finished record's "result"
    needs_a_win: bool = False
    varies_with: tuple[str, ...] = ()  # the keys of the choices that must be alike for scores to compete


class Rules(ABC, Generic[D, S, M, V]):
    """A game. Every method is pure. Readers raise `Malformed`, and `apply` raises `IllegalMove`."""

    seats: range
    choices: tuple[Choice, ...] = ()
    scoring = Scoring()
    has_puzzles = False
    far_behind = 4  # cards more than another player, after which a win is a comeback

    @abstractmethod
    def hand_size(self, seats: int, chosen: Options) -> int: ...
    @abstractmethod
    def read_options(self, raw: Json, seats: int) -> Options: ...
    @abstractmethod
    def read_deal(self, raw: Json, seats: int, options: Options) -> D: ...
    @abstractmethod
    def write_deal(self, deal: D) -> Json: ...
    @abstractmethod
    def read_move(self, text: str) -> M: ...
    @abstractmethod
    def first_deal(self, players: Sequence[Player], chosen: Options, rng: Rng) -> tuple[Options, D]: ...
    @abstractmethod
    def start(self, deal: D, options: Options, before: S | None) -> S: ...
    @abstractmethod
    def apply(self, state: S, move: M) -> tuple[S, tuple[Event, ...]]: ...
    @abstractmethod
    def legal_moves(self, state: S) -> list[M]: ...
    @abstractmethod
    def view(self, state: S, seat: int) -> V: ...
    @abstractmethod
    def choose(self, bot: str, view: V, rng: Rng) -> M | None:
        """Return the move of a level or of a robot's id, or None in a puzzle where nothing can be laid."""

    def direction(self, state: S) -> int:
        """Return the way in which play goes round."""
        return LEFT

    def deals(self, options: Options) -> int:
        """Return the number of deals in a match."""
        return 1

    def next_deal(self, last: D, players: Sequence[Player], options: Options, rng: Rng) -> D:
        raise ValueError("this game is one deal")

    def forced(self, state: S, *, hidden: bool) -> M | None:
        """Return the move that the table makes for a person who has no choice, or None.

        If the hand is `hidden` from other people, the move itself must show them that there was no choice.
        """
        return None

    def feats(self, state: S, events: Sequence[Event]) -> list[Feat]:
        """Return the feats of the move that laid a card, caused these events, and led to `state`."""
        return []

    def chosen(self, state: S) -> Json:
        """Return the set-up choices that can be read from a game's first state."""
        return {}

    def warnings(self, chosen: Options) -> Sequence[Malformed]:
        """Return warnings about choices that are playable but probably not what was meant."""
        return ()

    @property
    def deck_keys(self) -> list[str]:
        """The keys under which a record or a set-up may name a deck file."""
        return [choice.key for choice in self.choices if choice.names_a_deck]

    def check_deck(self, path: str) -> None:
        """Raise `Malformed` unless a file is a deck. It is needed if a choice `names_a_deck`."""
        raise NotImplementedError

    def summary(self, state: S) -> Json:
        """Return the fields that this game adds to what `check` prints."""
        return {}

    def result(self, moves: Sequence[Sequence[M]]) -> Json:
        """Return the fields that this game adds to a finished record's "result", from each seat's moves."""
        return {}

    def judge(self, turn: Sequence[tuple[V, M]], share: float, rng: Rng) -> Iterator[Finding[M]]:
        """Yield the coach's findings on one seat's turn, using at most `share` of a review's effort."""
        return iter(())

    def advise(self, view: V, think: Callable[[], M | None], tried: Any, rng: Rng) -> Advice[M] | None:
        """Return the hint for what the player has `tried` at the game's board, or None if there is no move.

        `think` finds the best move, which may take long.
        """
        best = think()
        return None if best is None else Advice(best)

    def hopeless(self, state: S) -> bool:
        """Return whether a puzzle is proved to have no solution from this state."""
        return False

    def why_lost(self, before: S, move: M, now: S) -> Any:
        """Return the game's account of a puzzle that could be solved `before` a move, and cannot `now`."""
        return None

    def reasons_against(self, state: S, move: M) -> tuple[Any, ...]:
        """Return the `Advice.reasons` that tell why one move loses a puzzle."""
        return ()

    def perfect_move(self, state: S) -> M | None:
        """Return the best move if nothing is hidden and an exact solver finds it, and otherwise None."""
        return None

    def perfect_advice(self, state: S) -> Advice[M] | None:
        """Return the hint in a puzzle against a robot, which hides nothing. None if no move wins."""
        move = self.perfect_move(state)
        return None if move is None else Advice(move)

    def puzzle(self, level: int, seed: int) -> Json:
        """Return a record whose moves win a puzzle for seat 0. It is needed if the game `has_puzzles`.

        Its key "from", if any, is the index of the first move that is the player's to find.
        """
        raise NotImplementedError

    def with_defaults(self, chosen: Options) -> Json:
        """Return a value for each of this game's choices, using the default where `chosen` has none."""
        return {choice.key: chosen.get(choice.key, choice.default) for choice in self.choices}


AnyRules = Rules[Any, Any, Any, Any]  # for code that knows a game only by its name
