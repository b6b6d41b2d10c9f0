"""The table that both games share: its parts put together, and its keys."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.scenes.bar import BarButton, draw_bar
from game.scenes.cheer import Cheer
from game.scenes.dialog import Dialog
from game.scenes.director import Director
from game.scenes.hand_view import draw_curtain, draw_hand
from game.scenes.handling import PARKED, PRESSED, Handling
from game.scenes.layout import MOST_SHOWN, lay_out, spread
from game.scenes.pause import MoveLog, Pause
from game.scenes.seats import draw_direction, draw_seat, seat_tip
from game.scenes.words import last_move
from game.ui import sprites
from game.ui.canvas import around, centre, columns, cut
from game.ui.commands import Command
from game.ui.gui import Action, Control, Gui
from game.ui.i18n import _
from game.ui.input import Input
from game.ui.sprites import Look, Place, Sprites
from game.ui.widgets import icon_button


class TableScene(Handling):
    beside = False  # the seats stand beside the board
    shown = 1.0  # the share of a card's width that must stay in sight in the hand

    def __init__(self, director: Director) -> None:
        super().__init__(director)
        self.sprites = Sprites()
        self.cheer = Cheer()
        self.page = 0  # of a hand that is too large to be shown at once
        self._last_move = (-1, "")  # a version of the match, and its last move in words
        director.begin()

    # What each game provides.

    def aspect(self, cards: Sequence[Any]) -> float:
        """The widest width, in heights, among these cards."""
        raise NotImplementedError

    def look(self, card: Any, zone: str) -> Look:
        """A card in the "hand", at a "seat" or on the "pile"."""
        raise NotImplementedError

    def draw_board(self, ui: Gui) -> None:
        raise NotImplementedError

    def draw_held(self, ui: Gui, card: Any) -> FRect:
        """Draw the card that is out of the hand, and give a place for its tick."""
        raise NotImplementedError

    def status(self) -> str:
        """What the person at the screen must do now."""
        raise NotImplementedError

    def hint_words(self, move: Any, step: int) -> str:
        raise NotImplementedError

    def card_of(self, move: Any) -> Any:
        """The card that a move of the acting seat names, if any."""
        raise NotImplementedError

    def playable(self, card: Any) -> bool:
        raise NotImplementedError

    def bar_buttons(self) -> list[BarButton]:
        raise NotImplementedError

    def ask_draw(self) -> None:
        """The pile was clicked."""
        raise NotImplementedError

    def in_order(self, hand: Sequence[Any]) -> Sequence[Any]:
        return hand

    def is_new(self, card: Any) -> bool:
        """Whether to point a card out as just drawn, in a hand that is sorted."""
        return False

    def draw_tools(self, ui: Gui, bar: FRect) -> None:
        """Cut room for the game's own small buttons off the bar."""

    def inspect_seat(self, ui: Gui, seat: int, rect: FRect) -> None:
        """The pointer or the focus is on a seat."""
        ui.bubble(seat_tip(self.match, seat), rect, ui.theme.ink, 14)

    def receiver(self) -> int | None:
        """The seat that the viewer is about to give a card to."""
        return None

    # Input.

    def take_from_pile(self, move: Any) -> None:
        """Draw, or pass: after a question, if the player has asked for that."""
        draw = partial(self.attempt, move, self.layout.pile)
        if self.app.settings.now.confirm and self.director.my_move:
            question = _("Draw a card?") if self.match.state.pile else _("Pass?")
            self.app.push(Dialog(self.app, question, "", [(_("No"), None), (_("Yes"), draw)]))
        else:
            draw()

    def rewind(self, go: Action) -> None:
        self.put_back()
        self.hush()
        go()

    def toggle_help(self, seat: int) -> None:
        players = self.match.players
        self.match.players = (
            *players[:seat],
            replace(players[seat], helped=not players[seat].helped),
            *players[seat + 1 :],
        )
        self.director.save()

    def escape(self) -> None:
        self.app.push(Pause(self.director))

    def show_log(self) -> None:
        self.app.push(MoveLog(self.app, self.match))

    def handle(self, event: Input) -> bool:
        director = self.director
        if director.handle(event):
            return True
        if event.command in (Command.UNDO, Command.REDO):
            self.rewind(director.undo if event.command is Command.UNDO else director.redo)
        elif event.command is Command.HINT:
            director.ask_hint()
        elif event.command is Command.CONFIRM and not self.proposal_ready() and director.play_hint():
            self.put_back()
        elif event.command is Command.LOG:
            self.show_log()
        elif event.command is Command.DRAW and self.can_act():
            self.ask_draw()
        else:
            return super().handle(event)
        return True

    def proposal_ready(self) -> bool:
        return self.director.my_move and self.held is not None and self.proposal(self.held) is not None

    def can_act(self) -> bool:
        return not self.director.spectating and self.director.viewer in self.match.humans

    def update(self) -> bool:
        return self.director.update()

    def uncover(self) -> None:
        self._last_move = (-1, "")  # the language may have changed

    def leave(self) -> None:
        self.director.leave()

    def probe(self) -> dict[str, object]:
        state = self.match.state
        hand = [] if self.director.viewer is None else state.hands[self.director.viewer]
        board = [round(n / self.app.reader.unit) for n in self.layout.board]
        cards = [f"card:{self.key(card)}" for card in hand]
        return {"my_move": self.director.my_move, "cursor": self.match.cursor, "hand": cards, "board": board}

    # Drawing.

    def _hear_news(self, ui: Gui) -> None:
        for event in self.director.news:
            self.app.speaker.play(event.kind)
            self.cheer.hear(event.kind, ui.now)
            if event.kind == "deal":
                self.sprites.clear()
                self.sprites.dealer = Place(centre(self.layout.pile), self.layout.pile.h * 0.6)
            elif event.kind == "swap":
                self.sprites.flight = sprites.SWAP
        self.director.news.clear()
        if self._last_move[0] != self.match.version:
            self._last_move = (self.match.version, last_move(self.match))

    def draw(self, ui: Gui) -> None:
        director, seats = self.director, len(self.match.players)
        self.layout = lay_out(
            ui.rect, seats, beside=self.beside, caption=director.caption_height, pile=seats > 1
        )
        self._hear_news(ui)
        if (held := self.held) is None:
            self.put_back()
        self.draw_board(ui)
        self._draw_top(ui)
        self._draw_seats(ui)
        self.draw_tray(ui)
        if seats > 1:
            self._draw_pile(ui)
        if director.spectating:
            director.draw_bar(ui, self.layout.bar.copy())
        else:
            draw_bar(ui, self, self.layout.bar.copy())
        self.sprites.land(ui)
        if self.grip and self.grip.mode != PRESSED:
            tick = self.draw_held(ui, held).clamp(ui.rect)
            if self.grip.mode == PARKED and self.proposal_ready():
                icon_button(
                    ui,
                    "tick",
                    tick,
                    "tick",
                    _("Play this card"),
                    lambda: self.offer(confirmed=True),
                    main=True,
                )
        self.sprites.finish()
        self.cheer.draw(ui, self.layout.board, self.app.pace)
        for seat, rect in enumerate(self.layout.seats):
            if ui.pointed(f"seat:{seat}") and not self.grip:
                self.inspect_seat(ui, seat, rect)
        words, place, until = self.remark
        if ui.showing(until):
            ui.bubble(words, place, ui.theme.bad, spared=ui.controls.get("handle"))

    def _draw_top(self, ui: Gui) -> None:
        layout = self.layout
        if self.director.caption_height:
            self.director.draw_caption(ui, layout.caption.copy())
        else:
            words = self._last_move[1]
            if (deals := self.match.options.get("deals", 1)) > 1:
                words = (
                    _("Deal {number} of {count}").format(number=self.match.step.deal + 1, count=deals)
                    + f"  ·  {words}"
                )
            room = layout.caption.inflate(-24, -2)
            ui.box(
                around(centre(room), ui.measure(words, room, 15)[0] + 24, layout.caption.h), ui.theme.tray, 13
            )
            ui.text(words, room, 15, ui.theme.light)
        rules, menu = columns(layout.corner, 2, 6)
        icon_button(ui, "rules", rules, "question", _("Rules"), self.app.show_rules)
        icon_button(ui, "pause", menu, "menu", _("Menu"), self.escape)

    def _draw_seats(self, ui: Gui) -> None:
        viewer = self.director.viewer
        marked = viewer if self.director.spectating else self.receiver()
        for seat, rect in enumerate(self.layout.seats):
            room = draw_seat(ui, self.match, seat, rect, marked=seat == marked)
            ui.add(Control(f"seat:{seat}", rect, partial(self.director.point_at, seat)))
            if self.match.options.get("deals", 1) > 1:
                points = _("{points} pts").format(points=self.match.state.totals[seat])
                ui.text(points, cut(room, "right", 48, 2), 13, ui.theme.light, 1)
            hand = self.match.state.hands[seat][-MOST_SHOWN:]
            if seat == viewer:  # small, so that nobody takes these backs for the hand
                room = around(centre(room), room.w, min(room.h, 44))
            places = spread(room, len(hand), self.aspect(hand), 1.06 if self.beside else 0.3, 30)
            for i, (card, place) in enumerate(zip(hand, places, strict=True)):
                # The open hand is shown here too, as the others see it.
                key = (seat, self.key(card)) if seat == viewer else self.key(card)
                self.sprites.show(ui, key, seat, place, self.look(card, "seat"), place, order=i / len(hand))
        draw_direction(ui, self.layout.seats, self.match.rules.direction)

    def hinted(self, kind: str) -> bool:
        hint = self.director.hint
        return bool(hint and hint.move and hint.move.kind == kind)

    def _draw_pile(self, ui: Gui) -> None:
        theme, rect, pile = ui.theme, self.layout.pile, self.match.state.pile
        lit = self.hinted("draw") or (ui.hovered("pile") and self.director.my_move)
        ui.box(rect, theme.tray, 16, border=theme.glow if lit else theme.outline, width=4 if lit else 1)
        if self.can_act():
            ui.add(Control("pile", rect, self.ask_draw, radius=16))
        room = rect.inflate(-16, -14)
        ui.text(_("Pile: {count}").format(count=len(pile)), cut(room, "bottom", 20, 4), 15, theme.light)
        [place] = spread(room.inflate(-6, -6), 1, self.aspect(pile[:1]), 1, 10)
        outline = around(place.at, place.height * self.aspect(pile[:1]), place.height)
        if not pile:
            ui.box(outline, None, 8, border=theme.light + "60")
            return
        for depth in range(min(3, len(pile) - 1), 0, -1):  # the edges of the cards below, which show nothing
            ui.box(outline.move(depth * 2, depth * 2), "#4a382c", 7, border="#e9dcc8", width=1.5)
        self.sprites.show(ui, self.key(pile[0]), "pile", place, self.look(pile[0], "pile"))

    def draw_tray(self, ui: Gui) -> None:
        director, theme, tray = self.director, ui.theme, self.layout.tray
        if director.viewer is None:
            draw_curtain(ui, director, tray)
            return
        ui.box(tray, theme.tray, 16, border=theme.glow if director.my_move else theme.outline, width=2.5)
        hand = self.in_order(self.match.state.hands[director.viewer])
        room, pages = tray.inflate(-24, -22), -(-len(hand) // MOST_SHOWN)
        page = min(self.page, pages - 1)
        if pages > 1:
            if (hint := director.hint) and hint.move and (card := self.card_of(hint.move)) in hand:
                page = hand.index(card) // MOST_SHOWN
            for side, step, tip in (("left", -1, _("Previous")), ("right", 1, _("Next"))):
                turn = partial(setattr, self, "page", (page + step) % pages)
                icon_button(ui, f"hand:{side}", cut(room, side, 44), side, tip, turn)
        draw_hand(ui, self, hand[page * MOST_SHOWN :][:MOST_SHOWN], room)
