"""When the robots make a remark. It follows from what everybody saw, and no remark comes twice in a game."""

from collections.abc import Iterator

from game.core.rng import Rng
from game.core.robots import robot_of
from game.core.rules import EventKind
from game.match.feats import feats_at
from game.match.match import AnyMatch
from game.scenes.table.session import history
from game.scenes.table.session.remarks import REMARKS, Occasion
from game.scenes.table.view import Remark

_QUIET_TURNS = 2  # of each seat, between two remarks
_ALWAYS = (Occasion.HELLO, Occasion.WON, Occasion.LOST)


class Company:
    def __init__(self, match: AnyMatch) -> None:
        """A game that is resumed goes on from the remarks that its earlier moves had."""
        self._match = match
        self._said: set[str] = set()
        self._turns_to_wait = 0
        for cursor in range(match.cursor + 1 if match.step.ply else match.cursor):
            self.remark_at(cursor)

    def _occasions(self, cursor: int, robots: list[int]) -> Iterator[tuple[Occasion, int]]:
        """Yield what a step gives a robot's seat to speak of, the most pressing first."""
        match, step = self._match, self._match.steps[cursor]
        state, kinds = step.state, {event.kind for event in step.events}
        if state.winners:
            if any(seat in match.humans for seat in state.winners):
                yield from ((Occasion.LOST, seat) for seat in robots if seat not in state.winners)
            yield from ((Occasion.WON, seat) for seat in robots if seat in state.winners)
        elif step.seat is None:
            yield from ((Occasion.HELLO, seat) for seat in robots if step.deal == 0)
        elif step.seat in match.humans:
            if EventKind.CHALLENGE in kinds and state.to_act in robots:
                yield Occasion.SIGH, state.to_act
            if feats_at(match, cursor):
                yield from ((Occasion.PRAISE, seat) for seat in robots)
            if history.leaves_one_card(step):
                yield from ((Occasion.CLOSE, seat) for seat in robots)
        elif feats_at(match, cursor):
            yield Occasion.PROUD, step.seat
        elif EventKind.PASS in kinds or (EventKind.END in kinds and self._drew(cursor - 1)):
            yield Occasion.SIGH, step.seat

    def _drew(self, cursor: int) -> bool:
        return self._match.steps[cursor].events[0].kind is EventKind.DRAW

    def remark_at(self, cursor: int) -> Remark | None:
        """Return the remark on the step that was just made, if any. Call it once for each step."""
        match, step = self._match, self._match.steps[cursor]
        robots = {seat: robot for seat, player in enumerate(match.players) if (robot := robot_of(player))}
        if not (robots and match.humans):
            return None
        if step.seat != step.state.to_act:
            self._turns_to_wait -= 1
        rng = Rng(match.seed, "remark", step.deal, step.ply)
        for occasion, seat in self._occasions(cursor, rng.shuffled(robots)):
            fresh = [words for words in REMARKS[robots[seat].id][occasion] if words not in self._said]
            if fresh and (self._turns_to_wait <= 0 or occasion in _ALWAYS):
                words = rng.choice(fresh)
                self._said.add(words)
                self._turns_to_wait = 0 if occasion is Occasion.HELLO else _QUIET_TURNS * len(match.players)
                return Remark(seat, words)
        return None
