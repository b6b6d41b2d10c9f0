"""The commands and their arguments, as docs/interface.md lists them."""

import argparse
import json
import os
import signal
import sys
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.core.errors import Malformed, quoted
from game.core.reading import system_cause
from game.core.robots import BOTS, ROBOTS, seated
from game.core.rules import HUMAN, MAX_SEED, Choice, Setup
from game.core.stopping import Stopped, stoppable
from game.core.writing import write_atomically
from game.match import record
from game.match.match import AnyMatch, Match
from game.match.registry import GAMES, rules_for
from game.storage.folders import Folders
from game.storage.setups import fresh_seed
from game.streams import EXIT_ERROR, EXIT_ILLEGAL_MOVE, EXIT_OK, PROGRAM, complain, output_is_lost

MAX_GAMES = 10_000_000
MAX_WARNINGS = 10

_SIGNAL_EXIT_BASE = 128  # a shell adds the number of the signal that stopped a process
_PROGRESS_REPORTS = 10  # in one simulation
_PROGRESS_REPORTS_ON_TERMINAL = 100


class _Parser(argparse.ArgumentParser):
    """Raises `Malformed` for a bad argument, so that one line is printed in place of the usage."""

    def error(self, message: str) -> NoReturn:
        raise Malformed("{message}", message=message)


