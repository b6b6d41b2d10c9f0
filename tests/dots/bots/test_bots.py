"""The bots of Dots: their moves are legal, use no hidden card, and follow each bot's style."""

import copy
from itertools import combinations

import pytest

from game.core.rng import Rng
from game.core.robots import BY_ID
from game.dots import rules
from game.dots.bots import hard as hard
from game.dots.bots.difficulty import MAX_DIFFICULTY, difficulty
from game.dots.bots.guesses import opponents
from game.dots.bots.levels import choose
from game.dots.deck import load_deck
from game.dots.faces import Card, Pose, parse_face
from game.dots.geometry.heap import Table
from game.dots.view import view
from game.match import record
from game.match.simulate import outcomes, play_out
from tests.records import dots, setup_for

OPENED = ("keep", "keep")
NEVER = "pp|pp"  # no table here has purple


def state_of(raw):
    return record.from_json(raw).state


def answers(level, raw, seeds=8):
    state = state_of(raw)
    return [choose(level, view(state, state.to_act), Rng(seed)) for seed in range(seeds)]


@pytest.mark.parametrize(("seats", "deck"), [(2, "master"), (3, "junior"), (4, "family"), (5, "master")])
def test_bots_play_whole_games_legally_and_alike_each_time(seats, deck):
    setup = setup_for("dots", ["hard", "easy", "medium", "hard", "easy"][:seats], deck=deck, expert=seats > 3)
    assert record.to_json(play_out(setup))["deals"] == record.to_json(play_out(setup))["deals"]


def with_hidden_cards_changed(match, rng):
    """The record with all that the acting seat cannot know changed, as far as the moves stay legal."""
    state, seat = match.state, match.state.to_act
    raw = copy.deepcopy(record.to_json(match))
    deal, dealt = raw["deals"][0], rules.start(match.steps[0].cards)
    strangers = [face for card in load_deck("junior").cards for face in card[:2]]
    unseen = {card.id for hand in state.hands for card in hand if not card.seen >> seat & 1}
    for texts, hand in zip(deal["hands"], dealt.hands, strict=True):
        for index, card in enumerate(hand):
            if card.id in unseen:
                texts[index] = str(Card(rng.choice(strangers), card.down))
    if state.pile:
        top, *rest = state.pile
        pile = [Card(top.up, rng.choice(strangers)), *(card.turned() for card in rng.shuffled(rest))]
        deal["pile"][-len(pile) :] = map(str, pile)
    if state.phase == rules.SWAPPING:
        for offset, gift in enumerate(state.choices):
            size = len(state.hands[(state.turn + offset) % len(state.hands)])
            deal["moves"][offset - len(state.choices)] = f"give {(gift + 1) % size}"
    return raw


def positions_with_hidden_cards():
    """A three-player game at its opening, in early play, and in a swap with two gifts chosen."""
    for seed in range(50):
        match = play_out(setup_for("dots", ["medium"] * 3, seed))
        states = [step.state for step in match.steps]
        swaps = [i for i, s in enumerate(states) if s.phase == rules.SWAPPING and len(s.choices) == 2]
        if swaps and any(card.seen in (1, 2, 4) for card in states[swaps[0]].hands[states[swaps[0]].turn]):
            for cursor in (0, 2, 3, 5, swaps[0] - 1, swaps[0], swaps[0] + 1):
                match.seek(cursor)
                yield match
            return
    raise AssertionError("no game had an early swap")


@pytest.mark.parametrize("level", BY_ID)
def test_what_a_seat_cannot_know_never_changes_its_answer(run, level):
    for number, match in enumerate(positions_with_hidden_cards()):
        honest = record.to_json(match)
        answer = run("suggest", honest, "--level", level, "--seed", number)
        assert answer[0] == 0
        for trial in range(2):
            changed = with_hidden_cards_changed(match, Rng(number, trial))
            assert changed != honest
            assert run("suggest", changed, "--level", level, "--seed", number) == answer


