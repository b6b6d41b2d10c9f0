"""How to reach each pictured screen. The games are stored, so that a better robot changes no picture."""

import json
from pathlib import Path

from game.dots.faces import Pose
from tests.records import EASY, MISFIT, SLANT, duel

GAMES = json.loads((Path(__file__).parent / "games.json").read_text(encoding="utf-8"))


def clicking(*names, game=None):
    def show(d):
        if game:
            d.open(GAMES[game] if isinstance(game, str) else game)
        for name in names:
            d.click(name)
            d.wait()
        d.move(0j)

    return show


def carried(d):
    """One hole is on its colour, one on another, and a cross would be hidden."""
    d.open(duel("rgB/BBB/BBB/BBB|pp", EASY, start="RYG/BRY/GXR/YGB"))
    d.carry(0, Pose())


def refused(d):
    carried(d)
    d.release()
    d.click(d.spot(-1 + 0.5j))


def pinned(d):
    """On a crowded, slanted heap, a card with three holes is pinned, and points at the pointer."""
    d.open(GAMES["crowded"])
    hand = d.state.hands[0]
    index = next(index for index, card in enumerate(hand) if len(card.up.holes) == 3)
    colour = hand[index].up.holes[0].letter
    dots = [dot for dot in d.state.table.dots if dot.letter == colour and not dot.covers]
    dot = min(dots, key=lambda dot: abs(dot.at - d.camera.viewport.middle))
    d.drag(d.holes(index)[0], d.spot(dot.at))
    d.move(d.spot(dot.at - 2 + 1j))
    assert d.carrier.aim.pin


def results(d):
    d.open(GAMES["finished"])
    d.until(lambda: d.name == "Results")


SCREENS = {
    "menu": (clicking(), {}),
    "setup": (clicking("elevens", "add", "guest"), {"language": "de"}),
    "settings": (clicking("settings"), {"language": "fr"}),
    "rules": (clicking("rules"), {}),
    "lesson": (clicking("learn", "answer:2"), {}),
    "opening": (clicking(game="opening"), {}),
    "dots": (clicking(game="dots"), {}),
    "dots-contrast": (clicking("hint", "hint", "hint", game="dots"), {"high_contrast": True}),
    "dots-helped": (clicking("help", game=duel(EASY, MISFIT, SLANT)), {}),
    "dots-carried": (carried, {}),
    "dots-refused": (refused, {}),
    "dots-pinned": (pinned, {}),
    "dots-pinned-grey": (pinned, {}),
    "dots-pinned-contrast": (pinned, {"high_contrast": True}),
    "curtain": (clicking(game=duel(kinds=("human", "human"))), {}),
    "elevens-helped": (clicking("help", game="elevens"), {}),
    "results": (results, {}),
    "workshop": (clicking("workshop"), {}),
}
