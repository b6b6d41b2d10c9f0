"""Wins, streaks and best scores, worked out from the finished games. Nothing here reads a file."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from game.core.robots import ROBOTS, Robot, robot_of
from game.core.rules import HUMAN, Player
from game.match.registry import rules_for
from game.storage.people.identity import is_guest, who
from game.storage.results import Finished, Variant

_STREAK_FOR_SUGGESTION = 3  # wins or losses, before another robot is suggested


class NoBestReason(Enum):
    """What kept a game from setting a best score."""

    NO_WIN = auto()
    ASSISTED = auto()
    CHOSEN_DEAL = auto()
    HANDICAP = auto()


class GameKind(NamedTuple):
    """What two games must share for their scores to compete."""

    variant: Variant = ()
    handicap: bool = False


@dataclass
class Rivalry:
    """A person's games with one opponent at the table."""

    opponent: Player  # as they last sat
    wins: int = 0
    losses: int = 0  # the opponent's wins, unless they were shared with the person
    ahead: int = 0  # games in which the person had the better place
    games: list[Finished] = field(default_factory=list)


@dataclass
class Standing:
    """One person's figures in one game."""

    person: str
    games: list[Finished] = field(default_factory=list)
    wins: int = 0
    assisted_wins: int = 0  # among the wins
    streak: int = 0
    best_streak: int = 0
    bests: dict[GameKind, float] = field(default_factory=dict)  # never of an assisted game or a chosen deal
    ahead_of_a_robot: int = 0  # games that ended with a better place than some robot's
    obstacles: set[NoBestReason] = field(default_factory=set)
    rivals: dict[str, Rivalry] = field(default_factory=dict)  # by `who`; the guests count as one

    @property
    def why_no_best(self) -> list[NoBestReason]:
        """The reasons why there is no best score with a full hand. It is empty if there is one."""
        if any(not kind.handicap for kind in self.bests):
            return []
        return [reason for reason in NoBestReason if reason in self.obstacles] or [NoBestReason.NO_WIN]


def _count_score(standing: Standing, played: Finished, seat: int) -> None:
    applies = {
        NoBestReason.ASSISTED: played.assisted,
        NoBestReason.CHOSEN_DEAL: played.chosen_deal,
        NoBestReason.HANDICAP: played.players[seat].handicap > 0,
    }
    obstacles = {reason for reason in applies if applies[reason]}
    standing.obstacles |= obstacles
    if obstacles <= {NoBestReason.HANDICAP}:
        kind, score = GameKind(played.variant, handicap=bool(obstacles)), played.scores[seat]
        standing.bests[kind] = min(score, standing.bests.get(kind, score))


def _count_opponents(standing: Standing, played: Finished, own_seat: int) -> None:
    places = played.places
    behind = {seat for seat, place in enumerate(places) if place > places[own_seat]}
    standing.ahead_of_a_robot += any(played.players[seat].kind != HUMAN for seat in behind)
    seats: dict[str, list[int]] = {}
    for seat, player in enumerate(played.players):
        person = who(player, seat)
        if person != standing.person:
            seats.setdefault("guests" if is_guest(person) else person, []).append(seat)
    for person, theirs in seats.items():
        rival = standing.rivals.setdefault(person, Rivalry(played.players[theirs[0]]))
        rival.opponent = played.players[theirs[0]]
        rival.games.append(played)
        rival.ahead += behind.issuperset(theirs)
        if own_seat in played.winners:
            rival.wins += 1
        elif any(seat in played.winners for seat in theirs):
            rival.losses += 1


def standings(games: Sequence[Finished], game: str) -> list[Standing]:
    """Return each person's figures in one game, most wins first. Puzzles, robots and guests are left out."""
    people: dict[str, Standing] = {}
    needs_a_win = rules_for(game).scoring.needs_a_win
    for played in games:
        if played.game != game or len(played.players) < 2:
            continue
        for seat, player in enumerate(played.players):
            person = who(player, seat)
            if player.kind != HUMAN or is_guest(person):
                continue
            standing = people.setdefault(person, Standing(person))
            standing.games.append(played)
            won = seat in played.winners
            if won:
                standing.wins += 1
            if won and played.assisted:
                standing.assisted_wins += 1
            standing.streak = standing.streak + 1 if won else 0
            standing.best_streak = max(standing.best_streak, standing.streak)
            _count_opponents(standing, played, seat)
            if won or not needs_a_win:
                _count_score(standing, played, seat)
    return sorted(people.values(), key=lambda standing: (-standing.wins, len(standing.games)))


def _identities(players: Sequence[Player]) -> list[tuple[str, int]]:
    """Return each seat's id, with a number that tells two of the same robot apart."""
    people = [who(player, seat) for seat, player in enumerate(players)]
    return [(person, people[:seat].count(person)) for seat, person in enumerate(people)]


def wins_on(day: str, games: Sequence[Finished], players: Sequence[Player]) -> tuple[int, ...]:
    """Return each seat's wins on a day such as "2031-04-09", at any table. Puzzles are left out."""
    wins: Counter[tuple[str, int]] = Counter()
    for played in games:
        if played.ended.startswith(day) and len(played.players) > 1:
            identities = _identities(played.players)
            wins.update(identities[seat] for seat in played.winners)
    return tuple(wins[identity] for identity in _identities(players))


def suggested_robot(games: Sequence[Finished], game: str, players: Sequence[Player]) -> Robot | None:
    """Return the next stronger or weaker robot for a lone person who keeps beating one or losing to it.

    `games` has the oldest first. A shared win ends either streak, and so does a win with hints or undo.
    """
    robots = [robot for robot in map(robot_of, players) if robot]
    if len(players) != 2 or len(robots) != 1:
        return None
    pair = set(_identities(players))
    duels = [played for played in games if played.game == game and set(_identities(played.players)) == pair]

    def outcome(played: Finished) -> int:
        """Return 1 for the person's unassisted win, -1 for the robot's win, and 0 for anything else."""
        human_winners = [played.players[seat].kind == HUMAN for seat in played.winners]
        if not human_winners:
            return 0
        if not any(human_winners):
            return -1
        return 1 if all(human_winners) and not played.assisted else 0

    outcomes = [outcome(played) for played in duels[-_STREAK_FOR_SUGGESTION:]]
    if abs(sum(outcomes)) < _STREAK_FOR_SUGGESTION:
        return None
    wanted = ROBOTS.index(robots[0]) + outcomes[0]
    return ROBOTS[wanted] if wanted in range(len(ROBOTS)) else None
