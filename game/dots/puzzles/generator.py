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
from game.dots.puzzles.drafting import Brief, back_of, drafts, paint
from game.dots.puzzles.solver import solve
from game.dots.puzzles.survey import survey
from game.dots.rules import Deal, State, lay, start

# No puzzle has more positions than this, which is what lets the solver settle every one of them.
MAX_POSITIONS = 400

_QUARTERS = (0, 90, 180, 270)


class Level(NamedTuple):
    holes: str  # of each card in the order of laying, as several patterns to draw from
    features: str  # each is needed in every solution
    angles: tuple[int, ...]  # of the solution; empty for any, and then one card lies askew
    luck: tuple[float, float]  # the least and the greatest chance that random play solves it
    lures: int  # each face is the best of this many drafts at offering, or at ending, false trails


LEVELS = {
    1: Level("22", "", (0, 90, 270), (0.7, 1.0), 1),
    2: Level("223 232", "", _QUARTERS, (0.2, 0.6), 1),
    3: Level("2333 3233 3243", FLIP, _QUARTERS, (0.08, 0.2), 2),
    4: Level("24243 24324", CROSS + CHALLENGE, (), (0.014, 0.07), 2),
    5: Level("244243 243424 432424", CROSS + FLIP + CHALLENGE, (), (0.0, 0.012), 2),
}


class Puzzle(NamedTuple):
    deal: Deal
    solution: tuple[Move, ...]


class Draft(NamedTuple):
    deal: Deal
    line: list[tuple[int, Placement]]  # the solution: an index in the hand of that moment, and its place


def _briefs(level: Level, rng: Rng) -> list[Brief]:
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
        Brief(
            holes[step],
            actions[step] + (CROSS if step == crossed else ""),
            level.angles,
            slants=step == slanting,
            frames=step == framing,
            bridges=len(holes) > 2 and step - 1 != slanting,
        )
        for step in steps
    ]


def _trails(face: Face, tables: list[Table]) -> int:
    """How many placements a face has on these tables. More than a few on one table add nothing."""
    return sum(min(len(placements(table, face)), 8) for table in tables)


def draft(level: Level, rng: Rng, briefs: Callable[[Level, Rng], list[Brief]] = _briefs) -> Draft | None:
    """One try at a puzzle with a solution."""
    first = paint({}, CROSS if CROSS in level.features else "", rng)
    table, flipped = Table.starting(first), False
    # The tables on which the card being drafted shows the face that is to be laid, and its other face.
    face_up: list[Table] = []
    back_up: list[Table] = []
    cards, places = [], []
    for brief in briefs(level, rng):
        face_up.append(table)
        options = list(islice(drafts(table, brief, rng), level.lures))
        if not options:
            return None
        # Two-hole cards offer false trails. The others fit almost nowhere else, so that those trails end.
        pick = max if brief.holes == 2 else min
        face, placement = pick(options, key=lambda option: _trails(option[0], face_up))
        # Backs bear the level's marks too, so that a mark does not tell which face is to be laid.
        decoy = rng.choice(level.features) if level.features and rng.chance(0.3) else ""
        backs = [back_of(face, decoy, rng) for _ in range(level.lures if back_up else 1)]
        back = max(backs, key=lambda option: _trails(option, back_up))
        cards.append(Card(back, face) if flipped else Card(face, back))
        places.append(placement)
        table = table.lay(face, placement.pose, placement.framing)
        if FLIP in brief.extras:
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
    """Whether some card has a placement that only `freed`, the table less one rule, allows."""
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


def suits(drafted: Draft, level: Level) -> bool:
    state = start(drafted.deal, solo=True)
    least, most = level.luck
    features = set(level.features)
    if not features - {FLIP} <= _obstacles(drafted):
        return False
    found = survey(state, MAX_POSITIONS, most, level.features, {place.pose for _, place in drafted.line})
    return (
        found is not None and min(found) >= least - 1e-9 and (FLIP not in features or _needs_its_flips(state))
    )


def generate(level: int, seed: int) -> Puzzle:
    """The puzzle of that level, from 1 to 5, and that seed."""
    rng = Rng(seed, "puzzle", level)
    while True:
        checkpoint()
        drafted = draft(LEVELS[level], rng)
        if drafted and suits(drafted, LEVELS[level]):
            return Puzzle(drafted.deal, tuple(Move(MoveKind.LAY, index, p.pose) for index, p in drafted.line))
