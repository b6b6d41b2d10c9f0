"""What the parts of a table draw from: one moment of a game, as the person at the screen may know it."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Any, Generic, NamedTuple, TypeVar

from game.core.rules import HUMAN, Event, Feat, M, MoveKind, Player
from game.match.coach import Moment
from game.match.dead_end import DeadEnd
from game.ui.art.portraits import Mood

C = TypeVar("C")  # a card
G = TypeVar("G")  # a game's own part of the view

# The steps of a hint. Each tells more than the one before.
WHICH_CARD, WHICH_PLACE, WHOLE_MOVE = 1, 2, 3


class ModeKind(Enum):
    GAME = auto()
    LESSON = auto()
    PUZZLE = auto()
    REPLAY = auto()
    PRACTICE = auto()  # playing on from a position of a replay


class Cue(StrEnum):
    """Something that happens at the table, and is no event of the game."""

    YOUR_TURN = "your-turn"
    UNDO = "undo"
    HINT = "hint"
    LAST_CARD = "last-card"
    TRIUMPH = "triumph"  # a person has gone out, won, or finished the page of a lesson
    HELPING_HAND = "helping-hand"  # it has been switched on


class Remark(NamedTuple):
    """What a robot says. The words are still to be translated."""

    seat: int
    words: str


class Award(NamedTuple):
    """A badge that a person has just earned."""

    seat: int
    badge: str


Happening = Event | Cue | Feat | Remark | Award  # what the parts of a table hear of. The room may know it all


class CardView(NamedTuple, Generic[C]):
    """A card in a hand or on the pile."""

    key: Hashable  # for `Sprites`. It lasts through a deal, and tells nothing about the card
    card: C | None  # None if it is hidden from the viewer
    outside: Any  # the side that everybody sees, if the game's cards show something there
    prize_back: str = ""  # of the seat that holds it

    @property
    def from_behind(self) -> "CardView[C]":
        """The card as the other players see it."""
        return self._replace(card=None)


class SeatView(NamedTuple, Generic[C]):
    player: Player
    avatar: str
    prize_back: str  # the design of its person's backs, mat and flag. Empty for none
    mood: Mood
    cards: tuple[CardView[C], ...]  # in the order in which they are shown
    points: int
    has_won: bool  # the whole game or match


class HintView(NamedTuple, Generic[M, C]):
    """A hint whose move has been found."""

    move: M
    card: C | None  # that the move plays
    why: Any  # `Advice.why`, or None for a move that a lesson or the coach shows
    step: int
    whole: bool  # it has nothing more to tell
    unasked: bool  # a lesson's: it points the way, and leaves the move to the player


class RobotAim(NamedTuple, Generic[M, C]):
    """A card that a robot shows before laying it."""

    move: M
    card: CardView[C]
    since: float


class LessonStep(NamedTuple, Generic[M]):
    """What a lesson asks for now. Its sentences are still to be translated."""

    words: str
    halfway_words: str  # between the two gestures of a move. Empty for the usual ones
    moves: tuple[M, ...]  # that it accepts. Empty once the page is finished
    control: str = ""  # for the pointing hand to click, in place of a move
    detail: Any = None  # `Page.detail`
    refusal: str = ""  # `Page.refusal`


class CoachView(NamedTuple, Generic[M, C]):
    """The move that the coach speaks of in a replay, and everybody's hands: the deal is over."""

    moment: Moment[M]
    hands: tuple[tuple[C, ...], ...]

    @property
    def hand(self) -> tuple[C, ...]:
        """That of the move's player."""
        return self.hands[self.moment.seat]


@dataclass(frozen=True, kw_only=True)
class TableView(Generic[G, M, C]):
    version: int  # changes with the position
    mode: ModeKind
    game: G

    # Who is where.
    seats: tuple[SeatView[C], ...]
    direction: int  # of play
    viewer: int | None  # the seat whose hand is open. None while the curtain is drawn
    near_seat: int  # the seat by the hand: the viewer's, or that of whoever was or will be
    awaited: int | None  # the person who must click the curtain
    curtained: bool  # the people at this table hide their hands from each other
    all_face_up: bool  # a puzzle against a robot shows its cards too

    # The cards.
    hand: tuple[C, ...]  # the viewer's, in the record's order
    new_cards: frozenset[Hashable]  # the ids of those that have come since the start of their last turn
    pile_size: int
    pile_top: CardView[C] | None
    sprite_keys: Mapping[Hashable, Hashable]  # by id, for the cards that are not hidden

    # Whose turn it is.
    to_act: int | None
    turn_shown: int | None  # `to_act`, but a robot's seat until its move has landed
    my_move: bool  # the viewer is a person, and may move
    automatic: MoveKind | None  # of the move that the table is about to make for a person
    deal: int  # from 0
    deals: int
    ended: bool  # the deal, or the page of a lesson
    over: bool  # the whole game or match
    latest_winners: tuple[int, ...]  # of the game, or else of the deal that just ended
    cheered: tuple[int, ...]  # the people who have gone out or won, or finished the page of a lesson
    at_start: bool  # of the match, with no move to go back through
    can_undo: bool
    can_redo: bool

    # What has happened, as everybody saw it.
    last_mover: int | None
    last_move: tuple[Event, ...]  # or the last turn, with `Cards.long_turns`. Its end does not count
    last_laid: C | None
    awards: tuple[Award, ...]  # at this table
    recent_lays: tuple[Event, ...]  # since the near seat's last turn

    # Help.
    seeking_hint: bool
    hint: HintView[M, C] | None
    reason: Any  # one of `Advice.reasons`, or None. While it is shown, there is no `hint` yet
    dead_end: DeadEnd | None  # the player is told that the puzzle can no longer be solved
    pointing_since: float  # when the pointing hand starts to act out a move
    robot_aim: RobotAim[M, C] | None
    lesson: LessonStep[M] | None
    coach: CoachView[M, C] | None

    @property
    def spectating(self) -> bool:
        return self.mode is ModeKind.REPLAY

    @property
    def people(self) -> list[int]:
        """The seats that are not robots'."""
        return [number for number, seat in enumerate(self.seats) if seat.player.kind == HUMAN]

    @property
    def hands_open(self) -> bool:
        """Whether other seats' cards lie face up."""
        return self.all_face_up or (len(self.people) > 1 and not self.curtained)

    @property
    def can_hold_cards(self) -> bool:
        """Whether the open hand is a person's, who may pick its cards up, in turn or not."""
        return not self.spectating and self.viewer in self.people

    @property
    def my_turn_shown(self) -> bool:
        return self.my_move and self.turn_shown == self.to_act

    @property
    def helped(self) -> bool:
        """Whether the helping hand marks what fits now."""
        return self.my_move and self.seats[self.near_seat].player.helped

    def name(self, seat: int) -> str:
        return self.seats[seat].player.name

    def hints_at(self, kind: MoveKind) -> bool:
        return self.hint is not None and self.hint.move.kind == kind

    def sprite_key(self, card_id: Hashable) -> Hashable:
        """The `CardView.key` of a card that is in the open hand or has been laid."""
        return self.sprite_keys.get(card_id, card_id)


AnyView = TableView[Any, Any, Any]  # for code that serves every game
