"""The avatars of everybody who plays here. Each opens a person's page."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.scenes.app import App, Screen
from game.scenes.menu.family import Family
from game.scenes.menu.history import History
from game.scenes.menu.person import PersonPage
from game.scenes.menu.replays import AllGames
from game.scenes.people import profile_avatar
from game.scenes.screens.backup import draw_backup_button
from game.scenes.screens.page import page
from game.scenes.screens.people.editor import new_person
from game.scenes.screens.people.removed import draw_bring_back
from game.scenes.screens.people.tiles import Pages, draw_count, tile
from game.scenes.words import profile_name
from game.storage.people.roster import Profile, by_name
from game.ui.art import props
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _, ngettext
from game.ui.rects import columns, cut
from game.ui.widgets import Button


class Scores(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.history = History(app)
        self._pages = Pages("people")
        self._count_stars()

    def _count_stars(self) -> None:
        profiles = self.app.profiles
        self._stars = {profile.id: profiles.journey(profile.id).total_stars for profile in profiles.all}

    def uncover(self) -> None:
        """Read the results again: people may have been merged, or a backup restored."""
        self.history.read_again()
        self._count_stars()

    def leave(self) -> None:
        self.history.close()

    def update(self) -> bool:
        return self.history.update()

    def _new(self) -> None:
        new_person(self.app, self.app.profiles.new_profile(), lambda _profile: None)

    def _open(self, screen: Callable[[App, History], Screen]) -> None:
        self.app.push(screen(self.app, self.history))

    def _draw_person(self, ui: Gui, cell: FRect, profile: Profile) -> None:
        wins = sum(standing.wins for standing in self.history.figures.of(profile.id).values())
        name = profile_name(profile)
        stars = self._stars.get(profile.id, 0)
        words = ngettext("{count} win", "{count} wins", wins)
        if stars and not wins:
            words = ngettext("{count} star", "{count} stars", stars)
        control = Control(
            ItemId("person", profile.id),
            f"{name}, {words}",
            cell,
            lambda: self.app.push(PersonPage(self.app, profile, self.history)),
            radius=18,
        )
        foot, ink = tile(ui, control, name, avatar=profile_avatar(profile), foot=28)
        if wins or stars:
            draw_count(ui, foot, props.crown if wins else props.star, words, ink)

    def _draw_people(self, ui: Gui, room: FRect, people: list[Profile]) -> None:
        size = (200, 250) if len(people) < 4 else (160, min(210, room.h / 2 - 5))
        current = self.app.profiles.current.id
        opens_on = next((index for index, one in enumerate(people) if one.id == current), 0)
        for profile, cell in self._pages.cells(ui, room, [*people, None], size, opens_on=opens_on):
            if profile:
                self._draw_person(ui, cell, profile)
            else:
                control = Control("new", _("Somebody new"), cell, self._new, radius=18)
                tile(ui, control, _("New"), icon="plus", foot=28)

    def draw(self, ui: Gui) -> None:
        app, figures = self.app, self.history.figures
        people = by_name(app.profiles.all)
        room = page(ui, self, _("Albums and scores"), (1040, 660) if len(people) > 3 else (920, 480))
        middle = cut(room, "bottom", 50, 12)
        left, right = cut(middle, "left", middle.w * 0.24, 10), cut(middle, "right", middle.w * 0.32, 10)
        self._draw_people(ui, room, people)
        draw_bring_back(ui, app, left)
        if not figures.complete:
            ui.text(_("One moment…"), middle, 17, ui.theme.soft)
        elif figures.games:
            for (name, label, screen, icon), cell in zip(
                (("family", _("The family"), Family, "chart"), ("all", _("All the games"), AllGames, "list")),
                columns(middle, 2, 10),
                strict=True,
            ):
                Button(name, label, partial(self._open, screen), icon=icon).draw(ui, cell)
        else:
            ui.text(_("Finish a game, and it will be here."), middle, 17, ui.theme.soft)
        draw_backup_button(ui, app, right)
