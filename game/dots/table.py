"""The heap of laid cards, and the marks on it that are still in play."""

from typing import Any, NamedTuple

from game.dots.faces import CHALLENGE, CROSS, DOT_RADIUS, Face, Pose

# No hole can be filled by a dot whose centre is nearer than this to a later card: the hole may sit 0.11
# off the dot's centre, and must keep 0.22 clear of that card.
_BURIED = 0.1


class Laid(NamedTuple):
    face: Face
    pose: Pose
    framing: tuple[bool, ...]  # for each hole: it frames a cross, and so is no dot
    centre: complex
    turn: complex

    def distance(self, point: complex) -> float:
        """How far a point of the table is outside this card's outline. Negative inside."""
        return self.face.distance((point - self.centre) * self.turn.conjugate())


class Spot(NamedTuple):
    """A dot, a cross or a +1 on the table."""

    at: complex
    letter: str
    turn: complex  # of the card that bears it
    covers: tuple[Laid, ...] = ()  # the later cards that hide a part of it


class Table:
    """Never changes: `lay` gives a new table. `memo` is the placement search's cache."""

    __slots__ = ("cards", "challenge", "crosses", "dots", "memo")

    def __init__(
        self,
        cards: tuple[Laid, ...] = (),
        dots: tuple[Spot, ...] = (),
        crosses: tuple[Spot, ...] = (),
        challenge: Spot | None = None,
    ) -> None:
        self.cards = cards
        self.dots = dots
        self.crosses = crosses
        self.challenge = challenge
        self.memo: dict[Any, Any] = {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Table) and (self.cards, self.challenge) == (other.cards, other.challenge)

    def __hash__(self) -> int:
        return hash(self.cards)

    @staticmethod
    def starting(face: Face, pose: Pose | None = None) -> "Table":
        return Table().lay(face, pose or Pose(), ())

    def lay(self, face: Face, pose: Pose, framing: tuple[bool, ...], *, acts: bool = True) -> "Table":
        """The table with one more card, which is taken to be legal. Its +1 counts only if it `acts`."""
        centre, turn = pose.centre, pose.turn
        card = Laid(face, pose, framing, centre, turn)
        back, distance = turn.conjugate(), face.distance
        reach = abs(complex(face.width, face.height)) / 2 + DOT_RADIUS
        dots = []
        for dot in self.dots:
            offset = dot.at - centre
            if abs(offset) > reach or (gap := distance(offset * back)) >= DOT_RADIUS:
                dots.append(dot)
            elif gap > _BURIED:
                dots.append(Spot(dot.at, dot.letter, dot.turn, (*dot.covers, card)))
        dots += [Spot(centre + turn * at, letter, turn) for at, letter in face.dots]
        for (at, letter), frames in zip(face.holes, framing, strict=True):
            if not frames:
                dots.append(Spot(centre + turn * at, letter, turn))
        crosses = self.crosses + tuple(Spot(centre + turn * at, CROSS, turn) for at, _ in face.crosses)
        challenge = None
        if acts and face.action and face.action.letter == CHALLENGE:
            challenge = Spot(centre + turn * face.action.at, CHALLENGE, turn)
        return Table((*self.cards, card), tuple(dots), crosses, challenge)
