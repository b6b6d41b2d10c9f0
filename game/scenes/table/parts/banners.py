"""A banner for each event that changes the game, feat and badge: in turn, over no card and no sentence."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface

from game.core.rules import Event, EventKind, Feat, FeatKind
from game.scenes.badges import badge_picture, new_badge_words
from game.scenes.table.board import AnyBoard, Banner
from game.scenes.table.view import Award, Cue, Happening
from game.ui.art.portraits import Mood, portrait
from game.ui.controls import Gui
from game.ui.i18n import _, ngettext
from game.ui.painting.cache import cached
from game.ui.rects import around, centre, cut
from game.ui.sprites import FLY, ease

_SECONDS = 1.5  # at the normal pace
_BADGE_SECONDS = 3.5
_MAX_WAITING = 2
_MIN_PACE = 0.7  # a banner must be read, however quick the animations are
_HEIGHTS = (62, 44)  # the smaller is for a crowded board
_DROP = 8  # how far a banner comes down as it appears


class _Timed(NamedTuple):
    banner: Banner
    start: float
    end: float


def _face(avatar: str, size: int) -> Surface:
    return cached(portrait, avatar, Mood.PLEASED, round(size * 0.84))


def _feat_words(feat: Feat) -> str:
    return {
        FeatKind.HOLES: ngettext("{count} hole!", "{count} holes!", feat.size),
        FeatKind.COVER: _("+1 covered!"),
        FeatKind.RUN: ngettext("{count} card in one turn!", "{count} cards in one turn!", feat.size),
        FeatKind.ROW: _("A full row!"),
        FeatKind.COMEBACK: _("What a comeback!"),
    }[feat.kind]


class Banners:
    def __init__(self, board: AnyBoard) -> None:
        self._board = board
        self._queue: list[_Timed] = []
        self._placed: _Timed | None = None  # that `rect` is for
        self.rect: FRect | None = None

    def hear(self, happening: Happening) -> None:
        view = self._board.view
        moved = view.near_seat if view.last_mover is None else view.last_mover
        mover = partial(_face, view.seats[moved].avatar)
        match happening:
            case Cue.UNDO | Event(EventKind.DEAL | EventKind.WIN):
                self._queue = []
            case Cue.LAST_CARD:
                self._add(Banner(_("Last card!"), mover))
            case Cue.HELPING_HAND:
                self._add(Banner(_("Cards that fit get a tick")))
            case Cue.TRIUMPH if view.hand and view.cheered:  # an empty hand has the cheering instead
                winner = partial(_face, view.seats[view.cheered[0]].avatar)
                self._queue = []
                self._add(Banner(_("Well done!"), winner), seconds=math.inf)
            case Event() if banner := self._board.banner(happening):
                self._add(banner)
            case Feat(kind, seat) if seat in view.people and not view.lesson:
                self._add(Banner(_feat_words(happening), mover, topic=kind))
            case Award(badge=badge) if not view.ended:  # at the end, the tray and the results show it
                banner = Banner(new_badge_words([badge]), partial(badge_picture, badge))
                self._add(banner, _BADGE_SECONDS)

    def _add(self, banner: Banner, seconds: float = _SECONDS) -> None:
        """It waits for few others, so that the banners do not fall behind the game."""
        app = self._board.context.app
        waiting = [timed for timed in self._queue if app.now < timed.end < math.inf]
        waiting = [timed for timed in waiting if not banner.topic or timed.banner.topic != banner.topic]
        self._queue, start = [], app.now
        for shown, earlier_start, earlier_end in waiting[-_MAX_WAITING:]:
            begins = min(start, earlier_start)
            start = begins + earlier_end - earlier_start
            self._queue.append(_Timed(shown, begins, start))
        self._queue.append(_Timed(banner, start, start + seconds * max(_MIN_PACE, app.pace)))

    def _current(self, ui: Gui) -> _Timed | None:
        return next((timed for timed in self._queue if ui.showing(timed.end)), None)

    def _places(self, ui: Gui, banner: Banner) -> Iterator[FRect]:
        """The best first: along the board's top, then its bottom, then its sides, and at last in the bar."""
        layout = self._board.context.layout
        board = layout.board.inflate(-8, -8)
        for height in _HEIGHTS:
            width = ui.measure(banner.words, FRect(0, 0, 520, height), height / 2, title=True)[0]
            width += height * (1.8 if banner.mark else 1)
            if width > board.w and height > min(_HEIGHTS):
                continue
            for y in (board.top, board.bottom, board.centery):
                for x in (board.centerx, board.left, board.right):
                    place = around(complex(x, y), width, height + _DROP).clamp(board)
                    if place.collidelist(layout.extras) < 0:
                        yield place
        yield FRect(layout.bar.topleft, (width, layout.bar.h))

    def place(self, ui: Gui) -> None:
        """Find a clear place, once the frame's cards are declared. A banner keeps its place while it can."""
        timed = self._current(ui)
        if timed is self._placed and self.rect and ui.is_clear(self.rect):
            return
        rect = next(filter(ui.is_clear, self._places(ui, timed.banner)), None) if timed else None
        if rect and ui.live:
            ui.wake_at(ui.now)
        self._placed, self.rect = timed, rect

    def draw(self, ui: Gui) -> None:
        """Call it once the cards that lie still are drawn."""
        timed = self._current(ui)
        if not (timed and timed is self._placed and self.rect and ui.is_clear(self.rect)):
            return
        (words, mark, _topic), height = timed.banner, self.rect.h - _DROP
        top = self.rect.y + _DROP * ease(ui.progress(timed.start, FLY))
        rect = FRect(self.rect.x, top, self.rect.w, height)
        ui.box(rect, ui.theme.glow, height / 2, border=ui.theme.white, width=3, shadow=6)
        room = rect.inflate(-height * 0.6, -4)
        if mark:
            ui.put(mark(ui.px(height)), centre(cut(room, "left", height * 0.7, 4)))
        ui.text(words, room, height / 2, title=True)
