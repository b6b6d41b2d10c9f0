"""The text of the print-and-play kit. Its rules are for paper cards, so they mention no screen gestures."""

from game.dots.deck import Deck
from game.dots.faces import CHALLENGE, CROSS, FLIP, SWAP
from game.dots.rules import SEATS
from game.dots.workshop import editing
from game.dots.workshop.kit import KitTexts, Leaflet, Rule
from game.dots.workshop.sheets import PUNCH
from game.scenes.dots.workshop.kit_name import lettering
from game.scenes.dots.workshop.words import MIN_CARDS
from game.ui.i18n import _


def players_words(deck: Deck) -> str:
    """Return a sentence on how many can play with the deck."""
    most = editing.most_players(deck)
    if most < SEATS[0]:
        return _("Too few cards for a game: two players need {needed} finished cards.").format(
            needed=MIN_CARDS
        )
    if most == SEATS[0]:
        return _("For 2 players, from age 7.")
    return _("For 2 to {most} players, from age 7.").format(most=most)


def _setting_up(deck: Deck) -> Rule:
    words = _(
        "Put the start card in the middle, classic or expert side up. Shuffle, and deal six cards "
        "each. The rest is the pile. Each player chooses which side of their hand to begin with."
    )
    if editing.unfinished(deck):
        words = _("Leave out the cards that have no hole.") + " " + words
    return Rule("RYG/BRY/GBR/YGB", _("Setting up"), words)


def _cross_rules(deck: Deck) -> list[Rule]:
    """Return the rule for crosses, if the deck has any."""
    if any(face.crosses for face in (deck.classic, *editing.card_faces(editing.playable(deck)))):
        words = _("Crosses on the table must stay visible: only a hole, of any colour, may lie over one.")
    elif deck.expert.crosses:
        words = _(
            "The expert side of the start card has crosses. They must stay visible: only a hole, of any"
            " colour, may lie over one."
        )
    else:
        return []
    return [Rule(CROSS, _("Crosses"), words)]


def _action_rules(deck: Deck) -> list[Rule]:
    """Return the rules for the actions that the deck has."""
    rules = (
        Rule(FLIP, _("Flip"), _("When this is laid, every player turns over all their cards.")),
        Rule(SWAP, _("Swap"), _("Every player chooses a card, and passes it to the player on the left.")),
        Rule(
            CHALLENGE,
            _("+1 challenge"),
            _(
                "The next player must lay a card that covers the +1, or draw. The challenge goes round "
                "until somebody covers it."
            ),
        ),
    )
    actions = editing.actions(deck)
    return [rule for rule in rules if rule.picture in actions]


def _rules(deck: Deck) -> tuple[Rule, ...]:
    return (
        _setting_up(deck),
        Rule(
            "r",
            _("Your turn"),
            _(
                "Play goes to the left. Lay one card, at any angle, so that every hole lies over a dot of "
                "its own colour. Or else draw one card, and show it. That ends your turn."
            ),
        ),
        Rule(
            "G",
            _("Covered dots"),
            _(
                "A card may lie over several others, and stick out over the table. The dots that it covers "
                "are out of play. A filled hole counts as a dot."
            ),
        ),
        *_cross_rules(deck),
        *_action_rules(deck),
        Rule(
            "Y",
            _("The end"),
            _(
                "Lay your last card, and you win at once. If the pile runs out, everybody has one more "
                "turn, and the fewest cards win."
            ),
        ),
    )


def steps() -> tuple[str, ...]:
    """Return the steps for making the cards, which the print screen also shows."""
    return (
        _("Print on both sides, flipping on the long edge. Stiff paper is best."),
        _("Print at 100%, or actual size. The ruler on page 1 must measure 10 cm."),
        _("Hold the first sheet up to the light. The two targets must meet."),
        _(
            "Cut from the front, along the marks. Punch each hole on its cross, with a {size} mm punch."
        ).format(size=PUNCH),
    )


def kit_words(deck: Deck, name: str) -> KitTexts:
    """Return all the text of the kit for a deck called `name`, in the current language."""
    leaflet = Leaflet(
        title=_("How to play Dots"),
        motto=players_words(deck) + " " + _("Be the first to lay all your cards!"),
        rules=_rules(deck),
        ruler=_("Is this ruler 10 cm long? If not, print again at 100%, without fitting to the page."),
        making=_("Making the cards"),
        steps=steps(),
    )
    return KitTexts(
        title=name,
        name=lettering(name),
        front=_("Sheet {sheet} of {sheets}, front"),
        back=_("Sheet {sheet} of {sheets}, back"),
        advice=_("Print at 100%, on both sides, flipping on the long edge."),
        start=_("Start card"),
        leaflet=leaflet,
    )
