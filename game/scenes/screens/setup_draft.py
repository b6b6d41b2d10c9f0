"""A game that is being set up: its seats and its choices, which are remembered for the next time."""

import math
from typing import Any

from game.core.rules import Player, Setup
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

    @property
    def _full_hand_size(self) -> int:
        """The hand of the default game. A stored handicap counts cards of that hand."""
        return max(
            self.usual_hand_size, self.rules.hand_size(len(self.players), self.rules.with_defaults({}))
        )

    def hand_size(self, seat: int) -> int:
        """Return a seat's starting hand. Where hands are smaller, its handicap shrinks in proportion."""
        usual = self.usual_hand_size
        return max(1, usual - math.ceil(self.players[seat].handicap * usual / self._full_hand_size))

    def set_hand_size(self, seat: int, count: int) -> None:
        usual = self.usual_hand_size
        self.set_aid(seat, "handicap", (usual - count) * self._full_hand_size // usual)

    def to_be_dealt(self) -> Setup:
        """Return the set-up with each handicap in cards of this game's hands."""
        players = tuple(
            player._replace(handicap=self.usual_hand_size - self.hand_size(seat))
            for seat, player in enumerate(self.players)
        )
        return self.setup._replace(players=players)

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
        return SetupForm(self.app, lambda: self.setup, self.choose)

    def remember(self) -> None:
        """Store the set-up, but only if it has changed: another window may have stored its own."""
        if self._remembered != (self.setup, self.number):
            self._remembered = self.setup, self.number
            setups.remember(self.app.settings.file, self.setup, self.number)

    def start(self) -> None:
        profiles, people, number = self.app.profiles, self.people, self.number
        seed = setups.fresh_seed() if number is None else number
        profiles.add_missing(people)
        setup = self.to_be_dealt()
        setup = setup._replace(players=named(self.app, setup.players), seed=seed)
        if self.app.start(setup, chosen_deal=number is not None):
            if people and profiles.current.id not in {person.id for person in people}:
                profiles.choose(people[0])
            self.number = None  # a typed number serves one game
            self.remember()
