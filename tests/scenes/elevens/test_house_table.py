"""The table under the house rules: its grid, its seats, its sentences and its keys."""

from itertools import product

import pytest

from game.elevens.cards import Card
from game.scenes.elevens import board
from tests.records import elevens, setup_for

ALONE = ["easy", "human"]
OPENED = ["lay R11", "end"]


def second_to_move(d, hand, moves=(), **options):
    d.open(elevens(["R11 G7 G8", hand], [*OPENED, *moves], **{"kinds": ALONE, "must_lay": True, **options}))


@pytest.mark.parametrize("size", [(960, 600), (1366, 768), (800, 1280)])
@pytest.mark.parametrize("seats", [2, 3, 6])
def test_the_short_game_has_larger_cards_from_6_to_16(drive, size, seats):
    d, heights = drive(size, curtain=False), []
    for short in (False, True):
        d.app.start(setup_for("elevens", ["human"] * seats, short=short))
        d.wait(0.1)
        heights.append(d.carrier.grid.height)
    grid, layout = d.carrier.grid, d.context.layout
    assert heights[1] > 1.2 * heights[0]
    assert all(layout.board.contains(grid.rect(Card(grid.rows[0].colour, n))) for n in (6, 16))
    assert layout.board.collidelist([*layout.seats, *layout.corner]) < 0
    assert not {"1", "17"} & set(d.texts())


def test_a_short_row_is_finished_at_6_and_16(drive):
    d = drive()
    second_to_move(d, "R6 R7 R8 R9 R10 R12 R13 R14 R15 R16 G9", short=True)
    d.click("card:R6")
    assert d.table.board._wave_from is None
    d.click("card:R16")
    assert d.table.board._wave_from == Card("R", 16) and d.shows("Seat 2 lays ten cards.")


@pytest.mark.parametrize(("seats", "short"), list(product(range(2, 7), (False, True))))
def test_open_hands_show_each_person_s_cards_and_no_robot_s(drive, monkeypatch, seats, short):
    d, faces = drive(curtain=False, speed="none"), []
    kinds = ["human"] * seats if seats == 2 else [*["human"] * (seats - 1), "easy"]
    d.app.start(setup_for("elevens", kinds, short=short, clockwise=short))
    d.wait(0)
    places = d.context.layout.seats
    for _ in range(8):
        d.until(lambda: d.session.my_move)
        d.perform(d.match.thinker("easy")())
        assert d.context.layout.seats == places
    assert d.view.direction == (1 if short else -1)
    assert [all(shown.card for shown in seat.cards) for seat in d.view.seats] == [k == "human" for k in kinds]
    monkeypatch.setattr(board, "draw_avatar", lambda _ui, avatar, *_: faces.append(avatar))
    d.table.board.draw(d.ui)
    begun = {row.colour for row in d.state.rows}
    for seat, hand, kind in zip(d.view.seats, d.state.hands, kinds, strict=True):
        with_a_place = [card for card in hand if card.colour in begun or card.number == 11]
        assert faces.count(seat.avatar) == (len(with_a_place) if kind == "human" else 0)


@pytest.mark.parametrize("target", ["card:R12", "card:Y12", "card:G2", "pile", "n"])
def test_an_eleven_must_come_first(drive, target):
    d = drive()
    second_to_move(d, "R12 Y11 Y12 B11 G2", elevens_first=True, must_lay=False)
    d.key(target) if target == "n" else d.click(target)
    assert d.moves == OPENED and d.context.refusal.words == "Lay your 11 first."


def test_lay_all_follows_the_house_rules(drive):
    d = drive()
    d.open(elevens(["R12 Y11 R11 G2", "R10 G3"], elevens_first=True, opener_plays_on=True))
    d.click("curtain")
    d.click("all")
    assert d.moves == ["lay R11", "lay Y11", "lay R12", "end"]


@pytest.mark.parametrize(
    ("hand", "moves", "options", "target", "reason"),
    [
        ("R12 R13 G2", ["lay R12"], {}, "pile", "You have laid a card, so you may not draw."),
        ("R12 G2", [], {}, "pile", "One of your cards fits, so you may not draw."),
        ("R12 G2", [], {}, "n", "One of your cards fits, so you must lay a card."),
        ("G2", [], {}, "n", "First draw from the pile."),
        ("G2", ["draw"], {"top": ["R12"]}, "pile", "The card that you drew fits, so you draw no more."),
        ("G2", ["draw"], {"top": ["Y11"], "elevens_first": True}, "n", "Lay your 11 first."),
        ("G2", ["draw"], {"max_draws": 1, "kinds": None}, "pile", "You may draw only 1 card in a turn."),
    ],
)
def test_a_refusal_gives_the_true_reason(drive, hand, moves, options, target, reason):
    d = drive()
    second_to_move(d, hand, moves, **options)
    if "curtain" in d.ui.controls:
        d.click("curtain")
    d.key(target) if target == "n" else d.click(target)
    assert d.context.refusal.words == reason


@pytest.mark.parametrize("target", ["card:R12", "pile"])
def test_after_the_opening_a_refusal_says_that_it_was_the_whole_turn(drive, target):
    d = drive()
    d.busy = True
    d.open(elevens(["R11 R12", "G2 G3"], kinds=ALONE[::-1]))
    d.click(target)
    assert d.shows("After the first 11, the turn is over.")


@pytest.mark.parametrize(
    ("moves", "top", "words"),
    [
        (["lay R12", "end"], [], "Seat 2 lays the red 12."),
        (["lay R12", "lay R13", "lay R14", "end"], [], "Seat 2 lays three cards."),
        (["draw"] * 3 + ["end"], ["G3", "G4", "R10"], "Seat 2 draws three."),
        (["draw", "end"], ["R10"], "Seat 2 draws a card."),
        (["draw", "lay R10", "end"], ["R10"], "Seat 2 draws a card, and lays the red 10."),
        (
            ["draw", "draw", "lay R10", "lay R12", "end"],
            ["G3", "R10"],
            "Seat 2 draws two, and lays two cards.",
        ),
    ],
)
def test_the_news_sums_up_a_turn_and_a_screen_reader_names_each_card(drive, moves, top, words):
    d, said = drive(robots_talk=False), []
    d.app.voice.say = lambda text, interrupt=True: said.append(text)
    d.app.voice.screen_reader, d.busy = True, True
    second_to_move(d, "R12 R13 R14 G2 G1", top=top, kinds=ALONE[::-1], must_lay=False, play_on=True)
    said.clear()
    for move in moves:
        d.session.play(d.match.rules.read_move(move))
        d.step()
    [heard] = [text for text in said if "Seat 2" in text]
    laid = [move.removeprefix("lay R") for move in moves if move.startswith("lay")]
    assert d.shows(words) and (heard == words or len(laid) > 1)
    assert all(f"the red {number}" in heard for number in laid)


def test_done_has_its_own_key_and_looks_chosen_only_when_enter_presses_it(drive):
    d = drive()
    second_to_move(d, "R12 R13 R14 G2")
    d.tab_to("card:R12")
    d.key("return")
    d.step()
    assert d.ui.focus == "card:R13" and not d.ui.controls["end"].main
    d.key("n")
    assert d.moves[2:] == ["lay R12", "end"]

    second_to_move(d, "R12 R13 R14 G2")
    d.click("card:R12")
    assert d.ui.controls["end"].main
    d.key("return")
    assert d.moves[2:] == ["lay R12", "end"]
