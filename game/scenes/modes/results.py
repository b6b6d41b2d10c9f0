"""The end of a deal or of a game: who won, the score sheet, and what to do next."""

import datetime
import math
from functools import partial

from pygame import FRect

from game.core.robots import Robot, robot_of
from game.match.jobs import Job
from game.scenes.app import Screen
from game.scenes.badges import draw_new_badges
from game.scenes.modes.replay import show_replay
from game.scenes.modes.score_sheet import FEW_DEALS, ScoreSheet
from game.scenes.people import avatars_of
from game.scenes.table.session.session import AnySession
from game.scenes.words import who_wins
from game.storage.results import finished_games_so_far
from game.storage.setups import rematch
from game.storage.statistics import suggested_robot, wins_on
from game.ui.art import props
from game.ui.art.portraits import Mood
from game.ui.avatars import draw_avatar
from game.ui.canvas import LEFT
from game.ui.celebration import draw_confetti
from game.ui.commands import Command
from game.ui.controls import Control, Gui
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.phrases import listed
from game.ui.rects import around, centre, columns, cut
from game.ui.widgets import Button, button_body, panel

_HOP_SECONDS = 1.2
_HEIGHT_WITH_BADGES = 470


class Results(Screen):
    overlay = True

    def __init__(self, session: AnySession) -> None:
        super().__init__(session.app)
        self.session, self.match = session, session.match
        app, match = self.app, self.match
        self._avatars = avatars_of(app, match.players)
        self._known_at = math.inf  # when the cards had all been counted
        self._sheet = ScoreSheet(app, match, self._avatars)
        self.hand_count = self._sheet.hand_count
        self._suggestion: Robot | None = None
        self._found: tuple[tuple[int, ...], Robot | None] = (), None  # today's wins, and a robot to suggest
        self._reading = Job(self._read_results) if match.over and len(match.players) > 1 else None

    def _read_results(self) -> None:
        match, today = self.match, datetime.date.today().isoformat()
        for found in finished_games_so_far(self.app.disk):
            games = self.app.profiles.with_identified_players(found)
            suggestion = suggested_robot(games, match.game, match.players)
            self._found = wins_on(today, games, match.players), suggestion

    def update(self) -> bool:
        if self._reading and self._reading.done:
            self._reading.result()  # raises any error
        shown = self._sheet.wins_today, self._suggestion
        self._sheet.wins_today, self._suggestion = found = self._found
        return found != shown

    def leave(self) -> None:
        if self._reading:
            self._reading.cancel()

    def prepare(self, ui: Gui) -> None:
        if self.hand_count.advance(ui):
            self.app.speaker.play("count")
        if not self.hand_count.counting:
            self._known_at = min(self._known_at, ui.now)

    def _next_deal(self) -> None:
        self.app.pop()
        self.session.deal_next()

    def _replay(self) -> None:
        show_replay(self.app, self.match, last_deal_only=not self.match.over)

    def handle(self, event: Input) -> bool:
        undo = event.command is Command.UNDO and self.match.can_undo
        if undo:
            self.app.pop()
            self.session.undo()
        return undo

    @property
    def _final(self) -> bool:
        return self.match.over and not self.hand_count.counting

    @property
    def _winners(self) -> tuple[int, ...]:
        """The seats that have won the game or, until that is shown, the deal."""
        return self.match.state.winners if self._final else (self.match.state.hands.index(()),)

    def _headline(self) -> tuple[str, str]:
        """Return who has won, and a consolation if no person has."""
        match = self.match
        names = [match.players[seat].name for seat in self._winners]
        if len(match.players) == 1:
            return _("Solved!"), ""
        if not self._final:
            return _("{name} wins this deal!").format(name=names[0]), ""
        if not match.worth_celebrating:
            people = listed(match.players[seat].name for seat in match.humans)
            consolation = _("Well played, {name}!").format(name=people)
            words = _("{name} wins this time.") if len(names) == 1 else _("{names} win this time.")
            return words.format(name=names[0], names=listed(names)), consolation
        return who_wins(names), ""

    def _draw_winners(self, ui: Gui, room: FRect) -> None:
        winners = self._winners
        festive = self._final and self.match.worth_celebrating
        ui.box(room, ui.theme.table, 16)
        if festive:
            ui.art(complex(room.centerx, room.y + 26), props.bunting, ui.px(room.w - 8), ui.px(50))
        size, at = min(room.w, room.h - 30), centre(room) + 14j
        if any(seat in self.match.humans for seat in winners) or festive:
            ui.art(at, props.sunburst, ui.px(size))
        hop = abs(math.sin(ui.progress(self._known_at, _HOP_SECONDS) * 3 * math.pi)) * 14 if festive else 0
        side = size * (0.62 if len(winners) == 1 else 0.44)
        spacing = min(side, (room.w - side) / len(winners))
        for number, seat in enumerate(winners):
            place = at + (number - (len(winners) - 1) / 2) * spacing - hop * 1j
            draw_avatar(ui, self._avatars[seat], place, side, Mood.PLEASED)
            if self._final:
                ui.art(place - side * 0.56j, props.crown, ui.px(side * 0.5))

    def _play_suggested(self, robot: Robot) -> None:
        setup = rematch(self.match)
        players = tuple(robot.player if robot_of(player) else player for player in setup.players)
        self.app.start(setup._replace(players=players))

    def _draw_suggestion(self, ui: Gui, rect: FRect, robot: Robot) -> None:
        words = _("Ready for {name}?") if self.match.worth_celebrating else _("How about a game with {name}?")
        label = words.format(name=robot.name)
        area, ink = button_body(ui, Control("suggested", label, rect, partial(self._play_suggested, robot)))
        draw_avatar(ui, robot.id, centre(cut(area, "left", 64, 4)), rect.h, Mood.PLEASED)
        ui.icon("play", centre(cut(area, "right", 48)), 22, ink)
        ui.text(label, area, 18, ink, LEFT)

    def draw(self, ui: Gui) -> None:
        app, match = self.app, self.match
        lines = len(match.players)
        height = 330 + 76 * lines if self._sheet.deals else 262 + 58 * lines
        if lines < 3:
            height += 20
        if self.session.happenings.awards.earned:
            height = max(height, _HEIGHT_WITH_BADGES)
        size = (min(1180 if self._sheet.deals else 860, ui.rect.w - 24), min(ui.rect.h - 24, height))
        room = panel(ui, around(centre(ui.rect), *size))
        row = cut(room, "bottom", 54, 12)
        picture_share = 0.13 if self._sheet.deals > FEW_DEALS else 0.19
        picture_width = room.w * picture_share if self._sheet.deals else 270
        picture = cut(room, "left", picture_width, 16).inflate(0, -4).move(0, 2)
        if self._final and (earned := self.session.happenings.awards.badges):
            draw_new_badges(ui, cut(picture, "bottom", 124, 6), earned)
        self._draw_winners(ui, picture)
        head = cut(room, "top", 70, 4)
        headline, consolation = self._headline()
        corner = FRect(cut(head, "right", 46).move(0, 4).topleft, (46, 44))
        Button("back", _("Look at the table"), app.pop, icon="eye").draw_icon(ui, corner)
        if consolation:
            ui.text(consolation, cut(head, "bottom", 26, 0), 19, ui.theme.accent, LEFT)
        ui.text(headline, head, 36, align=LEFT, title=True)
        ui.heading = f"{headline} {consolation}"
        if app.voice.screen_reader and self._sheet.deals and not self.hand_count.counting:
            ui.heading += " ".join(
                f"{p.name}: {n}." for p, n in zip(match.players, match.state.totals, strict=True)
            )
        if self._suggestion and self._final:
            self._draw_suggestion(ui, cut(room, "bottom", 52, 8), self._suggestion)
        self._sheet.draw(ui, room, self._winners)
        if self._final and match.worth_celebrating:
            draw_confetti(ui, self._known_at)
        cells = columns(row, 3, 10)
        Button("menu", _("Main menu"), app.to_menu, icon="home", main=lines == 1).draw(ui, cells[0])
        Button("replay", _("Replay and coach"), self._replay, icon="learn").draw(ui, cells[1])
        if not match.over:
            Button("next", _("Next deal"), self._next_deal, icon="play", main=True).draw(ui, cells[2])
            return
        if lines > 1:
            again = Button(
                "rematch", _("Play again"), lambda: app.start(rematch(match)), icon="turn", main=True
            )
            again.draw(ui, cells[2])
