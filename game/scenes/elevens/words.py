"""What a player of Elevens must do now, and why they may not do something else, in words."""

from game.core.rules import EventKind, MoveKind
from game.elevens.cards import DRAW, END
from game.elevens.rules import DONE, DRAWING, FOUND, FRESH, LAYING, OPENING
from game.scenes.elevens.cards import ElevensView, Position
from game.scenes.elevens.names import card_name
from game.scenes.elevens.news import only_opened
from game.ui.i18n import _, ngettext


def what_to_do(position: Position) -> str:
    phase, moves = position.phase, position.moves
    card = moves[0].card if moves else None
    if phase == OPENING and card:
        return _("Open the deal with {card}.").format(card=card_name(card))
    if phase == FOUND and card:
        words = (
            _("You drew {card}. Lay it, or click Done.") if END in moves else _("You drew {card}. Lay it.")
        )
        return words.format(card=card_name(card))
    if position.must_lay_an_eleven:
        return _("Lay your 11 first.")
    if phase == DRAWING:
        return _("That card does not fit. Draw again.")
    if phase == LAYING:
        return _("Lay another card, or click Done.") if card else _("Nothing else fits. Click Done.")
    if phase == DONE:
        return (
            _("What you drew does not fit. Click Done.")
            if position.just_drew
            else _("Click Done to end your turn.")
        )
    if END in moves:
        return _("Nothing fits. Pass.")
    if DRAW not in moves:
        return _("Lay a card.")
    if position.house.must_lay:
        return _("Nothing fits. Draw a card from the pile.")
    return _("Lay a card, or draw.")


def what_to_do_aloud(view: ElevensView) -> str:
    """It names no card. Behind curtains, it follows from the moves that the room has seen."""
    position = view.game
    if position.phase == OPENING:
        return _("Open the deal with your 11.")
    if view.curtained and position.phase == FRESH:
        return (
            _("Lay a card, or draw.") if view.pile_size and not position.house.must_lay else _("Lay a card.")
        )
    if view.curtained and position.phase == LAYING:
        return _("Lay another card, or click Done.")
    if view.curtained and position.just_drew:
        return _("Lay the new card if it fits, or click Done.")
    if position.phase == FOUND and END in position.moves:
        return _("The card that you drew fits. Lay it, or click Done.")
    return _("Lay your 11 first.") if position.phase == FOUND else what_to_do(position)


def automatic_words(kind: MoveKind) -> str:
    return _("{name} draws until a card fits.") if kind is MoveKind.DRAW else _("{name} cannot lay a card.")


def why_turn_is_over(*, drew: bool) -> str:
    return _("You have drawn, so your turn is over.") if drew else _("After the first 11, the turn is over.")


def why_wait(view: ElevensView) -> str:
    """For the open hand, when it may not move. It tells only what everybody has seen."""
    own = [event for event in view.last_move if event.seat == view.viewer]
    if any(event.kind is EventKind.DRAW for event in own):
        return why_turn_is_over(drew=True)
    if only_opened(own, view.game.rows) and not view.game.house.opener_plays_on:
        return why_turn_is_over(drew=False)
    if view.automatic and view.to_act == view.viewer:
        return _("Nothing fits, and the pile is empty.")
    return _("Wait for your turn.")


def why_not_draw(view: ElevensView) -> str:
    """For a player whose move it is. It names no card."""
    position = view.game
    if position.phase == OPENING:
        return _("Open the deal with your 11.")
    if position.must_lay_an_eleven:
        return _("Lay your 11 first.")
    if not view.pile_size:
        return _("The pile is empty.")
    if position.phase == FRESH:
        return _("One of your cards fits, so you may not draw.")
    if position.phase == FOUND:
        return _("The card that you drew fits, so you draw no more.")
    if not position.just_drew:
        return _("You have laid a card, so you may not draw.")
    most = position.house.max_draws
    words = ngettext(
        "You may draw only {count} card in a turn.", "You may draw only {count} cards in a turn.", most
    )
    return words.format(count=most)


def why_not_end(position: Position) -> str:
    """For a player whose move it is. It names no card."""
    if position.phase == OPENING:
        return _("Open the deal with your 11.")
    if position.must_lay_an_eleven:
        return _("Lay your 11 first.")
    if DRAW not in position.moves:
        return _("One of your cards fits, so you must lay a card.")
    return _("First draw from the pile.") if position.moves == (DRAW,) else _("First lay a card, or draw.")
