"""The journey in the window: stars, skipping, prizes, and what is kept."""

import json

import pytest

from game.core.assets import LANGUAGES
from game.journey.sentences import SENTENCES
from game.journey.stages import Kind, stages
from game.journey.stars import Help
from game.match import record
from game.match.jobs import deferred_jobs
from game.scenes.modes.script import lesson_record
from game.scenes.presentation import presentation_for
from game.storage.disk import Disk
from game.storage.people.profiles import Profiles
from tests.journey.tour import BY_ID, click, finish, greedy, journey, my_move, reach
from tests.records import setup_for
from tests.scenes.people.tour import add_person
from tests.speech.test_reading_aloud import record_speech


@pytest.fixture
def d(drive):
    return drive(speed="none")


def attempt(d):
    return d.session.mode.on_help.__self__


def stars(d, name):
    return journey(d).stars.get(name, 0)


def undo_a_move(d):
    d.perform(d.session.thinker("hard")())
    click(d, "undo")


@pytest.mark.parametrize(
    ("helped", "earned", "why"),
    [
        (lambda d: None, 3, "All by yourself"),
        (lambda d: click(d, "hint", "hint"), 2, "You had some help"),
        (lambda d: click(d, "help", "help"), 2, "Without the answer"),
        (undo_a_move, 3, "All by yourself"),
        (lambda d: click(d, *["hint", "restart"] * 3), 2, "You had help earlier"),
        (lambda d: click(d, "help", "restart"), 2, "You had help earlier"),
        (lambda d: click(d, "hint", "pause", "leave", "play"), 2, "You had help earlier"),
        (lambda d: click(d, "hint", "hint", "hint"), 1, "You saw the answer"),
        (lambda d: click(d, "hint", "hint", "hint", "restart"), 1, "You saw the answer earlier"),
        (lambda d: click(d, "hint", "hint", "hint", "pause", "leave", "play"), 1, "the answer earlier"),
    ],
)
def test_stars_tell_the_help_that_was_had(d, helped, earned, why):
    reach(d, "two-cards")
    helped(d)
    finish(d)
    assert stars(d, "two-cards") == earned and d.shows(why)


def solve(d, name, hints=0):
    reach(d, name)
    click(d, *["hint"] * hints)
    finish(d)
    return attempt(d).help.stars


def test_help_counts_until_the_puzzle_is_solved_and_another_stage_is_won(drive):
    reach(d := drive(speed="none"), "turn-it")
    click(d, "hint", "hint", "hint")
    solve(d, "first-card")
    assert solve(d, "turn-it") == 1 and d.shows("win another stage, and then come back")
    d = drive(speed="none")
    assert solve(d, "turn-it") == 1
    solve(d, "first-card")
    assert solve(d, "turn-it") == 3 and not d.shows("another stage")
    assert solve(d, "turn-it", hints=3) == 1 and d.shows("You keep the 3 stars")
    assert stars(d, "turn-it") == 3


def test_an_undo_costs_no_star_against_a_host(d):
    reach(d, "game-pip")
    my_move(d)
    undo_a_move(d)
    assert d.match.can_redo and attempt(d).help is Help.NONE


def test_the_stars_are_explained_from_the_map_and_the_table_and_lead_to_the_rules(d):
    said = record_speech(d)
    click(d, "journey", "rules")
    assert "All by yourself: 3 stars" in said[-1] and d.shows("Undo is free")
    click(d, "rules")
    assert d.name == "Rulebook"
    reach(d, "two-cards")
    click(d, "stars")
    assert d.name == "StarGuide"


def test_the_lesson_on_sides_refuses_the_side_that_does_not_fit_and_marks_nothing(d):
    reach(d, "learn-dots-side")
    click(d, "keep")
    assert d.shows("The table has no blue dot") and d.moves == [] and not d.view.hint
    click(d, "turn")
    my_move(d)
    click(d, "draw")
    assert d.shows("Not in this lesson") and not d.view.hint


