"""Hints that say why, the marks of hints, lessons and the coach, and the coach between two deals."""

from collections import Counter

import pytest

from game.elevens import hints
from game.elevens.cards import END, Card, leading_to
from game.elevens.hints import Reason
from game.elevens.view import view
from game.match.simulate import play_out
from game.scenes.elevens import lesson, marks
from game.scenes.modes.lesson import show_page
from game.scenes.modes.script import lesson_record
from tests.match.test_coach import ending
from tests.records import elevens, setup_for
from tests.scenes.modes.test_review import blunder

OPENED = ["lay R11", "end", "lay R12", "end", "lay R10"]


@pytest.fixture
def marked(monkeypatch):
    """What the last frame marked: the cards to keep, the avatars on waiting cards, and any sum."""
    seen = {}
    monkeypatch.setattr(marks, "draw_kept", lambda _ui, _grid, _context, cards, **_: seen.update(kept=cards))
    monkeypatch.setattr(
        marks, "draw_waiting", lambda _ui, _grid, holders, _mood: seen.update(waiting=holders)
    )
    monkeypatch.setattr(marks, "draw_sum", lambda _ui, _grid, _avatar, cards: seen.update(sum=cards))
    return seen


def test_each_reason_is_true():
    seen = Counter()
    for seed in range(12):
        house = {"short": seed % 2 == 1, "elevens_first": seed % 3 == 0, "must_lay": seed % 4 > 0, "deals": 1}
        match = play_out(setup_for("elevens", ["medium", "easy", "zig"][: 2 + seed // 6], seed, **house))
        for before, step in zip(match.steps, match.steps[1:], strict=False):
            state, card = before.state, step.move.card
            known, hand = view(state, step.seat), set(state.hands[step.seat])
            reason, kept, cards = hints.why(known, step.move)
            others = [other for other in state.house.pack if other not in hand]
            paths = {other: hand & set(leading_to(state.rows, other)) for other in others}
            fitting = [move.card for move in known.moves if move.card]
            if kept:
                assert kept in fitting and kept != card
            if reason in (Reason.BLOCKS, Reason.FREES_LESS):
                assert cards and set(cards) == {other for other in others if paths[other] == {kept}}
            elif reason is Reason.FREES_NOTHING:
                assert {card} not in paths.values()
            elif reason is Reason.LEADS_TO_OWN:
                assert cards and all(own in hand and card in leading_to(state.rows, own) for own in cards)
            elif reason is Reason.ONLY_CARD:
                assert fitting == [card]
            elif reason is Reason.NO_CHOICE:
                assert not fitting
            seen[reason] += 1
    assert set(seen) == set(Reason), seen


def hinted_to_stop(d, raw):
    d.open(raw)
    d.session.thinker = lambda _level: lambda: END
    d.click("hint")
    d.wait(0)


@pytest.mark.parametrize(
    ("kinds", "words", "known"),
    [
        (["human", "easy"], "Keep the red 13. Seat 2 may be waiting behind it.", False),
        (["human", "easy", "easy"], "Keep the red 13. Somebody may be waiting behind it.", False),
        (["human", "human"], "Keep the red 13. Seat 2 is waiting behind it.", True),
    ],
)
def test_a_reason_that_is_a_guess_sounds_like_one(drive, marked, kinds, words, known):
    hands = ["R11 R13 R10 G2", "R12 R15 G3", "G4 G5"][: len(kinds)]
    moves = [*OPENED[:2], *["draw"] * 3 * (len(kinds) - 2), *["end"] * (len(kinds) - 2), *OPENED[2:]]
    d = drive(curtain=False)
    hinted_to_stop(d, elevens(hands, moves, kinds=kinds, top=["B1", "B2", "B3"]))
    assert d.shows(words) and marked["kept"] == [Card("R", 13)]
    faces = {Card("R", 15): d.view.seats[1].avatar}
    assert marked["waiting"] == (faces if known else {Card("R", number): "" for number in range(14, 21)})


def test_with_no_pile_the_one_opponent_surely_waits(drive):
    d, raw = drive(), ending("R18 G3 G1", "R19 R20 G2", "", ["lay G3"])
    raw["players"][1]["kind"] = "medium"
    d.open(raw)
    d.click("hint")
    d.wait(0)
    assert d.shows("Keep the red 18. Seat 2 is waiting behind it. Click Done.")


def test_the_coach_marks_one_card_to_keep_and_puts_a_face_on_those_that_it_freed(drive, marked):
    d = drive(speed="none")
    d.open(blunder())
    d.until(lambda: d.name == "Results")
    d.click("replay")
    d.wait(1)
    d.click("coach")
    assert marked["kept"] == [Card("R", 18)]
    assert marked["waiting"] == dict.fromkeys([Card("R", 19), Card("R", 20)], d.view.seats[1].avatar)


def test_the_coach_is_offered_between_deals_for_the_last_deal_and_the_match_goes_on(drive):
    d = drive(speed="none")
    match = play_out(setup_for("elevens", ["easy", "medium"], 3, deals=3, short=True))
    second_end = next(i for i, step in enumerate(match.steps) if len(step.state.sheet) == 2)
    match = match.excerpt(0, second_end)
    match.seek(second_end)
    match.replace_players([match.players[0]._replace(kind="human"), match.players[1]])
    d.app.navigation.play(match)
    d.until(lambda: d.name == "Results")
    d.click("replay")
    d.until(lambda: d.table.playback.review)
    assert {step.deal for step in d.match.steps} == {1} and d.table.playback.stops
    d.click("close")
    d.click("next")
    assert d.match is match and match.step.deal == 2


@pytest.mark.parametrize("page", [page for page in lesson.PAGES if page.detail], ids=lambda page: page.name)
def test_what_a_lesson_marks_is_true_of_its_deal(drive, marked, page):
    steps, d = lesson_record(page.name).steps, drive(speed="none")
    show_page(d.app, "elevens", [page], 0)
    while not d.session.ended:
        d.wait(2)
        if d.session.my_move:
            d.perform(d.view.lesson.moves[0])
    d.wait(1)
    if isinstance(page.detail, lesson.Points):
        assert set(marked["sum"]) == set(steps[-1].state.hands[page.detail.seat])
    else:
        state = steps[-1].state
        assert set(marked["waiting"]) <= set(state.hands[1])
        assert all(set(leading_to(state.rows, card)) & set(state.hands[0]) for card in marked["waiting"])
