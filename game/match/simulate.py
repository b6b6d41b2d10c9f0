"""Games between bots, played on all cores."""

import os
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.core.reading import Json
from game.core.rng import Rng
from game.core.robots import plays_as
from game.core.rules import Setup
from game.core.writing import write_atomically
from game.match import record
from game.match.match import AnyMatch, Match
from game.match.workers import in_workers

A = TypeVar("A")
B = TypeVar("B")

_MAX_WORKERS = 60  # Windows allows no more


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    totals: tuple[int, ...]
    moves: int


def play_out(setup: Setup) -> AnyMatch:
    """Play and return a whole game or match between the set-up's bots."""
    match = Match.new(setup)
    while not match.over:
        if match.between_deals:
            match.deal_next()
        else:
            match.play(match.thinker(plays_as(match.players[match.state.to_act]))())
    return match


def on_all_cores(
    work: Callable[[A], B], inputs: Sequence[A], workers: int | None = None, *, apart: bool = False
) -> Generator[B, None, None]:
    """Yield `map(work, inputs)` in order, computed by worker processes.

    If one worker is enough, the work runs in this process, unless `apart` is set.
    """
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(workers or cores, len(inputs), _MAX_WORKERS)
    if workers > 1 or (workers and apart):
        yield from in_workers(work, inputs, workers)
    else:
        yield from map(work, inputs)


def _one_game(setup: Setup, records: Path | None, number: int) -> Outcome:
    match = play_out(setup._replace(seed=Rng(setup.seed, "game", number).below(2**48)))
    if records:
        write_atomically(records / f"game-{number + 1:05}.json", record.to_bytes(match))
    return Outcome(match.state.winners, match.state.totals, sum(s.move is not None for s in match.steps))


def outcomes(
    setup: Setup, games: int, records: Path | None = None, workers: int | None = None
) -> Generator[Outcome, None, None]:
    """Yield each game's outcome, in order. Each has its own seed, so the number of cores changes nothing."""
    Match.new(setup)  # a bad set-up is refused here, before any process starts
    # Only workers write, since they can still remove a half-written file when this process is killed.
    return on_all_cores(partial(_one_game, setup, records), range(games), workers, apart=bool(records))


def simulate(setup: Setup, games: int, records: Path | None, progress: Callable[[int], None]) -> Json:
    """Play the games and return the report that the `simulate` command prints."""
    seats = len(setup.players)
    wins, totals, moves = [0.0] * seats, [0] * seats, 0
    with closing(outcomes(setup, games, records)) as played:
        for done, outcome in enumerate(played, 1):
            for seat in outcome.winners:
                wins[seat] += 1 / len(outcome.winners)
            totals = [total + score for total, score in zip(totals, outcome.totals, strict=True)]
            moves += outcome.moves
            progress(done)
    return {
        "games": games,
        "seats": [player.robot or player.kind for player in setup.players],
        "wins": [round(share, 9) for share in wins],
        "mean_totals": [round(total / games, 3) for total in totals],
        "mean_moves": round(moves / games, 3),
    }
