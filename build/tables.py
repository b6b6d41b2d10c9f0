"""Print the balance table, both games' strength tables, and the robots' ladder and styles, as Markdown."""

import argparse
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, TypeVar

from decks.targets import TARGETS
from figures.estimates import Estimate, percentile, ratio, share
from figures.styles import MEASURES, habits
from figures.timing import side_by_side

from game.core.rng import Rng
from game.core.robots import BY_LEVEL, ROBOTS, seated
from game.core.rules import Setup
from game.dots.deck import SHIPPED, load_deck
from game.dots.workshop import balance
from game.match.match import Match
from game.match.simulate import on_all_cores, play_out

T = TypeVar("T")

BALANCE_GAMES = 2000
STYLE_DEALS = 300
TIMED_DEALS = 200
LADDER_STEP_WINS = (0.56, 0.76)  # how often a robot should beat the one before, in Dots on `family`
YOUNG_WINS = 0.65  # and the young model player the first, at least


class Duel(NamedTuple):
    """A row of a strength table: how often the first seat wins. Who begins is left to the deal."""

    game: str
    seats: tuple[str, ...]
    target: float = 0
    games: int = 0
    deck: str = "family"
    deals: int = 1
    must_lay: bool = True
    house: Mapping[str, int] = {}  # Elevens' other house rules


DUELS = (
    Duel("dots", ("medium", "easy"), 0.62, 2000),
    Duel("dots", ("hard", "medium"), 0.62, 1000),
    Duel("dots", ("medium", "easy"), 0.72, 2000, "master"),
    Duel("dots", ("hard", "medium"), 0.72, 1000, "master"),
    Duel("dots", ("hard", "sharp"), 0.78, 1000, "master"),
    Duel("elevens", ("hard", "easy"), 0.80, 400),
    Duel("elevens", ("hard", "easy", "easy", "easy"), 0.72, 400),
    Duel("elevens", ("hard", "medium"), 0.74, 2000),
    Duel("elevens", ("hard", "medium"), 0.58, 200, deals=3),
    Duel("elevens", ("hard", "medium"), 0.56, 200, must_lay=False),
)


HOUSE_RULES: tuple[Mapping[str, int], ...] = (
    {"short": True},
    {"clockwise": True},
    {"max_draws": 1},
    {"max_draws": 2},
    {"opener_plays_on": True},
    {"elevens_first": True},
    {"short": True, "clockwise": True, "max_draws": 1, "opener_plays_on": True, "elevens_first": True},
)


class Options(NamedTuple):
    """What the command line chose."""

    seed: int
    games: int | None
    workers: int | None

    def seeds(self, games: int) -> list[int]:
        """Each game has the seed that `simulate` gives it. The deck designer draws from other streams."""
        return [Rng(self.seed, "game", number).below(2**48) for number in range(self.games or games)]

    def play(self, title: str, game: Callable[[int], T], games: int) -> list[T]:
        seeds = self.seeds(games)
        print(f"{title}: {len(seeds)} games", file=sys.stderr, flush=True)
        return list(on_all_cores(game, seeds, self.workers))


def markdown(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in (header, ["---"] * len(header), *rows))


def _against(estimate: Estimate, target: str, met: bool, *, percent: bool = True) -> str:
    return f"{estimate.text(percent=percent)}; {target}{'' if met else ', **missed**'}"


def _at_most(value: float, games: int, limit: float) -> str:
    return _against(share(value, games), f"≤ {limit:.0%}", value <= limit)


def _at_least(value: float, games: int, limit: float) -> str:
    return _against(share(value, games), f"≥ {limit:.0%}", value >= limit)


def _model_game(name: str, players: int, expert: bool, seed: int) -> balance.Result:
    return balance.play(load_deck(name), balance.AUDIENCE[name], players, seed, expert=expert)


def _draws(results: Sequence[balance.Result]) -> Estimate:
    return ratio([result.draws for result in results], [result.turns for result in results])


def _colourless(results: Sequence[balance.Result]) -> Estimate:
    laid = [result.turns - result.draws for result in results]
    return ratio([result.colourless for result in results], laid)


