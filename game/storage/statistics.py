"""Wins, streaks and best scores, worked out from the finished games. Nothing here reads a file."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from game.core.robots import ROBOTS, Robot, robot_of
from game.core.rules import HUMAN, Player
from game.match.registry import rules_for
from game.storage.people.identity import is_guest, who
from game.storage.results import Finished

IN_A_ROW = 3  # wins or losses, before another robot is suggested


class Bar(Enum):
    """What kept a game from setting a best score."""

    NO_WIN = auto()
    ASSISTED = auto()
    CHOSEN_DEAL = auto()
    HANDICAP = auto()


@dataclass
class Rivalry:
    """A person's games with one opponent at the table."""

    opponent: Player  # as they last sat
    wins: int = 0
    losses: int = 0  # the opponent's wins, unless they were shared with the person
    games: list[Finished] = field(default_factory=list)


@dataclass
class Standing:
    person: str
    games: list[Finished] = field(default_factory=list)
    wins: int = 0
    assisted_wins: int = 0  # among the wins
    streak: int = 0
    best_streak: int = 0
    best_score: float | None = None  # never of an assisted game, a chosen deal or a handicap
    best_with_handicap: float | None = None
    bars: set[Bar] = field(default_factory=set)
    rivals: dict[str, Rivalry] = field(default_factory=dict)  # by `who`; the guests count as one

    @property
    def why_no_best(self) -> list[Bar]:
        """What stood in the way in the games that could have set a score, or else that none could."""
        return [] if self.best_score is not None else [b for b in Bar if b in self.bars] or [Bar.NO_WIN]


def _lowest(score: float, best: float | None) -> float:
    return score if best is None else min(score, best)


def _score(standing: Standing, played: Finished, seat: int) -> None:
    marks = {Bar.ASSISTED: played.assisted, Bar.CHOSEN_DEAL: played.chosen_deal}
    bars = {bar for bar, marked in (marks | {Bar.HANDICAP: played.players[seat].handicap}).items() if marked}
    standing.bars |= bars
    if not bars:
        standing.best_score = _lowest(played.scores[seat], standing.best_score)
    elif bars == {Bar.HANDICAP}:
        standing.best_with_handicap = _lowest(played.scores[seat], standing.best_with_handicap)


def _meet(standing: Standing, played: Finished, won: bool) -> None:
    seats: dict[str, list[int]] = {}
    for seat, player in enumerate(played.players):
        person = who(player, seat)
        if person != standing.person:
            seats.setdefault("guests" if is_guest(person) else person, []).append(seat)
    for person, theirs in seats.items():
        rival = standing.rivals.setdefault(person, Rivalry(played.players[theirs[0]]))
        rival.opponent = played.players[theirs[0]]
        rival.games.append(played)
        rival.wins += won
        rival.losses += not won and any(seat in played.winners for seat in theirs)


def standings(games: Sequence[Finished], game: str) -> list[Standing]:
    """Each person's figures in one game, most wins first. Puzzles, robots and guests are left out."""
    people: dict[str, Standing] = {}
    needs_a_win = rules_for(game).scoring.needs_a_win
    for played in games:
        if played.game != game or len(played.players) < 2:
            continue
        for seat, player in enumerate(played.players):
            person = who(player, seat)
            if player.kind != HUMAN or is_guest(person):
                continue
            standing, won = people.setdefault(person, Standing(person)), seat in played.winners
            standing.games.append(played)
            standing.wins += won
            standing.assisted_wins += won and played.assisted
            standing.streak = standing.streak + 1 if won else 0
            standing.best_streak = max(standing.best_streak, standing.streak)
            _meet(standing, played, won)
            if won or not needs_a_win:
                _score(standing, played, seat)
    return sorted(people.values(), key=lambda standing: (-standing.wins, len(standing.games)))


def _company(players: Sequence[Player]) -> list[tuple[str, int]]:
    """Who each seat is. Twin robots are told apart by their order."""
    people = [who(player, seat) for seat, player in enumerate(players)]
    return [(person, people[:seat].count(person)) for seat, person in enumerate(people)]


def tally(games: Sequence[Finished], game: str, players: Sequence[Player]) -> tuple[int, ...]:
    """Each seat's wins in the games that these very players had together, on whichever chairs."""
    wins = dict.fromkeys(_company(players), 0)
    for played in games:
        company = _company(played.players)
        if played.game == game and set(company) == set(wins):
            for seat in played.winners:
                wins[company[seat]] += 1
    return tuple(wins.values())


def suggested_robot(games: Sequence[Finished], game: str, players: Sequence[Player]) -> Robot | None:
    """For a lone person who keeps beating one robot, or losing to it, the next stronger or weaker one.

    `games` has the oldest first. A shared win ends either run, and so does a win with hints or undo.
    """
    robots = [robot for robot in map(robot_of, players) if robot]
    if len(players) != 2 or len(robots) != 1:
        return None
    pair = set(_company(players))
    duels = [played for played in games if played.game == game and set(_company(played.players)) == pair]

    def step(played: Finished) -> int:
        won = {played.players[seat].kind == HUMAN for seat in played.winners}
        return -1 if won == {False} else int(won == {True} and not played.assisted)

    run = sum(map(step, duels[-IN_A_ROW:]))
    wanted = ROBOTS.index(robots[0]) + run // IN_A_ROW
    return ROBOTS[wanted] if abs(run) == IN_A_ROW and wanted in range(len(ROBOTS)) else None
