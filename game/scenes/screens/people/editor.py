"""The screen that sets a person's avatar and name, or removes the person."""

from collections.abc import Callable
from functools import partial
from math import ceil

from pygame import FRect

from game.core.avatars import AVATARS, EARNED_AVATARS, avatar_name
from game.scenes.app import App, Screen
from game.scenes.people import locked_avatars, profile_avatar
from game.scenes.screens.looks import draw_lock, locked_label
from game.scenes.screens.page import page
from game.scenes.screens.people.tiles import Pages, badge
from game.scenes.words import profile_name
from game.storage.people.profiles import Profile
from game.ui.art.portraits import Mood, portrait
from game.ui.avatars import draw_avatar
from game.ui.canvas import LEFT
from game.ui.controls import Control, Gui, ItemId
from game.ui.field import Field
from game.ui.i18n import _
from game.ui.painting.text import printable
from game.ui.rects import centre, cut
from game.ui.widgets import Button, button_body, with_chosen_state

NAME_LENGTH = 24


def name_field(control: str, name: str, change: Callable[[str], object] = str) -> Field:
    """A name from a file may be longer than one that is typed, or have letters that no font can measure."""
    return Field(control, printable(name).replace("\n", " "), max(NAME_LENGTH, len(name)), change)


class PersonEditor(Screen):
    def __init__(
        self, app: App, profile: Profile, on_created: Callable[[Profile], object] | None = None
    ) -> None:
        """Give `on_created` for a new person: it gets the profile once that is stored."""
        super().__init__(app)
        self.profile = profile
        self._on_created = on_created
        self._avatars = (*AVATARS, *EARNED_AVATARS)
        self._locked = locked_avatars(app, profile)
        self._name = name_field("name", profile.name)
        self._pages = Pages("faces")

    def _choose_avatar(self, avatar: str) -> None:
        self.profile = self.profile._replace(avatar=avatar)
        if not self.app.ui.keyboard:
            self.app.ui.move_focus("name")

    def _done(self) -> None:
        profile = self.profile._replace(name=self._name.value.strip())
        self.app.profiles.save(profile)
        self.app.pop()
        if self._on_created:
            self._on_created(profile)

    def _remove(self) -> None:
        self.app.profiles.remove(self.profile.id)
        self.app.pop()

    def _ask_removal(self) -> None:
        self.app.navigation.ask(
            _("Remove {name}?").format(name=profile_name(self.profile)),
            _("Their scores and puzzles will no longer be shown. Their games can still be replayed."),
            [(_("Remove"), self._remove), (_("Keep"), None)],
        )

    def _draw_locked(self, ui: Gui, avatar: str, cell: FRect) -> None:
        label = locked_label(_(avatar_name(avatar)), self._locked[avatar])
        ui.add(Control(ItemId("face", avatar), label, cell, tip=label, radius=18))
        ui.box(cell, ui.theme.well, 18)
        ui.art(centre(cell), portrait, avatar, Mood.CALM, ui.px(cell.h - 12), opacity=120)
        draw_lock(ui, complex(cell.centerx, cell.bottom - 15), self._locked[avatar], 24)

    def _draw_avatars(self, ui: Gui, room: FRect) -> None:
        count = len(self._avatars)
        pitches = (
            min((room.w + 8) / across, (room.h + 8) / ceil(count / across)) for across in range(1, count + 1)
        )
        side = min(140, int(max(pitches)) - 9)  # the largest tiles that all fit
        for avatar, cell in self._pages.cells(ui, room, self._avatars, (side, side)):
            if avatar in self._locked:
                self._draw_locked(ui, avatar, cell)
                continue
            chosen = avatar == self.profile.avatar
            choose = partial(self._choose_avatar, avatar)
            control = Control(ItemId("face", avatar), _(avatar_name(avatar)), cell, choose, radius=18)
            area, _ink = button_body(ui, with_chosen_state(control, chosen), strong=chosen)
            draw_avatar(ui, avatar, centre(area), side - 12, Mood.PLEASED if chosen else Mood.CALM)
            if chosen:
                badge(ui, complex(cell.right - 14, cell.top + 14), "tick")

    def draw(self, ui: Gui) -> None:
        title = _("Somebody new") if self._on_created else _("Face and name")
        room = page(ui, self, title, (1000, 620), rules=False)
        left = cut(room, "left", 290, 24)
        if not self._on_created:
            remove = cut(left, "bottom", 44, 10)
        done, field = cut(left, "bottom", 64, 16), cut(left, "bottom", 52, 12)
        ui.text(_("Name"), cut(left, "bottom", 20, 4).move(4, 8), 15, ui.theme.soft, LEFT)
        draw_avatar(ui, profile_avatar(self.profile), centre(left), min(left.h, 250), Mood.PLEASED)
        self._name.draw(ui, field, profile_name(self.profile._replace(name="")))
        self._draw_avatars(ui, room)
        Button("done", _("That's me!"), self._done, icon="tick", main=True).draw(ui, done, size=22)
        if not self._on_created:
            button = Button("remove", _("Remove this person"), self._ask_removal, icon="trash")
            button.draw(ui, remove, size=16)


def edit_person(app: App, profile: Profile, on_created: Callable[[Profile], object] | None = None) -> None:
    app.push(PersonEditor(app, profile, on_created))
    app.ui.move_focus("name")
