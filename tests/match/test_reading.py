"""Records, settings and decks as people and their tools save them, and as they go wrong."""

import copy
import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.core.errors import Malformed
from game.core.reading import MAX_BYTES, MAX_CARDS, MAX_MOVES, decode, parse_object
from game.core.writing import encode
from game.dots.deck import load_deck, parse_deck
from game.match import record
from game.storage.disk import Disk
from game.storage.settings import Preferences, Settings
from tests.records import MISFIT, dots, duel, elevens

SAVED_AS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
}
DOTS = duel(moves=["lay 0 0 0 0", "draw"])
ELEVENS = elevens(["R11 G1", "R12 G2"], ["lay R11", "end", "lay R12"])


def changed(raw, path, value):
    raw = node = copy.deepcopy(raw)
    for key in path[:-1]:
        node = node[key]
    node[path[-1]] = value
    return raw


def paths(node, path=()):
    children = (
        node.items() if isinstance(node, dict) else enumerate(node[:4]) if isinstance(node, list) else ()
    )
    return [found for key, child in children for found in ((*path, key), *paths(child, (*path, key)))]


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_record_reads_the_same_in_any_encoding_with_unknown_keys(tmp_path, form):
    clean = changed(DOTS, ("players", 0, "name"), "Zoé")
    odd = clean
    for path in (("mood",), ("options", "mood"), ("players", 1, "mood"), ("deals", 0, "mood")):
        odd = changed(odd, path, {"sunny": [1.5]})
    (tmp_path / "game").write_bytes(SAVED_AS[form](json.dumps(odd, indent=1, ensure_ascii=False)))
    assert record.to_json(record.load(tmp_path / "game")) == record.to_json(record.from_json(clean))


@pytest.mark.parametrize("form", SAVED_AS)
def test_settings_read_the_same_and_keep_unknown_keys(home, form):
    home.mkdir()
    (home / "settings.json").write_bytes(SAVED_AS[form]('{\n"format": 1,\n"volume": 20,\n"été": 1\n}\n'))
    chosen = Settings(disk := Disk())
    assert chosen.now == Preferences(volume=20)
    chosen.change("muted", True)
    disk.queue.flush()
    assert json.loads((home / "settings.json").read_bytes()) == {
        "format": 1,
        "volume": 20,
        "été": 1,
        "muted": True,
    }


@pytest.mark.parametrize(
    ("content", "kept"),
    [
        ('{"volume": 900, "muted": true}', {"muted": True}),
        ('{"volume": 900, "speed": 3, "muted": true}', {"muted": True}),
        ('{"language": "elvish", "speed": " FAST", "volume": 20.0}', {"speed": "fast", "volume": 20}),
        ('{"format": 0, "muted": true}', {}),
        ("{", {}),
    ],
)
def test_bad_settings_are_set_aside_and_cost_only_what_is_bad(home, content, kept):
    home.mkdir()
    (home / "settings.json").write_text(content)
    disk = Disk()
    now = Settings(disk).now
    disk.queue.flush()
    assert now == Settings(Disk()).now == Preferences(**kept)
    assert content in [path.read_text() for path in home.glob("settings-damaged-*")]
    assert "settings.json could not be read" in str(disk.notices.take()[0])


def move(text, raw=DOTS):
    return changed(raw, ("deals", 0, "moves", 2), text)


def card(text, raw=DOTS):
    return changed(raw, ("deals", 0, "pile", 0), text)


