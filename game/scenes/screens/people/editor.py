"""A person's face and name; and their removal."""

from collections.abc import Callable
from functools import partial
from math import ceil

from pygame import FRect

from game.core.faces import EARNED_FACES, FACES, face_name
from game.scenes.app import App, Screen
from game.scenes.people import faces_locked_to, profile_face
from game.scenes.screens.looks import draw_lock, locked_label
from game.scenes.screens.page import page
from game.scenes.screens.people.tiles import Pages, badge, told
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
from game.ui.widgets import Button, keycap

NAME_LENGTH = 24


def name_field(control: str, name: str, change: Callable[[str], object] = str) -> Field:
    """A name from a file may be longer than one that is typed, or have letters that no font can measure."""
    return Field(control, printable(name).replace("\n", " "), max(NAME_LENGTH, len(name)), change)


class PersonEditor(Screen):
    def __init__(
        self, app: App, profile: Profile, welcome: Callable[[Profile], object] | None = None
    ) -> None:
        """Somebody new has a `welcome`, which gets them once they are stored. They need no name."""
        super().__init__(app)
        self.profile, self._welcome = profile, welcome
        self._faces, self._locked = (*FACES, *EARNED_FACES), faces_locked_to(app, profile)
        self._name = name_field("name", profile.name)
        self._pages = Pages("faces")

    def _wear(self, face: str) -> None:
        self.profile = self.profile._replace(face=face)
        if not self.app.ui.keyboard:
            self.app.ui.move_focus("name")

    def _done(self) -> None:
        profile = self.profile._replace(name=self._name.value.strip())
        self.app.profiles.save(profile)
        self.app.pop()
        if self._welcome:
            self._welcome(profile)

    def _remove(self) -> None:
        self.app.profiles.remove(self.profile.id)
        self.app.pop()

    def _ask_removal(self) -> None:
        self.app.go.ask(
            _("Remove {name}?").format(name=profile_name(self.profile)),
            _("Their scores and puzzles will no longer be shown. Their games can still be replayed."),
            [(_("Remove"), self._remove), (_("Keep"), None)],
        )

    def _draw_locked(self, ui: Gui, face: str, cell: FRect) -> None:
        label = locked_label(_(face_name(face)), self._locked[face])
        ui.add(Control(ItemId("face", face), label, cell, tip=label, radius=18))
        ui.box(cell, ui.theme.well, 18)
        ui.art(centre(cell), portrait, face, Mood.CALM, ui.px(cell.h - 12), opacity=120)
        draw_lock(ui, complex(cell.centerx, cell.bottom - 15), self._locked[face], 24)

    def _draw_faces(self, ui: Gui, room: FRect) -> None:
        count = len(self._faces)
        side = max(min((room.w + 8) / n, (room.h + 8) / ceil(count / n)) for n in range(1, count + 1))
        side = min(140, int(side) - 9)
        for face, cell in self._pages.cells(ui, room, self._faces, (side, side)):
            if face in self._locked:
                self._draw_locked(ui, face, cell)
                continue
            chosen = face == self.profile.face
            control = Control(
                ItemId("face", face), _(face_name(face)), cell, partial(self._wear, face), radius=18
            )
            cap, _ink = keycap(ui, told(control, chosen), strong=chosen)
            draw_avatar(ui, face, centre(cap), side - 12, Mood.PLEASED if chosen else Mood.CALM)
            if chosen:
                badge(ui, complex(cell.right - 14, cell.top + 14), "tick")

    def draw(self, ui: Gui) -> None:
        title = _("Somebody new") if self._welcome else _("Face and name")
        room = page(ui, self, title, (1000, 620), rules=False)
        left = cut(room, "left", 290, 24)
        if not self._welcome:
            remove = cut(left, "bottom", 44, 10)
        done, field = cut(left, "bottom", 64, 16), cut(left, "bottom", 52, 12)
        ui.text(_("Name"), cut(left, "bottom", 20, 4).move(4, 8), 15, ui.theme.soft, LEFT)
        draw_avatar(ui, profile_face(self.profile), centre(left), min(left.h, 250), Mood.PLEASED)
        self._name.draw(ui, field, profile_name(self.profile._replace(name="")))
        self._draw_faces(ui, room)
        Button("done", _("That's me!"), self._done, icon="tick", main=True).draw(ui, done, size=22)
        if not self._welcome:
            Button("remove", _("Remove this person"), self._ask_removal, icon="trash").draw(
                ui, remove, size=16
            )


def edit_person(app: App, profile: Profile, welcome: Callable[[Profile], object] | None = None) -> None:
    app.push(PersonEditor(app, profile, welcome))
    app.ui.move_focus("name")
