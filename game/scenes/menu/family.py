"""The family side by side. It counts only what each has achieved: there is no ranking, and no loss."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface

from game.match.registry import GAMES
from game.scenes.app import App, Screen
from game.scenes.menu.history import History
from game.scenes.menu.person import PersonPage
from game.scenes.people import profile_avatar
from game.scenes.presentation import game_name
from game.scenes.screens.page import page
from game.scenes.screens.people.tiles import Pages, tile
from game.scenes.words import profile_name
from game.storage.people.roster import Profile, by_name
from game.storage.statistics import Standing
from game.ui.art import props
from game.ui.avatars import draw_avatar
from game.ui.canvas import LEFT
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _, ngettext
from game.ui.input import Input
from game.ui.rects import around, centre, cut
from game.ui.widgets import Scroller, choice

_HEADING_WIDTH = 230
_ROW_HEIGHT = 42
_SIGN = 36  # the size of a row's picture


class _Row(NamedTuple):
    sign: Callable[[Gui, complex], object]
    heading: str
    counts: dict[str, int]  # by person. One to whom the row does not apply is left out


def _icon(name: str, ui: Gui, at: complex) -> None:
    ui.icon(name, at, _SIGN * 0.75, ui.theme.accent)


def _prop(picture: Callable[[int], Surface], ui: Gui, at: complex) -> None:
    ui.art(at, picture, ui.px(_SIGN))


def _face(profile: Profile, ui: Gui, at: complex) -> None:
    draw_avatar(ui, profile_avatar(profile), at, _SIGN)


def _rows(people: list[Profile], standings: list[Standing]) -> list[_Row]:
    rows = [
        _Row(
            partial(_icon, "play"), ngettext("Game", "Games", 2), {s.person: len(s.games) for s in standings}
        ),
        _Row(partial(_prop, props.crown), ngettext("Win", "Wins", 2), {s.person: s.wins for s in standings}),
    ]
    for other in people:
        ahead = {s.person: s.rivals[other.id].ahead for s in standings if other.id in s.rivals}
        rows.append(_Row(partial(_face, other), _("Ahead of {name}").format(name=profile_name(other)), ahead))
    robots = {s.person: s.ahead_of_a_robot for s in standings if s.ahead_of_a_robot}
    rows.append(_Row(partial(_icon, "robot"), _("Ahead of a robot"), robots))
    return [row for row in rows if row.counts]


class Family(Screen):
    def __init__(self, app: App, history: History) -> None:
        super().__init__(app)
        self.history = history
        self.scroller = Scroller("list")
        self._show(history.figures.games[-1].game)

    def _show(self, game: str) -> None:
        self.game = game
        self._pages = Pages("people")
        self.scroller.rewind()

    def update(self) -> bool:
        return self.history.update()

    def handle(self, event: Input) -> bool:
        return self.scroller.handle(event)

    def _draw_person(self, ui: Gui, cell: FRect, profile: Profile, rows: list[_Row]) -> None:
        name = profile_name(profile)
        figures = (f"{row.heading}: {row.counts[profile.id]}" for row in rows if row.counts.get(profile.id))
        control = Control(
            ItemId("person", profile.id),
            ". ".join([name, *figures]),
            cell,
            lambda: self.app.push(PersonPage(self.app, profile, self.history, self.game)),
            radius=14,
        )
        tile(ui, control, name, avatar=profile_avatar(profile))

    def _draw_row(self, ui: Gui, rect: FRect, row: _Row, cells: list[tuple[Profile, FRect]]) -> None:
        ui.box(rect, ui.theme.well, 10)
        heading = FRect(rect.x + 8, rect.y, _HEADING_WIDTH - 8, rect.h)
        row.sign(ui, centre(cut(heading, "left", _SIGN)))
        ui.text(row.heading, heading, 16, align=LEFT)
        for profile, cell in cells:
            at = complex(cell.centerx, rect.centery)
            if count := row.counts.get(profile.id):
                ui.text(str(count), around(at, cell.w, rect.h), 24, ui.theme.accent, title=True)
            elif count is not None:
                ui.text("–", around(at, cell.w, rect.h), 24, ui.theme.soft)

    def draw(self, ui: Gui) -> None:
        room = page(ui, self, _("The family"), (1100, 700))
        games = {game: game_name(game) for game in GAMES}
        choice(ui, "game", cut(room, "top", 46, 10).inflate(-300, 0), games, self.game, self._show, 19)
        standings = self.history.figures.standings.get(self.game, {})
        people = [profile for profile in by_name(self.app.profiles.all) if profile.id in standings]
        if not people:
            ui.art(centre(room) - 70j, props.trophy, ui.px(130))
            ui.text(_("Finish a game, and it will be here."), room.move(0, 20), 19, ui.theme.soft)
            return
        rows = _rows(people, [standings[profile.id] for profile in people])
        head = cut(room, "top", 116, 10)
        cut(head, "left", _HEADING_WIDTH)
        cut(head, "right", 36)  # the scroll bar is below it
        width = max(104, min(150, head.w / len(people) - 8))
        cells = self._pages.cells(ui, head, people, (width, head.h))
        for profile, cell in cells:
            self._draw_person(ui, cell, profile, rows)
        for _index, row, rect in self.scroller.rows(ui, room, rows, _ROW_HEIGHT):
            self._draw_row(ui, rect, row, cells)
