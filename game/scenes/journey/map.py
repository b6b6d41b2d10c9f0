"""The journey's map: one place at a time, with its stages along the trail."""

import math
from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface

from game.core.robots import ROBOTS
from game.journey.sentences import PLACE_NAMES, SENTENCES
from game.journey.stages import TABLES, Kind, Stage, stages_of
from game.journey.stars import MAX_STARS
from game.scenes.app import App, Screen
from game.scenes.journey.party import Party
from game.scenes.journey.playing import play
from game.scenes.journey.prizes import Prizes
from game.scenes.journey.star_guide import show_star_guide
from game.scenes.journey.state import JourneyState
from game.scenes.people import profile_avatar
from game.scenes.presentation import game_name, presentation_for
from game.scenes.screens.people.current import draw_current
from game.ui.art import props, signs
from game.ui.art.lands import LANDS, PLAIN
from game.ui.art.maps import BOTTOM_BAR, Trail, paint_map, trail
from game.ui.art.portraits import Mood, portrait
from game.ui.avatars import draw_avatar
from game.ui.canvas import LEFT
from game.ui.controls import Control, Gui, ItemId
from game.ui.i18n import _, ngettext
from game.ui.input import Input
from game.ui.painting.cache import PICTURES, Slot
from game.ui.rects import around, centre, columns, cut
from game.ui.sprites import ease
from game.ui.widgets import Button, button_body, page_direction, signboard, with_chosen_state

