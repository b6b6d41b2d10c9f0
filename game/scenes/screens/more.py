"""The rest of the set-up: each seat's starting hand and helping hand, the game's options, the deal number."""

from functools import partial

from pygame import FRect

from game.core.robots import ROBOTS, robot_of
from game.core.rules import Setup
from game.scenes.app import Screen
from game.scenes.people import avatars_of, named
from game.scenes.presentation import presentation_for
from game.scenes.screens.page import page
from game.scenes.screens.people.editor import edit_person, name_field
from game.scenes.screens.people.tiles import draw_strength
from game.scenes.screens.setup_draft import SetupDraft
from game.scenes.words import default_name
from game.ui.avatars import draw_avatar
from game.ui.canvas import LEFT
from game.ui.controls import Control, Gui, ItemId
from game.ui.field import Field
from game.ui.i18n import _
from game.ui.rects import around, centre, cut, rows
from game.ui.widgets import Button, stepper


def _cells(row: FRect) -> list[FRect]:
    """Divide a seat's row into avatar, name, strength, starting hand and helping hand."""
    avatar = cut(row, "left", 46)
    helped = cut(row, "right", 130, 12)
    cards = cut(row, "right", 140, 24)
    strength = cut(row, "right", 180, 24)
    return [avatar, row, strength, cards, helped]


class MoreScreen(Screen):
    def __init__(self, draft: SetupDraft) -> None:
        super().__init__(draft.app)
        self.setup_draft = draft
        self.game = draft.game
        number = "" if draft.number is None else str(draft.number)
        self._number = Field("number", number, 12, self._set_number, only="0123456789")
        self.uncover()

    def setup_in_use(self) -> Setup:
        return self.setup_draft.setup

    def uncover(self) -> None:
        self.setup_draft.refresh()
        self._names = [
            name_field(ItemId("name", seat), one.name, partial(self._rename, seat))
            for seat, one in enumerate(self.setup_draft.players)
        ]

    def focus_words(self, control: Control) -> str:
        """A seat's control is announced with the player's name and the column's heading."""
        words = super().focus_words(control)
        if control.group not in ("name", "edit", "strength", "cards", "helped"):
            return words
        headings = {"name": _("Name"), "strength": _("Strength"), "cards": _("Cards at first")}
        whose = named(self.app, self.setup_draft.players)[control.item].name
        return ", ".join(filter(None, (whose, headings.get(control.group), words)))

    def _set_number(self, digits: str) -> None:
        self.setup_draft.number = int(digits) if digits else None

    def _rename(self, seat: int, name: str) -> None:
        self.setup_draft.adjust(seat, name=name)

    def _set_strength(self, seat: int, strength: int) -> None:
        """Only here can two seats get the same robot, for a table of equal opponents."""
        robot = ROBOTS[strength - 1]
        self.setup_draft.adjust(seat, kind=robot.kind, robot=robot.id)

    def _draw_seat(self, ui: Gui, seat: int, row: FRect, avatar: str, called: str) -> None:
        draft = self.setup_draft
        player = draft.players[seat]
        head, name, strength, cards, helped = _cells(row)
        draw_avatar(ui, avatar, centre(head), 44)
        if profile := self.app.profiles.of(player):
            edit = partial(edit_person, self.app, profile)
            label = _("Change face or name")
            Button(ItemId("edit", seat), label, edit, icon="pencil").draw_icon(ui, cut(name, "right", 44))
            ui.text(called, name.inflate(-20, 0), 18, align=LEFT)
        else:
            self._names[seat].draw(ui, name, default_name(draft.players, seat))
        if robot := robot_of(player):
            change = partial(self._set_strength, seat)
            allowed = range(1, len(ROBOTS) + 1)
            stepper(
                ui, ItemId("strength", seat), strength, value=robot.strength, allowed=allowed, change=change
            )
            draw_strength(ui, robot, around(centre(strength) + 16j, strength.w - 100, 12))
        deal, sizes = partial(draft.set_hand_size, seat), range(1, draft.usual_hand_size + 1)
        stepper(ui, ItemId("cards", seat), cards, value=draft.hand_size(seat), allowed=sizes, change=deal)
        if not robot:
            toggle = partial(draft.set_aid, seat, "helped", not player.helped)
            tip = _("Helping hand: mark the cards that fit")
            rect = around(centre(helped), 56, helped.h)
            Button(ItemId("helped", seat), tip, toggle, icon="hand", chosen=player.helped).draw_icon(ui, rect)

    def draw(self, ui: Gui) -> None:
        draft, count = self.setup_draft, len(self.setup_draft.players)
        room = page(ui, self, _("More"), (980, 296 + count * 54))
        bottom, options = cut(room, "bottom", 52, 10), cut(room, "bottom", 92, 22)
        ui.box(FRect(options.x, options.y - 12, options.w, 2), ui.theme.well, 0)
        headings = ("", _("Name"), _("Strength"), _("Cards at first"), _("Helping hand"))
        for words, cell in zip(headings, _cells(cut(room, "top", 22, 4)), strict=True):
            ui.text(words, cell, 14, ui.theme.soft)
        avatars, players = avatars_of(self.app, draft.players), named(self.app, draft.players)
        for seat, row in enumerate(rows(room, count, 6)):
            self._draw_seat(ui, seat, row, avatars[seat], players[seat].name)
        presentation_for(self.game).draw_choices(ui, options, draft.form())
        start = cut(bottom, "right", 250)
        ui.text(_("Game number"), cut(bottom, "left", 214), 17, align=LEFT)
        self._number.draw(ui, cut(bottom, "left", 170).inflate(0, -10), _("Random"))
        Button("start", _("Play"), draft.start, icon="play", main=True).draw(ui, start, size=22)
