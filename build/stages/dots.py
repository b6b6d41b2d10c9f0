"""The journey's Dots puzzles: drafted to a recipe, and measured by an exhaustive search."""

import math
from collections import Counter
from collections.abc import Hashable
from itertools import combinations
from typing import NamedTuple

from game.core.reading import Json
from game.core.rng import Rng
from game.core.rules import EventKind, MoveKind
from game.dots.faces import CHALLENGE, CROSS, FLIP, Face, parse_card
from game.dots.game import RULES
from game.dots.geometry.heap import Table
from game.dots.geometry.matching import index_of
from game.dots.geometry.placements import Placement, placements
from game.dots.moves import Move
from game.dots.puzzles.drafting import CardSpec
from game.dots.puzzles.generator import Level, Reasoning
from game.dots.puzzles.generator import candidate as drafted_for
from game.dots.puzzles.survey import ROUNDING_ERROR
from game.dots.rules import State, lay
from stages.measures import Measure

_ANGLES = {"^": (0,), ">": (90, 270), "/": ()}
_QUARTERS = (0, 90, 180, 270)
_BY_EVENT = {EventKind.FLIP: "flip", EventKind.COVERED: "cover"}


class _Outcome(NamedTuple):
    chance: float  # that a player who never looks ahead wins from here
    tries: float  # that they make before they win or are stuck
    needs: frozenset[str] | None  # what every solution from here has. None if there is none


def _turn(placement: Placement) -> str:
    angle = round(placement.pose.angle) % 360
    return {0: "upright", 90: "quarter", 180: "half", 270: "quarter"}.get(angle, "slant")


def _cards_under(table: Table, placement: Placement) -> int:
    tops = (next(c for c in reversed(table.cards) if c.distance(mark.at) < 0) for mark in placement.marks)
    return len({card.pose for card in tops})


def _traits(table: Table, placement: Placement) -> set[str]:
    under = _cards_under(table, placement)
    found = {
        "turn": _turn(placement) != "upright",
        "slant": _turn(placement) == "slant",
        "bridge": under > 1,
        "wide-bridge": under > 2,
        "frame": any(placement.framing),
    }
    return {name for name, holds in found.items() if holds}


def _gestures(table: Table, face: Face) -> int:
    """Count the ways to pin the first hole on a mark that suits it, and swing the second to another."""
    first, second = (index_of(table).targets(hole.letter) for hole in face.holes[:2])
    return sum(one is not other for one in first for other in second)


def _options(state: State) -> list[tuple[int, Placement]]:
    return [(i, place) for i, card in enumerate(state.hands[0]) for place in placements(state.table, card.up)]


def _follow(state: State, index: int, placement: Placement) -> _Outcome:
    after, events = lay(state, index, placement.pose, placement.framing)
    outcome = _Outcome(1, 0, frozenset()) if after.winners else _join(after, _branches(after))
    if outcome.needs is None:
        return outcome
    caused = {_BY_EVENT[event.kind] for event in events if event.kind in _BY_EVENT}
    return outcome._replace(needs=outcome.needs | caused | _traits(state.table, placement))


def _branches(state: State) -> list[tuple[int, _Outcome]]:
    return [(index, _follow(state, index, placement)) for index, placement in _options(state)]


def _join(state: State, branches: list[tuple[int, _Outcome]]) -> _Outcome:
    """Combine the branches, for a player who tries gestures in random order and plays the first that fits."""
    outcomes, count = [outcome for _, outcome in branches], len(branches)
    gestures = sum(_gestures(state.table, card.up) for card in state.hands[0])
    if not count:
        return _Outcome(0, gestures, None)
    needs = [outcome.needs for outcome in outcomes if outcome.needs is not None]
    return _Outcome(
        sum(outcome.chance for outcome in outcomes) / count,
        (gestures + 1) / (count + 1) + sum(outcome.tries for outcome in outcomes) / count,
        frozenset.intersection(*needs) if needs else None,
    )


def _shape(face: Face) -> tuple[int, ...]:
    """The squared distances between the holes, which no turn or mirror changes."""
    return tuple(sorted(round(abs(a.at - b.at) ** 2) for a, b in combinations(face.holes, 2)))


def lies_square(card: str) -> bool:
    """Return whether a card can lie at no slant on square cards. Holes further apart than 2 cells can."""
    return max(_shape(parse_card(card).up), default=math.inf) <= 2**2


def _parts(state: State, solution: list[Move]) -> Counter[Hashable]:
    """Return two parts for each card: the pattern of its holes, and how it is laid at its step."""
    parts: Counter[Hashable] = Counter()
    for step, move in enumerate(solution):
        face = state.hands[0][move.card].up
        place = min(placements(state.table, face), key=lambda p: math.dist(p.pose, move.pose))
        extras = (face.action and face.action.letter, any(place.framing))
        parts.update(
            [_shape(face), (step, len(face.holes), _turn(place), _cards_under(state.table, place), extras)]
        )
        state = RULES.apply(state, move)[0]
    return parts


def measure(state: State, solution: list[Move]) -> Measure:
    branches = _branches(state)
    chance, tries, needs = _join(state, branches)
    assert needs is not None, "the puzzle has no solution"
    fitting = {index for index, _ in branches}
    good = {index for index, outcome in branches if outcome.chance}
    spans = [span for card in state.hands[0] for span in _shape(card.up)]
    ideas = {
        "safe": chance > 1 - ROUNDING_ERROR,
        "near": max(spans) == 1,
        "far": min(spans) >= 9,
        "waits": len(fitting) < len(state.hands[0]),
        "order": good < fitting,
        "one-start": len(good) == 1 and len(fitting) > 1,
        "place": any(index in good and not outcome.chance for index, outcome in branches),
    }
    found = needs | {name for name, holds in ideas.items() if holds}
    return Measure(math.log2(tries / chance), found, _parts(state, solution))


def _card_spec(word: str, step: int) -> CardSpec:
    """Parse one card of a recipe.

    A word is the number of holes, then any of ^ (upright), > (on its side), / (at a slant), b (bridges two
    cards) and o (frames a cross), and the marks that the card shows.
    """
    angles = next((angles for sign, angles in _ANGLES.items() if sign in word), _QUARTERS)
    extras = "".join(mark for mark in (CHALLENGE, FLIP, CROSS) if mark in word)
    return CardSpec(
        int(word[0]), extras, angles, slants="/" in word, frames="o" in word, bridges="b" in word and step > 0
    )


def candidate(recipe: str, rng: Rng) -> tuple[Json, int] | None:
    """Try once to draft a puzzle. Return its record and the index of its first move, or None.

    A recipe has a word for each card. Before a colon, it may give the level of a puzzle for deduction.
    """
    hardest, _colon, cards = recipe.rpartition(":")
    specs = [_card_spec(word, step) for step, word in enumerate(cards.split())]
    reasoning = Reasoning(int(hardest), forks=len(specs) // 2) if hardest else None
    features = (CROSS if "o" in recipe else "") + "".join(
        mark for mark in (FLIP, CHALLENGE) if mark in recipe
    )
    level = Level("", features, (), drafts_per_face=1 + rng.below(2), reasoning=reasoning)
    if not (drafted := drafted_for(level, rng, lambda _level, _rng: specs)):
        return None
    moves = [str(Move(MoveKind.LAY, index, placement.pose)) for index, placement in drafted.line]
    deals = [{**RULES.write_deal(drafted.deal), "moves": moves}]
    return {"game": "dots", "options": {"solo": True}, "deals": deals}, 0
