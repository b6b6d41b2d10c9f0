"""The faces that a person can choose. A robot's face has the robot's id."""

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

FACES, EARNED_FACES, GUEST = tuple(_FREE), tuple(_EARNED), "guest"


def face_name(face: str) -> str:
    """What a screen reader calls a face, still to be translated. An unknown one is the guest's."""
    if face in BY_ID:
        return BY_ID[face].name
    return _FREE.get(face) or _EARNED.get(face) or N_("Guest")
