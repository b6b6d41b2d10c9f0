"""The end of a deal or of a game: who won, the score sheet, and what to do next."""

from itertools import pairwise
from typing import Any

from pygame import FRect

from game.scenes.app import Screen
from game.scenes.modes.replay import ReplayDirector
from game.scenes.modes.showdown import Showdown
from game.scenes.modes.tables import show_table
from game.scenes.presentation import presentation_for
from game.scenes.table.director import Director
from game.storage.setups import rematch
from game.ui.canvas import LEFT, around, centre, columns, cut, rows
from game.ui.commands import Command
from game.ui.controls import Gui
from game.ui.i18n import _, ngettext
from game.ui.input import Input
from game.ui.painting.cache import cached
from game.ui.painting.tokens import token
from game.ui.widgets import button, icon_button, panel


class Results(Screen):
    overlay = True

    def __init__(self, director: Director[Any, Any]) -> None:
        super().__init__(director.app)
        self.director, self.match = director, director.match
        presentation = presentation_for(self.match.game)
        self._deals = self.match.deals if presentation.scored_by_deal else 0
        hands = [presentation.left_over(self.match.state, seat) for seat in range(len(self.match.players))]
        self.showdown = Showdown(hands, self.app.now)

    def prepare(self, ui: Gui) -> None:
        if self.showdown.advance(ui):
            self.app.speaker.play("count")

    def _points(self, seat: int) -> list[int]:
        """What each deal so far has cost a seat."""
        steps = self.match.steps[: self.match.cursor + 1]
        totals = [0, *(step.state.totals[seat] for step in steps if step.state.to_act is None)]
        return [after - before for before, after in pairwise(totals)]

    def _next_deal(self) -> None:
        self.app.pop()
        self.director.deal_next()

    def _replay(self) -> None:
        show_table(ReplayDirector(self.app, self.match))

    def handle(self, event: Input) -> bool:
        undo = event.command is Command.UNDO and self.match.can_undo
        if undo:
            self.app.pop()
            self.director.undo()
        return undo

    def _headline(self) -> str:
        players, state = self.match.players, self.match.state
        if len(players) == 1:
            return _("Solved!")
        if not self.match.over or self.showdown.counting:
            return _("{name} wins this deal!").format(name=players[state.hands.index(())].name)
        names = ", ".join(players[seat].name for seat in state.winners)
        return (_("{name} wins!") if len(state.winners) == 1 else _("A shared win: {name}!")).format(
            name=names
        )

    def _draw_heading(self, ui: Gui, head: FRect, width: float) -> None:
        soft, deals = ui.theme.soft, self._deals
        ui.text(_("Total"), cut(head, "right", 64), 14, soft)
        for number, cell in enumerate(columns(cut(head, "right", width), deals, 2), 1):
            ui.text(_("Deal {number}").format(number=number) if deals < 4 else str(number), cell, 14, soft)
        ui.text(_("Fewest points wins"), head, 14, soft, LEFT)

    def _draw_sheet(self, ui: Gui, room: FRect) -> None:
        match, state, theme, deals = self.match, self.match.state, ui.theme, self._deals
        width, winners = deals * (72 if deals < 4 else 32), () if self.showdown.counting else state.winners
        if deals:
            self._draw_heading(ui, cut(room, "top", 22, 2).inflate(-16, 0), width)
        seats = range(len(match.players))
        order = seats if deals else sorted(seats, key=state.totals.__getitem__)
        for seat, line in zip(order, rows(room, len(seats), 4), strict=True):
            ui.box(line, theme.glow if seat in winners else theme.well, 10)
            line.inflate_ip(-16, 0)
            badge = centre(cut(line, "left", 28, 4))
            if seat in winners:
                ui.icon("crown", badge, 24, theme.ink)
            ui.text(match.players[seat].name, cut(line, "left", 140 if deals else 330), 18, align=LEFT)
            if not deals:
                left = state.totals[seat]
                words = (
                    ngettext("{count} card left", "{count} cards left", left) if left else _("No cards left")
                )
                ui.text(words, line, 17, align=1)
                continue
            points = self._points(seat)
            points[-1] -= self.showdown.uncounted(seat)
            ui.text(str(sum(points)), cut(line, "right", 64), 24, title=True)
            for number, cell in enumerate(columns(cut(line, "right", width), deals, 2)):
                ui.text(str(points[number]) if number < len(points) else "·", cell, 17)
            self.showdown.draw(ui, seat, line.inflate(0, -8))

    def draw(self, ui: Gui) -> None:
        app, match = self.app, self.match
        lines = len(match.players)
        size = (
            (min(1100, ui.rect.w - 24), min(ui.rect.h - 16, 240 + 92 * lines))
            if self._deals
            else (760, 216 + 46 * lines)
        )
        room = panel(ui, around(centre(ui.rect), *size))
        head = cut(room, "top", 64 if self._deals else 80, 10)
        icon_button(
            ui, "back", FRect(cut(head, "left", 46).topleft, (46, 44)), "eye", _("Look at the table"), app.pop
        )
        cut(head, "right", 46)
        if match.over and not self.showdown.counting:
            for side, letters in (("left", "RY"), ("right", "BG")):
                at = centre(cut(head, side, 70, 0))
                for letter, offset, across in zip(letters, (-12 - 10j, 14 + 14j), (58, 40), strict=True):
                    mirrored = offset if side == "left" else -offset.conjugate()
                    ui.put(cached(token, letter, ui.px(across)), at + mirrored)
        ui.text(self._headline(), head, 34)
        row = cut(room, "bottom", 54, 8)
        note = cut(room, "bottom", 22, 6)
        if match.notes.assisted and match.over:
            ui.text(_("Played with hints or undo"), note, 14, ui.theme.soft)
        self._draw_sheet(ui, room)
        cells = columns(row, 3, 10)
        button(ui, "menu", cells[0], _("Main menu"), app.to_menu, icon="home", main=lines == 1)
        if not match.over:
            button(ui, "next", cells[2], _("Next deal"), self._next_deal, icon="play", main=True)
            return
        button(ui, "replay", cells[1], _("Replay and coach"), self._replay, icon="learn")
        if lines > 1:
            button(
                ui,
                "rematch",
                cells[2],
                _("Play again"),
                lambda: app.start(rematch(match)),
                icon="turn",
                main=True,
            )
