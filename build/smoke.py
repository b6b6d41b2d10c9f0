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
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from driving.devices import display
from driving.remote import PATIENCE, Probe, Remote
from driving.speech_server import SpeechServer
from release.product import DIST, VERSION
from release.unpacking import installed, unpacked

_DEAL = "11"
_MOST_MOVES = 40
_WINDOW = (960, 600)  # clear of the task bar on the smallest screen


@dataclass
class Subject:
    """The program under test, in a folder of its own for one check."""

    command: list[str]
    folder: Path
    env: dict[str, str]
    user: int | None
    shots: Path

    @property
    def home(self) -> Path:
        return self.folder / "données d'été"

    def run(self, *arguments: str | Path | dict[str, Any], code: int = 0) -> str:
        """Run a command that opens no window. A dict stands for a file that holds it."""
        words = [self.file(argument) if isinstance(argument, dict) else argument for argument in arguments]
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
            timeout=PATIENCE * 3,
        )
        assert done.returncode == code, f"{words} ended with code {done.returncode}\n{done.stderr}"
        return done.stdout

    def ask(self, *arguments: str | Path | dict[str, Any]) -> Any:
        return json.loads(self.run(*arguments))

    def file(self, record: dict[str, Any]) -> Path:
        path = self.folder / "partie gardée.json"
        path.write_text(json.dumps(record), encoding="utf-8")
        path.chmod(0o644)
        return path

    @contextlib.contextmanager
    def window(self, *arguments: str | Path) -> Iterator[Remote]:
        """Open the game. What is done with it must end by quitting, and the game must end well."""
        command = [*self.command, *arguments]
        with Remote(command, self.home, env=self.env, cwd=self.folder, user=self.user) as game:
            try:
                yield game
                assert game.exit_code() == 0, f"the game ended badly\n{game.output}"
                assert "Traceback" not in game.output, f"a thread of the game failed\n{game.output}"
            except Exception:
                with contextlib.suppress(OSError):
                    game.screenshot(self.shots / f"{self.folder.name}-failed.png")
                raise

    def shoot(self, game: Remote, name: str) -> None:
        game.still()
        game.screenshot(self.shots / f"{name}.png")

    def saved(self, game: Remote, moves: int = 0) -> dict[str, Any]:
        """The game in progress, once that many moves are on the disk."""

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


def _play_one(subject: Subject, game: Remote) -> str:
    """Lay a card with the mouse if one fits, or else make another legal move."""
    before = subject.saved(game, cursor := _my_turn(game)["cursor"])
    moves: list[str] = subject.ask("moves", before)
    move = next((move for move in moves if move.startswith("lay")), moves[0])
    game.perform(move)
    played = subject.saved(game, cursor + 1)["deals"][0]["moves"][cursor]
    assert played.split()[:2] == move.split()[:2], f"the mouse played {played}, and not {move}"
    return move


def _play_and_resume(subject: Subject, name: str, table: str) -> None:
    with subject.window() as game:
        game.scene("Menu")
        _go(game, name, "Dialog")
        _go(game, "answer:0", "SetupScreen")  # no lesson
        _go(game, "chair:1", "Picker")
        _go(game, "robot:vega", "SetupScreen")
        _go(game, "more", "MoreScreen")
        game.click("number")
        game.write(_DEAL)
        _go(game, "start", table)
        laid = answered = False
        for _ in range(_MOST_MOVES):
            laid |= _play_one(subject, game).startswith("lay")
            record = subject.saved(game, (left := _my_turn(game))["cursor"])
            answered |= len(subject.ask("check", record)["hands"][1]) != len(record["deals"][0]["hands"][1])
            if laid and answered:
                break
        assert laid and answered, "a card must be laid, and the bot must lay or draw"
        assert record["players"][1]["kind"] == "hard" and record["seed"] == int(_DEAL), "the set-up was lost"
        subject.shoot(game, name)
        _quit_table(game)
    with subject.window() as game:
        _go(game, "continue", table)
        assert _my_turn(game)["cursor"] == left["cursor"], "the game resumes at another move"
        assert subject.saved(game)["deals"] == record["deals"], "another game resumes"
        _play_one(subject, game)
        _quit_table(game)


