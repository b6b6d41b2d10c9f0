"""The table of a stage: a lesson's page, a puzzle or a game. None touches the running save."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.core.rules import M, Player, S
from game.journey.sentences import SENTENCES
from game.journey.stages import Kind, Stage, dealt_again, opened
from game.journey.stars import MOST, Help
from game.match.jobs import Job
from game.match.match import AnyMatch, Match
from game.scenes.journey.ending import Ending
from game.scenes.journey.trip import Attempt, Trip
from game.scenes.modes.game import GameDirector
from game.scenes.modes.lesson import LessonDirector
from game.scenes.modes.tables import show_table
from game.scenes.people import current_player
from game.scenes.presentation import presentation_for
from game.scenes.table.director import Director
from game.scenes.table.hints import Hint
from game.storage.setups import fresh_seed
from game.ui.art import props
from game.ui.art.portraits import Mood, portrait
from game.ui.canvas import LEFT, around, centre, columns, cut
from game.ui.controls import Action, Gui
from game.ui.i18n import _
from game.ui.widgets import icon_button

_CAPTION = 54


def _draw_caption(ui: Gui, rect: FRect, attempt: Attempt, restart: Action | None) -> None:
    """The host says the stage's sentence, beside the stars that are still to be had."""
    trip, stage = attempt.trip, attempt.stage
    room = around(centre(rect), min(rect.w, 780), rect.h - 4)
    following = trip.after(stage)
    skip = partial(play, trip, following or stage)
    icon_button(
        ui,
        "skip",
        cut(room, "right", 44, 5).inflate(0, -6),
        "last",
        _("Skip this stage"),
        skip,
        enabled=bool(following),
    )
    if restart:
        icon_button(
            ui, "restart", cut(room, "right", 44, 5).inflate(0, -6), "turn", _("Start again"), restart
        )
    ui.box(room, ui.theme.tray, room.h / 2, border=ui.theme.outline)
    ui.art(centre(cut(room, "left", room.h, 6)), portrait, stage.host.id, Mood.CALM, ui.px(room.h + 2))
    cut(room, "right", 10, 0)
    for star, cell in enumerate(columns(cut(room, "right", 20 * MOST, 4), MOST, 0)):
        ui.art(centre(cell), props.star if star < attempt.help.stars else props.empty_star, ui.px(20))
    ui.text(_(SENTENCES[stage.id]), room, 17, ui.theme.light, LEFT)


class StageLesson(LessonDirector[S, M]):
    """A lesson shows its moves unasked, so no help costs a star."""

    caption_height = _CAPTION

    def __init__(self, attempt: Attempt, player: Player) -> None:
        self.attempt, stage = attempt, attempt.stage
        names = [page.name for page in presentation_for(stage.game).lesson()]
        super().__init__(attempt.trip.app, stage.game, names.index(stage.page))
        self.match.recast([player, stage.host.player])

    def moved(self) -> None:
        super().moved()
        if self.ended:
            self.attempt.win()

    def spoken(self) -> str:
        return _(SENTENCES[self.attempt.stage.id])

    def conclude(self) -> None:
        self.app.push(Ending(self, self.attempt, True, partial(play, self.attempt.trip)))

    def draw_caption(self, ui: Gui, rect: FRect, last_move: str) -> None:
        _draw_caption(ui, rect, self.attempt, None)


class StageDirector(GameDirector[S, M]):
    caption_height = _CAPTION
    savable = False

    def __init__(self, attempt: Attempt, match: Match[S, M]) -> None:
        super().__init__(attempt.trip.app, match)
        self.attempt, self._is_game = attempt, attempt.stage.kind is Kind.GAME
        self.face_up = not self._is_game and len(match.players) > 1
        self._kept: object = None

    @property
    def won(self) -> bool:
        return 0 in self.match.state.winners

    def thinker(self, level: str) -> Callable[[], M | None]:
        """With the hands face up, the solver gives the hints and every host's defence."""
        match = self.match
        return partial(match.rules.perfect_move, match.state) if self.face_up else super().thinker(level)

    def undo(self) -> None:
        if self.match.can_undo:
            self.attempt.note(Help.SOME)
        super().undo()

    def _hinted(self, hint: Hint[M]) -> None:
        self.attempt.note(Help.WHOLE_HINT if hint.whole else Help.SOME)
        super()._hinted(hint)
        self.save()

    def save(self) -> None:
        attempt, match = self.attempt, self.match
        if match.players[0].helped and not match.over:
            attempt.note(Help.SOME)
        if self._kept == (now := (match.version, match.players, attempt.help)):
            return
        self._kept = now
        if self.won:
            attempt.win()
        if self._is_game:
            attempt.trip.passport.keep(attempt.stage.id, match, attempt.help)

    def spoken(self) -> str:
        return _(SENTENCES[self.attempt.stage.id])

    def conclude(self) -> None:
        self.app.push(Ending(self, self.attempt, self.won, partial(play, self.attempt.trip)))

    def _restart(self) -> None:
        again = partial(play, self.attempt.trip, self.attempt.stage, afresh=True)
        if self._is_game and not self.match.over:
            self.app.go.ask(_("Start again, with new cards?"), "", [(_("No"), None), (_("Yes"), again)])
        else:
            again()

    def draw_caption(self, ui: Gui, rect: FRect, last_move: str) -> None:
        _draw_caption(ui, rect, self.attempt, self._restart)


def _match(trip: Trip, stage: Stage, player: Player, afresh: bool) -> tuple[AnyMatch, Help]:
    """A game goes on where it was left. Once its own deal has been seen, the cards are shuffled."""
    if stage.kind is not Kind.GAME or not trip.passport.has_begun(stage.id):
        return opened(stage, player), Help.NONE
    if not afresh and (left := trip.passport.left(stage.id)):
        left[0].recast([player._replace(helped=left[0].players[0].helped), stage.host.player])
        return left
    return dealt_again(stage, player, fresh_seed()), Help.NONE


def play(trip: Trip, stage: Stage, *, afresh: bool = False) -> None:
    """Open a stage's table. The helping hand starts off, since it costs a star."""
    app = trip.app
    app.profiles.keep([app.profiles.current])
    player = current_player(app, stage.game)._replace(handicap=0, helped=False)

    def prepare() -> Director[Any, Any]:
        if stage.kind is Kind.LESSON:
            return StageLesson(Attempt(trip, stage), player)
        match, helped = _match(trip, stage, player, afresh)
        return StageDirector(Attempt(trip, stage, helped), match)

    def show(director: Director[Any, Any]) -> None:
        trip.at = stage
        if stage.kind is Kind.LESSON:
            app.change("lessons_offered", tuple(sorted({*app.settings.now.lessons_offered, stage.game})))
        show_table(director)

    app.go.wait(Job(prepare), lambda task: show(task.result()))
