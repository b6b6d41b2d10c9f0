"""Design the shipped decks by simulation. The same seed gives the same deck on any number of cores.

Candidates are drawn from a deck's recipe and play a tournament: all play some games, the worse half drops
out, and the rest play twice as many. A second tournament picks the expert side of the winner's start card,
among faces whose crosses no card fits on alone.
"""

import argparse
import math
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import NormalDist
from typing import NamedTuple

from decks.recipe import Batch, Cells, Recipe, draw_cards, varied
from decks.start_card import FaceSearch, cross_layouts, most_open
from decks.targets import TARGETS, Targets

from game.core.assets import ASSETS
from game.core.rng import Rng
from game.dots.deck import SHIPPED, Deck, load_deck
from game.dots.faces import COLOURS, Card
from game.dots.workshop.balance import AUDIENCE, MODELS, Report, Result, play, summarise
from game.match.simulate import on_all_cores


class Plan(NamedTuple):
    recipe: Recipe
    seed: int
    candidates: int
    games: int  # at each number of players, in the first round of a tournament
    steps: int = 400  # of the search for a start face
    turns: float | None = None  # the length to aim at, where only the longest games allowed are fair enough
    layouts: int | None = None  # of crosses to try, the most open, where the others shut out most first hands


# fmt: off
PLANS = {
    "junior": Plan(Recipe(4, (
        Batch(8, 2, (1, 2), 0.8),
        Batch(24, 2, (4, 5), 1.2, challenges=3),
        Batch(19, 2, (8, 9, 10, 13), 1.2, challenges=3),
        Batch(3, 3, (2,), 1.2),
    ), flips=8, swaps=8), seed=1, candidates=16, games=150),
    "family": Plan(Recipe(4, (
        Batch(19, 2, (2, 4, 5), 1.2),
        Batch(19, 2, (8, 9, 10, 13), 1.2, challenges=2),
        Batch(16, 3, (2, 4, 5), 1.2, challenges=4),
    ), flips=8, swaps=8), seed=1, candidates=16, games=150),
    "master": Plan(Recipe(5, (
        Batch(28, 2, (5,), 0.6),
        Batch(26, 3, (2, 4, 5), 0.61, challenges=6),
    ), flips=6, swaps=6), seed=2, candidates=16, games=400, turns=14.55, layouts=2),
}
# fmt: on

CHECK_GAMES = 2000  # in the measurement that a deck should pass
_TURNS_SPREAD = 0.45  # the standard deviation of a game's length, as a share of the mean
_NO_FIT_SHARE = 0.6  # how much of its allowance of first hands with no placement a classic face may use
_EXPERT_NO_FIT_LIMITS = (0.04, 0.1, 0.2)  # the limits that expert faces try in turn
_MAX_EXPERT_GAMES = 40  # in the first round. The share of draws needs fewer games than the seats' wins
_BASELINE_ROUNDS = 4  # the classic side is measured over this many times the plan's games
_EXPERT_DRAWS = 0.035  # the share of turns that are draws should rise by this much on the expert side

# The weights in a candidate's penalty.
_LENGTH_WEIGHT = 3  # of a missed target for the length, against any other
_TOO_EASY_WEIGHT = 3  # of too few draws on the expert side, against too many
_STALL_DIVISOR, _NO_FIT_DIVISOR = 4, 10  # for games that stall, and for first hands with no placement

Reports = tuple[Report, Report]  # with two players and with four


def _risk(value: float, limit: float, deviation: float, games: int) -> float:
    """The chance that a fresh measurement exceeds the limit, given one game's standard deviation."""
    return NormalDist().cdf((value - limit) / (deviation * math.sqrt(1 / games + 1 / CHECK_GAMES)))


