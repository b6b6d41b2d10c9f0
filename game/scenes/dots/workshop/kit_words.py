"""The text of the print-and-play kit. Its rules are for paper cards, so they mention no screen gestures."""

from game.dots.workshop.kit import KitTexts, Leaflet, Rule
from game.ui.i18n import _


def _rules() -> tuple[Rule, ...]:
    return (
        Rule(
            "RYG/BRY/GBR/YGB",
            _("Setting up"),
            _(
                "Put the start card in the middle, classic or expert side up. Shuffle, and deal six cards "
                "each. The rest is the pile. Each player chooses which side of their hand to begin with."
            ),
        ),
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
        Rule(
            "X",
            _("Crosses"),
            _(
                "The expert side of the start card has crosses. They must stay visible: only a hole, of any"
                " colour, may lie over one."
            ),
        ),
        Rule("F", _("Flip"), _("When this is laid, every player turns over all their cards.")),
        Rule("S", _("Swap"), _("Every player chooses a card, and passes it to the player on the left.")),
        Rule(
            "+",
            _("+1 challenge"),
            _(
                "The next player must lay a card that covers the +1, or draw. The challenge goes round "
                "until somebody covers it."
            ),
        ),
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
        _("Cut from the front, along the marks. Punch each hole on its cross."),
    )


def kit_words(name: str) -> KitTexts:
    """Return all the text of the kit for a deck called `name`, in the current language."""
    leaflet = Leaflet(
        title=_("How to play Dots"),
        motto=_("For 2 to 5 players, from age 7. Be the first to lay all your cards!"),
        rules=_rules(),
        ruler=_("Is this ruler 10 cm long? If not, print again at 100%, without fitting to the page."),
        making=_("Making the cards"),
        steps=steps(),
    )
    return KitTexts(
        title=name,
        front=_("Sheet {sheet} of {sheets}, front"),
        back=_("Sheet {sheet} of {sheets}, back"),
        advice=_("Print at 100%, on both sides, flipping on the long edge."),
        start=_("Start card"),
        leaflet=leaflet,
    )
