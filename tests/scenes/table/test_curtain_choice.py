"""A game keeps its own choice between curtains and open hands, however it comes back or goes on."""

import json

import pytest

from game.match import record
from game.scenes.modes.replay import show_replay
from tests.records import duel, elevens, setup_for

PEOPLE = ("human", "human")
both_choices = pytest.mark.parametrize("curtain", [True, False])


def has_curtain(d):
    d.wait(2)
    d.until(lambda: d.session.waits_for_a_person)
    return "curtain" in d.ui.controls


def stored(d):
    d.app.store()
    return json.loads(d.app.disk.folders.current.read_bytes())


def about_to_end(deals=1):
    return elevens(["R11 G1", "R12"], ["lay R11", "end"], deals=deals)


def finish(d):
    if has_curtain(d):
        d.click("curtain")
    d.click("card:R12")
    d.until(lambda: d.name == "Results" and not d.scene.hand_count.counting)


@both_choices
@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("game", ["dots", "elevens"])
def test_a_choice_at_another_set_up_leaves_a_game_alone(drive, game, curtain, restart):
    d = drive(curtain=curtain, lessons_offered=("dots", "elevens"))
    d.app.start(setup_for(game, PEOPLE))
    d.step()
    for name in ("pause", "leave", "dots", "chair:1", "guest", f"curtain:{not curtain}", "back"):
        d.click(name)
    assert d.app.settings.now.curtain is not curtain and stored(d)["curtain"] is curtain
    d = drive() if restart else d
    d.click("continue")
    assert has_curtain(d) is curtain


@both_choices
def test_a_record_without_a_choice_takes_the_setting_and_keeps_it(drive, home, curtain):
    home.mkdir()
    (home / "current.json").write_text(json.dumps(duel(kinds=PEOPLE)))
    d = drive(curtain=curtain)
    d.click("continue")
    assert has_curtain(d) is curtain
    d = drive(curtain=not curtain)
    d.click("continue")
    assert has_curtain(d) is curtain


@both_choices
def test_an_unfinished_game_and_a_named_save_keep_the_choice(drive, tmp_path, curtain):
    d = drive(curtain=curtain)
    d.open(duel(kinds=PEOPLE))
    named = tmp_path / "named.json"
    named.write_bytes(record.to_bytes(d.match))
    d.app.change("curtain", not curtain)
    d.app.start(setup_for("elevens", PEOPLE))
    assert has_curtain(d) is not curtain
    d.app.store()
    [unfinished] = d.app.saves.unfinished.games()
    for path in (unfinished.path, named):
        d.drop_file(path)
        assert has_curtain(d) is curtain and d.match.game == "dots"


@both_choices
@pytest.mark.parametrize(("deals", "button"), [(1, "rematch"), (2, "next")])
def test_a_rematch_and_the_next_deal_keep_the_choice(drive, curtain, deals, button):
    d = drive(curtain=not curtain)
    d.open({**about_to_end(deals), "curtain": curtain})
    finish(d)
    d.click(button)
    assert has_curtain(d) is curtain and stored(d)["curtain"] is curtain


@both_choices
def test_practice_from_a_replay_keeps_the_choice(drive, curtain):
    d = drive(curtain=not curtain)
    finished = {**elevens(["R11 G1", "R12"], ["lay R11", "end", "lay R12"]), "curtain": curtain}
    show_replay(d.app, record.from_json(finished))
    d.wait(2)
    d.click("play-on")
    assert has_curtain(d) is curtain


@both_choices
def test_the_switch_in_the_settings_is_for_new_games(drive, curtain):
    d = drive(curtain=curtain)
    d.open(duel(kinds=PEOPLE))
    for name in ("pause", "settings"):
        d.click(name)
    assert d.shows("Curtains in new games")
    for name in ("curtain", "back", "resume"):
        d.click(name)
    assert has_curtain(d) is curtain and d.app.settings.now.curtain is not curtain


def test_the_pause_menu_opens_the_hands_only_after_a_question(drive):
    d = drive()
    d.open(duel(kinds=PEOPLE))
    d.click("pause")
    for key in ("return", "escape"):
        d.click("curtains")
        assert d.name == "Dialog" and d.view.viewer is None
        d.key(key)
        assert d.view.viewer is None
    d.click("curtains")
    d.click("answer:0")
    assert d.view.viewer == 0 and stored(d)["curtain"] is False and d.app.settings.now.curtain
    d.click("curtains")
    assert d.view.viewer is None and stored(d)["curtain"] is True


def test_curtains_that_are_switched_on_hold_against_undo(drive):
    d = drive(curtain=False)
    d.open(duel(kinds=PEOPLE))
    for name in ("pile", "pause", "curtains", "resume", "undo"):
        d.click(name)
    assert d.state.to_act == 0 and has_curtain(d)


def test_one_person_has_no_choice_to_make_or_to_store(drive):
    d = drive()
    d.open(duel())
    d.click("pause")
    assert "curtains" not in d.ui.controls and "curtain" not in stored(d)


@pytest.mark.parametrize("value", [True, False, None, 0, "no"])
def test_check_ignores_the_choice_and_a_value_that_is_no_boolean_is_no_choice(run, value):
    raw = {**about_to_end(), "curtain": value}
    assert run("check", raw) == run("check", about_to_end())
    assert record.to_json(record.from_json(raw)).get("curtain") is (value if type(value) is bool else None)


@both_choices
def test_a_pause_draws_the_curtain_until_its_owner_is_back(drive, curtain):
    d = drive(curtain=curtain)
    d.open(duel(kinds=PEOPLE))
    if curtain:
        d.click("curtain")
    d.click("pause")
    assert bool(d.view.hand) is not curtain
    d.click("resume")
    assert has_curtain(d) is curtain
