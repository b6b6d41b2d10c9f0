"""The commands and their arguments, as docs/interface.md lists them."""

import argparse
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.core.errors import Malformed, quoted
from game.core.reading import system_cause
from game.core.rules import KINDS, LEVELS, MAX_SEED, Player, Setup
from game.elevens.rules import MAX_DEALS
from game.match import record
from game.match.games import GAMES
from game.match.match import Match
from game.storage.setups import fresh_seed

PROGRAM = "dots-and-elevens"
MAX_GAMES = 10_000_000


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Malformed("{message}", message=message)


def _whole(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            if low <= int(text) <= high:
                return int(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number from {low} to {high}")

    return read


def _seats(allowed: tuple[str, ...]) -> Callable[[str], list[str]]:
    def read(text: str) -> list[str]:
        kinds = [kind.strip() for kind in text.split(",")]
        for kind in kinds:
            if kind not in allowed:
                raise argparse.ArgumentTypeError(f"{quoted(kind)} is not one of: {', '.join(allowed)}")
        return kinds

    return read


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog=PROGRAM, description="Dots & Elevens. With no command, opens the menu.")
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    seed = _whole(-MAX_SEED, MAX_SEED)

    def add(name: str, run: Callable[[argparse.Namespace], int], summary: str) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        command.set_defaults(run=run)
        return command

    play = add("play", _play, "open the window on a new game")
    opening = add("open", _open, "open the window on a record")
    check = add("check", _check, "replay a record and print the state")
    moves = add("moves", _moves, "print the legal moves after a record's last")
    suggest = add("suggest", _suggest, "print a bot's move in the acting seat")
    simulate = add("simulate", _simulate, "play bots against bots")
    puzzle = add("puzzle", _puzzle, "print a Dots puzzle, as a record whose moves solve it")
    for command in (opening, check, moves, suggest):
        command.add_argument("file", type=Path, metavar="FILE")
    for command, kinds, deals in ((play, KINDS, 3), (simulate, LEVELS, 1)):
        command.add_argument("--game", choices=GAMES, required=True)
        command.add_argument(
            "--seats", type=_seats(kinds), required=True, help=f"a list of {','.join(kinds)}"
        )
        command.add_argument("--expert", action="store_true", help="Dots: start on the side with crosses")
        command.add_argument("--deck", default="family", help="Dots: junior, family, master or a deck file")
        command.add_argument(
            "--deals", type=_whole(1, MAX_DEALS), default=deals, help="Elevens: deals in a match"
        )
    play.add_argument("--seed", type=seed)
    for command in (suggest, simulate, puzzle):
        command.add_argument("--seed", type=seed, default=0)
    suggest.add_argument("--level", choices=LEVELS, default="hard")
    simulate.add_argument("--games", type=_whole(1, MAX_GAMES), default=100)
    simulate.add_argument("--records", type=Path, metavar="DIR", help="write one record a game here")
    puzzle.add_argument("--level", type=_whole(1, 5), default=1)
    return parser


def _setup(args: argparse.Namespace) -> Setup:
    players = tuple(Player(f"Seat {seat}", kind) for seat, kind in enumerate(args.seats, 1))
    seed = fresh_seed() if args.seed is None else args.seed
    return Setup(args.game, players, seed, args.deck, args.expert, args.deals)


def _load(args: argparse.Namespace) -> Match:
    try:
        return record.load(args.file)
    except record.IllegalRecord:
        raise
    except Malformed as cause:
        raise Malformed("{file}: {cause}", file=args.file, cause=cause) from None


def _print(value: object) -> int:
    print(json.dumps(value), flush=True)
    return 0


def _play(args: argparse.Namespace) -> int:
    return int(args.window(Match.new(_setup(args)), name_seats=True))


def _open(args: argparse.Namespace) -> int:
    return int(args.window(_load(args)))


def _check(args: argparse.Namespace) -> int:
    return _print(_load(args).summary())


def _moves(args: argparse.Namespace) -> int:
    match = _load(args)
    return _print([str(move) for move in match.rules.legal_moves(match.state)])


def _suggest(args: argparse.Namespace) -> int:
    match = _load(args)
    move = None if match.state.to_act is None else match.thinker(args.level, args.seed)()
    return _print(None if move is None else str(move))


def _simulate(args: argparse.Namespace) -> int:
    from game.match.simulate import simulate

    live = sys.stderr.isatty()
    every = max(1, args.games // (100 if live else 10))

    def progress(done: int) -> None:
        if done % every == 0 or done == args.games:
            end = "\r" if live and done < args.games else "\n"
            print(f"{done}/{args.games} games", end=end, file=sys.stderr, flush=True)

    try:
        report = simulate(_setup(args), args.games, args.records, progress)
    except OSError as error:
        raise Malformed(
            "{place}: {cause}", place=args.records or "simulate", cause=system_cause(error)
        ) from None
    return _print(report)


def _puzzle(args: argparse.Namespace) -> int:
    from game.match.puzzles import puzzle_match

    return _print(record.to_json(puzzle_match(args.level, args.seed)))


def dispatch(arguments: list[str], window: Callable[..., int]) -> int:
    try:
        args = _parser().parse_args(arguments, argparse.Namespace(window=window))
        code: int = args.run(args)
        return code
    except record.IllegalRecord as error:
        _print(error.report)
        return 1
    except Malformed as error:
        line = "".join(letter if letter.isprintable() else " " for letter in str(error))
        print(f"{PROGRAM}: {line}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # the reader has seen enough, as `head` does
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