def _balance_column(name: str, options: Options) -> dict[str, str]:
    results = {
        (players, expert): options.play(
            f"{name}, {players} players, {'expert' if expert else 'classic'}",
            partial(_model_game, name, players, expert),
            BALANCE_GAMES,
        )
        for players in (2, 4)
        for expert in (False, True)
    }
    reports = {players: balance.summarise(results[players, False]) for players in (2, 4)}
    goal, games = TARGETS[name], reports[2].games
    turns, (least, most) = ratio([result.turns for result in results[2, False]], [2] * games), goal.turns
    in_range = least <= turns.value <= most
    column = {
        "Turns for each of 2": _against(turns, f"{least} to {most}", in_range, percent=False),
        "First player wins, of 2": _at_most(reports[2].wins[0], games, goal.first_of_two),
        "First player wins, of 4": _at_most(reports[4].wins[0], games, goal.first_of_four),
    }
    for players, report in reports.items():
        column[f"Pile runs out, at {players}"] = _at_most(report.pile_runs_out, games, goal.pile_runs_out)
    for players, report in reports.items():
        label = f"A +1 is failed six times in a row, at {players}"
        column[label] = _at_most(report.stuck_challenge, games, goal.stuck_challenge)
    column["First player has a placement"] = _at_least(reports[2].first_can_lay, games, goal.first_can_lay)
    for players in reports:
        classic, expert = _draws(results[players, False]), _draws(results[players, True])
        column[f"Turns that are draws, classic, at {players}"] = classic.text()
        label = f"Turns that are draws, expert, at {players}"
        column[label] = _against(expert, "≥ classic", expert.value >= classic.value)
    for players in reports:
        colourless = _colourless(results[players, True])
        label = f"Cards laid on crosses alone, expert, at {players}"
        column[label] = _against(colourless, f"≤ {goal.colourless:.0%}", colourless.value <= goal.colourless)
    return column


def balance_table(options: Options) -> str:
    columns = [_balance_column(name, options) for name in SHIPPED]
    header = ["", *(f"`{name}`, {balance.AUDIENCE[name]} players" for name in SHIPPED)]
    return markdown(header, ([label, *(column[label] for column in columns)] for label in columns[0]))


def _setup(duel: Duel, seed: int) -> Setup:
    players = tuple(seated(f"Seat {seat}", word) for seat, word in enumerate(duel.seats, 1))
    choices = {"deck": duel.deck, "deals": duel.deals, "must_lay": duel.must_lay, **duel.house}
    return Setup(duel.game, players, seed, choices)


def _duel_game(duel: Duel, seed: int) -> tuple[float, list[float]]:
    """Return the first seat's share of a game's win, and the CPU seconds of each move by a hard bot."""
    match = Match.new(_setup(duel, seed))
    rng, times = Rng(seed, "model player"), []
    while not match.over:
        if match.between_deals:
            match.deal_next()
            continue
        kind = duel.seats[match.state.to_act]
        if kind in balance.MODELS:
            match.play(balance.model_choice(kind, match.state, rng)[0])
            continue
        began = time.process_time()
        move = match.thinker(kind)()
        if kind == "hard":
            times.append(time.process_time() - began)
        match.play(move)
    winners = match.state.winners
    share_of_win = 1 / len(winners) if 0 in winners else 0.0
    return share_of_win, times


def _move_times(times: Sequence[float]) -> list[str]:
    if not times:
        return ["", "", ""]
    return [f"{1000 * t:.0f} ms" for t in (statistics.fmean(times), percentile(times, 0.95), max(times))]


def _strength_rows(game: str, options: Options) -> Iterator[list[str]]:
    for duel in (duel for duel in DUELS if duel.game == game):
        seats = f"{duel.seats[0]} against {', '.join(duel.seats[1:])}"
        length = "one deal" if duel.deals == 1 else f"match of {duel.deals} deals"
        house = "" if duel.must_lay else ", free drawing"
        setting = f"`{duel.deck}`" if game == "dots" else length + house
        played = options.play(f"{game}, {seats}, {setting}", partial(_duel_game, duel), duel.games)
        wins = _at_least(statistics.fmean(win for win, _ in played), len(played), duel.target)
        yield [seats, setting, f"{len(played):,}", wins, *_move_times([t for _, ts in played for t in ts])]


def strength_table(game: str, options: Options) -> str:
    setting = "Deck" if game == "dots" else "Game"
    header = ["Seats", setting, "Games", "Wins", "Hard's move, mean", "95th percentile", "Longest"]
    return markdown(header, _strength_rows(game, options))


def _wins(duel: Duel, options: Options) -> Estimate:
    title = f"{duel.game}, {' against '.join(duel.seats)}"
    played = options.play(title, partial(_duel_game, duel), duel.games)
    return share(statistics.fmean(win for win, _ in played), len(played))


