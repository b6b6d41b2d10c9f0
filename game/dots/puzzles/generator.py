"""The puzzle generator: drafts a solution card by card, and keeps the first puzzle that suits its level.

It uses no deck, so a level and a seed name the same puzzle for everybody.
"""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from game.core.cancelling import checkpoint
from game.core.rng import Rng
from game.core.rules import MoveKind
from game.dots.faces import BLANK, CHALLENGE, CROSS, FLIP, Card, Face
from game.dots.geometry.heap import Table
from game.dots.geometry.placements import Placement, placements
from game.dots.moves import Move
from game.dots.puzzles.drafting import CardSpec, back_of, drafts, face_with
from game.dots.puzzles.solver import solve
from game.dots.puzzles.survey import ROUNDING_ERROR, survey
from game.dots.rules import Deal, State, lay, start

# No puzzle has more positions than this, which is what lets the solver settle every one of them.
MAX_POSITIONS = 400

_QUARTERS = (0, 90, 180, 270)
_COUNTED_PLACEMENTS = 8  # of a face on one table, at most
_DECOY_CHANCE = 0.3  # that a card's back shows one of the level's marks


class Level(NamedTuple):
    holes: str  # of each card in the order of laying, as several patterns to draw from
    features: str  # each is needed in every solution
    angles: tuple[int, ...]  # of the solution; empty for any, and then one card lies at a slant
    solve_chance: tuple[float, float]  # the least and the greatest chance that random play solves it
    drafts_per_face: int  # each face is the most misleading of this many drafts


LEVELS = {
    1: Level("22", "", (0, 90, 270), solve_chance=(0.7, 1.0), drafts_per_face=1),
    2: Level("223 232", "", _QUARTERS, solve_chance=(0.2, 0.6), drafts_per_face=1),
    3: Level("2333 3233 3243", FLIP, _QUARTERS, solve_chance=(0.08, 0.2), drafts_per_face=2),
    4: Level("24243 24324", CROSS + CHALLENGE, (), solve_chance=(0.014, 0.07), drafts_per_face=2),
    5: Level(
        "244243 243424 432424", CROSS + FLIP + CHALLENGE, (), solve_chance=(0.0, 0.012), drafts_per_face=2
    ),
}


class Puzzle(NamedTuple):
    deal: Deal
    solution: tuple[Move, ...]


class Draft(NamedTuple):
    deal: Deal
    line: list[tuple[int, Placement]]  # the solution: an index in the hand of that moment, and its place


def _card_specs(level: Level, rng: Rng) -> list[CardSpec]:
    """What each card of the solution must be like, in the order of laying."""
    holes = [int(count) for count in rng.choice(level.holes.split())]
    steps = range(len(holes))
    actions = dict.fromkeys(steps, "")
    if CHALLENGE in level.features:  # while a two-hole card is left, a +1 has something to forbid
        actions[rng.below(max(step for step in steps if holes[step] == 2))] = CHALLENGE
    if FLIP in level.features:  # a card with the most holes follows, whose back will hardly fit
        hardest = max(step for step in steps if holes[step] == max(holes))
        actions[rng.choice([step for step in range(hardest) if not actions[step]])] = FLIP
    crossed = framing = slanting = None
    if CROSS in level.features:
        crossed = rng.choice(steps[:-1])
        framing = rng.choice([step for step in steps if holes[step] > 2])
    if not level.angles:  # few cells of a slanting card lie over marks
        slanting = rng.choice([s for s in steps[1:] if holes[s] == 3 and holes[s - 1] > 2])
    return [
        CardSpec(
            holes[step],
            actions[step] + (CROSS if step == crossed else ""),
            level.angles,
            slants=step == slanting,
            frames=step == framing,
            bridges=len(holes) > 2 and step - 1 != slanting,
        )
        for step in steps
    ]


def _placement_count(face: Face, tables: list[Table]) -> int:
    """Return how many placements a face has on these tables, counting only a few on each."""
    return sum(min(len(placements(table, face)), _COUNTED_PLACEMENTS) for table in tables)


