"""The puzzle generator: drafts a solution card by card, and keeps the first that suits its level.

It uses no deck, so a level and a seed name the same puzzle for everybody.
"""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from game.core.cancelling import checkpoint
from game.core.rng import Rng
from game.core.rules import MoveKind
from game.dots.faces import BLANK, CHALLENGE, COLOURS, CROSS, FLIP, Card, Face
from game.dots.geometry.heap import Table
from game.dots.geometry.placements import placements
from game.dots.moves import Move
from game.dots.puzzles.drafting import CardSpec, Draft, back_of, drafts, face_with
from game.dots.puzzles.reasoning import COLOUR_LEVEL, Reason, deduce
from game.dots.puzzles.solver import solve
from game.dots.puzzles.survey import ROUNDING_ERROR, survey
from game.dots.puzzles.tuning import tuned
from game.dots.rules import Deal, State, start

# No gentle puzzle has more positions than this, so the solver can settle every one of them.
MAX_POSITIONS = 400

_QUARTERS = (0, 90, 180, 270)
_COUNTED_PLACEMENTS = 8  # of a face on one table, at most
_GENTLE_COLOURS = "RYGB"
_RARE_COLOURS = 2  # of a puzzle for deduction. Each is on one dot only
_MAX_WRONG_MOVES = 4  # in one position of a puzzle for deduction
_DECOY_CHANCE = 0.3  # that a card's back shows one of the level's marks


class Reasoning(NamedTuple):
    """What a puzzle for deduction asks of its player."""

    level: int  # of its hardest objection
    forks: int  # the least number of positions, on the way to its solution, that offer a wrong move
    wrong_moves: int = 1  # the least number in all


class Level(NamedTuple):
    holes: str  # of each card in the order of laying, as several patterns to draw from
    features: str  # each is needed in every solution
    angles: tuple[int, ...]  # of the solution; empty for any, and then one card lies at a slant
    drafts_per_face: int  # each face is the most misleading of this many drafts
    solve_chance: tuple[float, float] = (0, 1)  # the least and the greatest chance that random play solves it
    reasoning: Reasoning | None = None  # None for a gentle puzzle, which may have several solutions


LEVELS = {
    1: Level("22", "", (0, 90, 270), 1, solve_chance=(0.7, 1.0)),
    2: Level("223 232", "", _QUARTERS, 1, solve_chance=(0.2, 0.6)),
    3: Level("2233 2323 2332 3223 2232", FLIP, _QUARTERS, 2, reasoning=Reasoning(3, 2, 3)),
    4: Level("24243 24324 23233 32332 22343", CROSS + CHALLENGE, (), 2, reasoning=Reasoning(4, 3, 4)),
    5: Level("244243 243424 432424 233242", CROSS + FLIP + CHALLENGE, (), 2, reasoning=Reasoning(5, 3, 5)),
}


class Puzzle(NamedTuple):
    deal: Deal
    solution: tuple[Move, ...]


CardSpecs = Callable[[Level, Rng], list[CardSpec]]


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


def _draft(level: Level, specs: CardSpecs, colours: str, rng: Rng) -> Draft | None:
    """Try once to draft a puzzle with a solution. Return None if the try fails."""
    first = face_with({}, CROSS if CROSS in level.features else "", colours, rng)
    table, flipped = Table.starting(first), False
    # The tables on which the card being drafted shows the face that is to be laid, and its other face.
    face_up: list[Table] = []
    back_up: list[Table] = []
    cards, places = [], []
    for spec in specs(level, rng):
        face_up.append(table)
        options = list(islice(drafts(table, spec, colours, rng), level.drafts_per_face))
        if not options:
            return None
        # Two-hole cards offer wrong moves. The others fit almost nowhere else, so those moves fail.
        pick = max if spec.holes == 2 else min
        face, placement = pick(options, key=lambda option: _placement_count(option[0], face_up))
        # Backs carry the level's marks too, so that a mark does not tell which face is to be laid.
        decoy = rng.choice(level.features) if level.features and rng.chance(_DECOY_CHANCE) else ""
        backs = [back_of(face, decoy, colours, rng) for _ in range(level.drafts_per_face if back_up else 1)]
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


def _needs_its_flips(state: State) -> bool:
    hand = tuple(card._replace(up=Face(card.up.text.replace(FLIP, BLANK))) for card in state.hands[0])
    return solve(state.table, hand).hopeless


def _is_gentle_enough(drafted: Draft, level: Level) -> bool:
    """Return whether a draft has the level's solve chance."""
    least, most = level.solve_chance
    found = survey(start(drafted.deal, solo=True), MAX_POSITIONS, most, {p.pose for _, p in drafted.line})
    return found is not None and min(found) >= least - ROUNDING_ERROR


def _needs_reasoning(drafted: Draft, wanted: Reasoning) -> bool:
    """Return whether a tuned draft has enough forks, none too wide, and a plain objection of its level.

    "Nothing would fit" takes the most looking, so it may be no more than half of the objections.
    """
    steps = deduce(start(drafted.deal, solo=True)) or ()
    forks = [step.objections for step in steps if step.objections]
    plain = [one for objections in forks for one in objections if one.reason is not Reason.NOTHING_FITS]
    return (
        len(forks) >= wanted.forks
        and all(len(objections) <= _MAX_WRONG_MOVES for objections in forks)
        and 2 * len(plain) >= sum(map(len, forks)) >= wanted.wrong_moves
        and any(one.level == wanted.level for one in plain)
    )


def candidate(level: Level, rng: Rng, specs: CardSpecs = _card_specs) -> Draft | None:
    """Try once to make a puzzle that suits a level. Return None if the try fails."""
    wanted = level.reasoning
    if wanted is None:
        drafted = _draft(level, specs, _GENTLE_COLOURS, rng)
        return drafted if drafted and _is_gentle_enough(drafted, level) else None
    rare, common = "", _GENTLE_COLOURS
    if wanted.level >= COLOUR_LEVEL:
        colours = "".join(rng.shuffled(COLOURS))
        rare, common = colours[:_RARE_COLOURS], colours[_RARE_COLOURS:]
    drafted = _draft(level, specs, common, rng)
    drafted = drafted and tuned(drafted, wanted.level, rare, common, rng)
    if drafted is None or not _needs_reasoning(drafted, wanted):
        return None
    return drafted if FLIP not in level.features or _needs_its_flips(start(drafted.deal, solo=True)) else None


def generate(level: int, seed: int) -> Puzzle:
    """Return the puzzle of that level, from 1 to 5, and that seed."""
    rng = Rng(seed, "puzzle", level)
    while True:
        checkpoint()
        if drafted := candidate(LEVELS[level], rng):
            return Puzzle(drafted.deal, tuple(Move(MoveKind.LAY, index, p.pose) for index, p in drafted.line))
