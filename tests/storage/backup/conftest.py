import pytest

from tests.storage.backup.computers import Computer


@pytest.fixture
def computers(tmp_path, monkeypatch, run):
    return [Computer(tmp_path / name, monkeypatch, run) for name in ("old one", "nöw one")]
