import json
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_example_record_gives_the_example_state(run):
    text = (ROOT / "docs" / "interface.md").read_text(encoding="utf-8")
    example, state = map(json.loads, re.findall(r"```json\n(.*?)```", text, re.DOTALL))
    assert run("check", example)[:2] == (0, state)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_exist(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
