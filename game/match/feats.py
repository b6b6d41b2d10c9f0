"""The feats of a match's moves."""

from game.core.rules import EventKind, Feat, FeatKind
from game.match.match import AnyMatch


def _was_far_behind(match: AnyMatch, cursor: int, seat: int) -> bool:
    """Whether a seat ever held far more cards than another, in the deal that ends at that cursor."""
    deal = match.steps[max(0, cursor - match.steps[cursor].ply) : cursor]
    leads = (len(step.state.hands[seat]) - min(map(len, step.state.hands)) for step in deal)
    return any(lead >= match.rules.far_behind for lead in leads)


def feats_at(match: AnyMatch, cursor: int) -> list[Feat]:
    """Return the feats of the move that led to that cursor."""
    step = match.steps[cursor]
    laid = step.events[0].kind is EventKind.LAY
    winners = (event.seat for event in step.events if event.kind is EventKind.WIN)
    comebacks = [Feat(FeatKind.COMEBACK, seat) for seat in winners if _was_far_behind(match, cursor, seat)]
    return [*(match.rules.feats(step.state, step.events) if laid else ()), *comebacks]
