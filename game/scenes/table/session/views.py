"""Making a `TableView`."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from game.core.rules import MoveKind
from game.match.coach import Moment
from game.match.match import AnyMatch
from game.scenes.table.cards import Cards
from game.scenes.table.session import history
from game.scenes.table.session.hints import Hints
from game.scenes.table.session.mode import Mode
from game.scenes.table.session.moods import moods
from game.scenes.table.session.robots import RobotPace
from game.scenes.table.session.viewer import Viewer
from game.scenes.table.session.visible import VisibleCards, open_seats
from game.scenes.table.view import (
    AnyView,
    Award,
    CoachView,
    HintView,
    LessonStep,
    ModeKind,
    RobotAim,
    SeatView,
    TableView,
)


@lru_cache(maxsize=1)
def _visible_cards(
    match: AnyMatch,
    _version: int,
    cards: Cards[Any, Any, Any, Any],
    viewer: int | None,
    face_up: tuple[int, ...],
    prize_backs: tuple[str, ...],
) -> VisibleCards[Any]:
    """A view is made for every frame, and its cards once for each position."""
    return VisibleCards(match, cards, viewer, face_up=face_up, prize_backs=prize_backs)


@dataclass(frozen=True, kw_only=True)
class ViewMaker:
    match: AnyMatch
    mode: Mode[Any, Any]
    cards: Cards[Any, Any, Any, Any]
    avatars: tuple[str, ...]
    prize_backs: tuple[str, ...]
    viewer: Viewer
    robots: RobotPace[Any]
    hints: Hints[Any]

    def make(
        self,
        *,
        my_move: bool,
        automatic: MoveKind | None,
        ended: bool,
        cheered: tuple[int, ...],
        awards: tuple[Award, ...],
        turn_shown: int | None,
        all_face_up: bool,
        moment: Moment[Any] | None,
    ) -> AnyView:
        match, state, viewer = self.match, self.match.state, self.viewer
        face_up = open_seats(match, all_face_up=all_face_up)
        visible = _visible_cards(match, match.version, self.cards, viewer.seat, face_up, self.prize_backs)
        return TableView(
            version=match.version,
            mode=self.mode.kind,
            game=self.cards.game_view(state, my_move=my_move),
            seats=self._seats(visible, turn_shown),
            direction=match.rules.direction(state),
            viewer=viewer.seat,
            near_seat=viewer.near_seat,
            awaited=viewer.awaited,
            curtained=match.curtained,
            all_face_up=all_face_up,
            hand=visible.hand,
            new_cards=visible.new_in_hand,
            pile_size=len(state.pile),
            pile_top=visible.pile_top,
            sprite_keys=visible.sprite_keys,
            to_act=state.to_act,
            turn_shown=turn_shown,
            my_move=my_move,
            automatic=automatic,
            deal=match.step.deal,
            deals=match.deals,
            ended=ended,
            cheered=cheered,
            awards=awards,
            over=match.over,
            latest_winners=match.latest_winners,
            at_start=match.cursor == 0,
            can_undo=match.can_undo,
            can_redo=match.can_redo,
            last_mover=match.step.seat,
            last_move=history.latest_turn(match) if self.cards.long_turns else history.news(match),
            last_laid=history.last_laid(match),
            recent_lays=history.recent_lays(match, viewer.near_seat),
            seeking_hint=self.hints.seeking,
            hint=self._hint() if my_move or self.mode.kind is ModeKind.REPLAY else None,
            reason=next(iter(self.hints.reasons), None),
            dead_end=self.hints.dead_end,
            pointing_since=self.hints.pointing_since,
            robot_aim=self._robot_aim(visible),
            lesson=self._lesson(my_move),
            coach=CoachView(moment, state.hands) if moment else None,
        )

    def _seats(self, visible: VisibleCards[Any], turn_shown: int | None) -> tuple[SeatView[Any], ...]:
        state = self.match.state
        seat_moods, points, winners = moods(self.match, turn_shown), state.totals, state.winners
        return tuple(
            SeatView(
                player=player,
                avatar=self.avatars[seat],
                prize_back=self.prize_backs[seat],
                mood=seat_moods[seat],
                cards=visible.by_seat[seat],
                points=points[seat],
                has_won=seat in winners,
            )
            for seat, player in enumerate(self.match.players)
        )

    def _card_of(self, move: object) -> Any:
        """The card that a move of the acting seat plays, if any."""
        state = self.match.state
        return self.cards.card_of(move, state.hands[state.to_act])

    def _hint(self) -> HintView[Any, Any] | None:
        hints = self.hints
        if hints.move is None or hints.reasons:
            return None
        card = self._card_of(hints.move)
        return HintView(
            hints.move, card, why=hints.why, step=hints.step, whole=hints.whole, unasked=hints.unasked
        )

    def _robot_aim(self, visible: VisibleCards[Any]) -> RobotAim[Any, Any] | None:
        if (move := self.robots.aimed) is None:
            return None
        return RobotAim(move, visible.face_up(self._card_of(move)), self.robots.aimed_since)

    def _lesson(self, my_move: bool) -> LessonStep[Any] | None:
        if self.mode.script is None:
            return None
        step = self.mode.script.step()
        return step if my_move else step._replace(moves=())
