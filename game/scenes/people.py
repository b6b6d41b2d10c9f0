"""The avatars and the names of seats, as the profiles are now."""

from collections.abc import Sequence

from game.core.avatars import AVATARS, EARNED_AVATARS, GUEST
from game.core.robots import robot_of
from game.core.rules import Player
from game.journey.stars import AVATAR, locked
from game.match.match import AnyMatch
from game.scenes.app import App
from game.scenes.words import default_names, profile_name
from game.storage.people.identity import is_guest, number_in
from game.storage.people.profiles import ANIMALS, Profile
from game.storage.people.seating import seat_for


def profile_avatar(profile: Profile) -> str:
    return profile.avatar if profile.avatar in (*AVATARS, *EARNED_AVATARS) else GUEST


def locked_avatars(app: App, profile: Profile) -> dict[str, int]:
    """Return the locked avatars, each with the stars that it needs. One in use is never locked."""
    needed = locked(AVATAR, app.profiles.journey(profile.id).total_stars)
    return {avatar: stars for avatar, stars in needed.items() if avatar != profile.avatar}


def avatar_of(app: App, player: Player) -> str:
    """Return a player's avatar. Guests after the first get animals, unused ones first."""
    if robot := robot_of(player):
        return robot.id
    if profile := app.profiles.of(player):
        return profile_avatar(profile)
    if not is_guest(player.profile) or number_in(player.profile) < 2:
        return GUEST
    taken = {profile.avatar for profile in app.profiles.all}
    unused_last = sorted(ANIMALS, key=lambda avatar: avatar not in taken)
    earlier_guests = number_in(player.profile) - 1
    return unused_last[-earlier_guests]


def avatars_of(app: App, players: Sequence[Player]) -> tuple[str, ...]:
    """Return each seat's avatar. Of two people who have the same one, the second gets another."""
    avatars = [avatar_of(app, player) for player in players]
    for seat, player in enumerate(players):
        if avatars[seat] in avatars[:seat] and not robot_of(player):
            avatars[seat] = next(avatar for avatar in reversed(ANIMALS) if avatar not in avatars)
    return tuple(avatars)


def named(app: App, players: Sequence[Player]) -> tuple[Player, ...]:
    """Return the players with their profiles' current names, or else their own or a default one."""
    profiles = (app.profiles.of(player, seat) for seat, player in enumerate(players))
    pairs = zip(players, profiles, strict=True)
    return default_names(
        [player._replace(name=profile_name(profile)) if profile else player for player, profile in pairs]
    )


def up_to_date(app: App, players: Sequence[Player]) -> tuple[Player, ...]:
    """As `named`, for a stored game: a seat that names no profile keeps the name that it was saved with."""
    pairs = zip(default_names(players), named(app, players), strict=True)
    return tuple(now if saved.profile else saved for saved, now in pairs)


def update_names(app: App, match: AnyMatch) -> None:
    """Give a stored match's people the names that they have now."""
    match.rename([player.name for player in up_to_date(app, match.players)])


def current_player(app: App, game: str) -> Player:
    """Return the current person as a player, with their name and their aids in that game."""
    return named(app, [seat_for(app.profiles, app.profiles.current, game)])[0]


def keep_helped(app: App, game: str, player: Player) -> None:
    """Store a seat's helping hand in its profile, if it has one."""
    app.profiles.set_aids(game, player, helped=player.helped)
