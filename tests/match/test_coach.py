"""The coach: what it marks, what it leaves alone, and that it judges only from what a player knew."""

from collections import Counter
from functools import cache

import pytest

from game.core.cancelling import Cancelled
from game.core.rng import Rng
from game.dots.geometry.placements import fits
from game.dots.puzzles.solver import solve
from game.elevens.bots.solver import move_values
from game.elevens.cards import pack
from game.match import record
from game.match.coach import MAX_ALIKE, MAX_MOMENTS, review
from game.match.jobs import Task
from game.match.match import Match
from game.match.simulate import play_out
from tests.elevens.hidden import with_hidden_cards_rearranged
from tests.records import dots, elevens, puzzle_match, setup_for

FITS, NEVER = "ry|ry", "pp|oo"
SIDES = ["keep", "keep"]
OPENED = ["lay R11", "end"]


def marks(raw, seats=(0,)):
    moments = checked_review(record.from_json(raw), seats)
    return [(m.cursor, m.kind, [str(move) for move in m.better]) for m in moments]


def kinds(raw):
    return [(cursor, kind) for cursor, kind, _ in marks(raw)]


def checked_review(match, seats):
    """Return the review, after checking what must hold for every review."""
    before = (list(match.steps), match.cursor, match.version)
    moments, praise, habit, deciding = review(match, seats)
    assert (match.steps, match.cursor, match.version) == before
    assert len(moments) <= MAX_MOMENTS
    assert deciding is None or deciding in moments
    assert [m.cursor for m in moments] == sorted({m.cursor for m in moments})
    assert habit in ({m.kind for m in moments} or {""})
    assert all(count <= MAX_ALIKE for count in Counter(m.kind for m in moments).values())
    if praise:
        assert not praise.better and praise.seat in seats
        assert praise.cursor not in [m.cursor for m in moments]
    for moment in moments:
        state = match.steps[moment.cursor].state
        assert moment.seat == state.to_act
        assert moment.seat in seats
        assert moment.played[0] == match.steps[moment.cursor + 1].move != moment.better[0]
        for move in moment.better:
            state, _ = match.rules.apply(state, move)
    return moments


def test_dots_a_draw_with_a_last_card_that_fits_is_a_missed_win():
    assert kinds(dots([[FITS], [NEVER]], [*SIDES, "draw"])) == [(2, "missed-win")]


def test_dots_a_card_missed_twice_is_marked_once():
    raw = dots([[NEVER, FITS], [NEVER]], [*SIDES, "draw", "draw", "draw"])
    assert marks(raw, (0, 1)) == [(2, "missed-fit", ["lay 1 -0.5 -1.5 0"])]


def test_dots_a_draw_with_nothing_to_lay_is_no_mistake():
    assert marks(dots([[NEVER], [FITS]], [*SIDES, "draw", "draw"])) == []


@pytest.mark.parametrize(
    ("first", "rival_cards", "expected"),
    [
        (1, 2, ["missed-win"]),
        (1, 1, ["missed-fit"]),
        (1, 3, []),
        (0, 2, ["missed-fit"]),
        (0, 3, ["missed-win"]),
    ],
)
def test_dots_a_pass_in_the_last_round(first, rival_cards, expected):
    raw = dots([[FITS, NEVER, NEVER], [NEVER] * rival_cards], [*SIDES, "draw", "draw"], pile=(), first=first)
    assert [kind for _, kind in kinds(raw)] == expected


def test_dots_hidden_faces_change_nothing():
    moves = [*SIDES, "draw", "draw"]
    first = dots([[FITS, "gb|pp"], ["ry|oo"]], moves, pile=[NEVER, "pp|ry", "pp|gb"])
    second = dots([[FITS, "gb|pp"], ["pp|oo"]], moves, pile=[NEVER, "pp|ry", "ry|oo", "gb|gb"])
    assert marks(first) == marks(second) != []


@cache
def dots_game(seed):
    match = play_out(setup_for("dots", ["easy", "medium"], seed))
    return [(match, moment) for moment in checked_review(match, [0])]


def after(match, moment, line):
    return match.rules.apply(match.steps[moment.cursor].state, line[0])[0]


def found(kind):
    return next(pair for seed in range(60) for pair in dots_game(seed) if pair[1].kind == kind)


def test_dots_an_easy_card_is_marked_where_a_hard_one_fitted():
    match, moment = found("wrong-card")
    hand = match.steps[moment.cursor].state.hands[0]
    laid, kept = (hand[line[0].card] for line in (moment.played, moment.better))
    assert (len(laid.up.holes), len(kept.up.holes), moment.cards) == (2, 3, (kept,))


