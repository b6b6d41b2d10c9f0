import json

import pytest

from tests.records import FIXTURES

CASES = json.loads((FIXTURES / "cases.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_check(run, case):
    code, printed, _ = run("check", case["record"])
    assert {key: printed.get(key) for key in case["expect"]} == case["expect"]
    assert code == (1 if "error" in case["expect"] else 0)
