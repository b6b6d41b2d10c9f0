"""Choose the journey's stages, and write them to assets/journey: `uv run build/choose_stages.py`.

For each puzzle of the syllabus, candidates are drawn from its own seed until one has the ideas that its
sentence speaks of, has the difficulty that the syllabus asks for, and is unlike all those before it.
"""

import json
import re
from collections.abc import Callable
from itertools import count, islice
from types import ModuleType

from stages import dots, elevens
from stages.measures import MOST_ALIKE, Measure, likeness
from stages.syllabus import PLACES, Game, Lesson, Puzzle

from game.core.reading import Json
from game.core.rng import Rng
from game.core.robots import ROBOTS, Robot
from game.core.rules import Player, Setup
from game.journey.stages import FILE
from game.match import record
from game.match.match import AnyMatch, Match
from game.match.registry import rules_for

GAMES: dict[str, ModuleType] = {"dots": dots, "elevens": elevens}

_TOLERANCE = 0.15  # of the difficulty
_TRIES = 20_000
_OTHER_COLOURS = str.maketrans("RYGBrygb", "YGBRygbr")
_PLAYER = Player("Seat 1")


def measured(match: AnyMatch, first: int) -> Measure:
    """Measure a puzzle, from the move at which the player takes over."""
    found: Measure = GAMES[match.game].measure(
        match.steps[first].state, [s.move for s in match.steps[first + 1 :]]
    )
    return found


def _play_out(match: AnyMatch, choose: Callable[[AnyMatch], object]) -> AnyMatch:
    while not match.over:
        match.play(choose(match))
    return match


def _puzzle(wanted: Puzzle, host: Robot, before: list[Measure]) -> Json:
    rng = Rng("journey", wanted.id)
    for _ in range(_TRIES):
        if not (drawn := GAMES[wanted.game].candidate(wanted.recipe, rng)):
            continue
        raw, first = drawn
        players = [_PLAYER, host.player][: len(raw["deals"][0]["hands"])]
        match = record.from_json({"format": 1, "players": list(map(record.write_player, players)), **raw})
        found = measured(match, first)
        if (
            abs(found.difficulty - wanted.difficulty) <= _TOLERANCE
            and set(wanted.ideas.split()) <= found.ideas
            and all(likeness(found, other) <= MOST_ALIKE for other in before)
        ):
            before.append(found)
            _play_out(match, lambda now: now.rules.perfect_move(now.state))
            raw = {key: value for key, value in record.to_json(match).items() if key != "result"}
            return {"kind": "puzzle", "difficulty": round(found.difficulty, 2), "from": first, "record": raw}
    raise SystemExit(f"{wanted.id}: no candidate suits")


def _without(actions: str, cards: list[str]) -> list[str]:
    """Return the cards with each of those actions replaced by a dot in its face's rarest colour."""

    def plain(face: re.Match[str]) -> str:
        rarest = min("RYGB", key=face[0].upper().count)
        return "".join(rarest if mark in actions else mark for mark in face[0])

    return [re.sub(r"[^|]+", plain, card) for card in cards]


def _game(wanted: Game, host: Robot) -> Json:
    """Return a stage with a deal that the player wins by playing as well as the host does."""
    fewer = rules_for(wanted.game).hand_size(2, {}) - wanted.hand if wanted.hand else 0
    players = tuple(player._replace(handicap=fewer) for player in (_PLAYER, host.player))
    for seed in count(1):
        raw = record.to_json(Match.new(Setup(wanted.game, players, seed, wanted.choices)))
        raw["players"] = [record.write_player(player) for player in (_PLAYER, host.player)]
        deal = raw["deals"][0]
        if wanted.start:
            deal["start"] = wanted.start
        if wanted.square:
            cards = [card for held in (*deal["hands"], deal["pile"]) for card in held]
            square = list(filter(dots.lies_square, cards))
            kept = iter(square + [card.translate(_OTHER_COLOURS) for card in square])  # or the pile runs out
            deal["hands"] = [list(islice(kept, len(hand))) for hand in deal["hands"]]
            deal["pile"] = list(kept)
        deal["hands"] = [_without(wanted.omitted_actions, hand) for hand in deal["hands"]]
        deal["pile"] = _without(wanted.omitted_actions, deal["pile"])
        if _play_out(record.from_json(raw), lambda now: now.thinker(host.id)()).state.winners == (0,):
            break
    return {"kind": "game", "record": raw}


def main() -> None:
    stages, before = [], {game: list[Measure]() for game in GAMES}
    for place, (host, syllabus) in enumerate(zip(ROBOTS, PLACES, strict=True)):
        for wanted in syllabus:
            if isinstance(wanted, Lesson):
                own: Json = {"kind": "lesson", "page": wanted.page}
            elif isinstance(wanted, Puzzle):
                own = _puzzle(wanted, host, before[wanted.game])
            else:
                own = _game(wanted, host)
            stages.append({"id": wanted.id, "place": place, **own})
            print(f"{host.name:5} {wanted.id:24} {own.get('difficulty', '')}", flush=True)
    lines = ",\n".join(json.dumps(stage) for stage in stages)
    FILE.write_text(f'{{"format": 1, "stages": [\n{lines}\n]}}\n', encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
