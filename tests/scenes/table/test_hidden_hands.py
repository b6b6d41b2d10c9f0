"""Two games that differ only in what is hidden from the first seat look and sound the same to it."""

import zlib
from functools import partial

import pytest

from game.core.rules import Event, Feat
from game.dots.faces import Pose
from game.match import record
from game.scenes.table.view import Award, Remark
from game.ui.rects import centre
from tests.records import dots, elevens

BODY = "B/BBB/BBB/BBB"  # of a Dots face, after its first two marks


class Room:
    """Plays, and notes all that the first seat may perceive. It looks away while another's hand is open."""

    def __init__(self, d, raw, reader):
        self.d = d
        self.noted = {"pictures": [], "sounds": d.sounds, "speech": [], "events": [], "logs": [], "views": []}
        self.noted |= {"remarks": [], "feats": [], "badges": []}
        self.looking_away_from = None
        voice = d.app.voice
        voice.start = voice.look_for_reader = lambda *_, **__: None
        voice.say = lambda text, interrupt=True: self.noted["speech"].append((text, interrupt))
        voice.screen_reader = reader
        d.app.navigation.play(record.from_json(raw))
        d.table.listeners.append(self._note_event)
        d.wait(2)
        d.app.on_frame = self._note_frame

    def _note_event(self, event):
        kinds = {Event: "events", Remark: "remarks", Feat: "feats", Award: "badges"}
        if type(event) in kinds:
            self.noted[kinds[type(event)]].append(event)

    def _note_frame(self):
        d = self.d
        if self.looking_away_from != d.state.to_act:
            self.looking_away_from = None
        view = d.match.rules.view(d.state, 0)
        if self.noted["views"][-1:] != [view]:
            self.noted["views"].append(view)
        if self.looking_away_from is None and d.state.to_act is not None:
            picture = zlib.crc32(d.app.window.get_surface().get_buffer())
            self.noted["pictures"].append((round(d.time, 2), picture))

    def watch(self):
        """Let the cards move. If the driver is busy, they start before any new picture is painted."""
        d = self.d
        for _ in range(3):
            d.step(0.04)
        d.busy = False
        for _ in range(3):
            d.step(0.06)
        d.settle()

    def lift_curtain(self):
        seat = self.d.state.to_act
        self.d.tab_to("curtain")
        self.looking_away_from = seat or None
        self.d.key("space")
        self.d.settle()

    def draw(self):
        self.d.click("pile")
        if self.d.name == "Dialog":
            self.d.click("answer:1")

    def play(self, text):
        self.d.perform(self.d.match.rules.read_move(text))
        if "tick" in self.d.ui.controls:
            self.d.click("tick")

    def ask_for_everything(self):
        """Each step of a hint, each key that speaks, and each control under the keyboard's focus."""
        d = self.d
        for _ in range(3):
            d.click("hint")
            d.wait(0.1)
            d.click("prompt")
        for key in ("t", "m", *["tab"] * 25):
            d.key(key)

    def read_the_log(self):
        self.d.click("more")
        self.d.click("log")
        self.d.wait()
        self.noted["logs"].append((self.d.scene.lines, self.d.scene.pictures, self.d.session.log()))
        self.d.key("escape")

    def go_back_and_forth(self):
        """Undo a turn of another person, who looks at their cards and redoes it: twice, to resize too."""
        d = self.d
        for size in (None, (1000, 640)):
            d.click("undo")
            self.watch()
            self.lift_curtain()
            d.busy = True
            d.click("redo")
            if size:
                d.resize(size)
            self.watch()

    def robot_plays(self, *texts):
        d, moves = self.d, [self.d.match.rules.read_move(text) for text in texts]
        first = d.match.cursor
        d.session.thinker = lambda _level: lambda: moves[d.match.cursor - first]
        while d.match.cursor < first + len(moves):
            d.step(0.15)
        self.watch()


