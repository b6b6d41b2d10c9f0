"""A game that is being set up: its seats and its choices, which are remembered for the next time."""

from typing import Any

from game.core.rules import Player
from game.match.registry import rules_for
from game.scenes.app import App
from game.scenes.people import named
from game.scenes.presentation import SetupForm
from game.storage import setups
from game.storage.people import seating
from game.storage.people.roster import Profile


class SetupDraft:
    def __init__(self, app: App, game: str) -> None:
        self.app, self.game = app, game
        self.rules = rules_for(game)
        first = [seating.seat_for(app.profiles, app.profiles.current, game)]
        while len(first) < max(2, self.rules.seats[0]):
            first.append(seating.next_robot(first))
        self.setup, self.number = setups.remembered(app.settings.file, game, tuple(first))
        self.refresh()
        self._remembered = self.setup, self.number

    @property
    def players(self) -> seating.Seats:
        return self.setup.players

    @property
    def people(self) -> list[Profile]:
        """Those at the table who are neither guests nor robots."""
        return list(filter(None, map(self.app.profiles.of, self.players)))

    @property
    def usual_hand_size(self) -> int:
        return self.rules.hand_size(len(self.players), self.setup.choices)

    def _set_players(self, players: seating.Seats) -> None:
        self.setup = self.setup._replace(players=players)

    def refresh(self) -> None:
        """Take in what has changed in the profiles."""
        self._set_players(seating.up_to_date(self.app.profiles, self.game, self.players))

    def seat(self, seat: int, newcomer: Player) -> None:
        self._set_players(seating.seated(self.players, seat, newcomer))

    def unseat(self, seat: int) -> None:
        self._set_players(self.players[:seat] + self.players[seat + 1 :])

    def adjust(self, seat: int, **values: Any) -> None:
        players = list(self.players)
        players[seat] = players[seat]._replace(**values)
        self._set_players(tuple(players))

    def set_aid(self, seat: int, key: str, value: int) -> None:
        """Set a seat's "helped" or "handicap", and store it in the seat's profile."""
        self.adjust(seat, **{key: value})
        self.app.profiles.set_aids(self.game, self.players[seat], **{key: value})

    def choose(self, key: str, value: Any) -> None:
        self.setup = self.setup._replace(choices={**self.setup.choices, key: value})

    def form(self) -> SetupForm:
        return SetupForm(self.app, len(self.players), self.setup.choices, self.choose)

    def remember(self) -> None:
        """Store the set-up, but only if it has changed: another window may have stored its own."""
        if self._remembered != (self.setup, self.number):
            self._remembered = self.setup, self.number
            setups.remember(self.app.settings.file, self.setup, self.number)

    def start(self) -> None:
        profiles, people, number = self.app.profiles, self.people, self.number
        seed = setups.fresh_seed() if number is None else number
        profiles.add_missing(people)
        setup = self.setup._replace(players=named(self.app, self.players), seed=seed)
        if self.app.start(setup, chosen_deal=number is not None):
            if people and profiles.current.id not in {person.id for person in people}:
                profiles.choose(people[0])
            self.number = None  # a typed number serves one game
            self.remember()
