"""Plays the packaged game with the real mouse. Build it first, with build/package.py.

uv run --group package build/smoke.py
"""

import argparse
import contextlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import traceback
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from driving.devices import display
from driving.remote import TIMEOUT, Probe, Remote
from driving.speech_server import SpeechServer
from release.product import DIST, ROOT, VERSION
from release.unpacking import installed, installed_by_apt, unpacked

_DEAL_NUMBER = "11"
_MAX_MOVES = 40
_HOME = "DOTS_AND_ELEVENS_HOME"
_WINDOW_SIZE = (960, 600)  # clear of the task bar on the smallest screen


@dataclass
class Program:
    """The program under test, in a folder of its own for one check."""

    command: list[str]
    folder: Path
    env: dict[str, str]
    user: int | None
    screenshots: Path

    @property
    def home(self) -> Path:
        return self.folder / "données d'été"

    def run(self, *arguments: str | Path | dict[str, Any], code: int = 0) -> str:
        """Run a command that opens no window, and return its output. A dict is passed as a JSON file."""
        words = [
            self.write_record(argument) if isinstance(argument, dict) else argument for argument in arguments
        ]
        done = subprocess.run(
            [*self.command, *words],
            env=self.env,
            cwd=self.folder,
            user=self.user,
            group=self.user,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TIMEOUT * 3,
        )
        assert done.returncode == code, f"{words} ended with code {done.returncode}\n{done.stderr}"
        return done.stdout

    def run_json(self, *arguments: str | Path | dict[str, Any]) -> Any:
        return json.loads(self.run(*arguments))

    def write_record(self, record: dict[str, Any]) -> Path:
        path = self.folder / "partie gardée.json"
        path.write_text(json.dumps(record), encoding="utf-8")
        path.chmod(0o644)
        return path

    @contextlib.contextmanager
    def window(self, *arguments: str | Path) -> Iterator[Remote]:
        """Open the game. The block must quit it, and it must then exit with code 0 and no traceback."""
        command = [*self.command, *arguments]
        with Remote(command, self.home, env=self.env, cwd=self.folder, user=self.user) as game:
            try:
                yield game
                assert game.exit_code() == 0, f"the game ended badly\n{game.output}"
                assert "Traceback" not in game.output, f"a thread of the game failed\n{game.output}"
            except Exception:
                with contextlib.suppress(OSError):
                    game.screenshot(self.screenshots / f"{self.folder.name}-failed.png")
                raise

    def screenshot(self, game: Remote, name: str) -> None:
        game.still()
        game.screenshot(self.screenshots / f"{name}.png")

    def saved(self, game: Remote, moves: int = 0) -> dict[str, Any]:
        """Wait until the saved game has at least that many moves, and return its record."""

        def read(_probe: Probe) -> dict[str, Any] | None:
            with contextlib.suppress(OSError):
                record: dict[str, Any] = json.loads((self.home / "current.json").read_bytes())
                return record if len(record["deals"][0]["moves"]) >= moves else None
            return None

        return game.until("the save", read)


def _go(game: Remote, control: str, *scenes: str) -> None:
    game.click(control)
    game.scene(*scenes)


def _quit_table(game: Remote) -> None:
    _go(game, "pause", "Pause")
    game.click("quit")


def _my_turn(game: Remote) -> Probe:
    return game.until("our turn", lambda probe: probe if probe.get("my_move") else None)


def _play_one(program: Program, game: Remote) -> str:
    """Lay a card with the mouse if one fits, or else make another legal move."""
    cursor = _my_turn(game)["cursor"]
    before = program.saved(game, cursor)
    moves: list[str] = program.run_json("moves", before)
    move = next((move for move in moves if move.startswith("lay")), moves[0])
    game.perform(move)
    played = program.saved(game, cursor + 1)["deals"][0]["moves"][cursor]
    assert played.split()[:2] == move.split()[:2], f"the mouse played {played}, and not {move}"
    return move


def _play_and_resume(program: Program, name: str, table: str) -> None:
    with program.window() as game:
        game.scene("Menu")
        _go(game, name, "Dialog")
        _go(game, "answer:0", "SetupScreen")  # no lesson
        _go(game, "chair:1", "Picker")
        _go(game, "robot:vega", "SetupScreen")
        _go(game, "more", "MoreScreen")
        game.click("number")
        game.write(_DEAL_NUMBER)
        _go(game, "start", table)
        laid = answered = False
        for _ in range(_MAX_MOVES):
            laid |= _play_one(program, game).startswith("lay")
            at_quit = _my_turn(game)
            record = program.saved(game, at_quit["cursor"])
            answered |= len(program.run_json("check", record)["hands"][1]) != len(
                record["deals"][0]["hands"][1]
            )
            if laid and answered:
                break
        assert laid and answered, "a card must be laid, and the bot must lay or draw"
        assert record["players"][1]["kind"] == "hard" and record["seed"] == int(_DEAL_NUMBER), (
            "the set-up was lost"
        )
        program.screenshot(game, name)
        _quit_table(game)
    with program.window() as game:
        _go(game, "continue", table)
        assert _my_turn(game)["cursor"] == at_quit["cursor"], "the game resumes at another move"
        assert program.saved(game)["deals"] == record["deals"], "another game resumes"
        _play_one(program, game)
        _quit_table(game)


