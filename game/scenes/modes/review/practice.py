"""Playing on from a position of a finished game, to the end of its deal. Nothing of it is stored."""

from pygame import FRect

from game.core.rules import M, S
from game.match.match import Match
from game.scenes.app import App
from game.scenes.presentation import presentation_for
from game.scenes.table.director import Cue, Director
from game.scenes.table.hints import WHOLE, Hint
from game.ui.canvas import cut
from game.ui.controls import Gui
from game.ui.i18n import _, ngettext
from game.ui.widgets import button


class PracticeDirector(Director[S, M]):
    caption_height = 44

    def __init__(self, app: App, game: Match[S, M], seat: int, better: M | None) -> None:
        """From the game's cursor. The result that it tells is that seat's."""
        super().__init__(app, game.excerpt(game.cursor, game.cursor))
        self._seat, self._better = seat, better
        self._points_before = game.steps[game.cursor - game.step.ply].state.totals[seat]
        ends = (step.state for step in game.steps[game.cursor :] if step.state.to_act is None)
        self._real_end = next(ends, None)

    def moved(self) -> None:
        if self._better and not self.match.cursor:
            self.hint = Hint(None, self._better, WHOLE, unasked=True)

    def spoken(self) -> str:
        return _("Just practice: it does not count.")

    def _try_again(self) -> None:
        self.match.seek(0)
        self.announce(Cue.UNDO)
        self.settle()

    def _score(self, end: S) -> str:
        match, seat = self.match, self._seat
        if not presentation_for(match.game).scored_by_deal:
            return ngettext("{count} card left", "{count} cards left", len(end.hands[seat]))
        return ngettext("{count} point", "{count} points", end.totals[seat] - self._points_before)

    def conclude(self) -> None:
        match, state = self.match, self.match.state
        out = [seat for seat, hand in enumerate(state.hands) if not hand] or state.winners
        title = _("{name} wins!") if len(out) == 1 else _("A shared win: {name}!")
        title, words = title.format(name=", ".join(match.players[seat].name for seat in out)), ""
        if len(match.players) == 1:
            title = _("Solved!")
        elif self._real_end:
            name, now, then = match.players[self._seat].name, self._score(state), self._score(self._real_end)
            words = _("{name} this time: {score}.").format(name=name, score=now)
            words += "\n" + _("In the real game: {score}.").format(score=then)
        self.app.go.ask(
            title, words, [(_("Try again"), self._try_again), (_("Back to the coach"), self.app.pop)]
        )

    def draw_caption(self, ui: Gui, rect: FRect, last_move: str) -> None:
        button(ui, "back", cut(rect, "right", 130), _("Coach"), self.app.pop, icon="back", size=16)
        ui.box(rect, ui.theme.tray, 12)
        room = rect.inflate(-20, -4)
        ui.text(self.spoken(), cut(room, "top", 20, 0), 15, ui.theme.glow)
        ui.text(last_move, room, 14, ui.theme.light)
