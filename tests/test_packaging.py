import importlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import shapely

ROOT = Path(__file__).resolve().parents[1]


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "build")
    return importlib.import_module


@pytest.mark.parametrize(
    ("source", "kind", "title", "words"),
    [
        ("libgeos_c-ac38a227.so.1.20.5", "BINARY", "GEOS", b"LESSER GENERAL PUBLIC LICENSE"),
        ("SDL2_image.dll", "BINARY", "SDL_image", b"Sam Lantinga"),
        ("libFLAC.14.0.0.dylib", "BINARY", "FLAC", b"Josh Coalson"),
        (shapely.__file__, "PYMODULE", f"shapely {shapely.__version__}", b"Sean C. Gillies"),
        (ROOT / "assets" / "fonts" / "Nunito-Bold.ttf", "DATA", "Nunito (font)", b"SIL OPEN FONT LICENSE"),
    ],
    ids=["linux", "windows", "macos", "module", "font"],
)
def test_a_bundled_file_brings_its_licence(script, tmp_path, source, kind, title, words):
    script("notices").write_notices([(Path(source).name, str(source), kind)], tmp_path)
    assert title in (tmp_path / "README.txt").read_text(encoding="utf-8").splitlines()
    assert any(words in text.read_bytes() for text in tmp_path.glob("*/*"))


@pytest.mark.parametrize(
    ("source", "kind"),
    [("libmystery.so.1", "BINARY"), ("stray.py", "PYMODULE"), (ROOT / "assets/fonts/New-Bold.ttf", "DATA")],
    ids=["library", "module", "font"],
)
def test_a_file_without_a_licence_fails_the_build(script, tmp_path, source, kind):
    notices, path = script("notices"), tmp_path / source
    with pytest.raises(notices.Unlicensed, match=path.name):
        notices.write_notices([(path.name, str(path), kind)], tmp_path)


def test_the_uninstaller_empties_a_folder_before_it_removes_it(script, tmp_path):
    (tmp_path / "lib" / "deep").mkdir(parents=True)
    (tmp_path / "lib" / "deep" / "$x.dll").touch()
    assert script("windows_installer").removals(tmp_path).splitlines() == [
        r'Delete "$INSTDIR\lib\deep\$$x.dll"',
        r'RMDir "$INSTDIR\lib\deep"',
        r'RMDir "$INSTDIR\lib"',
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="the menu script is for Linux")
@pytest.mark.parametrize(
    ("name", "written"),
    [("Jeux d'été", "Jeux d'été"), ('100% $a "b"', r'100%% \\$a \\"b\\"'), ("a\\b", r"a\\\\b")],
)
def test_the_menu_entry_is_escaped_as_desktops_expect(tmp_path, name, written):
    folder, data = tmp_path / name, tmp_path / "share"
    (folder / "_internal").mkdir(parents=True)
    (folder / "_internal" / "icon.png").touch()
    command = ["sh", shutil.copy(ROOT / "build" / "add-to-menu.sh", folder)]
    env = {**os.environ, "XDG_DATA_HOME": str(data)}
    subprocess.run(command, env=env, check=True)
    entry = (data / "applications" / "dots-and-elevens.desktop").read_text(encoding="utf-8")
    assert f' "{tmp_path}/{written}/dots-and-elevens"\n' in entry
    subprocess.run([*command, "--remove"], env=env, check=True)
    assert not any(path.is_file() for path in data.rglob("*"))