def draft(
    level: Level, rng: Rng, specs: Callable[[Level, Rng], list[CardSpec]] = _card_specs
) -> Draft | None:
    """Try once to draft a puzzle with a solution. Return None if the try fails."""
    first = face_with({}, CROSS if CROSS in level.features else "", rng)
    table, flipped = Table.starting(first), False
    # The tables on which the card being drafted shows the face that is to be laid, and its other face.
    face_up: list[Table] = []
    back_up: list[Table] = []
    cards, places = [], []
    for spec in specs(level, rng):
        face_up.append(table)
        options = list(islice(drafts(table, spec, rng), level.drafts_per_face))
        if not options:
            return None
        # Two-hole cards offer wrong moves. The others fit almost nowhere else, so those moves fail.
        pick = max if spec.holes == 2 else min
        face, placement = pick(options, key=lambda option: _placement_count(option[0], face_up))
        # Backs carry the level's marks too, so that a mark does not tell which face is to be laid.
        decoy = rng.choice(level.features) if level.features and rng.chance(_DECOY_CHANCE) else ""
        backs = [back_of(face, decoy, rng) for _ in range(level.drafts_per_face if back_up else 1)]
        back = max(backs, key=lambda option: _placement_count(option, back_up))
        cards.append(Card(back, face) if flipped else Card(face, back))
        places.append(placement)
        table = table.lay(face, placement.pose, placement.framing)
        if FLIP in spec.extras:
            face_up, back_up, flipped = back_up, face_up, not flipped
    order = rng.shuffled(range(len(cards)))
    if len(order) > 2 and order == sorted(order):
        return None
    deal = Deal(0, first, (tuple(cards[step] for step in order),), ())
    line = []
    for step, placement in enumerate(places):
        line.append((order.index(step), placement))
        order.remove(step)
    return Draft(deal, line)


def _forbids(state: State, freed: Table) -> bool:
    """Return whether some card has a placement that only `freed`, the table less one rule, allows."""
    for card in state.hands[0]:
        allowed = {placement.marks for placement in placements(state.table, card.up)}
        if any(placement.marks not in allowed for placement in placements(freed, card.up)):
            return True
    return False


def _obstacles(drafted: Draft) -> set[str]:
    """Which of the crosses and the +1 stand in a card's way somewhere along the solution."""
    state, found = start(drafted.deal, solo=True), set()
    for index, placement in drafted.line:
        table = state.table
        if table.crosses and _forbids(state, table.without_crosses()):
            found.add(CROSS)
        if table.challenge and _forbids(state, table.without_challenge()):
            found.add(CHALLENGE)
        state, _ = lay(state, index, placement.pose, placement.framing)
    return found


def _needs_its_flips(state: State) -> bool:
    hand = tuple(card._replace(up=Face(card.up.text.replace(FLIP, BLANK))) for card in state.hands[0])
    return solve(state.table, hand).hopeless


def suits_level(drafted: Draft, level: Level) -> bool:
    """Return whether a draft has the level's solve chance, and needs each of the level's features."""
    state = start(drafted.deal, solo=True)
    least, most = level.solve_chance
    features = set(level.features)
    if not features - {FLIP} <= _obstacles(drafted):
        return False
    found = survey(state, MAX_POSITIONS, most, level.features, {place.pose for _, place in drafted.line})
    return (
        found is not None
        and min(found) >= least - ROUNDING_ERROR
        and (FLIP not in features or _needs_its_flips(state))
    )


def generate(level: int, seed: int) -> Puzzle:
    """Return the puzzle of that level, from 1 to 5, and that seed."""
    rng = Rng(seed, "puzzle", level)
    while True:
        checkpoint()
        drafted = draft(LEVELS[level], rng)
        if drafted and suits_level(drafted, LEVELS[level]):
            return Puzzle(drafted.deal, tuple(Move(MoveKind.LAY, index, p.pose) for index, p in drafted.line))
