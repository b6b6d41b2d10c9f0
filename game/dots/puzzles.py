"""The puzzle generator: drafts a solution card by card, and keeps the first puzzle that suits its level.

It uses no deck, so a level and a seed name the same puzzle for everybody.
"""

from typing import NamedTuple

from game.core.rng import Rng
from game.dots.drafting import Brief, back_of, draft, paint
from game.dots.faces import BLANK, CHALLENGE, CROSS, FLIP, Card, Face
from game.dots.moves import Move
from game.dots.placements import Placement, placements
from game.dots.rules import Deal, State, lay, start
from game.dots.solver import solve
from game.dots.survey import survey
from game.dots.table import Table

# No puzzle has more positions than this, which is what lets the solver settle every one of them.
MAX_POSITIONS = 400

_QUARTERS = (0, 90, 180, 270)


class Level(NamedTuple):
    holes: tuple[int, ...]  # of each card
    features: str  # each is needed in every solution
    angles: tuple[int, ...]  # of the solution; empty for any, and then one card lies askew
    luck: tuple[float, float]  # the least and the greatest chance that random play solves it
    choices: int  # the least number of first moves


LEVELS = {
    1: Level((2, 2), "", (0, 90, 270), (0.7, 1.0), 1),
    2: Level((2, 2, 3), "", _QUARTERS, (0.2, 0.6), 2),
    3: Level((2, 3, 3, 3), FLIP, _QUARTERS, (0.05, 0.2), 2),
    4: Level((2, 3, 3, 3, 3), CROSS + CHALLENGE, (), (0.015, 0.06), 3),
    5: Level((2, 3, 3, 3, 3, 4), CROSS + FLIP + CHALLENGE, (), (0.0, 0.008), 3),
}


class Puzzle(NamedTuple):
    deal: Deal
    solution: tuple[Move, ...]


class _Draft(NamedTuple):
    deal: Deal
    line: list[tuple[int, Placement]]  # the solution: an index in the hand of that moment, and its place


def _briefs(level: Level, rng: Rng) -> list[Brief]:
    """What each card of the solution must be like, in the order of laying."""
    holes = rng.shuffled(level.holes)
    briefs = [Brief(count, angles=level.angles) for count in holes]
    actions = [letter for letter in level.features if letter != CROSS]
    for step, action in zip(rng.shuffled(range(len(briefs) - 1)), actions, strict=False):
        briefs[step] = briefs[step]._replace(extras=action)  # the last card's action would not happen
    if CROSS in level.features:
        step = rng.choice([step for step, count in enumerate(holes) if count > 2])
        briefs[step] = briefs[step]._replace(frames=True)
        step = rng.below(len(briefs) - 1)
        briefs[step] = briefs[step]._replace(extras=briefs[step].extras + CROSS)
    if not level.angles:
        step = holes.index(2)  # few cells of a slanting card lie over marks
        briefs[step] = briefs[step]._replace(slants=True)
    return briefs


def _draft(level: Level, rng: Rng) -> _Draft | None:
    first = paint({}, CROSS if CROSS in level.features else "", rng)
    table, flipped = Table.starting(first), False
    cards, places = [], []
    for brief in _briefs(level, rng):
        drafted = draft(table, brief, rng)
        if drafted is None:
            return None
        face, placement = drafted
        # Backs bear the level's marks too, so that a mark does not tell which face is to be laid.
        decoy = rng.choice(level.features) if level.features and rng.chance(0.3) else ""
        back = back_of(face, decoy, rng)
        cards.append(Card(back, face) if flipped else Card(face, back))
        places.append(placement)
        table = table.lay(face, placement.pose, placement.framing)
        flipped ^= FLIP in brief.extras
    order = rng.shuffled(range(len(cards)))
    if len(order) > 2 and order == sorted(order):
        return None
    deal = Deal(0, first, (tuple(cards[step] for step in order),), ())
    line = []
    for step, placement in enumerate(places):
        line.append((order.index(step), placement))
        order.remove(step)
    return _Draft(deal, line)


def _forbids(state: State, freed: Table) -> bool:
    """Whether some card has a placement on dots that only `freed`, the table less one rule, allows."""
    for card in state.hands[0]:
        allowed = {placement.marks for placement in placements(state.table, card.up)}
        if any(p.marks not in allowed and not any(p.framing) for p in placements(freed, card.up)):
            return True
    return False


def _obstacles(drafted: _Draft) -> set[str]:
    """Which of the crosses and the +1 stand in a card's way somewhere along the solution."""
    state, found = start(drafted.deal, solo=True), set()
    for index, placement in drafted.line:
        table = state.table
        if table.crosses and _forbids(state, Table(table.cards, table.dots, (), table.challenge)):
            found.add(CROSS)
        if table.challenge and _forbids(state, Table(table.cards, table.dots, table.crosses)):
            found.add(CHALLENGE)
        state, _ = lay(state, index, placement.pose, placement.framing)
    return found


def _needs_its_flips(state: State) -> bool:
    hand = tuple(card._replace(up=Face(card.up.text.replace(FLIP, BLANK))) for card in state.hands[0])
    return solve(state.table, hand).hopeless


def _suits(drafted: _Draft, level: Level) -> bool:
    state = start(drafted.deal, solo=True)
    if sum(len(placements(state.table, card.up)) for card in state.hands[0]) < level.choices:
        return False
    least, most = level.luck
    found = survey(state, MAX_POSITIONS, most)
    features = set(level.features)
    return (
        found is not None
        and min(found.by_move, found.by_card) >= least - 1e-9
        and features <= found.unavoidable
        and features - {FLIP} <= _obstacles(drafted)
        and (FLIP not in features or _needs_its_flips(state))
    )


def generate(level: int, seed: int) -> Puzzle:
    """The puzzle of that level, from 1 to 5, and that seed."""
    rng = Rng(seed, "puzzle", level)
    while True:
        drafted = _draft(LEVELS[level], rng)
        if drafted and _suits(drafted, LEVELS[level]):
            return Puzzle(drafted.deal, tuple(Move("lay", index, p.pose) for index, p in drafted.line))