MALFORMED = {
    "empty": b" ",
    "cut short": b'{"format": 1, "ga',
    "JSON object": b"[]",
    "larger than 4 MB": b" " * (MAX_BYTES + 1),
    "nested more than": b"[" * 100_000,
    "32 levels": b'{"a":' * 40 + b"1" + b"}" * 40,
    "NaN is not": b'{"seed": NaN}',
    "too many digits": b'{"seed": ' + b"9" * 5000 + b"}",
    "newer version": changed(DOTS, ("format",), 2),
    '"format" must be a whole': changed(DOTS, ("format",), True),
    "chess": changed(DOTS, ("game",), "chess"),
    "wizard": changed(DOTS, ("players", 0, "kind"), "wizard"),
    "2 to 5 players": dots([[MISFIT]] * 6),
    "one hand for each": changed(DOTS, ("deals", 0, "hands"), [[MISFIT]]),
    "a hand is empty": changed(DOTS, ("deals", 0, "hands", 1), []),
    '"first" must be from 0 to 1': changed(DOTS, ("deals", 0, "first"), 2),
    "no deal": changed(DOTS, ("deals",), []),
    "more deals": changed(DOTS, ("deals",), DOTS["deals"] * 2),
    "starts before": changed(changed(ELEVENS, ("deals",), ELEVENS["deals"] * 2), ("options", "deals"), 2),
    "no pile": dots([[MISFIT]], solo=True),
    "no hole and no action": changed(DOTS, ("deals", 0, "start"), "RF"),
    "has no hole": card("RR|rr"),
    "unknown mark 'Z'": card("rZ|rr"),
    "different lengths": card("rr/R|rr"),
    "larger than 8": card("r" * 9 + "|rr"),
    "more than one action": card("rFS|rr"),
    "two faces": card("rr"),
    "'nan' is not": move("lay 0 nan 0 0"),
    "'inf' is not": move("lay 0 0 0 inf"),
    "beyond the limit": move("lay 0 1e308 0 0"),
    "no move": move("lay -1 0 0 0"),
    "'end' is no move": move("end"),
    f"more than {MAX_CARDS} cards": duel(pile=[MISFIT] * MAX_CARDS),
    f"more than {MAX_MOVES} moves": duel(moves=["draw"] * MAX_MOVES),
    "'R21' is no card": move("lay R21", ELEVENS),
    "more than once": card("R11", ELEVENS),
    "R1 is missing": changed(ELEVENS, ("deals", 0, "pile"), ELEVENS["deals"][0]["pile"][1:]),
    "nobody holds an 11": elevens(["R1", "R2"]),
    '"deals" must be from 1 to 9': changed(ELEVENS, ("options", "deals"), 10),
}


@pytest.mark.parametrize("cause", MALFORMED)
def test_a_malformed_record_gets_one_line_with_its_cause(run, cause):
    code, printed, error = run("check", MALFORMED[cause])
    assert (code, printed, error.count("\n")) == (2, None, 1)
    assert cause in error


def test_a_pose_keeps_its_decimals_and_a_name_its_text():
    raw = changed(move("lay 0 0.00001234 -0.05 1e-3"), ("players", 0, "name"), '名 "{x}" %s\n\ud800')
    again = record.from_json(parse_object(record.to_bytes(record.from_json(raw)).decode()))
    assert again.steps[3].move.pose == (0.00001234, -0.05, 0.001)
    assert again.players[0].name == '名 "{x}" %s\n\ufffd'


words = st.sampled_from(
    ["lay", "give", "draw", "end", "above", "R11", "0", "1", "-0.5", "1e4", "nan", "ry|pp", "²"]
)
values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=8)
    | st.lists(words).map(" ".join),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=4,
)
NOTED = {**DOTS, "seed": 1, "id": "a", "deck": "family", "assisted": True}


@settings(max_examples=600)
@given(st.sampled_from([(raw, path) for raw in (NOTED, ELEVENS) for path in paths(raw)]), values)
def test_fuzzed_records_are_refused_or_survive_a_save(place, value):
    try:
        match = record.from_json(parse_object(json.dumps(changed(*place, value))))
    except Malformed as error:
        assert "\n" not in str(error) and len(str(error)) < 200
    else:
        assert record.from_json(parse_object(decode(record.to_bytes(match)))).state == match.state


