"""A line for each seat, in order of rank: its cards left or its points, and its wins of the day."""

from itertools import pairwise

from pygame import FRect

from game.match.match import AnyMatch
from game.scenes.app import App
from game.scenes.modes.hand_count import HandCount
from game.scenes.presentation import presentation_for
from game.scenes.screens.people.places import draw_place
from game.storage.results import places
from game.ui.art import props
from game.ui.art.portraits import Mood
from game.ui.avatars import draw_avatar
from game.ui.canvas import CENTRE, LEFT, RIGHT
from game.ui.controls import Gui
from game.ui.i18n import _, ngettext
from game.ui.rects import around, centre, columns, cut, rows

_MAX_TROPHIES = 3
FEW_DEALS = 3  # more get narrow columns, of which every other one is shaded


class ScoreSheet:
    def __init__(self, app: App, match: AnyMatch, avatars: tuple[str, ...]) -> None:
        presentation = presentation_for(match.game)
        self.match, self._avatars = match, avatars
        self.deals = match.deals if presentation.scored_by_deal else 0  # the number of columns
        self._places = places(match.state.totals)
        self._order = sorted(range(len(match.players)), key=self._places.__getitem__)
        deal = [step.state for step in match.steps[match.cursor - match.step.ply : match.cursor + 1]]
        hands = {seat: presentation.left_over(deal, seat) for seat in self._order}
        self.hand_count = HandCount(hands, app.now)
        self.wins_today: tuple[int, ...] = ()  # by seat, once the results have been read

    def _points(self, seat: int) -> list[int]:
        """Return a seat's points in each finished deal."""
        steps = self.match.steps[: self.match.cursor + 1]
        totals = [0, *(step.state.totals[seat] for step in steps if step.state.to_act is None)]
        return [after - before for before, after in pairwise(totals)]

    def _draw_tally(self, ui: Gui, cell: FRect, wins: int) -> None:
        """Draw a trophy for each of today's wins or, for many, one trophy and their number."""
        if not wins:
            ui.text("–", cell, 18, align=CENTRE)
        elif wins <= _MAX_TROPHIES:
            centring = 13 * (_MAX_TROPHIES - wins)
            for _trophy in range(wins):
                ui.art(centre(cut(cell, "left", 26, 0)) + centring, props.trophy, ui.px(30))
        else:
            ui.art(centre(cut(cell, "left", 26, 0)), props.trophy, ui.px(30))
            ui.text(f"× {wins}", cell, 18, align=LEFT)

    def _draw_points(self, ui: Gui, room: FRect, points: list[int]) -> None:
        for number, cell in enumerate(columns(room, self.deals, 2)):
            if self.deals > FEW_DEALS and number % 2 == 0:
                ui.box(cell.inflate(2, -10), ui.theme.button, 6, border=ui.theme.edge, width=1)
            ui.text(str(points[number]) if number < len(points) else "·", cell.inflate(-6, 0), 17)

    @property
    def _tallied(self) -> bool:
        return self.match.over and len(self.match.players) > 1

    def _draw_heading(self, ui: Gui, head: FRect, width: float) -> None:
        soft, deals = ui.theme.soft, self.deals
        if self._tallied:
            ui.text(_("Today"), cut(head, "right", 80), 14, soft)
        if not deals:
            return
        ui.text(_("Total"), cut(head, "right", 60), 14, soft)
        for number, cell in enumerate(columns(cut(head, "right", width), deals, 2), 1):
            ui.text(
                _("Deal {number}").format(number=number) if deals <= FEW_DEALS else str(number),
                cell,
                14,
                soft,
            )
        ui.text(_("Fewest points wins"), head, 14, soft, LEFT)

    def _draw_key(self, ui: Gui, line: FRect) -> None:
        ui.box(
            around(centre(cut(line, "left", 28, 2)), 17, 22), ui.theme.white, 5, border=ui.theme.ink, width=3
        )
        words = _("A framed card could have been laid. Keeping it made another player wait.")
        ui.text(words, line, 15, ui.theme.soft, LEFT)

    def draw(self, ui: Gui, room: FRect, winners: tuple[int, ...]) -> None:
        if self.hand_count.blocking:
            self._draw_key(ui, cut(room, "bottom", 22, 4))
        match, state, theme, deals = self.match, self.match.state, ui.theme, self.deals
        width = deals * (62 if deals <= FEW_DEALS else 36)
        name_width = 96 if deals > FEW_DEALS else 130 if deals else 190
        if deals or self._tallied:
            self._draw_heading(ui, cut(room, "top", 22, 2).inflate(-16, 0), width)
        for seat, line in zip(self._order, rows(room, len(self._order), 4), strict=True):
            won = seat in winners
            ui.box(line, theme.white if won else theme.well, 10, border=theme.glow if won else None, width=4)
            line.inflate_ip(-16, 0)
            side = min(line.h - 4, 56)
            mood = Mood.PLEASED if won else Mood.CALM
            head = centre(cut(line, "left", side, 8))
            draw_avatar(ui, self._avatars[seat], head, side, mood)
            if len(self._order) > 1 and not self.hand_count.counting:
                draw_place(ui, self._places[seat], head, side)
            ui.text(match.players[seat].name, cut(line, "left", name_width), 18, align=LEFT)
            if self._tallied:
                tally_cell = cut(line, "right", 80)
                if self.wins_today and not self.hand_count.counting:
                    self._draw_tally(ui, tally_cell, self.wins_today[seat])
            if not deals:
                left = state.totals[seat]
                words = (
                    ngettext("{count} card left", "{count} cards left", left) if left else _("No cards left")
                )
                ui.text(words, line, 17, align=RIGHT)
                continue
            points = self._points(seat)
            points[-1] -= self.hand_count.uncounted(seat)
            ui.text(str(sum(points)), cut(line, "right", 60), 24, title=True)
            self._draw_points(ui, cut(line, "right", width), points)
            self.hand_count.draw(ui, seat, line.inflate(0, -8))
