"""The exact reasons of an ending, in words and marks: before a hint's move, and at a dead end."""

from collections.abc import Sequence

from game.elevens.cards import Card, leading_to
from game.elevens.puzzles.reasons import Kind, Loss, Reason
from game.scenes.elevens import marks
from game.scenes.elevens.cards import ElevensContext, ElevensView
from game.scenes.elevens.grid import Grid
from game.scenes.elevens.names import card_name
from game.ui.art.portraits import Mood
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.phrases import listed

_PLAYER, _ROBOT = 0, 1  # seats


def _wording(reason: Reason) -> str:
    """The sentence, with {name} for the robot, and {card} and {marked} for the first of those cards."""
    match reason.kind:
        case Kind.LAST_BLOCK:
            return _("Keep {card}! If you lay it, {name} can lay everything.")
        case Kind.GIVES_SPARES:
            return _("Keep {card}! If you lay it, {name} has more to lay, and can block you longer.")
        case Kind.TOO_SOON if len(reason.marked) > 1:
            return _("Keep {card}, or {name} can block a marked card for good.")
        case Kind.TOO_SOON:
            return _("Keep {card}, or {name} can block {marked} for good.")
        case Kind.SAVE if len(reason.cards) > 1:
            return _("Save the marked cards for later turns, or you must give up your block.")
        case Kind.SAVE:
            return _("Save {card} for a later turn, or you must give up your block.")
        case Kind.GO_OUT:
            return _("Nothing blocks you. Lay all your cards in this turn!")
        case Kind.WAIT:
            return _("{name} blocks {card}, but must lay whenever a card fits.")


def reason_words(view: ElevensView, reason: Reason) -> str:
    card, marked = (card_name(cards[0]) if cards else "" for cards in (reason.cards, reason.marked))
    return _wording(reason).format(name=view.name(_ROBOT), card=card, marked=marked)


def loss_words(view: ElevensView, loss: Loss) -> str:
    if loss.card is None:
        return _("You stopped, but you could have laid all your cards.")
    if view.over:
        result = _("You are left with {cards}.").format(cards=listed(map(card_name, loss.stranded)))
    elif len(loss.stranded) == 1:
        result = _("Now {card} is stuck behind {name}'s card.")
        result = result.format(card=card_name(loss.stranded[0]), name=view.name(_ROBOT))
    else:
        result = _("Now a marked card is stuck.")
    mistake = _("You laid {card} too soon.").format(card=card_name(loss.card))
    return f"{mistake} {result}"


def _draw_held(ui: Gui, grid: Grid, view: ElevensView, seat: int, cards: Sequence[Card], mood: Mood) -> None:
    marks.draw_waiting(ui, grid, dict.fromkeys(cards, view.seats[seat].avatar), mood)


def draw_reason(ui: Gui, grid: Grid, context: ElevensContext, reason: Reason) -> None:
    view, (kind, cards, marked) = context.view, reason
    match kind:
        case Kind.LAST_BLOCK | Kind.GIVES_SPARES:
            marks.draw_kept(ui, grid, context, cards)
            _draw_held(ui, grid, view, _ROBOT, marked, Mood.DISMAYED)
        case Kind.TOO_SOON:
            marks.draw_kept(ui, grid, context, cards)
            _draw_held(ui, grid, view, _PLAYER, marked, Mood.DISMAYED)
        case Kind.SAVE:
            marks.draw_locks(ui, grid, marked)
            _draw_held(ui, grid, view, _PLAYER, cards, Mood.PLEASED)
            marks.label_in_hand(ui, context, cards, _("Later"))
        case Kind.GO_OUT:
            _draw_held(ui, grid, view, _PLAYER, marked, Mood.PLEASED)
        case Kind.WAIT:
            _draw_held(ui, grid, view, _ROBOT, marked, Mood.CALM)
            _draw_held(ui, grid, view, _PLAYER, cards, Mood.THINKING)


def draw_loss(ui: Gui, grid: Grid, context: ElevensContext, loss: Loss) -> None:
    view = context.view
    in_the_way = {card for stuck in loss.stranded for card in leading_to(view.game.rows, stuck)}
    blocks = [shown.card for shown in view.seats[_ROBOT].cards if shown.card in in_the_way]
    marks.draw_locks(ui, grid, [card for card in blocks if card])
    _draw_held(ui, grid, view, _PLAYER, loss.stranded, Mood.DISMAYED)
    marks.label_in_hand(ui, context, loss.stranded, _("Stuck"))
    if loss.card:
        marks.label_in_row(ui, grid, loss.card, _("Too soon"))
