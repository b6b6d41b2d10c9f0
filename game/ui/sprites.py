"""Cards that glide to wherever the scene says they are.

The game's state never waits for an animation. A scene shows each card in its present place, under a key
that lasts; when that place changes, the card flies there, and when its side changes, it turns over.
"""

import cmath
import math
from collections.abc import Callable, Container, Hashable
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.canvas import OPAQUE
from game.ui.controls import Gui
from game.ui.painting.cache import PICTURES, Picture, cached
from game.ui.rects import around

# Seconds, at normal speed.
FLY = 0.23
SLIDE = 0.12  # to another place in the same hand or row
TURN_OVER = 0.36
RIPPLE = 0.2  # from the first card of a hand turning over to the last
SWAP = 0.6
CHALLENGE = 0.9
DEAL = 0.8
ZOOM = 0.35
POP = 0.11  # from one hole of a laid card to the next

# A larger picture is turned without smoothing, which takes 7 ms for each moving card at 3840×2160.
_SMOOTH_PIXELS = 60_000
_DIAGONAL = 1.25  # of a usual card, in its heights


def ease(share: float) -> float:
    """How far a motion that starts fast and slows down has got, after that share of its time."""
    return 1 - (1 - share) ** 3


class Place(NamedTuple):
    """A card's centre and height in layout units, and its angle in degrees, clockwise."""

    at: complex
    height: float
    angle: float = 0.0

    def toward(self, other: "Place", share: float, pivot: complex | None = None) -> "Place":
        """On the way to another place: straight, or swinging round a `pivot`."""
        turn = (other.angle - self.angle + 180) % 360 - 180
        arm = 0j if pivot is None else self.at - pivot

        def swing(part: float) -> complex:
            return arm * (cmath.rect(1, math.radians(turn * part)) - 1)

        straight = other.at - self.at - swing(1)
        return Place(
            at=self.at + swing(share) + straight * share,
            height=self.height + (other.height - self.height) * share,
            angle=self.angle + turn * share,
        )


class Goal(NamedTuple):
    """Where a card belongs now."""

    zone: Hashable  # such as the pile or a seat. A card flies to a new zone
    place: Place
    position: Hashable = None  # within its zone. A card slides to a new one, and jumps if only `place` is new
    order: float = 0.0  # its turn, from 0 to 1, when a whole hand is dealt or turned over
    resting_height: float | None = None  # during a zoom: the height of the picture that is stretched


class Look(NamedTuple):
    """What one side of a card looks like."""

    side: Hashable  # when this changes, the card turns over
    paint: Callable[..., Surface]  # called with `arguments`, a height in pixels and an angle
    arguments: tuple[Hashable, ...]


def paint_card(look: Look, height: int, angle: float = 0.0) -> Surface:
    """The function by which the picture cache knows every card."""
    return look.paint(*look.arguments, height, angle)


def _put_card(ui: Gui, picture: Surface, at: complex, opacity: int = OPAQUE) -> None:
    """Show a card's picture, and keep tips and banners off it."""
    ui.put(picture, at, opacity)
    ui.keep_clear(around(at, picture.width / ui.scale, picture.height / ui.scale))


def draw_card(ui: Gui, look: Look, place: Place, opacity: int = OPAQUE) -> None:
    """Show a card that does not move, as soon as a job has painted it."""
    if picture := PICTURES.request(paint_card, look, ui.px(place.height), place.angle):
        _put_card(ui, picture.surface, place.at, opacity)


def card_picture(look: Look, height: int, angle: float = 0.0) -> Surface:
    """A card's picture, painted at once if need be: for a card that must not miss a frame."""
    return cached(paint_card, look, height, angle)


def transformed(picture: Surface, zoom: float, angle: float = 0.0, squash: float = 1.0) -> Surface:
    """A quick copy of an upright picture, for one frame of motion. `squash` narrows it, from 1 to 0."""
    if squash < 1 or not angle:
        size = (max(1, round(picture.width * zoom * squash)), max(1, round(picture.height * zoom)))
        if size != picture.size:
            picture = pygame.transform.smoothscale(picture, size)
        zoom = 1.0
    if not angle:
        return picture
    if picture.width * picture.height * zoom * zoom > _SMOOTH_PIXELS:
        return pygame.transform.rotate(pygame.transform.scale_by(picture, zoom), -angle)
    return pygame.transform.rotozoom(picture, -angle, zoom)


class _Sprite(NamedTuple):
    """A card as one frame showed it."""

    zone: Hashable
    position: Hashable
    place: Place  # where it was shown, which may be on the way to its place
    look: Look
    origin: Place  # of its last flight
    old_look: Look  # before it last turned over
    flight_start: float = -math.inf
    flight_seconds: float = FLY
    turn_start: float = -math.inf
    pivot: complex | None = None  # that it swings round as it flies
    upright: Picture | None = None  # its last picture at no angle, which is stretched and turned in flight


