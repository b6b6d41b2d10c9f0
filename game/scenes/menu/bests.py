"""A person's best scores, one for each kind of game."""

from pygame import FRect

from game.scenes.app import App, Screen
from game.scenes.presentation import presentation_for
from game.scenes.screens.page import page
from game.storage.statistics import GameKind, NoBestReason, Standing
from game.ui.canvas import LEFT, RIGHT
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.phrases import one_of
from game.ui.rects import centre, cut, rows
from game.ui.widgets import Scroller, button_body

_LINES = 3  # on a person's page


def _why_no_best(standing: Standing) -> str:
    if not standing.games:
        return _("No game yet.")
    if standing.why_no_best == [NoBestReason.NO_WIN]:
        return _("No win yet.")
    reasons = {
        NoBestReason.ASSISTED: _("hints or undo"),
        NoBestReason.CHOSEN_DEAL: _("a chosen deal"),
        NoBestReason.HANDICAP: _("fewer cards at first"),
    }
    named = one_of(reasons[reason] for reason in standing.why_no_best)
    return _("None yet: a game with {reasons} sets no record.").format(reasons=named)


def _bests(game: str, standing: Standing) -> list[tuple[GameKind, str, str]]:
    """Return each kind of game with its name and its best score in words, the plainest kind first."""
    presentation = presentation_for(game)

    def name(kind: GameKind) -> str:
        title = presentation.variant_title(dict(kind.variant))
        return f"{title}, {_('fewer cards at first')}" if kind.handicap else title

    kinds = sorted(standing.bests, key=lambda kind: (kind.handicap, len(kind.variant), len(name(kind)), kind))
    return [(kind, name(kind), presentation.best_words(standing.bests[kind])) for kind in kinds]


class Bests(Screen):
    """Every best score, with the rules under which it was set."""

    def __init__(self, app: App, game: str, standing: Standing) -> None:
        super().__init__(app)
        self.game, self._standing = game, standing
        self.scroller = Scroller("list")

    def handle(self, event: Input) -> bool:
        return self.scroller.handle(event)

    def draw(self, ui: Gui) -> None:
        presentation, bests = presentation_for(self.game), _bests(self.game, self._standing)
        room = page(ui, self, presentation.best_title(), (1040, 90 + 100 * max(2, len(bests))))
        for index, (kind, name, score), rect in self.scroller.rows(ui, room, bests, 92):
            variant = dict(kind.variant)
            details = presentation.variant_details(variant)
            ui.add(Control(ItemId("best", index), f"{name}: {score}. {details}", rect.copy()))
            ui.box(rect, ui.theme.well, 14)
            rect.inflate_ip(-28, -10)
            ui.text(score, cut(rect, "right", 130), 28, ui.theme.accent, RIGHT, title=True)
            if details:
                presentation.draw_variant(ui, cut(rect, "right", 210), variant)
                ui.text(details, cut(rect, "bottom", 50, 0), 15, ui.theme.soft, LEFT, top=True)
            ui.text(name, rect, 20, align=LEFT)


def _draw_only_kind(ui: Gui, room: FRect, game: str, standing: Standing) -> None:
    """Draw the bests of somebody who has set none under other rules than the usual ones."""
    theme, presentation = ui.theme, presentation_for(game)
    ui.box(room, theme.well, 14)
    room = room.inflate(-20, -12)
    ui.text(presentation.best_title(), cut(room, "top", 24, 0), 15, theme.soft)
    if (score := standing.bests.get(GameKind(handicap=True))) is not None:
        words = _("With fewer cards: {score}").format(score=presentation.best_words(score))
        ui.text(words, cut(room, "bottom", 22, 0), 15)
    if (score := standing.bests.get(GameKind())) is None:
        ui.text(_why_no_best(standing), room, 16)
    else:
        ui.text(presentation.best_words(score), room, 32, theme.accent, title=True)


def draw_bests(ui: Gui, app: App, column: FRect, game: str, standing: Standing) -> None:
    """Draw the first few bests at the foot of a column, which shrinks by them. A click opens them all."""
    if not any(kind.variant for kind in standing.bests):
        _draw_only_kind(ui, cut(column, "bottom", 132), game, standing)
        return
    title, bests = presentation_for(game).best_title(), _bests(game, standing)[:_LINES]
    label = ". ".join([title, *(f"{name}: {score}" for _kind, name, score in bests)])
    rect = cut(column, "bottom", 46 + 46 * len(bests))
    control = Control("bests", label, rect, lambda: app.push(Bests(app, game, standing)), radius=14)
    room, ink = button_body(ui, control)
    room.inflate_ip(-20, -12)
    head = cut(room, "top", 28, 2)
    ui.icon("right", centre(cut(head, "right", 20, 2)), 20, ui.theme.accent)
    ui.text(title, head, 15, ui.theme.soft, LEFT)
    for (_kind, name, score), line in zip(bests, rows(room, len(bests), 2), strict=True):
        ui.text(score, cut(line, "right", 76, 4), 21, ui.theme.accent, RIGHT, title=True)
        ui.text(name, line, 15, ink, LEFT)
