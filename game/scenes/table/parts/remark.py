"""A robot's remark, in a bubble near its seat. It lies still until the game goes on."""

from pygame import FRect

from game.core.rules import Event, EventKind
from game.scenes.table.context import AnyContext
from game.scenes.table.view import Cue, Happening, Remark
from game.ui.art.portraits import Mood
from game.ui.avatars import draw_avatar
from game.ui.canvas import LEFT
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.rects import around, centre, cut

_ROOMS = (FRect(0, 0, 190, 90), FRect(0, 0, 420, 26))  # for the words: on several lines, or on one
_TEXT_SIZE = 17
_AVATAR = 34
_STEP = 16  # between the places that are tried
_MIN_SECONDS = 2.5  # at the normal pace, for which a remark outlasts the moves after it


class RemarkBubble:
    def __init__(self, context: AnyContext) -> None:
        self._context = context
        self._since = 0.0
        self._room = _ROOMS[0]
        self._placed_for: object = None
        self.remark: Remark | None = None
        self.rect: FRect | None = None

    def hear(self, happening: Happening) -> None:
        now = self._context.app.now
        if isinstance(happening, Remark):
            self.remark, self.rect, self._since = happening, None, now
        elif happening is Cue.UNDO or (isinstance(happening, Event) and happening.kind is EventKind.DEAL):
            self.remark = None
        elif isinstance(happening, Event) and happening.kind in (EventKind.LAY, EventKind.DRAW):
            self.remark = self.remark if now < self._since + _MIN_SECONDS * self._context.app.pace else None

    def prepare(self) -> None:
        """It gives way to a card that is taken, and to a hint."""
        context = self._context
        if context.grip or context.view.hint or not context.app.settings.now.robots_talk:
            self.remark = None

    def _nearest_clear_place(self, ui: Gui, remark: Remark) -> tuple[FRect, FRect] | None:
        """Return the place of the bubble, and the room for its words."""
        layout = self._context.layout
        seat = layout.seats[remark.seat]
        taken = [control.rect for control in ui.controls.values() if control.action]
        taken += [*layout.seats, layout.tray, layout.pile, layout.bar, *ui.kept_clear]
        found = []
        for room in _ROOMS:
            width, height = ui.measure(_(remark.words), room, _TEXT_SIZE)
            size = (width + _AVATAR + 22, max(_AVATAR, height + 8))
            places = (
                FRect((x, y), size)
                for x in range(8, int(ui.rect.w - size[0]), _STEP)
                for y in range(8, int(ui.rect.h - size[1]), _STEP)
            )
            found += [(place, room) for place in places if place.inflate(8, 8).collidelist(taken) < 0]
        mouth = complex(seat.centerx, seat.y + _AVATAR)
        return min(found, key=lambda one: abs(centre(one[0]) - mouth), default=None)

    def place(self, ui: Gui) -> None:
        """Find a place once the frame's cards are declared, if the bubble has none or has lost its own."""
        wanted = (self.remark, self._context.layout, self._context.view.version)
        shown = self.rect in ui.kept_clear and self._placed_for == wanted[:2]
        if self.remark is None or not ui.live or shown or (self.rect is None and self._placed_for == wanted):
            return
        found = self._nearest_clear_place(ui, self.remark)
        self.rect, self._room = found or (None, self._room)
        self._placed_for = wanted[:2] if found else wanted  # with no room, it tries again after a move
        ui.wake_at(ui.now)

    def draw(self, ui: Gui) -> None:
        """Call it once the cards that lie still are drawn."""
        if not (self.remark and self.rect and ui.live and ui.is_clear(self.rect)):
            return
        theme, room = ui.theme, self.rect.copy()
        ui.box(room, theme.paper, 17, border=theme.outline or theme.edge, shadow=5)
        ui.keep_clear(self.rect)
        avatar = self._context.view.seats[self.remark.seat].avatar
        draw_avatar(ui, avatar, centre(cut(room, "left", _AVATAR + 6, 4)) + 1, _AVATAR, Mood.PLEASED)
        words = around(centre(room), *self._room.size)
        words.x = room.x
        ui.text(_(self.remark.words), words, _TEXT_SIZE, align=LEFT)
