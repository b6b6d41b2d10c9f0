"""The avatars, the prize backs and the names of seats, as the profiles are now."""

from collections.abc import Sequence

from game.core.avatars import AVATARS, EARNED_AVATARS, GUEST
from game.core.robots import robot_of
from game.core.rules import HUMAN, Player
from game.journey.stars import AVATAR, BACK, locked
from game.match.match import AnyMatch
from game.scenes.app import App
from game.scenes.words import default_names, profile_name, told_apart
from game.storage.people.identity import guest_id, is_guest, number_in, read_default_name, who
from game.storage.people.roster import ANIMALS, Profile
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
    pairs = zip(players, app.profiles.at_table(players), strict=True)
    avatars = [profile_avatar(profile) if profile else avatar_of(app, player) for player, profile in pairs]
    for seat, player in enumerate(players):
        if avatars[seat] in avatars[:seat] and not robot_of(player):
            avatars[seat] = next(avatar for avatar in reversed(ANIMALS) if avatar not in avatars)
    return tuple(avatars)


def locked_backs(app: App, profile: Profile) -> dict[str, int]:
    """Return the locked backs, each with the stars that it needs. One in use or the family's never is."""
    needed, settings = locked(BACK, app.profiles.journey(profile.id).total_stars), app.settings.now
    kept = (app.profiles.prize_back(profile.id), settings.card_back, settings.family_back)
    return {design: stars for design, stars in needed.items() if design not in kept}


def prize_back_of(app: App, person: str) -> str:
    """Return a person's prize back, or "" if they have chosen none that this version knows."""
    design = app.profiles.prize_back(person)
    return design if design in locked(BACK, 0) else ""


def prize_backs_of(app: App, players: Sequence[Player]) -> tuple[str, ...]:
    """Return the prize back that each seat shows, or "". In high contrast, none shows one."""
    pairs = zip(players, app.profiles.at_table(players), strict=True)
    people = (profile.id if profile else player.profile for player, profile in pairs)
    plain = app.settings.now.high_contrast
    return tuple(prize_back_of(app, person) if person and not plain else "" for person in people)


def named(app: App, players: Sequence[Player]) -> tuple[Player, ...]:
    """Return the players with their profiles' current names, or else their own or a default one."""
    pairs = zip(default_names(players), app.profiles.at_table(players), strict=True)
    return told_apart(
        [player._replace(name=profile_name(profile)) if profile else player for player, profile in pairs]
    )


def _with_guest_ids(app: App, players: Sequence[Player]) -> list[Player]:
    """Mark as a guest's each seat that has a guest's default name, and belongs to nobody."""
    seats = list(players)
    for seat, player in enumerate(players):
        name = read_default_name(player.name)
        if name and name.guest and player.kind == HUMAN and who(player) not in app.profiles.roster:
            seats[seat] = player._replace(profile=player.profile or guest_id(name.number))
    return seats


def up_to_date(app: App, players: Sequence[Player]) -> tuple[Player, ...]:
    """Return a stored game's players with the profiles and the names that they have now.

    A seat that is known only by its name keeps that name, since its results depend on it.
    """
    seats = _with_guest_ids(app, app.profiles.identified(told_apart(default_names(players))))
    pairs = zip(seats, named(app, seats), strict=True)
    return told_apart([now if saved.profile else saved for saved, now in pairs])


def update_names(app: App, match: AnyMatch) -> None:
    """Give a match's people the profiles and the names that they have now, in the present language."""
    match.replace_players(up_to_date(app, match.players))


def current_player(app: App, game: str) -> Player:
    """Return the current person as a player, with their name and their aids in that game."""
    return named(app, [seat_for(app.profiles, app.profiles.current, game)])[0]


def keep_helped(app: App, game: str, player: Player) -> None:
    """Store a seat's helping hand in its profile, if it has one."""
    app.profiles.set_aids(game, player, helped=player.helped)