def expected_misses(goal: Targets, reports: Reports) -> float:
    """How many targets a fresh measurement would miss, on average."""
    two, four = reports
    shares = [(two.wins[0], goal.first_of_two), (four.wins[0], goal.first_of_four)]
    for report in reports:
        shares += [(report.pile_runs_out, goal.pile_runs_out), (report.stuck_challenge, goal.stuck_challenge)]
    shares.append((1 - (two.first_can_lay + four.first_can_lay) / 2, 1 - goal.first_can_lay))
    misses = [_risk(value, limit, math.sqrt(limit * (1 - limit)), two.games) for value, limit in shares]
    (least, most), turns = goal.turns, two.turns_each
    misses += [
        _LENGTH_WEIGHT * _risk(a, b, _TURNS_SPREAD * turns, two.games)
        for a, b in ((turns, most), (least, turns))
    ]
    return math.fsum(misses)


def expert_penalty(goal: Targets, classic: Reports, expert: Reports) -> float:
    """How far an expert face is from making the game a little harder, and no worse in other ways."""
    penalty = []
    for plain, crossed in zip(classic, expert, strict=True):
        gap = crossed.draw_share - plain.draw_share - _EXPERT_DRAWS
        penalty += [max(gap, -_TOO_EASY_WEIGHT * gap)]
        penalty.append((crossed.pile_runs_out + crossed.stuck_challenge) / _STALL_DIVISOR)
        penalty.append((1 - crossed.first_can_lay) / _NO_FIT_DIVISOR)
        penalty.append(max(0, crossed.colourless_share - goal.colourless))
    return math.fsum(penalty)


def _games(model: str, expert: bool, seeds: Sequence[int], deck: Deck) -> list[list[Result]]:
    return [[play(deck, model, players, seed, expert=expert) for seed in seeds] for players in (2, 4)]