def test_no_lesson_has_a_slanted_card_before_the_one_on_slants():
    before = stages()[: BY_ID["learn-dots-slant"].number]
    lessons = [stage.page for stage in before if stage.kind is Kind.LESSON and stage.game == "dots"]
    pages = [page for name in lessons for page in presentation_for("dots").stage_pages(name)]
    moves = [step.move for page in pages for step in lesson_record(page.name).steps[1:]]
    assert {move.pose.angle % 90 for move in moves if move.kind == "lay"} == {0}


def test_every_lesson_is_a_stage_with_three_stars(d):
    for stage in (one for one in stages() if one.kind is Kind.LESSON):
        reach(d, stage.id)
        for page in presentation_for(stage.game).stage_pages(stage.page):
            assert d.session.mode.script.page == page
            if d.context.grip:
                d.key("escape")
            while not d.session.ended:
                d.until(lambda: d.session.my_move or d.session.ended)
                if d.session.my_move:
                    d.perform(d.session.thinker("hard")())
            d.step()
            click(d, "results")
        assert (d.name, stars(d, stage.id)) == ("Ending", 3)


def test_play_is_disabled_while_a_locked_stage_is_pointed_at_or_selected(d):
    click(d, "journey")
    play = d.ui.controls["play"].rect
    d.move("stage:learn-dots-turn")
    d.settle()
    d.key("return")
    assert d.name == "JourneyMap" and "play" not in d.ui.controls
    click(d, "stage:learn-dots-turn", complex(*play.center))
    assert d.name == "JourneyMap" and d.shows("Follow the trail to get here.")
    click(d, "place:pip", "play")
    assert d.shows(SENTENCES["learn-dots-lay"])


def test_enter_starts_the_stage_that_the_bar_describes(d):
    click(d, "journey")
    d.move("stage:first-card")
    d.settle()
    d.key("return")
    d.settle()
    assert attempt(d).stage.id == "first-card"


def test_a_skipped_stage_can_be_played_later(d):
    click(d, "journey", "play", "skip")
    assert d.shows(SENTENCES["first-card"]) and "skip" not in d.ui.controls
    finish(d)
    click(d, "next")
    assert d.shows(SENTENCES["learn-dots-turn"])
    click(d, "pause", "leave", "stage:learn-dots-lay")
    assert d.shows(SENTENCES["learn-dots-lay"]) and journey(d).stars == {"first-card": 3}


def test_an_endgame_shows_both_hands_and_tells_a_dead_end_only_when_asked(d):
    reach(d, "count-spares")
    assert all(d.cards.label(card) in d.ui.controls["seat:1"].label for card in d.state.hands[1])
    rules = d.match.rules
    d.perform(next(m for m in rules.legal_moves(d.state) if rules.hopeless(rules.apply(d.state, m)[0])))
    assert my_move(d) and not d.shows("is stuck")
    click(d, "hint")
    assert d.shows("is stuck")
    click(d, "undo")
    finish(d)
    assert stars(d, "count-spares") == 2


def test_a_lost_endgame_shows_a_consolation_and_undo_goes_back_to_where_it_can_be_won(d):
    reach(d, "two-rows")
    finish(d, greedy)
    assert d.shows("Good try!") and not stars(d, "two-rows")
    click(d, "undo")
    finish(d)
    assert stars(d, "two-rows") == 3


def test_a_host_game_is_resumed_with_its_help_and_leaves_the_running_save_alone(drive, home):
    d = drive(speed="none")
    d.app.start(setup_for("elevens", ["human", "human"], 4))
    d.wait()
    family = (home / "current.json").read_bytes()
    reach(d, "game-pip")
    my_move(d)
    d.perform(d.session.thinker("hard")())
    my_move(d)
    click(d, "hint")
    left, helped = d.moves, attempt(d).help
    d = drive(speed="none")
    click(d, "journey")
    assert d.ui.controls["play"].label == "Continue"
    click(d, "play")
    assert (d.moves, attempt(d).help) == (left, helped) and helped > Help.NONE
    finish(d)
    assert stars(d, "game-pip") == helped.stars and d.shows("You beat Pip!")
    click(d, "next")
    assert d.name == "Party" and journey(d).first_win("game-pip")
    click(d, "map")
    assert d.shows("Momo's seaside") and not journey(d).has_saved_game("game-pip")
    d.app.store()
    assert (home / "current.json").read_bytes() == family and not (home / "finished").exists()


