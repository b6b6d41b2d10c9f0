"""What the parts of a table share: the view, the layout, the held card, and the player's commands."""

from collections.abc import Hashable, Mapping, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, Protocol

from pygame import FRect

from game.core.rules import M
from game.scenes.app import App
from game.scenes.table.cards import Cards
from game.scenes.table.grip import Grip
from game.scenes.table.layout import Layout, Needs, lay_out
from game.scenes.table.view import AnyView, C, G, TableView
from game.ui.canvas import MIN_SIZE
from game.ui.i18n import _
from game.ui.sprites import Place, Sprites


class Commands(Protocol):
    """All that the parts may ask of the session. The match itself is out of their reach."""

    def view(self) -> AnyView: ...
    def allows(self, move: Any) -> bool: ...
    def play(self, move: Any) -> None: ...
    def undo(self) -> None: ...
    def redo(self) -> None: ...
    def go_back(self) -> None: ...
    def restart(self) -> None: ...
    def ask_hint(self, tried: object = None) -> None: ...
    def confirm_hint(self) -> bool: ...
    def point_again(self) -> None: ...
    def toggle_helping_hand(self) -> None: ...
    def lift_curtain(self) -> None: ...
    def show_end(self) -> None: ...


class Refusal(NamedTuple):
    """Why something cannot be done. It is shown until the player acts."""

    words: str
    about: FRect
    spared: Sequence[FRect] = ()  # what else it speaks of, and must not cover
    aloud: str = ""  # what to say instead, if the words tell of hidden cards
    silent: bool = False  # it is only shown, since any sound would tell of hidden cards


class TableContext(Generic[G, M, C]):
    """Anybody may read its fields, and only its own methods change them."""

    def __init__(self, app: App, commands: Commands, cards: Cards[Any, G, M, C]) -> None:
        self.app = app
        self.commands = commands
        self.cards = cards
        self.sprites = Sprites()
        self.view: TableView[G, M, C] = commands.view()
        self.layout = lay_out(MIN_SIZE, Needs())
        self.hand_places: Mapping[Hashable, Place] = {}  # of the open hand's cards, by id
        self.angles: dict[Hashable, float] = {}  # of those that were turned in the hand; the latest is last
        self.backs_shown = False  # the player is looking at the other side of their cards
        self.grip: Grip | None = None
        self.refusal: Refusal | None = None

    # Keeping up with the game and the window.

    def refresh_view(self) -> None:
        before, self.view = self.view, self.commands.view()
        if (before.version, before.near_seat) != (self.view.version, self.view.near_seat):
            self.backs_shown = False
        if self.held is None:
            self.grip = None
        if self.view.curtained and before.sprite_keys is not self.view.sprite_keys:
            # A card that is hidden from here on must not be seen turning over, nor leaving its sorted place.
            self.sprites.forget(set(before.sprite_keys.values()) - set(self.view.sprite_keys.values()))

    def set_layout(self, layout: Layout) -> None:
        self.layout = layout

    def set_hand_places(self, places: Mapping[Hashable, Place]) -> None:
        self.hand_places = places

    # The cards of the open hand.

    @property
    def held(self) -> C | None:
        """The card that `grip` has."""
        grip = self.grip
        return next((c for c in self.view.hand if self.cards.id(c) == grip.card_id), None) if grip else None

    def fits(self, card: C) -> bool:
        """Whether a card can be laid with the side that it shows."""
        return not self.backs_shown and self.cards.fits(self.view, card)

    def pick_up(self, grip: Grip) -> None:
        self.grip = grip
        self.refusal = None
        self.backs_shown = False

    def put_back(self) -> None:
        self.grip = None

    def toggle_backs(self) -> None:
        self.grip = None
        self.backs_shown = not self.backs_shown

    def turn_in_hand(self, card_id: Hashable, degrees: float) -> None:
        self.angles[card_id] = (self.angles.pop(card_id, 0) + degrees) % 360

    def straighten_hand(self) -> None:
        self.angles = {}

    # Moves and refusals.

    def refuse(self, refusal: Refusal) -> None:
        self.refusal = refusal
        if not refusal.silent:
            self.app.speaker.play("refused")

    def drop_refusal(self) -> None:
        self.refusal = None

    def clear(self) -> None:
        """Put the held card back, and drop the refusal."""
        self.grip = self.refusal = None

    def attempt(self, moves: Sequence[M], about: FRect) -> bool:
        """Play legal moves for the person at the screen, or tell them why not, by `about`. True if played."""
        for move in moves:
            if not self.view.my_move:
                self.refuse(Refusal(_("Wait for your turn."), about))
                return False
            if not self.commands.allows(move):
                own = self.view.lesson.refusal if self.view.lesson else ""
                words = _(own) if own else _("Not in this lesson. Try something else, or click Hint.")
                self.refuse(Refusal(words, about))
                return False
            self.clear()
            self.commands.play(move)
            self.refresh_view()
        return True

    def take_from_pile(self, move: M) -> None:
        """Draw, or pass: after a question, if the player's settings ask for that."""
        draw = partial(self.attempt, [move], self.layout.pile)
        if self.app.settings.now.confirm and self.view.my_move:
            question = _("Draw a card?") if self.view.pile_size else _("Pass?")
            self.app.navigation.ask(question, "", [(_("No"), None), (_("Yes"), draw)])
        else:
            draw()

    def play_hinted_move(self) -> None:
        if self.view.hint:
            self.attempt([self.view.hint.move], self.layout.board)

    def undo(self) -> None:
        self.clear()
        self.commands.undo()

    def go_back(self) -> None:
        self.clear()
        self.commands.go_back()

    def redo(self) -> None:
        self.clear()
        self.commands.redo()


AnyContext = TableContext[Any, Any, Any]
