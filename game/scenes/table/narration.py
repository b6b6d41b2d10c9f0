"""What has happened, in words."""

from collections.abc import Iterable, Sequence

from game.core.rules import Event, EventKind
from game.scenes.table.board import AnyBoard
from game.ui.i18n import _


def _usual_words(kind: EventKind) -> str:
    return {
        EventKind.DEAL: _("The cards are dealt. {name} starts."),
        EventKind.LAY: _("{name} lays a card."),
        EventKind.DRAW: _("{name} draws a card."),
        EventKind.PASS: _("{name} passes."),
        EventKind.WIN: _("{name} wins."),
    }.get(kind, "")


def narrate(board: AnyBoard, events: Iterable[Event]) -> str:
    """A sentence for each event but the end of a turn. Give it the events as everybody saw them."""
    sentences = []
    for event in events:
        if words := board.event_words(event) or _usual_words(event.kind):
            sentences.append(words.format(name=board.view.name(event.seat)))
    return " ".join(sentences)


def sum_up(board: AnyBoard, events: Sequence[Event]) -> str:
    """The events of one turn, in as few words as the game has for them."""
    return board.turn_words(events) or narrate(board, events)
