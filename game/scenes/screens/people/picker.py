"""Asks who is playing: the profiles, a guest, somebody new, and for a chair the robots too."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.robots import ROBOTS, Robot
from game.scenes.app import App, Screen
from game.scenes.people import profile_avatar
from game.scenes.screens.page import page
from game.scenes.screens.people.editor import edit_person, new_person
from game.scenes.screens.people.removed import draw_bring_back
from game.scenes.screens.people.tiles import Pages, badge, draw_strength, robot_label, tile
from game.scenes.words import profile_name
from game.storage.people.identity import is_guest, robot_id
from game.storage.people.roster import Profile, by_name, guest
from game.ui.controls import Action, Control, Gui, ItemId
from game.ui.i18n import _
from game.ui.rects import columns, cut
from game.ui.widgets import Button


class Chair(NamedTuple):
    """What a picker offers for a seat of a set-up."""

    seat_robot: Callable[[Robot], object]
    others: Sequence[str]  # who is on the other chairs
    take_away: Action | None  # if the game can do with fewer


class Picker(Screen):
    def __init__(
        self,
        app: App,
        then: Callable[[Profile], object],
        chosen: str,
        present: Sequence[Profile] = (),
        chair: Chair | None = None,
    ) -> None:
        """`then` gets the choice, and must open no screen. `present` is offered too, stored or not."""
        super().__init__(app)
        self._then = then
        self._chosen = chosen
        self._present = present
        self._chair = chair
        self._pages = Pages("people")
        self._shown = app.profiles.file.now
        app.profiles.refresh()

    def update(self) -> bool:
        before, self._shown = self._shown, self.app.profiles.file.now
        return before is not self._shown

    @property
    def people(self) -> list[Profile]:
        return by_name(self.app.profiles.including(self._present))

    def _close(self, then: Action) -> None:
        """Act first, so that the screen below sees the answer when it is uncovered."""
        then()
        self.app.pop()

    def _pick(self, profile: Profile) -> None:
        self._close(partial(self._then, profile))

    def _new(self) -> None:
        staying = [profile for profile in self._present if profile.id != self._chosen]
        new_person(self.app, self.app.profiles.new_profile(staying), self._pick)

    def _control(self, name: str, person: str, label: str, cell: FRect, action: Action) -> Control:
        if self._chair and person in self._chair.others:
            label = _("{name}, already at the table").format(name=label)
        return Control(name, label, cell, action, home=person == self._chosen, radius=16)

    def _mark(self, ui: Gui, person: str, cell: FRect) -> None:
        if self._chair and person in self._chair.others:
            badge(ui, complex(cell.right - 18, cell.top + 18), "chair")

    def _draw_people(self, ui: Gui, room: FRect, size: tuple[float, float]) -> None:
        visitor = guest()._replace(id=self._chosen) if is_guest(self._chosen) else guest()
        people = [*self.people, visitor]
        chosen = next((index for index, one in enumerate(people) if one.id == self._chosen), 0)
        for profile, cell in self._pages.cells(ui, room, [*people, None], size, opens_on=chosen):
            if not profile:
                control = Control("new", _("Somebody new"), cell, self._new, radius=16)
                tile(ui, control, _("New"), icon="plus")
                continue
            name = profile_name(profile)
            pick = partial(self._pick, profile)
            if profile is visitor:
                control = Control("guest", name, cell, pick, radius=16)
            else:
                control = self._control(ItemId("person", profile.id), profile.id, name, cell, pick)
            tile(ui, control, name, avatar=profile_avatar(profile), chosen=profile.id == self._chosen)
            if profile is not visitor:
                self._mark(ui, profile.id, cell)

    def _draw_robots(self, ui: Gui, room: FRect, chair: Chair) -> None:
        ui.box(room, ui.theme.well, 20)
        size = min(150, (room.w - 24) / len(ROBOTS) - 8), room.h - 22
        for robot, cell in Pages("robots").cells(ui, room, ROBOTS, size):
            person = robot_id(robot)
            pick = partial(self._close, partial(chair.seat_robot, robot))
            control = self._control(person, person, robot_label(robot.name, robot), cell, pick)
            chosen = person == self._chosen
            foot, _ink = tile(ui, control, robot.name, avatar=robot.id, chosen=chosen, foot=18)
            draw_strength(ui, robot, foot)
            self._mark(ui, person, cell)

    def draw(self, ui: Gui) -> None:
        chair, people = self._chair, self.people
        title = _("Who sits here?") if chair else _("Who is playing?")
        if chair and len(people) > 4:
            height = 660
        elif chair or len(people) > 3:
            height = 560
        else:
            height = 400
        room = page(ui, self, title, (1040 if chair else 940, height), rules=False)
        bar = cut(room, "bottom", 46, 10)
        robots = cut(room, "bottom", 164, 10) if chair else None
        if len(people) < 5:  # one row
            size = (140, min(160, room.h))
        else:
            size = (120 if chair else 140, min(165, room.h / 2 - 5))
        self._draw_people(ui, room, size)
        if chair and robots:
            self._draw_robots(ui, robots, chair)
        left, middle, right = columns(bar, 3, 10)
        if mine := next((profile for profile in people if profile.id == self._chosen), None):
            edit = partial(edit_person, self.app, mine)
            Button("edit", _("Change face or name"), edit, icon="pencil").draw(ui, left)
        draw_bring_back(ui, self.app, middle if chair else right)
        if chair and chair.take_away:
            away = partial(self._close, chair.take_away)
            Button("remove", _("Take the chair away"), away, icon="close").draw(ui, right)