def _ladder_rows(options: Options) -> Iterator[list[str]]:
    first = ROBOTS[0]
    young = Duel("dots", ("young", first.id), games=2000)
    family, junior = _wins(young, options), _wins(young._replace(deck="junior"), options)
    verdict = _against(family, f"≥ {YOUNG_WINS:.0%}", family.value >= YOUNG_WINS)
    yield [
        f"A young model player against {first.name}",
        f"{options.games or young.games:,}",
        verdict,
        junior.text(),
        "",
    ]
    for weaker, robot in pairwise(ROBOTS):
        duel = Duel("dots", (robot.id, weaker.id), games=500 if robot == BY_LEVEL["hard"] else 2000)
        family, (least, most) = _wins(duel, options), LADDER_STEP_WINS
        yield [
            f"{robot.name} against {weaker.name}",
            f"{options.games or duel.games:,}",
            _against(family, f"{100 * least:.0f} to {most:.0%}", least <= family.value <= most),
            _wins(duel._replace(deck="junior"), options).text(),
            _wins(duel._replace(game="elevens"), options).text(),
        ]


def ladder_table(options: Options) -> str:
    return markdown(["Seats", "Games", "Dots, `family`", "Dots, `junior`", "Elevens"], _ladder_rows(options))


def _house_rows(options: Options) -> Iterator[list[str]]:
    for house in HOUSE_RULES:
        row = [", ".join(f"`{key}`" if value is True else f"`{key}` {value}" for key, value in house.items())]
        for seats in (2, 3):
            for stronger, weaker, games in (("medium", "easy", 500), ("hard", "medium", 200)):
                duel = Duel("elevens", (stronger, *[weaker] * (seats - 1)), games=games, house=house)
                row.append(_wins(duel, options).text())
        yield row


def house_table(options: Options) -> str:
    header = ["Rule", "Medium, easy", "Hard, medium", "Medium, two easy", "Hard, two medium"]
    return markdown(header, _house_rows(options))


def _style_deal(bot: str, seed: int) -> Counter[str]:
    return habits(play_out(_setup(Duel("elevens", (bot, "medium")), seed)), 0)


def _style_rows(options: Options) -> Iterator[list[str]]:
    for robot in ROBOTS:
        deals = options.play(f"elevens, {robot.id}'s style", partial(_style_deal, robot.id), STYLE_DEALS)
        row = [robot.name]
        for part, whole, percent in MEASURES.values():
            parts, wholes = ([deal[key] for deal in deals] for key in (part, whole))
            row.append(ratio(parts, wholes).text(percent=percent) if any(wholes) else "")
        yield row


def style_table(options: Options) -> str:
    return markdown(["Robot", *MEASURES], _style_rows(options))


def timing_table(other: Path, options: Options) -> str:
    played, rows = side_by_side([other, Path(__file__).parents[1]], options.seeds(TIMED_DEALS)), []
    for name, deals in zip(("The other", "This one"), played, strict=True):
        times = [seconds for _, moves in deals for seconds in moves]
        wins = share(statistics.fmean(won for won, _ in deals), len(deals))
        rows.append([name, wins.text(), f"{1000 * sum(times) / len(deals):.0f} ms", *_move_times(times)])
    return markdown(
        ["Checkout", "Wins", "Thinking in a deal", "A move, mean", "95th percentile", "Longest"], rows
    )


PARTS: dict[str, tuple[str, Callable[[Options], str]]] = {
    "balance": ("Balance", balance_table),
    "dots": ("Strength in Dots", partial(strength_table, "dots")),
    "elevens": ("Strength in Elevens", partial(strength_table, "elevens")),
    "house": ("Strength under the house rules of Elevens", house_table),
    "ladder": ("The ladder", ladder_table),
    "styles": ("Styles in Elevens", style_table),
}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="run this part; may be repeated")
    parser.add_argument("--games", type=int, help="games for every figure, in place of the usual numbers")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, help="processes; one for each core by default")
    parser.add_argument(
        "--beside",
        type=Path,
        metavar="DIR",
        help="instead, time Elevens' hard bot beside that of another checkout",
    )
    args = parser.parse_args(arguments)
    if args.games is not None and args.games < 2:
        parser.error("an interval needs at least 2 games")
    if args.beside and not (args.beside / "game" / "elevens").is_dir():
        parser.error(f"{args.beside} is no checkout of this game")
    options = Options(args.seed, args.games, args.workers)
    if args.beside:
        print(timing_table(args.beside, options))
        return
    for part in args.only or PARTS:
        title, table = PARTS[part]
        print(f"### {title}\n\n{table(options)}", flush=True)


if __name__ == "__main__":
    main()
