"""The avatars that a person can choose. A robot's avatar has the robot's id."""

from game.core.errors import N_
from game.core.robots import BY_ID

_FREE = {
    "fox": N_("Fox"),
    "owl": N_("Owl"),
    "cat": N_("Cat"),
    "bear": N_("Bear"),
    "rabbit": N_("Rabbit"),
    "panda": N_("Panda"),
    "frog": N_("Frog"),
    "penguin": N_("Penguin"),
    "lion": N_("Lion"),
    "dog": N_("Dog"),
    "girl": N_("Girl"),
    "boy": N_("Boy"),
    "woman": N_("Woman"),
    "man": N_("Man"),
    "grandma": N_("Grandma"),
    "grandpa": N_("Grandpa"),
}
_EARNED = {
    "pirate": N_("Pirate"),
    "octopus": N_("Octopus"),
    "astronaut": N_("Astronaut"),
    "wizard": N_("Wizard"),
    "unicorn": N_("Unicorn"),
    "dragon": N_("Dragon"),
}

AVATARS = tuple(_FREE)
EARNED_AVATARS = tuple(_EARNED)
GUEST = "guest"


def avatar_name(avatar: str) -> str:
    """Return the untranslated name that a screen reader says. An unknown avatar is the guest's."""
    if avatar in BY_ID:
        return BY_ID[avatar].name
    return _FREE.get(avatar) or _EARNED.get(avatar) or N_("Guest")