def commands(program: Program) -> None:
    assert program.run("--version").split()[-1] == VERSION
    program.run("check", "no such file.json", code=2)
    puzzle = program.run_json("puzzle", "--level", "3", "--seed", "1")
    assert program.run_json("check", puzzle)["winners"] == [0]
    puzzle["deals"][0]["moves"] = []
    assert program.run_json("moves", puzzle)
    assert program.run_json("suggest", puzzle, "--level", "hard").startswith("lay")
    assert program.run_json("check", program.run_json("puzzle", "--game", "elevens"))["winners"] == [0]
    for game in ("dots", "elevens"):  # more than one game, so that worker processes start
        report = program.run_json("simulate", "--game", game, "--seats", "easy,medium", "--games", "4")
        assert round(sum(report["wins"])) == report["games"] == 4


def backup(program: Program) -> None:
    """Carry a family's files to an empty data folder."""
    carried = program.folder / "clé USB.zip"
    shutil.copyfile(ROOT / "tests" / "fixtures" / "backup-1.zip", carried)
    first = replace(program, env=program.env | {_HOME: str(program.folder / "first")})
    first.run("restore", carried)
    first.run("backup", program.folder / "again.zip")
    second = replace(program, env=program.env | {_HOME: str(program.home)})
    second.run("restore", program.folder / "again.zip")
    people = [
        json.loads((home / "people.json").read_bytes()) for home in (program.folder / "first", program.home)
    ]
    assert people[0] == people[1] and len(people[0]) > 1


def dots(program: Program) -> None:
    _play_and_resume(program, "dots", "DotsTable")


def elevens(program: Program) -> None:
    _play_and_resume(program, "elevens", "ElevensTable")


def puzzles(program: Program) -> None:
    solution = program.run_json("puzzle", "--level", "1", "--seed", "1")["deals"][0][
        "moves"
    ]  # the level's first
    with program.window() as game:
        _go(game, "puzzles", "PuzzleMenu")
        _go(game, "level-1", "DotsTable")
        for move in solution:
            game.perform(move)
        game.scene("Dialog")
        program.screenshot(game, "puzzle")
        _go(game, "answer:1", "PuzzleMenu")
        _go(game, "back", "Menu")
        game.click("quit")
    [progress] = (program.home / "progress").glob("*.json")
    assert json.loads(progress.read_bytes())["level-1"] == 1


def journey(program: Program) -> None:
    """Play the first puzzle stage, which is open because any one stage can be skipped."""
    stage = next(stage for stage in program.run_json("journey") if "from" in stage)
    with program.window() as game:
        _go(game, "journey", "PersonEditor")
        _go(game, "done", "JourneyMap")
        _go(game, f"stage:{stage['id']}", "DotsTable")
        for move in stage["record"]["deals"][0]["moves"]:
            game.perform(move)
        game.scene("Ending")
        _go(game, "map", "JourneyMap")
        program.screenshot(game, "journey")
        _go(game, "back", "Menu")
        game.click("quit")
    kept = json.loads((program.home / "progress" / "player-1.json").read_bytes())
    assert kept[f"stars-{stage['id']}"] == 3


def coach(program: Program) -> None:
    """Check that the coach finds a turn where a player drew although a card fitted."""
    record = program.run_json("puzzle", "--level", "1", "--seed", "1")
    deal = record["deals"][0]
    deal |= {"hands": deal["hands"] * 2, "moves": ["keep", "keep", "draw", "draw"]}
    players = [{"name": "Zoé", "kind": "human"}, {"name": "Robot", "kind": "easy"}]
    path = program.write_record(
        {"format": 1, "game": "dots", "players": players, "options": {}, "deals": [deal]}
    )
    with program.window("open", path) as game:
        game.scene("Results")
        _go(game, "replay", "DotsTable")
        game.click("coach")
        game.until("the coach's moment", lambda probe: probe["cursor"] == 2)
        program.screenshot(game, "coach")
        _quit_table(game)


def workshop(program: Program) -> None:
    with program.window() as game:
        _go(game, "workshop", "Workshop")
        _go(game, "new", "NewDeck")
        _go(game, "from:junior", "Workshop")
        _go(game, "balance", "BalanceScreen")
        game.click("run")
        game.until("the whole report", lambda probe: "done" in probe["controls"], TIMEOUT * 5)
        program.screenshot(game, "balance")
        _go(game, "done", "Workshop")
        _go(game, "print", "PrintScreen")
        _go(game, "export", "FileScreen")
        named = game.until("the folder", lambda probe: probe["folder"])
        if _in_wine(program):
            named = subprocess.check_output(["winepath", "-u", named], text=True).strip()
        folder = Path(named)
        name = f"smoke-{os.getpid()}.pdf"
        game.write(name)
        _go(game, "confirm", "Dialog")
        program.screenshot(game, "print")
        for control, scene in (("answer:0", "PrintScreen"), ("back", "Workshop"), ("back", "Menu")):
            _go(game, control, scene)
        game.click("quit")
    path = folder / name
    pdf = path.read_bytes()
    path.unlink()
    assert pdf.startswith(b"%PDF") and pdf.count(b"/Type /Page\n") >= 2 and b"/FontFile2" in pdf


