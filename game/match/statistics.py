"""Wins, streaks and best scores. They are worked out from the finished games, one file each."""

import os
import time
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.core.errors import N_, Malformed
from game.core.reading import check_format, field, items, one_of, read_object
from game.core.rules import HUMAN, Player
from game.match import record
from game.match.games import GAMES
from game.match.home import Home


class Finished(NamedTuple):
    path: Path
    ended: str  # local time, as 2031-04-09 17:05:33
    game: str
    players: tuple[Player, ...]
    winners: tuple[int, ...]
    scores: tuple[float, ...]  # Dots: turns taken. Elevens: points for each deal. Lower is better
    assisted: bool


@dataclass
class Standing:
    name: str
    played: int = 0
    wins: int = 0
    assisted_wins: int = 0  # among the wins
    streak: int = 0
    best_streak: int = 0
    best_score: float | None = None  # Dots: of a win. Never of an assisted game


def _read(path: Path) -> Finished | None:
    raw = read_object(path)
    check_format(raw, record.FORMAT)
    if raw.get("id") != path.stem:  # a player's own save, or a copy
        return None
    game, result = one_of(field(raw, "game", str), "game", GAMES), field(raw, "result", dict)
    players = tuple(map(record.read_player, items(field(raw, "players", list), "players", dict)))
    winners = tuple(items(field(result, "winners", list), "winners", int))
    key = "turns" if game == "dots" else "totals"
    scores = items(field(result, key, list), key, int)
    if (
        len(scores) != len(players)
        or not set(winners) <= set(range(len(players)))
        or max(map(abs, scores), default=0) > 10**6
    ):
        raise Malformed(N_("the result does not match the players"))
    deals = max(1, len(field(raw, "deals", list)))
    ended = field(
        raw, "ended", str, time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(os.path.getmtime(path)))
    )
    return Finished(
        path, ended, game, players, winners, tuple(s / deals for s in scores), raw.get("assisted") is True
    )


def finished_games(home: Home, folder: Path) -> list[Finished]:
    """Oldest first."""
    try:
        paths = sorted(folder.glob("*.json"))
    except OSError:
        return []
    return sorted((game for path in paths if (game := home.read(path, _read))), key=lambda game: game.ended)


def standings(games: list[Finished], game: str) -> list[Standing]:
    """Each person's figures in one game, most wins first. Puzzles and bots are left out."""
    people: dict[str, Standing] = {}
    for played in games:
        if played.game != game or len(played.players) < 2:
            continue
        for seat, player in enumerate(played.players):
            if player.kind != HUMAN:
                continue
            standing = people.setdefault(player.name.strip().casefold(), Standing(player.name))
            won = seat in played.winners
            standing.played += 1
            standing.wins += won
            standing.assisted_wins += won and played.assisted
            standing.streak = standing.streak + 1 if won else 0
            standing.best_streak = max(standing.best_streak, standing.streak)
            if not played.assisted and (won or game != "dots"):
                score = played.scores[seat]
                standing.best_score = (
                    score if standing.best_score is None else min(score, standing.best_score)
                )
    return sorted(people.values(), key=lambda standing: (-standing.wins, standing.played, standing.name))
