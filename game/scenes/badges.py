"""The badges' names, how each is earned, and their pictures."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Surface

from game.core.robots import ROBOTS
from game.core.rules import FeatKind
from game.match import badges
from game.ui.art import badges as art
from game.ui.controls import Gui
from game.ui.i18n import _, ngettext
from game.ui.painting.cache import cached
from game.ui.phrases import listed
from game.ui.rects import centre, columns, cut

_ROBOTS = {badges.over(robot): robot for robot in ROBOTS}
_WIDTH_OF_A_NAME = 84  # with less room, new badges are only counted
_HEIGHT_WITH_HEADING = 100
_FADED = 120  # the opacity of a badge that is still to come


class BadgeWords(NamedTuple):
    name: str
    how: str


def badge_words(badge: str) -> BadgeWords:
    if robot := _ROBOTS.get(badge):
        name, how = _("{name}'s ribbon"), _("Win a game against {name}.")
        return BadgeWords(name.format(name=robot.name), how.format(name=robot.name))
    name, how = {
        badges.FIRST_WIN: (_("First win"), _("Win any game.")),
        FeatKind.HOLES: (_("Sharp eyes"), _("In a game, lay a card with three holes.")),
        FeatKind.COVER: (_("Good cover"), _("In a game, cover a +1.")),
        FeatKind.RUN: (_("Long run"), _("Lay six numbers in one turn.")),
        FeatKind.ROW: (_("Full row"), _("Lay the last number of a row.")),
        FeatKind.COMEBACK: (_("Never give up"), _("Win after being far behind.")),
        badges.TOGETHER: (_("Together"), _("Finish a game with another person.")),
        badges.PUZZLES: (_("Puzzle fan"), _("Solve ten puzzles.")),
        badges.DAYS: (_("Seven days"), _("Solve the puzzles of any seven days.")),
        badges.STARS: (_("Starry sky"), _("Win 50 stars on the journey.")),
    }[badge]
    return BadgeWords(name, how)


def new_badge_words(earned: Sequence[str]) -> str:
    """Return the sentence that names new badges, or "" for none."""
    words = ngettext("New badge: {badges}", "New badges: {badges}", len(earned))
    return words.format(badges=listed(badge_words(badge).name for badge in earned)) if earned else ""


def _robot_on(badge: str) -> str:
    return _ROBOTS[badge].id if badge in _ROBOTS else ""


def badge_picture(badge: str, size: int) -> Surface:
    """Return an earned badge, painted at once."""
    return cached(art.badge, badge, _robot_on(badge), size, True)


def draw_badge(ui: Gui, badge: str, at: complex, size: float, *, earned: bool = True) -> None:
    ui.art(at, art.badge, badge, _robot_on(badge), ui.px(size), earned, opacity=255 if earned else _FADED)


def draw_new_badges(ui: Gui, room: FRect, earned: Sequence[str]) -> None:
    """Draw badges that were just earned, on a plate. Each has its name under it if there is room."""
    ui.box(room, ui.theme.glow, 14, border=ui.theme.white)
    room = room.inflate(-12, -8)
    heading = ngettext("{count} new badge", "{count} new badges", len(earned))
    named = room.w >= _WIDTH_OF_A_NAME * len(earned)
    if room.h >= _HEIGHT_WITH_HEADING or not named:
        ui.text(heading, cut(room, "top", 24 if named else room.h * 0.45, 0), 18, title=True)
    for badge, cell in zip(earned, columns(room, len(earned), 0), strict=True):
        if named:
            ui.text(badge_words(badge).name, cut(cell, "bottom", 34, 0).inflate(-4, 0), 14)
        draw_badge(ui, badge, centre(cell), min(cell.h, cell.w * 1.4))
