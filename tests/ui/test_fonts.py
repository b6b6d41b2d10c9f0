"""Names in any script."""

import contextlib
import time

import pygame
import pytest
from fontTools.colorLib.builder import buildCOLR
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable
from hypothesis import given
from hypothesis import strategies as st
from pygame.font import Font

from game.core.assets import ASSETS
from game.match.jobs import Job
from game.scenes.elevens import art as elevens_art
from game.ui.commands import Command
from game.ui.field import Field
from game.ui.input import Input, Kind
from game.ui.painting import font_files, fonts, runs, text

FILES = tuple(str(ASSETS / "fonts" / name) for name in (fonts.TITLE, fonts.BODY, fonts.FALLBACK))
INK = "#000000"


@pytest.fixture(autouse=True)
def system(tmp_path, monkeypatch):
    """The system's font folder, which is empty."""
    pygame.font.init()
    monkeypatch.setattr(font_files, "_folders", lambda: [str(tmp_path)])
    caches = (
        font_files.system_fonts,
        runs._file_for,
        fonts._bundled_font,
        fonts._system_font,
        text.font,
        text.fit,
    )
    for cache in caches:
        cache.cache_clear()
    yield tmp_path
    for cache in caches:
        cache.cache_clear()


def squares(letters):
    """A font in which each of the letters is a full square."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, -200))
    for corner in ((0, 800), (1000, 800), (1000, -200)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "square"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, letters), "square"))
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "square": pen.glyph()})
    builder.setupHorizontalMetrics(dict.fromkeys((".notdef", "square"), (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Squares", "styleName": "Regular"})
    builder.setupPost()
    return builder.font


def ink(line, name=text.TITLE):
    return pygame.mask.from_surface(text.render((line,), name, 40, INK, 0))


@pytest.mark.parametrize("file", FILES, ids=["title", "body", "fallback"])
def test_a_files_letters_are_read_rightly_and_hold_all_that_is_not_foreign(file):
    with TTFont(file) as font:
        letters = set(font.getBestCmap())
    codes = [*range(32, 0x2800), *range(0xFB00, 0x10400), *range(0x1F600, 0x1F650)]
    assert [code for code in codes if font_files.covers(file, chr(code)) != (code in letters)] == []
    assert {code for code in codes if not fonts.NEEDS_FALLBACK.search(chr(code))} <= letters


@pytest.mark.parametrize("name", ["Αλέξανδρος", "Nguyễn", "Дмитрий", "محمد", "שרה", "Անի", "ნინო"])
def test_a_name_is_in_one_font_that_has_it_even_with_none_on_the_system(name):
    (run,) = [run for run in runs.runs(f"À toi, {name} !", FILES) if name in run.text]
    assert font_files.covers(run.file, name)


def test_a_vietnamese_title_is_all_in_one_font():
    lines = ("Bravo", "Nguyễn Văn An")
    title, body = (text.render(lines, name, 40, INK, 0) for name in (text.TITLE, text.BODY))
    assert pygame.image.tobytes(title, "RGBA") == pygame.image.tobytes(body, "RGBA")


@pytest.mark.parametrize(
    ("line", "from_the_left"),
    [
        ("À toi, محمد !", ["À toi, ", "محمد", " !"]),
        ("عبد الله, علي: 12", ["الله", " ", "عبد", ", ", "علي", ": 12"]),
        ("(علي ١٢)", ["(", "١٢", " ", "علي", ")"]),
        ("علی\u200cرضا…", ["…", "علی\u200cرضا"]),
    ],
)
def test_a_name_runs_from_right_to_left_by_itself(line, from_the_left):
    assert [run.text for run in runs.runs(text.printable(line), FILES)] == from_the_left


def test_arabic_is_joined_and_begins_on_the_right():
    assert len(ink("محمد").connected_components()) == 1
    word = ink("اسم")  # its first letter is a tall stroke that stands alone
    left, right = sorted(word.get_bounding_rects(), key=lambda box: box.x)
    assert right.w < left.w / 4 and right.top < left.top


@pytest.mark.parametrize("file", ["NotoSansCJK-Bold.ttc", "unheard of.TTF"])
def test_chinese_comes_from_the_system_and_stands_on_the_line(system, file):
    (system / "msyh.ttc").write_bytes(b"ttcf damaged")
    (system / "a.ttf").write_bytes(b"")
    squares("李").save(system / "NotoSansCJK-B.ttf")  # it has only a part of the name
    font = squares("李小\U00020bb7")
    if file.endswith("ttc"):
        fonts_in_one = TTCollection()
        fonts_in_one.fonts = [font]
        font = fonts_in_one
    font.save(system / file)
    letter, name = sorted(ink("H 李小\U00020bb7").get_bounding_rects(), key=lambda box: box.x)
    assert name.size == (120, 40) and abs(name.bottom - 8 - letter.bottom) <= 1


@pytest.mark.parametrize("kind", ["colour", "placeholder"])
def test_a_font_that_draws_no_real_letters_is_not_used(system, kind):
    font = squares("李\U00020bb7")
    if kind == "colour":
        font["COLR"] = buildCOLR({"square": [("square", 0)]})
    else:
        table = CmapSubtable.newSubtable(13)
        table.platformID, table.platEncID, table.language, table.cmap = 3, 10, 0, font.getBestCmap()
        font["cmap"].tables = [table]
    font.save(system / "msyh.ttf")
    assert font_files.system_fonts().find("李", "CJK") is None


def test_the_search_of_unlikely_files_ends_with_its_budget(system, monkeypatch):
    monkeypatch.setattr(font_files, "_SEARCH_SECONDS", -1)
    squares("김").save(system / "malgunbd.ttf")
    squares("李").save(system / "other.ttf")
    assert font_files.system_fonts().find("김", "HANGUL") and not font_files.system_fonts().find("李", "CJK")


def test_a_font_that_is_removed_during_play_does_no_harm(system):
    squares("李").save(system / "msyh.ttf")
    assert runs.runs("李", FILES)[0].file.endswith("msyh.ttf")
    (system / "msyh.ttf").unlink()
    assert ink("李").count()


@pytest.mark.parametrize("name", ["Ễ", "يٍ", "Ἆ"])
def test_tall_and_deep_letters_are_whole(name):
    run = runs.runs(name, FILES)[0]
    whole = pygame.mask.from_surface(text.font(text.TITLE, 40)._font(run).render(name, True, INK))
    assert ink(name).count() == whole.count()


@given(st.text(st.characters() | st.sampled_from("a محد١\u200c\u0301\n-"), max_size=20), st.integers(20, 200))
def test_any_text_is_drawn_as_wide_as_it_is_measured(words, width):
    lines, size, _ = text.fit(words, text.TITLE, 20, width, 60)
    font = text.font(text.TITLE, size)
    for line in filter(fonts.NEEDS_FALLBACK.search, lines):
        measured = font.size(line)[0]
        assert font.render(line, True, INK).width == max(1, measured)
        assert all(0 <= font.caret(line, index) <= measured for index in range(len(line) + 1))
    assert text.render(lines, text.TITLE, size, INK, 0.5).height


def test_the_caret_follows_an_arabic_name_to_the_left():
    font, name = text.font(text.BODY, 30), "عبد الله"
    places = [font.caret(name, index) for index in range(len(name) + 1)]
    assert places == sorted(set(places), reverse=True) and (places[0], places[-1]) == (font.size(name)[0], 0)
    field = Field("name", "", 20)
    for event in (
        Input(Kind.TEXT, text="محد"),
        Input(Kind.KEY, command=Command.STEP, direction=1 + 0j),
        Input(Kind.TEXT, text="م"),
    ):
        field._keys(event)
    assert field.value == "محمد"


def test_two_threads_never_open_use_or_close_fonts_at_once(system, monkeypatch):
    inside, clashes, closed = [], [], []

    @contextlib.contextmanager
    def in_freetype(what):
        inside.append(what)
        time.sleep(0.0002)  # the other thread runs meanwhile, as it does while pygame opens a font
        if len(inside) > 1:
            clashes.append(tuple(inside))
        yield
        inside.remove(what)

    def close(_font):
        with in_freetype("close"):
            closed.append(True)

    methods = {name: in_freetype(name)(getattr(Font, name)) for name in ("__init__", "size", "render")}
    monkeypatch.setattr(fonts, "Font", type("Watched", (Font,), {**methods, "__del__": close}))
    squares("李").save(system / "msyh.ttf")
    painting = Job(lambda: [elevens_art.card("R", 11, height, False) for height in range(20, 400, 2)])
    for size in range(8, 60):
        text.font.cache_clear()  # as when the window is resized
        lines, _, _ = text.fit("Zoé\nΖωή 李", text.BODY, size, 900, 900)
        text.render(lines, text.BODY, size, INK, 0)
        text.font(text.BODY, size).caret("Zoé", 1)
    painting.result()
    assert closed and not clashes
