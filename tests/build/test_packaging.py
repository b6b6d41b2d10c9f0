import importlib
import os
import re
import shutil
import struct
import subprocess
import sys
import tomllib
from pathlib import Path
from xml.etree import ElementTree

import charset_normalizer
import filelock
import fontTools
import pygame
import pytest
import shapely
from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[2]
WORKFLOW = (ROOT / ".github" / "workflows" / "build.yml").read_text(encoding="utf-8")
LINUX = ROOT / "build" / "release" / "linux"
PROCESSORS = {"x86_64": 0x01000007, "arm64": 0x0100000C}


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "build")
    return importlib.import_module


@pytest.mark.parametrize(
    ("source", "kind", "title", "words"),
    [
        ("libopus-ddd6afb9.so.0.11.1", "BINARY", "Opus", b"Xiph.Org"),
        ("SDL2_image.dll", "BINARY", "SDL_image", b"Sam Lantinga"),
        ("libFLAC.14.0.0.dylib", "BINARY", "FLAC", b"Josh Coalson"),
        (shapely.__file__, "PYMODULE", f"shapely {shapely.__version__}", b"Sean C. Gillies"),
        (filelock.__file__, "PYMODULE", f"filelock {filelock.__version__}", b"WITHOUT WARRANTY OF ANY KIND"),
        (fontTools.__file__, "PYMODULE", f"fonttools {fontTools.__version__}", b"Just van Rossum"),
        (
            charset_normalizer.__file__,
            "PYMODULE",
            f"charset-normalizer {charset_normalizer.__version__}",
            b"TAHRI",
        ),
        (ROOT / "assets" / "fonts" / "Nunito-Bold.ttf", "DATA", "Nunito (font)", b"SIL OPEN FONT LICENSE"),
        (ROOT / "assets" / "fonts" / "DejaVuSans-Bold.ttf", "DATA", "DejaVuSans (font)", b"Bitstream"),
    ],
    ids=["linux", "windows", "macos", "module", "filelock", "fonttools", "charset", "font", "spare font"],
)
def test_a_bundled_file_brings_its_licence(script, tmp_path, source, kind, title, words):
    script("release.notices").write_notices([(Path(source).name, str(source), kind)], tmp_path)
    assert title in (tmp_path / "README.txt").read_text(encoding="utf-8").splitlines()
    assert any(words in text.read_bytes() for text in tmp_path.glob("*/**/*") if text.is_file())


def test_speech_is_packed_whole_with_its_licences_and_sets_no_oldest_system(script, tmp_path, monkeypatch):
    monkeypatch.delitem(sys.modules, "prism")
    contents = script("release.contents")
    files = [Path(source) for source, _ in contents.speech_binaries()]
    assert len(files) == 2  # the library, and its binding
    files += files[0].parents[2].glob("prismatoid.libs/*")
    assert all(map(contents.only_for_speech, files)) and not contents.only_for_speech(Path(pygame.__file__))
    script("release.notices").write_notices([(file.name, str(file), "BINARY") for file in files], tmp_path)
    assert "Source code: https://pypi.org/project/prismatoid/" in (tmp_path / "README.txt").read_text("utf-8")
    assert {"prism-mpl-2.0.txt", "simdutf-apache-2.0.txt"} <= {
        text.name.removeprefix("LICENSES-") for text in (tmp_path / "prismatoid").iterdir()
    }


@pytest.mark.parametrize(
    ("source", "kind"),
    [("libmystery.so.1", "BINARY"), ("stray.py", "PYMODULE"), (ROOT / "assets/fonts/New-Bold.ttf", "DATA")],
    ids=["library", "module", "font"],
)
def test_a_file_without_a_licence_fails_the_build(script, tmp_path, source, kind):
    notices, path = script("release.notices"), tmp_path / source
    with pytest.raises(notices.Unlicensed, match=path.name):
        notices.write_notices([(path.name, str(path), kind)], tmp_path)


def _index(script, folder, source, kind="BINARY"):
    """The lines of each part in the notices of one file, by its title."""
    script("release.notices").write_notices([(Path(source).name, str(source), kind)], folder / "licences")
    parts = (folder / "licences" / "README.txt").read_text(encoding="utf-8").split("\n\n")
    return {part.splitlines()[0]: [line.strip() for line in part.splitlines()[1:]] for part in parts}


