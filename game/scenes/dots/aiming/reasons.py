"""A puzzle's reasons at the table: why a move would fail, and what a dead end has stranded."""

from game.dots.faces import Card, Face, Pose
from game.dots.puzzles.explaining import Page, Stranded
from game.dots.puzzles.reasoning import Reason
from game.scenes.dots import art
from game.scenes.dots.aiming import showing
from game.scenes.dots.aiming.sentences import mark_name
from game.scenes.dots.cards import DotsContext
from game.scenes.dots.heap.tabletop import Tabletop
from game.scenes.table.parts.verdicts import draw_verdict
from game.ui.controls import Gui
from game.ui.i18n import _

_NO_SINGLE_CARD = (Reason.NO_COVER, Reason.NOTHING_FITS)  # these strand the whole hand


def _last_mark(letter: str) -> str:
    """As the object of "cover"."""
    return {
        "R": _("the last red heart"),
        "Y": _("the last yellow star"),
        "G": _("the last green triangle"),
        "B": _("the last blue square"),
        "P": _("the last purple leaf"),
        "O": _("the last orange flower"),
    }[letter]


def page_words(page: Page) -> str:
    objection = page.objection
    if page.moves < len(objection.line):
        return " ".join((_("Not like this!"), _("Only one move would be left. Click Hint to see it.")))
    words = {
        Reason.LAST_DOT: _("It would cover {last}, which the card with the lock needs."),
        Reason.FLIP_TOO_SOON: _("After this Flip, the card with the lock could not get {mark}."),
        Reason.FLIP_FIRST: _("The card with the lock needs {mark} from this card's back."),
        Reason.LAST_CARD: _("Then your last card would not fit."),
        Reason.ONLY_PAIR: _("It would cover the only pair of dots for the card with the lock."),
        Reason.ONLY_PLACE: _("It would cover the only place for the card with the lock."),
        Reason.NO_COVER: _("No card could cover its +1."),
        Reason.NOTHING_FITS: _("Then no card would fit."),
    }[objection.reason]
    if objection.holes:
        letter = objection.holes[0].letter
        words = words.format(last=_last_mark(letter), mark=mark_name(letter))
    start = _("Not like this!") if len(objection.line) == 1 else _("You would have to do this.")
    return f"{start} {words}"


def dead_end_words(moves_since: int) -> str:
    if moves_since == 1:
        return _("The card with the lock has been stuck since your last move.")
    return _("The card with the lock is stuck. It went wrong {count} moves ago.").format(count=moves_since)


def _corner_in_hand(context: DotsContext, card: Card) -> complex | None:
    place = context.hand_places.get(card.id)
    if place is None:
        return None
    return place.at - complex(card.up.width / card.up.height, 1) * place.height / 2 - 2 - 2j


def _draw_lock(ui: Gui, context: DotsContext, card: Card) -> None:
    if at := _corner_in_hand(context, card):
        ui.disc(at, 15, ui.theme.ink, ui.theme.white, 2)
        ui.icon("lock", at, 20, ui.theme.white)


def _draw_wrong(ui: Gui, tabletop: Tabletop, face: Face, pose: Pose) -> None:
    """Outline a card, and put the sign of a refusal on its highest corner."""
    tabletop.halo(ui, face, pose, ui.theme.white)
    corners = (pose.place(complex(x * face.width, y * face.height) / 2) for x in (-1, 1) for y in (-1, 1))
    highest = min(corners, key=lambda at: (round(at.imag, 1), at.real))
    draw_verdict(ui, tabletop.camera.to_screen(highest), 16, good=False)


def draw_page(ui: Gui, context: DotsContext, tabletop: Tabletop, page: Page) -> None:
    """Show a wrong move, the dots that it would cover, and the card and the holes that need them."""
    objection, camera = page.objection, tabletop.camera
    *earlier, (card, pose) = objection.line[: page.moves]
    is_last = page.moves == len(objection.line)
    with ui.clipped(context.layout.board):
        for laid, place_of_it in earlier if camera.at_rest else ():
            cell, at = camera.viewport.cell * ui.scale, camera.to_screen(place_of_it.centre)
            ui.art(at, art.card, laid.up, cell, place_of_it.angle, art.TOP)
        tabletop.see_through(ui, card.up, pose)
        _draw_wrong(ui, tabletop, card.up, pose)
        for dot in objection.needed if is_last else ():
            tabletop.ring(ui, dot.at, ui.theme.glow, 0.52)
    if in_hand := _corner_in_hand(context, card):
        draw_verdict(ui, in_hand, 14, good=False)
    stranded, place = objection.stranded, context.hand_places.get(objection.stranded.id)
    if not is_last or objection.reason in _NO_SINGLE_CARD or place is None:
        return
    _draw_lock(ui, context, stranded)
    if any(held.up == stranded.up for held in context.view.hand) and not context.backs_shown:
        for hole, at in zip(stranded.up.holes, showing.hole_centres(stranded.up, place), strict=True):
            if hole in objection.holes:
                ui.disc(at, place.height / stranded.up.height * 0.5, None, ui.theme.glow, 4)


def draw_dead_end(ui: Gui, context: DotsContext, tabletop: Tabletop, why: Stranded) -> None:
    with ui.clipped(context.layout.board):
        _draw_wrong(ui, tabletop, why.wrong_face, why.wrong_pose)
    _draw_lock(ui, context, why.card)
