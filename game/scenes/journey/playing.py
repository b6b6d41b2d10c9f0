"""The table of a stage: a lesson's page, a puzzle or a game. None touches the running save."""

from functools import partial

from pygame import FRect

from game.core.rules import Player
from game.journey.sentences import SENTENCES
from game.journey.stages import Kind, Stage, dealt_again, opened
from game.journey.stars import MOST, Help
from game.match.jobs import Job, Task
from game.match.match import AnyMatch
from game.scenes.journey.ending import Ending
from game.scenes.journey.trip import Attempt, Trip
from game.scenes.modes.lesson import note_lesson_offered
from game.scenes.modes.script import PageScript
from game.scenes.modes.tables import show_table
from game.scenes.people import current_player, update_names
from game.scenes.presentation import presentation_for
from game.scenes.table.context import AnyContext
from game.scenes.table.session.mode import Caption, Mode
from game.scenes.table.session.session import AnyMode, AnySession
from game.scenes.table.view import ModeKind
from game.storage.setups import fresh_seed
from game.ui.art import props
from game.ui.art.portraits import Mood, portrait
from game.ui.canvas import LEFT
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.rects import around, centre, columns, cut
from game.ui.widgets import Button

_CAPTION_HEIGHT = 54


def _draw_caption(attempt: Attempt, ui: Gui, context: AnyContext, rect: FRect, _last_move: str) -> None:
    """The host says the stage's sentence, beside the stars that are still to be had."""
    trip, stage = attempt.trip, attempt.stage
    room = around(centre(rect), min(rect.w, 780), rect.h - 4)
    following = trip.after(stage)
    skip = partial(play, trip, following or stage)
    buttons = [Button("skip", _("Skip this stage"), skip, icon="last", enabled=following is not None)]
    if stage.kind is not Kind.LESSON:
        restart = partial(_restart, attempt, ask=stage.kind is Kind.GAME and not context.view.over)
        buttons.append(Button("restart", _("Start again"), restart, icon="turn"))
    for button in buttons:
        button.draw_icon(ui, cut(room, "right", 44, 5).inflate(0, -6))
    ui.box(room, ui.theme.tray, room.h / 2, border=ui.theme.outline)
    ui.art(centre(cut(room, "left", room.h, 6)), portrait, stage.host.id, Mood.CALM, ui.px(room.h + 2))
    cut(room, "right", 10, 0)
    for star, cell in enumerate(columns(cut(room, "right", 20 * MOST, 4), MOST, 0)):
        ui.art(centre(cell), props.star if star < attempt.help.stars else props.empty_star, ui.px(20))
    ui.text(_(SENTENCES[stage.id]), room, 17, ui.theme.light, LEFT)


def _caption(attempt: Attempt) -> Caption:
    return Caption(_CAPTION_HEIGHT, partial(_draw_caption, attempt), lambda: _(SENTENCES[attempt.stage.id]))


def _restart(attempt: Attempt, *, ask: bool) -> None:
    again = partial(play, attempt.trip, attempt.stage, afresh=True)
    if ask:
        attempt.trip.app.go.ask(_("Start again, with new cards?"), "", [(_("No"), None), (_("Yes"), again)])
    else:
        again()


def _is_won(match: AnyMatch) -> bool:
    return 0 in match.state.winners


def _show_ending(attempt: Attempt, session: AnySession) -> None:
    won = attempt.stage.kind is Kind.LESSON or _is_won(session.match)
    session.app.push(Ending(session, attempt, partial(play, attempt.trip), won=won))


def _lesson_mode(attempt: Attempt, script: PageScript) -> AnyMode:
    """A lesson shows its moves unasked, so no help costs a star."""

    def moved(session: AnySession) -> None:
        script.show_move(session)
        if session.ended:
            attempt.win()

    on_end = partial(_show_ending, attempt)
    return Mode(kind=ModeKind.LESSON, script=script, caption=_caption(attempt), on_move=moved, on_end=on_end)


def _starred_mode(attempt: Attempt) -> AnyMode:
    """A puzzle or a game, in which help costs stars. Only a game is kept when it is left."""
    is_game = attempt.stage.kind is Kind.GAME
    stored: object = None

    def store(session: AnySession) -> None:
        nonlocal stored
        match = session.match
        if match.players[0].helped and not match.over:
            attempt.note(Help.SOME)
        current = (match.version, match.players, attempt.help)
        if current == stored:
            return
        stored = current
        if _is_won(match):
            attempt.win()
        if is_game:
            attempt.trip.journey.keep(attempt.stage.id, match, attempt.help)

    return Mode(
        kind=ModeKind.GAME if is_game else ModeKind.PUZZLE,
        caption=_caption(attempt),
        on_help=attempt.note,
        on_end=partial(_show_ending, attempt),
        store=store,
    )


def _match(trip: Trip, stage: Stage, player: Player, afresh: bool) -> tuple[AnyMatch, Help]:
    """A game goes on where it was left. Once its own deal has been seen, the cards are shuffled."""
    if stage.kind is not Kind.GAME or not trip.journey.has_begun(stage.id):
        return opened(stage, player), Help.NONE
    if not afresh and (left := trip.journey.left(stage.id)):
        left[0].replace_players([player._replace(helped=left[0].players[0].helped), stage.host.player])
        return left
    return dealt_again(stage, player, fresh_seed()), Help.NONE


def play(trip: Trip, stage: Stage, *, afresh: bool = False) -> None:
    """Open a stage's table. The helping hand starts off, since it costs a star."""
    app = trip.app
    app.profiles.keep([app.profiles.current])
    player = current_player(app, stage.game)._replace(handicap=0, helped=False)

    def load() -> tuple[AnyMatch, AnyMode]:
        if stage.kind is Kind.LESSON:
            page = next(page for page in presentation_for(stage.game).lesson() if page.name == stage.page)
            script = PageScript(page, [player, stage.host.player])
            return script.match, _lesson_mode(Attempt(trip, stage), script)
        match, helped = _match(trip, stage, player, afresh)
        update_names(app, match)
        return match, _starred_mode(Attempt(trip, stage, helped))

    def show(loaded: Task[tuple[AnyMatch, AnyMode]]) -> None:
        match, mode = loaded.result()
        trip.at = stage
        if stage.kind is Kind.LESSON:
            note_lesson_offered(app, stage.game)
        show_table(app, match, mode)

    app.go.wait(Job(load), show)
