"""The faces and the names of seats, as the profiles are now."""

from collections.abc import Sequence

from game.core.faces import EARNED_FACES, FACES, GUEST
from game.core.robots import robot_of
from game.core.rules import Player
from game.journey.stars import FACE, locked
from game.match.match import AnyMatch
from game.scenes.app import App
from game.scenes.words import default_names, profile_name
from game.storage.people.identity import is_guest, number_in
from game.storage.people.profiles import ANIMALS, Profile
from game.storage.people.seating import seat_for


def profile_face(profile: Profile) -> str:
    return profile.face if profile.face in (*FACES, *EARNED_FACES) else GUEST


def faces_locked_to(app: App, profile: Profile) -> dict[str, int]:
    """Each with the stars that open it. An earned face stays open to whoever wears it."""
    shut = locked(FACE, app.profiles.journey(profile.id).total)
    return {face: stars for face, stars in shut.items() if face != profile.face}


def avatar_of(app: App, player: Player) -> str:
    """A robot's own, a profile's, or a guest's. Further guests borrow faces that no profile has."""
    if robot := robot_of(player):
        return robot.id
    if profile := app.profiles.of(player):
        return profile_face(profile)
    if not is_guest(player.profile) or number_in(player.profile) < 2:
        return GUEST
    taken = {profile.face for profile in app.profiles.all}
    return sorted(ANIMALS, key=lambda face: face not in taken)[1 - number_in(player.profile)]


def avatars_of(app: App, players: Sequence[Player]) -> tuple[str, ...]:
    """The faces at one table. Of two people who have the same, the second borrows another."""
    faces = [avatar_of(app, player) for player in players]
    for seat, player in enumerate(players):
        if faces[seat] in faces[:seat] and not robot_of(player):
            faces[seat] = next(face for face in reversed(ANIMALS) if face not in faces)
    return tuple(faces)


def named(app: App, players: Sequence[Player]) -> tuple[Player, ...]:
    """The players, under the names that their profiles have now, or else their own or a default one."""
    profiles = (app.profiles.of(player, seat) for seat, player in enumerate(players))
    pairs = zip(players, profiles, strict=True)
    return default_names([one._replace(name=profile_name(has)) if has else one for one, has in pairs])


def up_to_date(app: App, players: Sequence[Player]) -> tuple[Player, ...]:
    """As `named`, for a stored game: a seat that names no profile keeps the name that it was saved with."""
    pairs = zip(default_names(players), named(app, players), strict=True)
    return tuple(now if saved.profile else saved for saved, now in pairs)


def update_names(app: App, match: AnyMatch) -> None:
    """Give a stored match's people the names that they have now."""
    match.rename([player.name for player in up_to_date(app, match.players)])


def current_player(app: App, game: str) -> Player:
    """The person who plays alone, with their name and their aids in that game."""
    return named(app, [seat_for(app.profiles, app.profiles.current, game)])[0]


def keep_helped(app: App, game: str, player: Player) -> None:
    """Store a seat's helping hand in its profile, if it has one."""
    app.profiles.set_aids(game, player, helped=player.helped)