class Sprites:
    """The cards of one table. `show` adds to `ui.sprites`, and `remember` keeps that for the next frame."""

    def __init__(self) -> None:
        self._last: dict[Hashable, _Sprite] = {}
        self._flight_seconds = FLY
        self._deal_origin: Place | None = None

    def deal_from(self, origin: Place) -> None:
        """Have all the cards of the next frame fly in from one place, one after another."""
        self._last = {}
        self._deal_origin = origin

    def forget(self, keys: Container[Hashable]) -> None:
        """Have these cards appear at their goals in the next frame, with nothing of how they last looked."""
        self._last = {key: sprite for key, sprite in self._last.items() if key not in keys}

    def slow_down(self, seconds: float) -> None:
        """Have the flights that start in the next frame take that long."""
        self._flight_seconds = seconds

    def remember(self, ui: Gui) -> None:
        """Keep where the frame showed each card. A card that it did not show is forgotten."""
        self._last = ui.sprites
        self._flight_seconds = FLY
        self._deal_origin = None

    def note(self, ui: Gui, key: Hashable, place: Place, look: Look, pivot: complex | None = None) -> None:
        """Declare a card that the scene draws by itself, so that it flies on from there, or round `pivot`."""
        last, reach = self._last.get(key), place.height * (_DIAGONAL if place.angle % 90 else 1)
        ui.keep_clear(around(place.at, reach, reach))
        ui.sprites[key] = _Sprite(
            zone=None,
            position=None,
            place=place,
            look=look,
            origin=place,
            old_look=look,
            pivot=pivot,
            upright=last.upright if last else None,
        )

    def _updated(self, ui: Gui, key: Hashable, goal: Goal, look: Look) -> _Sprite:
        """The card of the last frame, with any flight or turn that its new goal or look starts."""
        sprite = self._last.get(key)
        if sprite is None:
            origin = self._deal_origin or goal.place
            start = ui.now + goal.order * DEAL * ui.speed if self._deal_origin else -math.inf
            return _Sprite(goal.zone, goal.position, origin, look, origin, look, flight_start=start)
        if (sprite.zone, sprite.position, sprite.look) == (goal.zone, goal.position, look):
            return sprite
        half_way = sprite.flight_start + sprite.flight_seconds * ui.speed / 2
        if sprite.zone != goal.zone:
            sprite = sprite._replace(
                origin=sprite.place, flight_start=ui.now, flight_seconds=self._flight_seconds
            )
        elif sprite.position != goal.position and ui.now >= half_way:
            sprite = sprite._replace(origin=sprite.place, flight_start=ui.now, flight_seconds=SLIDE)
        if look.side != sprite.look.side:
            delay = 0.0 if sprite.flight_start == ui.now else goal.order * RIPPLE * ui.speed
            sprite = sprite._replace(old_look=sprite.look, turn_start=ui.now + delay)
        return sprite._replace(zone=goal.zone, position=goal.position, look=look)

    def show(self, ui: Gui, key: Hashable, goal: Goal, look: Look) -> bool:
        """Show a card at its goal, or on its way there. Tell whether it has arrived."""
        sprite, place = self._updated(ui, key, goal, look), goal.place
        flown = ui.progress(sprite.flight_start, sprite.flight_seconds)
        turns_in_flight = sprite.turn_start == sprite.flight_start
        turned = ui.progress(sprite.turn_start, FLY if turns_in_flight else TURN_OVER)
        at_rest = flown == turned == 1 and goal.resting_height in (None, place.height)
        if at_rest and (picture := PICTURES.request(paint_card, look, ui.px(place.height), place.angle)):
            upright = sprite.upright if place.angle else picture
            if (sprite.place, sprite.pivot, sprite.upright) != (place, None, upright):
                sprite = sprite._replace(place=place, pivot=None, upright=upright)
            ui.sprites[key] = sprite
            _put_card(ui, picture.surface, place.at)
            return True

        here = sprite.origin.toward(place, ease(flown), sprite.pivot)
        ui.sprites[key] = sprite._replace(place=here)
        if ui.speed and ui.now < sprite.flight_start:  # not dealt yet
            return False
        tallest = max(goal.resting_height or place.height, sprite.origin.height if flown < 1 else 0)
        side_up = sprite.old_look if turned < 0.5 else look
        upright = PICTURES.request(paint_card, side_up, ui.px(tallest), 0.0) or sprite.upright
        if upright is None:
            return False
        ui.sprites[key] = sprite._replace(place=here, upright=upright)
        _look, painted_height, _angle = upright.arguments
        zoom = here.height * ui.scale / max(1, painted_height)
        moving = transformed(upright.surface, zoom, here.angle % 360, squash=abs(math.cos(turned * math.pi)))
        if flown < 1 and sprite.flight_seconds != SLIDE:
            ui.raised.append((moving, here.at))
        else:
            _put_card(ui, moving, here.at)
        return flown == 1
