"""The party in a finished place, and the certificate."""

import datetime
import json

import pypdfium2
import pytest

from game.core.printing.paper import PAPERS, Picture
from game.core.robots import ROBOTS
from game.scenes.journey.ending import Ending
from game.scenes.journey.party import hosts_at
from game.ui.painting.font_files import system_fonts
from game.ui.painting.printed import printed
from tests.journey.tour import click, journey, open_party, reach
from tests.scenes.test_screens import layout_faults
from tests.speech.test_reading_aloud import record_speech


@pytest.fixture
def d(drive):
    return drive(speed="none")


def saved_page(d, path):
    click(d, "export")
    d.shortcut("a")
    d.type(str(path))
    d.key("return")
    d.until(lambda: d.name == "Dialog")
    assert d.shows("The PDF is ready to print")
    [page] = pypdfium2.PdfDocument(path.read_bytes())
    return page


def test_all_six_hosts_gather_only_at_the_end():
    assert [len(set(hosts_at(place))) for place in range(len(ROBOTS))] == [2, 3, 4, 5, 5, 6]
    assert all(hosts_at(place)[0] == robot.id for place, robot in enumerate(ROBOTS))


def test_a_place_that_an_earlier_release_finished_has_its_party_on_the_map(drive, home):
    (home / "progress").mkdir(parents=True)
    (home / "progress" / "player-1.json").write_text(json.dumps({"stars-game-pip": 2, "stars-bridge": 3}))
    d = drive(speed="none")
    said = record_speech(d)
    click(d, "journey", "place:momo")
    assert "party" not in d.ui.controls
    click(d, "place:pip")
    for name in ("party", "certificate"):
        d.tab_to(name)
        d.key("return")
        d.settle()
    assert any("Hooray for Player 1! 5 stars." in words for words in said) and "win" in d.sounds
    assert d.shows("has finished Pip's meadow!") and d.shows("5 stars")


def test_the_champion_has_won_both_last_games_in_either_order(d):
    journey(d).award("game-vega", 1)
    open_party(d, "vega")
    assert not d.scene.gathering.champion and "champion" not in d.ui.controls
    reach(d, "rows-vega")
    attempt = d.session.mode.on_help.__self__
    attempt.win()
    d.app.push(Ending(d.session, attempt, print, won=True))
    d.settle()
    click(d, "next")
    assert d.shows("Player 1 is the champion!")


@pytest.mark.parametrize("paper", PAPERS)
def test_the_certificate_is_one_page_with_the_name_the_place_the_stars_and_the_day(d, tmp_path, paper):
    d.app.profiles.save(d.app.profiles.current._replace(name="Zoé Даша"))
    journey(d).award("game-momo", 2)
    journey(d).note_first_win("game-momo", datetime.date(2026, 3, 4))
    open_party(d, "momo")
    click(d, "certificate", f"paper:{paper}")
    page = saved_page(d, tmp_path / "certificate.pdf")
    words = page.get_textpage().get_text_bounded()
    assert all(part in words for part in ("Zoé Даша", "Momo's seaside", "2 stars", "4 March 2026"))
    assert [points / 72 * 25.4 for points in page.get_size()] == pytest.approx(PAPERS[paper][::-1])


@pytest.mark.parametrize("name", ["ليلى", "שרה", "美咲", "प्रिया"])
def test_letters_that_a_pdf_cannot_set_are_printed_as_on_the_screen(d, name):
    if name in ("美咲", "प्रिया") and not system_fonts().find(name, "CJK"):
        pytest.skip("this computer has no font for it")
    assert [type(part) for part in printed(name, 40)] == [Picture]


def test_the_widest_name_fits(drive):
    d = drive(speed="none", large_text=True)
    d.app.profiles.save(d.app.profiles.current._replace(name="W" * 20))
    journey(d).award("game-pip", 1)
    open_party(d, "pip")
    assert not list(layout_faults(d))
    click(d, "certificate")
    assert not list(layout_faults(d))