def elevens_deal(fits, kinds=None, **options):
    """If `fits`, the second seat holds a card that fits, and its third draw fits. The points are equal."""
    hand, drawn = ("G5 Y11 B3", "G3 G4 R10") if fits else ("G5 Y2 B4", "B9 G1 Y15")
    return elevens(["R11 R12", hand], top=drawn.split(), kinds=kinds, deals=2, **options)


def elevens_behind_curtains(room, _fits):
    d = room.d
    room.lift_curtain()
    room.ask_for_everything()
    d.click("card:G5")
    d.key("n")
    room.draw()
    room.watch()
    d.click("card:G5")
    d.click("pile")
    room.ask_for_everything()
    d.click("end")
    room.watch()
    room.read_the_log()
    room.go_back_and_forth()

    room.lift_curtain()
    room.play("lay R12")  # the deal ends, and every hand is shown
    d.until(lambda: d.name == "Results")
    d.click("back")
    d.click("undo")
    room.watch()
    room.lift_curtain()
    room.play("lay R12")
    d.until(lambda: d.name == "Results" and not d.scene.hand_count.counting)
    d.click("next")
    room.watch()


def elevens_drawn_for_a_person(room, _fits):
    """Nothing fits, so the table draws. The curtain comes whether or not the last card fits."""
    d = room.d
    while "curtain" not in d.ui.controls:
        d.step(0.15)
    room.watch()
    room.lift_curtain()
    d.click("card:G5")
    d.click("pile")
    room.ask_for_everything()
    d.key("n")
    room.watch()
    room.read_the_log()
    room.go_back_and_forth()


def last_draw_deal(fits, draws):
    """If `fits`, the last card that the second seat may draw fits."""
    drawn = [*["G3", "G4"][: draws - 1], "R10" if fits else "Y15"]
    return elevens(["R11 R12", "G5 Y2 B4"], top=drawn, must_lay=True, max_draws=draws)


def elevens_with_one_line_of_play(room, _fits):
    """The second seat lays one card, and has nothing more or holds something back."""
    room.lift_curtain()
    room.ask_for_everything()
    room.d.click("pile")
    room.d.key("n")
    room.play("lay Y11")
    room.watch()
    room.ask_for_everything()
    room.d.key("n")
    room.watch()
    room.read_the_log()
    room.go_back_and_forth()


def one_line_deal(fits, **options):
    return elevens(["R11 R12", "Y11 G5 R10" if fits else "Y11 G5 R9"], must_lay=True, **options)


def elevens_before_a_move(room, fits):
    room.lift_curtain()
    if room.d.app.settings.now.confirm:
        room.d.click("card:Y11" if fits else "card:Y2")
    room.d.click("end" if room.d.app.voice.screen_reader else "prompt")
    room.ask_for_everything()
    room.read_the_log()


def elevens_against_a_robot(room, _fits):
    room.play("lay R11")
    room.play("end")
    room.robot_plays("draw", "draw", "draw", "end")
    room.read_the_log()
    room.d.click("undo")
    room.watch()


def run_deal(fits):
    """If `fits`, the second seat's run could go on, and the robot holds a card that fits."""
    hands = ["R11 B1", f"R12 R13 R14 R15 R16 R17 {'R18' if fits else 'G18'}", "G5 Y11" if fits else "G5 Y12"]
    return elevens(hands, top=["G3", "G4", "G2"], kinds=["human", "human", "easy"], clockwise=True)


def elevens_with_a_long_run(room, _fits):
    """It earns a badge and praise. Later the robot draws, by choice or not."""
    room.d.until(lambda: "curtain" in room.d.ui.controls)
    room.lift_curtain()
    room.play("lay R17")
    room.watch()
    room.d.click("end")
    room.robot_plays("draw", "draw", "draw", "end")
    room.read_the_log()


def dots_with_a_challenge(room, _fits):
    """Three holes and a +1 earn a badge. The robot may or may not be able to cover it."""
    for _seat in range(2):
        room.d.session.play(room.d.match.rules.read_move("keep"))
    room.d.session.play(room.d.match.rules.read_move("lay 0 0 0 0"))
    room.d.move(0j)
    room.robot_plays("draw")
    room.read_the_log()