def _in_wine(program: Program) -> bool:
    return program.command[0] == "wine"


def french(program: Program) -> None:
    """Check that the language is kept between launches, by the names that a new game gives its seats."""

    def names() -> list[str]:
        (program.home / "current.json").unlink(missing_ok=True)
        with program.window("play", "--game", "dots", "--seats", "human,easy") as game:
            players = program.saved(game)["players"]
            _quit_table(game)
        return [player["name"] for player in players]

    english = names()
    with program.window() as game:
        _go(game, "settings", "SettingsScreen")
        game.click("language:fr")
        _go(game, "back", "Menu")
        program.screenshot(game, "french")
        game.click("quit")
    assert names() != english, f"the seats are still {english}"


def speech(program: Program) -> None:
    """Check that Prism loads and, on Linux, picks a French voice from a private Speech Dispatcher."""
    settings = {"window": _WINDOW_SIZE, "language": "fr", "read_aloud": True}
    (program.home / "settings.json").write_text(json.dumps(settings), encoding="utf-8")
    with contextlib.ExitStack() as stack:
        linux = sys.platform == "linux" and not _in_wine(program)
        if linux:
            server = stack.enter_context(contextlib.closing(SpeechServer(program.user)))
            program.env = program.env | server.environment
        with program.window() as game:
            found = game.until(
                "the voice", lambda probe: probe if probe["voice"] not in ("OFF", "STARTING") else None
            )
            assert found["prism"], "Prism does not load"
            assert not linux or (found["voice"], server.language()) == ("READY", "fr-FR"), "no French voice"
            game.click("quit")


_CHECKS = (commands, backup, dots, elevens, puzzles, journey, coach, workshop, french, speech)
CHECKS = {check.__name__: check for check in _CHECKS}


def environment(work: Path, *, bare: bool) -> dict[str, str]:
    """Return the variables for a silent game in English. With `bare`, there is no locale and no Python."""
    kept = {key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "SDL_"))}
    if bare:
        kept = {key: kept[key] for key in ("DISPLAY", "XAUTHORITY") if key in kept}
        kept |= {"PATH": str(work / "nothing"), "HOME": str(work / "home")}
        (work / "home").mkdir(exist_ok=True)
        (work / "home").chmod(0o777)
    return kept | {"LANGUAGE": "en", "SDL_AUDIODRIVER": "dummy"}


def run_check(name: str, program: Program) -> bool:
    """Run one check in a fresh data folder, print its result, and return whether it passed."""
    program.home.mkdir(parents=True)
    settings = program.home / "settings.json"
    settings.write_text(json.dumps({"window": _WINDOW_SIZE}), encoding="utf-8")
    if program.user is not None:
        for path in (program.folder, program.home, settings):
            shutil.chown(path, program.user)
    began = time.monotonic()
    try:
        CHECKS[name](program)
    except Exception:
        print(f"{name}: FAILED\n{traceback.format_exc()}", flush=True)
        return False
    print(f"{name}: ok, in {time.monotonic() - began:.0f} s", flush=True)
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description="Play the package in dist/ with the real mouse.")
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--installer", action="store_true", help="install for Windows, test, and uninstall")
    which.add_argument("--deb", action="store_true", help="install the Debian package, test, and remove it")
    which.add_argument("--program", type=Path, help="test this executable where it is")
    parser.add_argument("--user", type=int, help="as root: the number of a user to run the game as")
    parser.add_argument("--only", action="append", choices=CHECKS, help="run this check alone")
    parser.add_argument("--shots", type=Path, default=DIST / "smoke", help="the folder for screenshots")
    args = parser.parse_args()
    with contextlib.ExitStack() as stack:
        stack.enter_context(display(private=args.user is not None))
        work = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        work.chmod(0o755)
        if args.program:
            command = [str(args.program.absolute())]
        elif args.deb:
            command = stack.enter_context(installed_by_apt(work))
        else:
            command = stack.enter_context(installed() if args.installer else unpacked(work))
        env = environment(work, bare=sys.platform == "linux" and not args.installer)
        results = [
            run_check(
                name,
                Program(command=command, folder=work / name, env=env, user=args.user, screenshots=args.shots),
            )
            for name in args.only or CHECKS
        ]
    print(f"smoke: {sum(results)} passed, {len(results) - sum(results)} failed")
    return 0 if all(results) else 1


if __name__ == "__main__":
    raise SystemExit(main())
