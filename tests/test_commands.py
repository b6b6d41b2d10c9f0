"""The command line's contract."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game import cli
from game.match import record
from game.match.match import Match
from tests.records import EASY, MISFIT, dots, duel, elevens, setup_for

ROOT = Path(__file__).parents[1]


def test_moves_lists_each_way_once(run):
    code, moves, _ = run("moves", duel("ry|pp", MISFIT, start="RY/YB"))
    assert (code, moves) == (0, ["lay 0 0 -0.5 0", "lay 0 -0.5 0 90", "draw"])


def test_between_two_deals_there_is_no_move(run):
    game = elevens(["R11 G1", "R12"], ["lay R11", "end", "lay R12"], deals=2)
    assert run("moves", game)[:2] == (0, [])
    assert run("suggest", game, "--level", "hard", "--seed", 1)[:2] == (0, None)
    state = run("check", game)[1]
    assert (state["over"], state["to_act"], state["winners"], state["totals"]) == (False, None, [], [1, 0])


def test_the_very_last_turn_skips_its_action_and_an_earlier_one_does_not(run):
    game = dots([["ryF|pp", "pp|oo"], ["ryF|gg", "gg|ryF", "oo|bb"]], ["keep", "keep"], pile=[])
    game["deals"][0]["moves"] += ["lay 0 0 -1.5 0", "lay 1 0 -1.5 0"]
    assert run("check", game)[1]["hands"] == [["oo|pp"], ["gg|ryF", "bb|oo"]]


@pytest.mark.parametrize(
    ("move", "reason"), [("draw", "not-now"), ("keep", "not-now"), ("lay 2 0 0 0", "no-such-card")]
)
def test_a_puzzle_has_no_draw_and_no_opening(run, move, reason):
    code, printed, _ = run("check", dots([[EASY, MISFIT]], [move], pile=[], solo=True))
    assert (code, printed["error"]["reason"]) == (1, reason)


def test_a_swap_does_nothing_in_a_puzzle_and_the_hint_solves_it(run):
    game = dots([["ryS|pp", "ry|pp"]], ["lay 0 0 -1.5 0"], pile=[], solo=True)
    game["deals"][0]["moves"].append(run("suggest", game)[1])
    assert run("check", game)[1]["winners"] == [0]


@pytest.mark.parametrize("game", ["dots", "elevens"])
def test_simulate_is_repeatable_and_its_records_replay(run, tmp_path, game):
    command = ("simulate", "--game", game, "--seats", "easy,medium,easy", "--games", 6, "--seed", 2)
    code, report, progress = run(*command, "--records", tmp_path / "out")
    assert code == 0 and "6/6" in progress and run(*command)[1] == report
    matches = [record.load(path) for path in (tmp_path / "out").iterdir()]
    assert len(matches) == report["games"] == 6
    shares = [[(seat in m.state.winners) / len(m.state.winners) for m in matches] for seat in range(3)]
    assert report["wins"] == pytest.approx([sum(share) for share in shares])


def test_a_seed_always_gives_the_same_deal():
    hands = Match.new(setup_for("elevens", ["human"] * 6, 2026)).state.hands
    assert " ".join(map(str, hands[0])) == "Y7 G3 R1 B1 R16 B20 R12 G19 R8 R2"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("fly", "invalid choice"),
        ("docs", "invalid choice"),
        ("nowhere.json", "no such file"),
        ("check", "FILE"),
        ("check nowhere.json", "no such file"),
        ("review", "FILE"),
        ("review main.py", "main.py"),
        ("play --game chess --seats human,easy", "chess"),
        ("play --game dots --seats human", "2 to 5 players"),
        ("play --game elevens --seats easy,easy,easy,easy,easy,easy,easy", "2 to 6 players"),
        ("play --game dots --seats human,wizard", "wizard"),
        ("play --game dots --seats human,easy --deck nowhere.deck", "nowhere.deck"),
        ("simulate --game dots --seats human,easy", "human"),
        ("simulate --game dots --seats easy,easy --games 0", "--games"),
        ("simulate --game dots --seats easy,easy --games 1 --records main.py", "main.py"),
        ("suggest main.py --level human", "--level"),
        ("puzzle --level 6", "--level"),
        ("puzzle --seed x", "--seed"),
    ],
)
def test_a_bad_argument_gets_one_line(run, monkeypatch, arguments, cause):
    monkeypatch.chdir(ROOT)
    code, printed, error = run(*arguments.split())
    assert (code, printed, error.count("\n")) == (2, None, 1) and cause in error


@pytest.fixture
def opened(monkeypatch):
    """The matches on which a window was opened. None stands for the menu."""
    matches = []
    monkeypatch.setattr(cli, "window", lambda match=None, **_: matches.append(match) or 0)
    return matches


def test_a_file_alone_is_opened_and_a_command_goes_first(run, opened, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("mine", "puzzle"):
        Path(name).write_text(json.dumps(duel()))
    for arguments in (["mine"], ["./puzzle"], ["-psn_0_4242", "mine"], ["-psn_0_4242"]):
        assert run(*arguments) == (0, None, "")
    assert run("puzzle")[1]["options"]["solo"]
    assert [match and match.state for match in opened] == [record.from_json(duel()).state] * 3 + [None]


@pytest.mark.parametrize(("flags", "must_lay"), [((), True), (("--free-draw",), False)])
def test_new_games_have_must_lay_unless_drawing_is_free(run, opened, tmp_path, flags, must_lay):
    game = ("--game", "elevens", "--seats", "easy,easy", *flags)
    assert run("play", *game)[0] == run("simulate", *game, "--games", 1, "--records", tmp_path)[0] == 0
    for match in (*opened, record.load(tmp_path / "game-00001.json")):
        assert match.options["must_lay"] is must_lay


def test_a_record_without_the_key_has_free_drawing(run):
    assert run("moves", elevens(["R12 G1", "R11 G2"], ["lay R11", "end"]))[1] == ["lay R12", "draw"]


@pytest.mark.parametrize("command", [["play"], ["simulate", "--games", 4]])
def test_deck_warnings_are_printed_once_and_capped(run, opened, tmp_path, command):
    (tmp_path / "mine.deck").write_text("start RY/YR|RY/YR\n" + "r Y/Y R|Y r/R Y\n" * 25)
    code, _, error = run(*command, "--game", "dots", "--seats", "easy,easy", "--deck", tmp_path / "mine.deck")
    warnings = [line for line in error.splitlines() if "warning" in line]
    assert (code, len(warnings)) == (0, 11)
    assert 'line 2: "r Y/Y R|Y r/R Y" was read as "rY/YR|Yr/RY"' in warnings[0] and "15 more" in warnings[-1]


def test_a_lack_of_memory_gets_one_line(run, monkeypatch):
    monkeypatch.setattr(record, "load", lambda _: bytearray(2**62))
    assert run("check", "any.json") == (2, None, "dots-and-elevens: there is not enough memory\n")


def python(source, *arguments):
    command = [sys.executable, "-c", source, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout


def test_commands_without_a_window_never_import_pygame_and_need_no_console(tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(duel()))
    source = """