def test_a_lost_game_is_tried_again_with_new_cards(d):
    reach(d, "game-pip")
    first = d.match.steps[0].state.hands
    while my_move(d):
        d.session.play(d.match.rules.legal_moves(d.state)[-1])
    assert d.shows("Pip wins this time.") and {"skip", "replay"} <= set(d.ui.controls)
    click(d, "again")
    assert d.match.steps[0].state.hands != first and not stars(d, "game-pip")


def test_a_prize_is_locked_then_celebrated_then_used(d):
    click(d, "journey", "who", "edit", "face:pirate")
    assert d.scene.profile.avatar != "pirate" and "6 stars" in d.ui.controls["face:pirate"].label
    reach(d, "first-card", 3)
    finish(d)
    assert d.shows("A new face: Pirate!")
    click(d, "use")
    assert d.app.profiles.current.avatar == "pirate"
    click(d, "again")
    finish(d)
    assert not d.shows("A new face") and d.shows("9 more stars")


def test_each_person_has_their_own_stars(d):
    d.app.profiles.add_missing([d.app.profiles.current])
    journey(d).award("learn-dots-lay", 3)
    click(d, "journey", "who")
    add_person(d, "Zoé")
    assert d.scene.probe()["stars"] == {}
    click(d, "who", "guest", "stage:first-card")
    finish(d)
    assert d.app.profiles.journey("guest-2").stars == {"first-card": 3}


def test_it_is_played_by_keyboard_and_speech(d):
    said = record_speech(d)
    journey(d).award("learn-elevens-rows", 3)
    d.tab_to("journey")
    d.key("return")
    d.settle()
    assert said[-1] == "Momo's seaside. Lay the number that comes next in the row."
    d.key("page up")
    d.settle()
    assert said[-1].startswith("Pip's meadow.")
    d.key("page down")
    d.settle()
    d.tab_to("stage:next-number")
    d.key("return")
    d.settle()
    assert said[-1].startswith("Something new! The last cards.")
    d.key("return")
    d.settle()
    assert said[-1].startswith(SENTENCES["next-number"])
    while my_move(d):
        d.tab_to(f"card:{greedy(d).card}")
        d.key("space")
    d.settle()
    assert said[-1].startswith("Solved! 3 stars.")
    d.key("return")
    d.settle()
    assert d.shows(SENTENCES["learn-elevens-run"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sentence_fits_beside_its_host(drive, language):
    d = drive(speed="none", language=language, large_text=True)
    reach(d, "six-cards")
    for stage in stages():
        attempt(d).stage = stage
        d.texts()
        assert d.ui.cut_texts == []


def test_two_copies_lose_no_star():
    with deferred_jobs() as finish_jobs:
        one, other = (Profiles(Disk()).journey("player-1") for _ in range(2))
        for copy, name, earned in ((one, "a", 3), (other, "a", 1), (other, "b", 2), (one, "c", 1)):
            copy.award(name, earned)
            finish_jobs()
        assert Profiles(Disk()).journey("player-1").stars == {"a": 3, "b": 2, "c": 1}


@pytest.mark.parametrize("left", [7, {"game": "chess"}, BY_ID["first-card"].record])
def test_a_bad_stored_value_leaves_the_others_intact(drive, home, left):
    (home / "progress").mkdir(parents=True)
    kept = {"stars-learn-dots-draw": 3, "stars-bridge": 9, "stars-turn-it": [], "journey-game-pip": left}
    kept["help-game-pip"] = "much"
    (home / "progress" / "player-1.json").write_text(json.dumps(kept))
    d = drive(speed="none")
    d.wait()
    for name in ("journey", "play"):
        while d.name == "Dialog":
            click(d, "answer:0")
        click(d, name)
    assert journey(d).stars == {"learn-dots-draw": 3} and len(record.to_json(d.match)["players"]) == 2
    assert json.loads(next((home / "progress").glob("*.bak")).read_bytes()) == kept