def commands(subject: Subject) -> None:
    assert subject.run("--version").split()[-1] == VERSION
    subject.run("check", "no such file.json", code=2)
    puzzle = subject.ask("puzzle", "--level", "3", "--seed", "1")
    assert subject.ask("check", puzzle)["winners"] == [0]
    puzzle["deals"][0]["moves"] = []
    assert subject.ask("moves", puzzle)
    assert subject.ask("suggest", puzzle, "--level", "hard").startswith("lay")
    for game in ("dots", "elevens"):  # more than one game, so that worker processes start
        report = subject.ask("simulate", "--game", game, "--seats", "easy,medium", "--games", "4")
        assert round(sum(report["wins"])) == report["games"] == 4


def dots(subject: Subject) -> None:
    _play_and_resume(subject, "dots", "DotsTable")


def elevens(subject: Subject) -> None:
    _play_and_resume(subject, "elevens", "ElevensTable")


def puzzles(subject: Subject) -> None:
    solution = subject.ask("puzzle", "--level", "1", "--seed", "1")["deals"][0]["moves"]  # the level's first
    with subject.window() as game:
        _go(game, "puzzles", "PuzzleMenu")
        _go(game, "level-1", "DotsTable")
        for move in solution:
            game.perform(move)
        game.scene("Dialog")
        subject.shoot(game, "puzzle")
        _go(game, "answer:1", "PuzzleMenu")
        _go(game, "back", "Menu")
        game.click("quit")
    [progress] = (subject.home / "progress").glob("*.json")
    assert json.loads(progress.read_bytes())["level-1"] == 1


def journey(subject: Subject) -> None:
    """The first puzzle is open at once, since any one stage can be skipped."""
    stage = next(stage for stage in subject.ask("journey") if "from" in stage)
    with subject.window() as game:
        _go(game, "journey", "JourneyMap")
        _go(game, f"stage:{stage['id']}", "DotsTable")
        for move in stage["record"]["deals"][0]["moves"]:
            game.perform(move)
        game.scene("Ending")
        _go(game, "map", "JourneyMap")
        subject.shoot(game, "journey")
        _go(game, "back", "Menu")
        game.click("quit")
    kept = json.loads((subject.home / "progress" / "player-1.json").read_bytes())
    assert kept[f"stars-{stage['id']}"] == 3


def coach(subject: Subject) -> None:
    """Two players get a puzzle's cards and one last turn, and both pass although a card fits."""
    record = subject.ask("puzzle", "--level", "1", "--seed", "1")
    deal = record["deals"][0]
    deal |= {"hands": deal["hands"] * 2, "moves": ["keep", "keep", "draw", "draw"]}
    players = [{"name": "Zoé", "kind": "human"}, {"name": "Robot", "kind": "easy"}]
    path = subject.file({"format": 1, "game": "dots", "players": players, "options": {}, "deals": [deal]})
    with subject.window("open", path) as game:
        game.scene("Results")
        _go(game, "replay", "DotsTable")
        game.click("coach")
        game.until("the coach's moment", lambda probe: probe["cursor"] == 2)
        subject.shoot(game, "coach")
        _quit_table(game)


def workshop(subject: Subject) -> None:
    with subject.window() as game:
        _go(game, "workshop", "Workshop")
        _go(game, "new", "NewDeck")
        _go(game, "from:junior", "Workshop")
        _go(game, "balance", "BalanceScreen")
        game.click("run")
        game.until("the whole report", lambda probe: "done" in probe["controls"], PATIENCE * 5)
        subject.shoot(game, "balance")
        _go(game, "done", "Workshop")
        _go(game, "print", "PrintScreen")
        _go(game, "export", "FileScreen")
        named = game.until("the folder", lambda probe: probe["folder"])
        if _in_wine(subject):
            named = subprocess.check_output(["winepath", "-u", named], text=True).strip()
        folder = Path(named)
        game.write(name := f"smoke-{os.getpid()}.pdf")
        _go(game, "confirm", "Dialog")
        subject.shoot(game, "print")
        for control, scene in (("answer:0", "PrintScreen"), ("back", "Workshop"), ("back", "Menu")):
            _go(game, control, scene)
        game.click("quit")
    path = folder / name
    pdf = path.read_bytes()
    path.unlink()
    assert pdf.startswith(b"%PDF") and pdf.count(b"/Type /Page\n") >= 2 and b"/FontFile2" in pdf