_OPENBLAS = b"/opt/gfortran/gfortran-darwin-arm64-native/lib/gcc/arm64-apple-darwin20.0.0/11.3.0/libgcc.a"


@pytest.mark.parametrize(
    ("files", "title"),
    [
        ({"libfluidsynth-2d6ca569.so.3.5.6": b"lib.so.3.5.6\0linear\0002.5.7\0"}, "FluidSynth 2.5.7"),
        ({"libmpg123.0.dylib": b"\0001.33.7\0" * 2}, "mpg123 1.33.7"),
        ({"libsndfile.1.0.37.dylib": b"written by libsndfile-1.2.2, "}, "libsndfile 1.2.2"),
        ({"libxmp.dll": b"\0004.6.3\0"}, "libxmp 4.6.3"),
        ({"geos-bf06.dll": b"\0001.18.0\0", "geos_c-6dd9.dll": b"\0003.14.1-CAPI-1.20.5"}, "GEOS 3.14.1"),
        (
            {"libquadmath-96973f99-934c22de.so.0.0.0": b"\0libquadmath-96973f99-934c22de.so.0.0.0\0"},
            "libquadmath 4.8.5-44.el7",
        ),
        ({"libquadmath.0.dylib": b"", "libscipy_openblas64_.dylib": _OPENBLAS}, "libquadmath 11.3.0"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_lgpl_library_is_named_with_its_version_and_source(script, tmp_path, files, title):
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    lines = _index(script, tmp_path, tmp_path / next(iter(files)))[title]
    [source] = (line for line in lines if line.startswith("Source code: https://"))
    assert title.split()[-1] in source


def test_the_version_of_geos_is_the_one_that_runs(script, tmp_path):
    library = min(Path(shapely.__file__).parents[1].glob("[Ss]hapely*/**/*geos_c[-.]*"))
    lines = _index(script, tmp_path, library)[f"GEOS {shapely.geos_version_string}"]
    texts = [tmp_path / "licences" / line for line in lines if line.startswith("shapely/")]
    assert any(b"LESSER GENERAL PUBLIC LICENSE" in text.read_bytes() for text in texts)


def test_an_lgpl_distribution_is_named_with_its_source(script, tmp_path):
    lines = _index(script, tmp_path, pygame.__file__, "PYMODULE")[f"pygame-ce {pygame.__version__}"]
    assert f"Source code: https://pypi.org/project/pygame-ce/{pygame.__version__}/#files" in lines


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("libmpg123.so.0", b"no version"),
        ("libmpg123.so.0", b"\0001.33.7\0 or \0002.0.0\0"),
        ("libgeos.so.3", b"alone"),
        ("libquadmath-0badf00d.so.0", b"libquadmath-0badf00d.so.0"),
    ],
    ids=["none", "two", "no neighbour", "another build"],
)
def test_an_lgpl_library_of_unknown_version_fails_the_build(script, tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(script("release.notices").Unlicensed, match=f"no version and source for .*{name}"):
        _index(script, tmp_path, tmp_path / name)


@pytest.mark.parametrize("builds", ["", "[[x.builds]]\npattern = '(1.0)'"], ids=["no builds", "no source"])
def test_an_lgpl_library_without_a_source_fails_the_build(script, tmp_path, monkeypatch, builds):
    notices = script("release.notices")
    entry = "[x]\nstems = ['x']\nsource = 'home'\nwheel = 'pygame-ce'\nsays = 'Lesser General Public'\n"
    texts = shutil.copytree(ROOT / "build" / "release" / "licences", tmp_path / "texts")
    (texts / "libraries.toml").write_text(entry + builds, encoding="utf-8")
    (tmp_path / "libx.so").write_bytes(b"1.0")
    monkeypatch.setattr(notices, "_TEXTS", texts)
    with pytest.raises(notices.Unlicensed, match="no version and source"):
        _index(script, tmp_path, tmp_path / "libx.so")


def test_the_lock_and_speech_work_without_the_modules_that_are_left_out(script, tmp_path):
    source = f"""if True:
        import sys
        sys.modules.update(dict.fromkeys({script("release.contents").EXCLUDED}))
        import filelock, prism
        with filelock.FileLock("lock", timeout=1) as lock:
            print(lock.is_locked)"""
    assert subprocess.check_output([sys.executable, "-c", source], cwd=tmp_path).strip() == b"True"


def test_fonts_and_encodings_are_read_without_the_modules_that_are_left_out(script):
    contents = script("release.contents")
    used, unused = contents.font_tools_modules()
    assert len(used) < len(unused) / 4
    source = f"""if True:
        import sys
        sys.modules.update(dict.fromkeys({[*contents.EXCLUDED, *unused]}))
        from game.core.reading import decode
        from game.ui.painting.font_files import covers
        print(covers("assets/fonts/DejaVuSans-Bold.ttf", decode("\\u03a9".encode("utf-16"))))"""
    assert subprocess.check_output([sys.executable, "-c", source], cwd=ROOT).strip() == b"True"


def test_a_name_is_printed_as_a_picture_without_the_modules_that_are_left_out(script):
    source = f"""if True:
        import sys
        sys.modules.update(dict.fromkeys({script("release.contents").EXCLUDED}))
        from reportlab.lib.utils import ImageReader
        print(len(ImageReader("docs/images/menu.png").getRGBData()) > 0)"""
    assert subprocess.check_output([sys.executable, "-c", source], cwd=ROOT).strip() == b"True"


def _mach_o(processor, major, minor):
    """A header and two load commands. Linkers write the second in its newer form from macOS 10.14."""
    version = major << 16 | minor << 8
    newer = struct.pack("<6I", 0x32, 24, 1, version, 15 << 16, 0)
    minimum = newer if (major, minor) >= (10, 14) else struct.pack("<4I", 0x24, 16, version, 15 << 16)
    commands = struct.pack("<II16x", 0x1B, 24) + minimum
    return struct.pack("<8I", 0xFEEDFACF, PROCESSORS[processor], 0, 6, 2, len(commands), 0, 0) + commands


@pytest.fixture
def mac_programs(tmp_path):
    """A universal library, and for each processor one of its own."""
    intel, arm = _mach_o("x86_64", 10, 13), _mach_o("arm64", 11, 0)
    table = struct.pack(">2I", 0xCAFEBABE, 2)
    table += struct.pack(">5I", PROCESSORS["x86_64"], 0, 48, len(intel), 0)
    table += struct.pack(">5I", PROCESSORS["arm64"], 0, 48 + len(intel), len(arm), 0)
    (tmp_path / "both").write_bytes(table + intel + arm)
    (tmp_path / "x86_64").write_bytes(_mach_o("x86_64", 10, 9))
    (tmp_path / "arm64").write_bytes(_mach_o("arm64", 14, 0))
    return lambda processor: [tmp_path / "both", tmp_path / processor]


@pytest.mark.parametrize(
    ("processor", "target", "oldest"),
    [("x86_64", "", "10.13"), ("x86_64", "10.13", "10.13"), ("x86_64", "11", "10.13"), ("arm64", "", "14.0")],
)
def test_the_app_declares_what_its_most_demanding_file_needs(script, mac_programs, processor, target, oldest):
    app = script("release.macos_app")
    found = app.oldest_macos(mac_programs(processor), processor, target)
    assert app.info_plist(found)["LSMinimumSystemVersion"] == oldest


@pytest.mark.parametrize(
    ("processor", "words"), [("arm64", r"arm64 needs 14\.0"), ("x86_64", "no version of macOS for x86_64")]
)
def test_a_file_for_another_mac_fails_the_build(script, mac_programs, processor, words):
    app = script("release.macos_app")
    with pytest.raises(app.Unfit, match=words):
        app.oldest_macos(mac_programs("arm64"), processor, "11.0")


def test_the_app_takes_a_dropped_save_and_claims_no_kind_of_file(script):
    kinds = script("release.macos_app").info_plist("11.0")["CFBundleDocumentTypes"]
    assert [(kind["LSItemContentTypes"], kind["LSHandlerRank"]) for kind in kinds] == [
        (["public.json"], "None")
    ]


def test_the_workflow_builds_for_both_kinds_of_mac():
    found = re.findall(r'wheels: (\w+)-apple-darwin, oldest-macos: "(.*)"', WORKFLOW)
    assert found == [("aarch64", "11.0"), ("x86_64", "10.13")]
    assert "name: package-${{ matrix.os }}" in WORKFLOW  # two uploads cannot share a name


def test_the_workflow_pins_every_version():
    assert "-latest" not in WORKFLOW and "$CONDA" not in WORKFLOW and "uv sync" not in WORKFLOW
    installs = [line for line in WORKFLOW.splitlines() if "uv pip install" in line]
    assert installs and all("build/release/pins.txt" in line or "lowest-direct" in line for line in installs)


def test_every_dependency_has_a_lower_bound_and_a_pin_above_it():
    lines = (ROOT / "build" / "release" / "pins.txt").read_text(encoding="utf-8").splitlines()
    assert [line for line in lines if re.search(r"://|\s/|@|--(index|find|extra-index)", line)] == []
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    assert all(str(pin.specifier).startswith("==") for pin in pins)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    groups = [project["project"]["dependencies"], *project["dependency-groups"].values()]
    for wanted in (Requirement(line) for group in groups for line in group):
        versions = [str(pin.specifier).removeprefix("==") for pin in pins if pin.name == wanted.name]
        assert ">=" in str(wanted.specifier), wanted
        assert versions and all(version in wanted.specifier for version in versions), wanted


@pytest.mark.parametrize(
    ("window", "said"),
    [((0, 0, 1920, 1052), "ok;"), ((0, -63, 1920, 1115), "FAILED, it sticks out: top by 63, bottom by 63;")],
)
def test_a_trial_says_where_the_window_leaves_the_work_area(script, capsys, window, said):
    trial = script("driving.trial")
    assert trial.fits(trial.Box(*window), trial.Box(0, 0, 1920, 1052)) == (said == "ok;")
    assert capsys.readouterr().out.startswith(f"window: {said}")


def test_the_uninstaller_empties_a_folder_before_it_removes_it(script, tmp_path):
    (tmp_path / "lib" / "deep").mkdir(parents=True)
    (tmp_path / "lib" / "deep" / "$x.dll").touch()
    assert script("release.windows_installer").removals(tmp_path).splitlines() == [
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
    shutil.copy(LINUX / "dots-and-elevens.desktop", folder / "_internal")
    command = ["sh", shutil.copy(LINUX / "add-to-menu.sh", folder)]
    env = {**os.environ, "XDG_DATA_HOME": str(data)}
    subprocess.run(command, env=env, check=True)
    entry = (data / "applications" / "dots-and-elevens.desktop").read_text(encoding="utf-8")
    assert f' "{tmp_path}/{written}/dots-and-elevens" %f\n' in entry
    subprocess.run([*command, "--remove"], env=env, check=True)
    assert not any(path.is_file() for path in data.rglob("*"))


@pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="needs dpkg-deb")
def test_the_debian_package_has_a_menu_entry_icons_and_appstream_data(script, tmp_path):
    name, folder, root = "dots-and-elevens", tmp_path / "frozen", tmp_path / "root"
    for path in (name, "licences/README.txt", "_internal/icon.png"):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).touch()
    pygame.image.save(pygame.Surface((256, 256)), folder / "_internal" / "icon.png")
    package = script("release.debian_package").build(folder, "2.27")
    assert package.name.startswith(f"{name}_1.1.0_")
    assert b"libc6 (>= 2.27)" in subprocess.check_output(["dpkg-deb", "--field", package, "Depends"])
    subprocess.run(["dpkg-deb", "--extract", package, root], check=True)
    share = root / "usr" / "share"
    entry, [data] = share / "applications" / f"{name}.desktop", (share / "metainfo").iterdir()
    [command] = script("release.unpacking").menu_command(entry)
    assert os.access(root / command.lstrip("/"), os.X_OK)
    assert pygame.image.load(share / "icons/hicolor/48x48/apps" / f"{name}.png").size == (48, 48)
    assert ElementTree.parse(data).findtext("launchable") == entry.name
    if shutil.which("desktop-file-validate"):
        subprocess.run(["desktop-file-validate", entry], check=True)
