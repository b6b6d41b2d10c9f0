"""The set-up of a game: its seats and its options, all remembered."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game.core.robots import ROBOTS
from game.core.rules import HUMAN, KINDS, Player, Setup
from game.match.registry import rules_for
from game.scenes.app import App, Screen
from game.scenes.people import current_player
from game.scenes.presentation import Form, presentation_for
from game.scenes.screens.page import page
from game.scenes.words import default_name, default_names, kind_name
from game.storage import setups
from game.ui.canvas import LEFT, cut, rows
from game.ui.controls import Gui
from game.ui.field import Field
from game.ui.i18n import _
from game.ui.widgets import button, choice, icon_button, stepper

NAME_LENGTH = 24


def junior_game(app: App, game: str) -> Setup:
    """A very first game: the current person against the first robot."""
    app.profiles.keep([app.profiles.current])
    players = current_player(app, game), ROBOTS[0].player
    return Setup(game, players, setups.fresh_seed(), presentation_for(game).junior)


class SetupScreen(Screen):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game, self.rules = game, rules_for(game)
        self.presentation = presentation_for(game)
        self.setup, number = self._remembered = setups.remembered(
            app.settings.file, game, (Player(""), Player("", "easy"))
        )
        self.number = Field("number", "" if number is None else str(number), 12, only="0123456789")
        self._make_fields()

    def _make_fields(self) -> None:
        self.names = [
            Field(
                f"name:{seat}",
                player.name,
                max(NAME_LENGTH, len(player.name)),
                partial(self._set_seat, seat, "name"),
            )
            for seat, player in enumerate(self.setup.players)
        ]

    def _set(self, key: str, value: Any) -> None:
        self.setup = replace(self.setup, **{key: value})

    def _set_seat(self, seat: int, key: str, value: Any) -> None:
        players = list(self.setup.players)
        players[seat] = replace(players[seat], **{key: value})
        self._set("players", tuple(players))

    def _set_players(self, players: tuple[Player, ...]) -> None:
        self._set("players", players)
        self._make_fields()

    def choose(self, key: str, value: Any) -> None:
        self._set("choices", {**self.setup.choices, key: value})

    @property
    def _form(self) -> Form:
        return Form(self.app, len(self.setup.players), self.setup.choices, self.choose)

    def take_file(self, path: Path) -> bool:
        return self.presentation.take_file(self._form, path)

    @property
    def _deal_number(self) -> int | None:
        return int(self.number.value) if self.number.value else None

    def leave(self) -> None:
        self._remember(self._deal_number)

    def _remember(self, deal_number: int | None) -> None:
        """Only a change is stored, so that looking overwrites nothing that another window has chosen."""
        if self._remembered != (self.setup, deal_number):
            self._remembered = (self.setup, deal_number)
            setups.remember(self.app.settings.file, self.setup, deal_number)

    def _start(self) -> None:
        number = self._deal_number
        seed = setups.fresh_seed() if number is None else number
        setup = replace(self.setup, players=default_names(self.setup.players), seed=seed)
        if self.app.start(setup, chosen_deal=number is not None):
            self._remember(None)  # a typed number serves one game

    def _cells(self, row: FRect) -> list[FRect]:
        """Name, kind, starting hand, helping hand and removal."""
        name, remove = cut(row, "left", 210, 12), cut(row, "right", 40, 4)
        helped, cards = cut(row, "right", 104, 4), cut(row, "right", 124, 12)
        return [name, row, cards, helped, remove]

    def _draw_seat(self, ui: Gui, seat: int, row: FRect) -> None:
        players = self.setup.players
        player, usual = players[seat], self.rules.hand_size(len(players))
        name, kind, cards, helped, remove = self._cells(row)
        self.names[seat].draw(ui, name, default_name(players, seat))
        kinds = {option: kind_name(option) for option in KINDS}
        choice(ui, f"kind:{seat}", kind, kinds, player.kind, partial(self._set_seat, seat, "kind"), 15)
        size = player.hand_size(usual)
        stepper(
            ui,
            f"cards:{seat}",
            cards,
            size,
            range(1, usual + 1),
            lambda n: self._set_seat(seat, "handicap", usual - n),
        )
        if player.kind == HUMAN:
            toggle = partial(self._set_seat, seat, "helped", not player.helped)
            tip = _("Helping hand: mark the cards that fit")
            icon_button(
                ui, f"helped:{seat}", helped.inflate(-56, 0), "hand", tip, toggle, chosen=player.helped
            )
        if len(players) > self.rules.seats[0]:
            without = partial(self._set_players, players[:seat] + players[seat + 1 :])
            icon_button(ui, f"remove:{seat}", remove, "trash", _("Remove this seat"), without)

    def draw(self, ui: Gui) -> None:
        players, most = self.setup.players, self.rules.seats[-1]
        room = page(ui, self, self.presentation.name(), (980, 620))
        bottom, options = cut(room, "bottom", 52, 10), cut(room, "bottom", 92, 18)
        ui.box(FRect(options.x, options.y - 10, options.w, 2), ui.theme.well, 0)
        headings = (_("Name"), _("A person, or a robot's level"), _("Cards at first"), _("Helping hand"), "")
        for words, cell in zip(headings, self._cells(cut(room, "top", 22, 4)), strict=True):
            ui.text(words, cell, 14, ui.theme.soft)
        room.h = min(room.h, most * 54)
        lines = rows(room, most, 6)
        for seat in range(len(players)):
            self._draw_seat(ui, seat, lines[seat])
        if len(players) < most:
            more = partial(self._set_players, (*players, Player("", "easy")))
            button(
                ui, "add", cut(lines[len(players)], "left", 210), _("Add a seat"), more, icon="plus", size=16
            )
        self.presentation.draw_choices(ui, options, self._form)
        start = cut(bottom, "right", 250)
        ui.text(_("Deal number"), cut(bottom, "left", 214), 17, align=LEFT)
        self.number.draw(ui, cut(bottom, "left", 170).inflate(0, -10), _("By chance"))
        button(ui, "start", start, _("Play"), self._start, icon="play", main=True, size=22)
