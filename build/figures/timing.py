"""Times the hard bot of Elevens against medium, in this checkout and in another, taking turns.

As a script it plays some deals with whichever `game` is on the path, so it uses only long-standing names.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from game.core.rng import Rng
from game.elevens import rules
from game.elevens.game import RULES

Deal = tuple[bool, list[float]]  # whether hard won, and the CPU seconds of each of its moves
_BATCH = 20


def _deal(seed: int) -> Deal:
    cards = rules.shuffle_and_deal(rules.House("RYG").pack, [rules.HAND_SIZES[2]] * 2, Rng(seed, "deal", 0))
    state, times = rules.start(cards, rules.House("RYG", must_lay=True)), []
    while (seat := state.to_act) is not None:
        view, rng = RULES.view(state, seat), Rng(seed, "bot", 0, len(state.history))
        began = time.process_time()
        move = RULES.choose(("hard", "medium")[seat], view, rng)
        if seat == 0:
            times.append(time.process_time() - began)
        state = rules.apply(state, move)[0]
    return state.winners == (0,), times


def side_by_side(checkouts: Sequence[Path], seeds: Sequence[int]) -> list[list[Deal]]:
    """Return the same deals, as each checkout plays them."""
    played: list[list[Deal]] = [[] for _ in checkouts]
    for first in range(0, len(seeds), _BATCH):
        for checkout, deals in zip(checkouts, played, strict=True):
            command = [sys.executable, __file__, *map(str, seeds[first : first + _BATCH])]
            deals += json.loads(
                subprocess.check_output(command, env={**os.environ, "PYTHONPATH": str(checkout)})
            )
    return played


if __name__ == "__main__":
    print(json.dumps([_deal(int(seed)) for seed in sys.argv[1:]]))
