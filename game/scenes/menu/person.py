"""A person's page: their album, and for each game their figures, results by opponent, and replays."""

from functools import partial

from pygame import FRect

from game.core.avatars import GUEST
from game.core.robots import robot_of
from game.match.registry import GAMES
from game.scenes.app import App
from game.scenes.menu.album import AlbumPage
from game.scenes.menu.bests import draw_bests
from game.scenes.menu.history import History
from game.scenes.menu.replays import Replays
from game.scenes.people import avatar_of, profile_avatar
from game.scenes.presentation import game_name
from game.scenes.screens.page import page
from game.scenes.screens.people.editor import edit_person
from game.scenes.screens.people.tiles import Pages, names_of, tile
from game.scenes.words import profile_name
from game.storage.people.identity import is_guest
from game.storage.people.roster import Profile
from game.storage.statistics import Rivalry, Standing
from game.ui.art import props
from game.ui.art.portraits import Mood
from game.ui.avatars import draw_avatar
from game.ui.canvas import LEFT, RIGHT
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _, ngettext
from game.ui.phrases import score
from game.ui.rects import around, centre, columns, cut, rows
from game.ui.widgets import Button, choice

_ALBUM = "album"  # the first tab. The others are the games


class PersonPage(Replays):
    def __init__(self, app: App, profile: Profile, history: History, tab: str = _ALBUM) -> None:
        super().__init__(app, history)
        self.profile = profile
        self.album = AlbumPage(app, profile.id)
        self._show(tab)

    def _show(self, tab: str) -> None:
        self.game = "" if tab == _ALBUM else tab
        self._rival = ""  # the opponent whose games alone are listed
        self._pages = Pages("rivals")
        self.scroller.rewind()

    def _single_out(self, rival: str) -> None:
        self._rival = "" if rival == self._rival else rival
        self.scroller.rewind()

    def update(self) -> bool:
        profile = self.app.profiles.get(self.profile.id)
        if not profile:
            self.app.pop()
        changed = profile != self.profile
        self.profile = profile or self.profile
        return any((super().update(), self.album.update(), changed))

    def uncover(self) -> None:
        """Another profile may have been merged into this one."""
        self.album.close()
        self.album = AlbumPage(self.app, self.profile.id)

    def leave(self) -> None:
        self.album.close()

    def _draw_figures(self, ui: Gui, room: FRect, standing: Standing) -> None:
        theme = ui.theme
        draw_bests(ui, self.app, room, self.game, standing)
        lines = rows(cut(room, "bottom", 78), 3, 0)
        counts = columns(cut(room, "bottom", 72), 2)
        draw_avatar(ui, profile_avatar(self.profile), centre(room), min(room.h, 200), Mood.PLEASED)
        games, wins = len(standing.games), standing.wins
        figures = (ngettext("Game", "Games", games), games), (ngettext("Win", "Wins", wins), wins)
        for (words, count), cell in zip(figures, counts, strict=True):
            ui.box(cell, theme.well, 14)
            ui.text(words, cut(cell, "bottom", 28, 0).move(0, -4), 15, theme.soft)
            ui.text(str(count), cell.move(0, 2), 32, theme.accent, title=True)
        small = (
            (_("Wins with help"), standing.assisted_wins),
            (_("Streak"), standing.streak),
            (_("Best streak"), standing.best_streak),
        )
        for (words, count), line in zip(small, lines, strict=True):
            line.inflate_ip(-16, 0)
            ui.text(str(count), cut(line, "right", 50), 18, align=RIGHT)
            ui.text(words, line, 16, theme.soft, LEFT)

    def _draw_rival(self, ui: Gui, cell: FRect, person: str, rival: Rivalry) -> None:
        opponent = rival.opponent
        if robot := robot_of(opponent):
            name, avatar = robot.name, robot.id
        elif is_guest(opponent.profile):
            name, avatar = _("Guests"), GUEST
        else:
            name, avatar = names_of(self.app, [opponent])[0], avatar_of(self.app, opponent)
        label = _("Against {name}: {wins} and {losses}").format(
            name=name,
            wins=ngettext("{count} win", "{count} wins", rival.wins),
            losses=ngettext("{count} loss", "{count} losses", rival.losses),
        )
        control = Control(
            ItemId("rival", person), label, cell, partial(self._single_out, person), tip=label, radius=14
        )
        foot, ink = tile(ui, control, name, avatar=avatar, chosen=person == self._rival, foot=26)
        foot = around(centre(foot), foot.w, 26)
        for side, face in (("left", profile_avatar(self.profile)), ("right", avatar)):
            draw_avatar(ui, face, centre(cut(foot, side, 24, 0)), 24)
        ui.text(score(rival.wins, rival.losses), foot, 21, ink, title=True)

    def draw(self, ui: Gui) -> None:
        room = page(ui, self, profile_name(self.profile), (1100, 700))
        corner = FRect(room.right - 46, room.y - 54, 46, 44)
        edit = partial(edit_person, self.app, self.profile)
        Button("edit", _("Change face or name"), edit, icon="pencil").draw_icon(ui, corner)
        draw_avatar(ui, profile_avatar(self.profile), centre(corner) - 54, 50, Mood.PLEASED)
        tabs = {_ALBUM: _("Album"), **{game: game_name(game) for game in GAMES}}
        choice(ui, "game", cut(room, "top", 44, 8), tabs, self.game or _ALBUM, self._show, 19)
        if self.game:
            self._draw_game(ui, room)
        else:
            self.album.draw(ui, room)

    def _draw_game(self, ui: Gui, room: FRect) -> None:
        figures = self.history.figures
        standing = figures.of(self.profile.id)[self.game]
        self._draw_figures(ui, cut(room, "left", 280, 20), standing)
        if not standing.games:
            ui.art(centre(room) - 70j, props.trophy, ui.px(130))
            words = _("Finish a game, and it will be here.") if figures.complete else _("One moment…")
            ui.text(words, room.move(0, 20), 19, ui.theme.soft)
            return
        rivals = sorted(standing.rivals.items(), key=lambda entry: -len(entry[1].games))
        row = cut(room, "top", 136, 12)
        for (person, rival), cell in self._pages.cells(ui, row, rivals, (116, 136), align=LEFT):
            self._draw_rival(ui, cell, person, rival)
        self.draw_games(ui, room, standing.rivals.get(self._rival, standing).games)
