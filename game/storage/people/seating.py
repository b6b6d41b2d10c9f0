"""Fills the seats of a set-up, so that nobody sits twice."""

from collections.abc import Sequence
from itertools import count

from game.core.robots import ROBOTS, robot_of
from game.core.rules import HUMAN, Player
from game.storage.people.identity import guest_id, is_guest, who
from game.storage.people.profiles import Profiles
from game.storage.people.roster import Profile

Seats = tuple[Player, ...]


def seat_for(profiles: Profiles, profile: Profile, game: str, before: Player | None = None) -> Player:
    """Return a seat for a person, with their aids. Aids that the profile lacks come from `before`."""
    aids = profiles.aids(profile.id, game)
    player = before or Player("")
    return Player(
        profile.name,
        HUMAN,
        handicap=aids.get("handicap", player.handicap),
        helped=bool(aids.get("helped", player.helped)),
        profile=profile.id,
    )


def next_guest(players: Sequence[Player]) -> Player:
    """Return the guest with the lowest number that is not at the table."""
    taken = {player.profile for player in players}
    return Player("", profile=next(person for person in map(guest_id, count(1)) if person not in taken))


def next_robot(players: Sequence[Player]) -> Player:
    """Return the weakest robot that is not at the table."""
    taken = set(map(robot_of, players))
    return min(ROBOTS, key=lambda robot: robot in taken).player._replace(name="")


def up_to_date(profiles: Profiles, game: str, players: Sequence[Player]) -> Seats:
    """Return the seats with their present profiles. A removed or repeated person becomes a guest."""
    seats: list[Player] = []
    for seat, player in enumerate(players):
        profile = profiles.of(player, seat)
        taken = {one.profile for one in seats}
        if player.kind != HUMAN or (is_guest(player.profile) and player.profile not in taken):
            seats.append(player)
        elif profile and profile.id not in taken:
            seats.append(seat_for(profiles, profile, game, player))
        else:
            name = player.name if profile else ""
            seats.append(player._replace(name=name, profile=next_guest([*seats, *players]).profile))
    return tuple(seats)


def seated(players: Sequence[Player], seat: int, newcomer: Player) -> Seats:
    """Return the seats with `newcomer` in `seat`, which may be new. One who is seated already swaps."""
    seats = list(players)
    present = [who(player) for player in players]
    if who(newcomer) not in present:
        seats[seat : seat + 1] = [newcomer]
    elif seat < len(seats) and present[seat] != who(newcomer):
        other = present.index(who(newcomer))
        seats[seat], seats[other] = seats[other], seats[seat]
    return tuple(seats)
