"""The rules of Elevens in pictures: those of one game, or else the leaflet's and every house rule."""

from collections.abc import Sequence
from functools import partial

from game.core.rules import Options, Setup
from game.elevens.game import RULES
from game.elevens.puzzles.chains import Habit, chains_of, wins
from game.elevens.rules import House, State
from game.scenes.elevens.house import pictures
from game.scenes.elevens.house.options import blue_cards, game_title, house_rules
from game.scenes.presentation import PuzzleRule, Topic
from game.scenes.screens.rulebook import crown
from game.ui.i18n import _, ngettext


def _topic(cards: str, title: str, *sentences: str) -> Topic:
    return Topic(partial(pictures.cards, cards), title, " ".join(filter(None, sentences)))


def _with_blue(setup: Setup | None) -> bool:
    return not setup or len(setup.players) > 2 or bool(setup.choices.get("blue_for_two"))


def _hands(short: bool, setup: Setup | None) -> str:
    size = partial(RULES.hand_size, chosen={"short": short})
    if not setup:
        words = _("Up to three players get {few} cards each, four get {four}, five {five} and six {six}.")
        return words.format(few=size(3), four=size(4), five=size(5), six=size(6))
    if any(player.handicap for player in setup.players):
        words = _("A full hand has {count} cards. In this game, some start with fewer.")
    else:
        words = _("Everybody gets {count} cards.")
    return words.format(count=size(len(setup.players)))


def _pack(short: bool, setup: Setup | None) -> Topic:
    low, *_between, high = House(short=short).numbers
    return _topic(
        f"R{low} > R{high}/G{low} > G{high}",
        game_title(short),
        _("The cards run from {low} to {high}.").format(low=low, high=high),
        _hands(short, setup),
        "" if setup and _with_blue(setup) else blue_cards().words,
    )


def _opening(chosen: Options, with_blue: bool) -> list[Topic]:
    rules = house_rules(chosen["max_draws"])
    plays_on, clockwise = chosen["opener_plays_on"], chosen["clockwise"]
    opening = _topic(
        "R11 > R12 R13" if plays_on else ". R11 .",
        _("Open with an 11"),
        _("The red 11 opens the deal, or else the yellow, the green or the blue.")
        if with_blue
        else _("The red 11 opens the deal, or else the yellow or the green."),
        rules["opener_plays_on"].words if plays_on else _("That ends the turn."),
    )
    way = rules["clockwise"].words if clockwise else _("Play goes to the right, anticlockwise.")
    return [opening, Topic(partial(pictures.direction, clockwise), _("Take turns"), way)]


def _blocking(cards: str) -> Topic:
    return _topic(
        cards,
        _("Block the others"),
        _("One card a turn is enough. While you keep a card, nobody can lay the ones behind it."),
    )


def _turn(chosen: Options) -> list[Topic]:
    rules, numbers = house_rules(chosen["max_draws"]), House(short=chosen["short"]).numbers
    growing = _("Each colour grows from its 11, down to {low} and up to {high}, with no gaps.")
    building = _topic(
        "R9 R10 R11 R12 ./. Y10 Y11 Y12 Y13",
        _("Build the rows"),
        growing.format(low=numbers[0], high=numbers[-1]),
        _("Lay one card, or as many as fit."),
    )
    drawing = _topic(
        "? " * chosen["max_draws"] + ("> R13* R14" if chosen["play_on"] else "> R13*"),
        _("If nothing fits, draw") if chosen["must_lay"] else _("Lay or draw"),
        _("Only a player who cannot lay may draw.") if chosen["must_lay"] else rules["must_lay"].words,
        rules["max_draws"].words,
        rules["play_on"].words if chosen["play_on"] else _("If it fits, you may lay that one card at once."),
    )
    first = rules["elevens_first"]
    elevens = [Topic(first.picture, first.title, first.words)] if chosen["elevens_first"] else []
    return [building, drawing, _blocking("G10 G11 . ./G12"), *elevens]


def _ending(setup: Setup | None, chosen: Options) -> list[Topic]:
    low, high = (7, 16) if chosen["short"] else (3, 20)
    counting = _(
        "The first player with no cards wins the deal. The others add up their cards: these three "
        "make {count} points."
    )
    end = _("After the agreed number of deals, the lowest total wins the match.")
    if setup:
        end = ngettext(
            "After {count} deal, the lowest total wins the match.",
            "After {count} deals, the lowest total wins the match.",
            chosen["deals"],
        )
    return [
        _topic(f"R{low} Y14 G{high}", _("Count the points"), counting.format(count=low + 14 + high)),
        Topic(crown, _("The end"), end),
    ]


def _other_ways() -> list[Topic]:
    """Return the short game and the house rules, which fill the last pages."""
    words = _("House rule: {rule}")
    rules = house_rules(1)
    fewer = _("Draw only one card in a turn, or two at most, and not three.")
    rules["max_draws"] = rules["max_draws"]._replace(title=_("Draw fewer cards"), words=fewer)
    return [
        _pack(True, None),
        *(Topic(rule.picture, rule.title, words.format(rule=rule.words)) for rule in rules.values()),
    ]


def topics(setup: Setup | None) -> list[Topic]:
    chosen = RULES.with_defaults(setup.choices if setup else {})
    return [
        _pack(chosen["short"], setup),
        *_opening(chosen, _with_blue(setup)),
        *_turn(chosen),
        *_ending(setup, chosen),
        *([] if setup else _other_ways()),
    ]


def puzzle_rules(state: State, avatars: Sequence[str]) -> list[PuzzleRule]:
    """Return how an ending works, and blocking if laying all that fits would lose this one."""
    player, robot = avatars
    ending = _topic(
        f"R16 R17 .{player} .{player} .{robot}/Y16 Y17 Y18 .{robot} .{player}",
        _("The last cards"),
        _("Lay all your cards before the robot does. There is no pile: whoever can lay, must."),
        _("The faces show who holds each card."),
    )
    rules = [PuzzleRule("elevens-ending", "take-turns", ending)]
    if not wins(chains_of(state), habit=Habit.LAYS_ALL):
        keeping = _blocking(f"G16 G17 .{player} .{robot} .{robot}/G18")
        rules.append(PuzzleRule("elevens-block", "learn-elevens-block", keeping))
    return rules
