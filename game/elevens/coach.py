"""The coach of Elevens. It judges a turn from its player's view alone, with the hard bot's playouts."""

from collections.abc import Iterator, Sequence

from game.core.findings import DECISIVE, Finding
from game.core.rng import Rng
from game.elevens.bots.bits import BIT, OPENS, mask
from game.elevens.bots.levels import winning_line
from game.elevens.bots.playout import BLOCKER, HOARDER
from game.elevens.bots.search import WIN, Edge, Trial, edge
from game.elevens.bots.tactics import urge_in
from game.elevens.cards import DRAW, END, Move
from game.elevens.view import View

MISSED_WIN, MISSED_FIT, FREED_OPPONENT = "missed-win", "missed-fit", "freed-opponent"

_REVIEW_STEPS = 3_000_000  # for a whole match, if every turn had a move to look into
_MOVE_STEPS = 60_000
_ROUND = 16  # worlds between two looks at the results
_MAX_WORLDS = 256

# A move is clearly better when it gains this much, and so many standard errors.
_CLEAR_GAIN = WIN // 15
_CLEAR_ERRORS = 2.5


def _edges(trial: Trial, played: Move, rivals: list[Move], steps: int) -> dict[Move, Edge]:
    """How much better than the played move each rival does. Those that fall behind are left out."""
    results: dict[Move, list[int]] = {move: [] for move in (played, *rivals)}
    while True:
        trial.extend(results, _ROUND)
        edges = {move: edge(so_far, results[played]) for move, so_far in results.items() if move != played}
        for move, (mean, error) in list(edges.items()):
            if mean + error < _CLEAR_GAIN / 2 and trial.steps * 8 > steps:
                del results[move], edges[move]
        if not edges or trial.steps >= steps or len(results[played]) >= _MAX_WORLDS:
            return edges


def _clearly_better(
    view: View, played: Move, rivals: list[Move], steps: int, rng: Rng
) -> tuple[Move, float] | None:
    """The best of the rivals that clearly beat the played move, and its gain. A draw is the last resort.

    The player is taken to go on as a sound blocker, and to play for points in a level match, so that all
    deals weigh alike. Fresh worlds must then bear the verdict out for one who plays the real match as the
    hard bot does, which keeps the coach from scolding a sound hint.
    """
    level_match = view._replace(sheet=(), house=view.house._replace(deals=2))
    edges = _edges(Trial(level_match, rng, BLOCKER), played, rivals, steps)
    gains = {
        move: mean - error
        for move, (mean, error) in edges.items()
        if mean >= _CLEAR_GAIN and mean >= _CLEAR_ERRORS * error
    }
    if not gains:
        return None
    best = max(gains, key=lambda move: (move != DRAW, gains[move]))
    trial = Trial(view, rng, HOARDER)
    results: dict[Move, list[int]] = {played: [], best: []}
    while not results[best] or (trial.steps < steps // 2 and len(results[best]) < _MAX_WORLDS):
        trial.extend(results, _ROUND)
    return (best, gains[best]) if edge(results[best], results[played]).mean > 0 else None


def _gives_way(view: View, move: Move) -> bool:
    """Whether a move lets others go on in a row where they have more to gain than its player."""
    if not move.card:
        return False
    hand, card = mask(view.hand), BIT[move.card]
    return bool(OPENS[card] & ~hand) and urge_in(hand, card) < 0


def judge(turn: Sequence[tuple[View, Move]], share: float, rng: Rng) -> Iterator[Finding[Move]]:
    """What was amiss in one seat's turn. It may spend that `share` of a review's effort."""
    last_view, last_move = turn[-1]
    if last_move.card and len(last_view.hand) == 1:
        return  # it won the deal
    doubtful = []
    for offset, (view, move) in enumerate(turn):
        if line := winning_line(view):
            if not move.card:  # any card laid keeps the win in hand
                yield Finding(offset, MISSED_WIN, line, DECISIVE)
                return
        elif len(view.moves) > 1 and (move == DRAW or _gives_way(view, move)):
            doubtful.append((offset, view, move._replace(above=False)))
    for offset, view, move in doubtful:
        steps = min(_MOVE_STEPS, int(_REVIEW_STEPS * share / len(doubtful)))
        rivals = [other for other in view.moves if other != move]
        if found := _clearly_better(view, move, rivals, steps, rng):
            best, gain = found
            better = (best, END) if best.card else (best,)
            kind, topic = (
                (MISSED_FIT, best.card) if move == DRAW else (FREED_OPPONENT, len(view.history) - offset)
            )
            yield Finding(offset, kind, better, gain, topic)
