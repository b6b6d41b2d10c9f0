"""The screens of the puzzles, and the ways to get to them."""

from game.elevens.bots import solver
from game.elevens.puzzles.reasons import Kind, advise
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
    """Each kind of reason, and a turn that was ended too soon."""
    unseen = set(Kind)
    open_puzzle(d, *ENDINGS, "level-5")
    for _ in range(30):
        while my_move(d):
            if unseen & {reason.kind for reason in advise(d.state).reasons}:
                hint(d)
                while reason := d.view.reason:
                    if reason.kind in unseen:
                        unseen.remove(reason.kind)
                        yield f"reason-{reason.kind.name.lower()}"
                    hint(d)
            d.session.play(advise(d.state).move)
        if len(unseen) < 2:  # one kind is rare
            return
        d.click("answer:1")
        d.wait_for_puzzle()


def puzzles_tour(d):
    yield from _new_rules(d)
    yield "ending"
    while d.session.my_move:
        d.perform(greedy(d))
    finish(d, greedy)
    yield "ending-lost"
    open_puzzle(d, *ENDINGS, "level-5")
    d.perform(losing_moves(d.state)[0])
    hint(d)
    yield "ending-dead-end"
    d.click("restart")
    yield from _reasons(d)
    yield "ending-won"
    open_puzzle(d, *ENDINGS, "skip:5", "level-5")
    d.perform(best(d))
    from_menu(d, *ENDINGS, "skip:5")
    yield "puzzles-elevens"
    d.click("all:5")
    yield "puzzles-of-a-level"
    from_menu(d, *ENDINGS, "calendar")
    yield "calendar-elevens"
    from_menu(d)
