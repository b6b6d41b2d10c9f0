"""A whole turn of Elevens in one sentence."""

from collections.abc import Sequence

from game.core.errors import N_
from game.core.rules import Event, EventKind
from game.elevens.cards import ELEVEN, Card, Row
from game.scenes.elevens.names import card_name
from game.ui.i18n import _

_NUMBERS = {
    2: N_("two"),
    3: N_("three"),
    4: N_("four"),
    5: N_("five"),
    6: N_("six"),
    7: N_("seven"),
    8: N_("eight"),
    9: N_("nine"),
    10: N_("ten"),
}


def _in_words(count: int) -> str:
    return _(_NUMBERS[count]) if count in _NUMBERS else str(count)


def _laid(events: Sequence[Event]) -> list[Card]:
    return [event.card for event in events if event.kind is EventKind.LAY and isinstance(event.card, Card)]


def only_opened(events: Sequence[Event], rows: Sequence[Row]) -> bool:
    """Whether these events laid the one card that is in the rows."""
    return bool(_laid(events)) and [(row.low, row.high) for row in rows] == [(ELEVEN, ELEVEN)]


def _sentence(drawn: int, laid: int) -> str:
    if not drawn:
        return _("{name} lays {card}.") if laid == 1 else _("{name} lays {laid} cards.")
    if not laid:
        return _("{name} draws a card.") if drawn == 1 else _("{name} draws {drawn}.")
    if drawn == 1 and laid == 1:
        return _("{name} draws a card, and lays {card}.")
    if drawn == 1:
        return _("{name} draws a card, and lays {laid} cards.")
    return (
        _("{name} draws {drawn}, and lays {card}.")
        if laid == 1
        else _("{name} draws {drawn}, and lays {laid} cards.")
    )


def turn_words(name: str, events: Sequence[Event], rows: Sequence[Row]) -> str:
    """Empty if nothing was drawn or laid. It names no card but one that was laid."""
    drawn, laid = sum(event.kind is EventKind.DRAW for event in events), _laid(events)
    if not (drawn or laid):
        return ""
    words = _("{name} opens with {card}.") if only_opened(events, rows) else _sentence(drawn, len(laid))
    if events[-1].kind is EventKind.WIN:
        words += " " + _("{name} has no cards left.")
    card = card_name(laid[0]) if laid else ""
    return words.format(name=name, card=card, drawn=_in_words(drawn), laid=_in_words(len(laid)))
