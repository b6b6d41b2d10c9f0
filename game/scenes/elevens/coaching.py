"""The coach at the Elevens table: its words, and the marks that show what it means."""

from collections.abc import Sequence

from game.elevens import coach
from game.elevens.cards import DRAW, END, Card, Move
from game.match.coach import Moment
from game.scenes.elevens import art
from game.scenes.elevens.cards import ElevensContext
from game.scenes.elevens.grid import Grid
from game.scenes.elevens.names import card_name
from game.scenes.presentation import PickWording
from game.scenes.table.parts.verdicts import mark_card
from game.ui.controls import Gui
from game.ui.i18n import _, ngettext
from game.ui.rects import around
from game.ui.sprites import card_picture


def _cards(moment: Moment[Move]) -> list[Card]:
    return [card for card in moment.cards if isinstance(card, Card)]


def _given_away(moment: Moment[Move]) -> list[Card]:
    """The cards that were laid, and that the better line keeps."""
    laid_anyway = {move.card for move in moment.better}
    if not (moment.better and moment.played[0].card):
        return []
    return [move.card for move in moment.played if move.card and move.card not in laid_anyway]


def _key_card(moment: Moment[Move]) -> Card:
    """Return the laid card that did most to free others: one next to a freed card, if any is."""

    def frees(card: Card) -> tuple[int, int]:
        near = any(c.colour == card.colour and abs(c.number - card.number) == 1 for c in _cards(moment))
        return near, sum(coach.is_behind(freed, card) for freed in _cards(moment))

    return max((move.card for move in moment.played if move.card), key=frees)


def _cost(points: int, pick: PickWording) -> str:
    return pick(
        ngettext("That can cost you {count} point.", "That can cost you {count} points.", points),
        ngettext("It can put you {count} point behind.", "It can put you {count} points behind.", points),
        ngettext(
            "It can make {count} point of difference.", "It can make {count} points of difference.", points
        ),
        ngettext("That was worth up to {count} point.", "That was worth up to {count} points.", points),
        ngettext("The price: up to {count} point.", "The price: up to {count} points.", points),
    )


def _instead(line: Sequence[Move], pick: PickWording) -> str:
    better = line[0]
    if better.card and line[1:] != (END,):
        words = pick(_("Start with {card}."), _("Choose {card} instead."), _("Lay {card} before the rest."))
        return words.format(card=card_name(better.card))
    if better.card:
        return pick(
            _("Lay only {card}."),
            _("Just {card} was enough."),
            _("Try {card}, then stop."),
            _("Choose {card} instead."),
            _("One card would do: {card}."),
        ).format(card=card_name(better.card))
    if better == DRAW:
        return pick(
            _("It was better to draw."),
            _("Draw instead."),
            _("The pile was the better choice."),
            _("Keep your cards, and draw."),
            _("Here, take from the pile."),
        )
    return pick(
        _("It was better to stop here."),
        _("End your turn sooner."),
        _("You could have stopped here."),
        _("This was the time to stop."),
        _("Stop here, and let them wait."),
    )


def _freed(moment: Moment[Move], pick: PickWording) -> str:
    key, count = _key_card(moment), len(moment.cards)
    counted = (
        ngettext(
            "With {card}, you freed {count} card for the others.",
            "With {card}, you freed {count} cards for the others.",
            count,
        )
        if all(coach.is_behind(card, key) for card in _cards(moment))
        else ngettext(
            "You freed {count} card for the others.", "You freed {count} cards for the others.", count
        )
    )
    words = pick(
        counted,
        _("You laid {card}, and opened the way for the others."),
        _("The others could not get past {card}, until you laid it."),
    )
    return words.format(card=card_name(key))


