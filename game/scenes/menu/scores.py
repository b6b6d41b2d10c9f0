"""The avatars of everybody who plays here. Each opens a person's page."""

from functools import partial

from pygame import FRect

from game.match.jobs import Job
from game.scenes.app import App, Screen
from game.scenes.menu.person import PersonPage
from game.scenes.menu.replays import AllGames, History, read_history
from game.scenes.people import profile_avatar
from game.scenes.screens.page import page
from game.scenes.screens.people.editor import edit_person
from game.scenes.screens.people.tiles import Pages, tile
from game.scenes.words import profile_name
from game.storage.people.profiles import Profile
from game.ui.art import props
from game.ui.canvas import LEFT
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _, ngettext
from game.ui.rects import around, centre, cut
from game.ui.widgets import Button


class Scores(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.history: History | None = None
        self._loading = Job(partial(read_history, app))
        self._pages = Pages("people")

    def update(self) -> bool:
        if self.history is not None or not self._loading.done:
            return False
        self.history = self._loading.result()
        return True

    def _new(self) -> None:
        edit_person(self.app, self.app.profiles.new_profile(), lambda _profile: None)

    def _draw_person(self, ui: Gui, cell: FRect, profile: Profile, history: History) -> None:
        wins = sum(standing.wins for standing in history.of(profile.id).values())
        name = profile_name(profile)
        words = ngettext("{count} win", "{count} wins", wins)
        control = Control(
            ItemId("person", profile.id),
            f"{name}, {words}",
            cell,
            lambda: self.app.push(PersonPage(self.app, profile, history)),
            radius=18,
        )
        foot, ink = tile(ui, control, name, avatar=profile_avatar(profile), foot=28)
        if not wins:
            return
        foot = around(centre(foot), ui.measure(words, foot.inflate(-28, 0), 16)[0] + 28, foot.h)
        ui.art(centre(cut(foot, "left", 22, 5)), props.crown, ui.px(26))
        ui.text(words, foot, 16, ink, LEFT)

    def draw(self, ui: Gui) -> None:
        people, history = self.app.profiles.all, self.history
        room = page(ui, self, _("Scores and replays"), (1040, 660) if len(people) > 3 else (920, 480))
        if history is None:
            return
        bar = cut(room, "bottom", 50, 12)
        if not history.games:
            ui.text(_("Finish a game, and it will be here."), bar, 19, ui.theme.soft)
        size = (200, 250) if len(people) < 4 else (160, min(210, room.h / 2 - 5))
        for profile, cell in self._pages.cells(ui, room, [*people, None], size):
            if profile:
                self._draw_person(ui, cell, profile, history)
            else:
                control = Control("new", _("Somebody new"), cell, self._new, radius=18)
                tile(ui, control, _("New"), icon="plus", foot=28)
        if history.games:
            button = Button(
                "all", _("All the games"), lambda: self.app.push(AllGames(self.app, history)), icon="list"
            )
            button.draw(ui, around(centre(bar), 300, bar.h))
