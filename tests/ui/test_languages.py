import datetime
import runpy
from pathlib import Path
from string import Formatter

import pytest
from fontTools.ttLib import TTFont

from game.core.assets import ASSETS, LANGUAGES
from game.core.errors import Malformed
from game.dots.deck import parse_deck
from game.ui import i18n, phrases
from game.ui.painting import text

TOOL = runpy.run_path(str(Path(__file__).parents[2] / "build" / "catalogs.py"))
SOURCE = [message for message in TOOL["template"]() if message.id]
TRANSLATED = [code for code in LANGUAGES if code != "en"]


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    i18n.set_language("en")


def forms(value):
    return [value] if isinstance(value, str) else list(value)


def catalog(code):
    return TOOL["read"](ASSETS / "locale" / code / "LC_MESSAGES" / "messages.po")


def placeholders(words):
    return {name for _, name, _, _ in Formatter().parse(words) if name is not None}


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_message_is_translated_with_its_placeholders(code):
    known = catalog(code)
    assert len(known) == len(SOURCE) > 300
    for message in SOURCE:
        found = known.get(message.id)
        assert found and not found.fuzzy and all(forms(found.string)), message.id
        for form in forms(found.string):
            assert placeholders(form) == placeholders(forms(message.id)[-1]), message.id


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_compiled_catalogue_is_up_to_date(code):
    i18n.set_language(code)
    for message in catalog(code):
        if message.pluralizable:
            assert i18n.ngettext(*message.id, 2) == message.string[1].replace("{count}", "2")
        elif message.id:
            assert i18n._(message.id) == message.string


@pytest.mark.parametrize("font", [text.BODY, text.TITLE])
def test_the_fonts_have_every_letter(font):
    words = [form for message in SOURCE for form in forms(message.id)] + [*LANGUAGES.values(), "…·–"]
    words += [form for code in TRANSLATED for m in catalog(code) if m.id for form in forms(m.string)]
    with TTFont(ASSETS / "fonts" / font) as file:
        assert {letter for letter in "".join(words) if ord(letter) not in file.getBestCmap()} <= {"\n"}


def test_french_uses_the_leaflets_words():
    words = " ".join(form for message in catalog("fr") for form in forms(message.string)).lower()
    leaflet = (
        "pioche,poser,piocher,trou,point,croix,carte de départ,côté classique,côté expert,retourne,échange"
    )
    assert [word for word in (*leaflet.split(","), "défi +1", "les onze") if word not in words] == []


@pytest.mark.parametrize(("code", "none"), [("en", "0 cards"), ("fr", "0 carte"), ("de", "0 Karten")])
def test_plurals(code, none):
    i18n.set_language(code)
    assert i18n.ngettext("{count} card", "{count} cards", 0) == none


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANGUAGE": "pl:de", "LANG": "fr_FR"}, "de"),
        ({"LC_ALL": "C"}, "en"),
    ],
)
def test_the_systems_language_is_followed(monkeypatch, variables, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert i18n.system_language() == code


def test_an_error_is_translated_with_its_line_number():
    i18n.set_language("de")
    with pytest.raises(Malformed) as caught:
        parse_deck("start R|R\nRR|rr")
    assert i18n.explain(caught.value) == "Zeile 2: die Seite 'RR' hat kein Loch, in „RR|rr“"


@pytest.mark.parametrize(
    ("code", "names", "score", "moment", "first", "month"),
    [
        ("en", "Ana, Bo and Inés", "0 – 1", "09/04/2021, 17:05", "1 May 2026", "May 2026"),
        ("fr", "Ana, Bo et Inés", "0 à 1", "09/04/2021 à 17\xa0h\xa005", "1er mai 2026", "Mai 2026"),
        ("de", "Ana, Bo und Inés", "0:1", "09.04.2021, 17:05", "1. Mai 2026", "Mai 2026"),
        ("es", "Ana, Bo e Inés", "0-1", "09/04/2021, 17:05", "1 de mayo de 2026", "Mayo de 2026"),
        ("it", "Ana, Bo e Inés", "0-1", "09/04/2021, 17:05", "1º maggio 2026", "Maggio 2026"),
        ("nl", "Ana, Bo en Inés", "0-1", "09-04-2021, 17:05", "1 mei 2026", "Mei 2026"),
    ],
)
def test_lists_scores_and_dates_follow_the_language(code, names, score, moment, first, month):
    i18n.set_language(code)
    day = datetime.date(2026, 5, 1)
    assert phrases.listed(["Ana", "Bo", "Inés"]) == names and phrases.listed(["Ana"]) == "Ana"
    assert (phrases.score(0, 1), phrases.date_and_time("2021-04-09 17:05:33")) == (score, moment)
    assert (phrases.long_date(day), phrases.month_and_year(day)) == (first, month)


def test_names_and_stored_dates_stay_text():
    i18n.set_language("es")
    assert phrases.listed(["{last}", "Hierro", "{others}"]) == "{last}, Hierro y {others}"
    assert phrases.listed(["Ana", "Hierro"]) == "Ana y Hierro"
    assert phrases.listed(["Ana", "Papá y Irene"]) == "Ana y Papá y Irene"
    assert phrases.date_and_time("last week") == "last week"


def test_the_coach_speaks_to_a_player_and_not_as_them():
    assert phrases.addressed("Gut gespielt! Das war schwer.", "Lena") == "Gut gespielt, Lena! Das war schwer."
    assert phrases.addressed("Regarde\xa0! Ici.", "Léa") == "Regarde, Léa\xa0! Ici."
