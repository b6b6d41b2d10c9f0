"""What the hosts say at a party. Callers translate it."""

from game.core.errors import N_

OF_A_PLACE = (
    N_("Hooray! You found so many dots. Momo cannot wait to meet you!"),
    N_("Dots and numbers: you can do both! I am so glad that you came."),
    N_("You think before you play. Not even my tricks could stop you!"),
    N_("You kept going when it was hard. That warms my heart!"),
    N_("Well played! My castle is always open to you."),
    N_("You came all the way to the moon, and you won. Well done!"),
)
OF_THE_JOURNEY = N_("From the meadow to the moon! We are all so proud of you.")
