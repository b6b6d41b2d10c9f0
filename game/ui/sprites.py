"""Cards that glide to wherever the scene says they are.

The game's state never waits for an animation. A scene shows each card in its present place, under a key
that lasts; when that place changes, the card flies there, and when its face changes, it turns over.
"""

import cmath
import math
from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.controls import Gui

# Seconds, at normal speed.
FLY = 0.23
CLOSE_UP = 0.12
TURN_OVER = 0.36
RIPPLE = 0.2  # from the first card of a hand turning over to the last
SWAP = 0.6
CHALLENGE = 0.9
DEAL = 0.8
ZOOM = 0.35

_SMOOTH_PIXELS = 60_000  # a larger picture is turned the quick way


def ease(t: float) -> float:
    return 1 - (1 - t) ** 3


class Place(NamedTuple):
    at: complex
    height: float
    angle: float = 0.0

    def toward(self, other: "Place", share: float, pivot: complex | None = None) -> "Place":
        """On the way to another place: straight, or swinging round a `pivot`."""
        turn = (other.angle - self.angle + 180) % 360 - 180
        height = self.height + (other.height - self.height) * share
        arm = 0j if pivot is None else self.at - pivot
        swung, whole = (arm * (cmath.rect(1, math.radians(turn * part)) - 1) for part in (share, 1))
        return Place(
            self.at + swung + (other.at - self.at - whole) * share, height, self.angle + turn * share
        )


class Look(NamedTuple):
    side: Hashable  # when this changes, the card turns over
    paint: Callable[[int, float], Surface]  # from a height in pixels and an angle; it caches its pictures


def transformed(picture: Surface, zoom: float, angle: float = 0.0, squash: float = 1.0) -> Surface:
    """A quick copy of an upright picture, for a single frame of motion."""
    if squash < 1 or not angle:
        size = (max(1, round(picture.width * zoom * squash)), max(1, round(picture.height * zoom)))
        picture, zoom = picture if size == picture.size else pygame.transform.smoothscale(picture, size), 1.0
    if angle and picture.width * picture.height * zoom * zoom > _SMOOTH_PIXELS:
        return pygame.transform.rotate(pygame.transform.scale_by(picture, zoom), -angle)
    return pygame.transform.rotozoom(picture, -angle, zoom) if angle else picture


class _Sprite:
    __slots__ = (
        "index",
        "look",
        "old_look",
        "origin",
        "picture",
        "pivot",
        "place",
        "seconds",
        "since",
        "stand_in",
        "turned",
        "zone",
    )

    def __init__(self, zone: Hashable, place: Place, look: Look) -> None:
        self.zone, self.place, self.origin = zone, place, place
        self.index: Hashable = None
        self.look = self.old_look = look
        self.since = self.turned = -math.inf
        self.seconds = FLY
        self.pivot: complex | None = None
        self.picture: tuple[Surface, int] | None = None  # the last upright one, and its height
        self.stand_in: tuple[object, Surface] | None = None  # the last one made from it, and what for

    def upright(self, ui: Gui, look: Look, height: int) -> tuple[Surface, int] | None:
        """The last picture stands in until there is time to paint a new one."""
        if picture := ui.soon(look.paint, height, 0.0):
            self.picture = (picture, height)
        return self.picture


class Sprites:
    def __init__(self) -> None:
        self.flight = FLY  # how long the moves that start at this frame take
        self.dealer: Place | None = None  # where the cards that appear at this frame come from
        self._known: dict[Hashable, _Sprite] = {}
        self._shown: dict[Hashable, _Sprite] = {}
        self._flying: list[tuple[Surface, complex]] = []

    def clear(self) -> None:
        self._known = {}

    def hold(self, key: Hashable, place: Place, look: Look, pivot: complex | None = None) -> None:
        """Note where the scene itself draws a card, so that it flies on from there, or round `pivot`."""
        self._shown[key] = _Sprite("held", place, look)
        self._shown[key].pivot = pivot
        self._shown[key].picture = known.picture if (known := self._known.get(key)) else None

    def show(
        self,
        ui: Gui,
        key: Hashable,
        zone: Hashable,
        place: Place,
        look: Look,
        index: Hashable = None,
        *,
        order: float = 0.0,
        settled: float | None = None,
    ) -> bool:
        """Show a card, and tell whether it has arrived.

        A new `zone` makes it fly, and a new `index` makes it slide. `order`, from 0 to 1, is its turn in
        a deal or a flip. `settled` is the height of its art, when the place itself is moving.
        """
        sprite = self._known.get(key)
        if sprite is None:
            sprite = _Sprite(zone, self.dealer or place, look)
            if self.dealer:
                sprite.since = ui.now + order * DEAL * ui.speed
        elif sprite.zone != zone:
            sprite.origin, sprite.since, sprite.seconds = sprite.place, ui.now, self.flight
        elif sprite.index != index and ui.now >= sprite.since + sprite.seconds * ui.speed * 0.5:
            sprite.origin, sprite.since, sprite.seconds = sprite.place, ui.now, CLOSE_UP
        if look.side != sprite.look.side:
            ripple = 0.0 if sprite.since == ui.now else order * RIPPLE * ui.speed
            sprite.old_look, sprite.turned = sprite.look, ui.now + ripple
        sprite.zone, sprite.index, sprite.look = zone, index, look
        self._shown[key] = sprite
        travelled = ui.progress(sprite.since, sprite.seconds)
        turned = ui.progress(sprite.turned, FLY if sprite.turned == sprite.since else TURN_OVER)
        height = ui.px(place.height)
        still = travelled == turned == 1 and settled in (None, place.height)
        if still and (ready := ui.soon(look.paint, height, place.angle)):
            sprite.place, sprite.pivot, sprite.stand_in = place, None, None
            sprite.picture = sprite.picture if place.angle else (ready, height)
            ui.put(ready, place.at)
            return True
        sprite.place = here = sprite.origin.toward(place, ease(travelled), sprite.pivot)
        if ui.speed and ui.now < sprite.since:  # not dealt yet
            return False
        sharp = ui.px(max(settled or place.height, sprite.origin.height if travelled < 1 else 0))
        if not (found := sprite.upright(ui, sprite.old_look if turned < 0.5 else look, sharp)):
            return False
        upright, sharp = found
        squash = abs(math.cos(turned * math.pi))
        shape = (upright, here.height * ui.scale / max(1, sharp), here.angle % 360, squash)
        if sprite.stand_in is None or sprite.stand_in[0] != shape:
            sprite.stand_in = (shape, transformed(*shape))
        picture = sprite.stand_in[1]
        if travelled < 1 and sprite.seconds != CLOSE_UP:
            self.over(picture, here.at)
        else:
            ui.put(picture, here.at)
        return travelled == 1

    def keep_all(self) -> None:
        """The cards that this frame does not show are still where they were."""
        self._shown = self._known | self._shown

    @property
    def airborne(self) -> bool:
        return bool(self._flying)

    def over(self, picture: Surface, at: complex) -> None:
        """Show a picture above the cards that lie still."""
        self._flying.append((picture, at))

    def land(self, ui: Gui) -> None:
        """Draw the cards that are in the air."""
        for picture, at in self._flying:
            ui.put(picture, at)

    def finish(self) -> None:
        """End the frame, and forget the cards that it did not show."""
        self._known, self._shown, self._flying = self._shown, {}, []
        self.flight, self.dealer = FLY, None
