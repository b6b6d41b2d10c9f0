"""Playing on from a position of a finished game, to the end of its deal. Nothing of it is stored."""

from functools import partial
from typing import Any

from pygame import FRect

from game.core.rules import Move, State
from game.match.match import AnyMatch
from game.scenes.app import App
from game.scenes.modes.tables import push_table
from game.scenes.presentation import presentation_for
from game.scenes.table.context import AnyContext
from game.scenes.table.session.mode import Caption, Mode
from game.scenes.table.session.session import AnySession
from game.scenes.table.view import WHOLE_MOVE, ModeKind
from game.scenes.words import who_wins
from game.ui.controls import Gui
from game.ui.i18n import _, ngettext
from game.ui.rects import cut
from game.ui.widgets import Button

_CAPTION_HEIGHT = 44


def _notice() -> str:
    return _("Just practice: it does not count.")


def _draw_caption(ui: Gui, context: AnyContext, rect: FRect, last_move: str) -> None:
    Button("back", _("Coach"), context.app.pop, icon="back").draw(ui, cut(rect, "right", 130), size=16)
    ui.box(rect, ui.theme.tray, 12)
    room = rect.inflate(-20, -4)
    ui.text(_notice(), cut(room, "top", 20, 0), 15, ui.theme.glow)
    ui.text(last_move, room, 14, ui.theme.light)


def _comparison(real: AnyMatch, seat: int, practice_end: State) -> str:
    """A seat's score in the practice and in the real deal. Empty if the real one was not finished."""
    ends = (step.state for step in real.steps[real.cursor :] if step.state.to_act is None)
    if (real_end := next(ends, None)) is None:
        return ""
    points_before = real.steps[real.cursor - real.step.ply].state.totals[seat]

    def score(end: State) -> str:
        if presentation_for(real.game).scored_by_deal:
            return ngettext("{count} point", "{count} points", end.totals[seat] - points_before)
        return ngettext("{count} card left", "{count} cards left", len(end.hands[seat]))

    this_time = _("{name} this time: {score}.").format(
        name=real.players[seat].name, score=score(practice_end)
    )
    return this_time + "\n" + _("In the real game: {score}.").format(score=score(real_end))


def _show_outcome(real: AnyMatch, seat: int, session: AnySession) -> None:
    app, match, state = session.app, session.match, session.match.state
    if len(match.players) == 1:
        title, words = _("Solved!"), ""
    else:
        winners = [number for number, hand in enumerate(state.hands) if not hand] or state.winners
        title = who_wins([match.players[winner].name for winner in winners])
        words = _comparison(real, seat, state)
    app.navigation.ask(title, words, [(_("Try again"), session.restart), (_("Back to the coach"), app.pop)])


def start_practice(app: App, real: AnyMatch, seat: int, better: Move | None) -> None:
    """Play on from the cursor of a replay, over it. The `better` move is shown; the result is `seat`'s."""

    def show_better_move(session: AnySession) -> None:
        if better and session.match.cursor == 0:
            session.hints.show(better, WHOLE_MOVE, unasked=True)

    mode = Mode[AnySession, Any](
        kind=ModeKind.PRACTICE,
        caption=Caption(_CAPTION_HEIGHT, _draw_caption, _notice),
        on_move=show_better_move,
        on_end=partial(_show_outcome, real, seat),
    )
    push_table(app, real.excerpt(real.cursor, real.cursor), mode)
