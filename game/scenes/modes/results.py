"""The end of a deal or of a game: who won, the score sheet, and what to do next."""

import math
from functools import partial

from pygame import FRect

from game.core.robots import Robot, robot_of
from game.match.jobs import Job
from game.scenes.app import Screen
from game.scenes.modes.replay import show_replay
from game.scenes.modes.score_sheet import ScoreSheet
from game.scenes.people import avatars_of
from game.scenes.table.session.session import AnySession
from game.storage.results import finished_games
from game.storage.setups import rematch
from game.storage.statistics import suggested_robot
from game.ui.art import props
from game.ui.art.portraits import Mood, portrait
from game.ui.canvas import LEFT
from game.ui.celebration import draw_confetti
from game.ui.commands import Command
from game.ui.controls import Control, Gui
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.rects import around, centre, columns, cut
from game.ui.widgets import Button, keycap, panel

_HOPPING = 1.2  # seconds


class Results(Screen):
    overlay = True

    def __init__(self, session: AnySession) -> None:
        super().__init__(session.app)
        self.session, self.match = session, session.match
        app, match = self.app, self.match
        self._faces, self._known_at = avatars_of(app, match.players), math.inf  # when the winner is known
        self._sheet = ScoreSheet(app, match, self._faces)
        self.showdown = self._sheet.showdown
        self._suggestion: Robot | None = None
        self._looking = (
            Job(lambda: suggested_robot(finished_games(app.disk), match.game, match.players))
            if match.over and len(match.players) == 2
            else None
        )

    def update(self) -> bool:
        if not (self._looking and self._looking.done):
            return False
        self._suggestion, self._looking = self._looking.result(), None
        return True

    def prepare(self, ui: Gui) -> None:
        if self.showdown.advance(ui):
            self.app.speaker.play("count")
        if not self.showdown.counting:
            self._known_at = min(self._known_at, ui.now)

    def _next_deal(self) -> None:
        self.app.pop()
        self.session.deal_next()

    def _replay(self) -> None:
        show_replay(self.app, self.match)

    def handle(self, event: Input) -> bool:
        undo = event.command is Command.UNDO and self.match.can_undo
        if undo:
            self.app.pop()
            self.session.undo()
        return undo

    @property
    def _final(self) -> bool:
        return self.match.over and not self.showdown.counting

    @property
    def _heroes(self) -> tuple[int, ...]:
        return self.match.state.winners if self._final else (self.match.state.hands.index(()),)

    def _headline(self) -> tuple[str, str]:
        """Who has won, and a kind word if no person has."""
        match, names = self.match, ", ".join(self.match.players[seat].name for seat in self._heroes)
        if len(match.players) == 1:
            return _("Solved!"), ""
        if not self._final:
            return _("{name} wins this deal!").format(name=names), ""
        if not match.worth_celebrating:
            people = ", ".join(match.players[seat].name for seat in match.humans)
            return _("{name} wins this time.").format(name=names), _("Well played, {name}!").format(
                name=people
            )
        return (_("{name} wins!") if len(self._heroes) == 1 else _("A shared win: {name}!")).format(
            name=names
        ), ""

    def _draw_heroes(self, ui: Gui, room: FRect) -> None:
        festive, heroes = self._final and self.match.worth_celebrating, self._heroes
        ui.box(room, ui.theme.table, 16)
        if festive:
            ui.art(complex(room.centerx, room.y + 26), props.bunting, ui.px(room.w - 8), ui.px(50))
        size, at = min(room.w, room.h - 30), centre(room) + 14j
        if any(seat in self.match.humans for seat in heroes) or festive:
            ui.art(at, props.sunburst, ui.px(size))
        hop = abs(math.sin(ui.progress(self._known_at, _HOPPING) * 3 * math.pi)) * 14 if festive else 0
        side = size * (0.62 if len(heroes) == 1 else 0.44)
        for number, seat in enumerate(heroes):
            place = (
                at + (number - (len(heroes) - 1) / 2) * min(side, (room.w - side) / len(heroes)) - hop * 1j
            )
            ui.art(place, portrait, self._faces[seat], Mood.PLEASED, ui.px(side))
            if self._final:
                ui.art(place - side * 0.56j, props.crown, ui.px(side * 0.5))

    def _play_suggested(self, robot: Robot) -> None:
        setup = rematch(self.match)
        players = tuple(robot.player if robot_of(player) else player for player in setup.players)
        self.app.start(setup._replace(players=players))

    def _draw_suggestion(self, ui: Gui, rect: FRect, robot: Robot) -> None:
        words = _("Ready for {name}?") if self.match.worth_celebrating else _("How about a game with {name}?")
        label = words.format(name=robot.name)
        face, ink = keycap(ui, Control("suggested", label, rect, partial(self._play_suggested, robot)))
        ui.art(centre(cut(face, "left", 64, 4)), portrait, robot.id, Mood.PLEASED, ui.px(rect.h))
        ui.icon("play", centre(cut(face, "right", 48)), 22, ink)
        ui.text(label, face, 18, ink, LEFT)

    def draw(self, ui: Gui) -> None:
        app, match = self.app, self.match
        lines = len(match.players)
        tall = (330 + 76 * lines if self._sheet.deals else 262 + 58 * lines) + 20 * (lines < 3)
        size = (min(1180 if self._sheet.deals else 860, ui.rect.w - 24), min(ui.rect.h - 24, tall))
        room = panel(ui, around(centre(ui.rect), *size))
        row = cut(room, "bottom", 54, 12)
        self._draw_heroes(
            ui,
            cut(room, "left", min(280, room.w * 0.19) if self._sheet.deals else 270, 16)
            .inflate(0, -4)
            .move(0, 2),
        )
        head, (headline, comfort) = cut(room, "top", 70, 4), self._headline()
        Button("back", _("Look at the table"), app.pop, icon="eye").draw_icon(
            ui, FRect(cut(head, "right", 46).move(0, 4).topleft, (46, 44))
        )
        if comfort:
            ui.text(comfort, cut(head, "bottom", 26, 0), 19, ui.theme.accent, LEFT)
        ui.text(headline, head, 36, align=LEFT, title=True)
        ui.heading = f"{headline} {comfort}"
        if app.voice.screen_reader and self._sheet.deals and not self.showdown.counting:
            ui.heading += " ".join(
                f"{p.name}: {n}." for p, n in zip(match.players, match.state.totals, strict=True)
            )
        if self._suggestion and self._final:
            self._draw_suggestion(ui, cut(room, "bottom", 52, 8), self._suggestion)
        self._sheet.draw(ui, room, self._heroes)
        if self._final and match.worth_celebrating:
            draw_confetti(ui, self._known_at)
        cells = columns(row, 3, 10)
        Button("menu", _("Main menu"), app.to_menu, icon="home", main=lines == 1).draw(ui, cells[0])
        if not match.over:
            Button("next", _("Next deal"), self._next_deal, icon="play", main=True).draw(ui, cells[2])
            return
        Button("replay", _("Replay and coach"), self._replay, icon="learn").draw(ui, cells[1])
        if lines > 1:
            Button(
                "rematch", _("Play again"), lambda: app.start(rematch(match)), icon="turn", main=True
            ).draw(ui, cells[2])