def _whole_number_type(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            if low <= int(text) <= high:
                return int(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number from {low} to {high}")

    return read


def _seats_type(allowed: tuple[str, ...]) -> Callable[[str], list[str]]:
    def read(text: str) -> list[str]:
        kinds = [kind.strip() for kind in text.split(",")]
        for kind in kinds:
            if kind not in allowed:
                raise argparse.ArgumentTypeError(f"{quoted(kind)} is not one of: {', '.join(allowed)}")
        return kinds

    return read


def _choices_with_flags() -> list[Choice]:
    return [choice for game in GAMES for choice in rules_for(game).choices if choice.flag]


def _add_choice(command: argparse.ArgumentParser, choice: Choice, *, simulated: bool) -> None:
    default = choice.simulated if simulated and choice.simulated is not None else choice.default
    if isinstance(default, bool):
        action = "store_false" if default else "store_true"
        command.add_argument(choice.flag, dest=choice.key, action=action, help=choice.help)
    else:
        read = _whole_number_type(choice.allowed[0], choice.allowed[-1]) if choice.allowed else str
        command.add_argument(choice.flag, dest=choice.key, type=read, default=default, help=choice.help)


def _parser(command_name: str) -> tuple[argparse.ArgumentParser, Collection[str]]:
    """Return the parser and its commands' names. The games are imported only if this command needs them."""
    about = "Dots & Elevens. With no command, opens the menu. A FILE alone is the same as: open FILE."
    parser = _Parser(prog=PROGRAM, description=about)
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    seed = _whole_number_type(-MAX_SEED, MAX_SEED)

    def add(name: str, run: Callable[[argparse.Namespace], int], summary: str) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        command.set_defaults(run=run)
        return command

    play = add("play", _play, "open the window on a new game")
    opening = add("open", _open, "open the window on a record")
    check = add("check", _check, "replay a record and print the state")
    moves = add("moves", _moves, "print the legal moves after a record's last")
    suggest = add("suggest", _suggest, "print a bot's move in the acting seat")
    review = add("review", _review, "print the coach's moments for a record's human seats")
    simulate = add("simulate", _simulate, "play bots against bots")
    puzzle = add("puzzle", _puzzle, "print a puzzle, as a record whose moves solve it")
    add("journey", _journey, "print the stages of the journey")
    add("robots", _robots, "print the robots, weakest first")
    backup = add("backup", _backup, "write the people, progress, results, games and decks to one file")
    restore = add("restore", _restore, "merge such a file into the data folder")
    for command in (opening, check, moves, suggest, review, backup, restore):
        command.add_argument("file", type=Path, metavar="FILE")
    for name, command, kinds in (("play", play, (HUMAN, *BOTS)), ("simulate", simulate, tuple(BOTS))):
        command.add_argument("--game", choices=GAMES, required=True)
        command.add_argument(
            "--seats", type=_seats_type(kinds), required=True, help=f"a list of {','.join(kinds)}"
        )
        for choice in _choices_with_flags() if name == command_name else ():
            _add_choice(command, choice, simulated=command is simulate)
    play.add_argument("--seed", type=seed)
    for command in (suggest, simulate, puzzle):
        command.add_argument("--seed", type=seed, default=0)
    suggest.add_argument("--level", choices=BOTS, default="hard")
    simulate.add_argument("--games", type=_whole_number_type(1, MAX_GAMES), default=100)
    simulate.add_argument("--records", type=Path, metavar="DIR", help="write one record a game here")
    puzzle.add_argument("--game", choices=GAMES, default=next(iter(GAMES)))
    puzzle.add_argument("--level", type=_whole_number_type(1, 5), default=1)
    return parser, commands.choices


def _names_a_file(word: str) -> bool:
    """Return whether a word that is no command is a file, or has the folder or the suffix of one."""
    if word.startswith("-"):
        return False
    return bool(os.path.dirname(word) or os.path.splitext(word)[1]) or os.path.isfile(word)


def _setup(args: argparse.Namespace) -> Setup:
    players = tuple(seated(f"Seat {seat}", kind) for seat, kind in enumerate(args.seats, 1))
    seed = fresh_seed() if args.seed is None else args.seed
    return Setup(
        args.game, players, seed, {choice.key: getattr(args, choice.key) for choice in _choices_with_flags()}
    )


def _warn(warnings: Sequence[Malformed], where: str) -> None:
    for warning in warnings[:MAX_WARNINGS]:
        complain(f"warning: {warning}")
    if len(warnings) > MAX_WARNINGS:
        complain(f"warning: and {len(warnings) - MAX_WARNINGS} more {where}")


def _new_match(setup: Setup, *, chosen_deal: bool = False) -> AnyMatch:
    """Return a new match, and print the warnings about its deck."""
    match = Match.new(setup, chosen_deal=chosen_deal)
    _warn(match.rules.warnings(match.choices), "in this deck")
    return match


def _load(args: argparse.Namespace) -> AnyMatch:
    try:
        return record.load(args.file)
    except record.IllegalRecord:
        raise
    except Malformed as cause:
        raise Malformed("{file}: {cause}", file=args.file, cause=cause) from None


def _print_json(value: object) -> int:
    sys.stdout.write(json.dumps(value) + "\n")
    return EXIT_OK


def _play(args: argparse.Namespace) -> int:
    match = _new_match(_setup(args), chosen_deal=args.seed is not None)
    return int(args.window(match, unnamed=True))


def _open(args: argparse.Namespace) -> int:
    return int(args.window(_load(args)))


def _check(args: argparse.Namespace) -> int:
    return _print_json(_load(args).summary())


def _moves(args: argparse.Namespace) -> int:
    match = _load(args)
    return _print_json([str(move) for move in match.rules.legal_moves(match.state)])


def _suggest(args: argparse.Namespace) -> int:
    match = _load(args)
    move = None if match.state.to_act is None else match.thinker(args.level, args.seed)()
    return _print_json(None if move is None else str(move))


def _review(args: argparse.Namespace) -> int:
    from game.match import coach

    match = _load(args)
    return _print_json([coach.to_json(match, moment) for moment in coach.review(match, match.humans).moments])


def _simulate(args: argparse.Namespace) -> int:
    from game.match.simulate import simulate
    from game.match.workers import WorkerDied

    on_terminal = sys.stderr.isatty()
    reports = _PROGRESS_REPORTS_ON_TERMINAL if on_terminal else _PROGRESS_REPORTS
    games_per_report = max(1, args.games // reports)

    def progress(done: int) -> None:
        if done % games_per_report == 0 or done == args.games:
            end = "\r" if on_terminal and done < args.games else "\n"
            sys.stderr.write(f"{done}/{args.games} games{end}")
        if output_is_lost() and not args.records:
            raise SystemExit(EXIT_OK)  # nobody will see the result

    setup = _setup(args)
    try:
        with stoppable():
            _new_match(setup)
            report = simulate(setup, args.games, args.records, progress)
    except Stopped as stop:
        if stop.number != signal.SIGINT:  # whoever sent the signal expects it as the cause of death
            signal.signal(stop.number, signal.SIG_DFL)
            signal.raise_signal(stop.number)
        return _SIGNAL_EXIT_BASE + stop.number
    except WorkerDied as cause:
        raise Malformed("simulate: {cause}", cause=cause) from None
    except OSError as error:
        raise Malformed(
            "{place}: {cause}", place=args.records or "simulate", cause=system_cause(error)
        ) from None
    return _print_json(report)


def _puzzle(args: argparse.Namespace) -> int:
    rules = rules_for(args.game)
    if not rules.has_puzzles:
        raise Malformed("{game} has no puzzles", game=args.game)
    raw = rules.puzzle(args.level, args.seed)
    first = {"from": raw["from"]} if "from" in raw else {}
    return _print_json({**record.to_json(record.from_json(raw)), **first})


def _journey(args: argparse.Namespace) -> int:
    from game.journey.stages import stages

    return _print_json([stage.to_json() for stage in stages()])


def _robots(args: argparse.Namespace) -> int:
    return _print_json([{**robot._asdict(), "strength": robot.strength} for robot in ROBOTS])


def _backup(args: argparse.Namespace) -> int:
    from game.storage.backup import archive, collecting

    folders = Folders()
    try:
        if folders.is_reserved(args.file):
            raise Malformed("the game keeps its own files in that folder")
        if os.path.exists(args.file) and not os.path.isfile(args.file):
            raise Malformed("it is not an ordinary file")
        args.file.parent.stat()  # a USB stick that is not plugged in must not become a new folder
        backup, warnings = collecting.collect(folders)
        write_atomically(args.file, archive.to_bytes(backup))
    except (Malformed, OSError) as error:
        cause = system_cause(error) if isinstance(error, OSError) else error
        raise Malformed("{file}: {cause}", file=args.file, cause=cause) from None
    _warn(warnings, "in the data folder")
    return EXIT_OK


def _restore(args: argparse.Namespace) -> int:
    from game.storage.backup import archive, restoring
    from game.storage.disk import Disk
    from game.storage.people.profiles import Profiles

    try:
        backup = archive.load(args.file)
    except Malformed as cause:
        raise Malformed("{file}: {cause}", file=args.file, cause=cause) from None
    disk = Disk()
    try:
        restoring.restore(disk, Profiles(disk), backup)
    except OSError as error:
        raise Malformed("{place}: {cause}", place=disk.folders.data, cause=system_cause(error)) from None
    _warn(disk.notices.take(), "in the data folder")
    return EXIT_OK


def dispatch(arguments: list[str], window: Callable[..., int]) -> int:
    """Run the command in `arguments`, and return its exit code. `window` opens the window on a match."""
    parser, commands = _parser(arguments[0])
    if arguments[0] not in commands and _names_a_file(arguments[0]):
        arguments = ["open", *arguments]
    try:
        args = parser.parse_args(arguments, argparse.Namespace(window=window))
        code: int = args.run(args)
        return code
    except SystemExit as early:  # as after --help, whose output may yet have failed
        return int(early.code or 0)
    except record.IllegalRecord as error:
        _print_json(error.report)
        return EXIT_ILLEGAL_MOVE
    except Malformed as error:
        complain(error)
        return EXIT_ERROR
