"""The journey's screens, and the ways to get to them."""

from game.journey.stages import stages

BY_ID = {stage.id: stage for stage in stages()}


def journey(d):
    return d.app.profiles.journey(d.app.profiles.current.id)


def click(d, *names):
    for name in names:
        d.click(name)
        d.settle()
        if name == "journey" and d.name == "PersonEditor":  # a first visit
            click(d, "done")
        d.pass_new_rules()


def reach(d, name, stars=1):
    """Open a stage's table from anywhere, with the stage before it done."""
    stage = BY_ID[name]
    d.app.to_menu()
    d.step()
    if stage.number:
        journey(d).award(stages()[stage.number - 1].id, stars)
    click(d, "journey", f"place:{stage.host.id}", f"stage:{name}")


def open_party(d, host):
    d.app.to_menu()
    d.step()
    click(d, "journey", f"place:{host}", "party")


def my_move(d):
    d.until(lambda: d.name == "Ending" or d.session.my_move)
    return d.name != "Ending"


def finish(d, choose=lambda d: d.session.thinker("hard")()):
    """Play to the end, with the mouse."""
    while my_move(d):
        d.perform(choose(d))
    d.settle()


def greedy(d):
    return d.match.rules.legal_moves(d.state)[0]


def journey_tour(d):
    d.app.to_menu()
    d.step()
    click(d, "journey")
    yield "journey"
    click(d, "play")
    yield "journey-lesson"
    reach(d, "first-card", 3)
    finish(d)
    yield "journey-prize"
    reach(d, "count-spares")
    yield "journey-open-hands"
    reach(d, "keep-back")
    finish(d, greedy)
    yield "journey-lost"
    click(d, "again", "hint", "hint", "hint")
    finish(d)
    yield "journey-one-star"
    reach(d, "game-otto")
    yield "journey-game"
    click(d, "pause", "leave", "place:vega")
    yield "journey-last-place"
    click(d, "prizes")
    yield "journey-prizes"
    click(d, "back", "rules")
    yield "journey-stars"
    for name in ("game-lumi", "rows-vega", "game-vega"):
        journey(d).award(name, 2)
    for host, certificate in (("lumi", "certificate"), ("vega", "champion")):
        open_party(d, host)
        yield f"journey-party-{host}"
        click(d, certificate)
        yield f"journey-certificate-{host}"
    click(d, "back", "map")
    yield "journey-finished-place"
    d.app.to_menu()
    d.step()