import sys
from game.cli import main
sys.stdout = sys.stderr = None
codes = [main([command, sys.argv[1]]) for command in ("check", "moves", "suggest", "review")]
codes += [main(["robots"]), main(["puzzle"]), main(["puzzle", "--game", "elevens"])]
codes += [main("simulate --game dots --seats easy,easy --games 1".split()), main(["fly"])]
print(codes, "pygame" in sys.modules, file=sys.__stdout__)
"""
    assert python(source, tmp_path / "game.json") == "[0, 0, 0, 0, 0, 0, 0, 0, 2] False\n"


def test_the_menu_is_drawn_without_importing_the_slow_libraries():
    source = """
import sys
from game.scenes.launch import open_app
app = open_app()
app.step()
print("dots" in app.ui.controls, {"shapely", "numpy", "reportlab", "fontTools"} & set(sys.modules))
"""
    assert python(source).splitlines()[-1] == "True set()"


@pytest.mark.parametrize("game", ["dots", "elevens"])
def test_play_opens_straight_on_the_table(run, home, monkeypatch, game):
    monkeypatch.setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.scenes.app import App

    scenes = []
    monkeypatch.setattr(App, "run", lambda app: scenes.extend(scene.id for scene in app.scenes))
    assert run("play", "--game", game, "--seats", "human,easy", "--seed", 4)[0] == 0
    assert scenes == ["Menu", f"{game.title()}Table"]
    assert record.load(home / "current.json").state == Match.new(setup_for(game, ["human", "easy"], 4)).state


@pytest.mark.parametrize("driver", ["", "no-such-driver"])
@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_window_exits_with_2_and_one_line(driver):
    env = {key: value for key, value in os.environ.items() if not key.endswith(("DISPLAY", "VIDEODRIVER"))}
    env |= {"XDG_RUNTIME_DIR": str(ROOT / "nowhere")} | ({"SDL_VIDEODRIVER": driver} if driver else {})
    done = subprocess.run(
        [sys.executable, "main.py"], cwd=ROOT, env=env, capture_output=True, text=True, timeout=60
    )
    assert done.returncode == 2 and done.stderr.count("\n") == 1 and "no window can be opened" in done.stderr


def test_an_unexpected_error_in_the_window_exits_with_3_after_saving(run, home, monkeypatch):
    from game.scenes.app import App

    def loop(app):
        if app.scene.id != "Dialog":
            match = app.scene.session.match
            match.play(match.thinker("easy")())
            raise ZeroDivisionError("boom")

    closed, close = [], App.close
    monkeypatch.setattr(App, "close", lambda app: closed.append(close(app)))
    monkeypatch.setattr(App, "run", loop)
    assert run("play", "--game", "dots", "--seats", "human,human")[0] == 3
    assert "boom" in (home / "error.log").read_text(encoding="utf-8")
    assert record.load(home / "current.json").cursor == 1
    assert closed
