"""The words of Dots: what to do, why a card does not fit, and what has happened."""

from collections.abc import Sequence

from game.core.rules import Event, EventKind
from game.dots.faces import FLIP, Card
from game.dots.geometry import pinning
from game.dots.rules import MANY_HOLES
from game.scenes.dots.cards import DotsView
from game.ui.i18n import _, ngettext


def refusal(reason: str) -> str:
    return {
        "bare-table": _("This hole is over the bare table."),
        "wrong-colour": _("This hole is over another colour."),
        "no-dot": _("This hole is not on a dot."),
        "cross-hidden": _("This cross must stay visible."),
        "challenge-uncovered": _("Your card must cover the +1."),
        pinning.TOO_FAR: _("This dot is too far from the pin."),
        pinning.TOO_NEAR: _("This dot is too near the pin."),
        pinning.NO_SUCH_HOLE: _("No other hole has this colour."),
        pinning.DEAD_DOT: _("Too much of this dot is covered."),
    }[reason]


def _holes_laid(event: Event) -> int:
    return len(event.card.up.holes) if event.kind is EventKind.LAY and isinstance(event.card, Card) else 0


def going_out(view: DotsView, events: Sequence[Event]) -> str:
    """The sentence on a last card. Empty for any other move."""
    holes = _holes_laid(events[0]) if events else 0
    if not holes or events[-1].kind is not EventKind.WIN or view.seats[events[0].seat].cards:
        return ""
    words = _("{name} lays the last card, and wins!")
    if holes >= MANY_HOLES:
        words = ngettext(
            "{name} wins with a {count}-hole card!", "{name} wins with a {count}-hole card!", holes
        )
    return words.format(name=view.name(events[0].seat))


def event_words(event: Event) -> str:
    if (holes := _holes_laid(event)) >= MANY_HOLES:
        return ngettext(
            "{name} lays a card with {count} hole!", "{name} lays a card with {count} holes!", holes
        )
    return {
        EventKind.KEEP: _("{name} keeps the cards as they are."),
        EventKind.TURN: _("{name} turns the cards over."),
        EventKind.COVERED: _("The +1 is covered."),
        EventKind.FLIP: _("Flip: everybody turns their cards over."),
        EventKind.SWAP_BEGINS: _("Swap: everybody chooses a card."),
        EventKind.CHOOSE: _("{name} has chosen a card."),
        EventKind.SWAP: _("The cards pass to the left."),
        EventKind.CHALLENGE: _("+1 challenge: the next card must cover it."),
        EventKind.LAST_ROUND: _("The pile is empty: one last turn each."),
    }.get(event.kind, "")


def what_to_do(view: DotsView) -> str:
    """At the start of a turn."""
    challenged = view.game.table.challenge is not None
    if view.game.solo:
        return _("Cover the +1 with a card.") if challenged else _("Lay all your cards.")
    if view.pile_size:
        return _("Cover the +1 with a card, or draw.") if challenged else _("Lay a card, or draw.")
    return _("Last turn: cover the +1, or pass.") if challenged else _("Last turn: lay a card, or pass.")


def after_a_flip(view: DotsView, sentence: str) -> str:
    """The sentence, after a word on it if the others have turned the hand over since its last turn."""
    actions = (event.card.up.action for event in view.recent_lays if isinstance(event.card, Card))
    flips = sum(action is not None and action.letter == FLIP for action in actions)
    return " ".join((_("Your cards have turned over."), sentence)) if flips % 2 else sentence
