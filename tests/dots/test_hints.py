"""The reasons that a hint gives are true, and in a puzzle it leads to the end."""

from collections import Counter

from game.core.rng import Rng
from game.dots import rules
from game.dots.geometry.pinning import Pin
from game.dots.geometry.placements import fits, placements
from game.dots.hints import Outcome, Reason, Try
from game.dots.moves import Move
from game.dots.puzzles.solver import solve
from game.match import record
from game.match.match import Match
from tests.records import EASY, MISFIT, duel, puzzle_match, setup_for


def hint(match, tried=None):
    return match.adviser(match.thinker("hard"), tried)()


def test_each_reason_is_true():
    seen = Counter()
    for seed in range(30):
        match = Match.new(setup_for("dots", ["human"] * 2, seed, deck=("master", "family")[seed % 2]))
        while not match.over:
            state, seat = match.state, match.state.to_act
            move, why, *_rest = match.adviser(match.thinker("otto"), None)()
            hand, after = state.hands[seat], match.play(move).state
            fitting = [card for card in hand if fits(state.table, card.up)]
            action = hand[move.card].up.action
            match why.reason:
                case Reason.LAST_CARD:
                    assert after.winners == (seat,)
                case Reason.COVERS:
                    assert state.table.challenge
                case Reason.ONLY_CARD:
                    assert fitting == [hand[move.card]]
                case Reason.LEAVES_ROOM:
                    assert why.card in after.hands[seat] and fits(
                        after.table.without_challenge(), why.card.up
                    )
                case Reason.MAY_BLOCK:
                    assert why.seat == after.to_act
                    seen["blocked"] += not any(fits(after.table, card.up) for card in after.hands[why.seat])
                case Reason.PASSES_ONE_ON:
                    assert action.letter == "S"
                case Reason.MORE_FIT:
                    counts = [len(fitting), sum(fits(state.table, card.down) for card in hand)]
                    assert counts[move.kind == "turn"] == max(counts) > min(counts)
            assert move.kind != "lay" or why.reason is not Reason.NONE
            seen[why.reason] += 1
    rare = {Reason.MAKES_ROOM, Reason.ONLY_MOVE_LEFT, Reason.FEWER_HOLES, Reason.EASIER_BACKS}
    assert all(seen[reason] for reason in set(Reason) - rare), seen
    assert seen["blocked"] >= seen[Reason.MAY_BLOCK] / 2


def test_in_a_puzzle_a_try_is_continued_exactly_when_it_leads_to_the_end():
    seen, rng = Counter(), Rng(3)
    for seed in range(10):
        match = puzzle_match(2 + seed % 2, seed)
        match.seek(0)
        state = match.state

        def solvable(move, state=state):
            after, _events = rules.apply(state, move)
            return bool(after.winners or solve(after.table, after.hands[0]).moves)

        for index, card in enumerate(state.hands[0]):
            options = placements(state.table, card.up)
            good = [option for option in options if solvable(Move("lay", index, option.pose))]
            pin = Pin(0, rng.choice(options).marks[0]) if options else None
            move, why, continues, _reasons = hint(match, Try(index, pin))
            assert solvable(move) and continues == bool(good) == (move.card == index)
            assert (why.outcome is Outcome.GOOD) == any(option.marks[0] == pin.mark for option in good)
            seen[why.outcome] += 1
    assert set(seen) == {Outcome.GOOD, Outcome.BETTER_ELSEWHERE, Outcome.TOO_SOON, Outcome.NOWHERE}


def test_a_card_with_one_hole_is_laid_from_its_pin():
    match = record.from_json(duel("gB|pp", EASY, MISFIT))
    for dot in (dot for dot in match.state.table.dots if dot.letter == "G"):
        move = hint(match, Try(0, Pin(0, dot))).move
        assert move.card == 0 and abs(move.pose.place(-0.5) - dot.at) < 0.01


def test_a_flip_is_praised_only_if_the_backs_are_easier():
    hard, easy = "rBB/BBB/BBy/gBb", "ry"
    for card, praised in ((f"{hard}|{easy}", True), (f"{easy}|{hard}", False)):
        match = record.from_json(duel("ryF|pp", "ry|ry", card))
        assert (hint(match, Try(0)).why.reason is Reason.EASIER_BACKS) == praised
