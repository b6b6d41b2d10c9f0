"""The coach at the Elevens table: its words, and the marks that show what it means."""

from collections.abc import Sequence

from game.elevens import coach
from game.elevens.cards import DRAW, END, Card, Move
from game.match.coach import Moment
from game.scenes.elevens import marks
from game.scenes.elevens.cards import ElevensContext
from game.scenes.elevens.grid import Grid
from game.scenes.elevens.names import card_name
from game.scenes.presentation import PickWording
from game.ui.art.portraits import Mood
from game.ui.controls import Gui
from game.ui.i18n import _, ngettext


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


def _instead(line: Sequence[Move], pick: PickWording) -> str:
    better = line[0]
    if better.card and line[1:] != (END,):
        words = pick(
            _("Start with {card}."),
            _("Choose {card} instead."),
            _("Lay {card} before the rest."),
            _("Begin your turn with {card}."),
            _("The better start was {card}."),
        )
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
        _("You should have stopped here."),
        _("This was the time to stop."),
        _("Stop here, and let them wait."),
    )


def _freed(moment: Moment[Move], pick: PickWording) -> str:
    key, count = _key_card(moment), len(moment.cards)
    counted = (
        ngettext(
            "Sadly, {card} freed {count} card for the others.",
            "Sadly, {card} freed {count} cards for the others.",
            count,
        )
        if all(coach.is_behind(card, key) for card in _cards(moment))
        else ngettext(
            "Sadly, that freed {count} card for the others.",
            "Sadly, that freed {count} cards for the others.",
            count,
        )
    )
    words = pick(
        counted,
        _("Laying {card} helped the others too much."),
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
                _("You could have laid all your cards, one after another."),
                _("Here too, you could have laid every card."),
            )
            return [words]
        case coach.LOST_ENDING:
            words = pick(
                _("From here, you could still have won the deal."),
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
            return [words.format(card=name)]
        case coach.WRONG_CARD:
            words = pick(
                _("Lay {card} first. Your own cards wait behind it."),
                _("Your own cards needed {card}."),
                _("With {card}, the row grows towards your own cards."),
            )
            return [words.format(card=name)]
        case coach.TOO_MANY if len(moment.cards) == 1:
            words = pick(
                _("If you save {card}, you have a card to lay next turn."),
                _("There was no hurry to lay {card}."),
            )
            return [words.format(card=card_name(_cards(moment)[0])), _instead(moment.better, pick)]
        case coach.TOO_MANY:
            words = pick(
                _("You could have saved these cards for later."),
                _("Saving these cards could have spared you a draw."),
                _("You used up your spare cards."),
            )
            return [words, _instead(moment.better, pick)]
    return [_freed(moment, pick), _instead(moment.better, pick)]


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
        coach.TOO_MANY: _("You need not lay every card that fits. Save one for your next turn."),
        coach.WRONG_CARD: _("First lay the cards that lead to your own."),
        coach.MISSED_FIT: _("Do not keep a card if it blocks you more than the others."),
        coach.MISSED_WIN: _("Before you end your turn, check if all your cards fit."),
    }.get(kind, "")


def _kept_and_waiting(moment: Moment[Move]) -> tuple[list[Card], list[Card]]:
    """One idea: the cards to keep, and the cards that wait behind them or behind the card to lay."""
    cards = _cards(moment)
    if moment.kind == coach.GOOD_BLOCK:
        return cards[:1], cards[1:]
    if moment.kind == coach.TOO_MANY:
        return cards, []
    if moment.kind in (coach.FREED_OPPONENT, coach.LOST_ENDING):
        if not cards:
            return _given_away(moment)[:1], []
        key = _key_card(moment)
        return [key], [card for card in cards if coach.is_behind(card, key)]
    if moment.kind in (coach.WRONG_CARD, coach.OWN_WAY, coach.MISSED_WIN):
        return [], [card for card in cards if card != (moment.better or moment.played)[0].card]
    return [], []


def draw_moment(ui: Gui, grid: Grid, context: ElevensContext) -> None:
    """Mark the cards to keep, and put a face on whoever waited. The hint shows the card to lay."""
    view = context.view
    assert view.coach
    moment = view.coach.moment
    kept, waiting = _kept_and_waiting(moment)
    avatars = {
        card: seat.avatar for seat, hand in zip(view.seats, view.coach.hands, strict=True) for card in hand
    }
    marks.draw_kept(ui, grid, context, kept, blocking=moment.kind != coach.TOO_MANY)
    mood = Mood.DISMAYED if moment.kind == coach.GOOD_BLOCK else Mood.PLEASED
    held = {card: avatars[card] for card in waiting if card in avatars}
    marks.draw_waiting(ui, grid, held or dict.fromkeys(waiting, ""), mood)
