"""The words for what the rules name by codes."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.core.rules import HUMAN, Event, Player
from game.match.match import Match, Step
from game.ui.i18n import _


def game_name(game: str) -> str:
    return _("Dots") if game == "dots" else _("Elevens")


def kind_name(kind: str) -> str:
    return {"human": _("Person"), "easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard")}[kind]


def deck_name(deck: str) -> str:
    return {"junior": _("Junior"), "family": _("Family"), "master": _("Master")}.get(deck) or Path(deck).stem


def default_name(seat: int, kind: str) -> str:
    return (_("Player {number}") if kind == HUMAN else _("Robot {number}")).format(number=seat + 1)


def default_names(players: Sequence[Player], *, keep: bool = True) -> tuple[Player, ...]:
    """The players, with a default name for each who has none, or for all unless `keep`."""
    return tuple(
        replace(player, name=player.name if keep and player.name.strip() else default_name(seat, player.kind))
        for seat, player in enumerate(players)
    )


def elevens_card(card: Any) -> str:
    names = {
        "R": _("the red {number}"),
        "Y": _("the yellow {number}"),
        "G": _("the green {number}"),
        "B": _("the blue {number}"),
    }
    return names[card.colour].format(number=card.number)


def refusal(reason: str) -> str:
    return {
        "bare-table": _("This hole is over the bare table."),
        "wrong-colour": _("This hole is over another colour."),
        "no-dot": _("This hole is not on a dot."),
        "cross-hidden": _("This cross must stay visible."),
        "challenge-uncovered": _("Your card must cover the +1."),
        "does-not-fit": _("This card does not continue a row."),
    }.get(reason) or _("That is not possible right now.")


def _event(match: Match, step: Step, event: Event) -> str:
    """Nothing that is secret is told: not a drawn Elevens card, and not a gift."""
    dots = match.game == "dots"
    templates = {
        "deal": _("The cards are dealt. {name} starts."),
        "keep": _("{name} keeps the cards as they are."),
        "turn": _("{name} turns the cards over."),
        "lay": _("{name} lays a card.") if dots else _("{name} lays {card}."),
        "draw": _("{name} draws a card."),
        "pass": _("{name} passes."),
        "covered": _("The +1 is covered."),
        "flip": _("Flip: all the hands turn over."),
        "swap-begins": _("Swap: everybody chooses a card."),
        "choose": _("{name} has chosen a card."),
        "swap": _("The cards pass to the left."),
        "challenge": _("+1 challenge: the next card must cover it."),
        "last-round": _("The pile is empty: one last turn each."),
        "win": _("{name} wins.") if dots else _("{name} has no cards left."),
    }
    card = elevens_card(event.card) if event.kind == "lay" and not dots else ""
    return templates.get(event.kind, "").format(name=match.players[event.seat].name, card=card)


def step_words(match: Match, step: Step) -> str:
    """A step in words. Empty for the end of a turn."""
    return " ".join(filter(None, (_event(match, step, event) for event in step.events)))


def last_move(match: Match) -> str:
    told = (step_words(match, match.steps[i]) for i in range(match.cursor, -1, -1))
    return next(filter(None, told), "")
