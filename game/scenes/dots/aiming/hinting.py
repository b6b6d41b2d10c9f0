"""A hint at the Dots table: asking for one about the player's try, and showing it."""

from game.core.rules import MoveKind
from game.dots.faces import Card, Pose
from game.dots.geometry.pinning import mark_at
from game.dots.geometry.reach import moves_the_pin, placements_from
from game.dots.hints import Try, Why
from game.dots.rules import PLAYING
from game.scenes.dots.aiming import sentences, showing
from game.scenes.dots.aiming.aim import Aim
from game.scenes.dots.aiming.carrying import DotsCarrier
from game.scenes.dots.cards import DotsContext
from game.scenes.dots.heap.tabletop import Tabletop
from game.scenes.table.parts.verdicts import draw_word
from game.scenes.table.pointing import Stroke
from game.scenes.table.view import WHICH_CARD, WHICH_PLACE
from game.ui.art.portraits import Mood
from game.ui.avatars import draw_avatar
from game.ui.commands import Command
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.input import Input, Kind
from game.ui.rects import around, centre

_AVATAR_SIZE = 48


class Hinting:
    def __init__(self, context: DotsContext, tabletop: Tabletop, carrier: DotsCarrier) -> None:
        self._context = context
        self._tabletop = tabletop
        self._carrier = carrier
        self.plan: showing.Plan | None = None  # of the hinted move, once the hint has got to its place
        self._asked_about: Try | None = None
        self._try_at_press: Try | None = None  # a press on Hint puts a carried card back

    @property
    def _try(self) -> Try | None:
        view, card = self._context.view, self._context.held
        if card is None or view.game.phase != PLAYING or not view.my_move:
            return None
        return Try(view.hand.index(card), self._carrier.aim.pin)

    def _knows_of(self, tried: Try | None) -> bool:
        """Whether the hint holds for a try: it was asked about it, or lays its card and wastes no pin."""
        view = self._context.view
        if tried is None or tried == self._asked_about:
            return True
        if view.hint is None or view.hint.card != view.hand[tried.card]:
            return False
        table, face = view.game.table, view.hand[tried.card].up
        if tried.pin is None or tried.leads_to(view.hint.move, table, face):
            return True
        return not placements_from(table, face, tried.pin)

    @property
    def _outdated(self) -> bool:
        """Whether the player has gone on to a try that the hint knows nothing of."""
        return not self._knows_of(self._try)

    @property
    def has_words(self) -> bool:
        """Whether the hint has more to say than the usual sentence."""
        if self._context.backs_shown:
            return False
        hint = self._context.view.hint
        has_the_card = hint is not None and self._try is not None and self._context.held == hint.card
        return not (self._outdated or self._carrier.ready or (has_the_card and self.plan is None))

    @property
    def lay(self) -> tuple[Card, Pose] | None:
        """The card and the pose of a hint that has got as far as the place."""
        hint = self._context.view.hint
        if hint and hint.card and hint.move.kind is MoveKind.LAY and hint.step >= WHICH_PLACE:
            return hint.card, hint.move.pose
        return None

    def _aim_of(self, card: Card) -> Aim | None:
        """The aim of that card, if it lies on the table."""
        return self._carrier.parked_aim if self._context.held == card else None

    def handle(self, event: Input) -> bool:
        """See each event. Enter plays a whole hint for the card on the table, unless that fits as it is."""
        if event.kind in (Kind.DOWN, Kind.KEY):
            self._try_at_press = self._try
        if event.command is not Command.CONFIRM or not self._carrier.parked_aim:
            return False
        return not (self._carrier.ready or self._outdated) and self._context.commands.confirm_hint()

    def ask(self) -> None:
        """Ask for the hint's next step, or for a new hint if the player has begun another try."""
        view, tried = self._context.view, self._try or self._try_at_press
        if self._context.backs_shown:
            self._context.toggle_backs()
        if (view.hint or view.reason or view.seeking_hint) and self._knows_of(tried):
            self._context.commands.ask_hint()
            return
        self._asked_about = tried
        self._context.commands.ask_hint(tried)

    def shown(self) -> None:
        """Put a card back that lies in the hint's way. The hinted card keeps its pin."""
        aim, hint = self._carrier.parked_aim, self._context.view.hint
        if aim and not self._outdated and not (hint and hint.card == self._context.held and aim.pin):
            self._context.clear()

    def prepare(self) -> None:
        view, self.plan = self._context.view, None
        if view.hint and (lay := self.lay) and (view.hint.unasked or not self._outdated):
            card, pose = lay
            angle = self._context.angles.get(card.id, 0)
            self.plan = showing.plan(view.game.table, card, pose, angle, self._aim_of(card))

    def _draw_reason(self, ui: Gui, why: Why) -> None:
        """A word on the card that will fit next, or the face of the player who may be blocked."""
        if why.card and (next_card := self._context.hand_places.get(why.card.id)):
            draw_word(ui, next_card.at - next_card.height / 2 * 1j, _("Then this"))
        if why.seat is not None and self.plan:
            box = self._tabletop.bounds(self.plan.card.up, self.plan.pose)
            side = 1 if box.centerx > self._context.layout.board.centerx else -1
            place = around(centre(box) + side * (box.w + _AVATAR_SIZE) / 2, _AVATAR_SIZE, _AVATAR_SIZE)
            at = centre(place.clamp(self._context.layout.board))
            draw_avatar(ui, self._context.view.seats[why.seat].avatar, at, _AVATAR_SIZE, Mood.DISMAYED)

    def draw(self, ui: Gui) -> None:
        context, hint = self._context, self._context.view.hint
        if hint is None or hint.card is None or hint.move.kind is not MoveKind.LAY:
            return
        if self.plan:
            showing.draw_hint(ui, context, self._tabletop, self.plan, whole=hint.whole)
            aim, grip = self._carrier.aim if context.held == hint.card else None, context.grip
            if aim and grip and grip.left_the_hand and not aim.pin:
                self._tabletop.ring(ui, aim.hole(self.plan.pin.hole), ui.theme.glow)
        elif hint.step == WHICH_CARD:
            showing.link_holes(ui, context, hint.card)
        if hint.why and not self._outdated:
            self._draw_reason(ui, hint.why)

    def strokes(self) -> list[Stroke]:
        """The gestures of the plan. They carry a see-through card only while there is no other."""
        context, plan = self._context, self.plan
        place = context.hand_places.get(plan.card.id) if plan else None
        if plan is None or place is None or self._carrier.ready:
            return []
        if aim := self._aim_of(plan.card):
            place = self._tabletop.place(aim.face, aim.pose)
        strokes = showing.strokes(self._tabletop, plan, place)
        if aim and aim.pin and not plan.pinned and moves_the_pin(aim.table, aim.face, aim.pin, plan.pin.mark):
            strokes[0] = strokes[0]._replace(start=strokes[0].end)  # a click will do
        if context.grip or context.app.ui.hovered("ghost"):
            return [stroke._replace(show=None) for stroke in strokes]
        return strokes

    def _pinned_words(self, plan: showing.Plan, *, whole: bool) -> str:
        if plan.second is None:
            return _("Good pin! Now drag the card round it.")
        if whole:
            return _("Now click 2.")
        mark = mark_at(self._context.view.game.table, plan.second)
        return " ".join((_("Good pin!"), sentences.click_one_of(mark.letter if mark else "")))

    def words(self) -> str:
        view, plan = self._context.view, self.plan
        assert view.hint
        kind, why, whole = view.hint.move.kind, view.hint.why, view.hint.whole
        if kind is not MoveKind.LAY:
            return sentences.hint_without_a_place(view, kind, why)
        if plan is None:
            return sentences.which_card(view, why)
        aim = self._aim_of(plan.card)
        if plan.pinned:
            step = self._pinned_words(plan, whole=whole)
        elif aim and aim.pin:
            return sentences.move_the_pin(why)
        elif whole:
            step = _("Like this. Try it, or click the outline.")
        else:
            step = _("Drag the ringed hole onto 1.")
        return sentences.with_reason(step, view, why)
