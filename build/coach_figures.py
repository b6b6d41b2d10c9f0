"""Measure how often the coach has advice, and whether it is true. Prints the tables of docs/dev/coach.md.

uv run build/coach_figures.py [--only NAME] [--games N] [--replays N] [--then LEVEL] [--seed N]
"""

import argparse
import sys
import time
from collections.abc import Iterable, Sequence
from itertools import islice
from statistics import mean
from typing import Any, NamedTuple

from figures.estimates import ratio, share
from figures.thrown_deals import thrown_deals

from game.core.rng import Rng
from game.core.rules import LEVELS, Player, Setup
from game.match.coach import Moment, review
from game.match.match import AnyMatch
from game.match.simulate import play_out

TABLES: dict[str, tuple[str, int, dict[str, Any]]] = {  # a game, its hard seats, and its choices
    "dots": ("dots", 1, {}),
    "elevens": ("elevens", 1, {"deals": 1}),
    "elevens-match": ("elevens", 1, {"deals": 3}),
    "elevens-four": ("elevens", 3, {"deals": 1}),
    "elevens-four-match": ("elevens", 3, {"deals": 3}),
}
THROWN = "thrown"  # the table of deals that were thrown away in one turn
GAMES = {
    "dots": 300,
    "elevens": 100,
    "elevens-match": 30,
    "elevens-four": 150,
    "elevens-four-match": 30,
    THROWN: 100,
}
EASY, HARD = 0, 1  # the seats
MIN_GAMES = 10  # with a kind of mistake, for its gain to be estimated


class Gain(NamedTuple):
    """What a moment's better line gains on the played one, over its replays."""

    kind: str
    wins: float
    lead: float
    cost: int


def _ending(match: AnyMatch, cursor: int, line: Sequence[Any], then: str, seed: int) -> tuple[float, float]:
    """Play a line and the rest of its deal with the real cards. Return the easy seat's win and its lead."""
    again = match.excerpt(cursor, cursor)
    before = (
        match.steps[cursor - again.step.ply].state.totals if match.deals > 1 else [0] * len(match.players)
    )
    for move in line:
        again.play(move)
    while (seat := again.state.to_act) is not None:
        again.play(again.thinker(then if seat == EASY else "hard", seed)())
    own, *others = (total - earlier for total, earlier in zip(again.state.totals, before, strict=True))
    share_of_win = 1 / (1 + others.count(own)) if own <= min(others) else 0.0
    return share_of_win, mean(others) - own


def _gain(match: AnyMatch, moment: Moment[Any], replays: int, then: str) -> Gain:
    seeds = [Rng(match.seed, "replay", moment.cursor, number).below(2**48) for number in range(replays)]
    better, played = (
        [_ending(match, moment.cursor, line, then, seed) for seed in seeds]
        for line in (moment.better, moment.played)
    )
    wins, lead = (mean(end[i] for end in better) - mean(end[i] for end in played) for i in (0, 1))
    return Gain(moment.kind, wins, lead, moment.cost)


def _row(*cells: object) -> str:
    return "| " + " | ".join(map(str, cells)) + " |"


def _gain_rows(name: str, games: Sequence[Sequence[Gain]]) -> Iterable[str]:
    """Yield a table row for each kind of mistake. A game is the unit, since its moments share their cards."""
    for kind in ("", *sorted({gain.kind for gains in games for gain in gains})):
        found = [alike for gains in games if (alike := [g for g in gains if kind in ("", g.kind)])]
        counts = list(map(len, found))
        if len(found) < MIN_GAMES:
            yield _row(f"`{name}`", f"`{kind}`" if kind else "All", sum(counts), "Too few", "", "")
            continue
        wins = ratio([100 * sum(gain.wins for gain in gains) for gains in found], counts)
        lead = ratio([sum(gain.lead for gain in gains) for gains in found], counts)
        cost = f"{mean(gain.cost for gains in found for gain in gains):.1f}" if kind else ""
        figures = (f"{one.value:+.1f} ({one.low:+.1f} to {one.high:+.1f})" for one in (wins, lead))
        yield _row(f"`{name}`", f"`{kind}`" if kind else "All", sum(counts), *figures, cost)


def measure(name: str, args: argparse.Namespace) -> tuple[str, list[str]]:
    game, hard_seats, choices = TABLES[name]
    players = (Player("Easy", "easy"), *[Player("Hard", "hard")] * hard_seats)
    games = args.games or GAMES[name]
    gains, advised, advised_hard, seconds = [], [], [0, 0], []
    for number in range(games):
        seed = Rng(args.seed, "coach", number).below(2**48)
        match = play_out(Setup(game, players, seed, choices))
        for i, played in enumerate(
            (match, play_out(Setup(game, (players[HARD],) * len(players), seed, choices)))
        ):
            if review(played, [HARD]).moments:
                advised_hard[i] += 1
        if EASY not in match.state.winners:
            began = time.process_time()
            moments = review(match, [EASY]).moments
            seconds.append(time.process_time() - began)
            advised.append(len(moments))
            gains.append([_gain(match, m, args.replays, args.then) for m in moments if args.replays])
    if not advised:
        sys.exit(f"the easy robot lost no game of {name}: ask for more games")
    row = _row(
        f"`{name}`",
        f"{games} / {len(advised)}",
        share(mean(map(bool, advised)), len(advised)).text(),
        f"{mean(advised):.1f}",
        *(share(count / games, games).text() for count in advised_hard),
        f"{mean(seconds):.2f} / {max(seconds):.2f}",
    )
    return row, list(_gain_rows(name, gains)) if args.replays else []


def measure_thrown(args: argparse.Namespace) -> str:
    """Return a table row: how often the turn that threw a deal away is a moment, and the deciding one."""
    games = args.games or GAMES[THROWN]
    named = deciding = 0
    for match, turn in islice(thrown_deals(args.seed, {}), games):
        found = review(match, match.humans)
        named += any(moment.cursor in turn for moment in found.moments)
        deciding += found.deciding is not None and found.deciding.cursor in turn
    return _row(f"`{THROWN}`", games, *(share(count / games, games).text() for count in (named, deciding)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the coach, on games of easy against hard.")
    parser.add_argument("--only", choices=GAMES)
    parser.add_argument("--games", type=int, help="in place of each table's own number")
    parser.add_argument("--replays", type=int, default=2, help="of each moment and each line; 0 for none")
    parser.add_argument("--then", choices=LEVELS, default="medium", help="who plays on for the easy robot")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if (args.games is not None and args.games < 1) or args.replays < 0:
        parser.error("there must be a game, and no fewer replays than 0")
    names = [args.only] if args.only else list(GAMES)
    results = [measure(name, args) for name in names if name in TABLES]
    frequency_headings = (
        "Games / lost by easy",
        "Advice for easy",
        "Moments",
        "For hard, against easy",
        "For hard, against hard",
        "Seconds: mean / worst",
    )
    gain_headings = ("Kind", "Moments", "Deals won, points of %", "Lead", "Mean `cost`")
    for headings, rows in (
        (frequency_headings, [r for r, _ in results]),
        (gain_headings, [r for _, rs in results for r in rs]),
        (("Deals", "Turn named", "Turn is `deciding`"), [measure_thrown(args)] if THROWN in names else []),
    ):
        if rows:
            print("\n".join((_row("Table", *headings), "|---" * (1 + len(headings)) + "|", *rows, "")))


if __name__ == "__main__":
    main()
