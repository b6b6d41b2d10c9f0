"""The journey's map: one place at a time, with its stages along the trail."""

import math
from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface

from game.core.robots import ROBOTS
from game.journey.sentences import PLACE_NAMES, SENTENCES
from game.journey.stages import Kind, Stage, stages_of
from game.journey.stars import MOST
from game.scenes.app import App, Screen
from game.scenes.journey.playing import play
from game.scenes.journey.prizes import Prizes
from game.scenes.journey.trip import Trip
from game.scenes.people import profile_face
from game.scenes.presentation import game_name, presentation_for
from game.scenes.screens.people.picker import draw_current
from game.ui.art import props, signs
from game.ui.art.lands import LANDS, PLAIN
from game.ui.art.maps import BOTTOM_BAR, Trail, paint_map, trail
from game.ui.art.portraits import Mood, portrait
from game.ui.canvas import LEFT
from game.ui.commands import Command
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _, ngettext
from game.ui.input import Input
from game.ui.painting.cache import PICTURES, Slot
from game.ui.rects import around, centre, columns, cut
from game.ui.sprites import ease
from game.ui.widgets import Button, keycap

_WALK = 0.9  # seconds
_STOP, _HOST = 58, 92  # across


class _MapLook(NamedTuple):
    size: tuple[float, float]  # in layout units
    pixels: tuple[int, int]
    scale: float
    plain: bool  # for high contrast


def _trail(place: int, size: tuple[float, float]) -> Trail:
    return trail(place, *size, len(stages_of(place)))


def _paint_map(place: int, look: _MapLook) -> Surface:
    land = PLAIN if look.plain else LANDS[place]()
    return paint_map(land, _trail(place, look.size), look.pixels, look.scale)


def _title(stage: Stage) -> str:
    kinds = {Kind.LESSON: _("Lesson"), Kind.PUZZLE: _("Puzzle"), Kind.GAME: _("Game against {name}")}
    kind = kinds[stage.kind].format(name=stage.host.name)
    return "  ·  ".join((_("Stage {number}").format(number=stage.number + 1), game_name(stage.game), kind))


