"""Visits every screen in turn, each with as much on it as it can hold."""

from functools import cache
from unittest import mock

from bench.records import heap_record

from game.core.rng import Rng
from game.elevens.cards import pack
from game.match import record
from game.match.badges import BADGES
from game.match.match import Match
from game.scenes.badges import badge_words
from game.scenes.modes.lesson import show_page
from game.scenes.table.session.remarks import REMARKS
from game.scenes.table.view import Award, Remark
from game.ui.i18n import _
from tests.driver import PAGES
from tests.journey.tour import journey_tour
from tests.records import duel, elevens, near_a_full_row, setup_for
from tests.scenes.people.tour import people_tour
from tests.scenes.puzzles.tour import puzzles_tour

NAMES = ["Marie-Éléonore Wißmüller", "Jean-Baptiste", "Großmutter", "Zoé", "Maximilian", "Robot 6"]


def named(raw):
    return {
        **raw,
        "players": [{**player, "name": name} for player, name in zip(raw["players"], NAMES, strict=False)],
    }


@cache
def fullest_dots():
    return named(heap_record(45, [35, 20, 12, 6, 1], ["human", "human", "hard", "easy", "easy"]))


def fullest_elevens():
    cards = [str(card) for card in Rng(1).shuffled(pack())]
    opening = [f"{colour}{number}" for colour in "RYGB" for number in (11, 10, 12)]
    rest = [card for card in cards if card not in opening]
    hands = [["R11", *rest[:35]], *([card] for card in rest[35:39]), [*opening[1:], *rest[39:60]]]
    moves = ["lay R11", "end", *(f"lay {card}" for card in opening[1:]), "end"]
    raw = elevens([" ".join(hand) for hand in hands], moves, deals=9, kinds=["human"] + ["easy"] * 5)
    match = record.from_json(raw)
    while match.state.to_act:
        match.play(match.rules.legal_moves(match.state)[-1])
    return named(record.to_json(match))


@cache
def nearly_over(game, seats, **choices):
    match = Match.new(setup_for(game, ["human"] * seats, 5, **choices))
    while not match.over:
        if match.between_deals:
            match.deal_next()
        match.play(match.thinker("easy")())
    match.seek(match.cursor - 1)
    return named(record.to_json(match)), match.steps[-1].move


def _menus(d):
    yield "menu"
    d.click("dots")
    yield "offer"
    d.click("answer:0")
    d.click("back")
    d.click("elevens")
    d.click("answer:0")
    d.click("more")
    yield "more-elevens-2"
    d.click("house")
    yield "house-rules-off"
    for name in ("clockwise", "opener_plays_on", "elevens_first", "max_draws:2", "must_lay", "play_on"):
        d.click(name)
    d.click("blue_for_two")
    yield "house-rules-on"
    d.click("done")
    yield "more-house-rules"
    d.click("back")
    d.click("short:True")
    yield "setup-house-rules"
    d.click("rules")
    for number in range(3):
        yield f"rules-house-{number}"
        d.click("next" if number < 2 else "back")
    d.click("leaflet")
    d.click("short:False")
    d.click("back")
    for button in ("settings", "puzzles", "open", "learn"):
        d.click(button)
        yield button
        d.key("escape")
    d.click("settings")
    d.click("sound")
    yield "sound"
    d.key("escape")
    d.key("escape")
    d.click("open")
    d.click("browse")
    yield "files"
    d.app.to_menu()
    d.step()
    d.click("rules")
    for tab in ("dots", "elevens", "controls"):
        d.click(f"tab:{tab}")
        yield f"rules-{tab}"
        while "next" in d.ui.controls:
            d.click("next")
            yield f"rules-{tab}-{d.scene.number}"
    d.key("escape")


def _tables(d):
    d.open(fullest_dots())
    yield "curtain"
    d.click("curtain")
    d.click("help")
    yield "dots-fullest"
    d.drag(f"card:{d.state.hands[0][3].id}", d.spot(0.4j))
    yield "dots-refused"
    d.key("escape")
    d.click("seat:1")
    yield "dots-seat"
    d.key("escape")
    d.key("escape")
    yield "pause"
    d.click("save")
    yield "save"
    d.open(fullest_elevens())
    for _step in range(3):
        d.click("hint")
    yield "elevens-fullest"
    d.click("more")
    yield "tools"
    d.click("log")
    yield "log"
    d.app.start(setup_for("dots", ["human", "easy"], 1))
    d.until(lambda: d.session.my_move)
    yield "opening"
    d.click("help")
    yield "opening-helped"
    d.click("keep")
    d.until(lambda: d.session.my_move)
    d.click("more")
    yield "dots-tools"
    d.click("backs")
    yield "dots-backs"


def _endings(d):
    for game, seats, choices in (("dots", 5, {}), ("elevens", 6, {"deals": 9})):
        raw, last = nearly_over(game, seats, **choices)
        d.open(raw)
        d.session.play(last)
        d.step()
        yield f"going-out-{game}"
        d.until(lambda: d.name == "Results")
        d.wait(3)
        yield f"results-{game}"
        if game == "dots":
            d.click("replay")
            d.until(lambda: "coach" in d.ui.controls)
            d.click("coach")
            yield "coach"
    d.app.to_menu()
    d.step()


def _joy(d):
    """The longest of what is said at a table, and a win that brings badges."""
    longest = max((words for one in REMARKS.values() for some in one.values() for words in some), key=_length)
    for game, raw in (("dots", duel(kinds=("human", "hard"))), ("elevens", near_a_full_row())):
        d.open(named(raw))
        d.table.remark.hear(Remark(1, longest))
        d.table.banners.hear(Award(0, max(BADGES, key=lambda badge: len(badge_words(badge).name))))
        d.texts()
        yield f"remark-{game}"
    d.click("card:R16")
    yield "going-out-with-badges"
    d.until(lambda: d.name == "Results")
    yield "results-with-badges"
    d.app.to_menu()
    d.step()


def _length(words):
    return len(_(words))


def _teaching(d):
    d.click("puzzles")
    d.click("calendar")
    yield "calendar"
    d.click("back")
    d.click("level-2")
    d.wait_for_puzzle()
    yield "puzzle"
    yield from puzzles_tour(d)
    for game, pages in PAGES.items():
        for number in range(len(pages)):
            show_page(d.app, game, pages, number)
            d.step()
            yield f"lesson-{game}-{number}"
    d.app.start(setup_for("dots", ["human", "easy"], 1))
    d.app.to_menu()
    d.wait()
    yield "menu-continue"
    d.click("open")
    yield "saved-games"
    d.click("back")
    d.click("workshop")
    yield "workshop"
    d.click("rules")
    for tab in ("painting", "deck", "keys"):
        yield f"workshop-guide-{tab}"
        d.click("next")
    for button in ("new", "print", "balance"):
        d.click(button)
        yield f"workshop-{button}"
        if button != "balance":
            d.key("escape")
    with mock.patch("game.scenes.dots.workshop.balance.GAMES", 40):
        d.click("run")
        d.wait()
        yield "workshop-report"


def tour(d):
    """Yields each screen's name once its picture has settled."""
    for part in (_menus, people_tour, _tables, _endings, _joy, journey_tour, _teaching):
        for name in part(d):
            d.settle()
            yield name
