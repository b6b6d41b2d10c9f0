"""The screen that sets a person's avatar and name."""

from collections.abc import Callable
from functools import partial
from math import ceil

from pygame import FRect

from game.core.avatars import AVATARS, EARNED_AVATARS, avatar_name
from game.scenes.app import App, Screen
from game.scenes.people import locked_avatars, profile_avatar
from game.scenes.screens.dialog import Dialog
from game.scenes.screens.looks import draw_lock, locked_label
from game.scenes.screens.page import page
from game.scenes.screens.people.removed import ask_merge, ask_removal
from game.scenes.screens.people.tiles import Pages, badge
from game.scenes.words import profile_name
from game.storage.people.roster import Profile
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
        self, app: App, profile: Profile, title: str, on_ready: Callable[[Profile], object] | None = None
    ) -> None:
        """Give `on_ready` for a newcomer, who cannot be removed. It gets their final profile."""
        super().__init__(app)
        self.profile = profile
        self._title = title
        self._on_ready = on_ready
        self._avatars = (*AVATARS, *EARNED_AVATARS)
        self._locked = locked_avatars(app, profile)
        self._name = name_field("name", profile.name)
        self._pages = Pages("faces")

    def _choose_avatar(self, avatar: str) -> None:
        self.profile = self.profile._replace(avatar=avatar)
        if not self.app.ui.keyboard:
            self.app.ui.move_focus("name")

    def _close(self, profile: Profile) -> None:
        self.app.pop()
        if self._on_ready:
            self._on_ready(profile)

    def _store(self, profile: Profile) -> None:
        self.app.profiles.confirm(profile)
        self._close(profile)

    def _become(self, namesake: Profile) -> None:
        """Go on as a person who has a profile already. It takes over whatever this one has achieved."""
        profiles = self.app.profiles
        if not profiles.get(namesake.id):
            profiles.bring_back(namesake.id)
        if profiles.get(self.profile.id) or profiles.current.id == self.profile.id:
            profiles.remove(self.profile, merge_into=namesake.id)
        self._close(namesake)

    def _done(self) -> None:
        profile = self.profile._replace(name=self._name.value.strip())
        namesake = self.app.profiles.namesake_of(profile) if profile.name != self.profile.name else None
        if not namesake:
            self._store(profile)
            return
        title = _("Somebody is already called {name}").format(name=profile_name(namesake))
        answers = [
            (_("Change the name"), partial(self.app.ui.move_focus, "name")),
            (_("That's me!"), partial(self._become, namesake)),
            (_("I am somebody else"), partial(self._store, profile)),
        ]
        words = _("Is that you? If not, a number will tell you two apart.")
        self.app.push(Dialog(self.app, title, words, answers, avatar=profile_avatar(namesake)))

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

    def _rare_buttons(self) -> list[Button]:
        if self._on_ready:
            return []
        app, profile = self.app, self.profile
        merge = Button(
            "merge", _("Same person as…"), partial(ask_merge, app, profile, app.pop), icon="person"
        )
        remove = Button(
            "remove", _("Remove this person"), partial(ask_removal, app, profile, app.pop), icon="trash"
        )
        return [merge, remove] if any(other.id != profile.id for other in app.profiles.all) else [remove]

    def draw(self, ui: Gui) -> None:
        room = page(ui, self, self._title, (1000, 620), rules=False)
        left = cut(room, "left", 290, 24)
        rare = [(button, cut(left, "bottom", 42, 8)) for button in reversed(self._rare_buttons())]
        done, field = cut(left, "bottom", 64, 16), cut(left, "bottom", 52, 12)
        ui.text(_("Name"), cut(left, "bottom", 20, 4).move(4, 8), 15, ui.theme.soft, LEFT)
        draw_avatar(ui, profile_avatar(self.profile), centre(left), min(left.h, 250), Mood.PLEASED)
        self._name.draw(ui, field, profile_name(self.profile._replace(name="", namesake=1)))
        self._draw_avatars(ui, room)
        Button("done", _("That's me!"), self._done, icon="tick", main=True).draw(ui, done, size=22)
        for button, rect in reversed(rare):
            button.draw(ui, rect, size=16)


def _open(editor: PersonEditor) -> None:
    editor.app.push(editor)
    editor.app.ui.move_focus("name")


def edit_person(app: App, profile: Profile) -> None:
    _open(PersonEditor(app, profile, _("Face and name")))


def new_person(app: App, profile: Profile, then: Callable[[Profile], object]) -> None:
    _open(PersonEditor(app, profile, _("Somebody new"), then))


def welcome(app: App, profile: Profile) -> None:
    """Ask the current person, whose profile the game has made up, for an avatar and a name."""
    _open(PersonEditor(app, profile, _("Choose your face"), lambda _profile: None))