def test_a_hidden_face_is_guessed_from_the_holes_in_its_back():
    state = state_of(dots([["ry|ry"], ["pp|rYG/BBy"]]))
    [[guess]] = opponents(view(state, 0), Rng(0))
    assert all(Card(face, guess.down).can_be_cut for face in guess.ups)
    assert len(set(guess.ups)) > 1


def test_more_holes_and_wider_holes_are_a_greater_difficulty():
    burdens = [
        difficulty(parse_face(text))
        for text in ("r", "ry", "r../.../.../..y", "r.g/.../.../y..", "rgby/ygbr")
    ]
    assert all(a < b for a, b in combinations(burdens, 2))
    assert burdens[-1] == MAX_DIFFICULTY


@pytest.mark.parametrize(
    ("level", "chance"),
    [("easy", 1 / 7), ("medium", 0.4), ("hard", 1), ("pip", 0.078), ("zig", 0.42), ("otto", 0.8)],
)
def test_each_level_notices_its_share_of_placements(level, chance):
    moves = answers(level, dots([["ry|ry"], [NEVER]], OPENED, start="RY"), 600)
    assert sum(move.kind == "lay" for move in moves) / 600 == pytest.approx(chance, abs=0.05)


def test_medium_lays_its_hardest_card_first():
    raw = dots([["r|r", "ry/bG|ry/bG", "g|g"], [NEVER]], OPENED, start="RYRYRY/BRBRBR/RYRYRY/BRBRBR")
    assert sum(move.card == 1 for move in answers("medium", raw, 20)) >= 18


@pytest.mark.parametrize("level", list(BY_ID)[1:])
def test_a_swap_passes_on_the_hardest_card(level):
    raw = dots([["rS|rS", "ry|ry", "ppp/ppp|ppp/ppp", "r|r"], [NEVER]], [*OPENED, "lay 0 0.5 0 0"], start="R")
    assert set(map(str, answers(level, raw))) == {"give 1"}


def test_pip_puts_off_a_swap_and_then_gives_its_easiest_card():
    raw = dots([["rS|rS", "r|r"], [NEVER]], OPENED, start="RRR/RRR")
    assert {move.card for move in answers("pip", raw, 40) if move.kind == "lay"} == {1}
    assert "lay" in {m.kind for m in answers("pip", dots([["rS|rS"] * 2, [NEVER]], OPENED, start="RRR/RRR"))}
    raw = dots([["rS|rS", "ry|ry", "ppp/ppp|ppp/ppp", "r|r"], [NEVER]], [*OPENED, "lay 0 0.5 0 0"], start="R")
    assert set(map(str, answers("pip", raw))) == {"give 2"}


@pytest.mark.parametrize(("bot", "chance"), [("pip", 0.185), ("zig", 0.2)])
def test_pip_sees_more_of_three_holes_and_zig_less(bot, chance):
    moves = answers(bot, dots([["ryg|ryg"], [NEVER]], OPENED, start="RYG"), 600)
    assert sum(move.kind == "lay" for move in moves) / 600 == pytest.approx(chance, abs=0.05)


def test_hard_chooses_the_side_that_fits():
    assert set(map(str, answers("hard", dots([["pp|ry"] * 3, [NEVER]])))) == {"turn"}
    assert set(map(str, answers("hard", dots([["ry|pp"] * 3, [NEVER]])))) == {"keep"}


def test_hard_lays_whatever_the_cost_and_draws_only_when_nothing_fits():
    assert {m.kind for m in answers("hard", dots([["ryF|ryF", "r|pp"], ["pp|r"]], OPENED))} == {"lay"}
    assert {m.kind for m in answers("hard", dots([[NEVER, NEVER], [NEVER]], OPENED))} == {"draw"}


def test_hard_hides_the_dots_that_an_opponents_last_card_needs():
    raw = dots([["rGG|rGG", "rBB|rBB", NEVER], ["gg|gg"]], ["keep", "turn"], start="R")
    assert {move.card for move in answers("hard", raw)} == {1}