def _mistake(moment: Moment[Move], pick: PickWording) -> list[str]:
    better = moment.better[0]
    name = card_name(better.card) if better.card else ""
    match moment.kind:
        case coach.MISSED_WIN:
            words = pick(
                _("You could have won here: all your cards fitted!"),
                _("Your whole hand could go down, one card after another."),
                _("Here too, you could lay every card."),
            )
            return [words]
        case coach.LOST_ENDING:
            words = pick(
                _("From here, you could still win the deal."),
                _("There was a sure way to win this deal."),
                _("This move gave the deal away."),
            )
            return [words, _freed(moment, pick) if moment.cards else "", _instead(moment.better, pick)]
        case coach.MISSED_FIT:
            words = pick(
                _("It was better to lay {card}."),
                _("This was a good time for {card}."),
                _("There was no need to keep {card}."),
            )
            return [words.format(card=name), _cost(moment.cost, pick)]
        case coach.WRONG_CARD:
            words = pick(
                _("Lay {card} first: your ticked cards wait behind it."),
                _("Your ticked cards needed {card}."),
                _("With {card}, the row grows towards your own cards."),
            )
            return [words.format(card=name), _cost(moment.cost, pick)]
        case coach.TOO_MANY:
            words = pick(
                _("You laid cards that you could save for later turns."),
                _("These cards could wait, so that you need not draw later."),
                _("You used up your spare cards."),
            )
            return [words, _cost(moment.cost, pick), _instead(moment.better, pick)]
    return [_freed(moment, pick), _cost(moment.cost, pick), _instead(moment.better, pick)]


def remark(moment: Moment[Move], pick: PickWording) -> list[str]:
    if moment.better:
        return _mistake(moment, pick)
    card = moment.played[0].card or _cards(moment)[0]
    words = {
        coach.GOOD_BLOCK: _("Well played! You kept {card}, so the cards behind it had to wait."),
        coach.WENT_OUT: _("Well done! You laid your last card, and won the deal."),
        coach.OWN_WAY: _("Good idea! With {card}, the row came nearer to your own cards."),
        coach.POINTS_SHED: _("Good! You got rid of {card}, and of its points."),
    }[moment.kind]
    return [words.format(card=card_name(card))]


def habit(kind: str) -> str:
    return {
        coach.FREED_OPPONENT: _("Keep a card back when only the others need it. That is blocking!"),
        coach.LOST_ENDING: _("When the pile is empty, think: every card that you lack is in the other hand."),
        coach.TOO_MANY: _("You need not lay all that fits. Save a card for your next turn."),
        coach.WRONG_CARD: _("First lay the cards that lead to your own."),
        coach.MISSED_FIT: _("Do not keep a card that helps you more than it blocks."),
        coach.MISSED_WIN: _("Before you end your turn, check if all your cards fit."),
    }.get(kind, "")


def _ghost(ui: Gui, grid: Grid, card: Card, colour: str) -> None:
    """Draw a small card on a patch of colour, so that it is not taken for one that lies there."""
    place = grid.place(card)
    ui.box(around(place.at, grid.step + 1, place.height), colour, 6)
    ui.put(card_picture(art.look(*card), ui.px(place.height * 0.68)), place.at)


def draw_moment(ui: Gui, grid: Grid, context: ElevensContext) -> None:
    """Mark the cards to keep and those behind them, in their rows. The hint shows the card to lay."""
    advice, hand_places = context.view.coach, context.hand_places
    assert advice
    theme, moment = ui.theme, advice.moment
    concerned, given_away = _cards(moment), _given_away(moment)
    colours = {row.colour for row in grid.rows}
    not_begun = [card.colour for card in (*concerned, *given_away) if card.colour not in colours]
    colours.update(not_begun[:1])  # there is one place for a row that is not begun
    if moment.kind != coach.POINTS_SHED:
        for card in (card for card in concerned if card not in given_away):
            own = card in advice.hand
            if card.colour in colours:
                _ghost(ui, grid, card, theme.right if own else theme.focus)
            if own and card != (moment.better or moment.played)[0].card:
                mark_card(ui, hand_places.get(card), good=True)
    for card in given_away:
        if card.colour in colours:
            _ghost(ui, grid, card, theme.wrong)
            mark_card(ui, grid.place(card), good=False)
        mark_card(ui, hand_places.get(card), good=False)
