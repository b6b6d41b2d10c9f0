"""The stages as data: each can be won, the difficulty rises in small steps, and no two are alike."""

import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path

import pytest
from choose_stages import GAMES, measured
from puzzle_figures import lines
from stages import syllabus
from stages.measures import MOST_ALIKE, likeness

from game.core.avatars import EARNED_AVATARS
from game.core.robots import ROBOTS
from game.core.rules import Player
from game.dots.puzzles.reasoning import deduce
from game.journey.sentences import PLACE_NAMES, SENTENCES
from game.journey.stages import Kind, dealt_again, stages, stages_of, start_match
from game.journey.stars import AVATAR, BACK, MAX_STARS, PRIZES, locked, next_up, open_count
from game.match import record
from game.scenes.presentation import presentation_for
from game.ui.art.backs import EARNED_BACKS
from tests.driver import PAGES

PUZZLES = [stage for stage in stages() if stage.kind is Kind.PUZZLE]
ME = Player("Zoé")


@cache
def measure(number):
    stage = stages()[number]
    return measured(record.from_json(stage.record), stage.first)


def puzzles_of(game):
    return [stage for stage in PUZZLES if stage.game == game]


def test_the_command_lists_puzzles_that_check_agrees_are_won(run):
    code, listed, _ = run("journey")
    assert code == 0 and len({stage["id"] for stage in listed}) == len(listed) >= 54
    assert sum("from" in stage for stage in listed) >= 40
    for stage in listed:
        code, state, _ = run("check", stage["record"])
        moves = [move for deal in stage["record"]["deals"] for move in deal["moves"]]
        if "from" in stage:
            assert (code, state["over"], state["winners"]) == (0, True, [0]), stage["id"]
            assert record.from_json(stage["record"]).steps[stage["from"]].state.to_act == 0
        else:
            assert (code, moves) == (0, []), stage["id"]


def test_the_command_does_not_load_pygame_and_the_launch_does_not_load_the_journey():
    for code, barred in (
        ("from game.cli import main; main(['journey'])", "pygame"),
        ("from game.scenes.launch import open_app; open_app().step()", "journey.stages"),
    ):
        check = f"{code}; import sys; sys.exit(any({barred!r} in name for name in sys.modules))"
        done = subprocess.run(
            [sys.executable, "-c", check], cwd=Path(__file__).parents[2], capture_output=True
        )
        assert (done.returncode, done.stderr) == (0, b"")


def test_it_leads_from_the_first_lesson_to_the_last_robot_in_both_games():
    assert stages()[0].page == PAGES["dots"][0].name
    assert [stage.place for stage in stages()] == sorted(stage.place for stage in stages())
    for place, robot in enumerate(ROBOTS):
        last = stages_of(place)[-1]
        assert last.kind is Kind.GAME and last.record["players"][1]["robot"] == robot.id
        assert robot.name in PLACE_NAMES[place]
    assert {stage.game for stage in stages_of(5) if stage.kind is Kind.GAME} == set(GAMES)
    taught = [page for s in stages() if s.page for page in presentation_for(s.game).stage_pages(s.page)]
    assert sorted(taught, key=repr) == sorted((page for pages in PAGES.values() for page in pages), key=repr)


def test_each_stage_has_a_short_sentence_of_its_own():
    assert list(SENTENCES) == [stage.id for stage in stages()]
    assert len(set(SENTENCES.values())) == len(SENTENCES)
    assert max(len(sentence.split()) for sentence in SENTENCES.values()) <= 12


def test_no_idea_comes_before_its_lesson():
    taught = {stage.page: stage.number for stage in stages()}
    for stage in (one for one in stages() if one.game == "dots" and one.kind is not Kind.LESSON):
        deal = stage.record["deals"][0]
        marks = "".join([deal["start"], *sum(deal["hands"], deal["pile"])])
        for mark, page in zip("FSX+", ("flip", "swap", "cross", "challenge"), strict=True):
            assert mark not in marks or taught[f"dots-{page}"] < stage.number, stage.id
    pages = {"turn": "dots-turn", "slant": "dots-slant", "bridge": "dots-two-cards", "hold": "elevens-block"}
    for stage in PUZZLES:
        assert all(taught[pages[idea]] < stage.number for idea in measure(stage.number).ideas & set(pages))


def test_each_puzzle_has_the_ideas_that_its_sentence_speaks_of():
    wanted = {one.id: one for place in syllabus.PLACES for one in place}
    for stage in PUZZLES:
        assert set(wanted[stage.id].ideas.split()) <= measure(stage.number).ideas, stage.id


@pytest.mark.parametrize("game", GAMES)
def test_difficulty_rises_in_small_steps(game):
    climb = [measure(stage.number).difficulty for stage in puzzles_of(game)]
    assert climb == pytest.approx([stage.difficulty for stage in puzzles_of(game)], abs=0.006)
    assert climb[0] <= 1 and climb[-1] > 10
    assert all(0 < after - before <= 1 for before, after in pairwise(climb))


