"""Visits the screens about people, from a first launch to a large family with many results."""

from game.core.robots import ROBOTS
from game.core.rules import Player
from game.match import record
from tests.records import EASY, MISFIT, dots, elevens

FAMILY = ["Zoé", "Marie-Éléonore Wißmüller", "Jean-Baptiste", "Großmutter", "Maximilian"]


def clicks(d, *names):
    for name in names:
        d.click(name)
        d.wait(0)


def add_person(d, name="", avatar=""):
    """Create a person, from a screen that offers somebody new, and return the profile."""
    clicks(d, "new", *([f"face:{avatar}"] if avatar else []))
    d.type(name)
    clicks(d, "done")
    return d.app.profiles.all[-1]


def ended(players, winner=0, game="dots", **notes):
    """The record of a short game, which the first or the second seat has won."""
    if game == "dots":
        hands, first = [[EASY], [EASY], *[[MISFIT]] * (len(players) - 2)], winner
        raw = dots(hands, [*["keep"] * len(players), "lay 0 0 0 0"], first=first)
    else:
        raw = elevens([["R12", "R11 G7"], ["R11 G7", "R12"]][winner], ["lay R11", "end", "lay R12"])
    return {**raw, "players": list(map(record.write_player, players)), **notes}


def finish(app, players, winner=0, game="dots", **notes):
    app.saves.save(record.from_json(ended(players, winner, game, **notes)))


def finish_elevens(app, players, **options):
    """Store a short deal of Elevens with those options."""
    hands = ["R11 G7", "R12", "G8", "G9", "G10", "G12"][: len(players)]
    raw = elevens(hands, ["lay R11", "end"], **options)
    match = record.from_json({**raw, "players": list(map(record.write_player, players))})
    while not match.over:
        match.play(match.rules.legal_moves(match.state)[0])
    app.saves.save(match)


def _first_launch(d):
    clicks(d, "journey")
    yield "first-face"
    clicks(d, "back", "back", "dots")
    yield "setup-first"
    clicks(d, "chair:0")
    yield "picker-first"
    clicks(d, "new", "face:girl")
    yield "editor-new"
    d.type(FAMILY[0])
    clicks(d, "done", "back", "elevens")
    yield "setup-elevens-first"
    clicks(d, "back", "history")
    yield "scores-empty"
    clicks(d, "back")


def _large_family(d):
    for game in ("dots", "elevens"):
        clicks(d, game)
        for number, name in enumerate(FAMILY[1:4], 1):
            clicks(d, "add")
            if game == "dots":
                add_person(d, name, ("woman", "owl", "grandma")[number - 1])
            else:
                clicks(d, ("guest", "robot:vega", f"person:{d.app.profiles.all[1].id}")[number - 1])
        if "add" in d.ui.controls:
            clicks(d, "add", "guest")
        clicks(d, "more", "helped:0", "cards:0:minus")
        yield f"more-{game}"
        clicks(d, "back")
        yield f"setup-{game}-full"
        clicks(d, "back")
    clicks(d, "dots", "chair:0", "edit")
    yield "editor"
    clicks(d, "remove")
    yield "remove"
    clicks(d, "answer:1", "back")
    for number in range(12):
        d.app.profiles.save(d.app.profiles.new_profile()._replace(name=FAMILY[4] if number == 0 else ""))
    d.move(0j)
    yield "picker-crowd"
    for profile in d.app.profiles.all[6:]:
        d.app.profiles.remove(profile)
    d.move(0j)
    yield "picker-with-removed"
    clicks(d, "bring-back")
    yield "bring-back"
    clicks(d, "back", "edit", "merge")
    yield "merge-with"
    clicks(d, f"person:{d.app.profiles.all[1].id}")
    yield "merge"
    clicks(d, "answer:1", "name")
    d.type(FAMILY[1])
    clicks(d, "done")
    yield "namesake"
    clicks(d, "answer:0", "back")
    clicks(d, "back", "back", "puzzles")
    yield "puzzles"
    clicks(d, "who")
    yield "who"
    clicks(d, "back", "back")


def _with_results(d):
    zoe, *others = (Player(profile.name, profile=profile.id) for profile in d.app.profiles.all)
    for number, robot in enumerate(ROBOTS):
        finish(d.app, [zoe, robot.player], number % 2)
    finish(d.app, [zoe, *others[:3], ROBOTS[0].player], 0)
    hindered = Player(others[0].name, handicap=1, profile=others[0].profile)
    for notes in ({}, {"assisted": True}, {"chosen_deal": True}):
        finish(d.app, [hindered, Player("Guest", profile="guest-1")], 0, "elevens", **notes)
    every_rule = {"clockwise": True, "max_draws": 2, "opener_plays_on": True, "elevens_first": True}
    for options in ({"must_lay": True}, {"must_lay": True, "short": True}, {"play_on": True, **every_rule}):
        finish_elevens(d.app, [zoe, *others[1:], *(robot.player for robot in ROBOTS)][:6], **options)
    clicks(d, "history")
    yield "scores"
    clicks(d, "family")
    yield "family-elevens"
    clicks(d, "game:dots")
    yield "family-dots"
    clicks(d, f"person:{zoe.profile}", "game:elevens", "bests")
    yield "bests"
    clicks(d, "back", "back", "back")
    for name, person in (("person", zoe), ("person-without-best", others[0])):
        clicks(d, f"person:{person.profile}")
        yield f"album-of-{name}"
        clicks(d, "game:elevens")
        yield name
        clicks(d, "back")
    clicks(d, "all")
    yield "all-games"
    clicks(d, "back", "backups")
    yield "backups"
    clicks(d, "back", "back")


def people_tour(d):
    for part in (_first_launch, _large_family, _with_results):
        yield from part(d)
