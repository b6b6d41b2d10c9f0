"""Removing a person, merging two profiles of one person, and taking either back."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.scenes.app import App, Screen
from game.scenes.people import profile_avatar
from game.scenes.screens.dialog import Dialog
from game.scenes.screens.page import page
from game.scenes.screens.people.tiles import Pages, draw_count, tile
from game.scenes.words import profile_name
from game.storage.people.roster import Profile, by_name
from game.ui.art import props
from game.ui.controls import Action, Control, Gui, ItemId
from game.ui.i18n import _, ngettext
from game.ui.rects import cut
from game.ui.widgets import Button


def _stars_words(app: App, profile: Profile) -> str:
    return ngettext("{count} star", "{count} stars", app.profiles.journey(profile.id).total_stars)


class PersonChoice(Screen):
    """A sentence over some people, each with their stars. `pick` is called once the screen has closed."""

    def __init__(
        self, app: App, title: str, words: str, people: Sequence[Profile], pick: Callable[[Profile], object]
    ) -> None:
        super().__init__(app)
        self._title, self._words = title, words
        self._people = by_name(people)
        self._pick = pick
        self._pages = Pages("people")

    def _choose(self, profile: Profile) -> None:
        self.app.pop()
        self._pick(profile)

    def spoken(self) -> str:
        return f"{self._title}\n{self._words}"

    def draw(self, ui: Gui) -> None:
        room = page(ui, self, self._title, (940, 560 if len(self._people) > 5 else 400), rules=False)
        ui.text(self._words, cut(room, "top", 48), 18, ui.theme.soft)
        for profile, cell in self._pages.cells(ui, room, self._people, (150, 190)):
            name, stars = profile_name(profile), _stars_words(self.app, profile)
            choose = partial(self._choose, profile)
            control = Control(ItemId("person", profile.id), f"{name}, {stars}", cell, choose, radius=16)
            foot, ink = tile(ui, control, name, avatar=profile_avatar(profile), foot=26)
            draw_count(ui, foot, props.star, stars, ink)


def ask_removal(app: App, profile: Profile, done: Action) -> None:
    def remove() -> None:
        app.profiles.remove(profile)
        done()

    words = _(
        "Their stars ({stars}), puzzles and scores are put away, and not lost. "
        "“Bring somebody back” returns them all."
    ).format(stars=app.profiles.journey(profile.id).total_stars)
    title = _("Remove {name}?").format(name=profile_name(profile))
    answers = [(_("Remove"), remove), (_("Cancel"), None)]
    app.push(Dialog(app, title, words, answers, avatar=profile_avatar(profile)))


def ask_merge(app: App, profile: Profile, done: Action) -> None:
    """Ask which other profile is the same person's, and merge `profile` into it."""

    def merge(other: Profile) -> None:
        app.profiles.remove(profile, merge_into=other.id)
        done()

    def confirm(other: Profile) -> None:
        names = {"name": profile_name(profile), "other": profile_name(other)}
        title = _("Are {name} and {other} one person?").format(**names)
        words = _(
            "{other} stays, with the stars, puzzles and scores of both. "
            "“Bring somebody back” parts them again."
        ).format(**names)
        answers = [(_("Join them"), partial(merge, other)), (_("No"), None)]
        app.push(Dialog(app, title, words, answers, avatar=profile_avatar(other)))

    others = [other for other in app.profiles.all if other.id != profile.id]
    words = _("Is {name} here twice? Click the other face.").format(name=profile_name(profile))
    app.push(PersonChoice(app, _("Same person as…"), words, others, confirm))


def draw_bring_back(ui: Gui, app: App, rect: FRect) -> None:
    """Draw the button that offers the removed people, if there are any."""

    def offer() -> None:
        words = _("Click a face. Their stars, puzzles and scores come back too.")
        app.push(PersonChoice(app, label, words, removed, lambda one: app.profiles.bring_back(one.id)))

    label, removed = _("Bring somebody back"), list(app.profiles.roster.removed.values())
    if removed:
        Button("bring-back", label, offer, icon="undo").draw(ui, rect)