@settings(max_examples=300)
@given(st.integers(0, 400), st.integers(0, 6), st.binary(max_size=6))
def test_fuzzed_bytes_are_refused_or_read(start, length, junk):
    for clean, reader in (
        (json.dumps(DOTS), lambda t: record.from_json(parse_object(t))),
        (DECK, parse_deck),
    ):
        data = clean.encode()
        try:
            assert reader(decode(data[:start] + junk + data[start + length :]))
        except Malformed as error:
            assert str(error)


@settings(max_examples=300)
@given(st.text("rRyYXF+./|# \n", max_size=30))
def test_fuzzed_decks_are_refused_by_line_or_survive_a_save(text):
    try:
        deck = parse_deck("start R|X\nr|y\n" + text)
    except Malformed as error:
        assert str(error).startswith("line ")
    else:
        assert parse_deck(deck.text()) == deck


DECK = "# été\n\n  Start  RY/GB | RX/GB  # the start card\n\tr Y / G b|Yr/bG \n\n\u00a0r…|...r\n"


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_deck_as_people_type_it(tmp_path, form):
    (tmp_path / "mine").write_bytes(SAVED_AS[form](DECK))
    assert load_deck(str(tmp_path / "mine")).text() == "start RY/GB|RX/GB\nrY/Gb|Yr/bG\nr...|...r\n"


NAMES = st.text(st.characters(codec="utf-8") | st.sampled_from("Ã©ÉÀ€ \0李😀"), max_size=40)
AVATARS = st.lists(st.text("rygbRYGB.+XFS", min_size=1, max_size=8), min_size=1, max_size=3).map("/".join)
CARDS = st.tuples(AVATARS, AVATARS).map("|".join)


@settings(max_examples=1000)
@given(NAMES)
@example("Ã©Ã¨")
@example("?8ǵØ٧蛇і😱")
@example("coding: cp1252 é")
def test_a_json_file_that_the_game_writes_reads_back_unchanged(name):
    for raw in (
        {"format": 1, "p-3fa9c01b77.name": name},
        {name: 1},
        changed(DOTS, ("players", 0, "name"), name),
    ):
        assert parse_object(decode(encode(raw))) == raw


@settings(max_examples=1000)
@given(st.lists(CARDS, min_size=1, max_size=4))
@example(["+./+R|R+/+.", "++|.+"])
def test_a_deck_file_that_the_game_writes_reads_back_unchanged(cards):
    text = "start " + "".join(f"{card}\n" for card in cards)
    assert decode(text.encode()) == text


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", "cp1252"])
def test_short_and_accented_files_are_read_in_every_encoding(encoding, mark):
    start = mark.encode("utf-8" if encoding == "cp1252" else encoding)
    for word in ("", "é", "Zoé", "Åsa", "Œdipe €", "ÉÈÀÇÙ", "Grüße…"):
        for text in (f'{{"{word}": 1}}', f"start R|×\nr…|r # {word}", f"{word}\nstart R|R\nr|r"):
            for ending in ("", "\n"):  # only an even number of bytes can be mistaken for UTF-16
                assert decode(start + (text + ending).encode(encoding)) == text + ending


@pytest.mark.parametrize(("comment", "encoding"), [("très reçu", "mac_roman"), ("「一組」", "shift_jis")])
def test_a_comment_in_another_encoding_does_not_spoil_a_deck(comment, encoding):
    text = "start R|R\nr|r\n"
    assert parse_deck(decode(f"# {comment}\n{text}".encode(encoding))).text() == text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("start R|R\r\n\r\nrZ|r", "line 3: the face 'rZ' has the unknown mark 'Z'"),
        ("start R|R\nr|r\nstart R|R", 'line 3: there is already a "start" line'),
        ("start RR\nr|r", "line 1: the card 'RR' must be two faces joined by \"|\""),
        ("r|r", 'the deck has no line "start CLASSIC|EXPERT"'),
        ("start R|R", "the deck has no cards"),
    ],
)
def test_a_mistake_in_a_deck_names_its_line_and_cause(text, message):
    with pytest.raises(Malformed) as caught:
        parse_deck(text)
    assert str(caught.value).startswith(message)