def test_from_the_third_place_on_each_dots_puzzle_has_one_solution_that_can_be_reasoned_out():
    for stage in (one for one in puzzles_of("dots") if one.place >= 2):
        state = start_match(stage, ME).state
        found = lines(state)
        assert found.solutions == 1 and found.after_a_wrong_move <= 2 and deduce(state), stage.id


def test_the_far_holes_are_further_apart_than_any_before():
    def span(stage):
        first, second = start_match(stage, ME).state.hands[0][0].up.holes
        return abs(first.at - second.at)

    *before, far = map(span, puzzles_of("dots")[:3])
    assert puzzles_of("dots")[2].id == "far-apart" and far >= 2 * max(before)


def test_nobody_can_lay_a_slanted_card_in_a_game_before_that_lesson():
    [stage] = [one for one in stages_of(0) if one.kind is Kind.GAME]
    for seed in range(10):
        match = dealt_again(stage, ME, seed)
        while not match.over:
            moves = match.rules.legal_moves(match.state)
            assert all(round(move.pose.angle) % 90 == 0 for move in moves)
            match.play(match.thinker("pip")())


def test_the_first_place_has_no_wrong_move():
    assert all("safe" in measure(stage.number).ideas for stage in PUZZLES if stage.place == 0)


@pytest.mark.parametrize("game", GAMES)
def test_no_two_puzzles_are_alike(game):
    for one, other in combinations(puzzles_of(game), 2):
        assert likeness(measure(one.number), measure(other.number)) <= MOST_ALIKE, (one.id, other.id)


@pytest.mark.parametrize("stage", [puzzles_of(game)[9] for game in GAMES], ids=list(GAMES))
def test_a_puzzle_in_other_colours_is_the_same_puzzle(stage):
    def swapped(value):
        return (
            list(map(swapped, value))
            if isinstance(value, list)
            else value.translate(str.maketrans("YG", "GY"))
        )

    def holes(cards):
        return [card.translate(str.maketrans("yg", "gy")) for card in cards]

    deal = {
        key: swapped(value) if key != "first" else value for key, value in stage.record["deals"][0].items()
    }
    deal["hands"] = list(map(holes, deal["hands"]))
    twin = measured(record.from_json({**stage.record, "deals": [deal]}), stage.first)
    assert likeness(twin, measure(stage.number)) == 1
    assert twin.difficulty == pytest.approx(measure(stage.number).difficulty)


def test_the_hints_solve_every_dots_puzzle():
    for stage in puzzles_of("dots"):
        match = start_match(stage, ME)
        while not match.over:
            match.play(match.thinker("hard")())


def test_the_hints_win_every_elevens_puzzle_against_all_replies():
    for stage in puzzles_of("elevens"):
        match, seen = start_match(stage, ME), set()
        rules, waiting = match.rules, [match.state]
        assert not match.state.pile and not match.can_undo
        while waiting:
            state = waiting.pop()
            if state.winners:
                assert state.winners == (0,), stage.id
            elif (key := (state.hands, state.to_act, state.phase)) not in seen:
                seen.add(key)
                moves = rules.legal_moves(state) if state.to_act else [rules.perfect_move(state)]
                waiting += (rules.apply(state, move)[0] for move in moves)


def test_the_defence_punishes_laying_everything():
    for stage in (one for one in puzzles_of("elevens") if "hold" in measure(one.number).ideas):
        match = start_match(stage, ME)
        while not match.over:
            state, rules = match.state, match.rules
            match.play(rules.perfect_move(state) if state.to_act else rules.legal_moves(state)[0])
        assert match.state.winners == (1,), stage.id


def test_a_game_is_dealt_again_from_the_same_cards():
    def cards(match):
        return Counter(str(card) for held in (*match.state.hands, match.state.pile) for card in held)

    for stage in (one for one in stages() if one.kind is Kind.GAME):
        first = start_match(stage, ME)
        for seed in range(40 if stage.id == "game-momo" else 1):  # some of its deals have no 11
            again = dealt_again(stage, ME, seed)
            assert cards(again) == cards(first) and again.state.hands != first.state.hands
            assert list(map(len, again.state.hands)) == list(map(len, first.state.hands))


def test_any_one_stage_can_be_skipped_and_not_two_in_a_row():
    ids = "abcdef"
    assert [open_count(ids, dict.fromkeys(done, 1)) for done in ("", "a", "b", "bd", "abcde")] == [
        2,
        3,
        4,
        6,
        6,
    ]
    assert [next_up(ids, dict.fromkeys(done, 1)) for done in ("", "b", "abdef")] == [0, 2, 2]


def test_stars_unlock_exactly_the_prize_avatars_and_card_backs():
    assert (set(locked(AVATAR, 0)), set(locked(BACK, 0))) == (set(EARNED_AVATARS), set(EARNED_BACKS))
    assert all(after.stars - before.stars > MAX_STARS for before, after in pairwise(PRIZES))
    assert PRIZES[-1].stars < MAX_STARS * len(stages())
