"""A hint at the Elevens table: its words, and the marks that show its reason, or a lesson's."""

from game.elevens.cards import DRAW, Card
from game.elevens.hints import Reason, Why
from game.scenes.elevens import marks, words
from game.scenes.elevens.cards import ElevensContext, ElevensView
from game.scenes.elevens.grid import Grid
from game.scenes.elevens.lesson import Block, Points
from game.scenes.elevens.names import card_name
from game.scenes.table.view import WHICH_CARD, WHICH_PLACE
from game.ui.art.portraits import Mood
from game.ui.controls import Gui
from game.ui.i18n import _


def _hidden_seats(view: ElevensView) -> list[int]:
    return [number for number, seat in enumerate(view.seats) if any(one.card is None for one in seat.cards)]


def _holder(view: ElevensView, card: Card) -> int | None:
    """The seat that has a card, if the viewer can see it, or can tell since it is nowhere else."""
    for number, seat in enumerate(view.seats):
        if any(shown.card == card for shown in seat.cards):
            return number
    hidden = _hidden_seats(view)
    return hidden[0] if len(hidden) == 1 and not view.pile_size else None


def _who_waits(view: ElevensView, cards: tuple[Card, ...]) -> str:
    """It is worded as a guess unless the viewer can be sure."""
    holders, hidden = (
        [seat for card in cards if (seat := _holder(view, card)) is not None],
        _hidden_seats(view),
    )
    if holders:
        return _("{name} is waiting behind it.").format(name=view.name(holders[0]))
    if not hidden:
        return _("Whoever draws the next cards must wait.")
    if len(hidden) == 1:
        return _("{name} may be waiting behind it.").format(name=view.name(hidden[0]))
    return _("Somebody may be waiting behind it.") if view.pile_size else _("Somebody is waiting behind it.")


def _why_lay(view: ElevensView, why: Why) -> str:
    if why.reason is Reason.LEADS_TO_OWN:
        return _("It leads towards your own card, {card}.").format(card=card_name(why.cards[0]))
    if why.kept:
        return _("It frees fewer cards than {card}.").format(card=card_name(why.kept))
    if why.reason is Reason.GOES_OUT:
        return _("It is your last card!") if len(view.hand) == 1 else _("You can lay all your cards!")
    return {
        Reason.OPENS: _("It opens the deal."),
        Reason.ELEVEN_FIRST: _("An 11 must go first."),
        Reason.ONLY_CARD: _("No other card fits."),
        Reason.TO_DRAW_SOONER: _("Then you can soon draw more cards to block with."),
        Reason.FREES_NOTHING: _("It helps nobody else."),
        Reason.SHEDS_POINTS: _("Its points will not count against you."),
    }[why.reason]


def _why_keep(view: ElevensView, why: Why, *, draws: bool) -> str:
    assert why.kept
    if why.reason is Reason.SPARE:
        keep, reason = _("Keep {card} for a later turn."), ""
    else:
        keep, reason = _("Keep {card}."), _who_waits(view, why.cards)
    step = _("Draw instead.") if draws else _("Click Done.")
    return " ".join(filter(None, (keep.format(card=card_name(why.kept)), reason, step)))


def hint_words(view: ElevensView) -> str:
    assert view.hint
    move, step, why = view.hint.move, view.hint.step, view.hint.why
    if not move.card:
        return _why_keep(view, why, draws=move == DRAW) if why and why.kept else words.what_to_do(view.game)
    if step == WHICH_CARD:
        sentence = _("Try the card with the light bulb.")
    else:
        sentence = (
            _("It goes in the marked place.") if step == WHICH_PLACE else _("Click it, or press Enter.")
        )
    return f"{sentence} {_why_lay(view, why)}" if why else sentence


def _draw_why(ui: Gui, grid: Grid, context: ElevensContext, why: Why) -> None:
    view = context.view
    seats = {card: _holder(view, card) for card in why.cards}
    known = {card: view.seats[seat].avatar for card, seat in seats.items() if seat is not None}
    unknown = dict.fromkeys(why.cards, "") if _hidden_seats(view) and not known else {}
    if why.kept:
        marks.draw_kept(ui, grid, context, [why.kept])
        marks.draw_waiting(ui, grid, known or unknown, Mood.DISMAYED)
    else:
        marks.draw_waiting(ui, grid, known, Mood.PLEASED)


def draw_reason(ui: Gui, grid: Grid, context: ElevensContext) -> None:
    """Mark the cards that a hint or a lesson speaks of."""
    view = context.view
    detail = view.lesson.begun if view.lesson else None
    if isinstance(detail, Block):
        if detail.card:
            marks.draw_kept(ui, grid, context, [detail.card])
        marks.draw_waiting(ui, grid, dict.fromkeys(detail.behind, view.seats[1].avatar), Mood.DISMAYED)
    elif isinstance(detail, Points):
        if view.ended:
            marks.draw_sum(ui, grid, view.seats[detail.seat].avatar, detail.cards)
    elif view.hint and view.hint.why:
        _draw_why(ui, grid, context, view.hint.why)
