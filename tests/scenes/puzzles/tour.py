"""The screens of the puzzles, and the ways to get to them."""

from game.elevens.bots import solver
from game.elevens.puzzles.reasons import Kind
from game.elevens.view import view

ENDINGS = ("puzzles", "game:elevens")


def from_menu(d, *names):
    d.app.to_menu()
    d.step()
    for name in names:
        d.click(name)
        d.wait(0.1)


def open_puzzle(d, *names):
    from_menu(d, *names)
    d.wait_for_puzzle()
    d.wait(1)


def my_move(d):
    d.until(lambda: d.name == "Dialog" or d.session.my_move)
    return d.name != "Dialog"


def best(d):
    return d.session.thinker("hard")()


def greedy(d):
    return d.match.rules.legal_moves(d.state)[0]


def finish(d, choose=best):
    while my_move(d):
        d.perform(choose(d))


def losing_moves(state):
    seen = view(state, 0)
    return [move for move in seen.moves if move not in solver.winning_moves(seen)]


def hint(d):
    d.click("hint")
    d.wait(0)


def _new_rules(d):
    for way in (("puzzles", "level-5"), (*ENDINGS, "level-3")):
        from_menu(d, *way)
        while d.name == "NewRules":
            yield f"new-rule-{d.scene.rule.id}"
            d.click("go")


def _reasons(d):
    """These two endings have each kind of reason."""
    unseen = set(Kind)
    for way in (("skip:3", "level-3"), ("level-4",)):
        open_puzzle(d, *ENDINGS, *way)
        while my_move(d):
            hint(d)
            while reason := d.view.reason:
                if reason.kind in unseen:
                    unseen.remove(reason.kind)
                    yield f"reason-{reason.kind.name.lower()}"
                hint(d)
            d.session.play(d.view.hint.move)
    assert not unseen


def puzzles_tour(d):
    yield from _new_rules(d)
    yield "ending"
    finish(d, greedy)
    yield "ending-lost"
    open_puzzle(d, *ENDINGS, "level-5")
    d.perform(losing_moves(d.state)[0])
    hint(d)
    yield "ending-dead-end"
    open_puzzle(d, "puzzles", "level-5")
    d.session.play(best(d))
    yield "puzzle-begun"
    yield from _reasons(d)
    yield "ending-won"
    open_puzzle(d, *ENDINGS, "skip:4", "level-4")
    d.perform(best(d))
    d.click("skip")
    d.wait_for_puzzle()
    from_menu(d, *ENDINGS, "all:4")
    yield "puzzles-of-a-level"
    open_puzzle(d, *ENDINGS, "endless")
    finish(d)
    d.click("answer:0")
    yield "puzzles-elevens"
    d.click("calendar")
    yield "calendar-elevens"
    from_menu(d)
