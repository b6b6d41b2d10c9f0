"""Drives the game as a player does: through posted mouse and key events, on a simulated clock."""

import contextlib

import pygame
from driving.wheel_events import push_wheel

from game.dots.faces import angle_between
from game.dots.geometry.pinning import settled
from game.match import record
from game.match.jobs import deferred_jobs
from game.match.registry import GAMES
from game.scenes.dots.aiming.showing import plan
from game.scenes.launch import open_app
from game.scenes.presentation import presentation_for
from game.scenes.table.scene import TableScene
from game.ui.commands import on_mac
from game.ui.painting.cache import PICTURES
from game.ui.rects import centre

PAGES = {game: (*presentation_for(game).lesson(), *presentation_for(game).further_lesson()) for game in GAMES}


class Driver:
    def __init__(self, size=(960, 600), **settings):
        self._exits = contextlib.ExitStack()
        self.finish_jobs = self._exits.enter_context(deferred_jobs())
        self.busy = False  # while it is true, no job runs
        self.time = 0.0
        self.buttons = [0, 0, 0]
        self.app = open_app(lambda: self.time)
        self.sounds = []
        self.app.speaker.play = self.sounds.append
        for key, value in settings.items():
            self.app.change(key, value)
        pygame.event.set_blocked(pygame.WINDOWHIDDEN)  # sent when an earlier test's window is collected
        pygame.event.clear()
        self.resize(size)

    def close(self):
        with self._exits:
            self.app.close()

    ui = property(lambda self: self.app.ui)
    scene = property(lambda self: self.app.scene)
    name = property(lambda self: self.app.scene.id if self.app.scenes else "")
    table = property(lambda self: next(s for s in reversed(self.app.scenes) if isinstance(s, TableScene)))
    session = property(lambda self: self.table.session)
    view = property(lambda self: self.session.view())
    context = property(lambda self: self.table.context)
    cards = property(lambda self: self.context.cards)
    carrier = property(lambda self: self.table.board.carrier)
    camera = property(lambda self: self.table.board.tabletop.camera)
    match = property(lambda self: self.session.match)
    state = property(lambda self: self.match.state)
    moves = property(lambda self: [m for deal in record.to_json(self.match)["deals"] for m in deal["moves"]])

    # Time.

    def step(self, seconds=0.02):
        self.time += seconds
        self.app.step()
        if not self.busy:
            self.finish_jobs()
            if PICTURES.has_requests or self.name in ("Waiting", "FileScreen", "SavedGames"):
                self.app.step()  # the frame that has what the jobs made

    def wait(self, seconds=0.5):
        """Let background work end, and time pass."""
        self.step(0)
        self.step(seconds)
        self.step(0)

    def settle(self):
        """Let the animations end."""
        self.wait(0.1)
        for _ in range(200):
            if self.ui.wake > self.time:
                return
            self.step(0.1)

    def until(self, condition):
        for _ in range(2000):
            if condition():
                return
            self.wait(1.0)
        raise AssertionError("it never happened")

    # The devices.

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))

    def resize(self, size):
        self.app.window.size = size
        self.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])
        self.step()

    def point(self, target):
        """Return the pixel of a control's id, or of a point in layout units."""
        if isinstance(target, str):
            rect = self.ui.controls[target].rect
            fanned = target.startswith("card:") and self.match.game == "elevens"
            target = complex(rect.x + 5, rect.centery) if fanned else centre(rect)
        return round(target.real / self.app.reader.unit), round(target.imag / self.app.reader.unit)

    def move(self, target):
        self.at = self.point(target)
        self.post(pygame.MOUSEMOTION, pos=self.at, rel=(0, 0), buttons=tuple(self.buttons))
        self.step()

    def button(self, down, button=1):
        self.buttons[button - 1] = int(down)
        self.post(pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP, pos=self.at, button=button)
        self.step()

    def press(self, target):
        self.time += 0.6  # so that it is no double click
        self.move(target)
        self.button(True)

    def release(self):
        self.button(False)

    def click(self, target, times=1, gap=0.0):
        self.press(target)
        self.release()
        for _ in range(times - 1):
            self.time += gap
            self.button(True)
            self.release()

    def drag(self, source, target):
        self.press(source)
        self.move(target)
        self.release()

    def wheel(self, notches, steps=1):
        push_wheel(notches, steps)
        self.step()

    def key(self, name, mod=0, scancode=0, gap=0.6):
        self.time += gap
        code, typed = (ord(name), name) if len(name) == 1 else (pygame.key.key_code(name), "")
        self.post(pygame.KEYDOWN, key=code, mod=mod, unicode=typed, scancode=scancode)
        self.post(pygame.KEYUP, key=code, mod=mod, unicode="", scancode=scancode)
        self.step()

    def shortcut(self, name, mod=0, scancode=0):
        """Press a key with Ctrl, or with Cmd on macOS."""
        self.key(name, mod | (pygame.KMOD_LGUI if on_mac() else pygame.KMOD_LCTRL), scancode)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.step()

    def tab_to(self, name):
        for _ in range(len(self.ui.controls) + 2):
            if self.ui.keyboard and self.ui.focus == name:
                return
            self.key("tab")
        raise AssertionError(f"Tab never reaches {name}")

    def drop_file(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.step()

    # The game.

    def open(self, raw):
        self.app.navigation.play(record.from_json(raw))
        self.wait(2)

    def pass_new_rules(self):
        """Click through the pictures that come before a puzzle, if there are any."""
        while self.name == "NewRules":
            self.click("go")
            self.settle()

    def wait_for_puzzle(self):
        self.until(lambda: self.name == "NewRules" or isinstance(self.scene, TableScene))
        self.pass_new_rules()

    def spot(self, point):
        """Convert a point of the Dots table to layout units."""
        return self.camera.to_screen(point)

    def carry(self, index, pose):
        """Drag a Dots card to a pose, turning it by the wheel, and keep hold of it."""
        self.press(f"card:{self.state.hands[self.view.viewer][index].id}")
        self.move(self.spot(pose.centre))
        notches = round(angle_between(0, pose.angle) / 15)
        for _ in range(abs(notches)):
            self.wheel(-1 if notches > 0 else 1)

    def holes(self, index):
        """Return the holes of a card of the hand, from the probe, in layout units."""
        return [complex(*at) * self.app.reader.unit for at in self.table.probe()["holes"][index]]

    def pin_and_swing(self, index, pose):
        card, cursor = self.state.hands[self.view.viewer][index], self.match.cursor
        for _ in range(8):  # as it lies, it may fit elsewhere as soon as it is pinned
            angle = self.context.angles.get(card.id, 0)
            shown = plan(self.state.table, card, pose, angle, None)
            if shown.second is None or not settled(self.state.table, card.up, shown.pin, angle, 3, 0):
                break
            self.click(f"turn:{card.id}")
        self.drag(self.holes(index)[shown.pin.hole], self.spot(shown.pin.mark.at))
        if self.match.cursor == cursor and shown.second is not None:
            self.click(self.spot(shown.second))

    def perform(self, move):
        """Make any move with the left button."""
        board = self.context.layout.board
        if move.kind not in ("lay", "give"):
            self.click("pile" if move.kind == "draw" else move.kind)
        elif self.match.game == "elevens":
            if move.above:
                self.drag(f"card:{move.card}", complex(board.centerx, board.top + 5))
            else:
                self.click(f"card:{move.card}")
        elif move.kind == "give":
            self.drag(f"card:{self.state.hands[self.state.to_act][move.card].id}", centre(board))
        else:
            self.pin_and_swing(move.card, move.pose)

    def texts(self):
        """Return every text that the top scene draws."""
        seen, write = [], self.ui.text
        self.ui.text = lambda words, *rest, **more: (
            self.ui.live and seen.append(words),
            write(words, *rest, **more),
        )
        self.ui.begin()  # so that no part of the last frame is used again
        self.post(pygame.WINDOWEXPOSED)
        self.step(0)
        del self.ui.text
        return seen

    def shows(self, words):
        return any(words in text for text in self.texts())

    def shot(self, path):
        pygame.image.save(self.app.window.get_surface(), path)
