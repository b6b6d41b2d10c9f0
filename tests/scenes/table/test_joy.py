"""Celebrations, and the robots' remarks."""

import pygame
import pytest

from game.core.robots import BY_ID
from game.core.rules import Feat, FeatKind
from game.journey.stages import stages_of
from game.match import record
from game.match.feats import feats_at
from game.match.match import Match
from game.scenes.journey.playing import play
from game.scenes.journey.state import JourneyState
from game.scenes.modes.lesson import show_page
from game.scenes.table.session.company import Company
from game.scenes.table.session.remarks import REMARKS, Occasion
from game.scenes.table.view import Remark
from game.ui import i18n
from tests.driver import PAGES
from tests.records import EASY, MISFIT, duel, elevens, near_a_full_row, setup_for
from tests.scenes.table.test_covering import SIZES, cards_and_sentences
from tests.scenes.tour import fullest_dots, fullest_elevens

THREE_HOLES = "ryg/BBB/BBB/BBB|ppB/BBB/BBB/BBB"
PLUS = "ryB/B+B/BBB/BBB|ppB/BBB/BBB/BBB"


def lay(d, seconds=0.0):
    """Lay the first card in the middle, and return each sound of the next seconds with its time."""
    d.sounds.clear()
    d.session.play(d.match.rules.read_move("lay 0 0 0 0"))
    d.post(pygame.WINDOWEXPOSED)
    times, start = {}, d.time
    for _ in range(1 + int(seconds / 0.02)):
        d.step()
        times = dict.fromkeys(d.sounds, d.time - start) | times
    return times


def last_feats(raw):
    match = record.from_json(raw)
    return feats_at(match, match.cursor)


def test_feats_of_dots():
    assert last_feats(duel(EASY, MISFIT, moves=["lay 0 0 0 0"])) == []
    assert last_feats(duel(THREE_HOLES, MISFIT, moves=["lay 0 0 0 0"])) == [Feat(FeatKind.HOLES, 0, 3)]
    covering = duel(PLUS, EASY, MISFIT, moves=["lay 0 0 0 0", "draw", "lay 0 0 0 0"])
    assert last_feats(covering) == [Feat(FeatKind.COVER, 0)]


@pytest.mark.parametrize(("laid", "feats"), [(3, []), (4, [Feat(FeatKind.RUN, 1, 4)])])
def test_a_run_counts_the_cards_of_one_turn(laid, feats):
    moves = ["lay R11", "end", *(f"lay R{12 + n}" for n in range(laid))]
    assert last_feats(elevens(["R11 G1", "R12 R13 R14 R15 G2"], moves)) == feats


@pytest.mark.parametrize(("cards", "comeback"), [(7, False), (8, True)])
def test_a_comeback_is_a_win_from_far_behind(cards, comeback):
    hand = [f"R{12 + n}" for n in range(cards)]
    raw = elevens(["R11 G1", " ".join(hand)], ["lay R11", "end", *(f"lay {card}" for card in hand)])
    assert (Feat(FeatKind.COMEBACK, 1) in last_feats(raw)) == comeback


@pytest.mark.parametrize("settings", [{}, {"reduced_motion": True}])
def test_holes_pop_in_turn_and_three_get_more_than_two(drive, settings):
    d = drive(**settings)
    d.open(duel(EASY, MISFIT, MISFIT))
    assert list(lay(d, 0.9)) == ["lay", "pop-0", "pop-1"] and not d.shows("holes!")
    d.open(duel(THREE_HOLES, MISFIT, MISFIT))
    times = lay(d, 0.9)
    assert times["pop-0"] < times["pop-1"] < times["pop-2"] < times["feat"]
    assert {"3 holes!", "Seat 1 lays a card with 3 holes!"} <= set(d.texts())
    d.wait(1)
    assert d.shows("New badge: Sharp eyes")


def test_a_run_climbs_the_scale_and_a_full_row_keeps_its_mark(drive):
    d = drive()
    raw = near_a_full_row()
    raw["deals"][0]["hands"][0].append(raw["deals"][0]["pile"].pop())
    d.open(raw)
    d.click("card:R16")
    d.settle()
    d.wait(1)
    assert [name for name in d.sounds if name.startswith(("pop", "row"))] == [
        *(f"pop-{step}" for step in range(5)),
        "row",
    ]
    d.wait(60)
    boxes, box = [], d.ui.box
    d.ui.box = lambda rect, fill, *rest, **more: (boxes.append((rect, fill)), box(rect, fill, *rest, **more))
    d.texts()
    assert (d.carrier.grid._lane("R"), d.ui.theme.glow) in boxes


@pytest.mark.parametrize("settings", [{}, {"reduced_motion": True}, {"speed": "none"}])
def test_going_out_is_celebrated_on_the_table_before_any_panel(drive, settings):
    d = drive(**settings)
    d.open(duel(THREE_HOLES))
    assert "win" in lay(d, 2.2) and d.name == "DotsTable"
    assert {"You laid all your cards!", "Seat 1 wins with a 3-hole card!", "3 new badges"} <= set(d.texts())
    assert d.table.remark.remark.words in REMARKS["momo"][Occasion.LOST]
    d.wait(2)
    assert d.name == "Results" and d.shows("3 new badges")
    d.click("back")
    d.click("undo")
    assert not d.shows("You laid all")


