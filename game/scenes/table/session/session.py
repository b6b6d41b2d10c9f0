"""A match at a table: it takes the player's commands, moves the robots, and gives views and events."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Generic

from game.core.robots import plays_as
from game.core.rules import HUMAN, Event, M, MoveKind, S
from game.journey.stars import Help
from game.match.coach import Moment
from game.match.dead_end import trace_back
from game.match.match import Match, Step
from game.scenes.app import App
from game.scenes.people import avatars_of, keep_helped, prize_backs_of
from game.scenes.table.cards import Cards
from game.scenes.table.session import history
from game.scenes.table.session.happenings import Happenings
from game.scenes.table.session.hints import Hints
from game.scenes.table.session.mode import Mode
from game.scenes.table.session.robots import RobotPace
from game.scenes.table.session.viewer import Viewer
from game.scenes.table.session.views import ViewMaker
from game.scenes.table.view import WHICH_PLACE, WHOLE_MOVE, AnyView, Cue, ModeKind

# Seconds, at normal speed.
_LANDING = 0.4  # from a robot's move to "your turn"
_END_DELAY = 1.6  # from the last move of a deal to `Mode.on_end`
_CHEERING = 2.0  # added to that if the move was made here, whatever the speed
_AUTOMATIC_TURN = 1.2  # before a turn that the table starts for a person
_AFTER_A_DRAW = 0.6  # before the table makes that person's next move


class Session(Generic[S, M]):
    def __init__(
        self, app: App, match: Match[S, M], mode: "Mode[AnySession, M]", cards: Cards[S, Any, M, Any]
    ) -> None:
        """People who have not chosen between curtains and open hands get the setting, and keep it."""
        if len(match.humans) > 1 and match.notes.curtain is None:
            match.set_curtain(app.settings.now.curtain)
        self.app = app
        self.match = match
        self.mode = mode
        self.viewer = Viewer(match)
        self.robots = RobotPace[M](app, self.play, aims=cards.robots_aim)
        self.hints = Hints[M](app, self.play, on_shown=self._hint_shown)
        self.changed_at = app.now  # when the position last changed
        self._views = ViewMaker(
            match=match,
            mode=mode,
            cards=cards,
            avatars=avatars_of(app, match.players),
            prize_backs=prize_backs_of(app, match.players),
            viewer=self.viewer,
            robots=self.robots,
            hints=self.hints,
        )
        self.happenings = Happenings(app, match, is_a_game=mode.kind is ModeKind.GAME)
        self._your_turn_at: float | None = None  # while a robot's move is landing
        self._end_shown = False
        self._end_due = app.now  # when `Mode.on_end` is called, if the deal has ended
        self._coach_moment: Moment[M] | None = None

    # The state of play.

    @property
    def _spectating(self) -> bool:
        return self.mode.kind is ModeKind.REPLAY

    @property
    def all_face_up(self) -> bool:
        """A puzzle against a robot hides nothing."""
        return self.mode.kind is ModeKind.PUZZLE and len(self.match.players) > 1

    @property
    def _is_puzzle(self) -> bool:
        return self.all_face_up or len(self.match.players) == 1

    @property
    def ended(self) -> bool:
        """Whether the deal, or the page of a lesson, is at its end."""
        script = self.mode.script
        return not script.step().moves if script else self.match.state.to_act is None

    @property
    def cheered(self) -> tuple[int, ...]:
        """The people who have gone out, or finished a lesson's page; or else those who hold the fewest cards.

        Who has won a match of several deals is left for the score sheet to tell.
        """
        match, hands = self.match, self.match.state.hands
        if self._spectating or not self.ended:
            return ()
        if self.mode.script:
            return tuple(match.humans)
        winners = [seat for seat, hand in enumerate(hands) if not hand] or match.state.winners
        return tuple(seat for seat in winners if seat in match.humans)

    @property
    def my_move(self) -> bool:
        """Whether the person at the screen may move."""
        acting = self.match.state.to_act
        if self._spectating or acting not in self.match.humans or acting != self.viewer.seat:
            return False
        return not self.ended and self._automatic_move() is None

    @property
    def waits_for_a_person(self) -> bool:
        """Whether nothing will happen at the table until there is input."""
        if self.hints.seeking or self._automatic_move():
            return False
        my_turn_shown = self.my_move and self._your_turn_at is None
        return my_turn_shown or self.viewer.awaited is not None or self._spectating or self.ended

    def thinker(self, level: str) -> Callable[[], M | None]:
        """The work of finding the move of a level or a robot here. A script or the solver may dictate it."""
        if self.mode.script:
            taught = self.mode.script.step().moves[0]
            return lambda: taught
        if self.all_face_up:
            return partial(self.match.rules.perfect_move, self.match.state)
        return self.match.thinker(level)

    # Opening and closing.

    def open(self) -> None:
        self._after(None)
        self._guard_next_person()

    def pause(self) -> None:
        """Hide the open hand, if there are curtains: its owner may walk away."""
        if self.match.curtained:
            self.viewer.note_absence()

    def resume(self) -> None:
        """The table is back on top. The curtains and the backs may have changed meanwhile."""
        self._views = replace(self._views, prize_backs=prize_backs_of(self.app, self.match.players))
        self.viewer.note_position()
        if self._automatic_move():
            self._after(None)

    def close(self) -> None:
        self.robots.reset()
        self.hints.reset()
        self.mode.store(self)

    # Moves.

    def allows(self, move: M) -> bool:
        """Whether a legal move may be played here. Only a lesson refuses any."""
        return self.mode.script is None or self.mode.script.accept(move) is not None

    def play(self, move: M) -> None:
        """Make a legal move for whoever must act."""
        if self.mode.script:
            move = self.mode.script.accept(move) or move
        person = self.viewer.seat if self.my_move else None
        if person is not None:
            self.viewer.note_move(person)
            self.app.ignore_double_click()
        self._after(self.match.play(move))
        if person is not None and person != self.match.state.to_act:
            self._guard_next_person()

    def deal_next(self) -> None:
        self.viewer.note_absence()
        self._after(self.match.deal_next())
        self._guard_next_person()

    def lift_curtain(self) -> None:
        self.viewer.lift_curtain()
        self._your_turn_at = None
        self.app.ignore_repeats()

    def _guard_next_person(self) -> None:
        """Keep the last person's extra clicks from acting for the next one."""
        if len(self.match.humans) > 1:
            self.app.ignore_repeats()

    def _automatic_move(self) -> M | None:
        """The move that the table is to make for a person. A lesson leaves every card to its pupil."""
        move = None if self._spectating else self.match.automatic
        if move and self.mode.script and move.kind is not MoveKind.END:
            return move if move.kind is MoveKind.DRAW and self.allows(move) else None
        return move

    def _pause_before(self, move: M) -> float:
        """The seconds for which a position is shown before its automatic move."""
        last = self.match.step
        if move.kind is MoveKind.LAY:
            return 0
        if last.move is None or last.seat != last.state.to_act:
            return _AUTOMATIC_TURN * self.app.pace
        return _AFTER_A_DRAW * self.app.ui.speed if last.move.kind is MoveKind.DRAW else 0

    def _play_automatic(self, move: M) -> None:
        person = self.match.state.to_act
        self._after(self.match.play(move))
        if person != self.match.state.to_act:
            self._guard_next_person()

    def finish_drawing(self) -> bool:
        """Draw at once the cards that the open hand is still to get. True if there were any."""
        cursor = self.match.cursor
        while (
            self.viewer.seat is not None and (move := self._automatic_move()) and move.kind is MoveKind.DRAW
        ):
            self._play_automatic(move)
        return self.match.cursor != cursor

    def _after(self, step: Step[S, M] | None) -> None:
        """Announce a step that was just made, and play the automatic moves that need no pause."""
        match = self.match
        if step:
            self.robots.hold_back(self.happenings.add_move())
        while (move := self._automatic_move()) and not self._pause_before(move):
            step = match.play(move)
            self.robots.hold_back(self.happenings.add_move())
        self._position_changed()
        if step and self.ended:
            self._end_due += _CHEERING * max(1, self.app.pace)
        if step and self.cheered:
            self.happenings.add_triumph()
        acting = match.state.to_act
        if step is None or step.seat is None or acting not in match.humans or self._automatic_move():
            return
        if step.seat != acting or self.viewer.awaited is not None:
            delay = 0 if step.seat in match.humans else _LANDING * self.app.ui.speed
            self._your_turn_at = self.app.now + delay
            self._announce_your_turn()

    def _announce_your_turn(self) -> bool:
        if self._your_turn_at is None or self.app.now < self._your_turn_at:
            return False
        self._your_turn_at = None
        self.happenings.add(Cue.YOUR_TURN)
        return True

    def _position_changed(self) -> None:
        """Drop all that belonged to the last position, and tell the mode."""
        self.robots.reset()
        self.hints.reset()
        self.viewer.note_position()
        self.changed_at = self.app.now
        self._your_turn_at = None
        self._end_shown = False
        self._end_due = self.app.now + _END_DELAY * self.app.pace
        self._coach_moment = None
        self.mode.on_move(self)
        self.mode.store(self)
        played_alone = len(self.match.players) == 1 and self.mode.kind in (ModeKind.GAME, ModeKind.PUZZLE)
        if played_alone and not self.match.over:
            any_move, so_far = self.match.thinker("easy"), self.match.excerpt(0, self.match.cursor)
            self.hints.check_for_dead_end(lambda: None if any_move() else trace_back(so_far))

    # Going back and forth.

    def undo(self) -> None:
        """Go back to a person's last decision."""
        if not self._spectating and self.match.undo():
            self._jumped()

    def go_back(self) -> None:
        """Go back to the last position from which a lost puzzle could be solved, or else by one decision."""
        dead_end = self.hints.dead_end or trace_back(self.match.excerpt(0, self.match.cursor))
        if dead_end.cursor is None:
            self.undo()
        else:
            self.match.seek(dead_end.cursor)
            self._jumped()
            self.hints.remind(dead_end.reasons)

    def redo(self) -> None:
        if not self._spectating and self.match.redo():
            self._jumped()

    def restart(self) -> None:
        self.match.seek(0)
        self.happenings.add(Cue.UNDO)
        self._position_changed()

    def _jumped(self) -> None:
        if self.robots.aimed is not None:  # the player has seen the robot's card
            self.match.mark_assisted()
        self.happenings.add(Cue.UNDO)
        self._position_changed()

    def seek(self, cursor: int, moment: Moment[M] | None = None) -> None:
        """Show another position of a replay, and the coach's `moment` there, from its player's seat."""
        if cursor == self.match.cursor + 1:
            self.happenings.add_step(cursor)
        self.match.seek(cursor)
        self._position_changed()
        if moment:
            self._coach_moment = moment
            self.viewer.watch(moment.seat)
            if moment.better:
                self.hints.show(moment.better[0], WHOLE_MOVE)

    def show_end(self) -> None:
        self._end_shown = True
        self.mode.on_end(self)

    # Help.

    def toggle_helping_hand(self) -> None:
        match, seat = self.match, self.viewer.near_seat
        match.set_helped(seat, not match.players[seat].helped)
        if match.players[seat].helped:
            self.happenings.add(Cue.HELPING_HAND)
        self.mode.store(self)
        keep_helped(self.app, match.game, match.players[seat])

    def point_again(self) -> None:
        self.hints.point_again()

    def ask_hint(self, tried: object = None) -> None:
        """Tell the next step of the hint; or start a new one, about what the player has `tried`."""
        if not self.my_move:
            return
        if self.mode.script and self.hints.unasked and self.hints.step >= WHICH_PLACE:
            self.hints.repeat_whole()
            return
        advise = self.match.adviser(self.thinker("hard"), tried)
        rules, state = self.match.rules, self.match.state
        if self.all_face_up:
            advise = partial(rules.perfect_advice, state)
        so_far, is_puzzle = self.match.excerpt(0, self.match.cursor), self._is_puzzle
        self.hints.ask(
            lambda: (None if is_puzzle and rules.hopeless(state) else advise()) or trace_back(so_far),
            only_card=len(state.hands[self.viewer.near_seat]) == 1,
            afresh=tried is not None,
        )

    def _hint_shown(self) -> None:
        self.happenings.add(Cue.HINT)
        self.mode.on_help(Help.WHOLE_HINT if self.hints.whole else Help.SOME)
        if self.hints.whole:
            self.match.mark_assisted()
        self.mode.store(self)

    def confirm_hint(self) -> bool:
        return self.my_move and self.hints.confirm()

    # Time.

    def update(self) -> bool:
        """Do what time or a finished job has made due. True if the view has changed."""
        if self.hints.update():
            return True
        if move := self._automatic_move():
            due = self.app.now >= self.changed_at + self._pause_before(move)
            if due:
                self._play_automatic(move)
            return due
        acting = self.match.state.to_act
        if acting is None or self.ended:
            return self._update_end()
        level = plays_as(self.match.players[acting])
        if level == HUMAN:
            return self._announce_your_turn()
        return self.robots.update(self.match.step, partial(self.thinker, level))

    def _update_end(self) -> bool:
        waits_for_a_click = self._end_shown or self.mode.kind is ModeKind.LESSON
        if waits_for_a_click or self.app.now < self._end_due:
            return False
        self.show_end()
        return True

    # What the rest of the table is told.

    def log(self) -> list[tuple[Event, ...]]:
        """The events of each deal and move so far, as everybody saw them."""
        return list(history.moves_backwards(self.match))[::-1]

    def view(self) -> AnyView:
        landing = self._your_turn_at is not None
        automatic = self._automatic_move()
        return self._views.make(
            automatic=automatic.kind if automatic else None,
            my_move=self.my_move,
            ended=self.ended,
            cheered=self.cheered,
            awards=tuple(self.happenings.awards.earned),
            turn_shown=self.match.step.seat if landing else self.match.state.to_act,
            all_face_up=self.all_face_up,
            moment=self._coach_moment,
        )


AnySession = Session[Any, Any]
AnyMode = Mode[AnySession, Any]