def test_dots_a_place_is_marked_where_another_made_room_for_the_last_card():
    match, moment = found("wrong-place")
    played, better = (
        after(match, moment, line).table.without_challenge() for line in (moment.played, moment.better)
    )
    assert moment.played[0].card == moment.better[0].card and len(moment.cards) == 1
    assert all(fits(better, card.up) and not fits(played, card.up) for card in moment.cards)


def test_dots_a_block_that_was_missed_would_have_held():
    match, moment = found("missed-block")
    states = [after(match, moment, line) for line in (moment.played, moment.better)]
    assert [any(fits(s.table, card.up) for card in s.hands[1]) for s in states] == [True, False]


@pytest.mark.parametrize("kind", ["wrong-card", "wrong-place", "missed-block"])
def test_dots_a_card_is_judged_without_the_faces_that_were_hidden(kind):
    match, moment = found(kind)
    state, rules = match.steps[moment.cursor].state, match.rules
    key = ("coach", 0, moment.cursor)
    hidden = tuple(card if card.seen & 1 else card._replace(up=card.down) for card in state.hands[1])
    other = state._replace(hands=(state.hands[0], hidden), pile=(state.pile[0], *state.pile[:0:-1]))
    real, changed = (
        list(rules.judge([(rules.view(s, 0), moment.played[0])], 0.1, Rng(*key))) for s in (state, other)
    )
    assert real == changed and [finding.kind for finding in real] == [kind]


def test_a_puzzle_is_marked_where_it_became_unsolvable():
    match = puzzle_match(3, 0)
    assert checked_review(match, [0]) == []
    for seed in range(8):
        match.seek(0)
        rng = Rng(seed)
        while moves := match.rules.legal_moves(match.state):
            match.play(rng.choice(moves))
        lost = [
            i for i, step in enumerate(match.steps) if solve(step.state.table, step.state.hands[0]).hopeless
        ]
        moments = checked_review(match, [0])
        assert [(m.cursor + 1, m.kind) for m in moments] == [(cursor, "dead-end") for cursor in lost[:1]]
        assert all(len(m.better) == 4 - m.cursor for m in moments)


def test_elevens_a_win_is_missed_where_the_turn_stops_short():
    hands = ["R10 R9 R8", "R11 Y1"]
    assert marks(elevens(hands, [*OPENED, "lay R10", "end"])) == [(3, "missed-win", ["lay R9", "lay R8"])]
    assert kinds(elevens(hands, [*OPENED, "draw"])) == [(2, "missed-win")]
    assert marks(elevens(hands, [*OPENED, "lay R10", "lay R9"])) == []
    assert marks(elevens(hands, [*OPENED, "lay R10", "lay R9", "lay R8"])) == []


def ending(own, other, pile, moves):
    """A deal in which the second seat has laid everything else, and the first then makes these moves."""
    kept = f"{own} {other} {pile}".split()
    rest = sorted((c for c in pack() if str(c) not in kept), key=lambda card: abs(card.number - 11))

    # The first seat has the opening 11, so that the second may lay all its cards in one turn.
    lays = [f"lay {card}" for card in rest if str(card) != "R11"]
    hands = [f"R11 {own}", f"{other} " + " ".join(lay[4:] for lay in lays)]
    return elevens(hands, [*OPENED, *lays, "end", *moves], top=pile.split())


def test_elevens_a_block_given_up_frees_the_opponent():
    position = ("R18 G3 G1", "R19 R20 G2", "")
    assert [mark[1:] for mark in marks(ending(*position, ["lay G3", "lay R18", "end"]))] == [
        ("lost-ending", ["end"])
    ]
    assert marks(ending(*position, ["lay G3", "end"])) == []


def test_elevens_an_ending_that_was_thrown_away_is_told_with_a_line_that_wins():
    raw = ending("R17 R18 G3 G1 Y1", "R19 R20 G2 Y2", "", ["lay R17", "lay R18", "end"])
    match = record.from_json(raw)
    (moment,) = checked_review(match, [0])
    values = move_values(match.rules.view(match.steps[moment.cursor].state, 0))
    assert (moment.kind, str(moment.played[0])) == ("lost-ending", "lay R18")
    assert values[moment.better[0]] - moment.cost == values[moment.played[0]] < 0 < values[moment.better[0]]


def test_elevens_a_draw_is_marked_only_when_it_is_worse():
    costly = ending("G20 R20", "R19", "Y1 Y20 B20", ["draw"])
    assert [kind for _, kind in kinds(costly)] == ["missed-fit"]
    block = ending("R17 Y1", "R18 R19 R20 Y2", "G1", ["draw"])
    assert marks(block) == []


def test_elevens_a_card_that_had_to_be_laid_is_no_mistake():
    raw = ending("R17 Y1", "R18 R19 R20 Y2", "G1", ["lay R17", "end"])
    assert [mark[1:] for mark in marks(raw)] == [("freed-opponent", ["draw"])]
    raw["options"]["must_lay"] = True
    assert marks(raw) == []


