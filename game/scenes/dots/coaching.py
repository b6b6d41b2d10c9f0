"""The coach at the Dots table: its words, and the marks that show what it means."""

from game.dots import coach
from game.dots.faces import Card
from game.dots.moves import Move
from game.match.coach import Moment
from game.scenes.dots import art
from game.scenes.dots.cards import DotsContext
from game.scenes.dots.heap.tabletop import Tabletop
from game.scenes.presentation import PickWording
from game.scenes.table.parts.verdicts import mark_card
from game.scenes.table.view import CoachView
from game.ui.controls import Gui
from game.ui.i18n import _
from game.ui.sprites import card_picture


def _missed_fit(cost: int, pick: PickWording) -> list[str]:
    what = pick(
        _("Look! This card would have fitted here."),
        _("There was a place for this card."),
        _("This one fitted too."),
    )
    if cost == 1:
        return [what, pick(_("You passed, so you kept it."), _("Passing left it in your hand."))]
    return [
        what,
        pick(
            _("You drew, so you had 2 more cards to lay."),
            _("Drawing cost you a turn, and gave you a card."),
            _("Your hand grew, when it could have shrunk."),
        ),
    ]


def _wrong_place(pick: PickWording) -> list[str]:
    return [
        pick(
            _("Good card, but this place was better."),
            _("The same card could have gone here."),
            _("Try your card here instead."),
        ),
        pick(
            _("Then your last card has a place too."),
            _("It makes room for your last card."),
            _("Where you put it, your last card had no place."),
        ),
    ]


def remark(moment: Moment[Move], pick: PickWording) -> list[str]:
    match moment.kind:
        case coach.MISSED_FIT:
            return _missed_fit(moment.cost, pick)
        case coach.WRONG_PLACE:
            return _wrong_place(pick)
        case coach.MISSED_WIN:
            return [
                pick(
                    _("You could have won with this card, right here!"),
                    _("This card would have won too."),
                    _("Here too, you could have won."),
                )
            ]
        case coach.WRONG_CARD:
            return [
                pick(
                    _("You laid an easy card, and kept a hard one."),
                    _("The hard card stayed in your hand."),
                    _("Your easy card could have waited."),
                ),
                pick(
                    _("The hard one seldom fits, but here it did."),
                    _("This was its chance to go."),
                    _("This hard one had a place, so lay it first."),
                ),
            ]
        case coach.MISSED_BLOCK:
            return [
                pick(
                    _("Your card left room for the next player."),
                    _("The next player had few cards, and you left them room."),
                    _("You made it easy for the next player."),
                ),
                pick(
                    _("Like this, they would probably be stuck."),
                    _("This way would probably block them."),
                    _("Here, their cards would hardly fit."),
                ),
            ]
        case coach.DEAD_END:
            return [
                pick(_("After your move, the puzzle could not be solved.")),
                pick(_("This one leads to the end.")),
            ]
    return [
        {
            coach.GOOD_BLOCK: _("Well played! This card left little room for the next player."),
            coach.HARD_CARD: _("Well spotted! That card is hard to lay, and you found its place."),
            coach.RARE_PLACE: _("Sharp eyes! That card had very few places, and you found one."),
            coach.GOOD_FIT: _("Nicely done! Every hole is in the right place."),
            coach.RIGHT_DRAW: _("You were right! None of your cards fitted here."),
        }[moment.kind]
    ]


def habit(kind: str) -> str:
    return {
        coach.MISSED_FIT: _("Before you draw, try each card. Turn it round, too!"),
        coach.MISSED_WIN: _("Near the end, take your time. One card can win the game!"),
        coach.WRONG_CARD: _("Look at your hard cards first: the ones with the most holes."),
        coach.WRONG_PLACE: _("With two cards left, lay one so that the other fits."),
        coach.MISSED_BLOCK: _("When the next player has few cards, try to block them."),
        coach.DEAD_END: _("Before you cover a dot, check that no other card needs it."),
    }.get(kind, "")


def draw_moment(ui: Gui, context: DotsContext, tabletop: Tabletop, advice: CoachView[Move, Card]) -> None:
    """Draw the better card in its place, and mark the one that was laid and those it would help."""
    moment, board, places = advice.moment, context.layout.board, context.hand_places
    if not moment.better:
        return
    played, better = moment.played[0], moment.better[0]
    if better_card := context.cards.card_of(better, advice.hand):
        # Solid, on a dimmed board: a see-through card is lost among the dots.
        place = tabletop.place(better_card.up, better.pose)
        ui.box(board, ui.theme.table + "70", 16)
        with ui.clipped(board):
            picture = card_picture(art.look(better_card.up, art.TOP), ui.px(place.height), place.angle)
            ui.put(picture, place.at)
    card = context.cards.card_of(played, advice.hand)
    if card and card != better_card:
        mark_card(ui, places.get(card.id), good=False)
    elif card:
        corners = (complex(x * card.up.width, y * card.up.height) / 2 for x in (-1, 1) for y in (-1, 1))
        far_corner = max(map(played.pose.place, corners), key=lambda at: abs(at - better.pose.centre))
        with ui.clipped(board):
            tabletop.halo(ui, card.up, played.pose, ui.theme.wrong)
            tabletop.badge(ui, far_corner - 0.5 + 0.5j, good=False, ringed=False)
    if moment.kind == coach.WRONG_PLACE:
        for helped in moment.cards:
            assert isinstance(helped, Card)
            mark_card(ui, places.get(helped.id), good=True)