def test_hard_blocks_a_last_card_with_a_challenge():
    raw = dots([["rYB|rYB", "rY+|rY+", NEVER], ["y|y"]], ["keep", "turn"], start="R")
    assert {move.card for move in answers("hard", raw)} == {1}


def test_hard_avoids_a_flip_that_lets_an_opponent_win():
    raw = dots([["rFB|rFB", "rBB|rBB", NEVER], ["r|pp"]], ["keep", "turn"], start="R")
    assert {move.card for move in answers("hard", raw)} == {1}


def test_hard_lays_the_dots_that_its_own_last_card_needs():
    raw = dots([["rGG|rGG", "rBB|rBB", "bb|bb"], [NEVER] * 3], ["keep", "turn"], start="R")
    assert {move.card for move in answers("hard", raw)} == {1}


@pytest.mark.parametrize("level", BY_ID)
def test_in_a_puzzle_a_bot_lays_or_gives_up(level):
    assert {m.kind for m in answers(level, dots([[NEVER, "ry|ry"]], pile=(), solo=True))} == {"lay"}
    assert set(answers(level, dots([[NEVER]], pile=(), solo=True))) == {None}


@pytest.mark.parametrize("level", BY_ID)
@pytest.mark.parametrize("pile", [(), ("ry|ry",)])
def test_the_last_round(level, pile):
    match = record.from_json(dots([["ryS|ryS", "r+|rF"]] * 3, pile=pile))
    for _ in range(40):  # the opening, and seven turns at most with their swaps
        if not match.over:
            match.play(match.thinker(level)())
    assert match.over
    turns = [step for step in match.steps if step.move and step.move.kind in ("lay", "draw")]
    last_draw = max((n for n, step in enumerate(turns, 1) if step.events[0].kind == "draw"), default=0)
    totals = match.state.totals
    assert len(turns) - last_draw == 3 or 0 in totals
    assert match.state.winners == tuple(seat for seat in range(3) if totals[seat] == min(totals))


def giant_face(rng, holes, action=""):
    cells = [rng.choice("RYGBPO") for _ in range(64)]
    for cell, mark in zip(rng.shuffled(range(64)), [*rng.shuffled("rygbpo")[:holes], *action], strict=False):
        cells[cell] = mark
    return parse_face("/".join("".join(cells[i : i + 8]) for i in range(0, 64, 8)))


def giant_state(phase, action=""):
    """Hands of 35 cards of 8 by 8, on a table of 50."""
    rng, table = Rng("giant"), Table()
    for i in range(50):
        table = table.lay(giant_face(rng, 0, action), Pose(i % 7 * 3, i // 7 * 3, i % 3 * 36.87), ())
    hands = [tuple(Card(*(giant_face(rng, 1 + i % 4) for _ in "ud")) for i in range(35)) for _ in range(2)]
    return rules.State(table, tuple(hands), hands[0][:1], 0, phase)


@pytest.mark.parametrize(
    ("phase", "action"), [(rules.PLAYING, ""), (rules.PLAYING, "+"), (rules.SWAPPING, "")]
)
def test_giant_positions_get_legal_moves_within_the_step_limit(phase, action, monkeypatch):
    evaluator = hard.Evaluator()
    monkeypatch.setattr(hard, "Evaluator", lambda: evaluator)
    state = giant_state(phase, action)
    for level in BY_ID:
        rules.apply(state, choose(level, view(state, 0), Rng(0)))
    assert 0 < evaluator.steps < 2 * hard.MAX_STEPS


@pytest.mark.parametrize("kinds", [("medium", "easy"), ("hard", "medium")])
def test_each_level_beats_the_one_below(kinds):
    games = outcomes(setup_for("dots", kinds, deck="master"), 16, workers=1)
    assert sum(game.winners == (0,) for game in games) > 10
