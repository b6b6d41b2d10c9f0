"""The exact reasons of an ending, in words and marks: before a hint's move, and at a dead end."""

from collections.abc import Sequence

from game.elevens.cards import Card
from game.elevens.puzzles.reasons import Kind, Loss, Reason
from game.scenes.elevens import marks
from game.scenes.elevens.cards import ElevensContext, ElevensView
from game.scenes.elevens.grid import Grid
from game.scenes.elevens.names import card_name
from game.ui.art.portraits import Mood
from game.ui.controls import Gui
from game.ui.i18n import _, ngettext

_PLAYER, _ROBOT = 0, 1  # seats


def _kept_out(view: ElevensView, stranded: Sequence[Card]) -> str:
    if len(stranded) == 1:
        words = _("{name} can then block {card} for good.")
    else:
        words = _("{name} can then block a marked card for good.")
    return words.format(name=view.name(_ROBOT), card=card_name(stranded[0]))


def _wording(reason: Reason) -> str:
    """The sentence, with {card} for the first of `Reason.cards` and {name} for the robot."""
    match reason.kind:
        case Kind.LAST_BLOCK:
            return _("Keep {card}: without it, {name} can lay everything.")
        case Kind.GIVES_SPARES:
            return ngettext(
                "Keep {card}: it would give {name} {count} spare card.",
                "Keep {card}: it would give {name} {count} spare cards.",
                len(reason.marked),
            )
        case Kind.TOO_SOON:
            return _("Do not lay {card} yet.")
        case Kind.SAVE if len(reason.cards) > 1:
            return _("Save the marked cards for later turns, or you must give up your block.")
        case Kind.SAVE:
            return _("Save {card} for a later turn, or you must give up your block.")
        case Kind.DO_NOT_STOP:
            return _("Do not stop yet.")
        case Kind.GO_OUT:
            return _("None of your cards waits for {name}: lay them all in this turn.")
        case Kind.WAIT:
            return _("{name} blocks {card}, but must lay whenever a card fits.")


def reason_words(view: ElevensView, reason: Reason) -> str:
    words = _wording(reason).format(name=view.name(_ROBOT), card="".join(map(card_name, reason.cards[:1])))
    strands = reason.kind in (Kind.TOO_SOON, Kind.DO_NOT_STOP)
    return f"{words} {_kept_out(view, reason.marked)}" if strands else words


def loss_words(view: ElevensView, loss: Loss) -> str:
    mistake = _("You stopped before {card}.") if loss.stopped else _("You laid {card} too soon.")
    if view.over:
        result = _("You are left with {cards}.").format(cards=", ".join(map(card_name, loss.stranded)))
    elif len(loss.stranded) == 1:
        result = _("Now {card} is stuck.").format(card=card_name(loss.stranded[0]))
    else:
        result = _("Now one of the marked cards is stuck.")
    return f"{mistake.format(card=card_name(loss.card))} {result}"


def _draw_held(ui: Gui, grid: Grid, view: ElevensView, seat: int, cards: Sequence[Card], mood: Mood) -> None:
    marks.draw_waiting(ui, grid, dict.fromkeys(cards, view.seats[seat].avatar), mood)


def draw_reason(ui: Gui, grid: Grid, context: ElevensContext, reason: Reason) -> None:
    view, (kind, cards, marked) = context.view, reason
    match kind:
        case Kind.LAST_BLOCK | Kind.GIVES_SPARES:
            marks.draw_kept(ui, grid, context, cards)
            _draw_held(ui, grid, view, _ROBOT, marked, Mood.DISMAYED)
        case Kind.TOO_SOON | Kind.DO_NOT_STOP:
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
    _draw_held(ui, grid, context.view, _PLAYER, loss.stranded, Mood.DISMAYED)
    marks.label_in_hand(ui, context, loss.stranded, _("Stuck"))
    marks.label_in_row(ui, grid, loss.card, _("Too late") if loss.stopped else _("Too soon"))
