"""What each stage of the journey is to be. Its sentence is in game/journey/sentences.py, by its id."""

from typing import NamedTuple

from game.core.rules import Options


class Lesson(NamedTuple):
    page: str  # in assets/lessons

    @property
    def id(self) -> str:
        return f"learn-{self.page}"


class Puzzle(NamedTuple):
    id: str
    game: str
    recipe: str  # as that game's `candidate` reads it
    difficulty: float  # the target
    ideas: str = ""  # those that it must have, so that its sentence is true


class Game(NamedTuple):
    id: str
    game: str
    choices: Options
    hand: int = 0  # cards each, if fewer than usual
    omitted_actions: str = ""  # those that no stage has taught yet; dots replace them on the cards
    square: bool = False  # it keeps only the cards of Dots that can never lie at a slant
    start: str = ""  # the start face in Dots, if it is not the deck's own


_D, _E = "dots", "elevens"

PLACES: tuple[tuple[Lesson | Puzzle | Game, ...], ...] = (
    (
        Lesson("dots-lay"),
        Puzzle("first-card", _D, "2^", 0.6, "near"),
        Lesson("dots-turn"),
        Puzzle("turn-it", _D, "2>", 1.0, "turn near"),
        Puzzle("far-apart", _D, "2^", 1.6, "far"),
        Puzzle("two-cards", _D, "2^ 2^", 2.2, "safe"),
        Lesson("dots-two-cards"),
        Puzzle("bridge", _D, "2 2b", 2.6, "bridge safe"),
        Lesson("dots-side"),
        Lesson("dots-draw"),
        Game("game-pip", _D, {"deck": "junior"}, 4, "FS+", square=True),
    ),
    (
        Lesson("elevens-rows"),
        Puzzle("next-number", _E, "2 2", 1.0, "at-once"),
        Lesson("elevens-run"),
        Puzzle("whole-run", _E, "4 3", 2.0, "at-once run"),
        Puzzle("take-turns", _E, "5 3", 2.5, "turns greedy"),
        Lesson("dots-slant"),
        Puzzle("slant", _D, "2/ 2", 2.9, "slant safe"),
        Puzzle("not-yet", _D, "2 2", 3.2, "waits safe"),
        Puzzle("three-holes", _D, "2 3", 3.5, "safe"),
        Lesson("elevens-draw"),
        Game("game-momo", _E, {"deals": 1}, 10),
    ),
    (
        Puzzle("order", _D, "2: 2 2", 3.8, "order"),
        Lesson("elevens-block"),
        Puzzle("keep-back", _E, "3 3", 3.1, "hold"),
        Puzzle("spare-card", _E, "3 4", 3.9, "hold spare"),
        Puzzle("right-place", _D, "2: 2 3b", 4.15, "place"),
        Puzzle("three-cards", _D, "3: 2 2 3b", 4.45),
        Puzzle("one-by-one", _E, "4 3", 4.4, "hold drip"),
        Lesson("dots-flip"),
        Puzzle("flip", _D, "2: 2F 3", 4.8, "flip"),
        Lesson("dots-swap"),
        Game("game-zig", _D, {"deck": "junior"}, 0, "+"),
    ),
    (
        Puzzle("open-the-way", _E, "4 4", 5.0, "hold gate"),
        Puzzle("big-bridge", _D, "3: 3 3b 3b", 5.3, "bridge"),
        Lesson("dots-cross"),
        Puzzle("frame", _D, "2: 2 3o", 5.6, "frame"),
        Puzzle("wall", _E, "4 6", 5.5, "hold wall"),
        Puzzle("four-holes", _D, "3: 2 4b 3b", 6.0),
        Puzzle("two-rows", _E, "5 4", 6.2, "hold two-needs"),
        Puzzle("slant-again", _D, "4: 2 3b 3/", 6.3, "slant"),
        Puzzle("no-choice", _E, "5 5", 6.8, "hold squeeze"),
        Puzzle("four-cards", _D, "3: 3 3b 3b 3b", 6.7),
        Game("game-lumi", _E, {"deals": 1}),
    ),
    (
        Lesson("dots-challenge"),
        Puzzle("cover", _D, "4: 2+ 2 3b", 7.1, "cover"),
        Puzzle("catch-up", _E, "6 3", 7.3, "hold behind"),
        Puzzle("flip-later", _D, "3: 2 2F 3b", 7.5, "flip order"),
        Puzzle("two-left", _E, "6 2", 7.9, "hold last-card"),
        Puzzle("three-under", _D, "4: 2 3b 3b 4b", 7.9, "wide-bridge"),
        Puzzle("own-cross", _D, "4: 2X 2 3o", 8.3, "frame"),
        Puzzle("three-rows", _E, "6 6", 8.3, "hold three-needs"),
        Puzzle("two-flips", _D, "4: 2F 3F 2 3b", 8.7, "flip"),
        Puzzle("one-start", _E, "6 5", 9.0, "hold one-start many-starts"),
        Game("game-otto", _D, {"deck": "family"}),
    ),
    (
        Puzzle("five-cards", _D, "4: 2 3b 2 3b 3b", 9.2),
        Puzzle("count-spares", _E, "7 5", 9.4, "hold spare"),
        Puzzle("cover-and-frame", _D, "5: 2+ 2 3b 3o", 9.6, "cover frame"),
        Puzzle("right-door", _E, "7 6", 9.8, "hold gate many-starts"),
        Puzzle("slant-and-flip", _D, "5: 2 3b 3/ 2F 3b", 10.1, "slant flip"),
        Puzzle("patience", _E, "7 7", 10.4, "hold drip"),
        Puzzle("flip-and-cover", _D, "5: 2+ 3b 2F 4b", 10.6, "flip cover one-start"),
        Puzzle("long-ending", _E, "8 7", 11.0, "hold one-start"),
        Puzzle("six-cards", _D, "5: 2+ 4b 2F 4b 3o 4b", 11.1, "flip cover frame"),
        Game("rows-vega", _E, {"deals": 1}),
        Game("game-vega", _D, {"deck": "family", "expert": True}, start="YYB/XXG/XRR/GBX"),
    ),
)
