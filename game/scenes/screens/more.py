"""The rest of the set-up: each seat's starting hand and helping hand, the game's options, the deal number."""

from functools import partial

from pygame import FRect

from game.core.robots import ROBOTS, robot_of
from game.scenes.app import Screen
from game.scenes.people import avatars_of, named
from game.scenes.presentation import presentation_for
from game.scenes.screens.page import page
from game.scenes.screens.people.editor import edit_person, name_field
from game.scenes.screens.people.tiles import draw_strength
from game.scenes.screens.plan import Plan
from game.scenes.words import default_name
from game.ui.avatars import draw_avatar
from game.ui.canvas import LEFT
from game.ui.controls import Control, Gui, ItemId
from game.ui.field import Field
from game.ui.i18n import _
from game.ui.rects import around, centre, cut, rows
from game.ui.widgets import Button, stepper


def _cells(row: FRect) -> list[FRect]:
    """Face, name, strength, starting hand and helping hand."""
    face, helped, cards = cut(row, "left", 46), cut(row, "right", 130, 12), cut(row, "right", 140, 24)
    strength = cut(row, "right", 180, 24)
    return [face, row, strength, cards, helped]


class MoreScreen(Screen):
    def __init__(self, plan: Plan) -> None:
        super().__init__(plan.app)
        self.plan, self.game = plan, plan.game
        number = "" if plan.number is None else str(plan.number)
        self._number = Field("number", number, 12, self._set_number, only="0123456789")
        self.uncover()

    def uncover(self) -> None:
        self.plan.refresh()
        self._names = [
            name_field(ItemId("name", seat), one.name, partial(self._rename, seat))
            for seat, one in enumerate(self.plan.players)
        ]

    def focus_words(self, control: Control) -> str:
        """A seat's control is told with whose it is, and with its column."""
        words = super().focus_words(control)
        if control.group not in ("name", "edit", "strength", "cards", "helped"):
            return words
        headings = {"name": _("Name"), "strength": _("Strength"), "cards": _("Cards at first")}
        whose = named(self.app, self.plan.players)[control.item].name
        return ", ".join(filter(None, (whose, headings.get(control.group), words)))

    def _set_number(self, digits: str) -> None:
        self.plan.number = int(digits) if digits else None

    def _rename(self, seat: int, name: str) -> None:
        self.plan.adjust(seat, name=name)

    def _set_strength(self, seat: int, strength: int) -> None:
        """Here alone a robot may be given a twin, for a table of equal opponents."""
        robot = ROBOTS[strength - 1]
        self.plan.adjust(seat, kind=robot.kind, robot=robot.id)

    def _draw_seat(self, ui: Gui, seat: int, row: FRect, face: str, called: str) -> None:
        plan = self.plan
        player, usual = plan.players[seat], plan.rules.hand_size(len(plan.players))
        head, name, strength, cards, helped = _cells(row)
        draw_avatar(ui, face, centre(head), 44)
        if profile := self.app.profiles.of(player):
            edit, label = partial(edit_person, self.app, profile), _("Change face or name")
            Button(ItemId("edit", seat), label, edit, icon="pencil").draw_icon(ui, cut(name, "right", 44))
            ui.text(called, name.inflate(-20, 0), 18, align=LEFT)
        else:
            self._names[seat].draw(ui, name, default_name(plan.players, seat))
        if robot := robot_of(player):
            change, allowed = partial(self._set_strength, seat), range(1, len(ROBOTS) + 1)
            stepper(ui, ItemId("strength", seat), strength, robot.strength, allowed, change)
            draw_strength(ui, robot, around(centre(strength) + 16j, strength.w - 100, 12))

        def deal(count: int) -> None:
            plan.aid(seat, "handicap", usual - count)

        stepper(ui, ItemId("cards", seat), cards, player.hand_size(usual), range(1, usual + 1), deal)
        if not robot:
            toggle = partial(plan.aid, seat, "helped", not player.helped)
            tip, rect = _("Helping hand: mark the cards that fit"), around(centre(helped), 56, helped.h)
            Button(ItemId("helped", seat), tip, toggle, icon="hand", chosen=player.helped).draw_icon(ui, rect)

    def draw(self, ui: Gui) -> None:
        plan, count = self.plan, len(self.plan.players)
        room = page(ui, self, _("More"), (980, 296 + count * 54))
        bottom, options = cut(room, "bottom", 52, 10), cut(room, "bottom", 92, 22)
        ui.box(FRect(options.x, options.y - 12, options.w, 2), ui.theme.well, 0)
        headings = ("", _("Name"), _("Strength"), _("Cards at first"), _("Helping hand"))
        for words, cell in zip(headings, _cells(cut(room, "top", 22, 4)), strict=True):
            ui.text(words, cell, 14, ui.theme.soft)
        faces, players = avatars_of(self.app, plan.players), named(self.app, plan.players)
        for seat, row in enumerate(rows(room, count, 6)):
            self._draw_seat(ui, seat, row, faces[seat], players[seat].name)
        presentation_for(self.game).draw_choices(ui, options, plan.form())
        start = cut(bottom, "right", 250)
        ui.text(_("Deal number"), cut(bottom, "left", 214), 17, align=LEFT)
        self._number.draw(ui, cut(bottom, "left", 170).inflate(0, -10), _("By chance"))
        Button("start", _("Play"), plan.start, icon="play", main=True).draw(ui, start, size=22)
