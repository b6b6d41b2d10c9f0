"""The set-up of a game, in pictures: avatars on chairs, the cards on the table, and Play."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.core.robots import ROBOTS, Robot, robot_of
from game.core.rules import HUMAN, Player, Setup
from game.scenes.app import App, Screen
from game.scenes.people import avatars_of, current_player, named
from game.scenes.presentation import presentation_for
from game.scenes.screens.more import MoreScreen
from game.scenes.screens.page import page
from game.scenes.screens.people.picker import Chair, Picker
from game.scenes.screens.people.tiles import badge, draw_strength, option, robot_label
from game.scenes.screens.setup_draft import SetupDraft
from game.storage import setups
from game.storage.people import seating
from game.storage.people.identity import is_guest, who
from game.storage.people.roster import Profile
from game.ui.art import props
from game.ui.art.portraits import Mood
from game.ui.avatars import draw_avatar
from game.ui.canvas import LEFT
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _
from game.ui.rects import around, centre, columns, cut
from game.ui.widgets import Button


def junior_game(app: App, game: str) -> Setup:
    """A very first game: the current person, with the helping hand, against the first robot."""
    app.profiles.add_missing([app.profiles.current])
    players = current_player(app, game)._replace(helped=True), ROBOTS[0].player
    return Setup(game, players, setups.fresh_seed(), presentation_for(game).junior)


class SetupScreen(Screen):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game = game
        self.setup_draft = SetupDraft(app, game)
        self.presentation = presentation_for(game)
        self.choose = self.setup_draft.choose

    def take_file(self, path: Path) -> bool:
        return self.presentation.take_file(self.setup_draft.form(), path)

    def setup_in_use(self) -> Setup:
        return self.setup_draft.setup

    def uncover(self) -> None:
        self.setup_draft.refresh()

    def leave(self) -> None:
        self.setup_draft.remember()

    def _seat_person(self, seat: int, profile: Profile) -> None:
        players = self.setup_draft.players
        if not is_guest(profile.id):
            self.setup_draft.seat(seat, seating.seat_for(self.app.profiles, profile, self.game))
        elif seat == len(players) or not is_guest(players[seat].profile):
            self.setup_draft.seat(seat, seating.next_guest(players))

    def _seat_robot(self, seat: int, robot: Robot) -> None:
        self.setup_draft.seat(seat, robot.player._replace(name=""))

    def _pick(self, seat: int) -> None:
        """Ask who sits on a chair, which may be the empty one after the last."""
        draft = self.setup_draft
        others = [who(player) for player in draft.players]
        chosen = others.pop(seat) if seat < len(others) else ""
        removable = chosen and len(draft.players) > draft.rules.seats[0]
        take_away = partial(draft.unseat, seat) if removable else None
        chair = Chair(partial(self._seat_robot, seat), others, take_away)
        self.app.push(Picker(self.app, partial(self._seat_person, seat), chosen, draft.people, chair))

    def _draw_chair(self, ui: Gui, control: Control) -> tuple[complex, float]:
        """Draw an empty chair, and return the centre and the size of its avatar."""
        room = control.rect.copy()
        cut(room, "bottom", 44, 0)
        size = min(room.w * 0.8, room.h * 0.74)
        head = complex(room.centerx, room.bottom - size * 0.48)
        ui.art(head + size * 0.02j, props.chair, ui.px(size * 1.8))
        return head, size

    def _draw_seat(
        self, ui: Gui, control: Control, player: Player, avatar: str, head: complex, size: float
    ) -> None:
        theme = ui.theme
        draw_avatar(ui, avatar, head, size, Mood.PLEASED if ui.pointed(control.id) else Mood.CALM)
        if player.helped:
            badge(ui, head + size * (0.42 + 0.28j), "hand", 16)
        if player.handicap:
            usual = self.setup_draft.usual_hand_size
            card = around(head + size * (-0.42 + 0.26j), 28, 36)
            ui.box(card, theme.white, 6, border=theme.ink, width=1.5)
            ui.text(str(player.hand_size(usual)), card, 17)
        plate = around(
            complex(control.rect.centerx, control.rect.bottom - 24), min(160, control.rect.w - 8), 48
        )
        fill = theme.glow if ui.hovered(control.id) else theme.white
        ui.box(plate, fill, 10, border=theme.outline, shadow=5)
        plate = plate.inflate(-12, -6)
        if robot := robot_of(player):
            draw_strength(ui, robot, cut(plate, "bottom", 15, 0))
        ui.text(player.name, plate, 19)

    def _draw_table(self, ui: Gui, room: FRect) -> None:
        draft = self.setup_draft
        players, avatars = named(self.app, draft.to_be_dealt().players), avatars_of(self.app, draft.players)
        count = min(len(players) + 1, draft.rules.seats[-1])
        ui.box(FRect(room.topleft, (room.w, min(room.h * 0.48, 270) + 36)), ui.theme.well, 28)
        cut(room, "top", 12, 0)
        row = cut(room, "top", min(room.h * 0.48, 270), -38)
        cells = columns(around(centre(row), min(row.w - 24, count * 210), row.h), count, 4)
        controls = []
        for seat, cell in enumerate(cells):
            pick = partial(self._pick, seat)
            if seat < len(players):
                name, robot = players[seat].name, robot_of(players[seat])
                label = robot_label(name, robot) if robot else name
                controls.append(Control(ItemId("chair", seat), label, cell, pick, radius=16))
            else:
                controls.append(Control("add", _("Add a seat"), cell, pick, radius=16))
            ui.add(controls[-1])
        heads = [self._draw_chair(ui, control) for control in controls]
        ui.box(room, ui.theme.table, 28, border=ui.theme.outline)
        for control, player, avatar, head in zip(controls, players, avatars, heads, strict=False):
            self._draw_seat(ui, control, player, avatar, *head)
        if count > len(players):
            badge(ui, heads[-1][0], "plus", 32 if ui.pointed("add") else 28)
        cut(room, "top", 36, 0)
        self.presentation.draw_cards(ui, room.inflate(-48, -36), draft.form())

    def _draw_curtains(self, ui: Gui, room: FRect) -> None:
        theme = ui.theme
        options = ((True, _("Curtains")), (False, _("Open hands")))
        for (curtain, label), cell in zip(options, columns(room, 2, 14), strict=True):
            chosen = self.app.settings.now.curtain == curtain
            choose = partial(self.app.change, "curtain", curtain)
            control = Control(ItemId("curtain", curtain), label, cell, choose)
            area, ink = option(ui, control, chosen)
            area.inflate_ip(-16, -16)
            picture_area = cut(area, "left", 66, 6)
            ui.box(picture_area, theme.table, 6, border=theme.white)
            for card, colour in ((-1, theme.bad), (1, theme.challenge), (0, theme.good)):
                rect = around(centre(picture_area) + card * 15 + abs(card) * 3j, 20, 28)
                ui.box(rect, theme.white, 3, border=theme.ink, width=1)
                ui.disc(centre(rect), 4.5, colour)
            if curtain:
                for index, fold in enumerate(columns(picture_area.inflate(-4, -4), 7, 0)):
                    if index != 3:
                        ui.box(fold.inflate(1, 0), theme.well if index % 2 else theme.edge, 4)
            ui.text(label, area, 16, ink, LEFT)

    def draw(self, ui: Gui) -> None:
        draft = self.setup_draft
        room = page(ui, self, self.presentation.name(), (1140, 760))
        bottom = cut(room, "bottom", 68, 14)
        self._draw_table(ui, room)
        more, start = cut(bottom, "left", 150, 18), cut(bottom, "right", 260, 20)
        if sum(player.kind == HUMAN for player in draft.players) > 1:
            self._draw_curtains(ui, around(centre(bottom), min(bottom.w, 440), bottom.h))
        label = _("More") if draft.number is None else f"{_('More')}\n#{draft.number}"
        Button("more", label, lambda: self.app.push(MoreScreen(draft)), icon="gear").draw(ui, more)
        Button("start", _("Play"), draft.start, icon="play", main=True).draw(ui, start, size=28)
