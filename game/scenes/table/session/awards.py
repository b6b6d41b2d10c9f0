"""The badges that the people at a table earn there."""

from game.match import badges
from game.match.feats import feats_at
from game.match.match import AnyMatch
from game.scenes.app import App
from game.scenes.table.view import Award
from game.storage.people.album import Album


class Awards:
    """Guests have no album, and so earn none."""

    def __init__(self, app: App, match: AnyMatch, *, is_a_game: bool) -> None:
        """Moves and results count only if it `is_a_game`. Stars and solved puzzles count at any table."""
        self._profiles, self._match, self._is_a_game = app.profiles, match, is_a_game
        seated = enumerate(app.profiles.at_table(match.players))
        self._people = {seat: profile for seat, profile in seated if profile}
        self._albums = {seat: Album(app.profiles, profile.id) for seat, profile in self._people.items()}
        self._held = {seat: album.badges for seat, album in self._albums.items()}
        self.earned: list[Award] = []

    @property
    def badges(self) -> list[str]:
        """Those that anybody has earned here, each once."""
        return list(dict.fromkeys(award.badge for award in self.earned))

    def _give(self, seat: int, due: set[str]) -> list[Award]:
        new = [Award(seat, badge) for badge in badges.BADGES if badge in due - self._held[seat]]
        self._held[seat] |= due
        self.earned += new
        return new

    def for_move(self) -> list[Award]:
        """Store and return the new badges of the move that was just made."""
        match, new = self._match, []
        for seat, album in self._albums.items() if self._is_a_game else ():
            due = badges.for_feats(feats_at(match, match.cursor), seat)
            if match.over:
                due |= badges.for_result(match.players, match.state.winners, seat)
            if given := self._give(seat, due):
                self._profiles.add_missing([self._people[seat]])
                album.add(due)
                new += given
        return new

    def for_progress(self) -> list[Award]:
        """Return the new badges that follow from what the table's mode has stored."""
        return [award for seat, album in self._albums.items() for award in self._give(seat, album.badges)]
