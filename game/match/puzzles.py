"""Puzzles as matches, and the puzzle of the day."""

import datetime

from game.core.rules import Player
from game.dots.puzzles import generate
from game.match.match import Match

_WEEK = (2, 2, 3, 3, 4, 4, 5)  # the daily level, from Monday to Sunday


def puzzle_match(level: int, seed: int) -> Match:
    """A puzzle with its solution played: the cursor is at the end, and `seek(0)` gives the start."""
    puzzle = generate(level, seed)
    match = Match("dots", (Player("Seat 1"),), {"solo": True}, seed)
    match.begin_deal(puzzle.deal)
    for move in puzzle.solution:
        match.play(move)
    return match


def daily(day: datetime.date) -> tuple[int, int]:
    """The level and the seed of that day's puzzle. The seed is the date, as in 20270131."""
    return _WEEK[day.weekday()], day.year * 10_000 + day.month * 100 + day.day