def challenge_deal(fits):
    theirs = f"{'ry' if fits else 'pp'}{BODY}|oo{BODY}"
    return dots([["ryg/B+B/BBB/BBB|pp", "pp|gg"], [theirs, theirs]], kinds=["human", "easy"])


def dots_deal(fits, kinds=None):
    """If `fits`, the second seat has one card that fits and one to pin. The last of the pile differs too."""
    faces = ("ry", "rp", "gb") if fits else ("pp", "op", "po")
    hands = [["pg|gg", "pp|gg"], [f"{face}{BODY}|oo{BODY}" for face in faces], ["ryS|bb", "og|rr"]]
    return dots(hands, pile=["pp|oo"] * 4 + [f"{faces[0]}|{faces[1]}"], kinds=kinds)


def dots_behind_curtains(room, fits):
    d = room.d
    for _ in range(3):
        room.lift_curtain()
        room.ask_for_everything()
        room.play("keep")
        room.watch()
    room.lift_curtain()
    room.draw()

    room.lift_curtain()
    d.carry(0, Pose())
    d.move(centre(d.context.layout.tray))
    d.release()
    d.drag(d.holes(1)[0], d.spot(-1 - 1.5j))
    d.click("prompt")
    d.key("escape")
    room.ask_for_everything()
    room.draw()
    room.watch()
    room.go_back_and_forth()

    room.lift_curtain()
    room.play("lay 0 0 -1.5 0")  # a swap, in which the second seat gives last
    room.play("give 0")
    room.lift_curtain()
    room.play("give 0")
    room.lift_curtain()
    room.play("give 0" if fits else "give 2")
    d.key("escape")  # under the pause menu
    room.watch()
    d.key("escape")
    room.read_the_log()


def dots_against_robots(room, _fits):
    room.play("keep")
    room.robot_plays("keep", "keep")
    room.draw()
    room.robot_plays("draw", "draw")
    room.read_the_log()
    room.d.click("seat:1")
    room.watch()


@pytest.mark.pixels
@pytest.mark.parametrize(
    ("reader", "settings"),
    [(False, {"speed": "slow"}), (True, {"speed": "none"}), (False, {"speed": "fast", "confirm": True})],
    ids=["slow", "screen reader", "confirming"],
)
@pytest.mark.parametrize(
    ("script", "deal"),
    [
        (elevens_behind_curtains, elevens_deal),
        (elevens_before_a_move, elevens_deal),
        (elevens_drawn_for_a_person, partial(last_draw_deal, draws=3)),
        (elevens_drawn_for_a_person, partial(last_draw_deal, draws=1)),
        (elevens_with_one_line_of_play, one_line_deal),
        (elevens_with_one_line_of_play, partial(one_line_deal, elevens_first=True)),
        (elevens_against_a_robot, partial(elevens_deal, kinds=["human", "easy"], opener_plays_on=True)),
        (elevens_with_a_long_run, run_deal),
        (dots_with_a_challenge, challenge_deal),
        (dots_behind_curtains, dots_deal),
        (dots_against_robots, partial(dots_deal, kinds=["human", "easy", "easy"])),
    ],
)
def test_games_that_differ_only_in_what_is_hidden_look_and_sound_the_same(
    drive, monkeypatch, home, script, deal, reader, settings
):
    def perceived(fits):
        monkeypatch.setenv("DOTS_AND_ELEVENS_HOME", str(home / str(fits)))  # with no badge earned yet
        room = Room(drive(read_aloud=True, **settings), deal(fits), reader)
        script(room, fits)
        return {what: list(noted) for what, noted in room.noted.items()}

    one, other = perceived(True), perceived(False)
    for what in one:
        assert one[what] == other[what], what
        joyful = script in (elevens_with_a_long_run, dots_with_a_challenge)
        assert one[what] or (what in ("remarks", "feats", "badges") and not joyful), what
