"""The next step for a card that is taken, and the words of a hint."""

from collections.abc import Iterable

from game.core.rules import MoveKind
from game.dots.faces import CHALLENGE, CROSS, FLIP, SWAP
from game.dots.geometry.placements import fits
from game.dots.geometry.reach import marks_on_ring, rings
from game.dots.hints import Outcome, Reason, Why
from game.scenes.dots.aiming.aim import Aim
from game.scenes.dots.aiming.helping import Marks
from game.scenes.dots.cards import DotsView
from game.ui.i18n import _

_CROSSES_ARE_NEW = 3  # on a table of so many cards at most


def mark_name(letter: str) -> str:
    """As the object of "click"."""
    return {
        "R": _("a red heart"),
        "Y": _("a yellow star"),
        "G": _("a green triangle"),
        "B": _("a blue square"),
        "P": _("a purple leaf"),
        "O": _("an orange flower"),
        CROSS: _("a cross"),
    }[letter]


def click_one_of(letters: Iterable[str]) -> str:
    names = [mark_name(letter) for letter in dict.fromkeys(letters)]
    if len(names) == 1:
        return _("Now click {mark}.").format(mark=names[0])
    if len(names) == 2:
        return _("Now click {mark} or {other}.").format(mark=names[0], other=names[1])
    return _("Now click a bright dot on a circle.")


def near_miss(aim: Aim) -> str:
    """What else is wrong, if all the holes match."""
    if not aim.only_holes_match:
        return ""
    if aim.verdict.hidden_crosses:
        return _("The holes match, but a cross is hidden.")
    return _("The holes match, but the +1 is not covered.")


def put_a_hole() -> str:
    return _("Put a hole on a dot of its colour.")


def _rule_that_matters(aim: Aim) -> str:
    """What the held card's action will do; or, early in a game, what the crosses mean."""
    if aim.face.action:
        return {
            FLIP: _("With this Flip, everybody turns their cards over."),
            SWAP: _("With this Swap, everybody passes a card on."),
            CHALLENGE: _("The next card will have to cover its +1."),
        }[aim.face.action.letter]
    crosses_are_new = aim.table.crosses and len(aim.table.cards) <= _CROSSES_ARE_NEW
    return _("Crosses must stay visible.") if crosses_are_new else ""


def first_step(aim: Aim, marks: Marks | None) -> str:
    """For a card with no pin. `marks` are the helping hand's, if it is on."""
    if marks and not marks.first:
        return _("This card fits nowhere now.")
    step = _("Put the marked hole on a dot with a hand.") if marks else put_a_hole()
    return f"{step} {_rule_that_matters(aim)}".strip()


def second_step(aim: Aim, marks: Marks | None, *, by_key: bool) -> str:
    """For a card whose pin is set."""
    assert aim.pin
    if marks and not marks.good_pin:
        if not marks.first:
            return _("This card fits nowhere now.")
        return _("No dot works from here. Move the pin to a dot with a hand.")
    if len(aim.face.holes) == 1:
        return _("Drag the card round its pin.")
    if by_key:
        return _("Arrows: the second dot. Enter: lay.")
    if marks:
        return click_one_of(mark.letter for mark in marks.second)
    circles = rings(aim.face, aim.pin.hole)
    on_rings = [
        m for ring in circles for m in marks_on_ring(aim.table, aim.pin.mark.at, ring.radius, [ring.colour])
    ]
    step = click_one_of([*(ring.colour for ring in circles), *(mark.letter for mark in on_rings)])
    return step if on_rings and not aim.has_missed else " ".join((step, _("Or move the pin.")))


def after_a_bad_pin(aim: Aim) -> str:
    """What a lesson says, which may not have spoken of pins yet."""
    if not fits(aim.table, aim.face):
        return _("This card fits nowhere now.")
    mark = mark_name(aim.face.holes[aim.leading_hole].letter)
    return _("It does not fit from here. Click {mark} somewhere else.").format(mark=mark)


def _reason(view: DotsView, why: Why) -> str:
    if why.seat is not None:
        return _("Then {name} may be stuck.").format(name=view.name(why.seat))
    return {
        Reason.NONE: "",
        Reason.LAST_CARD: _("It is your last card!"),
        Reason.COVERS: _("It covers the +1."),
        Reason.ONLY_CARD: _("No other card fits."),
        Reason.EASIER_BACKS: _("The backs of your cards look easier."),
        Reason.PASSES_ONE_ON: _("Then you can pass a hard card on."),
        Reason.SELDOM_FITS: _("It is hard to lay, so get rid of it."),
        Reason.LEAVES_ROOM: _("The marked card may fit next."),
        Reason.MAKES_ROOM: _("Then the marked card fits."),
        Reason.ONLY_MOVE_LEFT: _("Any other move leaves you stuck."),
        Reason.ONE_FEWER: _("That is one card fewer."),
        Reason.MORE_FIT: _("More of its cards fit."),
        Reason.FEWER_HOLES: _("Its cards have fewer holes."),
    }[why.reason]


def with_reason(step: str, view: DotsView, why: Why | None) -> str:
    return f"{step} {_reason(view, why)}".strip() if why else step


def hint_without_a_place(view: DotsView, kind: MoveKind, why: Why | None) -> str:
    if kind is MoveKind.DRAW:
        return _("Nothing fits. Draw a card from the pile.") if view.pile_size else _("Nothing fits. Pass.")
    if kind is MoveKind.GIVE:
        return with_reason(_("Give the card with the light bulb."), view, why)
    return with_reason(_("The side that is lit up looks better."), view, why)


def which_card(view: DotsView, why: Why | None) -> str:
    if why and why.outcome is Outcome.NOWHERE:
        return _("That card fits nowhere. Try the one with the light bulb.")
    if why and why.outcome is Outcome.TOO_SOON:
        return _("That card must wait. Try the one with the light bulb.")
    return with_reason(_("Try the card with the light bulb."), view, why)


def move_the_pin(why: Why | None) -> str:
    if why and why.outcome is Outcome.BETTER_ELSEWHERE:
        return _("From here you would get stuck. Move the pin to 1.")
    return _("This card fits, but not from here. Move the pin to 1.")
