"""Matches the people of a backup with ours.

Most ids mean the same person on every computer. But each computer's first child is "player-1". Two such
profiles are different people if they have never had the same name, and the newcomer then gets the id of
their first name. `Profiles.save` stores that name when it changes, so the two are matched again next time.
"""

from collections.abc import Mapping

from game.core.reading import Json
from game.core.rules import HUMAN
from game.match import record
from game.storage.people.identity import id_for_name, number_in, who
from game.storage.people.merging import Content
from game.storage.people.roster import ids_in

NewIds = Mapping[str, str]  # our id by theirs, for those that differ


def _name_ids(content: Content, person: str) -> list[str]:
    """Return the `id_for_name` of a numbered person's first and present names, if they have any."""
    names = (content.get(f"{person}.{fact}") for fact in ("first-name", "name"))
    found = [id_for_name(name) for name in names if isinstance(name, str) and name.strip()]
    return [name for name in found if not number_in(name)] if number_in(person) else []


def new_ids(ours: Content, theirs: Content) -> NewIds:
    our_people, their_people = ids_in(ours), ids_in(theirs)
    ours_by_name = {name: person for person in our_people for name in _name_ids(ours, person)}
    changed = {}
    for person in their_people:
        our_names, their_names = _name_ids(ours, person), _name_ids(theirs, person)
        if our_names and their_names and not set(our_names) & set(their_names):
            changed[person] = ours_by_name.get(their_names[0], their_names[0])
        elif their_names and not our_names and their_names[0] in set(our_people) - set(their_people):
            changed[person] = their_names[0]
    for person in their_people:  # one of ours, whom an earlier restore gave a new id over there
        original = ours_by_name.get(person)
        if original and person not in our_people and (original in changed or original not in their_people):
            changed[person] = original
    return changed


def with_new_keys(content: Json, ids: NewIds) -> Json:
    """Return the content of `people.json` or of a progress file, with our ids."""
    changed = {}
    for key, value in content.items():
        person, dot, fact = key.partition(".")
        names_a_person = (key == "current" or fact == "merged-into") and isinstance(value, str)
        changed[ids.get(person, person) + dot + fact] = ids.get(value, value) if names_a_person else value
    return changed


def with_new_seats(raw: Json, ids: NewIds) -> Json:
    """Return a record with our ids."""
    seats = list(raw["players"])
    for seat, player in enumerate(map(record.read_player, seats)):
        if player.kind == HUMAN and (person := ids.get(who(player, seat))):
            seats[seat] = {**seats[seat], "profile": person}
    return {**raw, "players": seats}