_WALK_SECONDS = 0.9
_STAGE_DIAMETER = 58
_LAST_STAGE_DIAMETER = 92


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
        self.journey = JourneyState(app)
        self._slot = Slot()
        self._shown: tuple[Surface, int] | None = None  # the last map that was painted, and its place
        self.place = self.journey.current.place
        self._avatar_stage = self._came_from = self.journey.current
        self._walk_started = -math.inf
        self._selected: Stage | None = None  # a locked stage that was clicked

    def uncover(self) -> None:
        self._selected = None
        if self.journey.person == self.app.profiles.current.id:
            self.journey.refresh()
        else:
            self.journey = JourneyState(self.app)
            self._avatar_stage = self.journey.current
            self.place = self.journey.current.place

    def _turn_to(self, place: int) -> None:
        self.place = max(0, min(len(ROBOTS) - 1, place))
        self._selected = None

    def _select(self, stage: Stage) -> None:
        self._selected = stage

    def handle(self, event: Input) -> bool:
        if pages := page_direction(event):
            self._turn_to(self.place + pages)
        return bool(pages)

    def _request_map(self, ui: Gui) -> tuple[Surface, int] | None:
        """Return the map and its place. While it is painted, return the last map of this size."""
        look = _MapLook(ui.rect.size, ui.pixels(ui.rect).size, ui.scale, plain=not ui.theme.place)
        picture = PICTURES.request(_paint_map, self.place, look, slot=self._slot)
        if picture is None:
            return None
        painted_place, painted_look = picture.arguments
        return (picture.surface, painted_place) if painted_look == look else None

    def prepare(self, ui: Gui) -> None:
        current = self.journey.current
        if current is not self._avatar_stage:
            self._came_from = self._avatar_stage
            self._avatar_stage = current
            self.place = current.place
            self._walk_started = ui.now
        self._shown = self._request_map(ui)
        if not self._shown or self._shown[1] != self.place:
            if self._came_from is not current:  # the walk waits until its map is painted
                self._walk_started = max(self._walk_started, ui.now)
        elif ui.progress(self._walk_started, _WALK_SECONDS) == 1:
            self._came_from = current

    @property
    def _offered(self) -> Stage:
        """The selected stage, or else the current one or, in another place, the one with fewest stars."""
        journey, here = self.journey, stages_of(self.place)
        if self._selected:
            return self._selected
        if journey.current.place == self.place:
            return journey.current
        return min(
            filter(journey.is_open, here), key=lambda stage: journey.stars.get(stage.id, 0), default=here[0]
        )

    def _words(self, stage: Stage) -> str:
        return _(SENTENCES[stage.id]) if self.journey.is_open(stage) else _("Follow the trail to get here.")

    def explain(self) -> None:
        show_star_guide(self.app, self._offered.game)

    @property
    def tune(self) -> str:
        return TABLES[self.place]

    def spoken(self) -> str:
        return f"{_(PLACE_NAMES[self.place])}. {self._words(self._offered)}"

    def probe(self) -> dict[str, object]:
        return {"place": self.place, "stars": self.journey.stars}

    def _draw_stage(self, ui: Gui, stage: Stage, at: complex, *, last: bool) -> None:
        theme, journey = ui.theme, self.journey
        stars = journey.stars.get(stage.id, 0)
        is_open = journey.is_open(stage)
        side = _LAST_STAGE_DIAMETER if last else _STAGE_DIAMETER
        rect = around(at, side, side)
        control = Control(
            ItemId("stage", stage.id),
            f"{_title(stage)}. {self._words(stage)}",
            rect,
            partial(play, journey, stage),
            home=stage is journey.current,
            radius=side / 2,
            state=ngettext("{count} star", "{count} stars", stars),
        )
        if stage is journey.current:
            ui.disc(at, side / 2 + 8, theme.glow, theme.white, 3)
        if is_open:
            area, ink = button_body(ui, control, strong=bool(stars) and stage.kind is not Kind.GAME)
        else:
            if stage is self._selected:
                ui.disc(at, side / 2 + 1, theme.white)
            ui.add(control._replace(action=partial(self._select, stage), state=""))
            ui.box(rect.inflate(-10, -10), theme.well, side / 2, lip=theme.edge)
            area, ink = rect.move(0, -1.5), theme.soft
        if stage.kind is Kind.GAME:
            draw_avatar(ui, stage.host.id, centre(area), side + 6, Mood.PLEASED if stars else Mood.CALM)
        elif is_open:
            ui.text(str(stage.number + 1), area, 26, ink, title=True)
        else:
            ui.icon("lock", centre(area), 22, ink)
        corner = at + side * (0.42 - 0.3j) + 9 - 8j
        if stage.kind is Kind.LESSON:
            ui.art(corner, signs.learn, ui.px(36))
        else:
            presentation_for(stage.game).draw_emblem(ui, corner, 30)
        if stars:
            ribbon = around(at + (side / 2 + 7) * 1j, 74, 25)
            ui.box(ribbon, theme.ink, 12.5, border=theme.white, width=1.5, shadow=3)
            for star, cell in enumerate(columns(ribbon.inflate(-8, 0), MAX_STARS, 0)):
                picture, size = (props.star, 23) if star < stars else (props.empty_star, 16)
                ui.art(centre(cell) - 1j, picture, ui.px(size))

    def _draw_walking_avatar(self, ui: Gui, way: Trail, here: list[Stage]) -> None:
        """Draw the person's avatar over its stage, or hopping there along the trail."""
        if self._avatar_stage not in here:
            return
        goal = way.stops[here.index(self._avatar_stage)]
        behind = 0 if self._came_from.number < self._avatar_stage.number else len(way.points) - 1
        start = way.stops[here.index(self._came_from)] if self._came_from in here else behind
        walked = 1 if start == goal else ui.progress(self._walk_started, _WALK_SECONDS)
        hop = abs(math.sin(walked * 3 * math.pi)) * 12
        at = way.points[round(start + (goal - start) * ease(walked))]
        lift = 72 if self._avatar_stage is here[-1] else 54
        at -= complex(12, hop + lift)
        ui.art(at + 7j, props.pin, ui.px(80))
        draw_avatar(ui, profile_avatar(self.app.profiles.current), at, 56, Mood.PLEASED)

    def _draw_place(self, ui: Gui, place: int) -> None:
        way, here = _trail(place, ui.rect.size), stages_of(place)
        for number, stage in enumerate(here):
            self._draw_stage(ui, stage, way.stop(number), last=stage is here[-1])
        self._draw_walking_avatar(ui, way, here)
        name = _(PLACE_NAMES[place])
        sign = FRect(12, 76, ui.measure(name, FRect(0, 0, 300, 40), 25, title=True)[0] + 56, 44)
        signboard(ui, sign, name, 25)
        if self.journey.has_finished(place):
            party = Button(
                "party",
                _("Party and certificate"),
                lambda: self.app.push(Party(self.journey, place)),
                icon="crown",
            )
            party.draw(ui, FRect(sign.right + 10, sign.y, 250, sign.h))

    def _draw_hosts(self, ui: Gui, room: FRect) -> None:
        """Draw the six hosts on a dotted line. Each turns the map to its place."""
        theme, journey = ui.theme, self.journey
        ui.box(room, theme.paper, room.h / 2, lip=theme.edge, border=theme.outline, shadow=5)
        cells = columns(room.inflate(-8, 0).move(0, -1), len(ROBOTS), 0)
        for place, (host, cell) in enumerate(zip(ROBOTS, cells, strict=True)):
            here, at = stages_of(place), centre(cell)
            chosen = place == self.place
            reached = journey.is_open(here[0])
            stars = journey.stars_in(here)
            label = f"{_(PLACE_NAMES[place])}, {ngettext('{count} star', '{count} stars', stars)}"
            turn = partial(self._turn_to, place)
            control = Control(ItemId("place", host.id), label, around(at, 54, 54), turn, tip=label, radius=27)
            ui.add(with_chosen_state(control, chosen))
            for dot in (-4.5, 4.5) if place else ():
                ui.disc(complex(cell.x + dot, cell.centery), 2.6, theme.accent if reached else theme.edge)
            if chosen:
                ui.disc(at, 31, theme.accent, theme.white, 2)
            opacity = 255 if reached or chosen else 110
            ui.art(at, portrait, host.id, Mood.CALM, ui.px(56 if chosen else 46), opacity=opacity)
            if journey.has_finished(place):
                ui.art(at + 17 + 16j, props.star, ui.px(24))

    def _draw_top(self, ui: Gui) -> None:
        room = FRect(12, 10, ui.rect.w - 24, 54)
        total = self.journey.total_stars
        shift = 30 if room.w < 1100 else 0  # clear of the person's button
        self._draw_hosts(ui, around(centre(room) + shift, 450, 56))
        Button("back", _("Back"), self.escape, icon="back").draw_icon(ui, cut(room, "left", 52))
        draw_current(ui, self.app, cut(room, "left", 204))
        rules = Button("rules", _("How to win stars"), self.explain, icon="question")
        rules.draw_icon(ui, cut(room, "right", 52))
        label = f"{_('Prizes')}, {ngettext('{count} star', '{count} stars', total)}"
        prizes = Control(
            "prizes",
            label,
            cut(room, "right", 144),
            lambda: self.app.push(Prizes(self.app, total)),
            tip=_("Prizes"),
            radius=16,
        )
        area, ink = button_body(ui, prizes)
        area.inflate_ip(-16, 0)
        ui.art(centre(cut(area, "left", 36, 0)), props.star, ui.px(36))
        ui.art(centre(cut(area, "right", 40, 0)), props.trophy, ui.px(40))
        ui.text(str(total), area, 24, ink, title=True)

    def _draw_bar(self, ui: Gui) -> None:
        """Draw the host's sentence and Play, for the stage that is pointed at or else for the offered one."""
        theme = ui.theme
        pointed = (one for one in stages_of(self.place) if ui.pointed(ItemId("stage", one.id)))
        stage = next(pointed, self._offered)
        room = around(
            complex(ui.rect.centerx, ui.rect.h - BOTTOM_BAR / 2 - 2),
            min(ui.rect.w - 24, 900),
            BOTTOM_BAR - 16,
        )
        ui.box(room, theme.paper, 20, lip=theme.edge, border=theme.outline, shadow=8)
        room.inflate_ip(-20, -20)
        draw_avatar(ui, stage.host.id, centre(cut(room, "left", 72, 10)) - 4j, 76, Mood.PLEASED)
        is_open = self.journey.is_open(stage)
        label = _("Continue") if self.journey.progress.has_saved_game(stage.id) else _("Play")
        start = partial(play, self.journey, stage)
        button = Button("play", label, start, icon="play" if is_open else "lock", main=True, enabled=is_open)
        button.draw(ui, cut(room, "right", 224, 10).move(0, -1), size=23)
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