class Designer(NamedTuple):
    name: str
    plan: Plan
    workers: int | None = None

    def _face_search(self, cards: Sequence[Card], no_fit: float, steps: int) -> FaceSearch:
        palette = COLOURS[: self.plan.recipe.colours]
        return FaceSearch(cards, palette, MODELS[AUDIENCE[self.name]], no_fit, steps)

    def candidate(self, number: int) -> Deck:
        """A deck with its classic face on both sides of the start card."""
        rng = Rng(self.plan.seed, "design", self.name, "cards", number)
        cards = draw_cards(varied(self.plan.recipe, rng), rng)
        no_fit = _NO_FIT_SHARE * (1 - TARGETS[self.name].first_can_lay)
        classic = self._face_search(cards, no_fit, self.plan.steps).face((), rng)
        return Deck(classic, classic, cards)

    def with_expert_face(self, deck: Deck, layouts: Sequence[Cells], number: int) -> Deck:
        rng = Rng(self.plan.seed, "design", self.name, "expert", number)
        no_fit = _EXPERT_NO_FIT_LIMITS[number % len(_EXPERT_NO_FIT_LIMITS)]
        face_search = self._face_search(deck.cards, no_fit, self.plan.steps // 4)
        return deck._replace(expert=face_search.face(rng.choice(layouts), rng))

    def tournament(
        self, make: Callable[[int], Deck], penalty: Callable[[Reports], float], games: int, *, expert: bool
    ) -> Deck:
        """Return the candidate with the lowest penalty."""
        decks = list(on_all_cores(make, range(self.plan.candidates), self.workers))
        played: dict[Deck, tuple[list[Result], list[Result]]] = {deck: ([], []) for deck in decks}
        decks, rng = list(played), Rng(self.plan.seed, "design", self.name, "games", expert)
        while True:
            seeds = [rng.below(2**48) for _ in range(games)]
            trial = partial(_games, AUDIENCE[self.name], expert, seeds)
            for deck, (two, four) in zip(decks, on_all_cores(trial, decks, self.workers), strict=True):
                played[deck][0].extend(two)
                played[deck][1].extend(four)
            reports = {deck: (summarise(played[deck][0]), summarise(played[deck][1])) for deck in decks}
            scores = {deck: round(penalty(reports[deck]), 9) for deck in decks}
            decks.sort(key=scores.__getitem__)
            best, side = decks[0], "expert" if expert else "classic"
            print(f"{self.name}, {side}, best of {len(decks)}: {_line(reports[best])}", file=sys.stderr)
            if len(decks) <= 2:
                return best
            decks, games = decks[: (len(decks) + 1) // 2], 2 * games

    def penalty(self, reports: Reports) -> float:
        # A run tells the length far more exactly than the seats' shares, so it steers the early rounds.
        off_aim = abs(reports[0].turns_each - self.plan.turns) if self.plan.turns else 0
        return expected_misses(TARGETS[self.name], reports) + off_aim

    def design_classic(self) -> Deck:
        """Return the best cards, with their classic face on both sides of the start card."""
        return self.tournament(self.candidate, self.penalty, self.plan.games, expert=False)

    def design_expert(self, deck: Deck) -> Deck:
        """Return the deck with its best expert face, which does not depend on the one that it had."""
        rng = Rng(self.plan.seed, "design", self.name, "baseline")
        seeds = [rng.below(2**48) for _ in range(_BASELINE_ROUNDS * self.plan.games)]
        two, four = map(summarise, _games(AUDIENCE[self.name], False, seeds, deck))
        layouts = cross_layouts(deck.cards)
        if self.plan.layouts:
            layouts = most_open(layouts, deck.cards, self.plan.layouts)
        faces = partial(self.with_expert_face, deck, layouts)
        games = min(max(1, self.plan.games // 4), _MAX_EXPERT_GAMES)
        penalty = partial(expert_penalty, TARGETS[self.name], (two, four))
        return self.tournament(faces, penalty, games, expert=True)

    def heading(self) -> str:
        command = f"uv run build/design_decks.py {self.name} --seed {self.plan.seed}"
        return f"# The {self.name} deck, for {AUDIENCE[self.name]} players. Made by: {command}\n"


def _line(reports: Reports) -> str:
    def both(figure: Callable[[Report], float]) -> str:
        return "/".join(f"{figure(report):.1%}" for report in reports)

    return (
        f"{reports[0].games} games, {reports[0].turns_each:.1f} turns; at 2/4 players the first wins "
        f"{both(lambda r: r.wins[0])}, can lay {both(lambda r: r.first_can_lay)}, "
        f"pile out {both(lambda r: r.pile_runs_out)}, stuck {both(lambda r: r.stuck_challenge)}, "
        f"draws {both(lambda r: r.draw_share)}, colourless {both(lambda r: r.colourless_share)}"
    )


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("decks", nargs="*", metavar="DECK", help=f"of {', '.join(SHIPPED)}; all by default")
    parser.add_argument("--seed", type=int, help="by default, the seed of the shipped deck")
    parser.add_argument("--out", type=Path, default=ASSETS / "decks", help="the folder for the deck files")
    parser.add_argument("--workers", type=int, help="processes; one for each core by default")
    parser.add_argument(
        "--expert-only", action="store_true", help="keep the shipped cards and classic face, which is quicker"
    )
    args = parser.parse_args(arguments)
    if unknown := [name for name in args.decks if name not in PLANS]:
        parser.error(f"there is no plan for the deck {unknown[0]}")
    if args.expert_only and args.seed is not None:
        parser.error("--expert-only keeps the shipped cards, and so their seed")
    args.out.mkdir(parents=True, exist_ok=True)
    for name in args.decks or SHIPPED:
        plan = PLANS[name] if args.seed is None else PLANS[name]._replace(seed=args.seed)
        designer = Designer(name, plan, args.workers)
        deck = designer.design_expert(load_deck(name) if args.expert_only else designer.design_classic())
        (args.out / f"{name}.deck").write_bytes((designer.heading() + deck.text()).encode())


if __name__ == "__main__":
    main()