def _in_wine(subject: Subject) -> bool:
    return subject.command[0] == "wine"


def french(subject: Subject) -> None:
    """The seats of a new game are named in the language of the moment."""

    def names() -> list[str]:
        (subject.home / "current.json").unlink(missing_ok=True)
        with subject.window("play", "--game", "dots", "--seats", "human,easy") as game:
            players = subject.saved(game)["players"]
            _quit_table(game)
        return [player["name"] for player in players]

    english = names()
    with subject.window() as game:
        _go(game, "settings", "SettingsScreen")
        game.click("language:fr")
        _go(game, "back", "Menu")
        subject.shoot(game, "french")
        game.click("quit")
    assert names() != english, f"the seats are still {english}"


def speech(subject: Subject) -> None:
    """Prism loads. On Linux it must also pick a French voice, from a Speech Dispatcher of the check's own."""
    settings = {"window": _WINDOW, "language": "fr", "read_aloud": True}
    (subject.home / "settings.json").write_text(json.dumps(settings), encoding="utf-8")
    with contextlib.ExitStack() as stack:
        if linux := sys.platform == "linux" and not _in_wine(subject):
            server = stack.enter_context(contextlib.closing(SpeechServer(subject.user)))
            subject.env = subject.env | server.environment
        with subject.window() as game:
            found = game.until(
                "the voice", lambda probe: probe if probe["voice"] not in ("OFF", "STARTING") else None
            )
            assert found["prism"], "Prism does not load"
            assert not linux or (found["voice"], server.language()) == ("READY", "fr-FR"), "no French voice"
            game.click("quit")


_CHECKS = (commands, dots, elevens, puzzles, journey, coach, workshop, french, speech)
CHECKS = {check.__name__: check for check in _CHECKS}


def _environment(work: Path, *, bare: bool) -> dict[str, str]:
    """English and silent. A bare one has no locale and no program on its PATH, so no Python."""
    kept = {key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "SDL_"))}
    if bare:
        kept = {key: kept[key] for key in ("DISPLAY", "XAUTHORITY") if key in kept}
        kept |= {"PATH": str(work / "nothing"), "HOME": str(work / "home")}
        (work / "home").mkdir(exist_ok=True)
        (work / "home").chmod(0o777)
    return kept | {"LANGUAGE": "en", "SDL_AUDIODRIVER": "dummy"}


def _passes(name: str, subject: Subject) -> bool:
    subject.home.mkdir(parents=True)
    settings = subject.home / "settings.json"
    settings.write_text(json.dumps({"window": _WINDOW}), encoding="utf-8")
    if subject.user is not None:
        for path in (subject.folder, subject.home, settings):
            shutil.chown(path, subject.user)
    began = time.monotonic()
    try:
        CHECKS[name](subject)
    except Exception:
        print(f"{name}: FAILED\n{traceback.format_exc()}", flush=True)
        return False
    print(f"{name}: ok, in {time.monotonic() - began:.0f} s", flush=True)
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description="Play the package in dist/ with the real mouse.")
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--installer", action="store_true", help="install for Windows, test, and uninstall")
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
        else:
            command = stack.enter_context(installed() if args.installer else unpacked(work))
        env = _environment(work, bare=sys.platform == "linux" and not args.installer)
        results = [
            _passes(name, Subject(command, work / name, env, args.user, args.shots))
            for name in args.only or CHECKS
        ]
    print(f"smoke: {sum(results)} passed, {len(results) - sum(results)} failed")
    return 0 if all(results) else 1


if __name__ == "__main__":
    raise SystemExit(main())