def test_a_robot_waits_until_a_feat_and_its_badge_have_been_seen(drive):
    d = drive()
    d.open(duel(THREE_HOLES, MISFIT, MISFIT))
    lay(d, 4.4)
    assert d.shows("New badge") and d.state.to_act == 1 and d.table.remark.remark
    d.until(lambda: d.session.my_move)
    assert not d.table.remark.remark  # or the praise would seem to be for its own move


def test_a_robots_win_is_not_cheered(drive):
    d = drive()
    d.open(elevens(["R11 G1", "R12"], ["lay R11", "end"], kinds=["human", "easy"]))
    d.until(lambda: d.match.over)
    d.wait(0.5)
    assert "over" in d.sounds and "win" not in d.sounds and not d.shows("You laid all")
    assert d.table.remark.remark.words in REMARKS["momo"][Occasion.WON]


@pytest.mark.pixels
def test_with_reduced_motion_the_celebration_is_one_still_picture(drive):
    d = drive(reduced_motion=True)
    d.open(duel(EASY))
    lay(d, 0.1)
    pictures = set()
    for _ in range(25):
        d.step(0.1)
        pictures.add(pygame.image.tobytes(d.app.window.get_surface(), "RGB"))
    assert len(pictures) == 1 and d.shows("You laid all your cards!")


@pytest.mark.parametrize("game", PAGES)
def test_every_finished_page_of_a_lesson_is_celebrated(drive, game):
    d = drive(speed="none")
    for number, page in enumerate(PAGES[game]):
        if page.point.startswith("seat"):  # it is only looked at
            continue
        show_page(d.app, game, PAGES[game], number)
        d.wait(0)
        d.sounds.clear()
        while not d.session.ended:
            if d.session.my_move:
                d.session.play(d.view.lesson.moves[0])
            d.move(0j)
            d.wait(0 if d.session.ended else 1)
        assert d.shows("Hooray for Player 1!") or d.shows("Well done!"), page.name
        d.wait(2)
        assert "feat" in d.sounds, page.name


def test_a_stage_is_played_in_its_place_and_the_players_table_comes_back(drive):
    d = drive(table="dusk")
    for place, landscape in enumerate(("meadow", "sea", "forest", "snow", "castle", "moon")):
        play(JourneyState(d.app), stages_of(place)[-1])
        d.wait_for_puzzle()
        assert (d.ui.theme.place, d.ui.theme.back) == (landscape, "dusk")
    d.app.to_menu()
    d.step()
    assert d.ui.theme.place == "dusk"


@pytest.mark.parametrize("language", ["en", "fr", "de", "es", "it", "nl"])
def test_every_robot_has_its_own_words_for_every_occasion(language):
    assert set(REMARKS) == set(BY_ID) and all(set(own) == set(Occasion) for own in REMARKS.values())
    i18n.set_language(language)
    said = [i18n._(words) for own in REMARKS.values() for some in own.values() for words in some]
    i18n.set_language("en")
    assert len(said) == len(set(said))


@pytest.mark.parametrize(("game", "choices"), [("dots", {}), ("elevens", {"deals": 2})])
@pytest.mark.parametrize("seed", range(3))
def test_robots_speak_now_and_then_and_never_twice_the_same_even_if_resumed(game, choices, seed):
    match = Match.new(setup_for(game, ["human", "pip", "pip"], seed, **choices))
    company = Company(match)
    remarks = [company.remark_at(0)]
    while not match.over:
        if match.between_deals:
            match.deal_next()
        else:
            match.play(match.thinker("easy")())
        remarks.append(company.remark_at(match.cursor))
        if match.cursor % 20 == 0:
            company = Company(record.from_json(record.to_json(match)))
            company._match = match
    said = [remark.words for remark in remarks if remark]
    assert said[0] in REMARKS["pip"][Occasion.HELLO] and remarks[-1]
    assert 3 <= len(said) == len(set(said)) < len(remarks) / 4


def test_a_robot_sighs_at_a_challenge_and_is_heard_unless_that_is_turned_off(drive):
    def after_a_challenge(d):
        said = []
        d.app.voice.start = lambda *_, **__: None
        d.app.voice.say = lambda text, interrupt=True: said.append(text)
        d.open(duel(PLUS, MISFIT, MISFIT, moves=["draw", "draw"]))
        lay(d)
        return d.table.remark.remark, "Seat 2 says: " in " ".join(said)

    remark, heard = after_a_challenge(drive(read_aloud=True))
    assert remark.words in REMARKS["momo"][Occasion.SIGH] and heard
    assert after_a_challenge(drive(robots_talk=False)) == (None, False)


def test_a_remark_lies_still_while_a_person_thinks_and_goes_when_they_take_a_card(drive):
    d = drive()
    d.open(duel())
    d.table.remark.hear(Remark(1, "Hello"))
    d.texts()
    d.wait(60)
    assert d.shows("Hello") and d.ui.wake == float("inf")
    d.press(f"card:{d.view.hand[0].id}")
    assert not d.shows("Hello")


@pytest.mark.parametrize("size", SIZES)
def test_a_remark_covers_no_card_sentence_or_button(drive, size):
    d, shown = drive(size, speed="none", curtain=False), 0
    for raw in (duel(), near_a_full_row(), fullest_dots(), fullest_elevens()):
        d.open(raw)
        d.table.remark.hear(Remark(len(raw["players"]) - 1, "Thank you. You will shine next time."))
        d.texts()
        if d.shows("You will shine"):
            shown += 1
            buttons = [control.rect for control in d.ui.controls.values() if control.action]
            assert d.table.remark.rect.collidelist(cards_and_sentences(d) + buttons) < 0
    assert shown >= 3
