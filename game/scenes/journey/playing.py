"""The table of a stage: a lesson's pages, a puzzle or a game. None touches the running save."""

from functools import partial

from pygame import FRect

from game.core.rules import Player
from game.journey.sentences import SENTENCES
from game.journey.stages import TABLES, Kind, Stage, dealt_again, start_match
from game.journey.stars import MAX_STARS, Help
from game.match.jobs import Job, Task
from game.match.match import AnyMatch
from game.scenes.journey.ending import Ending
from game.scenes.journey.star_guide import show_star_guide
from game.scenes.journey.state import Attempt, JourneyState
from game.scenes.modes.lesson import note_lesson_offered
from game.scenes.modes.script import PageScript
from game.scenes.modes.tables import show_table
from game.scenes.people import current_player, update_names
from game.scenes.presentation import presentation_for
from game.scenes.screens.new_rules import after_new_rules
from game.scenes.table.context import AnyContext
from game.scenes.table.session.mode import Caption, Mode
from game.scenes.table.session.session import AnyMode, AnySession
from game.scenes.table.view import ModeKind
from game.storage.setups import fresh_seed
from game.ui.art import props
from game.ui.avatars import draw_avatar
from game.ui.canvas import LEFT
from game.ui.controls import Control, Gui
from game.ui.i18n import _, ngettext
from game.ui.rects import around, centre, columns, cut
from game.ui.widgets import Button

_CAPTION_HEIGHT = 54


def _draw_caption(attempt: Attempt, ui: Gui, context: AnyContext, rect: FRect, _last_move: str) -> None:
    """Draw the host with the stage's sentence, and the stars that can still be won."""
    journey, stage = attempt.journey, attempt.stage
    room = around(centre(rect), min(rect.w, 780), rect.h - 4)
    following = journey.after(stage)
    skip = partial(play, journey, following or stage)
    buttons = [Button("skip", _("Skip this stage"), skip, icon="last", enabled=following is not None)]
    if stage.kind is not Kind.LESSON:
        restart = partial(_restart, attempt, ask=stage.kind is Kind.GAME and not context.view.over)
        buttons.append(Button("restart", _("Start again"), restart, icon="turn"))
    for button in buttons:
        button.draw_icon(ui, cut(room, "right", 44, 5).inflate(0, -6))
    ui.box(room, ui.theme.tray, room.h / 2, border=ui.theme.outline)
    draw_avatar(ui, stage.host.id, centre(cut(room, "left", room.h, 6)), room.h + 2)
    cut(room, "right", 10, 0)
    stars = cut(room, "right", 20 * MAX_STARS, 4)
    if stage.kind is not Kind.LESSON:
        label, count = _("How to win stars"), ngettext("{count} star", "{count} stars", attempt.help.stars)
        explain = partial(show_star_guide, journey.app, stage.game)
        ui.add(Control("stars", label, stars, explain, tip=label, state=count))
    for star, cell in enumerate(columns(stars, MAX_STARS, 0)):
        ui.art(centre(cell), props.star if star < attempt.help.stars else props.empty_star, ui.px(20))
    ui.text(_(SENTENCES[stage.id]), room, 17, ui.theme.light, LEFT)


def _caption(attempt: Attempt) -> Caption:
    return Caption(_CAPTION_HEIGHT, partial(_draw_caption, attempt), lambda: _(SENTENCES[attempt.stage.id]))


def _restart(attempt: Attempt, *, ask: bool) -> None:
    again = partial(play, attempt.journey, attempt.stage, afresh=True)
    if ask:
        attempt.journey.app.navigation.ask(
            _("Start again, with new cards?"), "", [(_("No"), None), (_("Yes"), again)]
        )
    else:
        again()


def _is_won(match: AnyMatch) -> bool:
    return 0 in match.state.winners


def _show_ending(attempt: Attempt, session: AnySession) -> None:
    won = attempt.stage.kind is Kind.LESSON or _is_won(session.match)
    session.app.push(Ending(session, attempt, partial(play, attempt.journey), won=won))


def _lesson_page(attempt: Attempt, player: Player, number: int) -> tuple[AnyMatch, AnyMode]:
    """Return the table of one of a lesson's pages. No help costs a star."""
    stage = attempt.stage
    pages = presentation_for(stage.game).stage_pages(stage.page)
    script, is_last = PageScript(pages[number], [player, stage.host.player]), number == len(pages) - 1

    def moved(session: AnySession) -> None:
        script.show_move(session)
        if session.ended and is_last:
            attempt.win()

    def go_on(session: AnySession) -> None:
        if is_last:
            _show_ending(attempt, session)
        else:
            show_table(session.app, *_lesson_page(attempt, player, number + 1))

    return script.match, Mode(
        kind=ModeKind.LESSON,
        landscape=TABLES[stage.place],
        script=script,
        caption=_caption(attempt),
        on_move=moved,
        on_help=script.note_help,
        on_end=go_on,
    )


def _starred_mode(attempt: Attempt) -> AnyMode:
    """Return the mode of a puzzle or a game, in which help costs stars. Only a game is saved."""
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
            attempt.journey.progress.save_game(attempt.stage.id, match, attempt.help)

    return Mode(
        kind=ModeKind.GAME if is_game else ModeKind.PUZZLE,
        landscape=TABLES[attempt.stage.place],
        caption=_caption(attempt),
        on_help=attempt.note,
        on_end=partial(_show_ending, attempt),
        store=store,
    )


def _match(journey: JourneyState, stage: Stage, player: Player, afresh: bool) -> tuple[AnyMatch, Help]:
    """Resume a stage's saved game, or start one. Once its fixed deal has been seen, it is shuffled."""
    if stage.kind is not Kind.GAME or not journey.progress.has_begun(stage.id):
        return start_match(stage, player), Help.NONE
    if not afresh and (saved := journey.progress.saved_game(stage.id)):
        match, helped = saved
        match.replace_players([player._replace(helped=match.players[0].helped), stage.host.player])
        return match, helped
    return dealt_again(stage, player, fresh_seed()), Help.NONE


def play(journey: JourneyState, stage: Stage, *, afresh: bool = False) -> None:
    """Open a stage's table. The helping hand starts off, since it costs a star."""
    app = journey.app
    app.profiles.store_current()
    player = current_player(app, stage.game)._replace(handicap=0, helped=False)

    def load() -> tuple[AnyMatch, AnyMode]:
        if stage.kind is Kind.LESSON:
            return _lesson_page(Attempt(journey, stage), player, 0)
        match, helped = _match(journey, stage, player, afresh)
        update_names(app, match)
        return match, _starred_mode(Attempt(journey, stage, helped))

    def show(loaded: Task[tuple[AnyMatch, AnyMode]]) -> None:
        match, mode = loaded.result()
        journey.current = stage
        if stage.kind is Kind.LESSON:
            note_lesson_offered(app, stage.game)
        after_new_rules(app, match, stage.record["deals"][0]["moves"], partial(show_table, app, match, mode))

    app.navigation.wait(Job(load), show)
