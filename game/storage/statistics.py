"""Wins, streaks and best scores, worked out from the finished games."""

from dataclasses import dataclass

from game.core.rules import HUMAN
from game.match.registry import rules_for
from game.storage.results import Finished


@dataclass
class Standing:
    name: str
    played: int = 0
    wins: int = 0
    assisted_wins: int = 0  # among the wins
    streak: int = 0
    best_streak: int = 0
    best_score: float | None = None  # never of an assisted game or a chosen deal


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
            if (
                not played.assisted
                and not played.chosen_deal
                and (won or not rules_for(game).scoring.needs_a_win)
            ):
                score = played.scores[seat]
                standing.best_score = (
                    score if standing.best_score is None else min(score, standing.best_score)
                )
    return sorted(people.values(), key=lambda standing: (-standing.wins, standing.played, standing.name))
