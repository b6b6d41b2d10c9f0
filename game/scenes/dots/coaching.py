"""The coach at the Dots table: its words, and the marks that show what it means."""

from game.dots import coach
from game.dots.faces import Card
from game.dots.moves import Move
from game.match.coach import Moment
from game.scenes.dots import art
from game.scenes.dots.cards import DotsCards
from game.scenes.dots.heap.tabletop import Tabletop
from game.scenes.presentation import Say
from game.scenes.table.parts.verdicts import mark_card
from game.ui.controls import Gui
from game.ui.i18n import _


def _missed_fit(cost: int, say: Say) -> list[str]:
    what = say(
        _("Look: this card fitted here!"), _("There was a place for this card."), _("This one fitted too.")
    )
    if cost == 1:
        return [what, say(_("You passed, so you kept it."), _("Passing left it in your hand."))]
    return [
        what,
        say(
            _("You drew, so you had 2 more cards to lay."),
            _("Drawing cost you a turn, and gave you a card."),
            _("Your hand grew, when it could have shrunk."),
        ),
    ]


def _wrong_place(say: Say) -> list[str]:
    return [
        say(
            _("Good card, but this place was better."),
            _("The same card could go here."),
            _("Try your card here instead."),
        ),
        say(
            _("Then your last card has a place too."),
            _("It makes room for your last card."),
            _("Where you put it, your last card had no place."),
        ),
    ]


def remark(moment: Moment[Move], say: Say) -> list[str]:
    match moment.kind:
        case coach.MISSED_FIT:
            return _missed_fit(moment.cost, say)
        case coach.WRONG_PLACE:
            return _wrong_place(say)
        case coach.MISSED_WIN:
            return [
                say(
                    _("You could have won with this card, right here!"),
                    _("This card would have won too."),
                    _("Here was one more way to win."),
                )
            ]
        case coach.WRONG_CARD:
            return [
                say(
                    _("You laid an easy card, and kept a hard one."),
                    _("The hard card stayed in your hand."),
                    _("Your easy card could wait."),
                ),
                say(
                    _("The hard one seldom fits, but here it did."),
                    _("This was its chance to go."),
                    _("This hard one had a place, so lay it first."),
                ),
            ]
        case coach.MISSED_BLOCK:
            return [
                say(
                    _("Your card left room for the next player."),
                    _("The next player had few cards, and you left them room."),
                    _("You made it easy for the next player."),
                ),
                say(
                    _("Like this, they would probably be stuck."),
                    _("This way would probably block them."),
                    _("Here, their cards would hardly fit."),
                ),
            ]
        case coach.DEAD_END:
            return [
                say(_("After your move, the puzzle could not be solved.")),
                say(_("This one leads to the end.")),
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


def draw_moment(ui: Gui, top: Tabletop, cards: DotsCards, moment: Moment[Move]) -> None:
    """The better card in its place, the one that was laid, and the cards that it would have helped."""
    if not moment.better:
        return
    played, better, board = moment.played[0], moment.better[0], cards.stage.layout.board
    if shown := cards.named_by(better):  # solid, over a veil: a ghost alone is lost among the dots
        place = top.place(shown.up, better.pose)
        ui.box(board, ui.theme.table + "70", 16)
        with ui.clipped(board):
            ui.put(art.look(shown.up, art.TOP).paint(ui.px(place.height), place.angle), place.at)
    card = cards.named_by(played)
    if card and played.card != better.card:
        mark_card(ui, cards.places.get(card.id), good=False)
    elif card:
        corners = (complex(x * card.up.width, y * card.up.height) / 2 for x in (-1, 1) for y in (-1, 1))
        corner = max(map(played.pose.place, corners), key=lambda at: abs(at - better.pose.centre))
        with ui.clipped(board):
            top.halo(ui, card.up, played.pose, ui.theme.wrong)
            top.badge(ui, corner - 0.5 + 0.5j, False, ringed=False)
    for helped in moment.cards if moment.kind == coach.WRONG_PLACE else ():
        assert isinstance(helped, Card)
        mark_card(ui, cards.places.get(helped.id), good=True)
