"""Retake the pictures in docs/images, in a real window on a virtual X11 screen."""

import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from driving.devices import display
from driving.remote import Remote

from game.core.robots import ROBOTS
from game.core.rules import MoveKind, Player, Setup
from game.core.writing import encode
from game.dots.faces import Pose
from game.match import record
from game.match.feats import feats_at
from game.match.match import AnyMatch, Match

ROOT = Path(__file__).resolve().parent.parent


def _shows_well(match: AnyMatch, pose: Pose) -> bool:
    """Return whether a card at that pose is on a slant, and mostly over the bare table."""
    table = match.state.table
    apart = min(abs(pose.centre - card.centre) for card in table.cards)
    return 20 < pose.angle % 90 < 70 and apart > 2.2 and not table.challenge


def _position(game: str, seats: int, moves: int) -> AnyMatch:
    """Return a game at the first seat's turn, with a card to lay."""
    players = (Player(""), *(robot.player for robot in ROBOTS[1:seats]))
    for seed in range(1000):
        match = Match.new(Setup(game, players, seed))
        while match.state.to_act is not None and (match.cursor < moves or match.state.to_act):
            match.play(match.thinker("medium")())
        lays = [move for move in match.rules.legal_moves(match.state) if move.kind == MoveKind.LAY]
        if lays and len(match.state.hands[0]) > 4 and (game != "dots" or _shows_well(match, lays[0].pose)):
            return match
    raise LookupError("no such position")


def _nearly_won() -> AnyMatch:
    """Return a game of Dots that the first seat wins with its next card."""
    for seed in range(1000):
        match = Match.new(Setup("dots", (Player(""), ROBOTS[1].player), seed))
        while not match.over:
            match.play(match.thinker("easy" if match.state.to_act else "medium")())
        if not match.state.hands[0] and feats_at(match, match.cursor):
            match.seek(match.cursor - 1)
            return match
    raise LookupError("no such game")


@contextmanager
def _window(language: str, match: AnyMatch | None = None) -> Iterator[Remote]:
    with tempfile.TemporaryDirectory() as folder:
        home, command = Path(folder), [sys.executable, str(ROOT / "main.py")]
        (home / "settings.json").write_bytes(
            encode({"language": language, "window": [1280, 720], "voice_offered": True})
        )
        if match:
            (home / "game.json").write_bytes(record.to_bytes(match))
            command += ["open", str(home / "game.json")]
        with Remote(command, home, env={**os.environ, "SDL_AUDIODRIVER": "dummy"}) as game:
            game.still()
            yield game


def _save(game: Remote, name: str) -> None:
    time.sleep(1)
    path = ROOT / "docs" / "images" / f"{name}.png"
    game.screenshot(path)


def _save_album(game: Remote) -> None:
    """Win the game by its hint, and then open the winner's album."""
    for _step in range(3):
        game.click("hint")
        time.sleep(1)
    game.click("ghost")
    game.scene("Results")
    for control in ("menu", "history", "person:player-1"):
        game.click(control)
    game.move(0j)
    _save(game, "album")


def main() -> None:
    dots, elevens = _position("dots", 3, 9), _position("elevens", 4, 60)
    lay = dots.rules.legal_moves(dots.state)[0]
    with display(private=True):
        for language, suffix in (("en", ""), ("fr", "-fr")):
            with _window(language, dots) as game:
                probe = game.still()
                game.drag(*game.aims(probe, lay.card, lay.pose.centre, lay.pose.angle)[0])
                _save(game, f"dots{suffix}")
            with _window(language, elevens) as game:
                game.click("help")
                game.move(0j)
                time.sleep(2)  # for its banner to go
                _save(game, f"elevens{suffix}")
        with _window("en", _nearly_won()) as game:
            _save_album(game)
        with _window("en") as game:
            _save(game, "menu")
            game.click("dots")
            game.click("answer:0")
            game.move(0j)
            _save(game, "setup")
            game.click("back")
            game.click("journey")
            game.click("done")
            game.rect("play")
            game.move(0j)
            _save(game, "journey")
            game.click("back")
            game.click("workshop")
            game.scene("Workshop")
            game.move(0j)
            _save(game, "workshop")
            game.click("balance")
            game.click("run")
            game.rect("done")
            game.move(0j)
            _save(game, "balance")


if __name__ == "__main__":
    main()