@pytest.mark.parametrize(("seats", "must_lay"), [(2, False), (4, False), (4, True)])
def test_elevens_hidden_cards_change_nothing(seats, must_lay):
    match = play_out(setup_for("elevens", ["easy"] * seats, 3, deals=1, must_lay=must_lay))
    turns = [
        i for i, step in enumerate(match.steps) if step.state.to_act == 0 and step.state.phase == "fresh"
    ]
    match.seek(turns[3 if seats > 2 else 6])
    real, other = record.to_json(match), with_hidden_cards_rearranged(match, Rng(seats))
    assert real != other
    assert marks(real) == marks(other) != []


@pytest.mark.parametrize(
    ("game", "seats", "must_lay", "least"),
    [("dots", 3, True, 3), ("elevens", 2, False, 3), ("elevens", 2, True, 2)],
)
def test_a_careless_game_gives_a_few_moments_wherever_the_cursor_is(game, seats, must_lay, least):
    match, rng = Match.new(setup_for(game, ["human"] * seats, 5, deals=2, must_lay=must_lay)), Rng(game)
    while not match.over:
        if match.between_deals:
            match.deal_next()
        else:
            moves = match.rules.legal_moves(match.state)
            match.play(moves[-1] if rng.chance(0.3) else rng.choice(moves))
    match.seek(0)
    moments = checked_review(match, range(seats))
    assert len(moments) >= least
    assert {moment.seat for moment in moments} == set(range(seats))
    assert review(match, []) == ([], None, "", None)


def test_elevens_the_freed_cards_stop_at_the_players_next_own():
    raw = ending("R15 R18 G3 G1", "R16 R17 R19 R20 G2", "", ["lay G3", "lay R15", "end"])
    (moment,) = checked_review(record.from_json(raw), [0])
    assert (moment.kind, list(map(str, moment.cards))) == ("lost-ending", ["R16", "R17"])


def test_elevens_a_block_is_praised_with_the_cards_that_it_holds_up():
    praise = review(record.from_json(ending("R18 G3 G1", "R19 R20 G2", "", ["lay G3", "end"])), [0]).praise
    assert (praise.kind, list(map(str, praise.cards))) == ("good-block", ["R18", "R19", "R20"])


def test_elevens_a_match_lost_heavily_without_a_block_gets_advice():
    match = play_out(setup_for("elevens", ["easy", "medium"], 2, deals=2))
    assert match.options["must_lay"] and match.state.totals[0] > match.state.totals[1] + 70
    moments, praise, habit, _ = review(match, [0])
    assert len(moments) >= 2 and praise and habit == "freed-opponent"
    assert all(moment.cost >= 2 and moment.cards for moment in moments)


def test_of_two_people_the_one_who_lost_is_praised():
    raw = dots([[FITS], [NEVER]], [*SIDES, "draw", "lay 0 -0.5 -1.5 0"], first=1)
    praise = review(record.from_json(raw), [0, 1]).praise
    assert (praise.seat, praise.kind) == (1, "right-draw")


@pytest.mark.parametrize("game", ["dots", "elevens"])
def test_a_review_stops_when_it_is_cancelled(game, monkeypatch):
    match, turns = play_out(setup_for(game, ["easy", "easy"], deals=1)), []
    task, judge = Task(lambda: review(match, [0])), match.rules.judge
    monkeypatch.setattr(match.rules, "judge", lambda *turn: turns.append(task.cancel()) or judge(*turn))
    task.run()
    with pytest.raises(Cancelled):
        task.result()
    assert len(turns) == 1


def test_the_command_counts_moves_within_their_deal_and_offers_legal_ones(run):
    raw = elevens(
        ["R10 R9 R8", "R11 Y1"], [*OPENED, "lay R10", "lay R9", "lay R8"], kinds=["human", "easy"], deals=2
    )
    raw["deals"].append({**raw["deals"][0], "moves": [*OPENED, "lay R10", "end"]})
    moment = {"deal": 1, "move": 3, "seat": 0, "kind": "missed-win", "played": "end", "better": "lay R9"}
    moment |= {"line": ["lay R9", "lay R8"], "cost": 17, "cards": ["R9", "R8"]}
    assert run("review", raw) == (0, [moment], "")
    raw["deals"][1]["moves"][3] = "lay R9"
    assert run("check", raw)[0] == 0
    raw["deals"][1]["moves"][3] = "lay G1"
    assert run("review", raw)[:2] == (1, {"error": {"deal": 1, "move": 3, "reason": "no-such-card"}})


def test_the_command_reviews_people_alone(run):
    raw = dots([[FITS], [NEVER]], [*SIDES, "draw"], kinds=["easy", "human"])
    assert run("review", raw) == (0, [], "")
