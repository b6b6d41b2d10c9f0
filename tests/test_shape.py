"""What import-linter cannot hold the source to."""

import re
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
GAME = ROOT / "game"
SOURCES = {path.relative_to(GAME).as_posix(): path.read_text(encoding="utf-8") for path in GAME.rglob("*.py")}


def matching(pattern, but):
    return [name for name, text in SOURCES.items() if re.search(pattern, text) and not re.search(but, name)]


def test_shared_code_names_no_game():
    assert matching(r"[\"'](dots|elevens)[\"']", r"(^|/)(dots|elevens)/|registry") == []


def test_only_themes_and_art_have_colours():
    assert matching(r"#[0-9a-fA-F]{6}\b", r"theme|palette|/art[./]") == []


def test_only_one_module_names_keys():
    assert matching(r"pygame\.K(_|SCAN)", r"ui/commands") == []


def test_only_a_match_changes_a_match():
    assert matching(r"match\.(_|\w+ [-+|]?= )", r"match/match") == []


def test_only_the_table_context_changes_itself():
    assert matching(r"context\.\w+(\[.*\])? [-+|]?= ", r"table/context") == []


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_no_folder_has_more_than_fifteen_files():
    listed = subprocess.run(
        ["git", "ls-files", "game", "build", "tests"], cwd=ROOT, capture_output=True, text=True
    )
    if listed.returncode:
        pytest.skip("not a checkout")
    sizes = Counter(
        Path(name).parent for name in listed.stdout.split("\n") if not name.endswith("__init__.py")
    )
    assert {folder: size for folder, size in sizes.items() if size > 15} == {}