class JourneyMap(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.trip = Trip(app)
        self._slot = Slot()
        self._shown: tuple[Surface, int] | None = None  # the last map that was painted, and its place
        self.place = self.trip.at.place
        self._stood = self._came_from = self.trip.at
        self._set_off = -math.inf

    def uncover(self) -> None:
        if self.trip.person == self.app.profiles.current.id:
            self.trip.refresh()
        else:
            self.trip = Trip(self.app)
            self._stood, self.place = self.trip.at, self.trip.at.place

    def _turn_to(self, place: int) -> None:
        self.place = max(0, min(len(ROBOTS) - 1, place))

    def handle(self, event: Input) -> bool:
        if pages := (event.command is Command.PAGE_DOWN) - (event.command is Command.PAGE_UP):
            self._turn_to(self.place + pages)
        return bool(pages)

    def _request_map(self, ui: Gui) -> tuple[Surface, int] | None:
        """The picture of the place, or the last one of this size while that is painted; and its place."""
        look = _MapLook(ui.rect.size, ui.pixels(ui.rect).size, ui.scale, plain=not ui.theme.place)
        picture = PICTURES.request(_paint_map, self.place, look, slot=self._slot)
        if picture is None:
            return None
        painted_place, painted_look = picture.arguments
        return (picture.surface, painted_place) if painted_look == look else None

    def prepare(self, ui: Gui) -> None:
        if (at := self.trip.at) is not self._stood:
            self._came_from, self._stood, self.place, self._set_off = self._stood, at, at.place, ui.now
        self._shown = self._request_map(ui)
        if not self._shown or self._shown[1] != self.place:
            self._set_off = max(self._set_off, ui.now) if self._came_from is not at else self._set_off
        elif ui.progress(self._set_off, _WALK) == 1:
            self._came_from = at

    @property
    def _offered(self) -> Stage:
        """What the bar offers to play: where the face stands, or in another place the least starred."""
        trip, here = self.trip, stages_of(self.place)
        if trip.at.place == self.place:
            return trip.at
        return min(filter(trip.is_open, here), key=lambda stage: trip.stars.get(stage.id, 0), default=here[0])

    def _words(self, stage: Stage) -> str:
        return _(SENTENCES[stage.id]) if self.trip.is_open(stage) else _("Follow the trail to get here.")

    def spoken(self) -> str:
        return f"{_(PLACE_NAMES[self.place])}. {self._words(self._offered)}"

    def probe(self) -> dict[str, object]:
        return {"place": self.place, "stars": self.trip.stars}

    def _draw_stop(self, ui: Gui, stage: Stage, at: complex, *, last: bool) -> None:
        theme, trip, name = ui.theme, self.trip, ItemId("stage", stage.id)
        stars, is_open, side = trip.stars.get(stage.id, 0), trip.is_open(stage), _HOST if last else _STOP
        rect, state = around(at, side, side), ngettext("{count} star", "{count} stars", stars)
        label = f"{_title(stage)}. {self._words(stage)}"
        control = Control(
            name, label, rect, partial(play, trip, stage), home=stage is trip.at, radius=side / 2, state=state
        )
        if stage is trip.at:
            ui.disc(at, side / 2 + 8, theme.glow, theme.white, 3)
        if is_open:
            face, ink = keycap(ui, control, strong=bool(stars) and stage.kind is not Kind.GAME)
        else:
            ui.add(control._replace(action=None, state="", focusable=False))
            ui.box(rect.inflate(-10, -10), theme.well, side / 2, lip=theme.edge)
            face, ink = rect.move(0, -1.5), theme.soft
        if stage.kind is Kind.GAME:
            ui.art(
                centre(face), portrait, stage.host.id, Mood.PLEASED if stars else Mood.CALM, ui.px(side + 6)
            )
        elif is_open:
            ui.text(str(stage.number + 1), face, 26, ink, title=True)
        else:
            ui.icon("lock", centre(face), 22, ink)
        corner = at + side * (0.42 - 0.3j) + 9 - 8j
        if stage.kind is Kind.LESSON:
            ui.art(corner, signs.learn, ui.px(36))
        else:
            presentation_for(stage.game).draw_emblem(ui, corner, 30)
        if stars:
            ribbon = around(at + (side / 2 + 7) * 1j, 74, 25)
            ui.box(ribbon, theme.ink, 12.5, border=theme.white, width=1.5, shadow=3)
            for star, cell in enumerate(columns(ribbon.inflate(-8, 0), MOST, 0)):
                ui.art(
                    centre(cell) - 1j,
                    props.star if star < stars else props.empty_star,
                    ui.px(23 if star < stars else 16),
                )

    def _draw_traveller(self, ui: Gui, way: Trail, here: list[Stage]) -> None:
        """The person's face stands over its stage, and hops there along the trail."""
        if self._stood not in here:
            return
        goal = way.stops[here.index(self._stood)]
        behind = 0 if self._came_from.number < self._stood.number else len(way.points) - 1
        start = way.stops[here.index(self._came_from)] if self._came_from in here else behind
        walked = 1 if start == goal else ui.progress(self._set_off, _WALK)
        hop = abs(math.sin(walked * 3 * math.pi)) * 12
        at = way.points[round(start + (goal - start) * ease(walked))]
        at += -12 - (hop + (72 if self._stood is here[-1] else 54)) * 1j
        ui.art(at + 7j, props.pin, ui.px(80))
        ui.art(at, portrait, profile_face(self.app.profiles.current), Mood.PLEASED, ui.px(56))

    def _draw_place(self, ui: Gui, place: int) -> None:
        way, here = _trail(place, ui.rect.size), stages_of(place)
        for number, stage in enumerate(here):
            self._draw_stop(ui, stage, way.stop(number), last=stage is here[-1])
        self._draw_traveller(ui, way, here)
        name, theme = _(PLACE_NAMES[place]), ui.theme
        sign = FRect(12, 76, ui.measure(name, FRect(0, 0, 300, 40), 25, title=True)[0] + 56, 44)
        ui.box(sign, theme.accent, 14, border=theme.white, width=2.5, shadow=6)
        for end in (sign.left + 15, sign.right - 15):
            ui.disc(complex(end, sign.centery), 3.6, theme.white)
        ui.text(name, around(centre(sign), 300, 40), 25, theme.on_accent, title=True)

    def _draw_hosts(self, ui: Gui, room: FRect) -> None:
        """The whole journey in small: the six hosts on a dotted line."""
        theme, trip = ui.theme, self.trip
        ui.box(room, theme.paper, room.h / 2, lip=theme.edge, border=theme.outline, shadow=5)
        cells = columns(room.inflate(-8, 0).move(0, -1), len(ROBOTS), 0)
        for place, (host, cell) in enumerate(zip(ROBOTS, cells, strict=True)):
            here, at, chosen = stages_of(place), centre(cell), place == self.place
            reached, stars = trip.is_open(here[0]), sum(trip.stars.get(stage.id, 0) for stage in here)
            label = f"{_(PLACE_NAMES[place])}, {ngettext('{count} star', '{count} stars', stars)}"
            turn = partial(self._turn_to, place)
            ui.add(
                Control(
                    ItemId("place", host.id),
                    label,
                    around(at, 54, 54),
                    turn,
                    tip=label,
                    radius=27,
                    state=_("chosen") * chosen,
                )
            )
            for dot in (-4.5, 4.5) if place else ():
                ui.disc(complex(cell.x + dot, cell.centery), 2.6, theme.accent if reached else theme.edge)
            if chosen:
                ui.disc(at, 31, theme.accent, theme.white, 2)
            opacity = 255 if reached or chosen else 110
            ui.art(at, portrait, host.id, Mood.CALM, ui.px(56 if chosen else 46), opacity=opacity)
            if trip.stars.get(here[-1].id):
                ui.art(at + 17 + 16j, props.star, ui.px(24))

    def _draw_top(self, ui: Gui) -> None:
        room, total = FRect(12, 10, ui.rect.w - 24, 54), self.trip.total
        self._draw_hosts(ui, around(centre(room) + 30 * (room.w < 1100), 450, 56))
        Button("back", _("Back"), self.escape, icon="back").draw_icon(ui, cut(room, "left", 52))
        draw_current(ui, self.app, cut(room, "left", 204))
        Button("rules", _("Rules"), self.app.show_rules, icon="question").draw_icon(
            ui, cut(room, "right", 52)
        )
        label = f"{_('Prizes')}, {ngettext('{count} star', '{count} stars', total)}"
        prizes = Control(
            "prizes",
            label,
            cut(room, "right", 144),
            lambda: self.app.push(Prizes(self.app, total)),
            tip=_("Prizes"),
            radius=16,
        )
        face, ink = keycap(ui, prizes)
        face.inflate_ip(-16, 0)
        ui.art(centre(cut(face, "left", 36, 0)), props.star, ui.px(36))
        ui.art(centre(cut(face, "right", 40, 0)), props.trophy, ui.px(40))
        ui.text(str(total), face, 24, ink, title=True)

    def _draw_bar(self, ui: Gui) -> None:
        """The host's word on the stage that is pointed at, or else on the one that is offered."""
        theme, offered = ui.theme, self._offered
        stage = next((one for one in stages_of(self.place) if ui.pointed(ItemId("stage", one.id))), offered)
        room = around(
            complex(ui.rect.centerx, ui.rect.h - BOTTOM_BAR / 2 - 2),
            min(ui.rect.w - 24, 900),
            BOTTOM_BAR - 16,
        )
        ui.box(room, theme.paper, 20, lip=theme.edge, border=theme.outline, shadow=8)
        room.inflate_ip(-20, -20)
        ui.art(centre(cut(room, "left", 72, 10)) - 4j, portrait, stage.host.id, Mood.PLEASED, ui.px(76))
        if self.trip.is_open(offered):
            label = _("Continue") if self.trip.journey.has_left(offered.id) else _("Play")
            go = partial(play, self.trip, offered)
            Button("play", label, go, icon="play", main=True).draw(
                ui, cut(room, "right", 200, 10).move(0, -1), size=23
            )
        if self.app.speaks:
            ui.add(Control("prompt", self.spoken(), room.copy(), lambda: self.app.say(self.spoken())))
        ui.text(_title(stage), cut(room, "top", 20, 0).move(0, -2), 15, theme.soft, LEFT)
        ui.text(self._words(stage), room.inflate(0, 4), 20, align=LEFT)

    def draw(self, ui: Gui) -> None:
        if self._shown:
            picture, place = self._shown
            ui.blit(picture, 0, 0)
            self._draw_place(ui, place)
        self._draw_bar(ui)
        self._draw_top(ui)
