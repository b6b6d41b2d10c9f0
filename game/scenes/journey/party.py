"""The party in a place that has been finished: the hosts gather round the person."""

import math
from functools import partial

from pygame import FRect, Surface

from game.core.robots import ROBOTS
from game.journey import praise
from game.journey.sentences import PLACE_NAMES
from game.journey.stages import stages_of
from game.scenes.app import Screen
from game.scenes.journey.certificate import CertificateScreen
from game.scenes.journey.state import JourneyState
from game.scenes.people import profile_avatar
from game.scenes.words import profile_name
from game.ui.art import gathering as layout
from game.ui.art import props
from game.ui.art.gathering import Gathering
from game.ui.art.lands import LANDS, PLAIN
from game.ui.art.maps import paint_clearing
from game.ui.art.portraits import Mood
from game.ui.avatars import draw_avatar
from game.ui.canvas import LEFT
from game.ui.celebration import draw_confetti
from game.ui.controls import Control, Gui
from game.ui.i18n import _, ngettext
from game.ui.painting.cache import PICTURES, Slot
from game.ui.rects import around, centre, columns, cut
from game.ui.sprites import ease
from game.ui.widgets import Button, signboard

_ARRIVAL_SECONDS = 1.1  # of one host
_ARRIVAL_GAP = 0.18  # seconds between two hosts
_BAR_HEIGHT = 138
_LAST_PLACE = len(ROBOTS) - 1


def hosts_at(place: int) -> tuple[str, ...]:
    """Return the place's host, those met before, and the next. The last stays away until their own party."""
    guests = ROBOTS if place == _LAST_PLACE else ROBOTS[: min(place + 2, _LAST_PLACE)]
    return (ROBOTS[place].id, *(robot.id for robot in guests if robot is not ROBOTS[place]))


def _paint(place: int, plain: bool, middle: complex, size: tuple[int, int], scale: float) -> Surface:
    return paint_clearing(PLAIN if plain else LANDS[place](), middle, size, scale)


class Party(Screen):
    def __init__(self, journey: JourneyState, place: int) -> None:
        super().__init__(journey.app)
        self._journey, self._place = journey, place
        champion = place == _LAST_PLACE and journey.is_champion
        self.gathering = Gathering(
            place, profile_avatar(self.app.profiles.current), hosts_at(place), champion
        )
        self._slot = Slot()
        self._land: Surface | None = None
        self._since: float | None = None  # when the land was first shown

    def _middle(self, ui: Gui) -> complex:
        return complex(ui.rect.centerx, max(ui.rect.h * 0.5, 322))

    def prepare(self, ui: Gui) -> None:
        look = (self._place, not ui.theme.place, self._middle(ui), ui.pixels(ui.rect).size, ui.scale)
        picture = PICTURES.request(_paint, *look, slot=self._slot)
        self._land = picture.surface if picture and picture.arguments == look else None
        if self._land and self._since is None:
            self._since = ui.now
            self.app.speaker.play("win")

    @property
    def _title(self) -> str:
        words = _("{name} is the champion!") if self.gathering.champion else _("Hooray for {name}!")
        return words.format(name=profile_name(self.app.profiles.current))

    @property
    def _praise(self) -> str:
        return _(praise.OF_THE_JOURNEY if self.gathering.champion else praise.OF_A_PLACE[self._place])

    @property
    def _stars(self) -> int:
        journey = self._journey
        return journey.total_stars if self.gathering.champion else journey.stars_in(stages_of(self._place))

    def spoken(self) -> str:
        return f"{self._title} {ngettext('{count} star', '{count} stars', self._stars)}. {self._praise}"

    def _show_certificate(self, *, champion: bool) -> None:
        self.app.push(CertificateScreen(self._journey, self.gathering._replace(champion=champion)))

    def _draw_gathering(self, ui: Gui, since: float) -> None:
        """Draw the person with their stars, and the hosts, who hop in from both sides."""
        middle, theme = self._middle(ui), ui.theme
        ui.art(middle + layout.PERSON, props.sunburst, ui.px(layout.SUN_SIZE))
        draw_avatar(ui, self.gathering.avatar, middle + layout.PERSON, layout.PERSON_SIZE, Mood.PLEASED)
        if self.gathering.champion:
            ui.art(middle + layout.CROWN, props.crown, ui.px(layout.CROWN_SIZE))
        if self.gathering.trophy_place:
            ui.art(middle + self.gathering.trophy_place, props.trophy, ui.px(layout.HOST_SIZE))
        ribbon = around(middle + 76j, 132, 46)
        ui.box(ribbon, theme.ink, 23, border=theme.white, shadow=4)
        ribbon.inflate_ip(-20, 0)
        ui.art(centre(cut(ribbon, "left", 40, 0)) - 1j, props.star, ui.px(42))
        ui.text(str(self._stars), ribbon, 28, theme.white, title=True)
        for number, (host, place) in enumerate(self.gathering.host_places):
            come = ui.progress(since + number * _ARRIVAL_GAP * ui.speed, _ARRIVAL_SECONDS)
            away = math.copysign(ui.rect.w / 2, place.real) * (1 - ease(come))
            hop = abs(math.sin(come * 4 * math.pi)) * 26
            draw_avatar(ui, host, middle + place + away - hop * 1j, layout.HOST_SIZE, Mood.PLEASED)

    def _buttons(self) -> list[Button]:
        """Return the buttons from left to right. The last is the main one."""
        of_place = partial(self._show_certificate, champion=False)
        if not self.gathering.champion:
            return [
                Button("certificate", _("Your certificate"), of_place, icon="printer"),
                Button("map", _("Go on"), self.escape, icon="play"),
            ]
        of_journey = partial(self._show_certificate, champion=True)
        return [
            Button("map", _("Map"), self.escape, icon="map"),
            Button("certificate", _(PLACE_NAMES[self._place]), of_place, icon="printer"),
            Button("champion", _("Champion's certificate"), of_journey, icon="printer"),
        ]

    def _draw_bar(self, ui: Gui) -> None:
        theme = ui.theme
        at = complex(ui.rect.centerx, ui.rect.h - _BAR_HEIGHT / 2 - 10)
        room = around(at, min(ui.rect.w - 24, 900), _BAR_HEIGHT)
        ui.box(room, theme.paper, 20, lip=theme.edge, border=theme.outline, shadow=8)
        room.inflate_ip(-24, -22)
        draw_avatar(ui, ROBOTS[self._place].id, centre(cut(room, "left", 104, 14)), 108, Mood.PLEASED)
        *others, main = self._buttons()
        *cells, main_cell = columns(cut(room, "bottom", 52, 6), len(others) + 1, 10)
        if self.app.speaks:
            ui.add(Control("prompt", self.spoken(), room.copy(), lambda: self.app.say(self.spoken())))
        ui.text(self._praise, room, 22, align=LEFT)
        for button, cell in zip(others, cells, strict=True):
            button.draw(ui, cell, size=19)
        main._replace(main=True).draw(ui, main_cell, size=19)

    def draw(self, ui: Gui) -> None:
        if self._land:
            ui.blit(self._land, 0, 0)
        if ui.theme.place:
            ui.art(complex(ui.rect.centerx, 42), props.bunting, ui.px(ui.rect.w), ui.px(84))
        width = ui.measure(self._title, FRect(0, 0, 820, 52), 36, title=True)[0]
        signboard(ui, around(complex(ui.rect.centerx, 104), width + 76, 62), self._title, 36)
        if self._since is not None:
            self._draw_gathering(ui, self._since)
        self._draw_bar(ui)
        if self._since is not None:
            draw_confetti(ui, self._since)
